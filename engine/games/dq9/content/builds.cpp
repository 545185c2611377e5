#include "engine/games/dq9/content/builds.hpp"

#include "engine/games/dq9/content/gaps.hpp"
#include "engine/games/dq9/content/gear.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {
namespace {

bool suits(const Skill& skill, Side users) {
    return users == party_side ? !skill.find<effect::Call>() && !skill.find<effect::Fuse>()
                               : is_learnt(skill.kind) && !skill.find<effect::Replace>();
}

bool can_be_plain_attack(const Skill& skill) {
    return skill.reach == Reach::one && skill.mp == 0 && skill.kind == SkillKind::ability &&
           skill.needs.empty() && skill.physical;
}

} // namespace

void add_defences(Build& build, const Defences& given) {
    const auto lessen = [](auto& taken, const auto& percentages) {
        for (std::size_t i = 0; i < taken.items.size(); ++i)
            taken.items[i] = std::max(
                0, taken.items[i] + static_cast<int>(percentages.items[i].value_or(100)) - 100);
    };
    for (std::size_t i = 0; i < count_of<Bonus>; ++i)
        build.bonuses.items[i] += static_cast<float>(given.bonuses.items[i].value_or(0));
    lessen(build.elements, given.elements);
    lessen(build.hazards, given.hazards);
}

void begin_build(Build& build, Side side, int level, const ContentEntry& entry,
                 const std::string& look) {
    build.side = side;
    build.level = level;
    build.shown = {.name = entry.name,
                   .side = side,
                   .role = fmt::format("{}, level {}", entry.name, level),
                   .look = look,
                   .stats = std::vector<StatValue>(shown_stats)};
    build.elements.items.fill(100);
    build.hazards.items.fill(100);
}

const BuildMaker::CompiledSkill& BuildMaker::compiled(const std::string& key, Side users,
                                                      const SkillForm& form) {
    CompiledSkill& made = compiled_[{key, users, form}];
    if (made.skill) return made;
    const auto compile = [&](WrittenSkill entry) {
        if (!form.weapon.empty())
            arm(entry, entry_of<GearEntry>(content_, form.weapon), form.plain_attack);
        Skill& skill = setup_.skills.emplace_back(compile_skill(entry, users));
        skill.mp = form.free ? 0 : skill.mp - skill.mp * form.mp_saved / 100;
        made = {&skill, card_of(skill, entry), why_unplayable(entry)};
    };
    if (form.item)
        compile(entry_of<ItemEntry>(content_, key));
    else
        compile(entry_of<SkillEntry>(content_, key));
    return made;
}

Slot BuildMaker::learn(Build& build, Owner owner, const EntryKey& key, SkillForm form) {
    form.weapon = build.weapon;
    form.plain_attack = !build.weapon.empty() && build.skills.empty();
    const CompiledSkill& made = compiled(*key, build.side, form);
    const Skill& skill = *made.skill;
    if (const auto known = build.slot_of(skill.key)) return *known;
    for (const Effect& effect : skill.own_effects) {
        if (const auto* call = effect.as<effect::Call>(); call && !call->monster.empty())
            expect_arrival(call->monster, skill, key.origin);
        if (const auto* fusion = effect.as<effect::Fuse>())
            expect_arrival(fusion->into, skill, key.origin);
        if (const auto* replacement = effect.as<effect::Replace>())
            expect_arrival(replacement->with, skill, key.origin);
    }
    if (made.why_unplayable) problems_.emplace_back(key.origin, *made.why_unplayable);
    if (!suits(skill, build.side))
        problems_.emplace_back(key.origin,
                               fmt::format("{} cannot be used by a {}", skill.name,
                                           build.member() ? "party member" : "monster"));
    const auto slot = static_cast<Slot>(build.skills.size());
    if (slot == attack_slot && !can_be_plain_attack(*compiled(*key, build.side, {}).skill))
        problems_.emplace_back(key.origin,
                               skill.name + " cannot be a plain attack, which is a blow on one foe "
                                            "that needs no MP and no weapon");

    setup_.add_card(owner, made.card);
    if (skill.precedence != Precedence::flight) build.shown.skills.push_back(skill.key);
    build.skills.emplace_back(
        &skill, setup_.open_account({owner, EntryKind::skill, skill.key, skill.name, build.side}));
    return slot;
}

// A figure that is typed is the whole of it, as on the game's own screen.
void BuildMaker::type_over(Build& build, const WrittenCombatant& written) {
    for (std::size_t i = 0; i < stat_infos.size(); ++i) {
        const int most = build.member() ? highest_stat : stat_infos[i].most;
        int& value = build.sheet.values[i];
        if (const auto& typed = written.stats.values[i]) {
            value = typed->value;
            if (value > most)
                problems_.emplace_back(
                    typed->origin,
                    fmt::format("a party member's {} is at most {}", stat_infos[i].key, most));
            if (i < shown_stats) build.shown.stats[i].modifiers.clear();
        }
        value = std::clamp(value, i == index(Stat::hp) ? 1 : 0, most);
    }
    add_defences(build, written.defences);
    build.shown.name = written.name;
    build.opening_tension = written.tension;
}

void BuildMaker::open_passives(Build& build, Owner owner) {
    build.passives =
        setup_.open_account({owner, EntryKind::passive, "passives", "Passives", build.side});
}

} // namespace rollscope::dq9
