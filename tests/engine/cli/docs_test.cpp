// The manual's examples work.
#include "engine/base/text.hpp"
#include "engine/formats/toml.hpp"
#include "engine/games/registry.hpp"
#include "engine/platform/files.hpp"
#include "engine/scenario/library/item_file.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/process.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

struct Block {
    std::string page;
    std::string text;
};

// Each fenced block of this language, page by page.
std::vector<Block> blocks_of(std::string_view language) {
    auto pages = files_in(ROLLSCOPE_SOURCE_DIR "/docs", ".md");
    pages.emplace_back(ROLLSCOPE_SOURCE_DIR "/README.md");
    const std::string fence = "```" + std::string{language} + "\n";
    std::vector<Block> blocks;
    for (const auto& page : pages) {
        const std::string text = must(read_file(page, limit::scenario_bytes, "a page"));
        for (std::size_t at = text.find(fence); at != std::string::npos;
             at = text.find(fence, at)) {
            at += fence.size();
            blocks.emplace_back(page.stem().string(), text.substr(at, text.find("```", at) - at));
        }
    }
    return blocks;
}

} // namespace

TEST_CASE("every rollscope command in the manual runs") {
    constexpr auto own_commands =
        names("", "test", "bench", "package", "install", "fuzz", "sanitize", "determinism");
    int commands = 0;
    for (const auto& [page, block] : blocks_of("sh")) {
        std::string script = "set -e; PATH=${0%/*}:$PATH\n";
        for (const std::string_view line : split(block, '\n')) {
            const auto words = split(line, ' ');
            if (words.size() < 2 || !std::ranges::contains(names("./run", "parallel"), words[0]) ||
                std::ranges::contains(own_commands, words[1]))
                continue;
            script += words[0] == "./run" ? "rollscope" : "parallel";
            script += std::string{line.substr(words[0].size())} + "\n";
            ++commands;
        }
        const Finished finished =
            Process{{"sh", "-c", script, built("rollscope")}, {"PARALLEL_HOME=."}}.wait();
        CHECK_MESSAGE(finished.status == 0, script << finished.err);
    }
    CHECK(commands > 10);
}

// A block that is not a whole scenario follows the starter of the game whose page it is on.
TEST_CASE("every scenario and piece of content in the manual is valid") {
    const auto blocks = blocks_of("toml");
    CHECK(blocks.size() >= 2);
    for (const auto& [page, block] : blocks) {
        if (block.starts_with("library")) {
            CHECK(text_of(check_item(must(parse_item(block, page)), {})) == "");
            continue;
        }
        if (block.starts_with("[looks]")) {
            CHECK(must(parse_toml(block, page))["looks"].is_table());
            continue;
        }
        std::string scenario = block;
        for (const Game* game : games())
            if (page.starts_with(game->key) && !block.starts_with("format"))
                scenario = run_rollscope({"new", std::string{game->key}}).out + block;
        CHECK(play(must(parse_scenario(scenario, page)), 1).end());
    }
}

TEST_CASE("every game has a starter that plays, a page and a shipped scenario") {
    for (const Game* game : games()) {
        const std::string key{game->key};
        CHECK(play(must(parse_scenario(run_rollscope({"new", key}).out, key)), 1).end());
        CHECK(std::filesystem::exists(ROLLSCOPE_SOURCE_DIR "/docs/" + key + ".md"));
        CHECK(std::ranges::contains(shipped_scenarios(), key, &ShippedScenario::game));
    }
}
