// From a scenario to its Setup.
#include "engine/games/sword_x_staff/content/cards.hpp"
#include "engine/games/sword_x_staff/content/compiler.hpp"
#include "engine/games/sword_x_staff/content/loadout.hpp"
#include "engine/games/sword_x_staff/content/standing.hpp"
#include "engine/games/sword_x_staff/formulas/governor.hpp"
#include "engine/games/sword_x_staff/parts.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace rollscope::sxs {
namespace {

int first_ready_turn(const CastingTerms& casting, const Sheet& sheet) {
    const int head_start = static_cast<int>(std::max(0.0, sheet[Stat::head_start]));
    return casting.zero_initial_cooldown ? 0 : std::max(1, casting.cooldown + 1 - head_start);
}

// Sets up one fighter: its build, its opening state and what the header says of it.
class FighterMaker {
public:
    FighterMaker(Setup& setup, const Value& content, const Character& character, Problems& problems)
        : setup_(setup), content_(content), character_(character), problems_(problems),
          training_(character, content), shown_(setup.newcomer(character)),
          build_(*setup.builds.emplace_back(std::make_unique<Build>(setup.builds.size()))) {}

    void make() && {
        const auto role = entry_of<ClassEntry>(content_, character_.class_key);
        const Standing standing = standing_of(character_, content_);
        shown_.role = fmt::format("{}, {}", role.name, standing.title);
        shown_.look = role.look;
        build_.bases = standing.bases;
        build_.opening = static_cast<const Sheet&>(character_.stats);

        for (const TechniqueEntry& entry : training_.techniques()) equip_technique(entry);
        for (const std::string& key : character_.charms)
            equip_charm(entry_of<CharmEntry>(content_, key));
        for (const Stat stat : all_stats)
            build_.opening[stat] = bounded(stat, build_.opening[stat]);
        build_.interval = IntervalCache{build_.at_opening()};
        const FighterId id = setup_.add_fighter(std::move(shown_), opening_state());
        setup_.opening[id].set_turn(0);
    }

private:
    // Fighters who have an entry at the same rank and level share it. Null if it has a problem.
    template <class Entry>
    const Ability* ability_of(const Entry& entry, EntryKind kind) {
        const Scaling scaling = training_.scaling(entry);
        for (const auto& known : setup_.abilities)
            if (known->kind == kind && known->key == entry.key && known->scaling == scaling)
                return known.get();
        CompiledAbility made = compile(entry, scaling, content_);
        if (made) return setup_.abilities.emplace_back(std::move(*made)).get();
        std::ranges::move(made.error(), std::back_inserter(problems_));
        return nullptr;
    }

    Account equip(const Ability& ability) {
        const Account account = setup_.equip(shown_, ability.cards.front());
        for (const Card& card : std::span{ability.cards}.subspan(1))
            setup_.add_card(shown_.id, card);
        setup_.equipped.push_back({.ability = &ability,
                                   .slot = build_.accounts.size(),
                                   .salts = ability.salts.salts_for({shown_.id, shown_.side})});
        build_.accounts.push_back(account);
        return account;
    }

    void equip_technique(const TechniqueEntry& entry) {
        const Ability* technique = ability_of(entry, EntryKind::skill);
        if (!technique) return;
        const Account account = equip(*technique);
        const Skill& skill = technique->skills.front();
        build_.techniques.push_back(
            {technique->casting, account, &skill, setup_[account].salt(skill.salt)});
        setup_.has_set_up_phase |= entry.before_battle;
    }

    void equip_charm(const CharmEntry& entry) {
        const Ability* charm = ability_of(entry, EntryKind::passive);
        if (!charm) return;
        const Account account = equip(*charm);
        for (const Modifier& modifier : charm->modifiers) {
            const double amount = modifier.amount(character_.stats);
            build_.opening[modifier.stat] += amount;
            build_.charm_modifiers[index(modifier.stat)].emplace_back(entry.name, amount);
        }
        for (const TriggerSpec& trigger : charm->triggers) {
            const auto position = static_cast<std::uint8_t>(build_.triggers.size());
            build_.triggers.push_back(
                {&trigger, trigger.on, position, account, setup_[account].salt(trigger.salt)});
            setup_.has_set_up_phase |= trigger.on == Moment::battle_start;
        }
    }

    FighterState opening_state() const {
        const auto hp = static_cast<Hp>(build_.opening[Stat::hp]);
        FighterState state{{.hp = hp, .max_hp = hp}, &build_};
        state.sheet = CurrentSheet{build_.opening};
        for (std::size_t slot = 0; slot < build_.techniques.size(); ++slot)
            state.ready_at[slot] = first_ready_turn(build_.techniques[slot], build_.opening);
        state.summary_cache.refill(state);
        return state;
    }

    Setup& setup_;
    const Value& content_;
    const Character& character_;
    Problems& problems_;
    Training training_;
    Fighter shown_;
    Build& build_;
};

double mean_rank(const Setup& setup, const Build& build, const Character& character) {
    if (build.accounts.empty()) return character.skill_rank;
    double sum = 0;
    for (const Account account : build.accounts) sum += setup[account].ability->scaling.rank;
    return sum / static_cast<double>(build.accounts.size());
}

// The fight's skill rank is the mean of each side's highest.
Derived<Notes::on> governor_of(const Setup& setup, const Battle& scenario) {
    std::vector<Combatant> everyone;
    std::map<Side, double> highest;
    for (const FighterId id : setup.opening.roster.everyone()) {
        const FighterState& fighter = setup.opening[id];
        everyone.push_back(fighter.build->at_opening());
        double& rank = highest[fighter.ref.side];
        rank = std::max(rank, mean_rank(setup, *fighter.build, scenario.fighters[index(id)]));
    }
    const double fight_rank = std::round((highest[Side::left] + highest[Side::right]) / 2);
    return governor(everyone, static_cast<int>(fight_rank), setup.options.server_age);
}

void fill_caches(Setup& setup) {
    setup.opening.stage_cache.refill(setup.options.stage, 0);
    for (const auto& attacker : setup.builds)
        for (const Account account : attacker->accounts) {
            Equipped& equipped = setup.equipped[index(account)];
            equipped.against.reserve(setup.builds.size());
            for (const auto& target : setup.builds)
                equipped.against.emplace_back(*equipped.ability, attacker->at_opening(),
                                              target->at_opening(), setup.governor);
        }
}

} // namespace

Checked<Setup> prepare(const Battle& scenario) {
    Problems problems;
    for (const Character& character : scenario.fighters) require_standing(character, problems);
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    Setup setup;
    setup.options = scenario.rules;
    for (const Character& character : scenario.fighters)
        FighterMaker{setup, scenario.content, character, problems}.make();
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    if (setup.options.governor) setup.governor = governor_of(setup, scenario);
    fill_caches(setup);

    setup.header.round_cap = setup.options.round_cap;
    for (const StatDescription& stat : stat_descriptions)
        setup.header.stats.emplace_back(std::string{stat.key}, std::string{stat.label}, stat.unit);
    std::ranges::move(stage_cards(), std::back_inserter(setup.header.cards));
    setup.remarks = remarks_on(scenario, setup);
    return setup;
}

} // namespace rollscope::sxs
