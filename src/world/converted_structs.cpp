// What a host's conventions mean for each field of the world's structs.
#include <algorithm>

#include "gambol/conventions.hpp"

namespace gambol {
namespace {

using Lengths = std::initializer_list<double*>;
using Vectors = std::initializer_list<Vec3*>;

/// Null if it has no value.
template <class Value>
Value* if_any(std::optional<Value>& value) {
    return value ? &*value : nullptr;
}

void convert_lengths(const Conversion& conversion, Lengths lengths) {
    for (double* length : lengths) {
        if (length != nullptr) *length = conversion.length(*length);
    }
}

void convert_points(const Conversion& conversion, Vectors points) {
    for (Vec3* point : points) {
        if (point != nullptr) *point = conversion.point(*point);
    }
}

void convert_line(const Conversion& conversion, std::vector<Vec3>& points) {
    for (Vec3& point : points) point = conversion.point(point);
}

void convert_directions(const Conversion& conversion, Vectors directions) {
    for (Vec3* direction : directions) {
        if (direction != nullptr) *direction = conversion.direction(*direction);
    }
}

/// Its value is a length, a speed or an impulse.
bool is_measured(std::string_view event) {
    using namespace events;
    static constexpr std::array measured{jumped,     landed,   hit_wall, hit_ceiling, splashed,
                                         left_water, sped_off, bounced,  pounded,     bonked,
                                         shoved,     released, cap_lost, star_earned, pushed};
    return std::ranges::count(measured, event) > 0;
}

void convert_platform(const Conversion& conversion, Platform& platform, std::size_t mounts_left) {
    platform.travel = conversion.point(platform.travel);
    platform.spin = conversion.turn(platform.spin);
    if (platform.orbit) {
        platform.orbit->centre = conversion.point(platform.orbit->centre);
        platform.orbit->axis = conversion.axis(platform.orbit->axis);
    }
    if (platform.track) platform.track = std::make_shared<const Track>(conversion(*platform.track));
    // The world refuses a longer chain.
    if (!platform.mount || mounts_left == 0) return;
    Mount mount = *platform.mount;
    conversion.apply(mount.pose);
    convert_platform(conversion, mount.platform, mounts_left - 1);
    platform.mount = std::make_shared<const Mount>(std::move(mount));
}

}  // namespace

void Conversion::apply(Track& track) const {
    convert_line(*this, track.positions.values);
    for (Quat& rotation : track.rotations.values) apply(rotation);
}

void Conversion::apply(Platform& platform) const { convert_platform(*this, platform, most_mounts); }

void Conversion::apply(BodySettings& settings) const {
    convert_points(*this, {&settings.position, &settings.conveyor});
    apply(settings.rotation);
    apply(settings.platform);
    settings.bounce = length(settings.bounce);
}

void Conversion::apply(HostBody& body) const {
    apply(body.pose);
    apply(body.bounds);
    body.conveyor = point(body.conveyor);
    body.bounce = length(body.bounce);
}

void Conversion::apply(HostTriangle& triangle) const {
    std::array<float, 9>& numbers = triangle.corners;
    const auto corner = [&](std::size_t at) { return Vec3{numbers[at], numbers[at + 1], numbers[at + 2]}; };
    std::size_t next = 0;
    for (const auto [x, y, z] : this->triangle({corner(0), corner(3), corner(6)})) {
        for (const double number : {x, y, z}) numbers[next++] = static_cast<float>(number);
    }
}

void Conversion::apply(Cast& cast) const {
    convert_points(*this, {&cast.from, &cast.to});
    cast.radius = length(cast.radius);
}

void Conversion::apply(Hit& hit) const {
    hit.distance = length(hit.distance);
    hit.point = point(hit.point);
    hit.normal = direction(hit.normal);
}

void Conversion::apply(ZoneSettings& settings) const {
    convert_points(*this, {&settings.position, &settings.current, &settings.target});
    convert_lengths(*this, {&settings.radius, if_any(settings.arc_height)});
    convert_directions(*this, {if_any(settings.target_up)});
    convert_line(*this, settings.points);
    apply(settings.rotation);
    settings.size = size(settings.size);
}

void Conversion::apply(FieldSettings& settings) const {
    settings.position = point(settings.position);
    apply(settings.rotation);
    convert_lengths(*this, {if_any(settings.range), &settings.offset, &settings.radius, &settings.height,
                            &settings.width, &settings.base_distance});
    settings.size = size(settings.size);
    convert_line(*this, settings.points);

    const std::array<bool, 6> faces = settings.faces;
    const std::optional<int> measured_axis = settings.measured_axis;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        const std::size_t source = sources_[face / 2];
        const bool is_high = (face % 2 == 1) != negated_[face / 2];
        settings.faces[face] = faces[2 * source + (is_high ? 1 : 0)];
        if (measured_axis == static_cast<int>(source)) settings.measured_axis = static_cast<int>(face / 2);
    }
}

void Conversion::apply(Pull& pull) const { pull.direction = direction(pull.direction); }

void Conversion::apply(LooseBody& body) const {
    convert_points(*this, {&body.position, &body.velocity, &body.resting_at});
    convert_lengths(*this, {&body.radius, &body.gravity, &body.terminal_speed});
    body.up = direction(body.up);
}

void Conversion::apply(ObjectSettings& settings) const {
    convert_points(*this, {&settings.position, if_any(settings.target)});
    apply(settings.rotation);
    convert_lengths(*this, {if_any(settings.radius), if_any(settings.height), if_any(settings.hurt_radius),
                            if_any(settings.hurt_height), if_any(settings.down)});
    if (settings.box) settings.box = size(*settings.box);
}

void Conversion::apply(ObjectReport& report) const {
    ObjectShape& shape = report.facts.shape;
    convert_lengths(*this,
                    {&shape.radius, &shape.height, &shape.hurt_radius, &shape.hurt_height, &shape.down});
    report.facts.box = size(report.facts.box);
    report.facts.target = point(report.facts.target);
    apply(report.pose);
}

void Conversion::apply(CharacterSettings& settings) const {
    convert_points(*this, {&settings.position, &settings.velocity});
    settings.facing = facing(settings.facing);
    settings.up = direction(settings.up);
}

void Conversion::apply(Input& input) const {
    input.move = stick(input.move);
    input.view_heading = facing(input.view_heading);
}

void Conversion::apply(Motion& motion) const {
    convert_points(*this, {&motion.position, &motion.velocity});
    motion.facing = facing(motion.facing);
}

void Conversion::apply(Report& report) const {
    apply(static_cast<Motion&>(report));
    apply(report.frame);
    convert_directions(*this, {&report.up, &report.ground.normal});
    report.height = length(report.height);
}

void Conversion::apply(AnimationState& state) const {
    convert_lengths(*this, {&state.ground_speed, &state.vertical_speed, &state.stride_length, &state.height,
                            if_any(state.ground_distance)});
    state.turn_rate = turn(state.turn_rate);
}

void Conversion::apply(Event& event) const {
    event.position = point(event.position);
    event.direction = direction(event.direction);
    if (is_measured(event.name)) event.value = length(event.value);
}

void Conversion::apply(Cap& cap) const {
    convert_lengths(*this, {&cap.reach, &cap.return_speed, &cap.touch_distance});
    cap.position = point(cap.position);
    convert_directions(*this, {&cap.ahead, &cap.up});
}

void Conversion::apply(Shot& shot) const {
    shot.position = point(shot.position);
    convert_directions(*this, {&shot.forward, &shot.up});
}

void Conversion::apply(View& view) const {
    apply(static_cast<Shot&>(view));
    view.near_plane = length(view.near_plane);
    view.pivot = point(view.pivot);
    view.reference_up = direction(view.reference_up);
    apply(view.shake);
}

void Conversion::apply(Subject& subject) const {
    convert_points(*this, {&subject.position, &subject.velocity});
    convert_directions(*this, {&subject.ahead, &subject.up});
    subject.height = length(subject.height);
}

void Conversion::apply(CameraVolumeSettings& settings) const {
    convert_points(*this, {&settings.position, if_any(settings.eye)});
    apply(settings.rotation);
    settings.size = size(settings.size);
}

}  // namespace gambol
