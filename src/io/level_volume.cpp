// The [[camera_volume]] tables of a level file.
#include <fmt/format.h>

#include <algorithm>

#include "gambol/wording.hpp"
#include "io/level_file.hpp"
#include "io/level_keys.hpp"

namespace gambol {
namespace {

constexpr int highest_priority = 1'000'000;
/// In seconds.
constexpr double longest_blend = 600;

const std::vector<std::string>& own_keys() {
    static const std::vector<std::string> keys{"box", "position", "rotation", "priority", "blend", "eye"};
    return keys;
}

std::vector<std::string> valid_keys() {
    std::vector<std::string> keys = own_keys();
    const Module camera = *find_module("camera");
    for (const auto& field : camera->fields) keys.push_back(field.property.name);
    return keys;
}

CameraVolumeSettings shape_from(LevelKeys& keys) {
    CameraVolumeSettings volume;
    volume.size = keys.vector("box");
    volume.position = keys.vector("position");
    volume.rotation = keys.rotation("rotation");
    volume.priority = static_cast<int>(keys.whole_number("priority", -highest_priority, highest_priority));
    volume.blend = keys.number("blend", volume.blend, 0, longest_blend);
    if (keys.has("eye")) volume.eye = keys.vector("eye");
    return volume;
}

Status try_volume(World& trial, const CameraVolumeSettings& volume, const toml::node& place) {
    const Result<CameraVolume> tried = trial.add_camera_volume(volume);
    if (!tried) return error_at(place, tried.error().message);
    return trial.remove_camera_volume(*tried);
}

}  // namespace

Result<CameraVolumeSettings> read_camera_volume(const toml::table& table, World& trial) {
    if (Status known = check_keys(table, "camera volume key", valid_keys()); !known) return known.error();
    if (!table.contains("box")) {
        return error_at(table, "a camera volume needs its whole size, such as box = [10, 4, 10]");
    }
    LevelKeys keys(table);
    CameraVolumeSettings volume = shape_from(keys);
    if (!keys.status()) return keys.status().error();
    if (Status tried = try_volume(trial, volume, *table.get("box")); !tried) return tried.error();

    // Each value is checked alone, where its line is known, and then all are tried together.
    Moveset settings;
    if (Status added = settings.add(*find_module("camera")); !added) return added.error();
    for (const TomlEntry& entry : entries_of(table)) {
        if (std::ranges::count(own_keys(), entry.key) > 0) continue;
        const Result<std::string> value = text_of(*entry.value, entry.key);
        const Status set = value ? settings.set(fmt::format("camera.{}", entry.key), *value) : value.error();
        if (!set) return error_at(*entry.value, set.error().message);
        volume.changes.push_back({std::string(entry.key), *value});
    }
    if (Status tried = try_volume(trial, volume, table); !tried) return tried.error();
    return volume;
}

}  // namespace gambol
