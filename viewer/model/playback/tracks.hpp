// A timeline sorted into the things that get drawn, each list in order of time.
#pragma once

#include "engine/analysis/audit/contradictions.hpp"
#include "engine/report/narration.hpp"
#include "engine/report/story/commentary.hpp"
#include "engine/report/story/summary.hpp"
#include "engine/report/story/table_rows.hpp"
#include "engine/scenario/trust.hpp"
#include "engine/timeline/timeline.hpp"
#include "viewer/model/playback/hp_curve.hpp"
#include "viewer/model/playback/lane_tracks.hpp"
#include "viewer/model/playback/stage_tracks.hpp"
#include "viewer/model/playback/stops.hpp"
#include "viewer/model/playback/telling_rolls.hpp"

#include <algorithm>

namespace rollscope::viewer {

// An action, a skill that follows one, or in a log a blow that is of no action.
struct Block {
    EventIndex event = 0;
    Seconds start{};
    Seconds end{};
    FighterId actor{};
    std::optional<FighterId> target;
    std::string key;
    std::string name;
    std::string element;
    Motion motion = Motion::self;
    Tone tone = Tone::neutral;
    std::vector<FighterId> partners; // who do it together with the actor
    std::size_t leader = 0;          // in Tracks::blocks: the action that it follows, or itself
    bool cast = true;                // else a passed or skipped turn
    bool by_summon = false;
    bool lone = false; // its event is the blow itself, so it starts before that has happened

    bool involves(FighterId id) const { return actor == id || std::ranges::contains(partners, id); }
};

// A move on the grid.
struct Travel {
    EventIndex event = 0;
    Seconds start{};
    Seconds end{};
    FighterId fighter{};
    MoveKind kind = MoveKind::walk;
    std::vector<Cell> path; // with the starting cell
};

enum class ImpactKind : std::uint8_t { hit, critical, blocked, missed, evaded, heal, status };

// Something that happens to a fighter and gets a floating label.
struct HitMark {
    EventIndex event = 0;
    Seconds time{};
    ImpactKind kind = ImpactKind::hit;
    FighterId target{};
    std::optional<FighterId> source;
    std::optional<std::size_t> block; // when it is one of a skill's own timed hits
    int number = 0;
    int of = 0;
    std::string element;
    Tone tone = Tone::neutral;
    std::string text; // "21,610"
    std::string tag;  // the passive or status that it came of
    Hp amount = 0;    // with what shields absorbed
    double share = 0; // the amount, of the target's most HP
    Hp lost = 0;      // the HP that it really took
    bool absorbed = false;
    bool tick = false;

    bool harms() const {
        return kind == ImpactKind::hit || kind == ImpactKind::critical ||
               kind == ImpactKind::blocked;
    }
    bool is_blow() const {
        return harms() || kind == ImpactKind::missed || kind == ImpactKind::evaded;
    }
};

struct StackChange {
    EventIndex event = 0;
    int stacks = 1;
};

struct StatusSpan {
    EventIndex event = 0;
    Seconds start{};
    Seconds end{};
    FighterId holder{};
    std::uint32_t instance = 0;
    std::string name; // with its strength, where it has one: "−2 AP"
    Tone tone = Tone::neutral;
    std::string element;
    std::string title = name; // the status's own name: "Slow Down"
    std::vector<EventIndex> ticks;
    std::vector<StackChange> stacks; // the first is where the span starts
};

struct Tracks {
    std::vector<Block> blocks;
    std::vector<HitMark> impacts;
    std::vector<StatusSpan> spans;
    std::vector<Travel> travels;
    std::vector<EventIndex> area_hits; // the Impact events
    std::vector<EventIndex> rounds;
    std::vector<EventIndex> turns;
    std::vector<EventIndex> actions;
    std::vector<HpCurve> hp;        // by fighter
    std::array<HpCurve, 2> side_hp; // of all its characters who have come and not left
    bool has_battlefield = false;   // some effect is on the whole of it
    int longest_flurry = 0;         // the most hits that one skill has

    explicit Tracks(const Timeline& timeline);

    std::span<const HitMark> impacts_between(Seconds from, Seconds to) const;
};

// What is kept of another engine's log beside its fight.
struct LogSource {
    std::string text;                 // through its last event
    std::vector<std::uint32_t> lines; // of each event
    bool followed = false;            // it has a file that may grow

    // The same in each reading that only adds to the one before.
    std::shared_ptr<const void> run = std::make_shared<const char>();

    // As `pack_log` gives it. The drawing thread works it out when a draft first needs it.
    mutable std::optional<Checked<std::string>> packed;
};

// A fight with all that the panels need of it. It never changes, so threads can share it.
struct Recording {
    Timeline timeline;
    Checked<Scenario> scenario = std::unexpected{Problems{}}; // that plays it, or why none does
    Trust trust = scenario.transform(trust_in).value_or(Trust{});
    Tracks tracks{timeline};
    LaneTracks lanes{timeline, tracks};
    std::vector<LogLine> lines = narrate(timeline);
    std::vector<TableRow> rows = table_rows(timeline);
    std::vector<Passage> commentary = commentary_on(timeline);
    std::vector<Moment> moments = moments_of(timeline);
    Summary summary = summary_of(timeline, moments);
    Causality causality{timeline};
    Stops stops{timeline, causality, commentary};
    TellingRolls telling_rolls{timeline, causality, commentary};
    StageTracks stage{timeline, commentary};
    // A fight that our own rules play has none.
    std::vector<Contradiction> contradictions =
        scenario ? std::vector<Contradiction>{} : contradictions_in(timeline);
    std::optional<LogSource> log;

    bool is_stand_in() const { return log && log->text.empty(); } // for a log with no event yet

    // It is that fight, or a later reading of its log, so what refers to its events still holds.
    bool continues(const Recording& earlier) const {
        return this == &earlier || (log && earlier.log && log->run == earlier.log->run &&
                                    timeline.size() >= earlier.timeline.size());
    }
};

} // namespace rollscope::viewer
