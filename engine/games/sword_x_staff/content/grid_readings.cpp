#include "engine/games/sword_x_staff/content/grid_readings.hpp"

#include "engine/games/sword_x_staff/grid_rulebook.hpp"
#include "engine/schema/readings.hpp"
#include "engine/sim/remarks.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

constexpr ReadingsUnder grid_reading{"Other readings of the grid"};

std::string walking_sentence(const GridReadings& is) {
    return fmt::format(
        "A fighter walks 4 cells {}, {} units and obstacles, and {}. Only the cell where a move "
        "ends sets anything off.",
        is.steps_per_cast ? "before each cast" : "a turn in all",
        is.walks_blocked ? "around" : "over",
        is.openers_walk ? "before battle too" : "not before battle");
}

std::string adult_sentence(const GridReadings& is) {
    return fmt::format("It first acts {}, and stays until it falls. "
                       "Its support {} meanwhile, and the gauge then fills again from {}.",
                       is.fantomon_waits ? "one interval after it appears" : "as it appears",
                       is.support_goes_on ? "goes on" : "rests",
                       is.gauge_empties ? "0" : "where it began");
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
        grid_reading(&Is::last_usable_cast, "last_usable_cast", "Last cast is last usable",
                     "Off, a cast is not the turn's last while a later Technique is ready, even "
                     "one with no target"),
        grid_reading(
            &Is::safest_by_sum, "safest_by_sum", "Safest from all enemies",
            "Whether cells as far from the nearest enemy go by their distance from all enemies"),
        grid_reading(&Is::sure_hits_first, "sure_hits_first", "Sure hits come first",
                     "Off, a scatter's last hits are sure only if too few have found a unit"),
        grid_reading(&Is::collisions, "collisions", "Collisions",
                     "Whether a push that is stopped deals true damage"),
        grid_reading(&Is::wearer_among_allies, "wearer_among_allies", "Charms reach their wearer",
                     "Whether a Charm for the allies around its wearer, as Iron Fortress is, also "
                     "acts on its wearer"),
        grid_reading(&Is::companions_free_cells, "companions_free_cells",
                     "Companions free their cell",
                     "Off, a fallen summon or Fantomon blocks its cell, as a character does"),
        grid_reading(
            &Is::owners_face_enemy, "owners_face_enemy", "Owners face the enemy",
            "Off, a companion is placed as if its owner faced the way that its side began"),
        grid_reading(&Is::companions_governed, "companions_governed", "Companions are governed",
                     "Whether the governor scales the skills of summons and Fantomon"),
        grid_reading(&Is::fantomon_summon_stage, "fantomon_summon_stage",
                     "Fantomon staged as summon",
                     "Damage to an adult starts at ×0.6 as to a summon; off, at ×0.2"),
        grid_reading(&Is::fantomon_waits, "fantomon_waits", "Fantomon waits to act",
                     "Off, an adult acts straight after the turn in which it appears"),
        grid_reading(&Is::support_goes_on, "support_goes_on", "Support goes on",
                     "Whether a Fantomon's support acts while its adult is on the field"),
        grid_reading(&Is::support_on_main_target, "support_on_main_target",
                     "Support on main target",
                     "Off, a support that follows a Technique takes a random one of its targets"),
        grid_reading(&Is::any_hit_fills, "any_hit_fills", "Any hit fills the gauge",
                     "Off, only a Technique's hit does"),
        grid_reading(&Is::gauge_empties, "gauge_empties", "Gauge refills from 0",
                     "Off, once its adult has fallen the gauge is back where it began")};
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
    restate_if("last-cast", !is.last_usable_cast,
               "A cast is the turn's last when no later Technique is ready.");
    restate_if("safest", !is.safest_by_sum,
               "Of cells that are as far from the nearest enemy, none is safer than another.");
    restate_if("wearer", !is.wearer_among_allies,
               "A Charm for the allies around its wearer leaves its wearer out.");
    restate_if("companion-cells", !is.companions_free_cells,
               "Each fills one cell, and frees it if it leaves but not if it falls. If its own is "
               "taken it comes on the nearest free one, as its side sees the field. It stays when "
               "its owner falls.");
    restate_if(
        "facing", !is.owners_face_enemy,
        "A fighter faces the way that its side began as it summons, and as its Fantomon appears.");
    restate_if("support-target", !is.support_on_main_target,
               "One that follows its owner's Technique takes a random one of its targets. But for "
               "ATK it has its owner's stats, and it does not strike while its owner is stunned or "
               "frozen.");
    restate_if("sure-hits", !is.sure_hits_first,
               "The last hits are made to find a unit, if too few of the earlier ones have.");
    restate_if("collision", !is.collisions, "They are off: a push that is stopped deals nothing.");
    restate_if("companion-governor", !is.companions_governed, "Their skills are not governed.");
    restate_if("companion-stage", !is.fantomon_summon_stage,
               "Damage to a summon starts at ×0.6, and to an adult Fantomon at ×0.2. The ramp adds "
               "0.1 a round to both.");
    restate_if("adult", !is.fantomon_waits || !is.support_goes_on || !is.gauge_empties,
               adult_sentence(is));
    restate_if("gauge", !is.any_hit_fills,
               "An adult Fantomon's gauge gains 50 as its owner's turn starts and 6 for each "
               "Technique hit on its owner. It appears as soon as the gauge is full.");
}

} // namespace rollscope::sxs
