// The keys of a body's label, nature and motion.
#include <fmt/format.h>

#include "gambol/outline.hpp"
#include "io/level_parts.hpp"
#include "math/keyframes.hpp"

namespace gambol {
namespace {

/// In seconds: the shortest tick, below which a world refuses a platform.
constexpr double least_period = 1 / highest_rate;

Vec3 slope(Vec3 from, Vec3 to, double span) { return (to - from) / span; }
Quat slope(Quat from, Quat to, double span) {
    return {(to.x - from.x) / span, (to.y - from.y) / span, (to.z - from.z) / span, (to.w - from.w) / span};
}

/// Of the two signs of a rotation, the one that is nearer to another, so that a curve takes the short way.
Vec3 beside(Vec3 /*other*/, Vec3 value) { return value; }
Quat beside(Quat other, Quat value) {
    return (inverse(other) * value).w < 0 ? Quat{-value.x, -value.y, -value.z, -value.w} : value;
}

/// Gives each keyframe the rate from the one before to the one after. The ends of an open path are at rest.
template <class Value>
void smooth(Keyframes<Value>& keys, bool loops) {
    const std::vector<Value> values = std::exchange(keys.values, {});
    const std::vector<double>& times = keys.times;
    const std::size_t last = values.size() - 1;
    const bool closed = loops && values.size() > 2 && times[0] == 0 && alike(values[0], values[last]);
    for (std::size_t key = 0; key < values.size(); ++key) {
        const Value value = key == 0 ? values[0] : beside(keys.values[3 * key - 2], values[key]);
        Value rate = slope(value, value, 1);
        if (closed || (key > 0 && key < last)) {
            const std::size_t before = (key == 0 ? last : key) - 1, after = (key == last ? 0 : key) + 1;
            const double span = times[before + 1] - times[before] + times[after] - times[after - 1];
            rate = slope(beside(value, values[before]), beside(value, values[after]), span);
        }
        keys.values.insert(keys.values.end(), {rate, value, rate});
    }
}

template <class Value>
void append(Keyframes<Value>& keys, double time, Value value) {
    keys.times.push_back(time);
    keys.values.push_back(value);
}

Status read_keyframe(const toml::table& table, Track& track, bool first) {
    LevelKeys keys(table);
    const double time = keys.number("time", first ? 0 : track.duration + 1, 0, most_amount);
    if (!first && time <= track.duration)
        keys.refuse("time", fmt::format("time must be later than the last keyframe's, {}", track.duration));
    track.duration = time;
    if (keys.has("position")) append(track.positions, time, keys.offset("position"));
    if (keys.has("rotation")) append(track.rotations, time, keys.rotation("rotation"));
    return keys.finish("keyframe key");
}

}  // namespace

StatedLabel read_label(LevelKeys& keys) {
    StatedLabel label;
    if (keys.has("surface")) label.surface = keys.surface("surface");
    if (keys.has("one_way")) label.one_way = keys.flag("one_way");
    if (keys.has("see_through")) label.see_through = keys.flag("see_through");
    if (keys.has("tag")) label.tag = keys.tag("tag");
    return label;
}

std::optional<Layers> read_path(LevelKeys& keys) {
    if (!keys.has("path")) return {};
    return keys.whole_number("path", 1, 2) == 2 ? second_path_layer : first_path_layer;
}

void read_nature(LevelKeys& keys, LevelBody& body) {
    const std::optional<Layers> path = read_path(keys);
    const bool collides = keys.flag("collision", body.layers != 0 || keys.has("layers") || path);
    const Layers layers = keys.bits("layers", path.value_or(body.layers != 0 ? body.layers : level_layer));
    keys.not_with("layers", {"path"});
    body.layers = collides ? layers : 0;
    body.visible = keys.flag("visible", body.visible);
    body.planet = keys.flag("planet", body.planet && collides);
    if (keys.has("conveyor")) body.conveyor = keys.vector("conveyor");
    body.bounce = keys.number("bounce", body.bounce, 0, highest_speed);
    if (collides) return;
    if (body.planet) keys.refuse("planet", "a planet must have collision");
    for (const std::string_view key : {"layers", "path", "conveyor", "bounce"}) {
        if (keys.has(key)) keys.refuse(key, fmt::format("{} needs a body with collision", keys.written(key)));
    }
}

Platform read_motion(LevelKeys& keys, const Pose& frame, LevelBuilder& builder) {
    Platform platform;
    platform.travel = keys.offset("travel");
    platform.period = keys.number("period", platform.period, least_period, most_amount);
    platform.spin = keys.number("spin", 0, -most_amount, most_amount);
    keys.only_with("orbit", {"orbit_axis", "orbit_period", "orbit_turns"});
    if (!keys.has("orbit")) return platform;
    OrbitPath& orbit = platform.orbit.emplace();
    orbit.centre = builder.read_point(keys, "orbit", frame);
    orbit.axis = keys.direction("orbit_axis", orbit.axis);
    if (keys.has("period") && !keys.has("travel")) orbit.period = platform.period;
    orbit.period = keys.number("orbit_period", orbit.period, least_period, most_amount);
    orbit.turns = keys.flag("orbit_turns");
    return platform;
}

std::shared_ptr<const Track> read_track(LevelKeys& keys, Pose& start) {
    keys.only_with("keyframes", {"interpolation", "loop"});
    if (!keys.has("keyframes")) return nullptr;
    Track track{.loops = keys.flag("loop", true)};
    const auto interpolation = static_cast<Interpolation>(
        keys.choice("interpolation", "interpolation", {"step", "linear", "cubic"}).value_or(1));
    bool first = true;
    keys.note(keys.find("keyframes")->is_array_of_tables()
                  ? for_each_table(keys.table(), "keyframes",
                                   [&](const toml::table& table) {
                                       return read_keyframe(table, track, std::exchange(first, false));
                                   })
                  : error_at(*keys.find("keyframes"),
                             "keyframes must be a list, such as [{time = 0, position = "
                             "[0, 0, 0]}, {time = 2, position = [0, 4, 0]}]"));
    if (!keys.status()) return nullptr;
    if (!track.positions.values.empty()) {
        keys.not_with("keyframes", {"position"});
        start.position = track.positions.values.front();
    }
    if (!track.rotations.values.empty()) {
        keys.not_with("keyframes", {"rotation"});
        start.rotation = track.rotations.values.front();
    }
    for (Vec3& position : track.positions.values) position = to_local(start, position);
    for (Quat& rotation : track.rotations.values) rotation = inverse(start.rotation) * rotation;
    track.positions.interpolation = track.rotations.interpolation = interpolation;
    if (interpolation == Interpolation::cubic) {
        smooth(track.positions, track.loops);
        smooth(track.rotations, track.loops);
    }
    return std::make_shared<const Track>(std::move(track));
}

}  // namespace gambol
