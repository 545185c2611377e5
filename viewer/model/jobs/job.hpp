// The viewer's one way to wait for an answer: work that is done elsewhere, which the drawing thread
// polls once a frame. Nothing here blocks but the destructor.
#pragma once

#include "engine/analysis/remote.hpp"
#include "viewer/model/jobs/job_runner.hpp"

#include <atomic>
#include <mutex>
#include <system_error>

namespace rollscope::viewer {

// What an answer depends on, in a form that is cheap to compare in every frame.
struct JobQuestion {
    std::vector<std::shared_ptr<const void>> subjects; // such as matchups, by identity
    Value::List options;

    bool operator==(const JobQuestion&) const = default;
};

template <class Answer>
class Job {
public:
    using Work = std::function<Checked<Answer>(const Workers&, const SoFar<Answer>&)>;

    // Stops and forgets what it was doing. The new work begins once the old has ended, so saves
    // keep their order.
    void start(Work work) {
        forget();
        mailbox_ = std::make_shared<Mailbox>();
        try {
            runner_.start([mailbox = mailbox_, work = std::move(work)](
                              const std::stop_token& stop) { run(work, stop, *mailbox); });
        } catch (const std::system_error& refusal) {
            mailbox_->finish(refuse({}, "a thread cannot be made: " + refusal.code().message()));
        }
    }

    // Starts an analysis. A request that could not be made gives its problems as the answer.
    template <class Request>
    void ask(JobQuestion question, Checked<Request> request) {
        if (JobHost* host = JobHost::current(); host && request) {
            forget();
            mailbox_ = std::make_shared<Mailbox>();
            runner_.start_on(*host, write_request(*request), std::bind_front(hear, mailbox_));
        } else {
            start([request = std::move(request)](const Workers& workers,
                                                 const SoFar<Answer>& so_far) {
                return request.and_then(
                    [&](const Request& sound) { return analyse(sound, workers, so_far); });
            });
        }
        asked_ = std::move(question);
    }

    // For each frame: asks if the question is new, and polls. `make_request` gives a Checked one.
    void follow(JobQuestion question, const auto& make_request) {
        if (!is_about(question)) ask(std::move(question), make_request());
        poll();
    }

    // Collects what the work has posted.
    void poll() {
        const auto mailbox = mailbox_;
        if (!mailbox) return;
        const std::scoped_lock lock{mailbox->mutex};
        if (mailbox->latest) latest_ = std::exchange(mailbox->latest, std::nullopt);
        if (mailbox->finished) mailbox_.reset();
    }

    // Polls, and hands over what has come instead of keeping it.
    std::optional<Checked<Answer>> take() {
        poll();
        return std::exchange(latest_, std::nullopt);
    }

    // As far as it has got; null until there is some.
    const Answer* answer() const { return latest_ && *latest_ ? &**latest_ : nullptr; }
    std::span<const Problem> problems() const {
        return latest_ && !*latest_ ? latest_->error() : std::span<const Problem>{};
    }
    bool is_about(const JobQuestion& question) const { return asked_ == question; }

    bool busy() const { return mailbox_ && !cancelled_; } // until a poll has the last answer
    double progress() const { return mailbox_ ? mailbox_->progress.load() : 0; }
    bool cancelled() const { return cancelled_; }

    // Keeps the answer so far, which the work may still add to as it stops, and does not start
    // again on the same question.
    void cancel() {
        poll();
        cancelled_ = cancelled_ || busy();
        runner_.request_stop();
    }

    // Drops the answer too. The next `follow` starts again.
    void forget() {
        runner_.request_stop();
        mailbox_.reset();
        asked_.reset();
        latest_.reset();
        cancelled_ = false;
    }

    // For a frame in which nothing shows it: forgets work that is not finished.
    void suspend() {
        if (busy()) forget();
    }

private:
    // All that the two threads share. Work that was forgotten posts to one that nobody reads.
    struct Mailbox {
        std::atomic<double> progress = 0;
        std::mutex mutex;
        std::optional<Checked<Answer>> latest;
        bool finished = false;

        void post(Checked<Answer> so_far) {
            const std::scoped_lock lock{mutex};
            latest = std::move(so_far);
        }

        void finish(std::optional<Checked<Answer>> last) {
            const std::scoped_lock lock{mutex};
            if (last) latest = std::move(last);
            finished = true;
        }
    };

    // What stopped work returns may have measured nothing, so only what it has posted is kept.
    static void run(const Work& work, const std::stop_token& stop, Mailbox& mailbox) {
        const Workers workers{.stop = stop,
                              .progress = [&](double done) { mailbox.progress = done; }};
        std::optional<Checked<Answer>> last;
        run_until_stopped(stop, [&] {
            last = unless_it_fails<Answer>(
                [&] { return work(workers, [&](const Answer& so_far) { mailbox.post(so_far); }); });
        });
        mailbox.finish(stop.stop_requested() ? std::nullopt : std::move(last));
    }

    static void hear(const std::shared_ptr<Mailbox>& mailbox, const AnalysisNews& news) {
        mailbox->progress = news.progress;
        if (!news.reply.empty())
            mailbox->post(read_reply(news.reply).transform([](Analyses::Answer&& answer) {
                return std::get<Answer>(std::move(answer));
            }));
        if (news.last) mailbox->finish(std::nullopt);
    }

    std::optional<JobQuestion> asked_;
    std::optional<Checked<Answer>> latest_;
    bool cancelled_ = false;
    std::shared_ptr<Mailbox> mailbox_;
    JobRunner runner_;
};

} // namespace rollscope::viewer
