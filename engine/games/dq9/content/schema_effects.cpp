// The keys of each kind of effect. A range that runs backwards is taken as its first end.
#include "engine/games/dq9/content/schema.hpp"

#include <cmath>
#include <utility>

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

Field needs_damage_field() { return field::flag("needs_damage", "Only after damage", false); }

StatusMask mask_of(const std::vector<StatusId>& listed) {
    StatusMask mask = 0;
    for (const StatusId status : listed) mask |= bit(status);
    return mask;
}

// A figure, and optionally how it rises with a stat or the sum of two.
Fields<WrittenScale> scale_fields(const Field& least) {
    using field::integer;
    constexpr int highest_sum = 2 * highest_stat;
    return {{&WrittenScale::least, least},
            {&WrittenScale::most, integer("most", "At the highest stat", 0, least.max).if_given()},
            {&WrittenScale::low,
             integer("low", "Stat at which it starts to rise", 0, highest_sum - 1).or_else(0)},
            {&WrittenScale::high,
             integer("high", "Stat at which it stops", 1, highest_sum).or_else(highest_stat)}};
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
    std::optional<Power> power;
    float spread = 0;
    std::optional<float> spread_share;
    std::optional<int> monster;
    std::optional<float> monster_spread;
    std::optional<WrittenByLevel> by_level;
    float per_mp = 0;
    bool pierces_metal = false;
    std::optional<bool> resisted_as_death;
    std::optional<float> share;

    Amount amount(Power usual) const {
        return {scale(),
                power.value_or(usual),
                spread,
                spread_share.value_or(0),
                monster.value_or(least),
                monster_spread.value_or(spread),
                by_level.transform(&WrittenByLevel::by_level)};
    }
};

Fields<WrittenAmount> with_amount(Fields<WrittenAmount> own) {
    using namespace field;
    return own.add({&WrittenAmount::power, choice<Power>("rises_with", "Rises with").if_given()})
        .add({&WrittenAmount::spread_share,
              rate("spread_share", "Spread as a share", 0, 1).if_given()})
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

struct WrittenBlow : effect::Blow {
    std::optional<float> given_most_factor;
    std::vector<StatusId> ailments;
    std::optional<float> given_ailment_factor;
    std::optional<bool> given_shared;
    std::optional<float> given_deftness_share;

    effect::Blow blow() const {
        effect::Blow made = static_cast<const effect::Blow&>(*this);
        if (family.empty()) made.family_factor = 1;
        if (given_most_factor > factor) {
            made.least_drawn = std::exchange(made.factor, 1.0F);
            made.most_drawn = *given_most_factor;
        }
        made.against = mask_of(ailments);
        made.ailment_factor = given_ailment_factor.value_or(1);
        made.shared = given_shared.value_or(false);
        made.deftness_share = given_deftness_share.value_or(0);
        made.varies =
            made.most_drawn > 0 || made.against != 0 || made.shared || made.deftness_share > 0;
        return made;
    }
};

void add_blow(Cases<WrittenEffect>& cases) {
    using namespace field;
    using B = WrittenBlow;
    add_effect<B>(
        cases, "blow",
        {{&B::style, choice<BlowStyle>("style", "Style").or_else(BlowStyle::skill)},
         {&B::factor, number("factor", "Factor", 0, 100).or_else(1)},
         {&B::given_most_factor, number("most_factor", "Drawn up to", 0, 100).if_given()},
         {&B::attack_factor, number("attack_factor", "Factor on the attack", 0, 100).or_else(1)},
         {&B::family, text("family", "Good against").if_given()},
         {&B::family_factor, number("family_factor", "Factor against it", 0, 100).or_else(1)},
         {&B::ailments,
          list("statuses", "Good against ailments", ailment_field(), 0, 8).or_else({}).if_given()},
         {&B::given_ailment_factor,
          number("ailment_factor", "Factor against them", 0, 100).if_given()},
         {&B::given_shared, optional_flag("shared", "Over one more than its targets")},
         {&B::given_deftness_share,
          rate("deftness_share", "Share of deftness added", 0, 1).if_given()},
         {&B::drain, share_field("drain", "Share healed")},
         {&B::recoil, share_field("recoil", "Share taken")},
         {&B::pierces_metal, pierces_field()}},
        [](const B& written) { return written.blow(); });
}

void add_hp_effects(Cases<WrittenEffect>& cases) {
    using namespace field;
    add_blow(cases);
    add_effect(cases, "damage",
               with_amount({{&WrittenAmount::per_mp,
                             number("per_mp", "For each MP, spending all", 0, 100).or_else(0)},
                            {&WrittenAmount::share,
                             rate("share", "Or this share of the HP left", 0, 1).if_given()},
                            {&WrittenAmount::resisted_as_death,
                             optional_flag("resisted_as_death", "Resisted as instant death is")},
                            {&WrittenAmount::pierces_metal, pierces_field()}}),
               [](const WrittenAmount& e) {
                   return effect::FixedDamage{e.amount(Power::might), e.per_mp, e.share.value_or(0),
                                              e.resisted_as_death.value_or(false), e.pierces_metal};
               });
    add_effect(cases, "heal",
               with_amount({{&WrittenAmount::share,
                             share_field("share", "At least this share of max HP")}}),
               [](const WrittenAmount& e) {
                   return effect::Healing{e.amount(Power::mending), e.share.value_or(0)};
               });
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
        .add({&WrittenGive::needs_damage, needs_damage_field()})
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

struct WrittenDeath : WrittenScale {
    bool needs_damage = false;
    bool pierces_metal = false;
};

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
    add_effect(cases, "death",
               Fields<WrittenDeath>{{&WrittenDeath::needs_damage, needs_damage_field()},
                                    {&WrittenDeath::pierces_metal, pierces_field()}}
                   .add_all(scale_fields(chance_field())),
               [](const WrittenDeath& e) {
                   return effect::Death{e.scale(), e.needs_damage, e.pierces_metal};
               });
    add_effect<WrittenCure>(
        cases, "cure",
        {{&WrittenCure::ailments, list("statuses", "Ailments", ailment_field(), 0, 8)},
         {&WrittenCure::lowered_tiers, flag("lowered_tiers", "Lowered tiers too", false)}},
        [](const WrittenCure& e) { return effect::Cure{mask_of(e.ailments), e.lowered_tiers}; });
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
    add_effect<effect::Sacrifice>(
        cases, "sacrifice",
        {{&effect::Sacrifice::share, rate("share", "Share of the HP left", 0, 1).or_else(1)},
         {&effect::Sacrifice::plus, integer("plus", "Plus", 0, most_amount).or_else(0)}});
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
