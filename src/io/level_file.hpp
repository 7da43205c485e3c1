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

/// A whole level is doubted on more counts than a part of one, which may well be small or stand on end.
enum class MeshUse : std::uint8_t { planet, part, whole_level };

/// A mesh file as a level, scaled. Its first body is at the origin and holds all its plain, still triangles.
Result<Level> level_of_mesh(const SourceFile& file, double scale, MeshUse use);
/// The same for a glTF, before it is judged. Its doubts leave the file's name to the caller.
Result<Level> level_of_gltf(const SourceFile& file, double scale);
/// The same for a Tiled map. Its first body holds what is on neither path.
Result<Level> level_of_tiled_map(const SourceFile& file, double scale);

}  // namespace gambol
