#include "viewer/shell/browser/page_jobs.hpp"

#include "viewer/shell/browser/bridge.hpp"

#include <utility>

namespace rollscope::viewer {

void PageJobs::analyse(const std::string& request, std::stop_token stop, Listener listener) {
    analyses_.emplace(++last_ticket_, Analysis{request, std::move(stop), std::move(listener)});
}

void PageJobs::do_what_was_put_off() {
    for (const auto& work : std::exchange(put_off_, {})) work();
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
