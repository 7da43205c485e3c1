// Sliding off ground that is too steep to stand on. To the motor such a face is a wall, so the body is
// airborne.
#include <algorithm>

#include "moves/common/moves.hpp"
#include "moves/modern/moves.hpp"

namespace gambol {
namespace {

// In seconds. A slide outlasts its contact by this much, so that it does not flicker over facets and bumps.
constexpr double longest_gap = 0.15;

struct Slide {
    double steepest, side_acceleration;

    struct Memory {
        double downhill = 0;   ///< The facing down the slope that was last touched.
        double time_left = 0;  ///< Until that touch is forgotten.
    };

    static void forget_if_moved(Actor& actor, Memory& memory) {
        if (actor.disturbed()) memory = {};
    }

    void note_contact(Actor& actor, Memory& memory) const {
        const Moved& moved = actor.last_move();
        if (actor.grounded() || actor.velocity().y > 0) {
            memory = {};
        } else if (moved.hit_wall && moved.wall_normal.y > cosine(steepest)) {
            memory = {heading(moved.wall_normal), longest_gap};
        } else {
            memory.time_left = std::max(memory.time_left - actor.dt(), 0.0);
        }
    }

    static bool on_slope(const Actor& actor, const Memory& memory) {
        return memory.time_left > 0 && !actor.grounded();
    }

    static Answer can_start(const Actor& actor, const Memory& memory) {
        return on_slope(actor, memory) ? Answer::yes : Answer::no;
    }

    /// The stick steers only along the contour, so it can neither hold the body up nor pull it off the slope.
    void run(Actor& actor, const Memory& memory) const {
        if (!on_slope(actor, memory)) {
            actor.finish_now();
            return;
        }
        const Vec3 contour = direction(memory.downhill + 90);
        const double push = dot(actor.intent().move, contour);
        const double speed = dot(actor.velocity(), contour);
        const double limit = std::max(actor.run_speed(), std::abs(speed));
        const double steered = std::clamp(speed + push * side_acceleration * actor.dt(), -limit, limit);
        actor.set_velocity(actor.velocity() + contour * (steered - speed));
        face(actor, memory.downhill, actor.motor().turn_rate);
        actor.apply_gravity();
        actor.move_in_air();
    }

    static void declare(Declaration<Slide>& module) {
        module.story("The slide off steep ground that most 3D platformers have.",
                     "It starts when a fall meets a face between `motor.slope_limit` and `steepest`. To the "
                     "motor that is a wall, so the body counts as airborne and gravity takes it down. It "
                     "faces downhill, and the stick steers only across the slope.\n\n"
                     "It ends on ground that can be stood on, or a moment after the slope does.");
        module.property(&Slide::steepest,
                        {"steepest", Unit::angle, 80, 0, 89,
                         "The steepest face that is slid down. The body falls past any steeper."});
        module.property(&Slide::side_acceleration,
                        {"side_acceleration", Unit::acceleration, 11.4, 0, unlimited,
                         "How fast a full stick steers across the slope."});
        module.before<&forget_if_moved>();
        module.after<&Slide::note_contact>();
        module
            .state<&Slide::run>({.name = "slide",
                                 .priority = priority::slide,
                                 .traits = airborne,
                                 .animation = Animation::slide,
                                 .demonstration = {{.seconds = 0.5}, {.seconds = 0.5, .move = {1, 0}}},
                                 .demonstration_slope = 70})
            .can_start<&can_start>();
    }
};

}  // namespace

Module slide_module() {
    return make_module<Slide>("slide", "Slides down ground that is steeper than motor.slope_limit.");
}

}  // namespace gambol
