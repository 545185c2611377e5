// Effects, triggers and modifiers as they are written: at Divine quality, and naming other entries
// by key. effect_schema.cpp binds their keys to these members.
#pragma once

#include "engine/games/sword_x_staff/content/aiming.hpp"
#include "engine/games/sword_x_staff/content/conditions.hpp"
#include "engine/games/sword_x_staff/content/curves.hpp"

#include <variant>

namespace rollscope::sxs {

// The largest figures that can be written.
constexpr double most_rating = 1e9;
constexpr double most_rate = 10;

struct WrittenEffect;

// The size of a hit, a heal or a shield.
struct WrittenPower {
    Measure of = Measure::atk;
    std::optional<double> coefficient;
    std::vector<double> by_quality; // in its place
    bool scaled = true;
    double flat = 0; // the factor of its flat part
    Origin origin;

    bool has_coefficient() const { return coefficient || !by_quality.empty(); }
};

struct WrittenAid : WrittenPower, PvpScales {
    bool staged = true;
    std::optional<double> at_most;
    std::optional<Curve> curve; // of a shield's flat part

    static const Fields<WrittenAid>& fields(); // a shield's
};

// What the kinds of effect that can reach several units have in common.
struct WrittenReach {
    std::vector<WrittenCondition> when;
    std::optional<WrittenAmong> among;
};

// The kinds of effect. Each has the `key` that follows `do =`, and says whom it is `on`.

struct ApplyTerms {
    bool resisted = true; // Effect Hit and Effect RES change the chance
    bool sure_on_companions = false;
    std::uint8_t turns = 0;
    std::uint8_t stacks = 1;
    bool chains = true; // its landing can set off Charms
};

struct WrittenApplying : ApplyTerms {
    Whom on = Whom::foe;
    double chance = 1;
};

struct WrittenApply : WrittenApplying, WrittenReach {
    static constexpr std::string_view key = "apply";
    std::string status;
    std::vector<Offset> cells; // on which a status of the ground is laid
};

struct WrittenApplyOne : WrittenApplying {
    static constexpr std::string_view key = "apply-one";
    std::vector<std::string> statuses;
};

struct WrittenRemove {
    static constexpr std::string_view key = "remove";
    Whom on = Whom::self;
    std::string status;
    std::optional<int> stacks;
};

struct WrittenDispel {
    static constexpr std::string_view key = "dispel";
    Whom on = Whom::self;
    StatusKind kind = StatusKind::buff;
    int count = 1;
};

struct WrittenHeal : WrittenAid, WrittenReach {
    static constexpr std::string_view key = "heal";
    Whom on = Whom::self;
    bool plain = false;
    std::optional<double> below;
    std::optional<WrittenCount> boost;
};

struct WrittenTick {
    static constexpr std::string_view key = "tick";
    static constexpr Whom on = Whom::foe;
    std::string status;
    int times = 1;
    bool remaining = false;
};

struct WrittenReflect {
    static constexpr std::string_view key = "reflect";
    static constexpr Whom on = Whom::foe;
    double share = 0;
    Element element = Element::physical;
};

struct WrittenTrueDamage : WrittenReach {
    static constexpr std::string_view key = "true-damage";
    static constexpr Whom on = Whom::foe;
    double share = 0;
    Element element = Element::physical;
};

struct WrittenPay {
    static constexpr std::string_view key = "pay";
    static constexpr Whom on = Whom::self;
    double share = 0;
    Measure of = Measure::hp;
};

struct WrittenSpendShields {
    static constexpr std::string_view key = "spend-shields";
    static constexpr Whom on = Whom::self;
};

struct WrittenDelay {
    static constexpr std::string_view key = "delay";
    static constexpr Whom on = Whom::foe;
    double share = 0;
    double chance = 1;
};

struct WrittenAdvance {
    static constexpr std::string_view key = "advance";
    Whom on = Whom::self;
    double share = 0;
    double chance = 1;
};

struct WrittenHasten {
    static constexpr std::string_view key = "hasten";
    static constexpr Whom on = Whom::self;
    int turns = 0;
};

struct WrittenPerish {
    static constexpr std::string_view key = "perish";
    static constexpr Whom on = Whom::self;
};

struct WrittenRevive {
    static constexpr std::string_view key = "revive";
    static constexpr Whom on = Whom::ally;
};

struct WrittenPush {
    static constexpr std::string_view key = "push";
    static constexpr Whom on = Whom::foe;
    int cells = 1;
    double chance = 1;
    PushWay way = PushWay::from_caster;
};

struct WrittenPull {
    static constexpr std::string_view key = "pull";
    static constexpr Whom on = Whom::foe;
    PullTo to = PullTo::caster;
};

struct WrittenRetreat {
    static constexpr std::string_view key = "retreat";
    static constexpr Whom on = Whom::self;
    int cells = 1;
};

struct WrittenTeleport {
    static constexpr std::string_view key = "teleport";
    static constexpr Whom on = Whom::self;
    int cells = 1;
};

struct WrittenSummon {
    static constexpr std::string_view key = "summon";
    static constexpr Whom on = Whom::self;
    Written<std::string> unit;
};

struct WrittenStrike : WrittenPower, PvpScales, WrittenReach {
    static constexpr std::string_view key = "strike";
    static constexpr Whom on = Whom::foe;
    Element element = Element::physical;
    bool chains = true;
    bool technique = false;
    double falloff = 0;
    int falloff_steps = 0;
    std::optional<WrittenCount> boost;
    std::optional<WrittenCount> repeat;
    std::vector<WrittenEffect> effects;
};

struct WrittenEffect {
    std::variant<WrittenApply, WrittenApplyOne, WrittenRemove, WrittenDispel, WrittenHeal,
                 WrittenTick, WrittenReflect, WrittenTrueDamage, WrittenPay, WrittenSpendShields,
                 WrittenDelay, WrittenAdvance, WrittenHasten, WrittenPerish, WrittenRevive,
                 WrittenPush, WrittenPull, WrittenRetreat, WrittenTeleport, WrittenSummon,
                 WrittenStrike>
        what;

    static const Cases<WrittenEffect>& fields();
};

struct WrittenTrigger : TriggerTerms {
    double chance = 1;
    std::optional<std::string> status;
    std::vector<WrittenCondition> when;
    std::optional<WrittenArea> area; // that a foe enters
    std::vector<WrittenEffect> effects;

    static const Fields<WrittenTrigger>& fields(); // a Charm's and a status's together
};

struct WrittenModifier {
    Stat stat = Stat::atk;
    double add = 0;
    double share = 0;
    bool of_giver = false;
    Written<double> flat;
    std::optional<Curve> curve;
    std::vector<double> by_quality;
    std::vector<double> share_by_quality;
    bool scaled = true;
    bool per_element = false;
    std::vector<WrittenCondition> when;
    std::optional<WrittenCount> per;
    Origin origin;

    bool conditional() const { return !when.empty() || per; }
    static const Fields<WrittenModifier>& fields();
};

} // namespace rollscope::sxs
