#include "engine/analysis/odds/odds_report.hpp"
#include "engine/analysis/odds/shards.hpp"
#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/odds_text.hpp"
#include "engine/cli/output.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"

namespace rollscope::cli {
namespace {

// One shard however it is laid out, or one on each line.
Checked<void> read_shards(const std::string& file, Value::List& reports) {
    const auto text = read_text(file == "-" ? standard_input_path() : std::filesystem::path{file},
                                limit::replay_bytes, "shards");
    if (!text) return std::unexpected{text.error()};
    Origin origin = Origin::named(file == "-" ? "standard input" : file);
    if (trimmed(*text).empty()) return refuse(origin, "is empty");
    if (auto whole = parse_json(*text)) {
        reports.push_back(std::move(whole->from(origin)));
        return {};
    }
    for (const std::string_view line : split(*text, '\n')) {
        ++origin.line;
        if (trimmed(line).empty()) continue;
        auto report = parse_json(line);
        if (!report) return refuse(origin, report.error());
        reports.push_back(std::move(report->from(origin)));
    }
    return {};
}

Checked<Exit> run_merge(const Arguments& arguments) {
    Value::List reports;
    for (const std::string& file : arguments.all("FILE"))
        if (auto read = read_shards(file, reports); !read)
            return std::unexpected{std::move(read.error())};
    return merge_shards(reports).transform([&](const Merged& merged) {
        const auto& [legend, odds] = merged;
        if (arguments.text("--format") == "text" && !arguments.has("--json"))
            print_odds(odds, legend, arguments);
        else
            print_json(odds_report(odds, legend));
        return Exit::done;
    });
}

} // namespace

Subcommand merge_command() {
    return {.name = "merge",
            .summary = "Join the shards of a batch into the odds of the whole",
            .options = {{.name = "FILE",
                         .help = "What `odds --shard` printed; - is standard input",
                         .takes = Takes::many,
                         .required = true},
                        {.name = "--format",
                         .help = "json (the default) or text",
                         .value_name = "FORMAT",
                         .choices = {"json", "text"}},
                        option::assumptions(),
                        option::json()},
            .examples = {"merge part-*.json"},
            .run = run_merge};
}

} // namespace rollscope::cli
