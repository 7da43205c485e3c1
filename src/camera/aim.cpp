#include "camera/aim.hpp"

#include <algorithm>

namespace gambol {
namespace {

/// The subject stays within this share of a 16:9 picture: 90%, less a margin for frames between ticks.
constexpr double safe_area = 0.88;
constexpr double picture_width = 16.0 / 9;

/// The subject is never nearer or further than the aim by more than this share of the arm.
constexpr double depth_share = 0.5;

/// The furthest that a first-person eye lags, in heights: about a step.
constexpr double eye_lag = 0.15;

/// The least shift that brings two points within their reaches of the middle. If none does, it centres them.
GAMBOL_INLINE double shift_for(double first, double first_reach, double second, double second_reach) {
    const double least = std::max(first - first_reach, second - second_reach);
    const double most = std::min(first + first_reach, second + second_reach);
    return least <= most ? std::clamp(0.0, least, most) : (least + most) / 2;
}

}  // namespace

Vec3 Aim::goal_for(const Lens& lens, const Target& target) const {
    const double share = lens.kind() == Rig::first_person ? lens.eye_height : lens.pivot_height;
    const double ignored =
        std::clamp(rise, -lens.band_below * target.height, lens.band_above * target.height);
    return target.feet + target.body_up * (share * target.body_height) - target.up * ignored +
           run * lens.look_ahead;
}

void Aim::settle(const Lens& lens, const Target& target) {
    *this = {};
    feet = target.feet;
    up = target.up;
    goal = goal_for(lens, target);
}

void Aim::follow(const Lens& lens, const Target& target) {
    // Round a planet, the mean of the two ups is square to a level flight's chord.
    rise = target.grounded != 0 ? 0 : rise + dot(target.feet - feet, target.up + up) / 2;
    feet = target.feet;
    up = target.up;

    Vec3 wanted = across(target.velocity, up);
    const double limit = lens.look_ahead_limit * target.height;
    const double reach_squared = length_squared(wanted) * lens.look_ahead * lens.look_ahead;
    if (reach_squared > limit * limit) wanted = wanted * (limit / std::sqrt(reach_squared));
    run = wanted + lens.lead.chased(across(run, up) - wanted);
    // A lead that outlasted the run would carry the camera past a subject that has stopped.
    if (length_squared(run) > length_squared(wanted))
        run = run * std::sqrt(length_squared(wanted) / length_squared(run));

    Vec3 next = goal_for(lens, target);
    Vec3 travel = next - goal;
    Vec3 lag_along = up * dot(lag, up);
    Vec3 travel_along = up * dot(travel, up);
    lag = lens.along.chased(lag_along, travel_along) +
          lens.across.chased(lag - lag_along, travel - travel_along);
    if (lens.kind() == Rig::first_person) lag = move_toward({}, lag, eye_lag * target.height);
    goal = next;
}

void Aim::keep_in_picture(const Target& target, const Axes& axes, double distance, double spread) {
    Vec3 low = target.feet - point();
    Vec3 high = low + target.body_up * target.body_height;
    const double middle = dot(low + high, axes.forward) / 2;
    const double deeper = middle - std::clamp(middle, -depth_share * distance, depth_share * distance);

    const double slope = safe_area * spread;
    const double low_reach = slope * (distance + dot(low, axes.forward) - deeper);
    const double high_reach = slope * (distance + dot(high, axes.forward) - deeper);
    const double higher = shift_for(dot(low, axes.up), low_reach, dot(high, axes.up), high_reach);
    const double aside = shift_for(dot(low, axes.right), low_reach * picture_width, dot(high, axes.right),
                                   high_reach * picture_width);
    if (deeper != 0 || higher != 0 || aside != 0)
        lag += axes.forward * deeper + axes.up * higher + axes.right * aside;
}

}  // namespace gambol
