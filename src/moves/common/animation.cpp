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
constexpr float negligible = 1e-4F;
/// One above this, or not a number, comes of a module's mistake, and must not stay in the memory: a
/// snapshot may hold no float above 2^33.
constexpr float absurd = 1e9F;

/// The facing and the horizontal velocity, or how fast they change.
struct Course {
    float facing = 0, x = 0, z = 0;
};

Course course_of(const Actor& actor) {
    return {static_cast<float>(actor.facing()), static_cast<float>(actor.velocity().x),
            static_cast<float>(actor.velocity().z)};
}

float kept(float value) { return std::abs(value) > negligible && std::abs(value) < absurd ? value : 0; }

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
        const bool same_footing = grounded == (memory.started_on_ground != 0);
        smooth_changes(actor, memory, same_footing);
        if (grounded && same_footing && is_gait(actor.animation())) take_steps(actor, memory);
    }

    void smooth_changes(const Actor& actor, Memory& memory, bool same_footing) const {
        const Course& start = memory.start;
        const Course end = course_of(actor);
        float turn = end.facing - start.facing;
        if (std::abs(turn) > 180) turn -= std::copysign(360.0F, turn);

        // The half tick makes the decay match the exponential, at any rate, with no power.
        const auto gain = static_cast<float>(1 / std::max(smoothing + actor.dt() / 2, actor.dt()));
        const float decay = 1 - static_cast<float>(actor.dt()) * gain;
        // Taking off and landing trade speed with a platform, which is no effort of the body's.
        const float effort = same_footing ? gain : 0;
        Course& change = memory.change;
        change = {kept(change.facing * decay + turn * gain),
                  kept(change.x * decay + (end.x - start.x) * effort),
                  kept(change.z * decay + (end.z - start.z) * effort)};
    }

    /// Goes by the way that the feet really went, so a wall stops the stride and a platform adds nothing.
    void take_steps(Actor& actor, Memory& memory) const {
        const double distance = length(actor.last_move().travel);
        const double last = std::min(memory.stride_phase, 1.0);  // A forged snapshot may hold more.
        const double phase = last + distance / stride_length(distance / actor.dt(), actor.height());
        memory.stride_phase = phase;
        if (phase >= (last < 0.5 ? 0.5 : 1)) put_feet_down(actor, memory, last < 0.5 ? 1 : 2);
    }

    /// Feet are counted in half strides, so odd ones are right.
    [[gnu::noinline]] static void put_feet_down(Actor& actor, Memory& memory, int first_foot) {
        for (int foot = first_foot; foot <= 2 * memory.stride_phase; ++foot)
            actor.emit(events::step, foot % 2, actor.ground().normal);
        memory.stride_phase -= std::floor(memory.stride_phase);
    }

    static void declare(Declaration<Animator>& module) {
        module.story(
            "The practice of driving a walk cycle by distance, so that feet do not skate.",
            "It watches each tick and never changes the motion. While the state looks like a run, a crouch "
            "or a crawl, the way that the feet really cover advances the stride, and each footfall is a "
            "`step` event. So a wall stops the steps, and a platform or a teleport adds none.\n\n"
            "A stride is `stride` times the body's height, plus `stride_time` times the speed. The lean and "
            "the turn rate follow the body's own acceleration and turning, with the lag `smoothing`. "
            "`World::animation` gives them all, and without this module they are 0.");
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
    const double climb = state.grounded ? state.vertical_speed : 0;
    state.stride_length = animator.stride_length(length({state.ground_speed, climb, 0}), state.height);
}

}  // namespace gambol
