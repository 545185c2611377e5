// The window on replays that are valid, and that no game would play.
#include "tests/support/odd_fight.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/ui/probe.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("each event of a replay of random events is drawn, with the last such fight pinned") {
    const Scratch folder;
    Headless window{"sxs-plain", "replay"};
    for (Seed seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const std::string file = folder / (std::to_string(seed) + ".replay");
        const Timeline fight = odd_fight(seed);
        must(save_replay(fight, file));
        window.app().session().pin_shown();
        window.app().session().open(file);
        window.settle();
        REQUIRE(window.playback().timeline().size() == fight.size());
        window.playback().select_span(EventSpan{0, fight.size() - 1});
        for (EventIndex i = 0; i < fight.size(); ++i) {
            window.playback().inspect(i);
            window.frame();
            window.playback().play();
            window.playback().advance(Seconds{0.1});
            window.frame();
        }
        window.playback().to_end();
        window.settle();
        CHECK(viewer::probe::faults() == Value{Value::List{}});
    }
}

} // namespace
} // namespace rollscope::test
