// Puts a level in a world.
#include <fmt/format.h>

#include "gambol/level.hpp"
#include "io/file.hpp"

namespace gambol {
namespace {

/// Stops at the first that is refused. `kind` names them in its error.
template <class Settings, class Handle, class Add>
Status add_each(std::string_view kind, const std::vector<Settings>& all, std::vector<Handle>& handles,
                const Add& add) {
    for (const Settings& settings : all) {
        const Result<Handle> handle = add(settings);
        if (!handle)
            return error_in(fmt::format("{} {} of the level", kind, handles.size() + 1),
                            handle.error().message);
        handles.push_back(*handle);
    }
    return {};
}

Status add_all(World& world, const Level& level, LevelHandles& added) {
    // An index past the end becomes a handle that no world holds.
    const auto body = [&](LevelIndex index, Body otherwise) {
        if (!index) return otherwise;
        return *index < added.bodies.size() ? added.bodies[*index] : Body{.index = ~std::uint32_t{0}};
    };
    const auto add_body = [&](const BodySettings& settings) { return world.add_body(settings); };
    const auto add_field = [&](LevelField field) {
        field.carrier = body(field.carrier_index, field.carrier);
        return world.add_field(field);
    };
    const auto add_zone = [&](LevelZone zone) {
        zone.carrier = body(zone.carrier_index, zone.carrier);
        zone.target_body = body(zone.target_index, zone.target_body);
        return world.add_zone(zone);
    };
    const auto add_object = [&](LevelObject object) {
        object.carrier = body(object.carrier_index, object.carrier);
        object.body = body(object.body_index, object.body);
        return world.add_object(object);
    };
    const auto add_volume = [&](const CameraVolumeSettings& volume) {
        return world.add_camera_volume(volume);
    };

    Status status = add_each("body", level.bodies, added.bodies, add_body);
    if (status) status = add_each("field", level.fields, added.fields, add_field);
    if (status) status = add_each("zone", level.zones, added.zones, add_zone);
    if (status) status = add_each("camera volume", level.camera_volumes, added.camera_volumes, add_volume);
    // One that the world has already is refused, and serves as well.
    for (const ObjectType& type : level.object_types) std::ignore = world.add_object_type(type);
    if (status) status = add_each("object", level.objects, added.objects, add_object);
    return status;
}

}  // namespace

Result<LevelHandles> add_level(World& world, const Level& level) {
    LevelHandles added;
    const Status status = add_all(world, level, added);
    if (status) {
        if (!level.ordinary_gravity) world.set_ordinary_gravity(false);
        return added;
    }
    for (const Object object : added.objects) world.remove_object(object);
    for (const CameraVolume volume : added.camera_volumes) world.remove_camera_volume(volume);
    for (const Zone zone : added.zones) world.remove_zone(zone);
    for (const Field field : added.fields) world.remove_field(field);
    for (const Body body : added.bodies) world.remove_body(body);
    return status.error();
}

}  // namespace gambol
