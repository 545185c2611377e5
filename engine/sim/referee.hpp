// Rolling the dice and recording what happens: the part of a fight that knows no fighters.
#pragma once

#include "engine/sim/cache.hpp"
#include "engine/sim/dice.hpp"
#include "engine/sim/progress.hpp"
#include "engine/sim/recorder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <span>

namespace rollscope {

// Where a roll is made, by whom and against whom.
struct RollSite {
    DicePlace place;
    FighterRef actor;
    FighterRef target; // the actor again, where there is no other
    std::string_view about;

    static RollSite of(DicePlace place, FighterRef actor, FighterRef target,
                       std::string_view about = {}) {
        return {place.at(axis::actor(actor.dice_key) + axis::target(target.dice_key)), actor,
                target, about};
    }
};

// The same as RollSite::of, for fighters that keep their FighterSalts.
RollSite site_between(DicePlace place, const auto& actor, const auto& target,
                      std::string_view about = {}) {
    return {place.at(actor.salts.as_actor + target.salts.as_target), actor.ref, target.ref, about};
}

// Added in order, so that it is the same with every compiler.
inline double total_of(std::span<const double> weights) {
    return std::accumulate(weights.begin(), weights.end(), 0.0);
}

// Of the state it reads only the `progress`.
template <class State, Notes Noted>
class Referee {
public:
    State state; // a copy, since rules reach a member faster than they do what it refers to

    // NOLINTNEXTLINE(modernize-pass-by-value): to move a state is to copy it
    Referee(const State& from, Dice& dice, RecorderOf<Noted> recorder)
        : state(from), origin_(dice.origin()), imposing_(dice.imposes() ? &dice : nullptr),
          recorder_(recorder), imposes_or_counts_(imposing_ || recorder_.has_goal() ? 1 : 0) {}

    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    DicePlace origin() const { return origin_; }

    template <class Number>
    bool chance(const RolledRule& rule, const RollSite& site, Derivation<Number, Noted> odds) {
        return chance(rule, site, as_chance(std::move(odds)));
    }

    [[gnu::always_inline]] bool chance(const RolledRule& rule, const RollSite& site,
                                       ReadyChance<Noted> odds) {
        announce([](event::Roll&) {});
        const Threshold& needed = odds.threshold;
        const bool of_actor = rule.credit != Credit::target;
        const Side owners = of_actor ? site.actor.side : site.target.side;
        const Side side = rule.credit == Credit::foes ? other(owners) : owners;
        std::optional<bool> imposed;
        bool success = false;
        // Many rolls cannot succeed. Counted apart, those cost no draw and one addition.
        if ((needed.winners | imposes_or_counts_) == 0) {
            recorder_.count_roll(rule, side, {}, false);
        } else {
            success = site.place.at(rule.salt).ticket() < needed.winners;
            if (imposes_or_counts_ != 0) [[unlikely]] {
                const FighterId owner = of_actor ? site.actor.id : site.target.id;
                imposed = impose_and_count(rule, {owner, owners}, needed.winners, success);
                success = imposed.value_or(success);
            }
            recorder_.count_roll(rule, side, needed, success);
        }
        if constexpr (Noted == Notes::on) {
            event::Roll roll = recorded(rule, site, success ? 1 : 0, imposed.has_value());
            roll.chance = needed.chance;
            roll.setback = rule.credit == Credit::foes;
            roll.steps = std::move(odds.notepad.steps);
            emit([&] { return std::move(roll); });
        }
        ++state.progress.rolls;
        return success;
    }

    // A number from `low` to `high`. `from_draw` maps a draw to it in the game's own way. The draw
    // is a float for a range of floats, and otherwise a double.
    template <class Number>
    [[gnu::always_inline]] Number range(const RolledRule& rule, const RollSite& site, Number low,
                                        Number high, const auto& from_draw) {
        return range(rule, site, low, high, from_draw, [](event::Roll&) {});
    }

    // `annotate` adds to the recorded roll.
    template <class Number>
    [[gnu::always_inline]] Number range(const RolledRule& rule, const RollSite& site, Number low,
                                        Number high, const auto& from_draw, const auto& annotate) {
        const auto describe = [&](event::Roll& roll) {
            roll.kind = RollKind::range;
            roll.low = static_cast<double>(low);
            roll.high = static_cast<double>(high);
            roll.whole = std::is_integral_v<Number>;
        };
        announce(describe);
        using Drawn = std::conditional_t<std::same_as<Number, float>, float, double>;
        Number value = from_draw(site.place.at(rule.salt).draw<Drawn>());
        bool forced = false;
        if (imposing_) [[unlikely]] {
            const std::optional<Number> imposed = impose_number(rule, low, high);
            forced = imposed.has_value();
            value = imposed.value_or(value);
        }
        recorder_.emit([&] {
            event::Roll roll = recorded(rule, site, static_cast<double>(value), forced);
            describe(roll);
            annotate(roll);
            return roll;
        });
        ++state.progress.rolls;
        return value;
    }

    // A whole number from `low` to `high`, each as likely.
    int range(const RolledRule& rule, const RollSite& site, int low, int high) {
        return range(rule, site, low, high, evenly(low, high));
    }

    // The same, between ends that were worked out.
    template <class Number>
    int range(const RolledRule& rule, const RollSite& site, Derivation<Number, Noted> low,
              Derivation<Number, Noted> high) {
        const auto least = static_cast<int>(low.value());
        const auto most = static_cast<int>(high.value());
        return range(rule, site, least, most, evenly(least, most), [&](event::Roll& roll) {
            roll.low_steps = std::move(low).steps();
            roll.high_steps = std::move(high).steps();
        });
    }

    // The position of one of `weights`, of which one at least is above zero.
    std::size_t pick(const RolledRule& rule, const RollSite& site, std::span<const double> weights,
                     const auto& label_of) {
        return pick(rule, site, weights, total_of(weights), label_of);
    }

    // The same, for weights whose total is kept.
    std::size_t pick(const RolledRule& rule, const RollSite& site, std::span<const double> weights,
                     double total, const auto& label_of) {
        const double mark = draw(rule, site) * total;
        // Counting, and not searching, leaves no branch for the processor to guess.
        std::size_t chosen = 0;
        double through = 0;
        for (const double weight : weights.first(weights.size() - 1))
            chosen += mark >= (through += weight) ? 1 : 0;
        while (weights[chosen] <= 0) --chosen;
        const auto describe = [&](event::Roll& roll) {
            roll.kind = RollKind::pick;
            for (std::size_t i = 0; i < weights.size(); ++i)
                roll.choices.push_back({std::string{label_of(i)}, weights[i]});
        };
        announce(describe);
        bool forced = false;
        if (imposing_) [[unlikely]] {
            const std::optional<std::size_t> imposed = impose_pick(rule, weights);
            forced = imposed.has_value();
            chosen = imposed.value_or(chosen);
        }
        recorder_.emit([&] {
            event::Roll roll = recorded(rule, site, static_cast<double>(chosen), forced);
            describe(roll);
            return roll;
        });
        ++state.progress.rolls;
        return chosen;
    }

    void emit(const auto& make) { recorder_.emit(make); }
    void emit_all(const auto& make_list) {
        if constexpr (Noted == Notes::on)
            for (auto& body : make_list()) emit([&] { return std::move(body); });
    }
    void open(const auto& make) { recorder_.open(make); }
    void close() { recorder_.close(); }

    // While the result lives, the last event is the cause of new ones, if that is wanted.
    [[nodiscard]] auto under_last(bool wanted = true) { return recorder_.under_last(wanted); }

    Time now() const { return recorder_.now(); }
    void wait_until(Time time) { recorder_.wait_until(time); }
    void wait(Time pause) { wait_until(now() + pause); }

    void credit(Account account, std::int64_t Tally::Credits::* what, std::int64_t amount) {
        recorder_.credit(account, what, amount);
    }

    // These count for goals. `key` gives the status's key, and is called only if a goal asks.
    void count(const GameCounter& counter, FighterRef ref, std::int64_t amount = 1) {
        recorder_.count(Counted::own, ref, amount, [&] { return counter.key; });
    }
    void count_status(const FighterRef& holder, const auto& key) {
        recorder_.count(Counted::status, holder, 1, key);
    }

    void count_removal(const FighterRef& taker, std::string_view points, std::int64_t amount) {
        recorder_.count(Counted::removal, taker, amount, [&] { return points; });
    }

    // Counts toward the limit that ends every fight. The same limit bounds a recording, so a rule
    // that can emit many events for one roll or effect counts each of them, and a large one as
    // more.
    void count_effect(std::uint32_t weight = 1) { state.progress.count_effect(weight); }

    // Settles the outcome of a fight that is over, and emits the end. Running out of rounds is a
    // draw only under a round cap.
    void conclude(bool has_round_cap) {
        state.progress.decider.reset();
        if (!state.progress.outcome)
            state.progress.end(state.progress.capped && has_round_cap ? Outcome::draw
                                                                      : Outcome::unfinished);
        wait(pause_before_end);
        open([&] { return event::End{*state.progress.outcome, reason_for_end()}; });
    }

protected:
    auto& recorder() { return recorder_; }

    void count_fall(FighterRef fallen) {
        recorder_.count(Counted::fall, fallen, 1, [] { return std::string_view{}; });
    }

private:
    static constexpr Time pause_before_end{900};

    const char* reason_for_end() const {
        if (state.progress.outcome != Outcome::unfinished)
            return state.progress.capped ? "the round cap was reached" : "";
        if (state.progress.at_limit()) return "the limit of 100,000 rolls and effects was reached";
        return state.progress.capped ? "the limit of 1,000 rounds was reached"
                                     : "the engine had no room for something";
    }

    // A roll is counted once it is settled.
    RollId roll_at_hand() const { return RollId{state.progress.rolls}; }

    // What a user typed for a forced roll can be read only once the kind of roll is known.
    void announce(const auto& describe) const {
        if constexpr (Noted == Notes::on) {
            if (!imposing_) return;
            event::Roll coming{.id = roll_at_hand()};
            describe(coming);
            imposing_->announce(coming);
        }
    }

    std::optional<double> impose(const RolledRule& rule, bool in_doubt) {
        if (!imposing_) [[likely]]
            return std::nullopt;
        const auto outcome = imposing_->impose(roll_at_hand(), rule.key, in_doubt);
        if (!imposing_->imposes()) {
            imposing_ = nullptr;
            imposes_or_counts_ = recorder_.has_goal() ? 1 : 0;
        }
        return outcome;
    }

    // An outcome that the chance does not allow is not imposed.
    std::optional<bool> impose_success(const RolledRule& rule, std::int64_t winners) {
        const bool possible = winners != 0;
        const bool certain = winners == Threshold::all;
        const auto outcome = impose(rule, possible && !certain);
        if (outcome == 1 && possible) return true;
        if (outcome == 0 && !certain) return false;
        return std::nullopt;
    }

    // A number that is not one of the range's is not imposed.
    template <class Number>
    [[gnu::cold, gnu::noinline]] std::optional<Number> impose_number(const RolledRule& rule,
                                                                     Number low, Number high) {
        auto imposed = impose(rule, low < high);
        // A game that counts in floats has no exact 0.9, so it takes the nearest.
        if (std::is_floating_point_v<Number> && imposed && std::abs(*imposed) < 1e30)
            imposed = static_cast<double>(static_cast<Number>(*imposed));
        if (imposed >= static_cast<double>(low) && imposed <= static_cast<double>(high) &&
            static_cast<double>(static_cast<Number>(*imposed)) == *imposed)
            return static_cast<Number>(*imposed);
        return std::nullopt;
    }

    // A position that the weights do not allow is not imposed.
    [[gnu::cold, gnu::noinline]] std::optional<std::size_t>
    impose_pick(const RolledRule& rule, std::span<const double> weights) {
        const auto live = std::ranges::count_if(weights, [](double weight) { return weight > 0; });
        const auto imposed = impose(rule, live > 1);
        for (std::size_t i = 0; i < weights.size(); ++i)
            if (imposed == static_cast<double>(i) && weights[i] > 0) return i;
        return std::nullopt;
    }

    // Gives the outcome that is imposed in place of the one drawn, if any.
    [[gnu::cold, gnu::noinline]] std::optional<bool>
    impose_and_count(const RolledRule& rule, FighterRef lucky, std::int64_t winners, bool drawn) {
        const auto imposed = impose_success(rule, winners);
        recorder_.count_roll_for_goal(rule, lucky, imposed.value_or(drawn));
        return imposed;
    }

    static auto evenly(int low, int high) {
        return [=](double drawn) {
            return std::min(high, low + static_cast<int>(drawn * (high - low + 1)));
        };
    }

    static double draw(const RolledRule& rule, const RollSite& site) {
        return site.place.at(rule.salt).draw();
    }

    event::Roll recorded(const RolledRule& rule, const RollSite& site, double outcome,
                         bool forced) const {
        const bool aimed = site.target.id != site.actor.id;
        return {.id = roll_at_hand(),
                .rule = std::string{rule.key},
                .actor = site.actor.id,
                .target = aimed ? std::optional{site.target.id} : std::nullopt,
                .about = std::string{site.about},
                .draw = draw(rule, site),
                .outcome = outcome,
                .forced = forced};
    }

    DicePlace origin_;
    Dice* imposing_; // null once they have nothing more to impose
    RecorderOf<Noted> recorder_;

    // 1 if the dice may impose a roll's outcome or a goal may count it, else 0. It is as wide as a
    // Threshold's count, so that one test serves for both.
    std::int64_t imposes_or_counts_;
};

} // namespace rollscope
