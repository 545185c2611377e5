#include "engine/games/sword_x_staff/content/ability_compiler.hpp"
#include "engine/games/sword_x_staff/content/scaled.hpp"
#include "engine/games/sword_x_staff/content/written_companions.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

// "apply burn": an effect's salt comes from this, so that adding one leaves the others' draws
// alone.
template <class Kind>
std::string salt_key(const Kind& effect) {
    if constexpr (requires { effect.status; })
        return fmt::format("{} {}", Kind::key, effect.status);
    else
        return fmt::format("{} ", Kind::key);
}

// A condition is looked at as a hit's damage is worked out, which is too late for these.
bool settled_before_damage(Stat stat) {
    return is_one_of(stat, Stat::hp, Stat::spd, Stat::move, Stat::head_start, Stat::crit_rate,
                     Stat::crit_rate_flat, Stat::block_rate, Stat::block_rate_flat, Stat::blind,
                     Stat::dodge, Stat::effect_hit, Stat::effect_res, Stat::healing_boost,
                     Stat::healing_received, Stat::final_healing, Stat::doom, Stat::hp_damage_cut);
}

} // namespace

NamedFamily AbilityCompiler::family(const std::string& status_key) const {
    const auto entry = entry_of<StatusEntry>(content_, status_key);
    return {family_of(entry), entry.name};
}

Reading AbilityCompiler::reading(const WrittenReading& written) {
    if (names_statuses(written.quantity) == written.statuses.empty())
        problems_.emplace_back(
            written.origin,
            fmt::format(
                written.statuses.empty()
                    ? fmt::runtime(R"(a count of {} needs statuses, as in statuses = ["chill"])")
                    : fmt::runtime("a count of {} takes no statuses"),
                name_of(written.quantity)));
    Reading made{static_cast<const ReadingTerms&>(written)};
    for (const std::string& key : written.statuses) made.statuses.push_back(family(key));
    return made;
}

Conditions AbilityCompiler::conditions(std::span<const WrittenCondition> written) {
    Conditions made;
    for (const WrittenCondition& one : written)
        made.push_back({reading(one), static_cast<const Bounds&>(one)});
    return made;
}

std::optional<Count> AbilityCompiler::count(const std::optional<WrittenCount>& written) {
    if (!written) return {};
    return Count{reading(*written), static_cast<const StepTerms&>(*written)};
}

Among AbilityCompiler::among(const WrittenAmong& written) const {
    Among made{static_cast<const AmongTerms&>(written),
               written.area.transform(&WrittenArea::on_grid)};
    if (written.lacking) made.lacking = family(*written.lacking);
    return made;
}

std::vector<Modifier> AbilityCompiler::modifiers(std::span<const WrittenModifier> written) {
    std::vector<Modifier> made;
    for (const WrittenModifier& one : written)
        if (!one.conditional()) made.push_back(scaled_modifier(one, given_.scaling, problems_));
    return made;
}

std::vector<ConditionalModifier>
AbilityCompiler::conditional_modifiers(std::span<const WrittenModifier> written) {
    std::vector<ConditionalModifier> made;
    for (const WrittenModifier& one : written) {
        if (!one.conditional()) continue;
        if (settled_before_damage(one.stat))
            problems_.emplace_back(
                one.origin, fmt::format("a modifier with when or per counts only in the damage "
                                        "formula, which does not read {}; have a trigger apply a "
                                        "status instead",
                                        info(one.stat).label));
        made.push_back({scaled_modifier(one, given_.scaling, problems_), conditions(one.when),
                        count(one.per)});
    }
    return made;
}

std::vector<TriggerSpec> AbilityCompiler::triggers(std::span<const WrittenTrigger> written,
                                                   SaltId parent, StatusFamily of_status) {
    std::vector<TriggerSpec> made;
    for (const WrittenTrigger& one : written) {
        const auto earlier = std::ranges::count(made, one.on, &TriggerSpec::on);
        TriggerSpec trigger{static_cast<const TriggerTerms&>(one), Chance{one.chance},
                            made_->salts.add(parent, Salt{name_of(one.on)}(earlier))};
        if (one.status) trigger.family = family(*one.status);
        trigger.needed = Threshold::of(trigger.chance);
        trigger.when = conditions(one.when);
        trigger.area = one.area.value_or(WrittenArea{Shape::diamond}).on_grid();
        trigger.effects = effects(one.effects, {trigger.salt, answers_a_hit(one.on), of_status});
        trigger.strikes = std::ranges::any_of(trigger.effects, &Effect::as<effect::Strike>);
        trigger.choosy = one.element || one.status || !one.when.empty() ||
                         is_one_of(one.on, Moment::hp_below, Moment::ally_hp_below,
                                   Moment::ally_fell, Moment::foe_enters);
        trigger.any_target = one.on == Moment::technique && !given_.on_main_target;
        trigger.counts = one.every > 1 ||
                         is_one_of(one.on, Moment::hp_lost, Moment::turn_loss, Moment::total_loss);
        trigger.limited = one.uses > 0 || one.per_turn > 0 || one.per_two_turns > 0;
        made.push_back(std::move(trigger));
    }
    return made;
}

std::vector<Effect> AbilityCompiler::effects(std::span<const WrittenEffect> written,
                                             const Source& source) {
    std::vector<Effect> made;
    std::map<std::string, int> seen;
    for (const WrittenEffect& one : written) {
        const auto [key, on, reach] = std::visit(
            []<class Kind>(const Kind& what) {
                const WrittenReach* its_reach = nullptr;
                if constexpr (std::derived_from<Kind, WrittenReach>) its_reach = &what;
                return std::tuple{salt_key(what), Whom{what.on}, its_reach};
            },
            one.what);
        Source own = source;
        own.salt = made_->salts.add(source.salt, Salt{key}(seen[key]++));
        Effect effect{on, own.salt, compiled(one, own)};
        if (reach) effect.when = conditions(reach->when);
        if (reach && reach->among) effect.among = among(*reach->among);
        if (effect.among && effect.on == Whom::self) effect.on = Whom::ally;
        if (!given_.among_allies && effect.is_for_nearby_allies()) effect.among->others_only = true;
        const auto* apply = effect.as<effect::Apply>();
        effect.lays = apply && apply->status && apply->status->ground;
        effect.simple = effect.when.empty() && !effect.among && !effect.lays;
        made.push_back(std::move(effect));
    }
    return made;
}

effect::Apply AbilityCompiler::applying(const WrittenApplying& written,
                                        const std::string& status_key) {
    effect::Apply made{
        static_cast<const ApplyTerms&>(written), status(status_key), {written.chance}};
    made.resisted = written.resisted && written.on == Whom::foe;
    return made;
}

effect::Summon AbilityCompiler::summoning(const WrittenSummon& written) {
    auto& summons = made_->summons;
    const auto known = std::ranges::find(summons, *written.unit, &Written<std::string>::value);
    const auto position = static_cast<std::size_t>(known - summons.begin());
    if (known == summons.end()) summons.push_back(written.unit);
    return {position, entry_of<SummonEntry>(content_, *written.unit).name};
}

decltype(Effect::what) AbilityCompiler::compiled(const WrittenEffect& written,
                                                 const Source& source) {
    const Scaling& scaling = given_.scaling;
    return std::visit<decltype(Effect::what)>(
        Overloaded{
            [&](const WrittenApply& e) {
                effect::Apply made = applying(e, e.status);
                made.cells = e.cells;
                return made;
            },
            [&](const WrittenApplyOne& e) {
                effect::ApplyOne made;
                for (const std::string& key : e.statuses) made.choices.push_back(applying(e, key));
                return made;
            },
            [&](const WrittenRemove& e) { return effect::Remove{status(e.status), e.stacks}; },
            [](const WrittenDispel& e) {
                return effect::Dispel{e.kind == StatusKind::buff, e.count};
            },
            [&](const WrittenHeal& e) {
                require_coefficient(e);
                Aid aid = scaled_heal(e, scaling);
                aid.scales.governed &= given_.governed;
                return effect::Healing{aid, e.below, e.plain, count(e.boost)};
            },
            [&](const WrittenStrike& e) {
                return effect::Strike{strike(e, source), count(e.repeat)};
            },
            [&](const WrittenTick& e) {
                return effect::Tick{family(e.status), e.times, e.remaining};
            },
            [&](const WrittenReflect& e) {
                return effect::Reflect{scaling.buff(e.share), e.element};
            },
            [](const WrittenTrueDamage& e) { return effect::TrueDamage{e.share, e.element}; },
            [](const WrittenPay& e) { return effect::Pay{e.share, e.of}; },
            [](const WrittenSpendShields&) { return effect::SpendShields{}; },
            [](const WrittenDelay& e) { return effect::Delay{e.share, {e.chance}}; },
            [](const WrittenAdvance& e) { return effect::Advance{e.share, {e.chance}}; },
            [](const WrittenHasten& e) { return effect::Hasten{e.turns}; },
            [](const WrittenPerish&) { return effect::Perish{}; },
            [](const WrittenRevive&) { return effect::Revive{}; },
            [](const WrittenPush& e) { return effect::Push{e.cells, {e.chance}, e.way}; },
            [](const WrittenPull& e) { return effect::Pull{e.to}; },
            [](const WrittenRetreat& e) { return effect::Retreat{e.cells}; },
            [](const WrittenTeleport& e) { return effect::Teleport{e.cells}; },
            [&](const WrittenSummon& e) { return summoning(e); }},
        written.what);
}

} // namespace rollscope::sxs
