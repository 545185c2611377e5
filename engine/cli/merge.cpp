#include "engine/analysis/odds/odds_report.hpp"
#include "engine/analysis/odds/shards.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/formats/json_stream.hpp"
#include "engine/platform/files.hpp"

namespace rollscope::cli {
namespace {

Checked<void> read_shards(const std::string& file, ShardMerger& merger) {
    JsonStream shards{file == "-" ? "standard input" : file, Shard::most_bytes,
                      [&](const Value& report) { return merger.add(report); }};
    const auto take = [&](std::string_view piece) { return shards.read(piece); };
    return (file == "-" ? read_standard_input(take) : read_pieces(file, take)).and_then([&] {
        return shards.finish();
    });
}

Checked<Exit> run_merge(const Arguments& arguments) {
    ShardMerger merger;
    for (const std::string& file : arguments.all("FILE"))
        if (auto read = read_shards(file, merger); !read)
            return std::unexpected{std::move(read.error())};
    return std::move(merger).finish().transform([&](const Merged& merged) {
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
