// Outlines as triangles.
#include <fmt/core.h>

#include "collision/mesh_builder.hpp"
#include "collision/outline_graph.hpp"
#include "math/float_mode.hpp"

namespace gambol {
namespace {

Vec3 lifted(Vec2 point) { return {point.x, point.y, 0}; }

Status check(const Outline& outline, std::size_t index) {
    const std::size_t fewest = outline.closed ? 3 : 2;
    if (outline.points.size() < fewest) {
        return Error{fmt::format("outline {}: a {} needs at least {} points, and this has {}", index,
                                 outline.closed ? "polygon" : "polyline", fewest, outline.points.size())};
    }
    for (const auto& [x, y] : outline.points) {
        if (std::abs(x) <= largest_coordinate && std::abs(y) <= largest_coordinate) continue;
        return Error{
            fmt::format("outline {}: a point is ({}, {}); expected finite numbers within {:g} m of 0", index,
                        x, y, largest_coordinate)};
    }
    return {};
}

Status check(std::span<const Outline> outlines, double depth) {
    if (!is_size(depth)) {
        return Error{fmt::format("outlines: depth {}; expected more than 0 and at most {:g} m", depth,
                                 largest_coordinate)};
    }
    std::size_t points = 0;
    for (std::size_t index = 0; index < outlines.size(); ++index) {
        if (Status status = check(outlines[index], index); !status) return status;
        points += outlines[index].points.size();
    }
    if (points <= most_outline_points) return {};
    return Error{fmt::format("outlines: {} points; expected at most {}, so use several meshes", points,
                             most_outline_points)};
}

bool is_clockwise(const std::vector<Vec2>& points) {
    double area = 0;
    for (std::size_t at = 2; at < points.size(); ++at)
        area += leftness(lifted(points[0]), lifted(points[at - 1]), lifted(points[at]));
    return area < 0;
}

class Extruder {
public:
    Extruder(std::span<const Outline> outlines, double depth)
        : outlines_(outlines), front_{0, 0, depth / 2} {}

    void add_lines(bool one_way) {
        Corners corners;
        std::vector<Edge> edges = edges_of(corners, false, one_way);
        drop_equal_edges(edges);
        for (const Edge& edge : straightened(corners, edges, outlines_))
            add_side(corners[edge.to], corners[edge.from], edge.outline);
    }

    Status add_solids(bool one_way) {
        Corners corners;
        std::vector<Edge> edges = edges_of(corners, true, one_way);
        if (Status status = untangle(corners, edges); !status) return status;
        edges = straightened(corners, boundary_of(corners, std::move(edges)), outlines_);
        for (const Edge& edge : edges) {
            const Vec3 from = corners[edge.from], to = corners[edge.to];
            if (!one_way || to.x <= from.x) add_side(from, to, edge.outline);
        }
        for (const Trapezoid& piece : trapezoids_in(corners, std::move(edges))) {
            const auto& [a, b, c, d] = piece.corners;
            add_quad({a + front_, b + front_, c + front_, d + front_}, piece.outline);
            add_quad({d - front_, c - front_, b - front_, a - front_}, piece.outline);
        }
        return {};
    }

    Result<Mesh> finish() const { return builder_.finish(); }

private:
    std::vector<Edge> edges_of(Corners& corners, bool closed, bool one_way) const {
        std::vector<Edge> edges;
        for (std::uint32_t index = 0; index < outlines_.size(); ++index) {
            const Outline& outline = outlines_[index];
            if (outline.closed != closed || outline.label.one_way != one_way) continue;
            const int winding = closed && is_clockwise(outline.points) ? -1 : 1;
            const std::uint32_t first = corners.at(lifted(outline.points[0]));
            std::uint32_t from = first;
            for (const Vec2 point : std::span(outline.points).subspan(1)) {
                const std::uint32_t to = corners.at(lifted(point));
                edges.push_back({std::exchange(from, to), to, index, winding});
            }
            if (closed) edges.push_back({from, first, index, winding});
        }
        return edges;
    }

    /// It faces to the right of the way.
    void add_side(Vec3 from, Vec3 to, std::uint32_t outline) {
        add_quad({from - front_, to - front_, to + front_, from + front_}, outline);
    }

    void add_quad(const std::array<Vec3, 4>& corners, std::uint32_t outline) {
        const std::uint32_t first = builder_.vertex_count();
        for (const Vec3 corner : corners) builder_.add_vertex(corner);
        builder_.add_quad(first, first + 1, first + 2, first + 3);
        builder_.labels.insert(builder_.labels.end(), 2, outlines_[outline].label);
    }

    std::span<const Outline> outlines_;
    Vec3 front_;
    MeshBuilder builder_;
};

}  // namespace

Result<Mesh> extrude(std::span<const Outline> outlines, double depth) {
    const StandardFloatMode mode;
    if (const Status status = check(outlines, depth); !status) return status.error();
    Extruder extruder(outlines, depth);
    for (const bool one_way : {false, true}) {
        if (const Status status = extruder.add_solids(one_way); !status) return status.error();
        extruder.add_lines(one_way);
    }
    return extruder.finish();
}

}  // namespace gambol
