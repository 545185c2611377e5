// The summary as the words and the text that the terminal and the window show.
#pragma once

#include "engine/report/story/summary.hpp"

namespace rollscope {

// How the totals count, for a footnote.
constexpr std::string_view how_totals_count =
    "Damage is as the hits show it: it includes what shields absorbed, what went past a target's "
    "last HP, and harm to one's own side. Healing is the HP really regained.";
constexpr std::string_view how_luck_counts =
    "A chance is a roll in an action that could go either way, as for a critical, a block or a "
    "status. All count alike, whatever hung on them.";

// A moment as the summary lists it. One stands for all the turns that a fighter lost.
struct ListedMoment {
    const Moment* first = nullptr;
    std::int64_t times = 1;

    std::string text(const Timeline& timeline) const;
};

// In order of event, without the falls, which have a list of their own.
std::vector<ListedMoment> listed_moments(std::span<const Moment> moments);

// "1,200 absorbed, 35 overkill"; empty if all of it took HP from foes.
std::string remarks_on(const SourceTotal& source);

// "Berserker's Eclipse Slash, 5 hits (2 critical)"
std::string blow_words(const Timeline& timeline, const Fall& fall, const RecapBlow& blow);
std::string blow_amount(const RecapBlow& blow); // "−117,481", "+7,508"

// "Bob took 135 (and regained 15): 52% from Ann's Smash and 48% from Ann's Flurry."
std::string recap_words(const Timeline& timeline, const Fall& fall);

// "41 of 162 chances came off, against 35.2 expected. Critical hit: 21 against 15.6."
std::string luck_words(const SideLuck& luck);

std::string summary_text(const Timeline& timeline, const Summary& summary,
                         std::span<const Moment> moments, std::span<const EventNote> notes = {});

// One for each fighter: "Hero: 800 experience, 200 gold, Slimedrop ×2".
std::vector<std::string> reward_lines(const Timeline& timeline,
                                      std::span<const RewardTotal> rewards);

// A log that has no rolls says nothing of the luck, whatever its game rolled.
bool tells_of_luck(const Timeline& timeline);

} // namespace rollscope
