// The App's state as `--probe` writes it, for the tests that drive the window.
#include "viewer/shell/app.hpp"
#include "viewer/ui/theme.hpp"

namespace rollscope::viewer {

Value App::probe_state() const {
    const Playback& playback = session_.playback();
    Value state = Value::Table{{"tab", tab_},
                               {"title", playback.timeline().header().title},
                               {"seed", playback.timeline().header().seed},
                               {"playing", playback.playing()},
                               {"speed", playback.speed()},
                               {"event", playback.playhead().event},
                               {"time", playback.playhead().time.count()},
                               {"view_from", replay_.axis().from().count()},
                               {"view_to", replay_.axis().to().count()},
                               {"scale", double{px(1)}}};
    if (const auto span = playback.selected_span())
        state.set("span", Value::List{span->first, span->last});
    if (const SpanTotals& totals = replay_.timeline().totals(); !totals.busy())
        for (const SpanRow& row : totals.rows())
            state.slot("span_totals")
                .as_list()
                .emplace_back(Value::List{row.name, row.damage, row.healing});
    state.set("unsaved", session_.unsaved());
    state.set("events", playback.timeline().size()).set("follow", session_.follow_state());
    if (const auto* visitor = session_.visitor()) state.set("visitor", visitor->name);
    state.set("stride", playback.stride()).set("holds", playback.holds());
    if (const auto panel = replay_.filling()) state.set("filling", *panel);
    if (const Scenario* scenario = session_.scenario())
        state.set("fighters", scenario->resolved["fighters"])
            .set("rules", scenario->resolved["rules"]);
    if (const Odds* odds = odds_.so_far(); odds && !odds_.job.busy())
        state.set("fights", odds->fights)
            .set("left_wins", odds->outcome(Outcome::left).count)
            .set("unfinished", odds->unfinished().count)
            .set("goals_met", odds->met.count);
    if (const Measure* measure = session_.goal().measure())
        state.set("measure", measure->term).set("lowest", measure->better == Better::lower);
    state.set("goal", session_.goal().text())
        .set("branch", session_.branches().current().name)
        .set("branches", session_.branches().all().size());
    state.set("unsaved_notes", session_.has_unsaved_notes()).set("clip", clip_.probe_state());
    state.set("share", share_.probe_state());
    Value::List& notes = state.slot("notes").as_list();
    for (const auto& [event, text] : playback.notes())
        notes.emplace_back(Value::Table{{"event", event}, {"text", text}});
    if (session_.pin()) state.set("pin", session_.pin()->name);
    if (const auto dashed = session_.dashed(); dashed && dashed->fork)
        state.set("fork", *dashed->fork);
    state.set("forced", playback.timeline().header().forces.size());
    if (const event::End* end = playback.timeline().end()) state.set("outcome", end->outcome);
    if (const Luck* luck = luck_.of(playback.recording()); luck && luck->finished) {
        Value::List& rolls = state.slot("turning_points").as_list();
        for (const Swing& swing : std::span{luck->swings}.first(luck->turning_points))
            rolls.emplace_back(index(swing.roll));
    }
    if (tab_ == Tab::compare && session_.scenario())
        state.set("compared", compare_.state(*session_.scenario()->game));
    if (const Found* found = odds_tab_.search().answer(); found && !odds_tab_.search().busy())
        state.set("found", Value::List{found->seeds.begin(), found->seeds.end()});
    odds_tab_.why().report_to(state);
    if (const auto event = playback.selected_event()) state.set("selected_event", *event);
    if (const auto fighter = playback.selected_fighter())
        state.set("selected_fighter", index(*fighter));
    if (const auto& message = session_.message())
        state.set("message", message->title).set("message_lines", Value::list_of(message->lines));
    return state;
}

} // namespace rollscope::viewer
