// Making one edge of each straight run.
#include <algorithm>

#include "collision/outline_graph.hpp"
#include "math/nearest.hpp"

namespace gambol {
namespace {

constexpr std::uint32_t none = ~std::uint32_t{0};

/// Edge e has the ends 2e and 2e + 1.
class Runs {
public:
    Runs(const Corners& corners, const std::vector<Edge>& edges, std::span<const Outline> outlines)
        : corners_(corners), edges_(edges), onward_(2 * edges.size(), none), taken_(edges.size()) {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
        for (std::uint32_t end = 0; end < onward_.size(); ++end) ends.emplace_back(corner_at(end), end);
        std::ranges::sort(ends);
        for (std::size_t first = 0, last = 0; first < ends.size(); first = last) {
            while (last < ends.size() && ends[last].first == ends[first].first) ++last;
            if (last - first != 2) continue;
            const std::uint32_t one = ends[first].second, other = ends[first + 1].second;
            if (outlines[edges[one / 2].outline].label != outlines[edges[other / 2].outline].label ||
                stray(corner_at(one), corner_at(one ^ 1U), corner_at(other ^ 1U)) > edge_reach)
                continue;
            onward_[one] = other;
            onward_[other] = one;
        }
    }

    std::vector<Edge> join() {
        for (std::uint32_t end = 0; end < onward_.size(); ++end) {
            if (onward_[end] == none) follow(end);
        }
        // What is left is rings so smooth that they have no corner to start from.
        for (std::uint32_t end = 0; end < onward_.size(); end += 2) follow(end);
        return std::move(joined_);
    }

private:
    std::uint32_t corner_at(std::uint32_t end) const {
        return end % 2 == 0 ? edges_[end / 2].from : edges_[end / 2].to;
    }

    double stray(std::uint32_t corner, std::uint32_t from, std::uint32_t to) const {
        return length(nearest_on_segment(corners_[from], corners_[to], corners_[corner]) - corners_[corner]);
    }

    void follow(std::uint32_t start) {
        if (taken_[start / 2]) return;
        run_.assign(1, corner_at(start));
        for (std::uint32_t end = start; end != none && !taken_[end / 2]; end = onward_[end ^ 1U]) {
            taken_[end / 2] = true;
            run_.push_back(corner_at(end ^ 1U));
        }
        if (start % 2 != 0) std::ranges::reverse(run_);
        divide(0, run_.size() - 1, edges_[start / 2].outline);
    }

    /// Slight bends can add up to a curve, which is cut where it strays most until each piece is straight.
    void divide(std::size_t first, std::size_t last, std::uint32_t outline) {
        std::size_t furthest = first;
        double most = edge_reach;
        for (std::size_t at = first + 1; at < last; ++at) {
            const double distance = stray(run_[at], run_[first], run_[last]);
            if (distance <= most) continue;
            most = distance;
            furthest = at;
        }
        if (furthest == first) return joined_.push_back({run_[first], run_[last], outline});
        // Cutting a long run near its end again and again would take quadratic time.
        constexpr std::size_t long_run = 1024;
        const std::size_t margin = last - first > long_run ? (last - first) / 16 : 0;
        furthest = std::clamp(furthest, first + margin, last - margin);
        divide(first, furthest, outline);
        divide(furthest, last, outline);
    }

    const Corners& corners_;
    const std::vector<Edge>& edges_;
    std::vector<std::uint32_t> onward_;  ///< For each end, that of the edge which goes straight on from it.
    std::vector<bool> taken_;
    std::vector<std::uint32_t> run_;
    std::vector<Edge> joined_;
};

}  // namespace

std::vector<Edge> straightened(const Corners& corners, const std::vector<Edge>& edges,
                               std::span<const Outline> outlines) {
    return Runs(corners, edges, outlines).join();
}

}  // namespace gambol
