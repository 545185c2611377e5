#include "engine/analysis/seen/volleys.hpp"

namespace rollscope::seen {
namespace {

// Of the first roll after `forces` that is not as the way wants it.
std::optional<Force> next_force(const Volley& volley, const Take& take,
                                std::span<const Force> forces, const Way& way, double share) {
    const Subject& subject = *volley.episode.subject;
    for (const Event& event : std::span{take.events}.subspan(*volley.blows.front().action)) {
        const auto* roll = event.as<event::Roll>();
        if (!roll || !roll->in_doubt() || (!forces.empty() && roll->id <= forces.back().roll) ||
            roll->actor != subject.attacker ||
            roll->target.value_or(subject.target) != subject.target)
            continue;
        const auto like = std::ranges::find(way.least.dice, roll->rule, &Die::rule);
        if (like == way.least.dice.end()) continue;
        const Die own{.kind = roll->kind,
                      .chance = roll->chance.value,
                      .low = roll->low,
                      .high = roll->high,
                      .whole = roll->whole};
        const bool is_dial = std::ranges::contains(way.dials, roll->rule, &Die::rule);
        const double wanted = is_dial ? own.outcome_at(share) : like->outcome;
        if (wanted != roll->outcome) return Force{roll->id, wanted};
    }
    return std::nullopt;
}

} // namespace

Volley all_landing(const Volley& volley, const Way& way, double share) {
    constexpr std::size_t most_forces = 400;
    std::vector<Force> forces;
    Take take = volley.episode.play();
    while (const auto force = next_force(volley, take, forces, way, share)) {
        if (forces.size() == most_forces) break;
        forces.push_back(*force);
        take = volley.episode.play(forces);
    }
    Volley played = volley;
    played.blows = volley_in(take, volley.blows.front().part.heals);
    return played;
}

VolleyApproach approach(const Volley& volley, const SeenNumber& seen, Seed attempt) {
    constexpr Seed draws = 250;
    constexpr Seed climbs = 250;

    // What comes before the action stays as it was, such as a monster's choice of it.
    const Take first = volley.episode.play();
    std::vector<Force> lead_up;
    for (const Event& event : std::span{first.events}.first(*volley.blows.front().action))
        if (const auto* roll = event.as<event::Roll>(); roll && roll->in_doubt())
            lead_up.emplace_back(roll->id, roll->outcome);

    VolleyApproach found{volley};
    Volley played = volley;
    double landed = 0;
    double matched = 0;
    const auto gap = [&](const Volley& one) { return seen.distance_to(one.total()); };
    for (Seed seed = 0; seed < draws + climbs && (seed < draws || gap(found.nearest) > 0); ++seed) {
        const Seed drawn = attempt * (draws + climbs) + seed;
        std::span<const Force> kept = lead_up;
        if (const auto& best = found.nearest.blows.back().forces;
            seed >= draws && best.size() > lead_up.size())
            kept = std::span{best}.first(
                lead_up.size() +
                static_cast<std::size_t>(mix(drawn) % (best.size() - lead_up.size())));
        played.blows = volley_in(volley.episode.play(kept, drawn), volley.blows.front().part.heals,
                                 volley.with_set_off);
        if (played.blows.empty()) continue;
        if (seed < draws) {
            ++landed;
            matched += gap(played) == 0 ? 1 : 0;
        }
        if (gap(played) < gap(found.nearest)) found.nearest = played;
    }
    found.chance = matched / std::max(1.0, landed);
    return found;
}

} // namespace rollscope::seen
