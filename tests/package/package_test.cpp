// The archive and the installed files, used from outside the checkout.
#include "tests/engine/cli/command.hpp"
#include "tests/support/display.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

Finished succeed(Words command, const Words& environment = {}) {
    Finished finished = Process{std::move(command), environment}.wait();
    REQUIRE_MESSAGE(finished.status == 0, finished.out << finished.err);
    return finished;
}

// With an empty environment. The loader's log shows where every library came from.
std::string alone(Words command) {
    command.insert(command.begin(), {"env", "-i", "LD_DEBUG=libs", display()});
    const Finished finished = succeed(std::move(command));
    CHECK(finished.err.contains("lib/rollscope/libfmt"));
    CHECK_FALSE(finished.err.contains(ROLLSCOPE_SOURCE_DIR "/build"));
    return finished.out;
}

void check_programs(const std::string& prefix) {
    const Scratch folder;
    for (const char* name : {"sxs-duel", "dq9-boss", "dofus-duel", "bloodwars-duel"})
        CHECK(alone({prefix + "/bin/rollscope", "odds", name, "--json"}) ==
              output_of({"odds", name, "--json"}));
    alone({prefix + "/bin/rollscope", "view", "--rollouts", "0", "--at", "99", "--screenshot",
           folder / "a.png"});
    CHECK(folder.read("a.png").starts_with("\x89PNG"));
    CHECK(succeed({"find", prefix, "-lname", "/*"}).out == "");

    for (const char* file :
         {"applications/rollscope.desktop", "icons/hicolor/scalable/apps/rollscope.svg",
          "doc/rollscope/LICENSE", "doc/rollscope/third_party/NOTICES.md",
          "doc/rollscope/third_party/imgui", "doc/rollscope/third_party/font-ttf-ubuntu"})
        CHECK_MESSAGE(std::filesystem::exists(prefix + "/share/" + file), std::string{file});
}

void check_library(const std::string& prefix) {
    const Scratch folder;
    std::filesystem::copy(ROLLSCOPE_SOURCE_DIR "/tests/package/example", folder / "example");
    succeed({ROLLSCOPE_CMAKE, "-S", folder / "example", "-B", folder / "build", "-G", "Ninja",
             std::string{"-DCMAKE_MAKE_PROGRAM="} + ROLLSCOPE_NINJA,
             std::string{"-DCMAKE_CXX_COMPILER="} + ROLLSCOPE_COMPILER,
             "-DCMAKE_PREFIX_PATH=" + prefix});
    succeed({ROLLSCOPE_CMAKE, "--build", folder / "build"});
    const Finished example = succeed({folder / "build/example"});
    CHECK((example.out == output_of({"odds", "sxs-duel", "--set", "rules.stage=false", "--fights",
                                     "500", "--json"}) +
                              output_of({"play", "sxs-duel", "--set", "rules.stage=false", "--seed",
                                         "42", "--format", "jsonl"})));
    check_has(example.err, {"scenario:2:", "not a known game"});
}

} // namespace

TEST_CASE("the archive runs from any folder, window and library included") {
    const Scratch folder;
    std::string archive = succeed({ROLLSCOPE_SOURCE_DIR "/run", "package"}).out;
    archive.pop_back();
    const std::string prefix = folder / "some place";
    std::filesystem::create_directory(prefix);
    succeed({"tar", "-xzf", archive, "-C", prefix, "--strip-components=1"});
    check_programs(prefix);
    check_library(prefix);
}

TEST_CASE("what is installed runs, and its desktop entry leads to it") {
    const Scratch folder;
    succeed({ROLLSCOPE_SOURCE_DIR "/run", "install", folder / "prefix"});
    check_programs(folder / "prefix");
    check_library(folder / "prefix");
    check_has(folder.read("prefix/share/applications/rollscope.desktop"),
              {"Exec=\"" + (folder / "prefix/bin/rollscope") + "\" view"});
}
