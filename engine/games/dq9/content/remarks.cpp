// What a battle's set-up says of how far its results can be trusted.
#include "engine/games/dq9/parts.hpp"
#include "engine/games/dq9/rulebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

namespace rollscope::dq9 {
namespace {

// A key that the rulebook lacks does not compile.
consteval const Rule& guess(std::string_view key) {
    return rule::others.at(static_cast<std::size_t>(
        std::ranges::find(rule::others, key, &Rule::key) - rule::others.begin()));
}

// Questions about the first `count` builds: the scenario's fighters, and then those who may arrive.
struct Lineup {
    const Setup& setup;
    std::size_t count = 0;

    bool any(const auto& wanted) const {
        return std::ranges::any_of(setup.builds | std::views::take(count), wanted);
    }

    // A co-op is played only where an order names it.
    bool knows(std::optional<Side> side, const auto& wanted) const {
        const auto counts = [&](const Skill& skill) {
            const auto names_it = [&](const Order& order) { return order.co_op == skill.key; };
            return wanted(skill) && (skill.kind != Kind::co_op || ordered(names_it));
        };
        return any([&](const Build& build) {
            return side.value_or(build.side) == build.side &&
                   std::ranges::any_of(build.skills, counts, &Known::skill);
        });
    }

    template <class What>
    bool has() const {
        return knows({}, [](const Skill& skill) { return skill.find<What>() != nullptr; });
    }

    bool gives(StatusMask mask, std::optional<Side> side = {}) const {
        const auto giving = [&](const Effect& effect) {
            const auto* give = effect.as<effect::Give>();
            return give && (bit(give->status) & mask) != 0;
        };
        return knows(side, [&](const Skill& skill) {
            return std::ranges::any_of(skill.effects, giving) ||
                   std::ranges::any_of(skill.own_effects, giving);
        });
    }

    bool ordered(const auto& wanted) const {
        return any([&](const Build& build) {
            return std::ranges::any_of(build.plan, wanted) ||
                   std::ranges::any_of(build.priorities, wanted);
        });
    }

    // A confused monster may call for backup too.
    bool has_arrivals() const {
        return gives(bit(Status::confusion)) || has<effect::Call>() || has<effect::Fuse>() ||
               has<effect::Replace>();
    }
};

void mark_guesses_on_blows(const Lineup& lineup, Remarks& remarks) {
    const auto shares_damage = [](const Skill& skill) {
        const auto* blow = skill.find<effect::Blow>();
        return blow && (blow->recoil > 0 || blow->drain > 0);
    };
    const bool recoils = lineup.knows({}, shares_damage) || lineup.gives(bit(Status::pincushion));
    const bool tense = lineup.has<effect::Tension>() ||
                       lineup.any([](const Build& build) { return build.opening_tension > 0; });
    const bool reflects = lineup.any([](const Build& build) { return build.reflects; });
    remarks.applies_if(guess("tension-spent"),
                       tense && lineup.knows(party_side, [](const Skill& skill) {
                           return skill.heals && skill.kind != Kind::item;
                       }));
    remarks.applies_if(guess("recoil"), recoils);
    remarks.applies_if(guess("double-fall"), lineup.has<effect::Sacrifice>());
    remarks.applies_if(guess("counter"),
                       lineup.gives(bit(Status::counter_wait) | bit(Status::rough_n_tumble)));
    remarks.applies_if(guess("protectors"), lineup.gives(statuses::protecting));
    remarks.applies_if(guess("sent-back"), reflects || lineup.gives(bit(Status::bounce)));
    remarks.applies_if(guess("fource"), lineup.gives(bit(Status::fource)));
    remarks.applies_if(guess("weapon-reach"), lineup.any([](const Build& build) {
        return build.skills.front().skill.reach != Reach::one;
    }));
    remarks.applies_if(guess("unlisted-flags"), lineup.knows({}, [](const Skill& skill) {
        return skill.harms && !skill.chains && skill.kind < Kind::coup;
    }));
    remarks.applies_if(guess("sure-coups"), lineup.knows(party_side, [](const Skill& skill) {
        return skill.physical && skill.kind >= Kind::coup;
    }));
}

void mark_guesses_on_choices(const Lineup& lineup, Remarks& remarks) {
    const Setup& setup = lineup.setup;
    const bool companions =
        lineup.any([](const Build& build) { return build.tactic != Tactic::follow_orders; });
    const bool arrivals = lineup.has_arrivals();
    remarks.applies_if(guess("commands"), arrivals || setup.opening.count > 2 ||
                                              lineup.gives(statuses::hindering, monster_side));
    remarks.applies_if(guess("flight-order"), lineup.ordered([](const Order& order) {
        return order.kind == OrderKind::flee;
    }));
    remarks.applies_if(guess("monster-timing"), lineup.gives(statuses::hindering, party_side));
    remarks.applies_if(guess("monster-aim"), setup.members.size() > 1);
    remarks.applies_if(guess("reactions"), lineup.gives(bit(Status::confusion)));
    remarks.applies_if(guess("arrivals"), arrivals);
    remarks.applies_if(guess("one-theft"), lineup.has<effect::Steal>());
    remarks.applies_if(guess("support-scores"), companions);
    remarks.applies_if(guess("companion-care"), companions);
    remarks.applies_if(guess("co-op-timing"),
                       lineup.ordered([](const Order& order) { return !order.co_op.empty(); }));
    remarks.applies_if(guess("round-cap"), setup.options.round_cap != 0);
    remarks.applies_if(guess("vocations"), lineup.any([](const Build& build) {
        return build.member() && build.level > 1 && build.level < highest_level;
    }));
    remarks.applies_if(rule::revival.rule, lineup.knows({}, [](const Skill& skill) {
        const auto* revive = skill.find<effect::Revive>();
        return revive && revive->chance < 100;
    }));
    remarks.applies_if(rule::drop.rule, lineup.any([](const Build& build) {
        return std::ranges::none_of(build.drops, &std::string::empty, &Drop::name);
    }));
}

// A vocation refers to all its spells, and some skills to monsters that never come.
void mark_idle_content(const Lineup& lineup, const Value& scenario, Remarks& remarks) {
    for (const Member& entry : scenario["content"]["skills"].members())
        if (!lineup.knows({}, [&](const Skill& skill) { return skill.key == entry.key; }))
            remarks.idle_content.emplace_back("skills", entry.key);
    const auto monster_of = [](const Value& fighter) { return fighter["monster"].text(); };
    for (const Member& entry : scenario["content"]["monsters"].members())
        if (!lineup.has_arrivals() &&
            !std::ranges::contains(scenario["fighters"].items(), entry.key, monster_of))
            remarks.idle_content.emplace_back("monsters", entry.key);
}

// Only a member whose skills are its vocation's spells counts on that table being whole.
void list_missing_spells(const Value& member, const Value& content, int level, Remarks& remarks) {
    if (member["skills"] != spells_learnt(member, content)) return;
    const Value& vocation = content["vocations"][member["vocation"].text()];
    std::vector<std::string> missing;
    for (const Value& spell : vocation["spells"].items())
        if (spell["skill"].is_null() && spell["level"].small_integer() <= level)
            missing.push_back(spell["name"].text());
    const std::string& name = member["name"].text();
    if (!missing.empty())
        remarks.unmodelled.push_back(fmt::format("{} has learnt spells that are left out: {}.",
                                                 name, fmt::join(missing, ", ")));
    if (!vocation["spells_complete"].flag())
        remarks.unmodelled.push_back(fmt::format(
            "{} may have learnt more spells: the table of the vocation {} is incomplete.", name,
            vocation["name"].text()));
}

std::optional<std::string> why_never_played(const Order& order, const Build& build, FighterId id) {
    const Skill& skill = build.skills[order.slot].skill;
    const auto named = order.pick == Pick::self ? id : order.who;
    if (order.kind != OrderKind::skill || !named) return std::nullopt;
    if (skill.reach == Reach::self && named != id) return skill.name + " is only for its user";
    if (skill.others_only && named == id) return skill.name + " is only for another ally";
    return std::nullopt;
}

void warn_of_member(const Value& member, const Build& build, FighterId id, Warnings& warnings) {
    for (const Known& known : build.skills)
        if (!known.wielded)
            warnings.push_back(
                Warning::at(member["gear"].origin(), "unusable_skill",
                            fmt::format(R"({} can never use {}, which needs gear such as "{}")",
                                        build.shown.name, known.skill.name, known.skill.needs)));
    for (const auto& [key, orders] :
         {std::pair{"plan", &build.plan}, {"priorities", &build.priorities}})
        for (std::size_t i = 0; i < orders->size(); ++i)
            if (const auto why = why_never_played((*orders)[i], build, id))
                warnings.push_back(Warning::at(member[key].items()[i].origin(), "unplayable_order",
                                               "this order can never be played: " + *why));
}

} // namespace

Remarks remarks_on(const Value& scenario, const Setup& setup) {
    Remarks remarks{
        .unmodelled = {"Gold, monsters' anger, and what charm does to monsters are left out."}};
    for (const FighterId id : setup.members) {
        const Value& member = scenario["fighters"].items()[index(id)];
        const Build& build = setup.builds[index(id)];
        list_missing_spells(member, scenario["content"], build.level, remarks);
        warn_of_member(member, build, id, remarks.warnings);
    }
    Lineup lineup{setup, setup.opening.count};
    if (lineup.has_arrivals()) lineup.count = setup.builds.size();
    mark_guesses_on_blows(lineup, remarks);
    mark_guesses_on_choices(lineup, remarks);
    mark_idle_content(lineup, scenario, remarks);
    return remarks;
}

} // namespace rollscope::dq9
