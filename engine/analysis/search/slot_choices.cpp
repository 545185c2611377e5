#include "engine/analysis/search/slot_choices.hpp"

#include "engine/base/stopping.hpp"

#include <algorithm>

namespace rollscope {
namespace {

constexpr std::size_t few_choices = 1'000;

// No piece more often than it is owned, and no place more crowded than it is now.
bool has_room(const SlotChoices& slots, const Picks& picks) {
    return picks.size() <= slots.most && std::ranges::all_of(picks, [&](std::size_t pick) {
               const SlotChoices::Piece& piece = slots.pieces[pick];
               const auto crowd = [&](const Picks& among) {
                   return std::ranges::count_if(among, [&](std::size_t other) {
                       return slots.pieces[other].place == piece.place;
                   });
               };
               return std::cmp_less_equal(std::ranges::count(picks, pick), piece.copies) &&
                      (piece.place.empty() ||
                       crowd(picks) <= std::max<std::ptrdiff_t>(1, crowd(slots.worn)));
           });
}

Picks tidied(const SlotChoices& slots, Picks picks) {
    if (!slots.ordered()) std::ranges::sort(picks);
    return picks;
}

// Adds `picks` and every longer list that begins with it. False once there are too many.
bool gather(const SlotChoices& slots, Picks& picks, std::size_t lowest, std::vector<Picks>& found,
            std::size_t limit) {
    stop_point();
    if (!has_room(slots, picks)) return true;
    if (Picks tidy = tidied(slots, picks); slots.allows(tidy)) found.push_back(std::move(tidy));
    if (found.size() > limit) return false;
    if (picks.size() == slots.most) return true;
    const bool fixed = slots.ordered() && std::ranges::contains(slots.locked, picks.size());
    for (std::size_t pick = lowest; pick < slots.pieces.size(); ++pick) {
        if (fixed && pick != slots.worn[picks.size()]) continue;
        picks.push_back(pick);
        if (!gather(slots, picks, slots.ordered() ? 0 : pick, found, limit)) return false;
        picks.pop_back();
    }
    return true;
}

} // namespace

Picks SlotChoices::locked_picks() const {
    Picks picks;
    picks.reserve(locked.size());
    for (const std::size_t slot : locked) picks.push_back(worn[slot]);
    std::ranges::sort(picks);
    return picks;
}

bool SlotChoices::allows(const Picks& picks) const {
    if (picks.size() < least || !has_room(*this, picks)) return false;
    if (!ordered()) return std::ranges::includes(picks, locked_picks());
    return std::ranges::all_of(
        locked, [&](std::size_t slot) { return slot < picks.size() && picks[slot] == worn[slot]; });
}

std::optional<std::vector<Picks>> SlotChoices::all(std::size_t limit) const {
    std::vector<Picks> found;
    Picks start = ordered() ? Picks{} : locked_picks();
    return gather(*this, start, 0, found, limit) ? std::optional{std::move(found)} : std::nullopt;
}

std::vector<Picks> SlotChoices::near(const Picks& picks) const {
    std::vector<Picks> found = all(few_choices).value_or(std::vector<Picks>{});
    const auto offer = [&](Picks other) {
        other = tidied(*this, std::move(other));
        if (allows(other)) found.push_back(std::move(other));
    };
    const auto with = [](Picks others, std::size_t slot, std::size_t pick) {
        others.insert(others.begin() + static_cast<std::ptrdiff_t>(slot), pick);
        return others;
    };
    for (std::size_t slot = 0; slot <= picks.size(); ++slot) {
        for (std::size_t pick = 0; pick < pieces.size(); ++pick) offer(with(picks, slot, pick));
        if (slot == picks.size()) break;
        Picks without = picks;
        without.erase(without.begin() + static_cast<std::ptrdiff_t>(slot));
        offer(without);
        for (std::size_t pick = 0; pick < pieces.size(); ++pick) offer(with(without, slot, pick));
        for (std::size_t other = 0; other < picks.size(); ++other) {
            offer(with(without, other, picks[slot]));
            Picks swapped = picks;
            std::swap(swapped[slot], swapped[other]);
            offer(std::move(swapped));
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    std::erase(found, picks);
    return found;
}

Value SlotChoices::written(const Picks& picks) const {
    if (field->type != FieldType::list) return pieces[picks.front()].value;
    Picks left = picks;
    Value::List items(ordered() ? 0 : worn.size());
    for (std::size_t slot = 0; slot < items.size(); ++slot) {
        if (const auto kept = std::ranges::find(left, worn[slot]); kept != left.end()) {
            items[slot] = pieces[*kept].value;
            left.erase(kept);
        }
    }
    for (const std::size_t pick : left) {
        const auto gap = std::ranges::find(items, Value{});
        (gap == items.end() ? items.emplace_back() : *gap) = pieces[pick].value;
    }
    std::erase(items, Value{});
    return items;
}

} // namespace rollscope
