#include "engine/games/sword_x_staff/content/assumptions.hpp"

#include "engine/games/sword_x_staff/rulebook.hpp"

#include <algorithm>

namespace rollscope::sxs {
namespace {

// What one fighter's Techniques and Charms bring to a duel.
struct Repertoire {
    MomentMask moments = 0;
    bool strikes = false;
    bool answers_strikes = false;
    bool heals = false;
    bool harmless_hits = false;
    bool cells = false;
    bool eases = false;
    bool ailments = false;
    bool flat_parts = false;
    bool charm_curves = false;

    void add(const Effect& effect) {
        if (const auto* heal = std::get_if<effect::Heal>(&effect.what)) {
            heals = true;
            flat_parts |= heal->aid.flat > 0;
        }
        strikes |= std::holds_alternative<effect::Strike>(effect.what) ||
                   std::holds_alternative<effect::Reflect>(effect.what);
    }

    void add(const Modifier& modifier) {
        flat_parts |= modifier.curve.has_value();
        charm_curves |= modifier.curve.value_or(Curve::skill) != Curve::skill;
    }

    void add(const Trigger& trigger) {
        constexpr MomentMask after_any_hit = bit(Moment::critical) | bit(Moment::damage_taken) |
                                             bit(Moment::block) | bit(Moment::absorb);
        moments |= bit(trigger.on);
        answers_strikes |= (bit(trigger.on) & after_any_hit) != 0 && !trigger.technique_only;
        add_all(trigger.effects);
    }

    void add(const Hit& hit) {
        const auto on_foe = [](const Effect& effect) {
            const auto* apply = std::get_if<effect::Apply>(&effect.what);
            return apply && apply->on == Whom::foe;
        };
        harmless_hits |=
            hit.number == 0 && (hit.follow_up || std::ranges::any_of(hit.effects, on_foe));
        flat_parts |= hit.flat > 0;
        add_all(hit.effects);
    }

    void add(const Status& status) {
        cells |= status.ageing == Ageing::caster_turn;
        eases |= status.eases.has_value();
        ailments |= status.kind == StatusKind::ailment;
        flat_parts |= status.shield && status.shield->flat > 0;
        add_all(status.modifiers);
        add_all(status.triggers);
    }

    template <class Part>
    void add_all(const std::vector<Part>& parts) {
        for (const Part& part : parts) add(part);
    }
};

Repertoire repertoire_of(const Setup& setup, FighterId id) {
    Repertoire found;
    found.add_all(setup[id].modifiers);
    for (const auto& triggers : setup[id].triggers) found.add_all(triggers);
    for (const Skill& skill : setup.content.skills)
        if (skill.owner.fighter == id) found.add_all(skill.hits);
    for (const Status& status : setup.content.statuses)
        if (status.owner.fighter == id) found.add(status);
    return found;
}

} // namespace

void mark_idle_assumptions(Setup& setup, const Value& scenario) {
    const std::array both{repertoire_of(setup, duellists[0]), repertoire_of(setup, duellists[1])};
    const auto either = [&](bool Repertoire::* has) { return both[0].*has || both[1].*has; };
    bool interpolated = false;
    bool other_rank = false;
    for (const FighterId id : duellists) {
        const Value& fighter = scenario["fighters"].items()[index(id)];
        const Value& rank = scenario["content"]["ranks"][fighter["rank"].text()];
        const Repertoire& own = both.at(index(id));
        interpolated |=
            own.charm_curves && !has_charm_figures(fighter["skill_level"].small_integer());
        other_rank |= own.flat_parts && !rank["known_curves"].flag();
    }
    const MomentMask moments = both[0].moments | both[1].moments;

    Remarks& remarks = setup.remarks;
    remarks.applies_if(rule::harmless_hit, either(&Repertoire::harmless_hits));
    remarks.applies_if(rule::hp_charms,
                       (moments & (bit(Moment::hp_lost) | bit(Moment::hp_below))) != 0);
    remarks.applies_if(rule::cell, either(&Repertoire::cells));
    remarks.applies_if(rule::heal_cap, either(&Repertoire::heals));
    remarks.applies_if(rule::chain_depth,
                       either(&Repertoire::strikes) && either(&Repertoire::answers_strikes));
    remarks.applies_if(rule::damp, either(&Repertoire::eases) && either(&Repertoire::ailments));
    remarks.applies_if(rule::level_curve, interpolated);
    remarks.applies_if(rule::rank_curve, other_rank);
}

} // namespace rollscope::sxs
