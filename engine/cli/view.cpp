#include "engine/cli/commands.hpp"
#include "engine/cli/window_commands.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/process.hpp"

namespace rollscope::cli {
namespace {

// The window is a program of its own, so that this one links no graphics library.
Checked<Exit> hand_to_viewer(const Subcommand& command, const Arguments& arguments,
                             std::vector<std::string> words = {}) {
    words.insert(words.begin(), (program_dir() / "rollscope-viewer").string());
    for (const Option& option : command.options)
        for (const std::string& value : arguments.all(option.name)) {
            if (!option.name.starts_with('-')) continue;
            // Joined, a value may begin with a hyphen; but after "--goal=" the next word is taken.
            const bool bare = value.empty() || option.takes == Takes::nothing;
            words.push_back(bare ? option.name : option.name + "=" + value);
            if (value.empty()) words.emplace_back();
        }
    if (const std::string& file = command.options.front().name; arguments.has(file))
        words.insert(words.end(), {"--", arguments.text(file)});

    return refuse(Origin::named(words.front()),
                  "cannot be started: " + hand_over_to(words).message());
}

} // namespace

Subcommand view_command() {
    return view_command(
        [](const Arguments& given) { return hand_to_viewer(view_command(), given); });
}

Subcommand clip_command() {
    return clip_command(
        [](const Arguments& given) { return hand_to_viewer(clip_command(), given, {"clip"}); });
}

} // namespace rollscope::cli
