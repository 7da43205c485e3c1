#include "world/platforms.hpp"

#include <algorithm>

#include "math/keyframes.hpp"

namespace gambol {
namespace {

double fraction(double value) { return value - std::floor(value); }

double duration_of(const Track& track) {
    if (track.duration > 0) return track.duration;
    const auto end = [](const auto& keys) { return keys.times.empty() ? 0 : keys.times.back(); };
    return std::max(end(track.positions), end(track.rotations));
}

double time_in(const Track& track, double seconds) {
    const double duration = duration_of(track);
    return track.loops && duration > 0 ? std::fmod(seconds, duration) : std::min(seconds, duration);
}

Vec3 weighted(Vec3 sum, Vec3 value, double weight) { return sum + value * weight; }
Quat weighted(Quat sum, Quat value, double weight) {
    return {sum.x + value.x * weight, sum.y + value.y * weight, sum.z + value.z * weight,
            sum.w + value.w * weight};
}
Vec3 between(Vec3 from, Vec3 to, double share) { return lerp(from, to, share); }
Quat between(Quat from, Quat to, double share) { return interpolate(from, to, share); }

/// Hermite's curve from a keyframe to the next, which is `span` seconds later.
template <class Value>
Value curve(const Keyframes<Value>& keys, std::size_t key, double share, double span) {
    const double rest = 1 - share, arrived = share * share * (3 - 2 * share);
    const Value* values = &keys.values[3 * key + 1];
    Value sum = weighted(values[0], values[0], -arrived);
    sum = weighted(sum, values[1], span * share * rest * rest);
    sum = weighted(sum, values[2], -span * share * share * rest);
    return weighted(sum, values[3], arrived);
}

template <class Value>
Value sample(const Keyframes<Value>& keys, double time) {
    if (keys.times.empty()) return {};
    const auto next = std::ranges::upper_bound(keys.times, time);
    if (next == keys.times.begin()) return value_at(keys, 0);
    const auto key = static_cast<std::size_t>(next - keys.times.begin()) - 1;
    if (next == keys.times.end() || keys.interpolation == Interpolation::step) return value_at(keys, key);
    const double span = *next - keys.times[key], share = (time - keys.times[key]) / span;
    return keys.interpolation == Interpolation::cubic
               ? curve(keys, key, share, span)
               : between(keys.values[key], keys.values[key + 1], share);
}

template <class Value>
bool jumps(const Keyframes<Value>& keys, double from, double to, double duration) {
    if (to < from && !alike(sample(keys, duration), sample(keys, 0))) return true;
    return keys.interpolation == Interpolation::step && !alike(sample(keys, from), sample(keys, to));
}

Pose orbited(const Pose& pose, const OrbitPath& orbit, double seconds) {
    const Quat turn = rotation_about(normalized(orbit.axis), 360 * fraction(seconds / orbit.period));
    return {to_world({orbit.centre, turn}, pose.position - orbit.centre),
            orbit.turns ? turn * pose.rotation : pose.rotation};
}

}  // namespace

Pose platform_pose(const Platform& platform, const Pose& start, double seconds) {
    Pose pose = start;
    if (const Track* track = platform.track.get()) {
        const double time = time_in(*track, seconds);
        pose = placed_in(pose, {sample(track->positions, time), normalized(sample(track->rotations, time))});
    }
    const double phase = fraction(seconds / platform.period);
    pose.position += platform.travel * (2 * std::min(phase, 1 - phase));
    if (platform.spin != 0) pose.rotation = pose.rotation * rotation_about(unit_y, platform.spin * seconds);
    if (platform.orbit) pose = orbited(pose, *platform.orbit, seconds);
    if (const Mount* mount = platform.mount.get()) {
        const Pose from{mount->pose.position, normalized(mount->pose.rotation)};
        pose = placed_in(platform_pose(mount->platform, from, seconds), seen_from(from, pose));
    }
    return pose;
}

bool jumps(const Platform& platform, double from, double to) {
    if (platform.mount && jumps(platform.mount->platform, from, to)) return true;
    if (!platform.track) return false;
    const Track& track = *platform.track;
    const double first = time_in(track, from), last = time_in(track, to), duration = duration_of(track);
    return jumps(track.positions, first, last, duration) || jumps(track.rotations, first, last, duration);
}

}  // namespace gambol
