// What the panels that compare builds have in common.
#pragma once

#include "engine/report/results/compare_text.hpp"
#include "engine/report/results/text_parts.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/model/jobs/job.hpp"
#include "viewer/ui/chart_scale.hpp"
#include "viewer/ui/result_buttons.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

// Each flows down a scrolling region.
void show_remark(const std::optional<std::string>& remark, Rgba ink = colour::critical);
void show_problems(std::span<const Problem> problems);

// The goal, or the win of the fighter's side.
Goal goal_for(const Session& session, std::size_t fighter);

// A bar from zero with its interval as whiskers.
// Its colour is that of a gain where `direction` is its sign.
void draw_change(Box box, const Change& change, AxisScale scale, int direction = 1);
Rgba colour_of(const Change& change);

// The change of a comparison, if there is one, in a well that has zero in its middle.
void draw_change_in_well(Box box, const Comparison* comparison);

// For the buttons of an answer, which may not have come. `text` gives the terminal's, without the
// title and the warnings.
template <class Answer>
ResultWriter writer_of(const Answer* answer, const Scenario& scenario, const Trust& trust,
                       auto text, auto csv) {
    if (!answer) return {};
    return [=, &scenario, &trust](ResultForm form) {
        return form == ResultForm::csv
                   ? csv(*answer)
                   : standalone_text(scenario.title(), text(*answer),
                                     with_unfinished(trust, answer->unfinished));
    };
}

// Progress and Cancel while it works, and afterwards a way to start again if it was cancelled.
template <class Answer>
void draw_work(const std::string& id, Box box, Job<Answer>& job) {
    if (job.busy()) {
        if (cancellable(id + ".cancel", box, job.progress())) job.cancel();
    } else if (job.cancelled() && button(id + ".again", box, "Cancelled: start again")) {
        job.forget();
    }
}

} // namespace rollscope::viewer
