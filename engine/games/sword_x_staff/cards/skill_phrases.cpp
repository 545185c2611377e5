// The lines of a Technique, a follow-up and a Charm.
#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/cards/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

namespace rollscope::sxs {
namespace {

using Hits = std::span<const SkillHit>;

bool same_area(const grid::Area& a, const grid::Area& b) {
    return a.shape == b.shape && a.size == b.size && a.width == b.width && a.least == b.least;
}

// Neighbouring hits that differ only in their times.
struct Run {
    Hits hits;
    std::string size;  // "96% of ATK + 1,200"
    std::string terms; // its own area, its boost and its conditions
    std::string deeds;

    const SkillHit& first() const { return hits.front(); }
};

std::vector<Run> runs_of(const Skill& skill, const Targeting& targeting, const Voice& voice) {
    const auto terms_of = [&](const SkillHit& hit) {
        const bool own_area = voice.on_grid && hit.area && !same_area(*hit.area, targeting.area);
        const std::string_view centre = targeting.aim.at == AimAt::self ? "" : "the cell aimed at";
        return (own_area ? ", " + within(*hit.area, centre) : "") +
               (hit.boost ? ", " + boost_in_words(*hit.boost, voice) : "") +
               (hit.when.empty() ? "" : "," + provided(hit.when, voice));
    };
    const auto alike = [](const SkillHit& a, const SkillHit& b) {
        return a.coefficient == b.coefficient && a.flat == b.flat && a.of == b.of &&
               a.follow_up == b.follow_up;
    };
    std::vector<Run> runs;
    for (const SkillHit& hit : skill.hits) {
        std::string terms = terms_of(hit);
        std::string deeds = describe(hit.effects, voice);
        if (Run* last = runs.empty() ? nullptr : &runs.back();
            last && alike(last->first(), hit) && last->terms == terms && last->deeds == deeds)
            last->hits = {last->hits.data(), last->hits.size() + 1};
        else
            runs.emplace_back(Hits{&hit, 1},
                              power_in_words(hit.of, hit.coefficient, hit.flat, "", voice),
                              std::move(terms), std::move(deeds));
    }
    return runs;
}

std::string label_of(const Run& run) {
    const int first = run.first().number;
    const int last = run.hits.back().number;
    return fmt::format("{} {}", first == last ? "hit" : "hits", span_text(first, last));
}

Lines damage_lines(const Skill& skill, std::span<const Run> runs) {
    const bool plain = std::ranges::all_of(
        runs, [](const Run& run) { return !run.first().damaging() || run.terms.empty(); });
    Lines parts;
    for (const Run& run : runs) {
        if (!run.first().damaging()) continue;
        parts.push_back(
            plain || skill.damaging_hits == std::ssize(run.hits)
                ? fmt::format("{} of {}{}", counted(std::ssize(run.hits), "hit"), run.size,
                              run.terms)
                : fmt::format("{}: {}{}", capitalised(label_of(run)), run.size, run.terms));
    }
    if (plain && !parts.empty()) parts = {fmt::to_string(fmt::join(parts, ", then "))};
    for (std::string& part : parts) part += asides(skill.scales);
    return parts;
}

Lines effect_lines(const Skill& skill, std::span<const Run> runs) {
    const bool same_on_all = std::ranges::all_of(runs, [&](const Run& run) {
        return run.first().damaging() && run.deeds == runs.front().deeds;
    });
    Lines lines;
    for (const Run& run : same_on_all ? runs.first(std::min<std::size_t>(1, runs.size())) : runs) {
        if (run.deeds.empty()) continue;
        if (!run.first().damaging())
            lines.push_back(
                capitalised(run.deeds) + run.terms +
                (run.hits.size() > 1 ? ", " + counted(std::ssize(run.hits), "time") : ""));
        else if (skill.damaging_hits == 1)
            lines.push_back("On a hit: " + run.deeds);
        else
            lines.push_back(
                fmt::format("On {}: {}", same_on_all ? "each hit" : label_of(run), run.deeds));
    }
    return lines;
}

// One who casts on itself alone is its own ally.
Voice voice_of(const Targeting& targeting, bool on_grid) {
    Voice voice{.on_grid = on_grid};
    if (targeting.targets != Targets::allies) return voice;
    voice.foe = "the nearest enemy";
    if (targeting.area.radius() > 0)
        voice.ally = "each ally";
    else if (targeting.aim.at != AimAt::self)
        voice.ally = targeting.aim.at == AimAt::owner ? "its owner" : "the ally";
    return voice;
}

std::string seconds(Time time) { return decimal(static_cast<double>(time.count()) / 1000, 2); }

void add_casting(const CastingTerms& casting, Lines& lines) {
    if (casting.zero_initial_cooldown) lines.emplace_back("Zero Initial CD");
    if (casting.before_battle) lines.emplace_back("Also cast once before battle");
    if (casting.uses > 0) lines.push_back(counted(casting.uses, "use") + " a fight");
}

std::string describe(const Recast& recast, const Voice& voice) {
    return fmt::format("{} again{}, up to {} a turn",
                       recast.chance.certain() ? "Cast"
                                               : percent(recast.chance.value) + " chance to cast",
                       provided(recast.when, voice), counted(recast.most, "time"));
}

} // namespace

Lines describe(const Skill& skill, const Ability& ability, bool on_grid) {
    const Targeting& targeting = ability.targeting;
    const std::vector<Run> runs = runs_of(skill, targeting, voice_of(targeting, on_grid));
    const auto first_damage =
        std::ranges::find_if(runs, [](const Run& run) { return run.first().damaging(); });
    Lines lines = effect_lines(skill, {runs.begin(), first_damage});
    append(lines, damage_lines(skill, runs));
    append(lines, effect_lines(skill, {first_damage, runs.end()}));
    if (on_grid && skill.spread.kind != SpreadKind::none)
        lines.push_back(describe(skill.spread, targeting.targets));
    if (skill.falloff > 0)
        lines.push_back(fmt::format("Each further {} on a target is worth {} less",
                                    skill.damaging ? "hit" : "heal", percent(skill.falloff)));
    if (skill.doom) lines.emplace_back("Doom: double damage to shields and summons");
    if (skill.airborne) lines.emplace_back("Knocks into the air, unless blocked");
    return lines;
}

Lines technique_lines(const Ability& ability, bool on_grid) {
    Lines lines = describe(ability.skills.front(), ability, on_grid);
    if (ability.recast) lines.push_back(describe(*ability.recast, Voice{}));
    if (on_grid) append(lines, describe(ability.targeting));
    add_casting(ability.casting, lines);
    return lines;
}

Lines charm_lines(const Ability& ability, bool on_grid) {
    const Voice voice{.foe = "the enemy", .bearer = "the wearer", .on_grid = on_grid};
    Lines lines;
    for (const Modifier& modifier : ability.modifiers) lines.push_back(describe(modifier));
    append(lines, describe(ability.conditional_modifiers, voice));
    append(lines, describe(ability.triggers, voice));
    for (const Modifier& modifier : ability.summon_modifiers)
        lines.push_back("Its summons have " + describe(modifier));
    if (ability.summon_life != 0)
        lines.push_back(fmt::format("Its summons stay {} {}; those with no time limit gain nothing",
                                    counted(std::abs(ability.summon_life), "turn"),
                                    ability.summon_life > 0 ? "longer" : "less, and 1 at least"));
    return lines;
}

std::string times_in_words(const Skill& skill) {
    Lines times;
    for (const SkillHit& hit : skill.hits)
        if (hit.damaging() || skill.damaging_hits == 0) times.push_back(seconds(hit.at));
    times.erase(std::ranges::unique(times).begin(), times.end());
    if (times.empty()) return "";
    return fmt::format("{} at {} s, in a cast of {} s",
                       skill.damaging_hits > 0 ? "Hits" : "Takes effect", listed(times, " and "),
                       seconds(skill.duration));
}

} // namespace rollscope::sxs
