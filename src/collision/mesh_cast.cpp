// Walking a mesh's trees along a cast, nearest box first.
#include <algorithm>
#include <bit>

#include "collision/cast_culling.hpp"
#include "collision/cast_path.hpp"
#include "collision/gather.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

/// A smaller part of a direction is raised to this, so that its inverse times `unused_lane` is finite.
constexpr float least_direction = 1e-18F;
/// A beam this long or wide reaches every face, and still no unused lane.
constexpr double widest_reach = 1000 * largest_coordinate;

double sum_of_sizes(Vec3 a) { return std::abs(a.x) + std::abs(a.y) + std::abs(a.z); }

Beam beam_round(const Cast& cast, const Box& bounds) {
    Vec3 way = cast.to - cast.from;
    const double whole = length(way);
    const double start = sum_of_sizes(cast.from);
    const double furthest =
        start + sum_of_sizes(upper(absolute(bounds.low), absolute(bounds.high))) + cast.radius;
    // Beyond that, the beam has left the mesh behind.
    const double useful = std::min(whole, furthest);
    const double radius =
        std::min(cast.radius + float_slack * (1 + start + cast.radius + useful), widest_reach);
    Box box = grown({cast.from, cast.from}, radius);
    Float3 along = to_floats(whole > 0 ? way * (1 / whole) : -unit_y);
    const auto invert = [](float part) {
        return 1 / (std::abs(part) < least_direction ? least_direction : part);
    };
    return {to_floats(box.low),
            to_floats(box.high),
            {invert(along[0]), invert(along[1]), invert(along[2])},
            static_cast<float>(std::min(useful, widest_reach)),
            to_floats(cast.from),
            along,
            static_cast<float>(radius)};
}

/// Removes from `lanes` the one that is entered first, and returns it.
std::uint32_t take_nearest(std::uint32_t& lanes, const Lanes& entry) {
    auto nearest = static_cast<std::uint32_t>(std::countr_zero(lanes));
    for (std::uint32_t rest = lanes & (lanes - 1); rest != 0; rest &= rest - 1) {
        const auto lane = static_cast<std::uint32_t>(std::countr_zero(rest));
        if (entry[lane] < entry[nearest]) nearest = lane;
    }
    lanes &= ~(1U << nearest);
    return nearest;
}

class Search {
public:
    Search(InstructionSet set, const MeshTree& mesh, const Cast& cast)
        : set_(set),
          mesh_(mesh),
          cast_(cast),
          beam_(beam_round(cast, mesh.bounds)),
          skips_some_(
              passes_through(cast, {.one_way = mesh.has_one_way, .see_through = mesh.has_see_through})) {}

    std::optional<Hit> run() {
        if (mesh_.small.count > 0) visit(mesh_.small, 0, 0, 0);
        if (mesh_.large.count > 0) visit(mesh_.large, mesh_.small.count, 0, 0);
        return best_;
    }

private:
    /// Visits a node, or below the last level a leaf.
    void visit(const TriangleTree& tree, std::uint32_t first_face, std::uint32_t level,
               std::uint32_t number) {
        const bool is_leaf = level == tree.levels;
        Lanes entry;
        std::uint32_t lanes =
            is_leaf ? cull_leaf(set_, tree.leaves[number], beam_, entry)
                    : cull_node(set_, tree.nodes[tree.level_start[level] + number], beam_, entry);
        while (lanes != 0) {
            const std::uint32_t lane = take_nearest(lanes, entry);
            if (entry[lane] > beam_.length) return;
            const std::uint32_t child = number * std::uint32_t{group_size} + lane;
            if (is_leaf) {
                test(first_face + child);
            } else {
                visit(tree, first_face, level + 1, child);
            }
        }
    }

    void test(std::uint32_t face) {
        if (skips_some_ && passes_through(cast_, mesh_.label(face))) return;
        if (!path_) path_.emplace(cast_);
        const std::optional<Hit> hit = path_->meet(mesh_.triangle(face));
        if (!hit || (best_ && std::pair{best_->distance, best_->face} < std::pair{hit->distance, face}))
            return;
        best_ = hit;
        best_->face = face;
        best_->label = mesh_.label(face);
        beam_.length = static_cast<float>(hit->distance);
    }

    InstructionSet set_;
    const MeshTree& mesh_;
    const Cast& cast_;
    std::optional<CastPath> path_;  ///< Most casts never get near enough to a face to need it.
    Beam beam_;
    bool skips_some_;
    std::optional<Hit> best_;
};

}  // namespace

std::optional<Hit> cast_against(InstructionSet set, const MeshTree& mesh, const Cast& cast) {
    return Search(set, mesh, cast).run();
}

}  // namespace gambol
