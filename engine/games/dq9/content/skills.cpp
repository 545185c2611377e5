// From an entry of the content to a Skill.
#include "engine/games/dq9/parts.hpp"

#include <cmath>

namespace rollscope::dq9 {
namespace {

float real(const Value& value) { return static_cast<float>(value.number()); }

// A range that runs backwards is taken as its first end.
Scale scale_of(const Value& written, const char* key) {
    const int least = written[key].small_integer();
    const int low = written["low"].small_integer();
    return {least, std::max(least, written["most"].small_integer()), low,
            std::max(low + 1, written["high"].small_integer())};
}

std::optional<ByLevel> by_level_of(const Value& written) {
    if (written.is_null()) return std::nullopt;
    const float least = real(written["least"]);
    return ByLevel{real(written["per_level"]), real(written["square_over"]), real(written["plus"]),
                   least, std::max(least, real(written["most"]))};
}

Scale chance_of(const Value& written, Side user) {
    const int fixed = written["monster_chance"].small_integer();
    return user == monster_side && !written["monster_chance"].is_null()
               ? Scale{fixed, fixed}
               : scale_of(written, "chance");
}

Amount amount_of(const Value& written) {
    const auto or_else = [&](const char* key, const char* other) {
        return written[written[key].is_null() ? other : key];
    };
    return {scale_of(written, "amount"), real(written["spread"]),
            or_else("monster", "amount").small_integer(), real(or_else("monster_spread", "spread")),
            by_level_of(written["monster_by_level"])};
}

decltype(Effect::what) what_of(const Value& written, Side user,
                               const std::function<BuildId(const std::string&)>& monster_of) {
    const std::string& type = written["type"].text();
    const auto status = written["status"].choice<Status>();
    const double least = written["least"].number();
    const double most = std::max(least, written["most"].number());
    if (type == "blow")
        return effect::Blow{written["style"].choice<Style>(),
                            real(written["factor"]),
                            real(written["attack_factor"]),
                            written["family"].text(),
                            written["family"].is_null() ? 1 : real(written["family_factor"]),
                            real(written["drain"]),
                            real(written["recoil"]),
                            written["pierces_metal"].flag()};
    const bool by_level = user == monster_side && !written["monster_by_level"].is_null();
    if (type == "damage")
        return effect::Damage{amount_of(written), by_level ? 0 : real(written["per_mp"]),
                              written["pierces_metal"].flag()};
    if (type == "heal") return effect::Heal{amount_of(written), real(written["share"])};
    if (type == "revive")
        return effect::Revive{scale_of(written, "percent"), written["chance"].small_integer()};
    if (type == "ailment" || type == "tier")
        return effect::Give{status, type == "tier" ? written["by"].small_integer() : 1,
                            chance_of(written, user), written["unstoppable"].flag(),
                            written["needs_damage"].flag()};
    if (type == "state" && status == Status::fource)
        return effect::Give{status, fource_bit(written["element"].choice<Element>()) |
                                        fource_bit(written["second_element"].choice<Element>())};
    if (type == "state") return effect::Give{status};
    if (type == "death") return effect::Death{scale_of(written, "chance")};
    if (type == "tension")
        return effect::Tension{written["tiers"].small_integer(), written["sure"].flag()};
    if (type == "restore-mp")
        return effect::RestoreMp{static_cast<float>(least), static_cast<float>(most),
                                 written["amount"].small_integer(),
                                 written["spread"].small_integer(), written["from_user"].flag()};
    if (type == "drain-mp")
        return effect::DrainMp{static_cast<int>(least), static_cast<int>(most),
                               written["keeps"].flag()};
    if (type == "dispel") return effect::Dispel{};
    if (type == "steal") return effect::Steal{};
    if (type == "sure-drops")
        return effect::SureDrops{written["common"].number(), written["rare"].number()};
    if (type == "experience")
        return effect::Experience{static_cast<int>(std::lround(least * 10)),
                                  static_cast<int>(std::lround(most * 10)),
                                  written["by_level"].flag()};
    if (type == "sacrifice") return effect::Sacrifice{};
    if (type == "flee") return effect::Flee{};
    if (type == "call") return effect::Call{written["most"].small_integer()};
    if (type == "fuse")
        return effect::Fuse{written["count"].small_integer(), monster_of(written["into"].text())};
    if (type == "replace") return effect::Replace{monster_of(written["into"].text())};
    effect::Cure cure{.lowered_tiers = written["lowered_tiers"].flag()};
    for (const Value& ailment : written["statuses"].items())
        cure.ailments |= bit(ailment.choice<Status>());
    return cure;
}

StatusMask stance_of(const Effect& effect) {
    const auto* give = effect.as<effect::Give>();
    return give ? bit(give->status) & (statuses::stances | bit(Status::knight_watch)) : 0;
}

Purpose purpose_of(const Skill& skill) {
    if (skill.reach == Reach::fallen) return Purpose::revive;
    if (skill.harms || skill.find<effect::Death>()) return Purpose::damage;
    if (skill.heals && skill.kind != Kind::coup) return Purpose::heal;
    return skill.urges.empty() && skill.find<effect::Cure>() ? Purpose::cure : Purpose::support;
}

// These are of the user or of the whole battle, whatever the skill is aimed at.
bool is_own(const Effect& effect) {
    return stance_of(effect) != 0 || effect.as<effect::Experience>() ||
           effect.as<effect::Sacrifice>() || effect.as<effect::Flee>() ||
           effect.as<effect::Call>() || effect.as<effect::Fuse>() || effect.as<effect::Replace>();
}

// What an entry leaves out follows from its kind and its effects.
void settle_usual(Skill& skill, const Value& written) {
    const auto flag_or = [&](const char* name, bool usual) {
        return written[name].is_null() ? usual : written[name].flag();
    };
    const bool spell = skill.kind == Kind::spell;
    const bool breath = skill.kind == Kind::breath;
    const bool avoidable = skill.physical && skill.kind < Kind::coup;
    skill.counterable = flag_or("counterable", skill.physical && skill.kind == Kind::ability);
    skill.contact = flag_or("contact", skill.physical);
    skill.reflectable = flag_or("reflectable", skill.hostile()) && (spell || breath);
    skill.dodgeable = flag_or("dodgeable", avoidable || breath);
    skill.blockable = flag_or("blockable", avoidable);
    skill.rouses = flag_or("rouses", skill.physical);
    const bool can_be_critical = skill.hostile() || skill.heals;
    skill.critical_share = !written["critical_share"].is_null() ? real(written["critical_share"])
                           : skill.physical                     ? 1.0F
                           : spell && can_be_critical           ? 0.5F
                                                                : 0.0F;
}

} // namespace

Skill read_skill(const Value& content, std::string_view collection, std::string_view key, Side user,
                 const std::function<BuildId(const std::string&)>& monster_of) {
    const Value& written = content[collection][key];
    const bool item = collection == "items";
    Skill skill{.key = (item ? "item:" : "") + std::string{key},
                .name = written["name"].text(),
                .kind = item ? Kind::item : written["kind"].choice<Kind>(),
                .reach = written["reach"].choice<Reach>(),
                .element = written["element"].choice<Element>(),
                .mp = written["mp"].small_integer(),
                .cap = written["cap"].small_integer(),
                .least_hits = std::max(1, written["hits"].small_integer()),
                .falls_off = written["falloff"].flag(),
                .chains = written["chains"].flag(),
                .ignores_guards = written["ignores_guards"].flag(),
                .others_only = written["others_only"].flag(),
                .random_fights_only = written["random_fights_only"].flag(),
                .needs = written["needs"].text(),
                .never_chosen = written["never_chosen"].flag(),
                .least_attacks = written["least_attacks"].small_integer()};
    skill.salt = Salt{skill.key};
    if (!written["only_on"].is_null()) skill.only_on = written["only_on"].choice<Status>();
    skill.most_hits = std::max(skill.least_hits, written["most_hits"].small_integer());
    for (const Value& urge : written["urges"].items())
        skill.urges.push_back(static_cast<std::uint8_t>(urge.integer()));

    std::uint64_t line = 0;
    for (const Value& one : written["effects"].items()) {
        Effect effect{what_of(one, user, monster_of), effect_salt(line++)};
        const bool own = is_own(effect) || (one["on_self"].flag() && !effect.as<effect::Blow>());
        const auto* damage = effect.as<effect::Damage>();
        const auto* give = effect.as<effect::Give>();
        skill.stance |= stance_of(effect);
        skill.physical = skill.physical || effect.as<effect::Blow>();
        skill.harms = skill.harms || skill.physical || (damage && !own);
        skill.heals = skill.heals || (effect.as<effect::Heal>() && !skill.hostile());
        skill.spends_all_mp = skill.spends_all_mp || (damage && damage->per_mp > 0);
        skill.stuns_all =
            skill.stuns_all || (give && give->unstoppable && give->status == Status::lost_turn);
        (own ? skill.own_effects : skill.effects).push_back(std::move(effect));
    }
    // A monster's Magic Burst goes by its level, and has nothing to do with MP.
    if (!skill.spends_all_mp &&
        std::ranges::any_of(written["effects"].items(),
                            [](const Value& one) { return one["per_mp"].number() > 0; }))
        skill.mp = 0;
    settle_usual(skill, written);
    skill.haste = skill.find<effect::Flee>() || skill.kind == Kind::co_op ? Haste::flight
                  : skill.stance != 0                                     ? Haste::stance
                  : written["first"].flag()                               ? Haste::first
                                                                          : Haste::normal;
    skill.purpose = purpose_of(skill);
    return skill;
}

} // namespace rollscope::dq9
