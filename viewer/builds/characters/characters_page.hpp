// "My characters": the library's characters by game, and what can be done with each.
#pragma once

#include "engine/scenario/library/library.hpp"
#include "viewer/builds/characters/errand.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/ui/entry_picker.hpp"
#include "viewer/ui/file_dialog.hpp"

namespace rollscope::viewer {

class CharactersPage {
public:
    using Shown = std::array<std::size_t, 2>; // the fighter that each side's panel has

    // It flows down a scrolling region. What is clicked waits for `finish`, since it replaces the
    // scenario and the library that are being drawn.
    void draw(Session& session, FileDialog& dialog, const Looks& looks, Shown& shown);
    std::optional<Errand> finish(Session& session, const Looks& looks);

private:
    struct Face {
        std::string look;
        std::string subtitle; // "Archmage, level 103"
        bool unfinished = false;
    };

    void draw_head(const Game& game);
    void draw_history();
    void draw_game(const Game& game, const Scenario& scenario, const Looks& looks, Shown& shown);
    void draw_row(const LibraryItem& character, const std::string& id, Box row, bool fighting,
                  const Looks& looks);
    void draw_name(const LibraryItem& character);
    void draw_uses(const LibraryItem& character, const Scenario& scenario, Shown& shown);
    void draw_upkeep(const LibraryItem& character);
    void draw_foot(Session& session, FileDialog& dialog);
    const Face& face_of(const LibraryItem& character);
    bool is_chosen(const LibraryItem& character) const;
    void choose(const LibraryItem& character);
    void pick_owned(const LibraryItem& character, const Field& field, Session& session);
    void add(LibraryItem character, const std::string& label, Session& session);
    void alter(const std::string& label, LibraryChange steps, Session& session);

    std::uint64_t revision_ = 0; // of the library, which `faces_` are of
    std::map<std::filesystem::path, Face> faces_;
    const Game* chosen_game_ = nullptr;
    std::string chosen_key_;
    std::string name_; // as it is typed
    bool to_reveal_ = false;
    bool to_rename_ = false;
    std::function<void(Session&)> due_;
    std::optional<Errand> errand_;
    EntryPicker picker_;
    std::optional<Scenario> owners_fight_; // while the picker is open
};

} // namespace rollscope::viewer
