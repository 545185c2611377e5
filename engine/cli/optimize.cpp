#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"
#include "engine/platform/files.hpp"
#include "engine/report/results/compare_text.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/library/copies.hpp"
#include "engine/scenario/saving.hpp"
#include "engine/scenario/setting.hpp"

namespace rollscope::cli {
namespace {

// A file has a piece on each line, and may have comments.
Checked<Limits> limits_from(const Arguments& arguments) {
    Limits limits{list_from(arguments, "--lock")};
    if (arguments.has("--own") || arguments.has("--own-file"))
        limits.owned = list_from(arguments, "--own");
    if (!arguments.has("--own-file")) return limits;
    const std::string file = arguments.text("--own-file");
    if (std::error_code missing;
        std::filesystem::equivalent(file, arguments.text("--output"), missing))
        return refuse(Origin::named(file),
                      "is the --own-file, which -o would destroy; choose another name");
    return read_text(file, limit::scenario_bytes, "a list").transform([&](const std::string& text) {
        Origin origin = Origin::named(file);
        for (const std::string_view line : split(text, '\n')) {
            ++origin.line;
            if (!trimmed(line).empty() && !trimmed(line).starts_with('#'))
                limits.owned->push_back(typed_value(line, origin));
        }
        return limits;
    });
}

Checked<OptimizeRequest> optimize_request_from(const Arguments& arguments, const Focus& focus) {
    const auto limits = limits_from(arguments);
    if (!limits) return std::unexpected{limits.error()};
    const std::int64_t usual_fights =
        OptimizeRequest{}.fights / (is_large_fight(focus.scenario.matchup->header()) ? 10 : 1);
    OptimizeRequest request{
        .scenario = focus.scenario,
        .goal = focus.goal,
        .fighter = focus.fighter,
        .limits = *limits,
        .fights = static_cast<std::int64_t>(arguments.number("--fights", usual_fights)),
        .seed = arguments.number("--seed", 1)};
    for (const Value& opponent : list_from(arguments, "--against")) {
        auto opposition = opposition_of(focus.scenario, focus.fighter, opponent);
        if (!opposition) return std::unexpected{std::move(opposition.error())};
        request.oppositions.push_back(std::move(*opposition));
    }
    return request;
}

Checked<Exit> run_optimize(const Arguments& arguments) {
    const auto focus = goal_or_measure(arguments).and_then([&] { return focus_from(arguments); });
    if (!focus) return std::unexpected{focus.error()};
    const auto request = optimize_request_from(arguments, *focus);
    if (!request) return std::unexpected{request.error()};
    const auto best = analyse_in_terminal(*request, arguments);
    if (!best) return std::unexpected{best.error()};

    const Trust trust = with_doubt_of_measure(best->trust, focus->goal, focus->tuned());
    // The result is printed first, so that a path which cannot be written loses no search.
    if (arguments.has("--json")) {
        Value question = Value::Table{{"seed", request->seed}, {"fighter", focus->fighter}};
        for (const Opposition& opposition : request->oppositions)
            question = with_copies_listed(std::move(question), opposition.scenario);
        print_answer(focus->scenario, focus->goal, std::move(question),
                     with_trust(report_of(*best), trust, best->unfinished));
    } else {
        print(loadouts_text(*best, *request));
        print_trust(with_unfinished(trust, best->unfinished), arguments);
    }
    if (!best->finished || !arguments.has("--output")) return unless_interrupted();
    return with_fields(focus->scenario, focus->fighter, best->finalists.front().fields)
        .and_then([&](const Scenario& better) {
            return save_scenario(better, arguments.text("--output"));
        })
        .transform([] { return Exit::done; });
}

} // namespace

Subcommand optimize_command() {
    const auto list = [](const char* name, const char* value, const char* help) {
        return Option{.name = name, .help = help, .value_name = value, .takes = Takes::many};
    };
    return {
        .name = "optimize",
        .summary = "Search for one fighter's best legal loadout",
        .options =
            {option::scenario(),
             option::fighter(),
             list("--against", "NAME,...",
                  "Presets or scenarios to face in turn, in place of the scenario's other side"),
             list("--lock", "WHAT,...",
                  "Keep a field (charms), a slot (techniques.0) or a piece by its name"),
             list("--own", "PIECE,...",
                  "Choose only among these and what is worn, whatever a character owns; a field's "
                  "name stands for all of it"),
             {.name = "--own-file",
              .help = "The same, with a piece on each line",
              .value_name = "FILE"},
             {.name = "--fights",
              .help =
                  "About the most to play; the default is 2,000,000, or 200,000 for teams on a map",
              .value_name = "N",
              .range = Range{OptimizeRequest::least_fights, OptimizeRequest::most_fights}},
             option::seed("Another gives the search other dice; the default is 1"),
             {.name = "--output",
              .help = "Write the scenario with the best loadout",
              .value_name = "F.toml",
              .alias = "-o",
              .writes = FileKind::scenario},
             option::goal(),
             option::measure(),
             option::lowest(),
             option::threads(),
             option::set(),
             option::assumptions(),
             option::json()},
        .examples =
            {"optimize sxs-duel --fighter 0 -o better.toml",
             "optimize sxs-duel --against archmage,paladin --lock techniques.0 --own charms"},
        .run = run_optimize};
}

} // namespace rollscope::cli
