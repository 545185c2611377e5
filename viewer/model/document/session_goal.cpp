// The part of a Session that keeps the goal and its measure.
#include "engine/base/text.hpp"
#include "viewer/model/document/session.hpp"

namespace rollscope::viewer {

WrittenGoal Session::written_goal() const {
    const Measure* measure = goal_.measure();
    return measure ? WrittenGoal{goal_.text(), measure->term, measure->better}
                   : WrittenGoal{goal_.text()};
}

Checked<Goal> Session::read_goal(const WrittenGoal& written) const {
    const bool conditional = !trimmed(written.condition).empty();
    const bool measured = !trimmed(written.measure).empty();
    if (!conditional && !measured) return Goal{};
    if (opened_.is_log) return refuse({}, std::string{log_has_no_rules});
    if (!scenario()) return refuse({}, "today's rules cannot set up this replay's scenario");
    const Game& game = *scenario()->game;
    const Matchup& matchup = *scenario()->matchup;
    auto goal = conditional ? Goal::parse(written.condition, "--goal", game, matchup) : Goal{};
    if (!goal || !measured) return goal;
    return goal->with_measure(written.measure, written.better, "--measure", game, matchup);
}

Checked<void> Session::take_goal(const WrittenGoal& written) {
    return read_goal(written).transform([&](Goal&& goal) { goal_ = std::move(goal); });
}

Checked<void> Session::take_goal_as_edit(const WrittenGoal& written) {
    const WrittenGoal before = written_goal();
    return take_goal(written).transform([&] {
        if (scenario() && written_goal() != before) history_.record({*scenario(), before});
    });
}

std::optional<Message> Session::keep_what_fits(WrittenGoal written) {
    std::optional<Message> dropped;
    const auto drop_if_refused = [&](std::string& text, const WrittenGoal& alone,
                                     std::string_view what) {
        const auto read = read_goal(alone);
        if (read) return;
        if (dropped)
            dropped->title = "The goal and the measure no longer fit, so they were dropped";
        else
            dropped = {true, std::string{what} + " no longer fits the scenario, so it was dropped"};
        dropped->lines.push_back(std::exchange(text, ""));
        dropped->lines.push_back(read.error().front().what);
    };
    drop_if_refused(written.condition, {.condition = written.condition}, "The goal");
    drop_if_refused(written.measure, {.measure = written.measure}, "The measure");
    goal_ = read_goal(written).value_or(Goal{});
    return dropped;
}

Checked<void> Session::set_goal(std::string_view condition) {
    WrittenGoal written = written_goal();
    written.condition = condition;
    return take_goal(written);
}

Checked<void> Session::edit_goal(std::string_view condition) {
    WrittenGoal written = written_goal();
    written.condition = condition;
    return take_goal_as_edit(written);
}

Checked<void> Session::edit_measure(std::string_view term, Better better) {
    return take_goal_as_edit({goal_.text(), std::string{term}, better});
}

} // namespace rollscope::viewer
