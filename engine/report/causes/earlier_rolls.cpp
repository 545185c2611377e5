// Events that go back to rolls made long before: a turn to the initiative, a tick or a lost turn to
// the landing of its status, a fall to its wound, and a reward to what made it sure.
#include "engine/report/causes/tracer.hpp"
#include "engine/report/sides.hpp"

#include <cmath>

namespace rollscope {
namespace {

// A multiplier can be rolled in tenths or in per cent.
bool multiplies_by(const Steps& steps, double rolled) {
    return std::ranges::any_of(steps, [&](const Step& step) {
        return step.op == Op::multiply &&
               std::ranges::any_of(std::array{1, 10, 100}, [&](double parts) {
                   return std::abs(step.operand * parts - rolled) < 1e-6;
               });
    });
}

} // namespace

void Causality::Tracer::trace(const event::Round& /*round*/) {
    begun_ = true;
    of_round_.clear();
    decided_ahead_.clear();
}

// Each fighter's initiative has a part in when every other acts. A roll that comes right before a
// turn, as a tie does, is for that turn alone.
void Causality::Tracer::trace(const event::Turn& /*turn*/) {
    const auto just_made = [&](EventIndex roll) {
        return timeline_[roll].time == timeline_[at_].time;
    };
    Rolls rolls = those_of(of_round_, [&](EventIndex roll) {
        return roll_at(roll).kind != RollKind::pick || just_made(roll);
    });
    rolls.insert(rolls.end(), order_.begin(), order_.end());
    give(rolls);
    std::erase_if(of_round_, just_made);
}

void Causality::Tracer::trace(const event::Decision& decision) {
    if (const auto cause = timeline_[at_].cause; cause && !timeline_[*cause].is<event::Round>())
        return;
    decided_ahead_[decision.actor] = at_;
    const auto own = [&](EventIndex roll) { return roll_at(roll).actor == decision.actor; };
    give(those_of(of_round_, own));
    std::erase_if(of_round_, [&](EventIndex roll) {
        return own(roll) && roll_at(roll).kind == RollKind::pick;
    });
}

void Causality::Tracer::trace(const event::Action& action) {
    if (action.kind == ActionKind::skip) {
        if (const auto applied = applied_by_key_.find({action.actor, action.key});
            applied != applied_by_key_.end())
            links_[at_].source = applied->second;
        return;
    }
    if (const auto cause = timeline_[at_].cause; cause && timeline_[*cause].is<event::Decision>())
        return;
    if (const auto ahead = decided_ahead_.find(action.actor); ahead != decided_ahead_.end())
        links_[at_].source = ahead->second;
    give(those_of(of_round_, [&](EventIndex roll) {
        return roll_at(roll).kind == RollKind::pick && roll_at(roll).actor == action.actor;
    }));
}

void Causality::Tracer::trace(const event::Status& status) {
    const std::pair instance{status.target, status.held.instance};
    if (status.change == StatusChange::applied || status.change == StatusChange::renewed) {
        applied_by_instance_[instance] = at_;
        applied_by_key_[{status.target, status.held.key}] = at_;
    }
    const auto cause = timeline_[at_].cause;
    if (status.change != StatusChange::ticked || (cause && timeline_[*cause].is<event::Roll>()))
        return;
    if (const auto applied = applied_by_instance_.find(instance);
        applied != applied_by_instance_.end())
        links_[at_].source = applied->second;
}

void Causality::Tracer::trace(const event::Departure& departure) {
    if (is_character(timeline_.fighter(departure.target))) last_to_go_ = at_;
}

void Causality::Tracer::trace(const event::Defeat& defeat) {
    if (is_character(timeline_.fighter(defeat.target))) last_to_go_ = at_;
    if (const auto wound = wounded_.find(defeat.target);
        wound != wounded_.end() && timeline_[wound->second].time == timeline_[at_].time)
        links_[at_] = {.source = wound->second, .last_effect = links_[at_].last_effect};
}

// A roll can pay off only at the end, by making a drop sure or by multiplying the experience.
void Causality::Tracer::trace(const event::Reward& reward) {
    give(those_of(unspent_, [&](EventIndex at) {
        const event::Roll& roll = roll_at(at);
        if (const auto result = links_[at].result;
            result && !timeline_[*result].is<event::Reward>())
            return false;
        return roll.kind == RollKind::range ? multiplies_by(reward.steps, roll.outcome)
                                            : roll.about == reward.key;
    }));
}

// A win that gives its reason, as one at the round cap does, came of no one fall.
void Causality::Tracer::trace(const event::End& end) {
    if (is_one_of(end.outcome, Outcome::left, Outcome::right) && end.reason.empty())
        links_[at_].source = last_to_go_;
    if (end.outcome == Outcome::fled && !unspent_.empty() && !links_[unspent_.back()].result)
        give({unspent_.back()});
}

} // namespace rollscope
