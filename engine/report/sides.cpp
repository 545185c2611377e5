#include "engine/report/sides.hpp"

#include "engine/base/text.hpp"
#include "engine/report/english.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

std::vector<std::string> names_on(std::span<const Fighter> fighters, Side side) {
    std::vector<std::string> found;
    for (const Fighter& fighter : fighters)
        if (fighter.side == side) found.push_back(fighter.name);
    return found;
}

} // namespace

std::string side_by_leader(std::span<const Fighter> fighters, Side side) {
    const std::vector<std::string> team = names_on(fighters, side);
    if (team.empty()) return fmt::format("The {} side", name_of(side));
    return team.size() == 1 ? team.front() : possessive(team.front()) + " side";
}

std::string side_does(std::span<const Fighter> fighters, Side side, std::string_view predicate) {
    constexpr std::size_t longest_list = 30;
    const std::vector<std::string> team = names_on(fighters, side);
    if (const std::string all = listed(team); team.size() > 1 && columns(all) <= longest_list)
        return all + " " + plural_of(predicate);
    return fmt::format("{} {}", side_by_leader(fighters, side), predicate);
}

} // namespace rollscope
