// Every state that a fighter can be in, with how long it lasts.
#pragma once

#include "engine/games/dq9/content/stats.hpp"
#include "engine/sim/place.hpp"

#include <bit>
#include <optional>
#include <vector>

namespace rollscope::dq9 {

enum class StatusId : std::uint8_t {
    sleep,
    paralysis,
    confusion,
    lost_turn,
    dazzle,
    fizzle,
    poison,
    envenomation,
    attack,
    defence,
    agility,
    might,
    mending,
    charm,
    spell_ward,
    breath_ward,
    alma_mater,
    right_as_rain,
    focus_pocus,
    bounce,
    reverse_cycle,
    twocus_pocus,
    holy_impregnable,
    vanish,
    fource,
    zero_zone,
    rough_n_tumble,
    knight_watch,
    soul_asylum,
    pincushion,
    defend,
    champion,
    counter_wait,
    back_atcha,
    whipping_boy,
    selflessness,
    forbearance,
    tension,
    glow
};

// What takes a turn off it: a turn that it hinders, each of the holder's turns, or a round's end.
enum class StatusClock : std::uint8_t { none, turn, action, round };

// How it ends once its turns are spent: at once, at 63/75/88/100%, or at 38/63/88/100%.
enum class Fading : std::uint8_t { at_once, quick, slow };

struct StatusInfo {
    std::string_view key;
    std::string_view name;
    Tone tone;
    StatusClock clock;
    int turns;
    Fading fading;
    Basis basis;
    std::string_view sentence;
};

// clang-format off
constexpr auto status_infos = std::to_array<StatusInfo>({
    {"sleep", "Sleep", Tone::control, StatusClock::turn, 1, Fading::slow, Basis::guide, "It loses its turns, that of waking included."},
    {"paralysis", "Paralysis", Tone::control, StatusClock::turn, 3, Fading::quick, Basis::guide, "It loses its turns, that of recovery included."},
    {"confusion", "Confusion", Tone::control, StatusClock::turn, 3, Fading::quick, Basis::guide, "It attacks an ally half the time, and otherwise does something senseless."},
    {"lost-turn", "Lost turn", Tone::control, StatusClock::turn, 1, Fading::at_once, Basis::guide, "It loses its next turn."},
    {"dazzle", "Dazzle", Tone::debuff, StatusClock::action, 4, Fading::slow, Basis::community, "Five of its blows in eight miss."},
    {"fizzle", "Fizzle", Tone::debuff, StatusClock::action, 6, Fading::quick, Basis::community, "Its spells fail, and cost nothing."},
    {"poison", "Poison", Tone::debuff, StatusClock::none, 0, Fading::at_once, Basis::guide, "It loses a sixteenth of its max HP each round; by the decompiled code, nothing."},
    {"envenomation", "Envenomation", Tone::debuff, StatusClock::none, 0, Fading::at_once, Basis::community, "It loses a sixteenth of its max HP each round."},
    {"attack", "Attack", Tone::buff, StatusClock::action, 5, Fading::quick, Basis::guide, "25% more or less for each tier."},
    {"defence", "Defence", Tone::buff, StatusClock::action, 6, Fading::quick, Basis::guide, "×1.5 and then ×2; or ×0.5 and then ×0.25."},
    {"agility", "Agility", Tone::buff, StatusClock::action, 6, Fading::quick, Basis::guide, "×1.5 and then ×2; or ×0.5 and then ×0.25."},
    {"might", "Might", Tone::buff, StatusClock::action, 5, Fading::quick, Basis::guide, "50% more or less for each tier."},
    {"mending", "Mending", Tone::buff, StatusClock::action, 5, Fading::quick, Basis::guide, "50% more or less for each tier."},
    {"charm", "Charm", Tone::buff, StatusClock::action, 6, Fading::quick, Basis::guide, "50% more for each tier. It never falls."},
    {"spell-ward", "Spell ward", Tone::buff, StatusClock::action, 5, Fading::quick, Basis::guide, "Spells deal 25% less for each tier."},
    {"breath-ward", "Breath ward", Tone::buff, StatusClock::action, 5, Fading::quick, Basis::guide, "Breaths deal 25% less for each tier."},
    {"alma-mater", "Alma Mater", Tone::buff, StatusClock::action, 6, Fading::quick, Basis::guide, "The next instant death leaves 1 HP."},
    {"right-as-rain", "Right as Rain", Tone::buff, StatusClock::round, 6, Fading::quick, Basis::guide, "Each round gives 10 HP, or half the level if that is more."},
    {"focus-pocus", "Focus Pocus", Tone::buff, StatusClock::round, 6, Fading::quick, Basis::guide, "Each round gives 3 MP, or a tenth of the level if that is more."},
    {"bounce", "Bounce", Tone::shield, StatusClock::action, 5, Fading::quick, Basis::guide, "Spells go back to their caster."},
    {"reverse-cycle", "Reverse Cycle", Tone::shield, StatusClock::action, 5, Fading::quick, Basis::guide, "Breaths go back to whoever breathed them."},
    {"twocus-pocus", "Twocus Pocus", Tone::buff, StatusClock::action, 5, Fading::quick, Basis::assumed, "Each spell at a foe is cast twice, for one cost."},
    {"holy-impregnable", "Holy Impregnable", Tone::buff, StatusClock::action, 5, Fading::quick, Basis::community, "It takes 25 points less of every ailment."},
    {"vanish", "Vanish", Tone::buff, StatusClock::action, 5, Fading::slow, Basis::community, "Monsters aim at it half as often."},
    {"fource", "Fource", Tone::buff, StatusClock::action, 5, Fading::slow, Basis::community, "Its blows take the Fource's element and deal 10% more, and it takes 50 points less of that element."},
    {"zero-zone", "0 Zone", Tone::charged, StatusClock::round, 6, Fading::at_once, Basis::community, "Nothing costs MP for the next 5 rounds."},
    {"rough-n-tumble", "Rough 'n' Tumble", Tone::charged, StatusClock::round, 6, Fading::at_once, Basis::community, "For the next 5 rounds it dodges half of all blows and counters a quarter."},
    {"knight-watch", "Knight Watch", Tone::shield, StatusClock::round, 4, Fading::at_once, Basis::community, "It draws every foe and is unharmed, for 4 rounds."},
    {"soul-asylum", "Soul Asylum", Tone::shield, StatusClock::round, 4, Fading::at_once, Basis::community, "It is unharmed for 4 rounds."},
    {"pincushion", "Pincushion", Tone::shield, StatusClock::none, 0, Fading::at_once, Basis::guide, "Until its next turn it takes half, and a blow at close range costs the attacker a quarter of the damage."},
    {"defend", "Defend", Tone::shield, StatusClock::round, 1, Fading::at_once, Basis::guide, "It takes half of all damage until the round ends."},
    {"champion", "Defending Champion", Tone::shield, StatusClock::round, 1, Fading::at_once, Basis::guide, "It takes a tenth of all damage until the round ends."},
    {"counter-wait", "Counter Wait", Tone::shield, StatusClock::round, 1, Fading::at_once, Basis::guide, "It answers each blow with one of its own."},
    {"back-atcha", "Back Atcha", Tone::shield, StatusClock::round, 1, Fading::at_once, Basis::guide, "It turns each blow on a foe."},
    {"whipping-boy", "Whipping Boy", Tone::shield, StatusClock::round, 1, Fading::at_once, Basis::assumed, "It takes the damage that is aimed at one ally."},
    {"selflessness", "Selflessness", Tone::shield, StatusClock::round, 1, Fading::at_once, Basis::assumed, "It takes the damage that is aimed at allies with a quarter of their HP or less."},
    {"forbearance", "Forbearance", Tone::shield, StatusClock::round, 1, Fading::at_once, Basis::assumed, "It takes the damage that is aimed at any ally."},
    {"tension", "Tension", Tone::charged, StatusClock::none, 0, Fading::at_once, Basis::guide, "Its next damage or heal is multiplied. At 100 it takes half of all damage, and cannot be put to sleep, paralysed, confused, poisoned or robbed of a turn."},
    {"glow", "Coup ready", Tone::charged, StatusClock::round, 7, Fading::at_once, Basis::guide, "It can use its coup de grâce."},
});
// clang-format on

constexpr auto names_of(StatusId) {
    std::array<std::string_view, status_infos.size()> keys;
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = status_infos[i].key;
    return keys;
}

constexpr auto status_salts = [] {
    std::array<Salt, status_infos.size()> salts;
    for (std::size_t i = 0; i < salts.size(); ++i) salts[i] = Salt{status_infos[i].key};
    return salts;
}();

constexpr const StatusInfo& info_of(StatusId status) { return status_infos[index(status)]; }

using StatusMask = std::uint64_t;

constexpr StatusMask bit(StatusId status) { return StatusMask{1} << index(status); }
constexpr StatusMask bits(std::same_as<StatusId> auto... listed) { return (bit(listed) | ...); }
constexpr bool is_in(StatusId status, StatusMask mask) { return (bit(status) & mask) != 0; }

constexpr void for_each_status(StatusMask mask, const auto& visit) {
    for (; mask != 0; mask &= mask - 1) visit(static_cast<StatusId>(std::countr_zero(mask)));
}

inline std::vector<std::string_view> names_in(StatusMask mask) {
    std::vector<std::string_view> keys;
    for_each_status(mask, [&](StatusId status) { keys.push_back(name_of(status)); });
    return keys;
}

namespace statuses {
using enum StatusId;

constexpr StatusMask all = (StatusMask{1} << status_infos.size()) - 1;
constexpr StatusMask immobile = bits(sleep, paralysis, lost_turn);
constexpr StatusMask hindering = immobile | bit(confusion);
constexpr StatusMask poisons = bits(poison, envenomation);
constexpr StatusMask ailments = hindering | poisons | bits(dazzle, fizzle);
constexpr StatusMask tiers =
    bits(attack, defence, agility, might, mending, charm, spell_ward, breath_ward);
constexpr StatusMask protecting = bits(whipping_boy, selflessness, forbearance);
constexpr StatusMask stances = protecting | bits(defend, champion, counter_wait, back_atcha);
constexpr StatusMask guarding = bits(defend, champion, pincushion);
constexpr StatusMask answering =
    bits(bounce, reverse_cycle, counter_wait, back_atcha, rough_n_tumble);
constexpr StatusMask unharmed = bits(knight_watch, soul_asylum);
constexpr StatusMask blessings =
    bits(alma_mater, right_as_rain, focus_pocus, bounce, reverse_cycle, twocus_pocus,
         holy_impregnable, vanish, fource, zero_zone, rough_n_tumble, knight_watch);
constexpr StatusMask helpful = blessings | stances | bits(soul_asylum, pincushion);
constexpr StatusMask dispelled = tiers | blessings | bits(fizzle, tension);

// The worse states of its kind, which keep it off.
constexpr StatusMask outranking(StatusId status) {
    return (status == StatusId::poison ? bit(StatusId::envenomation) : 0) |
           (status == StatusId::sleep ? bit(StatusId::paralysis) : 0);
}

constexpr StatusMask timed_by(StatusClock clock) {
    StatusMask mask = 0;
    for (std::size_t i = 0; i < status_infos.size(); ++i)
        if (status_infos[i].clock == clock) mask |= StatusMask{1} << i;
    return mask;
}
} // namespace statuses

constexpr int highest_tier = 2;
constexpr int full_tension = 4;
constexpr std::array tension_figures{0, 5, 20, 50, 100}; // as the game shows each tier

// The stat of a tier, which the two wards lack.
constexpr std::optional<Stat> stat_of(StatusId tier) {
    switch (tier) {
    case StatusId::attack: return Stat::attack;
    case StatusId::defence: return Stat::defence;
    case StatusId::agility: return Stat::agility;
    case StatusId::might: return Stat::might;
    case StatusId::mending: return Stat::mending;
    case StatusId::charm: return Stat::charm;
    default: return std::nullopt;
    }
}

// What resists an ailment or a lowered tier.
constexpr Hazard hazard_of(StatusId status) {
    switch (status) {
    case StatusId::sleep: return Hazard::sleep;
    case StatusId::paralysis: return Hazard::paralysis;
    case StatusId::confusion: return Hazard::confusion;
    case StatusId::lost_turn: return Hazard::lost_turn;
    case StatusId::dazzle: return Hazard::dazzle;
    case StatusId::fizzle: return Hazard::fizzle;
    case StatusId::poison:
    case StatusId::envenomation: return Hazard::poison;
    case StatusId::attack: return Hazard::attack;
    case StatusId::defence: return Hazard::defence;
    case StatusId::agility: return Hazard::agility;
    default: return Hazard::magic;
    }
}

} // namespace rollscope::dq9
