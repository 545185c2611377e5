#include "tests/engine/games/dofus/arena.hpp"

#include "engine/formats/toml.hpp"
#include "engine/games/dofus/game.hpp"
#include "engine/schema/checker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace rollscope::test {
namespace {

std::string further(std::string_view fields) {
    return fields.empty() ? "" : fmt::format(", {}", fields);
}

Texts points_when(const Timeline& timeline, FighterId who, const auto& wanted) {
    Texts found;
    Scene scene = Scene::opening(timeline.header());
    for (const Event& now : timeline.events()) {
        scene.apply(now);
        if (const auto& points = scene[who].resources; scene.actor == who && wanted(now))
            found.push_back(fmt::format("{}/{}", points.at(0).value, points.at(1).value));
    }
    return found;
}

} // namespace

Arena::Arena() : written_(table("format = 2, game = 'dofus'")) {
    map("............/............/............/............/............");
    add(Side::left, 1, 2).add(Side::right, 5, 2).stats(ann, "initiative = 50000");
}

Value& Arena::written_fighter(FighterId who) {
    return written_.slot("fighters").as_list().at(index(who));
}

Arena& Arena::map(std::string_view rows) {
    std::string text{rows};
    std::ranges::replace(text, '/', '\n');
    written_.slot("rules").set("map", text);
    return *this;
}

Arena& Arena::rules(std::string_view fields) {
    written_.slot("rules").overlay(table(fields));
    return *this;
}

Arena& Arena::add(Side side, int x, int y) {
    constexpr std::array known{"Ann", "Bob", "Cid", "Dot", "Eve", "Fay"};
    auto& fighters = written_.slot("fighters").as_list();
    // Level 99 gives 540 HP and 6 AP. Initiatives differ, so that no lots are drawn.
    fighters.push_back(table(fmt::format(R"(name = '{}', side = '{}', cell = [{}, {}], level = 99,
        stats = {{ vitality = 460, initiative = {} }}, priorities = [{{ do = 'end-turn' }}])",
                                         known.at(fighters.size()), name_of(side), x, y,
                                         1 - std::ssize(fighters))));
    return *this;
}

Arena& Arena::put(FighterId who, int x, int y) {
    return fighter(who, fmt::format("cell = [{}, {}]", x, y));
}

Arena& Arena::fighter(FighterId who, std::string_view fields) {
    written_fighter(who).overlay(table(fields));
    return *this;
}

Arena& Arena::stats(FighterId who, std::string_view fields) {
    written_fighter(who).slot("stats").overlay(table(fields));
    return *this;
}

Arena& Arena::define(std::string_view collection, std::string_view key, std::string_view fields) {
    written_.slot("content").slot(collection).slot(key).set("name", key).overlay(table(fields));
    return *this;
}

Arena& Arena::knows(FighterId who, std::string_view spell) {
    written_fighter(who).slot("spells").as_list().emplace_back(spell);
    return *this;
}

Arena& Arena::spell(FighterId who, std::string_view key, std::string_view effects,
                    std::string_view fields) {
    define("spells", key, "ap = 1, min_range = 0, range = 20, sight = false, failure = 0");
    return define("spells", key, fmt::format("effects = [{}]{}", effects, further(fields)))
        .knows(who, key);
}

Arena& Arena::line(FighterId who, std::string_view fields, std::string_view aim, int turn) {
    const std::string aimed = aim.empty()          ? ""
                              : aim.front() == '[' ? fmt::format(", at = {}", aim)
                                                   : fmt::format(", on = '{}'", aim);
    written_fighter(who).slot("script").as_list().push_back(
        table(fmt::format("{}, turn = {}{}", fields, turn, aimed)));
    return *this;
}

Arena& Arena::casts(FighterId who, std::string_view spell, std::string_view aim, int turn) {
    return line(who, fmt::format("do = 'cast', spell = '{}'", spell), aim, turn);
}

Arena& Arena::strikes(FighterId who, std::string_view aim, int turn) {
    return line(who, "do = 'strike'", aim, turn);
}

Arena& Arena::walks(FighterId who, int x, int y, int turn) {
    return line(who, fmt::format("do = 'walk', to = [{}, {}]", x, y), "", turn);
}

Arena& Arena::priorities(FighterId who, std::string_view list) {
    return fighter(who, fmt::format("priorities = [{}]", list));
}

Timeline Arena::play(int rounds, Script script) {
    written_.slot("rules").set("round_cap", rounds);
    return scripted(scenario(), std::move(script));
}

Scenario fault(std::string_view name) {
    return must(load_scenario(fault_file("dofus/" + std::string{name})));
}

std::string damage(int amount, std::string_view element) {
    return fmt::format("{{ type = 'damage', element = '{}', min = {} }},", element, amount);
}

std::string loss(int amount, std::string_view points, std::string_view fields) {
    return fmt::format("{{ type = 'remove', points = '{}', min = {}{} }},", points, amount,
                       further(fields));
}

std::string boost(int amount, std::string_view stat, std::string_view fields) {
    return fmt::format("{{ type = 'boost', stat = '{}', min = {}{} }},", stat, amount,
                       further(fields));
}

std::string glyph(std::string_view trigger, int radius, int turns, std::string_view effects) {
    return fmt::format(
        "{{ type = 'glyph', trigger = '{}', radius = {}, turns = {}, effects = [{}] }},", trigger,
        radius, turns, effects);
}

Texts ranges_rolled(const Timeline& timeline) {
    Texts found;
    for (const auto& roll : all<event::Roll>(timeline))
        if (roll.kind == RollKind::range)
            found.push_back(fmt::format("{}-{}", roll.low, roll.high));
    return found;
}

Texts moves_of(const Timeline& timeline, FighterId who) {
    Texts found;
    for (const auto& move : all<event::Move>(timeline))
        if (move.target == who)
            found.push_back(
                fmt::format("{} to {}", name_of(move.kind), cell_text(move.path.back())));
    return found;
}

Texts skipped(const Timeline& timeline) {
    Texts found;
    for (const auto& decision : all<event::Decision>(timeline))
        if (decision.choice.starts_with("Skips")) found.push_back(decision.candidates.at(0).remark);
    return found;
}

Texts points_at_start(const Timeline& timeline, FighterId who) {
    return points_when(timeline, who, [](const Event& now) { return now.is<event::Turn>(); });
}

Texts points_at_end(const Timeline& timeline, FighterId who) {
    return points_when(timeline, who, [](const Event& now) {
        return now.is<event::Decision>() && now.as<event::Decision>()->choice == "Ends the turn";
    });
}

Hp opening_stat(const Timeline& timeline, FighterId who, std::string_view key) {
    const auto& stats = timeline.header().stats;
    const auto found = std::ranges::find(stats, key, &StatEntry::key);
    return static_cast<Hp>(timeline.fighter(who).stats.at(found - stats.begin()).value);
}

} // namespace rollscope::test
