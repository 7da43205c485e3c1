#include "camera/relief.hpp"

#include <numbers>

namespace gambol {
namespace {

/// In seconds: a whole number of ticks at 30, 60 and 120 a second, so that those all feel the same land.
constexpr double feeling_period = 1.0 / 15;

// In degrees. The lift rises a notch while a feeler this far below the arm meets ground, and drops a notch
// while a lower one does not. The gap between the two is over a notch, so the lift never hunts.
constexpr double notch = 3;
constexpr double upper_feeler = 5, lower_feeler = 9;

// In heights. A face is a stair if there is a floor this far below the feeler's tip, just in front of it.
constexpr double tallest_stair = 0.25;
constexpr double stair_setback = 0.02;

/// Under a roof, the camera ducks until its arm has this many heights of room.
constexpr double shortest_arm = 2.5;

/// On ground steeper than this, as rise over run, the camera's height keeps to the way that the ground goes.
constexpr double stair_grade = 0.1;

bool meets_ground(const Lens& lens, const Scenery& scenery, const Target& target, const Relief::Arm& arm,
                  double pitch) {
    const Vec3 tilt = direction(pitch);
    const Vec3 back = rotate(arm.frame, {0, tilt.x, -tilt.z});
    const auto is_floor = [&](const std::optional<Hit>& hit) {
        return hit && dot(hit->normal, target.up) >= lens.slope_cosine;
    };
    const std::optional<Hit> hit = scenery.ray(arm.pivot, arm.pivot + back * arm.length);
    if (!hit || dot(hit->normal, target.up) < -lens.slope_cosine) return false;
    if (is_floor(hit)) return true;
    const Vec3 before = hit->point - back * (stair_setback * target.height);
    return is_floor(scenery.ray(before, before - target.up * (tallest_stair * target.height)));
}

double duck_for_roof(const Lens& lens, const Scenery& scenery, const Target& target, const Relief::Arm& arm) {
    const double reach = std::min(shortest_arm * target.height, arm.length);
    const double margin = scenery.radius + 2 * camera_skin;
    if (lens.pitch <= 0) return 0;
    const std::optional<Hit> roof =
        scenery.ray(arm.pivot, arm.pivot + target.up * (reach * sine(lens.pitch) + margin));
    if (!roof) return 0;
    return std::min(arc_tangent(std::max(roof->distance - margin, 0.0), reach) - lens.pitch, 0.0);
}

}  // namespace

bool Relief::feel_ground(const Lens& lens, const Scenery& scenery, const Target& target, const Arm& arm) {
    const double lifted = lens.pitch + lift;
    if (meets_ground(lens, scenery, target, arm, lifted - upper_feeler)) {
        if (lifted + notch > lens.highest_pitch) return false;
        lift += notch;
        return true;
    }
    if (lift > 0 && !meets_ground(lens, scenery, target, arm, lifted - lower_feeler)) lift -= notch;
    return false;
}

void Relief::settle(const Lens& lens, const Scenery& scenery, const Target& target, const Arm& arm) {
    *this = {.duck = duck_for_roof(lens, scenery, target, arm)};
    for (bool rising = lens.pitch > lower_feeler; rising;) rising = feel_ground(lens, scenery, target, arm);
    pitch = lift + duck;
}

void Relief::feel(const Lens& lens, const Scenery& scenery, const Target& target, const Arm& arm,
                  bool hemmed_in) {
    since_felt += lens.dt;
    if (since_felt < feeling_period - Easing::faintest) return;
    since_felt = 0;
    if (!lens.collides) lift = duck = 0;
    // What a jump sees would make the camera bob.
    if (target.grounded == 0 || !lens.collides) return;
    // Feelers that pointed down would take a level floor for a hill.
    if (lens.pitch > lower_feeler) {
        feel_ground(lens, scenery, target, arm);
    } else {
        lift = 0;
    }
    if (hemmed_in || duck < 0 || target.body_height < target.height)
        duck = duck_for_roof(lens, scenery, target, arm);
}

void Relief::ease(const Lens& lens, const Target& target, Vec3 aim_travel, double arm_length,
                  Allowance& allowance) {
    const double error = lift + duck - pitch;
    if (error == 0) return;
    double step = error - lens.relief.decayed(error);

    const double climb = dot(aim_travel, target.up);
    const double run = length(across(target.velocity, target.up)) * lens.dt;
    if (target.grounded != 0 && run > 0 && std::abs(climb) > stair_grade * run && climb * step < 0) {
        const double level = std::abs(climb) / arm_length * (180 / std::numbers::pi);
        step = std::clamp(step, -level, level);
    }
    pitch += allowance.take(step);
}

}  // namespace gambol
