// The Share dialog: the code of the fight on show, and a place to paste someone else's.
#pragma once

#include "viewer/model/document/preferences.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/ui/file_dialog.hpp"

namespace rollscope::viewer {

class ShareDialog {
public:
    // Of the fight on show, at its playhead. `file_stem` names a page.
    void ask(Session& session, std::string file_stem);

    // For every frame, since it also takes Ctrl+V while it is closed. Gives a code to open.
    std::optional<std::string> draw(Session& session, Preferences& preferences, FileDialog& files);

    Value probe_state() const;

private:
    void draw_code(Box box, const Checked<std::string>& text);
    void draw_address(Box& box, std::string& address, const Checked<std::string>& text);
    void ask_to_save_page(Session& session, FileDialog& files) const;
    std::optional<std::string> draw_paste_field(Box box);

    bool to_open_ = false;
    Checked<std::string> code_;
    std::string file_stem_;
    std::string copied_; // what Copy last put on the clipboard
    std::string pasted_;
    std::string paste_problem_;
};

} // namespace rollscope::viewer
