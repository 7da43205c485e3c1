// Level files, and the meshes that they place.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/level.hpp"

namespace gambol {

/// `name` stands for the file in messages, and its meshes are found from `folder`.
Result<Level> parse_level(std::string_view text, std::string_view name, const std::filesystem::path& folder);

/// A mesh file, scaled and ready for a body. Adds what looks wrong about it to `doubts`. A whole level is
/// doubted on more counts than a part of one, which may well be small or stand on end.
enum class MeshUse : std::uint8_t { part, whole_level };
Result<Mesh> build_mesh(const std::filesystem::path& path, double scale, MeshUse use,
                        std::vector<std::string>& doubts);

}  // namespace gambol
