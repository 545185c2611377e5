// From the priorities and scripts that are written to those that fighters follow.
#include "engine/games/dofus/parts.hpp"
#include "engine/sim/orders.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

ScriptLine script_line(const WrittenScriptLine& written, Slot slot, const Setup& setup,
                       Problems& problems) {
    ScriptLine line{written.turn, written.kind, slot};
    if (written.cell) {
        line.cell = written.cell->value;
        if (written.target)
            problems.emplace_back(written.target->origin,
                                  "a line of a script has a fighter or a cell, not both");
        if (!setup.map.floor.has(*line.cell))
            problems.emplace_back(written.cell->origin,
                                  fmt::format("the cell {} of a script is not on the map's floor",
                                              cell_text(*line.cell)));
    } else if (written.target) {
        if (const auto named = fighter_named(setup.header, *written.target))
            line.target = *named;
        else
            problems.push_back(named.error().front());
    }
    return line;
}

} // namespace

OrderTerms order_terms(const Spellbook& book) {
    std::vector<std::string> keys;
    keys.reserve(book.spells.size());
    for (const Spell& spell : book.spells) keys.push_back(spell.key);
    OrderTerms terms;
    terms.add_of_either({"ap", OrderMeasure::ap, OrderMeasure::ap_share})
        .add_of_either({"mp", OrderMeasure::mp, OrderMeasure::mp_share})
        .add_of_either({.name = "has",
                        .variable = OrderMeasure::has,
                        .arguments = {one_of(std::move(keys), "a spell of anyone in this fight")}})
        .add({"target.distance", {OrderMeasure::distance, true}})
        .add({"casts", OrderMeasure::casts});
    return terms;
}

void read_orders(const WrittenFight& scenario, Setup& setup, Problems& problems) {
    const OrderTerms terms = order_terms(setup.book);
    for (std::size_t i = 0; i < scenario.fighters.size(); ++i) {
        const Character& character = scenario.fighters[i];
        Build& build = setup.builds[i];
        for (const WrittenPriority& order : character.priorities)
            build.priorities.emplace_back(order.kind, character.slot_of(order.spell), order.on,
                                          order.may_walk, terms.parse(order.when, problems));
        for (const WrittenScriptLine& line : character.script)
            build.script.push_back(
                script_line(line, character.slot_of(line.spell), setup, problems));
        std::ranges::stable_sort(build.script, {}, &ScriptLine::turn);
    }
}

} // namespace rollscope::dofus
