// What the reports make of summons, and of a win at the round cap.
#include "engine/report/causes/causality.hpp"
#include "engine/report/story/summary_report.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/wording.hpp"
#include "tests/engine/report/skirmish.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

// Ann stands against Bob, each with 100 HP. She calls two wolves of 50 HP.
class WolfFight {
public:
    static constexpr FighterId ann{0};
    static constexpr FighterId bob{1};
    static constexpr FighterId wolf{2};
    static constexpr FighterId other_wolf{3};

    WolfFight() {
        add({}, event::Round{1});
        const EventIndex call = add({}, event::Action{ann, "call"});
        for (const FighterId id : {wolf, other_wolf})
            add(call, event::Arrival{{.id = id,
                                      .name = "Wolf (Ann)",
                                      .side = Side::left,
                                      .hp = 50,
                                      .max_hp = 50,
                                      .owner = ann}});
    }

    EventIndex add(std::optional<EventIndex> cause, EventBody body) {
        events_.emplace_back(Time{events_.size()}, cause, std::move(body));
        return events_.size() - 1;
    }

    void strike(FighterId actor, const std::string& key, FighterId target, Hp amount) {
        const EventIndex hit = add(add({}, event::Action{actor, key}), event::Hit{actor, target});
        add(hit, event::Roll{.id = static_cast<RollId>(rolls_++),
                             .rule = "critical",
                             .actor = actor,
                             .chance = {0.5}});
        Hp& hp = hp_[index(target)];
        hp -= amount;
        const EventIndex damage = add(hit, event::Damage{target, actor, key, amount, 0, hp});
        if (hp == 0) add(damage, event::Defeat{target});
        for (Event& event : std::span{events_}.subspan(hit)) event.time = events_[hit].time;
    }

    Timeline ending(event::End end) {
        add({}, std::move(end));
        const auto bite = [](FighterId owner, const char* line) {
            return Card{.key = "bite", .owner = owner, .name = "Bite", .lines = {line}};
        };
        return {
            {.fighters = {{ann, "Ann", Side::left, 100, 100}, {bob, "Bob", Side::right, 100, 100}},
             .cards = {bite(bob, "Bob's"), bite(ann, "Ann's")}},
            events_};
    }

private:
    std::vector<Event> events_;
    std::array<Hp, 4> hp_{100, 100, 50, 50};
    std::uint32_t rolls_ = 0;
};

// Bob fells one wolf and takes 20 from Ann. He loses 10 to her, and 30 and 60 to the wolves.
Timeline wolves_win() {
    WolfFight fight;
    fight.strike(WolfFight::wolf, "bite", WolfFight::bob, 30);
    fight.strike(WolfFight::bob, "smash", WolfFight::wolf, 50);
    fight.strike(WolfFight::bob, "smash", WolfFight::ann, 20);
    fight.strike(WolfFight::ann, "jab", WolfFight::bob, 10);
    fight.strike(WolfFight::other_wolf, "bite", WolfFight::bob, 60);
    return fight.ending({Outcome::left});
}

} // namespace

TEST_CASE("a summon's card is its owner's, and not that of another with the same summon") {
    const Timeline timeline = wolves_win();
    CHECK(timeline.card(EntryKind::skill, "bite", WolfFight::wolf)->lines.front() == "Ann's");
    CHECK(timeline.card(EntryKind::skill, "bite", WolfFight::bob)->lines.front() == "Bob's");
}

TEST_CASE("the damage of summons counts for their owner, as one source that names them") {
    const Timeline timeline = wolves_win();
    const Summary summary = summary_of(timeline, moments_of(timeline));
    CHECK(summary.fighters[index(WolfFight::ann)].damage == 100);
    CHECK(summary.fighters[index(WolfFight::wolf)].damage == 0);
    CHECK(summary.fighters[index(WolfFight::wolf)].damage_taken == 50);
    REQUIRE(summary.sources.size() == 3);
    const SourceTotal& bites = summary.sources.front();
    CHECK(bites.fighter == WolfFight::ann);
    CHECK(bites.name == "Bite (Wolf)");
    CHECK(bites.damage == 90);
    CHECK(bites.hits == 2);

    REQUIRE(summary.falls.size() == 1);
    CHECK(summary.falls[0].text == "Bob falls to Bite from Ann's Wolf");
    CHECK(recap_words(timeline, summary.falls[0]) ==
          "Bob took 100: 90% from Bite (Ann's Wolf) and 10% from Ann's Jab.");
}

TEST_CASE("a side is its characters: a summon's HP do not count, and its fall is no moment") {
    const Timeline timeline = wolves_win();
    CHECK(ending_of(timeline) == "Ann wins in round 1 with 80% HP");
    CHECK(side_name(timeline.fighters(), Side::left) == "Ann");
    const std::vector<Moment> moments = moments_of(timeline);
    REQUIRE(moments.size() == 1);
    CHECK(moments[0].fighter == WolfFight::bob);
    // She dealt 100 to his 70.
    CHECK(summary_of(timeline, moments).reason ==
          "Ann dealt 43% more damage than Bob, mostly with Bite from Ann's Wolf");
    check_has(to_text(timeline, Colour::off),
              {"Bite from Ann's Wolf deals 30 to Bob.", "Wolf (Ann) falls"});
}

TEST_CASE("a win at the round cap tells what the loser had left, and no roll decided it") {
    WolfFight fight;
    fight.strike(WolfFight::wolf, "bite", WolfFight::bob, 30);
    fight.strike(WolfFight::bob, "smash", WolfFight::wolf, 50);
    const Timeline timeline = fight.ending({Outcome::left, "the round cap was reached"});
    check_has(summary_of(timeline, moments_of(timeline)).verdict,
              {"Ann wins in round 1 with 100% HP: the round cap was reached with Bob on 70% HP"});
    CHECK(Causality{timeline}.rolls_behind(timeline, timeline.size() - 1).empty());

    const Timeline won = wolves_win();
    CHECK(Causality{won}.rolls_behind(won, won.size() - 1) == std::vector{won.rolls().back()});
}
