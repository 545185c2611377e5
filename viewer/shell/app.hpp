// One frame of the whole interface: the top bar, the open tab and the keys. It knows no window.
#pragma once

#include "viewer/builds/builds_tab.hpp"
#include "viewer/builds/characters/way_in.hpp"
#include "viewer/builds/sheet/table_dialog.hpp"
#include "viewer/compare/compare_tab.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/odds/odds_tab.hpp"
#include "viewer/replay/clip/clip_export.hpp"
#include "viewer/replay/replay_tab.hpp"
#include "viewer/shell/share_dialog.hpp"
#include "viewer/ui/file_dialog.hpp"
#include "viewer/ui/notices.hpp"
#include "viewer/ui/result_buttons.hpp"

namespace rollscope::viewer {

enum class Tab : std::uint8_t { replay, builds, odds, compare };
constexpr auto names_of(Tab) { return names("replay", "builds", "odds", "compare"); }

class App {
public:
    App(Opened opened, Looks looks, Preferences preferences,
        std::optional<std::int64_t> play_outs = {});
    App(Session session, Looks looks, Preferences preferences,
        std::optional<std::int64_t> play_outs = {});

    Session& session() { return session_; }
    const BuildsTab& builds() const { return builds_; }
    Preferences& preferences() { return preferences_; }

    std::string title() const; // of the window
    Tab tab() const { return tab_; }

    void draw();
    bool poll();         // as the session's, and also true if the library on show has changed
    void offer_way_in(); // over the default duel, to a user who has no character yet
    void turn_to(Tab tab) { tab_ = tab; }
    Checked<void> turn_to(const std::string& name); // a tab, or a page of one

    // Both ask first if there are unsaved edits or notes.
    void open(std::string name);
    void ask_to_close();
    bool closed() const { return closed_; }

    // Something moves or is due, so another frame is needed with or without input.
    bool restless() const;

    // Work in the background, whose progress needs a frame now and then.
    bool working() const {
        return odds_.job.busy() || luck_.job.busy() || odds_tab_.search().busy() ||
               odds_tab_.why().busy() || compare_.busy() || builds_.editor().odds().busy() ||
               builds_.checking();
    }

    // Where the user asked for the frame to be saved, once the dialog is out of the picture.
    std::optional<std::filesystem::path> take_frame_request();

    bool copying() const { return results_.busy(); } // a result, to the clipboard

    ClipExport& clip() { return clip_; }
    void draw_clip(); // the frame that is due, in place of `draw`

    Value probe_state() const; // what the window tests read

private:
    void handle_keys();
    Wish draw_tab(Box box);
    void grant(Wish wish);
    void draw_unsaved_question();
    void keep_unsaved();

    // In the next frame, once a field that is being typed in has taken effect.
    void after_typing(std::function<void()> action) { after_typing_ = std::move(action); }
    void unless_unsaved(std::function<void()> action);
    void ask_to_save();
    void save_replay(std::function<void()> afterwards = {}); // asks only if it needs a name
    bool has_own_file() const;                               // a scenario that is not a shipped one
    void save_scenario(std::function<void()> afterwards = {}); // asks only if it needs a name
    void ask_to_save_scenario(std::function<void()> afterwards = {});
    void draw_top_bar(Box box);
    void draw_narrow_top_bar(Box box);
    static void draw_logo(ImVec2 centre);
    void draw_tabs(Box& row, float padding);
    const char* draw_main_menu(bool with_picker); // gives the popup that an item leads to, if any
    std::string shown_title() const;
    void draw_scenario_picker(Box box);
    void list_scenarios();
    void draw_seed(Box& row);
    void draw_log_heading(Box& row);
    static void draw_why_no_rules(Box box);
    void draw_wait_for_log(Box box) const;
    bool has_log_open() const { return session_.opened().is_log; }
    void draw_new_menu();
    void ask_for_game(GuideStep first);
    void draw_game_question();
    void start(Checked<Scenario> scenario, std::optional<GuideStep> guided = {});
    void run(Errand errand);
    void draw_pin_menu();
    void draw_export_menu();
    void ask_for_clip(bool picture);
    void ask_to_open();
    void ask_to_export(Export kind, std::function<void()> afterwards = {});
    std::string file_stem() const;

    Session session_;
    Looks looks_;
    Preferences preferences_;
    Tab tab_ = Tab::replay;
    std::vector<ShippedScenario> shipped_ = shipped_scenarios();

    ScenarioOdds odds_;
    BranchLuck luck_;
    ReplayTab replay_;
    OddsTab odds_tab_;
    BuildsTab builds_;
    CompareTab compare_;
    FileDialog dialog_;
    ResultExports results_;
    ClipExport clip_;
    ShareDialog share_;
    TableDialog table_;
    Notices notices_;
    WayIn way_in_;
    GuideStep first_step_ = GuideStep::who; // once a game is chosen
    std::uint64_t library_seen_ = 0;
    std::function<void()> held_back_; // until the user says what to do with unsaved edits
    std::function<void()> after_typing_;
    bool closed_ = false;
    std::string seed_text_;
    std::string pin_seed_text_;
    std::filesystem::path remembered_;
    std::optional<std::filesystem::path> frame_request_;
    int frames_to_request_ = 0;
};

} // namespace rollscope::viewer
