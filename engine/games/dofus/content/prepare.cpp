#include "engine/games/dofus/formulas/formulas.hpp"
#include "engine/games/dofus/parts.hpp"
#include "engine/games/dofus/rules/visible.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

constexpr int first_life = 50;
constexpr int life_per_level = 5;
constexpr int base_ap = 6;
constexpr int level_of_seventh_ap = 100;
constexpr int base_mp = 3;

void equip(Setup& setup, Build& build, const Candidate& entry, Problems& problems) {
    const Author author{build.ref.id, static_cast<Account>(setup.accounts.size())};
    const std::size_t first_effect = setup.effects.size();
    const auto read = entry.collection == "weapons" ? read_weapon : read_spell;
    const Spell& spell = build.spells.emplace_back(read(entry, author, setup.effects, problems));
    for (Effect& effect : std::span{setup.effects}.subspan(first_effect))
        effect.slot = static_cast<Slot>(build.spells.size() - 1);
    setup.accounts.emplace_back(author.fighter, EntryKind::skill, spell.key, spell.name);
    setup.header.fighters.back().skills.push_back(spell.key);
    std::ranges::move(cards_of(spell, setup.effects, entry.content[entry.collection][entry.key]),
                      std::back_inserter(setup.header.cards));
    if (!std::ranges::contains(setup.spell_keys, spell.key)) setup.spell_keys.push_back(spell.key);
}

// `sheet` comes with its base and bonuses added up. Bonuses as large as the base are likelier to be
// totals that were copied from the game's screen.
void take_total_points(const Value& written, Sheet& sheet, Fighter& shown, Problems& problems) {
    const Value& totals = written["totals"];
    const Value& stats = written["stats"];
    for (const Points points : {Points::ap, Points::mp}) {
        const Value& total = totals[name_of(points)];
        if (total.is_null()) continue;
        sheet[stat_of(points)] = total.small_integer();
        shown.stats[index(stat_of(points))].modifiers.clear();
    }
    if (stats["ap"].integer() >= base_ap && stats["mp"].integer() >= base_mp &&
        (totals["ap"].is_null() || totals["mp"].is_null()))
        problems.emplace_back(
            stats["ap"].origin(),
            fmt::format("stats: {0} has ap = {1} and mp = {2}, which look like totals, but stats "
                        "are added to the base; in their place write totals = {{ ap = {1}, mp = "
                        "{2} }}, or totals = {{ ap = {3}, mp = {4} }} if they are bonuses",
                        shown.name, stats["ap"].integer(), stats["mp"].integer(), sheet[Stat::ap],
                        sheet[Stat::mp]));
}

void add_fighter(Setup& setup, const Value& content, const Value& written, Cell cell,
                 Problems& problems) {
    const auto id = static_cast<FighterId>(setup.builds.size());
    const Value& role = content["classes"][written["class"].text()];
    const Value& weapon = content["weapons"][written["weapon"].text()];
    Build& build = setup.builds.emplace_back(
        FighterRef{id, written["side"].choice<Side>()}, written["level"].small_integer(),
        role["monster"].flag(), Sheet::read(written["stats"], stat_infos));
    Fighter& shown = setup.header.fighters.emplace_back(
        Fighter{.id = id,
                .name = written["name"].text(),
                .side = build.ref.side,
                .role = fmt::format("{}, level {}", role["name"].text(), build.level),
                .look = role["look"].text(),
                .stats = std::vector<StatValue>(stat_infos.size())});
    Sheet& sheet = build.opening;
    sheet.add(Sheet::read(weapon["stats"], stat_infos), weapon["name"].text(), shown.stats);
    sheet[Stat::ap] =
        std::max(0, sheet[Stat::ap] + base_ap + (build.level >= level_of_seventh_ap ? 1 : 0));
    sheet[Stat::mp] = std::max(0, sheet[Stat::mp] + base_mp);
    take_total_points(written, sheet, shown, problems);

    FighterState& state = setup.opening[id];
    const int life = first_life + life_per_level * (build.level - 1) +
                     role["life_per_vitality"].small_integer() * sheet[Stat::vitality] +
                     weapon["life"].small_integer();
    const Value& total_hp = written["totals"]["hp"];
    state.max_hp = total_hp.is_null() ? std::max(1, life) : total_hp.integer();
    state.hp = written["hp"].is_null() ? state.max_hp : written["hp"].integer();
    if (state.hp > state.max_hp)
        problems.emplace_back(written["hp"].origin(),
                              fmt::format("{} starts with {} HP, over its maximum of {}",
                                          shown.name, state.hp, state.max_hp));
    state.sheet = sheet;
    state.points = {sheet[Stat::ap], sheet[Stat::mp]};
    setup.opening.occupied.add(state.cell = cell);
    ++setup.opening.standing[index(build.ref.side)];
    build.initiative = static_cast<int>(
        initiative<Notes::off>(sheet, std::min(state.hp, state.max_hp), state.max_hp,
                               role["life_per_initiative"].small_integer())
            .value());

    for (const Value& key : written["spells"].items())
        equip(setup, build, {content, written, "spells", key.text()}, problems);
    equip(setup, build, {content, written, "weapons", written["weapon"].text()}, problems);
}

// What the default behaviour expects of a spell: its mean damage, and its least on each fighter.
void weigh(Spell& spell, const Setup& setup) {
    const Sheet& sheet = setup[spell.author.fighter].opening;
    spell.least_damage.resize(setup.builds.size());
    for (const EffectId id : spell.effects) {
        const Effect& effect = setup[id];
        const auto* damage = effect.as<effect::Damage>();
        const auto* poison = effect.as<effect::Poison>();
        if ((!damage && !poison) || effect.on > Whom::enemies) continue;
        const Element element = damage ? damage->element : poison->element;
        const auto dealt = [&](int bound) {
            if (spell.weapon && damage)
                bound = static_cast<int>(
                    weapon_bound<Notes::off>(bound, 0, {"", spell.weapon->class_rate, Unit::amount})
                        .value());
            return boosted<Notes::off>(bound, damage_boosts(sheet, element));
        };
        const auto [least, most] = effect.amounts[0];
        spell.worth += (dealt(least).value() + dealt(most).value()) / 2 * effect.chance *
                       (poison ? std::max(1, effect.turns) : 1);
        for (const Build& target : setup.builds) {
            auto amount = dealt(least);
            amount.subtract("", target.opening[stat_for(Stat::neutral_flat, element)]);
            resist_percent(amount, target.opening[stat_for(Stat::neutral_percent, element)],
                           target.monster);
            if (damage && effect.chance == 1)
                spell.least_damage[index(target.ref.id)] += static_cast<Hp>(amount.value());
        }
    }
}

// The key settles the last tie, so that the order in which spells are listed changes nothing.
void rank_spells(Build& build, const Setup& setup) {
    for (std::size_t slot = 0; slot < build.spells.size(); ++slot) {
        Spell& spell = build.spells[slot];
        weigh(spell, setup);
        if (spell.worth > 0 || spell.weapon) build.attacks.push_back(static_cast<Slot>(slot));
        if (spell.role != Role::attack && spell.role != Role::none)
            build.supports.push_back(static_cast<Slot>(slot));
    }
    const auto yield = [&](Slot slot) { return build.spells[slot].worth / build.spells[slot].ap; };
    const auto merit = [&](Slot slot) {
        const Spell& spell = build.spells[slot];
        return std::tuple{spell.ap > build.opening[Stat::ap], -yield(slot), spell.ap,
                          std::string_view{spell.key}};
    };
    std::ranges::sort(build.attacks, {}, merit);
    std::ranges::sort(build.supports, {},
                      [&](Slot slot) { return std::pair{build.spells[slot].role, merit(slot)}; });
    for (const Slot slot : build.attacks)
        build.spells[slot].hits_hard = 2 * yield(slot) >= yield(build.attacks.front());
}

void form_teams(Setup& setup) {
    for (const Build& build : setup.builds)
        setup.teams[index(build.ref.side)].push_back(build.ref.id);
    for (Fighters& team : setup.teams)
        std::ranges::stable_sort(team, std::greater{},
                                 [&](FighterId id) { return setup[id].initiative; });
}

void fill_header(Setup& setup) {
    Header& header = setup.header;
    header.round_cap = setup.options.round_cap;
    header.map = setup.map.terrain;
    header.stats = stat_entries(stat_infos);
    header.cards.push_back(
        {.key = "pass", .name = "No cast", .lines = {"The turn ended with nothing cast."}});
    for (Fighter& fighter : header.fighters)
        enter_as(fighter, shown(setup, setup.opening, fighter.id));
}

} // namespace

Checked<Setup> prepare(const Value& scenario) {
    const Value& rules = scenario["rules"];
    const auto fighters = scenario["fighters"].items();
    Setup setup{
        .options = {rules["round_cap"].small_integer(), rules["wisdom_divisor"].small_integer(),
                    rules["heals"].text() == "percent-damage", rules["experience"].number()},
        .map = grid::Map{*Terrain::parse(rules["map"].text())}};
    const auto cells = setup.map.place(fighters);
    if (!cells) return std::unexpected{cells.error()};

    Problems problems;
    for (std::size_t i = 0; i < fighters.size(); ++i)
        add_fighter(setup, scenario["content"], fighters[i], (*cells)[i], problems);
    for (Build& build : setup.builds) {
        rank_spells(build, setup);
        read_orders(fighters[index(build.ref.id)], build.ref.id, setup, problems);
    }
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    form_teams(setup);
    fill_header(setup);
    add_remarks(setup);
    return setup;
}

} // namespace rollscope::dofus
