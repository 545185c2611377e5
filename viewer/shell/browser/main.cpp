// The viewer in a page: the script calls for each frame, and tells of what the browser did.
#include "engine/formats/json.hpp"
#include "viewer/shell/browser/bridge.hpp"
#include "viewer/shell/browser/page_files.hpp"
#include "viewer/shell/browser/page_jobs.hpp"
#include "viewer/shell/browser/page_memory.hpp"
#include "viewer/shell/filming.hpp"
#include "viewer/shell/frame_pace.hpp"
#include "viewer/ui/display.hpp"
#include "viewer/ui/gui.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/theme.hpp"

#include <imgui_impl_opengl3.h>

namespace rollscope::viewer {
namespace {

struct BrowserPage {
    Gui gui;
    PageJobs jobs;
    PageFiles files;
    PageMemory memory;
    FramePace pace;
    Looks looks;
    std::unique_ptr<App> app;
    std::optional<Filming> filming;
    std::chrono::steady_clock::time_point drawn_at = std::chrono::steady_clock::now();
    Size pixels;
    bool disturbed = true; // by something other than ImGui's input
    bool probed = false;

    Checked<void> show(std::string_view draft, const std::string& code, Preferences preferences) {
        auto recalled = memory.recall(draft, code, looks, std::move(preferences));
        return std::move(recalled).transform([&](std::unique_ptr<App>&& made) {
            files.forget_requests();
            filming.reset();
            app = std::move(made);
            disturbed = true;
        });
    }

    void draw(ImVec2 display) {
        if (const float scale = interface_scale(display, 1, app->preferences().zoom);
            ImGui::GetFrameCount() == 0 || scale != px(1))
            apply_theme(scale);
        const auto now = std::chrono::steady_clock::now();
        // A browser's clock is coarse, and ImGui needs time to have passed.
        const Seconds elapsed =
            std::max<Seconds>(now - std::exchange(drawn_at, now), Seconds{1e-4});
        ImGuiIO& io = ImGui::GetIO();
        io.DeltaTime = static_cast<float>(elapsed.count());
        io.DisplaySize = display;
        io.DisplayFramebufferScale =
            ImVec2{static_cast<float>(pixels.width), static_cast<float>(pixels.height)} / display;
        ImGui_ImplOpenGL3_NewFrame();
        gui.begin_frame();
        app->draw();
        render_imgui(pixels);
    }
};

// It is never destroyed, since a page has no end that a program sees.
BrowserPage* page = nullptr;

// The script copies a text that it is given at once.
const char* lend(std::string text) {
    static std::string lent;
    lent = std::move(text);
    return lent.c_str();
}

} // namespace

const char* exported::start(const char* address, const char* draft, const char* code) {
    page = new BrowserPage;
    ImGui_ImplOpenGL3_Init("#version 300 es");
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        script::copy(text);
    };
    const auto started = load_fonts().and_then(Looks::load).and_then([&](Looks&& looks) {
        page->looks = std::move(looks);
        return page->show(draft, code, page->memory.recall_preferences(address));
    });
    return lend(started ? "" : started.error().front().text());
}

void exported::go_to(const char* draft, const char* code) {
    if (const auto shown = page->show(draft, code, page->app->preferences()); !shown)
        page->app->session().complain("The fight does not open", shown.error());
}

// Gives the seconds until the next frame is due, or -1 to sleep.
double exported::frame(float width, float height, int pixels_across, int pixels_down) {
    App& app = *page->app;
    const Size pixels{pixels_across, pixels_down};
    const bool resized = std::exchange(page->pixels, pixels) != pixels;
    const bool input = std::exchange(page->disturbed, false) || resized || Gui::has_waiting_input();
    if (page->pace.begin_frame(app, input)) {
        go_on_filming(page->filming, app);
        if (page->probed) probe::begin_frame();
        const auto wanted = app.take_frame_request();
        page->draw({width, height});
        if (wanted) app.session().tell_of_saving(*wanted, save_png(read_picture(pixels), *wanted));
        page->disturbed = page->files.name_files_to_save();
        page->pace.end_frame(app);
        script::show_state(app.title().c_str(), ImGui::GetMouseCursor(),
                           ImGui::GetIO().WantTextInput);
    }
    page->jobs.instruct_workers();
    const auto rest = page->pace.rest(app);
    page->disturbed |= !page->memory.keep(app, rest ? Urgency::soon : Urgency::now);
    if (page->disturbed) return 0;
    return rest ? std::max(0.0, rest->count()) : -1;
}

void exported::work() { page->jobs.do_what_was_put_off(); }

void exported::leave() { page->disturbed |= !page->memory.keep(*page->app, Urgency::now); }

void exported::take_file(const char* name, const char* received, bool dropped) {
    const auto path = PageFiles::admit(name, received, page->app->session().opened().file);
    dropped ? page->app->open(path.string()) : page->files.answer_last_request(path);
    page->disturbed = true;
}

void exported::complain(const char* title, const char* why) {
    page->app->session().tell({.bad = true, .title = title, .lines = {why}});
    page->disturbed = true;
}

void exported::hear(int ticket, double progress, const char* reply, bool last) {
    page->jobs.hear(ticket, {progress, reply, last});
}

void exported::touch(int finger, int phase, float x, float y) {
    page->gui.touch(finger, static_cast<TouchPhase>(phase), {x, y});
}

// The controls are marked from the frame after the first call.
const char* exported::probe_state() {
    page->disturbed |= !std::exchange(page->probed, true);
    return lend(to_json(page->pace.probe_state(*page->app)));
}

} // namespace rollscope::viewer
