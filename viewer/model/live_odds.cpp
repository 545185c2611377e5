#include "viewer/model/live_odds.hpp"

namespace rollscope::viewer {

void LiveOdds::follow(const std::shared_ptr<const Matchup>& matchup, bool edited) {
    if (matchup != matchup_) {
        if (!edited) odds_.reset();
        before_ = odds_.transform([](const Odds& odds) { return odds.share(Outcome::left).value; });
        odds_.reset();
        matchup_ = matchup;
        due_ = true;
    }
    if (std::exchange(due_, false)) {
        job_.start([matchup, fights = fights_](const Going& going, const auto& deliver) {
            std::atomic<double> done = 0;
            run_batch(*matchup, {.fights = fights},
                      {[&] { return !going(done); },
                       [&](const Odds& so_far, double share) {
                           done = share;
                           if (so_far.fights > 0) deliver(so_far);
                       }});
        });
    }
    if (auto latest = job_.take()) odds_ = std::move(latest);
}

void LiveOdds::set_fights(std::int64_t fights) {
    fights_ = fights;
    due_ = true;
}

void LiveOdds::rest() {
    if (!job_.busy()) return;
    job_.abandon();
    due_ = true;
}

} // namespace rollscope::viewer
