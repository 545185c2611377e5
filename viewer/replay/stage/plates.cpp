#include "viewer/replay/stage/plates.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/bare_events.hpp"
#include "viewer/replay/stage/lettering.hpp"
#include "viewer/replay/stage/status_chips.hpp"
#include "viewer/ui/moment_mark.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr Rgba gauge_colour = rgb(0xe9b8ff); // neither side's
constexpr float least_full_plate = 53;       // a lower one has smaller letters and a thin bar

// In units of the interface.
struct PlateSizes {
    float name;
    float bar;
    float chip;
    Font name_font;
    Font hp_font;
};

bool is_large(Box plate) { return plate.width() > px(200) && plate.height() >= px(60); }

PlateSizes sizes_for(Box plate) {
    if (is_large(plate)) return {22, 13, 18, font::title, Font{14, true}};
    if (plate.height() < px(30))
        return {11, plate.height() < px(22) ? 2.0F : 3.0F, 13, Font{10.5F, true}, Font{10.5F}};
    if (plate.height() < px(least_full_plate)) return {13, 4, 13, Font{11.5F, true}, Font{11.5F}};
    return {15, 8, 15, Font{13, true}, Font{12.5F, true}};
}

// "1.33M", "872k"
std::string hp_in_brief(Hp hp) {
    if (hp < 10'000) return grouped(hp);
    const auto amount = static_cast<double>(hp);
    if (hp < 999'500) return decimal(amount / 1e3, hp < 99'950 ? 1 : 0) + "k";
    return decimal(amount / 1e6, hp < 9'995'000 ? 2 : 0) + "M";
}

// Of a fighter's first resource, its second, and so on.
Rgba resource_colour(std::size_t position) {
    constexpr std::array colours{rgb(0x7f9cff), rgb(0x57c98a), rgb(0xe58ad0)};
    return colours[position % colours.size()];
}

float fullness_of(const Resource& resource) {
    const auto most = static_cast<float>(std::max<std::int64_t>(1, resource.max));
    return std::clamp(static_cast<float>(resource.value) / most, 0.0F, 1.0F);
}

void draw_resources(Box row, const FighterScene& scene) {
    const float width = row.width() / static_cast<float>(scene.resources.size());
    for (std::size_t i = 0; i < scene.resources.size(); ++i) {
        const Resource& resource = scene.resources[i];
        const Box cell = row.cut_left(width).inset(px(1), 0);
        fill(cell, colour::well, 3);
        fill(cell.slice(0, fullness_of(resource)), fade(resource_colour(i), 0.27), 3);
        draw_text(cell, fmt::format("{} {}", resource.key, resource.value), colour::text, Font{11},
                  Align::centre);
    }
}

// "Fell to Gunner in round 2", without the round where that would be cut.
std::vector<std::string> downfall_lines(const Playback& playback, FighterId id, Box room) {
    const Downfall* fall =
        latest_of(playback.recording()->stage.downfalls[index(id)], playback.playhead().event);
    if (!fall) return {};
    const std::string fell = !fall->by || fall->by == id
                                 ? "Fell"
                                 : "Fell to " + playback.timeline().fighter(*fall->by).name;
    const std::string when = in_round(playback.timeline(), fall->round);
    if (const std::string both = fell + when; text_width(both, chip_font) <= room.width())
        return {both};
    if (when.empty() || room.height() < px(26)) return {fell};
    return {fell, when.substr(1)};
}

void draw_name_and_hp(StageFrame& stage, Box row, FighterId id, const PlateSizes& sizes,
                      const std::string& hp) {
    const Fighter& fighter = stage.playback.timeline().fighter(id);
    const FighterScene& scene = stage.playback.scene()[id];
    const bool stands = scene.presence == Presence::standing;
    if (const std::string most = " / " + grouped(scene.max_hp); row.width() > px(270))
        draw_text(row.cut_right(text_width(most, font::small)), most, colour::muted, font::small);
    const bool low = scene.hp <= scene.max_hp / 10;
    draw_text(row.cut_right(text_width(hp, sizes.hp_font), px(4)), hp,
              !stands ? colour::faint
              : low   ? colour::bad
                      : colour::text,
              sizes.hp_font);
    const bool saved = stands && has_been_saved(stage.playback, id);
    if (!stands || saved)
        draw_moment_mark(stands ? MomentKind::save : MomentKind::fall,
                         row.cut_left(row.height() * 0.7F, px(4)).centre(), row.height() * 0.35F);
    if (const float word = text_width("saved", font::tiny);
        saved && word + px(8) + text_width(fighter.name, sizes.name_font) <= row.width())
        draw_text(row.cut_left(word, px(7)), "saved", colour_of(MomentKind::save), font::tiny);
    draw_text(row, fighter.name, blend(colour_of(fighter.side), colour::muted, stands ? 0 : 0.5),
              shrunk_to_fit(fighter.name, row.width(), sizes.name_font, sizes.name_font.size - 3));
}

void draw_plate_ground(const StageFrame& stage, Box box, FighterId id,
                       std::span<const MomentCaption> moments) {
    fill(box, fade(colour::ink, 0.8), 6);
    for (const MomentCaption& caption : moments)
        if (caption.moment->fighter == id && caption.moment->kind != MomentKind::turning_point)
            return frame(box, fade(colour_of(caption.moment->kind), caption.opacity), 6, 1.5F);
    if (stage.focus == id)
        frame(box, fade(colour_of(stage.playback.timeline().fighter(id).side), 0.8), 6);
}

} // namespace

void draw_hp_bar(Box bar, const Playback& playback, FighterId id) {
    const FighterScene& scene = playback.scene()[id];
    const auto share = [&](Hp amount) {
        return std::min(1.0F, static_cast<float>(amount) / static_cast<float>(scene.max_hp));
    };
    const Rgba side = colour_of(playback.timeline().fighter(id).side);
    fill(bar.inset(-px(1)), rgb(0x2a2d40), 4);
    // What was just lost is hollow, so that a still frame cannot pass it off as HP.
    if (const Box trail =
            bar.slice(0, std::min(1.0F, static_cast<float>(trailing_share(playback, id))));
        trail.width() > 1) {
        fill(trail, fade(colour::bad, 0.16), 3);
        frame(trail, fade(colour::bad, 0.85), 3);
    }
    // However little is left, it shows.
    const Box left =
        bar.slice(0, scene.hp > 0 ? std::max(share(scene.hp), px(2) / bar.width()) : 0);
    fill(left, side, 3);
    fill(Box{left}.cut_top(left.height() * 0.45F).inset(px(2), px(1.2F)), fade(colour::white, 0.2),
         3);
    if (scene.shield() == 0) return;
    const float width = std::max(share(scene.shield()), 0.015F);
    const float from = std::min(share(scene.hp), 1 - width);
    fill(bar.slice(from, from + width).inset(0, -px(1.5F)), colour::shield, 3);
}

void draw_resource_line(Box line, const Resource& resource) {
    fill(line, rgb(0x2a2d40));
    fill(line.slice(0, fullness_of(resource)), gauge_colour);
}

void draw_plate(StageFrame& stage, Box box, FighterId id, std::span<const MomentCaption> moments) {
    const Playback& playback = stage.playback;
    const FighterScene& scene = playback.scene()[id];
    const bool stands = scene.presence == Presence::standing;
    const PlateSizes sizes = sizes_for(box);
    const float padding = px(box.height() < px(least_full_plate) ? 1 : 3);
    Box rest = box.inset(px(stage.narrow ? 4 : 6), padding);
    const Box top = rest.cut_top(px(sizes.name), px(1));
    const Box bar = rest.cut_top(px(sizes.bar), px(3));

    // A wide plate has resources beside its statuses. A narrow one with room for one row only gives
    // it to the statuses, and a lone resource joins the HP, or with a long name is a line under it.
    const bool wide = is_large(box);
    const bool resource_row =
        stands && !scene.resources.empty() &&
        (wide || rest.height() >= px(scene.statuses.empty() ? 12 : 14 + sizes.chip));
    const Box resources = !resource_row ? bar
                          : wide
                              ? rest.cut_right(rest.width() * 0.28F, px(4)).cut_top(px(sizes.chip))
                              : rest.cut_top(px(13), px(2));
    const bool small = stage.narrow && box.width() < px(130);
    std::string hp = small ? hp_in_brief(scene.hp) : grouped(scene.hp);
    std::optional<Box> line;
    if (stands && !resource_row && scene.resources.size() == 1) {
        if (scene.resources[0].key.size() <= 2 && !small)
            hp += fmt::format(" · {} {}", scene.resources[0].value, scene.resources[0].key);
        else
            line = Box::at(rest.cut_top(px(3)).min - ImVec2{0, px(1)}, {bar.width(), px(2)});
    }
    const bool lower_row = rest.height() >= px(sizes.chip) - 1;
    const auto chips = stands && lower_row ? place_chips(playback, rest, px(sizes.chip), id)
                                           : std::vector<ChipPlace>{};
    const auto fall_lines =
        stands || !lower_row ? std::vector<std::string>{} : downfall_lines(playback, id, rest);

    // It is only as tall as what it holds, so that it hides no more of the arena than it must.
    const float bottom = !chips.empty() ? chips.back().box.max.y
                         : !fall_lines.empty()
                             ? rest.min.y + px(13) * static_cast<float>(fall_lines.size())
                             : line.value_or(resources).max.y;
    box.max.y = std::min(box.max.y, bottom + padding + px(2));
    stage.taken.push_back(box);
    stage.offer_fighter("fighter", box, id);
    draw_plate_ground(stage, box, id, moments);
    draw_name_and_hp(stage, top, id, sizes, hp);
    draw_hp_bar(bar, playback, id);
    if (resource_row) draw_resources(resources, scene);
    if (line) draw_resource_line(*line, scene.resources[0]);
    if (resource_row || line)
        stage.marks.emplace_back(fmt::format("resources.{}", index(id)), line.value_or(resources));
    draw_lines(rest, fall_lines, px(13), colour::muted, chip_font);
    draw_chips(stage, chips, id);
}

void draw_names(StageFrame& stage, const Layout& layout) {
    constexpr Font font{11.5F, true};
    std::vector<const FighterLayout*> standing; // whoever is acting has the first choice of place
    for (const FighterLayout& placed : layout.fighters)
        if (stage.playback.scene()[placed.id].presence == Presence::standing)
            standing.insert(stage.focus == placed.id ? standing.begin() : standing.end(), &placed);
    for (const FighterLayout* placed : standing) {
        const Fighter& fighter = stage.playback.timeline().fighter(placed->id);
        const bool lit = stage.focus == placed->id;
        if (!placed->plate && !lit) continue;
        const std::string name = short_name(fighter);
        const Footing& footing = placed->now;
        const ImVec2 size{std::min(px(110), text_width(name, font)) + px(8), px(14)};
        const float beside = footing.facing * (size.x / 2 + 20 * footing.unit);
        const std::array offsets{ImVec2{0, px(9)}, ImVec2{beside, -px(6)}, ImVec2{-beside, -px(6)},
                                 ImVec2{beside, -px(22)}, ImVec2{-beside, -px(22)}};
        // Over another figure it would be taken for that one's name, and so it would beside a
        // melee.
        const bool in_melee =
            stage.terse && std::ranges::count_if(standing, [&](const FighterLayout* other) {
                               return other->now.bounds().overlaps(footing.bounds());
                           }) > 2;
        const std::span tried = std::span{offsets}.first(in_melee ? 1 : offsets.size());
        const auto offset = std::ranges::find_if(tried, [&](ImVec2 by) {
            const Box box = Box::around(footing.feet + by, size);
            return stage.arena.contains(box.min) &&
                   stage.arena.inset(0, -px(2)).contains(box.max) && stage.is_free(box) &&
                   std::ranges::none_of(standing, [&](const FighterLayout* other) {
                       return other != placed &&
                              other->now.bounds().inset(5 * other->now.unit).overlaps(box);
                   });
        });
        std::optional<Box> place;
        if (offset != tried.end()) {
            place = Box::around(footing.feet + *offset, size);
        } else if (lit && stage.arena.contains(footing.chest())) {
            place = stage.place_near(Box::around(footing.chest(), size), Figures::spared);
            if (!place) place = stage.place_near(Box::around(footing.feet, size), Figures::covered);
            if (place) draw_pointer(*place, placed->body, colour_of(fighter.side));
        }
        if (!place) continue;
        const Box box = stage.taken.emplace_back(*place);
        stage.marks.emplace_back(fmt::format("name.{}", index(placed->id)), box);
        fill(box, lit ? colour_of(fighter.side) : fade(colour::ink, 0.75), 5);
        draw_text(box.inset(px(3), 0), name, lit ? colour::ink : colour_of(fighter.side), font,
                  Align::centre);
    }
}

} // namespace rollscope::viewer
