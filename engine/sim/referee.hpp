// What every game's rules share: rolling the dice, recording, and counting a fight's progress.
#pragma once

#include "engine/sim/derivation.hpp"
#include "engine/sim/dice.hpp"
#include "engine/sim/rule.hpp"
#include "engine/sim/watch.hpp"
#include "engine/timeline/events.hpp"

#include <algorithm>
#include <optional>
#include <span>

namespace rollscope {

// The part of a fight's state that is the same in every game.
struct Progress {
    std::uint32_t rolls = 0;
    std::uint32_t effects = 0;
    std::uint32_t last_roll =
        limit::rolls_and_effects; // falls with each effect, and to 0 at the end
    std::uint32_t actions = 0;
    int round = 0;
    std::optional<Outcome> outcome;

    // It was halted, or has reached the limit of rolls and effects. Rules ask this very often.
    bool over() const { return rolls >= last_roll; }

    void halt() { last_roll = 0; }

    bool at_limit() const { return rolls + effects >= limit::rolls_and_effects; }
    // Once a limit has cut something short, no result counts.
    void end(Outcome result) {
        outcome = outcome == Outcome::unfinished || at_limit() ? Outcome::unfinished : result;
        halt();
    }

    bool operator==(const Progress&) const = default;
};

// Where a roll is made, by whom and against whom.
struct RollSite {
    DicePlace place;
    FighterRef actor;
    FighterRef target; // the actor again, where there is no other
    std::string_view about;

    static RollSite of(DicePlace place, FighterRef actor, FighterRef target,
                       std::string_view about = {}) {
        return {place.at(axis::actor(index(actor.id)) + axis::target(index(target.id))), actor,
                target, about};
    }
};

template <class Number, Notes Noted>
Threshold as_chance(Derivation<Number, Noted>& odds) {
    odds.at_least("Never under 0%", 0).at_most("Never over 100%", 1);
    return Threshold::of({static_cast<double>(odds.value())});
}

template <class Dice, class Recorder>
class Referee {
public:
    static constexpr Notes notes = Recorder::notes;

    Referee(Progress& progress, Dice& dice, Recorder& recorder)
        : progress_(progress), dice_(dice), recorder_(recorder) {}

    DicePlace origin() const { return dice_.origin(); }

    template <class Number>
    bool chance(const RolledRule& rule, const RollSite& site, Derivation<Number, notes> odds) {
        return chance(rule, site, as_chance(odds), [&] { return std::move(odds); });
    }

    // For odds that were worked out earlier. Only the full recorder calls `derive`, for the steps.
    [[gnu::always_inline]] bool chance(const RolledRule& rule, const RollSite& site,
                                       const Threshold& threshold, const auto& derive) {
        const RollId id{progress_.rolls++};
        const Chance& needed = threshold.chance;
        const bool open = needed.possible() && !needed.certain();
        auto imposed = dice_.impose(id, rule.rule.key, open);
        if (imposed && !(*imposed == 1 ? needed.possible() : *imposed == 0 && !needed.certain()))
            imposed.reset();

        bool success = false;
        if (threshold.winners == 0) {
            recorder_.count_rolls(rule, credited(rule, site), 1, {}, false);
        } else {
            success =
                imposed ? *imposed == 1 : site.place.at(rule.salt).ticket() < threshold.winners;
            recorder_.count_rolls(rule, credited(rule, site), 1, threshold, success);
        }
        recorder_.emit([&] {
            event::Roll roll = begin(id, rule, site, success ? 1 : 0, imposed.has_value());
            roll.chance = needed;
            auto odds = derive();
            as_chance(odds);
            roll.steps = std::move(odds).steps();
            return roll;
        });
        return success;
    }

    // The same as `!skipped && chance(...)`. When `skipped` is itself a roll's outcome no branch
    // on it can be predicted, so a batch makes the roll either way and counts it or not.
    [[gnu::always_inline]] bool chance_unless(bool skipped, const RolledRule& rule,
                                              const RollSite& site, const Threshold& threshold,
                                              const auto& derive) {
        if constexpr (notes == Notes::off && std::same_as<Dice, KeyedDice>) {
            const Threshold needed{.winners =
                                       threshold.winners & -static_cast<std::int64_t>(!skipped)};
            const bool success = site.place.at(rule.salt).ticket() < needed.winners;
            progress_.rolls += skipped ? 0 : 1;
            recorder_.count_rolls(rule, credited(rule, site), skipped ? 0 : 1, needed, success);
            return success;
        } else {
            return !skipped && chance(rule, site, threshold, derive);
        }
    }

    // A number from `low` to `high`. `from_draw` maps a draw to it in the game's own way.
    template <class Number>
    Number range(const RolledRule& rule, const RollSite& site, Number low, Number high,
                 const auto& from_draw) {
        return range(rule, site, low, high, from_draw, [](event::Roll&) {});
    }

    // `annotate` adds to the recorded roll.
    template <class Number>
    Number range(const RolledRule& rule, const RollSite& site, Number low, Number high,
                 const auto& from_draw, const auto& annotate) {
        const RollId id{progress_.rolls++};
        auto imposed = dice_.impose(id, rule.rule.key, low < high);
        if (imposed &&
            (!(*imposed >= static_cast<double>(low) && *imposed <= static_cast<double>(high)) ||
             static_cast<double>(static_cast<Number>(*imposed)) != *imposed))
            imposed.reset();

        const Number value = imposed ? static_cast<Number>(*imposed) : from_draw(draw(rule, site));
        recorder_.emit([&] {
            event::Roll roll =
                begin(id, rule, site, static_cast<double>(value), imposed.has_value());
            roll.kind = RollKind::range;
            roll.low = static_cast<double>(low);
            roll.high = static_cast<double>(high);
            roll.whole = std::is_integral_v<Number>;
            annotate(roll);
            return roll;
        });
        return value;
    }

    // A whole number from `low` to `high`, each as likely.
    int range(const RolledRule& rule, const RollSite& site, int low, int high) {
        return range(rule, site, low, high, evenly(low, high));
    }

    // The same, between ends that were worked out.
    template <class Number>
    int range(const RolledRule& rule, const RollSite& site, Derivation<Number, notes> low,
              Derivation<Number, notes> high) {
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
        const RollId id{progress_.rolls++};
        const auto live = std::ranges::count_if(weights, [](double weight) { return weight > 0; });
        const auto imposed = dice_.impose(id, rule.rule.key, live > 1);
        double total = 0;
        for (const double weight : weights) total += weight;

        const double mark = draw(rule, site) * total;
        // Counting, and not searching, leaves no branch for the processor to guess.
        std::size_t chosen = 0;
        double through = 0;
        for (const double weight : weights.first(weights.size() - 1))
            chosen += mark >= (through += weight) ? 1 : 0;
        while (weights[chosen] <= 0) --chosen;
        bool forced = false;
        for (std::size_t i = 0; imposed && i < weights.size(); ++i)
            if (*imposed == static_cast<double>(i) && weights[i] > 0)
                std::tie(chosen, forced) = std::pair{i, true};
        recorder_.emit([&] {
            event::Roll roll = begin(id, rule, site, static_cast<double>(chosen), forced);
            roll.kind = RollKind::pick;
            for (std::size_t i = 0; i < weights.size(); ++i)
                roll.choices.push_back({std::string{label_of(i)}, weights[i]});
            return roll;
        });
        return chosen;
    }

    void emit(const auto& make) { recorder_.emit(make); }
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

    // For conditions. `key` gives the status's key, and is called only if one asks.
    void count(Counter counter, FighterRef ref, std::int64_t amount = 1) {
        recorder_.count(counter, ref, amount);
    }
    void count_status(FighterRef holder, const auto& key) { recorder_.count_status(holder, key); }

    void announce_defeat(FighterRef fallen) {
        count(Counter::fall, fallen);
        emit([&] { return event::Defeat{fallen.id}; });
    }

    // Counts toward the limit that ends every fight.
    void count_effect() {
        ++progress_.effects;
        progress_.last_roll -= progress_.last_roll > 0 ? 1 : 0;
    }

    // Once the fight is over, settles its outcome and emits the end. `out_of_rounds` is whether its
    // last round halted it, which is a draw only under a round cap.
    void conclude(bool out_of_rounds, bool has_round_cap = true) {
        if (!progress_.over()) return;
        const bool halted = out_of_rounds && !progress_.outcome;
        if (!progress_.outcome)
            progress_.end(halted && has_round_cap ? Outcome::draw : Outcome::unfinished);
        wait(pause_before_end);
        open([&] { return event::End{*progress_.outcome, reason_for_end(halted)}; });
    }

private:
    static constexpr Time pause_before_end{900};

    const char* reason_for_end(bool out_of_rounds) const {
        if (progress_.outcome != Outcome::unfinished)
            return out_of_rounds ? "the round cap was reached" : "";
        if (progress_.at_limit()) return "the limit of 100,000 rolls and effects was reached";
        return out_of_rounds ? "the limit of 1,000 rounds was reached"
                             : "the engine had no room for something";
    }

    static auto evenly(int low, int high) {
        return [=](double drawn) {
            return std::min(high, low + static_cast<int>(drawn * (high - low + 1)));
        };
    }

    static FighterRef credited(const RolledRule& rule, const RollSite& site) {
        return rule.credit == Credit::actor ? site.actor : site.target;
    }

    static double draw(const RolledRule& rule, const RollSite& site) {
        return site.place.at(rule.salt).draw();
    }

    static event::Roll begin(RollId id, const RolledRule& rule, const RollSite& site,
                             double outcome, bool forced) {
        const bool aimed = site.target.id != site.actor.id;
        return {.id = id,
                .rule = std::string{rule.rule.key},
                .actor = site.actor.id,
                .target = aimed ? std::optional{site.target.id} : std::nullopt,
                .about = std::string{site.about},
                .draw = draw(rule, site),
                .outcome = outcome,
                .forced = forced};
    }

    Progress& progress_;
    Dice& dice_;
    Recorder& recorder_;
};

} // namespace rollscope
