#include "engine/games/dq9/content/builds.hpp"

#include <fmt/format.h>

#include <ranges>

namespace rollscope::dq9 {
namespace {

constexpr int least_coup_level = 10;

bool suits(const Skill& skill, Side users) {
    return users == party_side ? !skill.find<effect::Call>() && !skill.find<effect::Fuse>()
                               : is_learnt(skill.kind) && !skill.find<effect::Replace>();
}

bool can_be_plain_attack(const Skill& skill) {
    return skill.reach == Reach::one && skill.mp == 0 && skill.kind == SkillKind::ability &&
           skill.needs.empty() && skill.physical;
}

Reach reach_of_attack(const Equipment& equipment) {
    Reach reach = Reach::one;
    for (const WeaponType& type : weapon_types)
        if (type.reach != Reach::one && equipment.holds(type.key)) reach = type.reach;
    return reach;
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
                                                      SkillForm form) {
    CompiledSkill& made = compiled_[{key, users, form}];
    if (made.skill) return made;
    const auto compile = [&](const WrittenSkill& entry) {
        Skill& skill = setup_.skills.emplace_back(compile_skill(entry, users));
        if (form.free) skill.mp = 0;
        if (form.weapon_reach != Reach::one) {
            skill.reach = form.weapon_reach;
            skill.falls_off = true;
            skill.contact = skill.chains = false;
        }
        made = {&skill, card_of(skill, entry)};
    };
    if (form.item)
        compile(entry_of<ItemEntry>(content_, key));
    else
        compile(entry_of<SkillEntry>(content_, key));
    return made;
}

Slot BuildMaker::learn(Build& build, Owner owner, const EntryKey& key, SkillForm form) {
    const CompiledSkill& made = compiled(*key, build.side, form);
    const Skill& skill = *made.skill;
    if (const auto known = build.slot_of(skill.key)) return *known;
    for (const Effect& effect : skill.own_effects) {
        if (const auto* fusion = effect.as<effect::Fuse>()) kind_of(fusion->into);
        if (const auto* replacement = effect.as<effect::Replace>()) kind_of(replacement->with);
    }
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

void BuildMaker::wear(Build& build, const WrittenCombatant& written, const Equipment& equipment) {
    for (std::size_t i = 0; i < equipment.pieces.size(); ++i) {
        const GearEntry& gear = equipment.pieces[i];
        if (!is_one_of(gear.slot, GearSlot::talent, GearSlot::armour) &&
            std::ranges::contains(std::span{equipment.pieces}.first(i), gear.slot,
                                  &GearEntry::slot))
            problems_.emplace_back((*written.gear)[i].origin,
                                   fmt::format("{} is a second {}", gear.name, name_of(gear.slot)));
        build.sheet.add(gear.stats, gear.name, build.shown.stats);
        add_defences(build, gear.defences);
        build.regeneration += gear.regeneration;
        if (gear.talent) build.talents[*gear.talent] = true;
        auto& bonuses = build.family_bonuses;
        if (!gear.family.empty())
            bonuses.emplace(bonuses.begin(), gear.family, static_cast<float>(gear.family_factor));
        if (const WeaponType type = weapon_type(gear.type); !type.family.empty())
            bonuses.emplace_back(std::string{type.family}, weapon_family_factor);
        setup_.header.cards.emplace_back(card_of(gear)).owner = setup_.opening.roster.next_id();
    }
    build.shield = equipment.holds(name_of(GearSlot::shield));
    build.wand = equipment.holds(wand_type);
}

void BuildMaker::learn_member_skills(Build& build, const WrittenCombatant& written,
                                     const VocationEntry& vocation, const Equipment& equipment) {
    const FighterId id = setup_.opening.roster.next_id();
    learn(build, id, vocation.attack, {.weapon_reach = reach_of_attack(equipment)});
    for (const EntryKey& key : written.skills) learn(build, id, key);
    if (written.items->size() > most_items)
        problems_.emplace_back(
            written.items.origin,
            fmt::format("{} is over the limit of {} kinds of item", written.name, most_items));
    std::uint8_t pocket = 0;
    for (const auto& [key, count] : *written.items | std::views::take(most_items)) {
        const Slot slot = learn(build, id, {key, count.origin}, {.item = true});
        build.skills[slot].pocket = pocket++;
    }
    build.defend = learn(build, id, vocation.defend);
    build.flee = learn(build, id, vocation.flee);
    if (setup_.options.coups && build.level >= least_coup_level && vocation.coup) {
        build.coup = learn(build, id, *vocation.coup);
        const std::size_t known_before = build.skills.size();
        if (vocation.co_op) build.co_op = learn(build, id, *vocation.co_op);
        for (KnownSkill& added : std::span{build.skills}.subspan(known_before))
            added.whole_party_only = added.skill->kind == SkillKind::co_op;
    }
    for (KnownSkill& known : build.skills) known.wielded = equipment.holds(known.skill->needs);
}

const Build& BuildMaker::make_member(const WrittenCombatant& written) {
    const auto vocation = entry_of<VocationEntry>(content_, written.vocation);
    const Equipment equipment{written, content_};
    Build& build = setup_.starters.emplace_back();
    begin_build(build, party_side, written.level(), vocation, vocation.look);
    build.tactic = written.tactic;
    build.front = written.row == PartyRow::front;
    build.opening_glow = *written.glowing;
    build.bonuses[Bonus::coup] = vocation.glow;
    for (std::size_t i = 0; i < stat_infos.size(); ++i) {
        const int first = vocation.first.values[i];
        build.sheet.values[i] =
            first + (vocation.last.values[i] - first) * (build.level - 1) / (highest_level - 1);
    }
    wear(build, written, equipment);
    type_over(build, written);
    learn_member_skills(build, written, vocation, equipment);
    if (build.opening_glow && build.level < least_coup_level)
        problems_.emplace_back(written.glowing.origin, fmt::format("{} cannot glow under level {}",
                                                                   written.name, least_coup_level));
    open_passives(build, setup_.opening.roster.next_id());
    return build;
}

} // namespace rollscope::dq9
