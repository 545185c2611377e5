#include "viewer/model/jobs/search_form.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

std::string slot_name(const Rack& rack, std::size_t slot) {
    return fmt::format("{}.{}", rack.field->key, slot);
}

} // namespace

void SearchForm::follow(const Scenario& scenario, std::size_t fighter) {
    if (scenario.game != game_ || fighter != fighter_) *this = {};
    if (scenario.matchup == matchup_) return;
    game_ = scenario.game;
    matchup_ = scenario.matchup;
    fighter_ = fighter;
    wardrobe_ = Wardrobe::of(scenario, fighter);
    std::erase_if(opponents_, [&](const std::string& key) {
        return !key.empty() && (*scenario.content)["presets"][key].is_null();
    });
    if (opponents_.empty()) opponents_.emplace();
}

bool SearchForm::locked(const Rack& rack, std::size_t slot) const {
    return locked_.contains(slot_name(rack, slot));
}

void SearchForm::toggle_lock(const Rack& rack, std::size_t slot) {
    if (locked_.erase(slot_name(rack, slot)) == 0) locked_.insert(slot_name(rack, slot));
}

bool SearchForm::owned(const Rack& rack, std::size_t piece) const {
    return std::ranges::contains(rack.worn, piece) ||
           !lacking_.contains({rack.field->key, rack.pieces[piece].name});
}

void SearchForm::set_owned(const Rack& rack, std::size_t piece, bool owned) {
    if (owned)
        lacking_.erase({rack.field->key, rack.pieces[piece].name});
    else if (!std::ranges::contains(rack.worn, piece))
        lacking_.emplace(rack.field->key, rack.pieces[piece].name);
}

void SearchForm::toggle_opponent(const std::string& opponent) {
    if (!opponents_.insert(opponent).second && opponents_.size() > 1) opponents_.erase(opponent);
}

Checked<SearchPlan> SearchForm::plan(const Scenario& scenario, const Goal& goal,
                                     std::int64_t fights) const {
    if (!wardrobe_) return std::unexpected{wardrobe_.error()};
    SearchPlan plan{.fighter = fighter_, .goal = goal, .fights = fights};
    if (!lacking_.empty()) plan.limits.owned.emplace();
    for (const Rack& rack : wardrobe_->racks()) {
        for (std::size_t slot = 0; slot < rack.worn.size(); ++slot)
            if (locked(rack, slot)) plan.limits.locked.emplace_back(slot_name(rack, slot));
        for (std::size_t i = 0; plan.limits.owned && i < rack.pieces.size(); ++i)
            if (owned(rack, i))
                plan.limits.owned->insert(plan.limits.owned->end(), rack.pieces[i].copies,
                                          rack.pieces[i].value);
    }
    for (const std::string& opponent : opponents_) {
        auto arena = opponent.empty() ? Arena{scenario, fighter_}
                                      : arena_against(scenario, fighter_, opponent);
        if (!arena) return std::unexpected{std::move(arena.error())};
        plan.arenas.push_back(std::move(*arena));
    }
    return plan;
}

} // namespace rollscope::viewer
