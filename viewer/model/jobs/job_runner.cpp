#include "viewer/model/jobs/job_runner.hpp"

namespace rollscope::viewer {
namespace {

JobHost* living_host = nullptr;

} // namespace

JobHost* JobHost::current() { return living_host; }
JobHost::JobHost() { living_host = this; }
JobHost::~JobHost() { living_host = nullptr; }

void JobRunner::start(std::function<void(const std::stop_token&)> work) {
    request_stop();
    if (JobHost* host = JobHost::current())
        return host->put_off(std::bind_front(std::move(work), renew_hosted_stop()));
    thread_ = std::jthread{[previous = std::move(thread_),
                            work = std::move(work)](const std::stop_token& stop) mutable {
        if (previous.joinable()) previous.join();
        work(stop);
    }};
}

void JobRunner::start_on(JobHost& host, const std::string& request, JobHost::Listener listener) {
    request_stop();
    host.analyse(request, renew_hosted_stop(), std::move(listener));
}

void JobRunner::request_stop() {
    thread_.request_stop();
    hosted_stop_.request_stop();
}

std::stop_token JobRunner::renew_hosted_stop() {
    hosted_stop_ = {};
    return hosted_stop_.get_token();
}

} // namespace rollscope::viewer
