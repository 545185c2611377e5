// The game's keys, its set-up, and how its state and its decisions show.
#include "engine/sim/matchup_of.hpp"
#include "tests/toy/brawl.hpp"

namespace rollscope::brawl {
namespace {

struct Options {
    int round_cap = 0;

    static const Fields<Options>& fields() {
        static const Fields<Options> bound{{&Options::round_cap, field::round_cap(50)}};
        return bound;
    }
};

Checked<Setup> prepare(const WrittenScenario<Options, Brawler>& scenario) {
    const Card punch{.key = "punch", .name = "Punch", .motion = Motion::melee};
    Setup setup;
    setup.header.round_cap = scenario.rules.round_cap;
    setup.header.cards = {punch, {.key = "whistle", .name = "Whistle"}};
    for (const Brawler& brawler : scenario.fighters) {
        Fighter fighter = setup.newcomer(brawler);
        FighterState body{
            {.hp = brawler.hp, .max_hp = brawler.hp}, brawler.might, brawler.aim, brawler.pals};
        body.punches = setup.equip(fighter, punch);
        setup.add_fighter(std::move(fighter), body);
    }
    for (const Side side : {Side::left, Side::right}) {
        setup.pal[index(side)] = {.side = side, .skills = {punch.key}};
        setup.pal_punches[index(side)] =
            setup.open_account({.key = punch.key, .name = punch.name, .side = side});
    }
    return setup;
}

} // namespace

const Fields<Brawler>& Brawler::fields() {
    static const Fields<Brawler> bound{
        {&Brawler::hp, field::integer("hp", "HP", 1, 1'000)},
        {&Brawler::might, field::integer("might", "Might", 1, 100)},
        {&Brawler::aim, field::rate("aim", "Aim", 0, 1).or_else(0.75)},
        {&Brawler::pals, field::integer("pals", "Pals", 0, 1'000).or_else(0)}};
    return bound;
}

std::string Setup::name_of(const FighterBase& body) const {
    const std::size_t id = index(body.ref.id);
    return id < header.fighters.size() ? header.fighters[id].name : "Pal " + std::to_string(id);
}

FighterScene shown(const Setup& /*setup*/, const State& state, FighterId id) {
    return state[id].scene();
}

std::vector<Command> legal_commands(const Setup& /*setup*/, const State& state, FighterId id) {
    std::vector<Command> commands;
    for (const FighterId foe : state.roster.foes_of(id)) commands.emplace_back(foe);
    if (state[id].pals > 0) commands.emplace_back();
    return commands;
}

DecisionOption option_of(const Setup& setup, const State& state, FighterId /*id*/,
                         const Command& command) {
    if (!command.punched) return {"whistle", "Whistle"};
    return {"punch@" + std::to_string(index(*command.punched)),
            "Punch " + setup.name_of(state[*command.punched])};
}

const Game& game() {
    static const Game described{
        .key = "brawl",
        .name = "Tavern Brawl",
        .outcomes = {Outcome::left, Outcome::right, Outcome::draw, Outcome::unfinished},
        .schema = {.rules = field::record<Options>("rules", "Rules"),
                   .fighter = Brawler::fields().described(),
                   .most_fighters = {4, 4}},
        .rolled_rules = rule::rolled,
        .other_rules = rule::others,
        .counters = counters,
        .prepare = [](const Value& scenario) {
            return make_matchup(prepare(WrittenScenario<Options, Brawler>{scenario}));
        }};
    return described;
}

} // namespace rollscope::brawl
