// From an entry of the content to a Skill.
#include "engine/games/dq9/parts.hpp"

namespace rollscope::dq9 {
namespace {

constexpr Salt effect_salt{"effect"};

// A monster may have a chance of its own, and its Magic Burst goes by its level and not by its MP.
void fit_to_monsters(AnyEffect& what) {
    if (auto* give = std::get_if<effect::Give>(&what); give && give->monster_chance)
        give->chance = {*give->monster_chance, *give->monster_chance};
    if (auto* damage = std::get_if<effect::FixedDamage>(&what); damage && damage->amount.by_level)
        damage->per_mp = 0;
}

bool goes_by_mp(const AnyEffect& what) {
    const auto* damage = std::get_if<effect::FixedDamage>(&what);
    return damage && damage->per_mp > 0;
}

StatusMask stance_of(const Effect& effect) {
    const auto* give = effect.as<effect::Give>();
    return give ? bit(give->status) & (statuses::stances | bit(StatusId::knight_watch)) : 0;
}

// These are of the user or of the whole battle, whatever the skill is aimed at.
bool is_own(const Effect& effect) {
    return stance_of(effect) != 0 || effect.as<effect::Experience>() ||
           effect.as<effect::Sacrifice>() || effect.as<effect::Flee>() ||
           effect.as<effect::Call>() || effect.as<effect::Fuse>() || effect.as<effect::Replace>();
}

void append_effect(Skill& skill, Effect effect, bool on_self) {
    const bool own = is_own(effect) || (on_self && !effect.as<effect::Blow>());
    const auto* give = effect.as<effect::Give>();
    skill.stance |= stance_of(effect);
    skill.physical = skill.physical || effect.as<effect::Blow>();
    skill.harms = skill.harms || skill.physical || (effect.as<effect::FixedDamage>() && !own);
    skill.heals = skill.heals || (effect.as<effect::Healing>() && !skill.hostile());
    skill.spends_all_mp = skill.spends_all_mp || goes_by_mp(effect.what);
    skill.stuns_all =
        skill.stuns_all || (give && give->unstoppable && give->status == StatusId::lost_turn);
    (own ? skill.own_effects : skill.effects).push_back(std::move(effect));
}

// What an entry leaves out follows from its kind and its effects.
void settle_defaults(Skill& skill, const WrittenSkill& entry) {
    const bool spell = skill.kind == SkillKind::spell;
    const bool breath = skill.kind == SkillKind::breath;
    const bool avoidable = skill.physical && is_learnt(skill.kind);
    skill.counterable =
        entry.counterable.value_or(skill.physical && skill.kind == SkillKind::ability);
    skill.contact = entry.contact.value_or(skill.physical);
    skill.reflectable = entry.reflectable.value_or(skill.hostile()) && (spell || breath);
    skill.dodgeable = entry.dodgeable.value_or(avoidable || breath);
    skill.blockable = entry.blockable.value_or(avoidable);
    skill.rouses = entry.rouses.value_or(skill.physical);
    const float spell_share = spell && (skill.hostile() || skill.heals) ? 0.5F : 0.0F;
    skill.critical_share = entry.critical_share.value_or(skill.physical ? 1.0F : spell_share);
}

Precedence precedence_of_skill(const Skill& skill, const WrittenSkill& entry) {
    if (skill.find<effect::Flee>() || skill.kind == SkillKind::co_op) return Precedence::flight;
    if (skill.stance != 0) return Precedence::stance;
    if (entry.first) return Precedence::first;
    return entry.last ? Precedence::last : Precedence::normal;
}

Purpose purpose_of(const Skill& skill) {
    if (skill.reach == Reach::fallen) return Purpose::revive;
    if (skill.harms || skill.find<effect::Death>()) return Purpose::damage;
    if (skill.heals && skill.kind != SkillKind::coup) return Purpose::heal;
    return skill.urges.empty() && skill.find<effect::Cure>() ? Purpose::cure : Purpose::support;
}

} // namespace

Skill compile_skill(const WrittenSkill& entry, Side users) {
    Skill skill{static_cast<const SkillTraits&>(entry)};
    skill.key = entry.kind == SkillKind::item ? item_key(entry.key) : entry.key;
    skill.name = entry.name;
    skill.listed_mp = entry.mp;
    skill.salt = Salt{skill.key};
    skill.most_hits = std::max(entry.least_hits, entry.most_hits.value_or(0));
    for (std::size_t line = 0; line < entry.effects.size(); ++line) {
        Effect effect{entry.effects[line].what, effect_salt(line)};
        if (users == monster_side) fit_to_monsters(effect.what);
        append_effect(skill, std::move(effect), entry.effects[line].on_self);
    }
    // What a member casts with all its MP costs a monster none.
    if (!skill.spends_all_mp &&
        std::ranges::any_of(entry.effects, goes_by_mp, &WrittenEffect::what))
        skill.mp = 0;
    settle_defaults(skill, entry);
    skill.precedence = precedence_of_skill(skill, entry);
    skill.purpose = purpose_of(skill);
    return skill;
}

} // namespace rollscope::dq9
