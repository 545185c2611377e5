#include "viewer/replay/stage/loadout.hpp"

#include "engine/base/figures.hpp"
#include "viewer/replay/stage/lettering.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr float skill_height = 30;
constexpr float passive_height = 24;
constexpr float slot_gap = 4;
constexpr float widest_slot = 170;
constexpr Font slot_font{12};
constexpr std::size_t longest_broken_name = 64; // in bytes
constexpr std::size_t most_slots = 32;          // that are measured for a row

// The space at which a name is best broken in two, and how wide it then is.
std::pair<std::size_t, float> best_break(std::string_view name, Font font) {
    std::pair best{std::string_view::npos, text_width(name, font)};
    for (std::size_t at = name.find(' '); at < longest_broken_name; at = name.find(' ', at + 1)) {
        const float width =
            std::max(text_width(name.substr(0, at), font), text_width(name.substr(at + 1), font));
        if (width < best.second) best = {at, width};
    }
    return best;
}

// On two lines where one is too short, and then in smaller letters.
void draw_slot_name(Box box, std::string_view name, Rgba colour, Font font) {
    const std::size_t cut = best_break(name, font).first;
    if (text_width(name, Font{font.size - 1}) <= box.width() || cut == std::string_view::npos)
        return draw_text(box, name, colour, shrunk_to_fit(name, box.width(), font, 8.5F),
                         Align::centre);
    font.size = std::min(font.size, box.height() / px(2.35F));
    for (const std::string_view line : {name.substr(0, cut), name.substr(cut + 1)})
        font = shrunk_to_fit(line, box.width(), font, 8.5F);
    box = Box::around(box.centre(), {box.width(), font.pixels() * 2});
    draw_text(box.cut_top(font.pixels()), name.substr(0, cut), colour, font, Align::centre);
    draw_text(box, name.substr(cut + 1), colour, font, Align::centre);
}

struct LoadoutSlot {
    std::size_t position = 0;
    const Card* card = nullptr;
    std::string_view name;
    float width = 0; // the least in which its name is whole
    Box box;
};

// If they do not all fit, it gives the first run of them that has `wanted`, and draws a count of
// the rest.
std::vector<LoadoutSlot> place_slots(const Timeline& timeline, Box row, const Fighter& fighter,
                                     EntryKind kind, std::string_view wanted) {
    const auto& keys = kind == EntryKind::skill ? fighter.skills : fighter.passives;
    const auto found = static_cast<std::size_t>(std::ranges::find(keys, wanted) - keys.begin());
    const std::size_t sought = found < keys.size() ? found : 0;
    const bool few = keys.size() <= 4; // these always show, if need be in smaller letters
    std::vector<LoadoutSlot> page;
    float used = 0;
    for (std::size_t i = sought - std::min(sought, most_slots); i < keys.size(); ++i) {
        const Card* card = timeline.card(kind, keys[i], fighter.id);
        const std::string_view name = card ? card->name : keys[i];
        const float width =
            std::min(px(widest_slot), best_break(name, slot_font).second + px(12 + slot_gap));
        const auto too_wide = [&] {
            return !few && !page.empty() && used + width > row.width() - px(24);
        };
        if (i > sought && too_wide()) break;
        for (; too_wide(); page.erase(page.begin())) used -= page.front().width;
        page.emplace_back(i, card, name, width);
        used += width;
    }
    if (page.size() < keys.size())
        draw_text(row.cut_right(px(22), px(2)), fmt::format("+{}", keys.size() - page.size()),
                  colour::muted, font::tiny, Align::right);
    const float spare = (row.width() + px(slot_gap) - used) /
                        static_cast<float>(std::max<std::size_t>(1, page.size()));
    for (LoadoutSlot& slot : page)
        slot.box = row.cut_left(std::min(px(widest_slot + 40), slot.width + spare) - px(slot_gap),
                                px(slot_gap));
    return page;
}

// The turns to wait, or a cross for a skill that is used up.
void draw_cooldown(Box slot, int wait) {
    const Box badge =
        Box::around({slot.max.x - px(5), slot.min.y + px(3)}, {px(wait > 9 ? 16 : 13), px(13)});
    fill(badge, colour::hovered, 7);
    draw_text(badge.inset(-px(2), 0), wait < 0 ? "×" : std::to_string(wait), colour::text,
              Font{10.5F, true}, Align::centre);
}

void draw_skills(StageFrame& stage, Box row, const Fighter& fighter) {
    const Playback& playback = stage.playback;
    const auto& cooldowns = playback.scene()[fighter.id].cooldowns;
    const Block* block = playback.block();
    if (block) block = &playback.tracks().blocks[block->leader];
    const std::string_view cast =
        block && block->actor == fighter.id ? std::string_view{block->key} : "";
    for (const LoadoutSlot& slot :
         place_slots(playback.timeline(), row, fighter, EntryKind::skill, cast)) {
        const int wait = slot.position < cooldowns.size() ? cooldowns[slot.position] : 0;
        const bool casting = fighter.skills[slot.position] == cast;
        const Rgba element = slot.card && !slot.card->element.empty()
                                 ? element_colour(stage.looks, slot.card->element)
                                 : colour::good;
        stage.hotspots.emplace_back(fmt::format("skill.{}.{}", index(fighter.id), slot.position),
                                    slot.box, nullptr, "", slot.card);
        fill(slot.box, blend(colour::panel, element, casting ? 0.3 : wait == 0 ? 0.07 : 0), 6);
        frame(slot.box,
              casting     ? element
              : wait == 0 ? fade(element, 0.35)
                          : colour::line,
              6, casting ? 2 : 1);
        draw_slot_name(slot.box.inset(px(3), 0), slot.name,
                       casting     ? colour::white
                       : wait == 0 ? colour::text
                                   : colour::muted,
                       slot_font);
        if (wait != 0 && !casting) draw_cooldown(slot.box, wait);
    }
}

void draw_passives(StageFrame& stage, Box row, const Fighter& fighter) {
    const Playback& playback = stage.playback;
    for (const LoadoutSlot& slot :
         place_slots(playback.timeline(), row, fighter, EntryKind::passive, "")) {
        const double glow = passive_glow(playback, fighter.id, fighter.passives[slot.position]);
        stage.hotspots.emplace_back(fmt::format("passive.{}.{}", index(fighter.id), slot.position),
                                    slot.box, nullptr, "", slot.card);
        fill(slot.box, blend(rgb(0x1b1d2d), colour::critical, 0.3 * glow), 10);
        if (glow > 0) frame(slot.box, fade(colour::critical, std::sqrt(glow)), 10, 1.5F);
        draw_slot_name(slot.box.inset(px(3), 0), slot.name,
                       blend(colour::muted, colour::white, 2 * glow), Font{11});
    }
}

} // namespace

float least_loadout_height() { return px(skill_height); }

float loadout_height(const Fighter& fighter) {
    return px(skill_height + (fighter.passives.empty() ? 0 : passive_height + slot_gap));
}

void draw_loadout(StageFrame& stage, Box box, FighterId id) {
    const Fighter& fighter = stage.playback.timeline().fighter(id);
    if (box.height() + 1 < loadout_height(fighter)) {
        const auto skills = static_cast<float>(fighter.skills.size());
        const float share = skills / (skills + static_cast<float>(fighter.passives.size()));
        draw_skills(stage, box.cut_left(box.width() * std::max(0.5F, share), px(10)), fighter);
        return draw_passives(stage, box.inset(0, px(1.5F)), fighter);
    }
    draw_skills(stage, box.cut_top(px(skill_height), px(slot_gap)), fighter);
    draw_passives(stage, box.cut_top(px(passive_height)), fighter);
}

Box draw_loadout_owner(StageFrame& stage, Box box, FighterId id) {
    const Fighter& fighter = stage.playback.timeline().fighter(id);
    const Box cell = box.cut_left(px(skill_height), px(6)).cut_top(px(skill_height));
    draw_portrait(stage.looks[fighter.look], cell.centre(), cell.width() / 2 - px(1), fighter.side,
                  1);
    stage.offer_fighter("skills_of", cell, id, "The skills of " + fighter.name);
    return box;
}

} // namespace rollscope::viewer
