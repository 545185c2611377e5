// What the pages of the Compare tab have in common.
#pragma once

#include "engine/report/compare_report.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/model/jobs/study.hpp"
#include "viewer/ui/chart_scale.hpp"
#include "viewer/ui/file_dialog.hpp"
#include "viewer/ui/trust_view.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

// The tab that a page asks for, once it has set the session up for it.
enum class NextTab : std::uint8_t { none, to_replay, to_builds, to_odds };

struct PageRoom {
    Box settings; // inside a panel
    Box results;
    Session& session;
    FileDialog& dialog;
};

// Each flows down a scrolling region.
void show_options(const std::string& id, std::string_view title,
                  std::span<const std::string_view> labels, std::size_t& chosen);
void show_fighter_choice(const std::string& id, const Scenario& scenario, std::size_t& fighter);
void show_remark(const std::optional<std::string>& remark, Rgba ink = colour::critical);
void show_problems(std::span<const Problem> problems);

// The goal, or the win of the fighter's side.
Goal goal_for(const Session& session, std::size_t fighter);

// A bar from zero with its interval as whiskers.
void draw_change(Box box, const Change& change, Scale scale);
Rgba colour_of(const Change& change);

// Progress and Cancel while it works, and afterwards a way to start again if it was cancelled.
template <class Answer>
void draw_work(const std::string& id, Box box, Study<Answer>& study) {
    if (study.busy()) {
        if (cancellable(id + ".cancel", box, study.progress())) study.cancel();
    } else if (study.cancelled() && button(id + ".again", box, "Cancelled: start again")) {
        study.forget();
    }
}

} // namespace rollscope::viewer
