// What each label of a sheet means: a fighter's fields under their keys, their labels and their
// French, and the words of assets/sheets.
#pragma once

#include "engine/sim/game.hpp"

#include <deque>
#include <map>

namespace rollscope {

// A place in a fighter that a sheet can fill.
struct SheetTarget {
    std::string key; // "stats.hp"
    std::string label;
    const Field* field = nullptr;
    Value rule;         // its entry under [rules] in the game's file
    bool usual = false; // a sheet is expected to give it, so it is listed when it does not

    bool is_list() const { return is_one_of(field->type, FieldType::list, FieldType::map); }
    bool takes_percent() const { return field->type == FieldType::rate || field->percent_points; }
};

struct SheetLabel {
    std::vector<const SheetTarget*> targets; // several make it doubtful
    std::string refusal;                     // with no target, why; empty for a mere heading
    std::string implied;                     // the value that it is by itself, as "Paladin" is
    bool one_item = false;                   // of a list, so that it may be given again
    bool bonus = false;                      // it says that its number is no total

    bool is_heading() const { return targets.empty() && refusal.empty(); }
    bool takes_number() const;
    bool takes_text() const;
};

class SheetLabels {
public:
    // Made once and kept.
    static Checked<const SheetLabels*> of(const Game& game, Side side);

    SheetLabels(const Game& game, Side side, const Value& content, Value words);
    SheetLabels(const SheetLabels&) = delete;
    SheetLabels& operator=(const SheetLabels&) = delete;

    // `in_percent` prefers the label that has a per cent sign, as Dofus's "% damage" has.
    const SheetLabel* find(std::string_view written, bool in_percent = false) const;
    // Why a label says nothing about where its value goes; empty if it does.
    std::string fault_of(std::string_view written) const;
    bool is_magnitude(std::string_view word) const; // "million"

    const std::deque<SheetTarget>& targets() const { return targets_; }
    const SheetTarget* target(std::string_view key) const;
    const Value& words() const { return words_; } // the common file, with the game's over it

private:
    void add_field(const Field& field, const Value& content);
    SheetTarget& add_target(std::string key, std::string label, const Field& field);
    void add_names(const SheetTarget& target);
    SheetLabel& add_label(std::string_view word, const SheetTarget& target);
    void add_listed_words();

    Value words_;
    std::deque<SheetTarget> targets_;
    std::map<std::string, SheetLabel> labels_;
};

// "could be Crit Rate or Crit DMG; write which"
std::string doubt_among(std::span<const SheetTarget* const> targets);

} // namespace rollscope
