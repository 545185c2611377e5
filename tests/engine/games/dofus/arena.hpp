// A fight with round numbers, built from short TOML snippets, and ways to read its timeline.
#pragma once

#include "tests/support/reading.hpp"

namespace rollscope::test {

constexpr FighterId ann{0};
constexpr FighterId bob{1};
constexpr FighterId cid{2};
constexpr FighterId dot{3};

// Ann, of the left side, stands on [1, 2] of an open map of 12 by 5 and plays first. Bob, of the
// right, stands on [5, 2]. Every fighter has 1,000 HP, 6 AP, 3 MP and no characteristic, and does
// nothing unless it is told to. A snippet is the inside of a TOML inline table or list.
class Arena {
public:
    Arena();

    Arena& map(std::string_view rows); // parted by "/"
    Arena& rules(std::string_view fields);
    Arena& add(Side side, int x, int y); // Cid, Dot, Eve, then Fay
    Arena& put(FighterId who, int x, int y);
    Arena& fighter(FighterId who, std::string_view fields);
    Arena& stats(FighterId who, std::string_view fields);
    Arena& define(std::string_view collection, std::string_view key, std::string_view fields);
    Arena& knows(FighterId who, std::string_view spell);

    // Defines a spell and teaches it. It costs 1 AP, reaches anywhere and never fails.
    Arena& spell(FighterId who, std::string_view key, std::string_view effects,
                 std::string_view fields = "");

    // Each adds a line to the script. `aim` is a name, or a cell such as "[3, 2]".
    Arena& casts(FighterId who, std::string_view spell, std::string_view aim, int turn = 1);
    Arena& strikes(FighterId who, std::string_view aim, int turn = 1);
    Arena& walks(FighterId who, int x, int y, int turn = 1);

    Arena& priorities(FighterId who, std::string_view list); // with none, the default behaviour

    Checked<Scenario> checked() const { return resolve(written_); }
    Scenario scenario() const { return must(checked()); }
    Timeline play(int rounds = 1, Script script = {});

private:
    Value& written_fighter(FighterId who);
    Arena& line(FighterId who, std::string_view fields, std::string_view aim, int turn);

    Value written_;
};

// A scenario of tests/faults/dofus.
Scenario fault(std::string_view name);

// Effects of a fixed amount.
std::string damage(int amount, std::string_view element = "fire");
std::string loss(int amount, std::string_view points, std::string_view fields = "");
std::string boost(int amount, std::string_view stat, std::string_view fields = "");
std::string glyph(std::string_view trigger, int radius, int turns, std::string_view effects);

Texts ranges_rolled(const Timeline& timeline);           // "24-30"
Texts moves_of(const Timeline& timeline, FighterId who); // "walk to [3, 2]"
Texts skipped(const Timeline& timeline);                 // why lines of a script were refused

// AP and MP, as "6/3": when each of its turns starts, and when it decides to end each.
Texts points_at_start(const Timeline& timeline, FighterId who);
Texts points_at_end(const Timeline& timeline, FighterId who);

Hp opening_stat(const Timeline& timeline, FighterId who, std::string_view key);

} // namespace rollscope::test
