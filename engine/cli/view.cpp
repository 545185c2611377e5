#include "engine/cli/commands.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/process.hpp"

namespace rollscope::cli {
namespace {

// The window is a program of its own, so that this one links no graphics library.
Checked<Exit> run_view(const Arguments& arguments) {
    std::vector<std::string> words{(program_dir() / "rollscope-viewer").string()};
    for (const Option& option : view_command().options)
        for (const std::string& value : arguments.all(option.name)) {
            if (!option.name.starts_with('-')) continue;
            // Joined, a value may begin with a hyphen; but after "--goal=" the next word is taken.
            words.push_back(value.empty() ? option.name : option.name + "=" + value);
            if (value.empty()) words.emplace_back();
        }
    if (arguments.has("FILE")) words.insert(words.end(), {"--", arguments.text("FILE")});

    return refuse(Origin::named(words.front()),
                  "cannot be started: " + hand_over_to(words).message());
}

} // namespace

Subcommand view_command() { return view_command(run_view); }

} // namespace rollscope::cli
