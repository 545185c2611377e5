#include "viewer/replay/stage/backdrop.hpp"

#include "viewer/replay/stage/scatter.hpp"
#include "viewer/ui/draw.hpp"

#include <vector>

namespace rollscope::viewer {
namespace {

constexpr Rgba zenith = rgb(0x131629);
constexpr Rgba dusk = rgb(0x3d2d52);
constexpr Rgba soil = rgb(0x191a2b);

void draw_ridge(Box sky, int peaks, float height, Rgba colour, std::size_t seed) {
    std::vector<ImVec2> points{sky.point(0, 1)};
    for (int i = 0; i <= peaks; ++i) {
        const bool inner = i > 0 && i < peaks;
        const float across =
            (static_cast<float>(i) + (inner ? scatter(seed, i) * 0.6F - 0.3F : 0)) /
            static_cast<float>(peaks);
        const float rise = (i % 2 == 0 ? 0.55F : 0.2F) + 0.45F * scatter(seed + 1, i);
        points.push_back(sky.point(across, 1 - height * rise));
    }
    points.push_back(sky.point(1, 1));
    canvas().AddConcavePolyFilled(points.data(), static_cast<int>(points.size()), colour);
}

void draw_sky(Box sky) {
    fill_gradient(sky, zenith, dusk);
    for (std::size_t star = 0; star < 70; ++star) {
        const float down = scatter(star, 1) * 0.7F;
        canvas().AddCircleFilled(sky.point(scatter(star, 0), down),
                                 px(0.6F + 0.6F * scatter(star, 2)),
                                 fade(colour::text, 0.12 + 0.3 * scatter(star, 3) * down), 6);
    }
    fill_glow(sky.point(0.5F, 0.92F), {sky.width() * 0.55F, sky.height() * 0.5F},
              fade(rgb(0xd9806e), 0.5));
    draw_ridge(sky, 11, 0.36F, rgb(0x2c2544), 11);
    draw_ridge(sky, 17, 0.2F, rgb(0x211e37), 23);
}

void draw_floor(Box floor) {
    const ImVec2 centre = floor.centre();
    const ImVec2 radius = floor.size() * 0.5F;
    canvas().AddEllipseFilled(centre + ImVec2{0, px(6)}, radius, rgb(0x11121e), 0, 72);
    canvas().AddEllipseFilled(centre, radius, rgb(0x2a2a42), 0, 72);
    fill_glow(centre, radius, fade(rgb(0x8d7aa8), 0.35));
    for (const float ring : {1.0F, 0.9F, 0.3F})
        canvas().AddEllipse(centre, radius * ring, fade(rgb(0x9b93c4), ring == 1 ? 0.3 : 0.14), 0,
                            72, px(1.2F));
}

} // namespace

void draw_backdrop(Box stage, Box floor) {
    const float horizon = floor.min.y - px(4);
    draw_sky({stage.min, {stage.max.x, horizon}});
    fill_gradient({{stage.min.x, horizon}, stage.max}, soil, rgb(0x10121c));
    draw_floor(floor);
}

} // namespace rollscope::viewer
