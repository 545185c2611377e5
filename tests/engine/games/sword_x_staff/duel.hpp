// A duel with round numbers, built from short TOML snippets, and ways to read its timeline.
#pragma once

#include "tests/support/reading.hpp"

namespace rollscope::test {

constexpr FighterId left{0};
constexpr FighterId right{1};

// Each fighter has 100,000 HP, 1,000 ATK and no DEF, so a 100% hit deals 1,000. Every rank base is
// 1,000 and both PvP divisors are 1. The left fighter is a shade faster, so the two take turns.
// Crit DMG and Block Efficiency are 0, and the stage and the governor are off. A snippet is the
// inside of a TOML inline table or list.
class Duel {
public:
    explicit Duel(Shipped shipped = Shipped::unused);

    // One more plain fighter, a shade slower than the last.
    FighterId add(Side side);

    // One more fighter that is as `like` is now, but for `fields` and for being a shade slower.
    FighterId add_like(FighterId like, std::string_view fields = "");

    Duel& rules(std::string_view fields);
    Duel& fighter(FighterId who, std::string_view fields);
    Duel& preset(FighterId who, std::string_view key); // its sheet alone, at skill rank 22
    Duel& without(FighterId who, std::string_view key);
    Duel& stats(FighterId who, std::string_view fields);
    Duel& define(std::string_view collection, std::string_view key, std::string_view fields);
    Duel& status(std::string_view key, std::string_view fields); // a buff unless it says otherwise

    // Each defines an entry and equips it in the next slot.
    Duel& technique(FighterId who, std::string_view key, std::string_view fields);
    Duel& charm(FighterId who, std::string_view key, std::string_view fields);

    // A Technique of one 100% hit, and one of a hit without damage, with effects on that hit.
    Duel& attack(FighterId who, std::string_view key, std::string_view fields = "",
                 std::string_view effects = "");
    Duel& support(FighterId who, std::string_view key, std::string_view fields,
                  std::string_view effects);

    // A Charm of one trigger.
    Duel& when(FighterId who, std::string_view key, std::string_view trigger,
               std::string_view effects);

    // Gives the fighter a status from before the battle on.
    Duel& holds(FighterId who, std::string_view key, std::string_view fields, int turns = 0);

    Checked<Scenario> checked() const { return resolve(written_, shipped_); }
    Scenario scenario() const { return must(checked()); }
    Timeline play(int rounds, Script script = {});

protected:
    Value& written_rules() { return written_.slot("rules"); }

private:
    FighterId enter(Value written);
    Value& written_fighter(FighterId who);

    Value written_;
    Shipped shipped_;
};

using Turns = std::vector<int>;

Amounts damage_from(const Timeline& timeline, std::string_view key);
Amounts shields_of(const Timeline& timeline, FighterId holder); // as they were made

// The actor's own turns in which it cast `key`, or lost to it; 0 is the set-up phase.
Turns turns_of(const Timeline& timeline, std::string_view key);

std::string turn_order(const Timeline& timeline); // "LRLR"
Texts action_keys(const Timeline& timeline);
std::vector<double> chances_of(const Timeline& timeline, std::string_view rule);
int times_fired(const Timeline& timeline, std::string_view key);

// What became of a status, and in whose turn: "applied L1", "ticked R1", "expired R2".
Texts history_of(const Timeline& timeline, std::string_view key);

// From the start of the first action to each of its hits.
std::vector<int> hit_milliseconds(const Timeline& timeline);

double opening_stat(const Timeline& timeline, FighterId who, std::string_view key);

// Equal to within `margin`, for figures that are known to so many digits or are rounded down.
struct Near {
    double value;
    double margin;

    friend bool operator==(double other, Near near) {
        return other >= near.value - near.margin && other <= near.value + near.margin;
    }
};

doctest::String toString(Near near); // NOLINT(readability-identifier-naming): doctest's hook

inline Near near(double value, double margin = 1e-9) { return {value, margin}; }
inline Near near_hp(double value) { return {value, 1}; }

} // namespace rollscope::test
