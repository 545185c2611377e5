// The manual's examples work.
#include "engine/core/text.hpp"
#include "engine/io/files.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/process.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

// The text of each fenced block of this language, page by page.
std::vector<std::string> blocks_of(std::string_view language) {
    auto pages = files_in(ROLLSCOPE_SOURCE_DIR "/docs", ".md");
    pages.emplace_back(ROLLSCOPE_SOURCE_DIR "/README.md");
    const std::string fence = "```" + std::string{language} + "\n";
    std::vector<std::string> blocks;
    for (const auto& page : pages) {
        const std::string text = must(read_file(page, limit::scenario_bytes, "a page"));
        for (std::size_t at = text.find(fence); at != std::string::npos;
             at = text.find(fence, at)) {
            at += fence.size();
            blocks.push_back(text.substr(at, text.find("```", at) - at));
        }
    }
    return blocks;
}

} // namespace

TEST_CASE("every rollscope command in the manual runs") {
    int commands = 0;
    for (const std::string& block : blocks_of("sh")) {
        std::string script = "set -e\n";
        for (const std::string_view line : split(block, '\n')) {
            const auto words = split(line, ' ');
            if (words.size() < 2 || words[0] != "./run" ||
                std::ranges::contains(names("", "test", "bench"), words[1]))
                continue;
            script += "\"$0\"" + std::string{line.substr(words[0].size())} + "\n";
            ++commands;
        }
        const Finished finished = Process{{"sh", "-c", script, built("rollscope")}}.wait();
        CHECK_MESSAGE(finished.status == 0, script << finished.err);
    }
    CHECK(commands > 10);
}

TEST_CASE("every scenario and piece of content in the manual is valid") {
    const std::string starter = run_rollscope({"new", "sword-x-staff"}).out;
    const auto blocks = blocks_of("toml");
    CHECK(blocks.size() >= 2);
    for (const std::string& block : blocks)
        CHECK(play(must(parse_scenario(block.starts_with("format") ? block : starter + block,
                                       "manual")),
                   1)
                  .end());
}
