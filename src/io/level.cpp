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

Result<Level> level_of_mesh(const std::filesystem::path& path) {
    Level level;
    const Result<Mesh> mesh = build_mesh(path, 1, MeshUse::whole_level, level.doubts);
    if (!mesh) return mesh.error();
    level.bodies.push_back({.mesh = *mesh});
    return level;
}

}  // namespace

std::span<const std::string_view> built_in_levels() { return names; }

Result<Level> load_level(const std::filesystem::path& name_or_path, const LevelOptions& /*options*/) {
    const std::string name = name_or_path.string();
    if (lower_case(name) == names[0]) return parse_level(course, name, {});
    if (is_mesh_file(name_or_path)) return level_of_mesh(name_or_path);

    constexpr std::string_view kinds = "a level is built in, or is an .obj, .gltf, .glb or .toml file";
    const std::string extension = lower_case(name_or_path.extension().string());
    std::error_code unknown;
    if (extension.empty() && !name_or_path.has_parent_path() &&
        !std::filesystem::exists(name_or_path, unknown)) {
        return Error{
            fmt::format("{} ({})", unknown_name("level", name, {names.begin(), names.end()}), kinds)};
    }
    Result<std::string> bytes = read_bytes(name_or_path, largest_level_file);
    if (bytes && is_binary(*bytes) && extension != ".toml") {
        return Error{fmt::format("{}: gambol does not read this format; {}", name, kinds)};
    }
    const Result<std::string> text = as_text(std::move(bytes), name);
    Result<Level> level = text ? parse_level(*text, name, name_or_path.parent_path()) : text.error();
    if (level || extension == ".toml") return level;
    return Error{fmt::format("{} (it was read as a level file; {})", level.error().message, kinds)};
}

Result<std::vector<Body>> add_level(World& world, const Level& level) {
    std::vector<Body> bodies;
    for (const BodySettings& settings : level.bodies) {
        const Result<Body> body = world.add_body(settings);
        if (!body) {
            for (const Body added : bodies) world.remove_body(added);
            return error_in(fmt::format("body {} of the level", bodies.size() + 1), body.error().message);
        }
        bodies.push_back(*body);
    }
    return bodies;
}

}  // namespace gambol
