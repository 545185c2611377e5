#include "engine/report/story/fighter_set.hpp"

#include "engine/report/english.hpp"

#include <fmt/format.h>

namespace rollscope {

void FighterSet::add(FighterId id) {
    if (ids_.size() < capacity && !has(id)) ids_.push_back(id);
}

std::string FighterSet::in_words(const Timeline& timeline, std::optional<FighterId> doer) const {
    std::vector<std::string> names;
    std::size_t allies = 0;
    for (const FighterId id : ids_) {
        names.push_back(id == doer ? "itself" : timeline.fighter(id).name);
        if (doer && timeline.fighter(id).side == timeline.fighter(*doer).side) ++allies;
    }
    constexpr std::size_t longest_pair = 26;
    if (names.size() < 2 || (names.size() == 2 && listed(names).size() <= longest_pair))
        return listed(names);
    return fmt::format("{} {}", names.size(),
                       allies == names.size() ? "allies"
                       : allies == 0 && doer  ? "foes"
                                              : "fighters");
}

} // namespace rollscope
