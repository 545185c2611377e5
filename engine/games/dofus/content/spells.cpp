// From an entry of the content to a Spell and its effects.

#include "engine/games/dofus/parts.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

constexpr int lasting_turns = 2;

Area area_of(const Value& written) {
    return {written["shape"].choice<Shape>(), written["size"].small_integer()};
}

class SpellReader {
public:
    SpellReader(const Candidate& entry, Author author, std::vector<Effect>& effects,
                Problems& problems)
        : written_(entry.content[entry.collection][entry.key]), effects_(effects),
          problems_(problems) {
        // A weapon and a spell may have the same key.
        spell_.key = (entry.collection == "weapons" ? "weapon:" : "") + std::string{entry.key};
        spell_.name = written_["name"].text();
        spell_.author = author;
        spell_.salt = Salt{spell_.key};
    }

    Spell read() && {
        spell_.ap = written_["ap"].small_integer();
        spell_.range = {written_["min_range"].small_integer(), written_["range"].small_integer()};
        if (spell_.range.most == 0) spell_.range.least = 0;
        if (spell_.range.least > spell_.range.most)
            complain(written_["min_range"], "min_range is over range");
        spell_.modifiable = written_["modifiable"].flag();
        spell_.sight = written_["sight"] != Value{false};
        spell_.line = written_["line"].flag();
        spell_.empty_cell = written_["empty_cell"].flag();
        spell_.critical = written_["critical"].small_integer();
        spell_.failure = written_["failure"].small_integer();
        spell_.failure_ends_turn = written_["failure_ends_turn"].flag();
        spell_.cooldown = written_["cooldown"].small_integer();
        spell_.per_turn = written_["per_turn"].small_integer();
        spell_.per_target = written_["per_target"].small_integer();
        spell_.reach = spell_.area = area_of(written_["area"]);
        spell_.effects = read_effects(written_["effects"]);
        find_role();
        return std::move(spell_);
    }

private:
    void complain(const Value& at, std::string_view what) {
        problems_.emplace_back(at.origin(), fmt::format("{}: {}", spell_.name, what));
    }

    Bounds bounds_of(const Value& written) {
        const Bounds bounds{written["min"].small_integer(),
                            written[written["max"].is_null() ? "min" : "max"].small_integer()};
        if (bounds.least > bounds.most) complain(written["min"], "an effect's min is over its max");
        return bounds;
    }

    decltype(Effect::what) what_of(const Value& written) {
        const std::string& type = written["type"].text();
        const auto element = written["element"].choice<Element>();
        const bool steals = written["steal"].flag();
        if (type == "damage") return effect::Damage{element, steals};
        if (type == "heal") return effect::Heal{};
        if (type == "poison") return effect::Poison{element};
        if (type == "remove")
            return effect::Removal{written["points"].choice<Points>(), written["certain"].flag(),
                                   steals};
        if (type == "mastery") return effect::Mastery{written["weapon"].text()};
        if (type == "push") return effect::Push{};
        if (type == "teleport") return effect::Teleport{};
        if (type == "boost")
            return effect::Boost{
                static_cast<Stat>(
                    std::ranges::find(stat_infos, written["stat"].text(), &StatInfo::key) -
                    stat_infos.begin()),
                steals};
        if (type == "armour") {
            effect::Armour armour;
            for (const Value& one : written["elements"].items())
                armour.elements.push_back(one.choice<Element>());
            return armour;
        }
        return effect::Glyph{written["radius"].small_integer(),
                             written["trigger"].choice<GlyphTrigger>(),
                             read_effects(written["effects"])};
    }

    std::vector<EffectId> read_effects(const Value& list) {
        std::vector<EffectId> ids;
        for (const Value& written : list.items()) {
            const int line = lines_++;
            Effect effect{.what = what_of(written),
                          .author = spell_.author,
                          .salt = axis::hit(line),
                          .status_key =
                              line == 0 ? spell_.key : fmt::format("{}:{}", spell_.key, line + 1),
                          .on = written["on"].choice<Whom>(),
                          .turns = written["turns"].small_integer(),
                          .chance = written["chance"].number()};
            effect.amounts = {
                bounds_of(written),
                bounds_of(written["critical"].is_null() ? written : written["critical"])};
            if (effect.as<effect::Damage>()) effect.hit = ++spell_.hits;
            judge(effect);
            ids.push_back(static_cast<EffectId>(effects_.size()));
            effects_.push_back(std::move(effect));
        }
        return ids;
    }

    // Whether it harms or helps whom it reaches. A glyph does what its lines are meant to do.
    void judge(Effect& effect) const {
        if (const auto* glyph = effect.as<effect::Glyph>()) {
            for (const EffectId id : glyph->effects) {
                effect.harms = effect.harms || is_hostile(effects_[index(id)]);
                effect.helps = effect.helps || is_friendly(effects_[index(id)]);
            }
        } else if (const auto* boost = effect.as<effect::Boost>()) {
            const auto [plain, critical] = effect.amounts;
            effect.harms = std::min(plain.least, critical.least) < 0;
            effect.helps = std::max(plain.most, critical.most) > 0;
            if (boost->steals != (boost->stat == Stat::critical_failures))
                std::swap(effect.harms, effect.helps);
        } else if (!effect.as<effect::Teleport>()) {
            effect.helps = effect.as<effect::Heal>() || effect.as<effect::Armour>() ||
                           effect.as<effect::Mastery>();
            effect.harms = !effect.helps;
        }
    }

    static bool is_hostile(const Effect& effect) {
        return effect.harms && (effect.on == Whom::all || effect.on == Whom::enemies);
    }
    static bool is_friendly(const Effect& effect) {
        return effect.helps && effect.on != Whom::enemies;
    }

    static Role role_of(const Effect& effect) {
        if (effect.as<effect::Teleport>()) return Role::jump;
        if (!is_hostile(effect))
            return !is_friendly(effect)        ? Role::none
                   : effect.as<effect::Heal>() ? Role::heal
                                               : Role::shield;
        return std::visit(Overloaded{[](const effect::Push&) { return Role::push; },
                                     [](const effect::Glyph&) { return Role::glyph; },
                                     [](const effect::Boost&) { return Role::curse; },
                                     [&](const effect::Removal& removal) {
                                         return effect.turns >= lasting_turns ? Role::lasting_loss
                                                : removal.certain             ? Role::certain_loss
                                                : removal.steals              ? Role::steal
                                                                              : Role::loss;
                                     },
                                     [](const auto&) { return Role::attack; }},
                          effect.what);
    }

    // What it does to an enemy says more than what it does for a friend, and damage says more
    // than a push or a curse.
    void find_role() {
        constexpr std::array precedence{Role::jump,  Role::lasting_loss, Role::steal,
                                        Role::loss,  Role::certain_loss, Role::attack,
                                        Role::glyph, Role::curse,        Role::push,
                                        Role::heal,  Role::shield,       Role::none};
        const auto* best = precedence.end() - 1;
        for (const EffectId id : spell_.effects) {
            const Effect& effect = effects_[index(id)];
            if (const auto* found = std::ranges::find(precedence, role_of(effect)); found < best) {
                best = found;
                if (const auto* removal = effect.as<effect::Removal>())
                    spell_.takes = removal->points;
            }
            if (const auto* glyph = effect.as<effect::Glyph>()) {
                spell_.reach = {Shape::circle, glyph->radius};
                spell_.lays_glyph = true;
                spell_.waits = effect.harms && glyph->trigger == GlyphTrigger::entry;
            }
            if (effect.as<effect::Push>())
                spell_.longest_push += std::max(effect.amounts[0].most, effect.amounts[1].most);
        }
        spell_.role = *best;
    }

    const Value& written_;
    std::vector<Effect>& effects_;
    Problems& problems_;
    Spell spell_;
    int lines_ = 0;
};

} // namespace

Spell read_spell(const Candidate& entry, Author author, std::vector<Effect>& effects,
                 Problems& problems) {
    return SpellReader{entry, author, effects, problems}.read();
}

Spell read_weapon(const Candidate& entry, Author author, std::vector<Effect>& effects,
                  Problems& problems) {
    const Value& written = entry.content["weapons"][entry.key];
    const std::string& type = written["type"].text();
    const Value& kind = entry.content["weapon_types"][type];
    const Value& role = entry.content["classes"][entry.fighter["class"].text()];
    const Value& rate = role["rates"][type].is_null() ? role["rate"] : role["rates"][type];
    Spell spell = read_spell(entry, author, effects, problems);
    spell.weapon = {type, kind["rated"].flag() ? rate.small_integer() : 100,
                    written["critical_bonus"].small_integer()};
    spell.failure_ends_turn = true;
    spell.reach = spell.area = area_of(kind["area"]);
    return spell;
}

} // namespace rollscope::dofus
