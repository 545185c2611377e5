// What every game's rules share: rolling the dice, recording, and counting a fight's progress.
#pragma once

#include "engine/core/derivation.hpp"
#include "engine/core/events.hpp"
#include "engine/core/rule.hpp"
#include "engine/core/tally.hpp"

#include <algorithm>
#include <optional>
#include <span>

namespace rollscope {

// The part of a fight's state that is the same in every game.
struct Progress {
    std::uint32_t rolls = 0;
    std::uint32_t effects = 0;
    std::uint32_t actions = 0;
    int round = 0;
    std::optional<Outcome> outcome;

    bool exhausted() const { return rolls + effects >= limit::rolls_and_effects; }
    bool operator==(const Progress&) const = default;
};

struct Party {
    FighterId id;
    Side side;
};

// Where a roll is made, by whom and against whom.
struct Site {
    Place place;
    Party actor;
    Party target; // the actor again, where there is no other
    std::string_view about;
};

template <class Dice, class Recorder>
class Referee {
public:
    static constexpr Notes notes = Recorder::notes;

    Referee(Progress& progress, Dice& dice, Recorder& recorder)
        : progress_(progress), dice_(dice), recorder_(recorder) {}

    Place origin() const { return dice_.origin(); }

    template <class Number>
    [[gnu::always_inline]] bool chance(const RolledRule& rule, const Site& site,
                                       Derivation<Number, notes> odds) {
        odds.at_least("Never under 0%", 0).at_most("Never over 100%", 1);
        const Chance needed{static_cast<double>(odds.value())};
        const RollId id{progress_.rolls++};
        const bool open = needed.possible() && !needed.certain();
        auto imposed = dice_.impose(id, rule.rule.key, open);
        if (imposed && !(*imposed == 1 ? needed.possible() : *imposed == 0 && !needed.certain()))
            imposed.reset();

        const bool success =
            imposed ? *imposed == 1 : needed.possible() && draw(rule, site) < needed.value;
        const Party& credited = rule.credit == Credit::actor ? site.actor : site.target;
        recorder_.count_roll(rule, credited.side, needed, success);
        recorder_.emit([&] {
            event::Roll roll = begin(id, rule, site, success ? 1 : 0, imposed.has_value());
            roll.chance = needed;
            roll.steps = std::move(odds).steps();
            return roll;
        });
        return success;
    }

    // A number from `low` to `high`. `from_draw` maps a draw to it in the game's own way.
    template <class Number>
    Number range(const RolledRule& rule, const Site& site, Number low, Number high,
                 const auto& from_draw) {
        const RollId id{progress_.rolls++};
        auto imposed = dice_.impose(id, rule.rule.key, low < high);
        if (imposed &&
            (*imposed < static_cast<double>(low) || *imposed > static_cast<double>(high) ||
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
            return roll;
        });
        return value;
    }

    // A whole number from `low` to `high`, each as likely.
    int range(const RolledRule& rule, const Site& site, int low, int high) {
        return range(rule, site, low, high, [&](double drawn) {
            return std::min(high, low + static_cast<int>(drawn * (high - low + 1)));
        });
    }

    // The position of one of `weights`, of which one at least is above zero.
    std::size_t pick(const RolledRule& rule, const Site& site, std::span<const double> weights,
                     const auto& label_of) {
        const RollId id{progress_.rolls++};
        const auto live = std::ranges::count_if(weights, [](double weight) { return weight > 0; });
        const auto imposed = dice_.impose(id, rule.rule.key, live > 1);
        double total = 0;
        for (const double weight : weights) total += weight;

        const double mark = draw(rule, site) * total;
        std::size_t chosen = 0;
        bool forced = false;
        double before = 0;
        for (std::size_t i = 0; i < weights.size() && !forced; before += weights[i++]) {
            if (weights[i] <= 0) continue;
            forced = imposed == static_cast<double>(i);
            if (forced || mark >= before) chosen = i;
        }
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
    [[nodiscard]] auto under_last() { return recorder_.under_last(); }
    Time now() const { return recorder_.now(); }
    void wait_until(Time time) { recorder_.wait_until(time); }
    void wait(Time pause) { wait_until(now() + pause); }

    void credit(Account account, std::int64_t Tally::Credits::* what, std::int64_t amount) {
        recorder_.credit(account, what, amount);
    }

    // Counts toward the limit that ends every fight.
    void count_effect() { ++progress_.effects; }

private:
    static double draw(const RolledRule& rule, const Site& site) {
        return site.place
            .at(rule.salt + axis::actor(index(site.actor.id)) + axis::target(index(site.target.id)))
            .draw();
    }

    static event::Roll begin(RollId id, const RolledRule& rule, const Site& site, double outcome,
                             bool forced) {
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
