#include "tests/support/fights.hpp"

namespace rollscope::test {

std::string text_of(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems) text += (text.empty() ? "" : "\n") + problem.text();
    return text;
}

Scenario shipped(const std::string& name, const std::vector<std::string>& settings) {
    return must(load_scenario(name, settings));
}

std::string fault_file(const std::string& name) {
    return ROLLSCOPE_SOURCE_DIR "/tests/faults/" + name + ".toml";
}

Timeline scripted(const Scenario& scenario, Script script) {
    Timeline timeline = play(scenario, script);
    for (const auto& line : script) FAIL_CHECK("a scripted roll was left over: " << line.rule);
    return timeline;
}

std::vector<event::Roll> rolls_of(const Timeline& timeline, std::string_view rule) {
    std::vector<event::Roll> rolls = all<event::Roll>(timeline);
    std::erase_if(rolls, [&](const event::Roll& roll) { return roll.rule != rule; });
    return rolls;
}

} // namespace rollscope::test
