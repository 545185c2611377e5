#include "viewer/model/jobs/search_form.hpp"

#include "engine/scenario/library/characters.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

std::string slot_name(const SlotChoices& slots, std::size_t slot) {
    return fmt::format("{}.{}", slots.field->key, slot);
}

// Not by its name, which another piece may have too.
std::pair<std::string, std::string> identity_of(const SlotChoices& slots, std::size_t piece) {
    const Value& value = slots.pieces[piece].value;
    return {slots.field->key,
            (value.is_table() ? value[slots.field->item().head().key] : value).text()};
}

} // namespace

void SearchForm::follow(const Scenario& scenario, std::size_t fighter) {
    if (scenario.game != game_ || fighter != fighter_) *this = {};
    if (scenario.matchup == matchup_) return;
    game_ = scenario.game;
    matchup_ = scenario.matchup;
    fighter_ = fighter;
    space_ = LoadoutSpace::of(scenario, fighter);
    if (std::exchange(belongings_, owned_by(scenario, fighter)) != owned_by(scenario, fighter))
        by_hand_ = false;
    tick_belongings(scenario);
    std::erase_if(opponents_, [&](const std::string& key) {
        return !key.empty() && !is_own_key(key) && (*scenario.content)["presets"][key].is_null();
    });
    if (opponents_.empty()) opponents_.emplace();
    const Value& owner = scenario.resolved["fighters"].items()[fighter];
    for (auto& [field, keys] : owned_) {
        const std::string& collection = field->item().collection;
        std::erase_if(keys, [&](const std::string& key) {
            return (*scenario.content)[collection][key].is_null() ||
                   game_->refusal_of({*scenario.content, owner, collection, key});
        });
        for (const Value& worn : owner[field->key].items()) keys.insert(worn.text());
    }
}

// `space_` comes with only what the character owns, and is left with everything else too.
void SearchForm::tick_belongings(const Scenario& scenario) {
    if (!by_hand_) {
        lacking_.clear();
        owned_.clear();
    }
    if (!space_ || space_->stock() != Stock::owned) return;
    const LoadoutSpace own = *space_;
    Limits all{.owned = Value::List{}};
    for (const SlotChoices& slots : own.all_choices()) {
        if (!belongings_[slots.field->key].is_null())
            for (std::size_t i = 0; i < slots.pieces.size(); ++i)
                if (!std::ranges::contains(slots.worn, i))
                    all.owned->push_back(slots.pieces[i].value);
        all.owned->emplace_back(slots.field->key);
    }
    space_ = LoadoutSpace::of(scenario, fighter_, all);
    if (!space_ || by_hand_) return;
    for (std::size_t i = 0; i < own.all_choices().size(); ++i) {
        const SlotChoices& has = own.all_choices()[i];
        const SlotChoices& slots = space_->all_choices()[i];
        if (belongings_[slots.field->key].is_null()) continue;
        if (slots.field->slots && game_->shortlist) {
            auto& keys = owned_[slots.field];
            for (const SlotChoices::Piece& piece : has.pieces) keys.insert(piece.value.text());
            continue;
        }
        for (std::size_t piece = 0; piece < slots.pieces.size(); ++piece)
            lacking_.insert(identity_of(slots, piece));
        for (std::size_t piece = 0; piece < has.pieces.size(); ++piece)
            lacking_.erase(identity_of(has, piece));
    }
}

bool SearchForm::locked(const SlotChoices& slots, std::size_t slot) const {
    return locked_.contains(slot_name(slots, slot));
}

void SearchForm::toggle_lock(const SlotChoices& slots, std::size_t slot) {
    if (locked_.erase(slot_name(slots, slot)) == 0) locked_.insert(slot_name(slots, slot));
}

bool SearchForm::owned(const SlotChoices& slots, std::size_t piece) const {
    return std::ranges::contains(slots.worn, piece) ||
           !lacking_.contains(identity_of(slots, piece));
}

void SearchForm::set_owned(const SlotChoices& slots, std::size_t piece, bool owned) {
    by_hand_ = true;
    if (owned)
        lacking_.erase(identity_of(slots, piece));
    else if (!std::ranges::contains(slots.worn, piece))
        lacking_.insert(identity_of(slots, piece));
}

std::set<std::string> SearchForm::owned_keys(const SlotChoices& slots) const {
    if (const auto ticked = owned_.find(slots.field); ticked != owned_.end()) return ticked->second;
    std::set<std::string> keys;
    for (const SlotChoices::Piece& piece : slots.pieces) keys.insert(piece.value.text());
    return keys;
}

void SearchForm::own_only(const SlotChoices& slots, std::span<const std::string> keys) {
    by_hand_ = true;
    std::set<std::string>& owned = owned_[slots.field] = {keys.begin(), keys.end()};
    for (const std::size_t worn : slots.worn) owned.insert(slots.pieces[worn].value.text());
}

std::size_t SearchForm::count_owned(const SlotChoices& slots) const {
    const auto ticked = owned_.find(slots.field);
    return ticked == owned_.end() ? slots.pieces.size() : ticked->second.size();
}

void SearchForm::face_presets(std::span<const std::string> presets) {
    std::erase_if(opponents_, [](const std::string& key) { return !key.empty(); });
    opponents_.insert(presets.begin(), presets.end());
    if (opponents_.empty()) opponents_.emplace();
}

void SearchForm::toggle_opponent(const std::string& opponent) {
    if (!opponents_.insert(opponent).second && opponents_.size() > 1) opponents_.erase(opponent);
}

Checked<OptimizeRequest> SearchForm::request(const Scenario& scenario, const Goal& goal,
                                             std::int64_t fights) const {
    if (!space_) return std::unexpected{space_.error()};
    OptimizeRequest request{
        .scenario = scenario, .goal = goal, .fighter = fighter_, .fights = fights};
    if (by_hand_ && (!lacking_.empty() || !owned_.empty() || !belongings_.is_null()))
        request.limits.owned.emplace();
    for (const SlotChoices& slots : space_->all_choices()) {
        for (std::size_t slot = 0; slot < slots.worn.size(); ++slot)
            if (locked(slots, slot)) request.limits.locked.emplace_back(slot_name(slots, slot));
        if (const auto ticked = owned_.find(slots.field); by_hand_ && ticked != owned_.end()) {
            request.limits.owned->insert(request.limits.owned->end(), ticked->second.begin(),
                                         ticked->second.end());
            continue;
        }
        for (std::size_t i = 0; request.limits.owned && i < slots.pieces.size(); ++i)
            if (owned(slots, i))
                request.limits.owned->insert(request.limits.owned->end(), slots.pieces[i].copies,
                                             slots.pieces[i].value);
    }
    for (const std::string& opponent : opponents_) {
        auto opposition = opponent.empty() ? Opposition{scenario, fighter_}
                                           : opposition_of(scenario, fighter_, opponent);
        if (!opposition) return std::unexpected{std::move(opposition.error())};
        request.oppositions.push_back(std::move(*opposition));
    }
    return request;
}

} // namespace rollscope::viewer
