// Vectors, rotations and the few transcendental functions that movement needs. All of them give the same
// bits on every platform, which the standard library's do not. Lengths are metres and angles degrees.
#pragma once

#include <cmath>

// A shared copy of an inline function may come from a file that the host built with fast math.
#ifdef _MSC_VER
#define GAMBOL_INLINE __forceinline
#else
#define GAMBOL_INLINE [[gnu::always_inline]] inline
#endif

namespace gambol {

struct Vec2 {
    double x = 0, y = 0;
    bool operator==(const Vec2&) const = default;
};

struct Vec3 {
    double x = 0, y = 0, z = 0;
    bool operator==(const Vec3&) const = default;
};

/// A unit quaternion.
struct Quat {
    double x = 0, y = 0, z = 0, w = 1;
    bool operator==(const Quat&) const = default;
};

struct Pose {
    Vec3 position{};
    Quat rotation{};
    bool operator==(const Pose&) const = default;
};

struct Box {
    Vec3 low{}, high{};
};

inline constexpr Vec3 unit_x{1, 0, 0}, unit_y{0, 1, 0}, unit_z{0, 0, 1};

GAMBOL_INLINE Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
GAMBOL_INLINE Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
GAMBOL_INLINE Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
GAMBOL_INLINE Vec3 operator*(Vec3 a, double scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
GAMBOL_INLINE Vec3 operator*(double scale, Vec3 a) { return a * scale; }
GAMBOL_INLINE Vec3 operator/(Vec3 a, double divisor) { return {a.x / divisor, a.y / divisor, a.z / divisor}; }
GAMBOL_INLINE Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
GAMBOL_INLINE Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }

GAMBOL_INLINE double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
GAMBOL_INLINE Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
GAMBOL_INLINE double length_squared(Vec3 a) { return dot(a, a); }
GAMBOL_INLINE double length(Vec3 a) { return std::sqrt(dot(a, a)); }
GAMBOL_INLINE Vec3 lerp(Vec3 from, Vec3 to, double share) { return from + (to - from) * share; }

/// The part across +Y.
GAMBOL_INLINE Vec3 horizontal(Vec3 a) { return {a.x, 0, a.z}; }

/// The unit vector along `a`, or `fallback` if it has no length.
GAMBOL_INLINE Vec3 normalized(Vec3 a, Vec3 fallback = {}) {
    const double size = length(a);
    return size > 0 ? a / size : fallback;
}

/// Moves `value` toward `target` by at most `step`, and never past it.
GAMBOL_INLINE double move_toward(double value, double target, double step) {
    if (value + step < target) return value + step;
    return value - step > target ? value - step : target;
}
GAMBOL_INLINE Vec3 move_toward(Vec3 value, Vec3 target, double step) {
    const double distance = length(target - value);
    return distance > step ? lerp(value, target, step / distance) : target;
}

/// The rotation `b`, then `a`.
GAMBOL_INLINE Quat operator*(Quat a, Quat b) {
    return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
            a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}
GAMBOL_INLINE Quat inverse(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }
GAMBOL_INLINE Vec3 rotate(Quat q, Vec3 a) {
    const Vec3 axis{q.x, q.y, q.z};
    const Vec3 twice = cross(axis, a) * 2;
    return a + twice * q.w + cross(axis, twice);
}

/// A point of the pose's own space, in the world; and back.
GAMBOL_INLINE Vec3 to_world(const Pose& pose, Vec3 point) {
    return pose.position + rotate(pose.rotation, point);
}
GAMBOL_INLINE Vec3 to_local(const Pose& pose, Vec3 point) {
    return rotate(inverse(pose.rotation), point - pose.position);
}

// Exact at multiples of 90 degrees, and otherwise within 1e-14. An angle that is not finite counts as 0.
double sine(double degrees);
double cosine(double degrees);
/// The angle of (x, y) from +X toward +Y, in (-180, 180]. Exact at multiples of 45; 0 for (0, 0).
double arc_tangent(double y, double x);
/// `base` (not negative) to any power. Exact for exponents 0 and 1; otherwise the relative error is under
/// 1e-13 for results from 1e-50 to 1e50.
double power(double base, double exponent);

/// The horizontal unit vector of a facing.
Vec3 direction(double facing);
/// The same angle in [0, 360).
double wrap_angle(double degrees);
/// The facing that points along `a`, in [0, 360): 0 is +Z and 90 is +X.
GAMBOL_INLINE double heading(Vec3 a) { return wrap_angle(arc_tangent(a.x, a.z)); }
/// The short turn from one angle to another, in (-180, 180].
double angle_difference(double from, double to);
/// Turns the short way by at most `step`, without overshoot. From exactly behind, the angle increases.
double turn_toward(double facing, double target, double step);
/// The angle between two vectors, in [0, 180].
double angle_between(Vec3 a, Vec3 b);

/// A right-handed turn about a unit axis. About +Y, that is toward increasing facing.
Quat rotation_about(Vec3 axis, double degrees);
/// The smallest rotation from one unit vector to another. Opposites turn about `half_turn_axis`, a unit
/// vector across them.
Quat rotation_between(Vec3 from, Vec3 to, Vec3 half_turn_axis);
Quat normalized(Quat q);
/// Turns the short way at a constant rate. Exactly `from` at 0 and exactly `to` at 1.
Quat interpolate(Quat from, Quat to, double share);
Pose interpolate(const Pose& from, const Pose& to, double share);

// These work under a host's fast-math flags, where std::isfinite does not.
bool is_finite(double value);
bool is_finite(Vec3 a);

}  // namespace gambol
