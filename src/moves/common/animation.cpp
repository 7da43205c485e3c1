// Watches the motion, and never changes it. The tick only adds and smooths: whatever needs an angle's sine
// waits until a game asks.
#include "moves/common/animation.hpp"

#include <algorithm>

#include "gambol/event.hpp"

namespace gambol {
namespace {

/// The acceleration, in m/s^2, at which the body leans by `lean`.
constexpr double leaning_acceleration = 10;

/// A smoothed figure below this has died away. Left to shrink, it would become a slow denormal.
constexpr double negligible = 1e-4;
/// One above this, or not a number, comes of a module's mistake, and must not stay in the memory.
constexpr double absurd = 1e12;

/// The facing and the horizontal velocity, or how fast they change.
struct Course {
    float facing = 0, x = 0, z = 0;
};

Course course_of(const Actor& actor) {
    return {static_cast<float>(actor.facing()), static_cast<float>(actor.velocity().x),
            static_cast<float>(actor.velocity().z)};
}

float kept(double value) {
    return std::abs(value) > negligible && std::abs(value) < absurd ? static_cast<float>(value) : 0;
}

struct Animator {
    double stride, stride_time, lean, lean_limit, smoothing;

    struct Memory {
        double stride_phase = 0;
        Course change;  ///< Smoothed, for each second.
        /// As the state found it. A platform or the host has turned the body by then, so that never counts.
        Course start;
        std::uint64_t started_on_ground = 0;
    };

    double stride_length(double speed, double height) const { return stride * height + stride_time * speed; }

    static void note_start(Actor& actor, Memory& memory) {
        memory.start = course_of(actor);
        memory.started_on_ground = actor.grounded() ? 1 : 0;
    }

    void watch(Actor& actor, Memory& memory) const {
        const bool grounded = actor.grounded();
        // Taking off and landing trade speed with a platform, which is no effort of the body's.
        const bool same_footing = grounded == (memory.started_on_ground != 0);
        const Course end = course_of(actor);
        double turn = end.facing - memory.start.facing;
        if (std::abs(turn) > 180) turn -= std::copysign(360.0, turn);

        // The half tick makes the decay match the exponential, at any rate, with no power.
        const double gain = 1 / std::max(smoothing + actor.dt() / 2, actor.dt());
        const auto smooth = [&](float& rate, double step) {
            rate = kept(rate + (step - rate * actor.dt()) * gain);
        };
        smooth(memory.change.facing, turn);
        smooth(memory.change.x, same_footing ? end.x - memory.start.x : 0);
        smooth(memory.change.z, same_footing ? end.z - memory.start.z : 0);
        if (grounded && same_footing && is_gait(actor.animation())) take_steps(actor, memory);
    }

    /// Goes by the way that the feet really went, so a wall stops the stride and a platform adds nothing.
    void take_steps(Actor& actor, Memory& memory) const {
        const Vec3 travel = actor.last_move().travel;
        const Vec3 up = actor.body_up();
        const double distance = length(travel - up * dot(travel, up));
        const double phase =
            memory.stride_phase + distance / stride_length(distance / actor.dt(), actor.height());
        const int last_foot = static_cast<int>(2 * phase);
        for (int foot = memory.stride_phase < 0.5 ? 1 : 2; foot <= last_foot; ++foot)
            actor.emit(events::step, foot % 2, actor.ground().normal);
        memory.stride_phase = phase - static_cast<int>(phase);
    }

    static void declare(Declaration<Animator>& module) {
        module.property(&Animator::stride, {"stride", Unit::none, 0.6, 0.05, 10,
                                            "How far two steps go at a creep, in heights of the body."});
        module.property(&Animator::stride_time,
                        {"stride_time", Unit::time, 0.3, 0.02, 10,
                         "The stride grows by the way covered in this time: higher bounds, lower scurries."});
        module.property(&Animator::lean, {"lean", Unit::angle, 5, 0, 90,
                                          "How far the body leans into an acceleration of 10 m/s^2."});
        module.property(&Animator::lean_limit,
                        {"lean_limit", Unit::angle, 20, 0, 90, "The furthest that it leans."});
        module.property(&Animator::smoothing,
                        {"smoothing", Unit::time, 0.1, 0, 10,
                         "How long the lean and the turn rate lag behind: longer looks heavier."});
        module.before<&note_start>();
        module.after<&Animator::watch>();
    }
};

}  // namespace

const Module& animation_module() {
    static const Module module = make_module<Animator>(
        "animation",
        "Keeps the stride, the lean and the turn rate for a game to animate, and reports steps.");
    return module;
}

void read_animation_module(const void* tuning, const void* memory, double facing, AnimationState& state) {
    const auto& animator = *static_cast<const Animator*>(tuning);
    const auto& kept_figures = *static_cast<const Animator::Memory*>(memory);
    const Course& change = kept_figures.change;
    const Vec3 wanted = Vec3{change.x, 0, change.z} * (animator.lean / leaning_acceleration);
    const Vec3 lean = move_toward({}, wanted, animator.lean_limit);
    const Vec3 ahead = direction(facing);
    state.lean = {dot(lean, cross(ahead, unit_y)), dot(lean, ahead)};
    state.turn_rate = change.facing;
    state.stride_phase = kept_figures.stride_phase;
    state.stride_length = animator.stride_length(state.ground_speed, state.height);
}

}  // namespace gambol
