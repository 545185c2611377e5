#include "viewer/shell/browser/page_memory.hpp"

#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "viewer/model/document/draft.hpp"
#include "viewer/shell/browser/bridge.hpp"

namespace rollscope::viewer {
namespace {

constexpr const char* rescue_file = "unsaved-work.json";

Checked<Session> session_of(std::string_view name) {
    return open_file({std::string{name}}).transform([](Opened&& opened) {
        return Session{std::move(opened)};
    });
}

Value draft_with_tab(App& app) {
    Value draft = draft_of(app.session());
    draft.set("tab", app.tab()).set("unsaved", app.session().has_unsaved_work());
    return draft;
}

} // namespace

Preferences PageMemory::recall_preferences(const std::string& address) {
    preferences_ = load_preferences(preferences_file());
    if (!std::filesystem::exists(preferences_file())) preferences_.share_address = address;
    return preferences_;
}

std::unique_ptr<App> PageMemory::recall(const Destination& wanted, Looks looks,
                                        Preferences preferences) {
    const Value draft = parse_json(wanted.draft).value_or(Value{});
    auto session = unless_it_fails<Session>([&] {
        return !wanted.draft.empty()
                   ? restore_draft(draft)
                   : session_of(wanted.code.empty() ? default_scenario : wanted.code);
    });
    Problems problems = session.error_or(Problems{});
    auto app =
        std::make_unique<App>(session ? std::move(*session) : session_of(default_scenario).value(),
                              std::move(looks), std::move(preferences));
    if (problems.empty()) {
        app->turn_to(draft["tab"].choice<Tab>());
        if (wanted.code.empty()) app->offer_way_in();
        if (!wanted.remark.empty() && !app->session().message())
            app->session().tell(
                {.bad = true, .title = "This is what you had open", .lines = {wanted.remark}});
        openings_ = app->session().openings();
        draft_ = {};
        return app;
    }
    if (draft["unsaved"].flag() && write_file(rescue_file, wanted.draft))
        problems.push_back(
            {{}, std::string{"Your unsaved work is in the download "} + rescue_file});
    app->session().playback().pause();
    app->session().complain(wanted.draft.empty()
                                ? "The link's fight does not open; this is another"
                                : "What was open is not back; this is another fight",
                            problems);
    // This entry keeps what did not open. The fight in its place gets one once the user turns to
    // it.
    openings_.reset();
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
    if (!stored) return true; // nothing had changed
    const bool was_failing = std::exchange(failing_, !*stored);
    if (*stored || was_failing) return true;
    session.tell({.bad = true,
                  .title = "The browser's storage is full or turned off",
                  .lines = {"Settings and unsaved work will be lost when this page is closed. "
                            "Save or Share keeps a fight."}});
    return false;
}

} // namespace rollscope::viewer
