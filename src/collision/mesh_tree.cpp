#include "collision/mesh_tree.hpp"

#include <algorithm>

#include "collision/triangle.hpp"
#include "collision/triangle_order.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

constexpr Lanes unused_lanes = [] {
    Lanes lanes{};
    lanes.fill(unused_lane);
    return lanes;
}();

/// The triangles as they were given.
struct Source {
    std::span<const float> positions;
    std::span<const std::uint32_t> indices;

    GAMBOL_INLINE Vec3 corner(std::size_t index) const {
        const std::size_t first = std::size_t{indices[index]} * 3;
        return {positions[first], positions[first + 1], positions[first + 2]};
    }
    GAMBOL_INLINE Triangle triangle(std::size_t number) const {
        return longest_edge_first(corner(3 * number), corner(3 * number + 1), corner(3 * number + 2));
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
        if (!has_area(a, b, c, longest)) continue;
        const Box box = box_round(a, b, c);
        sorted.bounds = sorted.small.empty() && sorted.large.empty() ? box : merged(sorted.bounds, box);
        (longest > longest_small_edge ? sorted.large : sorted.small).emplace_back(box, number);
    }
    return sorted;
}

std::size_t groups_for(std::size_t count) { return (count + group_size - 1) / group_size; }

GAMBOL_INLINE void set_lane(Lanes* rows, std::size_t lane, Vec3 point) {
    rows[0][lane] = static_cast<float>(point.x);
    rows[1][lane] = static_cast<float>(point.y);
    rows[2][lane] = static_cast<float>(point.z);
}

/// Returns the leaf's box.
Box fill_leaf(Leaf& leaf, const Source& source, std::span<const Footprint> footprints) {
    leaf.corner.fill(unused_lanes);
    Box box;
    for (std::size_t lane = 0; lane < footprints.size(); ++lane) {
        const auto [a, b, c] = source.triangle(footprints[lane].triangle);
        set_lane(leaf.corner.data(), lane, a);
        set_lane(leaf.corner.data() + 3, lane, b);
        set_lane(leaf.corner.data() + 6, lane, c);
        box = lane == 0 ? box_round(a, b, c) : merged(box, box_round(a, b, c));
    }
    return box;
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

/// Fills the levels from the last to the root. `boxes` starts as the leaves' and becomes each level's.
void fit_nodes(TriangleTree& tree, std::vector<Box> boxes) {
    for (std::size_t level = tree.levels; level-- > 0;) {
        for (std::size_t child = 0; child < boxes.size(); ++child) {
            const std::size_t parent = child / group_size, lane = child % group_size;
            Node& node = tree.nodes[tree.level_start[level] + parent];
            set_lane(node.low.data(), lane, boxes[child].low);
            set_lane(node.high.data(), lane, boxes[child].high);
            boxes[parent] = lane == 0 ? boxes[child] : merged(boxes[parent], boxes[child]);
        }
        boxes.resize(groups_for(boxes.size()));
    }
}

/// Leaves `footprints` in the order of the tree's triangles.
TriangleTree build_tree(const Source& source, std::span<Footprint> footprints) {
    TriangleTree tree;
    if (footprints.empty()) return tree;
    order_for_tree(footprints);
    tree.count = static_cast<std::uint32_t>(footprints.size());
    tree.leaves.reserve(groups_for(tree.count));
    std::vector<Box> boxes;
    boxes.reserve(groups_for(tree.count));
    for (std::size_t first = 0; first < tree.count; first += group_size) {
        const auto group = footprints.subspan(first, std::min(group_size, tree.count - first));
        boxes.push_back(fill_leaf(tree.leaves.emplace_back(), source, group));
    }
    lay_out_levels(tree);
    fit_nodes(tree, std::move(boxes));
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
    has_see_through = std::ranges::any_of(labels, &Label::see_through);
}

}  // namespace gambol
