// The searchable list from which a slot of a loadout is filled, or a companion picked, with the
// card beside it.
#pragma once

#include "viewer/builds/form.hpp"
#include "viewer/model/document/editor.hpp"

namespace rollscope::viewer {

class SlotPicker {
public:
    // `field` is one of the game's own, so it outlives any scenario. A companion is in slot 0.
    void ask(const Scenario& scenario, std::size_t fighter, const Field& field, std::size_t slot);
    void draw(const Scenario& scenario, Form& form);

private:
    // The key that was picked; an empty one clears the slot.
    std::optional<std::string> draw_content(Box box, const Value& loadout);
    std::optional<std::string> draw_list(Box box, const Value& loadout, bool searched);

    std::size_t fighter_ = 0;
    const Field* field_ = nullptr;
    std::size_t slot_ = 0;
    bool to_open_ = false;
    std::vector<EntryOption> options_;
    std::string search_;
    std::vector<std::size_t> matches_;
    std::size_t pointed_ = 0; // among the matches
};

} // namespace rollscope::viewer
