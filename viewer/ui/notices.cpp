#include "viewer/ui/notices.hpp"

#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

constexpr double good_news_seconds = 3;
constexpr double patience_seconds = 0.25; // work that is quicker shows no bar
constexpr std::size_t most_lines = 6;     // more of them scroll
constexpr float scrolled_lines_height = 170;

constexpr std::array key_meanings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Space", "Play or pause"},
    {"Left, Right", "One step; with Shift a roll, with Ctrl a turn"},
    {"Up, Down", "Larger or smaller steps: roll, hit, action, turn"},
    {"M, Shift + M", "The next or the previous moment"},
    {"H", "Hold on moments and notes, or do not"},
    {"Ctrl + F", "Choose what to run to"},
    {"F3, Shift + F3", "Run to the next or the previous of those"},
    {"1, 2, 3, 4", "Only the log, stage, inspector or timeline"},
    {"Home, End", "The start or the end"},
    {"[ and ]", "Slower or faster, from 0.25× to 16×"},
    {"N", "A new seed"},
    {"T", "Write a note on the selection, or at the playhead"},
    {"P", "Pin this fight, to see others beside it"},
    {"Escape", "Show all panels, deselect, or close a message"},
    {"Ctrl + O", "Open a scenario or a replay"},
    {"Ctrl + V", "Open a share code from the clipboard"},
    {"Ctrl + S", "Save the replay; in other tabs, the scenario"},
    {"Ctrl + Shift + S", "Save the scenario under another name"},
    {"Ctrl + Z, Ctrl + Y", "Undo or redo, outside the Replay tab"},
    {"Ctrl with +, − or 0", "Scale the interface up, down or back"},
    {"F1", "This list"},
    {"Drag on the timeline", "Scrub; with Shift or the right button, pan"},
    {"Drag on its ruler; I, O", "Select a span; set its ends at the playhead"},
    {"Wheel on the timeline", "Zoom"},
});

constexpr auto keys_for_rules = names("N", "Ctrl + Shift + S", "Ctrl + Z, Ctrl + Y");

constexpr std::array gestures = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Tap", "Select a hit, a roll or a fighter"},
    {"Press and hold", "Read about what is under the finger"},
    {"Drag along the timeline", "Scrub"},
    {"Two fingers on the timeline", "Zoom and pan"},
    {"Tap its ruler twice", "Select a round, and see its totals"},
    {"Drag or pinch a grid", "Pan or zoom it"},
});

void show_gestures() {
    for (const auto& [gesture, does] : gestures) {
        paragraph(gesture, colour::accent, font::strong);
        paragraph(does);
        gap(10);
    }
}

void banner(Rgba edge, const std::function<void()>& content) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    // It stands clear of the buttons along the bottom of a tab.
    ImGui::SetNextWindowSizeConstraints({}, {screen.x, screen.y - px(72)});
    ImGui::SetNextWindowPos({screen.x / 2, screen.y - px(64)}, ImGuiCond_Always, {0.5F, 1});
    ImGui::SetNextWindowSize({std::min(px(620), screen.x - px(24)), 0});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetColorU32(ImGuiCol_PopupBg));
    ImGui::PushStyleColor(ImGuiCol_Border, edge);
    if (ImGui::Begin("notice", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoFocusOnAppearing)) {
        probe::mark("notice", Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize()));
        content();
    }
    ImGui::End();
    ImGui::PopStyleColor(2);
}

Rgba ink_of(const Message& message) {
    return message.bad ? colour::bad : message.warns ? colour::critical : colour::good;
}

void draw_message(Session& session, const Message& message) {
    Box top = next_row(row_size(26));
    const bool closed = button("notice.close", top.cut_right(px(64), px(8)), "Close");
    const Rgba ink = ink_of(message);
    const auto title =
        lines_of_paragraph(message.title, top.width(), font::strong, is_narrow() ? 4 : 1);
    for (const std::string& line : title)
        draw_text(&line == title.data() ? top : next_row(20), line, ink, font::strong);
    const auto show_lines = [&] {
        for (const std::string& line : message.lines) {
            gap(4);
            paragraph(line, colour::text, font::small);
        }
    };
    if (message.lines.size() > most_lines)
        scrolling("notice.lines", next_row(scrolled_lines_height), show_lines);
    else
        show_lines();
    if (closed || ImGui::IsKeyPressed(ImGuiKey_Escape)) session.dismiss();
}

} // namespace

void Notices::draw(Session& session) {
    draw_keys(session.opened().is_log);
    const auto message = session.message();
    const std::string timed = session.busy()                                ? "busy"
                              : message && !message->bad && !message->warns ? message->title
                                                                            : "";
    if (std::exchange(timed_title_, timed) != timed)
        since_ = timed.empty() ? std::nullopt : std::optional{ImGui::GetTime()};
    const double age = ImGui::GetTime() - since_.value_or(ImGui::GetTime());

    if (session.busy() && age > patience_seconds) {
        banner(colour::accent, [&] {
            Box row = next_row(row_size(26));
            if (button("notice.cancel", row.cut_right(px(72), px(12)), "Cancel")) session.cancel();
            draw_text(row.cut_left(px(84)), "Working…", colour::text, font::strong);
            progress_bar(row.inset(0, px(9)), session.progress());
        });
    } else if (message && age > good_news_seconds) {
        session.dismiss();
    } else if (message) {
        banner(ink_of(*message), [&] { draw_message(session, *message); });
    }
}

void Notices::draw_keys(bool of_log) {
    const bool was_open = ImGui::IsPopupOpen("keys");
    if (std::exchange(keys_asked_, false)) ImGui::OpenPopup("keys");
    const auto keys =
        static_cast<float>(key_meanings.size() - (of_log ? keys_for_rules.size() : 0));
    const float height = is_narrow() ? 80 + 50 * gestures.size() : 80 + 27 * keys;
    modal("keys", {580, height}, [&](Box box) {
        Box top = box.cut_top(px(target_size(28)), px(12));
        if (button("keys.close", top.cut_right(px(72)), "Close") ||
            (was_open && ImGui::IsKeyPressed(ImGuiKey_F1, false)))
            ImGui::CloseCurrentPopup();
        draw_text(top, is_narrow() ? "Gestures" : "Keys", colour::text, font::title);
        if (is_narrow()) return scrolling("keys.gestures", box, show_gestures);
        const float pitch = std::min(px(27), box.height() / keys);
        for (const auto& [key, does] : key_meanings) {
            if (of_log && std::ranges::contains(keys_for_rules, key)) continue;
            Box row = box.cut_top(pitch);
            draw_text(row.cut_left(px(190)), key, colour::accent, font::strong);
            draw_text(row, does, colour::text);
        }
    });
}

} // namespace rollscope::viewer
