#include "engine/games/sword_x_staff/content/compiler.hpp"

#include "engine/games/sword_x_staff/content/cards.hpp"
#include "engine/games/sword_x_staff/content/scaled.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace rollscope::sxs {
namespace {

// Bounds the memory and the depth of recursion that one entry can ask for.
constexpr std::size_t most_pieces = 200;

Time time_of(double seconds) { return Time{std::llround(seconds * 1000)}; }

StatusFamily family_of(const StatusEntry& entry) {
    return StatusFamily{Salt{entry.family.value_or(entry.key)}.bits()};
}

// "apply burn": an effect's salt comes from this, so that adding one leaves the others' draws
// alone.
template <class Kind>
std::string salt_key(const Kind& effect) {
    if constexpr (requires { effect.status; })
        return fmt::format("{} {}", Kind::key, effect.status);
    else
        return fmt::format("{} ", Kind::key);
}

// A Technique and its follow-ups count as one for "damaging" and for "single hit".
void count_as_one(std::list<Skill>& skills) {
    int hits = 0;
    for (const Skill& part : skills) hits += part.technique ? part.damaging_hits : 0;
    for (Skill& part : skills) {
        if (!part.technique) continue;
        part.damaging = hits > 0;
        part.single_hit = hits == 1;
    }
}

class AbilityCompiler {
public:
    template <class Entry>
    AbilityCompiler(const Entry& entry, EntryKind kind, Scaling scaling, const Value& content)
        : entry_(entry), content_(content), scaling_(scaling),
          made_(std::make_unique<Ability>(kind, entry.key, scaling,
                                          Salt{Entry::collection}.within(Salt{entry.key}))) {}

    CompiledAbility technique(const TechniqueEntry& entry) && {
        made_->casting = static_cast<const CastingTerms&>(entry);
        fill(made_->skills.emplace_back(), entry, entry);
        count_as_one(made_->skills);
        return finish(entry);
    }

    CompiledAbility charm(const CharmEntry& entry) && {
        made_->modifiers = scaled(entry.modifiers, scaling_, problems_);
        made_->triggers = triggers(entry.triggers, SaltTree::root);
        return finish(entry);
    }

private:
    CompiledAbility finish(const auto& entry) {
        if (!problems_.empty()) return std::unexpected{std::move(problems_)};
        made_->cards = cards_of(*made_, entry, content_);
        return std::move(made_);
    }

    bool has_room(const Origin& piece) {
        if (++pieces_ == most_pieces + 1)
            problems_.emplace_back(piece,
                                   fmt::format("{} leads to more than {} statuses and skills",
                                               entry_.name, most_pieces));
        return pieces_ <= most_pieces;
    }

    // The skill is already in the ability, since its hits may lead back to it.
    void fill(Skill& skill, const ContentEntry& entry, const WrittenSkill& written) {
        const RandomTarget random = written.random.value_or(RandomTarget{});
        skill = {.salt = made_->salts.add(SaltTree::root, Salt{entry.key}),
                 .element = written.element,
                 .technique = true,
                 .doom = written.doom,
                 .falloff = written.falloff,
                 .sure_hits = random.sure,
                 .cell_count = random.cells,
                 .scales = {written.pvp_scale, written.governed},
                 .duration = time_of(written.duration),
                 .key = entry.key};
        for (const WrittenHits& group : *written.hits) {
            SkillHit one = hit(group, group.effects, skill.salt);
            if (group.follow_up) one.follow_up = follow_up(*group.follow_up);
            for (const double at : group.at) {
                one.at = time_of(at);
                skill.hits.push_back(one);
            }
        }
        if (skill.hits.size() > most_hits)
            problems_.emplace_back(written.hits.origin,
                                   fmt::format("{} has {} hits; a skill can have {} at most",
                                               entry.name, skill.hits.size(), most_hits));
        std::ranges::stable_sort(skill.hits, {}, &SkillHit::at);
        for (SkillHit& one : skill.hits) {
            one.id = made_->hit_count++;
            if (one.coefficient > 0 || one.flat > 0) one.number = ++skill.damaging_hits;
            one.may_fall_wide = skill.cell_count > 1 && one.number > skill.sure_hits;
            skill.duration = std::max(skill.duration, one.at);
        }
    }

    const Skill* follow_up(const std::string& key) {
        if (const auto known = follow_ups_.find(key); known != follow_ups_.end())
            return known->second;
        const auto entry = entry_of<FollowUpEntry>(content_, key);
        if (!has_room(entry.origin)) return nullptr;
        Skill& skill = made_->skills.emplace_back();
        follow_ups_[key] = &skill;
        fill(skill, entry, entry);
        return &skill;
    }

    const Skill* strike(const WrittenStrike& written, SaltId salt) {
        if (!has_room(written.origin)) return nullptr;
        SkillHit only = hit(written, written.effects, salt);
        only.number = 1;
        only.id = made_->hit_count++;
        return &made_->skills.emplace_back(Skill{.hits = {std::move(only)},
                                                 .salt = salt,
                                                 .element = written.element,
                                                 .damaging = true,
                                                 .chains = written.chains,
                                                 .damaging_hits = 1,
                                                 .falloff = written.falloff,
                                                 .falloff_steps = written.falloff_steps,
                                                 .scales = {written.pvp_scale, written.governed},
                                                 .key = entry_.key});
    }

    SkillHit hit(const WrittenPower& power, std::span<const WrittenEffect> written, SaltId salt) {
        return {.of = power.of,
                .coefficient = scaling_.damage(power.coefficient),
                .flat = scaling_.flat_damage(power.flat),
                .effects = effects(written, salt)};
    }

    NamedFamily family(const std::string& status_key) const {
        const auto entry = entry_of<StatusEntry>(content_, status_key);
        return {family_of(entry), entry.name};
    }

    const StatusSpec* status(const std::string& key) {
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
        made.modifiers = scaled(entry.modifiers, scaling_, problems_);
        made.triggers =
            triggers(entry.triggers, made_->salts.add(SaltTree::root, Salt{"status"} + made.salt));
        if (entry.shield) {
            made.shield = scaled_shield(*entry.shield, scaling_);
            if (is_one_of(made.reapply, Reapply::renew, Reapply::extend))
                made.reapply = Reapply::separate;
        }
        if (entry.eases) {
            made.eases = family(entry.eases->status);
            made.eases_by = entry.eases->by;
        }
        for (const Modifier& modifier : made.modifiers) made.touches |= bit(modifier.stat);
        for (const TriggerSpec& trigger : made.triggers) made.listens |= bit(trigger.on);
        return &made;
    }

    std::vector<TriggerSpec> triggers(std::span<const WrittenTrigger> written, SaltId parent) {
        std::vector<TriggerSpec> made;
        for (const WrittenTrigger& one : written) {
            const auto earlier = std::ranges::count(made, one.on, &TriggerSpec::on);
            TriggerSpec trigger{static_cast<const TriggerTerms&>(one), Chance{one.chance},
                                made_->salts.add(parent, Salt{name_of(one.on)}(earlier))};
            if (one.status) trigger.family = family(*one.status);
            trigger.effects = effects(one.effects, trigger.salt);
            trigger.strikes = std::ranges::any_of(trigger.effects, [](const Effect& effect) {
                return std::holds_alternative<effect::Strike>(effect.what);
            });
            made.push_back(std::move(trigger));
        }
        return made;
    }

    std::vector<Effect> effects(std::span<const WrittenEffect> written, SaltId parent) {
        std::vector<Effect> made;
        std::map<std::string, int> seen;
        for (const WrittenEffect& one : written)
            std::visit(
                [&](const auto& what) {
                    const std::string key = salt_key(what);
                    const SaltId salt = made_->salts.add(parent, Salt{key}(seen[key]++));
                    made.push_back({what.on, salt, compiled(one, salt)});
                },
                one.what);
        return made;
    }

    decltype(Effect::what) compiled(const WrittenEffect& one, SaltId salt) {
        using What = decltype(Effect::what);
        return std::visit<What>(
            Overloaded{[&](const WrittenApply& e) {
                           const bool resisted = e.resisted && e.on == Whom::foe;
                           return effect::Apply{status(e.status), {e.chance}, resisted,
                                                e.turns,          e.stacks,   e.chains};
                       },
                       [&](const WrittenRemove& e) { return effect::Remove{status(e.status)}; },
                       [](const WrittenDispel& e) {
                           return effect::Dispel{e.kind == StatusKind::buff, e.count};
                       },
                       [&](const WrittenHeal& e) {
                           return effect::Healing{scaled_heal(e, scaling_), e.below, e.at_most};
                       },
                       [&](const WrittenStrike& e) { return effect::Strike{strike(e, salt)}; },
                       [&](const WrittenTick& e) {
                           return effect::Tick{family(e.status), e.times, e.remaining};
                       },
                       [&](const WrittenReflect& e) {
                           return effect::Reflect{scaling_.buff(e.share), e.element};
                       },
                       [](const WrittenPay& e) { return effect::Pay{e.share}; },
                       [](const WrittenDelay& e) { return effect::Delay{e.share, {e.chance}}; },
                       [](const WrittenHasten& e) { return effect::Hasten{e.turns}; },
                       [](const WrittenPerish&) { return effect::Perish{}; }},
            one.what);
    }

    const ContentEntry& entry_;
    const Value& content_;
    Scaling scaling_;
    std::unique_ptr<Ability> made_;
    Problems problems_;
    std::map<std::string, const Skill*> follow_ups_;
    std::size_t pieces_ = 0;
};

} // namespace

CompiledAbility compile(const TechniqueEntry& entry, Scaling scaling, const Value& content) {
    return AbilityCompiler{entry, EntryKind::skill, scaling, content}.technique(entry);
}

CompiledAbility compile(const CharmEntry& entry, Scaling scaling, const Value& content) {
    return AbilityCompiler{entry, EntryKind::passive, scaling, content}.charm(entry);
}

} // namespace rollscope::sxs
