#include "io/level_shapes.hpp"

#include <fmt/format.h>

#include "gambol/outline.hpp"
#include "gambol/wording.hpp"
#include "io/mesh_file.hpp"

namespace gambol {
namespace {

const std::vector<std::string>& shape_names() {
    static const std::vector<std::string> names{"mesh",    "box",      "sphere", "cylinder",
                                                "cone",    "torus",    "rock",   "hollow_sphere",
                                                "heights", "polyline", "polygon"};
    return names;
}

Result<Level> alone(const Result<Mesh>& mesh) {
    if (!mesh) return mesh.error();
    Level level;
    level.bodies.push_back({{.mesh = *mesh}});
    return level;
}

Result<Mesh> box_of(double x, double y, double z) { return Mesh::box({x, y, z}); }

std::function<Result<Level>()> outline_maker(LevelKeys& keys, std::string_view shape) {
    // The label is the body's, but only a solid that is made one-way has no underside.
    Outline outline{.closed = shape == "polygon", .label = {.one_way = keys.flag("one_way")}};
    std::size_t columns = 0;
    const std::vector<double> numbers = keys.rows(shape, columns);
    const std::size_t fewest = outline.closed ? 3 : 2;
    if (columns != 2 || numbers.size() < 2 * fewest) {
        keys.refuse(
            shape,
            fmt::format("{} must be {} or more points of two numbers, such as [[0, 0], [4, 0], [4, 1]]",
                        shape, fewest));
    }
    for (std::size_t at = 1; at < numbers.size(); at += 2)
        outline.points.push_back({numbers[at - 1], numbers[at]});
    const double depth = keys.length("depth", usual_outline_depth);
    return [=]() -> Result<Level> {
        const Result<Mesh> mesh = extrude({&outline, 1}, depth);
        if (!mesh || mesh->triangle_count() > 0) return alone(mesh);
        return Error{outline.closed ? "the polygon has no area; for a line, use polyline"
                                    : "the polyline has no length"};
    };
}

}  // namespace

LevelShapes::Recipe LevelShapes::recipe_for(LevelKeys& keys, std::string_view shape, MeshUse use) {
    const auto made = [&](auto make, auto... numbers) {
        return Recipe{
            fmt::format("{} {}", shape, fmt::join(std::array{static_cast<double>(numbers)...}, " ")),
            [=] { return alone(make(numbers...)); }};
    };
    if (shape == "mesh") {
        const std::string name = keys.text(shape, "");
        if (name.find_first_of("\b\f\n\r\t") != std::string::npos)
            keys.refuse(
                shape,
                "a backslash in the path was read as an escape; write it with / or in 'single quotes'");
        const SourceFile file = file_.beside(name);
        const double scale = keys.number("scale", 1, least_amount, most_amount);
        return {fmt::format("mesh {} {}", scale, file.name()),
                [=] { return level_of_mesh(file, scale, use); }};
    }
    if (shape == "heights") {
        std::size_t columns = 0;
        const double spacing = keys.length("spacing", 1);
        std::vector<float> heights;
        for (const double height : keys.rows(shape, columns)) heights.push_back(static_cast<float>(height));
        return {fmt::format("heights {}", ++unshared_), [=] {
                    return alone(Mesh::from_heights({heights, columns, spacing}));
                }};
    }
    if (shape == "polyline" || shape == "polygon")
        return {fmt::format("outline {}", ++unshared_), outline_maker(keys, shape)};
    if (shape == "box") {
        const Vec3 size = keys.offset(shape);
        return made(box_of, size.x, size.y, size.z);
    }
    const double radius = keys.length(shape, 1);
    if (shape == "sphere") return made(Mesh::sphere, radius);
    if (shape == "torus") return made(Mesh::torus, radius, keys.length("tube", radius / 3));
    if (shape == "rock") {
        const std::uint32_t seed = keys.tag("seed");
        return made(Mesh::rock, radius, seed, keys.number("lumpiness", 0.15, 0, 1));
    }
    if (shape == "hollow_sphere") {
        const double thickness = keys.length("thickness", radius / 10);
        return made(Mesh::hollow_sphere, radius, thickness, keys.length("opening", radius / 4, 0));
    }
    return made(shape == "cone" ? Mesh::cone : Mesh::cylinder, radius, keys.length("height", 2 * radius));
}

const Level* LevelShapes::read(LevelKeys& keys, MeshUse use) {
    std::vector<std::string_view> given;
    for (const std::string& shape : shape_names()) {
        if (keys.has(shape)) given.emplace_back(shape);
    }
    if (given.size() != 1) {
        keys.refuse("", fmt::format("a body needs exactly one of {}, and this has {}", list_of(shape_names()),
                                    given.size()));
    }
    keys.only_with("mesh", {"scale"});
    keys.only_with("heights", {"spacing"});
    keys.only_with("torus", {"tube"});
    keys.only_with("rock", {"seed", "lumpiness"});
    keys.only_with("hollow_sphere", {"thickness", "opening"});
    if (!keys.has("polyline")) keys.only_with("polygon", {"depth"});
    if (!keys.has("cone")) keys.only_with("cylinder", {"height"});
    if (!keys.status()) return nullptr;

    const Recipe recipe = recipe_for(keys, given[0], use);
    if (!keys.status()) return nullptr;
    if (const auto found = built_.find(recipe.name); found != built_.end()) return &found->second;
    Result<Level> part = recipe.build();
    if (part) {
        for (const LevelBody& body : part->bodies) triangles_ += body.mesh.triangle_count();
        if (triangles_ > most_triangles_in_a_file) part = too_many_triangles();
    }
    if (!part) {
        keys.refuse(given[0], part.error().message);
        return nullptr;
    }
    doubts_.insert(doubts_.end(), part->doubts.begin(), part->doubts.end());
    return &(built_[recipe.name] = *std::move(part));
}

}  // namespace gambol
