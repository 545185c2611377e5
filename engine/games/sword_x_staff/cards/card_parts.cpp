#include "engine/games/sword_x_staff/cards/card_parts.hpp"

#include "engine/games/sword_x_staff/cards/omissions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::sxs {

Card begin_card(EntryKind kind, const CardEntry& entry, bool on_grid) {
    Card card{.kind = kind,
              .key = entry.key,
              .name = entry.name,
              .basis = entry.basis,
              .note = entry.note};
    for (const Omission& gap : entry.unmodelled) card.unmodelled.push_back(describe(gap, on_grid));
    return card;
}

std::string subtitle(std::string kind, Lines facts, const Scaling& scaling) {
    facts.insert(facts.begin(), std::move(kind));
    facts.push_back(
        fmt::format("{} rank {}, level {}", scaling.quality(), scaling.rank, scaling.level));
    return fmt::to_string(fmt::join(facts, " · "));
}

void add_note(Card& card, std::string_view note) {
    if (card.note.contains(note)) return;
    if (!card.note.empty()) card.note += ' ';
    card.note += note;
}

void add_part(Card& card, const Card& part) {
    card.lines.push_back(fmt::format("{}: {}", part.name, fmt::join(part.lines, ". ")));
    for (const std::string& gap : part.unmodelled)
        if (auto line = part.name == card.name ? gap : fmt::format("{}: {}", part.name, gap);
            !std::ranges::contains(card.unmodelled, line))
            card.unmodelled.push_back(std::move(line));
    if (part.basis == Basis::assumed) add_note(card, part.note);
}

} // namespace rollscope::sxs
