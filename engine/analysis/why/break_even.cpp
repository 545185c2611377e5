#include "engine/analysis/why/break_even.hpp"

#include "engine/analysis/why/break_even_search.hpp"
#include "engine/base/figures.hpp"

#include <cmath>

namespace rollscope {
namespace {

constexpr Work costly_fight = 400;
constexpr Work work_for_settling = 60'000'000; // half a minute of two cores
constexpr std::size_t fewest_settled = 3;

// False if it was stopped.
bool play_unchanged(Unchanged& unchanged, std::int64_t fights, const Workers& workers) {
    constexpr std::int64_t at_a_time = 50;
    using Played = std::array<Unchanged::Fight, at_a_time>;
    const Matchup& matchup = *unchanged.scenario.matchup;
    const Judge judge{matchup, unchanged.goal};
    const auto runs = in_runs({std::ssize(unchanged.fights), fights}, at_a_time);
    unchanged.fights.resize(static_cast<std::size_t>(fights));
    const auto play = [&](std::size_t task) {
        Played played;
        for (Seed seed = unchanged.first_seed + runs[task].begin;
             auto& fight : std::span{played}.first(runs[task].end - runs[task].begin))
            fight = play_judged(matchup, judge, seed++);
        return played;
    };
    const std::size_t done =
        workers.gather(runs.size(), play, [&](std::size_t task, const Played& played) {
            const auto [begin, end] = runs[task];
            std::copy_n(played.begin(), end - begin, &unchanged.fights[begin]);
        });
    if (done < runs.size()) unchanged.fights.resize(runs[done].begin);
    unchanged.chance = share_of(std::ranges::count(unchanged.fights, true, &Unchanged::Fight::met),
                                std::ssize(unchanged.fights));
    return done == runs.size();
}

bool measure_unchanged(Unchanged& unchanged, const Workers& workers) {
    constexpr std::int64_t pilot = 100;
    if (!play_unchanged(unchanged, pilot, workers.part(0, 0))) return false;
    Work work = 0;
    for (const Unchanged::Fight& fight : unchanged.fights)
        work += work_of(unchanged.scenario.matchup->header(), fight.result);
    unchanged.costly = work > pilot * costly_fight;
    return play_unchanged(unchanged, unchanged.costly ? 4'000 : 10'000, workers);
}

// In points of a rate, per cent of any other number, or steps from nothing.
double size_of_change(const Tunable& stat, double value) {
    const double change = std::abs(value - stat.value);
    if (stat.field.type == FieldType::rate) return 100 * change;
    if (stat.field.percent_points) return change;
    return stat.value == 0 ? change / stat.step() : 100 * change / std::abs(stat.value);
}

// Values that make it even, then jumps that miss by more than three points, then the rest.
std::pair<int, double> place_in_list(const EvenStat& stat) {
    if (!stat.to) return {2, stat.nearest ? std::abs(stat.nearest->chance.value - 0.5) : 1};
    return {stat.across && std::abs(stat.to->chance.value - 0.5) > 0.03 ? 1 : 0,
            size_of_change(stat.tunable, stat.to_try()->value)};
}

// The bracketed stats that the budget covers, the least change first, and `fewest` whatever they
// cost.
std::vector<std::size_t> worth_settling(std::span<const Tunable> stats,
                                        std::span<const std::optional<StatSearch>> searches,
                                        std::size_t fewest) {
    std::vector<std::pair<double, std::size_t>> bracketed;
    for (std::size_t i = 0; i < stats.size(); ++i)
        if (searches[i]->state == StatSearch::State::bracketed)
            bracketed.emplace_back(size_of_change(stats[i], searches[i]->roughly), i);
    std::ranges::sort(bracketed);
    std::vector<std::size_t> chosen;
    Work work = 0;
    for (const auto& [size, stat] : bracketed) {
        work += searches[stat]->to_settle;
        if (work > work_for_settling && chosen.size() >= fewest) break;
        chosen.push_back(stat);
    }
    return chosen;
}

// `answer` has the unchanged fights alone.
BreakEven with_searches(BreakEven answer, std::span<const Tunable> stats,
                        std::span<const std::optional<StatSearch>> searches) {
    for (std::size_t i = 0; i < stats.size(); ++i) {
        if (!searches[i]) continue;
        const StatSearch& search = *searches[i];
        answer.fights += search.spent.fights;
        answer.unfinished.merge(search.spent.unfinished);
        if (search.state == StatSearch::State::settled)
            answer.stats.emplace_back(stats[i], search.to, search.across, search.nearest);
        else if (search.state != StatSearch::State::fixed)
            answer.unsettled.push_back(stats[i]);
    }
    std::ranges::stable_sort(answer.stats, {}, place_in_list);
    return answer;
}

} // namespace

const std::optional<TriedValue>& EvenStat::to_try() const {
    return to && across && to->value == rounded_for(tunable.field, tunable.value) ? across : to;
}

std::string EvenStat::change_text() const {
    if (!to) return "";
    const double change = rounded_for(tunable.field, to->value - tunable.value);
    if (change == 0) return "no change";
    // A share of a small number says less than the number.
    if (tunable.field.type == FieldType::rate || std::abs(tunable.value) < 100 ||
        std::abs(change) > 10 * std::abs(tunable.value))
        return tunable.step_text(change);
    const double share = std::abs(change / tunable.value);
    return (change < 0 ? "−" : "+") + percent(share, share < 0.1 ? 1 : 0);
}

Checked<BreakEven> analyse(const BreakEvenRequest& request, const Workers& workers,
                           const SoFar<BreakEven>& so_far) {
    const auto& [scenario, goal, fighter, first_seed, only] = request;
    const auto& fighters = scenario.matchup->header().fighters;
    if (fighter >= fighters.size()) return refuse({}, "the scenario has no such fighter");
    Unchanged unchanged{lean_copy(scenario),
                        goal.without_measure().or_victory_of(fighters[fighter].side, *scenario.game,
                                                             *scenario.matchup),
                        first_seed};
    const bool measured = measure_unchanged(unchanged, workers.part(0, 0.05));
    BreakEven start{.base = unchanged.chance, .fights = std::ssize(unchanged.fights)};
    for (Seed seed = first_seed; const Unchanged::Fight& fight : unchanged.fights)
        start.unfinished.add(seed++, fight.result.outcome);
    start.finished = start.already_even =
        measured && start.base.low <= 0.5 && start.base.high >= 0.5;
    std::vector<Tunable> stats = stats_of(scenario, fighter);
    std::erase_if(stats, [&](const Tunable& stat) {
        return !only.empty() && !std::ranges::contains(only, stat.field.key);
    });
    if (start.already_even)
        for (const Tunable& stat : stats)
            start.stats.emplace_back(stat, TriedValue{stat.value, start.base});
    if (so_far && start.measured()) so_far(start);
    if (!measured || start.finished) return start;

    std::vector<std::optional<StatSearch>> searches(stats.size());
    BreakEven answer = start;
    const auto search_all = [&](std::span<const std::size_t> which, SearchUntil until,
                                const Workers& part) {
        const std::size_t done = part.gather(
            which.size(),
            [&](std::size_t task) { return search_stat(unchanged, stats[which[task]], until); },
            [&](std::size_t task, StatSearch search) {
                std::optional<StatSearch>& kept = searches[which[task]];
                if (kept) search.spent.fights += kept->spent.fights;
                kept = search;
            });
        answer = with_searches(start, stats, searches);
        if (so_far) so_far(answer);
        return done == which.size();
    };
    std::vector<std::size_t> all(stats.size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = i;
    if (!search_all(all, SearchUntil::bracketed, workers.part(0.05, 0.25))) return answer;

    // The least changes are shown while the others are sought.
    const std::vector<std::size_t> chosen =
        worth_settling(stats, searches, std::max(fewest_settled, only.size()));
    const auto first = std::span{chosen}.first(std::min<std::size_t>(4, chosen.size()));
    const double first_done =
        std::lerp(0.25, 1.0, share_of(std::ssize(first), std::ssize(chosen)).value);
    const bool finished = search_all(first, SearchUntil::settled, workers.part(0.25, first_done)) &&
                          search_all(std::span{chosen}.subspan(first.size()), SearchUntil::settled,
                                     workers.part(first_done, 1));
    answer.finished = finished;
    return answer;
}

} // namespace rollscope
