// The making of one Ability. compiler.cpp has its skills and statuses, and effect_compiler.cpp its
// effects, triggers and modifiers.
#pragma once

#include "engine/games/sword_x_staff/content/compiler.hpp"

#include <map>

namespace rollscope::sxs {

class AbilityCompiler {
public:
    AbilityCompiler(const ContentEntry& entry, EntryKind kind, Salt collection, Circumstances given,
                    const Value& content);

    CompiledAbility technique(const TechniqueEntry& entry) &&;
    CompiledAbility charm(const CharmEntry& entry) &&;

private:
    // The trigger that effects belong to, if they belong to one.
    struct Source {
        SaltId salt{};
        bool answers_a_hit = false;
        StatusFamily status{};
    };

    template <class Entry>
    CompiledAbility finish(const Entry& entry);
    bool has_room(const Origin& piece);
    void require_coefficient(const WrittenPower& power);

    void fill(Skill& skill, const ContentEntry& entry, const WrittenSkill& written);
    const Skill* follow_up(const std::string& key);
    const Skill* strike(const WrittenStrike& written, const Source& source);
    SkillHit hit(const WrittenPower& power, const std::optional<WrittenCount>& boost,
                 std::vector<Effect> effects);
    const StatusSpec* status(const std::string& key);

    NamedFamily family(const std::string& status_key) const;
    Reading reading(const WrittenReading& written);
    Conditions conditions(std::span<const WrittenCondition> written);
    std::optional<Count> count(const std::optional<WrittenCount>& written);
    Among among(const WrittenAmong& written) const;
    std::vector<Modifier> modifiers(std::span<const WrittenModifier> written);
    std::vector<ConditionalModifier>
    conditional_modifiers(std::span<const WrittenModifier> written);
    std::vector<TriggerSpec> triggers(std::span<const WrittenTrigger> written, SaltId parent,
                                      StatusFamily of_status = {});
    std::vector<Effect> effects(std::span<const WrittenEffect> written, const Source& source);
    decltype(Effect::what) compiled(const WrittenEffect& written, const Source& source);
    effect::Apply applying(const WrittenApplying& written, const std::string& status_key);
    effect::Summon summoning(const WrittenSummon& written);

    const ContentEntry& entry_;
    const Value& content_;
    Circumstances given_;
    std::unique_ptr<Ability> made_;
    Problems problems_;
    std::map<std::string, const Skill*> follow_ups_;
    std::size_t pieces_ = 0;
};

StatusFamily family_of(const StatusEntry& entry);

} // namespace rollscope::sxs
