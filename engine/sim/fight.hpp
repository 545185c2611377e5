// What a game's rules are handed: the set-up, the state, the dice, and the operations that all
// games share. Each operation emits its event, so the fold cannot drift from the state.
#pragma once

#include "engine/sim/referee.hpp"
#include "engine/sim/setup.hpp"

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
    bool blocked = false;
    Hp absorbed = 0;      // by shields, beforehand
    bool credited = true; // a price that is paid is nobody's damage, and nor is harm to oneself
};

// `Setup` derives from SetupOf. Its namespace has `FighterScene shown(setup, state, id)`.
template <class Setup, Notes Noted>
class FightOf : public Referee<typename Setup::State, Noted> {
public:
    using State = Setup::State;

    using Referee<State, Noted>::state;

    const Setup& setup;

    FightOf(const Setup& fixed, const State& from, Dice& dice, RecorderOf<Noted> recorder)
        : Referee<State, Noted>(from, dice, recorder), setup(fixed) {}

    bool over() const { return __builtin_expect(state.progress.over(), false); }

    // Rolls

    // The place of a fighter's own rolls at a moment of its own, such as its third turn.
    DicePlace own_place(FighterId id, Salt when) const { return own_place(state[id].ref, when); }

    DicePlace own_place(FighterRef fighter, Salt when) const {
        return this->origin().within(axis::actor(fighter.dice_key) + when);
    }

    RollSite site(DicePlace place, FighterId actor, FighterId target,
                  std::string_view about = {}) const {
        return RollSite::of(place, state[actor].ref, state[target].ref, about);
    }

    // One of `among` by weight, with no roll when there is only one.
    FighterId pick_among(const RolledRule& rule, const RollSite& site,
                         std::span<const FighterId> among, const auto& weight_of) {
        if (among.size() == 1) return among[0];
        FixedList<double, limit::fighters> weights;
        for (const FighterId id : among) weights.push_back(weight_of(id));
        return among[this->pick(rule, site, weights,
                                [&](std::size_t i) { return setup.name_of(state[among[i]]); })];
    }

    FighterId pick_among(const RolledRule& rule, const RollSite& site,
                         std::span<const FighterId> among) {
        return pick_among(rule, site, among, [](FighterId) { return 1.0; });
    }

    // Rounds, turns and decisions

    void begin_round() {
        const int number = ++state.progress.round;
        this->open([&] { return event::Round{number}; });
    }

    // Halts the fight if that was its last round.
    void end_round() {
        if (state.progress.round == setup.header.last_round()) state.progress.reach_round_cap();
    }

    // For a game that has no statuses.
    void begin_turn(FighterId id, int own_number) {
        begin_turn(id, own_number, [](const FighterBase&, std::string_view) { return false; });
    }

    // `holds(fighter, key)` says whether it has a status, and is called only if a goal asks.
    void begin_turn(FighterId id, int own_number, auto holds, std::optional<double> clock = {}) {
        state.progress.actor = id;
        if constexpr (Noted == Notes::off)
            if (this->recorder().wants(Counted::turn)) [[unlikely]]
                count_turn(holds);
        this->open([&] { return event::Turn{own_number, id, clock}; });
    }

    // A step ends with each action.
    void count_action() { ++state.progress.actions; }

    // The step must end after this. The next one is the decision.
    void await_decision(FighterId id) { state.progress.decider = id; }

    // Gives what `decide(explanation)` gives. In a recorded fight the explanation is not null,
    // and is emitted if a choice was written in it.
    auto explained(FighterId id, const auto& decide) {
        return explained_together(
            id, true, decide,
            [](event::Decision& whole, event::Decision part) { whole = std::move(part); });
    }

    // The same for decisions in a row that one event explains, which is emitted with the `last`.
    // `merge(whole, part)` adds the explanation of one decision to it.
    auto explained_together(FighterId id, bool last, const auto& decide, const auto& merge) {
        if constexpr (Noted == Notes::on) {
            event::Decision part{id};
            auto decided = decide(&part);
            std::optional<event::Decision>& whole = this->recorder().draft();
            merge(whole ? *whole : whole.emplace(id), std::move(part));
            if (last && !whole->choice.empty()) this->emit([&] { return std::move(*whole); });
            if (last) whole.reset();
            return decided;
        } else {
            return decide(nullptr);
        }
    }

    // HP

    // `amount` is whole and not negative. Gives the HP that were really lost.
    template <class Number>
    Hp hurt(FighterId target, Author author, Derivation<Number, Noted> amount, Wound wound = {}) {
        return hurt(state[target], author, std::move(amount), wound);
    }

    // For a rule that has the fighter at hand.
    template <class Number>
    Hp hurt(FighterBase& victim, Author author, Derivation<Number, Noted> amount,
            Wound wound = {}) {
        const FighterId target = victim.ref.id;
        const auto whole = static_cast<Hp>(amount.value());
        Hp& hp = victim.hp;
        const Hp lost = std::min(whole, hp);
        hp -= lost;
        if (wound.credited && target != author.fighter)
            credit_work(author, Counted::damage, lost + wound.absorbed);
        this->emit([&] {
            return event::Damage{.target = target,
                                 .source = author.fighter,
                                 .key = setup.account(author.account).key,
                                 .amount = whole,
                                 .absorbed = wound.absorbed,
                                 .hp = hp,
                                 .critical = wound.critical,
                                 .blocked = wound.blocked,
                                 .element = std::string{wound.element},
                                 .steps = std::move(amount).steps()};
        });
        return lost;
    }

    template <class Number>
    void heal(FighterId target, Author author, Derivation<Number, Noted> amount) {
        FighterBase& patient = state[target];
        amount.at_most("HP missing", static_cast<Number>(patient.max_hp - patient.hp));
        const auto gained = static_cast<Hp>(amount.value());
        patient.hp += gained;
        credit_work(author, Counted::healing, gained);
        this->emit([&] {
            return event::Heal{target, author.fighter, setup.account(author.account).key,
                               gained, patient.hp,     std::move(amount).steps()};
        });
    }

    // HP over the new maximum are lost.
    void set_max_hp(FighterId id, Hp max_hp) {
        state[id].max_hp = max_hp;
        state[id].hp = std::min(state[id].hp, max_hp);
        this->emit([&] { return event::MaxHp{id, max_hp}; });
    }

    // Who is in the fight

    // The fight goes on until `end_if_wiped_out`, since another may be about to arrive.
    void defeat(FighterId id) {
        state.roster.set_presence(id, Presence::defeated);
        if (state[id].full_hp() > 0) this->count_fall(state[id].ref);
        this->emit([&] { return event::Defeat{id}; });
    }

    void depart(FighterId id, std::string_view reason) {
        state.roster.set_presence(id, Presence::gone);
        this->emit([&] { return event::Departure{id, std::string{reason}}; });
    }

    void revive(FighterId id, Hp hp) {
        state[id].hp = hp;
        state.roster.set_presence(id, Presence::standing);
        this->emit([&] { return event::Revival{id, hp}; });
    }

    // `kind` has the look, role and skills of those who arrive so. For `let_go`, see Roster::admit.
    // Gives nothing, and ends the fight as unfinished, if there is no place.
    std::optional<FighterId> arrive(const Fighter& kind, const State::FighterState& body,
                                    FighterId caller, const auto& let_go) {
        const auto id = state.roster.admit(kind.side, body, caller, let_go);
        if (!id) {
            overflow(caller, "another would arrive, and the engine has no room for it");
            return id;
        }
        this->emit([&] {
            Fighter fighter = kind;
            fighter.id = *id;
            fighter.name = setup.name_of(state[*id]);
            enter_as(fighter, shown(setup, state, *id));
            return event::Arrival{std::move(fighter)};
        });
        return id;
    }

    void end_if_wiped_out(Side side) {
        if (state.roster.standing(side).empty()) state.progress.end(victory(other(side)));
    }

    // The engine has no room for something that the rules call for, so the fight cannot go on.
    [[gnu::cold]] void overflow(FighterId id, const char* text) {
        if (state.progress.outcome) return;
        this->emit([&] { return event::Overflow{id, text}; });
        state.progress.end(Outcome::unfinished);
    }

    // What is only shown

    void note(FighterId id, std::string_view text) {
        this->emit([&] { return event::Note{id, std::string{text}}; });
    }

    // Runs `make`, and emits what it did to a fighter's stats, resources and cooldowns.
    void change(FighterId id, const auto& make) {
        if constexpr (Noted == Notes::on) {
            const FighterScene before = shown(setup, state, id);
            make();
            this->emit_all(
                [&] { return changes(id, before, shown(setup, state, id), setup.header); });
        } else {
            make();
        }
    }

private:
    [[gnu::always_inline]] void credit_work(Author author, Counted work, Hp amount) {
        this->credit(author.account,
                     work == Counted::damage ? &Tally::Credits::damage : &Tally::Credits::healing,
                     amount);
        if constexpr (Noted == Notes::off)
            if (this->recorder().wants(work)) [[unlikely]]
                count_work(author, work, amount);
    }

    // A summon works on its owner's accounts, and any other arrival on its side's.
    [[gnu::cold, gnu::noinline]] void count_work(Author author, Counted work, Hp amount) {
        const AccountEntry& account = setup.account(author.account);
        const FighterRef credited =
            index(author.fighter) < setup.header.fighters.size()
                ? state[author.fighter].ref
                : FighterRef{account.fighter.value_or(author.fighter), account.side};
        this->recorder().goal_tally().add(work, credited, amount);
    }

    // A summon's turns are no more its side's than its HP or its fall are.
    [[gnu::cold, gnu::noinline]] void count_turn(auto holds) {
        if (const auto& actor = state[*state.progress.actor]; actor.full_hp() > 0)
            this->recorder().goal_tally().add_turn(
                actor.ref, [&](std::string_view key) { return holds(actor, key); });
    }
};

} // namespace rollscope
