// Effects, triggers and modifiers as the rules use them: keys resolved, and figures scaled to a
// rank and level.
#pragma once

#include "engine/games/sword_x_staff/content/aiming.hpp"
#include "engine/games/sword_x_staff/content/conditions.hpp"
#include "engine/games/sword_x_staff/content/salt_tree.hpp"
#include "engine/games/sword_x_staff/content/sheet.hpp"
#include "engine/games/sword_x_staff/content/written_effects.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace rollscope::sxs {

struct Skill;
struct StatusSpec;

// A heal or a shield.
struct Aid {
    Measure of = Measure::max_hp;
    double coefficient = 0;
    double flat = 0;
    PvpScales scales;
    bool staged = true;
    std::optional<double> at_most; // as a share of max HP
};

struct Modifier {
    Stat stat = Stat::atk;
    double add = 0;
    double share = 0;           // of the holder's own figure, or its giver's
    std::optional<Curve> curve; // of the flat part in `add`, if it has one
    bool of_giver = false;

    double amount(const Sheet& base) const { return add + share * base[stat]; }
};

// It is on no sheet. It counts in the damage of a hit, if its conditions then hold.
struct ConditionalModifier : Modifier {
    Conditions when;
    std::optional<Count> per;
};

namespace effect {

struct Apply : ApplyTerms {
    const StatusSpec* status = nullptr;
    Chance chance{1};
    std::vector<Offset> cells; // on which a status of the ground is laid
};

struct ApplyOne {
    std::vector<Apply> choices;
};

struct Remove {
    const StatusSpec* status = nullptr;
    std::optional<int> stacks;
};

struct Dispel {
    bool buffs = false; // else debuffs
    int count = 1;
};

struct Healing {
    Aid aid;
    std::optional<double> below; // it heals only under this share of max HP
    bool plain = false;          // it has no healing bonus, and nothing takes its place
    std::optional<Count> boost;
};

struct Strike {
    const Skill* skill = nullptr;
    std::optional<Count> repeat;
};

// Sets off the turn-start ticks of a family of statuses.
struct Tick {
    NamedFamily family;
    int times = 1;
    bool remaining = false; // once for each turn that it has left, which ends it
};

struct Reflect {
    double share = 0; // of what shields absorbed
    Element element = Element::light;
};

struct TrueDamage {
    double share = 0; // of the amount that its trigger's event was about
    Element element = Element::physical;
};

struct Pay {
    double share = 0;
    Measure of = Measure::hp;
};

struct SpendShields {};

struct Delay {
    double share = 0; // of the target's interval
    Chance chance{1};
};

struct Advance {
    double share = 0;
    Chance chance{1};
};

struct Hasten {
    int turns = 0;
};

struct Perish {};
struct Revive {};

// The rest do nothing off the grid.

struct Push {
    int cells = 1;
    Chance chance{1};
    PushWay way = PushWay::from_caster;
};

struct Pull {
    PullTo to = PullTo::caster;
};

struct Retreat {
    int cells = 1;
};

struct Teleport {
    int cells = 1;
};

struct Summon {
    std::size_t unit = 0; // among its ability's `summons`
    std::string name;
};

} // namespace effect

struct Effect {
    Whom on = Whom::self;
    SaltId salt{};
    std::variant<effect::Apply, effect::ApplyOne, effect::Remove, effect::Dispel, effect::Healing,
                 effect::Strike, effect::Tick, effect::Reflect, effect::TrueDamage, effect::Pay,
                 effect::SpendShields, effect::Delay, effect::Advance, effect::Hasten,
                 effect::Perish, effect::Revive, effect::Push, effect::Pull, effect::Retreat,
                 effect::Teleport, effect::Summon>
        what;
    Conditions when;
    std::optional<Among> among;
    bool lays = false;  // it applies a status of the ground
    bool simple = true; // it has no conditions, no `among`, and lays nothing

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&what);
    }

    // In a hit without damage, it is on each unit in the area. The others run once.
    bool is_for_nearby_allies() const {
        return on == Whom::ally && among && among->area && among->around == Around::self;
    }
    bool follows_targets() const { return on != Whom::self && !among && !lays; }
};

struct TriggerSpec : TriggerTerms {
    Chance chance{1};
    SaltId salt{};
    bool strikes = false;    // so it needs a cast, which a stunned wearer cannot make
    bool choosy = false;     // it looks at more of an event than its moment
    bool counts = false;     // events or steps of HP, so one event may set it off never or often
    bool limited = false;    // in a fight, a turn or two turns
    bool any_target = false; // it takes a random one of a Technique's targets, not the main one
    std::vector<Effect> effects;
    std::optional<NamedFamily> family; // of the status that its event must be about
    Conditions when;
    Threshold needed; // its chance, ready to be rolled
    grid::Area area;  // around its holder, that a foe enters
};

} // namespace rollscope::sxs
