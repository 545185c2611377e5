#include "tests/fuzz/watching.hpp"

#include "engine/formats/json.hpp"
#include "engine/replay/notes.hpp"
#include "engine/replay/replay.hpp"
#include "engine/report/divergence.hpp"
#include "engine/report/results/audit_text.hpp"
#include "engine/report/story/summary_data.hpp"
#include "engine/report/story/summary_report.hpp"
#include "tests/fuzz/targets.hpp"
#include "viewer/model/jobs/clip_script.hpp"
#include "viewer/model/playback/board_cues.hpp"
#include "viewer/model/playback/captions.hpp"
#include "viewer/model/playback/cues.hpp"
#include "viewer/model/playback/event_times.hpp"
#include "viewer/model/playback/lane_layout.hpp"
#include "viewer/model/playback/numbers.hpp"
#include "viewer/model/playback/run_to.hpp"
#include "viewer/model/playback/span_rows.hpp"

namespace rollscope::fuzz {
namespace {

using namespace viewer;

constexpr std::size_t most_samples = 40;

EventSpan whole_of(const Timeline& timeline) { return {0, timeline.size() - 1}; }

void read_story(const Recording& recording) {
    const Timeline& timeline = recording.timeline;
    EventIndex untold = 0;
    for (const Passage& passage : recording.commentary) {
        insist(untold <= passage.first && passage.first <= passage.last, "passages are in order");
        untold = passage.last + 1;
    }
    insist(untold <= timeline.size(), "passages are of the fight's events");
    insist(std::ranges::is_sorted(recording.moments, {}, &Moment::event), "moments are in order");
    insist(!(summary_text(timeline, recording.summary, recording.moments) +
             sources_csv(timeline, recording.summary) +
             to_json(summary_report(timeline, recording.summary, recording.moments)))
                .contains('\x1b'),
           "names stay text in the summary");
    insist(divergence_of(timeline, timeline).same(), "a fight does not differ from itself");
    visible_lines(recording, {.words = "a"});
    visible_rows(recording, "a");
    visible_passages(recording, "a");
}

void audit(const Recording& recording) {
    EventIndex next = 0;
    for (const Contradiction& one : recording.contradictions) {
        insist(next <= one.event && !one.text.empty(), "an event has one contradiction at most");
        next = one.event + 1;
    }
    insist(next <= recording.timeline.size(), "contradictions are of the fight's events");
    DiceAudit dice;
    dice.add(recording.timeline);
    const auto rules = dice.verdicts();
    for (const RuleVerdict& rule : rules)
        insist(rule.rate.observed >= 0 && rule.rate.observed <= 1 && rule.detectable >= 0,
               "a rate is a share");
    insist(!(dice_text(rules) + to_json(dice_report(rules))).contains('\x1b'),
           "rules' keys stay text");
}

void lay_out_timeline(const Recording& recording) {
    const Timeline& timeline = recording.timeline;
    const Stretch times = times_of(timeline, whole_of(timeline));
    for (const float room : {0.0F, 120.0F, 900.0F})
        insist(!lay_out_lanes(timeline, recording.lanes, {}, {room, room, times}).slots.empty(),
               "there is a lane");
    const TimeBuckets view{times.start, times.end, Seconds{0.001} + times.end / 100};
    for (const HpCurve& curve : recording.tracks.hp)
        insist(!curve.steps_in(view, 0.01).empty() && std::ranges::max(curve.share) <= 1,
               "each fighter has an HP curve, which stays on its chart");
    for (const HpCurve& curve : recording.tracks.side_hp) curve.steps_in(view, 0.01);
    for (const Lane& lane : recording.lanes.fighters)
        for (const MarkRow* row : {&lane.hits, &lane.passives, &lane.ticks})
            for_each_bucket(row->marks, &LaneMark::time, view,
                            [&](std::size_t first, std::size_t end) {
                                const std::size_t largest = row->shares.largest(first, end);
                                insist(first <= largest && largest < end, "a mark keeps its place");
                            });

    Hp damage = 0;
    for (const Event& event : timeline.events())
        if (const auto* hit = event.as<event::Damage>()) damage += hit->amount + hit->absorbed;
    for (const SpanRow& row : span_rows(timeline, whole_of(timeline)))
        damage -= row.whole ? row.damage : 0;
    insist(damage == 0, "a span's totals are those of its events");
}

// What the stage shows, in a form that can be compared. A figure that is no number equals nothing.
auto stage_of(const Playback& playback) {
    std::vector<Pose> poses;
    std::vector<double> figures{
        playback.recording()->stage.framing.at(playback.playhead().time).width()};
    for (const AreaFlash& flash : area_flashes_at(playback)) figures.push_back(flash.age);
    for (const Side side : {Side::left, Side::right})
        for (const FighterId id : fighters_on_stage(playback, side)) {
            poses.push_back(pose_of(playback, id));
            const Whereabouts where = whereabouts_of(playback, id);
            figures.insert(figures.end(), {where.x, where.y, trailing_share(playback, id),
                                           status_pulse(playback, id, 0)});
        }
    const ShownNumbers numbers = numbers_at(playback);
    std::string words;
    for (const NumberColumns& columns : numbers.on)
        for (const auto* column : {&columns.own, &columns.others})
            for (const StageNumber& number : with_oldest_summed(*column, 3))
                words += number.text() + number.label();
    for (const MomentCaption& caption : moments_at(playback)) words += caption.moment->text;
    for (const NoteCaption& caption : notes_at(playback)) words += caption.text;
    const TurnsDue due = playback.recording()->stage.turn_order.after(playback.playhead().event,
                                                                      playback.scene(), 8);
    insist(!due.current || due.current->event, "the turn under way was taken");
    return std::tuple{poses,
                      figures,
                      words,
                      numbers.volley ? counter_of(playback, *numbers.volley) : std::nullopt,
                      commentary_at(playback, 3),
                      latest_hit(playback),
                      fighter_in_focus(playback)};
}

void inspect_events(Playback playback) {
    const Timeline& timeline = playback.timeline();
    for (EventIndex i = 0; i < timeline.size(); i += 1 + timeline.size() / most_samples) {
        playback.inspect(i);
        insist(playback.playhead().event >= i, "a selected event has happened");
        const auto rolls = playback.recording()->causality.rolls_behind(timeline, i);
        for (const EventIndex roll : rolls)
            insist(timeline[roll].is<event::Roll>(), "only rolls are behind an event");
        playback.telling_rolls().most_telling(timeline, rolls);
        decision_behind(timeline, i);
        event_in_words(timeline, i);
        if (const auto span = action_at_hand(playback))
            insist(span->first <= span->last, "an action ends after it begins");

        Playback playing = playback;
        playing.play();
        if (playing.playhead() == playback.playhead())
            insist(stage_of(playing) == stage_of(playback), "the playhead decides the stage");
        playing.advance(Seconds{0.3});
        stage_of(playing);
    }
    for (const Sought sought : {Sought::lines, Sought::rolls, Sought::moments, Sought::notes})
        for (const Direction direction : {Direction::back, Direction::forward})
            run_to(playback, {sought}, direction);
}

void step_and_play(Playback playback) {
    const EventSpan whole = whole_of(playback.timeline());
    const Seconds ample = 2 * playback.time_to_play(whole) + Seconds{1};
    for (const Stride stride : {Stride::roll, Stride::hit, Stride::action, Stride::turn}) {
        const auto stops = playback.recording()->stops.by(stride);
        insist(std::ranges::is_sorted(stops, {}, &Stop::event), "stops are in order");
        playback.to_start();
        for (const Stop& stop : stops.first(std::min(stops.size(), most_samples))) {
            if (stop.event == 0 && !playback.before_first_event()) continue;
            playback.step(stride, Direction::forward);
            playback.advance(ample);
            insist(Stop{playback.playhead().event, playback.selected_event()} == stop,
                   "a step goes to the next stop");
        }
        const EventIndex reached = playback.playhead().event;
        playback.step(stride, Direction::back);
        insist(playback.playhead().event <= reached, "a step back goes no further");
    }
    ClipScript clip{playback, {.span = whole}};
    clip.playback().advance(ample);
    insist(clip.playback().playhead().event == whole.last && !clip.playback().playing(),
           "a clip plays to its end");
}

EventNotes annotate(const Timeline& timeline) {
    Header header = timeline.header();
    for (const EventIndex event : {EventIndex{0}, timeline.size() / 2, timeline.size() - 1})
        set_note(header.notes, event, "\"Ж\"\n" + header.title);
    const auto saved = to_replay({header, {timeline.events().begin(), timeline.events().end()}});
    if (!saved) return header.notes; // over a limit
    const auto again = parse_replay(*saved, "saved");
    insist(again && again->integrity == Integrity::whole &&
               again->timeline.header().notes == header.notes,
           "notes are the same when opened");
    return header.notes;
}

} // namespace

void watch(const Timeline& timeline) {
    Playback playback{std::make_shared<const Recording>(timeline)};
    playback.set_notes(annotate(timeline));
    read_story(*playback.recording());
    audit(*playback.recording());
    lay_out_timeline(*playback.recording());
    inspect_events(playback);
    step_and_play(playback);
}

} // namespace rollscope::fuzz
