// What a world refuses in a platform.
#include <fmt/format.h>

#include "math/keyframes.hpp"
#include "world/content.hpp"
#include "world/platforms.hpp"

namespace gambol {
namespace {

/// In seconds. A shorter period is less than the shortest tick.
constexpr double shortest_period = 1 / highest_rate, longest_period = 1e9;

Status check_value(Vec3 value, bool rate) { return check_position(rate ? "its rate" : "it", value); }
Status check_value(Quat value, bool rate) {
    if (rate) {
        return first_failure({check_position("its rate", {value.x, value.y, value.z}),
                              check_number("its rate", value.w, -largest_coordinate, largest_coordinate)});
    }
    const Result<Pose> pose = checked_pose("its", {{}, value});
    return pose ? Status{} : pose.error();
}

template <class Value>
Status check_keyframes(std::string_view kind, const Keyframes<Value>& keys) {
    const std::size_t each = values_per_time(keys);
    if (keys.interpolation > Interpolation::cubic || keys.values.size() != each * keys.times.size()) {
        return Error{fmt::format(
            "the track has {} {}s for {} times; expected one for each if step or linear, and three if cubic",
            keys.values.size(), kind, keys.times.size())};
    }
    for (std::size_t entry = 0; entry < keys.values.size(); ++entry) {
        const std::size_t key = entry / each;
        Status valid = first_failure({check_number("its time", keys.times[key], 0, longest_period),
                                      check_value(keys.values[entry], is_rate(keys, entry))});
        if (valid && key > 0 && keys.times[key] <= keys.times[key - 1]) {
            valid = Error{
                fmt::format("its time is {}; expected later than {}", keys.times[key], keys.times[key - 1])};
        }
        if (!valid) return Error{fmt::format("{} keyframe {}: {}", kind, key + 1, valid.error().message)};
    }
    return {};
}

Status check_track(const Track& track) {
    return first_failure({check_number("the track's duration", track.duration, 0, longest_period),
                          check_keyframes("position", track.positions),
                          check_keyframes("rotation", track.rotations)});
}

Status check_orbit(const OrbitPath& orbit) {
    return first_failure({check_position("the orbit's centre", orbit.centre),
                          check_direction("the orbit's axis", orbit.axis),
                          check_number("the orbit's period", orbit.period, shortest_period, longest_period)});
}

Status check_own_motion(const Platform& platform) {
    return first_failure(
        {check_position("the platform's travel", platform.travel),
         check_number("the platform's period", platform.period, shortest_period, longest_period),
         check_number("the platform's spin", platform.spin, -largest_angle, largest_angle),
         platform.orbit ? check_orbit(*platform.orbit) : Status{},
         platform.track ? check_track(*platform.track) : Status{}});
}

}  // namespace

Status check_platform(const Platform& platform) {
    Status valid = check_own_motion(platform);
    std::size_t depth = 0;
    for (const Mount* mount = platform.mount.get(); valid && mount != nullptr;
         mount = mount->platform.mount.get()) {
        if (++depth > most_mounts) {
            return Error{fmt::format(
                "the platform is carried by a chain of over {} others; expected at most that", most_mounts)};
        }
        const Result<Pose> pose = checked_pose("the mount's", mount->pose);
        valid = pose ? check_own_motion(mount->platform) : pose.error();
    }
    return valid;
}

}  // namespace gambol
