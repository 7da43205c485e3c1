// Sliding down a wall, jumping off one, and running into one.
#include "moves/modern/walls.hpp"

#include <utility>

namespace gambol {
namespace {

/// In metres: a wall whose top no demonstration reaches.
constexpr double high_wall = 10;

/// A base for a module that needs the body to have caught a wall.
struct WallCatch {
    double facing_angle, least_height;

    std::optional<Vec3> caught(const Actor& actor) const {
        const std::optional<Vec3> inward = wall_ahead(actor, facing_angle);
        return inward && higher_than(actor, least_height) ? inward : std::nullopt;
    }

    template <class Type>
    static void declare_catch(Declaration<Type>& module) {
        module.property(
            &WallCatch::facing_angle,
            game::angle("facing_angle", 60, "How far from straight at the wall the body may face."));
        module.property(&WallCatch::least_height,
                        game::distance("least_height", 120, "How far above the ground it must be."));
    }
};

struct WallSlide : WallCatch {
    double gravity, release_time;

    struct Memory {
        int away_ticks = 0;
    };

    Answer can_start(const Actor& actor) const {
        const std::optional<Vec3> inward = caught(actor);
        return yes_if(inward && !pushes_along(actor, -*inward));
    }

    void enter(Actor& actor, Memory& memory) const {
        memory = {};
        actor.launch({});
        actor.begin_flight({.gravity = gravity});
    }

    void run(Actor& actor, Memory& memory) const {
        // In m/s: enough to follow a wall that curves away, and too little to see where it ends.
        constexpr double cling = 0.5;
        const std::optional<Vec3> inward = into_wall(actor);
        if (!inward) return let_go(actor);
        face(actor, heading(*inward), unlimited);
        const double gap = actor.state_ticks() == 0 ? actor.leniency.wall_reach : 0;
        coast(actor, *inward * std::max(gap / actor.dt(), cling), {.gravity = gravity});
        actor.set_velocity(unit_y * actor.velocity().y);

        memory.away_ticks = pushes_along(actor, -*inward) ? memory.away_ticks + 1 : 0;
        if (memory.away_ticks < std::max(actor.ticks_in(release_time), 1)) return;
        actor.begin_flight();
        actor.finish();
    }

    static void let_go(Actor& actor) {
        actor.begin_flight();
        actor.finish_now();
    }

    static void declare(Declaration<WallSlide>& module) {
        module.story("Super Mario Odyssey's wall slide.",
                     "Fall facing a wall, at least `least_height` above the ground. The fall starts again "
                     "from rest, under a weaker `gravity`, and the body follows the wall down. It ends with "
                     "the wall or at the ground, or when the stick is held away for `release_time`.");
        declare_catch(module);
        module.property(&WallSlide::gravity, game::acceleration("gravity", 0.5, "The pull down the wall."));
        module.property(&WallSlide::release_time,
                        game::duration("release_time", 3, "How long the stick must be held away to let go."));
        module
            .state<&WallSlide::run>({.name = "wall_slide",
                                     .priority = rank::wall_slide,
                                     .traits = airborne,
                                     .animation = Animation::wall_slide,
                                     .demonstration = after_jump_at_wall({{.seconds = 0.8}}),
                                     .demonstration_wall = high_wall})
            .can_start<&WallSlide::can_start>()
            .enter<&WallSlide::enter>();
    }
};

struct WallJump : Leap, WallCatch {
    double away_speed, lock_time;

    /// A press on the tick that would start a slide counts, so the move needs no slide.
    Answer can_start(const Actor& actor) const {
        return once(actor.animation() == Animation::wall_slide || caught(actor).has_value());
    }

    FlightLimits limits() const {
        return {.gravity = gravity, .minimum_cap = away_speed, .maximum_cap = away_speed};
    }

    void enter(Actor& actor) const {
        const Vec3 away = -into_wall(actor).value_or(direction(actor.facing()));
        actor.set_facing(heading(away));
        take_off(actor, away * away_speed, speed, limits());
    }

    void run(Actor& actor) const {
        if (actor.state_ticks() >= actor.ticks_in(lock_time)) return fly_to_apex(actor, limits());
        coast(actor, horizontal(actor.velocity()), limits());
    }

    double rising(const AnimationState& state) const { return 2 * progress(state); }

    static void declare(Declaration<WallJump>& module) {
        module.story("Super Mario Odyssey's wall jump.",
                     "Jump in a `wall_slide`, or wherever one would start, so it needs none. The body turns "
                     "round and leaves straight out from the wall at `away_speed`, whichever way it came in. "
                     "The stick is ignored for `lock_time`, and the air-movement module then steers.");
        declare_leap(module, 23, 0.95);
        declare_catch(module);
        module.property(
            &WallJump::away_speed,
            game::speed("away_speed", 8.6, "The speed off the wall, which is also the flight's cap."));
        module.property(&WallJump::lock_time,
                        game::duration("lock_time", 25,
                                       "How long the stick is ignored, so that one wall cannot be climbed."));
        // Two presses, since the top of the jump before it comes later in some presets.
        StateSettings settings = leap_settings("wall_jump", rank::wall_jump, Animation::rise,
                                               {{.seconds = 0.8, .move = {0, 1}},
                                                {.seconds = 0.4, .buttons = {"jump"}},
                                                {.seconds = 0.04},
                                                {.seconds = 0.15, .buttons = {"button"}},
                                                {.seconds = 0.04},
                                                {.seconds = 1.2, .buttons = {"button"}}});
        settings.demonstration_wall = high_wall;
        module.state<&WallJump::run>(settings)
            .can_start<&WallJump::can_start>()
            .enter<&WallJump::enter>()
            .progress<&WallJump::rising>();
    }
};

struct Bonk {
    double angle, back_speed, speed, time;
    StateLink self, dive, long_jump, roll;

    struct Memory {
        Vec3 course{};  ///< The horizontal velocity as the last tick ended.
    };

    /// With none of the moves that bonk, any flight at the speed of a run does.
    bool reckless(const Actor& actor, Vec3 course) const {
        if (present(dive) || present(long_jump) || present(roll))
            return actor.in_state(dive) || actor.in_state(long_jump) || actor.in_state(roll);
        return !actor.grounded() && !actor.in_state(self) &&
               length(course) >= actor.run_speed() - speed_rounding;
    }

    void watch(Actor& actor, Memory& memory) const {
        const Vec3 course = std::exchange(memory.course, horizontal(actor.velocity()));
        const Moved& moved = actor.last_move();
        if (!moved.hit_wall || !reckless(actor, course) ||
            moved.wall_normal.y > cosine(actor.motor().slope_limit))
            return;
        // A move that began in this tick has a course of its own, along the facing.
        const double way = actor.state_ticks() > 1 && course != Vec3{} ? heading(course) : actor.facing();
        if (within(way, heading(-moved.wall_normal), angle)) actor.hand_over(self);
    }

    void enter(Actor& actor, Memory& memory) const {
        const Vec3 away = normalized(horizontal(actor.last_move().wall_normal), -direction(actor.facing()));
        memory.course = away * back_speed;
        actor.launch(memory.course + unit_y * speed);
        actor.begin_flight();
        actor.emit(events::bonked, 0, away);
    }

    void run(Actor& actor, const Memory& memory) const {
        if (actor.state_ticks() >= actor.ticks_in(time)) return actor.finish_now();
        coast(actor, memory.course);
    }

    double progress(const AnimationState& state) const { return state.seconds / time; }

    static void declare(Declaration<Bonk>& module) {
        module.story(
            "Super Mario Odyssey's bonk, with a rebound of gambol's own.",
            "A `dive`, a `long_jump` or a `roll` that meets a wall within `angle` of head-on rebounds, and "
            "reports `bonked`. The body is helpless until it lands or `time` has passed. In a moveset with "
            "none of those three, any flight into a wall at the speed of a run bonks.");
        module.property(&Bonk::angle,
                        game::angle("angle", 55, "How far from head-on a wall still stops the move."));
        module.property(&Bonk::back_speed,
                        game::speed("back_speed", 2, "The speed of the rebound, off the wall."));
        module.property(&Bonk::speed, game::speed("speed", 12, "Its upward speed."));
        module.property(&Bonk::time,
                        game::duration("time", 30, "How long the body is helpless, unless it lands first."));
        module.link(&Bonk::self, "bonk");
        module.link(&Bonk::dive, "dive");
        module.link(&Bonk::long_jump, "long_jump");
        module.link(&Bonk::roll, "roll");
        module.after<&Bonk::watch>();
        // A run back, and then a long jump: or with no such move, a running jump.
        module
            .state<&Bonk::run>(
                {.name = "bonk",
                 .priority = rank::helpless,
                 .traits = airborne,
                 .animation = Animation::hurt,
                 .demonstration = {{.seconds = 1.2, .move = {0, -1}},
                                   {.seconds = 0.3},
                                   {.seconds = 0.9, .move = {0, 1}},
                                   {.seconds = 0.1, .move = {0, 1}, .buttons = {"crouch", "jump"}},
                                   {.seconds = 0.8, .move = {0, 1}},
                                   {.seconds = 0.5}},
                 .demonstration_wall = high_wall})
            .enter<&Bonk::enter>()
            .progress<&Bonk::progress>();
    }
};

}  // namespace

Module wall_slide_module() {
    return make_module<WallSlide>("wall_slide", "Slides slowly down a wall that a falling body faces.");
}

Module wall_jump_module() {
    return make_module<WallJump>("wall_jump", "Jumps off a wall that a falling body faces.");
}

Module bonk_module() {
    return make_module<Bonk>("bonk", "Rebounds from a wall that a dive, a long jump or a roll runs into.");
}

}  // namespace gambol
