// Floors that act on whatever stands on them: conveyors, ice and bounce pads.
#include "gambol/event.hpp"
#include "moves/common/parabola.hpp"

namespace gambol {
namespace {

struct Conveyor {
    double share;

    void carry(Actor& actor) const {
        const Vec3 belt = actor.floor_effects().conveyor;
        if (belt != Vec3{} && on_its_feet(actor)) actor.convey(belt * share);
    }

    /// As on a platform, the part of a landing's speed that matches the belt's is the belt's from then on.
    /// Otherwise each hop would add it again.
    void match_landing(Actor& actor) const {
        if (!actor.last_move().landed) return;
        const Vec3 belt = horizontal(actor.floor_effects().conveyor) * share;
        if (belt == Vec3{}) return;
        const Vec3 matched = belt * std::clamp(dot(actor.velocity(), belt) / length_squared(belt), 0.0, 1.0);
        actor.set_velocity(actor.velocity() - matched);
    }

    static void declare(Declaration<Conveyor>& module) {
        module.story("The conveyor belts of platformers.",
                     "A body of the level that has a conveyor's velocity carries whoever stands on it as a "
                     "moving platform would, and a jump takes that along. The part of a landing's speed that "
                     "matches the belt becomes the belt's, so hopping along one gains nothing. A character "
                     "that hangs from its edge is not carried.");
        module.property(&Conveyor::share, {"share", Unit::none, 1, 0, 10,
                                           "The share of a belt's velocity that it gives this character."});
        module.reacts_to(conveyor_feature);
        module.before<&Conveyor::carry>();
        module.after<&Conveyor::match_landing>();
    }
};

struct Ice {
    double slippery_grip, very_slippery_grip;

    void slip(Actor& actor) const {
        if (!actor.grounded() || actor.ground_minds_surfaces()) return;
        const Surface surface = actor.ground().label.surface;
        if (surface == Surface::slippery) actor.limit_grip(slippery_grip);
        if (surface == Surface::very_slippery) actor.limit_grip(very_slippery_grip);
    }

    static void declare(Declaration<Ice>& module) {
        module.story("The ice of platformers, for ground movement that has none of its own.",
                     "On a floor whose surface is slippery or very slippery, it limits how fast any state on "
                     "the ground can change the velocity. It does nothing under a ground-movement module "
                     "that reads surfaces itself, as `run`, `facing_run` and `sm64_walk` do.");
        module.property(&Ice::slippery_grip, {"slippery_grip", Unit::acceleration, 16, 0.01, unlimited,
                                              "The fastest change of velocity on a slippery floor."});
        module.property(&Ice::very_slippery_grip,
                        {"very_slippery_grip", Unit::acceleration, 5, 0.01, unlimited,
                         "The same on a very slippery floor: lower slides further."});
        module.before<&Ice::slip>();
    }
};

struct BouncePad {
    double share, boost;
    Button button;
    StateLink bounce;

    /// It acts before a state is chosen, so that no jump takes the place of a bounce.
    void throw_off(Actor& actor) const {
        const double pad_speed = actor.floor_effects().bounce * share;
        if (pad_speed <= 0 || !on_its_feet(actor)) return;
        const double speed = pad_speed * (actor.held(button) || actor.pressed(button) ? 1 + boost : 1);
        const Vec3 normal = actor.ground().normal;
        const Vec3 along = actor.velocity() - normal * dot(actor.velocity(), normal);
        actor.consume(button);
        actor.hand_over(bounce);
        actor.leniency.platform_inertia = 1;
        actor.launch(along + normal * speed);
        actor.begin_flight({.maximum_cap = unlimited});
        actor.emit(events::bounced, speed, normal);
    }

    static void declare(Declaration<BouncePad>& module) {
        module.story("The springboards and trampolines of platformers.",
                     "Standing on a body of the level that has a bounce throws the character along the "
                     "floor's normal at that speed, and reports `bounced`. It keeps its motion along the "
                     "face and all of a platform's, past the air's cap. Holding the button adds `boost`.\n\n"
                     "The pad acts before any state is chosen, so no jump takes its place. Any air move can "
                     "cut into the rise.");
        module.property(&BouncePad::share, {"share", Unit::none, 1, 0, 10,
                                            "The share of a pad's speed that it gives this character."});
        module.property(&BouncePad::boost, {"boost", Unit::none, 0.15, 0, 10,
                                            "The share of speed that holding the button adds."});
        module.button(&BouncePad::button, "button", "jump", "The button that bounces higher.");
        module.link(&BouncePad::bounce, "pad_bounce");
        module.reacts_to(bounce_feature);
        module.before<&BouncePad::throw_off>();
        module.state<&rise>(rising_settings("pad_bounce"));
    }
};

}  // namespace

Module conveyor_module() {
    return make_module<Conveyor>("conveyor", "Is carried along by a body that has a conveyor's velocity.");
}

Module ice_module() {
    return make_module<Ice>("ice",
                            "Makes slippery floors slip, under a ground-movement module that ignores them.");
}

Module bounce_pad_module() {
    return make_module<BouncePad>("bounce_pad",
                                  "Is thrown off a body that has a bounce, along its face's normal.");
}

}  // namespace gambol
