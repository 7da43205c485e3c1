// A flight from a pad to its target. Each end of the arc is kept in the space of what it is fixed to, and the
// arc is drawn afresh on every tick. So both ends may move, and gravity may turn the frame as it likes.
#include <algorithm>

#include "gambol/event.hpp"
#include "gambol/launch_arc.hpp"
#include "moves/common/launch_target.hpp"
#include "moves/common/moves.hpp"

namespace gambol {
namespace {

/// The cosine of 5 degrees. A body this near to the target's up has no turn left to wait for.
constexpr double aligned = 0.996;

struct LaunchPad {
    double speed, arc, approach_time, turn_time;
    bool needs_press;
    Button button;
    StateLink flying_state, approach;

    struct Memory {
        Vec3 start{};      ///< In the pad's space.
        Vec3 target_up{};  ///< In the target's.
        double height = 0;
        int ticks = 0, flown = 0;
        Zone pad{};
    };

    static LaunchArc arc_of(const ZoneView& pad, const Memory& flight) {
        return {to_world(pad.pose, flight.start), rotate(pad.pose.rotation, unit_y), pad.target->position,
                rotate(pad.target->rotation, flight.target_up), flight.height};
    }

    Answer can_start(const Actor& actor) const {
        if (needs_press && !actor.pressed(button)) return Answer::no;
        const std::optional<ZoneView> pad = actor.touched_zone(ZoneKind::launch_pad);
        return pad && pad->target ? Answer::yes : Answer::no;
    }

    void enter(Actor& actor, Memory& flight) const {
        const std::optional<ZoneView> pad = actor.touched_zone(ZoneKind::launch_pad);
        if (!pad || !pad->target) return;
        const ZoneSettings& settings = *pad->settings;
        const Vec3 pad_up = rotate(pad->pose.rotation, unit_y);
        flight.pad = pad->zone;
        flight.start = to_local(pad->pose, {});
        flight.target_up =
            arrival_up(settings, pad_up, *pad->target, [&](const Cast& ray) { return actor.cast(ray); });
        flight.height = settings.arc_height.value_or(arc * length(pad->target->position));
        const double seconds = settings.flight_time.value_or(arc_of(*pad, flight).rough_length() / speed);
        flight.ticks = std::max(actor.ticks_in(seconds), 1);
        if (needs_press) actor.consume(button);
        actor.launch({});
        actor.emit(events::launched, flight.ticks * actor.dt(), pad_up);
    }

    void run(Actor& actor, Memory& flight) const {
        const std::optional<ZoneView> pad = actor.zone(flight.pad);
        if (!pad || !pad->target) return drop(actor);
        const int overtime = ++flight.flown - flight.ticks;
        const double share = std::min(1.0 * flight.flown / flight.ticks, 1.0);
        // Gravity acts before states do, so it learns of even the shortest flight only on its second tick.
        if (actor.in_state(flying_state) && flight.flown > 1 && -overtime <= actor.ticks_in(approach_time))
            begin_approach(actor, flight);
        // Until gravity has turned its feet to the target, the body needs room for its head. With no more
        // than that, a turn about its centre puts the feet on the arc.
        const Vec3 target_up = rotate(pad->target->rotation, flight.target_up);
        const double askew = std::clamp(2 * (cosine(actor.motor().slope_limit) - target_up.y), 0.0, 1.0);
        const Vec3 way = arc_of(*pad, flight).at(share) + target_up * (askew * actor.height() * share);

        const double reach = overtime >= 0 ? std::max(actor.motor().step_height, actor.motor().radius) : 0;
        actor.set_velocity(way / actor.dt());
        const Vec3 travel = actor.fly(way, {.landing_tolerance = reach}).travel;
        actor.set_velocity(travel / actor.dt());
        if (overtime < 0 && horizontal(travel) != Vec3{})
            face(actor, heading(travel), actor.motor().turn_rate);
        const bool settled = target_up.y >= aligned || (actor.grounded() && askew == 0);
        if (overtime >= (settled ? 0 : actor.ticks_in(turn_time))) {
            actor.set_velocity({});
            actor.finish();
        } else if (length(way - travel) > actor.height()) {
            actor.finish();
        }
    }

    /// A flight that has ended is forgotten, so that a forced state cannot take it up again.
    static void forget(Actor& /*actor*/, Memory& flight) { flight = {}; }

    void begin_approach(Actor& actor, Memory& flight) const {
        const Memory kept = flight;
        actor.hand_over(approach);
        flight = kept;
    }

    static void drop(Actor& actor) {
        actor.begin_flight({.maximum_cap = unlimited});
        actor.finish_now();
    }

    static void declare(Declaration<LaunchPad>& module) {
        module.story(
            "The launch stars of Super Mario Galaxy, and the jump pads of arena shooters.",
            "A touch, or with `needs_press` the button, starts an arc that leaves along the pad's +Y and "
            "comes down on the target's face. Both ends follow their bodies. Gravity does not bend it, and "
            "the input is ignored. `speed` and `arc` serve a pad that gives no time or height of its own.\n\n"
            "The flight goes through the motor. It slides past what it grazes, and ends in a fall once "
            "something holds it back by its own height, so raise the pad's `arc_height` to clear an "
            "obstacle. `launch_arc`, in the header of that name, gives the curve for drawing.\n\n"
            "Only in its last `approach_time` may gravity seek the nearest planet, so a flight to another is "
            "one `planet_changed` event, on arrival. If the feet have yet to turn to the target, the body "
            "waits over it for up to `turn_time`.");
        module.property(&LaunchPad::speed, {"speed", Unit::speed, 22, 0.1, unlimited,
                                            "The mean speed of a flight whose pad gives no time."});
        module.property(&LaunchPad::arc,
                        {"arc", Unit::none, 0.25, 0, 10,
                         "The height of an arc whose pad gives none, as a share of the distance."});
        module.property(
            &LaunchPad::approach_time,
            {"approach_time", Unit::time, 0.4, 0, 10,
             "How long before the end gravity may seek the nearest planet, and turn the feet to it."});
        module.property(&LaunchPad::turn_time,
                        {"turn_time", Unit::time, 1, 0, 10,
                         "How long the body waits over the target for gravity to turn its feet down."});
        module.flag(&LaunchPad::needs_press, "needs_press", false,
                    "Whether a pad waits for the button. Otherwise a touch is enough.");
        module.button(&LaunchPad::button, "button", "action", "The button that sets a pad off.");
        module.link(&LaunchPad::flying_state, "launch");
        module.link(&LaunchPad::approach, "launch_approach");
        module.reacts_to(launch_pad_feature);
        module
            .state<&LaunchPad::run>({.name = "launch",
                                     .priority = priority::launch,
                                     .traits = ground_or_air | flying | hands_full,
                                     .animation = Animation::fly})
            .can_start<&LaunchPad::can_start>()
            .enter<&LaunchPad::enter>()
            .leave<&forget>();
        module
            .state<&LaunchPad::run>({.name = "launch_approach",
                                     .priority = priority::launch + 1,
                                     .traits = ground_or_air | hands_full,
                                     .animation = Animation::fly})
            .leave<&forget>();
    }
};

}  // namespace

Module launch_pad_module() {
    return make_module<LaunchPad>("launch_pad",
                                  "Flies from a launch pad's zone to its target, along an arc.");
}

}  // namespace gambol
