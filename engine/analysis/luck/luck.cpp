#include "engine/analysis/luck/luck.hpp"

#include "engine/analysis/luck/play_outs.hpp"
#include "engine/replay/record.hpp"

#include <cmath>
#include <mutex>

namespace rollscope {
namespace {

// Work is counted in actions played, never in time, so that the result is reproducible.
constexpr std::int64_t screening_work = 8'000; // for each play-out that was asked for
constexpr int screening_passes = 7;            // after the first, which has 3 tenths of the work
constexpr std::int64_t confirming_pairs = 5;   // for each play-out: 10,000 give ±2 points at worst
constexpr std::size_t most_confirmed = 12;
constexpr double fine_enough = 0.0025;
constexpr double least_turning_point = 0.005;
constexpr double margins_clear = 1.5; // about three standard errors

constexpr std::int64_t play_outs_per_task = 32;
constexpr double curve_share = 0.2; // of the progress
constexpr double screened_share = 0.75;

class Survey {
public:
    Survey(const Timeline& timeline, const LuckRequest& request, const Goal& goal,
           const Workers& workers, const SoFar<Luck>& so_far)
        : request_(request), workers_(workers), so_far_(so_far),
          play_outs_(timeline, *request.scenario.matchup, goal, workers.stop) {
        for (std::size_t id = 0; id < timeline.rolls().size(); ++id)
            if (const auto roll = static_cast<RollId>(id); timeline.roll(roll).in_doubt())
                trials_.push_back(
                    {roll, play_outs_.weight(roll),
                     2 * static_cast<std::int64_t>(play_outs_.positions() - 1 -
                                                   play_outs_.position_before(roll))});
    }

    Luck run() && {
        luck_.finished =
            trace_curve() && (request_.depth == LuckDepth::curve || (screen() && confirm()));
        return std::move(luck_);
    }

private:
    struct Trial {
        RollId roll{};
        double weight = 1;
        std::int64_t work = 0; // roughly the actions that one pair of play-outs takes
        Pairs pairs;
        bool confirmed = false;

        Change change() const { return pairs.change().times(weight); }
        double size() const { return std::abs(change().value); }
        double doubt() const { return (size() + change().margin()) * change().margin(); }
        bool turning() const {
            return confirmed &&
                   size() >= std::max(least_turning_point, margins_clear * change().margin());
        }
    };

    // More pairs for a trial.
    struct PairBatch {
        Trial* trial = nullptr;
        std::int64_t first = 0;
        std::int64_t count = 0;
    };

    // Every position uses the same fresh seeds, so that the curve's noise is smooth.
    bool trace_curve() {
        std::vector<CurvePoint> curve(play_outs_.positions());
        for (std::size_t i = 0; i < curve.size(); ++i)
            curve[i].event = play_outs_.last_event_before(i);
        curve.back().over = true;
        const auto share = [&](std::int64_t count) {
            return (request_.depth == LuckDepth::curve ? 1 : curve_share) *
                   static_cast<double>(count) / static_cast<double>(request_.play_outs);
        };
        for (std::int64_t done = 0; done < request_.play_outs;) {
            const std::int64_t end =
                std::min(request_.play_outs, done + std::clamp(3 * done, play_outs_per_task,
                                                               1'024 * play_outs_per_task));
            const bool whole =
                workers_.part(share(done), share(end)).run(curve.size(), [&](std::size_t at) {
                    CurvePoint point = curve[at];
                    for (; point.play_outs < end && !workers_.told_to_stop(); ++point.play_outs) {
                        const Verdict verdict = play_outs_.from(
                            at, fresh_seed(Stream::curve, point.play_outs), workers_.stop);
                        point.met += verdict.met ? 1 : 0;
                        ++point.outcomes[index(verdict.outcome)];
                    }
                    curve[at] = point;
                });
            if (!whole) return false;
            done = end;
            luck_.curve = curve;
            if (so_far_) so_far_(luck_);
        }
        return true;
    }

    // A first look at every roll, then twice the pairs for those whose swing is large or unsure.
    bool screen() {
        constexpr std::int64_t tenths = 10;
        const std::int64_t pass_work = screening_work * request_.play_outs / tenths;
        std::int64_t work_of_all = 1;
        for (const Trial& trial : trials_) work_of_all += trial.work;
        const std::int64_t at_first = std::clamp<std::int64_t>(
            (tenths - screening_passes) * pass_work / work_of_all, 1, request_.play_outs);
        const auto share = [](int passes) {
            return std::lerp(curve_share, screened_share,
                             static_cast<double>(tenths - screening_passes + passes) / tenths);
        };

        std::vector<PairBatch> batches;
        batches.reserve(trials_.size());
        for (Trial& trial : trials_) batches.emplace_back(&trial, 0, at_first);
        if (!measure(batches, Stream::screening, workers_.part(curve_share, share(0))))
            return false;
        for (int pass = 0; pass < screening_passes; ++pass) {
            std::ranges::stable_sort(trials_, std::greater{}, &Trial::doubt);
            batches.clear();
            std::int64_t work_left = pass_work;
            for (Trial& trial : trials_) {
                const std::int64_t done = trial.pairs.count;
                const std::int64_t more =
                    std::min(done, confirming_pairs * request_.play_outs - done);
                if (more == 0 || trial.change().margin() < fine_enough ||
                    more * trial.work > work_left)
                    continue;
                work_left -= more * trial.work;
                batches.emplace_back(&trial, done, more);
            }
            if (!measure(batches, Stream::screening, workers_.part(share(pass), share(pass + 1))))
                return false;
        }
        return true;
    }

    // The largest of many estimates owe part of their size to noise. Measured again on other dice
    // they may fall behind, and then whatever takes their place is measured again too.
    bool confirm() {
        const auto share = [](std::size_t count) {
            return std::lerp(screened_share, 1.0, static_cast<double>(count) / most_confirmed);
        };
        for (std::size_t count = 0; count < most_confirmed; ++count) {
            std::ranges::stable_sort(trials_, std::greater{}, &Trial::size);
            const auto largest =
                std::span{trials_}.first(std::min(trials_.size(), Luck::most_turning_points));
            const auto next = std::ranges::find(largest, false, &Trial::confirmed);
            if (next == largest.end()) break;
            next->pairs = {};
            next->confirmed = true;
            const PairBatch batch{&*next, 0, confirming_pairs * request_.play_outs};
            if (!measure({&batch, 1}, Stream::confirming,
                         workers_.part(share(count), share(count + 1))))
                return false;
        }
        publish(true);
        return true;
    }

    bool measure(std::span<const PairBatch> batches, Stream stream, const Workers& workers) {
        std::vector<PairBatch> tasks;
        for (const auto& [trial, first, count] : batches)
            for (std::int64_t from = 0; from < count; from += play_outs_per_task)
                tasks.emplace_back(trial, first + from, std::min(play_outs_per_task, count - from));
        std::mutex merging;
        const bool whole = workers.run(tasks.size(), [&](std::size_t task) {
            const auto& [trial, first, count] = tasks[task];
            const Pairs pairs = play_outs_.around(trial->roll, stream, first, count, workers.stop);
            const std::scoped_lock lock{merging};
            trial->pairs.merge(pairs);
        });
        if (whole) publish(false);
        return whole;
    }

    // A swing that was not measured again ranks by the end of its interval that is nearer to zero.
    void publish(bool last) {
        std::vector<Trial> ranked = trials_;
        std::ranges::sort(ranked, std::greater{}, [&](const Trial& trial) {
            return std::tuple{last && trial.turning(),
                              trial.size() - (trial.confirmed ? 0 : trial.change().margin()),
                              -static_cast<std::int64_t>(trial.roll)};
        });
        luck_.swings.clear();
        for (const Trial& trial : ranked)
            luck_.swings.emplace_back(trial.roll, trial.change(), trial.pairs.count,
                                      trial.confirmed);
        if (last)
            luck_.turning_points =
                std::min(Luck::most_turning_points,
                         static_cast<std::size_t>(std::ranges::count_if(ranked, &Trial::turning)));
        else if (so_far_)
            so_far_(luck_);
    }

    const LuckRequest& request_;
    const Workers& workers_;
    const SoFar<Luck>& so_far_;
    PlayOuts play_outs_;
    std::vector<Trial> trials_;
    Luck luck_;
};

} // namespace

Share CurvePoint::chance() const {
    const Share estimate = share_of(met, play_outs);
    return over ? Share{estimate.value, estimate.value, estimate.value} : estimate;
}

double CurvePoint::share(Outcome outcome) const {
    return share_of(outcomes[index(outcome)], play_outs).value;
}

const Swing* Luck::swing_of(RollId roll) const {
    const auto found = std::ranges::find(swings, roll, &Swing::roll);
    return found == swings.end() ? nullptr : &*found;
}

Unfinished Luck::unfinished() const {
    Unfinished all;
    for (const CurvePoint& point : curve)
        all.merge({point.outcomes[index(Outcome::unfinished)], point.play_outs});
    return all;
}

std::int64_t play_outs_for(const Timeline& timeline) {
    constexpr std::int64_t most_work = 400'000'000; // in events, had they been recorded
    const std::int64_t actions = std::ranges::count_if(
        timeline.events(), [](const Event& event) { return event.is<event::Action>(); });
    return std::clamp<std::int64_t>(most_work / (actions * std::ssize(timeline) / 2 + 1), 8,
                                    LuckRequest::usual_play_outs);
}

Checked<Luck> analyse(const LuckRequest& request, const Workers& workers,
                      const SoFar<Luck>& so_far) {
    const Scenario& scenario = request.scenario;
    return request.goal.read_for(*scenario.game, *scenario.matchup)
        .transform([&](const Goal& goal) {
            const auto fight =
                record_unless_stopped(scenario, request.seed, request.forces, workers.stop);
            return fight ? Survey{*fight, request, goal, workers, so_far}.run() : Luck{};
        });
}

} // namespace rollscope
