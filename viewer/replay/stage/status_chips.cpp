#include "viewer/replay/stage/status_chips.hpp"

#include "engine/base/figures.hpp"
#include "viewer/replay/stage/lettering.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// The lowest first: what stops or shields a fighter, then what will pass, then what always holds.
int rank_at_a_glance(const ChipPlace& chip) {
    if (chip.card && is_one_of(chip.card->tone, Tone::control, Tone::shield, Tone::charged))
        return 0;
    return chip.held->turns > 0 || (chip.card && chip.card->tone == Tone::debuff) ? 1 : 2;
}

// The turns left are the first thing to go where the chip would be wider than `room`.
std::string chip_text(const HeldStatus& held, const Card* card, float room) {
    std::string text = !held.detail.empty() ? held.detail : card ? card->name : held.key;
    if (held.stacks > 1) text += fmt::format(" ×{}", held.stacks);
    if (held.shield > 0) text += " " + grouped(held.shield);
    std::string whole = held.turns > 0 ? fmt::format("{} · {}t", text, held.turns) : text;
    return small_chip_width(whole) <= room ? whole : text;
}

void draw_status_chip(StageFrame& stage, Box chip, const std::string& text, FighterId id,
                      const HeldStatus& held, const Card* card) {
    draw_small_chip(chip, text,
                    card ? status_colour(stage.looks, card->tone, card->element) : colour::muted,
                    status_pulse(stage.playback, id, held.instance));
    const auto gave_it = [id, instance = held.instance](const Event& event) {
        const auto* status = event.as<event::Status>();
        return status && status->target == id && status->held.instance == instance &&
               (status->change == StatusChange::applied || status->change == StatusChange::renewed);
    };
    stage.hotspots.emplace_back(
        fmt::format("status.{}.{}", index(id), held.instance), chip,
        [gave_it](Playback& live) { inspect_latest(live, gave_it); }, text, card);
}

} // namespace

std::vector<ChipPlace> place_chips(const Playback& playback, Box box, float height, FighterId id) {
    std::vector<ChipPlace> chips;
    for (const HeldStatus& held : playback.scene()[id].statuses)
        chips.push_back(
            {.held = &held,
             .card = playback.timeline().card(EntryKind::status, held.key, held.source)});
    // A narrow plate shows few, so what matters most at a glance comes first.
    if (box.width() < px(200)) std::ranges::stable_sort(chips, {}, rank_at_a_glance);
    const float width = box.width();
    Box row = box.cut_top(height, px(2));
    for (std::size_t i = 0; i < chips.size(); ++i) {
        ChipPlace& chip = chips[i];
        const auto kept_free = [&] {
            return box.height() < height && i + 1 < chips.size() ? px(25) : 0;
        };
        if (row.width() < width && box.height() >= height &&
            small_chip_width(chip_text(*chip.held, chip.card, width)) > row.width())
            row = box.cut_top(height, px(2));
        const float room = row.width() - kept_free();
        chip.text = chip_text(*chip.held, chip.card, room);
        if (row.width() == width || small_chip_width(chip.text) <= room) {
            chip.box = row.cut_left(std::min(room, small_chip_width(chip.text)), px(3));
            continue;
        }
        ChipPlace more{row.cut_left(px(22)), fmt::format("+{}", chips.size() - i)};
        for (const ChipPlace& rest : std::span{chips}.subspan(i))
            more.left_out +=
                (more.left_out.empty() ? "" : ", ") + chip_text(*rest.held, rest.card, FLT_MAX);
        chips.resize(i);
        chips.push_back(std::move(more));
    }
    return chips;
}

void draw_chips(StageFrame& stage, std::span<const ChipPlace> chips, FighterId id) {
    for (const ChipPlace& chip : chips) {
        if (chip.held) {
            draw_status_chip(stage, chip.box, chip.text, id, *chip.held, chip.card);
        } else {
            draw_small_chip(chip.box, chip.text, colour::muted, 0);
            stage.hotspots.emplace_back(fmt::format("statuses.{}", index(id)), chip.box, nullptr,
                                        chip.left_out);
        }
    }
}

void inspect_latest(Playback& playback, const std::function<bool(const Event&)>& wanted) {
    for (EventIndex i = playback.playhead().event + 1; i-- > 0;)
        if (wanted(playback.timeline()[i])) return playback.inspect(i);
}

float small_chip_width(std::string_view text) { return text_width(text, chip_font) + px(10); }

void draw_small_chip(Box box, std::string_view text, Rgba colour, double glow) {
    fill(box, blend(colour::well, colour, 0.22 + 0.3 * glow), 7);
    if (glow > 0) frame(box, fade(colour, glow), 7, 1.5F);
    box = box.inset(px(2), 0);
    draw_text(box, text, blend(colour, colour::white, 0.25 + 0.75 * glow),
              shrunk_to_fit(text, box.width(), chip_font, 9), Align::centre);
}

} // namespace rollscope::viewer
