// `rollscope diff`.
#include "engine/replay/verify.hpp"
#include "tests/engine/cli/command.hpp"

namespace rollscope::test {
namespace {

struct SavedFights {
    Scratch folder;

    std::string add(const char* name, const Timeline& fight) const {
        return folder.write(name, must(to_replay(fight)));
    }
};

Timeline changed(const Timeline& fight, const auto& change) {
    Header header = fight.header();
    std::vector<Event> events{fight.events().begin(), fight.events().end()};
    change(header, events);
    return {std::move(header), std::move(events)};
}

TEST_CASE("diff names the forced roll, with both outcomes") {
    const SavedFights saved;
    const Timeline plain = play(shipped("sxs-plain"), 1);
    const auto rolls = rolls_of(plain, "critical");
    const event::Roll roll = *std::ranges::find_if(
        rolls, [](const event::Roll& one) { return one.in_doubt() && !one.succeeded(); });
    const Words both{
        "diff", saved.add("a.replay", plain),
        saved.add("b.replay", must(branch(shipped("sxs-plain"), plain, Force{roll.id, 1})))};
    const EventIndex at = plain.rolls()[index(roll.id)];
    const Value report = json_of(both, 1);
    CHECK(report["event"] == Value{at});
    CHECK(report["field"].text() == "outcome");
    CHECK(report["a"]["value"] == Value{false});
    CHECK(report["b"]["event"]["forced"].flag());
    check_has(output_of(both, 1),
              {"event " + std::to_string(at) + ": outcome is false in A and true in B",
               "was not critical", "was critical"});
}

TEST_CASE("notes, wording and keys that one replay lacks are no difference, in either order") {
    const SavedFights saved;
    const Timeline fight = play(shipped("sxs-plain"), 1);
    const std::string a = saved.add("a.replay", fight);
    const std::string b =
        saved.add("b.replay", changed(fight, [](Header& header, auto& events) {
                      header.title = "Mine";
                      header.notes = {{3, "Look"}};
                      for (Event& event : events)
                          if (auto* damage = std::get_if<event::Damage>(&event.body)) {
                              damage->source.reset();
                              damage->steps.front().label = "In other words";
                          }
                  }));
    for (const Words& both : {Words{"diff", a, b}, Words{"diff", b, a}}) {
        const Value report = json_of(both);
        CHECK(std::ranges::contains(report.members(), Member{"event", Value{}}));
        CHECK(report["same"].flag());
    }
}

TEST_CASE("a replay that stops early differs at the first event that it lacks") {
    const SavedFights saved;
    const std::string whole = saved.add("a.replay", play(shipped("dq9-solo"), 1));
    const std::string text = saved.folder.read("a.replay");
    const std::string cut =
        saved.folder.write("cut.replay", text.substr(0, text.find("{\"i\":12,")));
    CHECK(json_of({"diff", whole, cut}, 1)["event"] == Value{12});
    const Finished finished = run_rollscope({"diff", cut, whole});
    CHECK(finished.status == 1);
    CHECK(finished.out.contains("event 12: A has no more events"));
    CHECK(finished.err.contains("cut short"));
}

TEST_CASE("two seeds differ at their first roll") {
    const SavedFights saved;
    const Timeline one = play(shipped("sxs-plain"), 1);
    const Value report = json_of(
        {"diff", saved.add("a.replay", one), saved.add("b.replay", play(shipped("sxs-plain"), 2))},
        1);
    // That roll is at 0%, so only its draw differs.
    CHECK(report["event"] == Value{one.rolls().front()});
    CHECK(report["field"].text() == "draw");
    CHECK(report["beyond_draws"]["event"].number() > report["event"].number());
}

TEST_CASE("diff says when the games or the fighters are not the same") {
    const SavedFights saved;
    const Timeline fight = play(shipped("bloodwars-duel"), 1);
    const std::string a = saved.add("a.replay", fight);
    CHECK(output_of({"diff", a, saved.add("b.replay", play(shipped("dofus-duel"), 1))}, 1)
              .contains(R"(game is "bloodwars" in A and "dofus" in B)"));
    const std::string renamed = saved.add("c.replay", changed(fight, [](Header& header, auto&) {
                                              header.fighters[1].name = "\x1b[2J";
                                          }));
    const Value report = json_of({"diff", a, renamed}, 1);
    CHECK(report["event"].is_null());
    CHECK(report["lineup"]["field"].text() == "fighters.1.name");
    CHECK_FALSE(output_of({"diff", a, renamed}, 1).contains('\x1b'));
}

TEST_CASE("a replay of 1.0.0 differs from today's where verify says that it does") {
    const SavedFights saved;
    for (const auto& stored :
         files_in(ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/replays", ".replay")) {
        CAPTURE(stored);
        const Timeline old = must(load_replay(stored)).timeline;
        const Timeline today = must(play(must(resolve(old.header().scenario, Shipped::unused)),
                                         old.header().seed, old.header().forces));
        const auto expected = must(verify(old)).value_or(Difference{}).event;
        const Finished finished =
            run_rollscope({"diff", saved.add("a.replay", today), stored, "--json"});
        CHECK(parse_json(finished.out).value()["event"] == (expected ? Value{*expected} : Value{}));
    }
}

TEST_CASE("diff refuses what is no replay") {
    const SavedFights saved;
    const std::string a = saved.add("a.replay", play(shipped("dq9-solo"), 1));
    CHECK(complaint_of({"diff", a, saved.folder / "none.replay"}).contains("none.replay"));
    CHECK(complaint_of({"diff", "duel.toml", a}).contains("is a scenario"));
}

} // namespace
} // namespace rollscope::test
