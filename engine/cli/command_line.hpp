// Commands as plain descriptions, and the one function that parses and runs them.
#pragma once

#include "engine/scenario/file_kinds.hpp"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rollscope::cli {

enum class Exit : std::uint8_t { done = 0, negative = 1, bad_input = 2, interrupted = 130 };

enum class Takes : std::uint8_t { nothing, one, many };

struct Range {
    std::uint64_t min = 0;
    std::uint64_t max = 0;
};

struct Option {
    std::string name; // "--seed", or "SCENARIO" for one that goes by position
    std::string help;
    std::string value_name; // "N"
    Takes takes = Takes::one;
    bool required = false;
    std::string alias;                // "-o"
    std::optional<Range> range;       // it is a whole number within this
    std::vector<std::string> choices; // it is one of these
    std::optional<FileKind> writes;   // it names an output, which is guarded before the work
};

// What was given, already checked against the options.
class Arguments {
public:
    explicit Arguments(std::map<std::string, std::vector<std::string>> given)
        : given_(std::move(given)) {}

    bool has(const std::string& name) const { return !all(name).empty(); }
    std::span<const std::string> all(const std::string& name) const;
    std::string text(const std::string& name, std::string_view fallback = "") const;
    std::uint64_t number(const std::string& name, std::uint64_t fallback) const;

private:
    std::map<std::string, std::vector<std::string>> given_;
};

struct Subcommand {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    std::vector<std::string> examples;
    Checked<Exit> (*run)(const Arguments& arguments);
};

// Both print any problem and return the exit status.
int run_one_of(std::span<const Subcommand> commands, int argc, char** argv);
int run_alone(const Subcommand& command, int argc, char** argv);

} // namespace rollscope::cli
