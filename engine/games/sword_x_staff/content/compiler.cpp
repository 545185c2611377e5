#include "engine/games/sword_x_staff/cards/cards.hpp"
#include "engine/games/sword_x_staff/content/ability_compiler.hpp"
#include "engine/games/sword_x_staff/content/scaled.hpp"
#include "engine/games/sword_x_staff/content/targeting.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::sxs {
namespace {

// Bounds the memory and the depth of recursion that one entry can ask for.
constexpr std::size_t most_pieces = 200;

Time time_of(double seconds) { return Time{std::llround(seconds * 1000)}; }

// A Technique and its follow-ups count as one for "damaging" and for "single hit".
void count_as_one(std::list<Skill>& skills) {
    int hits = 0;
    for (const Skill& part : skills) hits += part.strike ? 0 : part.damaging_hits;
    for (Skill& part : skills) {
        if (part.strike) continue;
        part.damaging = hits > 0;
        part.single_hit = hits == 1;
    }
}

Spread spread_of(const WrittenSkill& written) {
    if (written.spread || !written.random) return written.spread.value_or(Spread{});
    return {.kind = SpreadKind::scatter, .sure = written.random->sure};
}

Traits traits_of(const StatusSpec& status) {
    const Control control = status.control;
    return {.helpless = costs_the_action(control),
            .stunned = control == Control::stun,
            .taunted = control == Control::taunt,
            .frenzied = control == Control::frenzy,
            .rooted = control == Control::root,
            .anchored = is_one_of(control, Control::root, Control::freeze),
            .marked = status.marks,
            .stealthy = status.stealth,
            .shielded = status.shield.has_value(),
            .guarded = status.guard.has_value(),
            .sheltered =
                status.shield || status.guard || (status.touches & bit(Stat::hp_damage_cut)) != 0,
            .situational = !status.conditional_modifiers.empty(),
            .spendable = is_one_of(status.spent_by, SpentBy::own_technique, SpentBy::foe_technique),
            .warded = status.spent_by == SpentBy::debuff};
}

} // namespace

StatusFamily family_of(const StatusEntry& entry) {
    return StatusFamily{Salt{entry.family.value_or(entry.key)}.bits()};
}

AbilityCompiler::AbilityCompiler(const ContentEntry& entry, EntryKind kind, Salt collection,
                                 Circumstances given, const Value& content)
    : entry_(entry), content_(content), given_(given),
      made_(std::make_unique<Ability>(kind, entry.key, given.scaling,
                                      collection.within(Salt{entry.key}))) {}

template <class Entry>
CompiledAbility AbilityCompiler::finish(const Entry& entry) {
    if (!problems_.empty()) return std::unexpected{std::move(problems_)};
    made_->cards = cards_of(*made_, entry, given_, content_);
    return std::move(made_);
}

CompiledAbility AbilityCompiler::technique(const TechniqueEntry& entry) && {
    made_->casting = static_cast<const CastingTerms&>(entry);
    Skill& own = made_->skills.emplace_back();
    fill(own, entry, entry);
    count_as_one(made_->skills);
    made_->targeting = targeting_of(entry, own, problems_);
    own.support = made_->targeting.targets == Targets::allies && !made_->targeting.summons;
    if (entry.recast)
        made_->recast = {
            {entry.recast->chance}, entry.recast->most, conditions(entry.recast->when)};
    return finish(entry);
}

CompiledAbility AbilityCompiler::charm(const CharmEntry& entry) && {
    made_->modifiers = modifiers(entry.modifiers);
    made_->conditional_modifiers = conditional_modifiers(entry.modifiers);
    made_->triggers = triggers(entry.triggers, SaltTree::root);
    if (entry.summons) {
        for (const WrittenModifier& one : entry.summons->modifiers)
            if (one.conditional())
                problems_.emplace_back(one.origin, "a modifier for summons has no when and no per");
        made_->summon_modifiers = modifiers(entry.summons->modifiers);
        made_->summon_life = entry.summons->life;
    }
    return finish(entry);
}

bool AbilityCompiler::has_room(const Origin& piece) {
    if (++pieces_ == most_pieces + 1)
        problems_.emplace_back(piece, fmt::format("{} leads to more than {} statuses and skills",
                                                  entry_.name, most_pieces));
    return pieces_ <= most_pieces;
}

void AbilityCompiler::require_coefficient(const WrittenPower& power) {
    if (!power.has_coefficient())
        problems_.emplace_back(power.origin,
                               R"(coefficient is missing; write it as in coefficient = "50%")");
}

// The skill is already in the ability, since its hits may lead back to it.
void AbilityCompiler::fill(Skill& skill, const ContentEntry& entry, const WrittenSkill& written) {
    skill = {.salt = made_->salts.add(SaltTree::root, Salt{entry.key}),
             .element = written.element,
             .technique = true,
             .doom = written.doom,
             .airborne = written.airborne,
             .falloff = written.falloff,
             .spread = spread_of(written),
             .scales = {written.pvp_scale, written.governed && given_.governed},
             .duration = time_of(written.duration),
             .key = entry.key};
    std::vector<std::pair<SkillHit, bool>> timed; // each with whether it is a later zone
    bool has_zone = false;
    for (const WrittenHits& group : *written.hits) {
        const bool later_zone = group.zone && std::exchange(has_zone, true);
        if (later_zone && !given_.on_grid) continue;
        SkillHit one = hit(group, group.boost, effects(group.effects, {skill.salt}));
        if (group.follow_up) one.follow_up = follow_up(*group.follow_up);
        one.when = conditions(group.when);
        one.situational |= !one.when.empty();
        one.area = (group.area ? group.area : written.area).transform(&WrittenArea::on_grid);
        for (const double at : group.at) {
            one.at = time_of(at);
            timed.emplace_back(one, later_zone);
        }
    }
    if (timed.size() > most_hits)
        problems_.emplace_back(written.hits.origin,
                               fmt::format("{} has {} hits; a skill can have {} at most",
                                           entry.name, timed.size(), most_hits));
    std::ranges::stable_sort(timed, {}, [](const auto& one) { return one.first.at; });
    for (auto& [one, later_zone] : timed) {
        one.id = made_->hit_count++;
        if (one.coefficient > 0 || one.flat > 0)
            one.number = skill.damaging_hits += later_zone && skill.damaging_hits > 0 ? 0 : 1;
        skill.duration = std::max(skill.duration, one.at);
        skill.hits.push_back(std::move(one));
    }
}

const Skill* AbilityCompiler::follow_up(const std::string& key) {
    if (const auto known = follow_ups_.find(key); known != follow_ups_.end()) return known->second;
    const auto entry = entry_of<FollowUpEntry>(content_, key);
    if (!has_room(entry.origin)) return nullptr;
    Skill& skill = made_->skills.emplace_back();
    follow_ups_[key] = &skill;
    fill(skill, entry, entry);
    return &skill;
}

const Skill* AbilityCompiler::strike(const WrittenStrike& written, const Source& source) {
    if (!has_room(written.origin)) return nullptr;
    require_coefficient(written);
    SkillHit only = hit(written, written.boost, effects(written.effects, source));
    only.number = 1;
    only.id = made_->hit_count++;
    return &made_->skills.emplace_back(
        Skill{.hits = {std::move(only)},
              .salt = source.salt,
              .element = written.element,
              .technique = written.technique,
              .strike = true,
              .damaging = true,
              .chains = written.chains && !given_.fantomon_support,
              .counter = source.answers_a_hit,
              .fantomon_atk = given_.fantomon_support,
              .ticks_for = source.status,
              .damaging_hits = 1,
              .falloff = written.falloff,
              .falloff_steps = written.falloff_steps,
              .scales = {written.pvp_scale, written.governed && given_.governed},
              .key = entry_.key});
}

SkillHit AbilityCompiler::hit(const WrittenPower& power, const std::optional<WrittenCount>& boost,
                              std::vector<Effect> effects) {
    return {.of = power.of,
            .situational = boost || given_.fantomon_support,
            .coefficient = scaled_damage(power, given_.scaling),
            .flat = given_.scaling.flat_damage(power.flat),
            .effects = std::move(effects),
            .boost = count(boost)};
}

const StatusSpec* AbilityCompiler::status(const std::string& key) {
    const auto known = std::ranges::find(made_->statuses, key, &StatusSpec::key);
    if (known != made_->statuses.end()) return &*known;
    const auto entry = entry_of<StatusEntry>(content_, key);
    if (!has_room(entry.origin)) return nullptr;

    // It is listed before its triggers are compiled, since they may lead back to it.
    StatusSpec& made = made_->statuses.emplace_back(static_cast<const StatusTerms&>(entry));
    made.key = key;
    made.name = entry.name;
    made.salt = Salt{key};
    made.family = family_of(entry);
    made.ground = entry.ground || entry.trap > 0;
    made.modifiers = modifiers(entry.modifiers);
    made.conditional_modifiers = conditional_modifiers(entry.modifiers);
    made.triggers = triggers(
        entry.triggers, made_->salts.add(SaltTree::root, Salt{"status"} + made.salt), made.family);
    if (entry.shield) {
        require_coefficient(*entry.shield);
        made.shield = scaled_shield(*entry.shield, given_.scaling);
        made.shield->scales.governed &= given_.governed;
        if (is_one_of(made.reapply, Reapply::renew, Reapply::extend, Reapply::strongest))
            made.reapply = Reapply::separate;
    }
    if (entry.eases) {
        made.eases = family(entry.eases->status);
        made.eases_by = entry.eases->by;
    }
    if (entry.aura)
        made.aura = {{{.resisted = false, .chains = false}, status(entry.aura->status)},
                     among(entry.aura->among)};
    if (entry.guard) made.guard = static_cast<const Guard&>(*entry.guard);
    for (const Modifier& modifier : made.modifiers) made.touches |= bit(modifier.stat);
    for (const TriggerSpec& trigger : made.triggers) made.listens |= bit(trigger.on);
    made.traits = traits_of(made);
    return &made;
}

CompiledAbility compile(const TechniqueEntry& entry, Circumstances given, const Value& content) {
    return AbilityCompiler{entry, EntryKind::skill, Salt{TechniqueEntry::collection}, given,
                           content}
        .technique(entry);
}

CompiledAbility compile(const CharmEntry& entry, Circumstances given, const Value& content) {
    return AbilityCompiler{entry, EntryKind::passive, Salt{CharmEntry::collection}, given, content}
        .charm(entry);
}

} // namespace rollscope::sxs
