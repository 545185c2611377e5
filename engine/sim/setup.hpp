// What stays the same during a fight, in every game, and the scenario that it is made from.
#pragma once

#include "engine/schema/binding.hpp"
#include "engine/sim/remarks.hpp"
#include "engine/sim/roster.hpp"
#include "engine/sim/tally.hpp"

namespace rollscope {

// What a scenario says of a fighter in every game. A game's own derives from it.
struct WrittenFighter {
    static constexpr std::size_t longest_name = 80;

    std::string name;
    Written<Side> side;
    bool unrestricted = false; // a game binds it where its editor is to show it
    Origin origin;

    static const Fields<WrittenFighter>& common_fields();
};

template <std::derived_from<WrittenFighter> GameFighter>
GameFighter read_fighter(const Value& checked) {
    GameFighter fighter = GameFighter::fields().read(checked);
    WrittenFighter::common_fields().read_into(fighter, checked);
    return fighter;
}

// A scenario that has passed the schema, in a game's own types.
template <Bound Rules, class GameFighter>
struct WrittenScenario {
    Rules rules;
    std::vector<GameFighter> fighters;
    const Value& content; // for `entry_of`

    explicit WrittenScenario(const Value& checked)
        : rules(read_as<Rules>(checked["rules"])), content(checked["content"]) {
        for (const Value& fighter : checked["fighters"].items())
            fighters.push_back(read_fighter<GameFighter>(fighter));
    }
};

struct AccountEntry {
    std::optional<FighterId> fighter; // none for all who arrive later on its side
    EntryKind kind = EntryKind::skill;
    std::string key;
    std::string name;
    Side side = Side::left;

    bool operator==(const AccountEntry&) const = default;
};

struct SetupBase {
    Header header; // the game gives `stats`, and `round_cap` and `map` if it has them
    std::vector<AccountEntry> accounts;
    Remarks remarks;

    // The one that there is already, or a new one.
    Account open_account(const AccountEntry& entry);

    // Shows a card with the figures of its owner, unless the same is there already.
    void add_card(std::optional<FighterId> owner, Card card);

    // Lists a skill or a passive on a fighter, shows its card and opens its account. Two alike
    // share all three.
    Account equip(Fighter& fighter, Card card);

    const AccountEntry& account(Account which) const { return accounts[index(which)]; }
};

// The command of a game in which nobody decides anything.
struct NoCommand {};

// A game's Setup derives from it. A Command is what a fighter can decide to do.
template <class GameState, class GameCommand = NoCommand>
struct SetupOf : SetupBase {
    using State = GameState;
    using Command = GameCommand;

    State opening;

    // The header's entry for the next fighter to be added, for the game to fill in.
    Fighter newcomer(const WrittenFighter& written) const {
        return {.id = opening.roster.next_id(), .name = written.name, .side = *written.side};
    }

    // Its HP, stats, resources, cooldowns and cell reach the header through the game's `shown`.
    FighterId add_fighter(Fighter fighter, const State::FighterState& body) {
        header.fighters.push_back(std::move(fighter));
        return opening.roster.add_starter(header.fighters.back().side, body);
    }

    // A game with arrivals has its own.
    const std::string& name_of(const FighterBase& body) const {
        return header.fighters[index(body.ref.id)].name;
    }
};

} // namespace rollscope
