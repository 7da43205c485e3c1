#include "collision/mesh_tree.hpp"

#include <algorithm>

#include "collision/triangle_order.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

/// A triangle thinner than this share of its longest edge, or than this many metres, has no usable normal.
constexpr double least_thickness_share = 1e-6;
constexpr double least_thickness = 1e-7;

/// Smaller coordinates become 0, so that no denormal arises, which some threads flush and others do not.
constexpr float least_coordinate = 1e-20F;

constexpr Lanes unused_lanes = [] {
    Lanes lanes{};
    lanes.fill(unused_lane);
    return lanes;
}();

/// The triangles as they were given.
struct Source {
    std::span<const float> positions;
    std::span<const std::uint32_t> indices;

    GAMBOL_INLINE double coordinate(std::size_t index) const {
        return std::abs(positions[index]) < least_coordinate ? 0 : positions[index];
    }
    GAMBOL_INLINE Vec3 corner(std::size_t index) const {
        const std::size_t first = std::size_t{indices[index]} * 3;
        return {coordinate(first), coordinate(first + 1), coordinate(first + 2)};
    }
    /// With its longest edge first.
    GAMBOL_INLINE Triangle triangle(std::size_t number) const {
        const Vec3 a = corner(3 * number), b = corner(3 * number + 1), c = corner(3 * number + 2);
        const double ab = length_squared(b - a), bc = length_squared(c - b), ca = length_squared(a - c);
        if (ab >= bc && ab >= ca) return {a, b, c};
        return bc >= ca ? Triangle{b, c, a} : Triangle{c, a, b};
    }
};

struct SortedBySize {
    std::vector<Footprint> small, large;
    Box bounds;
};

SortedBySize sort_by_size(const Source& source) {
    SortedBySize sorted;
    const auto count = static_cast<std::uint32_t>(source.indices.size() / 3);
    sorted.small.reserve(count);
    for (std::uint32_t number = 0; number < count; ++number) {
        const auto [a, b, c] = source.triangle(number);
        const double longest = length(b - a);
        const double least_span = std::max(least_thickness, least_thickness_share * longest) * longest;
        if (length_squared(cross(b - a, c - a)) <= least_span * least_span) continue;
        const Box box{lower(a, lower(b, c)), upper(a, upper(b, c))};
        sorted.bounds = sorted.small.empty() && sorted.large.empty() ? box : merged(sorted.bounds, box);
        (longest > longest_small_edge ? sorted.large : sorted.small).emplace_back(box, number);
    }
    return sorted;
}

std::size_t groups_for(std::size_t count) { return (count + group_size - 1) / group_size; }

Leaf make_leaf(const Source& source, std::span<const Footprint> footprints) {
    Leaf leaf;
    leaf.corner.fill(unused_lanes);
    for (std::size_t lane = 0; lane < footprints.size(); ++lane) {
        std::size_t row = 0;
        for (const Vec3& corner : source.triangle(footprints[lane].triangle)) {
            leaf.corner[row++][lane] = static_cast<float>(corner.x);
            leaf.corner[row++][lane] = static_cast<float>(corner.y);
            leaf.corner[row++][lane] = static_cast<float>(corner.z);
        }
    }
    return leaf;
}

/// Grows a child's box in `parent`, along one axis, to hold the used lanes of `low` and `high`.
void enclose(Node& parent, std::size_t child, std::size_t axis, const Lanes& low, const Lanes& high) {
    float least = parent.low[axis][child];
    float most = least == unused_lane ? -unused_lane : parent.high[axis][child];
    for (std::size_t lane = 0; lane < group_size && low[lane] != unused_lane; ++lane) {
        least = std::min(least, low[lane]);
        most = std::max(most, high[lane]);
    }
    parent.low[axis][child] = least;
    parent.high[axis][child] = most;
}

void lay_out_levels(TriangleTree& tree) {
    std::array<std::size_t, TriangleTree::most_levels> sizes{groups_for(tree.leaves.size())};
    for (tree.levels = 1; sizes[tree.levels - 1] > 1; ++tree.levels) {
        sizes[tree.levels] = groups_for(sizes[tree.levels - 1]);
    }
    std::size_t total = 0;
    for (std::size_t level = 0; level < tree.levels; ++level) {
        tree.level_start[level] = static_cast<std::uint32_t>(total);
        total += sizes[tree.levels - 1 - level];
    }
    const std::array unused{unused_lanes, unused_lanes, unused_lanes};
    tree.nodes.assign(total, Node{unused, unused});
}

void fit_nodes(TriangleTree& tree) {
    const auto parent = [&](std::size_t level, std::size_t child) -> Node& {
        return tree.nodes[tree.level_start[level] + child / group_size];
    };
    std::size_t count = tree.leaves.size();
    for (std::size_t child = 0; child < count; ++child) {
        const auto& rows = tree.leaves[child].corner;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            enclose(parent(tree.levels - 1, child), child % group_size, row % 3, rows[row], rows[row]);
        }
    }
    for (std::size_t level = tree.levels - 1; level > 0; --level) {
        count = groups_for(count);
        for (std::size_t child = 0; child < count; ++child) {
            const Node& node = tree.nodes[tree.level_start[level] + child];
            for (std::size_t axis = 0; axis < 3; ++axis) {
                enclose(parent(level - 1, child), child % group_size, axis, node.low[axis], node.high[axis]);
            }
        }
    }
}

/// Leaves `footprints` in the order of the tree's triangles.
TriangleTree build_tree(const Source& source, std::span<Footprint> footprints) {
    TriangleTree tree;
    if (footprints.empty()) return tree;
    order_for_tree(footprints);
    tree.count = static_cast<std::uint32_t>(footprints.size());
    tree.leaves.reserve(groups_for(tree.count));
    for (std::size_t first = 0; first < tree.count; first += group_size) {
        tree.leaves.push_back(
            make_leaf(source, footprints.subspan(first, std::min(group_size, tree.count - first))));
    }
    lay_out_levels(tree);
    fit_nodes(tree);
    return tree;
}

}  // namespace

MeshTree::MeshTree(std::span<const float> positions, std::span<const std::uint32_t> indices,
                   std::span<const Label> given_labels) {
    const Source source{positions, indices};
    SortedBySize sorted = sort_by_size(source);
    small = build_tree(source, sorted.small);
    large = build_tree(source, sorted.large);
    bounds = sorted.bounds;

    if (std::ranges::all_of(given_labels, [](const Label& given) { return given == Label{}; })) return;
    labels.reserve(small.count + large.count);
    for (const Footprint& footprint : sorted.small) labels.push_back(given_labels[footprint.triangle]);
    for (const Footprint& footprint : sorted.large) labels.push_back(given_labels[footprint.triangle]);
    has_one_way = std::ranges::any_of(labels, &Label::one_way);
}

}  // namespace gambol
