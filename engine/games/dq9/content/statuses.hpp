// Every state that a fighter can be in, with how long it lasts.
#pragma once

#include "engine/games/dq9/content/stats.hpp"
#include "engine/sim/place.hpp"

#include <bit>

namespace rollscope::dq9 {

enum class Status : std::uint8_t {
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

// What takes a turn off it: the holder's own actions, or the ends of rounds.
enum class Clock : std::uint8_t { none, turn, action, round };

// The chances of ending once its turns are spent: none left, 63/75/88/100% or 38/63/88/100%.
enum class Fading : std::uint8_t { at_once, quick, slow };

struct StatusInfo {
    std::string_view key;
    std::string_view name;
    Tone tone;
    Clock clock;
    int turns;
    Fading fading;
    Basis basis;
    std::string_view sentence;
};

// clang-format off
constexpr auto status_infos = std::to_array<StatusInfo>({
    {"sleep", "Sleep", Tone::control, Clock::turn, 1, Fading::slow, Basis::guide, "It loses its turns, that of waking included."},
    {"paralysis", "Paralysis", Tone::control, Clock::turn, 3, Fading::quick, Basis::guide, "It loses its turns, that of recovery included."},
    {"confusion", "Confusion", Tone::control, Clock::turn, 3, Fading::quick, Basis::guide, "It attacks an ally half the time, and otherwise does something senseless."},
    {"lost-turn", "Lost turn", Tone::control, Clock::turn, 1, Fading::at_once, Basis::guide, "It loses its next turn."},
    {"dazzle", "Dazzle", Tone::debuff, Clock::action, 4, Fading::slow, Basis::community, "Five of its blows in eight miss."},
    {"fizzle", "Fizzle", Tone::debuff, Clock::action, 6, Fading::quick, Basis::community, "Its spells fail, and cost nothing."},
    {"poison", "Poison", Tone::debuff, Clock::none, 0, Fading::at_once, Basis::guide, "It loses a sixteenth of its max HP each round; by the decompiled code, nothing."},
    {"envenomation", "Envenomation", Tone::debuff, Clock::none, 0, Fading::at_once, Basis::community, "It loses a sixteenth of its max HP each round."},
    {"attack", "Attack", Tone::buff, Clock::action, 5, Fading::quick, Basis::guide, "25% more or less for each tier."},
    {"defence", "Defence", Tone::buff, Clock::action, 6, Fading::quick, Basis::guide, "×1.5 and then ×2; or ×0.5 and then ×0.25."},
    {"agility", "Agility", Tone::buff, Clock::action, 6, Fading::quick, Basis::guide, "×1.5 and then ×2; or ×0.5 and then ×0.25."},
    {"might", "Might", Tone::buff, Clock::action, 5, Fading::quick, Basis::guide, "50% more or less for each tier."},
    {"mending", "Mending", Tone::buff, Clock::action, 5, Fading::quick, Basis::guide, "50% more or less for each tier."},
    {"charm", "Charm", Tone::buff, Clock::action, 6, Fading::quick, Basis::guide, "50% more for each tier. It never falls."},
    {"spell-ward", "Spell ward", Tone::buff, Clock::action, 5, Fading::quick, Basis::guide, "Spells deal 25% less for each tier."},
    {"breath-ward", "Breath ward", Tone::buff, Clock::action, 5, Fading::quick, Basis::guide, "Breaths deal 25% less for each tier."},
    {"alma-mater", "Alma Mater", Tone::buff, Clock::action, 6, Fading::quick, Basis::guide, "The next instant death leaves 1 HP."},
    {"right-as-rain", "Right as Rain", Tone::buff, Clock::round, 6, Fading::quick, Basis::guide, "Each round gives 10 HP, or half the level if that is more."},
    {"focus-pocus", "Focus Pocus", Tone::buff, Clock::round, 6, Fading::quick, Basis::guide, "Each round gives 3 MP, or a tenth of the level if that is more."},
    {"bounce", "Bounce", Tone::shield, Clock::action, 5, Fading::quick, Basis::guide, "Spells go back to their caster."},
    {"reverse-cycle", "Reverse Cycle", Tone::shield, Clock::action, 5, Fading::quick, Basis::guide, "Breaths go back to whoever breathed them."},
    {"twocus-pocus", "Twocus Pocus", Tone::buff, Clock::action, 5, Fading::quick, Basis::assumed, "Each spell at a foe is cast twice, for one cost."},
    {"holy-impregnable", "Holy Impregnable", Tone::buff, Clock::action, 5, Fading::quick, Basis::community, "It takes 25 points less of every ailment."},
    {"vanish", "Vanish", Tone::buff, Clock::action, 5, Fading::slow, Basis::community, "Monsters aim at it half as often."},
    {"fource", "Fource", Tone::buff, Clock::action, 5, Fading::slow, Basis::community, "Its blows take the Fource's element and deal 10% more, and it takes 50 points less of that element."},
    {"zero-zone", "0 Zone", Tone::charged, Clock::round, 6, Fading::at_once, Basis::community, "Nothing costs MP for the next 5 rounds."},
    {"rough-n-tumble", "Rough 'n' Tumble", Tone::charged, Clock::round, 6, Fading::at_once, Basis::community, "For the next 5 rounds it dodges half of all blows and counters a quarter."},
    {"knight-watch", "Knight Watch", Tone::shield, Clock::round, 4, Fading::at_once, Basis::community, "It draws every foe and is unharmed, for 4 rounds."},
    {"soul-asylum", "Soul Asylum", Tone::shield, Clock::round, 4, Fading::at_once, Basis::community, "It is unharmed for 4 rounds."},
    {"pincushion", "Pincushion", Tone::shield, Clock::none, 0, Fading::at_once, Basis::guide, "Until its next turn it takes half, and a blow at close range costs the attacker a quarter of the damage."},
    {"defend", "Defend", Tone::shield, Clock::round, 1, Fading::at_once, Basis::guide, "It takes half of all damage until the round ends."},
    {"champion", "Defending Champion", Tone::shield, Clock::round, 1, Fading::at_once, Basis::guide, "It takes a tenth of all damage until the round ends."},
    {"counter-wait", "Counter Wait", Tone::shield, Clock::round, 1, Fading::at_once, Basis::guide, "It answers each blow with one of its own."},
    {"back-atcha", "Back Atcha", Tone::shield, Clock::round, 1, Fading::at_once, Basis::guide, "It turns each blow on a foe."},
    {"whipping-boy", "Whipping Boy", Tone::shield, Clock::round, 1, Fading::at_once, Basis::assumed, "It takes the damage that is aimed at one ally."},
    {"selflessness", "Selflessness", Tone::shield, Clock::round, 1, Fading::at_once, Basis::assumed, "It takes the damage that is aimed at allies with a quarter of their HP or less."},
    {"forbearance", "Forbearance", Tone::shield, Clock::round, 1, Fading::at_once, Basis::assumed, "It takes the damage that is aimed at any ally."},
    {"tension", "Tension", Tone::charged, Clock::none, 0, Fading::at_once, Basis::guide, "Its next damage or heal is multiplied. At 100 it takes half of all damage, and cannot be put to sleep, paralysed, confused, poisoned or robbed of a turn."},
    {"glow", "Coup ready", Tone::charged, Clock::round, 7, Fading::at_once, Basis::guide, "It can use its coup de grâce."},
});
// clang-format on

constexpr auto names_of(Status) {
    std::array<std::string_view, status_infos.size()> keys;
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = status_infos[i].key;
    return keys;
}

constexpr auto status_salts = [] {
    std::array<Salt, status_infos.size()> salts;
    for (std::size_t i = 0; i < salts.size(); ++i) salts[i] = Salt{status_infos[i].key};
    return salts;
}();

constexpr const StatusInfo& info_of(Status status) { return status_infos[index(status)]; }

using StatusMask = std::uint64_t;

constexpr StatusMask bit(Status status) { return StatusMask{1} << index(status); }
constexpr StatusMask bits(Status first, Status last) { return bit(last) * 2 - bit(first); }

namespace statuses {
constexpr StatusMask ailments = bits(Status::sleep, Status::envenomation);
constexpr StatusMask hindering = bits(Status::sleep, Status::lost_turn);
constexpr StatusMask immobile = hindering & ~bit(Status::confusion);
constexpr StatusMask poisons = bit(Status::poison) | bit(Status::envenomation);
constexpr StatusMask tiers = bits(Status::attack, Status::breath_ward);
constexpr StatusMask stances = bits(Status::defend, Status::forbearance);
constexpr StatusMask protecting = bits(Status::whipping_boy, Status::forbearance);
constexpr StatusMask unharmed = bit(Status::knight_watch) | bit(Status::soul_asylum);
constexpr StatusMask dispelled = bit(Status::fizzle) | tiers |
                                 bits(Status::alma_mater, Status::knight_watch) |
                                 bit(Status::tension);

// The worse states of its kind, which keep it off.
constexpr StatusMask outranking(Status status) {
    return (status == Status::poison ? bit(Status::envenomation) : 0) |
           (status == Status::sleep ? bit(Status::paralysis) : 0);
}

constexpr StatusMask timed_by(Clock clock) {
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
constexpr std::optional<Stat> stat_of(Status tier) {
    if (tier < Status::attack || tier > Status::charm) return std::nullopt;
    return static_cast<Stat>(index(tier) - index(Status::attack));
}

constexpr Hazard hazard_of(Status status) {
    if (status <= Status::poison) return static_cast<Hazard>(index(status));
    if (status == Status::envenomation) return Hazard::poison;
    if (status > Status::agility) return Hazard::magic;
    return static_cast<Hazard>(index(Hazard::attack) + index(status) - index(Status::attack));
}

} // namespace rollscope::dq9
