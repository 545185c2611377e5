// A short scenario whose line numbers the tests can rely on.
#pragma once

#include "tests/support/fights.hpp"

namespace rollscope::test {

// What is appended begins on line 18, inside the second fighter.
inline const std::string small_duel = R"(format = 2
game = "sword-x-staff"
content.techniques.jab = { name = "Jab", hits = [{ at = [0.5], coefficient = "100%" }] }
[[fighters]]
name = "Ann"
side = "left"
preset = "archmage"
techniques = ["jab"]
charms = []
unrestricted = false
[[fighters]]
name = "Bob"
side = "right"
preset = "berserker"
techniques = ["jab"]
charms = []
unrestricted = false
)";

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    REQUIRE_MESSAGE(at != std::string::npos, from);
    return text.replace(at, from.size(), to);
}

// Shows the whole text when a part is missing.
inline void check_has(const std::string& text, std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts)
        CHECK_MESSAGE(text.contains(part), part, " is not in: ", text.substr(0, 2000));
}

} // namespace rollscope::test
