// The first face of a mesh that a cast meets.
#include <algorithm>

#include "collision/cast_culling.hpp"
#include "collision/cast_path.hpp"
#include "collision/gather.hpp"
#include "collision/tree_walk.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

/// A smaller part of a direction is raised to this, so that its inverse times `unused_lane` is finite.
constexpr float least_direction = 1e-18F;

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

class Search {
public:
    Search(InstructionSet set, const MeshTree& mesh, const Cast& cast, FaceSet piece)
        : set_(set),
          mesh_(mesh),
          cast_(cast),
          piece_(piece),
          beam_(beam_round(cast, mesh.bounds)),
          skips_some_(
              passes_through(cast, {.one_way = mesh.has_one_way, .see_through = mesh.has_see_through})) {}

    std::uint32_t cull(const Node& node, Lanes& entry) const { return cull_node(set_, node, beam_, entry); }
    std::uint32_t cull(const Leaf& leaf, Lanes& entry) const { return cull_leaf(set_, leaf, beam_, entry); }
    float reach() const { return beam_.length; }

    void test(std::uint32_t face) {
        if (!piece_.holds(face) || (skips_some_ && passes_through(cast_, mesh_.label(face)))) return;
        if (!path_) path_.emplace(cast_);
        const std::optional<Hit> hit = path_->meet(mesh_.triangle(face));
        if (!hit || !is_better(hit->distance, face, best)) return;
        best = hit;
        best->face = face;
        best->label = mesh_.label(face);
        beam_.length = static_cast<float>(hit->distance);
    }

    std::optional<Hit> best;

private:
    InstructionSet set_;
    const MeshTree& mesh_;
    const Cast& cast_;
    FaceSet piece_;
    std::optional<CastPath> path_;  ///< Most casts never get near enough to a face to need it.
    Beam beam_;
    bool skips_some_;
};

}  // namespace

std::optional<Hit> cast_against(InstructionSet set, const MeshTree& mesh, const Cast& cast, FaceSet piece) {
    Search search(set, mesh, cast, piece);
    walk(mesh, search);
    return search.best;
}

}  // namespace gambol
