// A fight that is set up and ready to be played with any seed, in any game. This is where the
// rules' types are erased: once per fight or per batch, never per roll.
#pragma once

#include "engine/sim/dice.hpp"
#include "engine/sim/referee.hpp"
#include "engine/sim/remarks.hpp"
#include "engine/timeline/scene.hpp"

#include <functional>
#include <memory>
#include <span>
#include <stop_token>

namespace rollscope {

// How a fight ended.
struct Result {
    Outcome outcome = Outcome::draw;
    int rounds = 0;
    std::uint32_t actions = 0;
    std::array<double, 2> hp_share{}; // left to each side

    bool operator==(const Result&) const = default;
};

// The state of a fight between two actions. It must not outlive its Matchup.
class Position {
public:
    virtual ~Position() = default;

    virtual const Progress& progress() const = 0;
    virtual Scene scene() const = 0;                       // the rules' own view, not the fold's
    virtual bool same_as(const Position& other) const = 0; // to prove that recorders agree
    virtual std::unique_ptr<Position> copy() const = 0;

    // Plays a copy to its end, recording nothing. `goal_tally` goes on from the counts that it has.
    virtual Result play_on(ResumedDice dice, GoalTally& goal_tally,
                           const std::stop_token& stop = {}) const = 0;

    // A copy, one action later.
    virtual std::unique_ptr<Position> next(ResumedDice dice, GoalTally& goal_tally) const = 0;
};

// Called after each action with the count of events so far.
using Observer = std::function<void(std::size_t events, const Position&)>;

struct AccountEntry {
    std::optional<FighterId> fighter; // none for all who arrive later
    EntryKind kind = EntryKind::skill;
    std::string key;
    std::string name;
};

// A fight that is told to `stop` ends before its next action, as unfinished. Its caller discards
// it, with any tally that it added to.
class Matchup {
public:
    virtual ~Matchup() = default;

    // The parts of a Header that the game knows: fighters, stats, cards and the round cap.
    virtual const Header& header() const = 0;
    virtual std::span<const AccountEntry> accounts() const = 0;

    virtual const Remarks& remarks() const = 0;

    virtual std::vector<Event> record(ForcedDice dice, const Observer& observer,
                                      const std::stop_token& stop = {}) const = 0;
    virtual std::vector<Event> record(ScriptedDice& dice) const = 0;

    // Plays the seeds from `first` on, one per result. Without a tally it records nothing.
    virtual void play(Seed first, std::span<Result> results, Tally* tally,
                      const std::stop_token& stop = {}) const = 0;

    virtual std::unique_ptr<Position> opening() const = 0;

    // The end of one fight, for the same proof.
    virtual std::unique_ptr<Position> play_out(Seed seed, Tally* tally) const = 0;
};

} // namespace rollscope
