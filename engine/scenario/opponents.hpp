// One fighter of a scenario against other opponents.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

// The scenario with the fighter's opponents, or with others in their place.
struct Opposition {
    Scenario scenario;
    std::size_t fighter = 0; // where it stands there
};

// `opponent` is a preset, or else a scenario whose fighters of the other side are taken. Between
// two teams of like fighters, a preset takes the place of the fighter's opposite number alone.
Checked<Opposition> opposition_of(const Scenario& scenario, std::size_t fighter,
                                  const Value& opponent);

} // namespace rollscope
