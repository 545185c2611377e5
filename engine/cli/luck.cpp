#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"
#include "engine/report/luck_report.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

// A row for the opening and for the last point of each round; of a long fight, of some rounds.
void print_curve(const Timeline& timeline, const Luck& luck, const std::string& measured) {
    constexpr int most_rows = 25;
    constexpr double bar_width = 30;
    std::vector<int> rounds;
    rounds.reserve(luck.curve.size());
    for (const CurvePoint& point : luck.curve)
        rounds.push_back(timeline.scene_after(point.event).round);
    const int every = rounds.back() / most_rows + 1;
    std::vector<Row> rows{{"After", measured, "95% interval"}};
    for (std::size_t i = 0; i < rounds.size(); ++i) {
        if (i > 0 && i + 1 < rounds.size() &&
            (rounds[i + 1] == rounds[i] || rounds[i] % every != 0))
            continue;
        const Share chance = luck.curve[i].chance();
        rows.push_back({i == 0 ? "the opening" : fmt::format("round {}", rounds[i]),
                        value_text(chance), interval_text(chance),
                        bar_of(chance.value * bar_width)});
    }
    print("\n");
    print_table(rows, "lrr");
}

void print_luck(const Timeline& timeline, const Luck& luck, const Goal& goal) {
    const Header& header = timeline.header();
    print(printable(fmt::format("{} · seed {}{} · {}", header.title, header.seed,
                                header.forces.empty()
                                    ? ""
                                    : " · " + counted(std::ssize(header.forces), "forced roll"),
                                ending_of(timeline))) +
          '\n');
    if (!goal.is_left_win()) print("Goal: " + printable(goal.text()) + '\n');

    if (luck.turning_points > 0) print("\nTurning points\n");
    for (const Swing& swing : std::span{luck.swings}.first(luck.turning_points))
        print(fmt::format("  {}  ({})\n", printable(sentence_of(timeline, luck, goal, swing)),
                          margin_text(swing.change)));
    print_remark(remark_on(luck));
    print_curve(timeline, luck,
                goal.is_left_win() ? outcome_name(header.fighters, Outcome::left) : "Goal");

    std::vector<Row> rules{{"In favour of", "Rule", "Rolls", "Observed", "Expected"}};
    for (const Fortune& row : fortunes_of(timeline))
        rules.push_back({side_name(header.fighters, row.side), row.rule->title, grouped(row.rolls),
                         grouped(row.successes), row.expected_text()});
    if (rules.size() == 1) return;
    print("\n");
    print_table(rules, "llrrr");
}

Checked<Exit> run_luck(const Arguments& arguments) {
    const auto fight = until_interrupted([&] { return fight_from(arguments); });
    if (!fight) return std::unexpected{fight.error()};
    const Scenario& scenario = fight->scenario;
    const Timeline& timeline = fight->timeline;
    const auto goal = goal_from(arguments, scenario);
    if (!goal) return std::unexpected{goal.error()};

    const auto play_outs =
        static_cast<std::int64_t>(arguments.number("--rollouts", play_outs_for(timeline)));
    const auto answer = analyse_in_terminal(
        LuckRequest{scenario, *goal, timeline.header().seed, timeline.header().forces, play_outs},
        arguments);
    if (!answer) return std::unexpected{answer.error()};
    const Luck& luck = *answer;
    const Trust trust = trust_in(scenario);
    if (arguments.has("--json")) {
        print_json(with_trust(luck_report(timeline, luck, *goal, *scenario.game), trust,
                              luck.unfinished()));
    } else {
        print_luck(timeline, luck, *goal);
        print_trust(with_unfinished(trust, luck.unfinished()), arguments);
    }
    return unless_interrupted();
}

} // namespace

Subcommand luck_command() {
    return {
        .name = "luck",
        .summary = "Follow the win chance through a fight, and name the rolls that decided it",
        .options =
            {option::scenario_or_replay(),
             option::seed("The fight to play; the default is 1"),
             {.name = "--rollouts",
              .help =
                  "Play-outs at each action; the default is 2,000, or fewer in a very long fight",
              .value_name = "N",
              .range = Range{1, most_play_outs}},
             option::goal(),
             option::force(),
             option::threads(),
             option::set(),
             option::assumptions(),
             option::json()},
        .examples = {"luck sxs-duel --seed 42", "luck duel.replay --json",
                     R"(luck dq9-boss --goal "winner == left and rounds <= 6")"},
        .run = run_luck};
}

} // namespace rollscope::cli
