// Skills and items as they are written.
#pragma once

#include "engine/games/dq9/content/skill.hpp"
#include "engine/games/dq9/content/written_parts.hpp"

namespace rollscope::dq9 {

struct WrittenEffect {
    AnyEffect what;
    bool on_self = false;

    static const Cases<WrittenEffect>& fields();
};

// The keys that `gap_in_skill` reads without reading a whole entry.
namespace gap_key {
constexpr const char* effects = "effects";
constexpr const char* lacks = "lacks";
constexpr const char* outside_battle = "outside_battle";
} // namespace gap_key

// What skills and items have in common. What is left out follows from the kind and the effects.
struct WrittenSkill : ContentEntry, SkillTraits {
    std::vector<WrittenEffect> effects;
    std::optional<int> most_hits;
    bool first = false;
    bool last = false;
    bool monsters_only = false;
    std::optional<float> critical_share;
    std::optional<bool> counterable;
    std::optional<bool> reflectable;
    std::optional<bool> contact;
    std::optional<bool> dodgeable;
    std::optional<bool> blockable;
    std::optional<bool> rouses;

    // Of one that has no effects: see gaps.hpp.
    std::string lacks;   // "its chance"
    std::string example; // effects to start from, as TOML
    std::optional<bool> outside_battle;
};

struct SkillEntry : WrittenSkill {
    static constexpr std::string_view collection = "skills";

    static const Fields<SkillEntry>& fields();
};

struct ItemEntry : WrittenSkill {
    static constexpr std::string_view collection = "items";

    ItemEntry() { kind = SkillKind::item; }

    static const Fields<ItemEntry>& fields();
};

} // namespace rollscope::dq9
