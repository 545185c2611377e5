#include "viewer/replay/stage/loadout.hpp"

#include "engine/base/figures.hpp"
#include "viewer/ui/explain.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr float skill_height = 50;
constexpr float passive_height = 32;
constexpr float slot_gap = 5;
constexpr float short_skill_height = 40;
constexpr float narrowest_slot = 58;
constexpr float widest_slot = 150;

// On two lines where one is too short.
void draw_name(Box box, const std::string& name, Rgba colour) {
    const Font font = text_width(name, font::small) <= box.width() ? font::small : font::tiny;
    std::size_t cut = std::string::npos;
    float widest = text_width(name, font);
    for (std::size_t at = name.find(' '); at != std::string::npos && widest > box.width();
         at = name.find(' ', at + 1)) {
        const float width =
            std::max(text_width(name.substr(0, at), font), text_width(name.substr(at + 1), font));
        if (width < widest) std::tie(widest, cut) = std::pair{width, at};
    }
    if (cut == std::string::npos) return draw_text(box, name, colour, font, Align::centre);
    box = Box::around(box.centre(), {box.width(), font.pixels() * 2});
    draw_text(box.cut_top(font.pixels()), name.substr(0, cut), colour, font, Align::centre);
    draw_text(box, name.substr(cut + 1), colour, font, Align::centre);
}

// If they do not all fit, it shows the page that has `wanted`.
void for_each_slot(Box row, std::span<const std::string> keys, std::string_view wanted,
                   const auto& draw) {
    if (keys.empty()) return;
    const auto room =
        std::max<std::size_t>(4, static_cast<std::size_t>(row.width() / px(narrowest_slot)));
    const std::size_t count = std::min(keys.size(), room);
    if (count < keys.size())
        draw_text(row.cut_right(px(22), px(2)), fmt::format("+{}", keys.size() - count),
                  colour::muted, font::small, Align::right);
    const auto at =
        static_cast<std::size_t>(std::ranges::find(keys, wanted) - keys.begin()) % keys.size();
    const std::size_t first = std::min(at - at % count, keys.size() - count);
    const float pitch =
        std::min(px(widest_slot), (row.width() + px(slot_gap)) / static_cast<float>(count));
    row.cut_left((row.width() + px(slot_gap) - pitch * static_cast<float>(count)) / 2);
    for (std::size_t slot = first; slot < first + count; ++slot)
        draw(slot, keys[slot], row.cut_left(pitch - px(slot_gap), px(slot_gap)));
}

} // namespace

float loadout_height(const Fighter& fighter, bool roomy) {
    return px((roomy ? skill_height : short_skill_height) +
              (fighter.passives.empty() ? 0 : passive_height + slot_gap));
}

void draw_loadout(Box box, const Playback& playback, FighterId id, const Looks& looks) {
    const Timeline& timeline = playback.timeline();
    const Fighter& fighter = timeline.fighter(id);
    const auto& cooldowns = playback.scene()[id].cooldowns;
    const Block* block = playback.block();
    while (block && block->follow_up && block != playback.tracks().blocks.data()) --block;

    const Box skills = box.cut_top(
        box.height() - px(2 + (fighter.passives.empty() ? 0 : passive_height + slot_gap)),
        px(slot_gap));
    for_each_slot(
        skills, fighter.skills, block ? block->key : "",
        [&](std::size_t slot, const std::string& key, Box cell) {
            const Card* card = timeline.card(EntryKind::skill, key, id);
            const int wait = slot < cooldowns.size() ? cooldowns[slot] : 0;
            const bool casting = block && block->actor == id && block->key == key;
            const Rgba element = card && !card->element.empty()
                                     ? element_colour(looks, card->element)
                                     : colour::good;
            clickable(fmt::format("skill.{}.{}", index(id), slot), cell);
            card_on_hover(card);
            fill(cell, blend(colour::panel, element, casting ? 0.22 : wait == 0 ? 0.08 : 0), 6);
            frame(cell,
                  casting     ? element
                  : wait == 0 ? fade(element, 0.45)
                              : colour::line,
                  6, casting ? 2 : 1);
            cell = cell.inset(px(2), px(3));
            const std::string state = casting                 ? "casting"
                                      : wait == 0             ? "ready"
                                      : wait < 0              ? "used up"
                                      : cell.width() < px(54) ? fmt::format("in {}", wait)
                                                              : "in " + counted(wait, "turn");
            if (!cooldowns.empty())
                draw_text(cell.cut_bottom(px(std::min(14.0F, cell.height() / px(3)))), state,
                          casting     ? element
                          : wait == 0 ? colour::good
                                      : colour::faint,
                          font::tiny, Align::centre);
            draw_name(cell, card ? card->name : key,
                      casting || wait == 0 ? colour::text : colour::muted);
        });
    for_each_slot(
        box, fighter.passives, "", [&](std::size_t slot, const std::string& key, Box cell) {
            const Card* card = timeline.card(EntryKind::passive, key, id);
            const double glow = passive_glow(playback, id, key);
            clickable(fmt::format("passive.{}.{}", index(id), slot), cell);
            card_on_hover(card);
            fill_glow(cell.centre(), cell.size() * 0.95F, fade(colour::critical, 0.7 * glow));
            fill(cell, blend(rgb(0x1b1d2d), colour::critical, 0.85 * std::sqrt(glow)), 12);
            draw_name(cell.inset(px(3), 0), card ? card->name : key,
                      glow > 0.25 ? colour::ink : colour::muted);
        });
}

} // namespace rollscope::viewer
