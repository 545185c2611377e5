#include "viewer/shell/share_dialog.hpp"

#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

void ShareDialog::ask(Session& session, std::string file_stem) {
    session.playback().pause();
    file_stem_ = std::move(file_stem);
    to_open_ = true;
}

std::optional<std::string> ShareDialog::draw(Session&, Preferences&, FileDialog&) {
    if (std::exchange(to_open_, false)) ImGui::OpenPopup("share");
    modal("share", {520, 400},
          [&](Box box) { draw_text(box.cut_top(px(26)), "Share", colour::text, font::title); });
    return std::nullopt;
}

Value ShareDialog::probe_state() const { return code_.value_or(""); }

} // namespace rollscope::viewer
