// The viewer's one way to wait for an answer: work on a thread of its own, which the drawing thread
// polls once a frame. Nothing here blocks but the destructor.
#pragma once

#include "engine/analysis/analysis.hpp"

#include <atomic>
#include <mutex>
#include <thread>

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
        thread_ = std::jthread{[previous = std::move(thread_), mailbox = mailbox_,
                                work = std::move(work)](const std::stop_token& stop) mutable {
            if (previous.joinable()) previous.join();
            const Workers workers{.stop = stop,
                                  .progress = [&](double done) { mailbox->progress = done; }};
            try {
                mailbox->post(work(workers, [&](const Answer& so_far) { mailbox->post(so_far); }),
                              Post::last);
            } catch (const std::logic_error& fault) {
                mailbox->post(refuse_for(fault), Post::last);
            }
        }};
    }

    // Starts an analysis. A request that could not be made gives its problems as the answer.
    template <class Request>
    void ask(JobQuestion question, Checked<Request> request) {
        start([request = std::move(request)](const Workers& workers, const SoFar<Answer>& so_far) {
            return request.and_then(
                [&](const Request& sound) { return analyse(sound, workers, so_far); });
        });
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
        if (mailbox->kind == Post::last) mailbox_.reset();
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

    bool busy() const { return mailbox_ != nullptr; } // until a poll has the last answer
    double progress() const { return mailbox_ ? mailbox_->progress.load() : 0; }
    bool cancelled() const { return cancelled_; }

    // Keeps the answer so far, and does not start again on the same question.
    void cancel() {
        poll();
        cancelled_ = busy();
        stop();
    }

    // Drops the answer too. The next `follow` starts again.
    void forget() {
        stop();
        asked_.reset();
        latest_.reset();
        cancelled_ = false;
    }

    // For a frame in which nothing shows it: forgets work that is not finished.
    void suspend() {
        if (busy()) forget();
    }

private:
    enum class Post : bool { so_far, last };

    // All that the two threads share. Work that was stopped posts to one that nobody reads.
    struct Mailbox {
        std::atomic<double> progress = 0;
        std::mutex mutex;
        std::optional<Checked<Answer>> latest;
        Post kind = Post::so_far;

        void post(Checked<Answer> answer, Post which = Post::so_far) {
            const std::scoped_lock lock{mutex};
            latest = std::move(answer);
            kind = which;
        }
    };

    void stop() {
        thread_.request_stop();
        mailbox_.reset();
    }

    std::optional<JobQuestion> asked_;
    std::optional<Checked<Answer>> latest_;
    bool cancelled_ = false;
    std::shared_ptr<Mailbox> mailbox_;
    std::jthread thread_;
};

} // namespace rollscope::viewer
