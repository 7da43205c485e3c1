// The keys of a camera volume.
#include <fmt/format.h>

#include <algorithm>

#include "io/level_parts.hpp"

namespace gambol {
namespace {

/// In seconds.
constexpr double longest_blend = 600;

Status try_volume(World& trial, const CameraVolumeSettings& volume) {
    const Result<CameraVolume> tried = trial.add_camera_volume(volume);
    return tried ? trial.remove_camera_volume(*tried) : tried.error();
}

/// Each value is checked alone, where its line is known.
void read_changes(LevelKeys& keys, CameraVolumeSettings& volume) {
    static const Module camera = *find_module("camera");
    std::vector<std::string_view> given;
    for (const auto& field : camera->fields) {
        if (keys.has(field.property.name)) given.emplace_back(field.property.name);
    }
    Moveset settings;
    keys.note(settings.add(camera));
    for (const TomlEntry& entry : entries_of(keys.table())) {
        if (std::ranges::count(given, entry.key) == 0) continue;
        const Result<std::string> value = text_of(*entry.value, entry.key);
        const Status set = value ? settings.set(fmt::format("camera.{}", entry.key), *value) : value.error();
        if (!set) return keys.refuse(entry.key, set.error().message);
        volume.changes.push_back({std::string(entry.key), *value});
    }
}

}  // namespace

CameraVolumeSettings read_camera_volume(LevelKeys& keys, const Extent* object, LevelBuilder& builder) {
    if (object == nullptr && !keys.has("box"))
        keys.refuse("box", "a camera volume needs its whole size, such as box = [10, 4, 10]");
    const Pose pose = object != nullptr ? object->pose : keys.pose();
    CameraVolumeSettings volume{.size = object != nullptr ? object->size : keys.offset("box"),
                                .position = pose.position,
                                .rotation = pose.rotation,
                                .priority = keys.priority()};
    volume.blend = keys.number("blend", volume.blend, 0, longest_blend);
    if (keys.has("eye")) volume.eye = builder.read_point(keys, "eye", {});
    if (const Status tried = try_volume(builder.trial(), volume); !tried)
        keys.refuse(object != nullptr ? "camera_volume" : "box", tried.error().message);
    read_changes(keys, volume);
    if (const Status tried = try_volume(builder.trial(), volume); !tried)
        keys.refuse("camera_volume", tried.error().message);
    return volume;
}

}  // namespace gambol
