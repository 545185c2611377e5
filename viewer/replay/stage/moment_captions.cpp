#include "viewer/replay/stage/moment_captions.hpp"

#include "viewer/replay/stage/lettering.hpp"
#include "viewer/ui/moment_mark.hpp"

#include <cmath>
#include <numbers>

namespace rollscope::viewer {
namespace {

// A turning point is a roll's and not a fighter's, so it has only the banner.
const FighterLayout* lit_fighter(const Layout& layout, const MomentCaption& caption) {
    if (caption.spotlight == 0 || caption.moment->kind == MomentKind::turning_point) return nullptr;
    const auto found =
        std::ranges::find(layout.fighters, caption.moment->fighter, &FighterLayout::id);
    return found == layout.fighters.end() ? nullptr : &*found;
}

std::string_view stamp_of(MomentKind kind) {
    switch (kind) {
    case MomentKind::save: return "SURVIVES";
    case MomentKind::fall: return "DOWN";
    case MomentKind::revival: return "REVIVED";
    case MomentKind::lost_turn: return "TURN LOST";
    case MomentKind::turning_point: break;
    }
    return "";
}

void draw_rays(ImVec2 centre, float reach, Rgba colour) {
    constexpr int rays = 14;
    constexpr float turn = 2 * std::numbers::pi_v<float> / rays;
    const ImVec2 uv = ImGui::GetFontTexUvWhitePixel();
    canvas().PrimReserve(3 * rays, 3 * rays);
    for (int ray = 0; ray < rays; ++ray) {
        canvas().PrimVtx(centre, uv, colour);
        for (const float edge : {0.1F, 0.55F}) {
            const float angle = (static_cast<float>(ray) + edge) * turn;
            canvas().PrimVtx(centre + ImVec2{std::cos(angle), std::sin(angle)} * reach, uv,
                             fade(colour, 0));
        }
    }
}

// Side by side and centred, as many as fit.
void draw_lesser_moments(Box row, std::span<const MomentCaption> moments) {
    const float mark = px(15);
    const Font font = shrunk_to_fit(moments.front().moment->text, row.width() - mark, Font{12}, 10);
    const auto width_of = [&](const MomentCaption& caption) {
        return mark + text_width(caption.moment->text, font);
    };
    float width = width_of(moments.front());
    std::size_t count = 1;
    for (; count < moments.size() && width + px(12) + width_of(moments[count]) <= row.width();
         ++count)
        width += px(12) + width_of(moments[count]);
    row.cut_left(std::max(0.0F, row.width() - width) / 2);
    for (const MomentCaption& caption : moments.first(count)) {
        Box cell = row.cut_left(width_of(caption), px(12));
        draw_moment_mark(caption.moment->kind, cell.cut_left(mark - px(4), px(4)).centre(), px(5),
                         caption.opacity);
        draw_text(cell, caption.moment->text, fade(colour::text, caption.opacity), font);
    }
}

ImVec2 size_of_stamp(std::string_view text, Font font) {
    const float height = font.pixels() * 1.5F;
    return {text_width(text, font) + height * 1.4F, height};
}

void draw_stamp(StageFrame& stage, Box box, const MomentCaption& caption, std::string_view text,
                Font font) {
    const MomentKind kind = caption.moment->kind;
    const float height = box.height();
    stage.taken.push_back(box);
    stage.marks.emplace_back(std::string{"stamp."} + std::string{name_of(kind)}, box);
    fill(box, fade(colour::ink, 0.9 * caption.spotlight), 6);
    frame(box, fade(colour_of(kind), caption.spotlight), 6, 1.5F);
    draw_moment_mark(kind, box.cut_left(height * 1.1F).centre(), height * 0.3F, caption.spotlight);
    draw_text(box, text, fade(colour_of(kind), caption.spotlight), font);
}

} // namespace

void draw_moment_banner(StageFrame& stage, Box box, std::span<const MomentCaption> moments) {
    const auto& [moment, opacity, spotlight] = moments.front();
    const Rgba colour = colour_of(moment->kind);
    fill_glow(box.centre(), box.size() * ImVec2{0.7F, 1.5F}, fade(colour, 0.55 * spotlight));
    fill(box, fade(blend(colour::ink, colour, 0.16 + 0.14 * spotlight), opacity), 8);
    frame(box, fade(colour, opacity), 8, 1.5F);
    stage.hotspots.emplace_back(
        "banner", box, [event = moment->event](Playback& live) { live.inspect(event); },
        moment->text);

    Box inside = box.inset(px(8), px(2));
    const float mark = px(31);
    const float room = inside.width() - mark;
    const bool alone = moments.size() == 1;
    Font font = shrunk_to_fit(moment->text, room, Font{alone ? 20.0F : 16.0F, true}, 13);
    std::vector lines{moment->text};
    if (text_width(moment->text, font) > room) {
        font = shrunk_to_fit(moment->text, 1.85F * room, font, 10.5F);
        lines = wrapped_lines(moment->text, room, font, 2);
    } else if (!alone) {
        draw_lesser_moments(inside.cut_bottom(px(14)), moments.subspan(1));
    }
    float width = 0;
    for (const std::string& line : lines) width = std::max(width, text_width(line, font));
    inside.cut_left(std::max(0.0F, room - width) / 2);
    draw_moment_mark(moment->kind, inside.cut_left(mark - px(7), px(7)).centre(),
                     inside.height() * 0.38F, opacity);
    draw_lines(inside, lines,
               inside.height() / static_cast<float>(std::max<std::size_t>(1, lines.size())),
               fade(colour::white, opacity), font);
}

void draw_spotlights(const Playback& playback, Box scene, const Layout& layout,
                     std::span<const MomentCaption> moments) {
    for (const FighterLayout& placed : layout.fighters) {
        if (playback.scene().outcome != victory(playback.timeline().fighter(placed.id).side) ||
            playback.scene()[placed.id].presence != Presence::standing)
            continue;
        fill_glow(placed.now.chest(), ImVec2{80, 90} * placed.now.unit,
                  fade(colour::critical, 0.55));
        draw_rays(placed.now.chest(), 100 * placed.now.unit, fade(colour::critical, 0.45));
    }
    for (const MomentCaption& caption : moments)
        if (caption.moment->kind == MomentKind::save && caption.spotlight > 0) {
            fill(scene, fade(colour::ink, 0.6 * caption.spotlight));
            break;
        }
    for (const MomentCaption& caption : moments) {
        const FighterLayout* placed = lit_fighter(layout, caption);
        if (!placed) continue;
        const MomentKind kind = caption.moment->kind;
        const Footing& footing = placed->now;
        const ImVec2 centre = kind == MomentKind::fall ? footing.at(0, 22) : footing.chest();
        const Rgba colour = fade(colour_of(kind), caption.spotlight);
        fill_glow(centre, ImVec2{95, 95} * footing.unit, fade(colour, 0.7));
        if (kind != MomentKind::lost_turn)
            draw_rays(centre, (kind == MomentKind::save ? 170.0F : 95.0F) * footing.unit,
                      fade(colour, 0.7));
    }
}

void draw_duel_stamps(StageFrame& stage, const Layout& layout,
                      std::span<const MomentCaption> moments) {
    for (const MomentCaption& caption : moments) {
        const FighterLayout* placed = lit_fighter(layout, caption);
        if (!placed) continue;
        const MomentKind kind = caption.moment->kind;
        const Font font{placed->now.unit > px(1.1F) ? 18.0F : 12.0F, true};
        const Box wanted = Box::around(placed->now.at(0, kind == MomentKind::fall ? 84 : 16),
                                       size_of_stamp(stamp_of(kind), font));
        if (const auto place = stage.place_near(wanted, Figures::covered))
            draw_stamp(stage, *place, caption, stamp_of(kind), font);
    }
}

void draw_team_stamps(StageFrame& stage, const Layout& layout,
                      std::span<const MomentCaption> moments) {
    constexpr Font font{11, true};
    for (const MomentCaption& caption : moments) {
        const FighterLayout* placed = lit_fighter(layout, caption);
        const MomentKind kind = caption.moment->kind;
        if (!placed || kind == MomentKind::fall || !stage.arena.contains(placed->now.chest()))
            continue;
        const ImVec2 size = size_of_stamp(stamp_of(kind), font);
        const auto place =
            stage.place_near(Box::around(placed->body.centre(), size), Figures::spared);
        if (!place) continue;
        draw_pointer(*place, placed->body, fade(colour_of(kind), caption.spotlight));
        draw_stamp(stage, *place, caption, stamp_of(kind), font);
    }
}

} // namespace rollscope::viewer
