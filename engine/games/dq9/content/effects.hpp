// The things that a skill can do to a target or to its user.
#pragma once

#include "engine/games/dq9/content/statuses.hpp"

#include <variant>

namespace rollscope::dq9 {

// A figure that rises in a straight line from `least` to `most` as a stat goes from `low` to
// `high`.
struct Scale {
    int least = 0;
    int most = 0;
    int low = 0;
    int high = highest_stat;
};

// A monster's amount by its level: (per_level × level + level² ÷ square_over + plus), times a share
// drawn from `least` to `most`.
struct ByLevel {
    float per_level = 0;
    float square_over = 0; // 0 for no such term
    float plus = 0;
    float least = 1;
    float most = 1;
};

// What a member's amount rises with.
enum class Power : std::uint8_t {
    might,
    mending,
    strength,
    strength_might,
    strength_deftness,
    level
};
constexpr auto names_of(Power) {
    return names("might", "mending", "strength", "strength-and-might", "strength-and-deftness",
                 "level");
}

struct Amount {
    Scale party;
    Power power = Power::might;
    float spread = 0;
    float spread_share = 0; // of the amount, on top of either spread
    int monster = 0;        // a monster's fixed centre
    float monster_spread = 0;
    std::optional<ByLevel> by_level; // a monster takes it where it is the greater
};

enum class BlowStyle : std::uint8_t {
    skill,
    attack,
    sure_critical,
    all_or_nothing,
    monster_critical,
    desperate,
    metal
};
constexpr auto names_of(BlowStyle) {
    return names("skill", "attack", "sure-critical", "all-or-nothing", "monster-critical",
                 "desperate", "metal");
}

namespace effect {

struct Blow {
    BlowStyle style = BlowStyle::skill;
    float factor = 1; // on the damage
    float attack_factor = 1;
    std::string family; // against which `family_factor` applies too
    float family_factor = 1;
    float drain = 0; // shares of the damage
    float recoil = 0;
    bool pierces_metal = false;

    // Few blows have any of these, so the others test only `varies`.
    float least_drawn = 0; // a further factor is drawn between these two
    float most_drawn = 0;
    StatusMask against = 0; // the ailments against which `ailment_factor` applies too
    float ailment_factor = 1;
    bool shared = false;      // it is divided by one more than the number of its targets
    float deftness_share = 0; // is added
    bool varies = false;
};

// Of a spell or a breath: no attack or defence counts.
struct FixedDamage {
    Amount amount;
    float per_mp = 0; // it spends every MP instead
    float share = 0;  // of the HP that the target has left, instead
    bool resisted_as_death = false;
    bool pierces_metal = false;
};

// At least `share` of max HP.
struct Healing {
    Amount amount;
    float share = 0;
};

struct Revive {
    Scale percent;
    int chance = 100;
};

// An ailment, a tier, a helpful state or a stance.
struct Give {
    StatusId status{};
    int level = 1; // tiers up or down; a Fource's elements
    Scale chance;  // in per cent; against foes only
    bool unstoppable = false;
    bool needs_damage = false;         // from the effects before it
    std::optional<int> monster_chance; // replaces `chance` in a monster's skill

    bool resisted() const { return is_in(status, statuses::ailments) || level < 0; }
};

struct Death {
    Scale chance;
    bool needs_damage = false;
    bool pierces_metal = false;
};

struct Cure {
    StatusMask ailments = 0;
    bool lowered_tiers = false;
};

struct Tension {
    int tiers = 1;
    bool sure = false;
};

// A share of max MP, or a number of them.
struct RestoreMp {
    float least_share = 0;
    float most_share = 0;
    int amount = 0;
    int spread = 0;
    bool from_user = false;
};

struct DrainMp {
    int least = 0;
    int most = 0;
    bool keeps = false;
};

struct Dispel {};
struct Steal {};

// The chances that each of a monster's two drops is made sure.
struct SureDrops {
    double common = 0;
    double rare = 0;
};

// In tenths. With `by_level`, the most is 1 + (level + 11) / 100 if that is less.
struct Experience {
    int least = 10;
    int most = 10;
    bool by_level = false;
    bool gold = false; // it multiplies that too
};

// The user loses this share of the HP that it has left, and `plus`.
struct Sacrifice {
    float share = 1;
    int plus = 0;
};

struct Flee {};

struct Call {
    int most = 0;        // it needs fewer monsters than this
    std::string monster; // the key of another kind than the caller's, or empty
};

struct Fuse {
    int count = 0;
    std::string into; // a monster's key
};

struct Replace {
    std::string with; // a monster's key
};

} // namespace effect

using AnyEffect =
    std::variant<effect::Blow, effect::FixedDamage, effect::Healing, effect::Revive, effect::Give,
                 effect::Death, effect::Cure, effect::Tension, effect::RestoreMp, effect::DrainMp,
                 effect::Dispel, effect::Steal, effect::SureDrops, effect::Experience,
                 effect::Sacrifice, effect::Flee, effect::Call, effect::Fuse, effect::Replace>;

struct Effect {
    AnyEffect what;
    Salt salt;

    template <class What>
    const What* as() const {
        return std::get_if<What>(&what);
    }

    // From the effects before it.
    bool needs_damage() const {
        if (const auto* give = as<effect::Give>()) return give->needs_damage;
        const auto* death = as<effect::Death>();
        return death && death->needs_damage;
    }
};

} // namespace rollscope::dq9
