// A runner on the ground: its line and its angle, the move, and slipping.
#include <numbers>

#include "math/nearest.hpp"
#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

/// In pixels. The body leans anew after each, so a loop of 64 turns it by well under what its feet can take.
constexpr double longest_stride = 12;
constexpr double most_strides = 128;

/// A stride that falls this short, in metres, has met something. It is a tenth of the games' slowest.
constexpr double least_loss = 1.5e-5;
/// In free 3D, a wall that leaves less than this share of a stride stops the run.
constexpr double glancing_share = 0.25;

/// A sideways slope with a smaller sine is the rounding of a normal.
constexpr double level_aside = 1e-5;

/// The least cosine by which a way along an axis is divided, should a refused angle be far from the true one.
constexpr double least_alignment = 0.5;

/// In pixels: the room that a jump needs overhead.
constexpr double headroom = 6;

/// The games' table is cut toward zero, to a 256th.
double table_sine(int angle) {
    static const auto table = [] {
        std::array<float, 2 * half_turn> sines{};
        for (std::size_t step = 0; step < sines.size(); ++step)
            sines[step] = static_cast<float>(
                std::trunc(sine(static_cast<double>(step) * degrees_in_a_step) * 256) / 256);
        return sines;
    }();
    return table[static_cast<std::uint8_t>(angle)];
}

/// From -127 to 128.
int wrapped(int angle) { return static_cast<std::uint8_t>(angle + half_turn - 1) - (half_turn - 1); }

/// The games use no odd angle.
int even_steps(double y, double x) {
    return wrapped(2 * static_cast<int>(std::floor(arc_tangent(y, x) / (2 * degrees_in_a_step) + 0.5)));
}

}  // namespace

// ---- The line

Vec3 Runner::way() const {
    const Vec3 normal = actor.ground_normal(), body_up = actor.body_up();
    const Vec3 level = direction(memory.heading);
    const Vec3 ahead = body_up == unit_y ? level : rotate(actor.lean(), level);
    const double into = dot(ahead, normal), square = dot(body_up, normal);
    return into == 0 ? ahead : normalized(ahead * square - body_up * into, ahead);
}

Vec3 Runner::right() const {
    if (actor.side_on || actor.body_up() == unit_y) return direction(memory.heading);
    const Vec3 along = way(), normal = actor.ground_normal();
    const bool is_vertical = length_squared(horizontal(along)) < level_aside * level_aside;
    return normalized(is_vertical ? horizontal(normal) * -along.y
                                  : horizontal(along) * (normal.y < 0 ? -1 : 1));
}

int Runner::angle_of(Vec3 along) const {
    const bool overhead = actor.ground_normal().y < 0;
    if (along.y == 0) return overhead ? half_turn : 0;
    return even_steps(along.y, length(horizontal(along)) * (overhead ? -1 : 1));
}

int Runner::steepness() const {
    const Vec3 normal = actor.ground_normal();
    if (actor.side_on || normal == unit_y) return memory.angle;
    const int steps = even_steps(length(horizontal(normal)), normal.y);
    return memory.angle < 0 ? wrapped(-steps) : steps;
}

double Runner::sine() const { return table_sine(memory.angle); }
double Runner::cosine() const { return table_sine(memory.angle + quarter_turn); }

/// With no line given, free 3D takes the facing's.
void Runner::aim_along(Vec3 line) const {
    if (actor.side_on) {
        memory.heading = actor.side_on->right;
    } else {
        const Vec3 own = horizontal(rotate(inverse(actor.lean()), line));
        memory.heading =
            rightward(length_squared(own) * basics.grain > level_aside ? heading(own) : actor.facing());
    }
    face(facing());
    memory.angle = static_cast<std::int16_t>(angle_of(way()));
}

void Runner::derive() const {
    const auto nearest = [&](double value) { return rounded_down(value + 0.5 / basics.grain); };
    const Vec3 given = velocity();
    lean_to_ground();
    aim_along(given);
    speed = nearest(dot(given, way()));
    set_velocity(right() * nearest(dot(given, right())) + unit_y * nearest(given.y));
    actor.claim();
}

void Runner::turn(double degrees) const {
    if (degrees == 0) return;
    const int side = facing();
    memory.heading = wrap_angle(memory.heading + degrees);
    face(side);
    memory.angle = static_cast<std::int16_t>(angle_of(way()));
}

/// Adds a speed to the left of the line, which turns to follow.
void Runner::bend(double aside) const {
    if (aside == 0) return;
    const double sense = speed < 0 ? -1 : 1;
    turn(arc_tangent(aside * sense, std::abs(speed)));
    speed = sense * std::sqrt(speed * speed + aside * aside);
}

void Runner::read_stick(double grip) {
    const Intent& intent = actor.intent();
    if (!intent.moving()) return;
    if (!actor.side_on || intent.guided) effort = on_grid(length(intent.move));
    if (actor.side_on) {
        push = pad_of(actor);
    } else if (speed == 0) {
        if (memory.lock == 0 && grip > 0) turn(angle_difference(memory.heading, rightward(intent.heading)));
        push = std::abs(angle_difference(memory.heading, intent.heading)) <= 90 ? 1 : -1;
    } else {
        const double off = angle_difference(memory.heading + (speed < 0 ? 180 : 0), intent.heading);
        push = std::abs(off) <= basics.reverse_angle ? sign_of(speed) : -sign_of(speed);
        const double most = std::min(grip / std::abs(speed) * (180 / std::numbers::pi) * pace,
                                     actor.motor().turn_rate * actor.dt());
        if (memory.lock == 0 && push == sign_of(speed)) turn(std::clamp(off, -most, most));
    }
    // Friction alone would carry a walk to a point far past it.
    if (intent.guided && speed * push > figure(basics.top) * effort) push = -push;
}

bool Runner::take_ground(double grip) {
    if (!actor.grounded() && !actor.walk({}, {.skims = true}).grounded) {
        actor.finish_now();
        return false;
    }
    if (actor.disturbed()) {
        derive();
    } else if (actor.side_on) {
        memory.heading = actor.side_on->right;
        face(facing());
    } else {
        memory.heading =
            wrap_angle(actor.facing() + (facing() < 0 ? 180 : 0));  // A platform may have turned it.
    }
    memory.lock = std::max(memory.lock, on_grid(actor.control_lock * rate));
    read_stick(grip);
    return true;
}

// ---- Speed

double Runner::slope_pull(double factor) const {
    return memory.angle != 0 && is_within(memory.angle, ceiling_steps) ? rounded_down(-factor * sine()) : 0;
}

void Runner::pull_aside(double factor, double least_from_rest) const {
    if (actor.side_on || actor.ground_normal() == unit_y) return;
    const double slope = cross(actor.ground_normal(), way()).y;
    if (std::abs(slope) < level_aside || (speed == 0 && std::abs(slope) * factor < least_from_rest)) return;
    if (is_within(steepness(), ceiling_steps)) bend(-factor * slope * pace);
}

bool Runner::brake(double deceleration) const {
    speed += push * deceleration * pace;
    return push > 0 ? speed >= 0 : speed < 0;
}

/// The games add the velocity, and then go back to the ground along whichever axis is nearer to its normal.
double Runner::store_velocity(double horizontal_limit) const {
    const double whole = rounded_down(speed * cosine()),
                 run = std::clamp(whole, -horizontal_limit, horizontal_limit);
    const double climb = -rounded_down(-speed * sine());
    const Vec3 level = right();
    set_velocity(level * run + unit_y * climb);
    if (!actor.side_on && run == whole) return speed;
    const int size = std::abs(memory.angle);
    const bool by_run = size <= level_steps || size >= ceiling_steps;
    const double alignment = by_run ? dot(way(), level) : way().y;
    return (by_run ? run : climb) / std::copysign(std::max(std::abs(alignment), least_alignment), alignment);
}

// ---- The move

MoveOptions Runner::options_for(Vec3 stride) const {
    const int size = std::abs(memory.angle);
    const bool by_run = size <= level_steps || size >= ceiling_steps;
    const double across = !actor.side_on ? speed : by_run ? dot(velocity(), right()) : -rise();
    const double snap = basics.snaps_by_speed
                            ? std::min(std::abs(std::floor(across)) + basics.snap_margin, basics.snap)
                            : basics.snap;
    // The games measure from where the velocity leads, and a hold on the lip of a ramp would waste its climb.
    return {.snap = metres(snap) - std::max(dot(stride, actor.body_up()), 0.0),
            .ledge_hold = memory.angle != 0 && speed != 0 ? std::optional(0.0) : std::nullopt};
}

/// Both are across the body's up.
void Runner::meet_obstacle(Vec3 wish, Vec3 travel) const {
    const std::optional<Touch> wall = actor.last_wall();
    const Vec3 slide = wall ? across(wish, normalized(across(wall->normal, actor.body_up()))) : travel;
    const double kept = length(slide) / length(wish);
    if (actor.side_on || kept < glancing_share || travel == Vec3{}) {
        speed = 0;
        return set_velocity({});
    }
    speed *= kept;
    turn(arc_tangent(dot(cross(wish, slide), actor.body_up()), dot(wish, slide)));
    store_velocity();
}

void Runner::note_angle() const {
    int angle = angle_of(way());
    if (basics.refused_turn > 0 && std::abs(wrapped(angle - memory.angle)) >= basics.refused_turn)
        angle = wrapped((memory.angle + 2 * half_turn + quarter_turn / 2) / quarter_turn * quarter_turn);
    memory.angle = static_cast<std::int16_t>(angle);
}

void Runner::advance(double distance) const {
    const double strides =
        std::clamp(std::ceil(std::abs(distance) * pace / longest_stride), 1.0, most_strides);
    Vec3 sum;
    for (int done = 1; done <= strides; ++done) {
        const Vec3 stride = way() * metres(distance * pace / strides), body_up = actor.body_up();
        const Vec3 travel = actor.walk(stride, options_for(stride)).travel;
        sum += travel;
        if (!actor.grounded()) {
            const Vec3 rest = body_up * dot(stride - travel, body_up) + stride * (strides - done);
            sum += actor.fly(rest, {.skims = true}).travel;
            break;
        }
        const Vec3 wish = across(stride, body_up);
        const bool met = length_squared(wish - across(travel, body_up)) > least_loss * least_loss;
        if (met) meet_obstacle(wish, across(travel, body_up));
        lean_to_ground();
        if (met) break;
    }
    actor.sum_up(sum);
    if (!actor.grounded()) return;
    note_angle();
    slip();
}

void Runner::let_go() const {
    actor.launch(actor.velocity());
    actor.emit(events::left_ground);
}

void Runner::slip() const {
    // Mania's: it locks when it coasts below the first, and lets go of a wall below the second.
    constexpr double coasting_speed = 1, clinging_speed = 2;
    if (memory.lock > 0) {
        memory.lock = std::max(memory.lock - pace, 0.0);
        if (basics.slip != Basics::locks) return;
    }
    if (std::abs(speed) >= basics.slip_speed) return;
    const int angle = steepness();
    if (basics.slip == Basics::locks) {
        const bool climbs = speed * memory.angle > 0, coasts = push == 0 && std::abs(speed) < coasting_speed;
        if (std::abs(angle) >= quarter_turn) {
            if (std::abs(speed) < clinging_speed) let_go();
        } else if (std::abs(angle) > basics.slide_angle && memory.lock == 0 && (climbs || coasts)) {
            memory.lock = basics.lock_ticks;
        }
        return;
    }
    if (is_within(angle, basics.slip == Basics::slides ? basics.slide_angle : level_steps)) return;
    memory.lock = basics.lock_ticks;
    if (basics.slip == Basics::lets_go) speed = 0;
    if (basics.slip == Basics::lets_go || !is_within(angle, basics.drop_angle)) return let_go();
    const double aside = actor.side_on ? 0 : cross(actor.ground_normal(), way()).y;
    const Vec3 uphill = normalized(Vec3{way().y, 0, std::abs(aside) < level_aside ? 0 : aside});
    speed -= basics.slip_push * uphill.x;
    bend(-basics.slip_push * uphill.z);
}

void Runner::settle() const {
    if (!actor.grounded()) return actor.finish();
    const StateLink state = !uncurl() && actor.can_enter(basics.roll) ? basics.roll
                            : speed != 0                              ? basics.run
                                                                      : basics.idle;
    if (!actor.in_state(state) && !actor.hand_over(state)) actor.finish();
}

// ---- Jumping

bool Runner::try_jump(StateLink state) const {
    if (!actor.pressed(basics.jump) || actor.must_roll || !actor.can_enter(state)) return false;
    if (!actor.fits(actor.body_up() * metres(headroom))) return false;
    actor.consume(basics.jump);
    if (basics.steers_first) store_velocity();
    actor.hand_over(state);
    if (basics.steers_first && fly([] {})) settle();
    return true;
}

void Runner::leap(double jump_speed) const {
    if (!actor.grounded()) {
        set_rise(jump_speed);
    } else {
        if (actor.disturbed()) derive();
        const Vec3 level = right(), side = cross(unit_y, level);
        const double tilt = actor.side_on ? 0 : dot(actor.ground_normal(), side);
        const double in_plane = jump_speed * std::sqrt(std::max(1 - tilt * tilt, 0.0));
        set_velocity(velocity() + level * rounded_down(-in_plane * sine()) -
                     unit_y * rounded_down(-in_plane * cosine()) + side * (jump_speed * tilt));
    }
    actor.launch(actor.velocity());
    curl();
    actor.emit(events::jumped, metres(jump_speed) * rate);
}

}  // namespace gambol::sonic
