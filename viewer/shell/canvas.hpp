// A picture that is drawn off the screen, with an ImGui context of its own. So it has its own size
// and scale, and no mouse or key leaves a mark on it.
#pragma once

#include "viewer/model/jobs/clip.hpp"

#include <functional>

struct ImGuiContext;
struct ImVec2;

namespace rollscope::viewer {

// Makes one of that size and binds it. It needs a current OpenGL context.
struct Framebuffer {
    static Checked<Framebuffer> make(Size size);
    void destroy() const;

    unsigned id = 0;
    unsigned colours = 0;
};

// Before each frame: gives the theme the scale that the display calls for.
void scale_theme_to(ImVec2 display, float monitor_scale, float& zoom);

void render_imgui(Size pixels);    // into the framebuffer that is bound
Picture read_picture(Size pixels); // from the same

Checked<void> save_png(const Picture& picture, const std::filesystem::path& path);

class OffScreenCanvas {
public:
    // Both go between two frames of a window, which must outlive the canvas.
    static Checked<std::unique_ptr<OffScreenCanvas>> make(Size size, float scale);
    Picture draw(const std::function<void()>& content);

    OffScreenCanvas(const OffScreenCanvas&) = delete;
    OffScreenCanvas& operator=(const OffScreenCanvas&) = delete;
    ~OffScreenCanvas();

private:
    explicit OffScreenCanvas(Size size);

    Size size_;
    ImGuiContext* context_;
    Framebuffer framebuffer_;
};

} // namespace rollscope::viewer
