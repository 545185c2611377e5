// Following a plan or a list of priorities.
#include "engine/games/dq9/ai/mind.hpp"

namespace rollscope::dq9 {
namespace {

double measure(const Battle& battle, FighterId id, Variable variable) {
    const FighterState& fighter = battle.state[id];
    const auto status = static_cast<Status>(variable.arguments[0]);
    const auto standing = static_cast<double>(battle.state[party_side].size());
    switch (static_cast<Measure>(variable.id)) {
    case Measure::hp: return static_cast<double>(fighter.hp);
    case Measure::hp_share: return fighter.hp_share();
    case Measure::mp: return fighter.mp;
    case Measure::mp_share:
        return static_cast<double>(fighter.mp) / std::max(1, fighter.sheet[Stat::mp]);
    case Measure::has: return fighter.has(status) ? 1 : 0;
    case Measure::tier:
        return fighter.level_of(static_cast<Status>(index(Status::attack) + variable.arguments[0]));
    case Measure::tension: return tension_figures[fighter.level_of(Status::tension)];
    case Measure::is:
        return battle.build(id).key == battle.setup.monster_keys[variable.arguments[0]] ? 1 : 0;
    case Measure::round: return battle.state.progress.round;
    case Measure::enemies: return static_cast<double>(battle.state[monster_side].size());
    case Measure::allies: return standing - 1;
    case Measure::fallen: return static_cast<double>(battle.setup.members.size()) - standing;
    case Measure::glowing: return battle.count_with(party_side, bit(Status::glow));
    }
    return 0;
}

Fighters ranked(const Battle& battle, FighterId id, const Order& order) {
    const Skill& skill = battle.skill(id, order.slot);
    Fighters among = battle.aims(id, skill);
    // Only a coup's order can name someone of the wrong side, and then the name is passed over.
    if (const auto who = order.pick == Pick::self ? id : order.who;
        who && (!skill.hostile() || battle.side(*who) != battle.side(id))) {
        const bool there = std::ranges::contains(among, *who);
        among.clear();
        if (there) among.push_back(*who);
    }
    const auto rank_of = [&](FighterId one) {
        const double rank = order.pick <= Pick::strongest ? battle.state[one].hp_share()
                                                          : static_cast<double>(index(one));
        return order.pick == Pick::strongest || order.pick == Pick::last ? -rank : rank;
    };
    for (std::size_t sorted = 1; sorted < among.size(); ++sorted)
        for (std::size_t i = sorted; i > 0 && rank_of(among[i]) < rank_of(among[i - 1]); --i)
            std::swap(among[i], among[i - 1]);
    return among;
}

[[gnu::noinline, gnu::flatten]] std::expected<FighterId, Obstacle>
first_that_suits(const Battle& battle, FighterId id, const Order& order) {
    const Fighters targets = ranked(battle, id, order);
    for (const FighterId target : targets)
        if (order.when.holds([&](Variable variable) {
                return measure(battle, variable.of_target ? target : id, variable);
            }))
            return target;
    return std::unexpected{targets.empty() ? Obstacle::nobody : Obstacle::condition};
}

inline std::expected<FighterId, Obstacle> target_of(const Battle& battle, FighterId id,
                                                    const Order& order) {
    if (order.kind == OrderKind::coup && !battle.build(id).coup)
        return std::unexpected{Obstacle::forbidden};
    if (const Obstacle obstacle = battle.obstacle_to(id, order.slot); obstacle != Obstacle::none)
        return std::unexpected{obstacle};
    if (order.when.always() || order.when.speaks_of_target() ||
        order.when.holds([&](Variable variable) { return measure(battle, id, variable); }))
        return first_that_suits(battle, id, order);
    return std::unexpected{Obstacle::condition};
}

// `number` is 0 for the plan's order.
[[gnu::noinline]] void explain(event::Decision& explanation, const Battle& battle,
                               const Order& order, std::size_t number,
                               std::expected<FighterId, Obstacle> target) {
    const std::string label =
        order.kind == OrderKind::tactic ? "Its tactic"
        : order.kind == OrderKind::coup && !battle.build(explanation.actor).coup
            ? "Coup de grâce"
            : label_of(battle, explanation.actor, order.slot,
                       target ? std::optional{*target} : std::nullopt);
    explanation.candidates.push_back(
        {(number == 0 ? "Plan: " : std::to_string(number) + ". ") + label,
         {},
         std::string{name_of(target.error_or(Obstacle::none))},
         target.has_value()});
    if (!target) return;
    explanation.choice = label;
    explanation.reason = number == 0
                             ? "The plan for this round"
                             : "Priority " + std::to_string(number) +
                                   (order.when.text().empty() ? " is the first that is possible"
                                                              : ": " + order.when.text());
}

} // namespace

std::string label_of(const Battle& battle, FighterId id, Slot slot,
                     std::optional<FighterId> target) {
    const Skill& skill = battle.skill(id, slot);
    const bool at_group = skill.reach == Reach::group && battle.build(id).member();
    const bool aimed = target && (skill.reach == Reach::one || at_group ||
                                  skill.reach == Reach::ally || skill.reach == Reach::fallen);
    return skill.name + (aimed ? " on " + battle.name(*target) : "") +
           (aimed && at_group ? "'s group" : "");
}

Ordered deliberate(const Battle& battle, FighterId id, event::Decision* explanation) {
    const Build& build = battle.build(id);
    const bool thinks = build.tactic != Tactic::follow_orders;
    if (const FighterState& member = battle.state[id]; (member.mask & statuses::hindering) != 0)
        return {
            {thinks && !member.has(Status::sleep) ? Command::Kind::tactic : Command::Kind::none}};

    const auto round = static_cast<std::size_t>(battle.state.progress.round);
    Obstacle off_plan = Obstacle::none;
    const Order* unarmed = nullptr;
    for (std::size_t number = round <= build.plan.size() ? 0 : 1; number <= build.priorities.size();
         ++number) {
        const Order& order = number == 0 ? build.plan[round - 1] : build.priorities[number - 1];
        const auto target = target_of(battle, id, order);
        if (explanation) explain(*explanation, battle, order, number, target);
        if (target && order.kind != OrderKind::tactic)
            return {Command::use(order.slot, *target), &order, off_plan, unarmed};
        if (target) break;
        if (number == 0)
            off_plan = target.error();
        else if (!unarmed && !build.skills[order.slot].wielded)
            unarmed = &order;
    }
    if (thinks) return {start_of_round(battle, id, explanation), nullptr, off_plan, unarmed};

    const FighterId target = battle.most_worn(battle.state[monster_side]);
    if (explanation) {
        explanation->choice = label_of(battle, id, 0, target);
        explanation->reason = "With no order that applies, it attacks the most worn-down monster";
    }
    return {Command::use(0, target), nullptr, off_plan, unarmed};
}

bool companions_join(const Battle& battle, const Order* wish) {
    bool offered = false;
    for (const FighterId id : battle.state[party_side]) {
        const auto& [build, member] = battle.combatant(id);
        const bool willing =
            member.command.kind == Command::Kind::use
                ? member.command.slot == build.coup
                : build.tactic != Tactic::follow_orders && (member.mask & statuses::hindering) == 0;
        if (!wish || !willing || !member.has(Status::glow)) return false;
        for (const Slot slot : build.co_ops)
            offered = offered || (battle.skill(id, slot).key == wish->co_op &&
                                  !battle.skill(id, slot).never_chosen);
    }
    return offered && battle.state[party_side].size() == most_members;
}

std::optional<std::pair<FighterId, Command>> choose_co_op(const Battle& battle, const Order* wish,
                                                          event::Decision* explanation) {
    std::optional<std::pair<FighterId, Command>> chosen;
    for (const FighterId id : battle.state[party_side]) {
        for (const Slot slot : battle.build(id).co_ops) {
            const Skill& skill = battle.skill(id, slot);
            const bool barred = skill.random_fights_only && battle.setup.options.scripted;
            const Fighters aims = battle.aims(id, skill);
            const bool wanted =
                !barred && !chosen && wish && wish->co_op == skill.key && !aims.empty();
            if (wanted) chosen = {id, Command::use(slot, aims[0])};
            if (explanation &&
                !std::ranges::contains(explanation->candidates, skill.name, &Alternative::label))
                explanation->candidates.push_back(
                    {skill.name,
                     {},
                     barred ? "never offered in a scripted fight" : "offered",
                     wanted});
        }
    }
    if (explanation) {
        explanation->choice =
            chosen ? "Co-op: " + battle.skill(chosen->first, chosen->second.slot).name
                   : "Each uses its own coup";
        explanation->reason = chosen ? "All four glow and chose their coups"
                                     : "All four glow, and no order names a co-op that is offered";
        if (chosen) explanation->actor = chosen->first;
    }
    return chosen;
}

} // namespace rollscope::dq9
