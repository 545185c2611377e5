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
                const Observer& observer) {
    return *record_unless_stopped(scenario, seed, std::move(forces), {}, observer);
}

std::optional<Timeline> record_unless_stopped(const Scenario& scenario, Seed seed,
                                              std::vector<Force> forces,
                                              const std::stop_token& stop,
                                              const Observer& observer) {
    std::ranges::stable_sort(forces, {}, &Force::roll);
    auto events = scenario.matchup->record(Dice::forced(seed, forces), observer, stop);
    if (stop.stop_requested()) return std::nullopt;
    return timeline_of(scenario, seed, std::move(forces), std::move(events));
}

Timeline record(const Scenario& scenario, std::vector<ScriptedRoll>& script) {
    return timeline_of(scenario, 0, {}, scenario.matchup->record(Dice::scripted(script)));
}

} // namespace rollscope
