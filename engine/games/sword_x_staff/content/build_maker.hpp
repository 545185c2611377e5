// Puts a Build into the Setup, and equips it. Characters and companions are made alike.
#pragma once

#include "engine/games/sword_x_staff/content/compiler.hpp"
#include "engine/games/sword_x_staff/setup.hpp"

namespace rollscope::sxs {

// An entry as it was compiled, for others who have it in the same circumstances to share.
struct KnownAbility {
    const Ability* ability = nullptr;
    Circumstances given;
    bool of_companion = false;
};

// What is at hand while a scenario is prepared.
struct Preparation {
    Setup& setup;
    const Value& content;
    Problems& problems;
    std::vector<KnownAbility>& known;
};

class BuildMaker {
public:
    // `shown` has the id of the character who gets the credit, and must outlive this.
    BuildMaker(const Preparation& preparation, Fighter& shown, const Sheet& sheet,
               const RankBases& bases, UnitKind kind);

    Build& build() { return build_; }

    // An entry that has a problem is left out.
    void equip(const TechniqueEntry& entry, Circumstances given);
    void equip(const CharmEntry& entry, Circumstances given);

    // Adds to the sheet, under the name of what gives them.
    void add_modifiers(std::span<const Modifier> modifiers, const std::string& origin);

    // After the last change to the sheet.
    void finish();

private:
    // Null if it has a problem.
    template <class Entry>
    const Ability* ability_of(const Entry& entry, Circumstances given);

    template <class Entry>
    std::optional<Account> add_ability(const Entry& entry, Circumstances given);

    Preparation preparation_;
    Fighter& shown_;
    Sheet bare_; // without the Charms
    Build& build_;
};

} // namespace rollscope::sxs
