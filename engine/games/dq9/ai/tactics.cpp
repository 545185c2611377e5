// What a companion on a tactic does when its turn comes.
#include "engine/base/figures.hpp"
#include "engine/games/dq9/ai/forecast.hpp"
#include "engine/games/dq9/ai/labels.hpp"
#include "engine/games/dq9/ai/party.hpp"

namespace rollscope::dq9 {
namespace {

constexpr std::size_t most_options = most_skills + most_items + 8;
constexpr int long_fight = 4;

// One skill, on its best target.
struct ScoredAction {
    Slot slot = 0;
    FighterId target{};
    Purpose purpose = Purpose::support;
    Obstacle obstacle = Obstacle::none;
    int cost = 0;
    double score = 0;
    double weight = 1;
};

// In per cent of max HP.
constexpr int heal_threshold(Tactic tactic) {
    switch (tactic) {
    case Tactic::show_no_mercy: return 8;
    case Tactic::mix_it_up: return 25;
    case Tactic::fight_wisely:
    case Tactic::dont_use_mp: return 40;
    case Tactic::focus_on_healing: return 60;
    case Tactic::follow_orders: break;
    }
    return 0;
}

class Companion {
public:
    Companion(const Battle& battle, FighterId id, const Urges& urges)
        : battle_(battle), id_(id), tactic_(battle.build(id).tactic), urges_(urges),
          length_(fight_length(battle, id)), weakest_(battle.most_worn(battle.allies(id))),
          needs_heal_(battle.state[weakest_].under(heal_threshold(tactic_))) {
        double best_damage = 1;
        for (std::size_t slot = 0; slot < battle.build(id).skills.size(); ++slot) {
            const Skill& skill = battle.skill(id, static_cast<Slot>(slot));
            if (skill.precedence == Precedence::flight && slot != attack_slot) continue;
            const ScoredAction& option = options_.push_back(weigh(static_cast<Slot>(slot), skill));
            if (option.purpose == Purpose::damage)
                best_damage = std::max(slot == attack_slot ? 0.01 : best_damage, option.score);
        }
        for (ScoredAction& option : options_)
            if (option.purpose == Purpose::support)
                option.score *= best_damage * lasting_worth() * option.weight;
    }

    BattleCommand decide(event::Decision* explanation) {
        const ScoredAction* chosen = prefer();
        if (!chosen) chosen = &options_[0];
        if (chosen->slot == attack_slot)
            reason_ =
                "Nothing that its tactic allows beats an attack on the most worn-down monster";
        if (explanation) explain(*explanation, *chosen);
        return BattleCommand::use(chosen->slot, chosen->target);
    }

private:
    // Support pays off over the rounds to come. Fight Wisely's weights are all under 1, so without
    // this it would never prefer support on one target to damage.
    double lasting_worth() const {
        const double rounds = length_ / static_cast<double>(battle_.allies(id_).size());
        return std::clamp(1 + (rounds - 1) / 4, 1.0, 2.0);
    }

    // Its weight, if it was rolled and the fight seems long enough for it.
    std::optional<double> urge(std::size_t which) const {
        const bool long_enough = std::cmp_greater_equal(
            10 * length_, urge_of(tactic_, which).gate * battle_.allies(id_).size());
        return urges_[which] && long_enough ? std::optional{*urges_[which] / 100.0} : std::nullopt;
    }

    Obstacle obstacle_to(Slot slot, const Skill& skill) const {
        if (skill.never_chosen || skill.kind == SkillKind::item || skill.stance != 0)
            return Obstacle::never;
        if (const Obstacle obstacle = battle_.obstacle_to(id_, slot); obstacle != Obstacle::none)
            return obstacle;
        if (skill.kind == SkillKind::spell && battle_.state[id_].has(StatusId::fizzle))
            return Obstacle::fizzled;
        if (tactic_ == Tactic::dont_use_mp && (battle_.cost(id_, skill) > 0 || skill.spends_all_mp))
            return Obstacle::no_mp_tactic;
        if (skill.stuns_all) {
            if (tactic_ == Tactic::show_no_mercy) return Obstacle::never;
            if (battle_.state[id_].level_of(StatusId::tension) >= 3) return Obstacle::tense;
        }
        if (length_ < skill.least_attacks && (!skill.stuns_all || tactic_ != Tactic::mix_it_up))
            return Obstacle::short_fight;
        for (const std::size_t needed : skill.urges)
            if (!urge(needed)) return urges_[needed] ? Obstacle::short_fight : Obstacle::urge;
        return Obstacle::none;
    }

    // Attack is not raised for one ally who has under two thirds of the strongest's.
    bool wasted_on(const Skill& skill, FighterId target) const {
        const auto* give = skill.find<effect::Give>();
        if (!give || give->status != StatusId::attack || skill.reach != Reach::ally) return false;
        return std::ranges::any_of(battle_.allies(id_), [&](FighterId ally) {
            return 3 * battle_.build(target).sheet[Stat::attack] <
                   2 * battle_.build(ally).sheet[Stat::attack];
        });
    }

    // What the foes take of its better element, on average. One that they resist is worth nothing.
    double worth_of_fource(int elements) const {
        int taken = 0;
        for (const FighterId foe : battle_.foes(id_))
            taken += taken_of_fource(battle_.combatant(foe), elements);
        const double share = taken / (100.0 * static_cast<double>(battle_.foes(id_).size()));
        return share < 1 ? 0 : share;
    }

    // Of support or a cure: 1 if it would change the target, and less for a foe that resists it.
    double worth_of(const Effect& effect, const Skill& skill, FighterId target) const {
        const Combatant one = battle_.combatant(target);
        const auto* give = effect.as<effect::Give>();
        const bool price = give && give->level < 0 && !skill.hostile();
        if (price || !would_change(effect, one)) return 0;
        if (give && give->status == StatusId::fource) return worth_of_fource(give->level);
        if (!give || !give->resisted() || give->unstoppable) return 1;
        return std::min(100, taken_of(one, hazard_of(give->status))) / 100.0;
    }

    double score_on(const Skill& skill, Purpose purpose, FighterId target, int rank,
                    std::size_t targets) const {
        const FighterState& one = battle_.state[target];
        const auto share = [&](double amount, Hp most) {
            return 100 * std::min(amount, static_cast<double>(most)) /
                   static_cast<double>(one.max_hp);
        };
        if (purpose == Purpose::revive)
            return skill.find<effect::Revive>() ? skill.find<effect::Revive>()->chance : 0;
        if (purpose == Purpose::heal)
            return share(forecast(battle_, id_, skill, target), one.max_hp - one.hp) *
                   (target == weakest_ ? 2 : 1);
        if (purpose == Purpose::support && wasted_on(skill, target)) return 0;
        if (purpose != Purpose::damage) {
            double best = 0;
            for (const Effect& effect : skill.effects)
                best = std::max(best, worth_of(effect, skill, target));
            return best;
        }
        double damage = skill.harms ? forecast(battle_, id_, skill, target, rank) : 0;
        if (const auto* blow = skill.find<effect::Blow>();
            blow && blow->recoil > 0 &&
            amount_at(battle_, id_, skill, target, rank, 1) * blow->recoil >=
                static_cast<float>(battle_.state[id_].hp))
            return 0;
        if (skill.reach == Reach::random) damage /= static_cast<double>(targets);
        if (const auto* death = skill.find<effect::Death>())
            damage +=
                death_forecast(battle_, id_, skill, *death, target) * urge(death_urge).value_or(0);
        return share(damage, one.hp);
    }

    ScoredAction weigh(Slot slot, const Skill& skill) const {
        ScoredAction option{slot, id_, skill.purpose, obstacle_to(slot, skill),
                            battle_.cost(id_, skill)};
        // The plain attack is what is left if all else is out, so it always has a target.
        const bool at_most_worn = slot == attack_slot || skill.reaches_any_foe();
        if (at_most_worn) option.target = battle_.most_worn(battle_.foes(id_));
        if (option.obstacle == Obstacle::none && option.purpose == Purpose::heal && !needs_heal_)
            option.obstacle = Obstacle::healthy;
        if (option.obstacle != Obstacle::none) return option;
        if (!skill.urges.empty() && skill.urges.back() != death_urge)
            option.weight = *urge(skill.urges.back());

        for (const FighterId aim :
             at_most_worn ? only(option.target) : battle_.aims(battle_.state[id_], skill)) {
            const FighterList reached = battle_.reached(id_, skill, aim);
            if (option.purpose == Purpose::heal &&
                !std::ranges::any_of(reached, [&](FighterId one) {
                    return battle_.state[one].under(heal_threshold(tactic_));
                }))
                continue;
            double score = 0;
            for (std::size_t rank = 0; rank < reached.size(); ++rank)
                score += score_on(skill, option.purpose, reached[rank], static_cast<int>(rank),
                                  reached.size());
            if (slot != attack_slot && skill.reach == Reach::one &&
                option.purpose == Purpose::damage && aim != options_[0].target &&
                score <= score_on(battle_.skill(id_, attack_slot), Purpose::damage, aim, 0, 1))
                continue; // no reason to turn from the most worn-down monster
            if (skill.effects.empty() && !skill.own_effects.empty())
                score = would_change(skill.own_effects.front(), battle_.combatant(id_)) ? 1 : 0;
            // Of equal allies to strengthen, the one who hits hardest.
            const bool stronger = score == option.score && !skill.hostile() &&
                                  battle_.state[aim].sheet[Stat::attack] >
                                      battle_.state[option.target].sheet[Stat::attack];
            if (score > option.score || stronger)
                std::tie(option.score, option.target) = std::pair{score, aim};
        }
        if (option.purpose == Purpose::damage) option.score *= option.weight;
        if (option.score == 0 && slot != attack_slot) option.obstacle = Obstacle::no_need;
        return option;
    }

    // The highest by `worth`; of equals a coup, then the cheapest. Null if none is worth anything.
    const ScoredAction* best(const char* reason, const auto& worth) {
        const auto rank = [&](const ScoredAction& one) {
            return std::tuple{worth(one), one.slot == battle_.build(id_).coup, -one.cost};
        };
        const ScoredAction* found = nullptr;
        for (const ScoredAction& option : options_)
            if (option.obstacle == Obstacle::none && worth(option) > 0 &&
                (!found || rank(option) > rank(*found)))
                found = &option;
        if (found) reason_ = reason;
        return found;
    }

    const ScoredAction* best_for(Purpose purpose, const char* reason) {
        return best(reason, [&](const ScoredAction& one) {
            return one.purpose == purpose ? one.score : 0;
        });
    }

    const ScoredAction* overall(double damage_weight) {
        return best("It has the best score of all its damage and support",
                    [&](const ScoredAction& one) {
                        return one.purpose == Purpose::damage    ? one.score * damage_weight
                               : one.purpose == Purpose::support ? one.score
                                                                 : 0;
                    });
    }

    const ScoredAction* prefer() {
        const ScoredAction* found =
            best_for(Purpose::heal, "An ally is under the tactic's threshold for healing");
        if (!found) found = best_for(Purpose::revive, "An ally has fallen");
        if (!found && tactic_ == Tactic::show_no_mercy)
            return best_for(Purpose::damage, "It has the best damage, whatever the cost");
        const bool healer = tactic_ == Tactic::focus_on_healing;
        // A cure that has a least length of its own has already been held to that.
        if (!found)
            found = best("An ally has an ailment that it can cure", [&](const ScoredAction& one) {
                const bool in_time = length_ >= (healer ? 2 : long_fight) ||
                                     battle_.skill(id_, one.slot).least_attacks > 0;
                return one.purpose == Purpose::cure && in_time ? one.score : 0;
            });
        if (found) return found;

        const bool mixes = tactic_ == Tactic::mix_it_up;
        if (healer ? length_ >= 2 : mixes && length_ < 2)
            found = best_for(Purpose::support, "It has the best score of its support");
        else if (mixes || tactic_ == Tactic::dont_use_mp ||
                 (tactic_ == Tactic::fight_wisely && length_ >= long_fight))
            found = overall(mixes ? 0.3 : 1);
        if (found) return found;
        return best("It has the best damage that costs no MP", [](const ScoredAction& one) {
            return one.purpose == Purpose::damage && one.cost == 0 ? one.score : 0;
        });
    }

    void explain(event::Decision& explanation, const ScoredAction& chosen) const {
        explanation.choice = label_of(battle_, id_, chosen.slot, chosen.target);
        explanation.reason =
            std::string{reason_} + ". The fight seems to need " + counted(length_, "attack");
        for (const ScoredAction& option : options_) {
            const bool open = option.obstacle == Obstacle::none;
            std::string remark{open ? name_of(option.purpose) : name_of(option.obstacle)};
            if (open && option.cost > 0) remark += ", " + std::to_string(option.cost) + " MP";
            if (open && option.weight != 1) remark += ", weight ×" + decimal(option.weight, 2);
            explanation.candidates.push_back(
                {label_of(battle_, id_, option.slot,
                          open ? std::optional{option.target} : std::nullopt),
                 open ? std::optional{option.score} : std::nullopt, std::move(remark),
                 &option == &chosen});
        }
        std::ranges::stable_sort(
            explanation.candidates, std::greater{},
            [](const Alternative& one) { return std::pair{one.chosen, one.score}; });
    }

    const Battle& battle_;
    FighterId id_;
    Tactic tactic_;
    const Urges& urges_;
    int length_;
    FighterId weakest_;
    bool needs_heal_;
    FixedList<ScoredAction, most_options> options_;
    const char* reason_ = "";
};

} // namespace

BattleCommand follow_tactic(const Battle& battle, FighterId id, const Urges& urges,
                            event::Decision* explanation) {
    return Companion{battle, id, urges}.decide(explanation);
}

} // namespace rollscope::dq9
