#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"
#include "engine/report/results/luck_text.hpp"
#include "engine/scenario/library/copies.hpp"

namespace rollscope::cli {
namespace {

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
        print_json(with_copies_listed(with_trust(luck_report(timeline, luck, *goal, *scenario.game),
                                                 trust, luck.unfinished()),
                                      scenario));
    } else {
        print(luck_text(timeline, luck, *goal));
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
