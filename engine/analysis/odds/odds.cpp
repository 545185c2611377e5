#include "engine/analysis/odds/odds.hpp"

#include <atomic>
#include <map>

namespace rollscope {
namespace {

// The most that a thread plays at a time. It is small enough that a Tally cannot overflow.
constexpr std::int64_t chunk = 250;

// Precision is judged between waves, whose sizes depend on nothing but the fights so far. That
// is why a batch stops at the same count on any number of threads.
std::int64_t next_wave(std::int64_t done) {
    constexpr std::int64_t smallest = 4;
    constexpr std::int64_t largest = 1'000;
    return chunk * std::clamp(done / chunk / 8, smallest, largest);
}

// That of a count's mean is taken as a share of the mean, or of 1 if that is more.
double widest_margin(const Odds& odds, const Measure* measure) {
    double widest = odds.goal_share().margin();
    for (std::size_t i = 0; i < count_of<Outcome>; ++i)
        widest = std::max(widest, odds.share(static_cast<Outcome>(i)).margin());
    if (!measure) return widest;
    const MeanOfMeasure mean = mean_of(odds.spread, *measure);
    return std::max(widest, mean.margin() / std::max(1.0, mean.value));
}

struct PlayedChunk {
    std::size_t count = 0;
    std::array<Result, chunk> results;
    std::array<std::int64_t, chunk> ticks{};
    Bin met;
    Tally tally;
};

// Plays each fight once, whatever is asked about it.
class ChunkPlayer {
public:
    ChunkPlayer(const Matchup& matchup, const Goal& goal)
        : matchup_(matchup), judge_(matchup, goal), measures_(goal.measures().size()) {}

    // `figures`, unless it is null, gets those of FightRows.
    PlayedChunk play(Seed first, std::int64_t count, std::vector<std::int64_t>* figures) const {
        PlayedChunk played{static_cast<std::size_t>(count)};
        const bool one_by_one = figures || judge_.counts();
        if (!one_by_one)
            matchup_.play(first, std::span{played.results}.first(played.count), &played.tally);
        GoalTally counts;
        std::vector<Hp> hp_left(figures ? matchup_.header().fighters.size() : 0);
        for (std::size_t i = 0; i < played.count; ++i) {
            Result& result = played.results[i];
            if (one_by_one) {
                counts = judge_.empty_tally();
                result =
                    judge_.opening().play_to_end(Dice{first + i}, counts, &played.tally, hp_left);
            }
            if (judge_.holds(result, counts)) played.met.merge({1, first + i});
            if (measures_ > 0) played.ticks[i] = judge_.ticks_of(0, result, counts);
            if (!figures) continue;
            figures->insert(figures->end(), hp_left.begin(), hp_left.end());
            for (std::size_t measure = 0; measure < measures_; ++measure)
                figures->push_back(judge_.ticks_of(measure, result, counts));
        }
        return played;
    }

private:
    const Matchup& matchup_;
    Judge judge_;
    std::size_t measures_;
};

// Chunks end in any order. They are counted in that of their seeds, so that the odds are always
// those of an unbroken run.
class ChunksInOrder {
public:
    void add(std::size_t task, const PlayedChunk& played, const auto& count) {
        if (task != next_) {
            waiting_.emplace(task, played);
            return;
        }
        count(next_++, played);
        while (const auto next = waiting_.extract(next_)) count(next_++, next.mapped());
    }

private:
    std::size_t next_ = 0;
    std::map<std::size_t, PlayedChunk> waiting_;
};

void add_chunk(Odds& odds, const PlayedChunk& played, bool has_measure) {
    const Seed first = odds.first_seed + odds.fights;
    for (std::size_t i = 0; i < played.count; ++i) odds.add(first + i, played.results[i]);
    for (std::size_t i = 0; has_measure && i < played.count; ++i)
        odds.spread.add(first + i, played.ticks[i]);
    odds.met.merge(played.met);
    odds.add(played.tally);
}

template <class Bins>
void merge_bins(Bins& into, const Bins& from) {
    for (std::size_t i = 0; i < from.size(); ++i)
        for (std::size_t outcome = 0; outcome < count_of<Outcome>; ++outcome)
            into[i][outcome].merge(from[i][outcome]);
}

// `from` is a Tally or other Odds.
void add_counts(Odds& odds, const auto& from) {
    for (std::size_t side = 0; side < odds.rolls.size(); ++side) {
        for (std::size_t rule = 0; rule < Tally::max_rules; ++rule) {
            odds.rolls[side][rule].count += from.rolls[side][rule].count;
            odds.rolls[side][rule].successes += from.rolls[side][rule].successes;
            odds.rolls[side][rule].expected += from.rolls[side][rule].expected;
        }
    }
    for (std::size_t account = 0; account < std::min(odds.credits.size(), from.credits.size());
         ++account) {
        odds.credits[account].uses += from.credits[account].uses;
        odds.credits[account].damage += from.credits[account].damage;
        odds.credits[account].healing += from.credits[account].healing;
        odds.credits[account].shielding += from.credits[account].shielding;
    }
}

} // namespace

void Lowest::merge(const Lowest& other) {
    if (other.seed && (!seed || std::pair{other.score, *other.seed} < std::pair{score, *seed}))
        *this = other;
}

Odds::Odds(const Matchup& matchup, Seed first)
    : first_seed(first), by_rounds(static_cast<std::size_t>(matchup.header().last_round()) + 1),
      credits(matchup.accounts().size()) {}

void Odds::add(Seed seed, const Result& result) {
    ++fights;
    actions += result.actions;
    const Bin one{1, seed};
    if (result.capped) capped.merge(one);
    const std::size_t outcome = index(result.outcome);
    by_rounds[std::min(static_cast<std::size_t>(result.rounds), by_rounds.size() - 1)][outcome]
        .merge(one);
    shortest.merge({static_cast<double>(result.actions), seed});
    longest.merge({-static_cast<double>(result.actions), seed});
    if (result.outcome != Outcome::left && result.outcome != Outcome::right) return;

    const double hp_left =
        result.hp_share[index(result.outcome == Outcome::left ? Side::left : Side::right)];
    by_hp_left[std::min(static_cast<std::size_t>(hp_left * hp_bins), hp_bins - 1)][outcome].merge(
        one);
    closest.merge({hp_left, seed});
}

void Odds::add(const Tally& tally) { add_counts(*this, tally); }

void Odds::merge(const Odds& other) {
    first_seed = std::min(first_seed, other.first_seed);
    fights += other.fights;
    actions += other.actions;
    met.merge(other.met);
    capped.merge(other.capped);
    by_rounds.resize(std::max(by_rounds.size(), other.by_rounds.size()));
    credits.resize(std::max(credits.size(), other.credits.size()));
    merge_bins(by_rounds, other.by_rounds);
    merge_bins(by_hp_left, other.by_hp_left);
    closest.merge(other.closest);
    shortest.merge(other.shortest);
    longest.merge(other.longest);
    spread.merge(other.spread);
    add_counts(*this, other);
}

Bin Odds::outcome(Outcome which) const {
    Bin all;
    for (const ByOutcome& bins : by_rounds) all.merge(bins[index(which)]);
    return all;
}

Unfinished Odds::unfinished() const {
    const Bin bin = outcome(Outcome::unfinished);
    return {bin.count, fights, bin.seed()};
}

Checked<Odds> analyse(const OddsRequest& request, const Workers& workers,
                      const SoFar<Odds>& so_far) {
    return analyse_fight_by_fight(request, {}, workers, so_far);
}

Checked<Odds> analyse_fight_by_fight(const OddsRequest& request, const TakeFightRows& take,
                                     const Workers& workers, const SoFar<Odds>& so_far) {
    const Matchup& matchup = *request.scenario.matchup;
    const auto goal = request.goal.read_for(*request.scenario.game, matchup);
    if (!goal) return std::unexpected{goal.error()};
    const auto& [first_seed, fights, precision] = request.sampling;
    const ChunkPlayer player{matchup, *goal};
    Checked<void> taken;
    std::atomic<bool> refused = false;
    Odds odds{matchup, first_seed};
    for (double progress = 0; odds.fights < fights;) {
        const std::int64_t end = std::min(fights, odds.fights + next_wave(odds.fights));
        const double reached =
            std::max(progress, static_cast<double>(end) / static_cast<double>(fights));
        const auto runs = in_runs({odds.fights, end}, chunk);
        std::vector<std::vector<std::int64_t>> figures(take ? runs.size() : 0);
        const auto play = [&](std::size_t task) {
            const auto [from, to] = runs[task];
            return player.play(request.sampling.first_seed + from, refused ? 0 : to - from,
                               take ? &figures[task] : nullptr);
        };
        const auto count = [&](std::size_t task, const PlayedChunk& played) {
            if (take && taken) {
                taken = take({odds.first_seed + odds.fights, matchup.header().fighters.size(),
                              std::span{played.results}.first(played.count),
                              std::exchange(figures[task], {})});
                refused = !taken;
            }
            add_chunk(odds, played, goal->measure() != nullptr);
        };
        ChunksInOrder chunks;
        workers.part(progress, reached)
            .gather(runs.size(), play, [&](std::size_t task, const PlayedChunk& played) {
                chunks.add(task, played, count);
            });
        if (!taken) return std::unexpected{std::move(taken.error())};
        if (so_far && odds.measured()) so_far(odds);
        if (workers.told_to_stop()) break;

        // A margin shrinks with the square root of the fights.
        const double closeness = precision ? *precision / widest_margin(odds, goal->measure()) : 0;
        progress = std::max(reached, closeness * closeness);
        if (closeness >= 1) break;
    }
    return odds;
}

} // namespace rollscope
