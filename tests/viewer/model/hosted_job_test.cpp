// Jobs on a system with no threads, where the shell does their work.
#include "tests/support/fights.hpp"
#include "viewer/model/jobs/job.hpp"

#include <doctest/doctest.h>

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

struct HostByHand final : JobHost {
    void put_off(std::function<void()> work) override { waiting.push_back(std::move(work)); }

    void analyse(const std::string& text, std::stop_token token, Listener heard) override {
        request = text;
        stop = std::move(token);
        listener = std::move(heard);
    }

    std::vector<std::function<void()>> waiting;
    std::string request;
    std::stop_token stop;
    Listener listener;
};

} // namespace

TEST_CASE("work that is put off is done in order, and only the last is not told to stop") {
    HostByHand host;
    Job<int> job;
    std::vector<std::pair<int, bool>> done;
    for (const int number : {1, 2})
        job.start([&, number](const Workers& workers, const auto&) {
            done.emplace_back(number, workers.told_to_stop());
            return number;
        });
    job.poll();
    CHECK(job.busy());
    for (const auto& work : host.waiting) work();
    job.poll();
    CHECK((done == std::vector{std::pair{1, true}, {2, false}}));
    CHECK(*job.answer() == 2);
}

TEST_CASE("an analysis goes to the host as text, and Cancel keeps its answer so far") {
    HostByHand host;
    Job<Odds> job;
    job.ask<OddsRequest>({}, OddsRequest{shipped("sxs-plain"), {}, {.fights = 2'000}});
    std::vector<std::string> replies;
    serve_request(host.request, {}, [&](const WriteReply& write) { replies.push_back(write()); });
    host.listener({0.5, replies.at(0)});
    host.listener({0.75, ""});
    job.cancel();
    CHECK(host.stop.stop_requested());
    CHECK(job.progress() == 0.75);
    CHECK(job.answer()->fights == 1'000); // the first wave
}

TEST_CASE("the host's refusal is the job's answer, and a job that goes stops its analysis") {
    HostByHand host;
    {
        Job<Weights> job;
        const WeightsRequest request{.scenario = shipped("sxs-plain"), .steps = {{"charisma", 1}}};
        job.ask<WeightsRequest>({}, request);
        host.listener({1, serve_request(host.request, {}, [](const WriteReply&) {}), true});
        job.poll();
        CHECK_FALSE(job.busy());
        REQUIRE(job.problems().size() == 1);
        CHECK(job.problems().front().what == analyse(request).error().front().what);
        CHECK_FALSE(host.stop.stop_requested());
    }
    CHECK(host.stop.stop_requested());
}
