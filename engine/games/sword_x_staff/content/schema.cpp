// The keys of a scenario's rules and fighters, and of classes.
#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/content/written_companions.hpp"
#include "engine/games/sword_x_staff/parts.hpp"
#include "engine/schema/readings.hpp"

namespace rollscope::sxs {
namespace {

constexpr const char* skill_rank_key = "skill_rank";
constexpr ReadingsUnder reading{"Other readings"};

// A low ceiling on chances also catches `crit_rate = 5`, meant as 5%.
double most_of(Stat stat) {
    if (stat == Stat::def_ignore) return 1;
    const bool chance =
        is_one_of(stat, Stat::crit_rate, Stat::crit_res, Stat::block_rate, Stat::accuracy);
    return chance ? 3 : most_rate;
}

// What a character has before any gear.
double starting_figure(Stat stat) {
    if (stat == Stat::block_efficiency) return 1;
    return stat == Stat::crit_dmg ? 0.5 : 0;
}

Field sheet_field(Stat stat) {
    const std::string key{info(stat).key};
    const std::string label{info(stat).label};
    const bool is_rate = info(stat).unit == Unit::rate;
    const bool is_main = info(stat).group == StatGroup::main;
    Field made = is_rate ? field::rate(key, label, 0, most_of(stat))
                         : field::integer(key, label, floor_of(stat), most_rating);
    if (!is_main) made.fallback = starting_figure(stat);
    made.often_over_one = is_one_of(stat, Stat::crit_dmg, Stat::block_efficiency);
    if (stat == Stat::accuracy) made.help = "A rating such as 37700 goes in accuracy_flat";
    made.step = is_rate ? 0.01 : is_main ? 1 : 1'000;
    return std::move(made).in_group(std::string{name_of(info(stat).group)});
}

template <class Entry>
Field slots(const char* label, const char* item) {
    return field::list(std::string{Entry::collection}, label, field::reference<Entry>("", item), 0,
                       slot_count)
        .as_slots();
}

Field skill_rank_field(const char* key, const char* label) {
    return field::integer(key, label, 1, highest_skill_rank).or_else(usual_skill_rank);
}

// A preset does not give it to a fighter that gives the other key.
Field yielding_to(const char* other, Field made) {
    made.yields_to = other;
    return made;
}

Field level_field(const char* key, const char* label) {
    return field::integer(key, label, 1, highest_level);
}

// By Technique or Charm, the figures that differ from the one under `usual_key`.
template <class Entry>
Field exceptions(const char* key, const char* label, const char* usual_key, Field item,
                 const char* help) {
    return yielding_to(usual_key,
                       field::map(key, label, std::string{Entry::collection}, std::move(item))
                           .explained(help)
                           .in_group("Finer points"));
}

template <class Entry>
Field own_ranks(const char* key, const char* label) {
    return exceptions<Entry>(key, label, skill_rank_key, skill_rank_field("", "Rank"),
                             "Ranks that differ from the skill rank");
}

template <class Entry>
Field own_levels(const char* key, const char* label) {
    return exceptions<Entry>(key, label, Character::skill_level_key, level_field("", "Level"),
                             "Levels that differ from the skill level");
}

} // namespace

Field server_age_field() {
    return field::integer("server_age", "Server age in days", 0, 10'000)
        .or_else(Options{}.server_age);
}

const Fields<Options>& Options::fields() {
    static const auto bound =
        Fields<Options>{
            {&Options::field,
             field::choice<Arena>("field", "Field")
                 .or_else(Arena::grid)
                 .explained("grid is the game's fight; none is the guide's duel, with "
                            "no cells, summons or Fantomon")},
            {&Options::map, field::terrain("map", "Map").or_else(real_map)},
            {&Options::stage, field::flag("stage", "Stage statuses", true)
                                  .explained("Beauty of Balance I, and the ramp from round 12")},
            {&Options::round_cap, field::round_cap(Options{}.round_cap)
                                      .explained("100 in a duel or a team fight, 25 in the arena")},
            {&Options::server_age,
             server_age_field().explained("Sets the skill rank that the governor expects")},
            {&Options::governor,
             field::flag("governor", "PvP governor", true).explained("Beauty of Balance II")},
            reading(&Options::at_cap, "at_cap", "At the round cap",
                    "standing: more characters standing wins, then more HP left; or a draw"),
            reading(
                &Options::counters, "counters", "When-hit Charms answer",
                "For Counter Blade: any-damage, as the guide says, or technique-hits, as its card "
                "does"),
            reading(&Options::damp, "damp", "Damp",
                    "Whether its 30% multiplies the Frozen chance or is added to it")}
            .add_all(GridReadings::fields());
    return bound;
}

const Fields<WrittenSheet>& WrittenSheet::fields() {
    static const auto bound = [] {
        Fields<WrittenSheet> all;
        for (const Stat stat : all_stats)
            if (on_sheet(stat))
                all.add({sheet_field(stat), [stat](WrittenSheet& sheet, const Value& checked) {
                             sheet[stat] = checked.number();
                         }});
        return all;
    }();
    return bound;
}

const Fields<ClassChoice>& ClassChoice::fields() {
    static const auto bound = [] {
        Field role = field::reference<ClassEntry>("class", "Class");
        role.sets_preset = true;
        return Fields<ClassChoice>{{&ClassChoice::class_key, std::move(role)}};
    }();
    return bound;
}

// `level` or `rank` is needed too. `prepare` asks for it, and says what to write.
const Fields<Character>& Character::fields() {
    using namespace field;
    static const auto bound =
        Fields<Character>{}
            .add_all(ClassChoice::fields())
            .add_all(Fields<Character>{
                {&Character::level,
                 yielding_to(rank_key, level_field(level_key, "Level").if_given())
                     .explained("The character's. It gives what ratings are divided by, the rank "
                                "and the skill level")},
                {&Character::rank,
                 yielding_to(level_key, reference<RankEntry>(rank_key, "Rank").if_given())
                     .explained("The character's. With no level, it is at its level cap")},
                {&Character::techniques, slots<TechniqueEntry>("Techniques", "Technique")
                                             .in_loadout(LoadoutRole::in_order)},
                {&Character::charms, slots<CharmEntry>("Charms", "Charm").in_loadout()},
                {&Character::skill_rank,
                 skill_rank_field(skill_rank_key, "Skill rank")
                     .explained("Of every Technique and Charm that has no rank of its own, under "
                                "Finer points; 16 to 23 is Divine")},
                {&Character::skill_level,
                 yielding_to(level_key, level_field(skill_level_key, "Skill level").if_given())
                     .explained("Of every Technique and Charm; by default the character's level")},
                {&Character::cell, field::cell("cell", "Cell")
                                       .if_given()
                                       .explained("Left out, it is the next place of its side")},
                {&Character::fantomon,
                 record<WrittenFantomon>("fantomon", "Fantomon").with_shorthand().if_given()},
                {&Character::stats,
                 record<WrittenSheet>("stats", "Sheet")
                     .explained("Type the stats as the game's screen shows them. Charms are added "
                                "to them.")},
                {&Character::technique_ranks,
                 own_ranks<TechniqueEntry>("technique_ranks", "Technique ranks")},
                {&Character::charm_ranks, own_ranks<CharmEntry>("charm_ranks", "Charm ranks")},
                {&Character::technique_levels,
                 own_levels<TechniqueEntry>("technique_levels", "Technique levels")},
                {&Character::charm_levels, own_levels<CharmEntry>("charm_levels", "Charm levels")},
                {&Character::unrestricted, field::unrestricted().in_group("Finer points")}});
    return bound;
}

const Fields<ClassEntry>& ClassEntry::fields() {
    using namespace field;
    static const Fields<ClassEntry> bound{
        {&ClassEntry::tier, integer("tier", "Tier", 1, highest_tier)},
        {&ClassEntry::parent, reference<ClassEntry>("parent", "Parent").if_given()},
        {&ClassEntry::look, text("look", "Look")}};
    return bound;
}

Schema schema() {
    using namespace field;
    return {.rules = record<Options>("rules", "Rules"),
            .fighter = Character::fields().described(),
            .collections = {collection<ClassEntry>("Class"), collection<RankEntry>("Rank"),
                            collection<TechniqueEntry>("Technique"),
                            collection<CharmEntry>("Charm"), collection<FollowUpEntry>("Follow-up"),
                            collection<StatusEntry>("Status"), collection<SummonEntry>("Summon"),
                            collection<FantomonEntry>("Fantomon"),
                            collection<CompanionTechnique>("Companion's Technique"),
                            collection<CompanionCharm>("Companion's Charm")},
            .most_fighters = {team_size, team_size}};
}

} // namespace rollscope::sxs
