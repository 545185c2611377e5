#include "engine/games/sword_x_staff/content/grid_remarks.hpp"

#include "engine/games/sword_x_staff/cards/omissions.hpp"
#include "engine/games/sword_x_staff/content/companions.hpp"
#include "engine/games/sword_x_staff/grid_rulebook.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope::sxs {
namespace {

bool has_real_map(const Options& options) {
    return options.map == real_map || *Terrain::parse(options.map) == *Terrain::parse(real_map);
}

bool lacks_an_aim(const Ability& ability, const Value& content) {
    const Value& entry = content[TechniqueEntry::collection][ability.key];
    const Value& companions = content[CompanionTechnique::collection][ability.key];
    return ability.kind == EntryKind::skill && entry["aim"].is_null() &&
           companions["aim"].is_null();
}

void mark_rules_of_the_field(const Battle& scenario, const Setup& setup, const Repertoire& all,
                             Remarks& remarks) {
    using enum Feature;
    const auto applies_if = [&](GridRule named, bool in_play) {
        remarks.applies_if(named.rule, in_play);
    };
    const bool teams = scenario.fighters.size() > 2;
    const bool crowd = setup.builds.size() > 2;
    const bool collides = all.has(pushes) && setup.options.collisions;
    const bool decoys = std::ranges::contains(setup.builds, UnitKind::decoy, &Build::kind);
    applies_if("duel-map", !teams && has_real_map(setup.options));
    applies_if("usual-aim", std::ranges::any_of(setup.abilities, [&](const auto& ability) {
                   return lacks_an_aim(*ability, scenario.content);
               }));
    const bool wary = all.has(keeps_distance) || setup.options.all_keep_distance;
    applies_if("last-cast", wary);
    applies_if("safest", crowd && (wary || all.has(teleports)));
    applies_if("wearer", all.has(for_nearby_allies));
    applies_if("untargeted", all.has(untargeted));
    applies_if("unit-order", crowd);
    applies_if("one-target", crowd && all.has(one_target));
    applies_if("sure-hits", all.has(sure_hits));
    applies_if("missed-jump", crowd && all.has(jumps));
    applies_if("recast-aim", all.has(recasts));
    applies_if("leap-beside", all.has(leaps_beside));
    applies_if("retreat", all.has(retreats));
    applies_if("teleport", all.has(teleports));
    applies_if("sideways", all.has(sideways_pushes));
    applies_if("collision", collides);
    applies_if("true-damage", collides || decoys || (crowd && all.has(true_damage)));
    applies_if("airborne", all.has(airborne) && all.has(minds_airborne));
    applies_if("entering", all.has(minds_entering));
    applies_if("relaying", all.has(ground));
    applies_if("two-taunts", crowd && all.has(taunts));
    applies_if("stealth", (crowd && all.has(stealth)) ||
                              std::ranges::any_of(setup.builds, [](const auto& build) {
                                  return build->companion.stealth;
                              }));
    applies_if("auras", crowd && all.has(auras));
    applies_if("guard", teams && all.has(guards));
    applies_if("fallen-giver", crowd && all.has(gives_to_others));
    applies_if("ally-saves", teams && all.has(ally_saves));
    applies_if("revival", teams && all.has(revivals));
}

void mark_rules_of_companions(const Battle& scenario, const Setup& setup, const Repertoire& all,
                              Remarks& remarks) {
    const auto applies_if = [&](GridRule named, bool in_play) {
        remarks.applies_if(named.rule, in_play);
    };
    const auto fields = [&](UnitKind kind) {
        return std::ranges::contains(setup.builds, kind, &Build::kind);
    };
    const auto some_fantomon = [&](const auto& wanted) {
        return std::ranges::any_of(scenario.fighters, [&](const Character& character) {
            return character.fantomon && wanted(*character.fantomon) &&
                   !is_none(entry_of<FantomonEntry>(scenario.content, character.fantomon->kind));
        });
    };
    const bool companions = setup.builds.size() > scenario.fighters.size();
    const bool supports = all.has(Feature::support_strikes);
    applies_if("summon-sheet", fields(UnitKind::summon) || fields(UnitKind::decoy));
    applies_if("facing", companions || all.has(Feature::untargeted));
    applies_if("companion-cells", companions);
    applies_if("companion-stage", companions && setup.options.stage);
    applies_if("companion-governor", (companions || supports) && setup.options.governor);
    applies_if("support-target", supports);
    applies_if("adult", fields(UnitKind::fantomon));
    applies_if("fantomon-stats", some_fantomon([&](const WrittenFantomon& one) {
                   return has_assumed_stats(one) && (*one.adult || supports);
               }));
    applies_if("fantomon-rank",
               some_fantomon([](const WrittenFantomon& one) { return !one.rank || !one.level; }));
}

// Its own entry has no account, so no card speaks for it in a report.
void list_fantomon(const Battle& scenario, bool on_grid, Remarks& remarks) {
    for (const Character& character : scenario.fighters) {
        if (!character.fantomon) continue;
        const auto entry = entry_of<FantomonEntry>(scenario.content, character.fantomon->kind);
        if (is_none(entry)) continue;
        const Omissions whole{{Unmodelled::fantomon, character.name + "'s Fantomon"}};
        for (const Omission& gap : on_grid ? entry.unmodelled : whole)
            if (auto line = fmt::format("{}: {}", entry.name, describe(gap, on_grid));
                !std::ranges::contains(remarks.unmodelled, line))
                remarks.unmodelled.push_back(std::move(line));
    }
}

void warn_of_unused_keys(const Battle& scenario, Remarks& remarks) {
    const auto warn = [&](const Origin& where, const std::string& what) {
        remarks.warnings.push_back(Warning::at(
            where, "unused",
            fmt::format(R"({} has no effect with field = "none"; write field = "grid" to use it)",
                        what)));
    };
    if (!has_real_map(scenario.rules)) warn({}, "the map");
    for (const Character& character : scenario.fighters)
        if (character.cell) warn(character.cell->origin, character.name + "'s cell");
}

} // namespace

void remark_on_field(const Battle& scenario, const Setup& setup, const Repertoire& all,
                     Remarks& remarks) {
    list_fantomon(scenario, setup.on_grid(), remarks);
    if (setup.on_grid()) {
        mark_rules_of_the_field(scenario, setup, all, remarks);
        mark_rules_of_companions(scenario, setup, all, remarks);
        restate_grid_rules(setup.options, remarks);
        return;
    }
    for (const Rule& rule : rule::of_the_grid) remarks.applies_if(rule, false);
    remarks.unmodelled.emplace_back(
        R"(field = "none" is the guide's duel, to the letter: it has no range, area or position, )"
        "and no summons or Fantomon.");
    warn_of_unused_keys(scenario, remarks);
}

} // namespace rollscope::sxs
