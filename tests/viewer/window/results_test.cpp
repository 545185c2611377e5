// Every result is copied and saved, with a fighter whose name a spreadsheet would run.
#include "engine/base/text.hpp"
#include "engine/scenario/saving.hpp"
#include "tests/support/display.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/window/headless.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

std::string saved_with_formulas(const Scratch& home, const std::string& scenario) {
    must(save_scenario(shipped(scenario, {R"(fighters.0.name="=1+1")", R"(title="@Sums")"}),
                       home / "sums.toml"));
    return home / "sums.toml";
}

class ResultsWindow : public Headless {
public:
    ResultsWindow(const Scratch& home, const std::string& scenario, const std::string& tab,
                  std::int64_t play_outs = 0)
        : Headless(saved_with_formulas(home, scenario), tab, {1600, 900}, play_outs), home_(home) {
        viewer::FileDialog::hand_requests_to(
            [&home](const auto& request) { request.chosen(home / "result.csv"); });
    }
    ResultsWindow(const ResultsWindow&) = delete;
    ~ResultsWindow() { viewer::FileDialog::hand_requests_to({}); }

    void finish_work() {
        REQUIRE(eventually([&] {
            settle();
            return !app().working();
        }));
    }

    // Each form must have its words, and no cell that is a formula.
    void check(const std::string& id, std::string_view in_text, std::string_view in_csv) {
        INFO(id);
        ImGui::SetClipboardText("");
        std::filesystem::remove(home_ / "result.csv");
        for (const char* form : {".copy", ".csv"}) {
            click_and_settle(*this, id + form);
            app().session().dismiss();
            settle();
        }
        const std::string text = std::string{"\n"} + ImGui::GetClipboardText();
        const std::string csv = "\n" + home_.read("result.csv");
        CHECK_MESSAGE(text.contains(in_text), text);
        CHECK_MESSAGE(csv.contains(in_csv), csv);
        CHECK(text.contains("@Sums"));
        for (const char* formula : {"\n=", "  =", "\n@", "  @"})
            CHECK_FALSE(text.contains(formula));
        for (const char* formula : {"\n=", ",=", "\"=", "\n@", ",@"})
            CHECK_FALSE(csv.contains(formula));
    }

private:
    const Scratch& home_;
};

} // namespace

TEST_CASE("the odds and their parts, and found seeds, are copied and saved") {
    const Scratch home;
    ResultsWindow window{home, "dq9-boss", "odds"};
    click_and_settle(window, "odds.fights.0");
    window.finish_work();
    window.check("odds", "'=1+1 wins", "\n'=1+1 wins,");
    CHECK(std::string_view{ImGui::GetClipboardText()}.contains("\nAssumed\n"));
    window.check("odds.rounds", "Rounds", "rounds,fights,share");
    window.check("odds.hp_left", "Winner's HP", "hp_from,fights,share");
    window.check("odds.sources", "\n'=1+1", "\n'=1+1,Attack,");
    window.check("odds.rewards", "Experience", "\nExperience,");
    window.check("odds.rules", "\n'=1+1", "\n'=1+1,");

    click_and_settle(window, "find");
    Headless::type("winner == left");
    click_and_settle(window, "find.go");
    window.finish_work();
    window.check("find", "'=1+1 wins in round", "'=1+1 wins in round");
}

TEST_CASE("each result of Compare is copied and saved") {
    const Scratch home;
    ResultsWindow window{home, "bloodwars-duel", "compare"};
    viewer::Session& session = window.app().session();
    session.edit(must(with_value(*session.scenario(), "fighters.0.stats.strength", 1)));
    click_and_settle(window, "pair.fights.0");
    window.finish_work();
    window.check("pair.comparison", "B is worse", "\nB less A,,1000,-0.");
    window.check("pair.seeds", "'=1+1 wins", ",'=1+1 wins,");

    must(window.app().turn_to("weights"));
    window.settle();
    click_and_settle(window, "weights.precision.0");
    window.finish_work();
    window.check("weights", "Points of margin", "\nstat,path,"); // with no Strength it is hopeless
    window.check("sweep", "Chance", "\nfighters.0.stats.");

    must(window.app().turn_to("loadout"));
    window.settle();
    click_and_settle(window, "loadout.effort.0");
    click_and_settle(window, "loadout.search");
    window.finish_work();
    window.check("loadouts", "The loadout of =1+1", "\n1,");

    must(window.app().turn_to("matrix"));
    window.settle();
    click_and_settle(window, "matrix.fights.0");
    window.finish_work();
    window.check("matrix", "Mean", "\nleft,right,fights,");
}

TEST_CASE("a fight's log, rolls, luck, summary and totals are copied and saved") {
    const Scratch home;
    ResultsWindow window{home, "dq9-boss", "luck", 50};
    window.finish_work();
    window.check("luck", "95% interval", "\nroll,what,for,swing,");
    window.check("log", "'=1+1", ",'=1+1,");
    click_and_settle(window, "log.form.1");
    window.check("log", "'=1+1", ",'=1+1,Attack,1,");
    CHECK(home.read("result.csv").contains(",'=1+1,-")); // a loss of HP is a number
    click_and_settle(window, "log.form.2");
    window.check("log", "'=1+1", "\ntime,sentence\n");
    click_and_settle(window, "inspector.2");
    window.check("rolls", "'=1+1", ",'=1+1,");
    must(window.app().turn_to("summary"));
    window.settle();
    window.check("summary", "'=1+1", "'=1+1,");
    window.playback().select_span(EventSpan{0, window.playback().timeline().size() - 1});
    window.settle();
    window.check("span", "\n'=1+1", "\n'=1+1,Attack,");
}
