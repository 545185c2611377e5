// Effects, triggers and modifiers as they are written: at Divine quality, and naming other entries
// by key. ability_schema.cpp binds their keys to these members.
#pragma once

#include "engine/games/sword_x_staff/content/curves.hpp"
#include "engine/games/sword_x_staff/content/terms.hpp"
#include "engine/schema/binding.hpp"

#include <variant>

namespace rollscope::sxs {

// The largest figures that can be written.
constexpr double most_rating = 1e9;
constexpr double most_rate = 10;

struct WrittenEffect;

// The size of a hit, a heal or a shield.
struct WrittenPower {
    Measure of = Measure::atk;
    double coefficient = 0;
    double flat = 0; // the factor of its flat part
};

struct WrittenAid : WrittenPower, PvpScales {
    static const Fields<WrittenAid>& fields(); // a shield's
};

// The kinds of effect. Each has the `key` that follows `do =`, and says whom it is `on`.

struct WrittenApply {
    static constexpr std::string_view key = "apply";
    Whom on = Whom::foe;
    std::string status;
    double chance = 1;
    bool resisted = true;
    std::uint8_t turns = 0;
    std::uint8_t stacks = 1;
    bool chains = true;
};

struct WrittenRemove {
    static constexpr std::string_view key = "remove";
    Whom on = Whom::self;
    std::string status;
};

struct WrittenDispel {
    static constexpr std::string_view key = "dispel";
    Whom on = Whom::self;
    StatusKind kind = StatusKind::buff;
    int count = 1;
};

struct WrittenHeal : WrittenAid {
    static constexpr std::string_view key = "heal";
    static constexpr Whom on = Whom::self;
    bool scaled = true;
    std::optional<double> below;
    std::optional<double> at_most;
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

struct WrittenPay {
    static constexpr std::string_view key = "pay";
    static constexpr Whom on = Whom::self;
    double share = 0;
};

struct WrittenDelay {
    static constexpr std::string_view key = "delay";
    static constexpr Whom on = Whom::foe;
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

struct WrittenStrike : WrittenPower, PvpScales {
    static constexpr std::string_view key = "strike";
    static constexpr Whom on = Whom::foe;
    Element element = Element::physical;
    bool chains = true;
    double falloff = 0;
    int falloff_steps = 0;
    std::vector<WrittenEffect> effects;
    Origin origin;
};

struct WrittenEffect {
    std::variant<WrittenApply, WrittenRemove, WrittenDispel, WrittenHeal, WrittenTick,
                 WrittenReflect, WrittenPay, WrittenDelay, WrittenHasten, WrittenPerish,
                 WrittenStrike>
        what;

    static const Cases<WrittenEffect>& fields();
};

struct WrittenTrigger : TriggerTerms {
    double chance = 1;
    std::optional<std::string> status;
    std::vector<WrittenEffect> effects;

    static const Fields<WrittenTrigger>& fields(); // a Charm's, which are a status's and two more
};

struct WrittenModifier {
    Stat stat = Stat::atk;
    double add = 0;
    double share = 0;
    Written<double> flat;
    std::optional<Curve> curve;
    std::vector<double> by_quality;
    bool scaled = true;
    bool per_element = false;

    static const Fields<WrittenModifier>& fields();
};

} // namespace rollscope::sxs
