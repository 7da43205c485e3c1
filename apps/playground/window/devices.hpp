// The keyboard and the pads, as the character's controls.
#pragma once

#include <SDL.h>

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "gambol/controls.hpp"

namespace gambol::playground {

/// A line of the controls card: what inputs do, or how a move is done.
struct Hint {
    std::vector<std::string> inputs;
    std::string action;
    /// A move has words among its inputs, and a bit here for each.
    std::optional<std::uint32_t> words{};
};

class Devices {
public:
    explicit Devices(Controls& controls) : controls_(controls) {}

    /// Keys go by their places, so that they are under the same fingers in any layout.
    void take_key(SDL_Scancode key, bool down);
    /// Any event of a pad, its arrival and its leaving included.
    void take_pad(const SDL_Event& event);
    void release_keys();
    /// Leaves the controls with just what is held now, and no presses waiting.
    void restate();

    /// The camera's stick.
    Vec2 look() const;
    /// For the device that was last used, the moveset's buttons and then its moves.
    std::vector<Hint> hints(const Moveset& moveset) const;

private:
    struct Pad {
        SDL_GameController* handle = nullptr;
        SDL_JoystickID id = 0;
        std::uint32_t held = 0;  ///< A bit for each button and trigger.
        Vec2 stick{}, look{};
    };

    void take_axis(Pad& pad, const SDL_ControllerAxisEvent& event);
    void send();
    bool is_held(std::span<const SDL_Scancode> keys, std::uint32_t pad_inputs) const;
    Vec2 furthest(Vec2 Pad::*stick) const;

    Controls& controls_;
    std::set<SDL_Scancode> keys_;
    std::vector<Pad> pads_;
    SDL_GameController* in_use_ = nullptr;  ///< Null for the keyboard.
};

}  // namespace gambol::playground
