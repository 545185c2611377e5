// A fight that a test writes out event by event.
#pragma once

#include "engine/report/story/commentary.hpp"
#include "engine/report/story/summary.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/reading.hpp"

namespace rollscope::test {

// Ann stands against Bob and Cyd, and each has 100 HP. There are no cards.
class Skirmish {
public:
    static constexpr FighterId ann{0};
    static constexpr FighterId bob{1};
    static constexpr FighterId cyd{2};

    Skirmish() { add({}, event::Round{1}); }

    EventIndex add(std::optional<EventIndex> cause, EventBody body) {
        events_.emplace_back(Time{events_.size()}, cause, std::move(body));
        return events_.size() - 1;
    }

    EventIndex cast(FighterId actor, const std::string& key) {
        return add(add({}, event::Turn{1, actor}), event::Action{actor, key});
    }

    // It takes its source and key from the action, and the HP left from those before.
    EventIndex hit(EventIndex action, event::Damage damage) {
        const event::Action cause = *events_[action].as<event::Action>();
        Hp& hp = hp_[index(damage.target)];
        damage.source = cause.actor;
        damage.key = cause.key;
        damage.hp = hp = std::max<Hp>(0, hp - damage.amount);
        const EventIndex blow = add(action, event::Hit{cause.actor, damage.target});
        return add(blow, std::move(damage));
    }

    void heal(EventIndex action, FighterId target, Hp amount) {
        const event::Action cause = *events_[action].as<event::Action>();
        add(action,
            event::Heal{target, cause.actor, cause.key, amount, hp_[index(target)] += amount});
    }

    void roll(EventIndex cause, FighterId actor, double chance, bool success) {
        add(cause, event::Roll{.id = static_cast<RollId>(rolls_++),
                               .rule = "critical",
                               .actor = actor,
                               .outcome = success ? 1.0 : 0.0,
                               .chance = {chance}});
    }

    Timeline timeline(bool with_causes = true) const {
        Header header{.fighters = {{ann, "Ann", Side::left, 100, 100},
                                   {bob, "Bob", Side::right, 100, 100},
                                   {cyd, "Cyd", Side::right, 100, 100}}};
        if (with_causes) header.scenario = Value::Table{}; // so it is a fight of ours
        std::vector<Event> events = events_;
        if (!with_causes)
            for (Event& event : events) event.cause.reset();
        return {std::move(header), std::move(events)};
    }

    Texts sentences(bool with_causes = true) const {
        Texts found;
        for (const Passage& passage : commentary_on(timeline(with_causes)))
            found.push_back(passage.sentence);
        return found;
    }

    Summary summary() const { return summary_of(timeline(), moments_of(timeline())); }

private:
    std::vector<Event> events_;
    std::array<Hp, 3> hp_{100, 100, 100};
    std::uint32_t rolls_ = 0;
};

// Ann takes Bob from 100 HP to 40, he heals to 55, and her 70 fells him with 15 to spare.
inline Skirmish bob_falls() {
    Skirmish fight;
    const EventIndex flurry = fight.cast(Skirmish::ann, "flurry");
    fight.hit(flurry, {.target = Skirmish::bob, .amount = 20, .absorbed = 5});
    fight.hit(flurry, {.target = Skirmish::bob, .amount = 40, .critical = true});
    fight.heal(fight.cast(Skirmish::cyd, "mend"), Skirmish::bob, 15);
    const EventIndex smash = fight.cast(Skirmish::ann, "big-smash");
    fight.add(fight.hit(smash, {.target = Skirmish::bob, .amount = 70}),
              event::Defeat{Skirmish::bob});
    fight.hit(smash, {.target = Skirmish::ann, .amount = 7});
    fight.add({}, event::End{Outcome::left});
    return fight;
}

} // namespace rollscope::test
