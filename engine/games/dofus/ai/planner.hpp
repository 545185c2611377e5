// How a fighter decides. It rolls no dice, so one compiled copy serves both kinds of fight.
#pragma once

#include "engine/games/dofus/ai/aiming.hpp"

namespace rollscope::dofus {

// For the fighter whose turn it is: by its script, else its priorities, else the default behaviour.
// Nothing if the script's line cannot be played. `explanation`, unless it is null, gets the
// reasons.
std::optional<TurnCommand> decide(const FightView& view, FighterId id,
                                  const SpellRankings& rankings, event::Decision* explanation);

// What the three ways of deciding share. Each `plan_` sets the command, or says what stands in the
// way.
class Planner : public FightView {
public:
    Planner(const FightView& view, FighterId id, const SpellRankings& rankings,
            event::Decision* explanation);

    const FighterId self;
    const FighterState& body;

    const TurnCommand& command() const { return command_; } // at first, to end the turn

    const SpellRanking& ranking_against(FighterId enemy) const {
        return *std::ranges::find(rankings_, enemy, &SpellRanking::enemy);
    }

    // Those who stand and fit the choice, in its order. Ties go by the order of turns.
    FighterList ranked(TargetChoice choice) const;

    // A cast that reaches its target and neither hurts an ally nor helps an enemy, or the shortest
    // walk that allows one.
    Obstacle plan_cast_on(const Intent& intent);

    Obstacle plan_cast(CastCommand cast);
    Obstacle plan_walk_to(Cell cell);

    // Until it is no more than `gap` cells away.
    Obstacle plan_approach(FighterId target, int gap = 1);

    // Out of hostile glyphs, and as near to `wanted` cells from every enemy as it can get.
    Obstacle plan_retreat(int wanted);

    // Lists an attempt in the explanation, and is true if nothing stood in its way. `label` and
    // `reason` are called only if there is an explanation. Priorities count from 1.
    bool consider(Obstacle obstacle, const auto& label, const auto& reason,
                  std::size_t priority = 0) {
        if (explanation_)
            list_attempt(obstacle, label(), obstacle == Obstacle::none ? std::string{reason()} : "",
                         priority);
        return obstacle == Obstacle::none;
    }

    // Explains a decision that none of the attempts led to.
    void conclude(const auto& choice, std::string_view reason) {
        if (!explanation_) return;
        explanation_->choice = choice();
        explanation_->reason = reason;
    }

    std::string cast_label(Slot slot, std::optional<FighterId> target) const;

private:
    void list_attempt(Obstacle obstacle, std::string label, std::string reason,
                      std::size_t priority);
    Obstacle plan_jump(const Intent& intent);
    bool set_walk(const grid::Walks& walks, grid::Walks::Index end);
    bool is_harmed_by(const Glyph& glyph) const;
    grid::Walks& safe_walks();

    const SpellRankings& rankings_;
    event::Decision* explanation_;
    TurnCommand command_;
    bool walks_to_cast_ = false;
    std::optional<grid::Walks> safe_walks_; // which enter no hostile glyph that acts on entry
};

// False if the line cannot be played.
bool follow_script_line(Planner& planner, const ScriptLine& line);

// Each is false if it finds nothing to do.
bool follow_priorities(Planner& planner);
bool follow_default_behaviour(Planner& planner);

} // namespace rollscope::dofus
