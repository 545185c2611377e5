#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"
#include "engine/report/results/compare_text.hpp"
#include "engine/scenario/setting.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/spelling.hpp"

namespace rollscope::cli {
namespace {

// A number for the tunable, within `range`. A stat's is read as it would be on the sheet, but that
// a bare 1 is refused as a step: it is as likely to be 1 point as 100.
Checked<double> number_for(const Tunable& tunable, const Field& range, std::string_view text,
                           const Origin& origin, bool is_step) {
    auto typed = typed_for(range, text, origin);
    if (!typed) return std::unexpected{std::move(typed.error())};
    Problems problems;
    const auto on_bare = [&](const BareRate& rate) {
        if (rate.number > 1 || is_step) problems.push_back(rate.refusal());
    };
    if (tunable.path.starts_with("fighters.")) respell(*typed, range, {}, on_bare, problems);
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    return checked_number(*typed, range);
}

// Each --stat is STAT or STAT=STEP.
Checked<WeightsRequest> weights_from(const Arguments& arguments, const Focus& focus,
                                     const Sampling& sampling) {
    WeightsRequest request{focus.scenario, focus.goal, sampling, focus.fighter};
    if (!arguments.has("--stat")) return request;
    for (const Value& asked : list_from(arguments, "--stat")) {
        const std::size_t equals = asked.text().find('=');
        const Value stat = Value{asked.text().substr(0, equals)}.from(asked.origin());
        const auto tunable = tunable_named(focus.scenario, focus.fighter, stat);
        if (!tunable) return std::unexpected{tunable.error()};
        Field steps = tunable->field;
        steps.min = tunable->field.min - tunable->value;
        steps.max = tunable->field.max - tunable->value;
        const auto step = equals == std::string::npos
                              ? usual_step(focus.scenario, *tunable)
                              : number_for(*tunable, steps, asked.text().substr(equals + 1),
                                           asked.origin(), true);
        if (!step) return std::unexpected{step.error()};
        if (rounded_for(steps, *step) == 0)
            return refuse(asked.origin(), "a step of 0 measures nothing");
        request.steps.emplace_back(stat, *step);
    }
    if (request.steps.empty()) return refuse(Origin::named("--stat"), "names no stat");
    return request;
}

Checked<SweepRequest> sweep_from(const Arguments& arguments, const Focus& focus,
                                 const Sampling& sampling) {
    const Value stat = as_typed("--sweep", arguments.text("--sweep"));
    const auto tunable = tunable_named(focus.scenario, focus.fighter, stat);
    if (!tunable) return std::unexpected{tunable.error()};
    const auto end = [&](const std::string& option) -> Checked<std::optional<double>> {
        if (!arguments.has(option)) return std::nullopt;
        return number_for(*tunable, tunable->field, arguments.text(option), Origin::named(option),
                          false);
    };
    const auto from = end("--from");
    if (!from) return std::unexpected{from.error()};
    return end("--to").transform([&](std::optional<double> to) {
        return SweepRequest{focus.scenario,
                            focus.goal,
                            sampling,
                            focus.fighter,
                            stat,
                            *from,
                            to,
                            arguments.number("--points", SweepRequest{}.points)};
    });
}

Checked<Exit> run_weights(const Arguments& arguments) {
    const bool sweeping = arguments.has("--sweep");
    for (const std::string option : {"--from", "--to", "--points", "--stat"})
        if (arguments.has(option) && sweeping == (option == "--stat"))
            return refuse(Origin::named(option),
                          sweeping ? "does not go with --sweep" : "needs --sweep");
    const auto focus = goal_or_measure(arguments).and_then([&] { return focus_from(arguments); });
    if (!focus) return std::unexpected{focus.error()};
    const Sampling for_weights{1, most_fights_for_a_weight,
                               usual_precision_of_weights(focus->scenario, focus->goal)};
    const auto sampling =
        sampling_from(arguments, sweeping ? SweepRequest{}.sampling : for_weights, most_fights);
    if (!sampling) return std::unexpected{sampling.error()};

    const auto answer = [&](const auto& text_of) {
        return [&](const auto& request) {
            return analyse_in_terminal(request, arguments).transform([&](const auto& result) {
                const Trust trust =
                    with_doubt_of_measure(trust_in(focus->scenario), focus->goal, focus->tuned());
                if (arguments.has("--json")) {
                    print_answer(
                        focus->scenario, focus->goal,
                        Value::Table{{"seed", sampling->first_seed}, {"fighter", focus->fighter}},
                        with_trust(report_of(result), trust, result.unfinished));
                } else {
                    print(text_of(result));
                    print_trust(with_unfinished(trust, result.unfinished), arguments);
                }
                return unless_interrupted();
            });
        };
    };
    const auto of_sweep = [&](const Sweep& sweep) {
        return sweep_text(sweep, focus->scenario, focus->goal);
    };
    const auto of_weights = [&](const Weights& weights) {
        return weights_text(weights, focus->scenario, focus->goal, focus->fighter);
    };
    return sweeping ? sweep_from(arguments, *focus, *sampling).and_then(answer(of_sweep))
                    : weights_from(arguments, *focus, *sampling).and_then(answer(of_weights));
}

} // namespace

Subcommand weights_command() {
    return {
        .name = "weights",
        .summary = "Measure what one step of each stat gains, in win chance or by a measure",
        .options = {option::scenario(),
                    option::fighter(),
                    {.name = "--stat",
                     .help = "Only this stat or path, with its step if you like; may be repeated",
                     .value_name = "STAT[=STEP]",
                     .takes = Takes::many},
                    {.name = "--sweep",
                     .help = "Follow the chance or the mean along one stat or path instead",
                     .value_name = "STAT"},
                    {.name = "--from",
                     .help = "The sweep's start; the default is ten steps down",
                     .value_name = "X"},
                    {.name = "--to",
                     .help = "The sweep's end; the default is ten steps up",
                     .value_name = "X"},
                    {.name = "--points",
                     .help = "Of the sweep; the default is 11",
                     .value_name = "N",
                     .range = Range{2, SweepRequest::most_points}},
                    option::precision("Measure each gain to within this; the default is 0.5%, or "
                                      "0.2% of a measure's mean"),
                    option::fights("So many for each instead; a sweep's default is 10,000"),
                    option::first_seed(),
                    option::goal(),
                    option::measure(),
                    option::lowest(),
                    option::threads(),
                    option::set(),
                    option::assumptions(),
                    option::json()},
        .examples = {"weights sxs-duel --fighter 0",
                     "weights sxs-duel --stat atk=10000 --stat crit_rate=5%",
                     "weights sxs-duel --measure rounds --lowest",
                     "weights sxs-duel --sweep spd --from 300000 --to 500000"},
        .run = run_weights};
}

} // namespace rollscope::cli
