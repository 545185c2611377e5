// The jobs of a page: analyses go to Web Workers, and the rest is done in slices between frames.
#pragma once

#include "viewer/model/jobs/job_runner.hpp"

#include <deque>
#include <map>

namespace rollscope::viewer {

class PageJobs final : public JobHost {
public:
    void put_off(std::function<void()> work) override;
    void analyse(const std::string& request, std::stop_token stop, Listener listener) override;

    void do_what_was_put_off(); // frames are drawn while it is suspended

    // After a frame: ends the analyses that were stopped in it, and starts the new ones.
    void instruct_workers();

    void hear(int ticket, const AnalysisNews& news);

private:
    struct Analysis {
        std::string request; // until it is sent
        std::stop_token stop;
        Listener listener;
    };

    std::deque<std::function<void()>> put_off_; // the first is being done
    std::map<int, Analysis> analyses_;          // by ticket
    int last_ticket_ = 0;
};

} // namespace rollscope::viewer
