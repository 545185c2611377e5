#include "engine/report/story/phrases.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/report/english.hpp"
#include "engine/report/sides.hpp"
#include "engine/report/story/aside_phrases.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

std::string agreeing(const FighterSet& subject, const std::string& predicate) {
    return subject.ids().size() > 1 ? plural_of(predicate) : predicate;
}

// "uses Eclipse Slash", "passes", "loses a turn to Stun"
std::string action_words(const Timeline& timeline, EventIndex at) {
    const ActionKind kind = timeline[at].as<event::Action>()->kind;
    if (kind == ActionKind::skip) return lost_turn_words(timeline, at);
    if (kind == ActionKind::cast) return "uses " + without_aside(name_at(timeline, at));
    return fmt::format("passes ({})", uncapitalised(name_at(timeline, at)));
}

// The clauses of one deed.
class DeedTeller {
    using enum Consequence::Kind;
    using enum Importance;

public:
    DeedTeller(const Timeline& timeline, const Deed& deed, Sentence& sentence)
        : timeline_(timeline), deed_(deed), sentence_(sentence),
          doer_(deed.doer ? timeline.fighter(*deed.doer).name : ""),
          subject_(doer_.empty() || deed.ticks ? deed.name
                                               : as_deed_of(timeline, *deed.doer, deed.name)),
          fallen_(first_of(deed.to_others, felled)), harm_(first_of(deed.to_others, harmed)) {}

    void tell_action(EventIndex at) {
        const auto* action = timeline_[at].as<event::Action>();
        is_action_ = true;
        aimed_in_duel_ = timeline_.fighters().size() == 2;
        if (const Consequence* failure = first_of(deed_.to_self, missed))
            say(fmt::format("fails ({})", failure->how), vital);
        if (action->kind == ActionKind::cast) tell_others();
        if (sentence_.empty())
            sentence_.add(doer_, action_words(timeline_, at) + aim_of(*action), vital);
        if (action->kind != ActionKind::cast) tell_others();
        tell_effects_on_doer(deed_, doer_, true, sentence_);
    }

    // `during` is the actor of the action that set this off.
    void tell(std::optional<FighterId> during) {
        if (harm_ && during && harm_->targets.is_only(during) && !deed_.ticks && deed_.doer) {
            const std::string amount = " for " + grouped(harm_->amount);
            sentence_.add(doer_, fallen_ ? "strikes back" : "strikes back" + amount,
                          fallen_ ? weight_of_fall() : major);
            if (fallen_) sentence_.extend(amount, key);
            if (!deed_.name.empty()) sentence_.extend(" with " + deed_.name, detail);
            if (fallen_) sentence_.add(doer_, "fells " + who(fallen_->targets), weight_of_fall());
        } else {
            tell_others();
        }
        tell_effects_on_doer(deed_, doer_, false, sentence_);
    }

private:
    void say(std::string predicate, Importance importance) {
        sentence_.add(subject_, std::move(predicate), importance);
    }

    // A summon's fall gives way to what befalls a character.
    Importance weight_of_fall() const {
        const auto is_one = [&](FighterId id) { return is_character(timeline_.fighter(id)); };
        return std::ranges::any_of(fallen_->targets.ids(), is_one) ? vital : key;
    }

    std::string who(const FighterSet& set) const { return set.in_words(timeline_, deed_.doer); }

    // " on Slime", or nothing where the reader already knows whom.
    std::string whom(std::string_view preposition, const FighterSet& set) {
        if (aimed_in_duel_ || set == named_) return "";
        named_ = set;
        return fmt::format("{} {}", preposition, who(set));
    }

    // Of an action that has nothing to tell but the status of its own name.
    std::string aim_of(const event::Action& action) const {
        FighterSet set;
        for (const auto* list : {&deed_.to_self, &deed_.to_others})
            for (const Consequence& one : *list)
                if (deed_.is_namesake(one))
                    for (const FighterId id : one.targets.ids()) set.add(id);
        if (set.empty() && action.target) set.add(*action.target);
        return set.empty() || set.is_only(deed_.doer) ? "" : " on " + who(set);
    }

    std::string qualities() const {
        std::vector<std::string> parts;
        int misses = 0;
        for (const Consequence& one : deed_.to_others)
            if (is_one_of(one.kind, missed, evaded) && !one.incidental) misses += one.times;
        if (deed_.hits > 1) {
            if (deed_.criticals > 0) parts.push_back(fmt::format("{} critical", deed_.criticals));
            if (deed_.blocks > 0) parts.push_back(fmt::format("{} blocked", deed_.blocks));
            if (misses > 0) parts.push_back(fmt::format("{} missed", misses));
        } else if (deed_.blocks > 0) {
            parts.emplace_back("blocked");
        }
        if (deed_.absorbed > 0)
            parts.push_back(deed_.absorbed == harm_->amount
                                ? "all absorbed"
                                : grouped(deed_.absorbed) + " absorbed");
        std::string text;
        for (const std::string& part : parts) text += (text.empty() ? " (" : ", ") + part;
        return text.empty() ? text : text + ')';
    }

    void tell_harm() {
        const bool one_critical = deed_.criticals > 0 && deed_.hits <= 1 && harm_->amount > 0 &&
                                  !has_words(deed_.name, "critical");
        const bool all_fall = fallen_ && fallen_->targets == harm_->targets;
        const std::string dealt =
            fmt::format("deals {}{}", one_critical ? "a critical " : "",
                        harm_->amount > 0 ? grouped(harm_->amount) : "no damage");
        const std::string to_whom = all_fall ? "" : whom(" to", harm_->targets);
        say(is_action_ ? dealt : dealt + to_whom, is_action_ ? vital : fallen_ ? key : major);
        if (is_action_) sentence_.extend(to_whom, key);
        if (std::cmp_greater(deed_.hits, harm_->targets.ids().size()))
            sentence_.extend(" in " + counted(deed_.hits, "hit"), major);
        sentence_.extend(qualities(), minor);
    }

    void tell_miss(const Consequence& one) {
        if (one.incidental) return;
        if (harm_) {
            // A count of misses is among the qualities; a blow that is sent back is worth more.
            if (one.kind == evaded && one.how != "dodged")
                say(fmt::format("is {} by {}", one.how, who(one.targets)), major);
        } else if (deed_.name.empty() && deed_.doer) {
            say("misses " + who(one.targets) + (one.how == "missed" ? "" : " (" + one.how + ")"),
                major);
        } else if (one.kind == evaded || one.how == "blocked") {
            say(fmt::format("is {} by {}", one.how.empty() ? "evaded" : one.how, who(one.targets)),
                major);
        } else if (one.how == "no effect" || one.how == "unharmed") {
            say("has no effect on " + who(one.targets), major);
        } else {
            say("misses" + whom("", one.targets), major);
            if (!one.how.empty() && one.how != "missed")
                sentence_.extend(" (" + one.how + ")", major);
        }
    }

    void tell_status(const Consequence& one) {
        const Importance weight = one.tone == Tone::control || !one.incidental ? major
                                  : one.tone == Tone::debuff                   ? minor
                                                                               : detail;
        if (one.incidental && one.tone == Tone::neutral) return;
        const Side side = timeline_.fighter(one.targets.ids()[0]).side;
        const bool friendly = deed_.doer ? timeline_.fighter(*deed_.doer).side == side
                                         : !is_one_of(one.tone, Tone::debuff, Tone::control);
        if (deed_.name.empty()) {
            sentence_.add(who(one.targets), agreeing(one.targets, "gets " + one.what),
                          one.tone == Tone::control || timeline_.header().is_from_another_engine()
                              ? major
                              : detail);
        } else if (deed_.is_namesake(one)) {
            if (!sentence_.empty() || !is_action_)
                say(one.amount > 0 ? "lingers for " + counted(one.amount, "turn") : "lingers",
                    minor);
        } else if (const auto loss = one.after_sign("−")) {
            const bool stolen =
                std::ranges::contains(deed_.to_self, "+" + *loss, &Consequence::what);
            say((stolen ? "steals " : "takes ") + *loss + whom(" from", one.targets), weight);
        } else if (!friendly && is_one_of(one.tone, Tone::buff, Tone::charged, Tone::shield)) {
            sentence_.add(who(one.targets), agreeing(one.targets, "gains " + one.what), minor);
        } else if (friendly && !is_one_of(one.tone, Tone::debuff, Tone::control)) {
            FighterSet all = one.targets;
            if (std::ranges::contains(deed_.to_self, one.what, &Consequence::what))
                all.add(*deed_.doer);
            say(fmt::format("gives {} to {}", one.what, who(all)), weight);
        } else {
            say("inflicts " + one.what + whom(" on", one.targets), weight);
        }
    }

    // A roll that fails says least, a miss says why, and either is idle beside what did land.
    void tell_resistance(const Consequence& one) {
        const bool outweighed = std::ranges::any_of(deed_.to_others, [&](const Consequence& other) {
            if (one.what.empty() && one.how.empty())
                return &other != &one && other.targets.has(one.targets.ids()[0]);
            return other.kind == given && other.what == one.what && other.targets == one.targets;
        });
        if (outweighed || one.incidental) return;
        const std::string why = one.how.empty() ? "" : " (" + one.how + ")";
        if (sentence_.empty()) return say("is resisted by " + who(one.targets) + why, major);
        if (fallen_ && fallen_->targets == one.targets) return;
        const std::string resists = (one.what.empty() ? "resists" : "resists " + one.what) + why;
        if (one.targets == named_ && named_.ids().size() == 1 && sentence_.ends_with(who(named_)))
            return sentence_.extend(", who " + resists, minor);
        const bool all = one.targets.ids().size() > 2 && one.targets == named_;
        sentence_.add(all ? "all" : who(one.targets), agreeing(one.targets, resists), minor);
    }

    void tell_release(const Consequence& one) {
        if (one.how == "cured") return say("cures " + who(one.targets) + " of " + one.what, major);
        if (one.how == "broken") return say("breaks " + one.what, minor);
        say("dispels " + one.what + whom(" from", one.targets), major);
    }

    void tell_healing(const Consequence& one) {
        FighterSet patients = one.targets;
        Hp amount = one.amount;
        if (const Consequence* own = first_of(deed_.to_self, healed); own && !harm_) {
            patients.add(*deed_.doer);
            amount += own->amount;
        }
        named_ = patients;
        say(amount > 0 ? fmt::format("restores {} HP to {}", grouped(amount), who(patients))
                       : fmt::format("finds {} at full HP", who(patients)),
            is_action_ ? vital : major);
    }

    void tell_other(const Consequence& one) {
        const std::string amount = grouped(one.amount);
        switch (one.kind) {
        case shielded: return say("shields " + who(one.targets) + " for " + amount, major);
        case given: return tell_status(one);
        case freed: return tell_release(one);
        case drained:
            return say(fmt::format("takes {} {}{}", amount, one.what, whom(" from", one.targets)),
                       major);
        case refilled:
            return say(fmt::format("restores {} {} to {}", amount, one.what, who(one.targets)),
                       major);
        case pushed:
            return say("pushes " + who(one.targets) + " " + counted(one.amount, "cell"), major);
        case pulled:
            return say("pulls " + who(one.targets) + " " + counted(one.amount, "cell"), major);
        case revived: return say("revives " + who(one.targets) + " with " + amount + " HP", vital);
        case missed:
        case evaded: return tell_miss(one);
        case harmed:
        case healed:
        case felled:
        case resisted: return; // these have their own places in the sentence
        }
    }

    void tell_others() {
        if (harm_) tell_harm();
        if (const Consequence* heal = first_of(deed_.to_others, healed)) tell_healing(*heal);
        for (const Consequence& one : deed_.to_others)
            if (!fallen_ || one.targets != fallen_->targets) tell_other(one);
        if (fallen_) say("fells " + who(fallen_->targets), weight_of_fall());
        if (fallen_ && fallen_->targets.ids().size() == 1 && !deed_.last_blow.empty() &&
            deed_.last_blow != deed_.name)
            sentence_.extend(" with " + deed_.last_blow, major);
        for (const Consequence& one : deed_.to_others)
            if (one.kind == resisted) tell_resistance(one);
    }

    const Timeline& timeline_;
    const Deed& deed_;
    Sentence& sentence_;
    std::string doer_;
    std::string subject_;
    const Consequence* fallen_;
    const Consequence* harm_;
    bool is_action_ = false;
    bool aimed_in_duel_ = false;
    FighterSet named_; // the targets that were named last
};

} // namespace

Sentence sentence_about(const Timeline& timeline, const Deeds& deeds,
                        std::optional<EventIndex> action) {
    Sentence sentence;
    std::span rest{deeds.deeds};
    if (action) {
        DeedTeller{timeline, rest.front(), sentence}.tell_action(*action);
        rest = rest.subspan(1);
    }
    const auto actor = action ? deeds.deeds.front().doer : std::nullopt;
    // A save comes before the heal that goes with it, but after a tick that called for it.
    if (action) tell_asides(deeds.asides, sentence);
    for (const Deed& deed : rest) DeedTeller{timeline, deed, sentence}.tell(actor);
    if (!action) tell_asides(deeds.asides, sentence);
    return sentence;
}

std::string opening_of(const Timeline& timeline, EventIndex action) {
    return timeline.fighter(timeline[action].as<event::Action>()->actor).name + " " +
           action_words(timeline, action);
}

} // namespace rollscope
