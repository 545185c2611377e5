#include "engine/games/sword_x_staff/content/compiler.hpp"

#include "engine/games/sword_x_staff/content/loadout.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::sxs {
namespace {

// Bounds the memory and the depth of recursion that one entry can ask for.
constexpr std::size_t most_pieces = 200;

Time time_of(const Value& seconds) { return Time{std::llround(seconds.number() * 1000)}; }
int whole(const Value& value) { return static_cast<int>(value.integer()); }
std::uint8_t small(const Value& value) { return static_cast<std::uint8_t>(value.integer()); }

} // namespace

Compiler::Compiler(const Candidate& candidate, Owner owner, Content& into, Problems& problems)
    : library_(candidate.content), entry_(library_[candidate.collection][candidate.key]),
      key_(candidate.key), owner_(owner), scaling_(scaling_of(candidate)),
      elements_equipped_(elements_equipped(candidate.content, candidate.fighter)),
      salt_(Salt{candidate.collection}.within(Salt{key_}) + axis::actor(index(owner.fighter))),
      into_(into), problems_(problems) {}

Technique Compiler::technique() {
    const std::size_t first = into_.skills.size();
    const SkillId id = skill(entry_, key_);

    // A Technique and its follow-ups count as one for "damaging" and for "single hit".
    const auto parts = std::span{into_.skills}.subspan(first);
    int hits = 0;
    for (const Skill& part : parts) hits += part.technique ? part.damaging_hits : 0;
    for (Skill& part : parts) {
        if (!part.technique) continue;
        part.damaging = hits > 0;
        part.single_hit = hits == 1;
    }
    return {.skill = id,
            .cooldown = whole(entry_["cooldown"]),
            .uses = whole(entry_["uses"]),
            .zero_initial_cooldown = entry_["zero_initial_cd"].flag(),
            .before_battle = entry_["before_battle"].flag()};
}

Charm Compiler::charm() {
    return {entry_["name"].text(), modifiers(entry_["modifiers"]),
            triggers(entry_["triggers"], salt_)};
}

bool Compiler::has_room(const Value& entry) {
    if (++pieces_ == most_pieces + 1)
        problems_.emplace_back(entry.origin(),
                               fmt::format("{} leads to more than {} statuses and skills",
                                           entry_["name"].text(), most_pieces));
    return pieces_ <= most_pieces;
}

// The slot is taken before the hits are compiled, since they may lead back to this skill.
SkillId Compiler::skill(const Value& entry, std::string_view key) {
    const auto id = static_cast<SkillId>(into_.skills.size());
    into_.skills.emplace_back();
    Skill made{.key = std::string{key},
               .owner = owner_,
               .salt = salt_.within(Salt{key}),
               .element = entry["element"].choice<Element>(),
               .duration = time_of(entry["duration"]),
               .falloff = entry["falloff"].number(),
               .pvp_scale = entry["pvp_scale"].number(),
               .sure_hits = whole(entry["random"]["sure"]),
               .cell_count = std::max(1, whole(entry["random"]["cells"])),
               .technique = true,
               .governed = entry["governed"].flag(),
               .doom = entry["doom"].flag()};
    for (const Value& group : entry["hits"].items()) {
        Hit one = hit(group, made.salt);
        made.followed = made.followed || one.follow_up;
        for (const Value& at : group["at"].items()) {
            one.at = time_of(at);
            made.hits.push_back(one);
        }
    }
    if (made.hits.size() > Skill::max_hits)
        problems_.emplace_back(entry["hits"].origin(),
                               fmt::format("{} has {} hits; a skill can have {} at most",
                                           entry["name"].text(), made.hits.size(),
                                           Skill::max_hits));
    std::ranges::stable_sort(made.hits, {}, &Hit::at);
    for (Hit& one : made.hits) {
        if (one.coefficient > 0 || one.flat > 0) one.number = ++made.damaging_hits;
        made.duration = std::max(made.duration, one.at);
    }
    into_.skills[index(id)] = std::move(made);
    return id;
}

SkillId Compiler::follow_up(const std::string& key) {
    const Value& entry = library_["skills"][key];
    if (const auto known = follow_ups_.find(key); known != follow_ups_.end()) return known->second;
    if (!has_room(entry)) return {};
    follow_ups_[key] = static_cast<SkillId>(into_.skills.size());
    return skill(entry, key);
}

SkillId Compiler::strike(const Value& written, Salt salt) {
    if (!has_room(written)) return {};
    Hit only = hit(written, salt);
    only.number = 1;
    into_.skills.push_back({.key = std::string{key_},
                            .owner = owner_,
                            .salt = salt,
                            .element = written["element"].choice<Element>(),
                            .hits = {std::move(only)},
                            .damaging_hits = 1,
                            .falloff = written["falloff"].number(),
                            .falloff_steps = whole(written["falloff_steps"]),
                            .pvp_scale = written["pvp_scale"].number(),
                            .damaging = true,
                            .governed = written["governed"].flag(),
                            .chains = written["chains"].flag()});
    return static_cast<SkillId>(into_.skills.size() - 1);
}

Hit Compiler::hit(const Value& written, Salt salt) {
    Hit made{.of = written["of"].choice<Measure>(),
             .coefficient = scaling_.damage(written["coefficient"].number()),
             .flat = scaling_.flat_damage(written["flat"].number()),
             .effects = effects(written["effects"], salt)};
    if (!written["follow_up"].is_null()) made.follow_up = follow_up(written["follow_up"].text());
    return made;
}

Family Compiler::family(const std::string& status_key) const {
    const Value& named = library_["statuses"][status_key]["family"];
    return family_named(named.is_null() ? status_key : named.text());
}

StatusId Compiler::status(const std::string& key) {
    const Value& entry = library_["statuses"][key];
    if (const auto known = statuses_.find(key); known != statuses_.end()) return known->second;
    if (!has_room(entry)) return {};
    const auto id = statuses_[key] = static_cast<StatusId>(into_.statuses.size());
    into_.statuses.emplace_back();
    Status made{.key = key,
                .name = entry["name"].text(),
                .owner = owner_,
                .salt = Salt{key},
                .family = family(key),
                .level = whole(entry["level"]),
                .kind = entry["kind"].choice<StatusKind>(),
                .ageing = entry["ageing"].choice<Ageing>(),
                .reapply = entry["reapply"].choice<Reapply>(),
                .spent_by = entry["spent_by"].choice<SpentBy>(),
                .control = entry["control"].choice<Control>(),
                .dispellable = entry["dispellable"].flag(),
                .max_stacks = small(entry["max_stacks"]),
                .modifiers = modifiers(entry["modifiers"]),
                .triggers = triggers(entry["triggers"], salt_.within(Salt{"status"} + Salt{key}))};
    if (!entry["shield"].is_null()) {
        made.shield = aid(entry["shield"], false);
        if (made.reapply == Reapply::renew || made.reapply == Reapply::extend)
            made.reapply = Reapply::separate;
    }
    if (const Value& eases = entry["eases"]; !eases.is_null()) {
        made.eases = family(eases["status"].text());
        made.eases_name = library_["statuses"][eases["status"].text()]["name"].text();
        made.eases_by = eases["by"].number();
    }
    for (const Modifier& modifier : made.modifiers) made.touches |= bit(modifier.stat);
    for (const Trigger& trigger : made.triggers) made.listens |= bit(trigger.on);
    into_.statuses[index(id)] = std::move(made);
    return id;
}

Aid Compiler::aid(const Value& written, bool heal) const {
    const double coefficient = written["coefficient"].number();
    const double flat = written["flat"].number();
    const auto of = written["of"].choice<Measure>();
    const bool lifesteal = of == Measure::damage; // a stat in percent, so it scales as those do
    const double scaled =
        heal && !lifesteal ? scaling_.heal(coefficient) : scaling_.buff(coefficient);
    return {.of = of,
            .coefficient = heal && !written["scaled"].flag() ? coefficient : scaled,
            .flat = heal ? scaling_.flat_heal(flat) : scaling_.flat_shield(flat),
            .pvp_scale = written["pvp_scale"].number(),
            .governed = written["governed"].flag(),
            .at_most = written["at_most"].is_null() ? std::nullopt
                                                    : std::optional{written["at_most"].number()}};
}

Modifier Compiler::modifier(const Value& written) {
    const double scale = written["scaled"].flag() ? scaling_.buff(1) : 1;
    Modifier made{.stat = written["stat"].choice<Stat>(),
                  .add = written["add"].number() * scale,
                  .share = written["share"].number() * scale};
    if (const auto ladder = written["by_quality"].items(); !ladder.empty())
        made.add += ladder[scaling_.quality_index()].number();
    if (const double factor = written["flat"].number(); factor > 0) {
        const Value& named = written["curve"];
        made.curve = named.is_null() ? usual_curve(made.stat) : named.choice<Curve>();
        const auto flat = made.curve.and_then(
            [&](Curve curve) { return scaling_.flat_stat(made.stat, curve, factor); });
        if (!flat)
            problems_.emplace_back(
                written["flat"].origin(),
                fmt::format("{} has no value by level{}; use add instead of flat",
                            info(made.stat).label, named.is_null() ? "" : " on that curve"));
        made.add += flat.value_or(0);
    }
    if (written["per_element"].flag()) {
        made.add *= elements_equipped_;
        made.share *= elements_equipped_;
    }
    return made;
}

std::vector<Modifier> Compiler::modifiers(const Value& written) {
    std::vector<Modifier> made;
    for (const Value& one : written.items()) made.push_back(modifier(one));
    return made;
}

std::vector<Trigger> Compiler::triggers(const Value& written, Salt salt) {
    std::vector<Trigger> made;
    for (const Value& one : written.items()) {
        const auto on = one["on"].choice<Moment>();
        const auto earlier = std::ranges::count(made, on, &Trigger::on);
        Trigger trigger{.on = on,
                        .odds = Threshold::of({one["chance"].number()}),
                        .element = from_name<Element>(one["element"].text()),
                        .threshold = one["threshold"].number(),
                        .every = std::max<std::uint8_t>(1, small(one["every"])),
                        .uses = small(one["uses"]),
                        .technique_only = one["technique_only"].flag(),
                        .or_at = one["or_at"].flag(),
                        .owner = owner_,
                        .salt = salt.within(Salt{name_of(on)}(earlier))};
        if (!one["status"].is_null()) {
            trigger.family = family(one["status"].text());
            trigger.family_name = library_["statuses"][one["status"].text()]["name"].text();
        }
        trigger.choosy = trigger.element || trigger.family || trigger.technique_only ||
                         trigger.every > 1 || trigger.uses > 0 || on == Moment::hp_lost ||
                         on == Moment::hp_below;
        trigger.effects = effects(one["effects"], trigger.salt);
        trigger.strikes = std::ranges::any_of(trigger.effects, [](const Effect& effect) {
            return std::holds_alternative<effect::Strike>(effect.what);
        });
        made.push_back(std::move(trigger));
    }
    return made;
}

// An effect's salt comes from what it does, so that adding one leaves the others' draws alone.
std::vector<Effect> Compiler::effects(const Value& written, Salt salt) {
    std::vector<Effect> made;
    std::map<std::string, int> seen;
    for (const Value& one : written.items()) {
        const std::string what = one["do"].text() + " " + one["status"].text();
        const Salt own = salt.within(Salt{what}(seen[what]++));
        made.push_back({effect(one, own), owner_, own});
    }
    return made;
}

decltype(Effect::what) Compiler::effect(const Value& written, Salt salt) {
    const std::string& kind = written["do"].text();
    const std::string& status_key = written["status"].text();
    const auto on = written["on"].choice<Whom>();
    const Chance chance{written["chance"].number()};
    const double share = written["share"].number();
    if (kind == "apply")
        return effect::Apply{status(status_key),
                             on,
                             chance,
                             written["resisted"].flag() && on == Whom::foe,
                             small(written["turns"]),
                             small(written["stacks"]),
                             written["chains"].flag()};
    if (kind == "remove") return effect::Remove{status(status_key), on};
    if (kind == "dispel")
        return effect::Dispel{written["kind"].text() == "buff", on, whole(written["count"])};
    if (kind == "heal") {
        const Value& below = written["below"];
        return effect::Heal{aid(written, true),
                            below.is_null() ? std::nullopt : std::optional{below.number()}};
    }
    if (kind == "strike") return effect::Strike{strike(written, salt)};
    if (kind == "tick")
        return effect::Tick{family(status_key), library_["statuses"][status_key]["name"].text(),
                            whole(written["times"]), written["remaining"].flag()};
    if (kind == "reflect")
        return effect::Reflect{scaling_.buff(share), written["element"].choice<Element>()};
    if (kind == "pay") return effect::Pay{share};
    if (kind == "delay") return effect::Delay{share, chance};
    if (kind == "hasten") return effect::Hasten{whole(written["turns"])};
    return effect::Perish{};
}

} // namespace rollscope::sxs
