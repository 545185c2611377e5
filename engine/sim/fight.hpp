// What a game's rules are handed, and the operations on HP and on the end that games share.
// Each operation emits its event, so the fold cannot drift from the state.
#pragma once

#include "engine/sim/matchup.hpp"

namespace rollscope {

// Who gets the credit for a loss or a gain of HP.
struct Author {
    FighterId fighter{};
    Account account{};

    bool operator==(const Author&) const = default;
};

// How a loss of HP shows.
struct Wound {
    std::string_view element;
    bool critical = false;
};

// `Setup` has `accounts` and `ref(id)`; `State` has `progress` and a fighter with `hp` by id.
template <class Setup, class State, class Dice, class Recorder>
struct FightOf : Referee<Dice, Recorder> {
    using Referee<Dice, Recorder>::notes;

    const Setup& setup;
    State& state;

    FightOf(const Setup& fixed, State& changing, Dice& dice, Recorder& recorder)
        : Referee<Dice, Recorder>(changing.progress, dice, recorder), setup(fixed),
          state(changing) {}

    bool over() const { return state.progress.over(); }

    RollSite site(DicePlace place, FighterId actor, FighterId target,
                  std::string_view about = {}) const {
        return RollSite::of(place, setup.ref(actor), setup.ref(target), about);
    }

    // The engine has no room for something that the rules call for, so the fight cannot go on.
    void overflow(FighterId id, const char* text) {
        if (state.progress.outcome) return;
        this->emit([&] { return event::Overflow{id, text}; });
        state.progress.end(Outcome::unfinished);
    }

    bool in_last_round() const { return state.progress.round == setup.header.last_round(); }
    void conclude(bool out_of_rounds) {
        Referee<Dice, Recorder>::conclude(out_of_rounds, setup.header.round_cap != 0);
    }

    // `amount` is whole and not negative. Gives the HP that were really lost.
    template <class Number>
    Hp hurt(FighterId target, Author author, Derivation<Number, notes> amount, Wound wound = {}) {
        const auto whole = static_cast<Hp>(amount.value());
        Hp& hp = state[target].hp;
        const Hp lost = std::min(whole, hp);
        hp -= lost;
        if (target != author.fighter) this->credit(author.account, &Tally::Credits::damage, lost);
        this->emit([&] {
            return event::Damage{.target = target,
                                 .source = author.fighter,
                                 .key = setup.accounts[index(author.account)].key,
                                 .amount = whole,
                                 .hp = hp,
                                 .critical = wound.critical,
                                 .element = std::string{wound.element},
                                 .steps = std::move(amount).steps()};
        });
        return lost;
    }

    template <class Number>
    void mend(FighterId target, Hp max_hp, Author author, Derivation<Number, notes> amount) {
        Hp& hp = state[target].hp;
        const auto gained =
            static_cast<Hp>(amount.at_most("HP missing", static_cast<Number>(max_hp - hp)).value());
        hp += gained;
        this->credit(author.account, &Tally::Credits::healing, gained);
        this->emit([&] {
            return event::Heal{
                target, author.fighter,           setup.accounts[index(author.account)].key, gained,
                hp,     std::move(amount).steps()};
        });
    }

    // Runs `change`, and emits what it did to a fighter's stats, resources and cooldowns.
    // Only the full recorder calls `view`, which gives the fighter's FighterScene.
    void show_change(FighterId id, const auto& view, const auto& change) {
        if constexpr (notes == Notes::on) {
            const FighterScene before = view();
            change();
            for (EventBody& body : changes(id, before, view(), setup.header))
                this->emit([&] { return std::move(body); });
        } else {
            change();
        }
    }
};

} // namespace rollscope
