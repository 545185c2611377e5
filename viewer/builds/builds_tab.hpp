// The Builds tab: each side's fighters, with the rules and the odds between them.
#pragma once

#include "engine/scenario/differences.hpp"
#include "viewer/builds/characters/characters_page.hpp"
#include "viewer/builds/content/content_editor.hpp"
#include "viewer/builds/content/content_list.hpp"
#include "viewer/builds/map_editor.hpp"
#include "viewer/builds/moves_dialog.hpp"
#include "viewer/builds/orders/orders_page.hpp"
#include "viewer/builds/seen/seen_dialog.hpp"
#include "viewer/builds/sheet/sheet_dialog.hpp"
#include "viewer/builds/sheet/sheet_panel.hpp"
#include "viewer/model/document/fighter_facts.hpp"
#include "viewer/model/document/newcomer.hpp"
#include "viewer/model/jobs/scenario_odds.hpp"
#include "viewer/model/playback/looks.hpp"
#include "viewer/ui/wish.hpp"

namespace rollscope::viewer {

class ButtonFlow;

enum class GuideStep : std::uint8_t { who, sheet, skills, opponent };

class BuildsTab {
public:
    Wish draw(Box box, Session& session, const ScenarioOdds& odds, const Looks& looks,
              FileDialog& dialog);
    std::optional<Errand> take_errand() { return std::exchange(errand_, std::nullopt); }

    // Leads through the left fighter's parts, until it is kept or something else is opened.
    void guide(const Session& session, GuideStep first);

    ContentEditor& editor() { return editor_; }
    const ContentEditor& editor() const { return editor_; }
    bool checking() const { return seen_.busy(); }

private:
    // What the middle shows under the odds.
    enum class Page : std::uint8_t { rules, characters, content };

    enum class Keeping : bool { as_new, over };

    struct Guide {
        GuideStep step = GuideStep::who;
        std::size_t openings = 0; // the session's, when it began
        bool pasting = true;      // the sheet, in place of typing it
        bool just_turned = true;
        SheetPanel sheet;
    };

    // Of a fighter to the library.
    struct Tie {
        std::string name; // of its character there; empty if it has none
        std::vector<Edit> edits;
        std::optional<Borrowed> borrowed; // only of a fighter that is the user's own
    };

    std::optional<Side> draw_part_choice(Box row, std::span<const Fighter> fighters);
    void draw_side(Box box, const Scenario& scenario, Side side, const Looks& looks);
    void draw_lineup(Box box, const Scenario& scenario, Side side, const Looks& looks);
    Wish draw_middle(Box box, Session& session, const ScenarioOdds& odds, const Looks& looks,
                     FileDialog& dialog);
    void draw_page(Session& session, const Looks& looks, FileDialog& dialog);
    void draw_rules(const Scenario& scenario, const Looks& looks);
    void draw_actions(const Scenario& scenario, std::size_t fighter);
    void draw_fighter(const Scenario& scenario, std::size_t fighter, const Looks& looks);
    void draw_fields(const Scenario& scenario, std::size_t fighter,
                     std::span<const Field> described, const Looks& looks);
    void draw_build(const Scenario& scenario, std::size_t fighter);
    const FighterFacts& facts_of(const Scenario& scenario, std::size_t fighter);

    // In identity.cpp.
    void draw_identity(const Scenario& scenario, std::size_t fighter, const Looks& looks);
    void draw_moves(const Scenario& scenario, std::size_t fighter, const Field& field);
    void pick_newcomer(const Scenario& scenario, Side side, const std::string& path);
    void pick_preset(const Scenario& scenario, std::size_t fighter);
    void pick_kind(const Scenario& scenario, std::size_t fighter, const Field& field);
    // Makes the edit that brings in an entry, once the user has given any moves that it lacks.
    void complete_and_submit(const Scenario& scenario, const std::string& path, Side side,
                             const std::string& collection, const std::string& key, Value fighter,
                             const EditWithKeys& edit);

    // In characters/keeping.cpp.
    const Tie& tie_of(const Scenario& scenario, std::size_t fighter);
    static bool keep(Session& session, std::size_t fighter, Keeping how);
    void draw_keep_button(const Scenario& scenario, std::size_t fighter, ButtonFlow& row);
    void draw_tie(Box& panel, const Scenario& scenario, std::size_t fighter);
    void draw_borrowed(const Scenario& scenario, std::size_t fighter);

    // In characters/guide.cpp.
    bool is_guided(std::size_t fighter) const;
    void draw_guide(Box box, const Scenario& scenario, const Looks& looks);
    bool use_pasted_sheet();
    void draw_step(const Scenario& scenario, std::size_t fighter, const Looks& looks);
    void draw_meeting(const Scenario& scenario, const Looks& looks);
    void draw_guide_caution(const Scenario& scenario);
    void guide_member(std::size_t fighter);
    void add_guided_member(Session& session);
    void finish_guide(Session& session);

    // In loadout_tiles.cpp.
    void draw_slots(const Scenario& scenario, std::size_t fighter, const Field& field,
                    const Looks& looks);
    void draw_worn(const Scenario& scenario, std::size_t fighter, const Field& field);
    void draw_companion(const Scenario& scenario, std::size_t fighter, const Field& field,
                        const Looks& looks);
    void pick_for_slot(const Scenario& scenario, std::size_t fighter, const Field& field,
                       std::size_t slot, const std::string& place = "");
    void pick_companion(const Scenario& scenario, std::size_t fighter, const Field& field);

    // In teaching.cpp.
    void draw_points(const Scenario& scenario, std::size_t fighter, const Field& field);
    void draw_taught(const Scenario& scenario, std::size_t fighter, const Field& field);
    void pick_skills(const Scenario& scenario, std::size_t fighter, const Field& field);

    Form form_;
    ContentEditor editor_;
    ContentList content_;
    MovesDialog moves_;
    SeenDialog seen_;
    MapEditor map_;
    SheetDialog sheet_;
    CharactersPage characters_;
    std::optional<Guide> guide_;
    std::function<void(Session&)> due_; // once the scenario is no longer being drawn
    std::optional<Errand> errand_;
    std::pair<std::shared_ptr<const Matchup>, std::uint64_t> tied_; // and the library's revision
    std::map<std::size_t, Tie> ties_;
    OrdersPage orders_;
    Page page_ = Page::rules;
    std::size_t part_ = 0; // in the narrow layout: a side, or after them the odds and the rules
    std::array<std::size_t, 2> shown_{};   // each side's fighter
    std::shared_ptr<const Matchup> known_; // what `facts_` are of
    std::map<std::size_t, FighterFacts> facts_;
};

} // namespace rollscope::viewer
