#include "viewer/shell/browser/page_memory.hpp"

#include "engine/formats/json.hpp"
#include "viewer/model/document/draft.hpp"
#include "viewer/shell/browser/bridge.hpp"

namespace rollscope::viewer {
namespace {

Checked<Session> session_of(std::string_view name) {
    return open_file({std::string{name}}).transform([](Opened&& opened) {
        return Session{std::move(opened)};
    });
}

Value draft_with_tab(App& app) {
    Value draft = draft_of(app.session());
    draft.set("tab", app.tab());
    return draft;
}

} // namespace

Preferences PageMemory::recall_preferences(const std::string& address) {
    preferences_ = load_preferences(preferences_file());
    if (!std::filesystem::exists(preferences_file())) preferences_.share_address = address;
    return preferences_;
}

Checked<std::unique_ptr<App>> PageMemory::recall(std::string_view draft, const std::string& code,
                                                 Looks looks, Preferences preferences) {
    const Value drafted = parse_json(draft).value_or(Value{});
    auto wanted =
        draft.empty() ? session_of(code.empty() ? default_scenario : code) : restore_draft(drafted);
    const Problems problems = wanted.error_or(Problems{});
    auto session = wanted ? std::move(wanted) : session_of(default_scenario);
    if (!session) return std::unexpected{session.error()};
    auto app = std::make_unique<App>(std::move(*session), std::move(looks), std::move(preferences));
    openings_ = app->session().openings();
    draft_ = {};
    if (problems.empty()) {
        app->turn_to(drafted["tab"].choice<Tab>());
        return app;
    }
    app->session().playback().pause();
    app->session().complain(draft.empty() ? "The link's fight does not open; this is another"
                                          : "What was open is not back; this is another fight",
                            problems);
    // Until the user changes something, the page's history keeps what did not open.
    draft_ = draft_with_tab(*app);
    return app;
}

bool PageMemory::keep(App& app, Urgency urgency) {
    if (!looks_.is_due() && urgency == Urgency::soon) return true;

    Session& session = app.session();
    std::optional<bool> stored;
    Preferences preferences = app.preferences();
    preferences.recent.clear(); // those files go with the page
    if (std::exchange(preferences_, preferences) != preferences)
        stored = save_preferences(preferences, preferences_file()).has_value();
    if (Value draft = draft_with_tab(app); draft != draft_) {
        draft_ = std::move(draft);
        const bool another = std::exchange(openings_, session.openings()) != session.openings();
        stored = script::remember(to_json(draft_).c_str(), session.has_unsaved_work(), another) &&
                 stored.value_or(true);
    }
    if (!stored || std::exchange(failing_, !*stored) || *stored) return true;
    session.tell({.bad = true,
                  .title = "The browser's storage is full or turned off",
                  .lines = {"Settings and unsaved work will be lost when this page is closed. "
                            "Save or Share keeps a fight."}});
    return false;
}

} // namespace rollscope::viewer
