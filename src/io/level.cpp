#include "gambol/level.hpp"

#include <fmt/format.h>

#include <array>

#include "gambol/wording.hpp"
#include "io/level_file.hpp"
#include "io/mesh_file.hpp"

namespace gambol {
namespace {

/// Room for a hundred thousand bodies, or a height field of two million samples.
constexpr std::size_t largest_level_file = 16 * megabyte;

constexpr std::array<std::string_view, 1> names{"course"};
constexpr std::string_view course =
#include "course.inc"
    ;

constexpr std::string_view kinds = "a level is built in, or is an .obj, .gltf, .glb or .toml file";

Result<Level> level_of_mesh(const SourceFile& file) {
    Level level;
    const Result<Mesh> mesh = build_mesh(file, 1, MeshUse::whole_level, level.doubts);
    if (!mesh) return mesh.error();
    level.bodies.push_back({.mesh = *mesh});
    return level;
}

Result<Level> read_level(const SourceFile& file) {
    if (is_mesh_file(file.path())) return level_of_mesh(file);
    const std::string name = file.path().string();
    const bool is_toml = lower_case(file.path().extension().string()) == ".toml";
    Result<std::string> bytes = file.read(largest_level_file);
    if (bytes && is_binary(*bytes) && !is_toml) {
        return Error{fmt::format("{}: gambol does not read this format; {}", name, kinds)};
    }
    const Result<std::string> text = as_text(std::move(bytes), name);
    Result<Level> level = text ? parse_level(*text, file) : text.error();
    if (level || is_toml) return level;
    return Error{fmt::format("{} (it was read as a level file; {})", level.error().message, kinds)};
}

Status add_volumes(World& world, const Level& level) {
    std::vector<CameraVolume> volumes;
    for (const CameraVolumeSettings& settings : level.camera_volumes) {
        const Result<CameraVolume> volume = world.add_camera_volume(settings);
        if (!volume) {
            for (const CameraVolume added : volumes) world.remove_camera_volume(added);
            return error_in(fmt::format("camera volume {} of the level", volumes.size() + 1),
                            volume.error().message);
        }
        volumes.push_back(*volume);
    }
    return {};
}

Status add_bodies(World& world, const Level& level, std::vector<Body>& bodies) {
    for (const BodySettings& settings : level.bodies) {
        const Result<Body> body = world.add_body(settings);
        if (!body)
            return error_in(fmt::format("body {} of the level", bodies.size() + 1), body.error().message);
        bodies.push_back(*body);
    }
    return {};
}

}  // namespace

std::span<const std::string_view> built_in_levels() { return names; }

Result<Level> level_from(std::span<const Source> sources) {
    SourceStore store(sources);
    Result<Level> level = read_level({store, path_from({}, sources.front().name)});
    if (level) level->sources.assign(sources.begin(), sources.end());
    return level;
}

Result<Level> load_level(const std::filesystem::path& name_or_path, const LevelOptions& options) {
    const std::string name = name_or_path.string();
    if (lower_case(name) == names[0]) {
        return level_from(
            std::array{Source{.name = "course.toml", .bytes = std::make_shared<const std::string>(course)}});
    }
    SourceStore store(options);
    const SourceFile file(store, name_or_path);
    std::error_code unknown;
    if (!file.exists() && !name_or_path.has_extension() && !name_or_path.has_parent_path() &&
        !std::filesystem::exists(name_or_path, unknown)) {
        return Error{
            fmt::format("{} ({})", unknown_name("level", name, {names.begin(), names.end()}), kinds)};
    }
    Result<Level> level = read_level(file);
    if (level) level->sources = store.take();
    return level;
}

Result<std::vector<Body>> add_level(World& world, const Level& level) {
    std::vector<Body> bodies;
    Status status = add_bodies(world, level, bodies);
    if (status) status = add_volumes(world, level);
    if (status) return bodies;
    for (const Body added : bodies) world.remove_body(added);
    return status.error();
}

}  // namespace gambol
