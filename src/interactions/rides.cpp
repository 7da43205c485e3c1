// Being taken along: on a shell, under an owl, and in a grabber's arms.
#include "interactions/rules.hpp"

namespace gambol {
namespace interactions {
namespace {

struct Rides : Part {
    double least_speed, top_speed, acceleration, turn_rate, jump_rise, crash_angle, crash_speed;
    double owl_drop, grab_ticks, throw_speed, throw_rise;

    // ---- The shell

    void crash(Actor& actor) const {
        Limbs body(actor);
        actor.emit(events::bonked, length(actor.velocity()), actor.last_move().wall_normal);
        set_speed(body, -crash_speed);
        if (!knock(actor, *rules, Knock::normal)) actor.finish();
    }

    void ride(Actor& actor) const {
        if (!shared(actor).riding || !actor.object(vitals(actor).held) || actor.pressed(rules->crouch)) {
            actor.consume(rules->crouch);
            return actor.finish_now();
        }
        Limbs body(actor);
        const double target = std::max(top_speed * body.strength(), least_speed);
        const double speed = move_toward(length(body.level()), target, acceleration * body.pace);
        body.turn_to_stick(turn_rate);
        body.set_level(body.ahead() * speed);
        if (actor.grounded() && actor.pressed(rules->jump)) {
            actor.consume(rules->jump);
            jump_up(actor, body.metres_a_second(jump_rise));
        }
        const Moved& moved = actor.grounded() ? actor.move_on_ground(true) : actor.move_in_air();
        if (moved.hit_wall && dot(moved.wall_normal, body.ahead()) < -cosine(crash_angle))
            return crash(actor);
        if (!moved.grounded) actor.apply_gravity();
    }

    static void mount(Actor& actor) { actor.begin_flight(); }
    void dismount(Actor& actor) const {
        if (shared(actor).riding) release(actor, *rules);
    }

    // ---- The owl, and a grabber

    void hang(Actor& actor) const {
        const std::optional<ObjectView> owl = engaged(actor);
        shared(actor).since_owl = 0;
        if (!owl || !actor.held(rules->jump)) return actor.finish_now();
        actor.set_facing(owl->facing());
        actor.set_velocity(owl->velocity);
        glide_by(actor, owl->pose.position - unit_y * Senses(actor).metres(owl_drop));
    }

    /// A host's grabber ends this by launching the character. An automatic one throws it after a while.
    void struggle(Actor& actor) const {
        Limbs body(actor);
        const std::optional<ObjectView> grabber = engaged(actor);
        if (!grabber) return actor.finish_now();
        actor.set_facing(grabber->facing());
        actor.set_velocity({});
        glide_by(actor, grabber->pose.position + unit_y * grabber->facts->shape.height);
        if (!grabber->facts->automatic || body.count() < grab_ticks) return;
        body.set_rise(throw_rise);
        set_speed(body, throw_speed);
        vitals(actor).shielded = rules->health->shield_ticks;
        if (!knock(actor, *rules, Knock::normal)) actor.finish();
    }

    static void declare(Declaration<Rides>& module) {
        using namespace measure;
        module.story(
            "Super Mario 64's Koopa shell, owl and grabbing enemies. The shell's figures are gambol's own.",
            "Landing on a shell or walking into it starts a ride that attacks whatever it touches. The stick "
            "steers and speeds it, jump jumps, and crouch gets off. A wall or a blow ends it. The shell "
            "follows the character, and the game can remove it at any time.\n\n"
            "An owl carries the character for as long as jump is held. In a grabber's arms there is no "
            "control until the game calls `World::launch`, or an automatic grabber throws after "
            "`grab_ticks`.");
        join(module);
        declare_figures(
            module,
            {{&Rides::least_speed, "shell_least_speed", speed, 24, "The speed of a shell with no stick."},
             {&Rides::top_speed, "shell_top_speed", speed, 64, "Its speed at full stick."},
             {&Rides::acceleration, "shell_acceleration", gain, 1, "How fast it changes speed."},
             {&Rides::turn_rate, "shell_turn_rate", turning, 2048, "How fast it turns toward the stick."},
             {&Rides::jump_rise, "shell_jump", speed, 42, "The upward speed of its jump."},
             {&Rides::crash_speed, "shell_crash_speed", speed, 16,
              "The speed at which a wall throws its rider off."},
             {&Rides::owl_drop, "owl_drop", distance, 92.5, "How far below an owl the feet hang."},
             {&Rides::grab_ticks, "grab_ticks", ticks, 45, "How long an automatic grabber holds on."},
             {&Rides::throw_speed, "throw_speed", speed, 30, "The speed at which it then throws."},
             {&Rides::throw_rise, "throw_rise", speed, 40, "That throw's upward speed."}});
        module.property(&Rides::crash_angle, {"shell_crash_angle", Unit::angle, 45, 0, 90,
                                              "A wall within this of head-on ends a ride."});
        StateSettings riding =
            state_of("riding_shell", rank::held, ground_or_air | attacking | ramming, Animation::crouch);
        riding.traits &= static_cast<Traits>(~hands_full);
        module.state<&Rides::ride>(riding).enter<&mount>().leave<&Rides::dismount>();
        module.state<&Rides::hang>(state_of("riding_owl", rank::held, airborne | flying, Animation::hang));
        module.state<&Rides::struggle>(
            state_of("grabbed", rank::held, airborne | invulnerable, Animation::hurt));
    }
};

}  // namespace
}  // namespace interactions

Module rides_module() {
    return make_module<interactions::Rides>("rides",
                                            "Rides a shell, hangs from an owl, and is held by a grabber.");
}

}  // namespace gambol
