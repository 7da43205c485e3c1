// Climbing. The body's place is kept in the ladder's own space, so the ladder may move and the frame may
// turn. Every move goes through the motor, so a climb never ends in a solid.
#include "moves/common/parabola.hpp"

namespace gambol {
namespace {

// In metres.
/// Between the body and the rungs, so that it does not scrape the wall behind them.
constexpr double rung_gap = 0.05;
/// The feet cross the lip this far above it.
constexpr double lip_gap = 0.02;

/// The hands are this share of the height above the feet.
constexpr double hand_height = 0.75;
/// The cosines of how far the stick may point from the rungs to get on, and a ladder may lean from up.
constexpr double least_aim = 0.6, least_upright = 0.7;
/// A first-person view that is pitched below this many degrees climbs down.
constexpr double looking_down = -45;

/// A ladder as the body meets it. Figures are in the ladder's space.
struct Rungs {
    ZoneView view;
    Vec3 half, feet, stick;
    Vec3 velocity;  ///< In the local frame: the ladder's, less what already carries the body.
    double rail;    ///< The Z at which the body climbs.

    Rungs(const Actor& actor, const ZoneView& zone)
        : view(zone),
          half(zone.settings->size / 2),
          feet(to_local(zone.pose, {})),
          stick(rotate(inverse(zone.pose.rotation), actor.intent().move)),
          velocity(zone.velocity - actor.platform_velocity()),
          rail(actor.motor().radius + rung_gap - half.z) {}

    bool upright() const { return rotate(view.pose.rotation, unit_y).y >= least_upright; }
    bool in_hand(const Actor& actor) const { return feet.y + actor.height() >= -half.y; }

    /// The height of a floor behind the top of the rungs, if the body has room on it.
    std::optional<double> landing(const Actor& actor) const {
        const MotorSettings& motor = actor.motor();
        const auto behind = [&](double y) {
            return to_world(view.pose, {feet.x, y, -half.z - motor.radius});
        };
        const std::optional<Hit> hit = actor.cast(
            {.from = behind(half.y + motor.step_height + lip_gap), .to = behind(half.y - motor.height)});
        if (!hit || hit->back || hit->normal.y < cosine(motor.slope_limit) ||
            !actor.fits(hit->point + unit_y * lip_gap))
            return {};
        // Solids are hollow, so a floor that runs on under the wall has room too. It has no way in.
        const double height = to_local(view.pose, hit->point).y + lip_gap;
        const double waist = height + actor.height() / 2;
        if (actor.cast({.from = to_world(view.pose, {feet.x, waist, rail}),
                        .to = behind(waist),
                        .hits_one_way = false}))
            return {};
        return height;
    }
};

struct Ladder {
    double speed, reach, jump_height, jump_speed, regrab_time;
    Button jump_button, drop_button;
    StateLink climbing, jumping;

    struct Memory {
        Vec3 place{};  ///< Of the feet.
        Zone zone{};
        std::int64_t waiting_ticks = 0;
    };

    /// A body that the host throws off must not catch the ladder again at once.
    void count_down(Actor& actor, Memory& memory) const {
        if (memory.waiting_ticks > 0) --memory.waiting_ticks;
        if (actor.in_state(climbing) && actor.disturbed()) memory.waiting_ticks = actor.ticks_in(regrab_time);
    }

    Answer can_start(const Actor& actor, const Memory& memory) const {
        if (!actor.intent().moving() || memory.waiting_ticks > 0 || actor.held(drop_button))
            return Answer::no;
        const std::optional<ZoneView> zone = actor.touched_zone(ZoneKind::ladder, reach);
        if (!zone) return Answer::no;
        const Rungs rungs(actor, *zone);
        if (!rungs.upright() || std::abs(rungs.feet.x) > rungs.half.x + reach || !rungs.in_hand(actor))
            return Answer::no;
        const double aim = -normalized(horizontal(rungs.stick)).z;
        if (std::abs(aim) < least_aim) return Answer::no;
        const std::optional<double> landing = rungs.landing(actor);
        const double step = std::max(actor.motor().step_height, 2 * lip_gap);
        const bool from_below = aim > 0 && rungs.feet.z > -rungs.half.z &&
                                rungs.feet.y < landing.value_or(rungs.half.y) - step &&
                                !(actor.grounded() && climb(actor, rungs) < 0);
        const bool from_above = aim < 0 && actor.grounded() && landing && rungs.feet.z < rungs.rail &&
                                std::abs(rungs.feet.y - *landing) <= step;
        return from_below || from_above ? Answer::yes : Answer::no;
    }

    void enter(Actor& actor, Memory& memory) const {
        const std::optional<ZoneView> zone = actor.touched_zone(ZoneKind::ladder, reach);
        memory = {};
        if (!zone) return;
        memory = {to_local(zone->pose, {}), zone->zone};
        actor.launch({});
    }

    /// From -1 to 1. The stick toward the rungs climbs, and away from them descends.
    static double climb(const Actor& actor, const Rungs& rungs) {
        const bool looks_down =
            actor.motor().facing == MotorSettings::view && actor.intent().view_pitch < looking_down;
        return looks_down ? -std::abs(rungs.stick.z) : -rungs.stick.z;
    }

    /// Where the feet should be after this tick.
    Vec3 next_place(const Actor& actor, const Rungs& rungs, Vec3 place, std::optional<double> landing) const {
        const double step = speed * actor.dt();
        const double side = std::max(rungs.half.x - actor.motor().radius, 0.0);
        const double push = climb(actor, rungs);
        place.x = move_toward(place.x, std::clamp(place.x + rungs.stick.x * step, -side, side), step);
        if (landing && place.y >= *landing - 2 * lip_gap && (push > 0 || place.z < rungs.rail - rung_gap))
            return {place.x, *landing, std::min(place.z - push * step, rungs.rail)};
        const double top = landing.value_or(rungs.half.y - hand_height * actor.height());
        return {place.x, std::min(place.y + push * step, std::max(top, place.y)),
                move_toward(place.z, rungs.rail, step)};
    }

    /// Goes on to a ladder that continues this one, once the hands reach this one's end.
    void change_ladders(const Actor& actor, Rungs& rungs, Memory& memory) const {
        const double hands = rungs.feet.y + hand_height * actor.height();
        if (std::abs(hands) < rungs.half.y - lip_gap || climb(actor, rungs) * hands <= 0) return;
        const std::optional<ZoneView> zone = actor.touched_zone(ZoneKind::ladder, reach, memory.zone);
        if (!zone || to_local(rungs.view.pose, zone->pose.position).y * hands <= hands * hands) return;
        memory = {to_local(zone->pose, to_world(rungs.view.pose, memory.place)), zone->zone};
        rungs = Rungs(actor, *zone);
    }

    void let_go(Actor& actor, const Rungs& rungs, Memory& memory) const {
        memory.waiting_ticks = actor.ticks_in(regrab_time);
        actor.set_velocity(rungs.velocity);
        if (!actor.pressed(jump_button)) return actor.finish_now();
        const Vec3 away = normalized(horizontal(rotate(rungs.view.pose.rotation, unit_z)));
        actor.consume(jump_button);
        actor.hand_over_now(jumping);
        actor.set_velocity(rungs.velocity + away * jump_speed);
        jump_up(actor, speed_to_rise(actor, jump_height) + std::max(rungs.velocity.y, 0.0));
    }

    void run(Actor& actor, Memory& memory) const {
        const std::optional<ZoneView> zone = actor.zone(memory.zone);
        if (!zone) return actor.finish_now();
        Rungs rungs(actor, *zone);
        if (actor.disturbed()) memory.place = rungs.feet;
        change_ladders(actor, rungs, memory);
        // Further than its carrier's motion explains, the ladder was put somewhere else.
        const bool torn_off = length(memory.place - rungs.feet) >
                              length(rungs.view.velocity) * actor.dt() + actor.motor().radius;
        if (actor.pressed(jump_button) || actor.held(drop_button) || torn_off || !rungs.upright() ||
            !rungs.in_hand(actor))
            return let_go(actor, rungs, memory);

        const Pose& pose = rungs.view.pose;
        const Vec3 way = to_world(pose, next_place(actor, rungs, memory.place, rungs.landing(actor)));
        const Moved moved = actor.fly(way);
        memory.place = to_local(pose, moved.travel);
        actor.set_velocity(moved.travel / actor.dt());
        face(actor, heading(rotate(pose.rotation, -unit_z)), actor.motor().turn_rate);
        step_off(actor, rungs, memory.place);
    }

    static void step_off(Actor& actor, const Rungs& rungs, Vec3 place) {
        const double push = climb(actor, rungs);
        const bool at_top = place.z < -rungs.half.z && push >= 0;
        const bool at_foot = actor.grounded() && push <= 0 && place.z >= rungs.rail - rung_gap;
        if (!at_top && !at_foot) return;
        actor.set_velocity(horizontal(actor.velocity() - rungs.velocity));
        if (!actor.grounded()) actor.fly({}, {.landing_tolerance = actor.motor().step_height + 2 * lip_gap});
        actor.finish();
    }

    static void declare(Declaration<Ladder>& module) {
        module.story(
            "The ladders of platformers and first-person games.",
            "Push toward the rungs to get on from the ground, the air or water, or walk over the edge at a "
            "ladder's top. Toward the rungs climbs and away descends, and on a wide ladder sideways works "
            "too. A body that faces the view also descends by looking over 45 degrees down. One button jumps "
            "off and the other lets go, and for `regrab_time` no ladder is caught.\n\n"
            "Climbing on steps off at the top. That needs a floor with room behind the rungs, from a body's "
            "height below the zone's top to a step above it.\n\n"
            "A ladder may move, and may lean up to 45 degrees from the character's up. Ladders that are set "
            "end to end are climbed as one, if each is taller than the body.");
        module.property(&Ladder::speed, {"speed", Unit::speed, 3.5, 0.01, 1000, "The climb at full stick."});
        module.property(&Ladder::reach, {"reach", Unit::length, 0.1, 0, 10,
                                         "How far from a ladder's zone the body can get on."});
        module.property(&Ladder::jump_height,
                        {"jump_height", Unit::length, 1, 0, 1000, "How high a jump off it rises."});
        module.property(&Ladder::jump_speed, {"jump_speed", Unit::speed, 5, 0, unlimited,
                                              "How fast that jump pushes away from the rungs."});
        module.property(&Ladder::regrab_time, {"regrab_time", Unit::time, 0.35, 0, 10,
                                               "How long after letting go no ladder is caught."});
        module.button(&Ladder::jump_button, "jump_button", "jump", "The button that jumps off.");
        module.button(&Ladder::drop_button, "drop_button", "crouch", "The button that lets go.");
        module.link(&Ladder::climbing, "ladder");
        module.link(&Ladder::jumping, "ladder_jump");
        module.reacts_to(ladder_feature);
        module.before<&Ladder::count_down>();
        module
            .state<&Ladder::run>({.name = "ladder",
                                  .priority = priority::ladder,
                                  .traits = ground_or_air | hands_full,
                                  .animation = Animation::ladder})
            .can_start<&Ladder::can_start>()
            .enter<&Ladder::enter>();
        module.state<&rise>(rising_settings("ladder_jump"));
    }
};

}  // namespace

Module ladder_module() {
    return make_module<Ladder>("ladder",
                               "Climbs the level's ladder zones: the stick toward the rungs goes up.");
}

}  // namespace gambol
