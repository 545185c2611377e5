// Tavern Brawl, a toy game that shows what a game has to give. docs/adding-a-game.md explains it.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope::brawl {

namespace rule {
inline constexpr auto rolled = rolled_rules({
    {{"hit", "Hit", Basis::assumed, "A punch lands as often as Aim says."},
     "hit",
     "missed",
     Phrasing::verb},
    {{"damage", "Damage", Basis::assumed, "From 1 to the brawler's Might, each as likely."}},
});
inline constexpr auto others = std::to_array<Rule>({
    {"pals", "Pals", Basis::assumed, "A whistle brings a pal with 5 HP and the caller's punch."},
});
inline constexpr const RolledRule& hit = listed_in(rolled, "hit");
inline constexpr const RolledRule& damage = listed_in(rolled, "damage");
} // namespace rule

inline constexpr auto counters = std::to_array<GameCounter>({{"misses"}});
inline constexpr const GameCounter& misses = listed_in(counters, "misses");

// A fighter as a scenario writes it.
struct Brawler : WrittenFighter {
    int hp = 0;
    int might = 0;
    double aim = 0;
    int pals = 0;

    static const Fields<Brawler>& fields();
};

struct FighterState : FighterBase {
    int might = 0;
    double aim = 0;
    int pals = 0; // left to call
    int turns = 0;
    Account punches{};

    bool operator==(const FighterState&) const = default;
};

struct State : StateOf<FighterState> {
    FighterList queue; // who is still to act in this round

    bool operator==(const State&) const = default;
};

struct Command {
    std::optional<FighterId> punched; // or else it whistles
};

struct Setup : SetupOf<State, Command> {
    std::array<Fighter, 2> pal; // by side
    std::array<Account, 2> pal_punches{};

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the frame calls this one
    std::string name_of(const FighterBase& body) const;
};

FighterScene shown(const Setup& setup, const State& state, FighterId id);
std::vector<Command> legal_commands(const Setup& setup, const State& state, FighterId id);
DecisionOption option_of(const Setup& setup, const State& state, FighterId id,
                         const Command& command);

const Game& game();

} // namespace rollscope::brawl
