// The jobs of a page: analyses go to Web Workers, and the rest is done between two frames.
#pragma once

#include "viewer/model/jobs/job_runner.hpp"

#include <map>
#include <vector>

namespace rollscope::viewer {

class PageJobs final : public JobHost {
public:
    void put_off(std::function<void()> work) override { put_off_.push_back(std::move(work)); }
    void analyse(const std::string& request, std::stop_token stop, Listener listener) override;

    void do_what_was_put_off();

    // After a frame: ends the analyses that were stopped in it, and starts the new ones.
    void instruct_workers();

    void hear(int ticket, const AnalysisNews& news);

private:
    struct Analysis {
        std::string request; // until it is sent
        std::stop_token stop;
        Listener listener;
    };

    std::vector<std::function<void()>> put_off_;
    std::map<int, Analysis> analyses_; // by ticket
    int last_ticket_ = 0;
};

} // namespace rollscope::viewer
