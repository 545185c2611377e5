#include "viewer/replay/branch_bar.hpp"

#include "engine/report/wording.hpp"
#include "viewer/ui/widgets.hpp"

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
        if (menu_item("branch." + std::to_string(i), indent + one.label(),
                      timeline.end() && one.fit == BranchFit::current
                          ? outcome_name(timeline.header().fighters, timeline.end()->outcome)
                          : "",
                      i == branches.chosen()))
            chosen = i;
        tip(one.label() + ": " + ending_of(timeline));
        list_branches(branches, one.recording, chosen);
    }
}

// With a piece of the line that the timeline draws it in.
void draw_ending(Box row, const Branch& branch, bool dashed, float name_width) {
    const Timeline& timeline = branch.recording->timeline;
    const Box sample = row.cut_left(px(21), px(7));
    if (dashed)
        draw_dashed(sample.point(0, 0.5F), sample.point(1, 0.5F), colour::muted, 1.4F);
    else
        canvas().AddLine(sample.point(0, 0.5F), sample.point(1, 0.5F), colour::text, px(1.8F));
    draw_text(row.cut_left(name_width, px(10)), branch.label(),
              dashed ? colour::muted : colour::text, font::small);
    draw_text(row, ending_of(timeline),
              timeline.end() ? colour_of(timeline.end()->outcome) : colour::muted,
              Font{13, !dashed});
}

} // namespace

Wish BranchBar::draw(Box box, Session& session) {
    const Branches& branches = session.branches();
    const Branch shown = branches.current();
    fill(box, colour::panel, 8);
    if (shown.parent) frame(box, fade(colour::critical, 0.5), 8);
    box = box.inset(px(12), px(4));
    const auto control = [&](float width) {
        return box.cut_right(px(width), px(5)).inset(0, px(5));
    };

    const bool remove = shown.parent && button("branch.remove", control(78), "Remove");
    const bool save = shown.parent && button("branch.save", control(60), "Save");
    if (shown.parent) {
        if (text_field("branch.name", control(170), name_, "Name",
                       ImGuiInputTextFlags_AutoSelectAll))
            session.rename_branch(name_);
        tip("The branch's name");
        if (!ImGui::IsItemActive()) name_ = branches.current().name;
    }
    std::optional<std::size_t> chosen;
    dropdown("branches", box.cut_left(px(250), px(16)).inset(0, px(5)),
             (shown.parent ? "What if · " : "") + shown.label(),
             [&] { list_branches(branches, nullptr, chosen); });

    const auto width_of = [&](const Branch& one) {
        return std::min(box.width() * 0.3F, text_width(one.label(), font::small));
    };
    if (const auto parent = branches.position_of(shown.parent)) {
        const float width = std::max(width_of(shown), width_of(branches.all()[*parent]));
        draw_ending(box.cut_top(box.height() / 2), shown, false, width);
        if (clickable("branch.parent", box)) chosen = parent;
        tip("Switch to the fight that this one branches from");
        draw_ending(box, branches.all()[*parent], true, width);
    } else {
        draw_ending(box, shown, false, width_of(shown));
    }
    if (chosen) session.choose_branch(*chosen);
    if (remove) session.remove_branch();
    return save ? Wish::save_replay : Wish::none;
}

} // namespace rollscope::viewer
