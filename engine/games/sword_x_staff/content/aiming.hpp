// Where a Technique or an effect reaches on the grid, and whom it picks there.
#pragma once

#include "engine/games/sword_x_staff/content/terms.hpp"
#include "engine/grid/areas.hpp"
#include "engine/schema/binding.hpp"

namespace rollscope::sxs {

constexpr int longest_reach = 20; // in cells: of an aim, an area, a move
constexpr int usual_move = 4;     // in a turn

enum class Shape : std::uint8_t { point, diamond, square, circle, row, front };
constexpr auto names_of(Shape) {
    return names("point", "diamond", "square", "circle", "row", "front");
}

// An area in the words of the game's cards.
struct WrittenArea {
    Shape shape = Shape::point;
    int size = 1;
    int width = 1;
    int least = 0;

    grid::Area on_grid() const;
    static const Fields<WrittenArea>& fields();
};

// What is aimed at. A `unit` is one of the Technique's targets, and a `free` cell an empty one.
enum class AimAt : std::uint8_t { self, facing, unit, owner, cell, free };
constexpr auto names_of(AimAt) { return names("self", "facing", "unit", "owner", "cell", "free"); }

struct Aim {
    AimAt at = AimAt::self;
    int range = 1;
    int least = 0;

    static const Fields<Aim>& fields();
};

enum class Targets : std::uint8_t { foes, allies, nobody };
constexpr auto names_of(Targets) { return names("foes", "allies", "nobody"); }

// Which of the units in an area count.
struct UnitFilter {
    bool characters_only = false;
    bool others_only = false; // not the caster, or the one that the area is around
};

// What a Technique looks for first, in its choice of cell and target.
enum class Priority : std::uint8_t { decoy, marked, most_targets, lowest_hp };
constexpr auto names_of(Priority) { return names("decoy", "marked", "most-targets", "lowest-hp"); }

// How the caster moves as the cast begins.
enum class Approach : std::uint8_t { none, leap, leap_beside, dash };
constexpr auto names_of(Approach) { return names("none", "leap", "leap-beside", "dash"); }

struct TargetingTerms : UnitFilter {
    std::vector<Priority> priority;
    bool keeps_distance = false;
    bool one_target = false; // of those in its area
    Approach approach = Approach::none;
    int dash_cells = 5;
};

struct Targeting : TargetingTerms {
    Aim aim;
    grid::Area area;
    Targets targets = Targets::foes;
    bool needs_wounded = false; // it is a heal
    bool summons = false;
};

// How a hit goes from one unit to others.
enum class SpreadKind : std::uint8_t { none, scatter, waves, chain, bounce };
constexpr auto names_of(SpreadKind) { return names("none", "scatter", "waves", "chain", "bounce"); }

struct Spread {
    SpreadKind kind = SpreadKind::none;
    int jumps = 1;
    int reach = 1; // of a jump, or of a wave around its target
    int forks = 1;
    int sure = 0; // of a scatter's hits

    static const Fields<Spread>& fields();
};

// A cell as seen by a caster, who faces ahead.
struct Offset {
    int right = 0;
    int ahead = 0;

    bool operator==(const Offset&) const = default;
    static const Fields<Offset>& fields();
};

// The centre of an effect's area. The `spot` is the cell of a trap.
enum class Around : std::uint8_t { self, foe, ally, owner, spot };
constexpr auto names_of(Around) { return names("self", "foe", "ally", "owner", "spot"); }

enum class Pick : std::uint8_t { all, random, nearest, lowest_hp, highest_atk };
constexpr auto names_of(Pick) {
    return names("all", "random", "nearest", "lowest-hp", "highest-atk");
}

struct AmongTerms : UnitFilter {
    Around around = Around::self;
    Pick pick = Pick::all;
    int most = 1; // that are picked
};

// The units that an effect is on, in place of the one that it would be on.
struct WrittenAmong : AmongTerms {
    std::optional<WrittenArea> area; // else the whole field
    std::optional<std::string> lacking;

    static const Fields<WrittenAmong>& fields();
};

struct Among : AmongTerms {
    std::optional<grid::Area> area;
    std::optional<NamedFamily> lacking;
};

enum class PushWay : std::uint8_t { from_caster, toward_caster, toward_aim, facing, sideways };
constexpr auto names_of(PushWay) {
    return names("from-caster", "toward-caster", "toward-aim", "facing", "sideways");
}

enum class PullTo : std::uint8_t { caster, aim, front };
constexpr auto names_of(PullTo) { return names("caster", "aim", "front"); }

} // namespace rollscope::sxs
