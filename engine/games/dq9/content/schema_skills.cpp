// The keys of skills and items.
#include "engine/games/dq9/content/schema.hpp"

namespace rollscope::dq9 {

namespace {

Fields<WrittenSkill> skill_and_item_fields(Reach usual_reach) {
    using namespace field;
    return {{&WrittenSkill::reach, choice<Reach>("reach", "Reach")
                                       .explained("One foe, a group, all or random ones; or the "
                                                  "user, an ally, the party or one who has fallen")
                                       .or_else(usual_reach)},
            {&WrittenSkill::element, choice<Element>("element", "Element").or_else(Element::none)},
            {&WrittenSkill::cap, integer("cap", "Cap", 1, most_amount).or_else(SkillTraits{}.cap)},
            {&WrittenSkill::effects,
             list(gap_key::effects, "Effects", WrittenEffect::fields().described("effect"), 0, 8)},
            {&WrittenSkill::lacks, text(gap_key::lacks, "What no source gives", 200).if_given()},
            {&WrittenSkill::example, text("example", "Effects to start from", 400).if_given()},
            {&WrittenSkill::outside_battle,
             optional_flag(gap_key::outside_battle, "Of no use in battle")}};
}

Fields<WrittenSkill> skill_only_fields() {
    using namespace field;
    using S = WrittenSkill;
    Field kind = choice<SkillKind>("kind", "Kind").or_else(SkillKind::ability);
    std::erase(kind.choices, name_of(SkillKind::item));
    return {
        {&S::kind, kind},
        {&S::mp, integer("mp", "MP", 0, highest_stat).explained("What it costs").or_else(0)},
        {&S::needs, needs_field()},
        {&S::least_hits, integer("hits", "Hits", 1, 16).or_else(1)},
        {&S::most_hits, integer("most_hits", "Most hits", 1, 16)
                            .explained("With this, the count of hits is drawn from Hits up to it")
                            .if_given()},
        {&S::first, flag("first", "Strikes first", false)},
        {&S::last, flag("last", "Strikes last", false)},
        {&S::one_group, flag("one_group", "Its random hits stay in one group", false)},
        {&S::falls_off, flag("falloff", "Weaker on each further target", false)},
        {&S::critical_share, rate("critical_share", "Share of the critical chance", 0, 10)
                                 .explained("Left out, 100% for a blow and 50% for a spell")
                                 .if_given()},
        {&S::counterable, optional_flag("counterable", "Can be countered")},
        {&S::reflectable, optional_flag("reflectable", "Can be reflected")},
        {&S::contact, optional_flag("contact", "At close range")},
        {&S::chains, flag("chains", "Builds a combo", false)},
        {&S::dodgeable, optional_flag("dodgeable", "Can be dodged")
                            .explained("Left out, a blow or a breath can be")},
        {&S::blockable,
         optional_flag("blockable", "Can be blocked").explained("Left out, only a blow can be")},
        {&S::rouses, optional_flag("rouses", "Its damage wakes a sleeper")},
        {&S::ignores_guards, flag("ignores_guards", "Defend does not lessen it", false)},
        {&S::others_only, flag("others_only", "Not on its user", false)},
        {&S::only_on,
         choice("only_on", "A monster uses it only on", names_in(statuses::ailments)).if_given()},
        {&S::monsters_only, flag("monsters_only", "For monsters only", false)},
        {&S::random_fights_only, flag("random_fights_only", "Not in scripted fights", false)},
        {&S::urges, list("urges", "Urges that a companion needs",
                         integer("", "Urge", 0, urge_count - 1), 0, 4)},
        {&S::never_chosen, flag("never_chosen", "A companion never chooses it", false)},
        {&S::least_attacks,
         integer("least_attacks", "Only in a fight of this many attacks", 0, 1'000).or_else(0)}};
}

} // namespace

Field optional_flag(const char* key, const char* label) {
    return field::flag(key, label, false).or_else({}).if_given();
}

Field needs_field() {
    return field::text(training_key::needs, "Weapon type, shield or fisticuffs").if_given();
}

const Fields<SkillEntry>& SkillEntry::fields() {
    static const auto bound = Fields<SkillEntry>{}
                                  .add_all(skill_and_item_fields(Reach::one))
                                  .add_all(skill_only_fields());
    return bound;
}

const Fields<ItemEntry>& ItemEntry::fields() {
    static const auto bound =
        Fields<ItemEntry>{{&ItemEntry::lasting, field::flag("lasting", "Never used up", false)}}
            .add_all(skill_and_item_fields(Reach::ally));
    return bound;
}

} // namespace rollscope::dq9
