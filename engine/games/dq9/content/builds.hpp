// From a fighter or a monster as written to a Build.
#pragma once

#include "engine/games/dq9/content/training.hpp"
#include "engine/games/dq9/parts.hpp"

#include <map>

namespace rollscope::dq9 {

// A build with the level, the looks and no resistances.
void begin_build(Build& build, Side side, int level, const ContentEntry& entry,
                 const std::string& look);

// Bonuses add up. What gear or a sheet takes off a percentage adds up too.
void add_defences(Build& build, const Defences& given);

// It adds the builds, skills, cards and accounts that it makes to the Setup.
class BuildMaker {
public:
    BuildMaker(Setup& setup, const Value& content, Problems& problems)
        : setup_(setup), content_(content), problems_(problems) {}

    // Each makes the build of the next fighter to be added.
    const Build& make_member(const WrittenCombatant& written);
    const Build& make_monster(const WrittenCombatant& written);

private:
    using Owner = std::optional<FighterId>; // none for the kinds of monster that may arrive

    // What sets one use of an entry apart from another.
    struct SkillForm {
        bool item = false;
        std::string weapon; // as in Build
        bool plain_attack = false;
        bool free = false; // of a monster with endless MP
        int mp_saved = 0;  // per cent, by a member's skill points

        auto operator<=>(const SkillForm&) const = default;
    };

    struct CompiledSkill {
        const Skill* skill = nullptr;
        Card card;
        std::optional<std::string> why_unplayable;
    };

    const CompiledSkill& compiled(const std::string& key, Side users, const SkillForm& form);
    Slot learn(Build& build, Owner owner, const EntryKey& key, SkillForm form);
    Slot learn(Build& build, Owner owner, const EntryKey& key) {
        return learn(build, owner, key, SkillForm{});
    }
    void type_over(Build& build, const WrittenCombatant& written);
    void open_passives(Build& build, Owner owner);

    void wear(Build& build, const WrittenCombatant& written, const Equipment& equipment);
    void check_piece(const WrittenCombatant& written, const Equipment& equipment, std::size_t nth);
    void learn_uses_of_gear(Build& build, const Equipment& equipment);
    void train(Build& build, const Training& training, const Equipment& equipment);
    void learn_member_skills(Build& build, const WrittenCombatant& written,
                             const VocationEntry& vocation, const Equipment& equipment,
                             const Training& training);

    // The build of such monsters as they arrive. Null if there are too many kinds.
    const Build* kind_of(const MonsterEntry& entry, const MonsterChanges& changes);
    // For a skill that brings monsters of that key into the battle.
    void expect_arrival(const std::string& key, const Skill& skill, const Origin& where);
    void fill_monster(Build& build, Owner owner, const MonsterEntry& entry,
                      const MonsterChanges& changes);
    Pattern pattern_of(Build& build, Owner owner, const MonsterEntry& entry,
                       const WrittenPattern& written);
    void check_move(const WrittenMove& move, std::size_t moves, std::size_t lists);

    Setup& setup_;
    const Value& content_;
    Problems& problems_;
    std::vector<MonsterChanges> changes_of_kinds_; // by place among the Setup's kinds
    std::map<std::tuple<std::string, Side, SkillForm>, CompiledSkill> compiled_;
};

} // namespace rollscope::dq9
