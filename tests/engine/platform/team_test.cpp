// Copies of the program that share a batch of tasks by letters.
#include "tests/support/team_by_post.hpp"

#include <doctest/doctest.h>

namespace rollscope::test {
namespace {

// Gives the tasks that this member worked itself, in their order.
std::vector<std::size_t> gather_squares(Team& member, std::size_t tasks) {
    std::vector<std::size_t> worked;
    std::vector<std::size_t> squares(tasks);
    const std::size_t done = Workers{.team = &member}.gather(
        tasks,
        [&](std::size_t task) {
            worked.push_back(task);
            return task * task + tasks;
        },
        [&](std::size_t task, std::size_t square) { squares[task] += square; });
    CHECK(done == tasks);
    for (std::size_t task = 0; task < tasks; ++task) CHECK(squares[task] == task * task + tasks);
    return worked;
}

TEST_CASE("a member that hears nothing does its own tasks, then the others' from the last back") {
    PostOffice office{3};
    TeamByPost member{office, 1};
    CHECK(gather_squares(member, 8) == std::vector<std::size_t>{1, 4, 7, 5, 2, 6, 3, 0});
}

TEST_CASE("a member that is batches behind takes each result once, and for the right batch") {
    PostOffice office{3};
    TeamByPost ahead{office, 0};
    TeamByPost also_ahead{office, 1};
    TeamByPost behind{office, 2};
    for (const std::size_t tasks : {5, 0, 3}) {
        gather_squares(ahead, tasks);
        office.boxes[1].clear(); // so that it works and sends them all again
        gather_squares(also_ahead, tasks);
    }
    for (const std::size_t tasks : {5, 0, 3}) CHECK(gather_squares(behind, tasks).empty());
    CHECK(gather_squares(behind, 1).size() == 1);
}

} // namespace
} // namespace rollscope::test
