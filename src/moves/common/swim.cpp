// Wading and swimming. Two rules keep the state from flickering: it ends in shallower water than it begins
// in, and no stroke or buoyancy carries the body above the depth at which it floats.
#include "gambol/event.hpp"
#include "moves/common/parabola.hpp"

namespace gambol {
namespace {

// These are shares of the body's height.
/// A swimmer stands up again in water that is this much shallower than it floats in.
constexpr double standing_margin = 0.15;
/// Within this of where it floats, a body is at the surface, and can jump out.
constexpr double surface_band = 0.25;
/// The feet are wet from this depth on, and dry again only once they are out.
constexpr double splash_depth = 0.05;
/// A swimmer leaves the bottom only if there is this much room to float in.
constexpr double least_clearance = 0.02;

/// In seconds. The last of the way to the surface closes with this time constant.
constexpr double settling_time = 0.2;
/// A body that comes up this many times as fast as it can swim was thrown, and breaks the surface.
constexpr double breaching = 1.5;

struct Swim {
    double depth, speed, dive_speed, float_speed, drag_time, turn_rate, jump_height, wade_share;
    bool follows_view;
    Button rise_button, dive_button;
    StateLink swimming, leaping;

    struct Memory {
        bool wet = false;
        bool deep = false;  ///< The water is over the depth at which the body floats.
    };

    double draught(const Actor& actor) const { return depth * actor.motor().height; }

    /// What a body is already in reaches a radius further, so that the side of a zone has a margin too.
    static std::optional<Water> water_round(const Actor& actor, bool already_in) {
        const std::optional<Water> water = actor.water();
        return water || !already_in ? water : actor.water(actor.motor().radius);
    }

    void wade(Actor& actor, Memory& memory) const {
        const std::optional<Water> water = water_round(actor, false);
        const bool wet = memory.wet ? water || water_round(actor, true)
                                    : water && water->surface > splash_depth * actor.motor().height;
        if (wet != memory.wet)
            actor.emit(wet ? events::splashed : events::left_water, length(actor.velocity()), unit_y);
        memory = {wet, water && water->surface > draught(actor) && water->bottom < draught(actor)};
        if (!water || !actor.grounded() || actor.in_state(swimming) || water->bottom > 0) return;
        const double sunk = std::min(water->surface / draught(actor), 1.0);
        actor.scale_stick(1 - (1 - wade_share) * sunk);
        const Vec3 flow = water->current - actor.zone(water->zone)->velocity;
        if (flow != Vec3{}) actor.convey(flow * sunk);
    }

    Answer can_start(const Actor& actor, const Memory& memory) const {
        return memory.deep && !actor.in_state(leaping) ? Answer::yes : Answer::no;
    }

    /// The velocity through the water that the player asks for. `under` is how far the body is below where it
    /// floats.
    Vec3 stroke(const Actor& actor, double under) const {
        const Intent& intent = actor.intent();
        Vec3 wanted = intent.move * speed;
        if (follows_view) {
            const double ahead = intent.on_screen().y * speed;
            wanted += (intent.view() - direction(intent.view_heading)) * ahead;
        }
        if (actor.held(dive_button)) {
            wanted.y = -dive_speed;
        } else if (actor.held(rise_button)) {
            wanted.y = dive_speed;
        } else if (!(follows_view && intent.moving()) ||
                   (under < surface_band * actor.motor().height && wanted.y > -float_speed)) {
            wanted.y = float_speed;
        }
        wanted.y = std::min(wanted.y, std::max(under, 0.0) / settling_time + float_speed / 4);
        return wanted;
    }

    void leap(Actor& actor, double lift) const {
        actor.consume(rise_button);
        actor.hand_over_now(leaping);
        jump_up(actor, lift);
    }

    void run(Actor& actor) const {
        const double height = actor.motor().height;
        const std::optional<Water> water = water_round(actor, true);
        if (!water || water->surface < draught(actor) - std::min(standing_margin, depth / 2) * height)
            return actor.finish_now();
        const double under = water->surface - draught(actor);
        if (actor.pressed(rise_button) && under < surface_band * height)
            return leap(actor, speed_to_rise(actor, water->surface + jump_height));

        const Vec3 current = water->current - actor.platform_velocity();
        const double kept = power(0.5, actor.dt() / drag_time);
        const double last_rise = actor.grounded() ? 0 : actor.velocity().y;
        Vec3 velocity =
            lerp(stroke(actor, under) + current, horizontal(actor.velocity()) + unit_y * last_rise, kept);
        if (velocity.y * actor.dt() > under &&
            velocity.y - current.y > breaching * std::max({speed, dive_speed, float_speed})) {
            actor.set_velocity(velocity);
            actor.hand_over_now(leaping);
            return actor.begin_flight({.maximum_cap = unlimited});
        }
        // Above where it floats, the body sinks no faster than it would fall.
        const double falling = std::min(last_rise, 0.0) - actor.gravity() * actor.dt();
        velocity.y = std::min(velocity.y, std::max(under / actor.dt(), falling));
        face_stick(actor, turn_rate);
        move(actor, velocity, under > least_clearance * height);
    }

    static void move(Actor& actor, Vec3 velocity, bool has_room) {
        actor.limit_grip(0);
        actor.leniency.platform_inertia = 1;
        actor.set_velocity(velocity);
        if (actor.grounded() && (velocity.y <= 0 || !has_room)) {
            actor.move_on_ground();
            return;
        }
        if (actor.grounded()) actor.launch(velocity);
        actor.move_in_air();
    }

    static void declare(Declaration<Swim>& module) {
        module.story("gambol's own, after the plain swimming of modern 3D games.",
                     "In water shallower than `depth` the character wades: the stick weakens toward "
                     "`wade_share`, and a current carries it in proportion. In deeper water it swims, and "
                     "floats up to that depth. One button dives and the other rises. It stands up again "
                     "where the water is 0.15 of its height shallower.\n\n"
                     "A press at the surface lifts the feet `jump_height` above it. Strokes, currents and "
                     "buoyancy never lift the body above where it floats, so the state cannot flicker. A "
                     "body that is thrown up at over 1.5 times its swimming speed does fly out.");
        declare_motion(module);
        module.flag(&Swim::follows_view, "follows_view", false,
                    "Whether a forward stick swims where the camera looks, up and down too.");
        module.button(&Swim::rise_button, "rise_button", "jump",
                      "The button that swims up while it is held, and jumps out at the surface.");
        module.button(&Swim::dive_button, "dive_button", "crouch", "The button that dives while it is held.");
        module.link(&Swim::swimming, "swim");
        module.link(&Swim::leaping, "water_jump");
        module.reacts_to(water_feature);
        module.before<&Swim::wade>();
        module
            .state<&Swim::run>({.name = "swim",
                                .priority = priority::swim,
                                .traits = ground_or_air | submerged | hands_full,
                                .animation = Animation::swim})
            .can_start<&Swim::can_start>();
        module.state<&rise>(rising_settings("water_jump"));
    }

    static void declare_motion(Declaration<Swim>& module) {
        module.property(
            &Swim::depth,
            {"depth", Unit::none, 0.7, 0.2, 1,
             "The share of the body's height that is under when it floats. Less water is waded."});
        module.property(&Swim::speed, {"speed", Unit::speed, 4.5, 0, unlimited, "The speed at full stick."});
        module.property(&Swim::dive_speed, {"dive_speed", Unit::speed, 3.5, 0, unlimited,
                                            "How fast the buttons swim down and up."});
        module.property(&Swim::float_speed, {"float_speed", Unit::speed, 1.2, 0, unlimited,
                                             "How fast a body rises by itself. 0 hangs at any depth."});
        module.property(
            &Swim::drag_time,
            {"drag_time", Unit::time, 0.14, 0.001, 10,
             "How long the water takes to halve any other speed: longer plunges and drifts further."});
        module.property(&Swim::turn_rate, {"turn_rate", Unit::turn_rate, 360, 0, unlimited,
                                           "How fast the body turns toward the stick."});
        module.property(&Swim::jump_height, {"jump_height", Unit::length, 1, 0, 1000,
                                             "How far above the surface a jump out lifts the feet."});
        module.property(&Swim::wade_share, {"wade_share", Unit::none, 0.5, 0, 1,
                                            "The share of the stick that is left in the deepest wading."});
    }
};

}  // namespace

Module swim_module() {
    return make_module<Swim>("swim", "Wades, floats, dives and jumps out, in the level's water zones.");
}

}  // namespace gambol
