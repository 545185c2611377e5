#include "engine/report/story/commentary.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/narration.hpp"

#include <fmt/format.h>

namespace rollscope {

std::vector<Passage> commentary_on(const Timeline& timeline) {
    std::vector<Passage> passages;
    for (const ActionRow& row : action_rows(timeline)) {
        const auto opening = fmt::format("{} uses {}", timeline.fighter(row.actor).name, row.skill);
        passages.emplace_back(row.event, row.last, row.actor, opening,
                              fmt::format("{} for {}.", opening, grouped(row.damage)));
    }
    return passages;
}

} // namespace rollscope
