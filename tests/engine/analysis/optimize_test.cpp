// The loadouts that a fighter could have, and the search among them.
#include "engine/report/compare_report.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/setting.hpp"
#include "tests/engine/analysis/paper.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

Scenario with_best(const Scenario& scenario, const BestLoadouts& best, std::size_t fighter = 0) {
    return must(with_fields(scenario, fighter, best.finalists.at(0).fields));
}

const Value& loadout_of(const Scenario& scenario, const char* key) {
    return scenario.resolved["fighters"].items()[0][key];
}

std::size_t count_loadouts(const Scenario& scenario, const Limits& limits) {
    return must(LoadoutSpace::of(scenario, 0, limits)).all(100'000).value().size();
}

// Every list of distinct keys that begins with `begun`.
void every_order(std::span<const Value> keys, Value::List begun, std::vector<Value>& lists) {
    lists.emplace_back(begun);
    for (const Value& key : keys) {
        if (std::ranges::contains(begun, key)) continue;
        begun.push_back(key);
        every_order(keys, begun, lists);
        begun.pop_back();
    }
}

} // namespace

TEST_CASE("the loadouts are counted as on paper") {
    const Scenario duel = shipped("sxs-duel");
    const Value::List nothing;
    // Orders of up to four Techniques: 1 + 4 + 12 + 24 + 24. Sets of up to four Charms: 16.
    CHECK(count_loadouts(duel, {{}, nothing}) == 65 * 16);
    CHECK(count_loadouts(duel, {{"charms"}, Value::List{"Heavy Impact"}}) == 1 + 5 + 20 + 60 + 120);
    // With the second slot locked there are 3, 3 × 2 and 3 × 2 × 1 lists of two, three and four.
    CHECK(count_loadouts(duel, {{"techniques.1", "Blade Siphon"}, nothing}) == 15 * 8);
    CHECK(count_loadouts(duel, {{"techniques", "charms"}}) == 1);

    // One piece or none on the head (of four), the body (six) and the legs (three), all of them
    // good, and also the plain chain mail and trousers that are worn.
    CHECK(count_loadouts(shipped("bloodwars-duel"), {{"weapons"}}) == 5 * 8 * 5);
}

TEST_CASE("a lock or a piece that is not there is refused") {
    const Scenario duel = shipped("sxs-duel");
    CHECK(refusal(LoadoutSpace::of(duel, 0, {{"charms.4"}})).contains("4 filled slots"));
    CHECK(refusal(LoadoutSpace::of(duel, 0, {{"doom-blad"}})).contains("\"doom-blade\""));
    CHECK(refusal(LoadoutSpace::of(duel, 0, {{}, Value::List{"heavy-impakt"}}))
              .contains("\"heavy-impact\""));
    CHECK(refusal(LoadoutSpace::of(duel, 0, {{}, Value::List{"fire-blast"}}))
              .contains("belongs to the class"));
    CHECK(refusal(LoadoutSpace::of(shipped("dq9-boss"), 1)).contains("no loadout"));
}

TEST_CASE("on a pool small enough to try in full, the search finds the best or one tied with it") {
    constexpr std::int64_t fights = 10'000;
    const Scenario scenario =
        shipped("sxs-plain", {"rules.stage=false", "fighters.0.stats.atk=460000"});
    const auto share = [](const Scenario& version) {
        return odds_of(version, {.fights = fights}).goal_share();
    };
    std::vector<Value> lists;
    every_order(loadout_of(scenario, "techniques").items(), {}, lists);
    Share top{0, 0, 0};
    for (const Value& list : lists)
        top =
            std::ranges::max(top, share(must(with_value(scenario, "fighters.0.techniques", list))),
                             {}, &Share::value);

    const BestLoadouts best = must(analyse(OptimizeRequest{
        .scenario = scenario, .limits = {{"charms"}, Value::List{}}, .fights = 500'000}));
    CHECK(best.in_full);
    CHECK(best.tried == 65);
    CHECK(share(with_best(scenario, best)).value >= top.low);
    CHECK(best.fights < 65 * fights); // the poor ones were dropped early
}

TEST_CASE("a local search climbs from no wins at all to the loadout that is best on paper") {
    // Twelve Techniques that differ only in strength, of which he holds the weakest.
    std::vector<std::string> settings{"fighters.0.techniques=[jab-1]",
                                      "fighters.0.stats.atk=300000"};
    Limits limits{{"charms"}, Value::List{}};
    for (int i = 1; i <= 12; ++i) {
        settings.push_back(fmt::format("content.techniques.jab-{0}={{name='Jab {0}', "
                                       "hits=[{{at=[0.5], coefficient='{1}%'}}]}}",
                                       i, 15 * i));
        limits.owned->emplace_back(fmt::format("jab-{}", i));
    }
    const Scenario scenario = shipped("sxs-plain", settings);
    const BestLoadouts best =
        must(analyse(OptimizeRequest{.scenario = scenario, .limits = limits, .fights = 200'000}));
    CHECK_FALSE(best.in_full);
    CHECK(best.base.value == 0);
    const Scenario better = with_best(scenario, best);
    CHECK(std::ranges::is_permutation(loadout_of(better, "techniques").items(),
                                      Value::List{"jab-9", "jab-10", "jab-11", "jab-12"}));
}

TEST_CASE("the gain that is reported holds no luck of selection") {
    // Armour cannot save Ann, so all of her loadouts are equal, and none may seem to gain.
    const Scenario scenario = one_blow_each();
    const Limits limits{{"weapons"}, Value::List{"cap", "helmet", "shirt", "vest", "trousers"}};
    const BestLoadouts best =
        must(analyse(OptimizeRequest{.scenario = scenario, .limits = limits, .fights = 100'000}));
    for (const Finalist& finalist : best.finalists)
        CHECK(finalist.comparison.difference().value == 0);

    // A dagger's accuracy of 8 is worth 8 × 0.0065 where any hit kills.
    const Scenario frail = must(Ambush{.ann = "stats.hp = 1", .bob = "stats.hp = 1"}.checked());
    const BestLoadouts armed = must(analyse(OptimizeRequest{
        .scenario = frail, .limits = {{"armour"}, Value::List{"dagger"}}, .fights = 1'000'000}));
    const auto alone = std::ranges::find(armed.finalists, Value{Value::List{"dagger"}},
                                         [](const Finalist& one) { return one.fields["weapons"]; });
    REQUIRE(alone != armed.finalists.end());
    CHECK(std::abs(alone->comparison.difference().value - 0.052) <=
          2 * alone->comparison.difference().margin());
    CHECK(alone->comparison.turned.front().seed > limit::seed);
}

TEST_CASE("every game's search gives a legal loadout, the same on any number of threads") {
    for (const std::string_view name : one_of_each_game) {
        CAPTURE(name);
        const Scenario scenario = shipped(std::string{name});
        const BestLoadouts best =
            must(analyse(OptimizeRequest{.scenario = scenario, .fights = 30'000}, {.threads = 1}));
        CHECK(report_of(best) ==
              report_of(must(analyse(OptimizeRequest{.scenario = scenario, .fights = 30'000},
                                     {.threads = 3}))));
        CHECK(best.fights < 36'000);
        CHECK(best.typed_over.empty() == (name != "dq9-boss"));
        CHECK(must(analyse(
                       CompareRequest{scenario, with_best(scenario, best), {}, {.fights = 2'000}}))
                  .difference()
                  .low > 0);
    }
}

TEST_CASE("a Dragon Quest IX mage is offered only real gear that it may wear") {
    const Scenario scenario = shipped("dq9-early-party");
    const LoadoutSpace space = must(LoadoutSpace::of(scenario, 2));
    const Value& gear = (*scenario.content)["gear"];
    const auto& pieces = space.all_choices().back().pieces;
    for (const auto& piece : pieces) {
        const Value& entry = gear[piece.value.text()];
        CAPTURE(piece.value.text());
        CHECK(std::ranges::contains(names("", "wand", "knife", "whip"), entry["type"].text()));
        CHECK_FALSE(entry["stand_in"].flag());
        CHECK_FALSE(entry["defence_unknown"].flag());
    }
    CHECK(pieces.size() < 200);
    const Value outfit = space.changed_fields(space.promising());
    CHECK(outfit["gear"].items().size() == 8);
    CHECK(with_fields(scenario, 2, outfit).has_value());
    CHECK(refusal(LoadoutSpace::of(scenario, 2, {{}, Value::List{"iron-axe"}}))
              .contains("cannot wield"));
}

TEST_CASE("locked slots stay, and nothing that is not owned comes in") {
    const Scenario duel = shipped("sxs-duel");
    const Value::List owned{"boiling-bloodlust", "lion-combo", "counter-blade"};
    const BestLoadouts best =
        must(analyse(OptimizeRequest{.scenario = duel,
                                     .limits = {{"techniques.1", "block-awareness"}, owned},
                                     .fights = 20'000}));
    for (const Finalist& finalist : best.finalists) {
        const Scenario version = must(with_fields(duel, 0, finalist.fields));
        CHECK(loadout_of(version, "techniques").items()[1] == Value{"hunters-judgment"});
        CHECK(
            std::ranges::contains(loadout_of(version, "charms").items(), Value{"block-awareness"}));
        for (const char* key : {"techniques", "charms"})
            for (const Value& piece : loadout_of(version, key).items())
                CHECK((std::ranges::contains(owned, piece) ||
                       std::ranges::contains(loadout_of(duel, key).items(), piece)));
    }
}

TEST_CASE("against several opponents the chance is their mean, for a fighter on either side") {
    const Scenario duel = shipped("sxs-duel");
    OptimizeRequest request{.scenario = duel,
                            .goal = goal_of(duel, Goal::right_win),
                            .fighter = 1,
                            .limits = {{"techniques", "charms"}},
                            .fights = 400'000};
    double mean = 0;
    for (const char* opponent : {"berserker-103", "sxs-duel"}) {
        request.oppositions.push_back(must(opposition_of(duel, 1, opponent)));
        mean += odds_of(request.oppositions.back().scenario, {.fights = 10'000})
                    .share(Outcome::right)
                    .value /
                2;
    }
    CHECK(request.oppositions[0].scenario.title() == "Berserker 103 against Archmage");
    const BestLoadouts best = must(analyse(request));
    check_share(best.base.value, mean, 4'000);
    CHECK(verdict_on(best).contains("present loadout is the best"));

    CHECK(refusal(opposition_of(duel, 0, "archmag")).contains("\"archmage\""));
    CHECK(refusal(opposition_of(duel, 0, "dq9-boss")).contains("another game"));
    CHECK(refusal(opposition_of(shipped("dq9-boss"), 0, "priest")).contains("right side"));
}

TEST_CASE("an unrestricted fighter is offered another class's skill only if it owns it") {
    const Scenario scenario = shipped("sxs-duel", {"fighters.0.unrestricted=true"});
    const auto offers_wrath = [&](const Limits& limits) {
        const LoadoutSpace space = must(LoadoutSpace::of(scenario, 0, limits));
        return std::ranges::contains(space.all_choices().front().pieces, Value{"divine-wrath"},
                                     &SlotChoices::Piece::value);
    };
    CHECK_FALSE(offers_wrath({}));
    CHECK(offers_wrath({.owned = Value::List{"divine-wrath"}}));
}

TEST_CASE("a new piece has the first one's affixes only if they fit it") {
    const Scenario scenario = shipped(
        "bloodwars-duel", {"fighters.0.armour=[{item='helmet',affixes=['horned']},'shirt']"});
    const LoadoutSpace space = must(LoadoutSpace::of(scenario, 0));
    const auto affixes_of = [&](std::string_view item) {
        const auto& pieces = space.all_choices().back().pieces;
        const auto piece = std::ranges::find(
            pieces, item, [](const SlotChoices::Piece& one) { return one.value["item"].text(); });
        REQUIRE(piece != pieces.end());
        return piece->value["affixes"].items().size();
    };
    CHECK(affixes_of("crown") == 1);
    CHECK(affixes_of("full-plate") == 0);
}

TEST_CASE("a search that is stopped has no finalists") {
    std::stop_source source;
    source.request_stop();
    const BestLoadouts best = must(
        analyse(OptimizeRequest{.scenario = shipped("sxs-duel")}, {.stop = source.get_token()}));
    CHECK_FALSE(best.finished);
    CHECK(best.finalists.empty());
}
