#include "viewer/shell/browser/page_jobs.hpp"

#include "engine/base/stopping.hpp"
#include "viewer/shell/browser/bridge.hpp"
#include "viewer/shell/browser/throttle.hpp"

#include <algorithm>
#include <utility>

namespace rollscope::viewer {

namespace {

constexpr Seconds shortest_slice{0.012};
constexpr Seconds longest_slice{0.1};

Throttle slice_of_work{shortest_slice};

// Reading the clock is a call to the script, which costs more than most steps of the work.
void give_way_in_time() {
    constexpr unsigned points_to_a_look = 16;
    static unsigned points = 0;
    if (++points % points_to_a_look != 0 || !slice_of_work.is_due()) return;
    const auto left_at = std::chrono::steady_clock::now();
    script::give_way();
    // Where frames are slow, the work gets as long as they took.
    slice_of_work = Throttle{std::clamp<Seconds>(std::chrono::steady_clock::now() - left_at,
                                                 shortest_slice, longest_slice)};
    slice_of_work.restart();
}

} // namespace

void PageJobs::put_off(std::function<void()> work) {
    if (put_off_.empty()) script::start_work();
    put_off_.push_back(std::move(work));
}

void PageJobs::analyse(const std::string& request, std::stop_token stop, Listener listener) {
    analyses_.emplace(++last_ticket_, Analysis{request, std::move(stop), std::move(listener)});
}

void PageJobs::do_what_was_put_off() {
    slice_of_work.restart();
    for (; !put_off_.empty(); put_off_.pop_front())
        run_giving_way(give_way_in_time, put_off_.front());
}

void PageJobs::instruct_workers() {
    std::erase_if(analyses_, [](const auto& entry) {
        const auto& [ticket, analysis] = entry;
        if (!analysis.stop.stop_requested()) return false;
        script::end_analysis(ticket);
        analysis.listener({.last = true});
        return true;
    });
    for (auto& [ticket, analysis] : analyses_)
        if (!analysis.request.empty())
            script::start_analysis(ticket, std::exchange(analysis.request, {}).c_str());
}

void PageJobs::hear(int ticket, const AnalysisNews& news) {
    const auto found = analyses_.find(ticket);
    if (found == analyses_.end()) return;
    found->second.listener(news);
    if (news.last) analyses_.erase(found);
}

} // namespace rollscope::viewer
