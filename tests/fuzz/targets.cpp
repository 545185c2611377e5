#include "tests/fuzz/targets.hpp"

#include "engine/formats/code_text.hpp"
#include "engine/formats/json.hpp"
#include "engine/formats/toml.hpp"
#include "engine/games/dofus/parts.hpp"
#include "engine/games/dq9/parts.hpp"
#include "engine/play/play.hpp"
#include "engine/play/share.hpp"
#include "engine/replay/log_reader/reader.hpp"
#include "engine/replay/verify.hpp"
#include "engine/report/luck_report.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/timeline_csv.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/saving.hpp"
#include "engine/sim/position_of.hpp"
#include "tests/fuzz/watching.hpp"
#include "viewer/model/document/draft.hpp"

#include <fmt/format.h>

namespace rollscope::fuzz {
namespace {

template <class Result>
bool accepted(const Checked<Result>& checked) {
    insist(checked || !checked.error().empty(), "a refusal gives a reason");
    return checked.has_value();
}

// Long fights are left to the quiet rules, or few inputs would be tried.
constexpr std::uint32_t most_recorded_rolls = 300;

void play_through(const Scenario& scenario) {
    const auto end = scenario.matchup->play_out(1, nullptr);
    if (end->progress().rolls > most_recorded_rolls) return;
    const Timeline fight = play(scenario, 1);
    insist(fight.end() && fight.end()->outcome == end->progress().outcome, "the recorders agree");
}

void keeps_as_a_log(std::string_view bytes, const Timeline& log) {
    const auto is_same = [&](const Checked<Replay>& again, const Header& header) {
        return again && again->timeline.header() == header &&
               std::ranges::equal(again->timeline.events(), log.events());
    };
    if (const auto saved = to_replay(log))
        insist(is_same(parse_replay(*saved, "saved"), log.header()),
               "a saved log reads back equal");
    Header noted = log.header();
    set_note(noted.notes, 0, "\"},\n");
    if (const auto text = log_reader::log_with_notes(bytes, noted.notes))
        insist(is_same(parse_replay(*text, "noted"), noted), "notes change nothing else in a log");
}

// A fight that is set up once, and whose first fighter's first priority takes each condition.
template <class Setup>
struct OrderedFight {
    Setup setup;
    OrderTerms terms;
    Condition& (*condition_in)(Setup&);

    bool plays_with(const Value& text) {
        Problems problems;
        condition_in(setup) = terms.parse(text, problems);
        if (!problems.empty()) return false;
        GoalTally nothing{{}};
        PositionOf<Setup>{setup, setup.opening}.play_on(Dice{1}, nothing);
        return true;
    }
};

Scenario with_one_order(const std::string& name, std::string_view deed) {
    return load_scenario(name, std::array{std::string{"rules.round_cap=2"},
                                          fmt::format("fighters.0.priorities=[{{do='{}'}}]", deed)})
        .value();
}

OrderedFight<dq9::Setup> party_fight(const Scenario& scenario) {
    dq9::Setup setup = dq9::prepare(scenario.resolved).value();
    OrderTerms terms = dq9::order_terms(setup);
    return {std::move(setup), std::move(terms), [](dq9::Setup& held) -> Condition& {
                return held.starters.front().priorities.front().when;
            }};
}

OrderedFight<dofus::Setup> grid_fight(const Scenario& scenario) {
    dofus::Setup setup = dofus::prepare(dofus::WrittenFight{scenario.resolved}).value();
    OrderTerms terms = dofus::order_terms(setup.book);
    return {std::move(setup), std::move(terms), [](dofus::Setup& held) -> Condition& {
                return held.builds.front().priorities.front().when;
            }};
}

// As the window opens it, shares it on, and keeps it as a draft.
void pass_on(const std::string& code) {
    const viewer::Session session{viewer::open_file({code}).value()};
    const Timeline& fight = session.playback().timeline();
    insist(!to_text(fight, Colour::off).contains('\x1b'), "names and notes stay text");
    if (const auto shared = session.share_code(); accepted(shared)) {
        const auto again = load_fight(*shared);
        insist(again && !changed_fight_in(again->source.scenario.warnings) &&
                   std::ranges::equal(again->timeline.events(), fight.events()) &&
                   again->timeline.header().notes == fight.header().notes,
               "a code that is shared on is of the same fight");
    }
    accepted(parse_code(code, {}, std::array{std::string{"title=Another"}}));
    const auto restored = viewer::restore_draft(parse_json(to_json(draft_of(session))).value());
    insist(restored && std::ranges::equal(restored->playback().timeline().events(), fight.events()),
           "a draft is of the same fight");
}

} // namespace

void insist(bool holds, std::string_view what) {
    if (holds) return;
    fmt::print(stderr, "This does not hold: {}\n", what);
    std::abort();
}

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
    if (const auto edited = resolve_edit(*read, std::move(written)))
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
    watch(timeline);
    insist(read->lines.size() == timeline.size(), "each event has its line");
    if (timeline.header().is_from_another_engine()) keeps_as_a_log(bytes, timeline);
    return read->integrity != Integrity::broken;
}

bool condition(std::string_view bytes) {
    static const Scenario party = with_one_order("dq9-slimes", "attack");
    static auto in_party = party_fight(party);
    static auto on_grid = grid_fight(with_one_order("dofus-duel", "strike"));
    const auto goal = Goal::parse(bytes, "input", *party.game, *party.matchup);
    if (accepted(goal)) Judge{*party.matchup, *goal}.play(1);
    const bool of_party = in_party.plays_with(bytes);
    return on_grid.plays_with(bytes) || of_party || goal;
}

bool share(std::string_view bytes) {
    const std::string text = bytes.starts_with('{') ? pack_code(bytes).value_or("")
                             : holds_code(bytes)    ? std::string{bytes}
                                                    : spell_code(std::string{bytes});
    const auto read = parse_code(text, {});
    if (!accepted(read)) return false;
    if (read->scenario.matchup->play_out(read->shared->seed, nullptr)->progress().rolls <=
        most_recorded_rolls)
        pass_on(read->code);
    return true;
}

} // namespace rollscope::fuzz
