// What a fighter does when it has no orders.
#include "engine/games/dofus/ai/mind.hpp"

namespace rollscope::dofus {
namespace {

constexpr int shortest_long_range = 4;

constexpr auto purposes =
    names("An ally is hurt", "It is not yet under this spell", "An enemy is too close",
          "A glyph can cover the target and no ally",
          "A lasting loss comes first, while the target has all its points",
          "A steal comes before a plain loss, while it is likeliest to take something",
          "The target has points to lose",
          "A certain loss comes last, since points already gone do not weaken it",
          "The target is not yet under this spell",
          "It is the best damage for its AP that can reach an enemy", "No enemy is within a walk");

class Default {
public:
    explicit Default(Mind& mind)
        : mind_(mind), state_(mind.state), build_(mind.build),
          enemies_(mind.ranked(Pick::weakest_enemy)),
          ranged_(mind.longest_range(build_.best_attack()) >= shortest_long_range ||
                  build_.best_attack().range.least > 1) {}

    bool decide() {
        return finish() || support(true) || attack() || support(false) || break_away() ||
               take_position();
    }

private:
    bool cast(Slot slot, FighterId target, Obstacle doubt, std::string_view reason) {
        return mind_.tried(
            doubt != Obstacle::none ? doubt : mind_.cast_on({slot, target}),
            [&] { return mind_.cast_label(slot, target); }, [&] { return reason; });
    }

    bool can_cast(Slot slot) {
        const Obstacle obstacle = mind_.obstacle_to(slot);
        return obstacle == Obstacle::none ||
               mind_.tried(
                   obstacle, [&] { return mind_.cast_label(slot, std::nullopt); },
                   [] { return ""; });
    }

    bool finish() {
        for (const FighterId enemy : enemies_)
            for (const Slot slot : build_.attacks)
                if (build_.spells[slot].least_damage[index(enemy)] >= state_[enemy].hp &&
                    can_cast(slot) &&
                    cast(slot, enemy, Obstacle::none, "Its least damage should finish the target"))
                    return true;
        return false;
    }

    bool attack() {
        for (const Slot slot : build_.attacks)
            if (can_cast(slot) && std::ranges::any_of(enemies_, [&](FighterId enemy) {
                    return cast(slot, enemy, Obstacle::none, purposes[index(Role::attack)]);
                }))
                return true;
        return false;
    }

    // Fighters who hold one another, and would each hit an ally, could otherwise stand for ever.
    bool break_away() {
        if (state_.turn.attacked || mind_.enemies_beside(mind_.self, mind_.body.cell).empty())
            return false;
        for (const Slot slot : build_.attacks)
            for (const FighterId enemy : enemies_)
                if (mind_.cast_on({.slot = slot, .target = enemy, .risks_tackle = true}) ==
                    Obstacle::none)
                    return mind_.tried(
                        Obstacle::none, [&] { return mind_.cast_label(slot, enemy); },
                        [] { return "With nothing better to do, it risks the tackle"; });
        return false;
    }

    // Two who strike an area from beside one enemy would each be in the other's way.
    bool is_crowded(FighterId enemy) const {
        const int splash = build_.best_attack().area.size;
        return std::ranges::any_of(state_.order, [&](FighterId id) {
            return id != mind_.self && mind_.allied(mind_.self, id) && state_[id].standing() &&
                   grid::distance(state_[id].cell, state_[enemy].cell) <= splash;
        });
    }

    bool stand_off(FighterId enemy, int gap) {
        const int wanted = build_.best_attack().area.size + 1;
        return mind_.tried(
            gap < wanted && !state_.turn.attacked ? mind_.keep_distance(wanted)
                                                  : mind_.approach(enemy, wanted),
            [&] { return "Stand off from " + mind_.setup.name(enemy); },
            [] { return "An ally is so near the target that its attack would hit both"; });
    }

    bool needs(const Spell& spell, FighterId id, bool urgent) const {
        const FighterState& target = state_[id];
        if (spell.role == Role::heal) return (urgent ? 2 * target.hp : target.hp) < target.max_hp;
        if (spell.role == Role::push)
            return ranged_ && grid::distance(mind_.body.cell, target.cell) == 1;
        if (spell.takes) return target[*spell.takes] > 0;
        if (spell.lays_glyph)
            return std::ranges::none_of(state_.glyphs, [&](const Glyph& glyph) {
                return &mind_.setup.spell_of(mind_.setup[glyph.effect]) == &spell;
            });
        return !mind_.has(id, spell.key);
    }

    // Before the attack, a spell that deals little must leave the AP for one.
    bool support(bool before_attack) {
        const int spare =
            mind_.body[Points::ap] - (state_.turn.attacked ? 0 : build_.best_attack().ap);
        for (const Slot slot : build_.supports) {
            const Spell& spell = build_.spells[slot];
            if (spell.role == Role::jump || !can_cast(slot)) continue;
            const bool costly =
                before_attack && spell.role != Role::heal && !spell.hits_hard && spell.ap > spare;
            const Fighters targets = spell.role == Role::heal     ? mind_.ranked(Pick::weakest_ally)
                                     : spell.role == Role::shield ? mind_.ranked(Pick::self)
                                                                  : enemies_;
            for (const FighterId id : targets)
                if (cast(slot, id,
                         !needs(spell, id, before_attack) ? Obstacle::no_need
                         : costly                         ? Obstacle::reserve
                                                          : Obstacle::none,
                         spell.waits ? "A glyph can lie in the target's way and cover no ally"
                                     : purposes[index(spell.role)]))
                    return true;
        }
        return false;
    }

    // A glyph that acts on entry is entered only here, once every cast that was possible is made.
    bool take_position() {
        const FighterId nearest = mind_.ranked(Pick::nearest_enemy)[0];
        const int gap = grid::distance(mind_.body.cell, state_[nearest].cell);
        const bool could_attack =
            !state_.turn.attacked && mind_.body[Points::ap] >= build_.best_attack().ap;
        if (!ranged_ && !state_.turn.attacked && gap > mind_.body[Points::mp] + 1)
            for (const Slot slot : build_.supports)
                if (build_.spells[slot].role == Role::jump &&
                    cast(slot, nearest, Obstacle::none, purposes[index(Role::jump)]))
                    return true;
        if (!ranged_ && is_crowded(nearest)) return stand_off(nearest, gap);
        const int range = mind_.longest_range(build_.best_attack());
        if (gap > 1 && (!ranged_ || could_attack || (gap > range && !state_.turn.attacked)))
            return mind_.tried(
                mind_.approach(nearest, ranged_ && !could_attack ? range : 1),
                [&] { return "Approach " + mind_.setup.name(nearest); },
                [] { return "No cast is worth making from here"; });
        if (!ranged_) return false;
        return mind_.tried(
            mind_.keep_distance(range), [] { return "Keep its distance"; },
            [] { return "It fights from afar, and stays out of hostile glyphs"; });
    }

    Mind& mind_;
    const State& state_;
    const Build& build_;
    Fighters enemies_;
    bool ranged_;
};

} // namespace

bool improvise(Mind& mind) { return Default{mind}.decide(); }

} // namespace rollscope::dofus
