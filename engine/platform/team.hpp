// Copies of the program that share no memory, and work on one analysis together. Each runs all of
// it, and so meets the same batches of tasks in the same order. They split each batch between them
// and send each other the results, so the answer is the one that threads would give.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

namespace rollscope {

class Team {
public:
    using Letter = std::vector<std::byte>;

    Team(std::size_t members, std::size_t own) : members_(members), own_(own) {}
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;
    virtual ~Team() = default;

    // For each task `result` is filled, by `work` or from another member, and `take` is called.
    // Nobody waits: a member that has done its own tasks goes on to those of the slower ones.
    void share(std::size_t tasks, std::span<std::byte> result,
               const std::function<void(std::size_t task)>& work,
               const std::function<void(std::size_t task)>& take);

private:
    struct TaskId {
        std::uint32_t batch = 0;
        std::uint32_t task = 0;

        auto operator<=>(const TaskId&) const = default;
    };

    virtual void send(const Letter& letter) = 0; // to all the others
    virtual std::vector<Letter> receive() = 0;   // those that have come since the last call

    std::vector<std::size_t> order_of_work(std::size_t tasks) const;
    void collect();

    std::size_t members_;
    std::size_t own_;
    std::uint32_t batch_ = 0;
    std::map<TaskId, Letter> received_; // of this batch, and of later ones from those ahead
};

} // namespace rollscope
