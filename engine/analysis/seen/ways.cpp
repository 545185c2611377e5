#include "engine/analysis/seen/ways.hpp"

#include <cmath>

namespace rollscope::seen {
namespace {

using Shares = std::vector<double>; // one for each dial, as for `Die::outcome_at`

std::optional<Blow> with_dials(const Episode& episode, const Way& way, const Shares& shares) {
    std::vector<Force> forces = way.forces;
    for (std::size_t i = 0; i < way.dials.size(); ++i)
        forces.emplace_back(way.dials[i].id, way.dials[i].outcome_at(shares[i]));
    return episode.again(way.least, forces);
}

// The first `settled` of the blow's dice are chances, which the way has decided.
Way with_ends(const Episode& episode, Way way, const Blow& blow, std::size_t settled) {
    const auto dials_of = [&](const Blow& one) {
        return std::vector<Die>{one.dice.begin() + static_cast<std::ptrdiff_t>(settled),
                                one.dice.end()};
    };
    const auto at = [&](double share) {
        return with_dials(episode, way, Shares(way.dials.size(), share)).value_or(blow);
    };
    way.least = way.most = blow;
    way.dials = dials_of(blow);
    if (way.dials.empty()) return way;
    way.least = at(0);
    // The least amount may call for one more roll, as when a coin decides between 0 and 1.
    if (way.least.dice.size() > blow.dice.size()) {
        way.dials = dials_of(way.least);
        way.least = at(0);
    }
    way.most = at(1);
    return way;
}

void explore(const Episode& episode, Way way, const Blow& blow, std::size_t next,
             std::vector<Way>& ways) {
    constexpr std::size_t most_chances = 8;
    if (next >= std::min(blow.dice.size(), most_chances) || blow.dice[next].kind == RollKind::range)
        return ways.push_back(
            with_ends(episode, std::move(way), blow, std::min(next, blow.dice.size())));
    const Die& die = blow.dice[next];
    const double as_it_was = die.outcome != 0 ? die.chance : 1 - die.chance;
    Way other = way;
    other.chance *= 1 - as_it_was;
    other.forces.emplace_back(die.id, 1 - die.outcome);
    way.chance *= as_it_was;
    explore(episode, std::move(way), blow, next + 1, ways);
    if (const auto changed = episode.again(blow, other.forces))
        explore(episode, std::move(other), *changed, next + 1, ways);
}

// Looks along one dial at a time, with the others held, and keeps the latest of the nearest blows.
class DialSearch {
public:
    DialSearch(const Episode& episode, const Way& way, const SeenNumber& seen, Blow& nearest)
        : episode_(episode), way_(way), seen_(seen), nearest_(nearest) {}

    Hp amount_at(const Shares& shares) {
        auto blow = with_dials(episode_, way_, shares);
        if (!blow) return 0;
        const Hp amount = blow->amount;
        if (seen_.distance_to(amount) <= seen_.distance_to(nearest_.amount))
            nearest_ = std::move(*blow);
        return amount;
    }

    // The share of that dial's outcomes that give the number.
    double along(std::size_t dial, Shares shares) {
        const Die& die = way_.dials[dial];
        const std::int64_t notches = die.whole ? std::llround(die.high - die.low) + 1 : 1 << 16;
        const auto at = [&](std::int64_t notch) {
            const auto position = static_cast<double>(notch);
            const auto all = static_cast<double>(notches);
            shares[dial] = die.whole ? (position + 0.5) / all : position / (all - 1);
            return amount_at(shares);
        };
        if (!seen_.meets(at(0), at(notches - 1))) return 0;
        const auto count_under = [&](Hp amount, std::int64_t from) {
            for (std::int64_t to = notches; from < to;) {
                const std::int64_t middle = from + (to - from) / 2;
                if (at(middle) < amount)
                    from = middle + 1;
                else
                    to = middle;
            }
            return from;
        };
        const std::int64_t first = count_under(seen_.low, 0);
        return static_cast<double>(count_under(seen_.high + 1, first) - first) /
               static_cast<double>(notches);
    }

    std::size_t strongest_dial() {
        std::vector<Hp> without;
        for (std::size_t i = 0; i < way_.dials.size(); ++i) {
            Shares shares(way_.dials.size(), 1);
            shares[i] = 0;
            without.push_back(amount_at(shares));
        }
        return std::ranges::min_element(without) - without.begin();
    }

private:
    const Episode& episode_;
    const Way& way_;
    const SeenNumber& seen_;
    Blow& nearest_;
};

} // namespace

std::vector<Way> ways_of(const Episode& episode, const Blow& blow) {
    std::vector<Way> ways;
    explore(episode, {}, blow, 0, ways);
    double landing = 0;
    for (const Way& way : ways) landing += way.chance;
    for (Way& way : ways) way.chance /= landing;
    std::ranges::stable_sort(
        ways, {}, [](const Way& way) { return std::pair{way.least.kind, way.least.amount}; });
    return ways;
}

std::optional<Span> span_of(std::span<const Way> ways, HitKind kind) {
    std::optional<Span> span;
    for (const Way& way : ways) {
        if (way.least.kind != kind) continue;
        const Span so_far = span.value_or(Span{way.least.amount, way.most.amount});
        span = Span{std::min(so_far.low, way.least.amount), std::max(so_far.high, way.most.amount),
                    so_far.chance + way.chance};
    }
    return span;
}

Approach approach(const Episode& episode, const Way& way, const SeenNumber& seen) {
    const Hp least = way.least.amount;
    const Hp most = way.most.amount;
    Approach found{seen.distance_to(most) < seen.distance_to(least) ? way.most : way.least};
    if (!seen.meets(least, most)) return found;
    if (seen.low <= least && most <= seen.high) {
        found.chance = 1;
        return found;
    }
    DialSearch search{episode, way, seen, found.nearest};
    const std::size_t count = way.dials.size();
    if (count == 1) {
        found.chance = search.along(0, {0});
        return found;
    }

    // The other dials are spread evenly over their outcomes, each by its own irrational stride.
    constexpr int lines = 48;
    constexpr std::array strides{1.0 / lines, 0.6180339887, 0.4142135624, 0.7320508076};
    found.every_roll = false;
    const std::size_t dial = search.strongest_dial();
    for (const double end : {0.0, 1.0}) search.along(dial, Shares(count, end));
    for (int nth = 0; nth < lines; ++nth) {
        const int line = (nth + lines / 2) % lines; // the last, which is kept, has middling rolls
        Shares shares(count);
        for (std::size_t i = 0, other = 0; i < count; ++i)
            if (i != dial)
                shares[i] = std::fmod((line + 0.5) * strides[other++ % strides.size()], 1.0);
        found.chance += search.along(dial, shares) / lines;
    }
    return found;
}

} // namespace rollscope::seen
