// What a fighter may do at each kind of decision, and the key and label of each option.
#include "engine/games/dq9/ai/labels.hpp"
#include "engine/games/dq9/ai/party.hpp"
#include "engine/games/dq9/ai/patterns.hpp"
#include "engine/games/dq9/parts.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {
namespace {

// The target that tells one use of a skill from another, if one does. A group goes by its first.
std::optional<FighterId> telling_target(const Battle& battle, FighterId id,
                                        const BattleCommand& command) {
    const Skill& skill = battle.skill(id, command.slot);
    if (!is_aimed(battle.build(id), skill)) return std::nullopt;
    const FighterList reached = battle.reached(id, skill, command.target);
    return reached.empty() ? command.target : reached[0];
}

// One fighter's uses of skills. Of those that come to the same, it keeps the first.
class SkillOptions {
public:
    SkillOptions(const Battle& battle, FighterId id) : battle_(battle), id_(id) {}

    SkillOptions& add(Slot slot, FighterSpan targets, PatternCursor cursor = {}) {
        const auto identity = [&](const CommandChoice& one) {
            return std::pair{one.command.slot, telling_target(battle_, id_, one.command)};
        };
        for (const FighterId target : targets)
            if (const CommandChoice choice{.command = BattleCommand::use(slot, target),
                                           .cursor = cursor};
                !std::ranges::contains(choices_, identity(choice), identity))
                choices_.push_back(choice);
        return *this;
    }

    const std::vector<CommandChoice>& choices() const { return choices_; }

private:
    const Battle& battle_;
    FighterId id_;
    std::vector<CommandChoice> choices_;
};

// Once the round is under way, it is too late for an item, a stance or a flight.
bool needs_round_start(const Skill& skill) {
    return skill.kind == SkillKind::item ||
           is_one_of(skill.precedence, Precedence::stance, Precedence::flight);
}

std::vector<CommandChoice> member_commands(const Battle& battle, FighterId id, bool round_start) {
    const Build& build = battle.build(id);
    SkillOptions options{battle, id};
    for (std::size_t i = 0; i < build.skills.size(); ++i) {
        const auto slot = static_cast<Slot>(i);
        const Skill& skill = build.skill(slot);
        const bool in_time = round_start || slot == attack_slot || !needs_round_start(skill);
        if (in_time && !build.skills[slot].whole_party_only &&
            battle.obstacle_to(id, slot) == Obstacle::none)
            options.add(slot, battle.aims(battle.state[id], skill));
    }
    std::vector<CommandChoice> choices = options.choices();
    if (round_start && build.companion()) choices.push_back({{CommandKind::tactic}});
    return choices;
}

std::vector<CommandChoice> co_op_commands(const Battle& battle) {
    std::vector<CommandChoice> choices(1); // no co-op
    std::ranges::copy(co_ops_on_offer(battle), std::back_inserter(choices));
    return choices;
}

// Each usable move of its pattern and of those that it can switch to, and the plain attack.
std::vector<CommandChoice> monster_moves(const Battle& battle, FighterId id) {
    const PatternCursor present = battle.state[id].cursor;
    SkillOptions options{battle, id};
    std::vector<PatternCursor> cursors;
    if (!battle.build(id).patterns.empty()) cursors.push_back(present);
    for (std::size_t i = 0; i < cursors.size(); ++i) {
        const MoveChoice choice{battle, battle.state[id], cursors[i], true};
        for (std::size_t position = 0; position < choice.pattern().moves.size(); ++position) {
            FighterList targets;
            if (choice.find_targets(position, targets) != Obstacle::none) continue;
            const PatternMove& move = choice.pattern().moves[position];
            const PatternCursor after = choice.cursor_after(choice.span_of(position), position);
            if (!move.next_list)
                options.add(move.slot, targets, after);
            else if (!std::ranges::contains(cursors, after))
                cursors.push_back(after);
        }
    }
    return options.add(attack_slot, battle.exposed_to(battle.state[id]), present).choices();
}

} // namespace

std::vector<CommandChoice> legal_commands(const Setup& setup, const State& state, FighterId id) {
    const Battle battle{setup, state};
    switch (battle.question_for(id)) {
    case Question::member_command: return member_commands(battle, id, true);
    case Question::companion_move: return member_commands(battle, id, false);
    case Question::co_op: return co_op_commands(battle);
    case Question::early_move:
    case Question::late_move: return monster_moves(battle, id);
    case Question::new_target: break;
    }
    return SkillOptions{battle, id}
        .add(state[id].command().slot, battle.exposed_to(state[id]))
        .choices();
}

// A key that is no skill's begins with "do:", as an item's begins with "item:".
DecisionOption option_of(const Setup& setup, const State& state, FighterId id,
                         const CommandChoice& choice) {
    const Battle battle{setup, state};
    const BattleCommand& command = choice.command;
    if (command.kind == CommandKind::tactic) return {"do:tactic", "Follow its tactic"};
    if (command.kind == CommandKind::none) return {"do:no-co-op", "No co-op"};
    const FighterId user = battle.question_for(id) == Question::co_op ? choice.co_op_user : id;
    const std::string& key = battle.skill(user, command.slot).key;
    const auto target = telling_target(battle, user, command);
    return {target ? fmt::format("{}@{}", key, index(*target)) : key,
            label_of(battle, user, command.slot, target)};
}

} // namespace rollscope::dq9
