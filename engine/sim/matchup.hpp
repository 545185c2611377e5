// A fight that is set up and ready to be played with any seed, in any game. This is where the
// rules' types are erased: once per fight or per batch, never per roll.
#pragma once

#include "engine/sim/dice.hpp"
#include "engine/sim/goal_tally.hpp"
#include "engine/sim/setup.hpp"

#include <functional>
#include <memory>
#include <span>

namespace rollscope {

// How a fight ended.
struct Result {
    Outcome outcome = Outcome::draw;
    int rounds = 0;
    std::uint32_t actions = 0;
    std::array<double, 2> hp_share{}; // left to each side
    bool capped = false;              // it ran out of rounds, whatever its outcome

    bool operator==(const Result&) const = default;
};

// Something that a fighter may do at a decision. The use of a skill has the skill's key, with any
// aim after an @, and a label that says " on NAME" if it is aimed at a fighter.
struct DecisionOption {
    std::string key;   // made of content's keys, ids and cells, so it outlasts a change of wording
    std::string label; // "Frizz on Slime"

    bool operator==(const DecisionOption&) const = default;
};

// The state of a fight between two steps: after an action, or at a decision. It must not outlive
// its Matchup. What plays on from it plays a copy and records nothing, and `goal_tally` goes on
// from the counts that it has.
class Position {
public:
    virtual ~Position() = default;

    virtual const Progress& progress() const = 0;
    virtual std::unique_ptr<Position> copy() const = 0;

    Result play_on(Dice dice, GoalTally& goal_tally) const {
        return play_to_end(dice, goal_tally, nullptr, {});
    }

    // The tally may be null. `hp_left` gets the HP of as many of the first fighters as it holds.
    virtual Result play_to_end(Dice dice, GoalTally& goal_tally, Tally* tally,
                               std::span<Hp> hp_left) const = 0;

    // Each gives the end of the fight if that comes first.
    virtual std::unique_ptr<Position> next_action(Dice dice, GoalTally& goal_tally) const = 0;
    virtual std::unique_ptr<Position> next_decision(Dice dice, GoalTally& goal_tally) const = 0;

    // What `progress().decider` may do; nothing if nobody is deciding.
    virtual std::vector<DecisionOption> options() const = 0;

    // What it does if it is left to itself. There must be a decider.
    virtual DecisionOption usual_option(Dice dice) const = 0;

    // The position once the option is carried out, or null if there is none with that key.
    virtual std::unique_ptr<Position> apply(std::string_view key, Dice dice,
                                            GoalTally& goal_tally) const = 0;

    // Plays one step and gives its events, whose causes are counted from the first of them. A
    // decision takes the option with that key, if there is one. There must be no outcome yet.
    virtual std::unique_ptr<Position> record_step(Dice dice, std::string_view key,
                                                  std::vector<Event>& events) const = 0;

    // These two are for proving that the fold and all recorders agree with the rules. The scene is
    // the rules' own view, but for the fighters that they have forgotten, which come from `fold`.
    virtual Scene scene(const Scene& fold = {}) const = 0;
    virtual bool same_as(const Position& other) const = 0;
};

// Called after each action with the count of events so far.
using Observer = std::function<void(std::size_t events, const Position&)>;

// Each step of a fight is a `stop_point`. A tally that a stopped fight added to must be discarded.
class Matchup {
public:
    virtual ~Matchup() = default;

    // The parts of a Header that the game knows: fighters, stats, cards and the round cap.
    const Header& header() const { return setup().header; }
    std::span<const AccountEntry> accounts() const { return setup().accounts; }
    const Remarks& remarks() const { return setup().remarks; }

    virtual std::vector<Event> record(Dice dice, const Observer& observer = {}) const = 0;

    // Plays the seeds from `first` on, one per result, and records nothing. The tally may be null.
    virtual void play(Seed first, std::span<Result> results, Tally* tally) const = 0;

    virtual std::unique_ptr<Position> opening() const = 0;

    // The end of one fight.
    virtual std::unique_ptr<Position> play_out(Seed seed, Tally* tally) const = 0;

private:
    virtual const SetupBase& setup() const = 0;
};

} // namespace rollscope
