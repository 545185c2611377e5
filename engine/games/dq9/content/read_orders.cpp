// Reading a party member's plan and priorities.
#include "engine/games/dq9/parts.hpp"

namespace rollscope::dq9 {
namespace {

std::vector<Term> vocabulary(const Setup& setup) {
    const auto keys = [](std::span<const std::string_view> all) {
        return std::vector<std::string>{all.begin(), all.end()};
    };
    const auto tiers =
        std::span{all_names<Status>}.subspan(index(Status::attack), std::popcount(statuses::tiers));
    std::vector<Term> terms{{"round", Measure::round},
                            {"enemies", Measure::enemies},
                            {"allies", Measure::allies},
                            {"fallen", Measure::fallen},
                            {"glowing", Measure::glowing},
                            {"target.is",
                             {Measure::is, true},
                             {},
                             {one_of(setup.monster_keys, "a monster of this fight")}}};
    for (const bool of_target : {false, true}) {
        const std::string who = of_target ? "target." : "self.";
        terms.push_back({who + "hp", {Measure::hp, of_target}, Variable{Measure::hp_share}});
        terms.push_back({who + "mp", {Measure::mp, of_target}, Variable{Measure::mp_share}});
        terms.push_back({who + "tension", {Measure::tension, of_target}});
        terms.push_back({who + "has",
                         {Measure::has, of_target},
                         {},
                         {one_of(keys(all_names<Status>), "a state")}});
        terms.push_back({who + "tier",
                         {Measure::tier, of_target},
                         {},
                         {one_of(keys(tiers), "a stat that has tiers")}});
    }
    return terms;
}

Slot slot_of(const Build& build, const Value& order) {
    const auto named = [&](const std::string& key) {
        return static_cast<Slot>(
            std::ranges::find(build.skills, key, [](const Known& one) { return one.skill.key; }) -
            build.skills.begin());
    };
    switch (order["do"].choice<OrderKind>()) {
    case OrderKind::skill: return named(order["skill"].text());
    case OrderKind::item: return named("item:" + order["item"].text());
    case OrderKind::defend: return *build.defend;
    case OrderKind::flee: return *build.flee;
    case OrderKind::coup: return build.coup.value_or(0);
    default: return 0;
    }
}

Checked<Order> order_of(const Value& written, const Build& build, const Setup& setup,
                        std::span<const Term> terms) {
    Order order{written["do"].choice<OrderKind>(),
                slot_of(build, written),
                written["on"].choice<Pick>(),
                {},
                written["co_op"].text()};
    const Skill& skill = build.skills[order.slot].skill;
    if (!written["who"].is_null()) {
        const auto who = fighter_named(setup.header, written["who"]);
        if (!who) return std::unexpected{who.error()};
        order.who = *who;
    }
    const bool at_ally =
        order.who ? setup.opening[*order.who].side == party_side : order.pick == Pick::self;
    if ((order.who || at_ally) && at_ally == skill.hostile() && order.kind != OrderKind::coup)
        return refuse(written.origin(),
                      skill.name + (at_ally ? " is aimed at monsters, not at the party"
                                            : " is not aimed at monsters"));
    return Condition::parse(written["when"], terms).transform([&](Condition&& when) {
        order.when = std::move(when);
        return std::move(order);
    });
}

} // namespace

void read_orders(const Value& content, const Value& fighter, FighterId id, Setup& setup,
                 Problems& problems) {
    Build& build = setup.builds[index(id)];
    const std::vector<Term> terms = vocabulary(setup);
    for (const auto& [key, orders] :
         {std::pair{"plan", &build.plan}, {"priorities", &build.priorities}}) {
        for (const Value& written : fighter[key].items()) {
            if (const Value& co_op = content["skills"][written["co_op"].text()];
                !co_op.is_null() && co_op["kind"].choice<Kind>() != Kind::co_op)
                problems.emplace_back(written["co_op"].origin(),
                                      co_op["name"].text() + " is not a co-op");
            if (auto order = order_of(written, build, setup, terms))
                orders->push_back(std::move(*order));
            else
                problems.push_back(order.error().front());
        }
    }
}

} // namespace rollscope::dq9
