// Sweeps a line across edges that meet only at their ends, to learn what lies between them.
#include <algorithm>
#include <numeric>
#include <set>

#include "collision/outline_graph.hpp"

namespace gambol {
namespace {

/// The line leans a little, so that it meets the foot of an upright edge first.
bool sooner(Vec3 a, Vec3 b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }

/// Turns each edge to run the way of the sweep, so that its left is above it.
class Sweep {
public:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    Sweep(const Corners& corners, std::vector<Edge>& edges) : corners_(corners), edges_(edges) {
        for (Edge& edge : edges) {
            if (sooner(corners[edge.to], corners[edge.from])) edge = reversed(edge);
        }
    }

    Vec3 start(std::uint32_t edge) const { return corners_[edges_[edge].from]; }
    Vec3 end(std::uint32_t edge) const { return corners_[edges_[edge].to]; }

    /// Calls `enter` and `leave` with an edge and its neighbours below and above. At one corner, edges leave
    /// first, and then others enter from the lowest up.
    template <class Enter, class Leave>
    void run(const Enter& enter, const Leave& leave) const {
        const auto lower = [this](std::uint32_t a, std::uint32_t b) { return is_below(a, b); };
        std::multiset<std::uint32_t, decltype(lower)> met(lower);
        std::vector<decltype(met.begin())> places(edges_.size());
        const auto tell = [&](const auto& listener, std::uint32_t edge) {
            const auto place = places[edge], next = std::next(place);
            listener(edge, place == met.begin() ? none : *std::prev(place), next == met.end() ? none : *next);
        };
        const std::vector<std::uint32_t> entering = in_order([&](std::uint32_t a, std::uint32_t b) {
            return start(a) == start(b) ? is_below(a, b) : sooner(start(a), start(b));
        });
        auto next = entering.begin();
        for (const std::uint32_t edge :
             in_order([&](std::uint32_t a, std::uint32_t b) { return sooner(end(a), end(b)); })) {
            for (; next != entering.end() && sooner(start(*next), end(edge)); ++next) {
                places[*next] = met.insert(*next);
                tell(enter, *next);
            }
            tell(leave, edge);
            met.erase(places[edge]);
        }
    }

private:
    template <class Less>
    std::vector<std::uint32_t> in_order(const Less& less) const {
        std::vector<std::uint32_t> order(edges_.size());
        std::iota(order.begin(), order.end(), 0U);
        std::ranges::stable_sort(order, less);
        return order;
    }

    /// Positive if an edge is above another, which started no later.
    double side_of(std::uint32_t edge, std::uint32_t other) const {
        const double side = leftness(start(other), end(other), start(edge));
        return side != 0 ? side : leftness(start(other), end(other), end(edge));
    }

    bool is_below(std::uint32_t a, std::uint32_t b) const {
        return sooner(start(a), start(b)) ? side_of(b, a) > 0 : side_of(a, b) < 0;
    }

    const Corners& corners_;
    const std::vector<Edge>& edges_;
};

}  // namespace

std::vector<Edge> boundary_of(const Corners& corners, std::vector<Edge> edges) {
    std::vector<Edge> boundary;
    std::vector<int> cover_above(edges.size());
    const auto enter = [&](std::uint32_t index, std::uint32_t below, std::uint32_t /*above*/) {
        const Edge& edge = edges[index];
        const int under = below == Sweep::none ? 0 : cover_above[below];
        cover_above[index] = under + edge.winding;
        if (under == 0) boundary.push_back({edge.from, edge.to, edge.outline});
        if (cover_above[index] == 0) boundary.push_back({edge.to, edge.from, edge.outline});
    };
    Sweep(corners, edges).run(enter, [](auto... /*edges*/) {});
    return boundary;
}

std::vector<Trapezoid> trapezoids_in(const Corners& corners, std::vector<Edge> boundary) {
    const Sweep sweep(corners, boundary);
    std::vector<Trapezoid> pieces;
    std::vector<double> filled_to(boundary.size());
    const auto point_on = [&](std::uint32_t edge, double x) {
        const Vec3 start = sweep.start(edge), end = sweep.end(edge);
        return x >= end.x ? end : Vec3{x, lerp(start, end, (x - start.x) / (end.x - start.x)).y, 0};
    };
    const auto fill = [&](std::uint32_t low, std::uint32_t high, double x) {
        if (low == Sweep::none || high == Sweep::none || boundary[low].winding < 0) return;
        const double since = std::exchange(filled_to[low], x);
        if (since == x) return;
        pieces.push_back({{point_on(low, since), point_on(low, x), point_on(high, x), point_on(high, since)},
                          boundary[high].outline});
    };
    sweep.run(
        [&](std::uint32_t edge, std::uint32_t below, std::uint32_t above) {
            filled_to[edge] = sweep.start(edge).x;
            fill(below, above, sweep.start(edge).x);
        },
        [&](std::uint32_t edge, std::uint32_t below, std::uint32_t above) {
            fill(below, edge, sweep.end(edge).x);
            fill(edge, above, sweep.end(edge).x);
        });
    return pieces;
}

}  // namespace gambol
