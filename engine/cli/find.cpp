#include "engine/analysis/odds/find.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/log.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"
#include "engine/scenario/library/copies.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

void print_found(const Found& found, const FindRequest& request) {
    std::vector<Row> rows = seed_rows(found);
    run_until_stopped(interruption(), [&] { add_endings(rows, found, request.scenario); });
    print_table(rows, "r");
    if (found.seeds.size() < request.wanted)
        log::warn(fmt::format(
            "{} among {} from seed {}; {}", found.seeds.empty() ? "none" : "no more",
            counted(found.searched, "fight"), request.first_seed,
            interrupted() ? "later seeds were not measured" : "--fights searches further"));
}

Checked<Exit> run_find(const Arguments& arguments) {
    const auto scenario = scenario_from(arguments);
    if (!scenario) return std::unexpected{scenario.error()};
    const auto condition = goal_from(arguments, *scenario, "--where");
    if (!condition) return std::unexpected{condition.error()};
    const auto fights = fights_from(arguments, FindRequest{}.most_fights);
    if (!fights) return std::unexpected{fights.error()};

    const FindRequest request{*scenario, *condition, arguments.number("--seed", 1), *fights,
                              arguments.number("--count", FindRequest{}.wanted)};
    const auto answer = analyse_in_terminal(request, arguments);
    if (!answer) return std::unexpected{answer.error()};
    const Found& found = *answer;
    const Trust trust = trust_in(*scenario);
    if (arguments.has("--json")) {
        print_json(with_copies_listed(
            with_trust(Value::Table{{"condition", condition->text()},
                                    {"seed", request.first_seed},
                                    {"searched", found.searched},
                                    {"seeds", Value::List{found.seeds.begin(), found.seeds.end()}}},
                       trust, found.unfinished),
            *scenario));
    } else {
        print_found(found, request);
        print_trust_aside(with_unfinished(trust, found.unfinished), arguments);
    }
    return unless_interrupted(found.seeds.empty() ? Exit::negative : Exit::done);
}

} // namespace

Subcommand find_command() {
    return {
        .name = "find",
        .summary = "Find the lowest seeds whose fights meet a condition",
        .options = {option::scenario(),
                    {.name = "--where",
                     .help =
                         "Of winner, rounds, margin, hp(WHO), damage(WHO), falls(WHO), "
                         "casts(SKILL, WHO), uptime(STATUS, WHO) and the like, with and, or, not",
                     .value_name = "CONDITION",
                     .required = true},
                    {.name = "--count",
                     .help = "How many seeds; the default is 10",
                     .value_name = "N",
                     .range = Range{1, 1'000'000}},
                    option::fights("Give up after this many; the default is 1,000,000"),
                    option::seed("The first seed to try; the default is 1"),
                    option::threads(),
                    option::set(),
                    option::assumptions(),
                    option::json()},
        .examples =
            {R"(find sxs-duel --where "winner == right and rounds <= 12")",
             R"(find dq9-boss --where "falls(left) == 0 and successes(critical, left) >= 3" --count 3)"},
        .run = run_find};
}

} // namespace rollscope::cli
