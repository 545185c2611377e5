// Reading the party's plans and priorities.
#include "engine/games/dq9/parts.hpp"
#include "engine/sim/orders.hpp"

namespace rollscope::dq9 {
namespace {

// An argument that names one of the statuses in `mask`, and stands for that Status.
Term::Argument status_argument(StatusMask mask, const char* what) {
    const auto keys = names_in(mask);
    return [keys, position_of = one_of({keys.begin(), keys.end()}, what)](std::string_view text) {
        return position_of(text).transform([&](std::uint16_t position) {
            return static_cast<std::uint16_t>(*from_name<StatusId>(keys[position]));
        });
    };
}

// Nothing for an item that is over the limit, a coup that it lacks, or its tactic.
std::optional<Slot> slot_of(const WrittenOrder& order, const Build& build) {
    switch (order.kind) {
    case OrderKind::attack: return attack_slot;
    case OrderKind::skill: return build.slot_of(order.skill);
    case OrderKind::item: return build.slot_of(item_key(order.item));
    case OrderKind::defend: return build.defend;
    case OrderKind::flee: return build.flee;
    case OrderKind::coup: return build.coup;
    case OrderKind::tactic: break;
    }
    return std::nullopt;
}

struct OrderReader {
    const Setup& setup;
    const Value& content;
    Problems& problems;
    OrderTerms terms = order_terms(setup);

    Order read(const WrittenOrder& written, FighterId member) const {
        const Build& build = setup.starters[index(member)];
        Order order{written.kind, slot_of(written, build).value_or(attack_slot), written.on};
        if (written.co_op) {
            order.co_op = written.co_op->value;
            if (const auto entry = entry_of<SkillEntry>(content, order.co_op);
                entry.kind != SkillKind::co_op)
                problems.emplace_back(written.co_op->origin, entry.name + " is not a co-op");
        }
        if (written.who) {
            const auto who = fighter_named(setup.header, *written.who);
            if (!who) {
                problems.push_back(who.error().front());
                return order;
            }
            order.who = *who;
        }
        const Skill& skill = build.skill(order.slot);
        const bool at_ally =
            order.who ? setup.opening[*order.who].member() : order.pick == TargetOrder::self;
        if ((order.who || at_ally) && at_ally == skill.hostile() && order.kind != OrderKind::coup)
            problems.emplace_back(written.origin,
                                  skill.name + (at_ally ? " is aimed at monsters, not at the party"
                                                        : " is not aimed at monsters"));
        else
            order.when = terms.parse(written.when, problems);
        if (order.pick == TargetOrder::self) order.who = member;
        return order;
    }
};

} // namespace

OrderTerms order_terms(const Setup& setup) {
    std::vector<std::string> monsters;
    monsters.reserve(setup.kinds.size());
    for (const Build& kind : setup.kinds) monsters.push_back(kind.key);
    OrderTerms terms;
    terms.add({"fallen", OrderMeasure::fallen})
        .add({"glowing", OrderMeasure::glowing})
        .add({"target.is",
              {OrderMeasure::is, true},
              {},
              {one_of(std::move(monsters), "a monster of this fight")}})
        .add_of_either({"mp", OrderMeasure::mp, OrderMeasure::mp_share})
        .add_of_either({"tension", OrderMeasure::tension})
        .add_of_either({"has", OrderMeasure::has, {}, {status_argument(statuses::all, "a state")}})
        .add_of_either({"tier",
                        OrderMeasure::tier,
                        {},
                        {status_argument(statuses::tiers, "a stat that has tiers")}});
    return terms;
}

void read_orders(const WrittenBattle& scenario, Setup& setup, Problems& problems) {
    const OrderReader reader{setup, scenario.content, problems};
    for (const FighterId id : setup.members) {
        Build& build = setup.starters[index(id)];
        const WrittenCombatant& member = scenario.fighters[index(id)];
        for (const WrittenOrder& line : member.plan) build.plan.push_back(reader.read(line, id));
        for (const WrittenOrder& priority : member.priorities)
            build.priorities.push_back(reader.read(priority, id));
    }
}

} // namespace rollscope::dq9
