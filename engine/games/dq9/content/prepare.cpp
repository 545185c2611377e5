#include "engine/games/dq9/content/builds.hpp"
#include "engine/games/dq9/rules/visible.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {
namespace {

Options options_of(const Value& scenario) {
    const Value& rules = scenario["rules"];
    Options options{rules["round_cap"].small_integer(), rules["scripted"].flag(),
                    rules["coups"].flag(), rules["opening"].choice<Opening>(),
                    rules["players"].small_integer()};
    for (std::size_t i = 0; i < count_of<Dispute>; ++i) {
        const Value& own = rules[all_names<Dispute>[i]];
        options.decompiled.items[i] =
            (own.is_null() ? rules["reading"] : own).text() == "decompiled";
    }
    return options;
}

// The party is on the left and the monsters on the right, each with the keys of its own side.
void check_side(const Value& fighter, Problems& problems) {
    static const Schema described = schema();
    const Side side = fighter["side"].choice<Side>();
    const char* const needed = side == party_side ? "vocation" : "monster";
    if (fighter[needed].is_null()) {
        problems.emplace_back(
            fighter["side"].origin(),
            fmt::format("{} needs a {}: the party is on the left and the monsters on the right",
                        fighter["name"].text(), needed));
        return;
    }
    for (const Field& field : described.fighter)
        if (field.side == other(side) && fighter[field.key] != field.fallback &&
            fighter[field.key] != Value{Value::List{}})
            problems.emplace_back(fighter[field.key].origin(),
                                  fmt::format("\"{}\" is for {} only", field.key,
                                              side == party_side ? "monsters" : "party members"));
}

void open(Setup& setup, FighterId id, const Value& written, Problems& problems) {
    const Build& build = setup.builds[index(id)];
    FighterState& fighter = setup.opening[id];
    const auto start = [&](const char* key, Stat stat) {
        const Value& given = written[key];
        if (given.small_integer() > build.sheet[stat])
            problems.emplace_back(given.origin(),
                                  fmt::format("{} starts with {} {}, over its maximum of {}",
                                              build.shown.name, given.integer(),
                                              stat == Stat::hp ? "HP" : "MP", build.sheet[stat]));
        return given.is_null() ? build.sheet[stat] : given.small_integer();
    };
    fighter.hp = start("hp", Stat::hp);
    fighter.mp = start("mp", Stat::mp);
    fighter.sheet = build.sheet;
    fighter.build = &build;
    fighter.side = build.side;
    if (fighter.hp > 0)
        setup.opening[build.side].push_back(id);
    else
        fighter.presence = Presence::defeated;
    ++setup.opening.count;
    if (build.member()) setup.members.push_back(id);
}

Threshold settle(Probability<Notes::off> odds) { return as_chance(odds); }

std::array<Threshold, most_members> glow_odds(Derived<Notes::off> rate) {
    std::array<Threshold, most_members> odds;
    for (std::size_t allies = 0; allies < odds.size(); ++allies)
        odds[allies] = settle(glow_chance(rate, static_cast<int>(allies)));
    return odds;
}

void work_out_odds(Setup& setup) {
    for (std::size_t tenths = 0; tenths <= heaviest_tenths; ++tenths)
        setup.glow_after_damage.push_back(glow_odds(glow_rate_of_damage<Notes::off>(tenths)));
    for (Build& build : setup.builds) {
        build.dodge = {settle(evasion_chance<Notes::off>(build, false)),
                       settle(evasion_chance<Notes::off>(build, true))};
        build.block = {settle(block_chance<Notes::off>(build, false)),
                       settle(block_chance<Notes::off>(build, true))};
        build.glow_after_action = glow_odds(glow_rate_of_action<Notes::off>(build));
        build.reflects =
            build.bonuses[Bonus::blow_reflection] + build.bonuses[Bonus::spell_reflection] > 0;
        for (Known& known : build.skills)
            known.critical = settle(
                critical_chance<Notes::off>(build, known.skill, known.skill.least_hits, false));
    }
}

// Monsters of one kind are one group, under the first number that no fighter names.
void form_groups(Setup& setup, std::span<const Value> fighters) {
    std::vector<std::string> groups(most_monsters);
    for (const Value& fighter : fighters)
        if (!fighter["group"].is_null()) groups[fighter["group"].integer() - 1] = " ";
    for (std::size_t i = 0; i < fighters.size(); ++i) {
        const std::string& kind = fighters[i]["monster"].text();
        if (kind.empty()) continue;
        auto group = fighters[i]["group"].is_null()
                         ? std::ranges::find(groups, kind)
                         : groups.begin() + fighters[i]["group"].integer() - 1;
        if (group == groups.end()) *(group = std::ranges::find(groups, "")) = kind;
        setup.opening.fighters[i].group = static_cast<std::uint8_t>(group - groups.begin());
    }
}

} // namespace

Checked<Setup> prepare(const Value& scenario) {
    const auto fighters = scenario["fighters"].items();
    Problems problems;
    for (const Value& fighter : fighters) check_side(fighter, problems);
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    Setup setup{.options = options_of(scenario), .builds = std::deque<Build>(fighters.size())};
    Builder builder{setup, scenario["content"], problems};
    for (std::size_t i = 0; i < fighters.size(); ++i) {
        const auto id = static_cast<FighterId>(i);
        fighters[i]["side"].choice<Side>() == party_side ? builder.add_member(id, fighters[i])
                                                         : builder.add_monster(id, fighters[i]);
        open(setup, id, fighters[i], problems);
    }
    form_groups(setup, fighters);
    work_out_odds(setup);
    for (std::size_t i = 0; i < fighters.size(); ++i)
        setup.header.fighters.push_back(
            entering({setup, setup.opening}, static_cast<FighterId>(i)));
    for (const FighterId id : setup.members)
        read_orders(scenario["content"], fighters[index(id)], id, setup, problems);
    for (const Side side : {party_side, monster_side})
        if (setup.opening[side].empty())
            problems.emplace_back(
                std::ranges::find(fighters, side,
                                  [](const Value& one) { return one["side"].choice<Side>(); })
                    ->origin(),
                fmt::format("everyone on the {} starts with 0 HP", name_of(side)));
    if (setup.accounts.size() > Tally::max_accounts)
        problems.emplace_back(scenario["fighters"].origin(),
                              fmt::format("the fighters are over the limit of {} skills in all",
                                          Tally::max_accounts));
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    setup.header.round_cap = setup.options.round_cap;
    setup.header.stats = stat_entries(std::span{stat_infos}.first(shown_stats));
    std::ranges::move(status_cards(), std::back_inserter(setup.header.cards));
    setup.header.cards.push_back(
        {.key = "pass",
         .name = "No command",
         .lines = {"It could not take a command as the round began, or has slept since."}});
    setup.remarks = remarks_on(scenario, setup);
    return setup;
}

} // namespace rollscope::dq9
