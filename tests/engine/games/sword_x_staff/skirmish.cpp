#include "tests/engine/games/sword_x_staff/skirmish.hpp"

#include "tests/engine/games/invariants.hpp"
#include "tests/engine/games/sword_x_staff/board_invariants.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

constexpr std::size_t open_map_size = 21;

std::string short_text(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

} // namespace

Skirmish::Skirmish(Cell left_cell, Cell right_cell, Shipped shipped) : Duel(shipped) {
    for (std::size_t y = 0; y < open_map_size; ++y) map_ += std::string(open_map_size, '.') + '\n';
    rules("field = 'grid'");
    block({}).place(left, left_cell).place(right, right_cell);
}

Skirmish& Skirmish::place(FighterId who, Cell cell) {
    fighter(who, fmt::format("cell = [{}]", short_text(cell)));
    return *this;
}

Skirmish& Skirmish::join(Side side, Cell cell) { return place(add(side), cell); }

Skirmish& Skirmish::block(const Cells& cells) {
    for (const Cell cell : cells) map_.at(cell.y * (open_map_size + 1) + cell.x) = '#';
    written_rules().set("map", map_);
    return *this;
}

Skirmish& Skirmish::on_the_real_map() {
    written_rules().erase("map");
    return *this;
}

Skirmish& Skirmish::bolt(FighterId who, std::string_view key, int range, std::string_view effects) {
    attack(who, key, fmt::format("aim = {{ at = 'unit', range = {} }}", range), effects);
    return *this;
}

Skirmish& Skirmish::wounded(FighterId who, double share_left) {
    when(who, fmt::format("wound-{}", index(who)), "on = 'battle-start'",
         fmt::format("{{ do = 'pay', share = {} }}", 1 - share_left));
    return *this;
}

Skirmish& Skirmish::inflicts(FighterId who, std::string_view control) {
    status(control, fmt::format("kind = 'debuff', control = '{}'", control));
    when(who, fmt::format("inflicts-{}", control), "on = 'battle-start'",
         fmt::format("{{ do = 'apply', status = '{}', resisted = false }}", control));
    return *this;
}

std::string breach_with_any_content(const Scenario& scenario, Seed seed) {
    const Timeline fight = play(scenario, seed);
    const Value& rules = scenario.resolved["rules"];
    const bool limited = !rules["steps_per_cast"].flag() && !rules["openers_walk"].flag();
    return disorder(fight) + hp_out_of_range(fight) + breach_on_the_board(fight, limited) +
           fold_drift(scenario, seed) + recorders_differ(scenario, seed) +
           broken_decision(scenario, seed);
}

std::string breach_of_invariants(const Scenario& scenario, Seed seed) {
    const Timeline fight = play(scenario, seed);
    return breach_with_any_content(scenario, seed) + reused_place(fight) + broken_derivation(fight);
}

Timeline play_checked(Duel& duel, int rounds, Script script) {
    Timeline fight = duel.play(rounds, std::move(script));
    CHECK(breach_of_invariants(duel.scenario(), 1) == "");
    return fight;
}

Texts moves_of(const Timeline& timeline, FighterId who) {
    Texts moves;
    for (const auto& move : all<event::Move>(timeline))
        if (move.target == who)
            moves.push_back(fmt::format("{} {}", name_of(move.kind), short_text(move.path.back())));
    return moves;
}

Cell last_cell(const Timeline& timeline, FighterId who) {
    return last_scene(timeline)[who].cell.value_or(Cell{-1, -1});
}

Cells aims_of(const Timeline& timeline, std::string_view key) {
    Cells aims;
    for (const auto& action : all<event::Action>(timeline))
        if (action.key == key && action.cell) aims.push_back(*action.cell);
    return aims;
}

std::vector<Fighter> arrivals(const Timeline& timeline) {
    std::vector<Fighter> found;
    for (const auto& arrival : all<event::Arrival>(timeline)) found.push_back(arrival.fighter);
    return found;
}

std::string first_reason(const Timeline& timeline, FighterId who) {
    return decisions_of(timeline, who).at(0).reason;
}

Cells ground_of(const Timeline& timeline, std::string_view key) {
    Cells cells;
    const Scene scene = last_scene(timeline);
    for (const auto& patch : scene.battlefield)
        if (patch.key == key) cells.insert(cells.end(), patch.cells.begin(), patch.cells.end());
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair{cell.y, cell.x}; });
    return cells;
}

Texts turns_by_round(const Timeline& timeline) {
    Texts rounds;
    for (const Event& now : timeline.events()) {
        if (const auto* round = now.as<event::Round>(); round && round->number > 0)
            rounds.emplace_back();
        if (const auto* turn = now.as<event::Turn>())
            rounds.back() += std::to_string(index(turn->actor));
    }
    return rounds;
}

Texts blows_of(const Timeline& timeline, std::string_view key) {
    Texts blows;
    for (const auto& damage : all<event::Damage>(timeline))
        if (damage.key == key && damage.source)
            blows.push_back(fmt::format("{}>{}", index(*damage.source), index(damage.target)));
    return blows;
}

std::string holders_of(const Timeline& timeline, std::string_view key) {
    std::string holders;
    for (const auto& status : all<event::Status>(timeline))
        if (status.held.key == key && status.change == StatusChange::applied)
            holders += std::to_string(index(status.target));
    return holders;
}

} // namespace rollscope::test

doctest::String doctest::StringMaker<rollscope::Cell>::convert(rollscope::Cell cell) {
    return fmt::format("[{}, {}]", cell.x, cell.y).c_str();
}

doctest::String
doctest::StringMaker<rollscope::test::Cells>::convert(const rollscope::test::Cells& cells) {
    String text;
    for (const rollscope::Cell cell : cells) text += StringMaker<rollscope::Cell>::convert(cell);
    return text;
}
