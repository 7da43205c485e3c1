// A runner on the ground: its speed, the move, slipping and jumping.
#include "math/nearest.hpp"
#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

/// In pixels. The body leans anew after each, so even a tight loop turns it by less than its feet can take.
constexpr double longest_stride = 6.5;
constexpr double most_strides = 256;

/// A stride that falls this short, in metres, has met something. It is a tenth of the games' slowest.
constexpr double least_loss = 1.5e-5;
/// One that sinks by less, in metres, has followed its floor.
constexpr double least_sinking = 1e-3;
/// In free 3D, a wall that leaves less than this share of a stride stops the run.
constexpr double glancing_share = 0.25;

/// The least cosine by which a way along an axis is divided, should a refused angle be far from the true one.
constexpr double least_alignment = 0.5;

/// In pixels: the room that a jump needs overhead.
constexpr double headroom = 6;

/// The sine of a crest's least angle, for it to be a step's edge and no hill. The body is then upright for
/// some ticks, or it would rock down stairs.
constexpr double sharp_crest = 0.25;
constexpr std::uint8_t rough_ticks = 12;

/// On such ground the games move by the horizontal velocity, and on any other by the vertical.
bool goes_by_run(int angle) { return std::abs(angle) <= level_steps || std::abs(angle) >= ceiling_steps; }

}  // namespace

// ---- Speed

double Runner::slope_pull(double factor) const {
    return memory.angle != 0 && is_within(memory.angle, ceiling_steps) ? rounded_down(-factor * sine()) : 0;
}

void Runner::pull_aside(double factor, double least_from_rest) {
    if (actor.side_on || normal_ == unit_y) return;
    const double slope = cross(normal_, way_).y;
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
    const bool by_run = goes_by_run(memory.angle);
    const double alignment = by_run ? dot(way_, level) : way_.y;
    return (by_run ? run : climb) / std::copysign(std::max(std::abs(alignment), least_alignment), alignment);
}

// ---- The move

/// The games measure how far the ground has dropped from where the whole tick's velocity leads.
struct Runner::Course {
    Vec3 step;    ///< One stride of that, in metres.
    Vec3 normal;  ///< Of the ground that it began on.
    double snap = 0;
    Vec3 led{}, gone{};

    bool has_left(Vec3 ground) const {
        if (ground == normal) return false;
        const Vec3 axis =
            std::abs(normal.y) >= steep_normal ? unit_y * sign_of(normal.y) : normalized(horizontal(normal));
        return dot(led - gone, ground) > std::max(snap * dot(axis, ground), least_sinking);
    }
};

double Runner::snap_distance() const {
    if (!basics.snaps_by_speed) return basics.snap;
    const double across = !actor.side_on              ? speed
                          : goes_by_run(memory.angle) ? dot(velocity(), right())
                                                      : -rise();
    return std::min(std::abs(std::floor(across)) + basics.snap_margin, basics.snap);
}

/// Both are across the body's up.
void Runner::meet_obstacle(Vec3 wish, Vec3 travel) {
    const std::optional<Touch> wall = actor.last_wall();
    const Vec3 slide = wall ? across(wish, normalized(across(wall->normal, body_up_))) : travel;
    const double kept = length(slide) / length(wish);
    if (actor.side_on || kept < glancing_share || dot(travel, slide) < length_squared(slide) / 2) {
        speed = 0;
        return set_velocity({});
    }
    speed *= kept;
    turn(arc_tangent(dot(cross(wish, slide), body_up_), dot(wish, slide)));
    store_velocity();
}

/// The motor would ease the body down round the edge of a step, which may be deeper than the snap.
bool Runner::has_dropped_away(double sunk, double snap) const {
    if (sunk < least_sinking || actor.ground_normal() != normal_) return false;
    return !actor.cast({.from = body_up_ * least_sinking, .to = body_up_ * (sunk - snap - least_sinking)});
}

/// False if it can go no further along the ground.
bool Runner::take_stride(Vec3 stride, Course& course) {
    const double snap = course.snap - std::max(dot(stride, body_up_), 0.0);
    // A hold on the lip of a ramp would waste its climb.
    const auto hold = memory.angle != 0 && speed != 0 ? std::optional(0.0) : std::nullopt;
    const Vec3 travel = actor.walk(stride, {.snap = snap, .ledge_hold = hold}).travel;
    // A hollow has turned it from where its velocity led.
    if (dot(course.step, normal_) < 0) {
        course.step = stride;
        course.led = course.gone;
    }
    course.led += course.step;
    course.gone += travel;
    if (!actor.grounded()) return false;
    const bool dropped =
        snap < actor.motor().step_height && has_dropped_away(dot(stride - travel, body_up_), snap);
    feel_ground();
    if (dropped || course.has_left(normal_)) {
        let_go();
        return false;
    }
    if (dot(stride, normal_) > sharp_crest * std::abs(dot(stride, way_))) memory.rough = rough_ticks;
    const Vec3 wish = across(stride, body_up_);
    const bool met = length_squared(wish - across(travel, body_up_)) > least_loss * least_loss;
    if (met) meet_obstacle(wish, across(travel, body_up_));
    lean_to_ground();
    // Its head would prop it on a face too steep to stand on.
    if (met && speed == 0 && body_up_ != unit_y) let_go();
    return !met;
}

void Runner::advance(double distance) {
    const double strides =
        std::clamp(std::ceil(std::abs(distance) * pace / longest_stride), 1.0, most_strides);
    const double length = metres(distance * pace / strides);
    Course course{way_ * length, normal_, metres(snap_distance() * std::max(pace, 1.0))};
    if (memory.rough > 0) --memory.rough;
    int done = 1;
    while (take_stride(way_ * length, course) && done < strides) ++done;
    if (!actor.grounded()) {
        const Vec3 rest = course.led - course.gone + course.step * (strides - done);
        course.gone += actor.fly(rest, {.ledge_hold = 0, .skims = true}).travel;
        actor.set_grounded(false);
    }
    actor.sum_up(course.gone);
    if (!actor.grounded()) return;
    note_angle();
    slip();
}

void Runner::let_go() const {
    actor.launch(actor.velocity());
    actor.emit(events::left_ground);
}

void Runner::slip() {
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
    const double aside = actor.side_on ? 0 : cross(normal_, way_).y;
    const Vec3 uphill = normalized(Vec3{way_.y, 0, std::abs(aside) < level_aside ? 0 : aside});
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

bool Runner::try_jump(StateLink state) {
    if (!actor.pressed(basics.jump) || actor.must_roll || !actor.can_enter(state)) return false;
    const Vec3 head = body_up_ * actor.height();
    if (actor.cast({.from = head / 2, .to = head + body_up_ * metres(headroom), .hits_one_way = false}))
        return false;
    actor.consume(basics.jump);
    if (basics.steers_first) store_velocity();
    actor.hand_over(state);
    if (basics.steers_first && fly([] {})) settle();
    return true;
}

void Runner::leap(double jump_speed) {
    if (!actor.grounded()) {
        set_rise(jump_speed);
    } else {
        take_line();
        const Vec3 level = right(), side = cross(unit_y, level);
        const double tilt = actor.side_on ? 0 : dot(normal_, side);
        const double in_plane = jump_speed * std::sqrt(std::max(1 - tilt * tilt, 0.0));
        set_velocity(velocity() + level * rounded_down(-in_plane * sine()) -
                     unit_y * rounded_down(-in_plane * cosine()) + side * (jump_speed * tilt));
    }
    actor.launch(actor.velocity());
    curl();
    actor.emit(events::jumped, metres(jump_speed) * rate);
}

}  // namespace gambol::sonic
