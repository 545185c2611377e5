// The keys of each kind of effect. A range that runs backwards is taken as its first end.
#include "engine/games/dq9/content/schema.hpp"

#include <cmath>

namespace rollscope::dq9 {
namespace {

// Every effect has one more key.
template <class Part>
struct WithOnSelf : Part {
    bool on_self = false;
};

// `make` turns what was read into one of AnyEffect's types.
template <class Part, class Make = std::identity>
void add_effect(Cases<WrittenEffect>& cases, const char* key, const Fields<Part>& fields,
                Make make = {}) {
    Fields<WithOnSelf<Part>> all;
    all.add_all(fields).add(
        {&WithOnSelf<Part>::on_self, field::flag("on_self", "Once, on the user", false)});
    cases.add(key, key, std::move(all), [make](WithOnSelf<Part> written) {
        return WrittenEffect{make(static_cast<Part&>(written)), written.on_self};
    });
}

Field share_field(const char* key, const char* label) {
    return field::rate(key, label, 0, 1).or_else(0);
}
Field chance_field() { return field::integer("chance", "Chance %", 0, 100).in_percent_points(); }
Field pierces_field() { return field::flag("pierces_metal", "Metal does not stop it", false); }
Field ailment_field() { return field::choice("status", "Ailment", names_in(statuses::ailments)); }

struct WrittenScale {
    int least = 0;
    std::optional<int> most;
    int low = 0;
    int high = highest_stat;

    Scale scale() const {
        return {least, std::max(least, most.value_or(0)), low, std::max(low + 1, high)};
    }
};

// A figure, and optionally how it rises with might or mending.
Fields<WrittenScale> scale_fields(const Field& least) {
    using field::integer;
    return {{&WrittenScale::least, least},
            {&WrittenScale::most, integer("most", "At the highest stat", 0, least.max).if_given()},
            {&WrittenScale::low,
             integer("low", "Stat at which it starts to rise", 0, highest_stat - 1).or_else(0)},
            {&WrittenScale::high,
             integer("high", "Stat at which it stops", 1, highest_stat).or_else(highest_stat)}};
}

struct WrittenByLevel : ByLevel {
    std::optional<float> given_square_over;

    ByLevel by_level() const {
        return {per_level, given_square_over.value_or(0), plus, least, std::max(least, most)};
    }

    static const Fields<WrittenByLevel>& fields() {
        using field::number;
        static const Fields<WrittenByLevel> bound{
            {&WrittenByLevel::per_level,
             number("per_level", "For each level", 0, 1'000).or_else(0)},
            {&WrittenByLevel::given_square_over,
             number("square_over", "The level's square, over", 1, 1'000).if_given()},
            {&WrittenByLevel::plus, number("plus", "Plus", 0, most_amount).or_else(0)},
            {&WrittenByLevel::least, number("least", "Least share", 0, 10).or_else(1)},
            {&WrittenByLevel::most, number("most", "Most share", 0, 10).or_else(1)}};
        return bound;
    }
};

// Of damage or of a heal.
struct WrittenAmount : WrittenScale {
    float spread = 0;
    std::optional<int> monster;
    std::optional<float> monster_spread;
    std::optional<WrittenByLevel> by_level;
    float per_mp = 0;
    bool pierces_metal = false;
    float share = 0;

    Amount amount() const {
        return {scale(), spread, monster.value_or(least), monster_spread.value_or(spread),
                by_level.transform(&WrittenByLevel::by_level)};
    }
};

Fields<WrittenAmount> with_amount(Fields<WrittenAmount> own) {
    using namespace field;
    return own
        .add({&WrittenAmount::spread,
              number("spread", "Spread either way", 0, most_amount).or_else(0)})
        .add({&WrittenAmount::monster,
              integer("monster", "From a monster", 0, most_amount).if_given()})
        .add({&WrittenAmount::monster_spread,
              number("monster_spread", "Its spread", 0, most_amount).if_given()})
        .add(
            {&WrittenAmount::by_level,
             record<WrittenByLevel>("monster_by_level", "From a monster, by its level").if_given()})
        .add_all(scale_fields(integer("amount", "Amount", 0, most_amount).or_else(0)));
}

struct WrittenRevival : WrittenScale {
    int chance = 100;
};

void add_hp_effects(Cases<WrittenEffect>& cases) {
    using namespace field;
    using effect::Blow;
    add_effect<Blow>(
        cases, "blow",
        {{&Blow::style, choice<BlowStyle>("style", "Style").or_else(BlowStyle::skill)},
         {&Blow::factor, number("factor", "Factor", 0, 100).or_else(1)},
         {&Blow::attack_factor, number("attack_factor", "Factor on the attack", 0, 100).or_else(1)},
         {&Blow::family, text("family", "Good against").if_given()},
         {&Blow::family_factor, number("family_factor", "Factor against it", 0, 100).or_else(1)},
         {&Blow::drain, share_field("drain", "Share healed")},
         {&Blow::recoil, share_field("recoil", "Share taken")},
         {&Blow::pierces_metal, pierces_field()}},
        [](Blow blow) {
            if (blow.family.empty()) blow.family_factor = 1;
            return blow;
        });
    add_effect(cases, "damage",
               with_amount({{&WrittenAmount::per_mp,
                             number("per_mp", "For each MP, spending all", 0, 100).or_else(0)},
                            {&WrittenAmount::pierces_metal, pierces_field()}}),
               [](const WrittenAmount& e) {
                   return effect::FixedDamage{e.amount(), e.per_mp, e.pierces_metal};
               });
    add_effect(cases, "heal",
               with_amount({{&WrittenAmount::share,
                             share_field("share", "At least this share of max HP")}}),
               [](const WrittenAmount& e) { return effect::Healing{e.amount(), e.share}; });
    add_effect(
        cases, "revive",
        Fields<WrittenRevival>{{&WrittenRevival::chance, chance_field().or_else(100)}}.add_all(
            scale_fields(integer("percent", "HP %", 1, 100).in_percent_points())),
        [](const WrittenRevival& e) { return effect::Revive{e.scale(), e.chance}; });
}

struct WrittenGive : WrittenScale, effect::Give {
    Element element = Element::none;
    Element second_element = Element::none;
};

Fields<WrittenGive> with_resistance(const Field& chance, Fields<WrittenGive> own) {
    using namespace field;
    return own.add({&WrittenGive::unstoppable, flag("unstoppable", "Nothing resists it", false)})
        .add({&WrittenGive::needs_damage, flag("needs_damage", "Only after damage", false)})
        .add({&WrittenGive::monster_chance,
              integer("monster_chance", "Chance % from a monster", 0, 100)
                  .in_percent_points()
                  .if_given()})
        .add_all(scale_fields(chance));
}

effect::Give give_of(const WrittenGive& written) {
    effect::Give give = static_cast<const effect::Give&>(written);
    give.chance = written.scale();
    if (give.status == StatusId::fource)
        give.level = fource_bit(written.element) | fource_bit(written.second_element);
    return give;
}

struct WrittenCure {
    std::vector<StatusId> ailments;
    bool lowered_tiers = false;
};

void add_status_effects(Cases<WrittenEffect>& cases) {
    using namespace field;
    add_effect(cases, "ailment",
               with_resistance(chance_field(), {{&WrittenGive::status, ailment_field()}}), give_of);
    add_effect(
        cases, "tier",
        with_resistance(
            chance_field().or_else(75),
            {{&WrittenGive::status, choice("status", "Stat", names_in(statuses::tiers))},
             {&WrittenGive::level, integer("by", "Tiers", -2 * highest_tier, 2 * highest_tier)}}),
        give_of);
    add_effect<WrittenGive>(
        cases, "state",
        {{&WrittenGive::status, choice("status", "State", names_in(statuses::helpful))},
         {&WrittenGive::element,
          choice<Element>("element", "A Fource's element").or_else(Element::fire)},
         {&WrittenGive::second_element,
          choice<Element>("second_element", "Its second element").or_else(Element::none)}},
        give_of);
    add_effect(cases, "death", scale_fields(chance_field()),
               [](const WrittenScale& e) { return effect::Death{e.scale()}; });
    add_effect<WrittenCure>(
        cases, "cure",
        {{&WrittenCure::ailments, list("statuses", "Ailments", ailment_field(), 0, 8)},
         {&WrittenCure::lowered_tiers, flag("lowered_tiers", "Lowered tiers too", false)}},
        [](const WrittenCure& e) {
            effect::Cure cure{.lowered_tiers = e.lowered_tiers};
            for (const StatusId ailment : e.ailments) cure.ailments |= bit(ailment);
            return cure;
        });
    add_effect<effect::Tension>(
        cases, "tension",
        {{&effect::Tension::tiers, integer("tiers", "Tiers", 1, full_tension).or_else(1)},
         {&effect::Tension::sure, flag("sure", "With no coin at the last", false)}});
}

void add_mp_effects(Cases<WrittenEffect>& cases) {
    using namespace field;
    using effect::DrainMp;
    using effect::RestoreMp;
    add_effect<RestoreMp>(
        cases, "restore-mp",
        {{&RestoreMp::amount, integer("amount", "MP", 0, most_amount).or_else(0)},
         {&RestoreMp::spread, integer("spread", "Spread either way", 0, most_amount).or_else(0)},
         {&RestoreMp::least_share, share_field("least", "Least share of max MP")},
         {&RestoreMp::most_share, share_field("most", "Most share")},
         {&RestoreMp::from_user, flag("from_user", "The user pays them", false)}},
        [](RestoreMp restore) {
            restore.most_share = std::max(restore.least_share, restore.most_share);
            return restore;
        });
    add_effect<DrainMp>(
        cases, "drain-mp",
        {{&DrainMp::least, integer("least", "Least", 0, highest_stat)},
         {&DrainMp::most, integer("most", "Most", 0, highest_stat)},
         {&DrainMp::keeps, flag("keeps", "The user gains them", false)}},
        [](const DrainMp& e) { return DrainMp{e.least, std::max(e.least, e.most), e.keeps}; });
}

struct WrittenExperience {
    double least = 1;
    double most = 1;
    bool by_level = false;
    bool gold = false;
};

void add_battle_effects(Cases<WrittenEffect>& cases) {
    using namespace field;
    add_effect<effect::Dispel>(cases, "dispel", {});
    add_effect<effect::Steal>(cases, "steal", {});
    add_effect<effect::SureDrops>(cases, "sure-drops",
                                  {{&effect::SureDrops::common, share_field("common", "Common")},
                                   {&effect::SureDrops::rare, share_field("rare", "Rare")}});
    add_effect<WrittenExperience>(
        cases, "experience",
        {{&WrittenExperience::least, number("least", "Least", 1, 10)},
         {&WrittenExperience::most, number("most", "Most", 1, 10)},
         {&WrittenExperience::by_level, flag("by_level", "The level limits it", false)},
         {&WrittenExperience::gold, flag("gold", "Gold too", false)}},
        [](const WrittenExperience& e) {
            const auto tenths = [](double factor) {
                return static_cast<int>(std::lround(factor * 10));
            };
            return effect::Experience{tenths(e.least), tenths(std::max(e.least, e.most)),
                                      e.by_level, e.gold};
        });
    add_effect<effect::Sacrifice>(cases, "sacrifice", {});
    add_effect<effect::Flee>(cases, "flee", {});
    add_effect<effect::Call>(
        cases, "call",
        {{&effect::Call::most, integer("most", "Up to this many monsters", 1, most_monsters)},
         {&effect::Call::monster,
          reference<MonsterEntry>("monster", "Of another kind").if_given()}});
    add_effect<effect::Fuse>(
        cases, "fuse",
        {{&effect::Fuse::count, integer("count", "Awake in its group", 2, most_monsters)},
         {&effect::Fuse::into, reference<MonsterEntry>("into", "Into")}});
    add_effect<effect::Replace>(
        cases, "replace", {{&effect::Replace::with, reference<MonsterEntry>("into", "With")}});
}

} // namespace

const Cases<WrittenEffect>& WrittenEffect::fields() {
    static const auto bound = [] {
        Cases<WrittenEffect> cases{"type"};
        add_hp_effects(cases);
        add_status_effects(cases);
        add_mp_effects(cases);
        add_battle_effects(cases);
        return cases;
    }();
    return bound;
}

} // namespace rollscope::dq9
