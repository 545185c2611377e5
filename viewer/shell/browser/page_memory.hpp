// What outlasts a reload of the page: the preferences, and a draft of what is open.
#pragma once

#include "viewer/shell/app.hpp"
#include "viewer/shell/browser/throttle.hpp"

namespace rollscope::viewer {

enum class Urgency : bool { soon, now };

// What an entry of the tab's history is to show.
struct Destination {
    std::string draft;
    std::string code;   // for when there is no draft; with neither, the usual fight
    std::string remark; // what the user should know about the draft
};

class PageMemory {
public:
    // `address` is the page's own, if others can reach it there.
    Preferences recall_preferences(const std::string& address);

    // If it does not open, the App has the usual fight, and says so.
    std::unique_ptr<App> recall(const Destination& wanted, Looks looks, Preferences preferences);

    // Stores what has changed. False if the session has just been told that it cannot be stored.
    bool keep(App& app, Urgency urgency);

private:
    Preferences preferences_; // as they were last stored
    Value draft_;
    std::optional<std::size_t> openings_; // of the session that this entry of the history is of
    Throttle looks_{Seconds{0.5}}; // Safari refuses over three changes of its history a second
    bool failing_ = false;
};

} // namespace rollscope::viewer
