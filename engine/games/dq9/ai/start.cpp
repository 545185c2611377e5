// The four things that a companion on a tactic settles as the round starts.
#include "engine/games/dq9/ai/forecast.hpp"
#include "engine/games/dq9/ai/labels.hpp"
#include "engine/games/dq9/ai/party.hpp"

namespace rollscope::dq9 {
namespace {

class RoundStartRules {
public:
    RoundStartRules(const Battle& battle, FighterId id, event::Decision* explanation)
        : battle_(battle), id_(id), build_(battle.build(id)), self_(battle.state[id]),
          explanation_(explanation) {}

    BattleCommand decide() {
        if (knight_watch() || finishing_thrust() || defend() || protect()) return command_;
        return {CommandKind::tactic};
    }

private:
    bool can_use(Slot slot) const {
        return battle_.obstacle_to(id_, slot) == Obstacle::none &&
               !battle_.aims(self_, build_.skill(slot)).empty();
    }

    std::optional<Slot> usable(const auto& wanted) const {
        for (std::size_t i = 0; i < build_.skills.size(); ++i) {
            const auto slot = static_cast<Slot>(i);
            const Skill& skill = build_.skill(slot);
            if (!is_one_of(skill.kind, SkillKind::co_op, SkillKind::item) && wanted(skill) &&
                can_use(slot) &&
                (build_.tactic != Tactic::dont_use_mp || battle_.cost(id_, skill) == 0))
                return slot;
        }
        return std::nullopt;
    }

    std::optional<Slot> giving(StatusId status) const {
        return usable(
            [&](const Skill& skill) { return skill.stance == bit(status) && !skill.harms; });
    }

    bool knows_a_heal() const {
        return std::ranges::any_of(build_.skills, [](const KnownSkill& known) {
            return known.skill->heals && known.skill->kind == SkillKind::spell;
        });
    }

    // Those before it in the party have chosen; those after it have not.
    bool chosen_by_an_ally(StatusMask stances) const {
        return std::ranges::any_of(battle_.allies(id_), [&](FighterId ally) {
            const BattleCommand& command = battle_.state[ally].command();
            return command.uses_skill() &&
                   (battle_.skill(ally, command.slot).stance & stances) != 0;
        });
    }

    bool watched() const { return battle_.count_with(party_side, bit(StatusId::knight_watch)) > 0; }

    // A skill that cannot be aimed at `wanted` goes to the first at whom it can.
    bool choose(Slot slot, FighterId wanted, const char* reason) {
        const FighterList aims = battle_.aims(self_, build_.skill(slot));
        const FighterId target = std::ranges::contains(aims, wanted) ? wanted : aims[0];
        command_ = BattleCommand::use(slot, target);
        if (explanation_) {
            explanation_->choice = label_of(battle_, id_, slot, target);
            explanation_->reason = reason;
        }
        return true;
    }

    bool knight_watch() {
        const Tactic tactic = build_.tactic;
        const auto slot = giving(StatusId::knight_watch);
        if (!slot || tactic == Tactic::show_no_mercy || watched() ||
            chosen_by_an_ally(bit(StatusId::knight_watch)))
            return false;
        if ((tactic == Tactic::fight_wisely || tactic == Tactic::dont_use_mp) &&
            fight_length(battle_, id_) <= 2)
            return false;
        const bool needed_as_healer =
            knows_a_heal() && std::ranges::any_of(battle_.allies(id_), [&](FighterId ally) {
                return ally != id_ &&
                       battle_.state[ally].under(tactic == Tactic::mix_it_up ? 25 : 40);
            });
        return !needed_as_healer &&
               choose(*slot, id_, "Nobody is under Knight Watch, and no ally needs its heals");
    }

    bool finishing_thrust() {
        if (build_.tactic == Tactic::focus_on_healing || battle_.foes(id_).size() > 1) return false;
        const FighterId foe = battle_.foes(id_)[0];
        const auto slot = usable([&](const Skill& skill) {
            return skill.precedence == Precedence::first && skill.harms && skill.hostile() &&
                   forecast(battle_, id_, skill, foe) >= static_cast<float>(battle_.state[foe].hp);
        });
        return slot && choose(*slot, foe, "It strikes first, and should finish the last monster");
    }

    bool defend() {
        if (build_.tactic != Tactic::focus_on_healing || !self_.at_most(25) || knows_a_heal() ||
            watched())
            return false;
        const auto slot = giving(StatusId::champion).or_else([&] {
            return can_use(*build_.defend) ? build_.defend : std::nullopt;
        });
        return slot &&
               choose(*slot, id_, "It has a quarter of its HP or less, and knows no healing spell");
    }

    bool protect() {
        if (build_.tactic != Tactic::focus_on_healing || self_.under(50) || knows_a_heal() ||
            watched() || chosen_by_an_ally(statuses::protecting | bit(StatusId::knight_watch)))
            return false;
        const FighterList frail = battle_.other_allies(id_).filtered([&](FighterId ally) {
            return battle_.state[ally].at_most(8) && 2 * battle_.state[ally].hp <= self_.hp;
        });
        if (frail.empty()) return false;
        std::optional<Slot> slot = frail.size() > 1 ? giving(StatusId::forbearance) : std::nullopt;
        for (const StatusId stance :
             {StatusId::selflessness, StatusId::whipping_boy, StatusId::forbearance})
            if (!slot) slot = giving(stance);
        return slot &&
               choose(*slot, frail[0],
                      "An ally has 8% of its HP or less, and at most half as many as it has");
    }

    const Battle& battle_;
    FighterId id_;
    const Build& build_;
    const FighterState& self_;
    event::Decision* explanation_;
    BattleCommand command_;
};

} // namespace

BattleCommand start_of_round(const Battle& battle, FighterId id, event::Decision* explanation) {
    return RoundStartRules{battle, id, explanation}.decide();
}

} // namespace rollscope::dq9
