// What a party member wears, and what that gives its build.
#include "engine/games/dq9/content/gear.hpp"

#include "engine/games/dq9/content/builds.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {

Equipment::Equipment(const WrittenCombatant& member, const Value& content) {
    pieces.reserve(member.gear->size());
    for (const EntryKey& key : *member.gear) pieces.push_back(entry_of<GearEntry>(content, *key));
}

bool Equipment::holds(std::string_view needed) const {
    if (needed == bare_hands) return !holds(name_of(GearSlot::weapon));
    return needed.empty() || std::ranges::any_of(pieces, [&](const GearEntry& gear) {
               return name_of(gear.slot) == needed || gear.type == needed;
           });
}

void arm(WrittenSkill& skill, const GearEntry& weapon, bool plain_attack) {
    const auto blow_of = [](WrittenEffect& one) { return std::get_if<effect::Blow>(&one.what); };
    if (skill.kind != SkillKind::ability || std::ranges::none_of(skill.effects, blow_of)) return;
    const bool on_one_foe = skill.reach == Reach::one;
    if (plain_attack && weapon.reach() != Reach::one) {
        skill.reach = weapon.reach();
        skill.falls_off = true;
        skill.contact = skill.chains = false;
    }
    if (!weapon.blows) return;
    const WeaponBlows& blows = *weapon.blows;
    skill.weapon = static_cast<const WeaponTraits&>(blows);
    skill.weapon.gives_element = skill.element == Element::none;
    if (skill.weapon.gives_element) skill.element = blows.element;
    if (on_one_foe) {
        skill.least_hits *= blows.hits;
        if (skill.most_hits) *skill.most_hits *= blows.hits;
    }
    if (blows.first) skill.first = true;
    if (blows.unblockable) skill.blockable = false;
    if (blows.deals_one) skill.critical_share = 0;
    for (WrittenEffect& one : skill.effects)
        if (effect::Blow* blow = blow_of(one)) blow->drain = std::max(blow->drain, blows.drain);
    if (plain_attack) std::ranges::copy(blows.effects, std::back_inserter(skill.effects));
}

// What not even an unrestricted member can have.
void BuildMaker::check_piece(const WrittenCombatant& written, const Equipment& equipment,
                             std::size_t nth) {
    const GearEntry& gear = equipment.pieces[nth];
    const Origin& where = (*written.gear)[nth].origin;
    if (is_one_of(gear.slot, GearSlot::weapon, GearSlot::shield, GearSlot::accessory) &&
        std::ranges::contains(std::span{equipment.pieces}.first(nth), gear.slot, &GearEntry::slot))
        problems_.emplace_back(where, fmt::format("{} is a second {}; write gear with one of them",
                                                  gear.name, name_of(gear.slot)));
    if (gear.blows && gear.slot != GearSlot::weapon)
        problems_.emplace_back(
            where, gear.name + R"( has blows, which only a piece with slot = "weapon" can have)");
    if (gear.use && **gear.use != gear.key)
        problems_.emplace_back(
            gear.use->origin,
            fmt::format(R"(orders name {0} by its own key, so write use = "{1}" and )"
                        "[content.items.{1}]",
                        gear.name, gear.key));
    if (!written.stats.values[index(Stat::defence)] && gap_in_gear(content_, gear.key))
        problems_.emplace_back(
            where, fmt::format("no source gives the defence of {}. Type the member's whole defence "
                               "in its stats, or put this line, with your own figure, under the "
                               "file's game line: content.gear.{} = {{ basis = \"assumed\", stats "
                               "= {{ defence = 30 }} }}",
                               gear.name, gear.key));
}

void BuildMaker::learn_uses_of_gear(Build& build, const Equipment& equipment) {
    for (const GearEntry& gear : equipment.pieces)
        if (gear.use) learn(build, setup_.opening.roster.next_id(), *gear.use, {.item = true});
}

void BuildMaker::wear(Build& build, const WrittenCombatant& written, const Equipment& equipment) {
    for (std::size_t i = 0; i < equipment.pieces.size(); ++i) {
        const GearEntry& gear = equipment.pieces[i];
        check_piece(written, equipment, i);
        if (gear.blows || gear.reach() != Reach::one) build.weapon = gear.key;
        if (gear.spikes) build.spikes.emplace_back(*gear.spikes).piece = gear.name;
        if (gear.curse) build.curses.emplace_back(*gear.curse).piece = gear.name;
        build.sheet.add(gear.stats, gear.name, build.shown.stats);
        add_defences(build, gear.defences);
        build.regeneration += gear.regeneration;
        if (gear.talent) build.talents[*gear.talent] = true;
        auto& bonuses = build.family_bonuses;
        if (!gear.family.empty())
            bonuses.emplace(bonuses.begin(), gear.family, static_cast<float>(gear.family_factor));
        if (const WeaponType type = weapon_type(gear.type); !type.family.empty())
            bonuses.emplace_back(std::string{type.family}, weapon_family_factor);
        setup_.header.cards.emplace_back(card_of(gear, content_)).owner =
            setup_.opening.roster.next_id();
    }
    build.shield = equipment.holds(name_of(GearSlot::shield));
    build.wand = equipment.holds(wand_type);
}

} // namespace rollscope::dq9
