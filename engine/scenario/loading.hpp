// What a user can give where a scenario goes: a file, a shipped name, or a share code, which may
// itself be in a link, a file or a page.
#pragma once

#include "engine/scenario/shared_fight.hpp"

namespace rollscope {

// Why whatever needs rules is refused for a log, or put away.
constexpr std::string_view log_has_no_rules =
    "another engine's log has no rules, and odds, what-ifs, seeds and share codes need them";

// Of a file, which may also be a replay of ours that has lost that key.
constexpr std::string_view file_has_no_rules =
    R"(has no "scenario", so it is read as another engine's log, which has no rules; odds, )"
    "what-ifs, seeds and share codes need them";

bool is_log_file(const std::filesystem::path& path); // by its header, whatever follows that

// The kind of the warning that today's rules do not play a code's fight as it was shared.
constexpr std::string_view changed_fight = "changed_fight";

struct LoadedScenario {
    Scenario scenario;
    std::optional<SharedFight> shared; // if it came from a code
    std::string code;                  // alone, on one line
};

// Whether the name is itself a code, whole or not, and no file's.
bool is_code(const std::string& name);

// The same, or a file or a page that holds one.
bool leads_to_code(const std::string& name);

// For a message: the name, unless it is a code.
std::string name_to_show(const std::string& name);

// As `load_scenario`, with the rest of what a code holds.
Checked<LoadedScenario> load_scenario_or_code(const std::string& name,
                                              std::span<const std::string> settings = {});

// Of the code in a text. It plays the code's fight, and warns if that is no longer the same.
Checked<LoadedScenario> parse_code(std::string_view text, const Origin& where,
                                   std::span<const std::string> settings = {});

const Warning* changed_fight_in(const Warnings& warnings); // null if there is none

} // namespace rollscope
