// The Builds tab: each side's fighters, with the rules and the odds between them.
#pragma once

#include "viewer/builds/map_editor.hpp"
#include "viewer/builds/slot_picker.hpp"
#include "viewer/model/jobs/scenario_odds.hpp"
#include "viewer/model/playback/looks.hpp"
#include "viewer/ui/wish.hpp"

namespace rollscope::viewer {

class BuildsTab {
public:
    Wish draw(Box box, Session& session, const ScenarioOdds& odds, const Looks& looks);

private:
    std::optional<Side> draw_part_choice(Box row, std::span<const Fighter> fighters);
    void draw_side(Box box, const Scenario& scenario, Side side, const Looks& looks);
    void draw_lineup(Box box, const Scenario& scenario, Side side, const Looks& looks);
    Wish draw_middle(Box box, Session& session, const ScenarioOdds& odds, const Looks& looks);
    void draw_fighter(const Scenario& scenario, std::size_t fighter, const Looks& looks);
    void draw_identity(const Scenario& scenario, std::size_t fighter, const Looks& looks);
    void draw_slots(const Scenario& scenario, std::size_t fighter, const Field& field,
                    const Looks& looks);
    void draw_companion(const Scenario& scenario, std::size_t fighter, const Field& field,
                        const Looks& looks);
    const Card& companion_card(const Scenario& scenario, std::size_t fighter, const Field& field);

    Form form_;
    SlotPicker picker_;
    MapEditor map_;
    std::size_t part_ = 0; // in the narrow layout: a side, or after them the odds and the rules
    std::array<std::size_t, 2> shown_{};    // each side's fighter
    std::shared_ptr<const Matchup> carded_; // what `companion_cards_` are of
    std::map<std::pair<std::size_t, const Field*>, Card> companion_cards_;
};

} // namespace rollscope::viewer
