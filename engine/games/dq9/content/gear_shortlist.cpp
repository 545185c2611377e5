// The pieces that a search for a member's best gear should try.
#include "engine/games/dq9/content/gear.hpp"

namespace rollscope::dq9 {
namespace {

// A piece, with its figures in a form that can be compared.
struct RatedPiece {
    GearEntry entry;
    WeaponBlows blows; // plain ones, if the entry has none
    const Value* side_effects = nullptr;
    std::vector<double> merits; // of each, more is better
    bool offered = false;       // else it is only worn
};

// A stat that is typed is the whole of it, so gear's share of that counts for nothing.
std::vector<double> merits_of(const GearEntry& gear, const TypedStats& typed) {
    const WeaponBlows blows = gear.blows.value_or(WeaponBlows{});
    std::vector<double> merits{static_cast<double>(gear.regeneration),
                               static_cast<double>(blows.hits),
                               static_cast<double>(blows.metal_bonus),
                               static_cast<double>(blows.lowers_tension),
                               blows.unblockable ? 1.0 : 0.0,
                               blows.drain,
                               -blows.misses,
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

// Each of these helps in some fights and harms in others.
auto manner_of(const RatedPiece& piece) {
    const WeaponBlows& blows = piece.blows;
    return std::tie(blows.element, blows.reaches_all, blows.deals_one, blows.first);
}

// Whether `one` is at least as good in every fight.
bool matches(const RatedPiece& one, const RatedPiece& other) {
    const GearEntry& a = one.entry;
    const GearEntry& b = other.entry;
    return a.slot == b.slot && a.type == b.type && (!b.talent || a.talent == b.talent) &&
           (b.family.empty() || (a.family == b.family && a.family_factor >= b.family_factor)) &&
           std::ranges::equal(one.merits, other.merits, std::greater_equal{}) &&
           manner_of(one) == manner_of(other) &&
           (other.blows.effects.empty() || *one.side_effects == *other.side_effects);
}

// Typed totals would hide what such a piece costs, and make its effects seem free.
bool hides_a_loss(const GearEntry& gear, const Equipment& worn, const WrittenCombatant& member) {
    const auto& typed = member.stats.values;
    const auto replaced = std::ranges::find(worn.pieces, gear.slot, &GearEntry::slot);
    for (std::size_t i = 0; i < stat_infos.size(); ++i)
        if (typed[i] &&
            gear.stats.values[i] < (replaced == worn.pieces.end() ? 0 : replaced->stats.values[i]))
            return true;
    // Another type of weapon would lose the attack that the present one's tree gives.
    const auto is_left = [&](const auto& points) {
        const std::string& tree = points.first;
        return tree != gear.type && tree != name_of(GearSlot::shield) && worn.holds(tree);
    };
    return gear.slot == GearSlot::weapon && typed[index(Stat::attack)] &&
           std::ranges::any_of(member.skill_points, is_left);
}

// A scenario does not give a member's sex, so only what it wears can show it.
bool surely_fits(const GearEntry& gear, const Equipment& worn) {
    return !gear.sex || std::ranges::contains(worn.pieces, gear.sex, &GearEntry::sex);
}

// A rough order, which only decides where the search starts. Abilities need the weapon's type.
auto promise_of(const GearEntry& gear, const Equipment& worn) {
    const int chief = gear.slot == GearSlot::weapon
                          ? gear.stats[Stat::attack]
                          : gear.stats[Stat::attack] + gear.stats[Stat::defence];
    return std::tuple{worn.holds(gear.type), !gear.curse, chief};
}

} // namespace

std::vector<std::string> shortlist(const Value& content, const Value& fighter,
                                   std::string_view collection,
                                   std::span<const std::string> allowed) {
    if (collection != GearEntry::collection) return {allowed.begin(), allowed.end()};
    const auto member = read_fighter<WrittenCombatant>(fighter);
    const Equipment worn{member, content};
    const auto rated = [&](const GearEntry& gear, bool offered) {
        return RatedPiece{gear, gear.blows.value_or(WeaponBlows{}),
                          &content[collection][gear.key][gear_key::blows][gear_key::effects],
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
            !hides_a_loss(gear, worn, member))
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
