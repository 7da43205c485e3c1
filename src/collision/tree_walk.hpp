// Walking a mesh's trees, nearest box first, for a search that narrows as it finds things.
#pragma once

#include <bit>

#include "collision/mesh_tree.hpp"

namespace gambol {

/// Removes from `lanes` the one that is entered first, and returns it.
inline std::uint32_t take_nearest(std::uint32_t& lanes, const Lanes& entry) {
    auto nearest = static_cast<std::uint32_t>(std::countr_zero(lanes));
    for (std::uint32_t rest = lanes & (lanes - 1); rest != 0; rest &= rest - 1) {
        const auto lane = static_cast<std::uint32_t>(std::countr_zero(rest));
        if (entry[lane] < entry[nearest]) nearest = lane;
    }
    lanes &= ~(1U << nearest);
    return nearest;
}

/// Visits a node, or below the last level a leaf. `search.cull` gives the lanes worth a look and how far off
/// each is at least, `search.reach` how far it still cares, and `search.test` takes a face.
template <class Search>
void walk(const TriangleTree& tree, std::uint32_t first_face, std::uint32_t level, std::uint32_t number,
          Search& search) {
    const bool is_leaf = level == tree.levels;
    Lanes entry;
    std::uint32_t lanes = is_leaf ? search.cull(tree.leaves[number], entry)
                                  : search.cull(tree.nodes[tree.level_start[level] + number], entry);
    while (lanes != 0) {
        const std::uint32_t lane = take_nearest(lanes, entry);
        if (entry[lane] > search.reach()) return;
        const std::uint32_t child = number * std::uint32_t{group_size} + lane;
        if (is_leaf) {
            search.test(first_face + child);
        } else {
            walk(tree, first_face, level + 1, child, search);
        }
    }
}

template <class Search>
void walk(const MeshTree& mesh, Search& search) {
    if (mesh.small.count > 0) walk(mesh.small, 0, 0, 0, search);
    if (mesh.large.count > 0) walk(mesh.large, mesh.small.count, 0, 0, search);
}

/// Whether a hit on this face is to be taken over the best so far. Ties go to the lowest face.
inline bool is_better(double distance, std::uint32_t face, const std::optional<Hit>& best) {
    return !best || std::pair{distance, face} < std::pair{best->distance, best->face};
}

}  // namespace gambol
