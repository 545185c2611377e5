#include "tests/engine/games/dq9/encounter.hpp"

#include "engine/platform/files.hpp"

#include <fmt/format.h>

namespace rollscope::test {

Encounter::Encounter() : written_(table("format = 2, game = 'dq9', rules.scripted = true")) {
    define("monsters", "dummy",
           "name = 'Dummy', look = 'dummy', level = 1, stats = { hp = 9000, mp = 100, attack = "
           "100, agility = 1 }, chooses = 'late'");
    moves("'laugh'");
}

Encounter& Encounter::rules(std::string_view fields) {
    written_.slot("rules").overlay(table(fields));
    return *this;
}

Encounter& Encounter::member(std::string_view fields) {
    constexpr std::array agilities{999, 333, 111, 37};
    Value made = table("side = 'left', vocation = 'warrior', stats = { hp = 900, mp = 100, attack "
                       "= 100, defence = 0, deftness = 0 }, skills = [], unrestricted = true");
    made.set("name", names("Ann", "Bob", "Cid", "Dot")[members_ % 4])
        .slot("stats")
        .set("agility", agilities[members_ % 4]);
    ++members_;
    made.overlay(table(fields));
    written_.slot("fighters").as_list().push_back(std::move(made));
    return *this;
}

Encounter& Encounter::monster(std::string_view fields) {
    Value made = table("name = 'Imp', side = 'right', monster = 'dummy'");
    made.overlay(table(fields));
    written_.slot("fighters").as_list().push_back(std::move(made));
    return *this;
}

Encounter& Encounter::define(std::string_view collection, std::string_view key,
                             std::string_view fields) {
    written_.slot("content").slot(collection).slot(key).overlay(table(fields));
    return *this;
}

Encounter& Encounter::moves(std::string_view skills) {
    return define("monsters", "dummy",
                  fmt::format("lists = [{{ rule = 'in-order', moves = [{}] }}]", skills));
}

Timeline Encounter::play(int rounds, Script script) {
    written_.slot("rules").set("round_cap", rounds);
    return scripted(scenario(), std::move(script));
}

Checked<Scenario> fault(const std::string& name, int format,
                        const std::vector<std::string>& settings) {
    std::string text = must(read_file(fault_file("dq9/" + name), limit::scenario_bytes, "a file"));
    text.replace(text.find('1', text.find("format")), 1, std::to_string(format));
    return parse_scenario(text, name + ".toml", settings);
}

} // namespace rollscope::test
