#include "tests/support/reading.hpp"

#include "engine/formats/toml.hpp"
#include "engine/games/registry.hpp"
#include "engine/schema/checker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace rollscope::test {
namespace {

std::pair<const Formula*, Value> checked_inputs(std::string_view key, std::string_view inputs) {
    const Formula* found = nullptr;
    for (const Game* game : games())
        for (const Formula& formula : game->formulas)
            if (formula.inputs.key == key) found = &formula;
    REQUIRE_MESSAGE(found != nullptr, key);
    Problems problems;
    Value checked = check(table(inputs), found->inputs, "", {}, problems);
    REQUIRE(text_of(problems) == "");
    return {found, std::move(checked)};
}

} // namespace

Value table(std::string_view fields) {
    std::string text = fmt::format("table = {{ {} }}", fields);
    std::ranges::replace(text, '\n', ' ');
    return must(parse_toml(text, "snippet"))["table"];
}

Amounts damage_to(const Timeline& timeline, FighterId target) {
    Amounts found;
    for (const auto& one : all<event::Damage>(timeline))
        if (one.target == target) found.push_back(one.amount);
    return found;
}

Amounts heals_to(const Timeline& timeline, FighterId target) {
    Amounts found;
    for (const auto& heal : all<event::Heal>(timeline))
        if (heal.target == target) found.push_back(heal.amount);
    return found;
}

Texts rules_rolled(const Timeline& timeline) {
    Texts found;
    for (const auto& roll : all<event::Roll>(timeline)) found.push_back(roll.rule);
    return found;
}

Scene last_scene(const Timeline& timeline) { return timeline.scene_after(timeline.size() - 1); }

Amounts permilles_of(const Timeline& timeline, std::string_view rule) {
    Amounts found;
    for (const auto& roll : rolls_of(timeline, rule))
        found.push_back(std::lround(roll.chance.value * 1000));
    return found;
}

Texts casts_of(const Timeline& timeline, FighterId who) {
    Texts found;
    for (const auto& action : all<event::Action>(timeline))
        if (action.actor == who && action.kind == ActionKind::cast) found.push_back(action.key);
    return found;
}

std::vector<event::Decision> decisions_of(const Timeline& timeline, FighterId who) {
    auto found = all<event::Decision>(timeline);
    std::erase_if(found, [&](const event::Decision& one) { return one.actor != who; });
    return found;
}

double calc(std::string_view formula, std::string_view inputs) {
    const auto [found, checked] = checked_inputs(formula, inputs);
    return found->work_out(checked).back().value;
}

std::vector<Distribution> calc_distributions(std::string_view formula, std::string_view inputs) {
    const auto [found, checked] = checked_inputs(formula, inputs);
    return found->distributions(checked);
}

} // namespace rollscope::test

doctest::String
doctest::StringMaker<rollscope::test::Amounts>::convert(const rollscope::test::Amounts& amounts) {
    return fmt::format("{}", amounts).c_str();
}

doctest::String
doctest::StringMaker<rollscope::test::Texts>::convert(const rollscope::test::Texts& texts) {
    return fmt::format("{}", texts).c_str();
}
