// Setting up, playing and reading fights in tests, for any game.
#pragma once

#include "engine/play/play.hpp"

#include <doctest/doctest.h>

namespace rollscope::test {

std::string text_of(const Problems& problems);

// The result, or a failed test that shows the problems.
template <class Result>
Result must(Checked<Result> checked) {
    REQUIRE_MESSAGE(checked.has_value(), text_of(checked.error()));
    if constexpr (!std::is_void_v<Result>) return std::move(*checked);
}

// The problems as text, or a failed test if there are none.
template <class Result>
std::string refusal(const Checked<Result>& checked) {
    REQUIRE_FALSE(checked.has_value());
    return text_of(checked.error());
}

Scenario shipped(const std::string& name, const std::vector<std::string>& settings = {});

// The path of an input under tests/faults.
std::string fault_file(const std::string& name);

// An open roll that the script does not cover fails. A line that is left over fails the test.
using Script = std::vector<ScriptedRoll>;
Timeline scripted(const Scenario& scenario, Script script = {});

template <class Body>
std::vector<Body> all(const Timeline& timeline) {
    std::vector<Body> found;
    for (const Event& event : timeline.events())
        if (const auto* body = event.as<Body>()) found.push_back(*body);
    return found;
}

template <class Body>
std::vector<EventIndex> indices_of(const Timeline& timeline) {
    std::vector<EventIndex> found;
    for (EventIndex i = 0; i < timeline.size(); ++i)
        if (timeline[i].is<Body>()) found.push_back(i);
    return found;
}

std::vector<event::Roll> rolls_of(const Timeline& timeline, std::string_view rule);

} // namespace rollscope::test
