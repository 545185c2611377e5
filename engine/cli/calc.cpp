#include "engine/base/figures.hpp"
#include "engine/base/log.hpp"
#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/games/registry.hpp"
#include "engine/replay/codec.hpp"
#include "engine/report/text_log.hpp"
#include "engine/scenario/setting.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/spelling.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

Checked<const Formula*> formula_named(const std::string& key) {
    std::vector<std::string> known;
    for (const Game* game : games()) {
        for (const Formula& formula : game->formulas) {
            if (squashed(formula.inputs.key) == squashed(key)) return &formula;
            known.push_back(formula.inputs.key);
        }
    }
    return refuse(
        {}, fmt::format("{} is not a known formula; {}", in_quotes(key), suggestion(key, known)));
}

Checked<Value> inputs_for(const Formula& formula, std::span<const std::string> arguments) {
    const Origin origin = Origin::named(formula.inputs.key);
    Value given = Value::Table{};
    for (const std::string& argument : arguments) {
        const std::size_t equals = argument.find('=');
        if (equals == std::string::npos)
            return refuse(origin, "expected KEY=VALUE, not " + in_quotes(argument));
        std::string key = argument.substr(0, equals);
        const std::string text = argument.substr(equals + 1);
        const Field* input = field_named(formula.inputs.fields, key);
        auto typed = input ? typed_for(*input, text, origin) : typed_value(text, origin);
        if (!typed) return std::unexpected{std::move(typed.error())};
        given.as_table().emplace_back(std::move(key), std::move(*typed));
    }
    Problems problems;
    const auto on_bare = [&](const BareRate& rate) {
        if (rate.number > 1)
            problems.push_back(rate.refusal());
        else
            log::warn(rate.caution());
    };
    respell(given, formula.inputs, {}, on_bare, problems);
    Value inputs = check(given.from(origin), formula.inputs, "", {}, problems);
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    return inputs;
}

// A column each, and a row for each count.
void print_distributions(std::span<const Distribution> distributions) {
    if (distributions.empty()) return;
    std::vector<Row> rows{{"Count"}};
    for (const Distribution& one : distributions) {
        rows.front().push_back(one.label);
        for (std::size_t count = rows.size() - 1; count < one.chances.size(); ++count)
            rows.push_back({std::to_string(count)});
    }
    for (const Distribution& one : distributions)
        for (std::size_t count = 0; count + 1 < rows.size(); ++count)
            rows[count + 1].push_back(count < one.chances.size() ? percent(one.chances[count], 4)
                                                                 : "");
    print("\n");
    print_table(rows, std::string(rows.front().size(), 'r'));
}

Checked<Exit> run_calc(const Arguments& arguments) {
    const auto formula = formula_named(arguments.text("FORMULA"));
    if (!formula) return std::unexpected{formula.error()};
    const auto inputs = inputs_for(**formula, arguments.all("INPUT"));
    if (!inputs) return std::unexpected{inputs.error()};

    const Steps steps = (*formula)->work_out(*inputs);
    const Field& described = (*formula)->inputs;
    const auto distributions = (*formula)->distributions ? (*formula)->distributions(*inputs)
                                                         : std::vector<Distribution>{};
    if (arguments.has("--json")) {
        Value report = Value::Table{{"formula", described.key},
                                    {"inputs", *inputs},
                                    {"result", steps.back().value},
                                    {"steps", encode(steps)}};
        for (const auto& [label, chances] : distributions)
            report.slot("distributions")
                .as_list()
                .emplace_back(Value::Table{
                    {"label", label}, {"chances", Value::List{chances.begin(), chances.end()}}});
        print_json(report);
    } else {
        print(fmt::format("{}\n{}Result: {}\n", described.label, steps_text(steps),
                          decimal(steps.back().value, 6)));
        print_distributions(distributions);
    }
    return Exit::done;
}

} // namespace

Subcommand calc_command() {
    return {
        .name = "calc",
        .summary = "Work out one formula, step by step",
        .options = {{.name = "FORMULA", .help = "A key from `list formulas`", .required = true},
                    {.name = "INPUT", .help = "KEY=VALUE", .takes = Takes::many},
                    option::json()},
        .examples = {"calc sxs.falloff hits=16 decay=0.4", "calc sxs.interval spd=426000 --json"},
        .run = run_calc};
}

} // namespace rollscope::cli
