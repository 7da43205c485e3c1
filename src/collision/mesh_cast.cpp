// Walking a mesh's trees along a cast, nearest box first.
#include <algorithm>
#include <bit>

#include "collision/cast_culling.hpp"
#include "collision/cast_path.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

/// The beam is wider than the cast by this share of the coordinates in play: several roundings of a float.
constexpr double float_slack = 1e-6;
/// A smaller part of a direction is raised to this, so that its inverse times `unused_lane` is finite.
constexpr double least_direction = 1e-18;
/// A beam this long or wide reaches every face, and still no unused lane.
constexpr double widest_reach = 1000 * largest_coordinate;

std::array<float, 3> to_floats(Vec3 a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z)};
}

Beam beam_round(const Cast& cast, const CastPath& path, const Box& bounds) {
    const double start = length(cast.from);
    const double furthest = start + length(upper(absolute(bounds.low), absolute(bounds.high)));
    const double slack = float_slack * (1 + start + cast.radius + std::min(path.length(), furthest));
    const Box box = grown({cast.from, cast.from}, std::min(cast.radius + slack, widest_reach));
    const auto invert = [](double part) {
        return 1 / (std::abs(part) < least_direction ? least_direction : part);
    };
    const Vec3 along = path.direction();
    return {to_floats(box.low), to_floats(box.high),
            to_floats({invert(along.x), invert(along.y), invert(along.z)}),
            static_cast<float>(std::min(path.length(), widest_reach))};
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
    Search(const MeshTree& mesh, const Cast& cast)
        : mesh_(mesh),
          cast_(cast),
          path_(cast),
          beam_(beam_round(cast, path_, mesh.bounds)),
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
        std::uint32_t lanes = is_leaf ? cull_leaf(tree.leaves[number], beam_, entry)
                                      : cull_node(tree.nodes[tree.level_start[level] + number], beam_, entry);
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
        const std::optional<Hit> hit = path_.meet(mesh_.triangle(face));
        if (!hit || (best_ && std::pair{best_->distance, best_->face} < std::pair{hit->distance, face}))
            return;
        best_ = hit;
        best_->face = face;
        best_->label = mesh_.label(face);
        beam_.length = static_cast<float>(hit->distance);
    }

    const MeshTree& mesh_;
    const Cast& cast_;
    CastPath path_;
    Beam beam_;
    bool skips_some_;
    std::optional<Hit> best_;
};

}  // namespace

std::optional<Hit> cast_against(const MeshTree& mesh, const Cast& cast) { return Search(mesh, cast).run(); }

}  // namespace gambol
