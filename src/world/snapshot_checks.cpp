#include "world/snapshot_checks.hpp"

#include <algorithm>
#include <limits>

#include "math/limits.hpp"
#include "math/word_limits.hpp"
#include "world/object_checks.hpp"

namespace gambol::snapshots {
namespace {

/// Nine thousand years at the highest rate. Up to here, a platform's clock keeps its fractions.
constexpr std::uint64_t last_tick = std::uint64_t{1} << 48;

/// No size or factor that is divided by is less. Every call that sets one asks for more.
constexpr double least_size = 1e-9;

/// In m/s. A tick stops whatever is faster.
constexpr double fastest = 10 * highest_speed;

/// A direction that was kept in floats is this near to unit length, in its square.
constexpr double direction_tolerance = 0.01;

bool is_between(double value, double lowest, double highest) { return value >= lowest && value <= highest; }
bool is_share(double value) { return is_between(value, 0, 1); }
bool is_none_or_a_size(double value) { return value == 0 || value >= least_size; }
bool is_direction(Vec3 way) { return std::abs(length_squared(way) - 1) <= direction_tolerance; }

bool is_sound(const Placing& placing) {
    return is_nearly_unit(placing.frame) && is_between(placing.field_of_view, 0, 180);
}

bool is_sound(const Blend& blend) {
    return blend.left == 0 || (is_share(blend.left) && blend.seconds > 0 && is_direction(blend.axis));
}

bool is_sound(const Target& subject) {
    return is_nearly_unit(subject.frame) && is_direction(subject.up) && is_direction(subject.body_up) &&
           subject.height >= least_size && subject.body_height >= least_size;
}

}  // namespace

bool is_sound(const WorldHeader& header) {
    return within(header.origin, largest_coordinate) && header.tick <= last_tick;
}

bool is_sound(const HostRecord& body) { return within_limits(body.pose) && body.stride >= 0; }

bool is_sound(const Movers::Record& body) {
    const Course& course = body.course;
    return within_limits(body) && is_nearly_unit(body.pose.rotation) &&
           is_nearly_unit(course.goal.rotation) && course.mode <= Course::Mode::posed &&
           course.born <= last_tick;
}

bool is_sound(const Fields::Record& field) {
    return within_limits(field) && is_nearly_unit(field.pose.rotation) && field.scale >= least_size;
}

bool is_sound(const ObjectState& object) {
    return within_limits(object) && is_nearly_unit(object.pose.rotation) && object.handle.generation != 0;
}

bool is_sound(const ObjectFacts& facts, const ObjectType& type) {
    // A shift of the origin may have taken the target further than a call can put it.
    ObjectFacts unshifted = facts;
    unshifted.target = {};
    return within_limits(facts) && within(facts.box, largest_object) && check_facts(unshifted, type);
}

bool is_sound(const CharacterState& state) {
    const Footing& footing = state.placement.footing;
    const PendingInput& controls = state.controls;
    return within_limits(state) && is_nearly_unit(state.frame) && footing.support <= Support::held &&
           is_direction(to_doubles(footing.normal)) && within(state.kinematics.velocity, fastest) &&
           is_between(state.kinematics.facing, 0, 360) && is_none_or_a_size(state.lowered_to) &&
           length_squared(Vec3{controls.move.x, 0, controls.move.y}) <= 1 + direction_tolerance &&
           std::abs(controls.view_heading) <= 360 && std::abs(controls.view_pitch) <= 90 &&
           state.state_ticks <= std::numeric_limits<int>::max();
}

bool is_sound(const VitalState& vitals) {
    constexpr double most_ticks = std::numeric_limits<int>::max();
    return within_limits(vitals) && is_between(vitals.health, 0, full_health) && vitals.healing >= 0 &&
           vitals.hurting >= 0 && is_between(vitals.shielded, -most_ticks, most_ticks) &&
           is_between(vitals.cap_time, 0, most_ticks) && vitals.coins >= 0 && vitals.stars >= 0;
}

bool is_sound(const Overrides& overrides) {
    return within_limits(overrides) && is_nearly_unit(overrides.lean) && is_share(overrides.goal_stick);
}

bool is_sound(const GravityMemory& memory) {
    return within_limits(memory) && is_direction(memory.ordinary_up) &&
           (is_direction(memory.goal) || memory.goal == Vec3{});
}

bool is_sound(std::span<const PropertyScale> scales) {
    const auto is_factor = [](const PropertyScale& scale) {
        return within_limits(scale) && scale.factor >= 0;
    };
    return std::ranges::all_of(scales, is_factor) &&
           std::ranges::adjacent_find(scales, std::ranges::greater_equal{}, &PropertyScale::offset) ==
               scales.end();
}

bool is_sound(const CameraState& camera) {
    // The stick comes first. It is kept as it was given, and so may be of any size.
    const Vec2 stick = camera.input.stick;
    return std::isfinite(stick.x) && std::isfinite(stick.y) &&
           within_limits<sizeof stick / WordLimits::size>(camera) && is_nearly_unit(camera.orbit.frame) &&
           is_share(camera.orbit.recentre_left) && is_none_or_a_size(camera.orbit.recentre_left) &&
           is_direction(camera.aim.up) && is_share(camera.boom.share) && is_share(camera.shake) &&
           is_sound(camera.wanted) && is_sound(camera.host_shot) && is_sound(camera.rig_blend) &&
           is_sound(camera.host_blend) && camera.height >= least_size && camera.volume_blend >= 0 &&
           is_between(camera.rig, 0, static_cast<double>(Rig::first_person));
}

bool is_sound(const SavedCamera& camera) {
    return is_sound(camera.state) && within_limits(camera.subject) &&
           (camera.followed != Character{} || is_sound(camera.subject));
}

}  // namespace gambol::snapshots
