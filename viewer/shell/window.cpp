#include "viewer/shell/window.hpp"

#include "engine/base/log.hpp"
#include "engine/base/text.hpp"
#include "engine/platform/display.hpp"
#include "engine/scenario/file_kinds.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <png.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr Size smallest{640, 360};

std::unexpected<Problems> failure(const std::string& what) {
    const char* why = nullptr;
    glfwGetError(&why);
    return refuse({}, what + (why ? std::string{": "} + why : "") +
                          "; `rollscope play` prints a fight instead");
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
    return {std::clamp(screen.width, smallest.width, size.width),
            std::clamp(screen.height, smallest.height, size.height)};
}

// ImGui has no key named + but the keypad's, so a layout's own + key is reported as that too.
void report_plus(GLFWwindow* /*window*/, int key, int scancode, int action, int /*modifiers*/) {
    const char* name = key == GLFW_KEY_KP_ADD ? nullptr : glfwGetKeyName(key, scancode);
    if (name && name == std::string_view{"+"})
        ImGui::GetIO().AddKeyEvent(ImGuiKey_KeypadAdd, action != GLFW_RELEASE);
}

} // namespace

Size Size::times(float factor) const {
    return {static_cast<int>(std::lround(static_cast<float>(width) * factor)),
            static_cast<int>(std::lround(static_cast<float>(height) * factor))};
}

Checked<void> save_png(const Picture& picture, const std::filesystem::path& path) {
    constexpr int channels = 4;
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(picture.width),
                    .height = static_cast<png_uint_32>(picture.height),
                    .format = PNG_FORMAT_RGBA};
    png_alloc_size_t bytes = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string file(bytes, 0);
    const int bottom_up = -channels * picture.width;
    if (png_image_write_to_memory(&image, file.data(), &bytes, 0, picture.pixels.data(), bottom_up,
                                  nullptr) == 0)
        return refuse(Origin::named(path.string()),
                      std::string{"cannot be encoded: "} + image.message);
    file.resize(bytes);
    return save_file(path, FileKind::exported, file);
}

Checked<std::unique_ptr<Window>> Window::open(Size size, Fit fit) {
    const auto server = display_server();
    if (!server) return failure(server.error());
    glfwSetErrorCallback([](int, const char* message) { log::debug(message); });
    // Left to itself GLFW tries Wayland first, and that prints an error where there is none.
    if (*server == DisplayServer::x11) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    if (glfwInit() == 0) return failure("the display cannot be opened");

    if (fit == Fit::within_screen) size = within_screen(size);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, fit == Fit::within_screen ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_VISIBLE, fit == Fit::off_screen ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Rollscope");
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "rollscope");
    const Size shown = fit == Fit::off_screen ? smallest : size;
    GLFWwindow* handle = glfwCreateWindow(shown.width, shown.height, "Rollscope", nullptr, nullptr);
    if (!handle) {
        auto problem = failure("no window with OpenGL 3.2 can be made");
        glfwTerminate();
        return problem;
    }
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
    return window->draw_off_screen(size).transform([&] { return std::move(window); });
}

// The framebuffer stays bound, and goes with the context.
Checked<void> Window::draw_off_screen(Size size) {
    GLuint colours = 0;
    glGenRenderbuffers(1, &colours);
    glBindRenderbuffer(GL_RENDERBUFFER, colours);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return refuse(
            {}, fmt::format("OpenGL cannot draw a picture of {}x{} here", size.width, size.height));
    off_screen_ = size;
    return {};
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

void Window::render_frame() {
    ImGui::Render();
    glViewport(0, 0, pixels().width, pixels().height);
    glClearColor(0.047F, 0.055F, 0.078F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Picture Window::picture(float without_top) const {
    const auto top = static_cast<int>(without_top * ImGui::GetIO().DisplayFramebufferScale.y);
    Picture read{.width = pixels().width, .height = std::max(0, pixels().height - top)};
    read.pixels.resize(std::size_t{4} * read.width * read.height);
    glReadPixels(0, 0, read.width, read.height, GL_RGBA, GL_UNSIGNED_BYTE, read.pixels.data());
    return read;
}

void Window::show_frame() {
    if (!off_screen_) glfwSwapBuffers(handle_);
}

} // namespace rollscope::viewer
