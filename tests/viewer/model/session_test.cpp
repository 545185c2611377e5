// Opening, reloading, editing and saving.
#include "engine/replay/replay.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/document/offers.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/model/jobs/scenario_odds.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

std::string duel_text(std::string_view left_keys) {
    return "format = 2\ngame = \"sword-x-staff\"\n"
           "[[fighters]]\nside = \"left\"\npreset = \"berserker\"\n" +
           std::string{left_keys} + "\n[[fighters]]\nside = \"right\"\npreset = \"archmage\"\n";
}

// Some file systems keep times too coarsely to tell two quick writes apart.
void rewrite(const Scratch& folder, const char* name, const std::string& text) {
    const auto before = std::filesystem::last_write_time(folder / name);
    std::filesystem::last_write_time(folder.write(name, text), before + std::chrono::seconds{2});
}

const Value& fighter(const Scenario& scenario, std::size_t i) {
    return scenario.resolved["fighters"].items()[i];
}

} // namespace

TEST_CASE("a scenario that changes on disk reloads, with the same seed and playhead") {
    const Scratch folder;
    Session session{must(open_file({folder.write("duel.toml", duel_text("")), 7}))};
    CHECK(session.playback().playing());
    session.playback().pause();
    session.playback().seek(Seconds{12.345});
    rewrite(folder, "duel.toml", duel_text("name = \"Élodie\""));
    settle(session);
    CHECK(session.playback().timeline().fighter(FighterId{0}).name == "Élodie");
    CHECK(session.seed() == 7);
    CHECK(session.playback().playhead().time == Seconds{12.345});
    CHECK_FALSE(session.playback().playing());

    rewrite(folder, "duel.toml", duel_text("stats = { atak = 1 }"));
    settle(session);
    CHECK(session.playback().timeline().fighter(FighterId{0}).name == "Élodie");
    CHECK(session.message()->bad);
    CHECK(session.message()->lines.at(0).contains("duel.toml:6"));
}

TEST_CASE("a saved replay opens as the same fight, and a cut one as far as it goes") {
    const Scratch folder;
    Session session{must(open_file({"sxs-duel", 5}))};
    const auto played = session.playback().recording();
    session.save(Export::replay, folder / "a.replay");
    settle(session);
    session.play_seed(6);
    session.open(folder / "a.replay");
    settle(session);
    CHECK(session.seed() == 5);
    CHECK(std::ranges::equal(session.playback().timeline().events(), played->timeline.events()));

    const std::string bytes = folder.read("a.replay");
    session.open(folder.write("cut.replay", bytes.substr(0, bytes.size() / 2)));
    settle(session);
    CHECK(session.playback().timeline().size() < played->timeline.size());
    CHECK(session.message()->lines.at(0).contains("cut short"));

    session.save(Export::csv, folder / "missing/a.csv");
    settle(session);
    CHECK(session.message()->title == "Nothing was saved");
}

TEST_CASE("a save that fails is told of, whatever is done before it ends") {
    const Scratch folder;
    Session session{must(open_file({"sxs-plain"}))};
    session.save(Export::csv, folder / "missing/a.csv");
    session.save(Export::csv, folder / "b.csv");
    session.cancel();
    settle(session);
    CHECK(session.message()->title == "Nothing was saved");
    CHECK_FALSE(folder.read("b.csv").empty());
}

TEST_CASE("cancelling the fight of an edit says that the one on show is older") {
    Session session{must(open_file({"sxs-plain"}))};
    const auto before = session.playback().recording();
    session.edit(shipped("sxs-plain", {"rules.round_cap=3"}));
    session.cancel();
    settle(session);
    CHECK(session.playback().recording() == before);
    CHECK(session.message()->title == "Cancelled");
}

TEST_CASE("edits can be undone, redone and saved as a scenario") {
    const Scratch folder;
    Session session{must(open_file({"sxs-plain"}))};
    const Value opened = session.scenario()->resolved;
    session.edit(must(with_value(*session.scenario(), "fighters.0.stats.crit_rate", "12.5%")));
    CHECK(session.unsaved());
    session.undo();
    CHECK(session.scenario()->resolved == opened);
    CHECK_FALSE(session.unsaved());
    session.redo();
    CHECK(fighter(*session.scenario(), 0)["stats"]["crit_rate"].number() == 0.125);
    settle(session);
    CHECK(session.playback().timeline().header().scenario == session.scenario()->resolved);

    CHECK(session.save_scenario(folder / "mine.toml"));
    CHECK_FALSE(session.unsaved());
    CHECK(shipped(folder / "mine.toml").resolved == session.scenario()->resolved);
    CHECK_FALSE(session.poll());
}

TEST_CASE("a save keeps the comments of the text that is in force after undo and redo") {
    const Scratch folder;
    const std::string text = duel_text("# Mine.\n");
    Session session{must(open_file({folder.write("duel.toml", text)}))};
    session.edit(must(with_value(*session.scenario(), "fighters.1.skill_rank", 9)));
    REQUIRE(session.save_scenario(folder / "duel.toml"));
    const std::string edited = folder.read("duel.toml");
    CHECK(edited.contains("skill_rank = 9\n"));
    CHECK(edited.contains("# Mine.\n"));
    session.undo();
    REQUIRE(session.save_scenario(folder / "duel.toml"));
    CHECK(folder.read("duel.toml") == text);
    session.redo();
    REQUIRE(session.save_scenario(folder / "duel.toml"));
    CHECK(folder.read("duel.toml") == edited);
}

TEST_CASE("a file that changed on disk and no longer opens is not saved over unasked") {
    const Scratch folder;
    Session session{must(open_file({folder.write("duel.toml", duel_text(""))}))};
    CHECK(session.can_save_in_place());
    rewrite(folder, "duel.toml", duel_text("skill_rank ="));
    settle(session);
    CHECK_FALSE(session.can_save_in_place());
    rewrite(folder, "duel.toml", duel_text("skill_rank = 9"));
    settle(session);
    CHECK(session.can_save_in_place());
}

TEST_CASE("a reload can be undone, which brings back unsaved edits") {
    const Scratch folder;
    Session session{must(open_file({folder.write("duel.toml", duel_text(""))}))};
    session.edit(must(with_value(*session.scenario(), "rules.round_cap", 25)));
    rewrite(folder, "duel.toml", duel_text("skill_rank = 9"));
    settle(session);
    CHECK(session.scenario()->resolved["rules"]["round_cap"].integer() == 100);
    CHECK(session.can_save_in_place());
    session.undo();
    CHECK(session.scenario()->resolved["rules"]["round_cap"].integer() == 25);
    CHECK_FALSE(session.can_save_in_place()); // that would drop the line that the reload brought
}

TEST_CASE("a setting from the command line is not saved over the file unasked") {
    const Scratch folder;
    const std::string file = folder.write("duel.toml", duel_text(""));
    Session session{must(open_file({.name = file, .settings = {"rules.round_cap=25"}}))};
    CHECK_FALSE(session.can_save_in_place());
    REQUIRE(session.save_scenario(file));
    CHECK(session.can_save_in_place());
}

TEST_CASE("an edit made while another file is being read is not dropped") {
    Session session{must(open_file({"sxs-plain"}))};
    session.open("dq9-solo");
    session.edit(shipped("sxs-plain", {"rules.round_cap=3"}));
    settle(session);
    CHECK(session.scenario()->resolved["rules"]["round_cap"].integer() == 3);
    CHECK(session.message()->title == "The file was not opened");
}

TEST_CASE("a reload plays the branches again, and keeps one that no longer fits") {
    const Scratch folder;
    Session session{must(open_file({folder.write("duel.toml", duel_text(""))}))};
    const auto flip_critical = [&](std::size_t nth, const char* name) {
        auto rolls = rolls_of(session.playback().timeline(), "critical");
        std::erase_if(rolls, [](const event::Roll& roll) { return !roll.in_doubt(); });
        const event::Roll roll = rolls.at(std::min(nth, rolls.size() - 1));
        session.what_if({roll.id, 1 - roll.outcome});
        settle(session);
        session.rename_branch(name);
        return roll;
    };
    const auto labels_after = [&](const std::string& text) {
        rewrite(folder, "duel.toml", text);
        settle(session);
        std::string labels;
        for (const Branch& branch : session.branches().all()) labels += branch.label() + "; ";
        return labels;
    };
    const event::Roll first = flip_critical(0, "early");
    flip_critical(999, "late");

    CHECK(labels_after(duel_text("name = \"Zoé\"")) == "Seed 1; early; late; ");
    CHECK(session.branches().current().name == "late");
    CHECK(session.playback().timeline().fighter(FighterId{0}).name == "Zoé");
    CHECK(session.playback().timeline().header().forces.size() == 2);
    CHECK_FALSE(session.message()->bad);

    // The fight now ends long before its last critical.
    const std::string cut_short = duel_text("") + "[rules]\nround_cap = 1\n";
    for (int reload = 0; reload < 2; ++reload)
        CHECK(labels_after(cut_short) == "Seed 1; early; Seed 1 (earlier file); "
                                         "early (earlier file); late (no longer fits); ");
    CHECK(session.branches().chosen() == 0);
    CHECK(session.message()->lines.at(0).contains("\"late\" no longer fits"));
    session.choose_branch(4);
    CHECK(session.playback().timeline().fighter(FighterId{0}).name == "Zoé");

    CHECK(labels_after(duel_text("")) == "Seed 1; early; late; ");
    CHECK(session.branches().current().name == "late");

    // An edit in the window does not part the branches from their file.
    session.edit(must(with_value(*session.scenario(), "rules.round_cap", 25)));
    settle(session);
    CHECK(labels_after(duel_text("")) == "Seed 1; early; late; ");

    // The left now strikes first, so the same roll has another number.
    session.choose_branch(1);
    labels_after(duel_text("stats = { spd = 600000 }"));
    REQUIRE(session.branches().current().label() == "early");
    const Timeline& fight = session.playback().timeline();
    const event::Roll& forced = fight.roll(fight.header().forces.at(0).roll);
    CHECK(forced.rule == "critical");
    CHECK(forced.draw == first.draw);
    CHECK(forced.id != first.id);
}

namespace {

const Field& techniques_of(const Scenario& scenario) {
    return *std::ranges::find(scenario.game->schema.fighter, "techniques", &Field::key);
}

} // namespace

TEST_CASE("a change of class drops what the new class cannot equip") {
    const Scenario duelist = must(with_value(shipped("sxs-duel"), "fighters.0.class", "duelist"));
    CHECK(fighter(duelist, 0)["techniques"] == Value::List{"sunset-sword"});
    CHECK(fighter(duelist, 0)["charms"] == Value::List{"block-awareness", "indomitable-will"});

    const Offers offers = offers_for(duelist, fighter(duelist, 0), techniques_of(duelist));
    CHECK(offers.matching("").size() == 13 + 6); // the Warrior's and the Duelist's
    for (const std::size_t listed : offers.matching(""))
        CHECK_FALSE(offers.all[listed].card.subtitle.empty());
}

TEST_CASE("a preset brings its name and a fitting title, unless the user named the fighter") {
    const Scenario paladin = must(with_preset(shipped("sxs-duel"), 0, "paladin"));
    CHECK(paladin.title() == "Paladin against Archmage");
    CHECK(fighter(paladin, 0)["class"].text() == "paladin");
    const Scenario titled = must(with_value(paladin, "title", "Why the Paladin lost"));
    CHECK(must(with_preset(titled, 0, "arcanist")).title() == "Why the Paladin lost");
    const Scenario named = must(with_value(paladin, "fighters.0.name", "Zoé"));
    CHECK(fighter(must(with_preset(named, 0, "arcanist")), 0)["name"].text() == "Zoé");
}

TEST_CASE("filling a slot replaces, swaps, adds or clears") {
    const Value loadout = Value::List{"a", "b", "c"};
    CHECK(with_slot(loadout, 1, "x") == Value::List{"a", "x", "c"});
    CHECK(with_slot(loadout, 0, "c") == Value::List{"c", "b", "a"});
    CHECK(with_slot(loadout, 3, "x") == Value::List{"a", "b", "c", "x"});
    CHECK(with_slot(loadout, 3, "a") == Value::List{"b", "c", "a"});
    CHECK(with_slot(loadout, 1, "") == Value::List{"a", "c"});
}

TEST_CASE("a field takes a number as it shows it, and never misreads a comma") {
    const Field amount = field::integer("", "", 0, 1e9);
    const Field rate = field::rate("", "", 0, 1);
    CHECK(shown_text(amount, 2'640'000) == "2,640,000");
    CHECK(must(typed_text(amount, " 2,640,000 ")) == Value{2'640'000});
    CHECK(must(typed_text(amount, "1,5")) == Value{1.5});
    CHECK(shown_text(rate, 0.455) == "45.5%");
    CHECK(must(typed_text(rate, "45.5")) == Value{"45.5%"});
    const auto edited = [](const char* stat, const Value& typed) {
        return with_value(shipped("sxs-duel"), std::string{"fighters.0.stats."} + stat, typed);
    };
    CHECK(fighter(must(edited("crit_rate", must(typed_text(rate, "45,5")))),
                  0)["stats"]["crit_rate"] == Value{0.455});
    CHECK(refusal(edited("atk", must(typed_text(amount, "1,5")))).contains("a whole number"));
}

TEST_CASE("the window's odds are those of a batch, and start again after an edit") {
    Session session{must(open_file({"sxs-plain"}))};
    ScenarioOdds odds;
    odds.fights = 2'000;
    const auto settled = [&] {
        for (odds.follow(session); odds.job.busy(); odds.follow(session)) std::this_thread::yield();
        CHECK((*odds.so_far() ==
               must(analyse(OddsRequest{*session.scenario(), {}, {.fights = 2'000}}))));
        return odds.so_far()->share(Outcome::left).value;
    };
    const double first = settled();
    CHECK_FALSE(odds.before());
    session.edit(shipped("sxs-plain", {"rules.stage=false"}));
    CHECK(settled() != first);
    CHECK(odds.before() == first);
}

TEST_CASE("the picker shows a Technique as it would be equipped, on the grid and off it") {
    for (const char* name : {"sxs-duel", "sxs-grid-duel"}) {
        const Scenario scenario = shipped(name);
        const Header& header = scenario.matchup->header();
        Offers offers = offers_for(scenario, fighter(scenario, 0), techniques_of(scenario));
        for (const std::string& key : header.fighters[0].skills) {
            const Offer* offered = offers.find(key);
            REQUIRE(offered);
            CHECK(offered->card.lines == std::ranges::find(header.cards, key, &Card::key)->lines);
        }
    }
}
