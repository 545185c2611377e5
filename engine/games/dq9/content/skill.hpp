// A spell, an ability or an item as the rules read it.
#pragma once

#include "engine/games/dq9/content/effects.hpp"

namespace rollscope::dq9 {

constexpr std::size_t most_skills = 240; // of a member: more than the game has
constexpr std::size_t most_items = 8;
constexpr std::size_t urge_count = 21;

constexpr std::string_view bare_hands = "fisticuffs";

using Slot = std::uint16_t; // among a build's skills
constexpr Slot attack_slot = 0;

enum class SkillKind : std::uint8_t { ability, spell, breath, coup, co_op, item };
constexpr auto names_of(SkillKind) {
    return names("ability", "spell", "breath", "coup", "co-op", "item");
}

// As against what comes with a vocation or out of a pocket.
constexpr bool is_learnt(SkillKind kind) {
    return is_one_of(kind, SkillKind::ability, SkillKind::spell, SkillKind::breath);
}

enum class Reach : std::uint8_t { one, group, all, random, self, ally, party, fallen };
constexpr auto names_of(Reach) {
    return names("one", "group", "all", "random", "self", "ally", "party", "fallen");
}

// Who acts early or late in a round, whatever its agility.
enum class Precedence : std::uint8_t { normal, first, stance, flight, last };

// What a companion would use a skill for.
enum class Purpose : std::uint8_t { heal, revive, cure, support, damage };
constexpr auto names_of(Purpose) { return names("heal", "revival", "cure", "support", "damage"); }

// What a member's weapon does to its blows, beside what any skill can do.
struct WeaponTraits {
    double misses = 0; // a chance
    int metal_bonus = 0;
    int lowers_tension = 0;
    bool deals_one = false;
    bool gives_element = false; // the skill's element is the weapon's, and a Fource replaces it
};

// What the rules take from a skill's entry just as it is written.
struct SkillTraits {
    SkillKind kind = SkillKind::ability;
    Reach reach = Reach::one;
    Element element = Element::none;
    int mp = 0;
    int cap = 9'999;
    int least_hits = 1;
    bool falls_off = false;
    bool one_group = false; // of hits at random: they stay in the group that it is aimed at
    bool chains = false;
    bool ignores_guards = false;
    bool others_only = false; // of a skill on one ally
    bool random_fights_only = false;
    bool lasting = false; // of an item that is never used up
    WeaponTraits weapon;
    std::optional<StatusId> only_on; // a monster uses it only on a target in that state
    std::string needs;               // a type of weapon, "shield" or `bare_hands`

    // For companions.
    std::vector<std::uint8_t> urges; // all are needed, and the last gives the weight
    bool never_chosen = false;
    int least_attacks = 0; // that the fight must seem to need

    bool hostile() const {
        return is_one_of(reach, Reach::one, Reach::group, Reach::all, Reach::random);
    }
    bool is_for_a_group() const {
        return reach == Reach::group || (reach == Reach::random && one_group);
    }
    bool reaches_any_foe() const {
        return reach == Reach::all || (reach == Reach::random && !one_group);
    }
    bool has_one_target() const { return is_one_of(reach, Reach::one, Reach::ally, Reach::fallen); }
};

struct Skill : SkillTraits {
    std::string key;
    std::string name;
    Salt salt;
    Precedence precedence = Precedence::normal;
    int most_hits = 1;
    int listed_mp = 0; // even if its user pays none
    float critical_share = 0;
    bool counterable = false;
    bool reflectable = false;
    bool contact = false;
    bool dodgeable = false;
    bool blockable = false;
    bool rouses = false;             // its damage can end sleep and confusion
    std::vector<Effect> effects;     // on each target
    std::vector<Effect> own_effects; // once, on the user

    // These follow from its effects.
    bool physical = false; // it has a blow
    bool harms = false;    // a blow or damage
    bool heals = false;
    bool spends_all_mp = false;
    bool stuns_all = false; // it takes a turn from foes whom nothing protects
    StatusMask stance = 0;  // that it takes, or Knight Watch
    Purpose purpose = Purpose::support;

    template <class What>
    const What* find() const {
        for (const auto* list : {&effects, &own_effects})
            for (const Effect& effect : *list)
                if (const auto* what = effect.as<What>()) return what;
        return nullptr;
    }
};

// Keeps an item's key apart from those of skills.
inline std::string item_key(std::string_view entry_key) { return "item:" + std::string{entry_key}; }

} // namespace rollscope::dq9
