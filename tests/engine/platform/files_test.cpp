// Files are read within a limit and written whole.
#include "engine/platform/files.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/process.hpp"

namespace rollscope::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("writing replaces a file, keeps a link a link, and leaves no draft behind") {
    const Scratch scratch;
    fs::create_symlink(scratch.write("real.txt", "old and long"), scratch / "link.txt");
    scratch.write("link.txt", "new");
    CHECK(scratch.read("real.txt") == "new");
    CHECK(fs::is_symlink(scratch / "link.txt"));
    CHECK(files_in(scratch / "", ".tmp").empty());
    check_has(refusal(write_file(scratch / "none/a.txt", "")),
              {"none/a.txt", "cannot be written: No such file or directory"});
}

TEST_CASE("a private file is still private after a save") {
    const Scratch scratch;
    constexpr auto mine = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(scratch.write("a.txt", "old"), mine);
    CHECK(fs::status(scratch.write("a.txt", "new")).permissions() == mine);
}

TEST_CASE("a file is read byte for byte up to its limit, and a failure gives the reason") {
    const Scratch scratch;
    constexpr std::size_t one_mib = 1 << 20;
    const std::string bytes = std::string(one_mib - 2, '\0') + "\r\n";
    const auto read = [&](const std::string& path) { return read_file(path, one_mib, "a test"); };
    CHECK((must(read(scratch.write("full", bytes))) == bytes));
    check_has(refusal(read(scratch.write("over", bytes + "x"))), {"limit of 1 MiB for a test"});
    check_has(refusal(read(scratch / "none")), {"cannot be read: No such file or directory"});
    check_has(refusal(read(scratch / "")), {"cannot be read: Is a directory"});
}

TEST_CASE("a temporary folder is private, and goes with what is in it") {
    fs::path path;
    {
        const TemporaryFolder folder = must(TemporaryFolder::make());
        path = folder.path();
        must(write_file(path / "a.txt", "a"));
        CHECK(fs::status(path).permissions() == fs::perms::owner_all);
    }
    CHECK_FALSE(fs::exists(path));
}

TEST_CASE("saving over a dangling link writes its target, and links in a circle are an error") {
    const Scratch scratch;
    fs::create_directory(scratch / "deep");
    fs::create_symlink("deep/second", scratch / "first");
    fs::create_symlink("../real.txt", scratch / "deep/second");
    scratch.write("first", "new");
    CHECK(scratch.read("real.txt") == "new");
    CHECK(fs::is_symlink(scratch / "first"));
    CHECK(fs::is_symlink(scratch / "deep/second"));
    fs::create_symlink("circle", scratch / "circle");
    check_has(refusal(write_file(scratch / "circle", "")), {"circle: cannot be written"});
}

} // namespace
} // namespace rollscope::test
