// What a monster's pattern allows as things stand, and what stands in for an unusable move.
#pragma once

#include "engine/games/dq9/rules/battle.hpp"
#include "engine/timeline/events.hpp"

namespace rollscope::dq9 {

// Why the effect would do nothing to the target, as far as a monster can tell: it knows no
// resistances, and heals at any HP.
inline Obstacle why_useless(const Effect& effect, const FighterState& target) {
    if (const auto* give = effect.as<effect::Give>()) {
        if (is_in(give->status, statuses::ailments) &&
            target.has_any(bit(give->status) | statuses::outranking(give->status)))
            return Obstacle::afflicted;
        if (is_in(give->status, statuses::tiers) &&
            target.level_of(give->status) == (give->level < 0 ? -highest_tier : highest_tier))
            return Obstacle::tier_limit;
    }
    if (effect.as<effect::DrainMp>() && target.mp == 0) return Obstacle::drained;
    if (effect.as<effect::Tension>() && target.level_of(StatusId::tension) == full_tension)
        return Obstacle::tense;
    return Obstacle::none;
}

// A monster at one point of its patterns. Moves are given by their positions in that pattern.
class MoveChoice {
public:
    struct Span {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    MoveChoice(Battle battle, const FighterState& monster, PatternCursor cursor, bool may_switch)
        : battle_(battle), self_(monster), cursor_(cursor),
          pattern_(self_.build->patterns[cursor.list]), may_switch_(may_switch) {}

    const Battle& battle() const { return battle_; }
    FighterId monster() const { return self_.ref.id; }
    const Pattern& pattern() const { return pattern_; }

    // The moves that are drawn among with this one: a whole weighted list, its pair, or it alone.
    Span span_of(std::size_t position) const {
        const std::size_t size = pattern_.moves.size();
        if (pattern_.weighted()) return {0, size};
        if (pattern_.rule == PatternRule::in_order) return {position, 1};
        const std::size_t first = position - position % 2;
        return {first, std::min<std::size_t>(2, size - first)};
    }

    // A list of pairs or in order passes over those that lead to nothing usable.
    Span drawn_among() const {
        Span span = span_of(cursor_.step);
        while (!pattern_.weighted() && !played_for(span.first) &&
               !played_for(span.first + span.count - 1)) {
            span = span_of(step_after(span));
            if (span.first == cursor_.step) break;
        }
        return span;
    }

    // Where a draw leaves the monster. A switch leads to the beginning of the other pattern.
    PatternCursor cursor_after(Span drawn, std::optional<std::size_t> played) const {
        if (played && pattern_.moves[*played].next_list)
            return {*pattern_.moves[*played].next_list};
        PatternCursor after = cursor_;
        after.step = step_after(drawn);
        if (played) after.mark_used(*played);
        return after;
    }

    // An unusable move is not drawn again. With nothing to stand in for it, the monster attacks.
    // `targets` gets those of the move that is played.
    std::optional<std::size_t> played_for(std::size_t drawn, FighterList& targets) const {
        if (find_targets(drawn, targets) == Obstacle::none) return drawn;
        return stand_in_for(drawn, targets);
    }

    std::optional<std::size_t> played_for(std::size_t drawn) const {
        FighterList targets;
        return played_for(drawn, targets);
    }

    // Adds those on whom the move would not be wasted. If there are none, gives the reason.
    Obstacle find_targets(std::size_t position, FighterList& targets) const {
        const PatternMove& move = pattern_.moves[position];
        if (move.choosy) return sift_targets(position, targets);
        for (const FighterId target : in_sight(self_.build->skill(move.slot)))
            targets.push_back(target);
        return Obstacle::none;
    }

    // What `PatternMove::choosy` promises: sifting would change nothing for a move that is not.
    bool sifting_agrees() const {
        for (std::size_t position = 0; position < pattern_.moves.size(); ++position) {
            FighterList found;
            FighterList sifted;
            if (!pattern_.moves[position].choosy &&
                (find_targets(position, found) != sift_targets(position, sifted) ||
                 !std::ranges::equal(found, sifted)))
                return false;
        }
        return true;
    }

private:
    FighterSpan in_sight(const Skill& skill) const {
        if (skill.reach == Reach::one) return battle_.exposed_to(self_);
        return skill.reach == Reach::party ? battle_.allies(monster())
                                           : battle_.in_sight(self_, skill);
    }

    Obstacle sift_targets(std::size_t position, FighterList& targets) const {
        const PatternMove& move = pattern_.moves[position];
        if (move.next_list) return may_switch_ ? Obstacle::none : Obstacle::restless;
        if (move.once_a_round && cursor_.has_used(position)) return Obstacle::used;
        const KnownSkill& known = self_.build->skills[move.slot];
        const Skill& skill = *known.skill;
        if (const Obstacle obstacle = obstacle_to_use(self_, known); obstacle != Obstacle::none)
            return obstacle;
        for (const Effect& effect : skill.own_effects)
            if (const Obstacle obstacle = obstacle_to_own(effect); obstacle != Obstacle::none)
                return obstacle;
        Obstacle obstacle = Obstacle::nobody;
        for (const FighterId target : in_sight(skill)) {
            if (!battle_.can_aim(self_, skill, target)) continue;
            obstacle = obstacle_against(move, skill, battle_.state[target]);
            if (obstacle == Obstacle::none) targets.push_back(target);
        }
        return targets.empty() ? obstacle : Obstacle::none;
    }

    std::optional<std::size_t> stand_in_for(std::size_t drawn, FighterList& targets) const {
        const std::size_t size = pattern_.moves.size();
        const auto usable = [&](std::size_t move) {
            return move < size && find_targets(move, targets) == Obstacle::none;
        };
        for (const std::size_t named : pattern_.moves[drawn].otherwise)
            if (usable(named)) return named;
        if (const std::size_t partner = drawn ^ 1U;
            pattern_.rule == PatternRule::pairs && usable(partner))
            return partner;
        if (!pattern_.weighted()) return std::nullopt;
        for (std::size_t earlier = drawn; earlier-- > 0;)
            if (usable(earlier)) return earlier;
        for (std::size_t later = drawn + 1; later < size; ++later)
            if (usable(later)) return later;
        return std::nullopt;
    }

    std::uint8_t step_after(Span span) const {
        const std::size_t end = span.first + span.count;
        return static_cast<std::uint8_t>(end == pattern_.moves.size() ? 0 : end);
    }

    Obstacle obstacle_to_own(const Effect& effect) const {
        if (const auto* call = effect.as<effect::Call>();
            call && std::cmp_greater_equal(battle_.allies(monster()).size(), call->most))
            return Obstacle::crowded;
        if (const auto* fusion = effect.as<effect::Fuse>();
            fusion && std::cmp_not_equal(battle_.awake_kin(monster()).size(), fusion->count))
            return Obstacle::wrong_count;
        return effect.as<effect::Flee>() && battle_.setup.options.scripted ? Obstacle::forbidden
                                                                           : Obstacle::none;
    }

    Obstacle obstacle_against(const PatternMove& move, const Skill& skill,
                              const FighterState& target) const {
        if (skill.only_on && !target.has(*skill.only_on)) return Obstacle::unafflicted;
        if (move.must_hurt && target.sheet[Stat::defence] >= 2 * self_.sheet[Stat::attack])
            return Obstacle::too_tough;
        if (skill.harms || !skill.own_effects.empty()) return Obstacle::none;
        Obstacle obstacle = Obstacle::none;
        for (const Effect& effect : skill.effects)
            if (obstacle = why_useless(effect, target); obstacle == Obstacle::none) break;
        return obstacle;
    }

    Battle battle_;
    const FighterState& self_;
    PatternCursor cursor_;
    const Pattern& pattern_;
    bool may_switch_;
};

// "HP Hoover, in place of Victimiser": what drawing that move comes to.
std::string label_of_draw(const MoveChoice& choice, std::size_t drawn);

// Adds a draw to the reasons. The one that ends in an action gives each move's chance.
void explain_draw(event::Decision& explanation, const MoveChoice& choice, std::size_t drawn);

// Adds the `nth` of the `count` actions that a monster settles as the round starts, from 0.
void explain_early(event::Decision& explanation, event::Decision action, std::size_t nth,
                   std::size_t count);

} // namespace rollscope::dq9
