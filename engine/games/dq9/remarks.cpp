// What a battle's set-up says of how far its results can be trusted.
#include "engine/games/dq9/parts.hpp"
#include "engine/games/dq9/rulebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::dq9 {
namespace {

// A key that the rulebook lacks does not compile.
consteval const Rule& guess(std::string_view key) {
    return rule::others.at(static_cast<std::size_t>(
        std::ranges::find(rule::others, key, &Rule::key) - rule::others.begin()));
}

// Questions about all who are in the battle or may arrive.
struct Cast {
    const Setup& setup;

    bool any(const auto& wanted) const { return std::ranges::any_of(setup.builds, wanted); }

    bool knows(std::optional<Side> side, const auto& wanted) const {
        return any([&](const Build& build) {
            return side.value_or(build.side) == build.side &&
                   std::ranges::any_of(build.skills, wanted, &Known::skill);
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

    bool ordered_to(Deed deed) const {
        return ordered([&](const Order& order) { return order.deed == deed; });
    }
};

void sort_guesses_on_blows(const Cast& cast, Remarks& remarks) {
    const auto shares_damage = [](const Skill& skill) {
        const auto* blow = skill.find<effect::Blow>();
        return blow && (blow->recoil > 0 || blow->drain > 0);
    };
    const bool recoils = cast.knows({}, shares_damage) || cast.gives(bit(Status::pincushion));
    const bool tense = cast.has<effect::Tension>() ||
                       cast.any([](const Build& build) { return build.opening_tension > 0; });
    const bool reflects = cast.any([](const Build& build) { return build.reflects; });
    remarks.applies_if(guess("tension-spent"),
                       tense && cast.knows(party_side, [](const Skill& skill) {
                           return skill.heals && skill.kind != Kind::item;
                       }));
    remarks.applies_if(guess("recoil"), recoils);
    remarks.applies_if(guess("double-fall"), cast.has<effect::Sacrifice>());
    remarks.applies_if(guess("counter"),
                       cast.gives(bit(Status::counter_wait) | bit(Status::rough_n_tumble)));
    remarks.applies_if(guess("protectors"), cast.gives(statuses::protecting));
    remarks.applies_if(guess("sent-back"), reflects || cast.gives(bit(Status::bounce)));
    remarks.applies_if(guess("fource"), cast.gives(bit(Status::fource)));
    remarks.applies_if(guess("weapon-reach"), cast.any([](const Build& build) {
        return build.skills.front().skill.reach != Reach::one;
    }));
    remarks.applies_if(guess("unlisted-flags"), cast.knows({}, [](const Skill& skill) {
        return skill.harms && !skill.chains && skill.kind < Kind::coup;
    }));
    remarks.applies_if(guess("sure-coups"), cast.knows(party_side, [](const Skill& skill) {
        return skill.physical && skill.kind >= Kind::coup;
    }));
}

void sort_guesses_on_choices(const Cast& cast, Remarks& remarks) {
    const Setup& setup = cast.setup;
    const bool companions =
        cast.any([](const Build& build) { return build.tactic != Tactic::follow_orders; });
    const bool confusion = cast.gives(bit(Status::confusion));
    const bool arrivals = confusion || cast.has<effect::Call>() || cast.has<effect::Fuse>() ||
                          cast.has<effect::Replace>();
    remarks.applies_if(guess("commands"), arrivals || setup.opening.count > 2 ||
                                              cast.gives(statuses::hindering, monster_side));
    remarks.applies_if(guess("flight-order"), cast.ordered_to(Deed::flee));
    remarks.applies_if(guess("monster-timing"), cast.gives(statuses::hindering, party_side));
    remarks.applies_if(guess("monster-aim"), setup.members.size() > 1);
    remarks.applies_if(guess("reactions"), confusion);
    remarks.applies_if(guess("arrivals"), arrivals);
    remarks.applies_if(guess("one-theft"), cast.has<effect::Steal>());
    remarks.applies_if(guess("support-scores"), companions);
    remarks.applies_if(guess("companion-care"), companions);
    remarks.applies_if(guess("co-op-timing"),
                       cast.ordered([](const Order& order) { return !order.co_op.empty(); }));
    remarks.applies_if(guess("round-cap"), setup.options.round_cap != 0);
    remarks.applies_if(guess("vocations"), cast.any([](const Build& build) {
        return build.member() && build.level > 1 && build.level < highest_level;
    }));
    remarks.applies_if(rule::revival.rule, cast.knows({}, [](const Skill& skill) {
        const auto* revive = skill.find<effect::Revive>();
        return revive && revive->chance < 100;
    }));
    remarks.applies_if(rule::drop.rule, cast.any([](const Build& build) {
        return std::ranges::none_of(build.drops, &std::string::empty, &Drop::name);
    }));
}

// Only where `skills` is left out does a member count on its vocation's table.
void list_missing_spells(const Value& member, const Value& vocation, int level, Remarks& remarks) {
    if (!member["skills"].is_null()) return;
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
    if (order.deed != Deed::skill || !named) return std::nullopt;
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
        list_missing_spells(member, scenario["content"]["vocations"][member["vocation"].text()],
                            build.level, remarks);
        warn_of_member(member, build, id, remarks.warnings);
    }
    sort_guesses_on_blows({setup}, remarks);
    sort_guesses_on_choices({setup}, remarks);
    return remarks;
}

} // namespace rollscope::dq9
