// The Replay tab in the narrow layout: the stage, the transport, the timeline and one panel for the
// log and the inspector's pages. They are stacked, or on a phone that is on its side in two
// columns.
#include "viewer/replay/replay_tab.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <cmath>

namespace rollscope::viewer {
namespace {

// Heights, in units of the interface.
constexpr float transport_row = finger_size + 8;
constexpr float finger_scrubber = 28;
constexpr float slim_timeline = 76; // a ruler and one curve
constexpr float timeline_with_lanes = 140;
constexpr float lowest_narrow_stage = 240;
constexpr float usual_narrow_stage = 300;
constexpr float lowest_pages = 232;     // a roll's draw shows over its what-if
constexpr float lowest_for_lanes = 720; // of a stack

// A part that is not on show has no size.
struct NarrowLayout {
    Box stage;
    Box transport;
    Box timeline;
    Box branches;
    Box pages;
};

bool is_shown(Box box) { return box.height() > 0; }

Box cut_below(Box& from, float height) { return from.cut_bottom(px(height), px(gutter_size())); }

// The timeline hangs from the transport, and the two look like one panel.
void cut_playback(Box& from, NarrowLayout& layout, float timeline) {
    layout.timeline = from.cut_bottom(std::round(px(timeline)));
    layout.transport = cut_below(from, transport_row);
}

NarrowLayout stacked(Box box, bool branched) {
    const float height = box.height() / px(1);
    const float timeline =
        height < lowest_for_lanes ? slim_timeline : std::max(timeline_with_lanes, height * 0.18F);
    const float shared = height - transport_row - timeline - 2 * gutter_size() -
                         (branched ? BranchBar::height + gutter_size() : 0);
    const float wanted = std::max(usual_narrow_stage, shared * 0.54F);
    const float least = std::min(lowest_narrow_stage, shared * 0.6F);
    const float stage = std::max(least, std::min(wanted, shared - lowest_pages));
    NarrowLayout layout;
    layout.pages = box.cut_bottom(std::round(px(shared - stage)), px(gutter_size()));
    if (branched) layout.branches = cut_below(box, BranchBar::height);
    cut_playback(box, layout, timeline);
    layout.stage = box;
    return layout;
}

NarrowLayout side_by_side(Box box, bool branched) {
    NarrowLayout layout;
    Box right = box.cut_right(std::round(std::clamp(box.width() * 0.44F, px(320), px(420))),
                              px(gutter_size()));
    if (box.height() >= px(usual_narrow_stage + transport_row + timeline_with_lanes)) {
        cut_playback(box, layout, std::max(timeline_with_lanes, box.height() / px(1) * 0.25F));
    } else {
        layout.transport = cut_below(box, transport_row);
        layout.timeline = right.cut_top(px(slim_timeline), px(gutter_size()));
    }
    if (branched) layout.branches = right.cut_top(px(BranchBar::height), px(gutter_size()));
    layout.stage = box;
    layout.pages = right;
    return layout;
}

// One part, over a transport that stays under the thumb.
NarrowLayout filled_by(Panel panel, Box box, bool branched, bool totals) {
    NarrowLayout layout;
    layout.transport =
        cut_below(box, transport_row + (panel == Panel::timeline ? 0 : finger_scrubber));
    if (branched) layout.branches = cut_below(box, BranchBar::height);
    if (panel == Panel::timeline && totals)
        layout.pages = box.cut_bottom(std::round(box.height() * 0.4F), px(gutter_size()));
    (panel == Panel::stage      ? layout.stage
     : panel == Panel::timeline ? layout.timeline
                                : layout.pages) = box;
    return layout;
}

void draw_chevron(ImVec2 centre, float down, Rgba ink) {
    const std::array points{centre + ImVec2{px(-6), px(-3 * down)},
                            centre + ImVec2{0, px(3 * down)},
                            centre + ImVec2{px(6), px(-3 * down)}};
    canvas().AddPolyline(points.data(), 3, ink, 0, px(2));
}

// A word with a line under it if it is chosen. Six fit where buttons would not.
bool page_tab(const std::string& id, Box box, std::string_view label, bool chosen) {
    const bool clicked = clickable(id, box);
    const Font face{14, chosen};
    if (text_width(label, face) > box.width() + 1) probe::mark("cut." + id, box);
    draw_text(box, label, chosen || ImGui::IsItemHovered() ? colour::text : colour::muted, face,
              Align::centre);
    if (chosen) fill(box.cut_bottom(px(2.5F)).inset(px(3), 0), colour::accent, 1);
    return clicked;
}

} // namespace

void ReplayTab::draw_page_tabs(Box row, const Playback& playback) {
    fill(Box{row}.cut_bottom(px(1)), colour::line);
    const bool filled = filling_ == Panel::inspector;
    const Box handle = row.cut_right(px(finger_size - 4));
    if (clickable("fill.inspector", handle))
        filling_ = filled ? std::nullopt : std::optional{Panel::inspector};
    tip(filled ? "Show the stage again" : "Give this panel the whole screen");
    draw_chevron(handle.centre(), filled ? 1 : -1, colour::text);

    const auto width_of = [](std::string_view label) { return text_width(label, Font{14, true}); };
    float spare = row.width() - width_of("Log");
    const auto pages = Inspector::pages_for(playback);
    for (const auto page : pages) spare -= width_of(Inspector::page_labels[index(page)]);
    const auto place = [&](std::string_view label) {
        return row.cut_left(width_of(label) + spare / static_cast<float>(pages.size() + 1));
    };
    if (page_tab("panel.log", place("Log"), "Log", log_in_front_)) log_in_front_ = true;
    for (std::size_t i = 0; i < pages.size(); ++i) {
        const std::string_view label = Inspector::page_labels[index(pages[i])];
        if (!page_tab("inspector." + std::to_string(i), place(label), label,
                      !log_in_front_ && pages[i] == inspector_.page()))
            continue;
        inspector_.turn_to(pages[i]);
        log_in_front_ = false;
    }
}

void ReplayTab::draw_pages(Box box, Session& session, BranchLuck& luck) {
    if (filling_ == Panel::inspector) notes_.draw(box, session);
    fill(box, colour::panel, 8);
    probe::mark("panel", box);
    box = box.inset(px(6), 0);
    draw_page_tabs(box.cut_top(px(finger_size), px(5)), session.playback());
    box.cut_bottom(px(4));
    if (log_in_front_)
        log_.draw_content(box, session.playback());
    else
        inspector_.draw_page(box, session, luck);
}

void ReplayTab::draw_narrow_transport(Box box, Session& session, bool timeline_shown) {
    box = box.inset(px(8), px(4));
    if (!timeline_shown)
        draw_scrubber(box.cut_top(px(finger_scrubber)).inset(px(6), 0), session.playback());
    transport_.draw_narrow(box, session.playback(), timeline_shown ? &timeline_.axis() : nullptr,
                           inspector_.roll_filter(), filling_);
}

Wish ReplayTab::draw_narrow(Box box, Session& session, BranchLuck& luck, const Looks& looks) {
    Playback& playback = session.playback();
    if (filling_ == Panel::log) { // by its key
        filling_ = Panel::inspector;
        log_in_front_ = true;
    }
    const bool branched = BranchBar::is_needed(session);
    const bool totals = timeline_.shows_totals() && playback.selected_span();
    const bool wide = box.width() >= px(660) && box.width() > box.height() * 1.15F;
    const NarrowLayout layout = filling_ ? filled_by(*filling_, box, branched, totals)
                                : wide   ? side_by_side(box, branched)
                                         : stacked(box, branched);

    const bool timeline_shown = is_shown(layout.timeline);
    const bool joined = timeline_shown && layout.timeline.min.x == layout.transport.min.x &&
                        layout.timeline.min.y > layout.transport.min.y;
    fill(joined ? Box{layout.transport.min, layout.timeline.max} : layout.transport, colour::panel,
         8);
    const Wish wish = branched ? branches_.draw(layout.branches, session) : Wish::none;
    draw_narrow_transport(layout.transport, session, timeline_shown);
    if (timeline_shown) timeline_.draw(layout.timeline, session, luck, looks);
    if (is_shown(layout.stage)) stage_.draw(layout.stage, playback, looks);
    inspector_.follow(playback);
    if (totals && timeline_shown)
        timeline_.draw_totals(layout.pages, playback);
    else if (is_shown(layout.pages))
        draw_pages(layout.pages, session, luck);
    return wish;
}

} // namespace rollscope::viewer
