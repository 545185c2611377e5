#include "engine/cli/command_line.hpp"

#include "engine/base/log.hpp"
#include "engine/base/stopping.hpp"
#include "engine/base/text.hpp"
#include "engine/platform/signals.hpp"
#include "engine/schema/numbers.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <cstdio>

namespace rollscope::cli {
namespace {

std::string objection(const Option& option, const std::string& text) {
    if (!option.choices.empty() && !std::ranges::contains(option.choices, text))
        return fmt::format("{} is not a choice; {}", in_quotes(text),
                           suggestion(text, option.choices));
    if (!option.range) return "";
    const auto number = read_count(text);
    if (number && *number >= option.range->min && *number <= option.range->max) return "";
    if (!number && !number.error().empty()) return number.error();
    return fmt::format("expected a whole number from {} to {}, not {}", option.range->min,
                       option.range->max, in_quotes(text));
}

// Keeps the lines of the examples as they are written.
class Help : public CLI::Formatter {
public:
    Help() { enable_footer_formatting(false); }
};

std::string examples_text(std::span<const std::string> examples) {
    std::string text = "Examples:";
    for (const std::string& example : examples) text += "\n  rollscope " + example;
    return text;
}

void declare(CLI::App& app, const Subcommand& command) {
    app.footer(examples_text(command.examples));
    for (const Option& option : command.options) {
        const std::string names =
            option.alias.empty() ? option.name : option.alias + "," + option.name;
        if (option.takes == Takes::nothing) {
            app.add_flag(names)->description(option.help);
            continue;
        }
        CLI::Option* added = app.add_option(names)->description(option.help);
        added->type_name(option.value_name)->required(option.required);
        added->check([&option](const std::string& text) { return objection(option, text); });
        if (option.takes != Takes::many) continue;
        added->take_all();
        if (!option.name.starts_with('-')) added->expected(1, -1)->allow_extra_args();
    }
}

int report(const Problems& problems) {
    for (const Problem& problem : problems) log::error(problem.text());
    return static_cast<int>(Exit::bad_input);
}

Checked<void> guard_outputs(const Subcommand& command, const Arguments& arguments) {
    for (const Option& output : command.options) {
        if (!output.writes || !arguments.has(output.name)) continue;
        const std::string path = arguments.text(output.name);
        if (auto guarded = guard_output(path, *output.writes); !guarded) return guarded;
    }
    return {};
}

int execute(const CLI::App& app, const Subcommand& command) {
    std::map<std::string, std::vector<std::string>> given;
    for (const Option& option : command.options)
        given[option.name] = app.get_option(option.name)->results();
    survive_file_size_limit();
    watch_requests_to_end();
    const auto exit = [&]() -> Checked<Exit> {
        const Arguments arguments{std::move(given)};
        try {
            return guard_outputs(command, arguments).and_then([&] {
                return command.run(arguments);
            });
        } catch (const Stopped&) {
            log::warn("Not measured: interrupted before the first result");
            if (arguments.has("--json")) std::puts(R"({"finished": false, "measured": false})");
            return Exit::interrupted;
        } catch (const std::bad_alloc&) {
            return refuse({}, "there is not enough memory for this");
        } catch (const std::logic_error& fault) {
            return refuse_for(fault);
        }
    }();
    if (!exit) return report(exit.error());
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return report({{.what = "standard output cannot be written"}});
    return static_cast<int>(*exit);
}

// CLI11 reads "[a,b]" as two words, unless every character is doubled.
std::string as_one_word(std::string word) {
    if (!word.starts_with('[') || !word.ends_with(']')) return word;
    std::string doubled;
    for (const char character : word) doubled.append(2, character);
    return doubled;
}

// An exit status if there is nothing to run, as after --help or a bad option.
std::optional<int> parse(CLI::App& app, int argc, char** argv) {
    app.set_version_flag("--version", "rollscope " ROLLSCOPE_VERSION);
    if (app.get_name().empty()) app.name(argv[0]);
    std::vector<std::string> last_first;
    for (int i = argc - 1; i > 0; --i) last_first.push_back(as_one_word(argv[i]));
    try {
        app.parse(std::move(last_first));
        return std::nullopt;
    } catch (const CLI::Success& done) {
        return app.exit(done);
    } catch (const CLI::ParseError& error) {
        return report({{.what = fmt::format("{} (see --help)", error.what())}});
    }
}

} // namespace

std::span<const std::string> Arguments::all(const std::string& name) const {
    const auto found = given_.find(name);
    return found == given_.end() ? std::span<const std::string>{} : found->second;
}

std::string Arguments::text(const std::string& name, std::string_view fallback) const {
    return has(name) ? all(name).back() : std::string{fallback};
}

std::uint64_t Arguments::number(const std::string& name, std::uint64_t fallback) const {
    return read_count(text(name)).value_or(fallback);
}

int run_one_of(std::span<const Subcommand> commands, int argc, char** argv) {
    CLI::App app{"Rollscope, a debugger for turn-based fights.", "rollscope"};
    app.formatter(std::make_shared<Help>());
    app.require_subcommand(0, 1);
    std::vector<std::string> names;
    std::vector<std::string> examples;
    for (const Subcommand& command : commands) {
        declare(*app.add_subcommand(command.name, command.summary), command);
        names.push_back(command.name);
        examples.push_back(command.examples.front());
    }
    app.footer(examples_text(examples) +
               "\n\nExit status: 0 done, 1 a negative answer, 2 bad input.");

    if (const std::string first = argc > 1 ? argv[1] : "-";
        !first.starts_with('-') && !std::ranges::contains(names, first))
        return report({{.what = fmt::format("{} is not a command; {}", in_quotes(first),
                                            suggestion(first, names))}});
    if (const auto status = parse(app, argc, argv)) return *status;
    for (const Subcommand& command : commands)
        if (app.got_subcommand(command.name))
            return execute(*app.get_subcommand(command.name), command);
    std::fputs(app.help().c_str(), stderr);
    return static_cast<int>(Exit::bad_input);
}

int run_alone(const Subcommand& command, int argc, char** argv) {
    CLI::App app{command.summary};
    app.formatter(std::make_shared<Help>());
    declare(app, command);
    if (const auto status = parse(app, argc, argv)) return *status;
    return execute(app, command);
}

} // namespace rollscope::cli
