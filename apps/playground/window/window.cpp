#include "window/window.hpp"

#include <SDL.h>
#include <epoxy/gl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <stb_image_write.h>
#include GAMBOL_IMGUI_SDL_HEADER

#include <algorithm>
#include <array>
#include <cmath>

#include "gambol/write_file.hpp"
#include "ui/theme.hpp"

namespace gambol::playground {
namespace {

Error failure(const std::string& what) { return {what + ": " + SDL_GetError()}; }

/// With none named, SDL would guess at one, and then take over the console.
bool may_have_a_display() {
    const auto is_set = [](const char* name) {
        return SDL_getenv(name) != nullptr && *SDL_getenv(name) != 0;
    };
    return std::string_view(SDL_GetPlatform()) != "Linux" ||
           std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}, is_set);
}

Status start_video(bool hidden) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Buttons go by their places, as the keys do.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    if (hidden) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    const bool started = (hidden || may_have_a_display()) && SDL_Init(SDL_INIT_VIDEO) == 0;
    if (hidden) return started ? Status() : failure("SDL cannot draw without a display");

    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "dummy";
    if (driver == "dummy" || (driver == "offscreen" && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr))
        return Error{"there is no display to open a window on; --screenshot=FILE needs none"};
    // The keyboard will do on a machine that cannot look for pads.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return {};
}

/// Other systems give windows their sizes in points, and scale them by themselves.
float display_scale() {
    constexpr float ordinary_dots = 96;
    float dots = ordinary_dots;
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") SDL_GetDisplayDPI(0, nullptr, &dots, nullptr);
    return std::clamp(std::floor(dots / ordinary_dots * 4) / 4, 1.0F, 3.0F);
}

int pixels(float length, float scale) { return static_cast<int>(std::lround(length * scale)); }

}  // namespace

void Window::Canvas::bind(int new_width, int new_height) {
    if (framebuffer == 0) {
        glGenFramebuffers(1, &framebuffer);
        glGenRenderbuffers(1, &colour);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (new_width == width && new_height == height) return;
    width = new_width;
    height = new_height;
    glBindRenderbuffer(GL_RENDERBUFFER, colour);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour);
}

Status Window::check(const WindowSettings& settings) {
    const Window stops_video;
    return start_video(settings.hidden);
}

Result<std::unique_ptr<Window>> Window::open(const WindowSettings& settings) {
    std::unique_ptr<Window> window(new Window);
    if (Status status = start_video(settings.hidden); !status) return status.error();
    if (Status status = window->open_context(settings); !status) return status.error();
    Result<Renderer> renderer = Renderer::create(settings.hidden);
    if (!renderer) return renderer.error();
    window->renderer_ = *std::move(renderer);
    window->open_interface();
    return window;
}

Status Window::open_context(const WindowSettings& settings) {
    hidden_ = settings.hidden;
    scale_ = settings.scale > 0 ? static_cast<float>(settings.scale) : display_scale();
    int width = pixels(static_cast<float>(settings.width), scale_);
    int height = pixels(static_cast<float>(settings.height), scale_);
    if (SDL_Rect room; !hidden_ && SDL_GetDisplayUsableBounds(0, &room) == 0) {
        width = std::min(width, room.w);
        height = std::min(height, room.h);
    }

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    const Uint32 kind = hidden_ ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window_ = SDL_CreateWindow("gambol", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                               SDL_WINDOW_OPENGL | kind);
    if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
    if (context_ == nullptr)
        return failure("cannot start OpenGL 3.3 (on Debian, install libgl1, libegl1 and libgl1-mesa-dri)");
    SDL_GL_SetSwapInterval(1);
    return {};
}

void Window::open_interface() {
    int points = 1, dots = 1;
    SDL_GetWindowSize(window_, &points, nullptr);
    SDL_GL_GetDrawableSize(window_, &dots, nullptr);
    const float dots_to_a_point = static_cast<float>(dots) / static_cast<float>(points);
    density_ = scale_ * dots_to_a_point;

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    apply_theme(scale_, dots_to_a_point);
    ImGui_ImplSDL2_InitForOpenGL(window_, context_);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    has_interface_ = true;
}

Window::~Window() {
    if (has_interface_) {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui_ImplSDL2_Shutdown();
        ImGui::DestroyContext();
    }
    renderer_.reset();
    if (context_ != nullptr) SDL_GL_DeleteContext(context_);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_Quit();
}

void Window::begin_interface(double seconds) const {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    if (hidden_) ImGui::GetIO().DeltaTime = static_cast<float>(seconds);
    ImGui::NewFrame();
}

void Window::draw(Picture picture, const Area& area) {
    const ImGuiIO& io = ImGui::GetIO();
    const float scale = io.DisplayFramebufferScale.x;
    picture.width = pixels(area.width, scale);
    picture.height = pixels(area.height, scale);
    const bool has_scene = picture.width > 0 && picture.height > 0;
    if (has_scene) {
        scene_.bind(picture.width, picture.height);
        renderer_->draw(picture);
    }

    if (hidden_) whole_.bind(pixels(io.DisplaySize.x, scale), pixels(io.DisplaySize.y, scale));
    glBindFramebuffer(GL_FRAMEBUFFER, whole_.framebuffer);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (has_scene) {
        const int left = pixels(area.left, scale),
                  bottom = pixels(io.DisplaySize.y - area.top - area.height, scale);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, scene_.framebuffer);
        glBlitFramebuffer(0, 0, scene_.width, scene_.height, left, bottom, left + scene_.width,
                          bottom + scene_.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (!hidden_) SDL_GL_SwapWindow(window_);
}

Status Window::save(const std::filesystem::path& path) const {
    constexpr int channels = 3;
    std::vector<unsigned char> colours(static_cast<std::size_t>(whole_.width) * whole_.height * channels);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, whole_.framebuffer);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, whole_.width, whole_.height, GL_RGB, GL_UNSIGNED_BYTE, colours.data());

    std::string file;
    const auto append = [](void* text, void* bytes, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes),
                                                static_cast<std::size_t>(size));
    };
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png_to_func(append, &file, whole_.width, whole_.height, channels, colours.data(), 0) == 0)
        return Error{path.string() + ": out of memory; try a smaller --size"};
    return write_file(path, file);
}

}  // namespace gambol::playground
