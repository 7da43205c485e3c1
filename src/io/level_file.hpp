// Level files, and the meshes that they place.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gambol/level.hpp"
#include "io/sources.hpp"
#include "io/toml.hpp"

namespace gambol {

/// `text` is that of `file`.
Result<Level> parse_level(std::string_view text, const SourceFile& file);

/// `trial` refuses what any world would, and is left as it was.
Result<CameraVolumeSettings> read_camera_volume(const toml::table& table, World& trial);

/// A mesh file, scaled and ready for a body. Adds what looks wrong about it to `doubts`. A whole level is
/// doubted on more counts than a part of one, which may well be small or stand on end.
enum class MeshUse : std::uint8_t { part, whole_level };
Result<Mesh> build_mesh(const SourceFile& file, double scale, MeshUse use, std::vector<std::string>& doubts);

}  // namespace gambol
