// Small logs of another engine, for the tests of their reader.
#pragma once

#include "engine/replay/replay.hpp"
#include "tests/support/fights.hpp"

namespace rollscope::test {

// Ann is on the left, with 30 of 50 HP. Bob and Cy are on the right.
inline const std::string three_fighters =
    R"({"format":1,"game":"G","fighters":[{"name":"Ann","side":"left","hp":30,"max_hp":50,)"
    R"("stats":{"attack":5},"resources":{"Rage":0,"MP":{"value":3,"max":9}}},)"
    R"({"name":"Bob","side":"right","hp":20},{"name":"Cy","side":"right","hp":20}]})";
constexpr FighterId log_ann{0};
constexpr FighterId log_bob{1};
constexpr FighterId log_cy{2};

// Every log that a test reads is also saved, and must read back equal.
inline Timeline whole_log(const std::string& text) {
    Timeline log = must(parse_replay(text, "a.log")).timeline;
    const Timeline again = must(parse_replay(must(to_replay(log)), "saved")).timeline;
    CHECK(again.header() == log.header());
    CHECK(std::ranges::equal(again.events(), log.events()));
    return log;
}

// `events` begins with a line break, so that its first is on line 2.
inline Timeline log_of_three(const std::string& events) {
    return whole_log(three_fighters + events);
}

} // namespace rollscope::test
