#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/platform/files.hpp"
#include "engine/scenario/starters.hpp"

namespace rollscope::cli {
namespace {

Checked<Exit> run_new(const Arguments& arguments) {
    return game_named(arguments.text("GAME"))
        .and_then([](const Game* game) {
            return read_file(starter_file(*game), limit::scenario_bytes, "a scenario");
        })
        .transform([](const std::string& starter) {
            print(starter);
            return Exit::done;
        });
}

} // namespace

Subcommand new_command() {
    return {.name = "new",
            .summary = "Print a commented scenario to start from",
            .options = {{.name = "GAME", .help = "Such as sword-x-staff", .required = true}},
            .examples = {"new sword-x-staff > duel.toml"},
            .run = run_new};
}

} // namespace rollscope::cli
