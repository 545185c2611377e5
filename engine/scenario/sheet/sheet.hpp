// Reads a character's sheet from text, as a game's screen, a spreadsheet or a chat gives it.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

namespace limit {
constexpr std::size_t sheet_bytes = std::size_t{16} << 10;
} // namespace limit

struct SheetFigure {
    std::string key;   // in the fighter: "stats.crit_rate"
    std::string label; // "Crit Rate"
    std::string shown; // "35.3%"; empty for what the game works out
};

struct UnreadText {
    std::uint32_t line = 0; // from 1
    std::string text;
    std::string why; // with how to write it, where there is a way
};

struct SheetReading {
    std::vector<SheetFigure> read;
    std::vector<UnreadText> unread;
    std::vector<SheetFigure> defaults; // what the text does not give, as it stays
    std::vector<std::string> notes;    // such as that bare rates were read as per cent

    Value fields;  // only what was read, as keys of a fighter
    Value fighter; // the written one with these laid over it
    // With that fighter. It is refused if something that the fighter had no longer fits.
    Checked<Scenario> scenario;
};

// Over one of the scenario's fighters. Only text that is too long or not UTF-8 is refused whole.
Checked<SheetReading> read_sheet(std::string_view text, const Scenario& scenario,
                                 std::size_t fighter, const Origin& where = {});

// For a sheet that belongs to no fight: its fighter 0 has only stand-ins for the keys that a
// fighter must give.
Checked<Scenario> blank_scenario(const Game& game);

// Of a reading over a blank fighter, the stand-ins that are left, but for the name.
std::vector<SheetFigure> stand_ins_of(const SheetReading& reading);

} // namespace rollscope
