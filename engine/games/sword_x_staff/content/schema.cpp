#include "engine/games/sword_x_staff/content/schema.hpp"

#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/state.hpp"

namespace rollscope::sxs {
namespace {

using namespace field;

constexpr double most_rating = 1e9;
constexpr double most_rate = 10;
constexpr double most_coefficient = 100;
constexpr double most_seconds = 30;
constexpr double most_turns = 99;
constexpr std::size_t most_effects = 8;

Field rules() {
    return record(
        "rules", "Rules",
        {flag("stage", "Stage statuses", true)
             .explained("Beauty of Balance I, and the ramp from round 12"),
         round_cap(100).explained(
             "100 in a duel, 25 in the arena; a fight that reaches it is a draw"),
         integer("server_age", "Server age in days", 0, 10'000)
             .or_else(150)
             .explained("Sets the skill rank that the governor expects"),
         flag("governor", "PvP governor", true).explained("Beauty of Balance II"),
         choice("random_hits", "Random-target hits", names("all", "cells"))
             .or_else("all")
             .explained("all: each one lands; cells: past the sure ones, each picks a cell")
             .in_group("Other readings"),
         choice("counters", "When-hit Charms answer", names("any-damage", "technique-hits"))
             .or_else("any-damage")
             .explained("For Counter Blade: any-damage, as the guide says, or technique-hits, as "
                        "its card does")
             .in_group("Other readings"),
         choice("taunt", "Taunt", names("shown-only", "blocks-support"))
             .or_else("shown-only")
             .explained("blocks-support: a taunted fighter casts only damaging Techniques")
             .in_group("Other readings"),
         choice("damp", "Damp", names("multiplies", "adds"))
             .or_else("multiplies")
             .explained("Whether its 30% multiplies the Frozen chance or is added to it")
             .in_group("Other readings")});
}

// A low ceiling on chances also catches `crit_rate = 5`, meant as 5%.
double most_of(Stat stat) {
    if (stat == Stat::def_ignore) return 1;
    const bool chance = stat == Stat::crit_rate || stat == Stat::crit_res ||
                        stat == Stat::block_rate || stat == Stat::accuracy;
    return chance ? 3 : most_rate;
}

// What a character has before any gear.
double starting_figure(Stat stat) {
    if (stat == Stat::block_efficiency) return 1;
    return stat == Stat::crit_dmg ? 0.5 : 0;
}

Field sheet() {
    std::vector<Field> fields;
    for (std::size_t i = 0; i < written_stats; ++i) {
        const auto stat = static_cast<Stat>(i);
        const std::string key{info(stat).key};
        const std::string label{info(stat).label};
        Field made = info(stat).unit == Unit::rate
                         ? rate(key, label, 0, most_of(stat))
                         : integer(key, label, floor_of(stat), most_rating);
        if (stat > Stat::spd) made.fallback = starting_figure(stat);
        made.often_over_one = stat == Stat::crit_dmg || stat == Stat::block_efficiency;
        made.step = info(stat).unit == Unit::rate ? 0.01 : stat > Stat::spd ? 1'000 : 1;
        fields.push_back(std::move(made).in_group(std::string{info(stat).group}));
    }
    return record("stats", "Sheet", std::move(fields));
}

Field loadout(const std::string& collection, std::string label, std::string item) {
    Field made = list(collection, std::move(label), reference("", std::move(item), collection), 0,
                      slot_count);
    made.slots = true;
    return made;
}

// `rank` and `skill_level` are needed too. `prepare` asks for them, and says what to write.
std::vector<Field> fighter() {
    Field role = reference("class", "Class", "classes");
    role.sets_preset = true;
    const Field rank = integer("", "Rank", 1, highest_skill_rank).or_else(usual_skill_rank);
    const auto exceptions = [&](const char* key, const char* label, const char* collection) {
        Field made = map(key, label, collection, rank)
                         .explained("Ranks that differ from the skill rank")
                         .in_group("Finer points");
        made.yields_to = "skill_rank";
        return made;
    };
    return {std::move(role),
            reference("rank", "Rank", "ranks").if_given(),
            loadout("techniques", "Techniques", "Technique").in_loadout(LoadoutRole::in_order),
            loadout("charms", "Charms", "Charm").in_loadout(),
            integer("skill_rank", "Skill rank", 1, highest_skill_rank)
                .or_else(usual_skill_rank)
                .explained("Of every Technique and Charm; 16 to 23 is Divine"),
            integer("skill_level", "Skill level", lowest_skill_level, highest_skill_level)
                .if_given()
                .explained("The flat parts are known for these levels only"),
            sheet(),
            exceptions("technique_ranks", "Technique ranks", "techniques"),
            exceptions("charm_ranks", "Charm ranks", "charms"),
            unrestricted().in_group("Finer points")};
}

Field chance_field() { return rate("chance", "Chance", 0, 1).or_else(1); }
Field coefficient() { return rate("coefficient", "Coefficient", 0, most_coefficient); }
Field flat() { return number("flat", "Flat factor", 0, most_coefficient).or_else(0); }
Field pvp_scale() { return rate("pvp_scale", "PvP scale", 0, 1).or_else(1); }
Field governed() { return flag("governed", "Governed", true); }
Field scales_with() { return choice("of", "Share of", names("atk", "def")).or_else("atk"); }
Field falloff() { return rate("falloff", "Falloff", 0, 1).or_else(0); }
Field element() { return choice<Element>("element", "Element").or_else(Element::physical); }
Field whom(Whom fallback) { return choice<Whom>("on", "On").or_else(fallback); }

std::vector<Field> aid(Measure fallback) {
    return {choice<Measure>("of", "Share of").or_else(fallback), coefficient(), flat(), pvp_scale(),
            governed()};
}

Field scaled() { return flag("scaled", "Scaled by rank", true); }

std::vector<Field> heal() {
    std::vector<Field> fields = aid(Measure::max_hp);
    fields.push_back(scaled());
    fields.push_back(rate("below", "Only under this share of HP", 0.01, 1).if_given());
    fields.push_back(rate("at_most", "At most this share of max HP", 0.01, 1).if_given());
    return fields;
}

// A strike has effects of its own, but no strike among them.
Field effects(bool may_strike = true) {
    std::vector cases{
        record("apply", "Apply a status",
               {reference("status", "Status", "statuses"), whom(Whom::foe), chance_field(),
                flag("resisted", "Resisted", true),
                integer("turns", "Turns", 0, most_turns).or_else(0),
                integer("stacks", "Stacks", 1, 99).or_else(1),
                flag("chains", "Sets off Charms", true)}),
        record("remove", "Remove a status",
               {reference("status", "Status", "statuses"), whom(Whom::self)}),
        record("dispel", "Dispel",
               {choice("kind", "Kind", names("buff", "debuff")), whom(Whom::self),
                integer("count", "Count", 1, status_capacity).or_else(1)}),
        record("heal", "Heal", heal()),
        record("tick", "Set off ticks",
               {reference("status", "Status", "statuses"),
                integer("times", "Times", 1, 10).or_else(1),
                flag("remaining", "All that remain", false)}),
        record("reflect", "Reflect", {rate("share", "Share", 0, most_rate), element()}),
        record("pay", "Pay HP", {rate("share", "Share", 0, 0.99)}),
        record("delay", "Delay the foe", {rate("share", "Share", 0, 1), chance_field()}),
        record("hasten", "Shorten cooldowns", {integer("turns", "Turns", 1, most_turns)}),
        record("perish", "Die", {})};
    if (may_strike)
        cases.push_back(
            record("strike", "Strike",
                   {element(), scales_with(), coefficient(), flat(), pvp_scale(), governed(),
                    flag("chains", "Sets off Charms", true), falloff(),
                    integer("falloff_steps", "Falloff steps", 0, 99).or_else(0), effects(false)}));
    return list("effects", "Effects", variant("Effect", "do", std::move(cases)), 0, most_effects);
}

Field triggers(bool of_charm) {
    std::vector<std::string_view> moments;
    for (const std::string_view name : all_names<Moment>) {
        const Moment moment = from_name<Moment>(name).value_or(Moment{});
        const bool charm_only =
            moment == Moment::battle_start || moment == Moment::hp_lost || moment == Moment::lethal;
        if (of_charm ? moment < Moment::applied : !charm_only) moments.push_back(name);
    }
    std::vector fields{choice("on", "When", moments),
                       chance_field(),
                       choice<Element>("element", "Element").if_given(),
                       reference("status", "Status", "statuses").if_given(),
                       flag("technique_only", "Technique hits only", false),
                       flag("or_at", "At the threshold too", false),
                       rate("threshold", "Share of HP", 0.01, 1).or_else(0.5),
                       effects()};
    if (of_charm) {
        fields.push_back(integer("every", "Every", 1, 99).or_else(1));
        fields.push_back(integer("uses", "Uses", 0, 99).or_else(0));
    }
    return list("triggers", "Triggers", record("", "Trigger", std::move(fields)), 0,
                triggers_per_entry);
}

Field modifiers() {
    return list(
        "modifiers", "Modifiers",
        record("", "Modifier",
               {choice<Stat>("stat", "Stat"),
                rate("add", "Added", -most_rating, most_rating).or_else(0),
                rate("share", "Share", -1, most_rate).or_else(0), flat(),
                choice<Curve>("curve", "Curve of the flat part").if_given(),
                list("by_quality", "Added, by quality",
                     rate("", "Added", -most_rating, most_rating), quality_count, quality_count)
                    .if_given(),
                scaled(), flag("per_element", "Per element equipped", false)}),
        0, most_effects);
}

Field unmodelled() {
    return list("unmodelled", "Not modelled",
                record("", "Effect", {choice<Unmodelled>("why", "Why"), text("what", "What", 200)}),
                0, most_effects);
}

std::vector<Field> skill(std::vector<Field> own) {
    const Field hit =
        record("", "Hit",
               {list("at", "Times", number("", "Seconds", 0, most_seconds), 1, Skill::max_hits),
                scales_with(), coefficient().or_else(0), flat(), effects(),
                reference("follow_up", "Follow-up", "skills").if_given()});
    own.insert(own.end(), {element(), list("hits", "Hits", hit, 0, Skill::max_hits),
                           number("duration", "Cast length", 0.1, most_seconds).or_else(1),
                           choice<Basis>("timing", "Basis of the times").or_else(Basis::assumed),
                           choice<Motion>("motion", "Motion").or_else(Motion::melee), falloff(),
                           pvp_scale(), governed(), flag("doom", "Doom damage", false),
                           record("random", "Random target",
                                  {integer("sure", "Sure hits", 0, Skill::max_hits),
                                   integer("cells", "Cells", 1, 1000)})
                               .if_given()});
    return own;
}

std::vector<Field> equippable(std::vector<Field> own) {
    own.insert(own.begin(),
               {list("classes", "Classes", reference("", "Class", "classes"), 0, 8)
                    .explained("Those that learn it; with none, any fighter can equip it"),
                integer("tier", "Tier of its flat parts", 1, highest_curve_tier).if_given(),
                unmodelled()});
    return own;
}

Field statuses() {
    return collection(
        "statuses", "Status",
        {choice<StatusKind>("kind", "Kind"), text("family", "Family").if_given(),
         integer("level", "Level", 0, 9).or_else(0),
         choice<Ageing>("ageing", "Loses a turn at").or_else(Ageing::turn_end),
         choice<Reapply>("reapply", "When applied again").or_else(Reapply::renew),
         choice<SpentBy>("spent_by", "Spent by").or_else(SpentBy::nothing),
         choice<Control>("control", "Control").or_else(Control::none),
         flag("dispellable", "Dispellable", true),
         integer("max_stacks", "Stacks", 1, 99).or_else(1), modifiers(),
         record("shield", "Shield", aid(Measure::def)).if_given(),
         record("eases", "Eases a status",
                {reference("status", "Status", "statuses"), rate("by", "By", 0, most_rate)})
             .if_given(),
         triggers(false), unmodelled()});
}

Field ranks() {
    const auto base = [](const char* key, const char* label) {
        return number(key, label, 1, most_rating);
    };
    return collection("ranks", "Rank",
                      {base("mastery", "Mastery base"), base("affinity", "Affinity base"),
                       base("rating", "Rating base"), base("effect", "Effect base"),
                       number("first_pvp", "First PvP divisor", 1, 100),
                       number("second_pvp", "Second PvP divisor", 1, 100),
                       number("speed_scale", "Speed scale", 1, 1000).or_else(1),
                       number("balance", "Balance", 0.01, 1).or_else(1),
                       flag("known_curves", "Its flat parts are known", false)});
}

} // namespace

Schema schema() {
    return {
        .rules = rules(),
        .fighter = fighter(),
        .collections = {
            collection("classes", "Class",
                       {integer("tier", "Tier", 1, highest_tier),
                        reference("parent", "Parent", "classes").if_given(), text("look", "Look")}),
            ranks(),
            collection("techniques", "Technique",
                       equippable(skill({integer("cooldown", "Cooldown", 0, most_turns).or_else(0),
                                         flag("zero_initial_cd", "Zero Initial CD", false),
                                         flag("before_battle", "Cast before battle", false),
                                         integer("uses", "Uses", 0, 99).or_else(0)}))),
            collection("charms", "Charm", equippable({modifiers(), triggers(true)})),
            collection("skills", "Follow-up", skill({})),
            statuses(),
        }};
}

} // namespace rollscope::sxs
