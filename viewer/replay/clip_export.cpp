#include "viewer/replay/clip_export.hpp"

#include "engine/base/figures.hpp"
#include "engine/schema/checker.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

void ClipExport::ask(Seconds from, Seconds to, std::string file_stem) {
    from_ = fmt::format("{:.1f}", from.count());
    to_ = fmt::format("{:.1f}", to.count());
    file_stem_ = std::move(file_stem);
    to_open_ = true;
}

std::expected<ClipPlan, std::string> ClipExport::plan_for(const Playback& playback) const {
    const Field seconds = field::number("", "", 0, 1e9);
    const auto from = checked_number(from_, seconds);
    const auto to = checked_number(to_, seconds);
    if (!from || !to) return std::unexpected{"Give both ends in seconds."};
    const Seconds length = playback.timeline().length();
    ClipPlan plan{
        .from = Seconds{*from}, .to = std::min(Seconds{*to}, length), .speed = playback.speed()};
    if (plan.from >= plan.to)
        return std::unexpected{
            fmt::format("It must start before it ends, and before {:.1f} s.", length.count())};
    if ((plan.to - plan.from) / plan.speed > ClipPlan::longest)
        return std::unexpected{"A clip lasts ten minutes at most."};
    return plan;
}

void ClipExport::draw_question(const Session& session, FileDialog& dialog) {
    if (std::exchange(to_open_, false)) ImGui::OpenPopup("clip");
    modal("clip", {460, 196}, [&](Box box) {
        draw_text(box.cut_top(px(26), px(12)), "Export an animated clip", colour::text,
                  font::title);
        Box row = box.cut_top(px(30), px(10));
        for (const auto& [id, label, text] :
             {std::tuple{"clip.from", "From second", &from_}, {"clip.to", "to", &to_}}) {
            draw_text(row.cut_left(text_width(label), px(8)), label, colour::muted);
            text_field(id, row.cut_left(px(72), px(8)), *text, "",
                       ImGuiInputTextFlags_AutoSelectAll);
        }
        format_ = segments("clip.format", row.cut_right(px(130)), names("MP4", "GIF"), format_)
                      .value_or(format_);

        const auto plan = plan_for(session.playback());
        draw_text(box.cut_top(px(22)),
                  plan ? fmt::format("It will last {:.1f} s, at the playback speed of {}×.",
                                     (plan->to - plan->from).count() / plan->speed,
                                     decimal(plan->speed, 2))
                       : plan.error(),
                  plan ? colour::muted : colour::bad, font::small);
        row = box.cut_bottom(px(30));
        const bool go = button("clip.export", row.cut_right(px(96), px(8)), "Export…",
                               plan ? Emphasis::primary : Emphasis::disabled);
        if (button("clip.close", row.cut_right(px(96)), "Cancel") || go) ImGui::CloseCurrentPopup();
        if (!go) return;
        const std::string ending = format_ == 0 ? ".mp4" : ".gif";
        dialog.ask({"Save the clip",
                    {ending, format_ == 0 ? ".gif" : ".mp4"},
                    file_stem_ + ending,
                    [this, clip = *plan](const auto& path) mutable {
                        clip.path = path;
                        writer_.emplace(clip);
                    }});
    });
}

void ClipExport::draw_progress(Box bar, Session& session) {
    fill(bar, colour::panel);
    bar = bar.inset(px(14), px(7));
    const std::string label = "Recording " + writer_->plan().path.filename().string();
    draw_text(bar.cut_left(std::min(bar.width() / 2, text_width(label, font::strong)), px(16)),
              label, colour::text, font::strong);
    const bool cancelled = cancellable("clip.cancel", bar, writer_->progress()) ||
                           ImGui::IsKeyPressed(ImGuiKey_Escape);
    const auto ended = cancelled ? std::nullopt : writer_->poll();
    if (ended) session.tell_of_saving(writer_->plan().path, *ended);
    if (cancelled || ended) writer_.reset();

    const auto time = writer_ ? writer_->next_time() : std::nullopt;
    posed_ = time.has_value();
    session.playback().pause();
    session.playback().deselect();
    if (time) session.playback().seek(*time);
}

} // namespace rollscope::viewer
