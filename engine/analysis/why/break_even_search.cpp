#include "engine/analysis/why/break_even_search.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace rollscope {
namespace {

constexpr std::int64_t fights_at_first_look = 24;
constexpr std::int64_t fights_on_a_rung = 400; // at most
constexpr std::int64_t fights_in_a_check = 2'500;
constexpr std::int64_t fights_to_settle = 10'000; // as a rule
constexpr double settled_error = 0.009;           // that of some 3,000 fights
constexpr double near_enough = 0.012;             // to a half, to be worth a check
constexpr double near_enough_after_check = 0.012; // by the search and the check together
constexpr double farthest_check = 0.025;

constexpr Work work_of_a_setup = 1'000;
constexpr Work most_work_to_bracket = 6'000'000;
constexpr Work most_work_to_settle = 30'000'000;
constexpr int most_narrowings = 80;

// A chance levels off towards 0 and 1. This undoes that much as a probit would, with no function
// whose last digit differs between platforms.
double straightened(double excess) {
    const double held = std::clamp(excess, -0.5, 0.5);
    return held / std::sqrt(0.32 - held * held);
}

class EvenSearch {
public:
    EvenSearch(const Unchanged& unchanged, const Tunable& stat)
        : unchanged_(unchanged), stat_(stat), from_(rounded_for(stat.field, stat.value)),
          toward_(unchanged.chance.value < 0.5 ? 1 : -1) {}

    StatSearch run(SearchUntil until) {
        found_.state = search(until);
        return found_;
    }

private:
    using State = StatSearch::State;

    // Neighbours among the values tried, the first of them on the side of the unchanged chance.
    struct Bracket {
        double short_of = 0;
        double past = 0;

        bool holds(double value) const { return (value - short_of) * (past - value) > 0; }
    };

    // The values that are tried one way from the start, ever farther apart.
    struct Ladder {
        double end = 0;
        double reached = 0;
    };

    State search(SearchUntil until) {
        if (!trial_at(from_)) return State::fixed;
        ladders_ = {{{stat_.field.max, from_}, {stat_.field.min, from_}}};
        const bool settling = until == SearchUntil::settled;
        const Work most_work = settling ? most_work_to_settle : most_work_to_bracket;
        while (found_.spent.work < most_work && narrowings_ < most_narrowings) {
            const auto bracket = first_bracket();
            if (!bracket) {
                if (climb() || best_passes_after_all()) continue;
                return trials_.size() == 1 ? State::fixed : State::settled;
            }
            if (!settling) {
                found_.roughly = between(*bracket);
                found_.to_settle = fights_to_settle * trials_.at(bracket->past).work_per_fight();
                return State::bracketed;
            }
            if (const auto state = narrow(*bracket)) return *state;
        }
        return State::given_up;
    }

    // Null if the scenario refuses the value.
    ValueTrial* trial_at(double value) {
        if (const auto known = trials_.find(value); known != trials_.end()) return &known->second;
        const auto version = version_with(value);
        if (!version) return nullptr;
        ValueTrial& trial =
            trials_.try_emplace(value, unchanged_, *version, found_.spent).first->second;
        trial.play_up_to(fights_at_first_look);
        return &trial;
    }

    Checked<Scenario> version_with(double value) {
        found_.spent.work += work_of_a_setup;
        return with_number(unchanged_.scenario, stat_, value);
    }

    // How far past a half its chance is: less than nothing on the side of the unchanged chance.
    double excess(const ValueTrial& trial) const { return (trial.chance() - 0.5) * toward_; }
    double excess_at(double value) const { return excess(trials_.at(value)); }

    static bool is_precise(const ValueTrial& trial) {
        return trial.error() <= settled_error || trial.exhausted();
    }

    // Plays until it is that many standard errors from a half, or more fights would not help.
    void tell_side(ValueTrial& trial, double errors, std::int64_t most = INT64_MAX) const {
        while (trial.changed_a_fight() && trial.fights() < most && !is_precise(trial) &&
               std::abs(excess(trial)) < errors * trial.noise())
            trial.play_up_to(trial.fights() + std::min<std::int64_t>(trial.fights() / 2, 400));
    }

    // The one nearest to the start.
    std::optional<Bracket> first_bracket() const {
        std::optional<Bracket> first;
        for (auto at = trials_.begin(); at != trials_.end(); ++at) {
            const double value = at->first;
            if (value == from_ || excess(at->second) < 0) continue;
            if (!first || std::abs(value - from_) < std::abs(first->past - from_))
                first = {(value > from_ ? std::prev(at) : std::next(at))->first, value};
        }
        return first;
    }

    // The last value on the way to a refused one that the scenario takes.
    double last_taken(double taken, double refused) {
        for (int halvings = 0; halvings < 12; ++halvings) {
            const double middle =
                stat_.roundest_near(std::midpoint(taken, refused), std::abs(refused - taken) / 8);
            if (middle == taken || middle == refused) break;
            (version_with(middle) ? taken : refused) = middle;
        }
        return taken;
    }

    // Tries the next rung each way, since neither the better way nor a steady rise can be assumed.
    bool climb() {
        const bool far = distance_ > 200 * stat_.step();
        const bool small_count = stat_.field.type == FieldType::integer && stat_.step() == 1;
        distance_ = distance_ > 0 ? distance_ * (far || unchanged_.costly ? 4 : 2)
                                  : stat_.step() * (small_count ? 1 : 4);
        bool climbed = false;
        for (auto& [end, reached] : ladders_) {
            if (reached == end) continue;
            climbed = true;
            const double rung =
                stat_.roundest_near(from_ + std::copysign(distance_, end - from_), distance_ / 8);
            double next = end > from_ ? std::min(rung, end) : std::max(rung, end);
            if (!trial_at(next)) end = next = last_taken(reached, next);
            reached = next;
            if (ValueTrial* trial = trial_at(next)) tell_side(*trial, 2.5, fights_on_a_rung);
        }
        return climbed;
    }

    // For when no rung passed a half: looks harder at the best. If it still falls short it is the
    // nearest.
    bool best_passes_after_all() {
        const std::int64_t closer_look = unchanged_.costly ? 60 : 200;
        const auto look_at = [&](double value) {
            ValueTrial& trial = trials_.at(value);
            trial.play_up_to(closer_look);
            return excess(trial);
        };
        // An end is preferred, as what is plainest to say.
        const double top = trials_.rbegin()->first;
        const double bottom = trials_.begin()->first;
        double best = look_at(top) >= look_at(bottom) ? top : bottom;
        double best_rung = best;
        for (const auto& [value, trial] : trials_)
            if (excess(trial) > excess_at(best_rung)) best_rung = value;
        if (look_at(best_rung) > excess_at(best) + 2 * trials_.at(best_rung).noise())
            best = best_rung;
        ValueTrial& trial = trials_.at(best);
        tell_side(trial, 3);
        if (first_bracket()) return true;
        const auto is_better = [&](double chance) {
            return (chance - unchanged_.chance.value) * toward_ > 0;
        };
        if (best == from_ || !is_better(trial.chance())) return false;
        const Share chance =
            trial.check(excess(trial) > -0.05 ? fights_in_a_check : 5 * closer_look);
        if (excess(trial) >= 0) return true;
        if (is_better(chance.low) && is_better(chance.high)) found_.nearest = {best, chance};
        return false;
    }

    // Where a straight line passes a half, as roundly as is worth under half a point. It keeps away
    // from the ends, and the more once it seems that the chance jumps.
    double between(Bracket bracket) const {
        const double below = std::max(0.0, -straightened(excess_at(bracket.short_of)));
        const double rise = std::max(0.001, below + straightened(excess_at(bracket.past)));
        const double margin = narrowings_ < 5 ? 0.11 : 0.35;
        const double width = bracket.past - bracket.short_of;
        const double value = stat_.roundest_near(
            bracket.short_of + width * std::clamp(below / rise, margin, 1 - margin),
            std::abs(width) * std::min(0.1, 0.008 / rise));
        return bracket.holds(value) ? value : stat_.roundest_near(bracket.short_of + width / 2, 0);
    }

    // True if the value makes the fight even. If its check says otherwise, the search goes on with
    // what that has shown, and the next check has new seeds.
    bool passes_check(double value) {
        ValueTrial& trial = trials_.at(value);
        if (value == from_ || std::abs(excess(trial)) > near_enough || !is_precise(trial) ||
            std::ranges::contains(failed_, value))
            return false;
        const Share chance = trial.check(fights_in_a_check);
        if (std::abs(excess(trial)) > near_enough_after_check ||
            std::abs(chance.value - 0.5) > farthest_check) {
            failed_.push_back(value);
            return false;
        }
        found_.to = {value, chance};
        return true;
    }

    // For a bracket with no value inside it. False if more fights show that it is none.
    bool settle_jump(Bracket bracket) {
        ValueTrial& short_of = trials_.at(bracket.short_of);
        ValueTrial& past = trials_.at(bracket.past);
        // Which is nearer?
        for (std::int64_t fights = 200; !short_of.exhausted() && fights <= 3'200; fights *= 2) {
            short_of.play_up_to(fights);
            past.play_up_to(fights);
            if (std::abs(excess(short_of) + excess(past)) > 2 * (short_of.noise() + past.noise()))
                break;
        }
        if (excess(past) < 0 || (excess(short_of) >= 0 && bracket.short_of != from_)) return false;
        TriedValue nearer{bracket.short_of, short_of.check(fights_in_a_check)};
        TriedValue other{bracket.past, past.check(fights_in_a_check)};
        if (std::abs(excess(past)) <= std::abs(excess(short_of))) std::swap(nearer, other);
        found_.to = nearer;
        if (nearer.value == from_ || std::abs(excess_at(nearer.value)) > near_enough_after_check)
            found_.across = other;
        return true;
    }

    // One step. Gives the state that the search ends in, if it ends.
    std::optional<State> narrow(Bracket bracket) {
        // An end that luck put on the wrong side would draw the search to itself, so the longer the
        // search takes the surer the ends must be.
        const double errors = 1.5 + 0.3 * narrowings_++;
        for (const double end : {bracket.short_of, bracket.past}) {
            const bool was_past = excess_at(end) >= 0;
            tell_side(trials_.at(end), std::min(errors, 4.0));
            if (passes_check(end)) return State::settled;
            if (was_past != (excess_at(end) >= 0)) return std::nullopt;
        }
        const double value = between(bracket);
        if (!bracket.holds(value))
            return settle_jump(bracket) ? std::optional{State::settled} : std::nullopt;
        ValueTrial* trial = trial_at(value);
        if (!trial) return State::given_up;
        tell_side(*trial, 2);
        return passes_check(value) ? std::optional{State::settled} : std::nullopt;
    }

    const Unchanged& unchanged_;
    const Tunable& stat_;
    double from_;
    double toward_; // 1 if the chance must rise, or -1
    StatSearch found_;
    std::map<double, ValueTrial> trials_;
    std::array<Ladder, 2> ladders_;
    double distance_ = 0; // of the latest rungs from the start
    int narrowings_ = 0;
    std::vector<double> failed_; // their checks
};

} // namespace

StatSearch search_stat(const Unchanged& unchanged, const Tunable& stat, SearchUntil until) {
    return EvenSearch{unchanged, stat}.run(until);
}

} // namespace rollscope
