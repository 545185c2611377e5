// Whom one hit of a cast reaches on the grid: those in its area, or those that it spreads to.
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/hits.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Time time_between_jumps{150};

// One hit of a cast, as it finds its targets.
class Sweep {
public:
    Sweep(Fight& fight, const Attack& cast, const SkillHit& hit)
        : fight_(fight), cast_(cast), hit_(hit), caster_(cast.attacker), coverage_(*cast.coverage),
          spread_(cast.skill->spread) {}

    bool landed() const { return !coverage_.first_target; }

    void run() {
        switch (spread_.kind) {
        case SpreadKind::scatter: return scatter();
        case SpreadKind::waves: return wave();
        case SpreadKind::none:
        case SpreadKind::chain:
        case SpreadKind::bounce: break;
        }
        FighterList first = in_area();
        if (coverage_.targeting.one_target && first.size() > 1) first = only(preferred(first));
        if (coverage_.area->radius() > 0) show(*coverage_.area, coverage_.aim);
        for (const FighterId id : first) strike(id, cast_.place);
        if (first.empty()) return;
        if (spread_.kind == SpreadKind::chain) chain(first[0], first, spread_.jumps, cast_.place);
        if (spread_.kind == SpreadKind::bounce) bounce(first);
    }

private:
    static FighterList only(FighterId id) {
        FighterList list;
        list.push_back(id);
        return list;
    }

    FighterList units_in(const grid::Area& area, Cell aim) const {
        FighterList found;
        for (const FighterState& unit : fight_.state.roster.bodies())
            if (affects(coverage_.targeting, caster_, unit) &&
                area.covers(coverage_.from, aim, unit.cell))
                found.insert_sorted(unit.ref.id, std::identity{});
        return found;
    }

    FighterList in_area() const { return units_in(*coverage_.area, coverage_.aim); }
    grid::Area reach() const { return {grid::AreaShape::circle, spread_.reach}; }
    Cell cell_of(FighterId id) const { return fight_.state[id].cell; }

    FighterId preferred(const FighterList& among) const {
        return std::ranges::min(among, {}, [&](FighterId id) {
            const FighterState& unit = fight_.state[id];
            return std::tuple{taunter_of(caster_) != id, summary_of(unit).stealthy,
                              unit.kind != UnitKind::decoy, !summary_of(unit).marked,
                              unit.hp_share()};
        });
    }

    FighterId pick(const FighterList& among, DicePlace place) {
        return fight_.pick_among(
            rule::target,
            {place, caster_.ref, caster_.ref, fight_.setup.account(cast_.account).name}, among);
    }

    void show(const grid::Area& area, Cell aim) {
        show_impact(fight_, caster_, area, coverage_.from, aim,
                    hit_.damaging() ? cast_.skill : nullptr);
    }

    // Every target has its own rolls and its own falloff.
    void strike(FighterId id, DicePlace place) {
        FighterState& unit = fight_.state[id];
        if (!in_play(fight_, unit)) return;
        const bool friendly = coverage_.targeting.targets == Targets::allies;
        Attack attack{fight_, *cast_.skill, cast_.account, caster_, friendly ? cast_.target : unit,
                      place};
        attack.put_on_grid(coverage_, place.within(axis::target(unit.ref.dice_key)));
        if (!is_due(fight_, attack, hit_) || (friendly && hit_.damaging())) return;
        std::uint8_t& taken = coverage_.hits_taken[fight_.state.roster.place_of(id)];
        for (int earlier = 0; cast_.skill->falloff > 0 && std::cmp_less(earlier, taken); ++earlier)
            attack.worth = after_falloff(attack.worth, cast_.skill->falloff);
        if (taken < std::numeric_limits<std::uint8_t>::max()) ++taken;
        if (!friendly && !std::ranges::contains(coverage_.touched, id))
            coverage_.touched.insert_sorted(id, std::identity{});

        if (hit_.damaging()) {
            if (!deal_hit(fight_, attack, hit_)) return;
        } else {
            Facts facts = attack.facts({});
            facts.worth = attack.worth;
            const Occasion reached = attack.occasion(facts).about(friendly ? unit : caster_);
            for (const Effect& effect : hit_.effects)
                if (effect.follows_targets()) run_effect(fight_, effect, cast_.account, reached);
        }
        coverage_.first_target = false;
    }

    bool is_sure() const {
        if (fight_.setup.options.sure_hits_first) return hit_.number <= spread_.sure;
        const int found = std::ranges::fold_left(coverage_.hits_taken, 0, std::plus{});
        return spread_.sure - found > cast_.skill->damaging_hits - hit_.number;
    }

    // Some hits are sure to find a unit. Each other one falls on any cell of the area.
    void scatter() {
        const FighterList among = in_area();
        if (!is_sure() || among.empty()) {
            int cells = 0;
            coverage_.area->for_each_cell(coverage_.from, coverage_.aim, [&](Cell) { ++cells; });
            Number chance{"Units in the area", among.size(), Unit::rate};
            chance.divide("Cells in the area", std::max(1, cells));
            if (!fight_.chance(rule::scatter, {cast_.place, caster_.ref, caster_.ref},
                               std::move(chance)))
                return show_empty_cell();
        }
        const FighterId id = pick(among, cast_.place);
        show({}, cell_of(id));
        strike(id, cast_.place);
    }

    // Which one is for the eye alone. It takes no draw, so the same outcomes show the same fight.
    void show_empty_cell() {
        fight_.emit([&] {
            auto cells =
                coverage_.area->cells_on(fight_.setup.map.floor, coverage_.from, coverage_.aim);
            std::erase_if(cells, [&](Cell cell) { return fight_.state.occupancy.is_taken(cell); });
            if (!cells.empty()) cells = {cells[mix(fight_.state.progress.rolls) % cells.size()]};
            return event::Impact{caster_.ref.id, std::move(cells),
                                 std::string{name_of(cast_.element)}};
        });
    }

    void wave() {
        const FighterList among = in_area();
        if (among.empty()) return;
        const Cell centre = cell_of(pick(among, cast_.place));
        show(reach(), centre);
        for (const FighterId id : units_in(reach(), centre)) strike(id, cast_.place);
    }

    // No branch of a chain meets a unit twice, and the forks of one jump go to different units.
    void chain(FighterId from, const FighterList& met, int jumps, DicePlace place) {
        if (jumps == 0 || !in_play(fight_, caster_)) return;
        FighterList among = units_in(reach(), cell_of(from)).filtered([&](FighterId id) {
            return !std::ranges::contains(met, id);
        });
        for (int fork = 0; fork < spread_.forks && !among.empty() && !fight_.over(); ++fork) {
            const DicePlace branch = place.within(axis::occurrence(fork));
            const FighterId next = pick(among, branch);
            among.erase(std::ranges::find(among, next));
            fight_.count_effect();
            fight_.wait(time_between_jumps);
            strike(next, branch);
            FighterList further = met;
            if (further.full()) return;
            further.push_back(next);
            chain(next, further, jumps - 1, branch);
        }
    }

    // A bounce prefers a unit that it has not met, and never stays on one.
    void bounce(FighterList met) {
        FighterId last = met[0];
        for (int jump = 0; jump < spread_.jumps && in_play(fight_, caster_); ++jump) {
            const FighterList others =
                units_in(reach(), cell_of(last)).filtered([&](FighterId id) { return id != last; });
            const FighterList fresh =
                others.filtered([&](FighterId id) { return !std::ranges::contains(met, id); });
            if (others.empty()) return;
            const DicePlace place = cast_.place.within(axis::occurrence(jump));
            last = pick(fresh.empty() ? others : fresh, place);
            if (!fresh.empty()) met.push_back(last);
            fight_.wait(time_between_jumps);
            strike(last, place);
        }
    }

    Fight& fight_;
    const Attack& cast_;
    const SkillHit& hit_;
    FighterState& caster_;
    Coverage& coverage_;
    const Spread& spread_;
};

} // namespace

// Who stands in a hit's area is decided as that hit lands.
bool cover(Fight& fight, const Attack& cast, const SkillHit& hit) {
    Coverage& coverage = *cast.coverage;
    coverage.area = hit.area ? &*hit.area : &coverage.targeting.area;
    coverage.first_target = true;
    fight.count_effect();
    if (!hit.damaging() && is_due(fight, cast, hit)) {
        const Facts facts = cast.facts({});
        const Occasion once =
            cast.occasion(facts).about(coverage.ally ? *coverage.ally : cast.attacker);
        for (const Effect& effect : hit.effects)
            if (!effect.follows_targets()) run_effect(fight, effect, cast.account, once);
    }
    Sweep sweep{fight, cast, hit};
    if (!fight.over() &&
        (hit.damaging() || std::ranges::any_of(hit.effects, &Effect::follows_targets)))
        sweep.run();
    const bool landed = sweep.landed() || !hit.damaging();
    coverage.first_target = true;
    return landed;
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
