// From a player's pad, keys and mouse to the Input of a tick. Nothing here needs a World or gambol's camera.
#pragma once

#include <array>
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

/// At most 1 long. A stick that is not finite counts as at rest.
Vec2 shape_stick(Vec2 stick, const StickResponse& response);

/// Turns a stick as on the screen into a direction in the world. No mapping is smooth over a whole planet, so
/// this one has a memory. It is a plain value: a copy is a snapshot.
class StickMapping {
public:
    /// Call it once a tick, or once a frame. The result is across `up`, and as long as `stick`. It is always
    /// finite: a bad stick counts as at rest, and a bad `up` or `camera_right` as telling nothing new.
    Vec3 map(Vec2 stick, Vec3 up, Vec3 camera_right, double seconds);
    /// Tells it that the camera has cut, so that a held stick keeps its direction.
    void cut();
    /// Tells it that a mouse is turning the camera. In the next map(), a held stick that has been following
    /// the camera does so however far that has turned.
    void keep_up();

private:
    void carry(Vec3 up);
    bool follow(Vec3 fresh, double seconds);

    Vec3 up_ = unit_y, forward_{0, 0, -1};
    Vec3 anchor_{};  ///< The stick's direction at the last refresh, or nothing if it was at rest.
    Vec3 last_result_{};
    bool steers_ = true;  ///< False from a cut until the next refresh.
    bool following_ = false, keeps_up_ = false;
};

/// The keys that stand in for the stick.
enum class MoveKey : std::uint8_t { forward, back, left, right };

/// Gathers what a player does, as it happens, and hands it out a tick at a time.
class Controls {
public:
    /// More presses of one button than this cannot wait for their ticks, and the rest are dropped.
    static constexpr int most_waiting_presses = 8;

    /// Takes the properties of the moveset's `controls` module, or their defaults. `rate` is the world's, if
    /// that is not the moveset's.
    explicit Controls(const Moveset& moveset = {}, double rate = 0);
    /// The same, keeping what is held.
    void retune(const Moveset& moveset, double rate = 0);

    /// As they come from the pad: x to the right and y away from the player, from -1 to 1.
    void set_stick(Vec2 stick);
    void set_look(Vec2 stick);
    /// Of two opposite keys, the later wins. Keys that move win over the stick.
    void set_key(MoveKey key, bool down);
    /// Every press gets a tick of its own, however short it was.
    void set_button(Button button, bool down);
    /// In counts or pixels: x to the right and y up. Calls add up.
    void move_mouse(Vec2 travel);
    void recentre();
    /// Lets go of everything, and forgets presses that are waiting: for a window that has lost the focus.
    void release();

    /// The input for the next `seconds`: a tick's length in TickHooks::before, or else what advance() is
    /// about to be given. `frame` is the character's reference frame: Report::frame.
    Input next(const View& view, Quat frame, double seconds);

private:
    /// A key or a button. Each change is handed out for at least a tick, while later ones wait.
    class Switch {
    public:
        /// True if that was a change.
        bool set(bool down);
        void release();
        /// Whether it is down for the next `ticks`, which need not be whole.
        bool next(double ticks);

    private:
        double owed_ = 0;  ///< Ticks for which `shown_` must yet last.
        int waiting_ = 0;  ///< Changes.
        bool shown_ = false;
    };

    Vec2 next_stick(double ticks);

    StickResponse response_;
    Vec2 degrees_per_count_;
    double rate_ = 0;

    StickMapping mapping_;
    Vec2 stick_, look_, turn_;
    double mouse_time_ = 0;  ///< Seconds for which the view may yet be turning by the mouse.
    std::uint32_t cuts_ = 0;
    std::array<Switch, most_buttons> buttons_{};
    std::array<Switch, 4> keys_{};
    std::array<MoveKey, 2> later_keys_{};  ///< Of forward and back, and of left and right.
    Switch recentre_;
};

}  // namespace gambol
