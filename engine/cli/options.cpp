#include "engine/cli/options.hpp"

#include "engine/analysis/odds/odds.hpp"
#include "engine/base/log.hpp"
#include "engine/base/text.hpp"
#include "engine/play/log_text.hpp"
#include "engine/play/play.hpp"
#include "engine/play/share.hpp"
#include "engine/replay/verify.hpp"
#include "engine/scenario/file_kinds.hpp"
#include "engine/scenario/setting.hpp"
#include "engine/schema/numbers.hpp"

#include <fmt/format.h>

#include <limits>

namespace rollscope::cli {
namespace option {

Option scenario() {
    return {.name = "SCENARIO",
            .help = "A file, a name from `list scenarios`, or a share code",
            .required = true};
}

Option replay() {
    return {.name = "REPLAY", .help = "A saved fight, or a share code", .required = true};
}

Option set() {
    return {.name = "--set",
            .help = "Change one value of the scenario; may be repeated",
            .value_name = "PATH=VALUE",
            .takes = Takes::many};
}

Option seed(std::string help) {
    return {.name = "--seed",
            .help = std::move(help),
            .value_name = "N",
            .range = Range{0, limit::seed}};
}

Option json() { return {.name = "--json", .help = "Print JSON", .takes = Takes::nothing}; }

Option assumptions() {
    return {.name = "--assumptions",
            .help = "List the assumed rules and content that the result rests on",
            .takes = Takes::nothing};
}

Option format() {
    return {.name = "--format",
            .help = "text (the default), jsonl or csv",
            .value_name = "FORMAT",
            .choices = {"text", "jsonl", "csv"}};
}

Option force() {
    return {.name = "--force",
            .help = "Give a roll another outcome; may be repeated",
            .value_name = "ROLL=OUTCOME",
            .takes = Takes::many};
}

Option threads() {
    return {.name = "--threads",
            .help = "The default is every core; the result is the same",
            .value_name = "T",
            .range = Range{1, 1'024}};
}

Option goal() {
    return {.name = "--goal",
            .help = "Measure this in place of a left win: \"winner == left and rounds <= 6\"",
            .value_name = "CONDITION"};
}

Option measure() {
    return {.name = "--measure",
            .help = "Measure a number in place of a share: margin, \"damage(left)\"",
            .value_name = "TERM"};
}

Option lowest() {
    return {.name = "--lowest",
            .help = "The lowest value of the measure is the best, not the highest",
            .takes = Takes::nothing};
}

Option fights(std::string help) {
    return {.name = "--fights",
            .help = std::move(help),
            .value_name = "N",
            .range = Range{1, most_fights}};
}

Option scenario_or_replay() {
    return {.name = "SCENARIO",
            .help = "A scenario, a name from `list scenarios`, a replay, or a share code",
            .required = true};
}

Option first_seed() { return seed("The first fight's seed; the default is 1"); }

Option precision(std::string help) {
    return {.name = "--precision", .help = std::move(help), .value_name = "P"};
}

Option fighter() {
    return {.name = "--fighter",
            .help = "Its position from 0, or its name; the default is 0",
            .value_name = "I"};
}

Option at(std::string help) {
    return {.name = "--at",
            .help = std::move(help),
            .value_name = "EVENT",
            .range = Range{0, std::numeric_limits<std::uint32_t>::max()}};
}

} // namespace option

Value as_typed(const std::string& option, std::string_view text) {
    return std::move(Value{trimmed(text)}.from(Origin::named(fmt::format("{} {}", option, text))));
}

Value::List list_from(const Arguments& arguments, const std::string& option) {
    Value::List all;
    for (const std::string& text : arguments.all(option)) {
        if (trimmed(text).starts_with('{')) {
            all.push_back(typed_value(text, as_typed(option, text).origin()));
            continue;
        }
        std::vector<std::string> items;
        for (const std::string_view piece : split(text, ',')) {
            // The comma of atk=10,000 belongs to its number.
            if (!items.empty() && items.back().contains('=') &&
                piece.find_first_of("0123456789") == 0)
                items.back().append(",").append(piece);
            else if (!trimmed(piece).empty())
                items.emplace_back(piece);
        }
        for (const std::string& item : items) all.push_back(as_typed(option, item));
    }
    return all;
}

Checked<Scenario> scenario_from(const Arguments& arguments) {
    return load_scenario(arguments.text("SCENARIO"), arguments.all("--set"));
}

Checked<PlayedFight> fight_from(const Arguments& arguments) {
    const auto forces = arguments.all("--force");
    const std::string file = arguments.text("SCENARIO");
    if (!is_replay_file(file) || is_log_file(file)) {
        FightOptions options{.settings = arguments.all("--set"), .forces = forces};
        if (arguments.has("--seed")) options.seed = arguments.number("--seed", 1);
        return load_fight(file, options).transform([](LoadedFight&& fight) {
            return PlayedFight{std::move(fight.source.scenario), std::move(fight.timeline),
                               fight.playhead};
        });
    }
    if (arguments.has("--seed") || arguments.has("--set"))
        return refuse(Origin::named(file), "is a replay, so --seed and --set do not apply");
    return load_replay(file).and_then([&](Replay&& replay) {
        return verified_scenario(replay).and_then([&](const Scenario& scenario) {
            Checked<Timeline> timeline = forces.empty() ? std::move(replay.timeline)
                                                        : branch(scenario, replay.timeline, forces);
            return std::move(timeline).transform(
                [&](Timeline&& played) { return PlayedFight{scenario, std::move(played)}; });
        });
    });
}

Checked<Replay> replay_or_code(const std::string& name) {
    if (is_page_of_log(name))
        return read_replay_text(name).and_then(
            [&](const ReplayText& read) { return parse_replay(read.text, name); });
    if (!leads_to_code(name)) return load_replay(name);
    return load_fight(name).transform([](LoadedFight&& fight) {
        if (const Warning* changed = changed_fight_in(fight.source.scenario.warnings))
            log::warn(changed->text);
        return Replay{std::move(fight.timeline)};
    });
}

Checked<EventIndex> event_from(const Arguments& arguments, const Timeline& timeline) {
    if (const std::uint64_t at = arguments.number("--at", 0); at < timeline.size())
        return static_cast<EventIndex>(at);
    return refuse(Origin::named("--at " + arguments.text("--at")),
                  fmt::format("the fight has {} events, counted from 0", timeline.size()));
}

Checked<Goal> goal_from(const Arguments& arguments, const Scenario& scenario,
                        const std::string& option) {
    // A search needs its condition; a goal may be left blank.
    Checked<Goal> goal;
    if (option != "--goal" || !trimmed(arguments.text(option)).empty())
        goal = Goal::parse(arguments.text(option), option, *scenario.game, *scenario.matchup);
    const bool lowest = arguments.has("--lowest");
    if (goal && arguments.has("--measure"))
        return goal->with_measures(arguments.all("--measure"),
                                   lowest ? Better::lower : Better::higher, "--measure",
                                   *scenario.game, *scenario.matchup);
    if (lowest && !arguments.has("--measure"))
        return refuse(Origin::named("--lowest"), "needs a --measure");
    return goal;
}

Checked<void> goal_or_measure(const Arguments& arguments) {
    if (!arguments.has("--measure") || trimmed(arguments.text("--goal")).empty()) return {};
    return refuse(
        Origin::named("--measure"),
        "takes the place of --goal here, and is a mean over all the fights; give one of them");
}

Checked<std::int64_t> fights_from(const Arguments& arguments, std::int64_t fallback) {
    const std::uint64_t seeds_left = limit::seed - arguments.number("--seed", 1) + 1;
    const std::uint64_t fights =
        arguments.number("--fights", std::min(seeds_left, static_cast<std::uint64_t>(fallback)));
    if (fights <= seeds_left) return static_cast<std::int64_t>(fights);
    return refuse(
        Origin::named("--seed"),
        fmt::format("{} fights from this seed would pass the largest, {}", fights, limit::seed));
}

Checked<Sampling> sampling_from(const Arguments& arguments, Sampling usual, std::int64_t most) {
    if (arguments.has("--fights")) usual = {.fights = most};
    if (arguments.has("--precision")) {
        const auto precision =
            typed_number(field::rate("", "", 0.0001, 0.25), arguments.text("--precision"),
                         Origin::named("--precision"));
        if (!precision) return std::unexpected{precision.error()};
        usual = {.fights = most, .precision = *precision};
    }
    return fights_from(arguments, usual.fights).transform([&](std::int64_t fights) {
        return Sampling{arguments.number("--seed", 1), fights, usual.precision};
    });
}

Checked<std::size_t> fighter_from(const Arguments& arguments, const Header& header,
                                  const std::string& option) {
    const Value name = as_typed(option, arguments.text(option, "0"));
    const bool is_name = arguments.has(option) &&
                         std::ranges::contains(header.fighters, name.text(), &Fighter::name);
    const auto position = read_count(is_name ? "" : name.text());
    if (position && *position >= header.fighters.size())
        return refuse(name.origin(), fmt::format("the scenario has {} fighters, counted from 0",
                                                 header.fighters.size()));
    if (position) return static_cast<std::size_t>(*position);
    return fighter_named(header, {name.text(), name.origin()}).transform([](FighterId id) {
        return std::size_t{index(id)};
    });
}

Checked<Focus> focus_from(const Arguments& arguments) {
    const auto scenario = scenario_from(arguments);
    if (!scenario) return std::unexpected{scenario.error()};
    const Header& header = scenario->matchup->header();
    const auto fighter = fighter_from(arguments, header, "--fighter");
    if (!fighter) return std::unexpected{fighter.error()};
    return goal_from(arguments, *scenario).transform([&](const Goal& goal) {
        return Focus{*scenario, *fighter,
                     goal.or_victory_of(header.fighters[*fighter].side, *scenario->game,
                                        *scenario->matchup)};
    });
}

} // namespace rollscope::cli
