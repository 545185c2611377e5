// Two against two on Sword x Staff's real map, two of them with a Fantomon.
#pragma once

#include "tests/support/fights.hpp"

namespace rollscope::test {

// The preset `keeper` has an adult Nyxarchon of rank 20, and its own ranks for two Techniques.
inline const std::string two_a_side = R"(format = 2
game = "sword-x-staff"

[content.presets.keeper]
name = "Keeper"
class = "archmage"
level = 127
techniques = ["fireball", "fire-blast"]
charms = []
technique_ranks = { fireball = 10, fire-blast = 12 }
fantomon = { kind = "nyxarchon", adult = true, rank = 20 }
stats = { hp = 1_500_000, atk = 400_000, def = 400_000, spd = 300_000 }

[[fighters]]
name = "Ann"
side = "left"
preset = "keeper"

[[fighters]]
name = "Bob"
side = "left"
preset = "berserker"
fantomon = "aegiswing" # still young

[[fighters]]
name = "Cyd"
side = "right"
preset = "archmage"

[[fighters]]
name = "Dee"
side = "right"
preset = "paladin"
cell = [12, 7]
)";

inline Scenario two_teams(const std::vector<std::string>& settings = {}) {
    return must(parse_scenario(two_a_side, "teams.toml", settings));
}

inline std::vector<std::string> names_in(const Scenario& scenario) {
    std::vector<std::string> found;
    for (const Fighter& fighter : scenario.matchup->header().fighters)
        found.push_back(fighter.name);
    return found;
}

} // namespace rollscope::test
