// Turns one equipped Technique or Charm, and all that it refers to, into what the rules use.
#pragma once

#include "engine/games/sword_x_staff/content/content.hpp"
#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/sim/game.hpp"

#include <map>

namespace rollscope::sxs {

class Compiler {
public:
    // Skills and statuses are added to `into`, and what is wrong with them to `problems`.
    Compiler(const Candidate& candidate, Owner owner, Content& into, Problems& problems);

    Technique technique();
    Charm charm();

private:
    SkillId skill(const Value& entry, std::string_view key);
    SkillId follow_up(const std::string& key);
    SkillId strike(const Value& written, Salt salt);
    StatusId status(const std::string& key);
    Family family(const std::string& status_key) const;
    Hit hit(const Value& written, Salt salt);
    Aid aid(const Value& written, bool heal) const;
    Modifier modifier(const Value& written);
    std::vector<Modifier> modifiers(const Value& written);
    std::vector<Trigger> triggers(const Value& written, Salt salt);
    std::vector<Effect> effects(const Value& written, Salt salt);
    decltype(Effect::what) effect(const Value& written, Salt salt);
    bool has_room(const Value& entry);

    const Value& library_;
    const Value& entry_;
    std::string_view key_;
    Owner owner_;
    Scaling scaling_;
    int elements_equipped_;
    Salt salt_;
    Content& into_;
    Problems& problems_;
    std::map<std::string, SkillId> follow_ups_;
    std::map<std::string, StatusId> statuses_;
    std::size_t pieces_ = 0;
};

} // namespace rollscope::sxs
