// Areas, aims, priorities and spreads in words.
#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/cards/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::sxs {
namespace {

std::string front_in_words(const grid::Area& area) {
    const int first = std::max(1, area.least);
    const std::string rows = first > 1 && first < area.size
                                 ? fmt::format("{} to {} cells", first, area.size)
                                 : counted(area.size, "cell");
    if (area.width > 1)
        return fmt::format("{}{} ahead, {} wide", first > 1 || area.size == 1 ? "" : "up to ", rows,
                           area.width);
    if (first > 1) return rows + " ahead";
    return area.size == 1 ? "on the cell ahead" : "in a line of " + rows + " ahead";
}

std::string kind_of_unit(bool foes, const UnitFilter& filter, bool several) {
    const std::string other = filter.others_only ? "other " : "";
    if (filter.characters_only)
        return other + (foes ? "enemy character" : "allied character") + (several ? "s" : "");
    if (foes) return other + (several ? "enemies" : "enemy");
    return other + (several ? "allies" : "ally");
}

std::string_view centre_in_words(Around around, const Voice& voice) {
    switch (around) {
    case Around::self: return voice.self;
    case Around::foe: return voice.foe;
    case Around::ally: return voice.ally;
    case Around::owner: return "its owner";
    case Around::spot: return "the trap";
    }
    std::unreachable();
}

std::string range_in_words(const Aim& aim) {
    if (aim.least == aim.range) return counted(aim.range, "cell") + " away";
    if (aim.least > 1) return fmt::format("{} to {} cells away", aim.least, aim.range);
    return "within " + counted(aim.range, "cell");
}

// Empty for an aim that is only the caster, or a way to face.
std::string aim_in_words(const Targeting& targeting) {
    const std::string range = range_in_words(targeting.aim);
    switch (targeting.aim.at) {
    case AimAt::self:
    case AimAt::facing: return "";
    case AimAt::unit:
        return fmt::format("an{}{} {}", targeting.others_only ? "" : " ",
                           kind_of_unit(targeting.targets != Targets::allies, targeting, false),
                           range);
    case AimAt::owner: return "its owner " + range;
    case AimAt::cell: return "a cell " + range;
    case AimAt::free: return "a free cell " + range;
    }
    std::unreachable();
}

std::string reach_in_words(const Targeting& targeting) {
    const std::string aim = aim_in_words(targeting);
    const bool facing = targeting.aim.at == AimAt::facing;
    if (targeting.targets == Targets::nobody)
        return targeting.aim.at == AimAt::self ? "Cast where it stands"
                                               : "Cast where it stands, toward the nearest enemy";
    if (targeting.area.radius() == 0 && !facing)
        return aim.empty() ? "Cast on itself" : "Aimed at " + aim;
    const std::string_view centre = facing ? "the cell ahead" : aim.empty() ? "" : "it";
    const std::string reached = fmt::format(
        "{}{} {}", targeting.one_target ? "one " : "",
        kind_of_unit(targeting.targets == Targets::foes, targeting, !targeting.one_target),
        within(targeting.area, centre));
    return aim.empty() ? "Reaches " + reached
                       : fmt::format("Aimed at {}; reaches {}", aim, reached);
}

// Empty for one that cannot matter to the Technique.
std::string priority_in_words(Priority priority, const Targeting& targeting) {
    const bool foes = targeting.targets == Targets::foes;
    switch (priority) {
    case Priority::decoy: return foes && !targeting.characters_only ? "a decoy" : "";
    case Priority::marked: return foes ? "a marked enemy" : "";
    case Priority::most_targets:
        return targeting.area.radius() > 0 && !targeting.one_target ? "the most targets" : "";
    case Priority::lowest_hp: return "the lowest share of HP";
    }
    std::unreachable();
}

std::string approach_in_words(const Targeting& targeting) {
    switch (targeting.approach) {
    case Approach::none: return "";
    case Approach::leap: return "Leap to that cell";
    case Approach::leap_beside: return "Leap to a free cell beside the target";
    case Approach::dash:
        return "Dash " + counted(targeting.dash_cells, "cell") + " ahead, through anything";
    }
    std::unreachable();
}

} // namespace

// With no `centre` it is around the one whom the card is about.
std::string within(const grid::Area& area, std::string_view centre) {
    if (area.shape == grid::AreaShape::front) return front_in_words(area);
    if (area.size == 0) return centre.empty() ? "on its cell" : fmt::format("at {}", centre);
    const auto from = [&](const char* joint) {
        return centre.empty() ? "" : fmt::format(" {} {}", joint, centre);
    };
    const std::string around =
        fmt::format("around {}{}", centre.empty() ? "itself" : centre,
                    area.least > 0 ? ", from " + counted(area.least, "cell") + " out" : "");
    const int side = 2 * area.size + 1;
    switch (area.shape) {
    case grid::AreaShape::circle:
        if (area.least == 0) return "within " + counted(area.size, "cell") + from("of");
        return (area.least == area.size ? counted(area.size, "cell")
                                        : fmt::format("{} to {} cells", area.least, area.size)) +
               " away" + from("from");
    case grid::AreaShape::cross: return fmt::format("in a {0}×{0} cross {1}", side, around);
    case grid::AreaShape::bar: return fmt::format("in a row of {} cells {}", side, around);
    case grid::AreaShape::square: return fmt::format("in the {0}×{0} square {1}", side, around);
    case grid::AreaShape::disc:
        return fmt::format("in a circle of radius {} {}", area.size, around);
    case grid::AreaShape::front: break;
    }
    std::unreachable();
}

std::string describe(std::span<const Offset> cells) {
    Lines places;
    for (const auto [right, ahead] : cells) {
        Lines ways;
        if (ahead != 0)
            ways.push_back(counted(std::abs(ahead), "cell") + (ahead > 0 ? " ahead" : " behind"));
        if (right != 0)
            ways.push_back(fmt::format("{} to the {}",
                                       ahead == 0 ? counted(std::abs(right), "cell")
                                                  : std::to_string(std::abs(right)),
                                       right > 0 ? "right" : "left"));
        places.push_back(ways.empty() ? "on its own cell" : listed(ways, " and "));
    }
    return fmt::to_string(fmt::join(places, "; and "));
}

std::string describe(const Among& among, Whom on, const Voice& voice) {
    const bool several = among.pick == Pick::all || among.most > 1;
    std::string units = kind_of_unit(on == Whom::foe, among, several);
    if (among.lacking) units += " without " + among.lacking->name;
    if (among.area) units += " " + within(*among.area, centre_in_words(among.around, voice));
    const std::string many = among.most > 1 ? fmt::format("{} ", among.most) : "";
    switch (among.pick) {
    case Pick::all: return among.area ? units : "all " + units;
    case Pick::random: return fmt::format("{}random {}", several ? many : "a ", units);
    case Pick::nearest: return fmt::format("the {}nearest {}", many, units);
    case Pick::lowest_hp: return fmt::format("the {}{} with the lowest share of HP", many, units);
    case Pick::highest_atk: return fmt::format("the {}{} with the most ATK", many, units);
    }
    std::unreachable();
}

std::string cells_in_words(const Among& among, const Voice& voice) {
    const std::string_view centre = centre_in_words(among.around, voice);
    if (among.area && among.area->radius() > 0) return "each cell " + within(*among.area, centre);
    return centre.empty() ? "its own cell" : fmt::format("{}'s cell", centre);
}

std::string choice_in_words(const Targeting& targeting) {
    if (targeting.targets == Targets::nobody) return "";
    Lines wishes;
    for (const Priority priority : targeting.priority)
        if (std::string wish = priority_in_words(priority, targeting); !wish.empty())
            wishes.push_back(std::move(wish));
    Lines parts;
    if (targeting.needs_wounded) parts.emplace_back("needs a target that is hurt");
    if (!wishes.empty()) parts.push_back(fmt::format("prefers {}", fmt::join(wishes, ", then ")));
    if (targeting.keeps_distance) parts.emplace_back("keeps its distance");
    return capitalised(fmt::to_string(fmt::join(parts, "; ")));
}

Lines describe(const Targeting& targeting) {
    Lines lines{reach_in_words(targeting), approach_in_words(targeting),
                choice_in_words(targeting)};
    std::erase(lines, "");
    return lines;
}

std::string describe(const Spread& spread, Targets targets) {
    const std::string unit = kind_of_unit(targets != Targets::allies, {}, false);
    const std::string reach = "within " + counted(spread.reach, "cell");
    switch (spread.kind) {
    case SpreadKind::none: return "";
    case SpreadKind::scatter:
        return "Each hit falls on a random cell of the area" +
               (spread.sure > 0
                    ? fmt::format("; the first {} an {}",
                                  spread.sure == 1 ? "always finds"
                                                   : fmt::format("{} always find", spread.sure),
                                  unit)
                    : "");
    case SpreadKind::waves:
        return fmt::format("Each hit picks a random {} in the area, and reaches all {} of it", unit,
                           reach);
    case SpreadKind::chain:
        return fmt::format(
            "Jumps up to {} to {} {}, never twice to one{}", counted(spread.jumps, "time"),
            spread.forks > 1 ? fmt::format("{} others", spread.forks) : "another " + unit, reach,
            spread.forks > 1 ? " along a branch" : "");
    case SpreadKind::bounce:
        return fmt::format("Bounces up to {} to another {} {}, a new one if it can",
                           counted(spread.jumps, "time"), unit, reach);
    }
    std::unreachable();
}

} // namespace rollscope::sxs
