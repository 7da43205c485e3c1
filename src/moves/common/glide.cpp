// A slow, steered descent while a button is held.
#include <algorithm>

#include "moves/common/moves.hpp"

namespace gambol {
namespace {

struct Glide {
    double sink_speed, braking, speed_share, acceleration, turn_rate;
    bool needs_new_press;
    Button button;

    struct Memory {
        bool pressed_in_air = false;
    };

    /// It only watches the press, so that a double jump can use the same one.
    void watch_button(Actor& actor, Memory& memory) const {
        memory.pressed_in_air =
            (memory.pressed_in_air || actor.pressed(button)) && actor.held(button) && !actor.may_jump();
    }

    Answer can_start(const Actor& actor, const Memory& memory) const {
        const bool wanted = needs_new_press ? memory.pressed_in_air : actor.held(button);
        return wanted && !actor.grounded() && actor.velocity().y <= 0 ? Answer::yes : Answer::no;
    }

    void run(Actor& actor) const {
        if (!actor.held(button)) return actor.finish_now();
        const Vec3 before = actor.velocity();
        actor.apply_gravity();
        const double slowed = std::min(before.y + braking * actor.dt(), -sink_speed * actor.terminal_scale);
        const double fall = std::max(actor.velocity().y, slowed);

        Vec3 level = horizontal(before);
        if (actor.intent().moving()) {
            const Vec3 wanted = actor.intent().move * (actor.run_speed() * speed_share);
            level = move_toward(level, wanted, acceleration * actor.dt());
        }
        face_stick(actor, turn_rate);
        actor.set_velocity(level + unit_y * fall);
        actor.move_in_air();
    }

    static void declare(Declaration<Glide>& module) {
        module.story("The gliders, capes and parachutes of platformers.",
                     "Press the button in the air and hold it. From the top of the rise on, the fall is "
                     "braked to `sink_speed`, and the stick draws the course toward `speed_share` of the "
                     "run. Letting go or landing ends it.\n\n"
                     "It does not use the press up, so with `double_jump` one press jumps and then glides.");
        module.property(&Glide::sink_speed,
                        {"sink_speed", Unit::speed, 2, 0, unlimited, "How fast a glide loses height."});
        module.property(&Glide::braking, {"braking", Unit::acceleration, 60, 0, unlimited,
                                          "How hard it slows a faster fall: lower swoops further."});
        module.property(&Glide::speed_share, {"speed_share", Unit::none, 0.9, 0, 100,
                                              "The speed at full stick, as a share of the run's."});
        module.property(
            &Glide::acceleration,
            {"acceleration", Unit::acceleration, 14, 0, unlimited,
             "How fast the stick changes the course: lower makes wider turns. With none, it holds."});
        module.property(&Glide::turn_rate, {"turn_rate", Unit::turn_rate, 270, 0, unlimited,
                                            "How fast the body turns toward the stick."});
        module.flag(&Glide::needs_new_press, "needs_new_press", true,
                    "Whether the button must go down in the air. Otherwise every held jump ends in a glide.");
        module.button(&Glide::button, "button", "jump", "The button that glides while it is held.");
        module.before<&Glide::watch_button>();
        module
            .state<&Glide::run>({.name = "glide",
                                 .priority = priority::glide,
                                 .traits = airborne,
                                 .animation = Animation::glide,
                                 .demonstration = {{.seconds = 0.3, .move = {0, 1}, .buttons = {"jump"}},
                                                   {.seconds = 0.1, .move = {0, 1}},
                                                   {.seconds = 1.5, .move = {0, 1}, .buttons = {"button"}}}})
            .can_start<&Glide::can_start>();
    }
};

}  // namespace

Module glide_module() {
    return make_module<Glide>("glide", "Sinks slowly and steers while a button is held.");
}

}  // namespace gambol
