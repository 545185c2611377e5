// From a scenario to its Setup.
#include "engine/games/dofus/formulas/formulas.hpp"
#include "engine/games/dofus/parts.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

constexpr int first_life = 50;
constexpr int life_per_level = 5;
constexpr int base_ap = 6;
constexpr int level_of_seventh_ap = 100;
constexpr int base_mp = 3;

// Sets up one fighter but for its orders: its build, its opening state and what the header says.
class FighterMaker {
public:
    FighterMaker(Setup& setup, const Value& content, const Character& character, Problems& problems)
        : setup_(setup), content_(content), character_(character), problems_(problems),
          class_(entry_of<ClassEntry>(content, character.profile.class_key)),
          weapon_(entry_of<WeaponEntry>(content, *character.profile.weapon)),
          build_{.level = character.profile.level,
                 .monster = class_.monster,
                 .sheet = character.stats,
                 .gear_modifiers = std::vector<StatValue>(stat_infos.size())},
          shown_(setup.newcomer(character)) {}

    void make(Cell cell) && {
        shown_.role = fmt::format("{}, level {}", class_.name, build_.level);
        shown_.look = class_.look;
        build_.sheet.add(weapon_.stats, weapon_.name, build_.gear_modifiers);
        settle_points();
        const FighterState body = opening_state(cell);
        build_.initiative =
            static_cast<int>(initiative<Notes::off>(build_.sheet, std::min(body.hp, body.max_hp),
                                                    body.max_hp, class_.life_per_initiative)
                                 .value());

        Spellbook& book = setup_.book;
        for (const std::string& key : character_.spells)
            equip(book.add_spell(content_, key, problems_));
        const SpellId weapon = book.add_weapon(content_, weapon_.key, problems_);
        if (book[weapon].weapon->rated) build_.class_rate = class_rate();
        equip(weapon);

        setup_.opening.occupancy.enter(setup_.add_fighter(std::move(shown_), body), cell);
        setup_.builds.push_back(std::move(build_));
    }

private:
    void settle_points() {
        Sheet& sheet = build_.sheet;
        const int own_ap = base_ap + (build_.level >= level_of_seventh_ap ? 1 : 0);
        sheet[Stat::ap] = std::max(0, own_ap + sheet[Stat::ap]);
        sheet[Stat::mp] = std::max(0, base_mp + sheet[Stat::mp]);
        for (const Points points : ap_and_mp)
            if (const auto total = character_.totals.of(points)) {
                const Stat stat = stats_of(points).count;
                sheet[stat] = *total;
                build_.gear_modifiers[index(stat)].modifiers.clear();
            }
        refuse_totals_as_bonuses();
    }

    // Bonuses as large as the base are likelier to be totals copied from the game's screen.
    void refuse_totals_as_bonuses() {
        const int ap = character_.stats[Stat::ap];
        const int mp = character_.stats[Stat::mp];
        if (ap < base_ap || mp < base_mp || (character_.totals.ap && character_.totals.mp)) return;
        problems_.emplace_back(
            character_.ap_origin,
            fmt::format("stats: {0} has ap = {1} and mp = {2}, which look like totals, but stats "
                        "are added to the base; in their place write totals = {{ ap = {1}, mp = "
                        "{2} }}, or totals = {{ ap = {3}, mp = {4} }} if they are bonuses",
                        character_.name, ap, mp, build_.sheet[Stat::ap], build_.sheet[Stat::mp]));
    }

    FighterState opening_state(Cell cell) {
        const int life = first_life + life_per_level * (build_.level - 1) +
                         class_.life_per_vitality * build_.sheet[Stat::vitality] + weapon_.life;
        const Hp max_hp = character_.totals.hp.value_or(std::max(1, life));
        const Hp hp = character_.hp ? character_.hp->value : max_hp;
        if (hp > max_hp)
            problems_.emplace_back(character_.hp->origin,
                                   fmt::format("{} starts with {} HP, over its maximum of {}",
                                               character_.name, hp, max_hp));
        FighterState body{{.hp = hp, .max_hp = max_hp}};
        body.opening_max_hp = max_hp;
        body.build = static_cast<BuildId>(setup_.builds.size());
        body.cell = cell;
        body.sheet = build_.sheet;
        body.refill_points();
        return body;
    }

    int class_rate() const {
        for (const auto& [type, rate] : class_.rates)
            if (type == weapon_.type) return rate;
        return class_.rate;
    }

    void equip(SpellId spell) {
        std::vector<Card> cards = cards_of(setup_.book[spell], setup_.book, build_.class_rate);
        build_.slots.emplace_back(spell, setup_.equip(shown_, std::move(cards.front())));
        for (Card& status : std::span{cards}.subspan(1))
            setup_.add_card(shown_.id, std::move(status));
    }

    Setup& setup_;
    const Value& content_;
    const Character& character_;
    Problems& problems_;
    ClassEntry class_;
    WeaponEntry weapon_;
    Build build_;
    Fighter shown_;
};

Checked<std::vector<Cell>> starting_cells(const grid::Map& map, const WrittenFight& scenario) {
    std::vector<grid::Placement> placements;
    placements.reserve(scenario.fighters.size());
    for (const Character& character : scenario.fighters)
        placements.emplace_back(character, character.cell);
    return map.place(placements);
}

} // namespace

Checked<Setup> prepare(const WrittenFight& scenario) {
    Setup setup;
    setup.options = scenario.rules;
    setup.map = grid::Map{*Terrain::parse(scenario.rules.map)};
    const auto cells = starting_cells(setup.map, scenario);
    if (!cells) return std::unexpected{cells.error()};

    Problems problems;
    for (std::size_t i = 0; i < scenario.fighters.size(); ++i)
        FighterMaker{setup, scenario.content, scenario.fighters[i], problems}.make((*cells)[i]);
    read_orders(scenario, setup, problems);
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    Header& header = setup.header;
    header.round_cap = setup.options.round_cap.value_or(0);
    header.map = setup.map.terrain;
    header.stats = stat_entries(stat_infos);
    header.cards.push_back(
        {.key = pass_key, .name = "No cast", .lines = {"The turn ended with nothing cast."}});
    setup.remarks = remarks_on(scenario, setup);
    return setup;
}

} // namespace rollscope::dofus
