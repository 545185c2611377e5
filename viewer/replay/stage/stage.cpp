#include "viewer/replay/stage/stage.hpp"

#include "engine/report/sides.hpp"
#include "viewer/replay/inspector/inspect_fighter.hpp"
#include "viewer/replay/stage/board_controls.hpp"
#include "viewer/replay/stage/grid_stage.hpp"
#include "viewer/replay/stage/loadout.hpp"
#include "viewer/replay/stage/moment_captions.hpp"
#include "viewer/replay/stage/narration_strip.hpp"
#include "viewer/replay/stage/number_cards.hpp"
#include "viewer/replay/stage/number_columns.hpp"
#include "viewer/replay/stage/plates.hpp"
#include "viewer/replay/stage/row_stage.hpp"
#include "viewer/replay/stage/summon_tokens.hpp"
#include "viewer/replay/stage/top_row.hpp"
#include "viewer/ui/explain.hpp"
#include "viewer/ui/probe.hpp"

#include <ranges>

namespace rollscope::viewer {
namespace {

// The stage is laid out for this size, in units of the interface.
constexpr ImVec2 usual_stage{720, 420};
constexpr float least_wide_stage = 560; // for plates down both sides
constexpr Rgba console_colour = rgb(0x0f101a);

// While this lives, `px` and fonts have the stage's own scale.
class StageScale {
public:
    explicit StageScale(float scale)
        : before_(std::exchange(ImGui::GetStyle().FontScaleDpi, scale)) {}
    StageScale(const StageScale&) = delete;
    StageScale& operator=(const StageScale&) = delete;
    ~StageScale() { ImGui::GetStyle().FontScaleDpi = before_; }

private:
    float before_;
};

float scale_to_fill(Box box) {
    return std::min(box.width() / usual_stage.x, box.height() / usual_stage.y);
}

// On a grid, cards over the heads serve two fighters better unless a skill has many hits.
bool is_duel(const Playback& playback, const Sides& sides) {
    const Timeline& timeline = playback.timeline();
    const auto has_one_character = [&](const std::vector<FighterId>& ids) {
        return !ids.empty() && index(ids.front()) < 2 &&
               is_character(timeline.fighter(ids.front()));
    };
    if (timeline.header().fighters.size() != 2 || !std::ranges::all_of(sides, has_one_character))
        return false;
    if (timeline.header().map.empty()) return timeline.fighters().size() == 2;
    return playback.tracks().longest_flurry > 2 &&
           std::ranges::count_if(timeline.fighters(), is_character) == 2;
}

bool has_loadout(const Fighter& fighter) {
    return !fighter.skills.empty() || !fighter.passives.empty();
}

// What is under the arena.
struct Console {
    float slots_height = 0; // of the skills and passives; 0 leaves them out
    float commentary_rows = 3;

    float height() const {
        return slots_height +
               px(commentary_pitch * commentary_rows + (slots_height > 0 ? 14.0F : 10.0F));
    }
};

// It gives way to an arena that needs the room.
Console console_for(const StageFrame& stage, Box box) {
    if (stage.narrow && box.height() < px(usual_stage.y)) return {0, 2};
    if (const Timeline& timeline = stage.playback.timeline();
        timeline.header().is_from_another_engine() &&
        std::ranges::none_of(timeline.fighters(), has_loadout))
        return {};
    if (stage.terse && !stage.narrow && box.height() < px(usual_stage.y * 1.25F))
        return {least_loadout_height(), 2};
    Console console;
    for (const Fighter& fighter : stage.playback.timeline().fighters())
        console.slots_height = std::max(console.slots_height, loadout_height(fighter));
    return console;
}

void draw_loadouts(StageFrame& stage, Box box, bool duel) {
    const Timeline& timeline = stage.playback.timeline();
    if (box.height() < 1) return;
    if (duel && !stage.narrow) {
        for (const Fighter& fighter : timeline.header().fighters)
            draw_loadout(stage, half_of(box, fighter.side, 0.49F), fighter.id);
    } else if (stage.focus && index(*stage.focus) < stage.playback.scene().fighters.size() &&
               (has_loadout(timeline.fighter(*stage.focus)) ||
                !timeline.header().is_from_another_engine())) {
        draw_loadout(stage, draw_loadout_owner(stage, box, *stage.focus), *stage.focus);
    }
}

// A note takes the place of the skills, and a long one that of the earlier sentences too.
void draw_console(StageFrame& stage, Box console, float slots_height, bool duel) {
    fill(console, console_colour);
    fill(Box{console}.cut_top(px(1)), colour::line);
    if (stage.playback.scene().outcome) {
        const float note = notes_height(stage.playback, console.width() - px(24));
        const Box notes = console.cut_bottom(note).inset(px(12), 0);
        draw_ending(stage, console);
        return draw_notes(stage, {notes.min, notes.max - ImVec2{0, px(3)}});
    }
    Box words = console.inset(px(12), px(5));
    Box slots = words.cut_top(slots_height, px(slots_height > 0 ? 4 : 0));
    const float note = notes_height(stage.playback, slots.width());
    const float said_from = draw_commentary(stage, words, slots.min.y + note - px(1));
    if (note == 0) return draw_loadouts(stage, slots, duel);
    slots.max.y = std::max(slots.max.y, std::min(slots.min.y + note, said_from) - px(2));
    draw_notes(stage, slots);
}

void note_bodies(StageFrame& stage, Layout& layout) {
    for (FighterLayout& placed : layout.fighters) {
        const bool stands = stage.playback.scene()[placed.id].presence == Presence::standing;
        // On a grid a bar of HP is over its head.
        const Footing& now = placed.now;
        const ImVec2 reach =
            !stands ? ImVec2{56, 60} : ImVec2{30, now.height + (stage.board ? 16.0F : 4.0F)};
        placed.body = {now.feet - reach * now.unit, now.feet + ImVec2{reach.x, 2} * now.unit};
        stage.figures.push_back(placed.body);
    }
}

void draw_all(StageFrame& stage, Box box, BoardView& view, float scale) {
    const StageScale scaled{scale};
    const Clip clip{box};
    const Playback& playback = stage.playback;
    const Timeline& timeline = playback.timeline();
    const Sides sides{fighters_on_stage(playback, Side::left),
                      fighters_on_stage(playback, Side::right)};
    const bool on_grid = !timeline.header().map.empty();
    stage.narrow = box.width() < px(least_wide_stage);
    const bool duel = is_duel(playback, sides) && !(on_grid && stage.narrow);
    stage.terse = stage.narrow ? !duel : on_grid && is_crowded(timeline);

    const Console parts = console_for(stage, box);
    Box scene = box;
    // At the end a note goes under the result, and the arena gives way to a long one.
    const float ending = playback.scene().outcome ? px(least_ending_height) +
                                                        notes_height(playback, box.width() - px(24))
                                                  : 0;
    const Box console = scene.cut_bottom(std::max(ending, parts.height()));

    const float margin = px(stage.narrow ? 5 : 10);
    stage.arena = {scene.min + ImVec2{margin, px(stage.narrow ? 3 : 5)},
                   scene.max - ImVec2{margin, px(2)}};
    const Box top = stage.arena.cut_top(px(36), px(3));

    const std::vector<MomentCaption> moments = moments_at(playback);
    Layout layout = on_grid ? grid_layout(stage, sides, duel, view)
                    : duel  ? duel_layout(stage.arena, sides)
                            : team_layout(stage.arena, sides, stage.narrow);
    if (on_grid)
        draw_grid_stage(stage, scene, layout, moments);
    else
        draw_row_stage(stage, scene, layout, moments);
    for (const FighterLayout& placed : layout.fighters)
        if (placed.plate) draw_plate(stage, *placed.plate, placed.id, moments);
    draw_summon_tokens(stage, layout);
    draw_top_row(stage, top, moments);

    draw_console(stage, console, parts.slots_height, duel);

    // Each of these keeps clear of what was drawn before it.
    if (duel) draw_duel_numbers(stage, layout);
    if (duel && !on_grid) return draw_duel_stamps(stage, layout, moments);
    note_bodies(stage, layout);
    if (!duel) draw_team_counter(stage, layout);
    if (!stage.terse) draw_names(stage, layout);
    draw_team_numbers(stage, layout);
    if (stage.terse) draw_names(stage, layout);
    draw_team_stamps(stage, layout, moments);
}

void describe_fighter(const Playback& playback, FighterId id) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_DelayShort)) return;
    tooltip([&] {
        paragraph(playback.timeline().fighter(id).name, colour::text, font::title);
        show_condition(playback, id);
    });
}

// ImGui gives the pointer to the first item under it, so the topmost goes first.
void offer_hotspots(const StageFrame& stage, Playback& playback, BoardView& view) {
    const bool panned = stage.board && ImGui::GetMouseDragDelta() != ImVec2{};
    const Hotspot* clicked = nullptr;
    bool pointed_at = stage.board_buttons.contains(ImGui::GetMousePos());
    for (const Hotspot& spot : stage.hotspots | std::views::reverse) {
        if (clickable(spot.id, spot.box) && spot.click && !panned) clicked = &spot;
        if (!ImGui::IsItemHovered() || std::exchange(pointed_at, true)) continue;
        if (spot.card)
            card_on_hover(spot.card, basis_in(playback.timeline().header()));
        else if (spot.fighter)
            describe_fighter(playback, *spot.fighter);
        else
            tip(spot.tip);
    }
    if (stage.board) move_board_by_mouse(stage, view, pointed_at);
    if (clicked) clicked->click(playback);
}

} // namespace

void Stage::draw(Box box, Playback& playback, const Looks& looks) {
    // Some of the room of a large stage goes to larger letters, and the rest to the fight.
    const float room = scale_to_fill(box) / px(1);
    StageFrame stage{playback, looks};
    draw_all(stage, box, view_,
             px(room > 1 ? std::lerp(1.0F, room, 0.65F) : std::max(room, 0.86F)));

    probe::mark("stage", box);
    for (const auto& [id, marked] : stage.marks) probe::mark(id, marked);
    const Clip clip{box};
    if (stage.board) draw_board_buttons(stage, view_);
    offer_hotspots(stage, playback, view_);

    // The backdrop has square corners; this rounds them like the other panels'.
    frame(box.inset(-px(2)), colour::window, 10, 4.5F);
}

void draw_stage_picture(Box box, const Playback& playback, const Looks& looks) {
    StageFrame stage{playback, looks};
    BoardView view;
    draw_all(stage, box, view, std::max(0.1F, scale_to_fill(box)));
}

} // namespace rollscope::viewer
