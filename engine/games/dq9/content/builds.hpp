// From a fighter or a monster as written to a Build.
#pragma once

#include "engine/games/dq9/parts.hpp"

namespace rollscope::dq9 {

class Builder {
public:
    // `setup.builds` must have room for the scenario's own fighters.
    Builder(Setup& setup, const Value& content, Problems& problems)
        : setup_(setup), content_(content), problems_(problems) {}

    void add_member(FighterId id, const Value& written);
    void add_monster(FighterId id, const Value& written);

private:
    using Owner = std::optional<FighterId>; // none for the kinds of monster that may arrive

    // The build of such monsters as they arrive.
    BuildId kind_of(const std::string& key);

    Build monster(const std::string& key, Owner owner);
    Move move_of(const Value& written, const Value& list, Build& build, Owner owner);
    Pattern pattern_of(const Value& written, Build& build, Owner owner);
    void equip(Build& build, FighterId id, const Value& key, std::vector<std::string>& slots);
    // `adapt` fits the skill to this build.
    Slot learn(Build& build, Owner owner, std::string_view collection, const Value& key,
               const std::function<void(Skill&)>& adapt = {});
    void learn_skills(Build& build, FighterId id, const Value& written);
    Account account_for(Owner owner, EntryKind kind, const std::string& key,
                        const std::string& name);
    void type_over(Build& build, const Value& written);

    Setup& setup_;
    const Value& content_;
    Problems& problems_;
    std::vector<std::pair<std::string, BuildId>> kinds_;
};

} // namespace rollscope::dq9
