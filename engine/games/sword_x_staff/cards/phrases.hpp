// The parts of a Technique, a Charm or a status in words. Each group has a file of its own.
#pragma once

#include "engine/games/sword_x_staff/content/ability.hpp"

namespace rollscope::sxs {

using Lines = std::vector<std::string>;

// What the fighters that an effect can be on are called, and the amount that it can be a share of.
// The one whom the card is about has no name: its caster, its wearer or its holder.
struct Voice {
    std::string_view self;
    std::string_view foe = "the target";
    std::string_view ally;
    std::string_view amount = "the amount at hand";
    std::string_view bearer = "the caster"; // that one, where "it" could be another
    bool on_grid = true;

    std::string_view name_for(Whom whom) const {
        return whom == Whom::self ? self : whom == Whom::foe ? foe : ally;
    }
    std::string_view subject(Whom whom) const { return named(whom) ? name_for(whom) : "it"; }
    std::string_view object(Whom whom) const { return named(whom) ? name_for(whom) : bearer; }
    std::string possessive(Whom whom) const {
        return named(whom) ? std::string{name_for(whom)} + "'s" : "its own";
    }
    bool named(Whom whom) const { return !name_for(whom).empty(); }
};

// Neighbouring lines that end alike become one: "At turn start and after a move: ...".
class SharedLines {
public:
    void add(std::string head, std::string tail);
    Lines joined() const;

private:
    std::vector<std::pair<Lines, std::string>> groups_;
};

// phrases.cpp
void append(Lines& lines, Lines more);
std::string capitalised(std::string_view text);
std::string listed(std::span<const std::string> items, std::string_view last_joint); // a, b or c
std::string name_in_words(Element element);
// "64% of ATK + 1,200". `whose` goes before a figure of the caster's.
std::string power_in_words(Measure of, double coefficient, double flat, std::string_view whose,
                           const Voice& voice);
std::string describe(const Aid& aid, std::string_view whose, const Voice& voice);
// " (×0.45 in PvP, not governed)", with `more` first. Empty if there is nothing to say.
std::string asides(PvpScales scales, Lines more = {});
std::string describe(const Modifier& modifier);
Lines describe(std::span<const ConditionalModifier> modifiers, const Voice& voice);

// reach_phrases.cpp
std::string within(const grid::Area& area, std::string_view centre); // within 2 cells of it
std::string describe(std::span<const Offset> cells);
std::string describe(const Among& among, Whom on, const Voice& voice);
std::string cells_in_words(const Among& among, const Voice& voice);
std::string choice_in_words(const Targeting& targeting); // empty if it has no preference
Lines describe(const Targeting& targeting);
std::string describe(const Spread& spread, Targets targets); // empty if it has none

// condition_phrases.cpp
std::string provided(const Conditions& conditions, const Voice& voice); // " if ...", or empty
std::string per_step(const Count& count, const Voice& voice);           // "per stack of Chill"
std::string boost_in_words(const Count& boost, const Voice& voice);

// effect_phrases.cpp
std::string describe(std::span<const Effect> effects, const Voice& voice);

// trigger_phrases.cpp
Voice voice_at(Moment moment, Voice voice);
Lines describe(std::span<const TriggerSpec> triggers, const Voice& voice);

// skill_phrases.cpp
Lines describe(const Skill& skill, const Ability& ability, bool on_grid);
Lines technique_lines(const Ability& ability, bool on_grid);
Lines charm_lines(const Ability& ability, bool on_grid);
std::string times_in_words(const Skill& skill); // empty if it has no hit

// status_phrases.cpp
Lines describe(const StatusSpec& status, const Ability& ability, bool on_grid);

} // namespace rollscope::sxs
