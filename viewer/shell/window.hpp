// The desktop window, with its OpenGL and ImGui contexts.
#pragma once

#include "viewer/shell/canvas.hpp"
#include "viewer/ui/gui.hpp"

#include <optional>

struct GLFWwindow;

namespace rollscope::viewer {

class Window {
public:
    static constexpr Size smallest{320, 320};

    enum class Fit : std::uint8_t {
        within_screen, // the size is in the desktop's units, which a scaled monitor enlarges
        exactly,
        off_screen, // nothing shows, so it needs no display, and no window manager has a say
    };

    static Checked<std::unique_ptr<Window>> open(Size size, Fit fit);

    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    Size size() const;
    float monitor_scale() const;
    void set_title(const std::string& title);

    // Sleeps until there is input or the time is up. True if the window needs drawing.
    bool wait(Seconds longest);

    // Each is true, or has a value, once.
    bool take_close_request();
    std::optional<std::string> take_dropped_file();

    void begin_frame();

    // A frame is drawn, may be read, and is then shown.
    void render_frame() const;
    Picture picture() const;
    void show_frame();

private:
    explicit Window(GLFWwindow* handle) : handle_(handle) {}

    Size pixels() const;

    GLFWwindow* handle_;
    Gui gui_;
    std::optional<Size> off_screen_;
    bool exposed_ = true;
    std::optional<std::string> dropped_;
    std::string title_;
};

} // namespace rollscope::viewer
