// The editor of one entry of the content. While it is open it has the Builds tab to itself.
#pragma once

#include "viewer/builds/content/entry_form.hpp"
#include "viewer/builds/content/entry_odds.hpp"
#include "viewer/model/document/kept_content.hpp"
#include "viewer/ui/button_flow.hpp"
#include "viewer/ui/wish.hpp"

namespace rollscope::viewer {

class ContentEditor {
public:
    // For each frame, outside any scrolling region: it takes up what `form` was asked to open, and
    // asks for the name of a copy.
    void follow(const Session& session, Form& form);

    bool is_open() const { return !trail_.empty(); }
    Wish draw(Box box, Session& session, Form& form);

    EntryOdds& odds() { return odds_; }
    const EntryOdds& odds() const { return odds_; }
    const EntryRef& entry() const { return facts_.entry; }
    const Card& card() const { return facts_.card; }

private:
    struct Facts {
        std::shared_ptr<const Matchup> of;
        std::uint64_t revision = 0; // of the library
        EntryRef entry;
        EntrySource source = EntrySource::shipped;
        Kept kept = Kept::no;
        std::optional<EntryRef> original;
        std::vector<std::size_t> users;
        Card card;
    };

    // In copy_dialog.cpp.
    struct Naming {
        EntryRequest request;
        std::string name;
        bool has_original = false; // the fighter
        std::string refusal;
        bool to_open = true;
    };
    enum class Placing : std::uint8_t { in_place, beside, nowhere };
    void ask_name(const Scenario& scenario, EntryRequest request);
    void draw_naming(const Scenario& scenario, Form& form);
    void make_copy(const Scenario& scenario, Form& form, Placing placing);

    void open(const Scenario& scenario, const EntryRef& entry, std::size_t fighter);
    void follow_copy(const Scenario& scenario);
    void learn(const Scenario& scenario);
    Wish draw_head(Box row, Session& session);
    void show_standing(const Scenario& scenario, Form& form);
    void show_actions(const Scenario& scenario, Form& form);
    void show_keeping(const Scenario& scenario, Form& form, ButtonFlow& row) const;

    std::vector<EntryRef> trail_; // the entry on show last, after those that led to it
    std::size_t fighter_ = 0;     // whose card and odds are shown
    std::size_t openings_ = 0;
    std::size_t part_ = 0; // in the narrow layout
    bool escaped_ = false; // in this frame
    std::optional<EntryRef> gone_copy_;
    Facts facts_;
    std::optional<Naming> naming_;
    EntryForm fields_;
    EntryOdds odds_;
};

} // namespace rollscope::viewer
