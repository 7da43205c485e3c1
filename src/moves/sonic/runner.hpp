// A character as the Sonic games see it: one signed speed along the ground, and an angle. Side on, the line
// that it runs along is the plane's. In free 3D the stick turns that line, and the same rules hold along it.
#pragma once

#include <cmath>

#include "gambol/event.hpp"
#include "moves/sonic/basics.hpp"

namespace gambol::sonic {

inline int sign_of(double value) { return value > 0 ? 1 : value < 0 ? -1 : 0; }
inline Condition condition_of(bool wet, bool super) {
    if (super) return wet ? Condition::super_water : Condition::super;
    return wet ? Condition::water : Condition::dry;
}
/// The games' limits are lopsided: a slope to the right may be this steep, and one to the left must be less
/// so.
inline bool is_within(int angle, double steps) { return angle > -steps && angle <= steps; }
/// Of the two facings along a line, the one that counts as right.
inline double rightward(double facing) { return facing >= 180 ? facing - 180 : facing; }

/// Ground up to this steep is level, and beyond the second it is a ceiling.
inline constexpr int level_steps = 32, ceiling_steps = 96;
/// The Y of the normal of ground that is not level.
inline constexpr double steep_normal = 0.69;
/// A sideways slope with a smaller sine is the rounding of a normal.
inline constexpr double level_aside = 1e-5;
inline constexpr double no_limit = std::numeric_limits<double>::infinity();

bool is_down(const Actor& actor, const Basics& basics);
bool is_up(const Actor& actor, const Basics& basics);
/// Either has gone down on this tick.
bool has_just_looked(const Actor& actor, const Basics& basics);
/// Side on: the stick as a D-pad's right or left.
int pad_of(const Actor& actor);

/// Lengths are in pixels and speeds in pixels a tick. It keeps nothing that outlasts a hook.
class Runner {
public:
    Runner(Actor& acting, const Basics& rules)
        : actor(acting),
          basics(rules),
          memory(acting.memory(rules.memory)),
          speed(memory.speed),
          pace(acting.dt() * rate),
          unit_(pixel * acting.motor().scale) {}

    Actor& actor;
    const Basics& basics;
    Memory& memory;
    double& speed;
    /// The share of one of the games' ticks that one of ours is.
    const double pace;
    /// Set by take_ground(): which way along the line the stick points, if any, and how far.
    int push = 0;
    double effort = 1;

    // ---- runner.cpp

    double metres(double pixels) const { return pixels * unit_; }
    double pixels(double length) const { return length / unit_; }
    double rounded_down(double value) const { return std::floor(value * basics.grain) / basics.grain; }
    double nearest(double value) const { return rounded_down(value + 0.5 / basics.grain); }
    /// By the latest change of condition; or, for what shoes never change, by water and the super power.
    double figure(const ByCondition& figures) const;
    double lasting_figure(const ByCondition& figures) const;
    /// Shoes never make a super character's friction greater.
    double friction(const ByCondition& figures) const {
        return memory.super && memory.shod ? std::min(figure(figures), figures.super) : figure(figures);
    }

    Vec3 velocity() const;
    double rise() const { return on_grid(actor.velocity().y / (unit_ * rate)); }
    void set_velocity(Vec3 velocity) const { actor.set_velocity(velocity * (unit_ * rate)); }
    void set_rise(double rise) const {
        actor.set_velocity(horizontal(actor.velocity()) + unit_y * (rise * unit_ * rate));
    }

    bool down() const { return is_down(actor, basics); }
    bool up() const { return is_up(actor, basics); }

    int facing() const { return std::abs(angle_difference(memory.heading, actor.facing())) <= 90 ? 1 : -1; }
    void face(int way) const { actor.set_facing(memory.heading + (way < 0 ? 180 : 0)); }

    void curl() const;
    /// False if there is no room.
    bool uncurl() const;
    void stand_upright() const;
    void burst(Burst kind, std::string_view name) const;

    // ---- line.cpp and ground.cpp

    /// Starts a tick on the ground. False if there is none, and it then falls. `grip` is the sideways
    /// acceleration with which the stick turns it in free 3D.
    bool take_ground(double grip);
    bool steers() const { return push != 0 && memory.lock == 0; }
    bool is_level() const { return is_within(steepness(), level_steps); }
    /// Of the ground's angle, as the games' table has them.
    double sine() const;
    double cosine() const;
    /// What a slope adds to the speed in a tick.
    double slope_pull(double factor) const;
    /// In free 3D, the slope also pulls across the line.
    void pull_aside(double factor, double least_from_rest);
    void apply_friction(double loss) const { speed = move_toward(speed, 0, loss * pace); }
    /// Brakes against the motion. True if that has passed zero, by the games' lopsided test.
    bool brake(double deceleration) const;
    /// Stores the velocity for the speed, with its horizontal part limited. Returns the way that it will go
    /// along the ground in a tick.
    double store_velocity(double horizontal_limit = no_limit) const;
    /// Goes that way, and then slips if it is too slow for the slope.
    void advance(double distance);
    /// For a tick with no move. It still falls if its ground has gone.
    void stay() const {
        if (!actor.walk({}).grounded) settle();
    }
    /// Enters the state on foot that fits, or the fall.
    void settle() const;
    /// Jumps if the button is pressed and there is room.
    bool try_jump(StateLink state);
    /// Adds this speed along the ground's normal, and leaves the ground.
    void leap(double jump_speed);

    // ---- flight.cpp

    /// Moves by the velocity, with `pull` as its gravity, and meets what is there. True if it has landed.
    template <class Pull>
    bool fly(const Pull& pull) {
        const Vec3 wish = move_in_air();
        pull();
        return meet(wish);
    }
    /// The same, with the moveset's gravity unless that has come first.
    bool fly_on();
    /// Enters the state that follows a landing.
    void come_down() const;
    /// A flight's steering, and its gravity if that comes first.
    void steer_in_air() const;

private:
    void take_lock() const {
        if (actor.control_lock > 0) memory.lock = on_grid(actor.control_lock * rate);
    }

    // line.cpp
    /// To call after a move or a lean, and then after any change of heading.
    void feel_ground();
    void find_way();
    void take_heading(double heading);
    /// The horizontal unit vector that counts as right.
    Vec3 right() const;
    int true_angle() const;
    /// The angle up the fall line, with the sign of the one along the way.
    int steepness() const;
    void aim_along(Vec3 line);
    void derive();
    double upright_normal() const;
    void take_line();
    /// Stands it square to the ground, or upright if that is gentle.
    void lean_to_ground();
    void turn(double degrees);
    void bend(double aside);
    void read_stick(double grip);
    void note_angle() const;

    // ground.cpp
    struct Course;
    double snap_distance() const;
    bool has_dropped_away(double sunk, double snap) const;
    bool take_stride(Vec3 stride, Course& course);
    void meet_obstacle(Vec3 wish, Vec3 travel);
    void slip();
    void let_go() const;

    // flight.cpp
    Vec3 move_in_air() const;
    bool meet(Vec3 wish);
    bool cling(Vec3 normal) const;
    void land(bool head_on);
    void keep_fall(int steps, double run);

    double unit_;
    /// Good on the ground, from take_ground() or a landing on.
    Vec3 normal_, body_up_;
    Vec3 level_;  ///< The direction of the heading.
    Vec3 way_;    ///< The unit vector along the ground in which a positive speed goes.
};

}  // namespace gambol::sonic
