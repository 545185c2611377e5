#include "engine/report/sides.hpp"

#include "engine/base/text.hpp"
#include "engine/report/english.hpp"

#include <fmt/format.h>

namespace rollscope {

std::string as_deed_of(const Timeline& timeline, FighterId doer, std::string_view deed) {
    const Fighter& fighter = timeline.fighter(doer);
    if (deed.empty()) return fighter.name;
    const std::string owners = possessive(timeline.fighter(credited(fighter)).name);
    return is_character(fighter)
               ? fmt::format("{} {}", owners, deed)
               : fmt::format("{} from {} {}", deed, owners, kind_of_summon(fighter));
}

std::string kind_of_summon(const Fighter& summon) {
    return summon.name.substr(0, summon.name.find(" ("));
}

std::vector<std::string> names_on(std::span<const Fighter> fighters, Side side) {
    std::vector<std::string> found;
    for (const Fighter& fighter : fighters)
        if (fighter.side == side && is_character(fighter)) found.push_back(fighter.name);
    return found;
}

std::string side_name(std::span<const Fighter> fighters, Side side) {
    const std::vector<std::string> team = names_on(fighters, side);
    if (team.empty()) return fmt::format("The {} side", name_of(side));
    return team.size() == 1 ? team.front() : possessive(team.front()) + " side";
}

std::string side_does(std::span<const Fighter> fighters, Side side, std::string_view predicate) {
    constexpr std::size_t longest_list = 30;
    const std::vector<std::string> team = names_on(fighters, side);
    if (const std::string all = listed(team); team.size() > 1 && columns(all) <= longest_list)
        return all + " " + plural_of(predicate);
    return fmt::format("{} {}", side_name(fighters, side), predicate);
}

} // namespace rollscope
