// Heading Air: the stick speeds a flight up along its facing and shifts it sideways, and never turns it.
// Its hooks read only the shared state, so they serve any family's jumps.
#include "moves/sm64/move.hpp"
#include "moves/sm64/steering.hpp"

namespace gambol::sm64 {
namespace {

struct HeadingAir : Move<HeadingAir> {
    Drift drift;
    double side_speed, gravity, terminal_speed;
    StateLink falling;

    struct Memory {
        Override gravity, fast_speed;
        /// Across the facing: the speed that the flight began with, and that which the stick last added.
        double carried = 0, shifted = 0;
    };

    static void begin_flight(Actor& actor, Memory& flight, const FlightLimits& limits) {
        const Senses body(actor);
        flight = {Override(limits.gravity), Override(limits.minimum_cap),
                  body.speed_along(along(body.facing() + quarter_turn))};
    }

    void steer(Actor& actor, Memory& flight) const {
        Limbs body(actor);
        const Angle off = body.off();
        const Vec3 ahead = body.ahead(), side = along(body.facing() + quarter_turn);
        const double fast =
            std::max(drift.fast_speed, on_grid(flight.fast_speed.or_else(0) / body.metres_a_second(1)));
        const double speed = drift.limited(body, drift.pushed(body, body.speed_along(ahead), off), fast);
        // The game has no such speed. Another family's launch or the host's may, until a wall or drag takes
        // it.
        if (flight.carried != 0) {
            const double left = body.speed_along(side) - flight.shifted;
            flight.carried = std::clamp(flight.carried, std::min(left, 0.0), std::max(left, 0.0));
            flight.carried = move_toward(flight.carried, 0, drift.drag * body.pace);
        }
        flight.shifted = side_speed * body.strength() * sine_of(off);
        body.set_level(ahead * speed + side * (flight.shifted + flight.carried));
    }

    void apply_gravity(Actor& actor, const Memory& flight) const {
        fall_faster(actor, flight.gravity.or_else(gravity), terminal_speed);
    }

    void enter(Actor& actor, Memory& flight) const {
        if (actor.flight_goes_on()) return;
        if (!actor.disturbed()) Hero(actor, *basics).aim();
        actor.memory(basics->memory).drop = 0;
        begin_flight(actor, flight, {});
    }

    void run(Actor& actor, Memory& flight) const {
        if (actor.in_state(falling))
            return Hero(actor, *basics).fly_as_usual({Landing::fall, AirRules::dive, true, true});
        // Another family's state is flying by this module, and expects a wall to take its speed.
        steer(actor, flight);
        if (!actor.move_in_air().grounded) actor.apply_gravity();
    }

    static void declare(Declaration<HeadingAir>& module) {
        using namespace measure;
        module.story("Super Mario 64's air control.",
                     "The part of the stick along the facing adds speed by `push`, against `drag`. The part "
                     "across it shifts the body sideways at up to `side_speed`, which ends with the stick. "
                     "The body never turns. `fast_speed` is no cap: past it there is only more drag.\n\n"
                     "It steers any family's jumps. Its own `gravity` acts only where no rule of "
                     "`gravity_rules` does.");
        join_family(module);
        Drift::declare(module, &HeadingAir::drift, "");
        declare_figures(module,
                        {{&HeadingAir::side_speed, "side_speed", speed, 10,
                          "The sideways speed of a full stick across the facing. It does not build up."}});
        module.property(&HeadingAir::gravity, {"gravity", Unit::acceleration, 36, 0, unlimited,
                                               "The pull, where no gravity rule applies."});
        module.property(&HeadingAir::terminal_speed, {"terminal_speed", Unit::speed, 22.5, 0, unlimited,
                                                      "The fastest such fall. 0 sets no limit."});
        module.link(&HeadingAir::falling, "fall");
        module.air_movement<&HeadingAir::gravity, &begin_flight, &HeadingAir::steer,
                            &HeadingAir::apply_gravity>();
        StateSettings fall = fall_settings();
        // This family jumps in states of their own, right down to the ground, so it takes an edge to fall.
        fall.demonstration = {running(20), running(25, {"jump"}), cue(25), cue(45, {}, {0, -1})};
        fall.demonstration_wall = 1.5;
        module.state<&HeadingAir::run>(fall).enter<&HeadingAir::enter>();
    }
};

}  // namespace

Module heading_air_module() {
    return make_module<HeadingAir>(
        "heading_air", "Super Mario 64's air control: along the facing and across it, with no turning.");
}

}  // namespace gambol::sm64
