// What each rule is given.
#pragma once

#include "engine/games/dq9/rulebook.hpp"
#include "engine/games/dq9/rules/visible.hpp"

namespace rollscope::dq9 {

// Playback times. They are for the eye and change no result.
namespace pause {
constexpr Time before_round{450};
constexpr Time until_effect{500};
constexpr Time between_hits{220};
constexpr Time after_effect{550};
constexpr Time idle{650};
} // namespace pause

// It is a few references. The rare rules, which are kept out of line, take it by value, so that the
// common ones can keep it in registers.
template <class Dice, class Recorder>
struct Fight : FightOf<Setup, State, Dice, Recorder> {
    using Base = FightOf<Setup, State, Dice, Recorder>;
    using Base::Base;
    using Base::notes;
    using Number = Derived<Recorder::notes>;

    Battle battle() const { return {this->setup, this->state}; }
    const Build& build(FighterId id) const { return *this->state[id].build; }
    bool decompiled(Dispute dispute) const { return this->setup.options.decompiled[dispute]; }

    // The Setup does not know those who arrive, so sides come from the state.
    RollSite site(DicePlace place, FighterId actor, FighterId target,
                  std::string_view subject = {}) const {
        return RollSite::of(place, {actor, this->state[actor].side},
                            {target, this->state[target].side}, subject);
    }

    // Of a fighter's own turn, and of what it rolls outside its turns in this round.
    RollSite turn_site(FighterId id) const {
        return own_site(id, axis::turn(this->state[id].turn));
    }

    RollSite round_site(FighterId id) const {
        constexpr Salt round{"round"};
        return own_site(id, round(this->state.progress.round));
    }

    RollSite own_site(FighterId id, Salt when) const {
        const FighterRef self{id, this->state[id].side};
        return {this->origin().within(axis::actor(index(id)) + when), self, self};
    }

    float real(const RolledRule& rule, const RollSite& site, float low, float high) {
        return this->range(rule, site, low, high, [&](double drawn) {
            return std::min(high, between(low, high, static_cast<float>(drawn)));
        });
    }

    bool flip(const RolledRule& rule, const RollSite& site, std::string_view label, double chance) {
        return this->chance(rule, site, fixed_chance<notes>(label, chance));
    }

    // One of `among` by weight, with no roll when there is only one.
    FighterId pick_among(const RollSite& site, const Fighters& among, const auto& weight_of) {
        if (among.size() == 1) return among[0];
        std::array<double, most_monsters> weights{};
        for (std::size_t i = 0; i < among.size(); ++i) weights[i] = weight_of(among[i]);
        return among[this->pick(rule::target, site, {weights.data(), among.size()},
                                [&](std::size_t i) { return battle().name(among[i]); })];
    }

    FighterId pick_among(const RollSite& site, const Fighters& among) {
        return pick_among(site, among, [](FighterId) { return 1.0; });
    }

    // Runs `decide(told)`, and emits its reasons if it gave any.
    auto explained(FighterId id, const auto& decide) {
        if constexpr (notes == Notes::on) {
            event::Decision decision{id};
            const auto decided = decide(&decision);
            if (!decision.choice.empty()) this->emit([&] { return std::move(decision); });
            return decided;
        } else {
            return decide(nullptr);
        }
    }

    // For a change to a fighter's sheet or MP.
    void change(FighterId id, const auto& make) {
        this->show_change(id, [&] { return shown(battle(), id); }, make);
    }

    void add_mp(FighterId id, int amount) {
        FighterState& fighter = this->state[id];
        if (amount != 0)
            change(id, [&] {
                fighter.mp = std::clamp(fighter.mp + amount, 0, fighter.sheet[Stat::mp]);
            });
    }

    void note(FighterId id, std::string_view text) {
        this->emit([&] { return event::Note{id, std::string{text}}; });
    }
};

inline RollSite about(RollSite site, Status status) {
    site.place = site.place.within(status_salts[index(status)]);
    site.about = info_of(status).name;
    return site;
}

// One use of a skill.
struct Use {
    const Skill& skill;
    const Threshold& usual_critical;
    Author author;
    DicePlace place;
    int hits = 1;
    int tension = 0;
    int mp_spent = 0;
    std::optional<bool> critical; // where it is rolled once for all targets
    bool answer = false;          // a counter, which nothing answers in turn

    FighterId user() const { return author.fighter; }
};

} // namespace rollscope::dq9
