#include "engine/cli/commands.hpp"
#include "engine/platform/files.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>

namespace rollscope::cli {
namespace {

// The window is a program of its own, so that this one links no graphics library.
Checked<Exit> run_view(const Arguments& arguments) {
    std::vector<std::string> words{(program_dir() / "rollscope-viewer").string()};
    for (const Option& option : view_command().options)
        for (const std::string& value : arguments.all(option.name))
            if (option.name.starts_with('-')) words.push_back(option.name + "=" + value);
    if (arguments.has("FILE")) words.insert(words.end(), {"--", arguments.text("FILE")});

    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    ::execv(argv.front(), argv.data());
    return refuse(Origin::named(words.front()),
                  std::string{"cannot be started: "} + std::strerror(errno));
}

} // namespace

Subcommand view_command() { return view_command(run_view); }

} // namespace rollscope::cli
