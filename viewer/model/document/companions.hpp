// Edits to a fighter's companion, such as a Fantomon. `field` is one that `is_companion`.
#pragma once

#include "engine/scenario/edit.hpp"

namespace rollscope::viewer {

// The entry that stands for having none, which a fighter needs to turn down its preset's.
constexpr std::string_view no_companion = "none";

// Empty if the resolved fighter has none.
std::string companion_kind(const Value& fighter, const Field& field);

// It keeps its other keys, but for flags that the new kind cannot have. An empty kind removes it.
Checked<Scenario> with_companion(const Scenario& scenario, std::size_t fighter, const Field& field,
                                 const std::string& kind);

} // namespace rollscope::viewer
