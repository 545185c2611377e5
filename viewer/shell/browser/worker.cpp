// What the program does in a Web Worker: one analysis at a time, as a member of a team.
#include "engine/analysis/remote.hpp"
#include "engine/platform/team.hpp"
#include "viewer/shell/browser/bridge.hpp"
#include "viewer/shell/browser/throttle.hpp"

namespace rollscope::viewer {
namespace {

class WorkerTeam final : public Team {
public:
    using Team::Team;

private:
    void send(const Letter& letter) override { script::send(letter.data(), letter.size()); }

    // Letters arrive only while the worker is suspended, which costs as much as a short task.
    std::vector<Letter> receive() override {
        if (looks_.is_due()) script::give_way();
        std::vector<Letter> letters;
        while (const std::size_t size = script::next_letter_size())
            script::take_letter(letters.emplace_back(size).data());
        return letters;
    }

    Throttle looks_{Seconds{0.001}};
};

} // namespace

// All members come to the same answers, so only the first tells of them.
void exported::serve(const char* request, std::size_t members, std::size_t own) {
    WorkerTeam team{members, own};
    Throttle progresses{Seconds{0.05}};
    Throttle answers{Seconds{0.1}};
    double progress = 0;
    const auto tell_progress = [&](double done) {
        progress = done;
        if (own == 0 && progresses.is_due()) script::report(progress, "", false);
    };
    const auto tell_answer = [&](const WriteReply& write) {
        if (own == 0 && answers.is_due()) script::report(progress, write().c_str(), false);
    };
    const Workers workers{.progress = tell_progress, .team = members > 1 ? &team : nullptr};
    const std::string reply = serve_request(request, workers, tell_answer);
    if (own == 0) script::report(1, reply.c_str(), true);
}

} // namespace rollscope::viewer
