// Being knocked back: a short arc with no control, which ends at rest.
#include "moves/sonic/moves.hpp"
#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

struct Hurt : Move {
    struct Arc {
        double run, rise, gravity;
    };
    Arc dry, water;

    const Arc& arc_of(Runner& body) const { return body.memory.wet ? water : dry; }

    /// The blow has left a velocity that points away from what dealt it.
    void enter(Actor& actor) const {
        Runner body(actor, *basics);
        Vec3 away = normalized(horizontal(actor.velocity()), -direction(actor.facing()));
        if (actor.side_on) away = actor.side_on->way * (dot(away, actor.side_on->way) < 0 ? -1 : 1);
        body.set_velocity(away * arc_of(body).run + unit_y * arc_of(body).rise);
        actor.launch(actor.velocity());
        body.memory.reach = 0;
        body.stand_upright();
        body.uncurl();
    }

    void run(Actor& actor) const {
        Runner body(actor, *basics);
        if (!body.fly(
                [&] { body.set_rise(body.rise() - arc_of(body).gravity * actor.gravity_scale * body.pace); }))
            return;
        body.speed = 0;
        body.set_velocity({});
        body.settle();
    }

    static void declare_arc(Declaration<Hurt>& module, Arc Hurt::*arc, const std::string& prefix,
                            const Arc& usual) {
        using namespace measure;
        declare_figures(module, arc, prefix,
                        {{&Arc::run, "run", speed, usual.run, "The speed at which a blow throws it away."},
                         {&Arc::rise, "rise", speed, usual.rise, "That at which it throws it up."},
                         {&Arc::gravity, "gravity", gain, usual.gravity, "The pull until it lands."}});
    }

    static void declare(Declaration<Hurt>& module) {
        module.story("The knock-back of the classic Sonic games.",
                     "With this module, a blow from an object of `interactions` throws the body up and away "
                     "from it, in one fixed arc. There is no control, and no further harm, until it lands at "
                     "rest. What the blow costs is up to `health`.");
        join(module);
        declare_arc(module, &Hurt::dry, "", {2, 4, 0.1875});
        declare_arc(module, &Hurt::water, "water_", {1, 2, 0.0625});
        module
            .state<&Hurt::run>({.name = "hurt",
                                .priority = rank::hurt,
                                .traits = airborne | invulnerable | hands_full,
                                .animation = Animation::hurt})
            .enter<&Hurt::enter>();
    }
};

}  // namespace

Module hurt_module() {
    return make_module<Hurt>("sonic_hurt",
                             "Is thrown back in an arc by a blow, with no control until it lands.");
}

}  // namespace gambol::sonic
