#include "io/level_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>

#include "gambol/wording.hpp"
#include "io/level_keys.hpp"
#include "io/mesh_file.hpp"

namespace gambol {
namespace {

/// Bounds on sizes, scales and times, wide enough for any level and narrow enough to keep products finite.
constexpr double least = 1e-6, most = 1e6;
/// In seconds: the shortest tick, below which a world refuses a platform.
constexpr double least_period = 1 / highest_rate;

Status check_level_keys(const toml::table& table, std::string_view kind,
                        const std::vector<std::string>& valid, const std::vector<std::string>& unsupported) {
    for (const std::string& key : unsupported) {
        if (const toml::node* value = table.get(key)) {
            return error_at(*value,
                            fmt::format("'{}' is not supported by this version of gambol; remove it", key));
        }
    }
    return check_keys(table, kind, valid);
}

Result<std::string> shape_key(const toml::table& body) {
    const std::vector<std::string> shapes{"mesh", "box", "sphere", "heights"};
    std::vector<std::string> given = shapes;
    std::erase_if(given, [&](const std::string& shape) { return !body.contains(shape); });
    if (given.size() != 1) {
        return error_at(body, fmt::format("a body needs exactly one of {}, and this has {}", list_of(shapes),
                                          given.size()));
    }
    for (const auto& [key, shape] : {std::pair{"scale", "mesh"}, std::pair{"spacing", "heights"}}) {
        if (body.contains(key) && given[0] != shape) {
            return error_at(*body.get(key), fmt::format("{} goes only with {}; remove it", key, shape));
        }
    }
    return given[0];
}

BodySettings settings_from(LevelKeys& keys) {
    BodySettings body;
    body.position = keys.vector("position");
    body.rotation = keys.rotation("rotation");
    body.layers = keys.bits("layers", level_layer);
    body.label.one_way = keys.flag("one_way");
    body.label.see_through = keys.flag("see_through");
    body.label.tag =
        static_cast<std::uint32_t>(keys.whole_number("tag", 0, std::numeric_limits<std::uint32_t>::max()));
    body.label.surface = keys.surface("surface");
    body.platform.travel = keys.vector("travel");
    body.platform.period = keys.number("period", body.platform.period, least_period, most);
    body.platform.spin = keys.number("spin", 0, -most, most);
    return body;
}

class LevelReader {
public:
    explicit LevelReader(SourceFile file) : file_(std::move(file)) {}

    Result<Level> read(const toml::table& document) {
        const Status known = check_level_keys(document, "key", {"format", "spawn", "body", "camera_volume"},
                                              {"field", "object"});
        if (!known) return known.error();
        LevelKeys keys(document);
        if (keys.has("spawn")) level_.spawn = keys.vector("spawn");
        if (!keys.status()) return keys.status().error();

        const Status bodies =
            for_each_table(document, "body", [&](const toml::table& body) { return add_body(body); });
        if (!bodies) return bodies.error();
        const Status volumes = for_each_table(document, "camera_volume",
                                              [&](const toml::table& volume) { return add_volume(volume); });
        if (!volumes) return volumes.error();
        return std::move(level_);
    }

private:
    Status add_volume(const toml::table& table) {
        Result<CameraVolumeSettings> volume = read_camera_volume(table, trial_);
        if (!volume) return volume.error();
        level_.camera_volumes.push_back(*std::move(volume));
        return {};
    }

    Status add_body(const toml::table& table) {
        if (const toml::node* spawn = table.get("spawn")) {
            return error_at(*spawn, "spawn belongs to the level; move it above the first [[body]]");
        }
        const std::vector<std::string> valid{
            "mesh",    "box",     "sphere", "heights", "scale",  "spacing", "position", "rotation",
            "surface", "one_way", "tag",    "layers",  "travel", "period",  "spin",     "see_through"};
        if (Status known = check_level_keys(table, "body key", valid, {"planet"}); !known) return known;
        const Result<std::string> shape = shape_key(table);
        if (!shape) return shape.error();

        LevelKeys keys(table);
        BodySettings body = settings_from(keys);
        const Result<Mesh> mesh = mesh_from(keys, *shape);
        if (!mesh) keys.refuse(*shape, mesh.error().message);
        if (!keys.status()) return keys.status();
        body.mesh = *mesh;
        if (const Result<Body> tried = trial_.add_body(body); !tried)
            return error_at(table, tried.error().message);
        level_.bodies.push_back(std::move(body));
        return {};
    }

    Result<Mesh> mesh_from(LevelKeys& keys, const std::string& shape) {
        if (shape == "box") {
            const Vec3 size = keys.vector(shape);
            return shared(fmt::format("box {} {} {}", size.x, size.y, size.z),
                          [&] { return Mesh::box(size); });
        }
        if (shape == "sphere") {
            const double radius = keys.number(shape, 1, least, most);
            return shared(fmt::format("sphere {}", radius), [&] { return Mesh::sphere(radius); });
        }
        if (shape == "mesh") {
            const std::string name = keys.text(shape, "");
            if (name.find_first_of("\b\f\n\r\t") != std::string::npos) {
                return Error{
                    "a backslash in the path was read as an escape; write it with / or in 'single quotes'"};
            }
            const SourceFile file = file_.beside(name);
            const double scale = keys.number("scale", 1, least, most);
            return shared(fmt::format("mesh {} {}", scale, file.name()),
                          [&] { return build_mesh(file, scale, MeshUse::part, level_.doubts); });
        }
        HeightField field{.spacing = keys.number("spacing", 1, least, most)};
        const std::vector<float> heights = keys.rows(shape, field.columns);
        field.heights = heights;
        return Mesh::from_heights(field);
    }

    template <class Build>
    Result<Mesh> shared(const std::string& name, Build build) {
        if (const auto found = meshes_.find(name); found != meshes_.end()) return found->second;
        Result<Mesh> mesh = build();
        if (!mesh) return mesh;
        triangles_ += mesh->triangle_count();
        if (triangles_ > most_triangles_in_a_file) return too_many_triangles();
        return meshes_[name] = *mesh;
    }

    SourceFile file_;
    Level level_;
    World trial_;  ///< Refuses what any world would, while the line is still known.
    std::map<std::string, Mesh> meshes_;
    std::size_t triangles_ = 0;
};

}  // namespace

Result<Level> parse_level(std::string_view text, const SourceFile& file) {
    const std::string name = file.path().string();
    const Result<toml::table> document = parse_toml(text, name);
    if (!document) return document.error();
    Result<Level> level = LevelReader(file).read(*document);
    if (level && level->bodies.empty()) {
        level->doubts.push_back(
            fmt::format("{}: there are no bodies, so nothing to stand on; add a [[body]]", name));
    }
    return level;
}

}  // namespace gambol
