#include "viewer/shell/canvas.hpp"

#include "engine/scenario/file_kinds.hpp"
#include "viewer/ui/display.hpp"
#include "viewer/ui/theme.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui_impl_opengl3.h>
#include <png.h>

namespace rollscope::viewer {
namespace {

// Puts the window's ImGui context and framebuffer back when it goes.
class BorrowedContext {
public:
    explicit BorrowedContext(ImGuiContext* context) {
        glGetIntegerv(GL_FRAMEBUFFER_BINDING, &framebuffer_);
        ImGui::SetCurrentContext(context);
    }
    BorrowedContext(const BorrowedContext&) = delete;
    BorrowedContext& operator=(const BorrowedContext&) = delete;
    ~BorrowedContext() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        ImGui::SetCurrentContext(before_);
    }

private:
    ImGuiContext* before_ = ImGui::GetCurrentContext();
    GLint framebuffer_ = 0;
};

} // namespace

Checked<Framebuffer> Framebuffer::make(Size size) {
    Framebuffer made;
    glGenRenderbuffers(1, &made.colours);
    glBindRenderbuffer(GL_RENDERBUFFER, made.colours);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
    glGenFramebuffers(1, &made.id);
    glBindFramebuffer(GL_FRAMEBUFFER, made.id);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, made.colours);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return made;
    made.destroy();
    return refuse(
        {}, fmt::format("OpenGL cannot draw a picture of {}x{} here", size.width, size.height));
}

void Framebuffer::destroy() const {
    glDeleteFramebuffers(1, &id);
    glDeleteRenderbuffers(1, &colours);
}

void scale_theme_to(ImVec2 display, float monitor_scale, float& zoom) {
    const float scale = interface_scale(display, monitor_scale, zoom);
    if (ImGui::GetFrameCount() == 0 || scale != px(1)) apply_theme(scale);
}

void render_imgui(Size pixels) {
    ImGui::Render();
    glViewport(0, 0, pixels.width, pixels.height);
    glClearColor(0.047F, 0.055F, 0.078F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Picture read_picture(Size pixels) {
    Picture read{pixels.width, pixels.height};
    read.pixels.resize(std::size_t{4} * read.width * read.height);
    glReadPixels(0, 0, read.width, read.height, GL_RGBA, GL_UNSIGNED_BYTE, read.pixels.data());
    return read;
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

// It borrows the window's renderer, since shutting down a second one would unload OpenGL for both.
OffScreenCanvas::OffScreenCanvas(Size size) : size_(size), context_(ImGui::CreateContext()) {
    const ImGuiIO& window = ImGui::GetIO();
    const BorrowedContext borrowed{context_};
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.BackendRendererUserData = window.BackendRendererUserData;
    io.BackendFlags = window.BackendFlags & (ImGuiBackendFlags_RendererHasTextures |
                                             ImGuiBackendFlags_RendererHasVtxOffset);
}

Checked<std::unique_ptr<OffScreenCanvas>> OffScreenCanvas::make(Size size, float scale) {
    std::unique_ptr<OffScreenCanvas> canvas{new OffScreenCanvas{size}};
    const BorrowedContext borrowed{canvas->context_};
    apply_theme(scale);
    return load_fonts()
        .and_then([&] { return Framebuffer::make(size); })
        .transform([&](Framebuffer framebuffer) {
            canvas->framebuffer_ = framebuffer;
            return std::move(canvas);
        });
}

OffScreenCanvas::~OffScreenCanvas() {
    const BorrowedContext borrowed{context_};
    framebuffer_.destroy();
    for (const ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
        const auto name = static_cast<GLuint>(texture->TexID);
        glDeleteTextures(1, &name);
    }
    ImGui::GetIO().BackendRendererUserData = nullptr;
    ImGui::DestroyContext(context_);
}

Picture OffScreenCanvas::draw(const std::function<void()>& content) {
    const BorrowedContext borrowed{context_};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    content();
    render_imgui(size_);
    return read_picture(size_);
}

} // namespace rollscope::viewer
