#include "io/level_builder.hpp"

#include <fmt/format.h>

#include "io/file.hpp"
#include "math/box.hpp"
#include "math/keyframes.hpp"

namespace gambol {
namespace {

Platform placed_in(const Pose& frame, Platform platform) {
    platform.travel = rotate(frame.rotation, platform.travel);
    if (platform.orbit) {
        platform.orbit->centre = to_world(frame, platform.orbit->centre);
        platform.orbit->axis = rotate(frame.rotation, platform.orbit->axis);
    }
    if (const std::shared_ptr<const Mount> mount = platform.mount) {
        platform.mount = std::make_shared<const Mount>(
            Mount{placed_in(frame, mount->pose), placed_in(frame, mount->platform)});
    }
    return platform;
}

/// A part's body takes from the placing one whatever it leaves at its default.
LevelBody placed_body(LevelBody body, const LevelBody& placing) {
    move_into(pose_of(placing), body);
    body.platform = mounted(body.platform, placing);
    body.label = placing.label;
    if (body.layers == level_layer || placing.layers == 0) body.layers = placing.layers;
    body.planet = (body.planet || placing.planet) && body.layers != 0 && body.mesh.triangle_count() > 0;
    body.visible = body.visible && placing.visible;
    if (body.bounce == 0) body.bounce = placing.bounce;
    if (body.conveyor == Vec3{})
        body.conveyor = rotate(inverse(body.rotation) * placing.rotation, placing.conveyor);
    return body;
}

LevelIndex shifted(LevelIndex index, std::size_t first) { return index ? LevelIndex(*index + first) : index; }

}  // namespace

void move_into(const Pose& frame, BodySettings& body) {
    set_pose(body, placed_in(frame, pose_of(body)));
    body.platform = placed_in(frame, body.platform);
}

Platform mounted(Platform platform, const BodySettings& carrier) {
    if (!carrier.platform.moves()) return platform;
    const std::shared_ptr<const Mount> own = platform.mount;
    platform.mount = std::make_shared<const Mount>(own ? Mount{own->pose, mounted(own->platform, carrier)}
                                                       : Mount{pose_of(carrier), carrier.platform});
    return platform;
}

std::optional<Box> placed_in(const Pose& frame, const std::optional<Box>& box) {
    return box ? moved(rotated(*box, frame.rotation), frame.position) : box;
}

LevelBuilder::LevelBuilder(std::span<const ObjectType> object_types) {
    level_.object_types.assign(object_types.begin(), object_types.end());
    // A type that is refused is reported with the first object that has it.
    for (const ObjectType& type : object_types) std::ignore = trial_.add_object_type(type);
    trial_.step();  // From now on, an object that is removed leaves nothing behind.
}

Status LevelBuilder::weigh(std::size_t bytes) {
    parts_ += bytes / bytes_per_part;
    if (parts_ <= most_level_parts) return {};
    return Error{
        fmt::format("the level has too many parts and nodes; the limit is {}, or fewer with long names, "
                    "properties, tracks or templates",
                    most_level_parts)};
}

Status LevelBuilder::add(LevelBody body) {
    const Result<Body> tried = trial_.add_body(body);
    if (!tried) return tried.error();
    trial_.remove_body(*tried);
    level_.bodies.push_back(std::move(body));
    // A world checks a track for each body that follows it, and a chain of mounts is copied.
    std::size_t bytes = 0;
    for (const Platform* link = &level_.bodies.back().platform; link != nullptr;
         link = link->mount ? &link->mount->platform : nullptr) {
        bytes += sizeof(Mount);
        if (const auto& track = link->track)
            bytes += track->positions.times.size() + track->rotations.times.size();
    }
    return count(bytes);
}

template <class Settings>
void LevelBuilder::seat(Settings& settings) const {
    if (const LevelIndex carrier = settings.carrier_index)
        set_pose(settings, seen_from(pose_of(level_.bodies[*carrier]), pose_of(settings)));
}

Status LevelBuilder::add(LevelField field) {
    seat(field);
    const Result<Field> tried = trial_.add_field(field);
    if (!tried) return tried.error();
    trial_.remove_field(*tried);
    return count(level_.fields.emplace_back(std::move(field)).points.size() * sizeof(Vec3));
}

Status LevelBuilder::add(LevelZone zone) {
    seat(zone);
    if (zone.target_index) {
        const Pose body = pose_of(level_.bodies[*zone.target_index]);
        zone.target = to_local(body, zone.target);
        if (zone.target_up) zone.target_up = rotate(inverse(body.rotation), *zone.target_up);
    }
    const Result<Zone> tried = trial_.add_zone(zone);
    if (!tried) return tried.error();
    trial_.remove_zone(*tried);
    level_.zones.push_back(zone);
    return count(0);
}

Status LevelBuilder::add(LevelObject object) {
    seat(object);
    const Result<Object> tried = trial_.add_object(object);
    if (!tried) return tried.error();
    trial_.remove_object(*tried);
    return count(level_.objects.emplace_back(std::move(object)).name.size());
}

Status LevelBuilder::add(LevelNode node) {
    std::size_t bytes = node.name.size();
    for (const auto& [key, value] : node.extras)
        bytes += sizeof(decltype(node.extras)::value_type) + key.size() + value.size();
    if (!node.name.empty()) named_.emplace(node.name, level_.nodes.size());
    level_.nodes.push_back(std::move(node));
    return count(bytes);
}

Status LevelBuilder::place_contents(const Level& part, const LevelBody& placing, const std::string& name,
                                    std::size_t first_body) {
    const LevelIndex moving = placing.platform.moves() ? LevelIndex(first_body) : std::nullopt;
    // Gives the pose in the world of the space that `index` is of, and makes it an index of this level.
    const auto take = [&](LevelIndex& index) {
        index = index ? shifted(index, first_body) : moving;
        return index ? pose_of(level_.bodies[*index]) : pose_of(placing);
    };
    for (LevelField field : part.fields) {
        set_pose(field, placed_in(take(field.carrier_index), pose_of(field)));
        if (Status added = add(std::move(field)); !added) return added;
    }
    for (LevelZone zone : part.zones) {
        set_pose(zone, placed_in(take(zone.carrier_index), pose_of(zone)));
        const Pose space = take(zone.target_index);
        zone.target = to_world(space, zone.target);
        if (zone.target_up) zone.target_up = rotate(space.rotation, *zone.target_up);
        if (Status added = add(zone); !added) return added;
    }
    for (LevelObject object : part.objects) {
        set_pose(object, placed_in(take(object.carrier_index), pose_of(object)));
        object.body_index = shifted(object.body_index, first_body);
        if (object.target) object.target = to_world(pose_of(placing), *object.target);
        if (!name.empty() && !object.name.empty()) object.name = name + '/' + object.name;
        if (Status added = add(std::move(object)); !added) return added;
    }
    for (CameraVolumeSettings volume : part.camera_volumes) {
        if (moving) return Error{"the file has a camera volume, which cannot move; keep the body still"};
        set_pose(volume, placed_in(pose_of(placing), pose_of(volume)));
        if (volume.eye) volume.eye = to_world(pose_of(placing), *volume.eye);
        std::size_t bytes = 0;
        for (const auto& [property, value] : volume.changes) bytes += property.size() + value.size();
        if (Status counted = weigh(bytes); !counted) return counted;
        level_.camera_volumes.push_back(std::move(volume));
    }
    return {};
}

Status LevelBuilder::place(const Level& part, const LevelBody& placing, const std::string& name) {
    const std::size_t bodies = level_.bodies.size(), fields = level_.fields.size(),
                      zones = level_.zones.size(), volumes = level_.camera_volumes.size(),
                      objects = level_.objects.size();
    LevelBody first = placing;
    first.mesh = part.bodies.front().mesh;
    if (Status added = add(std::move(first)); !added) return added;
    for (const LevelBody& body : std::span(part.bodies).subspan(1)) {
        if (Status added = add(placed_body(body, placing)); !added) return added;
    }
    if (Status added = place_contents(part, placing, name, bodies); !added) return added;
    const Pose frame = pose_of(placing);
    for (const LevelNode& node : part.nodes) {
        Status added =
            add(LevelNode{name.empty() || node.name.empty() ? node.name : name + '/' + node.name,
                          placed_in(frame, node.pose), placed_in(frame, node.bounds),
                          shifted(node.body, bodies), shifted(node.field, fields), shifted(node.zone, zones),
                          shifted(node.camera_volume, volumes), node.extras, shifted(node.object, objects)});
        if (!added) return added;
    }
    if (part.spawn && !level_.spawn) {
        level_.spawn = to_world(frame, *part.spawn);
        level_.facing = heading(rotate(frame.rotation, direction(part.facing)));
    }
    level_.ordinary_gravity = level_.ordinary_gravity && part.ordinary_gravity;
    if (level_.preset.empty()) level_.preset = part.preset;
    return {};
}

const LevelNode* LevelBuilder::read_node(LevelKeys& keys, std::string_view key) const {
    const std::string name = keys.text(key, "");
    if (!keys.has_text(key)) return nullptr;
    const auto [first, end] = named_.equal_range(name);
    if (first != end && std::next(first) == end) return &level_.nodes[first->second];
    keys.refuse(key, first == end
                         ? find_node(level_, name).error().message
                         : fmt::format("several things are named {}; rename all but one, or name the "
                                       "bodies that place them",
                                       in_quotes(name)));
    return nullptr;
}

Vec3 LevelBuilder::read_point(LevelKeys& keys, std::string_view key, const Pose& frame) const {
    if (!keys.has_text(key)) return keys.offset(key);
    const LevelNode* node = read_node(keys, key);
    return node != nullptr ? to_local(frame, node->pose.position) : Vec3{};
}

}  // namespace gambol
