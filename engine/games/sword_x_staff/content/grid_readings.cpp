#include "engine/games/sword_x_staff/content/grid_readings.hpp"

#include "engine/games/sword_x_staff/grid_rulebook.hpp"
#include "engine/sim/remarks.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

Binding<GridReadings> grid_reading(bool GridReadings::* member, const char* key, const char* label,
                                   const char* help) {
    return {member, field::flag(key, label, GridReadings{}.*member)
                        .explained(help)
                        .in_group("Other readings of the grid")};
}

std::string walking_sentence(const GridReadings& is) {
    return fmt::format(
        "A fighter walks 4 cells {}, {} units and obstacles, and {}. Only the cell where a move "
        "ends sets anything off.",
        is.steps_per_cast ? "before each cast" : "a turn in all",
        is.walks_blocked ? "around" : "over",
        is.openers_walk ? "before battle too" : "not before battle");
}

std::string adult_sentence(const GridReadings& is) {
    return fmt::format(
        "It appears as its owner faces the nearest enemy, first acts {} and stays until it falls. "
        "Its support {} meanwhile, and the gauge then fills again from 0.",
        is.fantomon_waits ? "one interval later" : "at once",
        is.support_goes_on ? "goes on" : "rests");
}

} // namespace

const Fields<GridReadings>& GridReadings::fields() {
    using Is = GridReadings;
    static const Fields<GridReadings> bound{
        grid_reading(&Is::steps_per_cast, "steps_per_cast", "Steps before each cast",
                     "Whether a fighter has all its steps again after each cast"),
        grid_reading(&Is::walks_blocked, "walks_blocked", "Walks are blocked",
                     "Off, a fighter goes over units and obstacles to any free cell in range"),
        grid_reading(&Is::idle_approach, "idle_approach", "The idle close in",
                     "Whether a fighter who has cast nothing walks toward the enemy"),
        grid_reading(&Is::openers_walk, "openers_walk", "Walks before battle",
                     "Whether a fighter may walk for a Technique that is cast before battle"),
        grid_reading(&Is::all_keep_distance, "all_keep_distance", "All attacks keep distance",
                     "Off, only those do whose card says so"),
        grid_reading(&Is::sure_hits_first, "sure_hits_first", "Sure hits come first",
                     "Off, a scatter's last hits are sure only if too few have found a unit"),
        grid_reading(&Is::collisions, "collisions", "Collisions",
                     "Whether a push that is stopped deals true damage"),
        grid_reading(&Is::companions_governed, "companions_governed", "Companions are governed",
                     "Whether the governor scales the skills of summons and Fantomon"),
        grid_reading(&Is::fantomon_summon_stage, "fantomon_summon_stage",
                     "Fantomon staged as summon",
                     "Damage to an adult starts at ×0.6 as to a summon; off, at ×0.2"),
        grid_reading(&Is::fantomon_waits, "fantomon_waits", "Fantomon waits to act",
                     "Off, an adult acts straight after the turn in which it appears"),
        grid_reading(&Is::support_goes_on, "support_goes_on", "Support goes on",
                     "Whether a Fantomon's support acts while its adult is on the field"),
        grid_reading(&Is::any_hit_fills, "any_hit_fills", "Any hit fills the gauge",
                     "Off, only a Technique's hit does")};
    return bound;
}

void restate_grid_rules(const GridReadings& is, Remarks& remarks) {
    const auto restate_if = [&](GridRule named, bool changed, std::string sentence) {
        remarks.restate_if(named.rule, changed, std::move(sentence));
    };
    restate_if("walking", is.steps_per_cast || !is.walks_blocked || is.openers_walk,
               walking_sentence(is));
    restate_if("closing-in", is.idle_approach,
               "A fighter who has cast nothing, or whose attack found no enemy in reach, walks the "
               "shortest way around obstacles toward the nearest one.");
    restate_if("distance", is.all_keep_distance,
               "If the turn's last cast is an attack, it takes the cell farthest from the nearest "
               "enemy in place of the shortest walk.");
    restate_if("sure-hits", !is.sure_hits_first,
               "The last hits are made to find a unit, if too few of the earlier ones have.");
    restate_if("collision", !is.collisions, "They are off: a push that is stopped deals nothing.");
    restate_if("companion-governor", !is.companions_governed, "Their skills are not governed.");
    restate_if("companion-stage", !is.fantomon_summon_stage,
               "Damage to a summon starts at ×0.6, and to an adult Fantomon at ×0.2. The ramp adds "
               "0.1 a round to both.");
    restate_if("adult", !is.fantomon_waits || !is.support_goes_on, adult_sentence(is));
    restate_if("gauge", !is.any_hit_fills,
               "An adult Fantomon's gauge gains 50 as its owner's turn starts and 6 for each "
               "Technique hit on its owner. It appears as soon as the gauge is full.");
}

} // namespace rollscope::sxs
