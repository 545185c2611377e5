// The Builds and Odds tabs in the real window.
#include "engine/formats/json.hpp"
#include "tests/viewer/window/driver.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

Value fighter(const Driver& window, std::size_t i) { return window.state()["fighters"].items()[i]; }

Value odds_of(const std::string& scenario, const char* fights) {
    return parse_json(run_rollscope({"odds", scenario, "--fights", fights, "--json"}).out).value();
}

} // namespace

TEST_CASE(
    "a build is edited by mouse and keyboard, undone, and saved with the odds that it showed") {
    const Scratch home;
    const Driver window{{"--tab", "odds", "--size", "1280x800"}, home};
    window.click("odds.fights.0");
    window.click("tab.builds");

    window.click("fighters.0.techniques.1");
    window.type("heavy imp");
    window.key("Return");
    CHECK(fighter(window, 0)["techniques"].items()[1].text() == "heavy-impact");
    window.click("fighters.0.charms.0");
    window.click("picker.empty");
    CHECK(fighter(window, 0)["charms"].items().size() == 3);
    window.key("ctrl+z");
    CHECK(fighter(window, 0)["charms"].items().size() == 4);

    const auto enter = [&](const char* id, const char* text) {
        window.click(id);
        window.type(text);
        window.key("Return");
    };
    enter("fighters.0.stats.atk", "540,000");
    enter("fighters.0.stats.crit_rate", "61.5");
    enter("fighters.0.stats.def", "-4");
    enter("fighters.0.name", "100%s ## me");
    CHECK(fighter(window, 0)["stats"]["atk"].integer() == 540'000);
    CHECK(fighter(window, 0)["stats"]["crit_rate"].number() == 0.615);
    CHECK(fighter(window, 0)["stats"]["def"].integer() == 531'000);
    CHECK(fighter(window, 0)["name"].text() == "100%s ## me");

    window.click("fighters.1.class");
    window.click("option.paladin");
    CHECK(fighter(window, 1)["name"].text() == "Paladin");
    window.click("rules.stage");
    CHECK_FALSE(window.state()["rules"]["stage"].flag());
    const Value shown = window.await("fights", 1000);

    window.click("scenario");
    window.click("scenario.sxs-plain");
    window.click("unsaved.cancel");
    CHECK(window.state()["unsaved"].flag());
    window.click("builds.save");
    window.type(home / "mine.toml");
    window.key("Return");
    window.await("unsaved", false);
    CHECK(odds_of(home / "mine.toml", "1000")["outcomes"]["left"]["count"] == shown["left_wins"]);
}

TEST_CASE("Ctrl+S saves what is being typed to the open file, and Save as asks for a name") {
    const auto duel = [](const std::string& atk) {
        return "# Mine.\nformat = 2\njeu = 'sword-x-staff'\n[[fighters]]\nside = 'left'\n"
               "preset = 'archmage'\nstats = { ATK = " +
               atk + " } # a guess\n[[fighters]]\nside = 'right'\npreset = 'berserker'\n";
    };
    const Scratch home;
    const Driver window{{home.write("mine.toml", duel("'494K'")), "--tab", "builds"}, home};
    window.click("fighters.0.stats.atk");
    window.type("540000");
    window.key("ctrl+s");
    window.await("message", "Saved " + (home / "mine.toml"));
    CHECK(home.read("mine.toml") == duel("540000"));

    window.key("ctrl+shift+s");
    window.type("build-v1.2");
    window.key("Return");
    window.await("message", "Saved " + (home / "build-v1.2.toml"));
    CHECK(home.read("build-v1.2.toml") == duel("540000"));
}

TEST_CASE("a bar of a histogram, or a notable fight, opens its seed in the Replay tab") {
    const Value odds = odds_of("sxs-duel", "10000");
    const Scratch home;
    const Driver window{{"--tab", "odds", "--size", "1280x720"}, home};
    window.click("odds.fights.1");
    CHECK(window.await("fights", 10'000)["left_wins"] == odds["outcomes"]["left"]["count"]);

    window.click("odds.closest");
    CHECK(window.await("seed", odds["notable"]["closest"])["tab"].text() == "replay");

    const Value bin =
        std::ranges::max(odds["histograms"]["rounds"].items(), {},
                         [](const Value& one) { return one["left"]["count"].integer(); });
    window.click("tab.odds");
    window.click("rounds." + std::to_string(bin["rounds"].integer()) + ".left");
    const Value watching = window.await("seed", bin["left"]["seed"]);
    CHECK(watching["tab"].text() == "replay");
    CHECK(watching["playing"].flag());
}
