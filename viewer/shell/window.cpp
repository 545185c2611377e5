#include "viewer/shell/window.hpp"

#include "engine/base/log.hpp"
#include "engine/base/text.hpp"
#include "engine/platform/display.hpp"
#include "engine/scenario/file_kinds.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <png.h>

namespace rollscope::viewer {
namespace {

constexpr Size smallest{640, 360};

std::unexpected<Problems> failure(const std::string& what) {
    const char* why = nullptr;
    glfwGetError(&why);
    return refuse({}, what + (why ? std::string{": "} + why : "") +
                          "; `rollscope play` prints a fight instead");
}

} // namespace

Checked<void> save_png(const Picture& picture, const std::filesystem::path& path) {
    constexpr int channels = 3;
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(picture.width),
                    .height = static_cast<png_uint_32>(picture.height),
                    .format = PNG_FORMAT_RGB};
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

    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor(); monitor && fit == Fit::within_screen) {
        Size screen;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.width, &screen.height);
        size = {std::clamp(screen.width, smallest.width, size.width),
                std::clamp(screen.height, smallest.height, size.height)};
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Rollscope");
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "rollscope");
    GLFWwindow* handle = glfwCreateWindow(size.width, size.height, "Rollscope", nullptr, nullptr);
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

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false; // a blinking cursor would keep it awake
    ImGui_ImplGlfw_InitForOpenGL(handle, true);
    ImGui_ImplOpenGL3_Init("#version 150");
    return window;
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

Size Window::size() const {
    Size size;
    glfwGetWindowSize(handle_, &size.width, &size.height);
    return size;
}

// A framebuffer that is larger than the window, as on Wayland, already supplies that much scale.
float Window::monitor_scale() const {
    float scale = 1;
    int pixels = 0;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    glfwGetFramebufferSize(handle_, &pixels, nullptr);
    return pixels > 0 ? scale * static_cast<float>(size().width) / static_cast<float>(pixels) : 1;
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title)
        glfwSetWindowTitle(handle_, printable(title).c_str());
}

bool Window::wait(Seconds longest) {
    const auto& input = ImGui::GetCurrentContext()->InputEventsQueue;
    if (longest > Seconds{} && input.empty() && !exposed_)
        glfwWaitEventsTimeout(longest.count());
    else
        glfwPollEvents();
    return std::exchange(exposed_, false) || !input.empty() || dropped_ ||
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
    ImGui::NewFrame();
}

void Window::render_frame() {
    ImGui::Render();
    Size pixels;
    glfwGetFramebufferSize(handle_, &pixels.width, &pixels.height);
    glViewport(0, 0, pixels.width, pixels.height);
    glClearColor(0.047F, 0.055F, 0.078F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Picture Window::picture(float without_top) const {
    Picture read;
    glfwGetFramebufferSize(handle_, &read.width, &read.height);
    read.height -= static_cast<int>(without_top * ImGui::GetIO().DisplayFramebufferScale.y);
    read.pixels.resize(std::size_t{3} * read.width * std::max(0, read.height));
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, read.width, read.height, GL_RGB, GL_UNSIGNED_BYTE, read.pixels.data());
    return read;
}

void Window::show_frame() { glfwSwapBuffers(handle_); }

} // namespace rollscope::viewer
