// A fight to a share code, and the fight that a code, or any other scenario, leads to.
#pragma once

#include "engine/replay/replay.hpp"
#include "engine/scenario/loading.hpp"

namespace rollscope {

constexpr std::size_t chat_message_length = 2'000;

// The key of the window's preferences that holds the address for links, and their file.
constexpr std::string_view share_address_key = "share_address";
constexpr std::string_view preferences_file_name = "viewer.toml";

// What a user has added to a fight.
struct Annotations {
    std::string branch;
    EventNotes notes;
    std::optional<SharedPlayhead> playhead;
};

// `scenario` is the one that plays the timeline.
Checked<std::string> share_code(const Scenario& scenario, const Timeline& timeline,
                                Annotations annotations);

// ADDRESS#CODE, or with a blank address the code alone.
Checked<std::string> share_link(std::string_view address, const std::string& code);

// What was asked for beside a scenario or a code.
struct FightOptions {
    std::optional<Seed> seed;
    Seed usual_seed = 1; // for a scenario, where none was asked for
    std::span<const std::string> settings;
    std::span<const std::string> forces;
};

struct LoadedFight {
    LoadedScenario source;
    Timeline timeline; // with a code's notes and the name of its branch
    std::optional<SharedPlayhead> playhead;
};

// Another seed or any setting makes another fight, and leaves a code's forced rolls, notes and
// playhead behind. A force branches the code's fight, and keeps what comes before the two part.
Checked<LoadedFight> load_fight(const std::string& name, const FightOptions& options = {});

// The fight as the code has it, or as near to that as today's rules come: a force that no longer
// fits is dropped, and what lies beyond the end moves to the last event.
LoadedFight play_code(LoadedScenario code);

// The same for the timeline alone.
Timeline play_shared(const Scenario& scenario, const SharedFight& fight);

} // namespace rollscope
