#include "engine/replay/record.hpp"

#include <algorithm>

namespace rollscope {
namespace {

Timeline timeline_of(const Scenario& scenario, Seed seed, std::vector<Force> forces,
                     std::vector<Event> events) {
    Header header = scenario.matchup->header();
    header.game = scenario.game->key;
    header.title = scenario.title();
    header.seed = seed;
    header.rules = scenario.game->rulebook(scenario.matchup->remarks());
    header.forces = std::move(forces);
    header.scenario = scenario.resolved;
    return {std::move(header), std::move(events)};
}

} // namespace

Timeline record(const Scenario& scenario, Seed seed, std::vector<Force> forces,
                const Observer& observer, const ReadOutcome& read_outcome) {
    std::ranges::stable_sort(forces, {}, &Force::roll);
    const BeforeForcedRoll set_outcome = [&](const event::Roll& coming) {
        if (const auto outcome = read_outcome ? read_outcome(coming) : std::nullopt)
            std::ranges::lower_bound(forces, coming.id, {}, &Force::roll)->outcome = *outcome;
    };
    auto events = scenario.matchup->record(Dice::forced(seed, forces, &set_outcome), observer);
    return timeline_of(scenario, seed, std::move(forces), std::move(events));
}

Timeline record(const Scenario& scenario, std::vector<ScriptedRoll>& script) {
    return timeline_of(scenario, 0, {}, scenario.matchup->record(Dice::scripted(script)));
}

} // namespace rollscope
