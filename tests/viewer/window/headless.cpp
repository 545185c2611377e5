#include "tests/viewer/window/headless.hpp"

#include "viewer/ui/probe.hpp"
#include "viewer/ui/theme.hpp"

namespace rollscope::test {

Headless::Headless(const std::string& scenario, const std::string& tab, ImVec2 size,
                   std::int64_t play_outs)
    : app_(must(viewer::open_file({scenario})), must(viewer::Looks::load()), {}, play_outs) {
    ImGuiIO& io = ImGui::GetIO();
    io.BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    io.DisplaySize = size;
    must(viewer::load_fonts());
    viewer::apply_theme(1);
    must(app_.turn_to(tab));
    playback().pause();
    settle();
}

void Headless::frame() {
    app_.session().poll();
    viewer::probe::begin_frame();
    gui_.begin_frame();
    app_.draw();
    ImGui::Render();
}

void Headless::settle(int quiet_frames) {
    for (int quiet = 0; quiet < quiet_frames; frame())
        quiet = viewer::Gui::has_waiting_input() || app_.session().busy() || app_.copying()
                    ? 0
                    : quiet + 1;
}

void Headless::press(ImGuiKeyChord keys) {
    const auto modifier = static_cast<ImGuiKey>(keys & ImGuiMod_Mask_);
    const auto key = static_cast<ImGuiKey>(keys & ~ImGuiMod_Mask_);
    ImGui::GetIO().AddKeyEvent(modifier, true);
    ImGui::GetIO().AddKeyEvent(key, true);
    ImGui::GetIO().AddKeyEvent(key, false);
    ImGui::GetIO().AddKeyEvent(modifier, false);
}

// As a keyboard does it, but with one key for every letter.
void Headless::type(std::string_view ascii) {
    for (const char letter : ascii) {
        ImGui::GetIO().AddKeyEvent(ImGuiKey_Q, true);
        ImGui::GetIO().AddInputCharacter(letter);
        ImGui::GetIO().AddKeyEvent(ImGuiKey_Q, false);
    }
}

bool Headless::shows(const std::string& id) { return viewer::probe::marks()[id].is_list(); }

viewer::Box Headless::box_of(const std::string& id) {
    REQUIRE_MESSAGE(shows(id), id);
    const Value box = viewer::probe::marks()[id];
    const auto edge = [&](std::size_t i) { return static_cast<float>(box.items()[i].number()); };
    return {{edge(0), edge(1)}, {edge(2), edge(3)}};
}

void Headless::point_at(const std::string& id) {
    const ImVec2 middle = box_of(id).centre();
    ImGui::GetIO().AddMousePosEvent(middle.x, middle.y);
}

void Headless::click(const std::string& id) {
    point_at(id);
    for (const bool down : {true, false}) ImGui::GetIO().AddMouseButtonEvent(0, down);
}

void Headless::drag(ImVec2 from, ImVec2 by) {
    using enum viewer::TouchPhase;
    gui_.touch(0, down, from);
    if (by != ImVec2{}) {
        for (const float share : {0.25F, 0.5F, 0.75F, 1.0F}) {
            gui_.touch(0, move, from + by * share);
            frame();
        }
        for (int rest = 0; rest < 12; ++rest) frame();
    }
    gui_.touch(0, up, from + by);
    settle();
}

void Headless::pinch(ImVec2 centre, float from_apart, float to_apart, ImVec2 by) {
    using enum viewer::TouchPhase;
    for (const auto& [phase, middle, apart] : {std::tuple{down, centre, from_apart},
                                               {move, centre + by, to_apart},
                                               {up, centre + by, to_apart}}) {
        gui_.touch(0, phase, middle - ImVec2{apart / 2, 0});
        gui_.touch(1, phase, middle + ImVec2{apart / 2, 0});
        frame();
    }
    settle();
}

} // namespace rollscope::test
