// Another engine's log, written out in a test.
#pragma once

#include "engine/replay/replay.hpp"
#include "tests/support/reading.hpp"

namespace rollscope::test {

// Ann on the left and Bob on the right have 20 HP each. `events` has one a line.
inline Timeline log_of_ann_and_bob(const std::string& events) {
    const std::string header = R"({"format":1,"game":"mine","fighters":[)"
                               R"({"name":"Ann","side":"left","hp":20,"stats":{"attack":0}},)"
                               R"({"name":"Bob","side":"right","hp":20}]})";
    return must(parse_replay(header + events + '\n', "log.jsonl")).timeline;
}

// Nothing but damage: Ann fells Bob in two blows, and takes one from him and one from nobody.
inline Timeline barest_log() {
    return log_of_ann_and_bob(R"(
{"type":"damage","source":"Ann","target":"Bob","amount":7}
{"type":"damage","source":"Bob","target":"Ann","amount":4,"critical":true}
{"type":"damage","target":"Ann","amount":1}
{"type":"damage","source":"Ann","target":"Bob","amount":15})");
}

} // namespace rollscope::test
