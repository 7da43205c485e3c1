// A character as its modules see it during a tick. Every vector here is in the character's local frame,
// where up is +Y, so a move needs no code of its own for walls, ceilings or planets.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "gambol/collision.hpp"
#include "gambol/input.hpp"
#include "gambol/math.hpp"
#include "gambol/motor.hpp"
#include "gambol/object.hpp"
#include "gambol/zone.hpp"

namespace gambol {

/// What the states of a character are like, a bit each. Rules that span movesets read only these.
using Traits = std::uint16_t;
inline constexpr Traits airborne = 1, attacking = 2, intangible = 4, resting = 8;
/// A state that landing and leaving the ground do not end, such as a dash. It is airborne while the body is.
inline constexpr Traits ground_or_air = 16;
/// A state that goes its own way, so that no far planet is sought for it, and no change of planet reported.
inline constexpr Traits flying = 32;
/// No object harms a character in such a state.
inline constexpr Traits invulnerable = 64;
/// An air state from which no pole is caught.
inline constexpr Traits hands_full = 128;
/// It comes down hard enough to break what it lands on, and does not bounce.
inline constexpr Traits pounding = 256;
/// It attacks whatever it touches, at any speed.
inline constexpr Traits ramming = 512;
inline constexpr Traits submerged = 1024;
/// Against objects, the body counts as low.
inline constexpr Traits ducking = 2048;
/// It attacks only by its strikes.
inline constexpr Traits striking = 4096;
/// It goes along on foot, under the stick.
inline constexpr Traits walking = 8192;

/// What a state is doing with its limbs on one tick, a bit each. The next tick's interactions see it.
using Strikes = std::uint8_t;
namespace strikes {
inline constexpr Strikes punch = 1, kick = 2, sweep = 4;
inline constexpr Strikes grab = 8;   ///< It would pick up what is ahead.
inline constexpr Strikes ball = 16;  ///< It is curled up, attacks whatever it touches, and rebounds.
}  // namespace strikes

/// How hard a character has been hit.
enum class Knock : std::uint8_t { none, soft, normal, hard };

/// Far above the largest movesets, which have about 100.
inline constexpr std::size_t most_states = 1024;

/// Names a state, perhaps of another module and perhaps missing: see Declaration::link.
struct StateLink {
    static constexpr std::uint16_t missing = 0xFFFF;
    std::uint16_t index = missing;
};

/// The states that a property lists: see Declaration::states.
struct StateSet {
    std::array<std::uint64_t, most_states / 64> bits{};
    bool listed = false;  ///< The list has a name, even if the moveset lacks that state.
};

/// Names a block of memory that several modules use: see Declaration::share.
template <class Block>
struct Shared {
    std::uint32_t offset = 0;
};

/// The input of this tick, after the host's overrides.
struct Intent {
    Vec3 move{};         ///< Horizontal, of length at most 1.
    double heading = 0;  ///< The facing along `move`; meaningless without one.
    double view_heading = 180, view_pitch = 0;
    /// World::walk_to is steering, and arrives only if the speed follows the stick all the way down.
    bool guided = false;

    bool moving() const { return move.x != 0 || move.z != 0; }
    /// The stick as on a screen: x to the right and y up.
    Vec2 on_screen() const;
    /// The unit vector along which the camera looks.
    Vec3 view() const;
};

/// How far rules bend in the player's favour. All off at the start of a tick, until a modifier sets them.
struct Leniency {
    double coyote_time = 0;       ///< Seconds after walking off an edge in which may_jump() holds.
    double press_buffer = 0;      ///< Seconds for which a press can wait, its own tick included.
    double corner_shift = 0;      ///< Metres that a rising body may shift to miss a ceiling's edge.
    double wall_reach = 0;        ///< Metres at which nearby_wall() finds a wall.
    double platform_inertia = 0;  ///< The share of a platform's velocity kept on leaving it.
};

/// The plane of a side-on game.
struct SideOn {
    double right = 90;  ///< The facing that is right on the screen.
    Vec3 way = unit_x;  ///< Its direction.
    double climb = 0;   ///< How far the stick is pushed up the screen, from -1 to 1.
};

/// A face that the body stands on or touches.
struct Touch {
    Vec3 normal{};
    Body body{};
    std::uint32_t face = 0;
    Label label{};
};

/// What a floor does to a body that stands on it: see BodySettings.
struct FloorEffects {
    Vec3 conveyor{};
    double bounce = 0;
};

/// What came of a move.
struct Moved {
    Vec3 travel{};  ///< How far the feet went.
    bool grounded = false;
    bool landed = false;  ///< A flight ended on the ground.
    bool hit_wall = false, hit_ceiling = false;
    Vec3 wall_normal{};  ///< Of the wall met most squarely, if any.
};

/// What a launcher asks of the air-movement module for one flight. The rest stays the module's own.
struct FlightLimits {
    std::optional<double> gravity{}, minimum_cap{}, maximum_cap{};
};

/// The one kinematic state that all modules share.
struct Kinematics {
    Vec3 velocity{};    ///< Relative to the ground, while there is one.
    double facing = 0;  ///< In [0, 360).
};

class Tick;
enum class Animation : std::uint8_t;

class Actor {
public:
    Actor(const Actor&) = delete;
    Actor& operator=(const Actor&) = delete;

    // ---- Time and input

    /// The length of a tick, in seconds.
    double dt() const { return dt_; }
    /// The whole number of ticks nearest to a duration.
    int ticks_in(double seconds) const;
    /// How many times the current state has run before this tick.
    int state_ticks() const;

    const Intent& intent() const { return intent_; }
    bool held(Button button) const { return (held_ >> button.index & 1U) != 0; }
    /// Went down on this tick, or earlier and is still waiting in the buffer.
    bool pressed(Button button) const { return (pressed_ >> button.index & 1U) != 0; }
    /// Uses a press up, so that nothing else sees it.
    void consume(Button button) { pressed_ &= static_cast<std::uint16_t>(~(1U << button.index)); }

    /// The same, and the button counts as up for the rest of this tick.
    void ignore(Button button) {
        consume(button);
        held_ &= static_cast<std::uint16_t>(~(1U << button.index));
    }

    /// Weakens the stick for the rest of this tick, by a share from 0 to 1.
    void scale_stick(double share) { intent_.move = intent_.move * share; }
    /// Points it along a side-on plane, by a push from -1 to 1.
    void point_stick(const SideOn& plane, double push) {
        intent_.move = plane.way * push;
        intent_.heading = wrap_angle(push < 0 ? plane.right + 180 : plane.right);
    }

    // ---- The shared state

    Vec3 velocity() const { return kinematics_->velocity; }
    void set_velocity(Vec3 velocity) { kinematics_->velocity = velocity; }
    double facing() const { return kinematics_->facing; }
    void set_facing(double facing) { kinematics_->facing = wrap_angle(facing); }
    /// The feet and the local frame, in the world.
    Pose frame() const;
    const MotorSettings& motor() const;

    bool grounded() const;
    /// The normal is +Y while there is no ground.
    Touch ground() const;
    Vec3 ground_normal() const;
    /// The velocity with which the ground carried the body on this tick; in the air, a moving planet.
    Vec3 platform_velocity() const;
    /// On the ground, or within the coyote time after walking off it.
    bool may_jump() const;
    /// True if the host or another family of modules wrote the shared state since this family last ran.
    /// Memory that was derived from it must then be derived again.
    bool disturbed() const;
    /// Says that this family's memory is in step with the shared state again.
    void claim();
    /// Whether the state is one of this module's family.
    bool in_family() const;
    /// Any of these.
    bool has(Powers powers) const;
    /// Those that it has picked up, as against those that the host has granted.
    Powers worn() const;
    void wear(Powers powers);

    Leniency leniency{};
    /// Multiplies gravity on this tick: 0 sustains a jump.
    double gravity_scale = 1;
    /// Multiplies the terminal speed on this tick. A light field lowers it.
    double terminal_scale = 1;
    /// The state's own share of the pull on this tick, for the gravity rules that heed it.
    double weight = 1;
    /// What a module tells a state of another family that it hands over to: how hard the body was hit, and
    /// the degrees a second at which it spins.
    Knock knock = Knock::none;
    double spin = 0;
    /// Set for each tick by a module that keeps the body to a plane.
    std::optional<SideOn> side_on{};
    /// What objects ask of the ground's states on this tick: the seconds for which a spring's push is not to
    /// be steered against, and to roll.
    double control_lock = 0;
    bool must_roll = false;

    template <class Block>
    Block& memory(Shared<Block> block) {
        return *static_cast<Block*>(memory_at(block.offset));
    }
    template <class Block>
    const Block& memory(Shared<Block> block) const {
        return *static_cast<const Block*>(memory_at(block.offset));
    }

    // ---- Moving, with the usual bookkeeping. Most states need only these.

    /// Moves along the ground at the horizontal velocity, and keeps the velocity achieved. Off an edge,
    /// the body keeps the climb of the slope that it left only with `keep_momentum`.
    const Moved& move_on_ground(bool keep_momentum = false, const MoveOptions& options = {});
    /// Moves through the air at the velocity, and takes from it what collisions stop. `mean_lift` is added
    /// to the vertical speed for the move alone, for a state that integrates gravity exactly.
    const Moved& move_in_air(double mean_lift = 0, const MoveOptions& options = {});
    /// Leaves the ground at this velocity plus the platform's share. Ends the coyote time.
    void launch(Vec3 velocity);

    // ---- The motor's own calls. They never touch the velocity.

    /// Follows the ground for the part of `displacement` across the body's up.
    const Moved& walk(Vec3 displacement, const MoveOptions& options = {});
    /// Moves freely. After a landing, the rest of the horizontal part is walked.
    const Moved& fly(Vec3 displacement, const MoveOptions& options = {});
    /// What came of this tick's latest move, which is what those calls return. Empty before the first.
    const Moved& last_move() const { return last_move_; }
    /// For a state that moves in sub-steps, so that last_move() tells the whole way.
    void sum_up(Vec3 travel) { last_move_.travel = travel; }
    /// The wall or ceiling that it met, with the normal at the contact.
    std::optional<Touch> last_wall() const;
    std::optional<Touch> last_ceiling() const;
    /// For a state that holds the body itself, on a ledge or a pole. The body is grounded, and rides on what
    /// it holds.
    void hold_on(const Touch& touch);
    /// For a state that decides by its own rules whether the body is on the ground.
    void set_grounded(bool grounded);
    /// Whether the body would overlap nothing, were it moved by `offset`.
    bool fits(Vec3 offset) const;
    /// Puts the body there at once, if it fits.
    bool place(Vec3 offset);
    double height() const;
    /// Shrinks the body, or grows it if there is room. The feet stay where they are.
    bool resize(double height);
    /// Has it grow back to its full height, as soon as it has room.
    void regrow();
    /// The nearest wall within leniency.wall_reach of the body.
    std::optional<Touch> nearby_wall() const;
    /// A cast from and to offsets from the feet, through the layers that the body collides with.
    std::optional<Hit> cast(const Cast& cast) const;

    /// Has World::pose put the body this far from its feet, for this tick.
    void draw_at(Vec3 offset);

    /// Leans the body about its feet, as for a loop, and leaves the local frame to gravity. The feet also
    /// move by `offset`, and a little further if they need to. False, with no effect, if there is no room.
    bool set_body_up(Vec3 up, Vec3 offset = {});
    Vec3 body_up() const;
    /// Takes the body's frame, which the facing is in, to the local one.
    Quat lean() const;
    /// Turns the local frame so that `up` becomes +Y. Velocity and facing are carried along.
    void turn_frame(Vec3 up);

    // ---- What the level holds

    /// The nearest zone of a kind within `margin` of the body.
    std::optional<ZoneView> touched_zone(ZoneKind kind, double margin = 0, Zone other_than = {}) const;
    /// None if it has been removed.
    std::optional<ZoneView> zone(Zone zone) const;
    /// The water that the body's axis is in, if any. Each zone counts as `margin` larger, except in height.
    std::optional<Water> water(double margin = 0) const;
    /// Nothing, while there is no ground.
    FloorEffects floor_effects() const;
    /// Objects that the body may have touched since the last tick began, in the order in which they are met.
    std::size_t near_object_count() const;
    ObjectView near_object(std::size_t place) const;
    bool is_marked(std::size_t place) const;
    void mark(std::size_t place);
    /// None if it has been removed.
    std::optional<ObjectView> object(Object object) const;
    /// Makes it collide with this one of the two path layers, and not with the other.
    void take_path(Layers path);
    /// Moves the body as far as the level lets it. That is no move of its own, so it reports nothing.
    void shove(Vec3 shift);
    /// Carries a standing body along the ground for this tick, and adds to platform_velocity().
    void convey(Vec3 velocity);
    /// Lets this tick's move_on_ground() differ from the present velocity by at most this acceleration.
    /// 0 lifts the limit.
    void limit_grip(double acceleration);

    // ---- What the roles offer

    /// The ground-movement module's speed at full stick.
    double run_speed() const;
    /// Whether that module gives slippery floors less grip by itself.
    bool ground_minds_surfaces() const;
    /// Tells the air-movement module that a flight starts from the present velocity.
    void begin_flight(const FlightLimits& limits = {});
    /// One whole tick of the air-movement module: steering, gravity and the move, in its own order.
    void continue_flight();
    /// The air-movement module's steering alone.
    void steer();
    /// Whether any of those three has been called in this tick. A fall that is entered then is the same
    /// flight.
    bool flight_goes_on() const { return flight_goes_on_; }
    /// One tick of gravity: the gravity role's if a module fills it, else the air-movement module's.
    void apply_gravity();
    /// These are for the gravity role: the air-movement module's own gravity, and a note for World::explain
    /// of which of its parts has acted.
    void apply_air_gravity();
    void note_rule(std::size_t part);
    /// Whether the body has bounced off something since it entered this state.
    bool bounced() const;
    void note_bounce();
    /// The air-movement module's usual pull, in m/s^2.
    double gravity() const;

    // ---- States and events

    Traits traits() const;
    Animation animation() const;
    bool in_state(StateLink state) const;
    bool in_state(const StateSet& states) const;
    /// Whether the character has the state, and has it switched on.
    bool can_enter(StateLink state) const;
    /// Enters a state, which first runs on the next tick. False, with no effect, if the character lacks it
    /// or has it switched off.
    bool hand_over(StateLink state);
    /// The same, but the state also runs in this tick, once the caller returns, and sees the same presses.
    bool hand_over_now(StateLink state);
    /// Falls back to the ground or air role's state. Landing and leaving the ground do this by themselves.
    void finish();
    void finish_now();

    void strike(Strikes strikes);
    /// Those of the tick before.
    Strikes struck() const { return struck_; }
    /// Harm from the level, such as a long fall, in wedges of health.
    void hurt(double wedges);
    /// Reports something to the host. `name` must outlive the world, as a literal does.
    void emit(std::string_view name, double value = 0, Vec3 direction = {}, Object object = {},
              std::string_view detail = {});

private:
    friend class Tick;
    Actor() = default;
    ~Actor() = default;
    inline Tick& tick();
    inline const Tick& tick() const;
    void* memory_at(std::uint32_t offset) const;

    Kinematics* kinematics_ = nullptr;
    double dt_ = 0;
    Intent intent_{};
    std::uint16_t held_ = 0, pressed_ = 0;
    bool flight_goes_on_ = false;
    Strikes struck_ = 0;
    Moved last_move_{};
};

}  // namespace gambol
