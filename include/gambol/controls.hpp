// From a player's pad, keys and mouse to the Input of a tick. Nothing here needs a World or gambol's camera.
#pragma once

#include <cstdint>

#include "gambol/camera.hpp"
#include "gambol/input.hpp"
#include "gambol/moveset.hpp"

namespace gambol {

/// How a stick's deflection becomes an amount. The direction is always kept.
struct StickResponse {
    double dead_zone = 0;  ///< Up to this deflection it is 0,
    double full = 1;       ///< from this one it is 1,
    double curve = 1;      ///< and between them it rises as this power.
};

Vec2 shape_stick(Vec2 stick, const StickResponse& response);

/// Turns a stick as on the screen into a direction in the world. No mapping is smooth over a whole planet, so
/// this one has a memory. It is a plain value: a copy is a snapshot.
class StickMapping {
public:
    /// Call it once a tick, or once a frame. The result is across `up`, and as long as `stick`.
    Vec3 map(Vec2 stick, Vec3 up, Vec3 camera_right, double seconds);
    /// Tells it that the camera has cut, so that a held stick keeps its direction.
    void cut();
};

/// The keys that stand in for the stick.
enum class MoveKey : std::uint8_t { forward, back, left, right };

/// Gathers what a player does, as it happens, and hands it out a tick at a time.
class Controls {
public:
    /// Takes the properties of the moveset's `controls` module, or their defaults.
    explicit Controls(const Moveset& moveset = {});
    /// The same, keeping what is held.
    void retune(const Moveset& moveset);

    /// As they come from the pad: x to the right and y away from the player, from -1 to 1.
    void set_stick(Vec2 stick);
    void set_look(Vec2 stick);
    void set_key(MoveKey key, bool down);
    /// Every press gets a tick of its own, however short it was.
    void set_button(Button button, bool down);
    /// In counts or pixels: x to the right and y up. Calls add up.
    void move_mouse(Vec2 travel);
    void recentre();
    /// Lets go of everything, and forgets presses that are waiting: for a window that has lost the focus.
    void release();

    /// The input for the next `seconds`. `frame` is the character's reference frame: Report::frame.
    Input next(const View& view, Quat frame, double seconds);
};

}  // namespace gambol
