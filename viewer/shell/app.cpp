#include "viewer/shell/app.hpp"

#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

App::App(Opened opened, Looks looks, Preferences preferences, Tab tab)
    : session_(std::move(opened)), looks_(std::move(looks)), preferences_(std::move(preferences)),
      tab_(tab) {}

void App::draw() {
    const auto& file = session_.opened().file;
    if (std::exchange(remembered_, file) != file &&
        !std::ranges::contains(shipped_, file, &ShippedScenario::path))
        preferences_.remember(file);

    Box box{{0, 0}, ImGui::GetIO().DisplaySize};
    ImGui::SetNextWindowPos(box.min);
    ImGui::SetNextWindowSize(box.size());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("Rollscope", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);

    handle_keys();
    draw_top_bar(box.cut_top(px(44)));
    box = box.inset(px(7));
    replay_.draw(box, session_.playback(), looks_, preferences_);
    dialog_.draw();
    notices_.draw(session_);
    ImGui::End();
}

void App::handle_keys() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
    const auto pressed = [](ImGuiKey key) { return ImGui::IsKeyPressed(key, false); };
    if (pressed(ImGuiKey_F1)) notices_.show_keys();
    if (io.KeyCtrl) {
        if (pressed(ImGuiKey_O)) ask_to_open();
        if (pressed(ImGuiKey_S)) ask_to_export(Export::replay);
        float& zoom = preferences_.zoom;
        if (pressed(ImGuiKey_Equal) || pressed(ImGuiKey_KeypadAdd))
            zoom = std::min(zoom + 0.1F, 4.0F);
        if (pressed(ImGuiKey_Minus) || pressed(ImGuiKey_KeypadSubtract))
            zoom = std::max(zoom - 0.1F, 0.5F);
        if (pressed(ImGuiKey_0) || pressed(ImGuiKey_Keypad0)) zoom = 1;
    }
    if (io.WantTextInput) return;
    if (pressed(ImGuiKey_N) && !io.KeyCtrl) session_.play_random_seed();
    if (tab_ == Tab::replay) handle_playback_keys(session_.playback());
}

bool App::restless() const {
    return session_.playback().playing() || session_.busy() || notices_.waiting() ||
           frame_request_ || ImGui::IsAnyMouseDown();
}

std::optional<std::filesystem::path> App::take_frame_request() {
    if (!frame_request_ || --frames_to_request_ > 0) return std::nullopt;
    return std::exchange(frame_request_, std::nullopt);
}

Value App::state() const {
    const Playback& playback = session_.playback();
    Value state = Value::Table{{"tab", tab_},
                               {"title", playback.timeline().header().title},
                               {"seed", session_.seed()},
                               {"playing", playback.playing()},
                               {"speed", playback.speed()},
                               {"event", playback.playhead().event},
                               {"time", playback.playhead().time.count()},
                               {"view_from", replay_.axis().from().count()},
                               {"view_to", replay_.axis().to().count()},
                               {"scale", double{px(1)}}};
    if (const auto event = playback.selected_event()) state.set("selected_event", *event);
    if (const auto fighter = playback.selected_fighter())
        state.set("selected_fighter", index(*fighter));
    if (const auto& message = session_.message())
        state.set("message", message->title).set("message_lines", Value::list_of(message->lines));
    return state;
}

} // namespace rollscope::viewer
