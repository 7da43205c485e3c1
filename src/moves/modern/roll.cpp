// Rolling: fast, hard to steer, and faster downhill. It goes on through hops and over edges.
#include "moves/modern/leap.hpp"

namespace gambol {
namespace {

struct Roll {
    double speed, pound_speed, landing_speed, decay, downhill_acceleration, downhill_slope, side_acceleration;
    double top_speed, boost, boost_interval, hop_speed, least_speed, least_time, gentle_slope;
    Button button, crouch, jump;
    StateLink self, pound_landing;

    struct Memory {
        std::int32_t boost_wait = 0;  ///< Ticks until the button works again.
        std::int32_t from_pound = 0;  ///< Whether the last tick ended in a pound's landing.
    };

    Answer can_start(const Actor& actor) const { return once(actor.grounded() && actor.held(crouch)); }

    void watch(Actor& actor, Memory& memory) const {
        if (!actor.held(crouch) && memory.from_pound == 0) return;
        memory.from_pound = actor.in_state(pound_landing) ? 1 : 0;
        const bool lands_fast =
            actor.last_move().landed && level_speed(actor) >= landing_speed - speed_rounding;
        if (lands_fast && actor.held(crouch) && actor.animation() == Animation::run) actor.hand_over(self);
    }

    void enter(Actor& actor, Memory& memory) const {
        const Vec3 way = normalized(horizontal(actor.velocity()), direction(aim(actor)));
        actor.set_velocity(way * std::max(level_speed(actor), memory.from_pound != 0 ? pound_speed : speed));
        memory.boost_wait = actor.ticks_in(boost_interval);
    }

    void run(Actor& actor, Memory& memory) const {
        if (!actor.held(crouch)) return actor.finish_now();
        if (actor.pressed(jump) && actor.may_jump()) {
            actor.consume(jump);
            take_off(actor, horizontal(actor.velocity()), hop_speed, {});
        }
        if (actor.grounded()) {
            roll_on(actor, memory);
        } else {
            carve(actor, level_speed(actor), side_acceleration);
            coast(actor, horizontal(actor.velocity()));
        }
        memory.boost_wait = std::max(memory.boost_wait - 1, 0);
    }

    void roll_on(Actor& actor, Memory& memory) const {
        const double slope = descent(actor.ground().normal, normalized(horizontal(actor.velocity())));
        double pace = level_speed(actor) * (actor.state_ticks() > 0 ? game::factor(actor, decay) : 1);
        pace += downhill_acceleration * share_between(slope, 0, downhill_slope) * actor.dt();
        if (actor.pressed(button) && memory.boost_wait == 0) {
            pace += boost;
            memory.boost_wait = actor.ticks_in(boost_interval);
        }
        actor.consume(button);
        carve(actor, std::min(pace, top_speed), side_acceleration);
        if (!actor.move_on_ground().grounded) return actor.begin_flight();
        // The pace from before the move, so that a roll which a wall stops is still one when it bonks.
        const bool spent = slope <= gentle_slope && pace <= least_speed;
        if (spent && actor.state_ticks() + 1 >= actor.ticks_in(least_time)) actor.finish();
    }

    /// Over and over, at about the pace of a ball of its size.
    static double progress(const AnimationState& state) {
        constexpr double turns_a_second = 2.5;
        return std::fmod(state.seconds * turns_a_second, 1);
    }

    static void declare(Declaration<Roll>& module) {
        module.story("Super Mario Odyssey's roll.",
                     "Press the button while crouched, or land crouched at `landing_speed`. It starts faster "
                     "out of a `ground_pound`. Slopes and further presses speed it up to `top_speed`, and "
                     "the stick only bends it. Jump hops, and it rolls on over edges.\n\n"
                     "It ends when crouch is let go, or on gentle ground once it has slowed to `least_speed` "
                     "and lasted `least_time`.");
        declare_start_and_end(module);
        declare_motion(module);
        module.button(&Roll::button, "button", "action", "The button that starts a roll, and speeds it up.");
        module.button(&Roll::crouch, "crouch_button", "crouch", "The button that must be held throughout.");
        module.button(&Roll::jump, "jump_button", "jump", "The button that hops.");
        module.link(&Roll::self, "roll");
        module.link(&Roll::pound_landing, "pound_landing");
        module.after<&Roll::watch>();
        module
            .state<&Roll::run>({.name = "roll",
                                .priority = rank::roll,
                                .traits = ground_or_air | attacking,
                                .animation = Animation::roll,
                                .trigger = "button",
                                .demonstration = {{.seconds = 0.2, .buttons = {"crouch_button"}},
                                                  {.seconds = 1, .buttons = {"crouch_button", "button"}},
                                                  {.seconds = 0.4}}})
            .can_start<&Roll::can_start>()
            .enter<&Roll::enter>()
            .progress<&progress>();
    }

    static void declare_start_and_end(Declaration<Roll>& module) {
        module.property(&Roll::speed, game::speed("speed", 20, "The least speed that a roll starts at."));
        module.property(&Roll::pound_speed,
                        game::speed("pound_speed", 30, "The same, out of a ground pound."));
        module.property(&Roll::landing_speed,
                        game::speed("landing_speed", 14.5, "A crouched landing this fast rolls by itself."));
        module.property(&Roll::least_speed,
                        game::speed("least_speed", 17, "The speed at which it ends, on gentle ground."));
        module.property(&Roll::least_time,
                        game::duration("least_time", 45, "How long it lasts, however slow."));
        module.property(
            &Roll::gentle_slope,
            game::angle("gentle_slope", 5, "It never ends by itself down a steeper slope than this."));
    }

    static void declare_motion(Declaration<Roll>& module) {
        module.property(&Roll::decay, {"decay", Unit::none, 0.998, 0, 1,
                                       "The share of speed kept over each sixtieth of a second."});
        module.property(
            &Roll::downhill_acceleration,
            game::acceleration("downhill_acceleration", 0.6, "The most that a slope speeds it up."));
        module.property(&Roll::downhill_slope,
                        game::angle("downhill_slope", 30,
                                    "The slope that gives all of that. A gentler one gives its share."));
        module.property(
            &Roll::side_acceleration,
            game::acceleration("side_acceleration", 0.4, "How fast a full stick across bends it."));
        module.property(&Roll::top_speed, game::speed("top_speed", 35, "The fastest roll."));
        module.property(&Roll::boost, game::speed("boost", 6, "The speed that a further press adds."));
        module.property(
            &Roll::boost_interval,
            game::duration("boost_interval", 15, "The least time between two presses that count."));
        module.property(&Roll::hop_speed, game::speed("hop_speed", 12, "The upward speed of a hop."));
    }
};

}  // namespace

Module roll_module() {
    return make_module<Roll>("roll", "Rolls along from a crouch, faster downhill and with each press.");
}

}  // namespace gambol
