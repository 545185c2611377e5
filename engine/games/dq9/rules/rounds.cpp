// The course of a battle: its opening, then each round's commands, order and turns.
#include "engine/games/dq9/ai/party.hpp"
#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

Opening roll_opening(Fight& fight, FighterId leader) {
    constexpr std::array openings{Opening::normal, Opening::surprise, Opening::ambush};
    const Opening given = fight.setup.options.opening;
    if (std::ranges::contains(openings, given)) return given;
    const int surprise =
        2 + battle_of(fight).best_deftness() / 20 + (given == Opening::from_behind ? 10 : 0);
    const std::array weights{98.0 - surprise, static_cast<double>(surprise), 2.0};
    return openings[fight.pick(rule::opening, fight.site(fight.origin(), leader, leader), weights,
                               [&](std::size_t i) { return name_of(openings[i]); })];
}

Opening open_battle(Fight& fight) {
    const State& state = fight.state;
    for (const FighterId id : state.party())
        if (const Build& build = build_of(fight, id); build.opening_glow && build.coup)
            set_status(fight, id, StatusId::glow);
    for (const Side side : {party_side, monster_side})
        for (const FighterId id : state.roster.standing(side))
            if (const int tier = build_of(fight, id).opening_tension; tier > 0)
                set_status(fight, id, StatusId::tension, tier);
    for (const FighterId id : state.monsters()) roll_hp(fight, id);

    const FighterId leader = state.party()[0];
    const Opening opening = roll_opening(fight, leader);
    if (opening == Opening::surprise) fight.note(leader, "takes the monsters by surprise");
    if (opening == Opening::ambush) fight.note(leader, "is ambushed");
    return opening;
}

void begin_round(Fight& fight) {
    const Opening opening = fight.state.progress.round == 0 ? open_battle(fight) : Opening::normal;
    fight.state.round.begin(opening);
    fight.begin_round();
}

// A member who is hindered takes no command, but a companion that is awake may yet act.
void ask_next_member(Fight& fight) {
    RoundState& round = fight.state.round;
    const FighterList& party = fight.state.party();
    while (round.next < party.size() && round.opening != Opening::ambush && !round.sole_actor) {
        FighterState& member = fight.state[party[round.next++]];
        if (!member.hindered()) return fight.await_decision(member.ref.id);
        const bool may_act = member.build->companion() && !member.has(StatusId::sleep);
        member.command() = {may_act ? CommandKind::tactic : CommandKind::none};
    }
    round.enter(RoundPhase::co_op);
    if (!round.sole_actor && co_op_is_open(battle_of(fight))) fight.await_decision(party[0]);
}

// In an ambush the first monster always acts, and each of the others may.
bool acts_this_round(Fight& fight, FighterId monster) {
    const Opening opening = fight.state.round.opening;
    if (opening != Opening::ambush) return opening == Opening::normal;
    return monster == fight.state.monsters()[0] ||
           roll_fixed(fight, rule::ambush, round_site(fight, fight.state[monster]), "Two in three",
                      0.67);
}

void close_commands(Fight& fight) {
    RoundState& round = fight.state.round;
    if (round.sole_actor)
        for (const FighterId id : fight.state.party())
            if (id != round.sole_actor) fight.state[id].command() = {};
    for (const FighterId id : fight.state.monsters())
        if (acts_this_round(fight, id)) round.monsters.push_back(id);
    round.enter(RoundPhase::early_moves);
}

int roll_actions(Fight& fight, const FighterState& monster) {
    const Build& build = *monster.build;
    if (build.even_round_actions && fight.state.progress.round % 2 == 0)
        return *build.even_round_actions;
    if (build.most_actions <= build.least_actions) return build.least_actions;
    return fight.range(rule::actions, round_site(fight, monster), build.least_actions,
                       *build.most_actions);
}

// What a command adds to its fighter's initiative. Only the party's flight comes before all else.
double head_start_of(const FighterState& fighter) {
    if (!fighter.command().uses_skill()) return 0;
    constexpr double step = highest_stat + 1;
    const Precedence precedence = fighter.build->skill(fighter.command().slot).precedence;
    if (precedence == Precedence::normal) return 0;
    if (precedence == Precedence::last) return -step;
    if (precedence == Precedence::flight) return fighter.member() ? 3 * step : 0;
    return precedence == Precedence::stance ? 2 * step : step;
}

double roll_rank(Fight& fight, const FighterState& fighter) {
    const float share = roll_real(fight, rule::initiative, round_site(fight, fighter), 0.51F, 1.0F);
    return head_start_of(fighter) + static_cast<float>(fighter.sheet[Stat::agility]) * share;
}

// By precedence and then by initiative. Of equals, the party comes first.
void draw_turn_order(Fight& fight) {
    RoundState& round = fight.state.round;
    auto& queue = round.queue;
    for (const FighterId id : fight.state.party()) {
        ++fight.state[id].rounds_alive;
        if (round.opening != Opening::ambush && round.sole_actor.value_or(id) == id)
            queue.push_back(id);
    }
    for (const FighterId id : round.monsters) queue.push_back(id);

    std::array<double, most_members + most_monsters> ranks; // of those that are sorted so far
    for (std::size_t nth = 0; nth < queue.size(); ++nth) {
        const FighterId id = queue[nth];
        const double rank = roll_rank(fight, fight.state[id]);
        std::size_t at = nth;
        for (; at > 0 && ranks[at - 1] < rank; --at) {
            ranks[at] = ranks[at - 1];
            queue[at] = queue[at - 1];
        }
        ranks[at] = rank;
        queue[at] = id;
    }
    round.enter(RoundPhase::turns);
    fight.wait(pause::before_round);
}

// Each monster learns how many actions it has, and an early chooser settles them one by one.
void ask_next_monster(Fight& fight) {
    RoundState& round = fight.state.round;
    while (round.actions_left == 0 && round.next < round.monsters.size()) {
        FighterState& monster = fight.state[round.monsters[round.next++]];
        monster.cursor.moves_used = 0;
        monster.actions = roll_actions(fight, monster);
        if (monster.build->timing == Timing::early && !monster.hindered())
            round.actions_left = monster.actions;
    }
    if (round.actions_left > 0) return fight.await_decision(round.monsters[round.next - 1]);
    draw_turn_order(fight);
}

void begin_next_action(Fight& fight) {
    RoundState& round = fight.state.round;
    FighterState& actor = fight.state[round.queue[round.next]];
    if (round.actions_left == 0) round.actions_left = actor.actions;
    begin_turn(fight, actor);
}

} // namespace

void advance(Fight& fight) {
    const RoundPhase& phase = fight.state.round.phase;
    const std::optional<FighterId>& decider = fight.state.progress.decider;
    if (phase == RoundPhase::over) begin_round(fight);
    if (phase == RoundPhase::member_commands) ask_next_member(fight);
    if (decider) return;
    if (phase == RoundPhase::co_op) close_commands(fight);
    if (phase == RoundPhase::early_moves) ask_next_monster(fight);
    if (phase == RoundPhase::turns) begin_next_action(fight);
}

// A fighter's actions come back to back. Those who no longer stand are passed over.
void pass_to_next_action(Fight& fight, FighterState& actor) {
    State& state = fight.state;
    RoundState& round = state.round;
    fight.close();
    actor.drop_command();
    if (--round.actions_left > 0 && actor.standing()) return;
    round.actions_left = 0;
    do ++round.next;
    while (round.next < round.queue.size() && !state[round.queue[round.next]].standing());
    if (round.next < round.queue.size() || fight.over()) return;
    round.enter(RoundPhase::over);
    end_round(fight);
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
