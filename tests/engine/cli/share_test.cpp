// `share`, and codes in the other commands.
#include "engine/formats/code_text.hpp"
#include "tests/engine/cli/command.hpp"

namespace rollscope::test {
namespace {

// Without the address of whoever runs the tests.
std::string shared_by(Words arguments) {
    arguments.insert(arguments.begin(), {"share", "--address", ""});
    std::string line = output_of(arguments);
    REQUIRE(line.find('\n') == line.size() - 1);
    line.pop_back();
    return line;
}

TEST_CASE("a code plays to the same replay as its scenario, seed, setting and force") {
    const Words fight{"bloodwars-duel", "--seed",  "42",     "--set",
                      "title=Mine",     "--force", "0=Blade"};
    const std::string code = shared_by(fight);
    Words play{"play", "--format", "jsonl"};
    play.insert(play.end(), fight.begin(), fight.end());
    const std::string replay = output_of(play);
    CHECK(output_of({"play", code, "--format", "jsonl"}) == replay);
    CHECK(output_of({"show", "`" + code + "`", "--format", "jsonl"}) == replay);

    const Scratch folder;
    const std::string file = folder.write("fight.replay", replay);
    CHECK(output_of({"play", shared_by({file}), "--format", "jsonl"}) == replay);
    CHECK(json_of({"diff", file, code})["same"].flag());
    CHECK(json_of({"verify", folder.write("code.txt", code)})["verified"].flag());
    CHECK(json_of({"odds", code, "--fights", "50"}) ==
          json_of({"odds", "bloodwars-duel", "--set", "title=Mine", "--fights", "50"}));
    CHECK(output_of({"check", code}).starts_with("the code: a valid"));
}

TEST_CASE("every command says so when today's rules play a code's fight otherwise") {
    Value inside = *parse_json(unpack_code(shared_by({"bloodwars-duel"})).value().bytes);
    const std::string code = pack_code(to_json(inside.set("digest", "0123456789abcdef"))).value();
    for (const Words& command : std::vector<Words>{
             {"play", code},
             {"show", code},
             {"diff", code, code},
             {"check", code},
             {"share", code},
             {"odds", code, "--fights", "10"},
             {"find", code, "--where", "rounds > 0"},
             {"luck", code, "--rollouts", "2"},
             {"compare", "bloodwars-duel", code, "--fights", "10"},
             {"weights", code, "--fights", "10"},
             {"matrix", code, "--fights", "2"},
             {"optimize", code, "--fights", "10000"},
             {"optimize", "bloodwars-duel", "--against", code, "--fights", "10000"}}) {
        CAPTURE(command.front());
        const Finished finished = run_rollscope(command);
        CHECK(finished.status == 0);
        check_has(finished.err, {"not the fight that its sender saw"});
    }
    CHECK(json_of({"play", code})["warnings"].items().front()["kind"] == Value{"changed_fight"});
    check_has(output_of({"verify", code}, 1), {"not the fight that its sender saw"});
}

TEST_CASE("share refuses what it cannot share, and a bad code is not repeated in the message") {
    const std::string code = shared_by({"bloodwars-duel"});
    CHECK(complaint_of({"odds", code.substr(0, 100)}).starts_with("error: the code is cut short"));
    check_has(complaint_of({"share", code, "--at", "99999"}), {"--at 99999", "counted from 0"});
    check_has(
        complaint_of({"share", ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/replays/dq9.replay"}),
        {"does not verify", "shared"});
    check_has(complaint_of({"share", code, "--address", "my page"}), {"--address my page"});
}

TEST_CASE("the address in the preferences makes a link, unless --address says otherwise") {
    const Scratch config;
    std::filesystem::create_directory(config / "rollscope");
    config.write("rollscope/viewer.toml", "share_address = \"https://a.org/r.html\"\n");
    const std::string code = shared_by({"bloodwars-duel"});
    const auto printed = [&](Words more) {
        more.insert(more.begin(), {"share", "bloodwars-duel"});
        return run_rollscope(more, {"XDG_CONFIG_HOME=" + config / ""}).out;
    };
    CHECK(printed({}) == "https://a.org/r.html#" + code + "\n");
    CHECK(printed({"--address", "https://b.org/"}) == "https://b.org/#" + code + "\n");
    CHECK(printed({"--address", ""}) == code + "\n");
    const Value report = *parse_json(printed({"--json"}));
    CHECK(report["code"].text() == code);
    CHECK(report["link"].text() == "https://a.org/r.html#" + code);
    CHECK(report["length"] == Value{21 + code.size()});
    CHECK(report["warnings"].is_list());
}

TEST_CASE("share -o puts the code, and nothing else, into the built page") {
    const Scratch folder;
    std::filesystem::create_directory_symlink(ROLLSCOPE_SOURCE_DIR "/assets", folder / "assets");
    const Words fight{"bloodwars-duel", "--set", "title=\"</script><img src=x>\""};
    const auto save_to = [&](const std::string& name) {
        Words command{"share", "-o", folder / name};
        command.insert(command.end(), fight.begin(), fight.end());
        return run_rollscope(command, {"ROLLSCOPE_DATA=" + folder / ""});
    };
    check_has(save_to("fight.html").err, {"rollscope.html", "./run web"});
    CHECK_FALSE(std::filesystem::exists(folder / "fight.html"));

    folder.write("rollscope.html", R"(<p><meta name="rollscope-fight" content=""></p>)");
    CHECK(save_to("fight.html").status == 0);
    CHECK(folder.read("fight.html") ==
          R"(<p><meta name="rollscope-fight" content=")" + shared_by(fight) + "\"></p>");
    CHECK(json_of({"play", folder / "fight.html"})["title"].text() == "</script><img src=x>");

    folder.write("mine.html", small_duel);
    check_has(save_to("mine.html").err, {"holds a scenario"});
    CHECK(folder.read("mine.html") == small_duel);
    check_has(save_to("fight.txt").err, {"ends in .html"});
}

} // namespace
} // namespace rollscope::test
