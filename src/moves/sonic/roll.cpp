// Rolling: no acceleration, little friction, and slopes that give more than they take.
#include "moves/sonic/moves.hpp"
#include "moves/sonic/rolling.hpp"

namespace gambol::sonic {

void Rolling::pull(Runner& body) const {
    double pull = body.slope_pull(downhill);
    if ((body.speed >= 0) == (pull < 0)) pull = body.rounded_down(pull * uphill_share);
    body.speed += pull * body.pace;
    body.pull_aside(downhill, 0);
}

bool Rolling::steer(Runner& body) const {
    if (!body.steers()) return false;
    if (body.speed * body.push >= 0) {
        if (turn_around != never) body.face(body.push);
        return false;
    }
    const double braking = body.figure(brake);
    if (turn_around == below_brake_and_friction &&
        std::abs(body.speed) < (braking + body.friction(friction)) * body.pace) {
        body.speed = body.push * turn_speed;
        return true;
    }
    if (body.brake(braking) && turn_around == below_brake) body.speed = body.push * turn_speed;
    return false;
}

void Rolling::coast(Runner& body, double start, bool has_friction) const {
    if (turn_around == never) {
        body.speed -= sign_of(body.speed) * body.friction(friction) * body.pace;
        if (sign_of(body.speed) != sign_of(start)) body.speed = 0;
    } else if (has_friction) {
        body.apply_friction(body.friction(friction));
    }
    if (basics->steers_first && body.speed != 0) pull(body);
    if (cap == ground_speed) body.speed = std::clamp(body.speed, -top_speed, top_speed);

    bool stands = body.speed == 0 || std::abs(body.speed) < stop_speed;
    if (stands && (body.actor.must_roll || !body.uncurl())) {
        stands = false;
        if (body.push != 0) body.face(body.push);
        body.speed = body.facing() * forced_speed;
    }
    if (!basics->steers_first || !try_jump(body)) move(body, stands);
}

void Rolling::move(Runner& body, bool stands) const {
    body.advance(body.store_velocity(cap == horizontal_velocity ? top_speed : no_limit));
    if (stands || !body.actor.grounded()) return body.settle();
    if (!body.actor.in_state(basics->roll)) set_off(body, false);
}

void Rolling::set_off(Runner& body, bool moves) const {
    body.curl();
    if (!body.actor.hand_over(basics->roll)) body.settle();
    if (moves) body.advance(body.store_velocity());
    if (!body.actor.grounded()) body.settle();
}

namespace {

struct Roll : Rolling {
    void offer(Actor& actor) const { actor.memory(basics->memory).roll_speed = start_speed; }

    /// This family's own run starts a roll in the middle of its tick.
    Answer can_start(const Actor& actor) const {
        if (actor.in_family() || !actor.grounded()) return Answer::no;
        const double speed = length(actor.velocity()) / (pixel * rate * actor.motor().scale);
        const bool asks = actor.held(basics->down) && speed >= start_speed;
        return asks || actor.must_roll ? Answer::yes : Answer::no;
    }

    void enter(Actor& actor) const {
        Runner body(actor, *basics);
        if (!body.memory.ball && body.speed >= 0 && body.speed < boost) body.speed = boost;
        body.curl();
    }

    void run(Actor& actor) const {
        Runner body(actor, *basics);
        if (!body.take_ground(grip)) return;
        body.curl();
        if (!basics->steers_first) {
            if (try_jump(body)) return;
            pull(body);
        }
        const double start = body.speed;
        coast(body, start, !steer(body));
    }

    static void declare(Declaration<Roll>& module) {
        using namespace measure;
        module.story(
            "The roll of the classic Sonic games. Sonic & Knuckles and Sonic Mania each change how it ends.",
            "Hold down, with neither left nor right, at `start_speed` or more after that tick's friction. A "
            "ball cannot speed itself up: `friction` always acts, and the stick only adds `brake`. A slope "
            "pulls it down by `slope`, and holds a climb back by only `uphill_share` of that. It attacks "
            "whatever it touches.\n\n"
            "Letting go of down does nothing. It stands up at rest or below `stop_speed`, and is pushed on "
            "where it has no room to. In free 3D the stick turns it by `grip`.");
        join(module);
        declare_by_condition<Roll>(module, &Roll::friction, "friction", gain,
                                   {0.0234375, 0.01171875, 0.046875, 0.09375, 0.046875},
                                   "How fast a roll slows, whatever the stick does.");
        declare_by_condition<Roll>(module, &Roll::brake, "brake", gain, {0.125, 0.125, 0.125, 0.125, 0.125},
                                   "What the stick adds to that, held against the roll.");
        module.choice(
            &Roll::turn_around, "turn_around", {"below_brake", "below_brake_and_friction", "never"},
            "When braking turns a roll round: below the brake, with friction afterwards; below the two "
            "together, to exactly turn_speed; or never, so that it stops, and keeps its facing.");
        module.choice(&Roll::cap, "cap", {"horizontal_velocity", "ground_speed", "nothing"},
                      "What top_speed limits. Under the first, the excess is kept, and holds it at the limit "
                      "for longer.");
        module.flag(&Roll::air_lock, "air_lock", true, "Whether a jump from a roll cannot be steered.");
        declare_figures(
            module,
            {{&Roll::start_speed, "start_speed", speed, 0.5, "The least speed at which down starts a roll."},
             {&Roll::stop_speed, "stop_speed", speed, 0, "It stands up below this speed, or else at rest."},
             {&Roll::turn_speed, "turn_speed", speed, 0.5,
              "The speed at which a roll that turns round sets off."},
             {&Roll::boost, "boost", speed, 0, "A slower roll to the right starts at this speed."},
             {&Roll::top_speed, "top_speed", speed, 16, "The limit of what is capped."},
             {&Roll::downhill, "slope", gain, 0.3125, "The pull of a vertical slope, going down."},
             {&Roll::uphill_share, "uphill_share", share, 0.25, "The share of it that holds a climb back."},
             {&Roll::forced_speed, "forced_speed", speed, 2,
              "The push for a roll that stops where it may not stand."},
             {&Roll::grip, "grip", gain, 0.1875,
              "In free 3D, the sideways acceleration with which it turns."}});
        module.before<&Roll::offer>();
        module
            .state<&Roll::run>({.name = "roll",
                                .priority = rank::roll,
                                .traits = attacking | ramming | ducking,
                                .animation = Animation::roll,
                                .demonstration = {cue(60, 1), cue(40, 0, {"down"})}})
            .can_start<&Roll::can_start>()
            .enter<&Roll::enter>();
    }
};

}  // namespace

const Module& roll_module() {
    static const Module module =
        make_module<Roll>("sonic_roll", "Curls into a ball that keeps its speed, and gains downhill.");
    return module;
}

}  // namespace gambol::sonic
