#include "engine/games/sword_x_staff/content/assumptions.hpp"
#include "engine/games/sword_x_staff/content/cards.hpp"
#include "engine/games/sword_x_staff/content/compiler.hpp"
#include "engine/games/sword_x_staff/content/loadout.hpp"
#include "engine/games/sword_x_staff/formulas/governor.hpp"
#include "engine/games/sword_x_staff/formulas/pace.hpp"
#include "engine/games/sword_x_staff/rules/aim.hpp"
#include "engine/games/sword_x_staff/setup.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::sxs {
namespace {

Options options_of(const Value& rules) {
    return {.stage = rules["stage"].flag(),
            .governor = rules["governor"].flag(),
            .round_cap = static_cast<int>(rules["round_cap"].integer()),
            .scattered_hits = rules["random_hits"].text() == "cells",
            .taunt_blocks_support = rules["taunt"].text() == "blocks-support",
            .counter_any_damage = rules["counters"].text() == "any-damage",
            .damp_adds = rules["damp"].text() == "adds"};
}

RankBases bases_of(const Value& rank) {
    return {rank["mastery"].number(),     rank["affinity"].number(),  rank["rating"].number(),
            rank["effect"].number(),      rank["first_pvp"].number(), rank["second_pvp"].number(),
            rank["speed_scale"].number(), rank["balance"].number()};
}

// Sets up one fighter: its build, its opening state and what the header says of it.
class FighterMaker {
public:
    FighterMaker(Setup& setup, const Value& content, const Value& written, FighterId id,
                 Problems& problems)
        : setup_(setup), content_(content), written_(written), id_(id), problems_(problems),
          build_(setup.builds[index(id)]) {}

    void make() {
        const Value& role = content_["classes"][written_["class"].text()];
        const Value& rank = content_["ranks"][written_["rank"].text()];
        build_.ref = {id_, written_["side"].choice<Side>()};
        build_.bases = bases_of(rank);
        shown_ = {.id = id_,
                  .name = written_["name"].text(),
                  .side = build_.ref.side,
                  .role = fmt::format("{}, {}", role["name"].text(), rank["name"].text()),
                  .look = role["look"].text(),
                  .stats = std::vector<StatValue>(stat_count)};
        read_sheet();
        for (const Value& key : written_["techniques"].items()) equip_technique(key.text());
        for (const Value& key : written_["charms"].items()) equip_charm(key.text());
        const auto equipped = static_cast<double>(shown_.skills.size() + shown_.passives.size());
        build_.mean_rank = equipped > 0 ? rank_sum_ / equipped : written_["skill_rank"].number();
        open();
        setup_.header.fighters.push_back(std::move(shown_));
    }

private:
    Candidate candidate(std::string_view collection, std::string_view key) const {
        return {content_, written_, collection, key};
    }

    // A game screen shows stats without their Charms, and so does a sheet.
    void read_sheet() {
        for (std::size_t i = 0; i < written_stats; ++i)
            bare_[static_cast<Stat>(i)] = written_["stats"][stat_infos[i].key].number();
        build_.opening = bare_;
    }

    Compiler enrol(const Candidate& entry, EntryKind kind) {
        const auto account = static_cast<Account>(setup_.accounts.size());
        setup_.accounts.emplace_back(id_, kind, std::string{entry.key},
                                     content_[entry.collection][entry.key]["name"].text());
        rank_sum_ += scaling_of(entry).rank;
        for (Card& card : cards_of(entry, id_))
            if (!std::ranges::contains(setup_.header.cards, card))
                setup_.header.cards.push_back(std::move(card));
        return {entry, {id_, account}, setup_.content, problems_};
    }

    void equip_technique(const std::string& key) {
        shown_.skills.push_back(key);
        const Technique& technique = build_.techniques.emplace_back(
            enrol(candidate("techniques", key), EntryKind::skill).technique());
        if (technique.before_battle) setup_.has_set_up_phase = true;
    }

    void equip_charm(const std::string& key) {
        shown_.passives.push_back(key);
        Charm charm = enrol(candidate("charms", key), EntryKind::passive).charm();
        for (const Modifier& modifier : charm.modifiers) {
            build_.opening[modifier.stat] += modifier.amount(bare_);
            build_.modifiers.push_back(modifier);
            shown_.stats[index(modifier.stat)].modifiers.emplace_back(charm.name,
                                                                      modifier.amount(bare_));
        }
        for (Trigger& trigger : charm.triggers) {
            trigger.counter = counters_++;
            setup_.opening[id_].charms_listen |= bit(trigger.on);
            if (trigger.on == Moment::battle_start) setup_.has_set_up_phase = true;
            build_.triggers[index(trigger.on)].push_back(std::move(trigger));
        }
    }

    void open() {
        for (std::size_t i = 0; i < stat_count; ++i) {
            const auto stat = static_cast<Stat>(i);
            shown_.stats[i].value = build_.opening[stat] = bounded(stat, build_.opening[stat]);
        }
        FighterState& state = setup_.opening[id_];
        state.sheet = build_.opening;
        state.condition.listens = state.charms_listen;
        shown_.hp = shown_.max_hp = state.hp = state.max_hp =
            static_cast<Hp>(state.sheet[Stat::hp]);
        const int head_start = static_cast<int>(std::max(0.0, state.sheet[Stat::head_start]));
        for (std::size_t slot = 0; slot < build_.techniques.size(); ++slot) {
            const Technique& technique = build_.techniques[slot];
            const int wait = technique.zero_initial_cooldown
                                 ? 0
                                 : std::max(1, technique.cooldown + 1 - head_start);
            state.ready_at[slot] = wait;
            shown_.cooldowns.push_back(wait);
        }
    }

    Setup& setup_;
    const Value& content_;
    const Value& written_;
    FighterId id_;
    Problems& problems_;
    Build& build_;
    Fighter shown_;
    Sheet bare_;
    double rank_sum_ = 0;
    std::uint8_t counters_ = 0;
};

void work_out_landings(const Setup& setup, std::vector<Effect>& effects) {
    for (Effect& effect : effects) {
        auto* apply = std::get_if<effect::Apply>(&effect.what);
        if (!apply) continue;
        auto odds = base_landing_chance<Notes::off>(
            *apply, setup.content[apply->status], setup[effect.owner.fighter].at_opening(),
            setup[foe_of(effect.owner.fighter)].at_opening());
        apply->opening_odds = as_chance(odds);
    }
}

// The formulas' results on the opening sheets, which stand until a status changes a stat.
void work_out_openings(Setup& setup) {
    for (const FighterId id : duellists) {
        Build& build = setup.builds[index(id)];
        take_aim(setup, setup.opening, id, ~StatMask{});
        for (auto& triggers : build.triggers)
            for (Trigger& trigger : triggers) work_out_landings(setup, trigger.effects);
        build.opening_interval =
            turn_interval<Notes::off>(build.opening[Stat::spd], build.bases.speed_scale).value();
    }
    for (Status& status : setup.content.statuses)
        for (Trigger& trigger : status.triggers) work_out_landings(setup, trigger.effects);
    for (Skill& skill : setup.content.skills) {
        const Combatant attacker = setup[skill.owner.fighter].at_opening();
        const Combatant target = setup[foe_of(skill.owner.fighter)].at_opening();
        if (std::ranges::contains(skill.hits, Measure::def, &Hit::of))
            setup.builds[index(skill.owner.fighter)].attacks_with |= bit(Stat::def);
        for (Hit& hit : skill.hits) {
            work_out_landings(setup, hit.effects);
            hit.scattered = setup.options.scattered_hits && skill.cell_count > 1 &&
                            hit.number > skill.sure_hits;
            for (const Landing landing : {Landing::plain, Landing::critical, Landing::blocked})
                hit.opening_damage[index(landing)] =
                    governed_damage<Notes::off>(setup, skill, hit, landing, attacker, target)
                        .value();
        }
    }
}

} // namespace

Checked<Setup> prepare(const Value& scenario) {
    const auto fighters = scenario["fighters"].items();
    Problems problems;
    for (const Value& fighter : fighters)
        std::ranges::move(missing_standing(fighter), std::back_inserter(problems));
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    const Value& rules = scenario["rules"];
    Setup setup{.options = options_of(rules)};
    for (const FighterId id : duellists)
        FighterMaker{setup, scenario["content"], fighters[index(id)], id, problems}.make();
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    if (setup.options.governor) {
        const auto& [first, second] = setup.builds;
        const auto rank = static_cast<int>(std::round((first.mean_rank + second.mean_rank) / 2));
        setup.governor = governor(first.at_opening(), second.at_opening(), rank,
                                  static_cast<int>(rules["server_age"].integer()));
    }
    if (setup.options.stage) setup.opening.stage_damage = stage_damage<Notes::off>(0).value();
    work_out_openings(setup);

    setup.header.round_cap = setup.options.round_cap;
    for (const StatInfo& stat : stat_infos)
        setup.header.stats.emplace_back(std::string{stat.key}, std::string{stat.label}, stat.unit);
    std::ranges::move(stage_cards(), std::back_inserter(setup.header.cards));
    setup.remarks.unmodelled = {"Fantomon are left out, and so are range, area and position."};
    mark_idle_assumptions(setup, scenario);
    return setup;
}

} // namespace rollscope::sxs
