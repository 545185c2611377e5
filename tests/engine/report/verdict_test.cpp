// Who won and why, in fights that are written out event by event.
#include "engine/report/sides.hpp"
#include "tests/engine/report/skirmish.hpp"

namespace rollscope::test {
namespace {

// Bob and Cyd fell Ann with 60 and 40, after she has dealt Bob `anns_blow`.
Skirmish ann_falls(Skirmish fight, Hp anns_blow) {
    fight.hit(fight.cast(Skirmish::ann, "jab"), {.target = Skirmish::bob, .amount = anns_blow});
    fight.hit(fight.cast(Skirmish::bob, "kick"), {.target = Skirmish::ann, .amount = 60});
    fight.add(fight.hit(fight.cast(Skirmish::cyd, "slap"), {.target = Skirmish::ann, .amount = 40}),
              event::Defeat{Skirmish::ann});
    fight.add({}, event::End{Outcome::right});
    return fight;
}

TEST_CASE("a verdict names a small team, and gives the larger of its advantages") {
    // They have 200 HP to her 100, and deal 100.
    CHECK(ann_falls({}, 40).summary().verdict ==
          "Bob and Cyd win in round 1 with 80% HP: the winners dealt 2.5 times the damage of Ann, "
          "mostly with Bob's Kick.");
    check_has(ann_falls({}, 80).summary().reason, {"the winners had 2 times the HP of Ann"});
}

TEST_CASE("a verdict counts only damage to foes") {
    // 70 of the 135 that Ann dealt to Bob is 52%. The 7 that she lost were her own doing.
    CHECK(bob_falls().summary().reason == "Big smash dealt 52% of Ann's damage");
}

TEST_CASE("a verdict tells of a foe who left only if that ended the fight") {
    const auto reason_if = [](bool leaves_last) {
        Skirmish fight;
        if (!leaves_last) fight.add({}, event::Departure{Skirmish::cyd, "merges"});
        const EventIndex jab = fight.cast(Skirmish::ann, "jab");
        fight.add(fight.hit(jab, {.target = Skirmish::bob, .amount = 100}),
                  event::Defeat{Skirmish::bob});
        if (leaves_last) fight.add({}, event::Departure{Skirmish::cyd, "flees"});
        fight.add({}, event::End{Outcome::left});
        return fight.summary().reason;
    };
    CHECK(reason_if(true) == "the last foe left the fight, and Ann lost no HP");
    CHECK(reason_if(false) == "Ann lost no HP");
}

TEST_CASE("a verdict says what cost the losers their turns") {
    Skirmish fight;
    for (const char* status : {"stun", "sleep", "stun"})
        fight.add({}, event::Action{Skirmish::ann, status, {}, ActionKind::skip});
    CHECK(ann_falls(fight, 40).summary().reason ==
          "Ann lost 3 turns, most to Stun, and Bob's Kick dealt 60% of the winners' damage");
}

TEST_CASE("a verdict credits luck only in a close fight, and not if the losers had as much") {
    const auto credits_luck = [](int bobs_successes, Hp wound) {
        Skirmish fight;
        const EventIndex jab = fight.cast(Skirmish::ann, "jab");
        for (int i = 0; i < 16; ++i) {
            fight.roll(jab, Skirmish::ann, 0.5, i < 13);
            fight.roll(jab, Skirmish::bob, 0.5, i < bobs_successes);
        }
        fight.hit(fight.cast(Skirmish::bob, "kick"), {.target = Skirmish::ann, .amount = wound});
        fight.add({}, event::End{Outcome::left});
        return fight.summary().reason.contains("Ann was very lucky");
    };
    CHECK(credits_luck(8, 90));
    CHECK_FALSE(credits_luck(14, 90));
    CHECK_FALSE(credits_luck(8, 10));
}

TEST_CASE("a side with many names goes by its first") {
    const std::vector<Fighter> party{
        {.name = "Hero"}, {.name = "Martial artist"}, {.name = "Priest"}, {.name = "Mage"}};
    CHECK(side_does(party, Side::left, "flees") == "Hero's side flees");
    CHECK(side_does(std::span{party}.last(2), Side::left, "flees") == "Priest and Mage flee");
    CHECK(side_does(party, Side::right, "wins") == "The right side wins");
}

} // namespace
} // namespace rollscope::test
