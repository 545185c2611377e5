// What ships with Rollscope: each game's content, and the scenarios.
#pragma once

#include "engine/sim/game.hpp"

#include <filesystem>

namespace rollscope {

// Tables of entries by collection, all checked.
using Content = std::shared_ptr<const Value>;

// An entry that sets this to false takes nothing from the shipped one of its key.
constexpr std::string_view merge_key = "merge";
bool merges(const Value& entry);

// The key under which a preset that is a user's character lists what it owns.
constexpr std::string_view owns_key = "owns";

// The game's collections, with that of its presets.
std::vector<Field> collections_of(const Game& game);

// Read once and kept.
Checked<Content> shipped_content(const Game& game);

// `base` with the entries of `written` added, or laid over those of the same key. With any
// problem, the result serves only to look up names.
Content extend(const Game& game, const Content& base, const Value& written, Problems& problems);

struct ShippedScenario {
    std::string name;
    std::filesystem::path path;
    std::string game;
    std::string title;
    std::string description;
};

constexpr std::string_view default_scenario = "sxs-duel";

std::vector<ShippedScenario> shipped_scenarios();

// The file at `name`, else the shipped scenario of that name.
Checked<std::filesystem::path> locate(const std::string& name);

Checked<const Game*> game_named(const Value& key);

} // namespace rollscope
