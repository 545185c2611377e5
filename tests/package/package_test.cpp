// The archive and the installed files, used from outside the checkout.
#include "engine/base/text.hpp"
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

// Every program and library runs on the oldest system that the manual names.
void check_portable(const std::string& prefix) {
    Words files{prefix + "/bin/rollscope", prefix + "/bin/rollscope-viewer",
                prefix + "/lib/librollscope.so"};
    for (const auto& entry : std::filesystem::directory_iterator{prefix + "/lib/rollscope"})
        files.push_back(entry.path());
    for (const std::string& file : files) {
        INFO(file);
        // Its status is 1 for a kind of note that it does not know.
        const std::string facts =
            Process{{"readelf", "--version-info", "--notes", "--wide", file}, {"LC_ALL=C"}}
                .wait()
                .out;
        constexpr std::string_view glibc = "Name: GLIBC_";
        CHECK(facts.contains(glibc));
        for (const std::string_view line : split(facts, '\n')) {
            INFO(std::string{line});
            if (const auto at = line.find(glibc); at != std::string_view::npos) {
                const std::string version{line.substr(at + glibc.size())};
                REQUIRE(version.starts_with("2."));
                CHECK(std::stoi(version.substr(2)) <= 28);
            }
            if (const auto at = line.find("x86 ISA needed:"); at != std::string_view::npos)
                CHECK_FALSE(line.substr(at, line.find("x86 ", at + 1) - at).contains("x86-64-v"));
        }
    }
}

void check_licences(const std::string& prefix) {
    const std::filesystem::path notices = prefix + "/share/doc/rollscope/third_party";
    const auto text_of = [&](const std::string& name) {
        return read_file(notices / name, 1 << 20, "a licence").value_or("");
    };
    for (const std::string package : {"libstdcxx", "libgcc"}) {
        check_has(text_of(package + "/GPL-3.0.txt"), {"GNU GENERAL PUBLIC LICENSE", "Version 3,"});
        check_has(text_of(package + "/RUNTIME.LIBRARY.EXCEPTION"), {"GCC RUNTIME LIBRARY"});
    }
    const std::string versions = text_of("VERSIONS.md");
    check_has(versions, {"| libiconv | 1.", "| imgui | 1.92.", "| spdlog | 1.", "| libstdcxx | 1"});
    for (const auto& entry : std::filesystem::directory_iterator{notices})
        if (entry.is_directory())
            CHECK(versions.contains("| " + entry.path().filename().string() + " | "));
}

void check_example(const std::string& program) {
    const Finished example = succeed({program});
    CHECK((example.out == output_of({"odds", "sxs-duel", "--set", "rules.stage=false", "--fights",
                                     "500", "--json"}) +
                              output_of({"play", "sxs-duel", "--set", "rules.stage=false", "--seed",
                                         "42", "--format", "jsonl"})));
    check_has(example.err, {"scenario:2:", "not a known game"});
    // There it would find our zlib, and others, in place of its own.
    CHECK_FALSE(succeed({"readelf", "--dynamic", program}).out.contains("lib/rollscope"));
}

// The system's compiler is older than the one that built the library.
void check_library(const std::string& prefix) {
    const std::string system_compiler = "/usr/bin/g++";
    const Words system_tools{"PATH=/usr/bin:/bin"};
    for (const std::string& compiler : {std::string{ROLLSCOPE_COMPILER}, system_compiler}) {
        const Scratch folder;
        std::filesystem::copy(ROLLSCOPE_SOURCE_DIR "/tests/package/example", folder / "example");
        succeed({ROLLSCOPE_CMAKE, "-S", folder / "example", "-B", folder / "build", "-G", "Ninja",
                 std::string{"-DCMAKE_MAKE_PROGRAM="} + ROLLSCOPE_NINJA,
                 "-DCMAKE_CXX_COMPILER=" + compiler, "-DCMAKE_PREFIX_PATH=" + prefix},
                system_tools);
        succeed({ROLLSCOPE_CMAKE, "--build", folder / "build"}, system_tools);
        check_example(folder / "build/example");
    }
    const Scratch folder;
    const std::string source = ROLLSCOPE_SOURCE_DIR "/tests/package/example/main.cpp";
    succeed({system_compiler, "-std=c++17", source, "-I" + prefix + "/include",
             "-L" + prefix + "/lib", "-lrollscope", "-Wl,-rpath," + prefix + "/lib", "-o",
             folder / "example"},
            system_tools);
    check_example(folder / "example");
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
    check_portable(prefix);
    check_licences(prefix);
    check_library(prefix);
}

TEST_CASE("what is installed runs, and its desktop entry leads to it, whatever its folder's name") {
    for (const std::string name : {"prefix", "a $HOME of 100%f `x`"}) {
        const Scratch folder;
        succeed({ROLLSCOPE_SOURCE_DIR "/run", "install", folder / name});
        check_programs(folder / name);

        // In the program's place, one that tells what it was asked.
        std::filesystem::remove(folder / (name + "/bin/rollscope"));
        std::filesystem::permissions(
            folder.write(name + "/bin/rollscope", "#!/bin/sh\necho \"$@\" >" + (folder / "asked")),
            std::filesystem::perms::owner_all);
        succeed({"gio", "launch", folder / (name + "/share/applications/rollscope.desktop"),
                 folder / "a.toml"},
                {"DBUS_SESSION_BUS_ADDRESS=disabled:"});
        CHECK(eventually(
            [&] { return folder.read("asked") == "view " + (folder / "a.toml") + "\n"; }));
    }
}
