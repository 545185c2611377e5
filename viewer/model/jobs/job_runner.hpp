// Where a job's work is done: on a thread, or, on a system that has none, by the shell.
#pragma once

#include <functional>
#include <string>
#include <thread>

namespace rollscope::viewer {

struct AnalysisNews {
    double progress = 0;
    std::string reply; // empty if there is no new one
    bool last = false;
};

// It calls back on the drawing thread, between frames.
class JobHost {
public:
    using Listener = std::function<void(const AnalysisNews&)>;

    static JobHost* current(); // null unless one lives

    JobHost();
    JobHost(const JobHost&) = delete;
    JobHost& operator=(const JobHost&) = delete;
    virtual ~JobHost();

    // For work whose result is too large to send. It is done in the order in which it came.
    virtual void put_off(std::function<void()> work) = 0;

    // The last news comes in any case, also after a stop.
    virtual void analyse(const std::string& request, std::stop_token stop, Listener listener) = 0;
};

// Starting anything tells what was started before to stop. Only the destructor waits.
class JobRunner {
public:
    JobRunner() = default;
    JobRunner(JobRunner&&) = default;
    JobRunner& operator=(JobRunner&&) = default;
    ~JobRunner() { request_stop(); }

    // It begins once the work before it has ended. Throws std::system_error.
    void start(std::function<void(const std::stop_token&)> work);

    void start_on(JobHost& host, const std::string& request, JobHost::Listener listener);
    void request_stop();

private:
    std::stop_token renew_hosted_stop();

    std::jthread thread_;
    std::stop_source hosted_stop_{std::nostopstate};
};

} // namespace rollscope::viewer
