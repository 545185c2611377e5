// The keys of the content: classes, weapons, spells and their effects.
#include "engine/games/dofus/content/written.hpp"

namespace rollscope::dofus {
namespace {

constexpr double most_amount = 10'000;
constexpr double most_turns = 99;
constexpr double longest_push = 30;
constexpr double widest_area = 20;

Fields<WrittenBounds> bounds_fields(double least, double most) {
    return {
        {&WrittenBounds::min,
         field::integer("min", "Least", least, most)
             .explained("The base amount is drawn from this to the most, before any stat counts")},
        {&WrittenBounds::max, field::integer("max", "Most", least, most)
                                  .explained("Left out, the amount is always the least")
                                  .if_given()}};
}

// One kind's own keys stand beside those of every effect.
template <class Kind>
struct EffectKeys : WrittenEffect, Kind {};

// Builds the cases of an effect. Each also has a chance.
class EffectCases {
public:
    template <class Kind>
    void add(const char* key, Fields<EffectKeys<Kind>> fields) {
        fields.add({&WrittenEffect::chance, field::rate("chance", "Chance", 0, 1).or_else(1)});
        cases_.add(key, key, std::move(fields), [](EffectKeys<Kind> keys) {
            WrittenEffect& effect = keys;
            effect.kind = std::move(static_cast<Kind&>(keys));
            return std::move(effect);
        });
    }

    // For a kind that has an amount, from `least` to `most`, and recipients.
    template <class Kind>
    void add(const char* key, double least, double most, Fields<EffectKeys<Kind>> fields = {}) {
        const Fields<WrittenBounds> bounds = bounds_fields(least, most);
        fields.add_all(&WrittenEffect::amount, bounds)
            .add({&WrittenEffect::critical,
                  field::record("critical", "On a critical", bounds.described())
                      .explained("The amount on a critical hit. Left out, it is the same")
                      .with_shorthand()
                      .if_given()})
            .add({&WrittenEffect::on, field::choice<Recipients>("on", "On")
                                          .explained("Whom it reaches, of those in the area")
                                          .or_else(Recipients::all)});
        add(key, std::move(fields));
    }

    const Cases<WrittenEffect>& cases() const { return cases_; }

private:
    Cases<WrittenEffect> cases_{"type"};
};

Field effect_list(const Cases<WrittenEffect>& cases) {
    return field::list("effects", "Effects", cases.described("effect"), 1, 8);
}

Field boosted_stat() {
    Field made = field::choice<Stat>("stat", "Stat");
    std::erase_if(made.choices,
                  [](const std::string& key) { return !can_be_boosted(*from_name<Stat>(key)); });
    return made;
}

// A glyph's own effects cannot move anyone or lay another.
EffectCases effects_of_glyphs() {
    using namespace field;
    const Field element = choice<Element>("element", "Element");
    const Field turns = integer("turns", "Turns", 0, most_turns)
                            .explained("It lasts so many of its bearer's turns, and at least one")
                            .or_else(0);
    const Field steal = flag("steal", "The caster gains it", false);
    EffectCases all;
    all.add<DamageEffect>("damage", 0, most_amount,
                          {{&DamageEffect::element, element}, {&DamageEffect::steals, steal}});
    all.add<HealEffect>("heal", 0, most_amount);
    all.add<PoisonEffect>("poison", 0, most_amount,
                          {{&PoisonEffect::element, element}, {&WrittenEffect::turns, turns}});
    all.add<RemovalEffect>("remove", 0, 100,
                           {{&RemovalEffect::points, choice<Points>("points", "Points")},
                            {&RemovalEffect::certain, flag("certain", "Cannot be dodged", false)},
                            {&RemovalEffect::steals, steal},
                            {&WrittenEffect::turns, turns}});
    all.add<BoostEffect>("boost", -most_amount, most_amount,
                         {{&BoostEffect::stat, boosted_stat()},
                          {&BoostEffect::steals, steal},
                          {&WrittenEffect::turns, turns}});
    all.add<ArmourEffect>(
        "armour", 0, most_amount,
        {{&ArmourEffect::elements, list("elements", "Elements", element, 1, count_of<Element>)},
         {&WrittenEffect::turns, turns}});
    all.add<MasteryEffect>(
        "mastery", 0, 1'000,
        {{&MasteryEffect::weapon_type, reference<WeaponType>("weapon", "Weapon type")},
         {&WrittenEffect::turns, turns}});
    return all;
}

Field area_field() { return field::record<WrittenArea>("area", "Area").with_shorthand(); }

Field limit_field(const char* key, const char* label) {
    return field::integer(key, label, 0, most_turns).or_else(0);
}

Fields<CastableEntry> castable_fields() {
    using namespace field;
    constexpr double longest_range = 2 * limit::grid;
    return {
        {&CastTerms::ap, integer("ap", "AP", 1, 100).explained("The action points that it costs")},
        {&CastableEntry::min_range,
         integer("min_range", "Least range", 0, longest_range)
             .explained("The nearest cell that it can be aimed at; 0 is the caster's own")
             .or_else(1)},
        {&CastableEntry::range, integer("range", "Range", 0, longest_range)
                                    .explained("The farthest cell that it can be aimed at")
                                    .or_else(1)},
        {&CastTerms::critical,
         integer("critical", "Critical, 1 in", 0, 10'000)
             .explained("One cast in so many is critical, before any bonus; 0 for never")
             .or_else(0)},
        {&CastTerms::failure, integer("failure", "Failure, 1 in", 0, 10'000)
                                  .explained("One cast in so many fails; 0 for never")
                                  .or_else(100)},
        {&CastableEntry::effects, effect_list(WrittenEffect::fields())}};
}

} // namespace

// The widest that any effect allows.
const Fields<WrittenBounds>& WrittenBounds::fields() {
    static const Fields<WrittenBounds> bound = bounds_fields(-most_amount, most_amount);
    return bound;
}

const Cases<WrittenEffect>& WrittenEffect::fields() {
    static const Cases<WrittenEffect> cases = [] {
        using namespace field;
        EffectCases all = effects_of_glyphs();
        const Field glyph_lines = effect_list(all.cases());
        all.add<PushEffect>("push", 0, longest_push);
        all.add<TeleportEffect>("teleport", {});
        all.add<GlyphEffect>(
            "glyph",
            {{&GlyphEffect::radius, integer("radius", "Radius", 0, widest_area)},
             {&WrittenEffect::turns, integer("turns", "Turns", 1, most_turns)},
             {&GlyphEffect::trigger,
              choice<GlyphTrigger>("trigger", "Acts on").or_else(GlyphTrigger::turn_start)},
             {&WrittenEffect::glyph_effects, glyph_lines}});
        return all.cases();
    }();
    return cases;
}

const Fields<WrittenArea>& WrittenArea::fields() {
    using namespace field;
    static const Fields<WrittenArea> bound{
        {&grid::Area::size,
         integer("size", "Size", 0, widest_area)
             .explained("How many cells it reaches from the aim; 0 is that cell alone")
             .or_else(0)},
        {&grid::Area::shape,
         choice("shape", "Shape",
                names(name_of(grid::AreaShape::circle), name_of(grid::AreaShape::cross),
                      name_of(grid::AreaShape::bar)))
             .or_else(grid::AreaShape::circle)}};
    return bound;
}

const Fields<ClassEntry>& ClassEntry::fields() {
    using namespace field;
    static const Fields<ClassEntry> bound{
        {&ClassEntry::look, text("look", "Look")},
        {&ClassEntry::rate,
         integer("rate", "Rate with other weapons", 0, 1'000).or_else(ClassEntry{}.rate)},
        {&ClassEntry::rates,
         map("rates", "Rates", WeaponType::collection, integer("", "Rate", 0, 1'000))},
        {&ClassEntry::life_per_vitality,
         integer("life_per_vitality", "Life for a point of Vitality", 1, 10)
             .or_else(ClassEntry{}.life_per_vitality)},
        {&ClassEntry::life_per_initiative,
         integer("life_per_initiative", "Life to a point of initiative", 1, 100)
             .or_else(ClassEntry{}.life_per_initiative)},
        {&ClassEntry::any_spell, flag("any_spell", "May have any class's spells", false)},
        {&ClassEntry::monster,
         flag("monster", "Has no cap on resistance and gains no experience", false)}};
    return bound;
}

const Fields<WeaponType>& WeaponType::fields() {
    static const Fields<WeaponType> bound{
        {&WeaponType::area, area_field()},
        {&WeaponType::rated, field::flag("rated", "The class rate applies", true)}};
    return bound;
}

const Fields<WeaponEntry>& WeaponEntry::fields() {
    using namespace field;
    static const auto bound = Fields<WeaponEntry>{
        {&WeaponEntry::type, reference<WeaponType>("type", "Type")},
        {&WeaponEntry::critical_bonus,
         integer("critical_bonus", "Critical bonus", 0, most_amount).or_else(0)},
        {&WeaponEntry::level, integer("level", "Least level", 1, most_level).or_else(1)},
        {&WeaponEntry::life, integer("life", "Bonus of HP", -most_amount, most_amount).or_else(0)},
        {&WeaponEntry::stats,
         record<Sheet>(
             "stats", "Bonuses")}}.add_all(castable_fields());
    return bound;
}

const Fields<SpellEntry>& SpellEntry::fields() {
    using namespace field;
    static const auto bound = Fields<SpellEntry>{
        {&SpellEntry::class_key, reference<ClassEntry>("class", "Class")
                                     .explained("The class that may have it. Left out, any may")
                                     .if_given()},
        {&CastTerms::modifiable, flag("modifiable", "Range bonuses apply", false)},
        {&CastTerms::sight, flag("sight", "Needs line of sight", true)},
        {&CastTerms::line, flag("line", "In a straight line", false)},
        {&CastTerms::empty_cell, flag("empty_cell", "Needs an empty cell", false)},
        {&CastTerms::failure_ends_turn,
         flag("failure_ends_turn", "A failure ends the turn", false)},
        {&CastTerms::cooldown, limit_field("cooldown", "Cooldown")
                                   .explained("Turns before it can be cast again; 0 for none")},
        {&CastTerms::per_turn, limit_field("per_turn", "Casts a turn")
                                   .explained("The most casts in one turn; 0 for no limit")},
        {&CastTerms::per_target,
         limit_field("per_target", "Casts a target")
             .explained("The most casts on one target in a turn; 0 for no limit")},
        {&SpellEntry::area,
         area_field()}}.add_all(castable_fields());
    return bound;
}

} // namespace rollscope::dofus
