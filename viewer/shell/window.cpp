#include "viewer/shell/window.hpp"

#include "engine/base/log.hpp"
#include "engine/base/text.hpp"
#include "engine/platform/display.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

namespace rollscope::viewer {
namespace {

std::unexpected<Problems> failure(const std::string& what) {
    const char* why = nullptr;
    glfwGetError(&why);
    return refuse({}, what + (why ? std::string{": "} + why : ""));
}

// GLFW gives the work area in pixels, on Wayland too.
Size within_screen(Size size) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor) return size;
    Size screen;
    float scale = 1;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.width, &screen.height);
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    screen = screen.times(1 / scale);
    return {std::clamp(screen.width, Window::smallest.width, size.width),
            std::clamp(screen.height, Window::smallest.height, size.height)};
}

// ImGui has no key named + but the keypad's, so a layout's own + key is reported as that too.
void report_plus(GLFWwindow* /*window*/, int key, int scancode, int action, int /*modifiers*/) {
    const char* name = key == GLFW_KEY_KP_ADD ? nullptr : glfwGetKeyName(key, scancode);
    if (name && name == std::string_view{"+"})
        ImGui::GetIO().AddKeyEvent(ImGuiKey_KeypadAdd, action != GLFW_RELEASE);
}

GLFWwindow* create_window(Size size, Window::Fit fit) {
    glfwWindowHint(GLFW_SCALE_TO_MONITOR,
                   fit == Window::Fit::within_screen ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_VISIBLE, fit == Window::Fit::off_screen ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Rollscope");
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "rollscope");
    if (fit == Window::Fit::within_screen) size = within_screen(size);
    if (fit == Window::Fit::off_screen) size = Window::smallest;
    return glfwCreateWindow(size.width, size.height, "Rollscope", nullptr, nullptr);
}

Checked<GLFWwindow*> open_on_display(Size size, Window::Fit fit) {
    const auto server = display_server();
    if (!server) return failure(server.error());
    // Left to itself GLFW tries Wayland first, and that prints an error where there is none.
    if (*server == DisplayServer::x11) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    if (glfwInit() == 0) return failure("the display cannot be opened");
    if (GLFWwindow* handle = create_window(size, fit)) return handle;
    auto problem = failure("no window with OpenGL 3.2 can be made");
    glfwTerminate();
    return problem;
}

GLFWwindow* open_without_display() {
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_NULL);
    if (glfwInit() == 0) return nullptr;
    glfwWindowHint(GLFW_CONTEXT_CREATION_API, GLFW_EGL_CONTEXT_API);
    if (GLFWwindow* handle = create_window({}, Window::Fit::off_screen)) return handle;
    glfwTerminate();
    return nullptr;
}

} // namespace

Checked<std::unique_ptr<Window>> Window::open(Size size, Fit fit) {
    glfwSetErrorCallback([](int, const char* message) { log::debug(message); });
    const auto opened = open_on_display(size, fit);
    GLFWwindow* handle = opened.value_or(nullptr);
    if (!handle && fit == Fit::off_screen) handle = open_without_display();
    if (!handle)
        return refuse({}, opened.error().front().what +
                              (fit == Fit::off_screen
                                   ? "; to draw without one, install Mesa's EGL (on Debian, "
                                     "libegl-mesa0 and libgl1-mesa-dri) or use xvfb-run"
                                   : "; `rollscope play` prints a fight instead"));
    glfwMakeContextCurrent(handle);
    log::debug(std::string{"drawing with "} +
               reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(handle, smallest.width, smallest.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);

    std::unique_ptr<Window> window{new Window{handle}};
    glfwSetWindowUserPointer(handle, window.get());
    static constexpr auto owner = [](GLFWwindow* of) {
        return static_cast<Window*>(glfwGetWindowUserPointer(of));
    };
    glfwSetWindowRefreshCallback(handle, [](GLFWwindow* of) { owner(of)->exposed_ = true; });
    glfwSetFramebufferSizeCallback(handle,
                                   [](GLFWwindow* of, int, int) { owner(of)->exposed_ = true; });
    glfwSetDropCallback(handle, [](GLFWwindow* of, int count, const char** paths) {
        if (count > 0) owner(of)->dropped_ = paths[0];
    });
    glfwSetKeyCallback(handle, report_plus); // ImGui's own callback calls it

    ImGui_ImplGlfw_InitForOpenGL(handle, true);
    ImGui_ImplOpenGL3_Init("#version 150");
    if (fit != Fit::off_screen) return window;
    // The framebuffer stays bound, and goes with the context.
    window->off_screen_ = size;
    return Framebuffer::make(size).transform([&](Framebuffer) { return std::move(window); });
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    glfwTerminate();
}

Size Window::size() const {
    Size size;
    glfwGetWindowSize(handle_, &size.width, &size.height);
    return off_screen_.value_or(size);
}

Size Window::pixels() const {
    Size size;
    glfwGetFramebufferSize(handle_, &size.width, &size.height);
    return off_screen_.value_or(size);
}

// A framebuffer that is larger than the window, as on Wayland, already supplies that much scale.
float Window::monitor_scale() const {
    const int width = pixels().width;
    if (off_screen_ || width == 0) return 1;
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale * static_cast<float>(size().width) / static_cast<float>(width);
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title)
        glfwSetWindowTitle(handle_, printable(title).c_str());
}

bool Window::wait(Seconds longest) {
    if (longest > Seconds{} && !Gui::has_waiting_input() && !exposed_)
        glfwWaitEventsTimeout(longest.count());
    else
        glfwPollEvents();
    return std::exchange(exposed_, false) || Gui::has_waiting_input() || dropped_ ||
           glfwWindowShouldClose(handle_) != 0;
}

bool Window::take_close_request() {
    const bool asked = glfwWindowShouldClose(handle_) != 0;
    glfwSetWindowShouldClose(handle_, 0);
    return asked;
}

std::optional<std::string> Window::take_dropped_file() {
    return std::exchange(dropped_, std::nullopt);
}

void Window::begin_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    if (off_screen_) {
        ImGui::GetIO().DisplaySize = {static_cast<float>(off_screen_->width),
                                      static_cast<float>(off_screen_->height)};
        ImGui::GetIO().DisplayFramebufferScale = {1, 1};
    }
    gui_.begin_frame();
}

void Window::render_frame() const { render_imgui(pixels()); }

Picture Window::picture() const { return read_picture(pixels()); }

void Window::show_frame() {
    if (!off_screen_) glfwSwapBuffers(handle_);
}

} // namespace rollscope::viewer
