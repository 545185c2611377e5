// The pieces that a search for a member's best gear should try.
#include "engine/games/dq9/content/gear.hpp"

namespace rollscope::dq9 {
namespace {

// A piece, with its figures in a form that can be compared.
struct RatedPiece {
    GearEntry entry;
    const Value* blows = nullptr;
    std::vector<double> merits; // of each, more is better
    bool offered = false;       // else it is only worn
};

// A stat that is typed is the whole of it, so gear's share of that counts for nothing.
std::vector<double> merits_of(const GearEntry& gear, const TypedStats& typed) {
    std::vector<double> merits{static_cast<double>(gear.regeneration),
                               gear.spikes ? gear.spikes->share * gear.spikes->chance : 0,
                               gear.curse ? -gear.curse->chance : 0};
    for (std::size_t i = 0; i < stat_infos.size(); ++i)
        if (!typed.values[i]) merits.push_back(gear.stats.values[i]);
    for (const auto& bonus : gear.defences.bonuses.items) merits.push_back(bonus.value_or(0));
    for (const auto& taken : gear.defences.elements.items)
        merits.push_back(100 - taken.value_or(100));
    for (const auto& taken : gear.defences.hazards.items)
        merits.push_back(100 - taken.value_or(100));
    return merits;
}

// Whether `one` is at least as good in every fight.
bool matches(const RatedPiece& one, const RatedPiece& other) {
    const GearEntry& a = one.entry;
    const GearEntry& b = other.entry;
    return a.slot == b.slot && a.type == b.type && (!b.talent || a.talent == b.talent) &&
           (b.family.empty() || (a.family == b.family && a.family_factor >= b.family_factor)) &&
           std::ranges::equal(one.merits, other.merits, std::greater_equal{}) &&
           *one.blows == *other.blows;
}

// Typed totals would hide what such a piece costs, and make its effects seem free.
bool hides_a_loss(const GearEntry& gear, const Equipment& worn, const TypedStats& typed) {
    const auto replaced = std::ranges::find(worn.pieces, gear.slot, &GearEntry::slot);
    for (std::size_t i = 0; i < stat_infos.size(); ++i)
        if (typed.values[i] &&
            gear.stats.values[i] < (replaced == worn.pieces.end() ? 0 : replaced->stats.values[i]))
            return true;
    return false;
}

// A scenario does not give a member's sex, so only what it wears can show it.
bool surely_fits(const GearEntry& gear, const Equipment& worn) {
    return !gear.sex || std::ranges::contains(worn.pieces, gear.sex, &GearEntry::sex);
}

// A rough order, which only decides where the search starts. Abilities need the weapon's type.
auto promise_of(const GearEntry& gear, const Equipment& worn) {
    const int main = gear.slot == GearSlot::weapon
                         ? gear.stats[Stat::attack]
                         : gear.stats[Stat::attack] + gear.stats[Stat::defence];
    return std::tuple{worn.holds(gear.type), !gear.curse, main};
}

} // namespace

std::vector<std::string> shortlist(const Value& content, const Value& fighter,
                                   std::string_view collection,
                                   std::span<const std::string> allowed) {
    if (collection != GearEntry::collection) return {allowed.begin(), allowed.end()};
    const auto member = read_fighter<WrittenCombatant>(fighter);
    const Equipment worn{member, content};
    const auto rated = [&](const GearEntry& gear, bool offered) {
        return RatedPiece{gear, &content[collection][gear.key][gear_key::blows],
                          merits_of(gear, member.stats), offered};
    };
    std::vector<RatedPiece> pool;
    for (const GearEntry& gear : worn.pieces)
        if (!gear.is_stand_in() && gear.slot != GearSlot::talent)
            pool.push_back(rated(gear, std::ranges::contains(allowed, gear.key)));
    const std::ptrdiff_t kept = std::ssize(pool);
    for (const std::string& key : allowed)
        if (const auto gear = entry_of<GearEntry>(content, key);
            !gear.is_stand_in() && gear.slot != GearSlot::talent && surely_fits(gear, worn) &&
            !hides_a_loss(gear, worn, member.stats))
            pool.push_back(rated(gear, true));

    // Of equals the first stays: what is worn, and then the most promising.
    const auto promise = [&](const RatedPiece& piece) { return promise_of(piece.entry, worn); };
    std::ranges::stable_sort(pool.begin() + kept, pool.end(), std::greater{}, promise);
    std::vector<RatedPiece> unbeaten;
    for (RatedPiece& piece : pool) {
        if (std::ranges::any_of(unbeaten, [&](const auto& one) { return matches(one, piece); }))
            continue;
        std::erase_if(unbeaten, [&](const RatedPiece& one) { return matches(piece, one); });
        unbeaten.push_back(std::move(piece));
    }
    std::ranges::stable_sort(unbeaten, std::greater{}, promise);
    std::vector<std::string> keys;
    for (const RatedPiece& piece : unbeaten)
        if (piece.offered) keys.push_back(piece.entry.key);
    return keys;
}

} // namespace rollscope::dq9
