// The point of a mesh that is nearest to a place.
#include "collision/cast_culling.hpp"
#include "collision/gather.hpp"
#include "collision/tree_walk.hpp"
#include "math/box.hpp"
#include "math/nearest.hpp"

namespace gambol {
namespace {

class Search {
public:
    Search(InstructionSet set, const MeshTree& mesh, Vec3 point, double reach, FaceSet piece)
        : set_(set), mesh_(mesh), point_(point), reach_(reach), piece_(piece) {
        const Vec3 size = absolute(point);
        ball_ = {to_floats(point), static_cast<float>(float_slack * (1 + size.x + size.y + size.z)),
                 static_cast<float>(std::min(reach, widest_reach))};
    }

    std::uint32_t cull(const Node& node, Lanes& entry) const { return cull_node(set_, node, ball_, entry); }
    std::uint32_t cull(const Leaf& leaf, Lanes& entry) const { return cull_leaf(set_, leaf, ball_, entry); }
    float reach() const { return ball_.reach; }

    void test(std::uint32_t face) {
        if (!piece_.holds(face)) return;
        const Triangle corners = mesh_.triangle(face);
        const Vec3 front = front_of(corners);
        const Vec3 nearest = nearest_on_triangle(corners, front, point_);
        const double distance = length(point_ - nearest);
        if (distance > reach_ || !is_better(distance, face, best)) return;
        const Vec3 normal = normalized(point_ - nearest, front);
        best = Hit{distance, nearest, normal, dot(normal, front) < 0, {}, face, {}};
        ball_.reach = static_cast<float>(distance);
    }

    std::optional<Hit> best;

private:
    InstructionSet set_;
    const MeshTree& mesh_;
    Vec3 point_;
    double reach_;
    FaceSet piece_;
    Ball ball_;
};

}  // namespace

std::optional<Hit> nearest_on(InstructionSet set, const MeshTree& mesh, Vec3 point, double reach,
                              FaceSet piece) {
    Search search(set, mesh, point, reach, piece);
    walk(mesh, search);
    return search.best;
}

}  // namespace gambol
