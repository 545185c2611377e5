// From an entry of the content to a Spell and its effects.
#include "engine/games/dofus/content/written.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

// Compiles one entry, and adds its effects to the book as it meets them.
class SpellCompiler {
public:
    SpellCompiler(Spellbook& book, const CastableEntry& entry, Problems& problems)
        : book_(book), entry_(entry), problems_(problems),
          spell_{static_cast<const ContentEntry&>(entry), static_cast<const CastTerms&>(entry)} {}

    Spell& compile(std::string key, grid::Area area) && {
        spell_.key = std::move(key);
        spell_.salt = Salt{spell_.key};
        spell_.range = {entry_.range == 0 ? 0 : *entry_.min_range, entry_.range};
        if (spell_.range.least > spell_.range.most)
            complain(entry_.min_range.origin, "min_range is over range");
        spell_.area = area;
        spell_.effects = add_effects(entry_.effects);
        spell_.summary = summarise(spell_, book_);
        return book_.spells.emplace_back(std::move(spell_));
    }

private:
    void complain(const Origin& where, std::string_view what) {
        problems_.emplace_back(where, fmt::format("{}: {}", spell_.name, what));
    }

    Bounds bounds_of(const WrittenBounds& written) {
        const Bounds bounds{*written.min, written.max.value_or(*written.min)};
        if (bounds.least > bounds.most)
            complain(written.min.origin, "an effect's min is over its max");
        return bounds;
    }

    std::vector<EffectId> add_effects(const std::vector<WrittenEffect>& list) {
        std::vector<EffectId> ids;
        ids.reserve(list.size());
        for (const WrittenEffect& written : list) ids.push_back(add_effect(written));
        return ids;
    }

    EffectId add_effect(const WrittenEffect& written) {
        const int line = lines_++;
        Effect effect{.kind = written.kind,
                      .spell = static_cast<SpellId>(book_.spells.size()),
                      .salt = axis::hit(line),
                      .status_key =
                          line == 0 ? spell_.key : fmt::format("{}:{}", spell_.key, line + 1),
                      .on = written.on,
                      .turns = written.turns,
                      .chance = written.chance};
        if (auto* glyph = std::get_if<GlyphEffect>(&effect.kind))
            glyph->effects = add_effects(written.glyph_effects);
        effect.plain = bounds_of(written.amount);
        effect.critical = written.critical ? bounds_of(*written.critical) : effect.plain;
        if (effect.is<DamageEffect>()) effect.hit = ++spell_.hits;
        judge_effect(effect, book_);
        book_.effects.push_back(std::move(effect));
        return static_cast<EffectId>(book_.effects.size() - 1);
    }

    Spellbook& book_;
    const CastableEntry& entry_;
    Problems& problems_;
    Spell spell_;
    int lines_ = 0;
};

// That of the next spell to be added, if none has the key.
SpellId id_for(const Spellbook& book, std::string_view key) {
    return static_cast<SpellId>(std::ranges::find(book.spells, key, &Spell::key) -
                                book.spells.begin());
}

} // namespace

SpellId Spellbook::add_spell(const Value& content, std::string_view key, Problems& problems) {
    const SpellId id = id_for(*this, key);
    if (index(id) < spells.size()) return id;
    const auto entry = entry_of<SpellEntry>(content, key);
    SpellCompiler{*this, entry, problems}.compile(entry.key, entry.area);
    return id;
}

SpellId Spellbook::add_weapon(const Value& content, std::string_view key, Problems& problems) {
    const std::string own_key = fmt::format("weapon:{}", key); // a spell may have the same key
    const SpellId id = id_for(*this, own_key);
    if (index(id) < spells.size()) return id;
    const auto entry = entry_of<WeaponEntry>(content, key);
    const auto type = entry_of<WeaponType>(content, entry.type);
    Spell& spell = SpellCompiler{*this, entry, problems}.compile(own_key, type.area);
    spell.weapon = {entry.type, type.rated, entry.critical_bonus};
    spell.failure_ends_turn = true;
    return id;
}

} // namespace rollscope::dofus
