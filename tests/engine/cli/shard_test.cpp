// odds --shard and merge.
#include "tests/engine/cli/command.hpp"

#include <fmt/format.h>
#include <sys/socket.h>
#include <unistd.h>

using namespace rollscope;
using namespace rollscope::test;

namespace {

std::string shard_of(const std::string& which, Words more = {}) {
    more.insert(more.begin(), {"odds", "sxs-plain", "--shard", which});
    return output_of(more);
}

} // namespace

TEST_CASE(
    "shards run by GNU parallel merge to exactly the JSON of the whole batch, in every game") {
    for (const std::string batch :
         {"sxs-duel --fights 2003 --seed 5", "dofus-glyphs --fights 300",
          "bloodwars-siege --fights 3", "dq9-slimes --fights 999 --goal 'kills>=4'",
          "sxs-plain --seed 9007199254740987 --fights 5"}) {
        CAPTURE(batch);
        const std::string script = fmt::format(R"(
            parallel --will-cite -q "$0" odds {0} --threads 1 --shard {{}}/7 ::: 7 6 5 4 3 2 1 > parts
            "$0" odds {0} --json > whole
            "$0" odds {0} > text
            "$0" merge parts | cmp - whole
            split -l 1 parts part-
            "$0" merge part-* --json | cmp - whole
            cat parts | "$0" merge - --format text | cmp - text)",
                                               batch);
        const Finished run =
            Process{{"sh", "-ec", script, built("rollscope")}, {"PARALLEL_HOME=."}}.wait();
        CHECK_MESSAGE(run.status == 0, run.out << run.err);
    }
}

TEST_CASE("merge refuses missing, repeated and mismatched shards") {
    const Scratch folder;
    const std::string first = folder.write("1.json", shard_of("1/3"));
    const std::string third = folder.write("3.json", shard_of("3/3"));
    const auto with_second = [&](const std::string& text) {
        return complaint_of({"merge", first, folder.write("2.json", text), third});
    };
    check_has(complaint_of({"merge", first, third}), {"1 shard of 3 is missing: 2"});
    check_has(with_second(shard_of("1/3")), {"2.json", "shard 1 is repeated", "1.json"});
    check_has(with_second(shard_of("2/4")), {"2.json", "count of shards is 4, not 3"});
    check_has(with_second(shard_of("2/3", {"--seed", "2"})), {"--seed is 2, not 1"});
    check_has(with_second(shard_of("2/3", {"--fights", "999"})), {"--fights"});
    check_has(with_second(shard_of("2/3", {"--goal", "rounds > 3"})), {"--goal"});
    check_has(with_second(shard_of("2/3", {"--set", "rules.stage=false"})),
              {"scenario is another"});
    check_has(with_second(replaced(shard_of("2/3"), "\"count\":", "\"count\":1")), {"was altered"});
    check_has(with_second(replaced(shard_of("2/3"), "\"fingerprint\":", "\"fingerprint\":1")),
              {"other rules"});
    check_has(with_second(shard_of("2/3").substr(0, 500)), {"2.json:1", "not valid JSON"});
    check_has(with_second(output_of({"odds", "sxs-plain", "--json"})), {"is not the JSON of"});
    check_has(with_second(""), {"is empty"});
}

TEST_CASE("shards of one version merge whatever rules, goals and keys a later one has") {
    const Scratch folder;
    std::string parts;
    for (const char* which : {"1/2", "2/2"}) {
        Value shard = parse_json(shard_of(which, {"--goal", "rounds > 3"})).value();
        shard.slot("shard").set("fingerprint", 1.5).set("goal", "a_term_that_is_gone > 3");
        shard.slot("scenario").slot("rules").set("an_option_that_is_gone", true);
        shard.set("a_key_that_is_gone", 1).erase("notable");
        parts +=
            replaced(to_json(shard), R"({"key":"blind")", R"({"key":"a-rule-that-is-gone")") + '\n';
    }
    const Value merged = json_of({"merge", folder.write("parts", parts)});
    const Value whole = json_of({"odds", "sxs-plain", "--goal", "rounds > 3"});
    for (const char* key : {"outcomes", "notable", "histograms", "sources", "rules"})
        CHECK_MESSAGE(merged[key] == whole[key], key);
    CHECK(merged["goal"]["count"] == whole["goal"]["count"]);
}

TEST_CASE("shards count from 1 and do not go with --precision") {
    for (const char* bad : {"0/3", "4/3", "2", "a/b", "1/0", "1.5/3"})
        check_has(complaint_of({"odds", "sxs-plain", "--shard", bad}), {"--shard", "I/N"});
    check_has(complaint_of({"odds", "sxs-plain", "--shard", "1/2", "--precision", "1%"}),
              {"--precision"});
}

TEST_CASE("shards merge with their keys sorted and indented, from a socket, and under any name") {
    const std::function<void(Value&)> sort_keys = [&](Value& value) {
        if (value.is_list()) std::ranges::for_each(value.as_list(), sort_keys);
        if (!value.is_table()) return;
        std::ranges::sort(value.as_table(), {}, &Member::key);
        std::ranges::for_each(value.as_table(), sort_keys, &Member::value);
    };
    Value sorted = parse_json(shard_of("1/2")).value();
    sort_keys(sorted);
    const std::string both = to_json(sorted, JsonLayout::indented) + '\n' + shard_of("2/2");
    const std::string whole = output_of({"odds", "sxs-plain", "--json"});
    const Scratch folder;
    folder.write("[a,b]", both);
    CHECK(in_shell(fmt::format("cd '{}'; rollscope merge '[a,b]'", folder / "")).out == whole);

    // The shell and the program inherit both ends, of which one is shut for writing.
    std::array<int, 2> ends{};
    REQUIRE(::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
    Process merge{
        {"bash", "-c", fmt::format("exec \"$0\" merge - <&{}", ends[0]), built("rollscope")}};
    ::close(ends[0]);
    CHECK(::send(ends[1], both.data(), both.size(), MSG_NOSIGNAL) == std::ssize(both));
    ::shutdown(ends[1], SHUT_WR);
    CHECK(merge.wait().out == whole);
    ::close(ends[1]);
}
