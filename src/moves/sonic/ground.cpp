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

}  // namespace

// ---- Speed

double Runner::slope_pull(double factor) const {
    return memory.angle != 0 && is_within(memory.angle, ceiling_steps) ? rounded_down(-factor * sine()) : 0;
}

void Runner::pull_aside(double factor, double least_from_rest) const {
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
    const int size = std::abs(memory.angle);
    const bool by_run = size <= level_steps || size >= ceiling_steps;
    const double alignment = by_run ? dot(way_, level) : way_.y;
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
    return {.snap = metres(snap) - std::max(dot(stride, body_up_), 0.0),
            .ledge_hold = memory.angle != 0 && speed != 0 ? std::optional(0.0) : std::nullopt};
}

/// Both are across the body's up.
void Runner::meet_obstacle(Vec3 wish, Vec3 travel) const {
    const std::optional<Touch> wall = actor.last_wall();
    const Vec3 slide = wall ? across(wish, normalized(across(wall->normal, body_up_))) : travel;
    const double kept = length(slide) / length(wish);
    if (actor.side_on || kept < glancing_share || travel == Vec3{}) {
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
bool Runner::take_stride(Vec3 stride, Vec3& sum) const {
    const MoveOptions options = options_for(stride);
    const Moved& moved = actor.walk(stride, options);
    const Vec3 travel = moved.travel, wish = across(stride, body_up_);
    const double sunk = dot(stride - travel, body_up_);
    sum += travel;
    if (moved.grounded && *options.snap < actor.motor().step_height && has_dropped_away(sunk, *options.snap))
        let_go();
    if (!actor.grounded()) {
        if (sunk > 0) sum += actor.fly(body_up_ * sunk, {.ledge_hold = 0, .skims = true}).travel;
        return false;
    }
    const bool met = length_squared(wish - across(travel, body_up_)) > least_loss * least_loss;
    feel_ground();
    if (met) meet_obstacle(wish, across(travel, body_up_));
    lean_to_ground();
    return !met;
}

void Runner::advance(double distance) const {
    const double strides =
        std::clamp(std::ceil(std::abs(distance) * pace / longest_stride), 1.0, most_strides);
    const double length = metres(distance * pace / strides);
    Vec3 sum;
    int done = 1;
    while (take_stride(way_ * length, sum) && done < strides) ++done;
    if (!actor.grounded() && done < strides)
        sum += actor.fly(way_ * (length * (strides - done)), {.ledge_hold = 0, .skims = true}).travel;
    actor.sum_up(sum);
    if (!actor.grounded()) return;
    feel_ground();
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

bool Runner::try_jump(StateLink state) const {
    if (!actor.pressed(basics.jump) || actor.must_roll || !actor.can_enter(state)) return false;
    if (!actor.fits(body_up_ * metres(headroom))) return false;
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
