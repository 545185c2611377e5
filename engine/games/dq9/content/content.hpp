// Skills, monsters' patterns and the party's orders as the rules read them.
#pragma once

#include "engine/games/dq9/content/statuses.hpp"
#include "engine/schema/condition.hpp"
#include "engine/sim/fight.hpp"

#include <variant>

namespace rollscope::dq9 {

constexpr std::size_t most_members = 4;
constexpr std::size_t most_monsters = 8;
constexpr std::size_t most_skills = 32;
constexpr std::size_t most_items = 8;
constexpr std::size_t most_moves = 12;  // in one of a monster's patterns
constexpr std::size_t most_actions = 4; // of a monster in a round
constexpr std::size_t urge_count = 21;

constexpr Salt effect_salt{"effect"};

enum class BuildId : std::uint8_t {};
using Slot = std::uint16_t; // among a build's skills

enum class Kind : std::uint8_t { ability, spell, breath, coup, co_op, item };
constexpr auto names_of(Kind) {
    return names("ability", "spell", "breath", "coup", "co-op", "item");
}

// Those up to `random` are aimed at foes.
enum class Reach : std::uint8_t { one, group, all, random, self, ally, party, fallen };
constexpr auto names_of(Reach) {
    return names("one", "group", "all", "random", "self", "ally", "party", "fallen");
}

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

struct Amount {
    Scale party;
    float spread = 0;
    int monster = 0; // a monster's fixed centre
    float monster_spread = 0;
    std::optional<ByLevel> by_level; // a monster takes it where it is the greater
};

enum class Style : std::uint8_t {
    skill,
    attack,
    sure_critical,
    all_or_nothing,
    monster_critical,
    desperate,
    metal
};
constexpr auto names_of(Style) {
    return names("skill", "attack", "sure-critical", "all-or-nothing", "monster-critical",
                 "desperate", "metal");
}

namespace effect {

struct Blow {
    Style style = Style::skill;
    float factor = 1; // on the damage
    float attack_factor = 1;
    std::string family; // against which `family_factor` applies too
    float family_factor = 1;
    float drain = 0; // shares of the damage
    float recoil = 0;
    bool pierces_metal = false;
};

struct Damage {
    Amount amount;
    float per_mp = 0; // it spends every MP instead
    bool pierces_metal = false;
};

// At least `share` of max HP.
struct Heal {
    Amount amount;
    float share = 0;
};

struct Revive {
    Scale percent;
    int chance = 100;
};

// An ailment, a tier, a helpful state or a stance.
struct Give {
    Status status{};
    int level = 1; // tiers up or down; a Fource's elements
    Scale chance;  // in per cent; against foes only
    bool unstoppable = false;
    bool needs_damage = false; // from the effects before it
};

struct Death {
    Scale chance;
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
};

struct Sacrifice {};
struct Flee {};

struct Call {
    int most = 0; // it needs fewer monsters than this
};

struct Fuse {
    int count = 0;
    BuildId into{};
};

struct Replace {
    BuildId with{};
};

} // namespace effect

struct Effect {
    std::variant<effect::Blow, effect::Damage, effect::Heal, effect::Revive, effect::Give,
                 effect::Death, effect::Cure, effect::Tension, effect::RestoreMp, effect::DrainMp,
                 effect::Dispel, effect::Steal, effect::SureDrops, effect::Experience,
                 effect::Sacrifice, effect::Flee, effect::Call, effect::Fuse, effect::Replace>
        what;
    Salt salt;

    template <class What>
    const What* as() const {
        return std::get_if<What>(&what);
    }
};

// Stances and Knight Watch come before skills that strike first, and fleeing before all.
enum class Haste : std::uint8_t { normal, first, stance, flight };

// What a companion would use a skill for.
enum class Purpose : std::uint8_t { heal, revive, cure, support, damage };

struct Skill {
    std::string key;
    std::string name;
    Salt salt;
    Kind kind = Kind::ability;
    Reach reach = Reach::one;
    Haste haste = Haste::normal;
    Element element = Element::none;
    int mp = 0;
    int cap = 9'999;
    int least_hits = 1;
    int most_hits = 1;
    float critical_share = 0;
    bool falls_off = false;
    bool counterable = false;
    bool reflectable = false;
    bool contact = false;
    bool chains = false;
    bool dodgeable = false;
    bool blockable = false;
    bool rouses = false; // its damage can end sleep and confusion
    bool ignores_guards = false;
    bool others_only = false; // of a skill on one ally
    bool random_fights_only = false;
    std::optional<Status> only_on;   // a monster uses it only on a target in that state
    std::string needs;               // a type of weapon, or "shield"
    std::vector<Effect> effects;     // on each target
    std::vector<Effect> own_effects; // once, on the user

    bool physical = false; // it has a blow
    bool harms = false;    // a blow or damage
    bool heals = false;
    bool spends_all_mp = false;
    bool stuns_all = false; // it takes a turn from foes whom nothing protects
    StatusMask stance = 0;  // that it takes, or Knight Watch

    std::vector<std::uint8_t> urges; // all are needed, and the last gives the weight
    Purpose purpose = Purpose::support;
    bool never_chosen = false;
    int least_attacks = 0; // that the fight must seem to need

    bool hostile() const { return reach <= Reach::random; }

    template <class What>
    const What* find() const {
        for (const auto* list : {&effects, &own_effects})
            for (const Effect& effect : *list)
                if (const auto* what = effect.as<What>()) return what;
        return nullptr;
    }
};

// A skill as one build has it.
struct Known {
    Skill skill;
    Account account{};
    bool wielded = true;                // it holds the weapon that the skill needs
    std::optional<std::uint8_t> pocket; // of an item
    Threshold critical;                 // with its least count of hits, and over 25% HP
};

enum class Rota : std::uint8_t { weights, even, falling, steep, split, in_order, pairs };
constexpr auto names_of(Rota) {
    return names("weights", "even", "falling", "steep", "split", "in-order", "pairs");
}

// One slot of a pattern.
struct Move {
    Slot slot = 0;
    std::optional<std::uint8_t> next_list; // it changes list instead, and chooses again
    bool once_a_round = false;
    bool must_hurt = false;              // it is unusable against a defence that stops a blow
    std::vector<std::uint8_t> otherwise; // the moves that are tried first if it is unusable
};

// One of a monster's lists of moves.
struct Pattern {
    Rota rota{};
    std::string name; // may be empty
    std::vector<Move> moves;
    std::vector<double> weights;

    bool weighted() const { return rota < Rota::in_order; }
};

// When a monster settles its actions: all as the round starts, or each as it acts.
enum class Timing : std::uint8_t { early, late };
constexpr auto names_of(Timing) { return names("early", "late"); }

enum class Tactic : std::uint8_t {
    follow_orders,
    show_no_mercy,
    fight_wisely,
    mix_it_up,
    focus_on_healing,
    dont_use_mp
};
constexpr auto names_of(Tactic) {
    return names("follow-orders", "show-no-mercy", "fight-wisely", "mix-it-up", "focus-on-healing",
                 "dont-use-mp");
}

enum class OrderKind : std::uint8_t { attack, skill, item, defend, flee, coup, tactic };
constexpr auto names_of(OrderKind) {
    return names("attack", "skill", "item", "defend", "flee", "coup", "tactic");
}

// In which order to think of the foes, the allies or the fallen that a skill can be aimed at.
enum class Pick : std::uint8_t { weakest, strongest, first, last, self };
constexpr auto names_of(Pick) { return names("weakest", "strongest", "first", "last", "self"); }

// What a condition can measure.
enum class Measure : std::uint8_t {
    hp,
    hp_share,
    mp,
    mp_share,
    has,
    tier,
    tension,
    is,
    round,
    enemies,
    allies,
    fallen,
    glowing
};

struct Order {
    OrderKind kind{};
    Slot slot = 0;
    Pick pick{};
    std::optional<FighterId> who;
    std::string co_op;
    Condition when;
};

} // namespace rollscope::dq9
