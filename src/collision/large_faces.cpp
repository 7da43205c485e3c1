#include "collision/large_faces.hpp"

#include <algorithm>
#include <cstring>
#include <tuple>

#include "collision/scene.hpp"
#include "collision/triangle.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

struct Polygon {
    /// Each of a box's six sides adds at most one corner to a triangle.
    std::array<Vec3, 9> corners;
    std::size_t count = 0;

    void add(Vec3 corner) {
        if (count < corners.size()) corners[count++] = corner;
    }
};

/// Works from the inner end, so that the two faces beside an edge cut it at the same point.
Vec3 crossing(Vec3 inner, Vec3 outer, Vec3 side) {
    return lerp(inner, outer, (gather_extent - dot(inner, side)) / dot(outer - inner, side));
}

void clip(Polygon& polygon, Vec3 side) {
    const auto inside = [&](Vec3 corner) { return dot(corner, side) <= gather_extent; };
    if (std::all_of(polygon.corners.begin(), polygon.corners.begin() + polygon.count, inside)) return;
    const Polygon whole = polygon;
    polygon.count = 0;
    for (std::size_t index = 0; index < whole.count; ++index) {
        const Vec3 from = whole.corners[index];
        const Vec3 to = whole.corners[index + 1 < whole.count ? index + 1 : 0];
        if (inside(from)) polygon.add(from);
        if (inside(from) != inside(to))
            polygon.add(inside(from) ? crossing(from, to, side) : crossing(to, from, side));
    }
}

}  // namespace

void add_pieces(const Triangle& triangle, const Box& box, std::uint32_t face, std::uint32_t body,
                FaceList& found) {
    Polygon polygon{{triangle[0], triangle[1], triangle[2]}, 3};
    for (const Vec3 side : {unit_x, -unit_x, unit_y, -unit_y, unit_z, -unit_z}) clip(polygon, side);
    for (std::size_t index = 2; index < polygon.count; ++index) {
        const auto [a, b, c] =
            std::tuple(polygon.corners[0], polygon.corners[index - 1], polygon.corners[index]);
        if (overlaps({lower(lower(a, b), c), upper(upper(a, b), c)}, box))
            found.add(longest_edge_first(a, b, c), face, body);
    }
}

void cut_large_faces(const MeshTree& mesh, const Pose& space, const Box& box, std::uint32_t body,
                     std::size_t first, FaceList& found) {
    const std::size_t end = found.count;
    for (std::size_t row = first; row < end; ++row) {
        const std::uint32_t number = found.word(FaceList::face_column, row);
        Triangle triangle = mesh.large.triangle(number);
        for (Vec3& corner : triangle) corner = to_local(space, corner);
        add_pieces(triangle, box, mesh.small.count + number, body, found);
    }
    const std::size_t pieces = found.count - end;
    for (std::size_t column = 0; column < FaceList::columns; ++column) {
        std::memmove(found.column(column) + first, found.column(column) + end, pieces * sizeof(float));
    }
    found.count = first + pieces;
}

}  // namespace gambol
