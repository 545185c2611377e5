#include "viewer/replay/stage/top_row.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/bare_events.hpp"
#include "viewer/replay/stage/moment_captions.hpp"
#include "viewer/replay/stage/status_chips.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_turns_shown = 8;
constexpr Rgba battlefield_colour = rgb(0xa9a3cf);

std::string round_text(const Playback& playback, bool brief) {
    const int number = playback.scene().round;
    const int cap = playback.timeline().header().round_cap;
    if (number == 0) return playback.tracks().rounds.empty() ? "" : "Set-up";
    return cap == 0 || brief ? fmt::format("Round {}", number)
                             : fmt::format("Round {} of {}", number, cap);
}

// A turn to come has no number or clock in its tip, which would tell whether it is ever taken.
void draw_due_turn(StageFrame& stage, Box cell, const DueTurn& turn, std::size_t place) {
    const Timeline& timeline = stage.playback.timeline();
    const Fighter& fighter = timeline.fighter(turn.actor);
    const float radius = cell.width() / 2;
    draw_portrait(stage.looks[fighter.look], cell.centre(), radius, fighter.side,
                  1 - 0.055 * static_cast<double>(place));
    std::string tip = fighter.name + " is due";
    if (place == 0) {
        canvas().AddCircle(cell.centre(), radius + px(1.5F), colour::white, 0, px(1.5F));
        const event::Turn& taken = *timeline[*turn.event].as<event::Turn>();
        tip = fmt::format("{}, turn {}{}", fighter.name, taken.number,
                          taken.clock ? ", clock " + decimal(*taken.clock, 1) : "");
    }
    stage.hotspots.emplace_back(
        fmt::format("turn.{}", place), cell,
        [turn](Playback& live) { turn.event ? live.seek(*turn.event) : live.select(turn.actor); },
        std::move(tip));
}

void draw_turn_order(StageFrame& stage, Box box) {
    const Playback& playback = stage.playback;
    const TurnsDue due = playback.recording()->stage.turn_order.after(
        playback.playhead().event, playback.scene(), most_turns_shown);
    if (due.current) draw_due_turn(stage, box.cut_left(px(31), px(5)), *due.current, 0);
    if (due.next.empty() || box.width() < px(25)) return;
    if (box.width() > px(130))
        draw_text(box.cut_left(text_width("next", font::tiny), px(5)), "next", colour::muted,
                  font::tiny);
    for (std::size_t i = 0; i < due.next.size() && box.width() >= px(25); ++i)
        draw_due_turn(stage, box.cut_left(px(25), px(4)), due.next[i], i + 1);
}

// From the right, as many as leave room for a few turns, and with their names if all then fit.
void draw_battlefield(StageFrame& stage, Box& row) {
    const Playback& playback = stage.playback;
    const float for_turns = px(125);
    const auto with_name = [&](const event::Battlefield& effect) {
        const Card* card = playback.timeline().card(EntryKind::status, effect.key, std::nullopt);
        if (effect.summary.empty())
            return name_of_key(playback.timeline(), effect.key, std::nullopt);
        return card ? card->name + ": " + effect.summary : effect.summary;
    };
    float needed = for_turns;
    for (const event::Battlefield& effect : playback.scene().battlefield)
        if (effect.cells.empty()) needed += small_chip_width(with_name(effect)) + px(4);
    const bool named = needed <= row.width();
    for (const event::Battlefield& effect : playback.scene().battlefield) {
        if (!effect.cells.empty()) continue;
        const std::string text =
            named || effect.summary.empty() ? with_name(effect) : effect.summary;
        // A log's words may be of any length, and are cut rather than left out.
        const float whole = small_chip_width(text);
        const float width = playback.timeline().header().is_from_another_engine()
                                ? std::min(whole, px(180))
                                : whole;
        if (row.width() - width < for_turns) continue;
        const Box chip = row.cut_right(width, px(4)).inset(0, (row.height() - px(18)) / 2);
        draw_small_chip(chip, text, battlefield_colour, 0);
        stage.hotspots.emplace_back(
            fmt::format("battlefield.{}.{}", effect.key, effect.instance), chip,
            [key = effect.key](Playback& live) {
                inspect_latest(live, [&](const Event& event) {
                    return event.is<event::Battlefield>() &&
                           event.as<event::Battlefield>()->key == key;
                });
            },
            "", playback.timeline().card(EntryKind::status, effect.key, std::nullopt));
    }
}

} // namespace

void draw_top_row(StageFrame& stage, Box row, std::span<const MomentCaption> moments) {
    stage.marks.emplace_back("top_row", row);
    row.cut_left(px(2));
    row.cut_right(px(2));
    const bool roomy = row.width() > px(620);
    if (moments.empty() || roomy) {
        const std::string round = round_text(stage.playback, !moments.empty() || !roomy);
        draw_text(row.cut_right(text_width(round, font::strong), px(10)), round, colour::text,
                  font::strong);
    }
    if (moments.empty()) {
        draw_battlefield(stage, row);
        return draw_turn_order(stage, row);
    }
    draw_turn_order(stage, row.cut_left(px(roomy ? 64 : 31), px(8)));
    draw_moment_banner(stage, row, moments);
}

} // namespace rollscope::viewer
