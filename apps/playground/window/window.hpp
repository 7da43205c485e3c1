// The window, with its OpenGL and Dear ImGui contexts.
#pragma once

#include <filesystem>
#include <memory>

#include "render/renderer.hpp"

struct SDL_Window;

namespace gambol::playground {

struct WindowSettings {
    int width = 1280, height = 720;  ///< Before the scale.
    double scale = 0;                ///< Of the whole interface; 0 takes the display's.
    bool hidden = false;             ///< For pictures. It needs no display.
};

/// A part of the window, from its top left, in the units of Dear ImGui.
struct Area {
    float left = 0, top = 0, width = 0, height = 0;
};

/// There is one at a time.
class Window {
public:
    static Result<std::unique_ptr<Window>> open(const WindowSettings& settings);
    /// Whether there is a display to open it on.
    static Status check(const WindowSettings& settings);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    SDL_Window* handle() const { return window_; }
    /// Pixels to a point.
    float density() const { return density_; }

    void begin_interface(double seconds) const;
    void set_level(const Level& level) { renderer_->set_level(level); }
    /// Draws the scene in an area, and the interface over it.
    void draw(Picture picture, const Area& area);
    /// Of a hidden window: what was last drawn, as a PNG file.
    Status save(const std::filesystem::path& path) const;

private:
    /// A framebuffer of our own.
    struct Canvas {
        unsigned framebuffer = 0, colour = 0;
        int width = 0, height = 0;
        void bind(int new_width, int new_height);
    };

    Window() = default;
    Status open_context(const WindowSettings& settings);
    void open_interface();

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    std::optional<Renderer> renderer_;
    Canvas scene_, whole_;
    float scale_ = 1, density_ = 1;
    bool hidden_ = false, has_interface_ = false;
};

}  // namespace gambol::playground
