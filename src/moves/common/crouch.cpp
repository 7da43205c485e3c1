// Crouching. The body's height is kept apart from the state, so that it is right in every state: a jump or a
// fall under a roof stays low, and the body grows again wherever it first has room.
#include <algorithm>

#include "moves/common/moves.hpp"

namespace gambol {
namespace {

struct Crouch {
    double speed_share, acceleration;
    Button button;

    struct Memory {
        bool down = false;
    };

    void fit_body(Actor& actor, Memory& memory) const {
        if (actor.held(button)) {
            memory.down = true;
            actor.resize(std::min(actor.motor().crouch_height, actor.motor().height));
        } else if (memory.down) {
            memory.down = !actor.resize(actor.motor().height);
        }
    }

    static Answer can_start(const Actor& actor, const Memory& memory) {
        return memory.down && actor.grounded() ? Answer::yes : Answer::no;
    }

    void run(Actor& actor, const Memory& memory) const {
        if (!memory.down) {
            actor.finish_now();
            return;
        }
        const Vec3 wanted = actor.intent().move * (actor.run_speed() * speed_share);
        const Vec3 eased = move_toward(horizontal(actor.velocity()), wanted, acceleration * actor.dt());
        face_stick(actor, actor.motor().turn_rate);
        actor.set_velocity(acceleration > 0 ? eased : wanted);
        actor.move_on_ground();
    }

    static void declare(Declaration<Crouch>& module) {
        module.story(
            "The crouch of most first-person and third-person games.",
            "While the button is held the body is `motor.crouch_height` tall, in the air too. Once it is let "
            "go, the body grows back wherever it first has room, so a jump or a fall under a roof stays "
            "low.\n\n"
            "On the ground it moves at `speed_share` of the run, with the same grip on every floor.");
        module.property(&Crouch::speed_share, {"speed_share", Unit::none, 0.35, 0, 1,
                                               "The speed while crouching, as a share of the run's."});
        module.property(&Crouch::acceleration,
                        {"acceleration", Unit::acceleration, 30, 0, unlimited,
                         "How fast a crouching body speeds up and slows down: lower lets a run slide on for "
                         "longer. 0 changes speed at once."});
        module.button(&Crouch::button, "button", "crouch", "The button that crouches while it is held.");
        module.before<&Crouch::fit_body>();
        module
            .state<&Crouch::run>({.name = "crouch",
                                  .priority = priority::crouch,
                                  .traits = ducking,
                                  .animation = Animation::crouch,
                                  .demonstration = {{.seconds = 0.3, .buttons = {"button"}},
                                                    {.seconds = 0.7, .move = {0, 1}, .buttons = {"button"}}}})
            .can_start<&can_start>();
    }
};

}  // namespace

Module crouch_module() {
    return make_module<Crouch>(
        "crouch", "Lowers the body to motor.crouch_height while held, and until it has room to stand.");
}

}  // namespace gambol
