// The inspector's Luck page: the goal, the rolls ranked by swing, and each side's fortunes.
#pragma once

#include "engine/report/luck_report.hpp"
#include "viewer/model/jobs/branch_luck.hpp"
#include "viewer/ui/condition_field.hpp"
#include "viewer/ui/theme.hpp"

namespace rollscope::viewer {

class LuckPanel {
public:
    // Returns the event of a roll that was clicked.
    std::optional<EventIndex> draw(Box box, Session& session, BranchLuck& branch_luck);

private:
    void show_fortunes(const std::shared_ptr<const Recording>& recording);

    ConditionField goal_;
    std::shared_ptr<const Recording> counted_;
    std::vector<Fortune> fortunes_;
};

// That of the side that gained; a loss, as against a goal, is red.
Rgba colour_of(const Gain& gain);

// The numbered mark of a turning point, here and on the timeline. Ranks count from 0.
void draw_rank(ImVec2 centre, std::size_t rank);

} // namespace rollscope::viewer
