// Effects in words, as orders to the one whom the card is about: "push the target 1 cell away".
#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/cards/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::sxs {
namespace {

// Effect Hit and Effect RES change a base chance.
std::string odds(Chance chance, bool base = false) {
    if (chance.certain()) return "";
    return fmt::format("{} {}chance to ", percent(chance.value), base ? "base " : "");
}

std::string stacks_of(int stacks, const std::string& name) {
    return stacks > 1 ? fmt::format("{} stacks of {}", stacks, name) : name;
}

std::string lasting(const ApplyTerms& apply) {
    return apply.turns > 0 ? " for " + counted(apply.turns, "turn") : "";
}

class EffectWords {
public:
    EffectWords(const Effect& effect, const Voice& voice)
        : effect_(effect), voice_(voice), own_(!effect.among && !voice.named(effect.on)),
          whom_(effect.among ? describe(*effect.among, effect.on, voice)
                             : std::string{voice.object(effect.on)}) {}

    std::string operator()(const effect::Apply& apply) const {
        if (effect_.lays) return laying(apply);
        return giving(apply, stacks_of(apply.stacks, apply.status->name));
    }

    std::string operator()(const effect::ApplyOne& one_of) const {
        Lines names;
        for (const effect::Apply& choice : one_of.choices)
            names.push_back(stacks_of(choice.stacks, choice.status->name));
        return giving(one_of.choices.front(), "one of " + listed(names, " and "));
    }

    std::string operator()(const effect::Remove& remove) const {
        const std::string& name = remove.status->name;
        const std::string what =
            remove.stacks ? counted(*remove.stacks, "stack") + " of " + name : name;
        return own_ ? "lose " + what : fmt::format("take {} from {}", what, whom_);
    }

    std::string operator()(const effect::Dispel& dispel) const {
        const std::string kind = dispel.buffs ? "buff" : "debuff";
        const std::string what = std::cmp_greater_equal(dispel.count, status_capacity)
                                     ? "all " + kind + "s"
                                     : counted(dispel.count, "random " + kind);
        return own_ ? "lose " + what : fmt::format("remove {} from {}", what, whom_);
    }

    std::string operator()(const effect::Healing& healing) const {
        const std::string whose = own_ && !voice_.named(Whom::self) ? "" : owners();
        std::string text = fmt::format("heal {}{}", own_ ? "" : whom_ + " for ",
                                       describe(healing.aid, whose, voice_));
        if (healing.plain) text += ", with no healing bonus";
        if (healing.boost) text += ", " + boost_in_words(*healing.boost, voice_);
        if (healing.below)
            text += *healing.below == 1 ? ", if hurt"
                                        : ", only under " + percent(*healing.below) + " HP";
        return text;
    }

    std::string operator()(const effect::Strike& strike) const {
        const Skill& skill = *strike.skill;
        const SkillHit& hit = skill.hits.front();
        Lines more;
        if (hit.boost) more.push_back(boost_in_words(*hit.boost, voice_));
        if (skill.falloff_steps > 0)
            more.push_back(fmt::format("{} less on each repeat in a turn, up to {}",
                                       percent(skill.falloff),
                                       counted(skill.falloff_steps, "time")));
        if (skill.technique) more.emplace_back("counts as a Technique's hit");
        if (!skill.chains) more.emplace_back("sets off no Charm");
        const std::string whose = skill.fantomon_atk && hit.of == Measure::atk ? "the Fantomon's"
                                  : voice_.named(Whom::self)                   ? owners()
                                                                               : "";
        const std::string element = name_in_words(skill.element);
        std::string text = own_ ? fmt::format("take a {} hit of ", element)
                                : fmt::format("strike {} with {} for ", whom_, element);
        text += power_in_words(hit.of, hit.coefficient, hit.flat, whose, voice_) +
                asides(skill.scales, std::move(more));
        if (strike.repeat) text += ", once " + per_step(*strike.repeat, voice_);
        if (hit.effects.empty()) return text;
        Voice after = voice_;
        if (effect_.among) after.foe = effect_.among->pick == Pick::all ? "each" : "that enemy";
        return text + ", and on a hit " + describe(hit.effects, after);
    }

    std::string operator()(const effect::Tick& tick) const {
        if (tick.remaining)
            return fmt::format("set off all the {} left on {}", tick.family.name, whom_);
        return fmt::format("set off the {} on {} {}", tick.family.name, whom_,
                           tick.times == 1 ? "once" : counted(tick.times, "time"));
    }

    std::string operator()(const effect::Reflect& reflect) const {
        return fmt::format("return {} of what was absorbed to {}, as {}", percent(reflect.share),
                           whom_, name_in_words(reflect.element));
    }

    std::string operator()(const effect::TrueDamage& damage) const {
        return fmt::format("deal {} of {} to {}, as true {} damage", percent(damage.share),
                           voice_.amount, whom_, name_in_words(damage.element));
    }

    std::string operator()(const effect::Pay& pay) const {
        return doing("pay " + power_in_words(pay.of, pay.share, 0, "", voice_));
    }

    std::string operator()(const effect::SpendShields& /*spend*/) const {
        return doing("spend all shields");
    }

    std::string operator()(const effect::Delay& delay) const {
        return fmt::format("{}delay {} next turn by {}", odds(delay.chance),
                           voice_.possessive(effect_.on), percent(delay.share));
    }

    std::string operator()(const effect::Advance& advance) const {
        return fmt::format("{}advance {} next turn by {}", odds(advance.chance),
                           voice_.possessive(effect_.on), percent(advance.share));
    }

    std::string operator()(const effect::Hasten& hasten) const {
        return fmt::format("take {} off {} cooldowns", counted(hasten.turns, "turn"),
                           voice_.possessive(effect_.on));
    }

    std::string operator()(const effect::Perish& /*perish*/) const { return doing("die"); }
    std::string operator()(const effect::Revive& /*revive*/) const { return "revive " + whom_; }

    std::string operator()(const effect::Push& push) const {
        return fmt::format("{}push {} {} {}", odds(push.chance, true), whom_,
                           counted(push.cells, "cell"), way_in_words(push.way));
    }

    std::string operator()(const effect::Pull& pull) const {
        return fmt::format("pull {} {}", whom_, anchor_in_words(pull.to));
    }

    std::string operator()(const effect::Retreat& retreat) const {
        return doing("retreat " + counted(retreat.cells, "cell"));
    }

    std::string operator()(const effect::Teleport& teleport) const {
        return doing("teleport to the safest free cell within " + counted(teleport.cells, "cell"));
    }

    std::string operator()(const effect::Summon& summon) const {
        return doing("summon " + summon.name);
    }

private:
    std::string owners() const { return fmt::format("{}'s", voice_.object(Whom::self)); }

    // For what a fighter does itself, who may be the giver of the status that the card is about.
    std::string doing(const std::string& deed) const {
        return own_ ? deed : fmt::format("make {} {}", whom_, deed);
    }

    std::string giving(const effect::Apply& apply, const std::string& what) const {
        const bool on_foe = effect_.on == Whom::foe;
        std::string text = odds(apply.chance, apply.resisted);
        if (own_)
            text += "gain " + what;
        else if (on_foe && !effect_.among && whom_ == Voice{}.foe)
            text += "inflict " + what;
        else
            text += on_foe ? fmt::format("inflict {} on {}", what, whom_)
                           : fmt::format("give {} to {}", what, whom_);
        Lines more;
        if (apply.resisted && apply.chance.certain()) more.emplace_back("can be resisted");
        if (apply.sure_on_companions) more.emplace_back("sure on summons and Fantomon");
        if (!apply.chains && on_foe) more.emplace_back("sets off no Charm");
        return text + lasting(apply) + asides({}, std::move(more));
    }

    std::string laying(const effect::Apply& apply) const {
        std::string where = describe(apply.cells);
        if (apply.cells.empty())
            where = "on " + (effect_.among               ? cells_in_words(*effect_.among, voice_)
                             : voice_.foe == Voice{}.foe ? "each cell of the area"
                                                         : voice_.possessive(Whom::foe) + " cell");
        const std::string chance =
            apply.chance.certain() ? "" : " (" + percent(apply.chance.value) + " chance a cell)";
        return fmt::format("lay {}{}{} {}{}", apply.status->name, lasting(apply),
                           apply.cells.empty() ? "" : ":", where, chance);
    }

    std::string way_in_words(PushWay way) const {
        switch (way) {
        case PushWay::from_caster:
            return voice_.named(Whom::self) ? fmt::format("away from {}", voice_.self) : "away";
        case PushWay::toward_caster: return fmt::format("toward {}", voice_.object(Whom::self));
        case PushWay::toward_aim: return "toward the cell aimed at";
        case PushWay::facing: return "straight ahead";
        case PushWay::sideways: return "sideways";
        }
        std::unreachable();
    }

    std::string anchor_in_words(PullTo to) const {
        switch (to) {
        case PullTo::caster: return fmt::format("next to {}", voice_.object(Whom::self));
        case PullTo::aim: return "to the cell aimed at";
        case PullTo::front: return fmt::format("in front of {}", voice_.object(Whom::self));
        }
        std::unreachable();
    }

    const Effect& effect_;
    const Voice& voice_;
    bool own_; // it is on the one whom the card is about
    std::string whom_;
};

} // namespace

std::string describe(std::span<const Effect> effects, const Voice& voice) {
    Lines parts;
    for (const Effect& effect : effects)
        parts.push_back((effect.when.empty() ? "" : provided(effect.when, voice).substr(1) + ", ") +
                        std::visit(EffectWords{effect, voice}, effect.what));
    return fmt::to_string(fmt::join(parts, "; "));
}

} // namespace rollscope::sxs
