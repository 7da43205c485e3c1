// Reading levels: OBJ, glTF, GLB and level files. Part of gambol::io.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/world.hpp"

namespace gambol {

/// Of one mesh file with its instances laid out, and of all the different meshes of one level.
inline constexpr std::size_t most_triangles_in_a_file = 20'000'000;

/// The triangles of a mesh file in file order, with node transforms applied and those of no area kept.
struct MeshData {
    std::vector<float> positions;
    std::vector<std::uint32_t> indices;
    std::vector<Label> labels;        ///< None, or one for each triangle.
    std::vector<std::string> doubts;  ///< What was passed over, such as a misspelt label.
};

/// How a polygon becomes triangles. Only ears are right for concave ones.
enum class Splitting : std::uint8_t { ears, fans };

/// Reads an OBJ, glTF or GLB file, going by its extension. One with no triangles is refused.
Result<MeshData> load_mesh(const std::filesystem::path& path, Splitting splitting = Splitting::ears);

/// A file that a level was read from.
struct Source {
    std::filesystem::path path{};  ///< Empty if it is built in, or came out of a recording.
    std::string name{};            ///< In a recording: relative to the level's own file.
    std::shared_ptr<const std::string> bytes{};
    /// The absolute path by which another source names it, if one does. A recording leaves that out.
    std::string absolute_name{};
};

struct Level {
    std::vector<BodySettings> bodies;
    std::vector<CameraVolumeSettings> camera_volumes;
    std::optional<Vec3> spawn;
    /// What looks wrong but does not stop it from running, such as its scale.
    std::vector<std::string> doubts;
    std::vector<Source> sources;  ///< The level's own file, and then its meshes and their buffers.
};

struct LevelOptions {
    /// Gets the path of every file that the load read or tried to read, even if it fails: those to watch.
    std::vector<std::filesystem::path>* files = nullptr;
    bool keep_sources = true;  ///< Without them a level takes less memory, but cannot go in a recording.
};

std::span<const std::string_view> built_in_levels();
/// A built-in level's name, or the path of a mesh or a level file.
Result<Level> load_level(const std::filesystem::path& name_or_path, const LevelOptions& options = {});

/// Adds all the bodies and camera volumes, or none.
Result<std::vector<Body>> add_level(World& world, const Level& level);
/// The level's spawn, or else a place near its middle where this moveset's body can stand. If there is
/// none, a place above its middle.
Result<Vec3> find_spawn(const Level& level, const Moveset& moveset);

/// From "default", "not_slippery", "slippery" or "very_slippery", in any letter case.
Result<Surface> surface_named(std::string_view name);

}  // namespace gambol
