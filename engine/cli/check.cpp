#include "engine/base/text.hpp"
#include "engine/cli/check_replays.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/scenario/loading.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

Value findings_in(const Checked<Scenario>& scenario) {
    Value::List problems;
    if (!scenario)
        for (const auto& [where, what] : scenario.error())
            problems.emplace_back(Value::Table{{"file", where.source ? *where.source : ""},
                                               {"line", where.line},
                                               {"column", where.column},
                                               {"message", what}});
    Value report = Value::Table{{"valid", scenario.has_value()}, {"problems", std::move(problems)}};
    report.overlay(report_of(scenario ? trust_in(*scenario) : Trust{}));
    if (scenario) report.set("scenario", scenario->resolved);
    return report;
}

// A folder does not hide a shipped scenario of its name.
bool names_replays(const Arguments& arguments) {
    const auto names = arguments.all("SCENARIO");
    std::error_code missing;
    return names.size() > 1 || is_replay_file(names.front()) ||
           (std::filesystem::is_directory(names.front(), missing) &&
            !load_scenario(names.front(), {}));
}

Checked<Exit> run_check(const Arguments& arguments) {
    if (names_replays(arguments)) {
        if (arguments.has("--set") || arguments.has("--assumptions"))
            return refuse({}, "--set and --assumptions apply to one scenario, not to replays");
        return check_replays(arguments.all("SCENARIO"), arguments.has("--json"));
    }
    const auto scenario = scenario_from(arguments);
    if (arguments.has("--json")) print_json(findings_in(scenario));
    if (!scenario) return std::unexpected{scenario.error()};
    if (arguments.has("--json")) return Exit::done;
    print(printable(fmt::format("{}: a valid {} scenario, {}",
                                name_to_show(arguments.text("SCENARIO")), scenario->game->name,
                                scenario->title())) +
          '\n');
    print_trust(trust_in(*scenario), arguments);
    return Exit::done;
}

} // namespace

Subcommand check_command() {
    return {.name = "check",
            .summary = "Validate a scenario, or find contradictions and loaded dice in logs",
            .options = {{.name = "SCENARIO",
                         .help = "A scenario or a share code; or any number of replays, logs of "
                                 "another engine, and folders of them",
                         .takes = Takes::many,
                         .required = true},
                        option::set(),
                        option::assumptions(),
                        option::json()},
            .examples = {"check duel.toml", "check sxs-duel --json", "check fight.jsonl",
                         "check logs/"},
            .run = run_check};
}

} // namespace rollscope::cli
