// A scenario, from what the user wrote to a fight that is ready to play.
#pragma once

#include "engine/scenario/catalogue.hpp"
#include "engine/scenario/fighters.hpp"

namespace rollscope {

constexpr int scenario_format = 2;

struct Scenario {
    const Game* game = nullptr;
    Value written;   // with any settings applied
    Value resolved;  // presets and fallbacks filled in, with only the content that it uses
    Content content; // all that a fighter could choose from
    std::shared_ptr<const Matchup> matchup;
    Warnings warnings;
    std::shared_ptr<const std::string> text; // that it was read from, before any edit; or none
    bool lean = false;                       // see `lean_copy`

    const std::string& title() const { return resolved["title"].text(); }
};

// "Berserker against Archmage", from resolved fighters.
std::string default_title(const Value& fighters);

// The record of the whole file. It does not describe the content.
Field scenario_field(const Game& game);
const Field& whole_field(const Game& game); // the same with the content

// A replay's scenario stands alone, so that changes to the shipped content do not reach it.
enum class Shipped : bool { unused, used };

// What a scenario refers to as "my/..." and lacks is copied in from the user's library. One that
// stands alone never reads that, and nor does one from a replay or a code.
enum class FromLibrary : bool { no, yes };

Checked<Scenario> resolve(Value written, Shipped shipped = Shipped::used,
                          FromLibrary from_library = FromLibrary::yes);

// For setting up many versions of a scenario. Its content is taken as checked and is left out of
// `written`, so each edit costs only the content that the fight uses. Neither it nor its edits can
// be saved, or changed in their content.
Scenario lean_copy(Scenario scenario);

// `written` is an edit of the scenario's. The result can be saved with the comments of its file.
Checked<Scenario> resolve_edit(const Scenario& scenario, Value written);

// `name` is a path or a shipped scenario; each setting is PATH=VALUE.
Checked<Scenario> load_scenario(const std::string& name,
                                std::span<const std::string> settings = {});

Checked<Scenario> parse_scenario(std::string_view text, std::string source,
                                 std::span<const std::string> settings = {});

} // namespace rollscope
