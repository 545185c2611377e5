#include "tests/fuzz/targets.hpp"

#include "engine/play/play.hpp"
#include "engine/replay/verify.hpp"
#include "engine/report/luck_report.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/timeline_csv.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/saving.hpp"
#include "viewer/model/playback/playback.hpp"

#include <fmt/format.h>

namespace rollscope::fuzz {
namespace {

void insist(bool holds, std::string_view what) {
    if (holds) return;
    fmt::print(stderr, "This does not hold: {}\n", what);
    std::abort();
}

template <class Result>
bool accepted(const Checked<Result>& checked) {
    insist(checked || !checked.error().empty(), "a refusal gives a reason");
    return checked.has_value();
}

// Long fights are left to the quiet rules, or few inputs would be tried.
void play_through(const Scenario& scenario) {
    constexpr std::uint32_t most_recorded_rolls = 300;
    const auto end = scenario.matchup->play_out(1, nullptr);
    if (end->progress().rolls > most_recorded_rolls) return;
    const Timeline fight = play(scenario, 1);
    insist(fight.end() && fight.end()->outcome == end->progress().outcome, "the recorders agree");
}

} // namespace

bool scenario(std::string_view bytes) {
    const auto read = parse_scenario(bytes, "input");
    if (!accepted(read)) return false;
    play_through(*read);
    const auto reads_back = [](const Scenario& saved, const std::string& text) {
        const auto again = parse_scenario(text, "saved");
        insist(again && same_fight(*again, saved), "a saved scenario is the same when opened");
    };
    reads_back(*read, fresh_toml(*read->game, read->written));
    reads_back(*read, scenario_toml(*read));
    Value written = read->written;
    std::ranges::reverse(written.slot("fighters").as_list());
    written.slot("rules").set("round_cap", 7);
    written.erase("title");
    if (const auto edited = resolve_edited(*read, std::move(written)))
        reads_back(*edited, scenario_toml(*edited));
    return true;
}

bool replay(std::string_view bytes) {
    const auto read = parse_replay(bytes, "input");
    if (!accepted(read)) return false;
    const Timeline& timeline = read->timeline;
    insist(!(to_text(timeline, Colour::off) + to_csv(timeline)).contains('\x1b'),
           "names stay text");
    if (!timeline.rolls().empty()) roll_text(timeline, RollId{});
    fortunes_of(timeline);
    accepted(verify(timeline));
    viewer::Playback playback{std::make_shared<const viewer::Recording>(timeline)};
    playback.inspect(timeline.size() / 2);
    playback.to_end();
    return read->integrity != Integrity::broken;
}

bool condition(std::string_view bytes) {
    static const Scenario party = load_scenario("dq9-slimes").value();
    static const Scenario grid =
        load_scenario("dofus-duel", std::array<std::string, 1>{"rules.round_cap=2"}).value();
    const auto goal = Goal::parse(bytes, "input", *party.game, *party.matchup);
    bool taken = accepted(goal);
    if (goal) Judge{*party.matchup, *goal}.play(1);
    for (const auto& [fight, deed] : {std::pair{&party, "attack"}, {&grid, "strike"}}) {
        const Value order = Value::Table{{"do", deed}, {"when", bytes}};
        const auto ordered =
            with_fields(*fight, 0, Value::Table{{"priorities", Value::List{order}}});
        if (!accepted(ordered)) continue;
        ordered->matchup->play_out(1, nullptr);
        taken = true;
    }
    return taken;
}

} // namespace rollscope::fuzz
