// Cutting edges where they touch or cross.
#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <tuple>

#include "collision/outline_graph.hpp"
#include "math/box.hpp"
#include "math/nearest.hpp"

namespace gambol {
namespace {

/// A cut bends its edge a little, which may bring it to another corner. That seldom happens twice.
constexpr int most_rounds = 24;
/// A cell with no more edges than this, or ends of edges, is not worth dividing.
constexpr std::size_t few = 10;
/// The limits on one round, for any outlines and for each of their edges. Tiles take some 50 steps an edge.
constexpr std::size_t free_steps = 50'000'000, steps_per_edge = 500;
constexpr std::size_t free_cuts = 1'000'000, cuts_per_edge = 8;

struct Cut {
    std::uint32_t edge;
    double along;
    std::uint32_t corner;

    bool operator<(const Cut& other) const {
        return std::tie(edge, along, corner) < std::tie(other.edge, other.along, other.corner);
    }
};

bool passes_through(const Box& box, Vec3 from, Vec3 to) {
    if (!overlaps(box, {lower(from, to), upper(from, to)})) return false;
    const Vec3 half = (box.high - box.low) / 2, way = absolute(to - from);
    return std::abs(leftness(from, to, box.low + half)) <= way.x * half.y + way.y * half.x;
}

bool opposite(double a, double b) { return (a < 0 && b > 0) || (a > 0 && b < 0); }

/// Divides the plane until each cell has few edges, and tries those in pairs.
class CutFinder {
public:
    CutFinder(Corners& corners, const std::vector<Edge>& edges, std::size_t given)
        : corners_(corners),
          edges_(edges),
          most_steps_(free_steps + steps_per_edge * given),
          most_cuts_(free_cuts + cuts_per_edge * given) {}

    /// None if there are too many.
    std::optional<std::vector<Cut>> find() {
        std::vector<std::uint32_t> all(edges_.size());
        std::iota(all.begin(), all.end(), 0U);
        search(grown({}, 2 * largest_coordinate), all);
        if (exhausted()) return {};
        std::sort(cuts_.begin(), cuts_.end());
        return std::move(cuts_);
    }

    /// Where the search was last busy.
    Vec3 place() const { return place_; }

private:
    bool exhausted() const { return steps_ > most_steps_ || edges_.size() + cuts_.size() > most_cuts_; }

    /// The box round the ends in a cell, if it is worth dividing.
    std::optional<Box> crowd_in(const Box& cell, const std::vector<std::uint32_t>& inside) const {
        if (inside.size() <= few) return {};
        Box crowd{cell.high, cell.low};
        std::size_t count = 0;
        for (const std::uint32_t edge : inside) {
            for (const Vec3 end : {corners_[edges_[edge].from], corners_[edges_[edge].to]}) {
                if (!contains(cell, {end, end})) continue;
                crowd = merged(crowd, {end, end});
                ++count;
            }
        }
        return count > few && crowd.low != crowd.high ? std::optional(crowd) : std::nullopt;
    }

    void search(const Box& cell, const std::vector<std::uint32_t>& inside) {
        steps_ += inside.size();
        if (exhausted()) return;
        const std::optional<Box> crowd = crowd_in(cell, inside);
        if (!crowd) return try_pairs(inside);
        const Vec3 size = crowd->high - crowd->low;
        double Vec3::*const axis = size.x >= size.y ? &Vec3::x : &Vec3::y;
        std::array halves{cell, cell};
        halves[0].high.*axis = halves[1].low.*axis = crowd->low.*axis + size.*axis / 2;
        std::vector<std::uint32_t> part;
        part.reserve(inside.size());
        for (const Box& half : halves) {
            part.clear();
            const Box wide = grown(half, outline_tolerance);
            for (const std::uint32_t edge : inside) {
                if (passes_through(wide, corners_[edges_[edge].from], corners_[edges_[edge].to]))
                    part.push_back(edge);
            }
            search(half, part);
        }
    }

    void try_pairs(const std::vector<std::uint32_t>& inside) {
        for (std::size_t first = 0; first < inside.size() && !exhausted(); ++first) {
            place_ = corners_[edges_[inside[first]].from];
            steps_ += first;
            for (std::size_t second = 0; second < first; ++second) try_pair(inside[first], inside[second]);
        }
    }

    void try_pair(std::uint32_t first, std::uint32_t second) {
        const Edge one = edges_[first], other = edges_[second];
        const Vec3 a = corners_[one.from], b = corners_[one.to];
        const Vec3 c = corners_[other.from], d = corners_[other.to];
        if (!overlaps(grown({lower(a, b), upper(a, b)}, edge_reach), {lower(c, d), upper(c, d)})) return;
        const std::size_t before = cuts_.size();
        for (const std::uint32_t end : {other.from, other.to}) cut_if_on(first, end);
        for (const std::uint32_t end : {one.from, one.to}) cut_if_on(second, end);
        const double start = leftness(c, d, a), finish = leftness(c, d, b);
        if (cuts_.size() > before || !opposite(start, finish) ||
            !opposite(leftness(a, b, c), leftness(a, b, d)))
            return;
        const std::uint32_t crossing = corners_.at(lerp(a, b, start / (start - finish)));
        for (const std::uint32_t edge : {first, second}) cut(edge, crossing);
    }

    void cut_if_on(std::uint32_t edge, std::uint32_t corner) {
        const Vec3 point = corners_[corner];
        const Vec3 nearest =
            nearest_on_segment(corners_[edges_[edge].from], corners_[edges_[edge].to], point);
        if (length_squared(nearest - point) <= edge_reach * edge_reach) cut(edge, corner);
    }

    void cut(std::uint32_t edge, std::uint32_t corner) {
        if (corner == edges_[edge].from || corner == edges_[edge].to) return;
        const Vec3 from = corners_[edges_[edge].from], to = corners_[edges_[edge].to];
        place_ = corners_[corner];
        cuts_.push_back({edge, dot(place_ - from, to - from), corner});
    }

    Corners& corners_;
    const std::vector<Edge>& edges_;
    std::size_t most_steps_, most_cuts_, steps_ = 0;
    std::vector<Cut> cuts_;
    Vec3 place_;
};

}  // namespace

Status untangle(Corners& corners, std::vector<Edge>& edges) {
    const std::size_t given = edges.size();
    Vec3 place;
    for (int round = 0; round < most_rounds; ++round) {
        sum_equal_edges(edges);
        CutFinder finder(corners, edges, given);
        const std::optional<std::vector<Cut>> cuts = finder.find();
        place = finder.place();
        if (!cuts) break;
        if (cuts->empty()) return {};
        for (const Cut& cut : *cuts) {
            Edge start = edges[cut.edge];
            edges[cut.edge].from = start.to = cut.corner;
            edges.push_back(start);
        }
    }
    return Error{fmt::format(
        "outlines: too many edges meet or cross near ({:g}, {:g}); simplify them, or use several meshes",
        place.x, place.y)};
}

}  // namespace gambol
