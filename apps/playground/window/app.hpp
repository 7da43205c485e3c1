// A frame of the playground: the window's events go to the workbench, and its picture comes back.
#pragma once

#include "model/scene.hpp"
#include "ui/interface.hpp"
#include "window/devices.hpp"
#include "window/window.hpp"

namespace gambol::playground {

class App {
public:
    App(Window& window, Workbench& bench, const ShownParts& parts);

    /// All of a frame but the drawing.
    void update(double seconds);
    void draw();

    Interface& interface() { return interface_; }
    std::vector<Hint> hints() const { return devices_.hints(bench_.tuning().good()); }

private:
    /// What the mouse's travel does: nothing, or turn the view until Esc, or until its button is let go.
    enum class Mouse : std::uint8_t { free, captured, dragging };

    bool take(const SDL_Event& event);
    bool take_key(const SDL_KeyboardEvent& event);
    void take_command(const SDL_Keysym& key);
    void take_shortcut(const SDL_KeyboardEvent& event);
    void take_pad_button(Uint8 button);
    void take_travel(Vec2 travel);
    void take_clicks();
    void set_mouse(Mouse mouse);
    void toggle(bool& panel);
    void name_window();
    bool is_typing() const;
    bool is_live() const { return bench_.transport().mode() == Mode::playing && !bench_.dialog; }

    Window& window_;
    Workbench& bench_;
    Devices devices_;
    Interface interface_;
    Scene scene_;
    Picture picture_;
    Area area_;
    Mouse mouse_ = Mouse::free;
    std::uint64_t composed_generation_ = 0, drawn_generation_ = 0;
    std::string title_;
};

}  // namespace gambol::playground
