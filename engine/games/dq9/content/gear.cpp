// What a party member wears, and what that gives its build.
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

} // namespace rollscope::dq9
