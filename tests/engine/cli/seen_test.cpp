// The command seen.
#include "tests/engine/cli/command.hpp"

namespace rollscope::test {
namespace {

// Attack 66 on defence 50 is 20.5 ± 1.28 ± 1.
TEST_CASE("seen gives its verdict as its exit status, and refuses what it cannot read") {
    const Value report = json_of({"seen", "dq9-boss", "Attack", "22"});
    CHECK(report["verdict"].text() == "fits");
    CHECK(report["ranges"].items().front()["low"].integer() == 18);
    CHECK(report["nearest"]["amount"].integer() == 22);
    CHECK(json_of({"seen", "dq9-boss", "attack", "23"}, 1)["verdict"].text() == "outside");
    check_has(complaint_of({"seen", "dq9-boss", "atack", "22"}), {"attack, heal, crack"});
    check_has(complaint_of({"seen", "dq9-boss", "attack", "lots"}), {"NUMBER", "425K"});
    check_has(complaint_of({"seen", "dq9-boss", "attack", "22", "--target", "Wight night"}),
              {"--target", "Wight knight"});
}

} // namespace
} // namespace rollscope::test
