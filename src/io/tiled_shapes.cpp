#include "io/tiled_shapes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gambol/outline.hpp"

namespace gambol {
namespace {

/// A quarter of a circle of r pixels is cut in this many times the root of r, to stray by a tenth of a pixel.
constexpr double cuts_per_root_pixel = 1.8;
constexpr double most_cuts = 128;

/// A rectangle whose corners are quarters of an ellipse.
TiledShape rounded(Vec3 size, Vec3 radii) {
    const auto cuts = static_cast<int>(
        std::min(std::ceil(cuts_per_root_pixel * std::sqrt(std::max(radii.x, radii.y))), most_cuts));
    const Vec3 far = size - radii;
    const std::array centres{far, Vec3{radii.x, far.y, 0}, radii, Vec3{far.x, radii.y, 0}};
    TiledShape shape;
    double start = 0;
    for (const Vec3 centre : centres) {
        for (int cut = 0; cut <= cuts; ++cut) {
            const double angle = start + 90.0 * cut / cuts;
            shape.points.push_back(centre + Vec3{radii.x * cosine(angle), radii.y * sine(angle), 0});
        }
        start += 90;
    }
    return shape;
}

std::optional<TiledShape> through_points(const TiledFields& object, bool closed) {
    TiledShape shape{.points = {}, .closed = closed};
    for (const Json& point : object.list(closed ? "polygon" : "polyline"))
        shape.points.push_back(object.part(point, "point").point("x", "y"));
    if (shape.points.size() < 2) return {};
    shape.closed = closed && shape.points.size() > 2;
    return shape;
}

}  // namespace

Solidity Solidity::within(const Solidity& outer) const {
    const auto either = [](const auto& own, const auto& other) { return own ? own : other; };
    return {{either(label.surface, outer.label.surface), either(label.one_way, outer.label.one_way),
             either(label.see_through, outer.label.see_through), either(label.tag, outer.label.tag)},
            either(path, outer.path),
            either(collides, outer.collides)};
}

Solidity read_solidity(LevelKeys& keys) {
    Solidity solidity{read_label(keys), read_path(keys)};
    if (keys.has("collision")) solidity.collides = keys.flag("collision");
    if (keys.flag("decoration")) solidity.collides = false;
    return solidity;
}

Solidity read_solidity(const TiledFields& owner, const TiledProperties& properties, std::string_view kind) {
    LevelKeys keys = properties.keys();
    const Solidity solidity = read_solidity(keys);
    owner.note(keys.finish(fmt::format("{} setting", kind)));
    return solidity;
}

void count_corners(std::size_t& corners, const TiledShape& shape, const SourceFile& map,
                   const TiledFields& owner) {
    // What a corner takes while the outlines are joined.
    constexpr std::size_t bytes_per_corner = 80;
    corners += shape.points.size();
    if (corners > most_outline_points)
        owner.refuse(
            fmt::format("the map's shapes have too many corners; the limit is {}", most_outline_points));
    owner.note(map.spend(shape.points.size() * bytes_per_corner));
}

TiledFrame frame_of(const TiledFields& object) {
    const double angle = object.number("rotation");
    return {object.point("x", "y"), {cosine(angle), sine(angle), 0}, {-sine(angle), cosine(angle), 0}};
}

TiledShape rectangle(Vec3 size) { return {{{}, {size.x, 0, 0}, size, {0, size.y, 0}}}; }

std::optional<TiledShape> shape_of(const TiledFields& object) {
    if (object.has("polygon") || object.has("polyline")) return through_points(object, object.has("polygon"));
    const Vec3 size = object.point("width", "height");
    if (object.flag("point") || object.has("text") || size.x < 0 || size.y < 0 || size == Vec3{}) return {};
    if (size.x == 0 || size.y == 0) return TiledShape{{{}, size}, false};
    if (object.flag("ellipse")) return rounded(size, size / 2);
    const double radius = std::min(size.x, size.y) / 2;
    return object.flag("capsule") ? rounded(size, {radius, radius, 0}) : rectangle(size);
}

}  // namespace gambol
