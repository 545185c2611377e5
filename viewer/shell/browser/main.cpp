// The viewer in a page: the script calls for each frame, and tells of what the browser did.
#include "engine/formats/json.hpp"
#include "viewer/shell/browser/bridge.hpp"
#include "viewer/shell/browser/page_files.hpp"
#include "viewer/shell/browser/page_jobs.hpp"
#include "viewer/shell/browser/page_memory.hpp"
#include "viewer/shell/filming.hpp"
#include "viewer/shell/frame_pace.hpp"
#include "viewer/ui/gui.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/theme.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

namespace rollscope::viewer {
namespace {

struct BrowserPage {
    Gui gui;
    PageJobs jobs;
    PageFiles files;
    PageMemory memory;
    FramePace pace;
    Looks looks;
    Preferences preferences;  // for the next App
    std::unique_ptr<App> app; // null while the next is on its way
    JobRunner arriving;
    std::optional<Filming> filming;
    std::chrono::steady_clock::time_point drawn_at = std::chrono::steady_clock::now();
    Size pixels;
    bool disturbed = true; // by something other than ImGui's input
    bool probed = false;

    // What ImGui holds open was the last App's, and would mean something else to the next.
    void close_app() {
        if (!app) return;
        preferences = app->preferences();
        files.forget_requests();
        filming.reset();
        app.reset();
        ImGui::ClearActiveID();
        if (!ImGui::GetCurrentContext()->OpenPopupStack.empty()) ImGui::ClosePopupToLevel(0, false);
    }

    void draw(ImVec2 display) {
        scale_theme_to(display, 1, app->preferences().zoom);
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

const char* exported::start(const char* address) {
    page = new BrowserPage;
    ImGui_ImplOpenGL3_Init("#version 300 es");
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        script::copy(text);
    };
    page->preferences = page->memory.recall_preferences(address);
    auto looks = load_fonts().and_then(Looks::load);
    if (!looks) return lend(looks.error().front().text());
    page->looks = std::move(*looks);
    return "";
}

void exported::go_to(const char* draft, const char* code, const char* remark) {
    page->close_app();
    page->arriving.start([wanted = Destination{draft, code, remark}](const std::stop_token& stop) {
        run_until_stopped(stop, [&] {
            auto app = page->memory.recall(wanted, page->looks, page->preferences);
            if (!stop.stop_requested()) page->app = std::move(app);
            page->disturbed = true;
        });
    });
}

// Gives the seconds until the next frame is due, -1 to sleep, or -2 if there is nothing to draw
// yet.
double exported::frame(float width, float height, int pixels_across, int pixels_down) {
    if (!page->app) {
        page->jobs.instruct_workers();
        return -2;
    }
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

void exported::leave() {
    if (page->app) page->disturbed |= !page->memory.keep(*page->app, Urgency::now);
}

void exported::take_file(const char* name, const char* received, bool dropped) {
    if (!page->app) return;
    const auto path = PageFiles::admit(name, received, page->app->session().opened().file);
    dropped ? page->app->open(path.string()) : page->files.answer_last_request(path);
    page->disturbed = true;
}

void exported::complain(const char* title, const char* why) {
    if (!page->app) return;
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
    return lend(to_json(page->app ? page->pace.probe_state(*page->app) : Value{}));
}

} // namespace rollscope::viewer
