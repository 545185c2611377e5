// A Team whose members are in this program, each on a thread if the test likes.
#pragma once

#include "engine/platform/team.hpp"
#include "engine/platform/workers.hpp"

#include <utility>

namespace rollscope::test {

struct PostOffice {
    explicit PostOffice(std::size_t members) : boxes(members) {}

    std::vector<std::vector<Team::Letter>> boxes;
    std::mutex mutex;
};

class TeamByPost final : public Team {
public:
    TeamByPost(PostOffice& office, std::size_t own)
        : Team(office.boxes.size(), own), office_(office), box_(office.boxes[own]) {}

private:
    void send(const Letter& letter) override {
        const std::scoped_lock lock{office_.mutex};
        for (std::vector<Letter>& box : office_.boxes)
            if (&box != &box_) box.push_back(letter);
    }

    std::vector<Letter> receive() override {
        const std::scoped_lock lock{office_.mutex};
        return std::exchange(box_, {});
    }

    PostOffice& office_;
    std::vector<Letter>& box_;
};

} // namespace rollscope::test
