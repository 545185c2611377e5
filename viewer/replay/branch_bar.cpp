#include "viewer/replay/branch_bar.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/wording.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

std::size_t depth_of(const Branches& branches, const Branch& branch) {
    return branch.parent
               ? 1 + depth_of(branches, branches.all()[*branches.position_of(branch.parent)])
               : 0;
}

// Each branch under its parent.
void list_branches(const Branches& branches, const std::shared_ptr<const Recording>& parent,
                   std::optional<std::size_t>& chosen) {
    for (std::size_t i = 0; i < branches.all().size(); ++i) {
        const Branch& one = branches.all()[i];
        if (one.parent != parent) continue;
        const Timeline& timeline = one.recording->timeline;
        const std::string indent(3 * std::min<std::size_t>(depth_of(branches, one), 6), ' ');
        if (menu_item("branch." + std::to_string(i),
                      indent + one.label() +
                          (one.notes.empty() ? "" : " · " + counted(std::ssize(one.notes), "note")),
                      timeline.end() && one.fit == BranchFit::current
                          ? outcome_name(timeline.header().fighters, timeline.end()->outcome)
                          : "",
                      i == branches.chosen()))
            chosen = i;
        tip(one.label() + ": " + ending_of(timeline));
        list_branches(branches, one.recording, chosen);
    }
}

Box cut_control(Box& box, float width) { return box.cut_right(px(width), px(5)).inset(0, px(5)); }

// One of the bar's two lines.
struct FightLine {
    const Timeline& timeline;
    std::string name;
    bool dashed = false;
    std::string ending = ending_of(timeline);
};

// With a piece of the line that the timeline draws it in.
void draw_ending(Box row, const FightLine& fight, float name_width) {
    const Box sample = row.cut_left(px(21), px(7));
    if (fight.dashed)
        draw_dashed(sample.point(0, 0.5F), sample.point(1, 0.5F), colour::muted, 1.4F);
    else
        canvas().AddLine(sample.point(0, 0.5F), sample.point(1, 0.5F), colour::text, px(1.8F));
    draw_text(row.cut_left(name_width, px(10)), fight.name,
              fight.dashed ? colour::muted : colour::text, font::small);
    const event::End* end = fight.timeline.end();
    const Font font{13, !fight.dashed};
    const bool fits = !end || text_width(fight.ending, font) <= row.width() + 1;
    draw_text(row,
              fits ? fight.ending : outcome_name(fight.timeline.header().fighters, end->outcome),
              end ? colour_of(end->outcome) : colour::muted, font);
}

// A button with the time of the event and, as far as there is room, what it is in each fight.
void draw_parting(const char* id, Box box, std::string_view label, const Parting& parting,
                  Session& session) {
    Playback& playback = session.playback();
    const EventIndex event = std::min(parting.difference.event, playback.timeline().size() - 1);
    if (clickable(id, box)) playback.inspect(event);
    fill(box, ImGui::IsItemHovered() ? colour::hovered : colour::raised, 6);
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_DelayShort))
        tooltip([&] {
            paragraph(fmt::format("{}, at event {}", label, parting.difference.event), colour::text,
                      font::strong);
            for (const std::size_t side : {0U, 1U}) {
                heading(side == 0 ? "In this fight" : "In the dashed one");
                paragraph(parting.words[side], colour::text, font::small);
            }
        });
    box = box.inset(px(8), px(1));
    Box when = box.cut_left(text_width(label, font::small), px(12));
    draw_text(when.cut_top(when.height() / 2), label, colour::critical, font::small);
    draw_text(when, clock_text(playback.timeline()[event].time), colour::muted, font::small);
    if (box.width() < px(90)) return;
    draw_text(box.cut_top(box.height() / 2), parting.words[0], colour::text, font::small);
    draw_text(box, parting.words[1], colour::muted, font::small);
}

constexpr std::string_view first_label = "First difference";
constexpr std::string_view beyond_label = "Outcome differs";

float bare_width(std::string_view label) { return text_width(label, font::small) + px(16); }

float width_for(std::string_view label, const Parting& parting) {
    return bare_width(label) + px(14) +
           std::max(text_width(parting.words[0], font::small),
                    text_width(parting.words[1], font::small));
}

// Where two seeds first differ only in a draw, the room for words goes to what came out otherwise.
void draw_divergence(Box box, const Divergence& divergence, Session& session) {
    if (!divergence.first) return draw_text(box, "No event differs", colour::muted, font::small);
    const float least = bare_width(first_label);
    if (!divergence.beyond_draws || box.width() < least + bare_width(beyond_label) + px(5))
        return draw_parting("branch.difference",
                            box.cut_left(width_for(first_label, *divergence.first)), first_label,
                            *divergence.first, session);
    const float beyond = width_for(beyond_label, *divergence.beyond_draws);
    draw_parting("branch.difference", box.cut_left(least, px(5)), first_label, *divergence.first,
                 session);
    draw_parting("branch.outcome", box.cut_left(beyond), beyond_label, *divergence.beyond_draws,
                 session);
}

void watch_dashed(const DashedFight& dashed, Session& session) {
    if (dashed.pinned)
        session.swap_with_pin();
    else if (const auto position = session.branches().position_of(dashed.recording))
        session.choose_branch(*position);
}

// Gives whether the dashed one was clicked.
bool draw_both(Box box, const DashedFight& dashed, Session& session) {
    const Branch& shown = session.branches().current();
    const FightLine upper{shown.recording->timeline, shown.label()};
    const FightLine lower{dashed.recording->timeline,
                          (dashed.pinned ? "Pinned: " : "") + dashed.name, true};
    const float name_width = std::min(
        box.width() * (is_narrow() ? 0.42F : 0.25F),
        std::max(text_width(upper.name, font::small), text_width(lower.name, font::small)));
    const float wanted =
        px(38) + name_width +
        std::max(text_width(upper.ending, Font{13, true}), text_width(lower.ending, font::small));
    Box endings =
        is_narrow() ? box
                    : box.cut_left(std::min(wanted, box.width() - bare_width(first_label) - px(14)),
                                   px(14));
    if (dashed.divergence && !is_narrow()) draw_divergence(box, *dashed.divergence, session);

    const Box both = endings;
    draw_ending(endings.cut_top(endings.height() / 2), upper, name_width);
    const bool clicked = clickable("branch.parent", is_narrow() ? both : endings);
    tip(fmt::format("{}: {}. {}", lower.name, lower.ending, in_touch_words("Click to watch it")));
    draw_ending(endings, lower, name_width);
    return clicked;
}

void draw_endings(Box box, Session& session) {
    if (const auto dashed = session.dashed()) {
        if (draw_both(box, *dashed, session)) watch_dashed(*dashed, session);
        return;
    }
    const Branch& shown = session.branches().current();
    const FightLine alone{shown.recording->timeline,
                          (session.pin() ? "Pinned: " : "") + shown.label()};
    const float name_width = std::min(box.width() * 0.3F, text_width(alone.name, font::small));
    draw_ending(
        box.cut_left(px(40) + name_width + text_width(alone.ending, Font{13, true}), px(16)), alone,
        name_width);
    if (session.pin() && !is_narrow())
        draw_text(box,
                  session.opened().is_log
                      ? "The next run, or another log, will show beside this one"
                      : "Play another seed (N) to see it beside this one",
                  colour::muted, font::small);
}

// Gives whether to remove it, once the user has agreed to lose any notes that are not saved.
bool draw_remove(Box box, const Branch& shown) {
    bool remove = button("branch.remove", box, "Remove");
    if (remove && shown.has_unsaved_notes()) {
        ImGui::OpenPopup("branch.remove");
        remove = false;
    }
    popup_under("branch.remove", box, 290, [&] {
        remove = menu_item("branch.remove.notes", "Remove it and its unsaved notes");
        menu_item("branch.remove.keep", "Keep it");
    });
    return remove;
}

void draw_pin_controls(Box& box, Session& session) {
    if (!session.pin()) return;
    if (button("pin.remove", cut_control(box, 60), "Unpin")) session.unpin();
    if (!session.pin() || session.pin()->recording == session.branches().current().recording)
        return;
    if (button("pin.swap", cut_control(box, 56), "Swap")) session.swap_with_pin();
    tip("Watch the pinned fight, and pin this one");
}

} // namespace

bool BranchBar::is_needed(const Session& session) {
    return session.branches().all().size() > 1 || session.pin();
}

Wish BranchBar::draw_branch_controls(Box& box, Session& session) {
    const Branch& shown = session.branches().current();
    const bool remove = draw_remove(cut_control(box, 72), shown);
    const bool save = button("branch.save", cut_control(box, 52), "Save");
    const Box name =
        is_narrow() ? box.inset(0, px(5)) : cut_control(box, box.width() > px(1200) ? 170 : 120);
    if (text_field("branch.name", name, name_, "Name", ImGuiInputTextFlags_AutoSelectAll))
        session.rename_branch(name_);
    tip("The branch's name");
    if (!ImGui::IsItemActive()) name_ = shown.name;
    if (remove) session.remove_branch();
    return save ? Wish::save_replay : Wish::none;
}

// The endings, and a menu with the rest.
Wish BranchBar::draw_narrow(Box box, Session& session) {
    const Box more = box.cut_right(px(finger_size), px(6));
    if (button("branches", more, "")) ImGui::OpenPopup("branches");
    tip("The other fights, and where this one parts from the dashed one");
    fill_arrow(more.centre(), {0, 1}, px(4.5F), colour::text);
    draw_endings(box, session);

    Wish wish = Wish::none;
    popup_under("branches", more, 340, [&] {
        const auto row = [] { return next_row(finger_size + 10).inset(px(2), 0); };
        if (const auto dashed = session.dashed(); dashed && dashed->divergence)
            draw_divergence(row().inset(0, px(5)), *dashed->divergence, session);
        std::optional<std::size_t> chosen;
        if (session.branches().all().size() > 1) list_branches(session.branches(), nullptr, chosen);
        if (session.pin()) {
            Box pinned = row();
            const std::string name = "Pinned: " + session.pin()->name;
            draw_pin_controls(pinned, session);
            draw_text(pinned.inset(px(6), 0), name, colour::muted);
        }
        if (session.branches().current().parent) {
            Box controls = row();
            wish = draw_branch_controls(controls, session);
        }
        if (chosen) session.choose_branch(*chosen);
        if (!is_needed(session)) ImGui::CloseCurrentPopup();
    });
    return wish;
}

Wish BranchBar::draw(Box box, Session& session) {
    const Branches& branches = session.branches();
    fill(box, colour::panel, 8);
    if (branches.current().parent) frame(box, fade(colour::critical, 0.5), 8);
    if (is_narrow()) return draw_narrow(box.inset(px(8), px(3)), session);
    box = box.inset(px(10), px(4));
    const float list_width = box.width() > px(1400)   ? 250.0F
                             : box.width() > px(1100) ? 190.0F
                                                      : 130.0F;

    draw_pin_controls(box, session);
    const Wish wish = branches.current().parent ? draw_branch_controls(box, session) : Wish::none;
    box.cut_right(px(6));

    std::optional<std::size_t> chosen;
    const Branch& shown = branches.current();
    if (branches.all().size() > 1)
        dropdown(
            "branches", box.cut_left(px(list_width), px(14)).inset(0, px(5)),
            (shown.parent ? "What if · " : "") + shown.label(),
            [&] { list_branches(branches, nullptr, chosen); }, 340);
    draw_endings(box, session);
    if (chosen) session.choose_branch(*chosen);
    return wish;
}

} // namespace rollscope::viewer
