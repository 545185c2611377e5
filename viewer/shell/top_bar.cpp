// The App's top bar: tabs, scenario, seed and files.
#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/platform/process.hpp"
#include "engine/schema/numbers.hpp"
#include "viewer/shell/app.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr auto tab_labels = names("Replay", "Builds", "Odds", "Compare");
static_assert(tab_labels.size() == count_of<Tab>);

std::pair<std::string, std::string> title_and_ending(Export kind) {
    switch (kind) {
    case Export::replay: return {"Save the replay", ".replay"};
    case Export::csv: return {"Export the events", ".csv"};
    case Export::text: break;
    }
    return {"Export the log", ".txt"};
}

// It tells the user what is wrong with one that is no seed.
std::optional<Seed> typed_seed(std::string_view text, Session& session) {
    const auto seed = read_count(text);
    if (seed) return *seed;
    session.tell({.bad = true,
                  .title = seed.error().empty()
                               ? fmt::format("A seed is a whole number from 0 to {}", limit::seed)
                               : seed.error()});
    return std::nullopt;
}

} // namespace

void App::draw_logo(ImVec2 centre) {
    fill(Box::around(centre, {px(20), px(20)}), colour::critical, 5);
    for (const float offset : {-5.0F, 0.0F, 5.0F})
        canvas().AddCircleFilled(centre + ImVec2{px(offset), px(-offset)}, px(2.1F), colour::ink);
}

void App::draw_tabs(Box& row, float padding) {
    for (std::size_t i = 0; i < tab_labels.size(); ++i)
        if (button("tab." + std::string{all_names<Tab>[i]},
                   row.cut_left(text_width(tab_labels[i], font::strong) + padding, px(4)),
                   tab_labels[i], i == index(tab_) ? Emphasis::chosen : Emphasis::quiet))
            tab_ = static_cast<Tab>(i);
}

void App::draw_top_bar(Box box) {
    fill(box, colour::panel);
    box = box.inset(px(14), px(7));
    draw_logo(box.cut_left(px(20), px(9)).centre());
    if (box.width() >
        px(has_log_open() ? 1500 : 1240)) // in less, the scenario's title needs the room
        draw_text(box.cut_left(text_width("Rollscope", font::title), px(20)), "Rollscope",
                  colour::text, font::title);
    has_log_open() ? draw_log_heading(box) : draw_tabs(box, px(24));

    const auto right_button = [&](const char* id, const char* label, const char* hint) {
        const bool clicked = button(id, box.cut_right(button_width(label), px(5)), label);
        tip(hint);
        return clicked;
    };
    const auto fight_button = [&](const char* id, const char* label, const char* hint) {
        return !session_.awaits_fight() && right_button(id, label, hint);
    };
    if (right_button("keys", "?", "Keys (F1)")) notices_.show_keys();
    if (fight_button("share", "Share", "Give this fight to someone, or open someone else's"))
        share_.ask(session_, file_stem());
    const Box export_button = Box{box}.cut_right(button_width("Export"));
    if (fight_button("export", "Export", "")) ImGui::OpenPopup("export");
    popup_under("export", export_button, 220, [&] { draw_export_menu(); });
    if (fight_button("save", "Save",
                     tab_ == Tab::replay ? "Save this fight as a replay (Ctrl+S)"
                                         : "Save the scenario (Ctrl+S)"))
        ask_to_save();
    if (right_button("open", "Open", "Open a scenario or a replay (Ctrl+O)")) ask_to_open();
    const Box new_button = Box{box}.cut_right(button_width("New"));
    if (right_button("new", "New", "")) ImGui::OpenPopup("new");
    popup_under("new", new_button, 280, [&] { draw_new_menu(); });
    box.cut_right(px(10));
    const Box pin_button = Box{box}.cut_right(button_width("Pin"));
    if (fight_button("pin", "Pin", "Set another fight beside this one")) {
        tab_ = Tab::replay;
        ImGui::OpenPopup("pin");
    }
    popup_under("pin", pin_button, 250, [&] { draw_pin_menu(); });
    if (has_log_open()) {
        draw_scenario_picker(
            box.cut_right(std::clamp(box.width() - px(320), px(140), px(320)), px(10)));
        return draw_why_no_rules(box.inset(px(6), 0));
    }
    if (right_button("new_seed", "New seed", "Play another fight (N)")) session_.play_random_seed();
    draw_seed(box);

    box.cut_left(px(8));
    if (const auto* visitor = session_.visitor()) {
        const std::string text = "Watching " + visitor->name + " ×";
        const Box chip = box.cut_right(chip_width(text), px(8)).inset(0, px(4));
        draw_chip(chip, text, colour::accent);
        if (clickable("visitor", chip)) session_.play_seed(session_.seed());
        tip("New seeds are of this too. Click to go back to the open scenario");
    }
    if (const auto& forces = session_.playback().timeline().header().forces;
        !forces.empty() && (tab_ != Tab::replay || box.width() > px(280))) {
        const std::string text = counted(std::ssize(forces), "forced roll");
        draw_chip(box.cut_right(chip_width(text), px(8)).inset(0, px(4)), text, colour::critical);
    }
    if (const Warnings& warnings = session_.trust().warnings; !warnings.empty()) {
        const std::string text = counted(std::ssize(warnings), "warning");
        const Box chip = box.cut_right(chip_width(text), px(8)).inset(0, px(4));
        if (clickable("warnings", chip)) tab_ = Tab::odds;
        tip("Click to read them beside the odds");
        draw_chip(chip, text, colour::critical);
    }
    draw_scenario_picker(box.cut_right(px(320)));
}

void App::draw_seed(Box& row) {
    const float width = is_narrow() ? row.width() - text_width("Seed") - px(11) : px(86);
    text_field("seed", row.cut_right(width, px(7)), seed_text_, "",
               ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemDeactivatedAfterEdit())
        if (const auto seed = typed_seed(seed_text_, session_)) session_.play_again(*seed);
    if (!ImGui::IsItemActive()) seed_text_ = std::to_string(session_.seed());
    draw_text(row.cut_right(text_width("Seed"), px(14)), "Seed", colour::muted);
}

std::string App::shown_title() const {
    return (session_.unsaved() ? "• " : "") + session_.playback().timeline().header().title;
}

void App::draw_scenario_picker(Box box) {
    dropdown("scenario", box, shown_title(), [&] { list_scenarios(); }, 400);
}

void App::list_scenarios() {
    const auto group = [](std::string_view name) {
        draw_text(next_row(24).inset(px(8), 0), upper_case(name), colour::muted, font::label);
    };
    std::optional<std::string> chosen;
    if (!preferences_.recent.empty()) group("Recent");
    for (std::size_t i = 0; i < preferences_.recent.size(); ++i) {
        const std::filesystem::path path = preferences_.recent[i];
        if (menu_item("recent." + std::to_string(i), path.filename().string(),
                      path.parent_path().string()))
            chosen = path.string();
    }
    for (const Game* game : games()) {
        if (std::ranges::contains(shipped_, game->key, &ShippedScenario::game)) group(game->name);
        for (const ShippedScenario& scenario : shipped_) {
            if (scenario.game != game->key) continue;
            if (menu_item("scenario." + scenario.name, scenario.title, scenario.name,
                          scenario.path == session_.opened().file))
                chosen = scenario.path.string();
            tip(scenario.description);
        }
    }
    if (chosen) open(*chosen);
}

void App::draw_pin_menu() {
    if (menu_item("pin.shown", "This fight", is_narrow() ? "" : "P")) session_.pin_shown();
    if (menu_item("pin.file", "A replay or a scenario…"))
        dialog_.ask({"Pin a replay or a scenario",
                     {".replay", ".jsonl", ".toml", ".html", ".txt"},
                     "",
                     [this](const auto& path) { session_.pin_file(path.string()); }});
    if (has_log_open()) return;
    Box row = next_row(target_size(28) + 8).inset(px(8), px(4));
    draw_text(row.cut_left(text_width("Seed"), px(10)), "Seed", colour::text);
    const Box go = row.cut_right(px(48), px(6));
    if (ImGui::IsWindowAppearing()) focus_next_field();
    text_field("pin.seed", row, pin_seed_text_, "42", ImGuiInputTextFlags_AutoSelectAll);
    if ((button("pin.seed.go", go, "Pin") || enter_pressed()) && !pin_seed_text_.empty()) {
        if (const auto seed = typed_seed(pin_seed_text_, session_)) session_.pin_seed(*seed);
        ImGui::CloseCurrentPopup();
    }
}

void App::ask_for_clip(bool picture) {
    tab_ = Tab::replay;
    Playback& playback = session_.playback();
    playback.pause();
    const EventSpan in_view{
        first_event_for(playback.timeline(), std::max(replay_.axis().from(), Seconds{})),
        last_event_for(playback.timeline(), replay_.axis().to())};
    clip_.ask(playback, picture, in_view, file_stem());
}

void App::draw_export_menu() {
    if (menu_item("export.replay", "Replay", ".replay")) ask_to_export(Export::replay);
    if (session_.scenario() && menu_item("export.scenario", "Save scenario as", ".toml"))
        ask_to_save_scenario();
    if (menu_item("export.csv", "Events as a table", ".csv")) ask_to_export(Export::csv);
    if (menu_item("export.text", "Log as text", ".txt")) ask_to_export(Export::text);
    if (can_start_programs() && menu_item("export.clip", "Clip", ".gif, .mp4")) ask_for_clip(false);
    if (menu_item("export.picture", "Picture of the stage", ".png")) ask_for_clip(true);
    if (!menu_item("export.frame", "The window as it is", ".png")) return;
    session_.playback().pause();
    dialog_.ask({"Save this frame", {".png"}, file_stem() + ".png", [this](const auto& path) {
                     frame_request_ = path;
                     frames_to_request_ = 3;
                 }});
}

std::string App::file_stem() const {
    const Opened& opened = session_.opened();
    const Branch& shown = session_.branches().current();
    if (shown.recording->log)
        return opened.file.empty() ? "fight" : opened.file.stem().string() + "-copy";
    return fmt::format(
        "{}-{}{}", opened.is_replay || opened.file.empty() ? "fight" : opened.file.stem().string(),
        session_.seed(), shown.parent ? "-" + folded(shown.name) : "");
}

void App::ask_to_open() {
    dialog_.ask({"Open a scenario or a replay",
                 {".toml", ".replay", ".jsonl", ".html", ".txt", ".csv"},
                 "",
                 [this](const auto& path) { open(path.string()); }});
}

void App::ask_to_save() {
    if (tab_ == Tab::replay || !session_.scenario()) return save_replay();
    save_scenario();
}

void App::save_replay(std::function<void()> afterwards) {
    const Branch& shown = session_.branches().current();
    if (session_.shows_opened_replay() && (shown.has_unsaved_notes() || !shown.notes.empty()))
        session_.save_notes(std::move(afterwards));
    else
        ask_to_export(Export::replay, std::move(afterwards));
}

bool App::has_own_file() const {
    const Opened& opened = session_.opened();
    std::error_code missing;
    return !opened.is_replay && !opened.file.empty() &&
           std::ranges::none_of(shipped_, [&](const ShippedScenario& one) {
               return std::filesystem::equivalent(one.path, opened.file, missing);
           });
}

void App::save_scenario(std::function<void()> afterwards) {
    if (!has_own_file() || !session_.can_save_in_place())
        return ask_to_save_scenario(std::move(afterwards));
    if (session_.save_scenario(std::filesystem::path{session_.opened().file}) && afterwards)
        afterwards();
}

void App::ask_to_save_scenario(std::function<void()> afterwards) {
    dialog_.ask({"Save the scenario",
                 {".toml"},
                 has_own_file() ? std::filesystem::absolute(session_.opened().file).string()
                                : "my-fight.toml",
                 [this, afterwards = std::move(afterwards)](const auto& path) {
                     if (session_.save_scenario(path) && afterwards) afterwards();
                 }});
}

void App::ask_to_export(Export kind, std::function<void()> afterwards) {
    const auto [title, ending] = title_and_ending(kind);
    dialog_.ask({title,
                 {ending},
                 file_stem() + ending,
                 [this, kind, afterwards = std::move(afterwards)](const auto& path) {
                     session_.save(kind, path, afterwards);
                     if (kind == Export::replay) preferences_.remember(path);
                 }});
}

} // namespace rollscope::viewer
