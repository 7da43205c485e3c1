// A runner in the air: the move, walls and ceilings, and what a landing keeps.
#include "math/nearest.hpp"
#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

/// In pixels. The feet must be strictly below a floor. Over a level one, heights are multiples of a 256th,
/// and ties are common. Over a slope, any depth is, and the margin only covers the motor's floats.
constexpr double strictly_level = 1.0 / 1024, strictly_sloped = 1.0 / 16384;

/// The Y of normals. Below the first, up or down, a face is a wall. A ceiling beyond the second is too flat
/// to land on.
constexpr double wall_normal = 0.04, flat_ceiling = -0.72;

/// In metres. Feet are put this far off a face, and then find it.
constexpr double setting_down = 0.002;

/// On ground up to this steep a landing keeps the run alone.
constexpr int flat_steps = 16;
/// The fastest that Mania's landing leaves.
constexpr double fastest_landing = 24;

bool is_mostly_sideways(double run, double rise) {
    return std::floor(arc_tangent(-rise, std::abs(run)) / degrees_in_a_step + 0.5) <
           level_steps + (run < 0 ? 1 : 0);
}

}  // namespace

void Runner::steer_in_air() const {
    stand_upright();
    actor.steer();
    if (basics.pulls_first) actor.apply_gravity();
}

bool Runner::fly_on() {
    return fly([&] {
        if (!basics.pulls_first) actor.apply_gravity();
    });
}

void Runner::come_down() const {
    const bool rolls_on = basics.keeps_ball && memory.ball && actor.ground_normal().y < 0;
    if (!rolls_on || !actor.hand_over(basics.roll)) settle();
}

Vec3 Runner::move_in_air() const {
    stand_upright();
    take_lock();
    const Vec3 wish = actor.velocity() * actor.dt();
    actor.fly(wish, {.skims = true});
    return wish;
}

/// Puts the feet on a face that is too steep for an upright body.
bool Runner::cling(Vec3 normal) const {
    // From as near to the feet as a face can be seen, for a floor, so that they move least.
    const Vec3 from = actor.body_up() * (actor.height() * (normal.y > 0 ? 0.05 : 0.5));
    if (actor.side_on) normal = normalized(across(normal, cross(unit_y, actor.side_on->way)));
    const std::optional<Hit> hit =
        actor.cast({.from = from, .to = from - normal * actor.height(), .hits_one_way = false});
    // A corner gives any normal, and is no ground. Nor is the wall below one.
    constexpr double same_face = 0.95;
    if (!hit || dot(hit->normal, normal) < same_face || std::abs(hit->normal.y) <= wall_normal) return false;
    if (!actor.set_body_up(normal, hit->point + hit->normal * setting_down)) return false;
    if (actor.walk({}, {.skims = true}).grounded) return true;
    stand_upright();
    return false;
}

bool Runner::meet(Vec3 wish) {
    const Moved moved = actor.last_move();
    const std::optional<Touch> ceiling = actor.last_ceiling();
    const Vec3 normal = moved.hit_wall ? moved.wall_normal : ceiling ? ceiling->normal : Vec3{};
    Vec3 flight = velocity();
    const bool falls_on = normal.y > wall_normal && flight.y <= -basics.slip_speed;
    const bool rises_to =
        normal.y < -wall_normal && normal.y > flat_ceiling && flight.y > length(horizontal(flight));
    if (!moved.grounded && (falls_on || rises_to) && cling(normal)) {
        land(true);
        return true;
    }
    if (moved.hit_wall) {
        const Vec3 outward = actor.side_on ? actor.side_on->way : normalized(horizontal(normal));
        if (dot(flight, normal) - flight.y * normal.y < 0) flight = across(flight, outward);
    }
    // Whatever holds a rise back, such as a wedge, ends it.
    if (moved.hit_ceiling || (wish.y > 0 && moved.travel.y <= 0)) flight.y = std::min(flight.y, 0.0);
    if (moved.hit_wall || moved.hit_ceiling) set_velocity(flight);

    double depth = moved.travel.y - wish.y;
    if (!moved.grounded && flight.y <= 0 && memory.reach > 0)
        depth = actor.fly({}, {.landing_tolerance = metres(memory.reach), .skims = true}).travel.y;
    bool lands = actor.grounded() && flight.y <= 0;
    if (lands && !basics.pulls_first) {
        lands = pixels(depth) + memory.reach >
                (actor.ground_normal() == unit_y ? strictly_level : strictly_sloped);
        if (!lands && !moved.grounded) actor.place(unit_y * -depth);
    }
    if (lands) {
        land(false);
    } else if (actor.grounded()) {
        actor.set_grounded(false);
    }
    return lands;
}

/// Turns the fall into a run down the slope. In free 3D, the run across the slope stays.
void Runner::keep_fall(int steps, double run) {
    const Vec3 flight = velocity();
    const bool halves =
        basics.landing == Basics::fastest ? std::abs(steps) < level_steps : is_within(steps, level_steps);
    const double fall = halves ? -rounded_down(-flight.y / 2) : std::max(flight.y, -basics.steep_landing);
    if (basics.landing == Basics::fastest && std::abs(fall) <= std::abs(run)) return;
    aim_along(across(unit_y, normal_));
    speed = sign_of(memory.angle) * fall;
    const Vec3 side = cross(normal_, way_);
    const double aside = actor.side_on ? 0 : on_grid(dot(flight, side));
    set_velocity((halves ? horizontal(flight) : side * aside) + unit_y * fall);
    if (std::abs(aside) * basics.grain >= 1) bend(aside);
}

void Runner::land(bool head_on) {
    const Vec3 flight = velocity();
    actor.emit(events::landed, std::abs(actor.velocity().y), actor.ground_normal());
    aim_along(horizontal(flight));
    const double run = on_grid(dot(flight, level_));
    const int steps = steepness();
    speed = run;
    const bool keeps_run = basics.landing == Basics::fastest
                               ? std::abs(steps) < flat_steps
                               : is_within(steps, flat_steps) || is_mostly_sideways(run, flight.y);
    if (keeps_run && !head_on) {
        set_rise(0);
    } else {
        keep_fall(steps, head_on ? 0 : run);
    }
    if (basics.landing == Basics::fastest) speed = std::clamp(speed, -fastest_landing, fastest_landing);
    memory.reach = 0;
    lean_to_ground();
    actor.claim();
}

}  // namespace gambol::sonic
