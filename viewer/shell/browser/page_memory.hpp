// What outlasts a reload of the page: the preferences, and a draft of what is open.
#pragma once

#include "viewer/shell/app.hpp"
#include "viewer/shell/browser/throttle.hpp"

namespace rollscope::viewer {

enum class Urgency : bool { soon, now };

class PageMemory {
public:
    // `address` is the page's own, if others can reach it there.
    Preferences recall_preferences(const std::string& address);

    // The draft if there is one, else the code's fight, else the usual one. Where one does not
    // open, the session says so.
    Checked<std::unique_ptr<App>> recall(std::string_view draft, const std::string& code,
                                         Looks looks, Preferences preferences);

    // Stores what has changed. False if the session has just been told that it cannot be stored.
    bool keep(App& app, Urgency urgency);

private:
    Preferences preferences_; // as they were last stored
    Value draft_;
    std::size_t openings_ = 0;     // of the session, when the draft was stored
    Throttle looks_{Seconds{0.5}}; // Safari refuses over three changes of its history a second
    bool failing_ = false;
};

} // namespace rollscope::viewer
