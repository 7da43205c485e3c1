// Outlines as edges between shared corners, and the steps that join them.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "gambol/outline.hpp"

namespace gambol {

/// How near a corner must be to an edge to be on it. It is less than the least gap between corners, or else
/// two edges could each be bent through the other's end for ever.
inline constexpr double edge_reach = outline_tolerance / 2;

struct Edge {
    std::uint32_t from = 0, to = 0;
    std::uint32_t outline = 0;  ///< The one that labels it.
    int winding = 1;            ///< How many more solids cover its left than its right.
};

inline Edge reversed(const Edge& edge) { return {edge.to, edge.from, edge.outline, -edge.winding}; }

/// Twice the area of the triangle: positive if `point` is to the left of the way from `from` to `to`.
inline double leftness(Vec3 from, Vec3 to, Vec3 point) { return cross(to - from, point - from).z; }

/// Points with z = 0, no two of which are within the tolerance.
class Corners {
public:
    /// The corner that stands for a point, which is added if there is none.
    std::uint32_t at(Vec3 point);
    Vec3 operator[](std::uint32_t corner) const { return corners_[corner].point; }

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    struct Corner {
        Vec3 point;
        std::uint32_t earlier;  ///< In the same cell.
    };

    std::vector<Corner> corners_;
    std::unordered_map<std::uint64_t, std::uint32_t> latest_;  ///< By the hash of a cell.
};

/// Leaves one edge between any two corners, and none where the windings cancel.
void sum_equal_edges(std::vector<Edge>& edges);
/// Leaves the first of the edges between any two corners.
void drop_equal_edges(std::vector<Edge>& edges);
/// Cuts and sums edges until they meet only at their ends.
Status untangle(Corners& corners, std::vector<Edge>& edges);
/// Of untangled edges, those between solid and air, each with the solid on its left.
std::vector<Edge> boundary_of(const Corners& corners, std::vector<Edge> edges);
/// Makes one edge of each straight run that has one label and no branch.
std::vector<Edge> straightened(const Corners& corners, const std::vector<Edge>& edges,
                               std::span<const Outline> outlines);

/// A piece of a solid with two upright sides, one of which may have no length.
struct Trapezoid {
    std::array<Vec3, 4> corners;  ///< Counter-clockwise.
    std::uint32_t outline = 0;    ///< That of the edge above it.
};
/// The inside of a boundary, in at most two pieces for each corner.
std::vector<Trapezoid> trapezoids_in(const Corners& corners, std::vector<Edge> boundary);

}  // namespace gambol
