// Reading a fighter's priorities and script.

#include "engine/games/dofus/parts.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

std::vector<Term> vocabulary(const Setup& setup) {
    std::vector<Term> terms;
    for (const bool of_target : {false, true}) {
        const std::string who = of_target ? "target." : "self.";
        terms.push_back(
            {who + "hp", {Measure::hp, of_target}, Variable{Measure::hp_share, of_target}});
        terms.push_back({who + "ap", {Measure::ap, of_target}, Variable{Measure::ap_share}});
        terms.push_back({who + "mp", {Measure::mp, of_target}, Variable{Measure::mp_share}});
        terms.push_back({who + "has",
                         {Measure::has, of_target},
                         {},
                         {one_of(setup.spell_keys, "a spell of anyone in this fight")}});
    }
    terms.push_back({"target.distance", {Measure::distance, true}});
    terms.push_back({"round", Measure::round});
    terms.push_back({"casts", Measure::casts});
    terms.push_back({"enemies", Measure::enemies});
    terms.push_back({"allies", Measure::allies});
    return terms;
}

Slot slot_of(const Build& build, const Value& order) {
    if (order["spell"].is_null()) return build.weapon();
    return static_cast<Slot>(std::ranges::find(build.spells, order["spell"].text(), &Spell::key) -
                             build.spells.begin());
}

ScriptLine script_line(const Value& written, const Build& build, const Setup& setup,
                       Problems& problems) {
    ScriptLine line{written["turn"].small_integer(), written["do"].choice<OrderKind>(),
                    slot_of(build, written)};
    const Value& cell = written[line.kind == OrderKind::walk ? "to" : "at"];
    const Value& name = written["on"];
    if (!cell.is_null()) {
        line.cell = cell_of(cell);
        if (!name.is_null())
            problems.emplace_back(name.origin(),
                                  "a line of a script has a fighter or a cell, not both");
        if (!setup.map.floor.has(line.cell))
            problems.emplace_back(cell.origin(),
                                  fmt::format("the cell {} of a script is not on the map's floor",
                                              cell_text(line.cell)));
    } else if (name.is_null()) {
        line.target = build.ref.id;
    } else if (const auto named = fighter_named(setup.header, name)) {
        line.target = *named;
    } else {
        problems.push_back(named.error().front());
    }
    return line;
}

bool anything_gives_ap(const Setup& setup) {
    return std::ranges::any_of(setup.effects, [](const Effect& effect) {
        const auto* boost = effect.as<effect::Boost>();
        const auto* removal = effect.as<effect::Removal>();
        return (boost && boost->stat == Stat::ap) ||
               (removal && removal->steals && removal->points == Points::ap);
    });
}

void warn_of_dead_orders(const Value& fighter, const Build& build, Setup& setup) {
    const auto warn = [&](const Value& order, std::string_view why) {
        setup.remarks.warnings.push_back(Warning::at(
            order.origin(), "unplayable_order",
            fmt::format("{} can never play this order: {}", fighter["name"].text(), why)));
    };
    const int ap = build.opening[Stat::ap];
    const auto check_cost = [&](const Value& order) {
        if (order["do"].choice<OrderKind>() > OrderKind::strike) return;
        if (const Spell& spell = build.spells[slot_of(build, order)];
            spell.ap > ap && !anything_gives_ap(setup))
            warn(order, fmt::format("{} costs {} AP, and it has {}", spell.name, spell.ap, ap));
    };
    bool ended = false;
    for (const Value& order : fighter["priorities"].items()) {
        if (ended)
            warn(order, "a priority before it always ends the turn");
        else
            check_cost(order);
        ended = ended ||
                (order["do"].choice<OrderKind>() == OrderKind::end_turn && order["when"].is_null());
    }
    const int cap = setup.options.round_cap;
    for (const Value& order : fighter["script"].items()) {
        if (cap > 0 && order["turn"].integer() > cap)
            warn(order, fmt::format("its turn comes after the round cap of {}", cap));
        else
            check_cost(order);
    }
}

} // namespace

void read_orders(const Value& fighter, FighterId id, Setup& setup, Problems& problems) {
    Build& build = setup.builds[index(id)];
    const std::vector<Term> terms = vocabulary(setup);
    for (const Value& written : fighter["priorities"].items()) {
        auto when = Condition::parse(written["when"], terms);
        if (when)
            build.priorities.emplace_back(written["do"].choice<OrderKind>(),
                                          slot_of(build, written), written["on"].choice<Pick>(),
                                          written["walk"].flag(), std::move(*when));
        else
            problems.push_back(when.error().front());
    }
    for (const Value& written : fighter["script"].items())
        build.script.push_back(script_line(written, build, setup, problems));
    std::ranges::stable_sort(build.script, {}, &ScriptLine::turn);
    warn_of_dead_orders(fighter, build, setup);
}

} // namespace rollscope::dofus
