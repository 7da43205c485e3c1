// What follows from crouching: the slide, the backflip and the long jump.
#include "moves/modern/leap.hpp"

namespace gambol {
namespace {

struct CrouchSlide {
    double boost, boost_limit, decay, least_speed, side_acceleration;
    Button button;

    /// On a press, or as a landing or a roll ends. A held button alone would boost again and again.
    Answer can_start(const Actor& actor) const {
        if (!actor.held(button) || !actor.grounded()) return Answer::no;
        const bool fresh =
            actor.pressed(button) || (actor.state_ticks() == 0 && actor.animation() == Animation::run);
        return yes_if(fresh && level_speed(actor) > least_speed + speed_rounding);
    }

    void enter(Actor& actor) const {
        if (level_speed(actor) <= boost_limit + speed_rounding) actor.set_velocity(actor.velocity() * boost);
    }

    void run(Actor& actor) const {
        if (!actor.held(button)) return actor.finish_now();
        const double kept = actor.state_ticks() > 0 ? game::factor(actor, decay) : 1;
        const double speed = level_speed(actor) * kept;
        carve(actor, speed, side_acceleration);
        if (actor.move_on_ground().grounded && level_speed(actor) <= least_speed) actor.finish();
    }

    static void declare(Declaration<CrouchSlide>& module) {
        module.story("Super Mario Odyssey's slide out of a run.",
                     "Crouching in a run, or landing in one with the button held, multiplies the speed by "
                     "`boost`. The slide then loses speed by `decay`, and the stick only bends it. It ends "
                     "at `least_speed`, or when the button is let go.");
        module.property(&CrouchSlide::boost, {"boost", Unit::none, 1.2, 0, 10,
                                              "What the slide multiplies the speed by as it starts."});
        module.property(&CrouchSlide::boost_limit,
                        game::speed("boost_limit", 14, "A body faster than this gets no boost."));
        module.property(&CrouchSlide::decay, {"decay", Unit::none, 0.95, 0, 1,
                                              "The share of speed kept over each sixtieth of a second."});
        module.property(&CrouchSlide::least_speed,
                        game::speed("least_speed", 3.5, "The speed at which the slide ends."));
        module.property(
            &CrouchSlide::side_acceleration,
            game::acceleration("side_acceleration", 0.25, "How fast a full stick across bends it."));
        module.button(&CrouchSlide::button, "button", "crouch", "The button that slides while it is held.");
        module
            .state<&CrouchSlide::run>(
                {.name = "crouch_slide",
                 .priority = rank::crouch_slide,
                 .animation = Animation::slide,
                 .demonstration = after_run_up({{.seconds = 0.8, .buttons = {"button"}}})})
            .can_start<&CrouchSlide::can_start>()
            .enter<&CrouchSlide::enter>();
    }
};

struct Backflip : Leap {
    double back_speed, acceleration, top_speed;
    Button crouch;

    Answer can_start(const Actor& actor) const {
        return once(actor.may_jump() && (actor.held(crouch) || actor.animation() == Animation::crouch));
    }

    void enter(Actor& actor) const {
        take_off(actor, direction(actor.facing()) * -back_speed, speed, {.gravity = gravity});
    }

    void run(Actor& actor) const {
        const Vec3 level = horizontal(actor.velocity()) + actor.intent().move * (acceleration * actor.dt());
        coast(actor, limited(level, top_speed), {.gravity = gravity});
    }

    static void declare(Declaration<Backflip>& module) {
        module.story("Super Mario Odyssey's backflip.",
                     "Jump while crouched. The body goes up and backward without turning, and the stick "
                     "steers it weakly in any direction, up to `top_speed`. It lasts until the landing, "
                     "unless an air move follows it.");
        declare_leap(module, 32, 1);
        module.property(&Backflip::back_speed,
                        game::speed("back_speed", 5, "The backward speed at take-off."));
        module.property(
            &Backflip::acceleration,
            game::acceleration("acceleration", 0.2, "How fast a full stick steers it, in any direction."));
        module.property(&Backflip::top_speed,
                        game::speed("top_speed", 9, "The limit on its horizontal speed."));
        module.button(&Backflip::crouch, "crouch_button", "crouch", "The button that must be held.");
        module
            .state<&Backflip::run>(leap_settings("backflip", rank::backflip, Animation::backflip,
                                                 {{.seconds = 0.2, .buttons = {"crouch_button"}},
                                                  {.seconds = 0.1, .buttons = {"crouch_button", "button"}},
                                                  {.seconds = 1.1}}))
            .can_start<&Backflip::can_start>()
            .enter<&Backflip::enter>()
            .progress<&Backflip::progress>();
    }
};

struct LongJump : CommittedLeap {
    double run_up, boost, launch_limit;
    Button crouch;

    static double forward_speed(const Actor& actor) {
        return dot(actor.velocity(), direction(actor.facing()));
    }

    Answer can_start(const Actor& actor) const {
        return once(actor.may_jump() && actor.held(crouch) && forward_speed(actor) > run_up + speed_rounding);
    }

    void enter(Actor& actor, Memory& memory) const {
        commit(actor, memory, actor.facing(),
               std::min(std::max(forward_speed(actor) + boost, least_speed), launch_limit));
    }

    static void declare(Declaration<LongJump>& module) {
        module.story(
            "Super Mario Odyssey's long jump.",
            "Jump with crouch held, going forward faster than `run_up`: in a crouch slide, or without "
            "`crouch_slide` straight from a run. The take-off adds `boost`, up to `launch_limit`.\n\n"
            "The flight is committed: the body does not turn, and the stick only speeds, brakes or bends it. "
            "It never slides down a wall, and with `bonk` it rebounds from one.");
        declare_leap(module, 12, 0.48);
        declare_steering(module, {0.25, 0.5, 0.25, 2.5, 23});
        module.property(
            &LongJump::run_up,
            game::speed("run_up", 3.5,
                        "It takes more forward speed than this, which a crouching walk has not."));
        module.property(&LongJump::boost,
                        game::speed("boost", 4, "The forward speed that the take-off adds."));
        module.property(&LongJump::launch_limit,
                        game::speed("launch_limit", 14, "The most forward speed at take-off."));
        module.button(&LongJump::crouch, "crouch_button", "crouch", "The button that must be held.");
        StateSettings settings = leap_settings(
            "long_jump", rank::long_jump, Animation::leap,
            after_run_up({{.seconds = 0.1, .move = {0, 1}, .buttons = {"crouch_button"}},
                          {.seconds = 0.1, .move = {0, 1}, .buttons = {"crouch_button", "button"}},
                          {.seconds = 0.9, .move = {0, 1}}}));
        settings.running_priority = {};  // It meets a wall with a bonk, and never slides down it.
        module.state<&LongJump::fly>(settings)
            .can_start<&LongJump::can_start>()
            .enter<&LongJump::enter>()
            .progress<&LongJump::progress>();
    }
};

}  // namespace

Module crouch_slide_module() {
    return make_module<CrouchSlide>("crouch_slide", "Slides on with a burst of speed when a run crouches.");
}

Module backflip_module() {
    return make_module<Backflip>("backflip", "Flips high and backwards, on a jump from a crouch.");
}

Module long_jump_module() {
    return make_module<LongJump>("long_jump", "Leaps low and far, on a jump from a crouch at speed.");
}

}  // namespace gambol
