#include "viewer/replay/inspector/summary_bars.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"
#include "engine/report/sides.hpp"
#include "engine/report/story/summary_report.hpp"
#include "engine/report/wording.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr int most_source_rows = 60; // of a side; the text that is copied has them all

// A figure that keeps its room, and a name that has the rest, over a bar.
void draw_source_bar(Box row, const std::string& name, const std::string& amount, double share,
                     Rgba ink) {
    row = row.inset(0, px(1.5F));
    fill(row, colour::well, 4);
    Box bar = row.slice(0, static_cast<float>(std::clamp(share, 0.0, 1.0)));
    bar.max.x = std::max(bar.max.x, bar.min.x + px(2));
    fill(bar, fade(ink, 0.38), 4);
    row = row.inset(px(6), 0);
    draw_text(row.cut_right(text_width(amount, font::small), px(8)), amount, colour::text,
              font::small, Align::right);
    draw_text(row, name, colour::text, font::small);
}

std::string source_words(const SourceTotal& source, Hp of_fighter) {
    std::string text = source.name + ": ";
    if (source.hits > 0) {
        text += fmt::format("{} damage in {}", grouped(source.damage), counted(source.hits, "hit"));
        if (source.criticals > 0) text += fmt::format(", {} critical", source.criticals);
        if (of_fighter > 0)
            text += fmt::format(
                ". That is {} of the fighter's",
                percent(static_cast<double>(source.damage) / static_cast<double>(of_fighter), 0));
        if (const std::string remarks = remarks_on(source); !remarks.empty())
            text += ", with " + remarks;
        text += ". ";
    }
    return source.healing > 0 ? text + grouped(source.healing) + " HP healed." : text;
}

void show_source(const Summary& summary, const SourceTotal& source, Hp largest, Rgba ink) {
    for (const bool heals : {false, true}) {
        const Hp amount = heals ? source.healing : source.damage;
        if (amount == 0) continue;
        const Box row = next_row(22);
        if (!ImGui::IsItemVisible()) continue;
        if (ImGui::IsItemHovered())
            tip(source_words(source,
                             source.fighter ? summary.fighters[index(*source.fighter)].damage : 0));
        const std::string aside = heals || source.to_own_side == 0 ? ""
                                  : source.to_own_side == amount
                                      ? " (to its own side)"
                                      : " (" + grouped(source.to_own_side) + " to its own side)";
        draw_source_bar(row, source.name + aside, (heals ? "+" : "") + grouped(amount),
                        static_cast<double>(amount) / static_cast<double>(largest),
                        heals ? colour::good : ink);
    }
}

void show_fighter_total(const Fighter& fighter, const FighterTotal& total) {
    gap(4);
    Box row = next_row(22);
    if (!ImGui::IsItemVisible()) return;
    if (ImGui::IsItemHovered())
        tip(fmt::format("{} dealt {}, healed {} and took {}. It ends on {} of {} HP.", fighter.name,
                        grouped(total.damage), grouped(total.healing), grouped(total.damage_taken),
                        grouped(total.hp), grouped(total.max_hp)));
    constexpr Font face{14, true};
    row.cut_right(px(6));
    const std::string dealt = grouped(total.damage);
    draw_text(row.cut_right(text_width(dealt, face), px(8)), dealt, colour::text, face);
    const std::string healed = "+" + grouped(total.healing);
    if (total.healing > 0 &&
        text_width(fighter.name, face) + text_width(healed, font::small) + px(8) < row.width())
        draw_text(row.cut_right(text_width(healed, font::small), px(8)), healed, colour::good,
                  font::small);
    draw_text(row, fighter.name, colour_of(fighter.side), face);
}

Hp largest_source(const Summary& summary) {
    Hp largest = 1;
    for (const SourceTotal& source : summary.sources)
        largest = std::max({largest, source.damage, source.healing});
    return largest;
}

} // namespace

void show_sources(const Recording& recording, Side side) {
    const Summary& summary = recording.summary;
    const Hp largest = largest_source(summary);
    std::optional<FighterId> headed;
    int rows = 0;
    for (const SourceTotal& source : summary.sources) {
        if (!source.fighter || source.damage + source.healing == 0) continue;
        const Fighter& fighter = recording.timeline.fighter(*source.fighter);
        if (fighter.side != side || ++rows > most_source_rows) continue;
        if (std::exchange(headed, fighter.id) != fighter.id)
            show_fighter_total(fighter, summary.fighters[index(fighter.id)]);
        show_source(summary, source, largest, colour_of(side));
    }
    if (rows > most_source_rows)
        paragraph(fmt::format("And {} more, which Copy includes.", rows - most_source_rows),
                  colour::muted, font::small);
    // What a log gives no source for may have been this side's doing.
    const bool unsure = recording.timeline.header().is_from_another_engine() &&
                        !summary.sources.empty() && !summary.sources.front().fighter;
    if (rows > 0 || unsure || names_on(recording.timeline.fighters(), side).empty()) return;
    gap(6);
    paragraph(side_name(recording.timeline.fighters(), side) + " dealt no damage.", colour::muted,
              font::small);
}

void show_unowned_sources(const Recording& recording) {
    const Summary& summary = recording.summary;
    int rows = 0;
    for (const SourceTotal& source : summary.sources) {
        if (source.fighter || rows == most_source_rows) break;
        if (rows++ == 0)
            draw_text(next_row(26),
                      recording.timeline.header().is_from_another_engine() ? "No source named"
                                                                           : "Nobody's doing",
                      colour::muted, Font{14, true});
        show_source(summary, source, largest_source(summary), colour::muted);
    }
}

void show_last_hp(const Recording& recording) {
    const auto fighters = recording.timeline.fighters();
    for (const Fighter& fighter : fighters.first(std::min(fighters.size(), limit::fighters))) {
        if (fighter.owner) continue;
        const FighterTotal& total = recording.summary.fighters[index(fighter.id)];
        const bool stands = total.presence == Presence::standing;
        draw_source_bar(next_row(22), fighter.name,
                        stands
                            ? fmt::format("{} of {} HP", grouped(total.hp), grouped(total.max_hp))
                        : total.presence == Presence::gone ? "gone"
                                                           : "fallen",
                        stands ? static_cast<double>(total.hp) /
                                     static_cast<double>(std::max<Hp>(total.max_hp, 1))
                               : 0,
                        colour_of(fighter.side));
    }
}

// A needle on a scale of three standard deviations either way, with the ordinary one shaded.
void show_side_luck(const Timeline& timeline, const SideLuck& luck) {
    constexpr float reach = 3;
    gap(3);
    Box row = next_row(21);
    tip(how_luck_counts);
    const std::string word = capitalised(std::string{luck.word()});
    constexpr Font face{14, true};
    draw_text(row.cut_right(text_width(word, face), px(8)), word, colour::text, face);
    draw_text(row, side_name(timeline.fighters(), luck.side), colour_of(luck.side), face);

    const Box scale = next_row(14).inset(px(4), px(4));
    fill(scale, colour::well, 3);
    fill(scale.slice(0.5F - 0.5F / reach, 0.5F + 0.5F / reach), colour::hovered, 3);
    const float at =
        0.5F + 0.5F * std::clamp(static_cast<float>(luck.deviations) / reach, -1.0F, 1.0F);
    fill(scale.slice(std::min(at, 0.5F), std::max(at, 0.5F)), fade(colour_of(luck.side), 0.6));
    fill(Box::around(scale.centre(), {px(1), px(12)}), colour::muted);
    canvas().AddCircleFilled(scale.point(at, 0.5F), px(4.5F), colour_of(luck.side));
    paragraph(luck_words(luck), colour::muted, font::small);
}

} // namespace rollscope::viewer
