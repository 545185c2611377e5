#include "engine/platform/team.hpp"

#include <algorithm>
#include <cstring>

namespace rollscope {

// Its own from the first on, then each other member's from the last back, to meet that member.
std::vector<std::size_t> Team::order_of_work(std::size_t tasks) const {
    std::vector<std::size_t> order;
    for (std::size_t step = 0; step < members_; ++step) {
        const auto begin = std::ssize(order);
        for (std::size_t task = (own_ + step) % members_; task < tasks; task += members_)
            order.push_back(task);
        if (step > 0) std::reverse(order.begin() + begin, order.end());
    }
    return order;
}

// A letter is a task's result, and then its id.
void Team::collect() {
    for (Letter& letter : receive()) {
        TaskId id;
        std::ranges::copy(std::span{letter}.last(sizeof id),
                          std::as_writable_bytes(std::span{&id, 1}).begin());
        if (id.batch >= batch_) received_.emplace(id, std::move(letter));
    }
}

void Team::share(std::size_t tasks, std::span<std::byte> result,
                 const std::function<void(std::size_t task)>& work,
                 const std::function<void(std::size_t task)>& take) {
    std::vector<bool> done(tasks);
    for (const std::size_t task : order_of_work(tasks)) {
        if (done[task]) continue;
        collect();
        while (!received_.empty() && received_.begin()->first.batch == batch_) {
            const auto letter = received_.extract(received_.begin());
            if (done[letter.key().task]) continue;
            done[letter.key().task] = true;
            std::memcpy(result.data(), letter.mapped().data(), result.size());
            take(letter.key().task);
        }
        if (done[task]) continue;
        work(task);
        done[task] = true;
        const TaskId id{batch_, static_cast<std::uint32_t>(task)};
        Letter letter(result.size() + sizeof id);
        std::memcpy(letter.data(), result.data(), result.size());
        std::memcpy(letter.data() + result.size(), &id, sizeof id);
        send(letter);
        take(task);
    }
    ++batch_;
}

} // namespace rollscope
