#include "viewer/replay/stage/narration_strip.hpp"

#include "viewer/model/playback/captions.hpp"
#include "viewer/replay/stage/lettering.hpp"
#include "viewer/ui/moment_mark.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_note_rows = 6;
constexpr std::size_t most_rows_of_several_notes = 3;

constexpr Font note_font{14.5F};
constexpr float note_pitch = 17;
constexpr float note_gap = 3;

struct NoteCard {
    std::vector<std::string> lines;
    double opacity = 1;

    float height() const { return px(note_pitch * static_cast<float>(lines.size()) + 8); }
};

// The newest, and those before it for as long as they fit whole.
std::vector<NoteCard> note_cards(const Playback& playback, float width) {
    std::vector<NoteCard> cards;
    std::size_t rows = 0;
    for (const NoteCaption& note : notes_at(playback)) {
        auto lines = wrapped_lines(note.text, width - px(46), note_font, most_note_rows);
        rows += std::max<std::size_t>(1, lines.size());
        if (!cards.empty() && rows > most_rows_of_several_notes) break;
        cards.emplace_back(std::move(lines), note.opacity);
    }
    return cards;
}

void draw_crown(ImVec2 centre, float radius, Rgba colour) {
    std::array<ImVec2, 7> points{ImVec2{-1, -0.55F}, {-0.45F, -0.05F}, {0, -0.8F},
                                 {0.45F, -0.05F},    {1, -0.55F},      {0.75F, 0.7F},
                                 {-0.75F, 0.7F}};
    for (ImVec2& point : points) point = centre + point * radius;
    canvas().AddConcavePolyFilled(points.data(), points.size(), colour);
}

} // namespace

float draw_commentary(StageFrame& stage, Box box, float ceiling) {
    const auto commentary_rows =
        static_cast<std::size_t>(std::max(1.0F, box.height() / px(commentary_pitch) + 0.1F));
    const float pitch = box.height() / static_cast<float>(commentary_rows);
    const ImVec2 foot = box.max;
    std::size_t rows = commentary_rows;
    double strength = 1;
    for (const CommentaryLine& line : commentary_at(stage.playback, commentary_rows)) {
        const bool latest = rows == commentary_rows;
        const std::string text = std::string{line.text} + (line.finished ? "" : "…");
        const float width = box.width() - px(10);
        Font font = shrunk_to_fit(text, width, Font{latest ? 15.5F : 14.5F, latest}, 12.5F);
        if (text_width(text, font) > width) font.size = stage.narrow ? 13 : 14;
        const auto lines = wrapped_lines(text, width, font, commentary_rows);
        const float height = pitch * static_cast<float>(lines.size());
        if (lines.size() > rows || (!latest && box.max.y - height < ceiling)) break;
        rows -= lines.size();
        Box place = box.cut_bottom(height);
        const Rgba side = line.actor
                              ? colour_of(stage.playback.timeline().fighter(*line.actor).side)
                              : colour::muted;
        fill(place.cut_left(px(3), px(7)).inset(0, px(2)), fade(side, strength), 1.5F);
        draw_lines(place, lines, pitch, fade(latest ? colour::white : colour::text, strength),
                   font);
        strength *= 0.76;
    }
    stage.marks.emplace_back("commentary", Box{{box.min.x, box.max.y}, foot});
    return box.max.y;
}

float notes_height(const Playback& playback, float width) {
    float height = 0;
    for (const NoteCard& note : note_cards(playback, width)) height += note.height() + px(note_gap);
    return height;
}

void draw_notes(StageFrame& stage, Box box) {
    const std::vector<NoteCard> notes = note_cards(stage.playback, box.width());
    for (std::size_t i = 0; i < notes.size(); ++i) {
        const auto& [lines, opacity] = notes[i];
        Box card = box;
        card.min.y = box.max.y - std::max(notes.size() == 1 ? box.height() : 0, notes[i].height());
        box.max.y = card.min.y - px(note_gap);
        stage.taken.push_back(card);
        stage.hotspots.emplace_back(fmt::format("note_caption.{}", i), card);
        fill(card, fade(rgb(0x35301f), opacity), 7);
        frame(card, fade(rgb(0xb3a67c), opacity), 7);
        const Rgba paper = draw_note_mark(card.cut_left(px(36)).centre(), px(9), opacity);
        card.cut_top((card.height() - px(note_pitch) * static_cast<float>(lines.size())) / 2);
        draw_lines(card, lines, px(note_pitch), fade(paper, opacity), note_font);
    }
}

void draw_ending(StageFrame& stage, Box box) {
    const Outcome outcome = *stage.playback.scene().outcome;
    const Rgba colour = colour_of(outcome);
    stage.marks.emplace_back("ending", box);
    fill_gradient(box, fade(colour, 0.24), fade(colour, 0.03));
    fill(Box{box}.cut_top(px(2)), colour);
    box = box.inset(px(16), px(5));

    const Summary& summary = stage.playback.recording()->summary;
    const std::string& result = summary.result;
    const std::string why = summary.reason.empty() ? "" : "Why: " + summary.reason + ".";
    const float headline = px(box.height() > px(100) ? 36 : 30);
    const auto rows = static_cast<std::size_t>(std::max(1.0F, (box.height() - headline) / px(18)));
    const Font font =
        shrunk_to_fit(why, box.width() * (static_cast<float>(rows) - 0.3F), Font{15.5F}, 11);
    const auto lines = wrapped_lines(why, box.width(), font, rows);
    box.cut_top((box.height() - headline - px(18) * static_cast<float>(lines.size())) / 2);

    Box top = box.cut_top(headline);
    const bool won = outcome == Outcome::left || outcome == Outcome::right;
    const float crown = won ? headline * 1.05F : 0;
    const Font large =
        shrunk_to_fit(result, top.width() - crown, Font{headline / px(1.3F), true}, 14);
    top.cut_left(std::max(0.0F, top.width() - crown - text_width(result, large)) / 2);
    if (won)
        draw_crown(top.cut_left(crown - px(8), px(8)).centre(), headline * 0.36F, colour::critical);
    draw_text(top, result, colour, large);
    draw_lines(box, lines, px(18), colour::text, font, Align::centre);
}

} // namespace rollscope::viewer
