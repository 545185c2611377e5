// What the fighters of a battle can do, for telling which guesses bear on it.
#pragma once

#include "engine/games/dq9/parts.hpp"
#include "engine/games/dq9/rulebook.hpp"

namespace rollscope::dq9 {

consteval const Rule& guess(std::string_view key) { return listed_in(rule::others, key); }

enum class Whose : std::uint8_t { anyone, party, monsters };

// Questions about the scenario's fighters, and perhaps about the monsters that may arrive too.
struct Lineup {
    const Setup& setup;
    bool with_arrivals = false;

    bool any(const auto& wanted) const {
        return std::ranges::any_of(setup.starters, wanted) ||
               (with_arrivals && std::ranges::any_of(setup.kinds, wanted));
    }

    // A co-op is played only where an order names it.
    bool knows(Whose whose, const auto& wanted) const {
        const auto counts = [&](const Skill& skill) {
            const auto names_it = [&](const Order& order) { return order.co_op == skill.key; };
            return wanted(skill) && (skill.kind != SkillKind::co_op || ordered(names_it));
        };
        return any([&](const Build& build) {
            return whose != (build.member() ? Whose::monsters : Whose::party) &&
                   std::ranges::any_of(
                       build.skills, [&](const KnownSkill& known) { return counts(*known.skill); });
        });
    }

    template <class What>
    bool has() const {
        return knows(Whose::anyone,
                     [](const Skill& skill) { return skill.find<What>() != nullptr; });
    }

    bool gives(StatusMask mask, Whose whose = Whose::anyone) const {
        const auto giving = [&](const Effect& effect) {
            const auto* give = effect.as<effect::Give>();
            return give && is_in(give->status, mask);
        };
        return knows(whose, [&](const Skill& skill) {
            return std::ranges::any_of(skill.effects, giving) ||
                   std::ranges::any_of(skill.own_effects, giving);
        });
    }

    bool ordered(const auto& wanted) const {
        return any([&](const Build& build) {
            return std::ranges::any_of(build.plan, wanted) ||
                   std::ranges::any_of(build.priorities, wanted);
        });
    }

    // A confused monster may call for backup too.
    bool has_arrivals() const {
        return gives(bit(StatusId::confusion)) || has<effect::Call>() || has<effect::Fuse>() ||
               has<effect::Replace>();
    }
};

// The guesses that stand in for what no source gives of these monsters, and slips in their moves.
void remark_on_monsters(const Lineup& lineup, const WrittenBattle& scenario, Remarks& remarks);

} // namespace rollscope::dq9
