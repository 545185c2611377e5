// The rolls behind each event, checked against the rules themselves: a roll that is forced the
// other way must be behind the first thing that changes.
#include "engine/report/causes/causality.hpp"
#include "engine/report/wording.hpp"
#include "engine/scenario/catalogue.hpp"
#include "tests/support/fights.hpp"

#include <map>

using namespace rollscope;
using namespace rollscope::test;

namespace {

std::vector<std::string> rules_behind(const Timeline& timeline, EventIndex event) {
    std::vector<std::string> rules;
    for (const EventIndex roll : Causality{timeline}.rolls_behind(timeline, event))
        rules.push_back(timeline[roll].as<event::Roll>()->rule);
    return rules;
}

using Rules = std::vector<std::string>;

template <class Body>
EventIndex first_that(const Timeline& timeline, const auto& wanted) {
    for (const EventIndex i : indices_of<Body>(timeline))
        if (wanted(*timeline[i].template as<Body>())) return i;
    FAIL("the fight has no such event");
    return 0;
}

double another_outcome(const event::Roll& roll) {
    if (roll.kind == RollKind::chance) return 1 - roll.outcome;
    if (roll.kind == RollKind::range)
        return roll.outcome - roll.low > roll.high - roll.outcome ? roll.low : roll.high;
    for (std::size_t i = 0;; ++i)
        if (roll.choices[i].weight > 0 && static_cast<double>(i) != roll.outcome)
            return static_cast<double>(i);
}

// The first event of each fight, rolls aside, that the other has not.
std::optional<std::pair<EventIndex, EventIndex>>
first_change(const Timeline& one, const Timeline& other, EventIndex from) {
    for (EventIndex i = from, j = from; i < one.size() && j < other.size(); ++i, ++j) {
        while (one[i].is<event::Roll>()) ++i;
        while (other[j].is<event::Roll>()) ++j;
        // Two monsters can drop the same item, and only its place tells which did.
        const bool moved = i != j && one[i].is<event::Reward>() && one[i].time == one[from].time &&
                           !one[from].cause;
        if (moved || one[i].body != other[j].body) return std::pair{i, j};
    }
    return std::nullopt;
}

auto identity_of(const Timeline& timeline, EventIndex at) {
    const Event& event = timeline[at];
    const auto* decision = event.as<event::Decision>();
    const auto* reward = event.as<event::Reward>();
    return std::tuple{event.type(), event.cause, decision ? decision->actor : FighterId{},
                      reward ? reward->key : "", reward ? at : 0};
}

// Where something happens in only one of the two fights, the other goes on to what the roll had no
// part in. Where the same thing goes otherwise, the roll is behind it in both.
void check_by_forcing(const Scenario& scenario, const Timeline& fight, const Causality& causality,
                      EventIndex at) {
    const event::Roll& roll = *fight[at].as<event::Roll>();
    const Timeline forced = must(branch(scenario, fight, Force{roll.id, another_outcome(roll)}));
    const auto change = first_change(fight, forced, at);
    if (!change) return;
    const auto [was, is] = *change;
    const bool before = std::ranges::contains(causality.rolls_behind(fight, was), at);
    const bool after = std::ranges::contains(Causality{forced}.rolls_behind(forced, is), at);
    const bool same_thing = identity_of(fight, was) == identity_of(forced, is);
    CHECK_MESSAGE((same_thing ? before && after : before || after), roll.rule, " at ", at,
                  " changes ", fight[was].type(), " ", was, " to ", forced[is].type(), " ", is);
}

// What must be so of any event, by the games' guides.
void check_event(const Timeline& timeline, const Causality& causality, EventIndex at) {
    CAPTURE(at);
    const Event& event = timeline[at];
    const auto rolls = causality.rolls_behind(timeline, at);
    const auto has = [&](const auto& wanted) {
        return std::ranges::any_of(
            rolls, [&](EventIndex roll) { return wanted(*timeline[roll].as<event::Roll>()); });
    };
    for (const EventIndex roll : rolls) REQUIRE(timeline[roll].is<event::Roll>());
    if (!rolls.empty() && !event.is<event::Roll>())
        CHECK(rolls.back() <= causality.settled(timeline, at));
    if (event.cause && timeline[*event.cause].is<event::Roll>() && !event.is<event::Roll>())
        CHECK(std::ranges::contains(rolls, *event.cause));
    if (const auto* damage = event.as<event::Damage>(); damage && damage->blocked)
        CHECK(
            has([](const event::Roll& roll) { return roll.rule == "block" && roll.succeeded(); }));
    if (event.is<event::Defeat>() && timeline[at - 1].is<event::Damage>())
        CHECK(rolls == causality.rolls_behind(timeline, at - 1));
    if (const auto* roll = event.as<event::Roll>()) {
        CHECK(std::ranges::contains(rolls, at));
        if (roll->succeeded()) CHECK(causality.outcome_of(at) > at);
    } else if (!event.is<event::Hit>()) {
        // These leave nothing behind when they fail.
        CHECK_FALSE(has([](const event::Roll& failed) {
            return !failed.succeeded() &&
                   std::ranges::contains(names("landing", "trigger", "glow", "drop"), failed.rule);
        }));
    }
}

} // namespace

TEST_CASE("a Burn tick leads to its Block roll") {
    const Timeline timeline = play(shipped("sxs-duel"), 1);
    const EventIndex tick = first_that<event::Status>(timeline, [](const event::Status& status) {
        return status.change == StatusChange::ticked && status.held.key == "burn";
    });
    // A tick can be dodged and blocked; it cannot be blinded, and here it was not rolled critical.
    const Rules rules = rules_behind(timeline, tick);
    CHECK(std::ranges::contains(rules, "block"));
    CHECK_FALSE(std::ranges::contains(rules, "blind"));
    const Causality causality{timeline};
    CHECK(timeline[causality.result_of(tick)].is<event::Damage>());
    CHECK(causality.settled(timeline, tick) >= causality.result_of(tick));
}

TEST_CASE("a loss of 2 AP leads to both removal rolls, and not to the roll of the next line") {
    const Timeline timeline = play(shipped("dofus-slow-down"), 1);
    const Causality causality{timeline};
    const auto with_detail = [&](std::string_view detail) {
        return first_that<event::Status>(
            timeline, [&](const event::Status& status) { return status.held.detail == detail; });
    };
    const EventIndex loss = with_detail("−2 AP");
    REQUIRE(rules_behind(timeline, loss) == Rules{"failure", "removal", "removal"});
    const auto rolls = causality.rolls_behind(timeline, loss);
    CHECK(timeline[rolls[1]].as<event::Roll>()->chance.value == doctest::Approx(0.9));
    CHECK(timeline[rolls[2]].as<event::Roll>()->chance.value == doctest::Approx(5.0 / 6));
    CHECK(rules_behind(timeline, with_detail("+1 AP")) == Rules{"failure", "effect"});

    const Scene after = timeline.scene_after(causality.settled(timeline, loss));
    CHECK(std::ranges::find(after[FighterId{1}].resources, "AP", &Resource::key)->value == 6 - 2);
    CHECK(rules_behind(timeline, indices_of<event::Turn>(timeline).front()).empty());
}

TEST_CASE("the chance of a spell's first line is not behind its later lines") {
    const Scenario scenario =
        shipped("dofus-slow-down",
                {R"(content.spells.slow-down={ )"
                 R"(name = "Gamble", class = "xelor", ap = 1, range = 8, effects = [)"
                 R"({ type = "boost", stat = "ap", min = 1, on = "caster", chance = "50%" }, )"
                 R"({ type = "damage", element = "fire", min = 5, max = 9 }] })"});
    std::map<bool, int> seen;
    for (Seed seed = 1; seed <= 12; ++seed) {
        const Timeline timeline = play(scenario, seed);
        for (const auto& roll : rolls_of(timeline, "effect")) ++seen[roll.succeeded()];
        for (const EventIndex damage : indices_of<event::Damage>(timeline))
            CHECK_FALSE(std::ranges::contains(rules_behind(timeline, damage), "effect"));
        for (const EventIndex at : indices_of<event::Status>(timeline))
            if (timeline[at].as<event::Status>()->change == StatusChange::applied)
                CHECK(std::ranges::contains(rules_behind(timeline, at), "effect"));
    }
    CHECK(seen.size() == 2);
}

TEST_CASE("a monster's move, a lost turn and a drop lead to their rolls") {
    std::map<std::string, int> seen;
    for (const char* name : {"dq9-boss", "dq9-tactics", "dq9-slimes", "dq9-ambush"})
        for (Seed seed = 1; seed <= 3; ++seed) {
            const Timeline timeline = play(shipped(name), seed);
            const Causality causality{timeline};
            for (EventIndex i = 0; i < timeline.size(); ++i) {
                const auto* action = timeline[i].as<event::Action>();
                const auto* reward = timeline[i].as<event::Reward>();
                if (!action && !reward) continue;
                const std::string what{action ? name_of(action->kind) : "reward"};
                for (const EventIndex roll : causality.rolls_behind(timeline, i)) {
                    const event::Roll& behind = *timeline[roll].as<event::Roll>();
                    ++seen[what + " " + behind.rule];
                    if (what == "cast") CHECK(behind.actor == action->actor);
                    if (reward) CHECK(behind.about == reward->key);
                }
            }
        }
    for (const char* link :
         {"cast move", "cast target", "cast urge", "skip landing", "reward drop"})
        CHECK_MESSAGE(seen[link] > 0, link);
}

TEST_CASE("every event of every shipped scenario leads to the rolls behind it") {
    // Each forcing plays the fight again, so of rolls that are alike only the first few are forced.
    // Sword x Staff's fights on the grid are several times as long, and have more kinds of roll.
    for (const ShippedScenario& file : shipped_scenarios()) {
        const Scenario scenario = shipped(file.name);
        const bool is_long = file.name == "sxs-team" || file.name == "sxs-grid-duel";
        const int forced_of_a_kind = is_long ? 1 : 8;
        for (Seed seed = 1; seed <= (is_long ? 2U : 4U); ++seed) {
            INFO(file.name, " seed ", seed);
            const Timeline timeline = play(scenario, seed);
            const Causality causality{timeline};
            std::map<std::tuple<std::string, std::string_view, std::string_view, bool>, int> alike;
            for (EventIndex i = 0; i < timeline.size(); ++i) {
                check_event(timeline, causality, i);
                const auto* roll = timeline[i].as<event::Roll>();
                if (roll && roll->in_doubt() &&
                    alike[{roll->rule, timeline[timeline[i].cause.value_or(i)].type(),
                           timeline[i + 1].type(), roll->succeeded()}]++ < forced_of_a_kind)
                    check_by_forcing(scenario, timeline, causality, i);
            }
        }
    }
}

TEST_CASE("so does every event of the replays of 1.0.0") {
    int damages = 0;
    for (const auto& file :
         std::filesystem::directory_iterator{ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/replays"}) {
        INFO(file.path().string());
        const Timeline timeline = must(load_replay(file.path())).timeline;
        const Causality causality{timeline};
        for (EventIndex i = 0; i < timeline.size(); ++i) {
            check_event(timeline, causality, i);
            if (!timeline[i].is<event::Damage>() || !timeline[i - 1].is<event::Roll>()) continue;
            ++damages;
            CHECK(std::ranges::contains(causality.rolls_behind(timeline, i), i - 1));
        }
    }
    CHECK(damages > 0);
}

TEST_CASE("in a replay that gives no causes, a roll is behind what comes next at its time") {
    const FighterId one{0};
    const Timeline timeline{
        {.fighters = {{.id = one, .hp = 9, .max_hp = 9}}},
        {{Time{0}, {}, event::Round{1}},
         {Time{5}, {}, event::Roll{.kind = RollKind::range, .outcome = 3, .low = 1, .high = 6}},
         {Time{5}, {}, event::Damage{.target = one, .amount = 3, .hp = 6}},
         {Time{9}, {}, event::Heal{.target = one, .amount = 1, .hp = 7}}}};
    const Causality causality{timeline};
    CHECK(causality.rolls_behind(timeline, 2) == std::vector<EventIndex>{1});
    CHECK(causality.rolls_behind(timeline, 3).empty());
    CHECK(causality.settled(timeline, 1) == 2);
}
