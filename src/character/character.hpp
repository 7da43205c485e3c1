// All that belongs to one character: the state that snapshots hold, and what is derived from it.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "character/program.hpp"
#include "character/side_view.hpp"
#include "character/vital_state.hpp"
#include "gambol/event.hpp"
#include "gambol/explanation.hpp"
#include "gravity/attraction.hpp"
#include "math/turned.hpp"
#include "motor/motor.hpp"

namespace gambol {

/// The input, as it waits for the next tick.
struct PendingInput {
    Vec2 move;
    float view_heading = 180, view_pitch = 0;
    std::uint16_t held = 0;
    std::uint16_t taps = 0;                         ///< Went down since the last tick.
    std::uint16_t waiting = 0;                      ///< Presses in the buffer,
    std::uint16_t locked_ticks = 0;                 ///< (Input is ignored for this long.)
    std::array<std::uint8_t, most_buttons> ages{};  ///< and the ticks that each has had.
};

/// Plain bytes with no padding.
struct CharacterState {
    enum Flag : std::uint16_t {
        placed = 1,          ///< Was put somewhere, and has yet to find room and ground there.
        reshaped = 2,        ///< Its body has turned or changed size, and may overlap something.
        pinned = 4,          ///< Overlaps something that it cannot get clear of, so it does not move.
        crushed = 8,         ///< Pinned by a body that moved.
        enclosed = 16,       ///< Seems to be inside a solid.
        touching_wall = 32,  ///< The contact has been reported.
        touching_ceiling = 64,
        input_locked = 128,
        falls_back = 256,  ///< The host has moved it, so its state no longer applies.
        overridden = 512,  ///< Its Overrides are in use.
        regrows = 1024,    ///< The module that lowered its body may be gone, so it grows once it has room.
        launched = 2048,   ///< The host has given it a velocity, which its flight must keep.
        bounced = 4096,    ///< Off something, since it entered its state.
        gravitates = 1U << 15,  ///< Its GravityMemory is in use.
    };
    static constexpr std::uint16_t coyote_spent = 0xFFFF;
    static constexpr std::uint8_t host = 0;

    Placement placement;
    Kinematics kinematics;
    Quat frame;
    double lowered_to = 0;  ///< The body's height, or 0 while that is the motor's.
    PendingInput controls;
    Float3 platform_velocity{};
    /// The horizontal velocity that the steep face under a sliding body gives it.
    float slide_x = 0, slide_z = 0;
    Layers layers = 0, collides_with = 0;
    std::uint32_t state_ticks = 0;
    std::uint16_t state = 0, forced = StateLink::missing;
    std::uint16_t air_ticks = coyote_spent;  ///< Since it walked off the ground.
    std::uint8_t writer = host;              ///< The family that last wrote the shared state.
    Strikes strikes = 0;
    std::uint16_t flags = 0;
    std::uint16_t scale_count = 0;
    Powers granted = 0, worn = 0;  ///< By the host, and from objects.

    bool has(std::uint32_t any_of) const { return (flags & any_of) != 0; }
    void set(std::uint32_t bits, bool on) {
        flags = static_cast<std::uint16_t>(on ? flags | bits : flags & ~bits);
    }
};

/// State that most characters never have, and that a snapshot then leaves out.
struct Overrides {
    Quat lean;  ///< Takes the body's frame to the local one.
    std::uint64_t switched_off = 0;
    Vec3 goal;
    double goal_stick = 0;  ///< 0 while there is no goal.
    Vec3 root_motion;
    double root_turn = 0;
    std::uint64_t root_driven = 0;

    bool operator==(const Overrides&) const = default;
};

/// A factor on the number at this place in the tuning.
struct PropertyScale {
    std::uint64_t offset = 0;
    double factor = 1;
};

static_assert(detail::PlainMemory<CharacterState> && detail::PlainMemory<Overrides> &&
              detail::PlainMemory<PropertyScale> && detail::PlainMemory<GravityMemory>);

/// Where the character was drawn at the start of the last tick. No tick reads it.
struct Trail {
    Vec3 position;
    double facing = 0;
    Quat rotation;
    float step_offset = 0,
          next_step_offset = 0;  ///< Along up, at the tick's start and end: it smooths steps.
    std::uint32_t carrier = no_body;
    bool up_lags = false;  ///< The DrawnUp is in use.
    bool offset = false;   ///< So is the DrawnOffset.
};

/// The up that the body is drawn with, which follows gravity's with a lag. No tick reads it.
struct DrawnUp {
    Vec3 before, after;  ///< At the last tick's start and end.
    Vec3 frame_up_before;
};

/// From Actor::draw_at, in the local frame, at the last tick's start and end. No tick reads it.
struct DrawnOffset {
    Vec3 before, after;
};

/// What World::explain keeps. No tick reads it, and no snapshot holds it.
struct Journal {
    Explanation last_tick;
    bool on = true;
};

/// Kept ahead of the rest of a character, so that what every tick reads is contiguous.
struct SeldomUsed {
    Overrides overrides;
    Quat leaning_rotation;
    GravityMemory gravity_memory;
    DrawnUp drawn_up;
    DrawnOffset drawn_offset;
    std::shared_ptr<Journal> journal;
    std::vector<PropertyScale> scales;  ///< By rising offset.
    std::vector<std::byte> own_tuning;
    std::shared_ptr<const Program> program_owner;
};

struct CharacterData : SeldomUsed {
    CharacterState state;
    const Program* program = nullptr;
    const std::byte* tuning = nullptr;  ///< The program's, or `own_tuning`.
    std::vector<std::byte> memory;
    double stick_heading = 0;
    Hull hull{};
    Character handle;
    bool may_overlap = true;  ///< Asks the next tick to check. That changes nothing if there is no overlap.
    bool leans = false;
    bool explains = false;  ///< Its ticks go by way of the journal.
    Trail trail;
    FaceCache cache;

    const MotorSettings& motor() const { return *reinterpret_cast<const MotorSettings*>(tuning); }
    /// Null without the `health` module.
    VitalState* vitals() {
        return program->vitals ? reinterpret_cast<VitalState*>(&memory[*program->vitals]) : nullptr;
    }
    const VitalState* vitals() const {
        return program->vitals ? reinterpret_cast<const VitalState*>(&memory[*program->vitals]) : nullptr;
    }
    /// Null unless a module has one.
    const SideView* side_view() const {
        return program->side_view ? reinterpret_cast<const SideView*>(&memory[*program->side_view]) : nullptr;
    }
    const Program::State& current() const { return program->states[state.state]; }
    Traits traits() const {
        const Traits declared = current().traits;
        return (declared & ground_or_air) != 0 && !state.placement.grounded() ? declared | airborne
                                                                              : declared;
    }
    /// A ball looks like one in any state.
    Animation animation() const {
        return (state.strikes & strikes::ball) != 0 ? Animation::roll : current().settings->animation;
    }
    double height() const {
        return state.lowered_to > 0 ? std::min(state.lowered_to, motor().height) : motor().height;
    }
    double run_speed() const {
        return program->ground.module->run_speed(tuning + program->ground.place.tuning, motor().scale);
    }
    double gravity() const {
        return program->air.module->gravity(tuning + program->air.place.tuning, motor().scale);
    }
    /// Takes the body's frame to the world.
    const Quat& body_rotation() const { return leans ? leaning_rotation : state.frame; }
    /// The frame that the stick is in.
    const Quat& steering_frame() const {
        return leans && motor().lean_steers ? leaning_rotation : state.frame;
    }

    /// `input` must be finite.
    void take_input(const Input& input);
    /// To call after any change of `overrides` or of the frame.
    void note_overrides();
    /// Works out the tuning and the hull from the program, the scales and the height.
    void derive();
    /// The same, after a change of tuning. A body that is to be taller grows only once it has room.
    void retune(double old_height);
    /// Turns the local frame by the smallest rotation that makes this unit vector of it the new +Y.
    void turn_frame(Vec3 up);
    void shift(Vec3 offset);
    /// Makes the next frames start from where it is now.
    void cut_trail() { trail = {state.placement.position, state.kinematics.facing, body_rotation()}; }
};

/// The program's tuning with the scales applied, each within its property's range.
Result<std::vector<std::byte>> scaled_tuning(const Program& program, std::span<const PropertyScale> scales);

/// The normal stays in the body's frame.
Touch touch_of(const Scene& scene, const FaceKey& key);

}  // namespace gambol
