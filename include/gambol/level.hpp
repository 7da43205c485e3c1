// Reading levels: OBJ, glTF, GLB and level files. Part of gambol::io.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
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
    std::vector<Label> labels;  ///< None, or one for each triangle.
};

/// How a polygon becomes triangles. Only ears are right for concave ones.
enum class Splitting : std::uint8_t { ears, fans };

/// Reads an OBJ, glTF or GLB file, going by its extension. One with no triangles is refused.
/// Of the settings in a glTF it reads only labels: load_level reads the rest.
Result<MeshData> load_mesh(const std::filesystem::path& path, Splitting splitting = Splitting::ears);

/// A file that a level was read from.
struct Source {
    std::filesystem::path path{};  ///< Empty if it is built in, or came out of a recording.
    std::string name{};            ///< In a recording: relative to the level's own file.
    std::shared_ptr<const std::string> bytes{};
    /// The absolute path by which another source names it, if one does. A recording leaves that out.
    std::string absolute_name{};
};

/// A place in one of a level's lists.
using LevelIndex = std::optional<std::size_t>;

/// Decoration is a body on no layers. One with an empty mesh only carries other things.
struct LevelBody : BodySettings {
    bool visible = true;
};

/// add_level turns the indices of bodies into their handles.
struct LevelField : FieldSettings {
    LevelIndex carrier_index{};
};
struct LevelZone : ZoneSettings {
    LevelIndex carrier_index{}, target_index{};
};

struct LevelObject : ObjectSettings {
    LevelIndex carrier_index{}, body_index{};
};

/// A node of a glTF, or a thing that a level file names.
struct LevelNode {
    std::string name{};           ///< "island/Door", in a glTF that a body named "island" places.
    Pose pose{};                  ///< In the world, at the start.
    std::optional<Box> bounds{};  ///< Of its own mesh, likewise.
    LevelIndex body{};            ///< The one that it is, or is part of, or is carried by.
    LevelIndex field{}, zone{}, camera_volume{};
    /// Its custom properties that do not start with `gambol_`, each as JSON text.
    std::map<std::string, std::string> extras{};
    LevelIndex object{};
};

struct Level {
    std::vector<LevelBody> bodies;
    std::vector<LevelField> fields;
    std::vector<LevelZone> zones;
    std::vector<LevelObject> objects;
    std::vector<ObjectType> object_types;  ///< The game's own, from LevelOptions.
    std::vector<CameraVolumeSettings> camera_volumes;
    std::vector<LevelNode> nodes;
    std::optional<Vec3> spawn;
    double facing = 0;  ///< At the spawn.
    bool ordinary_gravity = true;
    std::string preset;  ///< The one that it was made for, if it says.
    /// What looks wrong but does not stop it from running, such as its scale.
    std::vector<std::string> doubts;
    std::vector<Source> sources;  ///< The level's own file, and then its meshes and their buffers.
};

struct LevelOptions {
    /// Gets the path of every file that the load read or tried to read, even if it fails: those to watch.
    std::vector<std::filesystem::path>* files = nullptr;
    bool keep_sources = true;  ///< Without them a level takes less memory, but cannot go in a recording.
    std::span<const ObjectType> object_types{};  ///< The game's own, which add_level adds to the world.
};

std::span<const std::string_view> built_in_levels();
/// The built-in level that was made for a built-in preset, or else "course".
std::string_view built_in_level_for(std::string_view preset);
/// A built-in level's name, or the path of a mesh or a level file.
Result<Level> load_level(const std::filesystem::path& name_or_path, const LevelOptions& options = {});

/// The first of that name. The error suggests the nearest names.
Result<const LevelNode*> find_node(const Level& level, std::string_view name);
/// Whether it labels a planet or places a field.
bool has_own_gravity(const Level& level);

/// Each list is in the order of the level's own.
struct LevelHandles {
    std::vector<Body> bodies;
    std::vector<Field> fields;
    std::vector<Zone> zones;
    std::vector<CameraVolume> camera_volumes;
    std::vector<Object> objects;
};

/// Adds everything, or nothing. A level with no ordinary gravity turns the world's off.
Result<LevelHandles> add_level(World& world, const Level& level);
/// The level's spawn, or else a place where this moveset's body can stand under the gravity that it feels
/// there. If there is none, a place above the level's middle.
Result<Vec3> find_spawn(const Level& level, const Moveset& moveset);

/// From "default", "not_slippery", "slippery", "very_slippery" or "lava", in any letter case.
Result<Surface> surface_named(std::string_view name);

}  // namespace gambol
