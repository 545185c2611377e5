// What a fighter does when it has no orders.
#include "engine/games/dofus/ai/planner.hpp"

namespace rollscope::dofus {
namespace {

constexpr int shortest_long_range = 4;

std::string_view purpose_of(SpellRole role) {
    switch (role) {
    case SpellRole::heal: return "An ally is hurt";
    case SpellRole::shield: return "It is not yet under this spell";
    case SpellRole::push: return "An enemy is too close";
    case SpellRole::glyph: return "A glyph can cover the target and no ally";
    case SpellRole::lasting_loss:
        return "A lasting loss comes first, while the target has all its points";
    case SpellRole::steal:
        return "A steal comes before a plain loss, while it is likeliest to take something";
    case SpellRole::loss: return "The target has points to lose";
    case SpellRole::certain_loss:
        return "A certain loss comes last, since points already gone do not weaken it";
    case SpellRole::curse: return "The target is not yet under this spell";
    case SpellRole::attack: return "It is the best damage for its AP that can reach an enemy";
    case SpellRole::jump: return "No enemy is within a walk";
    case SpellRole::none: break;
    }
    return "";
}

enum class SupportTiming : bool { before_attack, after_attack };

// Each step is true if it has set the planner's command.
class DefaultBehaviour {
public:
    explicit DefaultBehaviour(Planner& planner)
        : planner_(planner), state_(planner.state), body_(planner.body),
          enemies_(planner.ranked(TargetChoice::weakest_enemy)),
          on_weakest_(planner.ranking_against(enemies_[0])),
          best_attack_(spell(on_weakest_.attacks[0])),
          range_(planner.longest_range(planner.self, best_attack_)),
          fights_from_afar_(range_ >= shortest_long_range || best_attack_.range.least > 1),
          has_attacked_(std::ranges::any_of(on_weakest_.attacks, [&](Slot slot) {
              return state_.turn.casts.uses(slot) > 0 && on_weakest_.hits_hard[slot];
          })) {}

    bool decide() {
        return finish() || support(SupportTiming::before_attack) || attack() ||
               support(SupportTiming::after_attack) || break_away() || take_position();
    }

private:
    const Spell& spell(Slot slot) const { return planner_.spell_of(planner_.self, slot); }

    bool consider_cast(Obstacle obstacle, Slot slot, std::optional<FighterId> target,
                       std::string_view reason) {
        return planner_.consider(
            obstacle, [&] { return planner_.cast_label(slot, target); }, [&] { return reason; });
    }

    bool cast(Slot slot, FighterId target, std::string_view reason) {
        return consider_cast(planner_.plan_cast_on({slot, target}), slot, target, reason);
    }

    // A spell that cannot be cast at all is listed once, and not for each target.
    bool is_ready(Slot slot) {
        const Obstacle obstacle = planner_.obstacle_to_spell(planner_.self, slot);
        return obstacle == Obstacle::none || consider_cast(obstacle, slot, std::nullopt, "");
    }

    // The best attack on each enemy, the weakest enemy first; then the second best, and so on.
    bool any_attack(const auto& attempt) const {
        for (std::size_t rank = 0; rank < planner_.slot_count(planner_.self); ++rank)
            for (const FighterId enemy : enemies_)
                if (const Slots& attacks = planner_.ranking_against(enemy).attacks;
                    rank < attacks.size() && attempt(attacks[rank], enemy))
                    return true;
        return false;
    }

    bool finish() {
        for (const FighterId enemy : enemies_) {
            const SpellRanking& ranking = planner_.ranking_against(enemy);
            for (const Slot slot : ranking.attacks)
                if (ranking.least_damage[slot] >= state_[enemy].hp && is_ready(slot) &&
                    cast(slot, enemy, "Its least damage should finish the target"))
                    return true;
        }
        return false;
    }

    bool is_needed(Slot slot, FighterId id, SupportTiming moment) const {
        const SpellId known = planner_.build_of(planner_.self).slots[slot].spell;
        const SpellSummary& summary = spell(slot).summary;
        const FighterState& target = state_[id];
        if (summary.role == SpellRole::heal)
            return (moment == SupportTiming::before_attack ? 2 * target.hp : target.hp) <
                   target.max_hp;
        if (summary.role == SpellRole::push)
            return fights_from_afar_ && grid::distance(body_.cell, target.cell) == 1;
        if (summary.removes) return target[*summary.removes] > 0;
        if (summary.lays_glyph)
            return std::ranges::none_of(state_.glyphs, [&](const Glyph& glyph) {
                return glyph.author.fighter == planner_.self &&
                       planner_.setup[glyph.effect].spell == known;
            });
        return !planner_.is_under(id, known);
    }

    // Before the attack, a spell that deals little must leave the AP for one. A heal need not.
    bool would_cost_the_attack(Slot slot, SupportTiming moment) const {
        const int spare = body_[Points::ap] - (has_attacked_ ? 0 : best_attack_.ap);
        return moment == SupportTiming::before_attack && spell(slot).ap > spare &&
               spell(slot).summary.role != SpellRole::heal && !on_weakest_.hits_hard[slot];
    }

    bool support_with(Slot slot, FighterId target, SupportTiming moment) {
        if (!is_needed(slot, target, moment))
            return consider_cast(Obstacle::no_need, slot, target, "");
        if (would_cost_the_attack(slot, moment))
            return consider_cast(Obstacle::ap_kept_for_attack, slot, target, "");
        const SpellSummary& summary = spell(slot).summary;
        return cast(slot, target,
                    summary.harms_on_entry ? "A glyph can lie in the target's way and cover no ally"
                                           : purpose_of(summary.role));
    }

    bool support(SupportTiming moment) {
        for (const Slot slot : on_weakest_.supports) {
            const SpellRole role = spell(slot).summary.role;
            if (role == SpellRole::jump || !is_ready(slot)) continue;
            const FighterList targets =
                role == SpellRole::heal     ? planner_.ranked(TargetChoice::weakest_ally)
                : role == SpellRole::shield ? planner_.ranked(TargetChoice::self)
                                            : enemies_;
            for (const FighterId target : targets)
                if (support_with(slot, target, moment)) return true;
        }
        return false;
    }

    bool attack() {
        return any_attack([&](Slot slot, FighterId enemy) {
            return is_ready(slot) && cast(slot, enemy, purpose_of(SpellRole::attack));
        });
    }

    // Fighters who hold one another, and would each hit an ally, could otherwise stand for ever.
    bool break_away() {
        if (has_attacked_ || planner_.enemies_beside(planner_.self, body_.cell).empty())
            return false;
        return any_attack([&](Slot slot, FighterId enemy) {
            return planner_.plan_cast_on({.slot = slot, .target = enemy, .risks_tackle = true}) ==
                       Obstacle::none &&
                   consider_cast(Obstacle::none, slot, enemy,
                                 "With nothing better to do, it risks the tackle");
        });
    }

    bool jump_toward(FighterId enemy) {
        return std::ranges::any_of(on_weakest_.supports, [&](Slot slot) {
            return spell(slot).summary.role == SpellRole::jump &&
                   cast(slot, enemy, purpose_of(SpellRole::jump));
        });
    }

    // Two who strike an area from beside one enemy would each be in the other's way.
    bool is_crowded(FighterId enemy) const {
        return std::ranges::any_of(state_.roster.allies_of(planner_.self), [&](FighterId id) {
            return id != planner_.self &&
                   grid::distance(state_[id].cell, state_[enemy].cell) <= best_attack_.area.size;
        });
    }

    bool stand_off(FighterId enemy, int gap) {
        const int wanted = best_attack_.area.size + 1;
        return planner_.consider(
            gap < wanted && !has_attacked_ ? planner_.plan_retreat(wanted)
                                           : planner_.plan_approach(enemy, wanted),
            [&] { return "Stand off from " + planner_.name(enemy); },
            [] { return "An ally is so near the target that its attack would hit both"; });
    }

    bool approach(FighterId enemy, int gap) {
        return planner_.consider(
            planner_.plan_approach(enemy, gap), [&] { return "Approach " + planner_.name(enemy); },
            [] { return "No cast is worth making from here"; });
    }

    bool close_in(FighterId enemy, int gap) {
        if (!has_attacked_ && gap > body_[Points::mp] + 1 && jump_toward(enemy)) return true;
        if (is_crowded(enemy)) return stand_off(enemy, gap);
        return gap > 1 && approach(enemy, 1);
    }

    // With the AP for an attack that it could not aim, it comes as near as it takes.
    bool keep_range(FighterId enemy, int gap) {
        if (gap > 1 && !has_attacked_) {
            if (body_[Points::ap] >= best_attack_.ap) return approach(enemy, 1);
            if (gap > range_) return approach(enemy, range_);
        }
        return planner_.consider(
            planner_.plan_retreat(range_), [] { return "Keep its distance"; },
            [] { return "It fights from afar, and stays out of hostile glyphs"; });
    }

    // A glyph that acts on entry is entered only here, once every cast that was possible is made.
    bool take_position() {
        const FighterId nearest = planner_.ranked(TargetChoice::nearest_enemy)[0];
        const int gap = grid::distance(body_.cell, state_[nearest].cell);
        return fights_from_afar_ ? keep_range(nearest, gap) : close_in(nearest, gap);
    }

    Planner& planner_;
    const State& state_;
    const FighterState& body_;
    FighterList enemies_; // the weakest first
    const SpellRanking& on_weakest_;
    const Spell& best_attack_;
    int range_; // of the best attack
    bool fights_from_afar_;
    bool has_attacked_; // this turn, with something that hits hard
};

} // namespace

bool follow_default_behaviour(Planner& planner) { return DefaultBehaviour{planner}.decide(); }

} // namespace rollscope::dofus
