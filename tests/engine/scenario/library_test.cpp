// The library's folder: names, changes, damage and backups.
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/platform/paths.hpp"
#include "engine/scenario/file_kinds.hpp"
#include "engine/scenario/library/backup.hpp"
#include "engine/scenario/library/characters.hpp"
#include "tests/support/library.hpp"
#include "tests/support/reading.hpp"

#include <set>
#include <thread>

namespace rollscope::test {
namespace {

LibraryItem vampire(const std::string& name, int strength = 44) {
    Value fighter = table("preset = \"melee\"");
    fighter.set("name", name).slot("stats").set("strength", strength);
    return character_of(*find_game("bloodwars"), fighter);
}

LibraryItem kept(LibraryItem item) {
    return *must(change_library(adding({std::move(item)}))).front().after;
}

Texts names_kept() {
    Texts names;
    for (const LibraryItem& item : read_library().items) names.push_back(item.name());
    return names;
}

std::int64_t strength_of(const LibraryItem& item) {
    return item.entry["stats"]["strength"].integer();
}

const std::string written_by_hand = R"(# My main.
library = 1
game = "BloodWars"

[character]
name = "Vlad" # the Impaler
side = "left"
stats = { hp = 500, strength = 20 }
)";

void copy_stored_library(const OwnLibrary& home) {
    std::filesystem::copy(ROLLSCOPE_SOURCE_DIR "/tests/stored/2.0.0/library", home.folder(),
                          std::filesystem::copy_options::recursive);
}

TEST_CASE("a test's library is never the user's") {
    CHECK(library_dir()->string().starts_with(std::filesystem::temp_directory_path().string()));
    CHECK(read_library().items.empty());
}

TEST_CASE("blanks around a name are dropped, so no two characters look alike") {
    CHECK(must(change_library(adding({vampire(" padded ")}))).size() == 1);
    CHECK_FALSE(change_library(adding({vampire("padded")})).has_value());
}

TEST_CASE("any text is a character's name, and its file stays in the folder") {
    const std::vector<std::string> names{
        "Aria",    "aria",       "Ária",      "../../up",
        "..",      ".",          "a/b\\c",    "CON",
        "🐉",      "=1+1",       "-rf *",     "剣",
        "my/Aria", "\"a\"\n[b]", "two  gaps", std::string(80, 'x')};
    std::vector<LibraryItem> all;
    all.reserve(names.size());
    for (const std::string& name : names) all.push_back(vampire(name));
    must(change_library(adding(all)));

    const Library library = read_library();
    CHECK(library.damaged.empty());
    std::set<std::string> files;
    for (const std::string& name : names) {
        CAPTURE(name);
        const LibraryItem& item = *must(library.named(nullptr, "presets", own_key(name)));
        CHECK(item.name() == name);
        CHECK(item.file.parent_path() == *library_dir() / "characters");
        files.insert(lower_case(item.file.filename().string()));
        Value written = shipped("bloodwars-duel").written;
        written.slot("fighters").as_list()[0].set("preset", item.key);
        CHECK(must(resolve(written)).resolved["fighters"].items()[0]["name"].text() == name);
    }
    CHECK(files.size() == names.size());
    for (const char* file : {"aria.toml", "aria-3.toml", "up.toml", "con-1.toml", "剣.toml"})
        CHECK(files.contains(file));
    CHECK(refusal(library.named(nullptr, "presets", "ARIA")).contains("write it exactly"));
    CHECK(refusal(change_library(adding({vampire(std::string(81, 'x'))}))).contains("80 bytes"));
    CHECK(refusal(change_library(adding({vampire("  ")}))).contains("not empty"));
    CHECK(refusal(change_library(adding({vampire("\xFF")}))).contains("UTF-8"));
}

TEST_CASE("a character's file that was written and named by hand keeps its comments") {
    const OwnLibrary home;
    home.write("characters/Whatever I like.toml", written_by_hand);
    const LibraryItem vlad = read_library().items.at(0);
    CHECK(vlad.key == "my/Vlad");
    LibraryItem stronger = vlad;
    stronger.entry.slot("stats").set("strength", 21);
    must(change_library(replacing(vlad, stronger)));
    const std::string text = home.read("characters/Whatever I like.toml");
    CHECK(text.starts_with("# My main.\n"));
    CHECK(text.contains("name = \"Vlad\" # the Impaler\n"));
    CHECK(text.contains("stats = { hp = 500, strength = 21 }"));

    must(change_library(renaming(read_library().items.at(0), "Mina")));
    CHECK(home.read("characters/mina.toml").starts_with("# My main.\n"));
    CHECK(names_kept() == Texts{"Mina"});
}

TEST_CASE("damaged and newer files of the library are reported and left alone") {
    const OwnLibrary home;
    const std::vector<std::array<std::string, 3>> files{
        {"broken", "library = 1\ngame = [", "broken.toml:2"},
        {"newer", "library = 2\nwho = \"knows\"\n", "library format 2 is newer"},
        {"typo", "library = 1\ngame = \"bloodwars\"\n[character]\nstatz = 1\n", "typo.toml:4"},
        {"vlad-copy", written_by_hand, "is also in vlad.toml"},
        {"wide", std::string{"l\0i\0", 4}, "not valid UTF-8"}};
    for (const auto& [name, text, why] : files) home.write("characters/" + name + ".toml", text);
    home.write("characters/vlad.toml", written_by_hand);

    const Library library = read_library();
    CHECK(names_kept() == Texts{"Vlad"});
    REQUIRE(library.damaged.size() == files.size());
    for (std::size_t i = 0; i < files.size(); ++i)
        CHECK(text_of(library.damaged[i].problems).contains(files[i][2]));
    CHECK(refusal(library.named(nullptr, "presets", "Newer")).contains("format 2 is newer"));

    must(change_library(adding({vampire("Broken"), vampire("Newer")}), IfTaken::replace));
    CHECK(refusal(change_library(adding({vampire("typo")}), IfTaken::replace)).contains("damaged"));
    for (const auto& [name, text, why] : files)
        CHECK(home.read("characters/" + name + ".toml") == text);

    Warnings left_out;
    CHECK(must(backup_text(&left_out)).contains("who = "));
    REQUIRE(left_out.size() == 1);
    CHECK(left_out[0].text.contains("wide.toml"));
}

TEST_CASE("two windows on one library lose nothing") {
    const LibraryItem seen_by_both = kept(vampire("Ann", 10));
    CHECK(refusal(change_library(adding({vampire("Ann", 11)}))).contains("already has \"Ann\""));
    must(change_library(replacing(seen_by_both, vampire("Ann", 20))));
    CHECK(refusal(change_library(replacing(seen_by_both, vampire("Ann", 30)))).contains("edited"));
    CHECK(refusal(change_library(removing(seen_by_both))).contains("edited"));

    const LibraryItem now = read_library().items.at(0);
    CHECK(strength_of(now) == 20);
    must(change_library(removing(now)));
    CHECK(refusal(change_library(replacing(now, vampire("Ann", 40)))).contains("removed"));

    {
        std::vector<std::jthread> windows;
        windows.reserve(6);
        for (int i = 1; i <= 6; ++i)
            windows.emplace_back([item = vampire("Bob", i)] {
                std::ignore = change_library(adding({item}), IfTaken::number);
            });
    }
    CHECK(names_kept() == Texts{"Bob", "Bob 2", "Bob 3", "Bob 4", "Bob 5", "Bob 6"});
    std::int64_t sum = 0;
    for (const LibraryItem& item : read_library().items) sum += strength_of(item);
    CHECK(sum == 21);
}

TEST_CASE("removing and overwriting a character can be undone, and ten versions are kept") {
    const LibraryItem first = kept(vampire("Ann", 1));
    const LibraryChange overwritten =
        must(change_library(adding({vampire("Ann", 2)}), IfTaken::replace));
    const LibraryChange removed = must(change_library(removing(*overwritten[0].after)));
    REQUIRE(removed_items().size() == 2);
    CHECK(strength_of(removed_items()[0]) == 2);
    must(change_library(undoing(removed)));
    must(change_library(undoing(overwritten)));
    CHECK(read_library().items.at(0).text == first.text);
    CHECK(removed_items().size() == 1);

    for (int strength = 3; strength <= 14; ++strength)
        must(change_library(adding({vampire("Ann", strength)}), IfTaken::replace));
    REQUIRE(removed_items().size() == 10);
    CHECK(strength_of(removed_items().back()) == 4);
    must(forget_removed_items());
    CHECK(removed_items().empty());
    CHECK(names_kept() == Texts{"Ann"});
}

TEST_CASE("a change to the library is made whole or not at all") {
    const LibraryItem taken = kept(vampire("Ann"));
    CHECK(refusal(change_library(adding({vampire("Bob"), vampire("Cy", -5)}))).contains("\"Cy\""));
    CHECK(refusal(change_library(adding({vampire("Bob"), vampire("Bob")}), IfTaken::replace))
              .contains("twice"));

    // As in a browser whose storage fills up: it refuses the third file, and has not got it.
    int room = 2;
    set_file_keeper([&](const std::filesystem::path& file) -> Checked<void> {
        if (!std::filesystem::exists(file) || room-- != 0) return {};
        std::filesystem::remove(file);
        return refuse({}, "full");
    });
    const auto made = change_library(adding({vampire("Ann", 9), vampire("Bob")}), IfTaken::replace);
    set_file_keeper({});
    CHECK(refusal(made).contains("full"));
    CHECK(names_kept() == Texts{"Ann"});
    CHECK(read_library().items.at(0).text == taken.text);
    CHECK(removed_items().empty());
}

TEST_CASE("the stored library of format 1 opens and plays") {
    const OwnLibrary home;
    copy_stored_library(home);
    const Library library = read_library();
    CHECK(library.damaged.empty());
    CHECK(names_kept() == Texts{"Élodie", "Frost"});
    const Scenario scenario = shipped("dofus-duel", {"fighters.0.preset=my/elodie"});
    CHECK(scenario.resolved["fighters"].items()[0]["level"] == Value{100});
    CHECK(scenario.resolved["content"]["spells"]["my/frost"]["ap"] == Value{3});
    CHECK(play(scenario, 1).end());

    CHECK(refusal(change_library(removing(library.items[1]))).contains("is used by \"Élodie\""));
    must(change_library({{library.items[1], {}}, {library.items[0], {}}}));
}

TEST_CASE("a backup brings a library back whole, and never in place of what is there") {
    const Scratch scratch;
    const std::string backup = scratch / "backup.toml";
    const std::string long_text =
        written_by_hand + "# \"\"\" ''' \\ \r\n# " + std::string(40'000, '-');
    {
        const OwnLibrary home;
        copy_stored_library(home);
        home.write("characters/vlad.toml", long_text);
        home.write("characters/newer.toml", "library = 2\n");
        must(save_backup(backup));
        must(save_backup(backup));
    }
    const OwnLibrary home;
    SUBCASE("on a new machine") {
        const RestoredBackup restored = must(restore_backup(backup));
        CHECK(restored.summary() == "Restored 2 characters and 1 entry.");
        CHECK(restored.remarks.at(0).text.contains("newer.toml"));
        CHECK(home.read("characters/elodie.toml").starts_with("# Written by hand"));
        CHECK(home.read("characters/vlad.toml").contains(std::string(40'000, '-')));
    }
    SUBCASE("beside others of the same names") {
        kept(vampire("Vlad", 77));
        kept({find_game("dofus"), "spells", "my/frost",
              table("name = \"Rime\", ap = 6, range = 1, effects = [{ type = \"damage\", element = "
                    "\"water\", min = 1 }]")});
        must(restore_backup(backup));
        CHECK(names_kept() == Texts{"Vlad", "Vlad 2", "Élodie", "Rime", "Frost"});
        CHECK(strength_of(read_library().items[0]) == 77);
        CHECK(shipped("dofus-duel", {"fighters.0.preset=my/Élodie"})
                  .resolved["content"]["spells"]["my/frost-2"]["name"] == Value{"Frost"});
        CHECK(must(restore_backup(backup)).summary() == "Restored 0 characters; 3 already there.");
    }
    SUBCASE("but not one that is cut short") {
        const std::string text = scratch.read("backup.toml");
        scratch.write("backup.toml", text.substr(0, text.rfind("[[files]]")));
        CHECK(refusal(restore_backup(backup)).contains("cut short"));
        CHECK(names_kept().empty());
    }
}

TEST_CASE("no output takes the place of a library's file or a backup") {
    const OwnLibrary home;
    const Scratch scratch;
    must(save_backup(scratch / "empty.toml"));
    const std::string damaged = home.write("characters/damaged.toml", "anything");
    const std::string loose = scratch.write("vlad.toml", written_by_hand);
    std::filesystem::create_symlink(damaged, scratch / "link.toml");
    for (const std::string& file : {damaged, loose, scratch / "link.toml", scratch / "empty.toml"})
        for (const FileKind kind : {FileKind::scenario, FileKind::exported})
            CHECK(refusal(guard_output(file, kind)).contains("library"));
    CHECK_FALSE(save_backup(loose));
    CHECK_FALSE(save_backup(scratch.write("duel.toml", "format = 2\ngame = \"dofus\"\n")));
}

} // namespace
} // namespace rollscope::test
