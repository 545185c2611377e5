#include "engine/report/roll_story.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"
#include "engine/report/sides.hpp"
#include "engine/report/wording.hpp"
#include "engine/timeline/unstated.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

std::string ordinal(const event::Hit& hit) {
    constexpr auto first_few = names("first", "second", "third");
    if (hit.number == hit.of) return "last";
    if (hit.number >= 1 && hit.number <= 3) return std::string{first_few[hit.number - 1]};
    const int unit = hit.number / 10 % 10 == 1 ? 0 : hit.number % 10;
    return fmt::format("{}{}", hit.number,
                       names("th", "st", "nd", "rd")[unit >= 1 && unit <= 3 ? unit : 0]);
}

bool names_a_fighter(const Timeline& timeline, const std::string& label) {
    return std::ranges::contains(timeline.fighters(), label, &Fighter::name);
}

class RollTeller {
public:
    RollTeller(const Timeline& timeline, RollId id)
        : timeline_(timeline), roll_(timeline.roll(id)), at_(timeline.rolls()[index(id)]),
          origin_(origin_of(timeline, at_)), rule_(timeline.rule(roll_.rule)),
          roller_(timeline.fighter(roll_.actor).name), outcome_(outcome_of(timeline, roll_)) {}

    std::string tell() const {
        if (roll_.kind == RollKind::range) return tell_range();
        const Phrasing phrasing = rule_ ? rule_->phrasing : Phrasing::quoted;
        if (const auto owner = owner_of(timeline_, roll_);
            owner && phrasing == Phrasing::verb_of_roller) {
            const bool anothers = origin_ && doer_of(timeline_[*origin_]) != owner;
            return fmt::format("{} {}{}", timeline_.fighter(*owner).name, outcome_,
                               anothers ? " after " + occasion() : "");
        }
        if (roll_.kind == RollKind::pick) return tell_pick();
        if (phrasing == Phrasing::quoted) return quoted();
        return fmt::format("{} {}{}", subject(phrasing),
                           phrasing == Phrasing::adjective ? "was " : "", outcome_);
    }

private:
    std::string title() const { return uncapitalised(title_of(timeline_, roll_)); }

    std::string quoted() const {
        return fmt::format("the {} roll for {} gave “{}”", title(), occasion(), outcome_);
    }

    // "Eclipse Slash's last hit", "Hero's Attack on Slime"; the roller's name outside any action.
    std::string occasion() const {
        if (!origin_) return roller_;
        const FighterId doer = doer_of(timeline_[*origin_]).value_or(roll_.actor);
        const std::string skill = without_aside(name_at(timeline_, *origin_));
        const std::string deed = as_deed_of(timeline_, doer, skill);
        const bool duel = timeline_.fighters().size() == 2;
        const FighterId aim = doer == roll_.actor ? roll_.target.value_or(doer) : roll_.actor;
        const std::string on = aim != doer && !duel ? " on " + timeline_.fighter(aim).name : "";
        const auto hit = timeline_.enclosing<event::Hit>(at_);
        if (hit < origin_ || timeline_[*hit].as<event::Hit>()->of == 1) return deed + on;
        const std::string which = ordinal(*timeline_[*hit].as<event::Hit>());
        if (!duel) return fmt::format("the {} hit of {}{}", which, deed, on);
        if (skill.ends_with('s') || skill.contains('\''))
            return fmt::format("the {} hit of {}", which, skill);
        return fmt::format("{} {} hit", possessive(skill), which);
    }

    std::string subject(Phrasing phrasing) const {
        std::string stake = stake_of(timeline_, roll_);
        std::string whole = occasion();
        if (stake.empty() || whole.contains(roll_.about)) return whole;
        if (origin_) return fmt::format("{} from {}", stake, whole);
        if (phrasing == Phrasing::adjective) return stake;
        return stake == roll_.about ? possessive(roller_) + " " + stake : stake + " on " + roller_;
    }

    // The first event of the same instant that is no roll.
    const Event* sequel() const {
        for (const Event& next : timeline_.events().subspan(at_)) {
            if (next.time != timeline_[at_].time) break;
            if (!next.is<event::Roll>()) return &next;
        }
        return nullptr;
    }

    std::string tell_pick() const {
        const Event* next = sequel();
        if (names_a_fighter(timeline_, outcome_)) {
            // One among all the fighters, such as initiative, is not any one's own.
            const bool nobodys =
                !origin_ && std::ranges::contains(roll_.choices, roller_, &Choice::label);
            return nobodys ? fmt::format("{} went to {}", title(), outcome_)
                           : fmt::format("{} aimed at {}", occasion(), outcome_);
        }
        if (const auto* note = next ? next->as<event::Note>() : nullptr)
            return timeline_.fighter(note->target).name + " " + note->text;
        const auto* decision = next ? next->as<event::Decision>() : nullptr;
        if (!decision || decision->actor != roll_.actor) return quoted();
        const std::string drawn = outcome_.substr(0, outcome_.find(", "));
        if (decision->choice.contains(drawn)) return roller_ + " chose " + outcome_;
        constexpr std::string_view switching = "Switch to ";
        return fmt::format("{} {} and chose {}", roller_,
                           drawn.starts_with(switching)
                               ? "moved to " + drawn.substr(switching.size())
                               : "changed course",
                           decision->choice);
    }

    // Where each fighter draws in turn as a round starts, the draws give the order of play.
    std::string place_in_round() const {
        const auto fellow = [&](EventIndex i) {
            const auto* other = i < timeline_.size() ? timeline_[i].as<event::Roll>() : nullptr;
            return other && other->rule == roll_.rule && other->actor != roll_.actor;
        };
        if (origin_ || !(fellow(at_ - 1) || fellow(at_ + 1))) return "";
        int place = 0;
        std::optional<FighterId> playing;
        for (const Event& next : timeline_.events().subspan(at_)) {
            if (next.is<event::Round>()) break;
            const auto* turn = next.as<event::Turn>();
            if (!turn || std::exchange(playing, turn->actor) == turn->actor) continue;
            ++place;
            if (turn->actor == roll_.actor)
                return " and acted " + ordinal({.number = place, .of = 0});
        }
        return " and did not get to act";
    }

    std::string result() const {
        const auto at = timeline_.result_of(at_);
        if (!at) return place_in_round();
        const Event* event = &timeline_[*at];
        if (const auto* damage = event->as<event::Damage>())
            return " and dealt " + grouped(damage->amount + damage->absorbed);
        if (const auto* heal = event->as<event::Heal>())
            return " and healed " + grouped(heal->amount);
        if (const auto* hp = event->as<event::MaxHp>())
            return " and has " + grouped(hp->max_hp) + " HP";
        return "";
    }

    std::string tell_range() const {
        const Event& outcome = timeline_[timeline_.result_of(at_).value_or(at_)];
        const bool sets_hp = outcome.is<event::MaxHp>();
        // "Rolled low and dealt 11" needs no name for the part of the formula that was rolled.
        const bool self_evident = title().ends_with(" roll") ||
                                  (!roll_.whole && outcome.is<event::Damage, event::Heal>());
        const std::string what = !roll_.about.empty() ? " for its " + roll_.about
                                 : self_evident       ? ""
                                                      : " for the " + title();
        return fmt::format("{} rolled {}{}{}", sets_hp ? roller_ : occasion(),
                           roll_.whole ? outcome_ : std::string{height_of(roll_)}, what, result());
    }

    const Timeline& timeline_;
    const event::Roll& roll_;
    EventIndex at_;
    std::optional<EventIndex> origin_;
    const RuleEntry* rule_;
    const std::string& roller_;
    std::string outcome_;
};

} // namespace

std::string what_came_of(const Timeline& timeline, RollId id) {
    if (const event::Roll& roll = timeline.roll(id); roll.actor == no_fighter)
        return fmt::format("the {} roll gave “{}”", uncapitalised(title_of(timeline, roll)),
                           outcome_of(timeline, roll));
    return RollTeller{timeline, id}.tell();
}

std::string story_of(const Timeline& timeline, RollId id) {
    const event::Roll& roll = timeline.roll(id);
    if (roll.kind == RollKind::range)
        return fmt::format("{} ({}{} to {})", what_came_of(timeline, id),
                           roll.whole ? "the range is " : signed_decimal(roll.outcome, 2) + " of ",
                           signed_decimal(roll.low, 2), signed_decimal(roll.high, 2));
    const double chance = chance_of_outcome(roll);
    return fmt::format("{} ({})", what_came_of(timeline, id),
                       percent(chance, std::min(chance, 1 - chance) < 0.1 ? 1 : 0));
}

} // namespace rollscope
