#include "io/level_file.hpp"

#include <fmt/format.h>

#include <algorithm>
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

/// About Z, then X, then Y, so that the turn about Y is a facing whatever the tilt.
Quat rotation_from(Vec3 degrees) {
    return rotation_about(unit_y, degrees.y) * rotation_about(unit_x, degrees.x) *
           rotation_about(unit_z, degrees.z);
}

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
    body.rotation = rotation_from(keys.vector("rotation"));
    body.layers = keys.bits("layers", level_layer);
    body.label.one_way = keys.flag("one_way");
    body.label.tag = keys.whole_number("tag");
    if (keys.has("surface")) {
        const Result<Surface> surface = surface_named(keys.text("surface", "default"));
        if (surface) body.label.surface = *surface;
        if (!surface) keys.refuse("surface", surface.error().message);
    }
    body.platform.travel = keys.vector("travel");
    body.platform.period = keys.number("period", body.platform.period, least_period, most);
    body.platform.spin = keys.number("spin", 0, -most, most);
    return body;
}

class LevelReader {
public:
    explicit LevelReader(std::filesystem::path folder) : folder_(std::move(folder)) {}

    Result<Level> read(const toml::table& document) {
        const Status known =
            check_level_keys(document, "key", {"format", "spawn", "body"}, {"field", "object"});
        if (!known) return known.error();
        LevelKeys keys(document);
        if (keys.has("spawn")) level_.spawn = keys.vector("spawn");
        if (!keys.status()) return keys.status().error();

        if (const toml::node* bodies = document.get("body")) {
            if (!bodies->is_array())
                return error_at(*bodies, "start each body with [[body]], in double brackets");
            for (const toml::node& body : *bodies->as_array()) {
                if (!body.is_table())
                    return error_at(body, "start each body with [[body]], and give it a shape");
                if (Status added = add_body(*body.as_table()); !added) return added.error();
            }
        }
        return std::move(level_);
    }

private:
    Status add_body(const toml::table& table) {
        if (const toml::node* spawn = table.get("spawn")) {
            return error_at(*spawn, "spawn belongs to the level; move it above the first [[body]]");
        }
        const std::vector<std::string> valid{"mesh",    "box",      "sphere",   "heights", "scale",
                                             "spacing", "position", "rotation", "surface", "one_way",
                                             "tag",     "layers",   "travel",   "period",  "spin"};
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
            const std::filesystem::path path = path_from(folder_, name);
            const double scale = keys.number("scale", 1, least, most);
            return shared(fmt::format("mesh {} {}", scale, path.lexically_normal().string()),
                          [&] { return build_mesh(path, scale, MeshUse::part, level_.doubts); });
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

    std::filesystem::path folder_;
    Level level_;
    World trial_;  ///< Refuses what any world would, while the line is still known.
    std::map<std::string, Mesh> meshes_;
    std::size_t triangles_ = 0;
};

}  // namespace

Result<Level> parse_level(std::string_view text, std::string_view name, const std::filesystem::path& folder) {
    const Result<toml::table> document = parse_toml(text, name);
    if (!document) return document.error();
    Result<Level> level = LevelReader(folder).read(*document);
    if (level && level->bodies.empty()) {
        level->doubts.push_back(
            fmt::format("{}: there are no bodies, so nothing to stand on; add a [[body]]", name));
    }
    return level;
}

}  // namespace gambol
