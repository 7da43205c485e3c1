// From a stick's deflection to a direction in the world.
#include <algorithm>
#include <utility>

#include "gambol/controls.hpp"
#include "math/float_mode.hpp"

namespace gambol {
namespace {

/// A camera whose right is nearer to up than this, as a sine, says nothing of which way is ahead.
constexpr double least_fresh_length = 0.2;

/// A stick that has turned by more than this, in degrees, is a new push, and is read as on the screen.
constexpr double swing = 30;

/// A held stick follows the camera while the picture is this level, as the sine of its roll,
constexpr double most_roll = 0.3;
/// and the two are at most this many degrees apart. Any further, and the character has gone round a planet.
constexpr double most_lag = 45;
constexpr double following_rate = 360;  // Degrees a second.

/// The unit vector along `a`, or nothing if it has no direction.
Vec3 direction_of(Vec3 a) { return is_finite(length_squared(a)) ? normalized(a) : Vec3{}; }

}  // namespace

Vec2 shape_stick(Vec2 stick, const StickResponse& response) {
    const StandardFloatMode mode;
    // Scaled down first, so that its length cannot overflow.
    if (const double larger = std::max(std::abs(stick.x), std::abs(stick.y)); larger > 1 + response.full) {
        stick = {stick.x / larger * (1 + response.full), stick.y / larger * (1 + response.full)};
    }
    const double size = length({stick.x, stick.y, 0});
    if (!is_finite(size) || !(size > std::max(response.dead_zone, 0.0))) return {};
    const double share = (size - response.dead_zone) / (response.full - response.dead_zone);
    const double amount = size < response.full ? power(share, response.curve) : 1;
    const double scale = (amount < 1 ? amount : 1) / size;
    return {stick.x * scale, stick.y * scale};
}

Vec3 StickMapping::map(Vec2 stick, Vec3 up, Vec3 camera_right, double seconds) {
    const StandardFloatMode mode;
    carry(direction_of(up));
    const Vec3 right = direction_of(camera_right);
    const Vec3 across = cross(up_, right);
    const bool defined = length(across) >= least_fresh_length;
    const Vec3 push = direction_of({stick.x, stick.y, 0});

    if (push == Vec3{} || anchor_ == Vec3{} || angle_between(push, anchor_) > swing) {
        if (defined) forward_ = normalized(across);
        anchor_ = push;
        steers_ = true;
        following_ = defined;
    } else {
        following_ = steers_ && defined && std::abs(dot(up_, right)) < most_roll &&
                     follow(normalized(across), seconds);
    }
    keeps_up_ = false;
    last_result_ = push == Vec3{} ? Vec3{} : cross(forward_, up_) * stick.x + forward_ * stick.y;
    return last_result_;
}

void StickMapping::cut() { steers_ = false; }
void StickMapping::keep_up() { keeps_up_ = true; }

void StickMapping::carry(Vec3 up) {
    if (up == Vec3{} || up == up_) return;
    // When up is reversed the character turns over about its facing, which is the way that the stick sent it.
    const Vec3 carried = rotate(rotation_between(up_, up, normalized(last_result_, forward_)), forward_);
    forward_ = normalized(carried - up * dot(carried, up));
    up_ = up;
}

/// False if the camera's forward is too far round to follow.
bool StickMapping::follow(Vec3 fresh, double seconds) {
    const double lag = arc_tangent(dot(cross(forward_, fresh), up_), dot(forward_, fresh));
    const bool at_once = keeps_up_ && following_;
    if (!at_once && std::abs(lag) > most_lag) return false;
    const double step = seconds > 0 ? following_rate * seconds : 0;
    forward_ = at_once || std::abs(lag) <= step
                   ? fresh
                   : rotate(rotation_about(up_, std::copysign(step, lag)), forward_);
    return true;
}

}  // namespace gambol
