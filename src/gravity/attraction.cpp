#include "gravity/attraction.hpp"

#include <numbers>

#include "math/half_life.hpp"
#include "math/nearest.hpp"

namespace gambol {
namespace {

// As cosines. A pull that jumps by 72 degrees is abrupt. Fields at the feet and at the centre may differ
// by 26.
constexpr double abrupt_change = 0.30901699437494745;
constexpr double disagreement = 0.898794046299167;
/// Seconds for which an abrupt change holds.
constexpr double lock_time = 0.25;

// As cosines. Turning over, gravity is off until the body is within 45 degrees of its new up, or it would
// swoop sideways. Within 10 degrees, the turn is over.
constexpr double pull_begins = 0.7071067811865476, turned_over = 0.984807753012208;

/// The cosine of 15 degrees. A ridge that is not smoothed bends by over three times that.
constexpr double wide_turn = 0.9659258262890683;

/// The cosine of 6 degrees. A body that stands on an edge within this of balance stays, and does not slowly
/// tip.
constexpr double balanced = 0.9945218953682733;

/// Every turn spoils the cache of faces. So one of under this many radians, a quarter of a degree, is made at
/// once, or on a curve is put off until it has grown.
constexpr double fine_turn = 0.0044;
/// Ups that differ by less than this, in radians, are the same.
constexpr double same_up = 1e-6;

/// The chord of 17 degrees on a unit circle, and the least share of its arc that a chord up to that is.
constexpr double short_chord = 0.3, chord_share = 0.99;

/// In metres. Feet that are put within the first distance of a planet are meant to stand on it, and those
/// within the second are on its face, whichever side rounding has left them.
constexpr double standing_distance = 0.5, on_face_distance = 0.01;

std::uint16_t ticks_in(double seconds, double dt) {
    return static_cast<std::uint16_t>(std::lround(seconds / dt));
}

/// What a planet's surface asks for.
struct Target {
    Vec3 up;
    double distance = 0;
    Planet planet{};
    Vec3 bend{};  ///< How far that up has turned in a tick, for the character's going over a curve.
    bool overhead = false;
};

Tally fields_for(const Gravity& gravity, const Faller& faller, const FieldFilter& filter) {
    if (gravity.fields.empty()) return {};
    const Tally at_centre = gravity.fields.at(faller.centre, filter);
    const Vec3 centre_down = at_centre.pull().direction;
    if (centre_down == Vec3{}) return at_centre;
    const Tally at_feet = gravity.fields.at(faller.feet, filter);
    const Vec3 feet_down = at_feet.pull().direction;
    const bool disagree = feet_down != Vec3{} && dot(feet_down, centre_down) < disagreement;
    return disagree && dot(feet_down, faller.up) < dot(centre_down, faller.up) ? at_feet : at_centre;
}

/// `height` is that of the point about which the body turns.
Target on_surface(const Gravity& gravity, const Faller& faller, const Spot& spot, double height) {
    const Patch patch = gravity.patch_at(spot.hit, faller.travel);
    const double travel_squared = length_squared(across(faller.travel, patch.normal));
    if (travel_squared == 0 || patch.bend == Vec3{}) return {patch.normal, spot.hit.distance, spot.planet};
    // Higher up, the same travel goes less far round a planet.
    const double spread = travel_squared + height * dot(patch.bend, faller.travel);
    Vec3 bend = spread > 0 ? patch.bend * (travel_squared / spread) : Vec3{};
    const double curve = faller.settings->tightest_curve;
    if (const double turn = length_squared(bend) * curve * curve; turn > travel_squared)
        bend = bend * std::sqrt(travel_squared / turn);
    return {patch.normal, spot.hit.distance, spot.planet, bend};
}

/// A flight round an edge or a far planet curves about its nearest point.
Target away_from(const Faller& faller, const Spot& spot) {
    const bool stands = faller.grounded && faller.travel == Vec3{};
    if (stands && dot(spot.hit.normal, faller.up) >= balanced)
        return {faller.up, spot.hit.distance, spot.planet};
    const double radius = std::max(spot.hit.distance, faller.settings->tightest_curve);
    return {spot.hit.normal, spot.hit.distance, spot.planet,
            faller.grounded ? Vec3{} : across(faller.travel, spot.hit.normal) / radius};
}

/// Over a ridge, turning to one side's normal swings the probe on to the other side, and the body would rock
/// for ever. So a wide turn is made only toward a face that the probe will still find.
Target over_surface(const Gravity& gravity, const Faller& faller, const Spot& below) {
    const Target target = on_surface(gravity, faller, below, faller.grounded ? 0 : below.hit.distance);
    if (faller.floor != nullptr || dot(target.up, faller.up) >= wide_turn) return target;
    const std::optional<Spot> then = gravity.probe(
        faller.centre, faller.centre - target.up * faller.settings->reach, faller.layers, below.planet);
    if (then && dot(gravity.patch_at(then->hit).normal, target.up) >= pull_begins) return target;
    const std::optional<Spot> ridge =
        gravity.nearest(faller.centre, faller.settings->reach, faller.layers, below.planet);
    return ridge ? away_from(faller, *ridge) : target;
}

std::optional<Spot> probe_down(const Gravity& gravity, const Faller& faller, Vec3 up, Planet only) {
    // The probe goes through the feet, so a face that they are on is the one that it would find.
    if (faller.floor != nullptr && up == faller.up) {
        const Planet planet = gravity.planet_of(faller.floor->body, faller.floor->face);
        if (planet && (!only || planet == only)) return Spot{*faller.floor, planet};
    }
    return gravity.probe(faller.centre, faller.centre - up * faller.settings->reach, faller.layers, only);
}

std::optional<Target> seek_surface(const Gravity& gravity, const Faller& faller,
                                   const GravityMemory& memory) {
    const SurfaceGravitySettings& settings = *faller.settings;
    const bool loyal = memory.loyal_ticks > 0 || memory.turning_over != 0;
    const Planet only = loyal ? memory.surface : Planet{};
    const Vec3 up = memory.turning_over != 0 ? memory.goal : faller.up;
    const std::optional<Spot> below =
        settings.probe_down ? probe_down(gravity, faller, up, only) : std::nullopt;

    if (settings.probe_up && !faller.grounded && !loyal) {
        const double reach = below ? below->hit.distance : settings.reach;
        const std::optional<Spot> above =
            gravity.probe(faller.centre, faller.centre + up * reach, faller.layers);
        if (above && (!below || above->hit.distance < reach))
            return Target{gravity.patch_at(above->hit).normal, above->hit.distance, above->planet, {}, true};
    }
    // This is what wraps gravity round a cliff's edge.
    if (memory.surface && (!below || below->planet != memory.surface)) {
        const double reach = below ? below->hit.distance : settings.reach;
        const std::optional<Spot> edge = gravity.nearest(faller.centre, reach, faller.layers, memory.surface);
        if (edge && (!below || edge->hit.distance < reach - on_face_distance))
            return away_from(faller, *edge);
    }
    if (below) return over_surface(gravity, faller, *below);
    if (faller.flying || settings.when_lost != SurfaceGravitySettings::search) return {};

    std::optional<Spot> far;
    if (only) far = gravity.nearest(faller.centre, largest_coordinate, faller.layers, only);
    if (!far) far = gravity.search(faller.centre, faller.layers);
    return far ? std::optional(away_from(faller, *far)) : std::nullopt;
}

Attraction follow_surface(const Faller& faller, const Target& target, Vec3 wanted, bool is_new,
                          GravityMemory& memory) {
    const SurfaceGravitySettings& settings = *faller.settings;
    const bool abrupt =
        (is_new || target.overhead) && memory.turning_over == 0 && dot(wanted, faller.up) <= abrupt_change;
    if (abrupt) memory.turning_over = 1;

    if (memory.turning_over == 0 && length_squared(wanted - faller.up) < fine_turn * fine_turn) {
        const bool same = length_squared(wanted - faller.up) < same_up * same_up;
        return {same || target.bend != Vec3{} ? faller.up : wanted};
    }
    // A curve is followed with no lag, which would tilt a run downhill and stretch its jumps.
    const double share = 1 - left_after(faller.dt, settings.half_life);
    const double most = settings.turn_rate * faller.dt;
    const Vec3 carried =
        memory.turning_over == 0 && target.bend != Vec3{} ? normalized(faller.up + target.bend) : faller.up;
    Vec3 up = eased_toward(carried, wanted, share, most, faller);
    if (carried != faller.up) up = eased_toward(faller.up, up, 1, most, faller);
    if (memory.turning_over == 0) return {up};

    memory.goal = wanted;
    const double facing = dot(up, wanted);
    if (facing >= turned_over || (faller.grounded && !abrupt)) {
        memory.turning_over = 0;
        memory.loyal_ticks = ticks_in(settings.loyalty, faller.dt);
    }
    return {up, abrupt, false, std::max((facing - pull_begins) / (1 - pull_begins), 0.0)};
}

Attraction follow_at_once(const Faller& faller, Vec3 up, GravityMemory& memory) {
    memory.turning_over = 0;
    if (dot(up, faller.up) > abrupt_change) return {up};
    memory.goal = up;
    memory.locked_ticks = ticks_in(lock_time, faller.dt);
    return {up, true, false};
}

/// Where nothing pulls.
Attraction drift(const Faller& faller, bool seeks_planets, GravityMemory& memory) {
    if (faller.grounded) return follow_at_once(faller, normalized(faller.ground_normal), memory);
    memory.turning_over = 0;
    if (!seeks_planets || faller.flying || faller.settings->when_lost != SurfaceGravitySettings::tumble)
        return {faller.up};
    return {
        rotate(rotation_about(faller.level_axis(90), faller.settings->tumble_rate * faller.dt), faller.up),
        false, false};
}

bool feels_planets(const Gravity& gravity, const Faller& faller) {
    return faller.settings != nullptr && gravity.has_planets();
}
int priority_of(const Faller& faller) {
    return static_cast<int>(std::floor(faller.settings->priority + 0.5));
}

std::optional<Target> surface_at_feet(const Gravity& gravity, const Faller& faller) {
    const std::optional<Spot> near = gravity.search(faller.feet, faller.layers);
    if (!near) return {};
    Spot spot = *near;
    if (spot.hit.distance > standing_distance) {
        const std::optional<Spot> below =
            gravity.probe(faller.feet, faller.feet - faller.up * faller.settings->reach, faller.layers);
        if (!below || below->hit.back) return away_from(faller, spot);
        spot = *below;
    }
    // Just behind a face is sunk into it, unless the body is already upright on that side.
    if (spot.hit.back &&
        (spot.hit.distance <= on_face_distance || dot(spot.hit.normal, faller.up) < pull_begins))
        spot.hit.normal = -spot.hit.normal;
    return Target{gravity.patch_at(spot.hit).normal, spot.hit.distance, spot.planet};
}

}  // namespace

Vec3 eased_toward(Vec3 from, Vec3 to, double share, double most, const Faller& faller, double axis_turn) {
    const double gap_squared = length_squared(to - from);
    if (gap_squared < same_up * same_up) return from;
    // A short turn within the limit needs no trigonometry: the chord, with one correction, is within 0.01%.
    const double longest_chord = most * (std::numbers::pi / 180) * chord_share;
    if (gap_squared < short_chord * short_chord &&
        gap_squared * share * share < longest_chord * longest_chord) {
        if (share == 1) return to;
        Vec3 between = lerp(from, to, share * (1 + (1 - share) * (1 - 2 * share) * gap_squared * (1.0 / 6)));
        return between * (1 / length(between));
    }
    const double angle = angle_between(from, to);
    const double step = std::min(angle * share, most);
    if (step >= angle) return to;
    const bool opposite = length_squared(to + from) < same_up * same_up;
    const Vec3 turn = direction(step);
    return from * turn.z +
           normalized(opposite ? cross(faller.level_axis(axis_turn), from) : across(to, from)) * turn.x;
}

[[gnu::flatten]] Attraction attract(const Gravity& gravity, const Faller& faller, GravityMemory& memory) {
    if (memory.loyal_ticks > 0) --memory.loyal_ticks;
    if (memory.locked_ticks > 0) --memory.locked_ticks;
    if (memory.locked_ticks > 0) return {memory.goal, false, false};

    Tally tally = fields_for(gravity, faller, memory.filter);
    const bool planets = feels_planets(gravity, faller);
    std::optional<Target> target;
    if (planets && tally.admits(priority_of(faller))) target = seek_surface(gravity, faller, memory);
    const bool alone = target && tally.empty();
    if (target && !alone) tally.add(priority_of(faller), -target->up, target->distance, target->planet);
    const Planet surface = target ? target->planet : Planet{};
    if (std::exchange(memory.surface, surface) != surface && surface)
        memory.loyal_ticks = ticks_in(faller.settings->loyalty, faller.dt);

    const Pull pull = alone ? Pull{-target->up, surface} : tally.pull();
    const bool is_new = std::exchange(memory.planet, pull.planet) != pull.planet;
    memory.light = pull.light ? 1 : 0;
    if (tally.empty() && gravity.ordinary && !planets)
        return follow_at_once(faller, memory.ordinary_up, memory);
    if (pull.direction == Vec3{}) return drift(faller, planets && tally.empty(), memory);
    if (target && pull.planet == surface)
        return follow_surface(faller, *target, -pull.direction, is_new, memory);
    return follow_at_once(faller, -pull.direction, memory);
}

Pull place_in(const Gravity& gravity, const Faller& faller, GravityMemory& memory) {
    memory = {.ordinary_up = memory.ordinary_up,
              .goal = {},
              .planet = memory.planet,
              .surface = {},
              .reported = memory.reported,
              .filter = memory.filter};
    // Which way the centre is from the feet is the very thing to be found.
    Tally tally = gravity.fields.at(faller.feet, memory.filter);
    if (tally.empty()) tally = gravity.fields.at(faller.centre, memory.filter);
    const bool planets = feels_planets(gravity, faller);
    if (planets && tally.admits(priority_of(faller))) {
        const std::optional<Target> target = surface_at_feet(gravity, faller);
        const bool seeks = faller.settings->when_lost == SurfaceGravitySettings::search;
        if (target && (seeks || target->distance <= faller.settings->reach)) {
            const double distance = target->distance + length(faller.centre - faller.feet);
            tally.add(priority_of(faller), -target->up, distance, memory.surface = target->planet);
        }
    }
    return tally.empty() && gravity.ordinary && !planets ? Pull{.direction = -memory.ordinary_up}
                                                         : tally.pull();
}

}  // namespace gambol
