#include "engine/analysis/luck/luck.hpp"

#include "engine/analysis/luck/play_outs.hpp"

#include <cmath>

namespace rollscope {
namespace {

// Work is counted in actions played, never in time, so that the result is reproducible.
constexpr std::int64_t screening_work = 8'000; // for each play-out that was asked for
constexpr int screening_passes = 7;            // after the first, which has 3 tenths of the work
constexpr std::int64_t confirming_pairs = 5;   // for each play-out: 10,000 give ±2 points at worst
constexpr std::size_t most_confirmed = 12;
constexpr std::int64_t search_to_curve = 4; // the most work on the search, against the curve's
constexpr double fine_enough = 0.0025;
constexpr double settled_margin = 0.01;
constexpr double least_turning_point = 0.005;
constexpr double margins_clear = 1.5; // about three standard errors

constexpr std::int64_t play_outs_per_task = 32;
constexpr double curve_share = 0.2; // of the progress
constexpr double screened_share = 0.85;

bool is_clear_of_noise(const Swing& swing) {
    return std::abs(swing.change.value) >=
           std::max(least_turning_point, margins_clear * swing.change.margin());
}

class Survey {
public:
    Survey(const LuckRequest& request, const Goal& goal, const Workers& workers,
           const SoFar<Luck>& so_far, Luck& luck)
        : request_(request), workers_(workers), so_far_(so_far),
          play_outs_(request.scenario, request.seed, request.forces, goal), luck_(luck) {
        for (const RollId roll : play_outs_.rolls_in_doubt())
            trials_.push_back({roll, play_outs_.weight(roll),
                               2 * play_outs_.actions_after(play_outs_.position_before(roll))});
    }

    // A stop leaves the last whole pass in `luck`.
    void run() {
        trace_curve();
        if (request_.depth == LuckDepth::swings) {
            search();
            confirm();
        }
        luck_.finished = true;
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
        // A swing that was not measured again counts for less, by its margin.
        double sure_size() const { return size() - (confirmed ? 0 : change().margin()); }
        bool may_exceed(double bar) const {
            return !confirmed && change().margin() > settled_margin &&
                   std::max(-change().low, change().high) > bar;
        }
    };

    // More pairs for a trial.
    struct PairBatch {
        Trial* trial = nullptr;
        std::int64_t first = 0;
        std::int64_t count = 0;
    };

    // Every position uses the same fresh seeds, so that the curve's noise is smooth.
    void trace_curve() {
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
            const auto play_on = [&](std::size_t at) {
                CurvePoint point = curve[at];
                for (; point.play_outs < end; ++point.play_outs) {
                    const Verdict verdict =
                        play_outs_.from(at, fresh_seed(Stream::curve, point.play_outs));
                    point.met += verdict.met ? 1 : 0;
                    ++point.outcomes[index(verdict.outcome)];
                }
                return point;
            };
            workers_.part(share(done), share(end))
                .gather(curve.size(), play_on,
                        [&](std::size_t at, const CurvePoint& point) { curve[at] = point; });
            stop_point();
            done = end;
            luck_.curve = curve;
            if (so_far_) so_far_(luck_);
        }
    }

    // A first look at every roll, then twice the pairs for those whose swing is large or unsure.
    // In a long fight that leaves many rolls hardly measured, so it searches on among those that
    // may still be turning points.
    void search() {
        constexpr std::int64_t tenths = 10;
        const std::int64_t screening = screening_work * request_.play_outs;
        const std::int64_t pass_work = screening / tenths;
        std::int64_t curve_work = 0;
        for (std::size_t at = 0; at < play_outs_.positions(); ++at)
            curve_work += request_.play_outs * play_outs_.actions_after(at);
        search_work_ = std::max(screening, search_to_curve * curve_work);

        std::int64_t work_of_all = 1;
        for (const Trial& trial : trials_) work_of_all += trial.work;
        const std::int64_t at_first = std::clamp<std::int64_t>(
            (tenths - screening_passes) * pass_work / work_of_all, 1, request_.play_outs);
        add_pairs(std::numeric_limits<std::int64_t>::max(), [&](const Trial&) { return at_first; });
        for (int pass = 0; pass < screening_passes; ++pass)
            double_pairs(pass_work,
                         [](const Trial& trial) { return trial.change().margin() >= fine_enough; });
        for (bool grew = search_work_ > screening; grew;)
            grew =
                double_pairs(search_work_ - searched_, [bar = bar_to_pass()](const Trial& trial) {
                    return trial.may_exceed(bar);
                });
    }

    // What a swing must exceed to be among the turning points.
    double bar_to_pass() const {
        std::vector<double> sizes(Luck::most_turning_points, least_turning_point);
        for (const Trial& trial : trials_)
            if (trial.change().told_from_zero()) sizes.push_back(trial.sure_size());
        std::ranges::sort(sizes, std::greater{});
        return sizes[Luck::most_turning_points - 1];
    }

    bool double_pairs(std::int64_t most_work, const auto& wanted) {
        std::ranges::stable_sort(trials_, std::greater{}, &Trial::doubt);
        return add_pairs(most_work, [&](const Trial& trial) {
            const std::int64_t done = trial.pairs.count;
            return wanted(trial) ? std::min(done, confirming_pairs * request_.play_outs - done) : 0;
        });
    }

    // To the trials in their order, as far as the work reaches. False if it reached none.
    bool add_pairs(std::int64_t most_work, const auto& count_for) {
        std::vector<PairBatch> batches;
        std::int64_t work = 0;
        for (Trial& trial : trials_) {
            const std::int64_t more = count_for(trial);
            if (more == 0 || more * trial.work > most_work - work) continue;
            work += more * trial.work;
            batches.emplace_back(&trial, trial.pairs.count, more);
        }
        const auto share = [&](std::int64_t done) {
            return std::lerp(
                curve_share, screened_share,
                std::min(1.0, static_cast<double>(done) / static_cast<double>(search_work_)));
        };
        measure(batches, Stream::screening,
                workers_.part(share(searched_), share(searched_ + work)));
        searched_ += work;
        return !batches.empty();
    }

    // The largest of many estimates owe part of their size to noise. Measured again on other dice
    // they may fall behind, and then whatever takes their place is measured again too.
    void confirm() {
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
            measure({&batch, 1}, Stream::confirming, workers_.part(share(count), share(count + 1)));
        }
        publish();
        name_turning_points();
    }

    void measure(std::span<const PairBatch> batches, Stream stream, const Workers& workers) {
        std::vector<PairBatch> tasks;
        for (const auto& [trial, first, count] : batches)
            for (std::int64_t from = 0; from < count; from += play_outs_per_task)
                tasks.emplace_back(trial, first + from, std::min(play_outs_per_task, count - from));
        workers.gather(
            tasks.size(),
            [&](std::size_t task) {
                const auto& [trial, first, count] = tasks[task];
                return play_outs_.around(trial->roll, stream, first, count);
            },
            [&](std::size_t task, const Pairs& pairs) { tasks[task].trial->pairs.merge(pairs); });
        stop_point();
        publish();
        if (so_far_) so_far_(luck_);
    }

    void publish() {
        std::vector<Trial> ranked = trials_;
        std::ranges::sort(ranked, std::greater{}, [](const Trial& trial) {
            return std::pair{trial.sure_size(), -static_cast<std::int64_t>(trial.roll)};
        });
        luck_.swings.clear();
        for (const Trial& trial : ranked)
            luck_.swings.emplace_back(trial.roll, trial.change(), trial.pairs.count,
                                      trial.confirmed);
    }

    // They are the first swings, so none ranks above a roll that is likely to be larger.
    void name_turning_points() {
        const auto unconfirmed = std::ranges::find(luck_.swings, false, &Swing::confirmed);
        const auto rest =
            std::stable_partition(luck_.swings.begin(), unconfirmed, is_clear_of_noise);
        luck_.turning_points = std::min(Luck::most_turning_points,
                                        static_cast<std::size_t>(rest - luck_.swings.begin()));
        luck_.unsettled = static_cast<std::size_t>(std::ranges::count_if(
            trials_, [bar = bar_to_pass()](const Trial& trial) { return trial.may_exceed(bar); }));
    }

    const LuckRequest& request_;
    const Workers& workers_;
    const SoFar<Luck>& so_far_;
    PlayOuts play_outs_;
    std::vector<Trial> trials_;
    std::int64_t search_work_ = 0; // the most
    std::int64_t searched_ = 0;
    Luck& luck_;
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
    const std::int64_t cost_of_event = is_large_fight(timeline.header()) ? 4 : 1;
    return std::clamp<std::int64_t>(most_work /
                                        (cost_of_event * actions * std::ssize(timeline) / 2 + 1),
                                    8, LuckRequest::usual_play_outs);
}

Checked<Luck> analyse(const LuckRequest& request, const Workers& workers,
                      const SoFar<Luck>& so_far) {
    const Scenario& scenario = request.scenario;
    return request.goal.read_for(*scenario.game, *scenario.matchup)
        .transform([&](const Goal& goal) {
            Luck luck;
            run_until_stopped(workers.stop,
                              [&] { Survey{request, goal, workers, so_far, luck}.run(); });
            return luck;
        });
}

} // namespace rollscope
