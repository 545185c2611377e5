// The game's limits on what a fighter may have: its own class's spells, and a weapon of its level.
#include "engine/games/dofus/parts.hpp"
#include "engine/schema/original.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {

// A fighter of no class may have any spell, and any weapon at any level.
std::optional<std::string> objection(const Candidate& candidate) {
    const Value& content = candidate.content;
    const auto profile = read_as<CharacterBasics>(candidate.fighter);
    const auto own_class = entry_of<ClassEntry>(content, profile.class_key);
    if (own_class.any_spell) return std::nullopt;
    if (candidate.collection == SpellEntry::collection) {
        const auto spell = entry_of<SpellEntry>(content, candidate.key);
        if (spell.class_key && spell.class_key != own_class.key &&
            spell.class_key != original_of(content, ClassEntry::collection, own_class.key))
            return fmt::format("{} is a spell of the class {}, not of {}", spell.name,
                               entry_of<ClassEntry>(content, *spell.class_key).name,
                               own_class.name);
    } else if (candidate.collection == WeaponEntry::collection) {
        const auto weapon = entry_of<WeaponEntry>(content, candidate.key);
        if (profile.level < weapon.level)
            return fmt::format(
                "{} cannot be wielded at level {}; write level = {} or more, or another weapon",
                weapon.name, profile.level, weapon.level);
    }
    return std::nullopt;
}

// The loader asks `objection` only of lists, and the weapon is not in one.
Problems breaches(const Value& fighter, const Value& content) {
    const Written<std::string> weapon = read_as<CharacterBasics>(fighter).weapon;
    auto why = objection({content, fighter, WeaponEntry::collection, *weapon});
    return why ? Problems{{weapon.origin, std::move(*why)}} : Problems{};
}

} // namespace rollscope::dofus
