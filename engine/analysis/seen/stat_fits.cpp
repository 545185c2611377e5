#include "engine/analysis/seen/stat_fits.hpp"

#include "engine/scenario/tunable.hpp"

#include <cmath>
#include <map>

namespace rollscope::seen {
namespace {

struct Suspect {
    std::size_t fighter = 0;
    Tunable stat;
};

// Where sheets are long, only the stats that the derivation names are tried.
std::vector<Suspect> suspects_of(const SeenRequest& request, const Situation& plain) {
    constexpr std::size_t short_sheet = 12;
    std::vector<Suspect> suspects;
    for (const std::size_t fighter : {request.attacker, request.target}) {
        const std::vector<Tunable> stats = stats_of(request.scenario, fighter);
        for (const Tunable& stat : stats)
            if (stats.size() <= short_sheet || std::ranges::any_of(plain.ways, [&](const Way& way) {
                    return mentions(way.most.steps, stat.field.label);
                }))
                suspects.emplace_back(fighter, stat);
        if (request.attacker == request.target) break;
    }
    return suspects;
}

// The ways of the same blow, in the same action of the same seed. None if that no longer comes.
std::vector<Way> ways_in(const Scenario& changed, const Sighting& sighting) {
    const Episode& old = sighting.episode;
    const std::uint32_t actions = old.from->progress().actions;
    std::vector<Way> ways;
    walk(*changed.matchup, *old.subject, old.seed, old.steered,
         [&](const Episode& episode, const Take& take) {
             const auto blow = std::ranges::find(take.blows, sighting.blow.part, &Blow::part);
             if (episode.from->progress().actions == actions && blow != take.blows.end())
                 ways = ways_of(episode, *blow);
             return ways.empty() && take.after->progress().actions <= actions;
         });
    return ways;
}

struct Interval {
    bool found = false;
    double from = 0;
    double to = 0;
};

class StatSearch {
public:
    StatSearch(const Scenario& lean, const Situation& plain, const Tunable& stat)
        : lean_(lean), plain_(plain), stat_(stat),
          grain_(stat.field.type == FieldType::integer ? 1 : 1e-4) {}

    Interval fitting(const SeenNumber& seen, HitKind kind) {
        const auto now = span_of(plain_.ways, kind);
        if (!now || seen.meets(now->low, now->high)) return {};

        // Each is negative at first. One turns once the range reaches the number, and the other
        // once it has passed it.
        const bool too_low = now->high < seen.low;
        const auto over = [&](Span span) {
            return static_cast<double>(span.low - seen.high) - 0.5;
        };
        const auto under = [&](Span span) {
            return static_cast<double>(seen.low - span.high) - 0.5;
        };
        const Measure reached = [&](Span span) { return too_low ? -under(span) : -over(span); };
        const Measure passed = [&](Span span) { return too_low ? over(span) : under(span); };

        for (const bool up : {true, false}) {
            double short_of = stat_.value;
            std::optional<double> first;
            double last = 0;
            for (const double probe : probes(up)) {
                const auto span = span_at(probe, kind);
                if (!span || reached(*span) < reached(*now)) break;
                if (reached(*span) < 0) {
                    short_of = probe;
                    continue;
                }
                if (!first) first = last = crossing(reached, kind, short_of, probe).second;
                if (passed(*span_at(*first, kind)) > 0) return {};
                last = passed(*span) > 0 ? crossing(passed, kind, last, probe).first : probe;
                if (passed(*span) > 0) break;
            }
            if (first) return {true, std::min(*first, last), std::max(*first, last)};
        }
        return {};
    }

private:
    using Measure = std::function<double(Span)>;

    double on_grain(double value) const {
        return std::clamp(std::round(value / grain_) * grain_, stat_.field.min, stat_.field.max);
    }

    std::vector<double> probes(bool up) const {
        const double value = stat_.value;
        const double size = std::max(std::abs(value), stat_.step() * 10);
        std::vector<double> all = up ? std::vector{value + size / 4, value + size, value + size * 3,
                                                   value + size * 10, value + size * 100}
                                     : std::vector{value * 0.75, value * 0.4, value * 0.09, 0.0};
        for (double& probe : all) probe = on_grain(probe);
        std::erase_if(all, [&](double probe) { return up ? probe <= value : probe >= value; });
        return all;
    }

    std::optional<Span> span_at(double value, HitKind kind) {
        if (value == stat_.value) return span_of(plain_.ways, kind);
        const auto [known, is_new] = tried_.try_emplace(value);
        if (is_new)
            if (const auto changed = with_number(lean_, stat_, value))
                known->second = ways_in(*changed, *plain_.sighting);
        return span_of(known->second, kind);
    }

    // The two values on either side of where the measure turns. Each try sets a whole fight up, so
    // it interpolates, and halves the weight of an end that stays put (the Illinois method).
    std::pair<double, double> crossing(const Measure& measure, HitKind kind, double before,
                                       double after) {
        constexpr int most_tries = 40;
        double low = measure(*span_at(before, kind));
        double high = measure(*span_at(after, kind));
        std::optional<bool> was_past;
        for (int i = 0; i < most_tries && std::abs(after - before) > grain_ * 1.5; ++i) {
            const double least = std::min(before, after) + grain_;
            const double most = std::max(least, std::max(before, after) - grain_);
            const double next =
                on_grain(std::clamp(before + (after - before) * low / (low - high), least, most));
            const auto span = span_at(next, kind);
            if (!span) break;
            const bool past = measure(*span) > 0;
            (past ? after : before) = next;
            (past ? high : low) = measure(*span);
            if (std::exchange(was_past, past) == past) (past ? low : high) /= 2;
        }
        return {before, after};
    }

    const Scenario& lean_;
    const Situation& plain_;
    const Tunable& stat_;
    double grain_;
    std::map<double, std::vector<Way>> tried_;
};

// A zero too many or too few, or two digits the wrong way round.
std::optional<double> slip_within(const Tunable& stat, Interval interval) {
    std::vector<double> slips{stat.value * 10, rounded_for(stat.field, stat.value / 10)};
    if (stat.field.type == FieldType::integer && stat.value > 0) {
        const std::string digits = std::to_string(std::llround(stat.value));
        if (!digits.ends_with('0')) slips.pop_back();
        for (std::size_t i = 1; i < digits.size(); ++i) {
            std::string swapped = digits;
            std::swap(swapped[i - 1], swapped[i]);
            if (swapped.front() != '0') slips.push_back(std::stod(swapped));
        }
    }
    for (const double slip : slips)
        if (slip >= interval.from && slip <= interval.to) return slip;
    return std::nullopt;
}

} // namespace

std::vector<SeenCheck::StatFit> stat_fits(const SeenRequest& request, const Situation& plain,
                                          const Workers& workers) {
    constexpr std::size_t most_shown = 5;
    constexpr std::array kinds{HitKind::ordinary, HitKind::critical};
    using Intervals = std::array<Interval, kinds.size()>;
    const Scenario lean = lean_copy(request.scenario);
    const std::vector<Suspect> suspects = suspects_of(request, plain);
    std::vector<Intervals> found(suspects.size());
    workers.gather(
        suspects.size(),
        [&](std::size_t task) {
            StatSearch search{lean, plain, suspects[task].stat};
            return Intervals{search.fitting(request.seen, kinds[0]),
                             search.fitting(request.seen, kinds[1])};
        },
        [&](std::size_t task, const Intervals& intervals) { found[task] = intervals; });

    std::vector<SeenCheck::StatFit> fits;
    for (std::size_t i = 0; i < suspects.size(); ++i) {
        const auto& [fighter, stat] = suspects[i];
        for (std::size_t k = 0; k < kinds.size(); ++k)
            if (const Interval& interval = found[i][k]; interval.found)
                fits.push_back({lean.matchup->header().fighters[fighter].name, stat.path,
                                stat.field.label, stat.field.type == FieldType::rate, stat.value,
                                rounded_for(stat.field, interval.from),
                                rounded_for(stat.field, interval.to), kinds[k], 0,
                                slip_within(stat, interval)});
    }
    std::ranges::stable_sort(fits, {}, [](const SeenCheck::StatFit& fit) {
        const double nearest = std::clamp(fit.value, fit.from, fit.to);
        return std::tuple{!fit.slip, fit.kind,
                          std::abs(nearest - fit.value) /
                              (std::abs(nearest) + std::abs(fit.value))};
    });
    fits.resize(std::min(fits.size(), most_shown));
    return fits;
}

} // namespace rollscope::seen
