#include "engine/analysis/seen/stat_fits.hpp"

#include "engine/analysis/seen/volleys.hpp"
#include "engine/scenario/tunable.hpp"

#include <cmath>
#include <map>

namespace rollscope::seen {
namespace {

struct Suspect {
    std::size_t fighter = 0;
    Tunable stat;
};

// Where sheets are long, only the first stats that the derivation names are tried.
std::vector<Suspect> suspects_of(const SeenRequest& request, const Situation& plain) {
    constexpr std::size_t short_sheet = 12;
    const int most_named = is_large_fight(request.scenario.matchup->header()) ? 3 : 8;
    const auto is_named = [&](const Tunable& stat) {
        return std::ranges::any_of(
            plain.ways, [&](const Way& way) { return mentions(way.most.steps, stat.field.label); });
    };
    std::vector<Suspect> suspects;
    for (const std::size_t fighter : {request.attacker, request.target}) {
        const std::vector<Tunable> stats = stats_of(request.scenario, fighter);
        int named = 0;
        for (const Tunable& stat : stats)
            if (stats.size() <= short_sheet || (is_named(stat) && named++ < most_named))
                suspects.emplace_back(fighter, stat);
        if (request.attacker == request.target) break;
    }
    return suspects;
}

// The range of the same blow, in the same action of the same seed. None if that no longer comes.
std::optional<Span> span_in(const Scenario& scenario, const FitAim& aim) {
    const std::uint32_t actions = aim.episode.from->progress().actions;
    std::optional<Span> span;
    walk(*scenario.matchup, *aim.episode.subject, aim.episode.seed, aim.episode.steered,
         [&](const Episode& episode, const Take& take) {
             const auto blow = std::ranges::find(take.blows, aim.part, &Blow::part);
             if (episode.from->progress().actions != actions || blow == take.blows.end())
                 return take.after->progress().actions <= actions;
             const std::vector<Way> ways = ways_of(episode, *blow);
             if (aim.hits == 0) {
                 span = span_of(ways, aim.kind);
             } else if (const Volley volley{episode, volley_in(take, aim.part.heals)};
                        std::ssize(volley.blows) == aim.hits) {
                 const auto least = [](const Way& way) { return way.least.amount; };
                 const auto most = [](const Way& way) { return way.most.amount; };
                 span = Span{all_landing(volley, std::ranges::min(ways, {}, least), 0).total(),
                             all_landing(volley, std::ranges::max(ways, {}, most), 1).total()};
             }
             return false;
         });
    return span;
}

// What a blow rests on, apart from the values of the stats.
std::vector<std::string> circumstances_of(const Header& header, const Episode& episode,
                                          const Way& way) {
    std::vector<std::string> all;
    const Scene scene = episode.from->scene();
    for (const FighterId id : {episode.subject->attacker, episode.subject->target})
        for (std::size_t i = 0; i < scene[id].stats.size(); ++i)
            for (const StatModifier& modifier : scene[id].stats[i].modifiers)
                if (mentions(way.most.steps, header.stats[i].label)) all.push_back(modifier.origin);
    for (const Step* step : way.most.settled_steps()) all.push_back(step->label);
    return all;
}

// With other stats a fighter may choose otherwise, so this makes it use the skill.
std::optional<Span> span_when_steered(const Scenario& scenario, const FitAim& aim,
                                      const Situation& plain) {
    const Header& header = scenario.matchup->header();
    std::optional<Span> span;
    walk(*scenario.matchup, *aim.episode.subject, 1, true,
         [&](const Episode& episode, const Take& take) {
             const auto blow = std::ranges::find(take.blows, aim.part, &Blow::part);
             if (blow == take.blows.end()) return true;
             const std::vector<Way> ways = ways_of(episode, *blow);
             if (circumstances_of(header, episode, ways.front()) ==
                 circumstances_of(header, aim.episode, plain.ways.front()))
                 span = span_of(ways, aim.kind);
             return false;
         });
    return span;
}

struct Interval {
    bool found = false;
    double from = 0;
    double to = 0;
};

class StatSearch {
public:
    StatSearch(const Scenario& lean, const Situation& plain, const FitAim& aim, const Tunable& stat)
        : lean_(lean), plain_(plain), aim_(aim), stat_(stat),
          grain_(stat.field.type == FieldType::integer ? 1 : 1e-4) {}

    Interval fitting(const SeenNumber& seen) {
        constexpr Hp fine = 1'000; // from here up, any change of a stat that counts will show
        const Span now = aim_.now;
        if (seen.meets(now.low, now.high)) return {};

        // Each is negative at first. One turns once the range reaches the number, and the other
        // once it has passed it.
        const bool too_low = now.high < seen.low;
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
                const auto span = span_at(probe);
                if (!span || reached(*span) < reached(now)) break;
                if (now.low >= fine && span->low == now.low && span->high == now.high) break;
                if (reached(*span) < 0) {
                    short_of = probe;
                    continue;
                }
                if (!first) first = last = crossing(reached, short_of, probe).second;
                if (passed(*span_at(*first)) > 0) return {};
                last = passed(*span) > 0 ? crossing(passed, last, probe).first : probe;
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

    std::optional<Span> span_at(double value) {
        if (value == stat_.value) return aim_.now;
        const auto [known, is_new] = tried_.try_emplace(value);
        if (!is_new) return known->second;
        const auto changed = with_number(lean_, stat_, value);
        if (changed) known->second = span_in(*changed, aim_);
        // Where no amount is drawn, the same steps may hide another round's factors.
        if (changed && !known->second && aim_.hits == 0 && !plain_.ways.front().dials.empty())
            known->second = span_when_steered(*changed, aim_, plain_);
        return known->second;
    }

    // The two values on either side of where the measure turns. Each try sets a whole fight up, so
    // it interpolates, and halves the weight of an end that stays put (the Illinois method).
    std::pair<double, double> crossing(const Measure& measure, double before, double after) {
        constexpr int most_tries = 40;
        double low = measure(*span_at(before));
        double high = measure(*span_at(after));
        std::optional<bool> was_past;
        for (int i = 0; i < most_tries && std::abs(after - before) > grain_ * 1.5; ++i) {
            const double least = std::min(before, after) + grain_;
            const double most = std::max(least, std::max(before, after) - grain_);
            const double next =
                on_grain(std::clamp(before + (after - before) * low / (low - high), least, most));
            const auto span = span_at(next);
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
    const FitAim& aim_;
    const Tunable& stat_;
    double grain_;
    std::map<double, std::optional<Span>> tried_;
};

// A zero too many or too few, or two digits the wrong way round. A wide interval close by would
// hold one of those by chance.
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
        if (slip >= interval.from && slip <= interval.to &&
            interval.to - interval.from < std::abs(slip - stat.value) / 2)
            return slip;
    return std::nullopt;
}

} // namespace

std::vector<SeenCheck::StatFit> stat_fits(const SeenRequest& request, const Situation& plain,
                                          std::span<const FitAim> aims, const Workers& workers) {
    constexpr std::size_t most_shown = 4;
    constexpr double far_fetched = 0.6; // four times as much, or a quarter
    const Scenario lean = lean_copy(request.scenario);
    const std::vector<Suspect> suspects = suspects_of(request, plain);
    std::vector<Interval> found(suspects.size() * aims.size());
    workers.gather(
        found.size(),
        [&](std::size_t task) {
            return StatSearch{lean, plain, aims[task % aims.size()],
                              suspects[task / aims.size()].stat}
                .fitting(request.seen);
        },
        [&](std::size_t task, const Interval& interval) { found[task] = interval; });

    std::vector<SeenCheck::StatFit> fits;
    for (std::size_t task = 0; task < found.size(); ++task) {
        const auto& [fighter, stat] = suspects[task / aims.size()];
        const FitAim& aim = aims[task % aims.size()];
        if (const Interval& interval = found[task]; interval.found)
            fits.push_back({lean.matchup->header().fighters[fighter].name, stat.path,
                            stat.field.label, stat.field.type == FieldType::rate, stat.value,
                            rounded_for(stat.field, interval.from),
                            rounded_for(stat.field, interval.to), aim.kind, aim.hit, aim.hits,
                            aim.hits == 0 ? slip_within(stat, interval) : std::nullopt});
    }
    const auto change = [](const SeenCheck::StatFit& fit) {
        const double nearest = std::clamp(fit.value, fit.from, fit.to);
        return fit.value == 0
                   ? far_fetched
                   : std::abs(nearest - fit.value) / (std::abs(nearest) + std::abs(fit.value));
    };
    std::ranges::stable_sort(fits, {}, [&](const SeenCheck::StatFit& fit) {
        return std::tuple{!fit.slip, change(fit) > far_fetched, fit.kind, change(fit)};
    });
    fits.resize(std::min(fits.size(), most_shown));
    while (fits.size() > 1 && !fits.back().slip && change(fits.back()) > far_fetched)
        fits.pop_back();
    return fits;
}

} // namespace rollscope::seen
