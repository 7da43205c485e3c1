// Aiming a cannon from inside, and being fired.
#include "interactions/rules.hpp"

namespace gambol {
namespace interactions {
namespace {

struct Cannon : Part {
    double seat_height, aim_rate, highest_pitch, widest_yaw, speed, barrel;
    StateLink shot;

    struct Memory {
        double pitch = 0, yaw = 0;  ///< In steps, from the cannon's front.
    };

    void climb_in(Actor& actor, Memory& memory) const {
        memory = {};
        actor.set_velocity({});
        if (const std::optional<ObjectView> cannon = engaged(actor))
            glide_by(actor, horizontal(cannon->pose.position));
    }

    void fire(Actor& actor, const Memory& memory) const {
        Limbs body(actor);
        const auto pitch = static_cast<Angle>(memory.pitch);
        const Vec3 way = body.ahead() * sm64::cosine_of(pitch) + unit_y * sm64::sine_of(pitch);
        glide_by(actor, way * body.metres(barrel));
        actor.consume(rules->jump);
        actor.launch(way * body.metres_a_second(speed));
        actor.emit(events::sound, 0, {}, shared(actor).engaged, "cannon");
        actor.claim();
        if (actor.hand_over(shot)) return;
        actor.begin_flight({.maximum_cap = unlimited});
        actor.finish();
    }

    void aim(Actor& actor, Memory& memory) const {
        Limbs body(actor);
        const std::optional<ObjectView> cannon = engaged(actor);
        if (!cannon) return actor.finish_now();
        const Vec2 stick = body.on_screen();
        memory.pitch = std::clamp(memory.pitch - aim_rate * stick.y * body.pace, 0.0, highest_pitch);
        memory.yaw = std::clamp(memory.yaw - aim_rate * stick.x * body.pace, -widest_yaw, widest_yaw);
        actor.set_facing(cannon->facing() + memory.yaw * sm64::degrees_in_a_step);
        glide_by(actor, cannon->pose.position + unit_y * body.metres(seat_height));
        vitals(actor).hidden = vitals(actor).cap_paused = true;
        if (actor.pressed(rules->jump) && !body.is_first_tick()) fire(actor, memory);
    }

    /// The barrel's pitch, as a share of a right angle.
    static double raised(const AnimationState& /*state*/, const Memory& memory) {
        return memory.pitch / sm64::quarter_turn;
    }

    static void declare(Declaration<Cannon>& module) {
        using namespace measure;
        module.story(
            "Super Mario 64's cannons.",
            "Touching a cannon puts the character inside it, hidden. The stick aims as on a screen, up to "
            "`highest_pitch` and `widest_yaw` from the cannon's front. Jump fires at `speed`.\n\n"
            "The flight is that of `sm64_cannon_shot` if the moveset has it, and otherwise an ordinary fall "
            "with no cap on its speed.");
        join(module);
        declare_figures(
            module,
            {{&Cannon::seat_height, "seat_height", distance, 350,
              "How far above the cannon's base the body waits."},
             {&Cannon::aim_rate, "aim_rate", number, 10,
              "The steps by which each of the stick's 64 counts turns the barrel in a tick."},
             {&Cannon::highest_pitch, "highest_pitch", angle, 14563, "The steepest shot."},
             {&Cannon::widest_yaw, "widest_yaw", angle, 16384,
              "How far it aims to each side of the cannon's front."},
             {&Cannon::speed, "speed", measure::speed, 100, "The speed of the shot."},
             {&Cannon::barrel, "barrel", distance, 120, "How far along the barrel the shot starts."}});
        module.link(&Cannon::shot, "cannon_shot", "sm64");
        module
            .state<&Cannon::aim>(
                state_of("in_cannon", rank::scene, airborne | intangible | flying, Animation::crouch))
            .enter<&Cannon::climb_in>()
            .progress<&raised>();
    }
};

}  // namespace
}  // namespace interactions

Module cannon_module() {
    return make_module<interactions::Cannon>("cannon",
                                             "Climbs into a cannon, aims it with the stick, and fires.");
}

}  // namespace gambol
