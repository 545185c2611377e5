// A question about scenarios that is answered in the background, and again whenever it changes.
#pragma once

#include "engine/analysis/compare/compare.hpp"
#include "viewer/model/jobs/job.hpp"

namespace rollscope::viewer {

struct Question {
    std::vector<std::shared_ptr<const Matchup>> matchups;
    Value::List options; // whatever else the answer depends on

    bool operator==(const Question&) const = default;
};

template <class Answer>
class Study {
public:
    using Work = std::function<Checked<Answer>(const Workers&, const Sharpened<Answer>&)>;

    // Starts if the question is new, and takes what has come in. `make_work` gives a Work.
    void follow(Question question, const auto& make_work) {
        if (question != asked_) start(std::move(question), make_work());
        poll();
    }

    void start(Question question, Work work) {
        forget();
        asked_ = std::move(question);
        job_.start([work = std::move(work)](const KeepGoing& keep_going, const auto& deliver) {
            const Workers workers = workers_for(keep_going);
            Checked<Answer> answer = work(workers, deliver);
            if (!workers.told_to_stop()) deliver(std::move(answer));
        });
    }

    void poll() {
        if (auto latest = job_.take()) latest_ = std::move(latest);
    }

    // As far as it has got; null until there is some.
    const Answer* answer() const { return latest_ && *latest_ ? &**latest_ : nullptr; }
    std::span<const Problem> problems() const {
        return latest_ && !*latest_ ? latest_->error() : std::span<const Problem>{};
    }
    bool is_about(const Question& question) const { return asked_ == question; }

    bool busy() const { return job_.busy(); }
    double progress() const { return job_.done(); }
    bool cancelled() const { return cancelled_; }

    void cancel() {
        job_.cancel();
        cancelled_ = true;
    }

    // The next `follow` starts again.
    void forget() {
        job_.abandon();
        asked_.reset();
        latest_.reset();
        cancelled_ = false;
    }

    // For when nothing shows it: drops work that is not finished.
    void rest() {
        if (busy()) forget();
    }

private:
    std::optional<Question> asked_;
    std::optional<Checked<Answer>> latest_;
    bool cancelled_ = false;
    Job<Checked<Answer>> job_;
};

} // namespace rollscope::viewer
