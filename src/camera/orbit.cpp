#include "camera/orbit.hpp"

#include <numbers>
#include <utility>

#include "camera/placing.hpp"
#include "gambol/controls.hpp"

namespace gambol {
namespace {

/// Unit vectors whose difference or cross product is shorter than this differ only by rounding.
constexpr double same_direction = 1e-10;

/// Tilting slows over this many degrees before a limit.
constexpr double braking_angle = 10;

/// The most of the allowance that turning must leave for tilting.
constexpr double tilt_share = 0.7;

/// After its delay, the swing takes this many seconds to reach its full rate.
constexpr double swing_onset = 0.5;
/// The sines of 25 and 55 degrees. A run within the first of straight at the camera does not swing it, and
/// one beyond the second does so fully.
constexpr double no_swing_sine = 0.4226, full_swing_sine = 0.8192;

/// The turn about a unit axis from one direction to another.
double angle_about(Vec3 axis, Vec3 from, Vec3 to) {
    return arc_tangent(dot(cross(from, to), axis), dot(across(from, axis), to));
}

/// The angle still left to a limit, after a push toward it. It brakes evenly to arrive at rest, and two short
/// pushes do the same as one long one.
double braked(double gap, double push) {
    const double to_go =
        (gap > braking_angle ? gap + braking_angle : 2 * std::sqrt(gap * braking_angle)) - push;
    if (to_go > 2 * braking_angle) return to_go - braking_angle;
    return to_go > 0 ? to_go * to_go / (4 * braking_angle) : 0;
}

}  // namespace

void Orbit::turn_about(Vec3 axis, double degrees) {
    if (degrees == 0) return;
    // Scaling by the old frame's error, which is known early, stops it growing just as well.
    const double scale =
        1.5 - 0.5 * (frame.x * frame.x + frame.y * frame.y + frame.z * frame.z + frame.w * frame.w);
    frame = rotation_about(axis, degrees) *
            Quat{frame.x * scale, frame.y * scale, frame.z * scale, frame.w * scale};
}

/// Where the picture's up is unrelated to the subject's, the camera still circles the subject.
Vec3 Orbit::yaw_axis(const Lens& lens, const Target& target) const {
    return lens.up == Lens::up_with_view ? target.up : up();
}

Vec3 Orbit::heading_across(const Lens& lens, Vec3 axis) const {
    if (lens.up != Lens::up_with_view) return rotate(frame, unit_z);
    return normalized(across(axes_of(lens, frame, pitch(lens)).forward, axis));
}

double Orbit::yaw_to(const Lens& lens, const Target& target, Vec3 way) const {
    const Vec3 axis = yaw_axis(lens, target);
    return angle_about(axis, heading_across(lens, axis), way);
}

void Orbit::settle(const Lens& lens, const Target& target) {
    recentre_left = recentre_yaw = 0;
    if (lens.up == Lens::up_fixed || length_squared(target.up - up()) < same_direction * same_direction)
        return;
    frame = normalized(rotation_between(up(), target.up, rotate(frame, unit_z)) * frame);
}

void Orbit::put_behind(const Lens& lens, const Target& target) {
    tilt = 0;
    turn_about(yaw_axis(lens, target), yaw_to(lens, target, target.ahead()));
}

void Orbit::follow_up(const Lens& lens, const Target& target, Allowance& allowance) {
    if (lens.up == Lens::up_fixed) return;
    const bool with_view = lens.up == Lens::up_with_view;
    // Turning with the view, it only keeps the camera as far above the subject's horizon as its pitch.
    const Vec3 from = with_view ? -axes_of(lens, frame, pitch(lens)).forward : up();
    if (length_squared(target.up - from) < same_direction * same_direction) return;
    const double error = angle_between(from, target.up) - (with_view ? 90 - pitch(lens) : 0);
    if (error < Easing::faintest) return;

    const Vec3 hinge = cross(from, target.up);
    const bool opposite = length_squared(hinge) < same_direction * same_direction;
    const Vec3 axis = opposite ? rotate(frame, with_view ? unit_x : unit_z) : normalized(hinge);
    turn_about(axis, allowance.take(std::min(error * (1 - lens.up_easing.keep), lens.up_rate * lens.dt)));
}

void Orbit::look(const Lens& lens, const Target& target, LookInput& input) {
    Vec2 turn = std::exchange(input.turn, {});
    if (input.stick != Vec2{}) {
        const Vec2 stick =
            shape_stick(input.stick, {.dead_zone = lens.look_dead_zone, .curve = lens.look_curve});
        turn.x += (lens.invert_x ? -stick.x : stick.x) * lens.yaw_rate * lens.dt;
        turn.y += (lens.invert_y ? -stick.y : stick.y) * lens.pitch_rate * lens.dt;
    }
    idle = std::min(idle + lens.dt, long_ago);
    if (turn != Vec2{}) {
        idle = recentre_left = recentre_yaw = 0;
        turn_about(yaw_axis(lens, target), -turn.x);
        if (turn.y > 0)
            tilt = lens.lowest_pitch + braked(pitch(lens) - lens.lowest_pitch, turn.y) - lens.pitch;
        if (turn.y < 0)
            tilt = lens.highest_pitch - braked(lens.highest_pitch - pitch(lens), -turn.y) - lens.pitch;
    }
    if (std::exchange(input.recentre_pressed, 0) != 0) {
        recentre_left = 1;
        recentre_yaw = yaw_to(lens, target, target.ahead());
    }
    if (recentre_left > 0) recentre(lens, target);
}

/// The goal is fixed at the press. A held stick turns the body with the camera, which would chase it for
/// ever.
void Orbit::recentre(const Lens& lens, const Target& target) {
    const double before = recentre_left;
    const double step = lens.recentre_time > 0 ? lens.dt / lens.recentre_time : 1;
    recentre_left = before - step > Easing::faintest ? before - step : 0;
    const double kept = smooth(recentre_left) / smooth(before);
    turn_about(yaw_axis(lens, target), recentre_yaw * (1 - kept));
    recentre_yaw *= kept;
    tilt = (pitch(lens) - lens.pitch) * kept;
    idle = 0;
}

void Orbit::swing(const Lens& lens, const Target& target, Vec3 lead, Allowance& allowance) {
    if (idle <= lens.auto_yaw_delay) return;
    Vec3 axis = yaw_axis(lens, target);
    Vec3 run = across(across(target.velocity, target.up), axis);
    const double speed = length(run);
    if (speed < Easing::faintest) return;

    // The lesser of the run and its smoothed self starts gently, and stops the moment that the subject does.
    Vec3 way = run * (1 / speed);
    const double pace = std::clamp(std::min(speed, dot(lead, way)) / lens.auto_yaw_speed, 0.0, 1.0);
    const double onset = std::min((idle - lens.auto_yaw_delay) * (1 / swing_onset), 1.0);
    Vec3 ahead = heading_across(lens, axis);
    const double aside = dot(cross(ahead, way), axis);
    const double need = dot(ahead, way) >= 0
                            ? std::abs(aside) * std::numbers::sqrt2
                            : (std::abs(aside) - no_swing_sine) * (1 / (full_swing_sine - no_swing_sine));
    const double step = lens.auto_yaw_rate * lens.dt * pace * onset * std::clamp(need, 0.0, 1.0);
    // However high the rate, it never swings past. The sine, as degrees, is always short of the angle.
    const double most = dot(ahead, way) >= 0 ? std::abs(aside) * (180 / std::numbers::pi) : 90;
    turn_about(axis, allowance.take(std::copysign(std::min(step, most), aside)));
}

void Orbit::turn_to(Vec3 way, Allowance& allowance) {
    const bool straight_along_up = length_squared(across(way, up())) < same_direction;
    const double error = straight_along_up ? 0 : angle_about(up(), rotate(frame, unit_z), way);
    if (std::abs(error) > Easing::faintest) turn_about(up(), allowance.take(error));
}

/// When the subject runs beneath it, it tilts on past straight down until its turn has caught up.
void Orbit::look_along(const Lens& lens, Vec3 way, Allowance& allowance) {
    const auto wanted_tilt = [&] {
        return arc_tangent(-dot(way, up()), dot(way, rotate(frame, unit_z))) - lens.pitch - tilt;
    };
    // The two turns are about axes at right angles, so they add as the sides of a triangle do.
    const double whole = allowance.left;
    const double kept = std::min(std::abs(wanted_tilt()), whole * tilt_share);
    const double for_yaw = allowance.left = std::sqrt(whole * whole - kept * kept);
    turn_to(way, allowance);
    const double yaw = for_yaw - allowance.left;
    const double most = std::sqrt(std::max(whole * whole - yaw * yaw, 0.0));
    const double step = std::clamp(wanted_tilt(), -most, most);
    tilt += step;
    allowance.left = std::max(whole - std::sqrt(yaw * yaw + step * step), 0.0);
}

}  // namespace gambol
