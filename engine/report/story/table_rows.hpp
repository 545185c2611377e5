// A fight as a table in which every fighter's HP can be followed from row to row.
#pragma once

#include "engine/report/story/hp_changes.hpp"

namespace rollscope {

// An action, or changes in a row of one fighter's HP by one source. An action's own row has the
// first damage or heal that it does, with its actor's passives counted in.
struct TableRow {
    EventIndex event = 0; // the action, or the first change
    std::optional<double> clock;
    int turn = 0;
    std::optional<FighterId> actor;
    std::string skill;
    bool is_action = false;
    int hits = 0; // that changed HP; for an action, without those of its passives
    int criticals = 0;
    int blocks = 0;
    std::optional<HpChange> change;  // the sum of them, at the event of the last
    std::optional<event::Miss> miss; // the first, of an action that changed no HP
};

// In order of event.
std::vector<TableRow> table_rows(const Timeline& timeline);

} // namespace rollscope
