// Casts and searches for the nearest point, over the bodies of a scene.
#include "collision/host_casts.hpp"
#include "collision/scene.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

/// Rounding must not let the tree hide a face that lies on the side of its box.
constexpr double box_slack = 1e-5;

bool segment_meets(const Box& box, Vec3 from, Vec3 to) {
    const Vec3 half_way = (to - from) * 0.5;
    const Vec3 half_box = (box.high - box.low) * 0.5;
    const Vec3 apart = from + half_way - (box.low + half_box);
    const Vec3 reach = absolute(half_way);
    const Vec3 gap = absolute(apart) - half_box - reach;
    const Vec3 across = absolute(cross(half_way, apart));
    return gap.x <= 0 && gap.y <= 0 && gap.z <= 0 &&
           across.x <= half_box.y * reach.z + half_box.z * reach.y &&
           across.y <= half_box.z * reach.x + half_box.x * reach.z &&
           across.z <= half_box.x * reach.y + half_box.y * reach.x;
}

bool comes_first(const std::optional<Hit>& hit, const std::optional<Hit>& first) {
    return hit && (!first ||
                   std::pair(hit->distance, hit->body.index) < std::pair(first->distance, first->body.index));
}

}  // namespace

std::optional<Hit> Scene::cast(const Cast& cast, bool only_planets, Status* left_out) const {
    std::optional<Hit> first;
    Vec3 end = cast.to;
    const auto in_reach = [&](const Box& bounds) {
        return segment_meets(grown(bounds, cast.radius + box_slack), cast.from, end);
    };
    tree_.query(in_reach, [&](std::uint32_t index) {
        if (only_planets && !bodies_[index].planet) return;
        const std::optional<Hit> hit = cast_at(index, cast);
        if (!comes_first(hit, first)) return;
        first = hit;
        end = move_toward(cast.from, cast.to, hit->distance);
    });
    if (host_ == nullptr || only_planets) return first;
    const std::optional<Hit> hit = cast_at_host(cast, end, left_out);
    return comes_first(hit, first) ? hit : first;
}

/// Against those of the host's bodies that are too far from any character to be in the scene.
std::optional<Hit> Scene::cast_at_host(const Cast& cast, Vec3 end, Status* left_out) const {
    std::optional<Hit> first;
    const double reach = cast.radius + box_slack;
    SinkOf sink(std::type_identity<HostBody>{}, [&](HostBody body) {
        if (holds(body_of(body.id)) || (body.layers & cast.layers) == 0) return;
        if (const Status usable = make_usable(body); !usable) {
            if (left_out != nullptr) *left_out = usable;
            return;
        }
        if (!segment_meets(grown(box_at(body.bounds, body.pose), reach), cast.from, end)) return;
        const std::optional<Hit> hit = cast_against(*host_, body, cast);
        if (!comes_first(hit, first)) return;
        first = hit;
        end = move_toward(cast.from, cast.to, hit->distance);
    });
    host_->find_bodies(grown({lower(cast.from, end), upper(cast.from, end)}, reach), sink);
    return first;
}

std::optional<Hit> Scene::cast_at(std::uint32_t index, const Cast& cast, FaceSet piece) const {
    const SceneBody& body = bodies_[index];
    if ((body.layers & cast.layers) == 0 || !body.has_faces()) return {};
    if (body.hosted) {
        return cast_against(*host_,
                            {.id = host_id(handle(index)),
                             .pose = body.pose,
                             .bounds = body.own_bounds,
                             .label = body.label,
                             .has_face_labels = body.has_face_labels},
                            cast);
    }
    if (passes_through(cast, body.label)) return {};
    Cast local = cast;
    const bool turned = !(body.pose.rotation == Quat{});
    local.from = turned ? to_local(body.pose, cast.from) : cast.from - body.pose.position;
    local.to = turned ? to_local(body.pose, cast.to) : cast.to - body.pose.position;
    const std::optional<Hit> hit = cast_against(instruction_set_, *body.mesh.tree(), local, piece);
    return hit ? std::optional(in_world(index, *hit)) : std::nullopt;
}

std::optional<Hit> Scene::nearest(Vec3 point, double reach, Layers layers, bool only_planets) const {
    std::optional<Hit> first;
    const auto in_reach = [&](const Box& bounds) {
        const double furthest = reach + box_slack;
        return length_squared(upper(lower(point, bounds.high), bounds.low) - point) <= furthest * furthest;
    };
    tree_.query(in_reach, [&](std::uint32_t index) {
        if (only_planets && !bodies_[index].planet) return;
        const std::optional<Hit> hit = nearest_at(index, point, reach, layers);
        if (!comes_first(hit, first)) return;
        first = hit;
        reach = hit->distance;
    });
    return first;
}

std::optional<Hit> Scene::nearest_at(std::uint32_t index, Vec3 point, double reach, Layers layers,
                                     FaceSet piece) const {
    const SceneBody& body = bodies_[index];
    if ((body.layers & layers) == 0 || body.mesh.tree() == nullptr) return {};
    const std::optional<Hit> hit =
        nearest_on(instruction_set_, *body.mesh.tree(), to_local(body.pose, point), reach, piece);
    return hit ? std::optional(in_world(index, *hit)) : std::nullopt;
}

Hit Scene::in_world(std::uint32_t index, const Hit& hit) const {
    const Pose& pose = bodies_[index].pose;
    return {
        hit.distance, to_world(pose, hit.point), rotate(pose.rotation, hit.normal), hit.back, handle(index),
        hit.face,     label(index, hit.face)};
}

}  // namespace gambol
