// Air control, drag and gravity. The hooks read only the shared state, so they serve any family's jumps.
#include "moves/sonic/moves.hpp"
#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

struct Air : Move {
    ByCondition acceleration, gravity, terminal_speed;
    double drag, drag_below, fastest_rise;
    bool cuts_to_top;
    StateLink falling;

    double usual_gravity() const { return gravity.dry * pixel * rate * rate; }

    static void begin_flight(Actor& /*actor*/, const FlightLimits& /*limits*/) {}

    /// `push` is from -1 to 1.
    double pushed(Runner& body, double run, double push) const {
        if (push == 0) return run;
        const double top = body.figure(basics->top), own = run * sign_of(push);
        if (own >= top) return cuts_to_top ? top * sign_of(push) : run;
        const double faster = own + body.figure(acceleration) * std::abs(push) * body.pace;
        return sign_of(push) * (basics->pulls_first ? faster : std::min(faster, top));
    }

    double dragged(Runner& body, double run) const {
        const double rise = body.rise();
        return rise > 0 && rise <= drag_below ? run - body.rounded_down(run * drag) * body.pace : run;
    }

    /// The line of the flight, or from rest that of the stick.
    static Vec3 line_of(Runner& body) {
        const Actor& actor = body.actor;
        if (actor.side_on) return actor.side_on->way;
        const Vec3 level = horizontal(actor.velocity());
        const Vec3 line = normalized(level != Vec3{} ? level : actor.intent().move, unit_x);
        return line.x > 0 || (line.x == 0 && line.z > 0) ? line : -line;
    }

    void steer(Actor& actor) const {
        Runner body(actor, *basics);
        const Vec3 line = line_of(body), stick = actor.intent().move;
        const double push = actor.side_on ? pad_of(actor) : on_grid(dot(stick, line));
        double run = on_grid(dot(body.velocity(), line));
        run = basics->pulls_first ? pushed(body, dragged(body, run), push)
                                  : dragged(body, pushed(body, run, push));
        Vec3 level = line * run;
        if (actor.side_on) {
            if (push != 0) actor.set_facing(actor.side_on->right + (push < 0 ? 180 : 0));
        } else if (actor.intent().moving()) {
            // The part of the stick across the line turns the flight, and never speeds it past the top.
            const Vec3 turned = level + (stick - line * push) * (body.figure(acceleration) * body.pace);
            const double most = std::max(std::abs(run), body.figure(basics->top));
            level = length_squared(turned) > most * most ? turned * (most / length(turned)) : turned;
            actor.set_facing(actor.intent().heading);
        }
        body.set_velocity(level + unit_y * body.rise());
    }

    void apply_gravity(Actor& actor) const {
        Runner body(actor, *basics);
        const double rise = body.rise() - body.lasting_figure(gravity) * actor.gravity_scale * body.pace;
        const double limit = body.lasting_figure(terminal_speed) * actor.terminal_scale;
        body.set_rise(limit > 0 ? std::max(rise, -limit) : rise);
    }

    void run(Actor& actor) const {
        if (!actor.in_state(falling)) {
            // Another family's state is flying by this module.
            steer(actor);
            if (!actor.move_in_air().grounded) actor.apply_gravity();
            return;
        }
        Runner body(actor, *basics);
        if (actor.disturbed()) {
            const Vec3 given = body.velocity();
            body.set_velocity({body.nearest(given.x), body.nearest(given.y), body.nearest(given.z)});
            body.memory.reach = 0;
            body.stand_upright();
            body.uncurl();
        }
        if (fastest_rise > 0 && body.rise() > fastest_rise) body.set_rise(fastest_rise);
        body.steer_in_air();
        if (body.fly_on()) body.come_down();
    }

    static void declare(Declaration<Air>& module) {
        using namespace measure;
        module.story("The air control of the classic Sonic games.",
                     "The stick speeds a flight up toward `sonic_basics.top`, or slows it, at the same "
                     "`acceleration` either way. Near the top of a rise, `drag` takes a share of the run. In "
                     "free 3D, the part of the stick across the flight turns it.\n\n"
                     "It steers any family's jumps. Its own fall is what a body does that runs off a ledge, "
                     "slips off a wall or is thrown by a spring.");
        join(module);
        declare_by_condition(module, &Air::acceleration, "acceleration", gain,
                             {0.09375, 0.046875, 0.1875, 0.375, 0.1875},
                             "How fast the stick changes a flight.");
        declare_by_condition(module, &Air::gravity, "gravity", gain,
                             {0.21875, 0.0625, 0.21875, 0.21875, 0.0625}, "How hard it is pulled down.");
        declare_by_condition(module, &Air::terminal_speed, "terminal_speed", speed, {},
                             "The fastest fall. 0 sets no limit.");
        declare_figures(module, {{&Air::drag, "drag", share, 0.03125,
                                  "The share of its run that a tick takes near the top of a rise."},
                                 {&Air::drag_below, "drag_below", speed, 4,
                                  "That drag acts while it rises no faster than this."},
                                 {&Air::fastest_rise, "fastest_rise", speed, 15.75,
                                  "The fastest rise that is not a jump. 0 sets no limit."}});
        module.flag(&Air::cuts_to_top, "cuts_to_top", true,
                    "Whether holding forward above the top speed cuts it to that.");
        module.link(&Air::falling, "fall");
        module.air_movement<&Air::usual_gravity, &begin_flight, &Air::steer, &Air::apply_gravity>();
        StateSettings fall = fall_settings();
        fall.demonstration = {};  // A jump is its own state right down to the ground.
        module.state<&Air::run>(fall);
    }
};

}  // namespace

Module air_module() {
    return make_module<Air>(
        "sonic_air", "Classic Sonic's air control: twice the run's acceleration, and drag near the top.");
}

}  // namespace gambol::sonic
