// The fields of a skill or an item, and of its effects.
#include "engine/games/dq9/parts.hpp"

namespace rollscope::dq9 {
namespace {

using namespace field;

constexpr double most_amount = 99'999;

std::span<const std::string_view> statuses_from(Status first, Status last) {
    return std::span{all_names<Status>}.subspan(index(first), index(last) - index(first) + 1);
}

// A figure, and optionally how it rises with might or mending.
std::vector<Field> scale(const Field& least, std::vector<Field> more = {}) {
    more.insert(more.end(),
                {least, integer("most", "At the highest stat", 0, least.max).if_given(),
                 integer("low", "Stat at which it starts to rise", 0, highest_stat - 1).or_else(0),
                 integer("high", "Stat at which it stops", 1, highest_stat).or_else(highest_stat)});
    return more;
}

Field by_level() {
    return record("monster_by_level", "From a monster, by its level",
                  {number("per_level", "For each level", 0, 1'000).or_else(0),
                   number("square_over", "The level's square, over", 1, 1'000).if_given(),
                   number("plus", "Plus", 0, most_amount).or_else(0),
                   number("least", "Least share", 0, 10).or_else(1),
                   number("most", "Most share", 0, 10).or_else(1)})
        .if_given();
}

// The fields of an effect that may be resisted.
std::vector<Field> resisted(const Field& chance, std::vector<Field> more) {
    more.insert(more.end(),
                {flag("unstoppable", "Nothing resists it", false),
                 flag("needs_damage", "Only after damage", false),
                 integer("monster_chance", "Chance % from a monster", 0, 100).if_given()});
    return scale(chance, std::move(more));
}

std::vector<Field> amount(std::vector<Field> more) {
    more.insert(more.end(),
                {number("spread", "Spread either way", 0, most_amount).or_else(0),
                 integer("monster", "From a monster", 0, most_amount).if_given(),
                 number("monster_spread", "Its spread", 0, most_amount).if_given(), by_level()});
    return scale(integer("amount", "Amount", 0, most_amount).or_else(0), std::move(more));
}

Field effects() {
    const auto effect = [](const char* key, std::vector<Field> fields = {}) {
        fields.push_back(flag("on_self", "Once, on the user", false));
        return record(key, key, std::move(fields));
    };
    const Field chance = integer("chance", "Chance %", 0, 100);
    const Field pierces = flag("pierces_metal", "Metal does not stop it", false);
    const auto share = [](const char* key, const char* label) {
        return rate(key, label, 0, 1).or_else(0);
    };
    const Field ailment =
        choice("status", "Ailment", statuses_from(Status::sleep, Status::envenomation));
    return list(
        "effects", "Effects",
        variant(
            "effect", "type",
            {effect("blow",
                    {choice<Style>("style", "Style").or_else(Style::skill),
                     number("factor", "Factor", 0, 100).or_else(1),
                     number("attack_factor", "Factor on the attack", 0, 100).or_else(1),
                     text("family", "Good against").if_given(),
                     number("family_factor", "Factor against it", 0, 100).or_else(1),
                     share("drain", "Share healed"), share("recoil", "Share taken"), pierces}),
             effect("damage",
                    amount({number("per_mp", "For each MP, spending all", 0, 100).or_else(0),
                            pierces})),
             effect("heal", amount({share("share", "At least this share of max HP")})),
             effect("revive",
                    scale(integer("percent", "HP %", 1, 100), {Field{chance}.or_else(100)})),
             effect("ailment", resisted(chance, {ailment})),
             effect("tier",
                    resisted(Field{chance}.or_else(75),
                             {choice("status", "Stat",
                                     statuses_from(Status::attack, Status::breath_ward)),
                              integer("by", "Tiers", -2 * highest_tier, 2 * highest_tier)})),
             effect(
                 "state",
                 {choice("status", "State", statuses_from(Status::alma_mater, Status::forbearance)),
                  choice<Element>("element", "A Fource's element").or_else(Element::fire),
                  choice<Element>("second_element", "Its second element").or_else(Element::none)}),
             effect("death", scale(chance)),
             effect("cure", {list("statuses", "Ailments", ailment, 0, 8),
                             flag("lowered_tiers", "Lowered tiers too", false)}),
             effect("tension", {integer("tiers", "Tiers", 1, full_tension).or_else(1),
                                flag("sure", "With no coin at the last", false)}),
             effect("restore-mp",
                    {integer("amount", "MP", 0, most_amount).or_else(0),
                     integer("spread", "Spread either way", 0, most_amount).or_else(0),
                     share("least", "Least share of max MP"), share("most", "Most share"),
                     flag("from_user", "The user pays them", false)}),
             effect("drain-mp", {integer("least", "Least", 0, highest_stat),
                                 integer("most", "Most", 0, highest_stat),
                                 flag("keeps", "The user gains them", false)}),
             effect("dispel"),
             effect("steal"),
             effect("sure-drops", {share("common", "Common"), share("rare", "Rare")}),
             effect("experience", {number("least", "Least", 1, 10), number("most", "Most", 1, 10),
                                   flag("by_level", "The level limits it", false)}),
             effect("sacrifice"),
             effect("flee"),
             effect("call", {integer("most", "Up to this many monsters", 1, most_monsters)}),
             effect("fuse", {integer("count", "Awake in its group", 2, most_monsters),
                             reference("into", "Into", "monsters")}),
             effect("replace", {reference("into", "With", "monsters")})}),
        0, 8);
}

} // namespace

std::vector<Field> skill_fields(bool of_item) {
    std::vector fields{choice<Reach>("reach", "Reach").or_else(of_item ? Reach::ally : Reach::one),
                       choice<Element>("element", "Element").or_else(Element::none),
                       integer("cap", "Cap", 1, most_amount).or_else(9'999), effects()};
    if (of_item) return fields;
    const auto override_flag = [](const char* key, const char* label) {
        return flag(key, label, false).or_else({}).if_given();
    };
    fields.insert(
        fields.end(),
        {choice("kind", "Kind", std::span{all_names<Kind>}.first(index(Kind::item)))
             .or_else(Kind::ability),
         integer("mp", "MP", 0, highest_stat).or_else(0),
         text("needs", "Weapon type, or shield").if_given(),
         integer("hits", "Hits", 1, 16).or_else(1),
         integer("most_hits", "Most hits", 1, 16).if_given(),
         flag("first", "Strikes first", false),
         flag("falloff", "Weaker on each further target", false),
         rate("critical_share", "Share of the critical chance", 0, 10).if_given(),
         override_flag("counterable", "Can be countered"),
         override_flag("reflectable", "Can be reflected"),
         override_flag("contact", "At close range"),
         flag("chains", "Builds a combo", false),
         override_flag("dodgeable", "Can be dodged"),
         override_flag("blockable", "Can be blocked"),
         override_flag("rouses", "Its damage wakes a sleeper"),
         flag("ignores_guards", "Defend does not lessen it", false),
         flag("others_only", "Not on its user", false),
         choice("only_on", "A monster uses it only on",
                statuses_from(Status::sleep, Status::envenomation))
             .if_given(),
         flag("monsters_only", "For monsters only", false),
         flag("random_fights_only", "Not in scripted fights", false),
         list("urges", "Urges that a companion needs", integer("", "Urge", 0, urge_count - 1), 0,
              4),
         flag("never_chosen", "A companion never chooses it", false),
         integer("least_attacks", "Only in a fight of this many attacks", 0, 1'000).or_else(0)});
    return fields;
}

} // namespace rollscope::dq9
