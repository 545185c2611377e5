// From a scenario to its Setup.
#include "engine/games/sword_x_staff/cards/cards.hpp"
#include "engine/games/sword_x_staff/content/companions.hpp"
#include "engine/games/sword_x_staff/content/deployment.hpp"
#include "engine/games/sword_x_staff/content/loadout.hpp"
#include "engine/games/sword_x_staff/content/standing.hpp"
#include "engine/games/sword_x_staff/formulas/governor.hpp"
#include "engine/games/sword_x_staff/parts.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace rollscope::sxs {
namespace {

const Build& make_character(const Preparation& preparation, const Character& character) {
    Setup& setup = preparation.setup;
    const Value& content = preparation.content;
    const auto role = entry_of<ClassEntry>(content, character.class_key);
    const Standing standing = standing_of(character, content);
    Fighter shown = setup.newcomer(character);
    shown.role = fmt::format("{}, {}", role.name, standing.title);
    shown.look = role.look;

    Sheet sheet = static_cast<const Sheet&>(character.stats);
    if (setup.on_grid()) sheet[Stat::move] = usual_move;
    BuildMaker maker{preparation, shown, sheet, standing.bases, UnitKind::character};
    const Training training{character, content};
    for (const TechniqueEntry& entry : training.techniques())
        maker.equip(entry, {training.scaling(entry)});
    for (const std::string& key : character.charms) {
        const auto entry = entry_of<CharmEntry>(content, key);
        maker.equip(entry, {training.scaling(entry)});
    }
    give_fantomon(preparation, character, training.scaling(CharmEntry{}), maker, shown);
    maker.finish();

    const Side side = shown.side;
    setup.opening[setup.add_fighter(std::move(shown), entering(maker.build()))].set_turn(0);
    ++setup.opening.characters[index(side)];
    return maker.build();
}

void take_the_field(Setup& setup, std::span<const Character> characters, Problems& problems) {
    setup.map = grid::Map{*Terrain::parse(setup.options.map)};
    setup.header.map = setup.map.terrain;
    const auto cells = deploy(setup.map, characters);
    if (!cells) {
        std::ranges::copy(cells.error(), std::back_inserter(problems));
        return;
    }
    for (FighterState& fighter : setup.opening.roster.bodies()) {
        fighter.cell = (*cells)[index(fighter.ref.id)];
        fighter.mirrored = fighter.ref.side == Side::right;
        setup.opening.occupancy.enter(fighter.ref.id, fighter.cell);
    }
    const auto first_of = [&](Side side) {
        return setup.opening[setup.opening.roster.standing(side)[0]].cell;
    };
    for (const Side side : {Side::left, Side::right})
        setup.forward[index(side)] = grid::facing(first_of(side), first_of(other(side)));
}

// Of its Techniques and Charms, which come before its Fantomon's support.
double mean_rank(const Setup& setup, const Build& build, const Character& character) {
    const std::size_t count = character.techniques.size() + character.charms.size();
    if (count == 0) return character.skill_rank;
    double sum = 0;
    for (const Account account : std::span{build.accounts}.first(count))
        sum += setup[account].ability->scaling.rank;
    return sum / static_cast<double>(count);
}

// On the grid it reads the sheets as the game's screen shows them. The guide's duel adds the stats
// of Charms first. The fight's skill rank is the mean of each side's highest.
Derived<Notes::on> governor_of(const Setup& setup, const Battle& scenario) {
    std::vector<Combatant> everyone;
    std::map<Side, double> highest;
    for (const FighterId id : setup.opening.roster.everyone()) {
        const FighterState& fighter = setup.opening[id];
        const Character& character = scenario.fighters[index(id)];
        const Sheet& typed = character.stats;
        everyone.emplace_back(setup.on_grid() ? typed : fighter.build->opening,
                              fighter.build->bases);
        double& rank = highest[fighter.ref.side];
        rank = std::max(rank, mean_rank(setup, *fighter.build, character));
    }
    const double fight_rank = std::round((highest[Side::left] + highest[Side::right]) / 2);
    return governor(everyone, static_cast<int>(fight_rank), setup.options.server_age);
}

Traits innate_traits(const Setup& setup, const Build& build) {
    const bool character = build.kind == UnitKind::character;
    return {.stealthy = build.companion.stealth,
            .sheltered = build.opening[Stat::hp_damage_cut] != 0,
            .situational = !character || !build.charm_conditions.empty(),
            .feels_loss =
                character ? setup.awaits(Moment::ally_hp_below) : build.kind == UnitKind::decoy,
            .answers_hits = build.fantomon.adult != nullptr};
}

// So that the rules need not look for what nobody in this fight has.
void note_what_is_awaited(Setup& setup) {
    for (const auto& ability : setup.abilities) {
        for (const TriggerSpec& trigger : ability->triggers) setup.awaited |= bit(trigger.on);
        for (const StatusSpec& status : ability->statuses) {
            setup.awaited |= status.listens;
            setup.has_auras |= status.aura.has_value();
        }
    }
    for (const auto& build : setup.builds) build->traits = innate_traits(setup, *build);
    for (FighterState& fighter : setup.opening.roster.bodies()) {
        fighter.summary_cache.refill(fighter);
        const Build& build = *fighter.build;
        setup.has_set_up_phase |=
            std::ranges::any_of(build.techniques, &TechniqueSlot::before_battle) ||
            std::ranges::contains(build.triggers, Moment::battle_start, &CharmTrigger::on);
    }
}

void fill_caches(Setup& setup) {
    setup.opening.stage_cache.refill(setup.options.stage, 0);
    for (const auto& attacker : setup.builds)
        for (const Account account : attacker->accounts) {
            Equipped& equipped = setup.equipped[index(account)];
            equipped.against.reserve(setup.builds.size());
            for (const auto& target : setup.builds)
                equipped.against.emplace_back(*equipped.ability, attacker->at_opening(),
                                              target->at_opening(), setup.governor);
        }
}

} // namespace

Checked<Setup> prepare(const Battle& scenario) {
    Problems problems;
    for (const Character& character : scenario.fighters) require_standing(character, problems);
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    Setup setup;
    setup.options = scenario.rules;
    std::vector<KnownAbility> known;
    const Preparation preparation{setup, scenario.content, problems, known};
    std::vector<const Build*> characters;
    characters.reserve(scenario.fighters.size());
    for (const Character& character : scenario.fighters)
        characters.push_back(&make_character(preparation, character));
    if (setup.on_grid()) {
        make_summons(preparation, characters);
        take_the_field(setup, scenario.fighters, problems);
    }
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    if (setup.options.governor) setup.governor = governor_of(setup, scenario);
    note_what_is_awaited(setup);
    fill_caches(setup);

    setup.header.round_cap = setup.options.round_cap;
    for (const StatDescription& stat : stat_descriptions)
        setup.header.stats.emplace_back(std::string{stat.key}, std::string{stat.label}, stat.unit);
    std::ranges::move(stage_cards(), std::back_inserter(setup.header.cards));
    setup.remarks = remarks_on(scenario, setup);
    return setup;
}

} // namespace rollscope::sxs
