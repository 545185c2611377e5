#include "engine/games/sword_x_staff/cards/companion_cards.hpp"

#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/cards/card_parts.hpp"
#include "engine/games/sword_x_staff/content/companions.hpp"
#include "engine/games/sword_x_staff/content/compiler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::sxs {
namespace {

constexpr std::array main_stats{Stat::hp, Stat::atk, Stat::def, Stat::spd};

template <class Entry>
Card begin_companion(const Entry& entry, std::string_view kind, const Scaling& scaling) {
    Card card = begin_card(EntryKind::passive, entry, true);
    card.key = card_key_of(entry);
    card.subtitle = subtitle(std::string{kind}, {}, scaling);
    return card;
}

// An entry that has a problem is left out; `prepare` reports it.
template <class Entry>
void add_ability(Card& card, const std::string& key, Circumstances given, const Value& content) {
    const auto entry = entry_of<Entry>(content, key);
    const CompiledAbility ability = compile(entry, given, content);
    if (!ability) return;
    Card part = (*ability)->cards.front();
    if (given.fantomon_support) part.name += " (support)";
    if ((*ability)->kind == EntryKind::skill) {
        const std::string element = part.element.empty() ? "" : capitalised(part.element) + ", ";
        part.name += fmt::format(" ({}CD {})", element, (*ability)->casting.cooldown);
        // These finer points are left to its own card.
        std::erase(part.lines, times_in_words((*ability)->skills.front()));
        std::erase(part.lines, choice_in_words((*ability)->targeting));
    }
    part.unmodelled.clear(); // reports have them from its own card
    add_part(card, part);
}

void add_unit(Card& card, const auto& entry, Scaling scaling, const Value& content) {
    const Circumstances given = circumstances_of(entry, scaling, content);
    for (const std::string& key : entry.techniques)
        add_ability<CompanionTechnique>(card, key, given, content);
    for (const std::string& key : entry.charms)
        add_ability<CompanionCharm>(card, key, given, content);
}

std::string habits_of(const CompanionEntry& entry, Lines habits) {
    habits.push_back(entry.life == 0 ? "stays until it falls"
                                     : "stays " + counted(entry.life, "turn"));
    habits.push_back(entry.move == 0 ? "cannot walk" : "walks " + counted(entry.move, "cell"));
    if (entry.stealth) habits.emplace_back("has Stealth");
    return capitalised(fmt::to_string(fmt::join(habits, "; ")));
}

// The share and the flat part of each stat are read off the sheets that two owners would give it.
std::string stats_of(const SummonEntry& entry, const Scaling& scaling) {
    Sheet ones;
    for (const Stat stat : main_stats) ones[stat] = 1;
    const Sheet flat = summon_sheet(entry, Sheet{}, scaling);
    const Sheet with_shares = summon_sheet(entry, ones, scaling);
    Lines parts;
    for (const Stat stat : main_stats) {
        // The subtraction leaves noise in the last digits.
        const double share = std::round((with_shares[stat] - flat[stat]) * 1e6) / 1e6;
        parts.push_back(fmt::format("{} {}{}", info(stat).label, percent(share),
                                    flat[stat] > 0 ? " + " + decimal(flat[stat], 0) : ""));
    }
    return fmt::format("Of {}: {}", entry.decoy ? "its enemy's stats" : "its owner's stats",
                       fmt::join(parts, ", "));
}

} // namespace

Card summon_card(const SummonEntry& entry, Scaling scaling, const Value& content) {
    Card card = begin_companion(entry, "Summon", scaling);
    card.lines.push_back(stats_of(entry, scaling));
    const std::string place = entry.cells.empty() ? "on the cell aimed at" : describe(entry.cells);
    card.lines.push_back(entry.cells.size() > 1
                             ? fmt::format("{} appear: {}", entry.cells.size(), place)
                             : "Appears " + place);
    if (entry.decoy) {
        card.lines.emplace_back("A decoy of one enemy, who loses all the HP that it loses, and "
                                "gets its debuffs when it goes");
        if (entry.life > 0)
            card.lines.push_back("Stays " + counted(entry.life, "turn") + " of its owner's");
        return card;
    }
    card.lines.push_back(habits_of(entry, entry.acts_at_once ? Lines{"acts at once"} : Lines{}));
    add_unit(card, entry, scaling, content);
    return card;
}

void add_fantomon_atk(Card& support, const WrittenFantomon& written, double atk) {
    if (support.element.empty()) return;
    support.lines.push_back("The Fantomon's ATK is " + decimal(atk, 0));
    if (!written.stats.atk) add_note(support, assumed_fantomon_stats);
}

Card fantomon_card(const FantomonEntry& entry, const WrittenFantomon& written, const Sheet& owner,
                   Scaling scaling) {
    Card card = begin_companion(entry, "Fantomon", scaling);
    if (is_none(entry)) {
        card.subtitle.clear();
        card.lines = {"No support and no adult form"};
        return card;
    }
    const Sheet sheet = fantomon_sheet(written.stats, owner);
    Lines stats;
    for (const Stat stat : main_stats)
        stats.push_back(fmt::format("{} {}", info(stat).label, decimal(sheet[stat], 0)));
    card.lines.push_back(fmt::to_string(fmt::join(stats, ", ")));
    if (has_assumed_stats(written)) add_note(card, assumed_fantomon_stats);
    if (!entry.gauge_full) {
        card.lines.emplace_back("It has no adult form");
        return card;
    }
    card.lines.push_back(fmt::format(
        "As an adult it appears {} its owner when its gauge, which starts at {}, reaches {}",
        entry.appears == Appears::front ? "in front of" : "behind",
        grouped(std::min(*entry.gauge_full, entry.gauge_start + written.gauge_bonus)),
        grouped(*entry.gauge_full)));
    card.lines.push_back(habits_of(entry, {}));
    return card;
}

// The support comes straight after the stats, since it is all that a young one has.
void add_skills(Card& card, const FantomonEntry& entry, Scaling scaling, const Value& content) {
    const std::ptrdiff_t own_lines = std::ssize(card.lines);
    if (entry.support)
        add_ability<CompanionCharm>(card, *entry.support, of_support(entry, scaling, content),
                                    content);
    std::rotate(card.lines.begin() + 1, card.lines.begin() + own_lines, card.lines.end());
    add_unit(card, entry, scaling, content);
}

} // namespace rollscope::sxs
