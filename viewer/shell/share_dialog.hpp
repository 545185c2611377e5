// The Share dialog: the code of the fight on show, and a place to paste someone else's.
#pragma once

#include "viewer/model/document/preferences.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/ui/file_dialog.hpp"

namespace rollscope::viewer {

class ShareDialog {
public:
    // Of the fight on show, which it pauses. `file_stem` names a page.
    void ask(Session& session, std::string file_stem);

    // For every frame, since it also takes Ctrl+V while it is closed. Gives a code to open.
    std::optional<std::string> draw(Session& session, Preferences& preferences, FileDialog& files);

    Value probe_state() const;

private:
    void follow(Session& session);
    void draw_giving(Box box, Session& session, std::string& address, FileDialog& files);
    void draw_copy_row(Box row, const std::string& text, bool is_link);
    void draw_page_row(Box row, Session& session, FileDialog& files) const;
    std::optional<std::string> draw_taking(Box box, bool just_pasted);

    bool to_open_ = false;
    bool at_playhead_ = true;
    std::shared_ptr<const Recording> fight_; // that the code is of
    Checked<std::string> code_;
    std::string file_stem_;
    std::string copied_; // what Copy last put on the clipboard
    std::string pasted_;
    std::string paste_problem_;
};

} // namespace rollscope::viewer
