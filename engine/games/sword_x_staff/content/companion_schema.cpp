// The keys of summons and Fantomon, and of a character's own Fantomon.
#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/content/schema_parts.hpp"
#include "engine/games/sword_x_staff/content/written_companions.hpp"

namespace rollscope::sxs {
namespace {

constexpr double fullest_gauge = 10'000;

Fields<CompanionEntry> companion_fields() {
    using namespace field;
    return {{&CompanionEntry::look, text("look", "Look").if_given()},
            {&CompanionEntry::techniques,
             list("techniques", "Techniques", reference<CompanionTechnique>("", "Technique"), 0,
                  slot_count)
                 .as_slots()},
            {&CompanionEntry::charms,
             list("charms", "Charms", reference<CompanionCharm>("", "Charm"), 0, slot_count)
                 .as_slots()},
            {&CompanionEntry::life, integer("life", "Life in turns", 0, most_turns).or_else(0)},
            {&CompanionEntry::move, cells_field("move", "Cells walked", 0).or_else(usual_move)},
            {&CompanionEntry::stealth, flag("stealth", "Stealth", false)},
            {&CompanionEntry::unmodelled, unmodelled_field()}};
}

Field stat_share_field(Stat stat) {
    return field::rate(std::string{info(stat).key}, std::string{info(stat).label}, 0, most_rate);
}

Field fantomon_stat_field(Stat stat) {
    return field::integer(std::string{info(stat).key}, std::string{info(stat).label},
                          floor_of(stat), most_rating)
        .if_given();
}

} // namespace

const Fields<CompanionTechnique>& CompanionTechnique::fields() {
    static const auto bound = joined<CompanionTechnique>(TechniqueEntry::fields());
    return bound;
}

const Fields<CompanionCharm>& CompanionCharm::fields() {
    static const auto bound = joined<CompanionCharm>(CharmEntry::fields());
    return bound;
}

const Fields<SummonEntry>& SummonEntry::fields() {
    using namespace field;
    static const auto bound = joined<SummonEntry>(
        companion_fields(),
        Fields<SummonEntry>{
            {&SummonEntry::cells, offsets_field()},
            {&SummonEntry::acts_at_once, flag("acts_at_once", "Acts at once", true)},
            {&SummonEntry::decoy, flag("decoy", "Decoy", false)},
            {&SummonEntry::hp, stat_share_field(Stat::hp)},
            {&SummonEntry::atk, stat_share_field(Stat::atk)},
            {&SummonEntry::def, stat_share_field(Stat::def)},
            {&SummonEntry::spd, stat_share_field(Stat::spd)},
            {&SummonEntry::scales,
             choice<SummonScale>("scales", "What the rank scales").or_else(SummonScale::hp)},
            {&SummonEntry::flat, flat_field()},
            {&SummonEntry::tier,
             integer("tier", "Tier of its flat part", 1, highest_curve_tier).if_given()}});
    return bound;
}

const Fields<FantomonEntry>& FantomonEntry::fields() {
    using namespace field;
    static const auto bound = joined<FantomonEntry>(
        companion_fields(),
        Fields<FantomonEntry>{
            {&FantomonEntry::support, reference<CompanionCharm>("support", "Support").if_given()},
            {&FantomonEntry::gauge_start,
             integer("gauge_start", "Gauge at the start", 0, fullest_gauge).or_else(0)},
            {&FantomonEntry::gauge_full,
             integer("gauge_full", "Full gauge", 1, fullest_gauge).if_given()},
            {&FantomonEntry::appears,
             choice<Appears>("appears", "Appears").or_else(Appears::behind)}});
    return bound;
}

const Fields<FantomonStats>& FantomonStats::fields() {
    static const Fields<FantomonStats> bound{{&FantomonStats::hp, fantomon_stat_field(Stat::hp)},
                                             {&FantomonStats::atk, fantomon_stat_field(Stat::atk)},
                                             {&FantomonStats::def, fantomon_stat_field(Stat::def)},
                                             {&FantomonStats::spd, fantomon_stat_field(Stat::spd)}};
    return bound;
}

const Fields<WrittenFantomon>& WrittenFantomon::fields() {
    using namespace field;
    static const Fields<WrittenFantomon> bound{
        {&WrittenFantomon::kind, reference<FantomonEntry>("kind", "Kind")},
        {&WrittenFantomon::adult,
         flag("adult", "Adult", false)
             .explained("An adult fills a gauge, and then takes the field")},
        {&WrittenFantomon::rank, integer("rank", "Skill rank", 1, highest_skill_rank)
                                     .if_given()
                                     .explained("Left out, it is its owner's skill rank")},
        {&WrittenFantomon::level, integer("level", "Level", lowest_skill_level, highest_skill_level)
                                      .if_given()
                                      .explained("Left out, it is its owner's skill level")},
        {&WrittenFantomon::stats,
         record<FantomonStats>("stats", "Stats")
             .explained("Left out, they are assumed: half its owner's HP, ATK and DEF, and all "
                        "its SPD")},
        {&WrittenFantomon::gauge_bonus,
         integer("gauge_bonus", "Gauge from upgrades", 0, fullest_gauge).or_else(0)}};
    return bound;
}

} // namespace rollscope::sxs
