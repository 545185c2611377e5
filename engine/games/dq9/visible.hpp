// How statuses show.
#pragma once

#include "engine/games/dq9/setup.hpp"

namespace rollscope::dq9 {

constexpr const char* pass_key = "pass"; // of the turn of a member who has no command

std::string fource_elements(int level); // "wind and blast"

// A lowered tier has a card of its own.
std::string status_key(StatusId status, bool lowered);

HeldStatus shown_status(const State& state, const ActiveStatus& held);

} // namespace rollscope::dq9
