#include "collision/outline_graph.hpp"

#include <algorithm>

#include "math/box.hpp"
#include "math/grid.hpp"

namespace gambol {
namespace {

/// A cell holds few corners at worst, and is wide enough that most searches stay in one.
constexpr double cells_per_metre = 1 / (10 * outline_tolerance);
/// Puts round coordinates in the middles of cells.
constexpr Vec3 half_a_cell{0.5 / cells_per_metre, 0.5 / cells_per_metre, 0.5 / cells_per_metre};

Cell cell_at(Vec3 point) { return cell_of(point + half_a_cell, cells_per_metre); }

/// Equal for edges between the same corners.
std::uint64_t ends_of(const Edge& edge) {
    return std::uint64_t{std::min(edge.from, edge.to)} << 32U | std::max(edge.from, edge.to);
}

void sort_by_ends(std::vector<Edge>& edges) {
    std::erase_if(edges, [](const Edge& edge) { return edge.from == edge.to; });
    std::ranges::stable_sort(edges, {}, ends_of);
}

}  // namespace

std::uint32_t Corners::at(Vec3 point) {
    std::uint32_t found = none;
    const Box near = grown({point, point}, outline_tolerance);
    for_each_cell(cell_at(near.low), cell_at(near.high), [&](const Cell& cell) {
        const auto latest = latest_.find(hash_of(cell));
        if (latest == latest_.end()) return;
        for (std::uint32_t corner = latest->second; corner != none; corner = corners_[corner].earlier) {
            if (length_squared(corners_[corner].point - point) < outline_tolerance * outline_tolerance)
                found = std::min(found, corner);
        }
    });
    if (found != none) return found;
    std::uint32_t& latest = latest_.try_emplace(hash_of(cell_at(point)), none).first->second;
    corners_.push_back({point, latest});
    return latest = static_cast<std::uint32_t>(corners_.size() - 1);
}

void sum_equal_edges(std::vector<Edge>& edges) {
    sort_by_ends(edges);
    std::size_t kept = 0;
    for (std::size_t next = 0; next < edges.size();) {
        Edge sum = edges[next++];
        for (; next < edges.size() && ends_of(edges[next]) == ends_of(sum); ++next) {
            sum.winding += edges[next].from == sum.from ? edges[next].winding : -edges[next].winding;
            sum.outline = std::max(sum.outline, edges[next].outline);
        }
        if (sum.winding != 0) edges[kept++] = sum;
    }
    edges.resize(kept);
}

void drop_equal_edges(std::vector<Edge>& edges) {
    sort_by_ends(edges);
    const auto same = [](const Edge& a, const Edge& b) { return ends_of(a) == ends_of(b); };
    edges.erase(std::unique(edges.begin(), edges.end(), same), edges.end());
}

}  // namespace gambol
