#include "collision/scene.hpp"

#include "collision/large_faces.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

Box bounds_at(const Mesh& mesh, const Pose& pose) {
    return moved(rotated(mesh.bounds(), pose.rotation), pose.position);
}

/// Widens a box by more than floats can round it, so that culling with them drops nothing.
Box with_float_margin(const Box& box) {
    constexpr double rounding = 1e-6;
    const Vec3 reach = upper(absolute(box.low), absolute(box.high));
    return grown(box, rounding * (gather_extent + std::max({reach.x, reach.y, reach.z})));
}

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

}  // namespace

Body Scene::add(const Mesh& mesh, const Pose& pose, Layers layers, const Label& label) {
    if (free_.empty()) {
        free_.push_back(static_cast<std::uint32_t>(bodies_.size()));
        bodies_.emplace_back();
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();

    const Box bounds = bounds_at(mesh, pose);
    SceneBody& body = bodies_[index];
    body = {mesh, pose, pose, bounds, layers, label, body.generation + 1, tree_.insert(bounds, index)};
    has_one_way_ |= body.has_one_way();
    has_see_through_ |= label.see_through || (mesh.tree() != nullptr && mesh.tree()->has_see_through);
    changes_.mark(bounds);
    return handle(index);
}

void Scene::remove(std::uint32_t index) {
    SceneBody& body = bodies_[index];
    changes_.mark(body.bounds);
    tree_.remove(body.proxy);
    body.mesh = {};
    ++body.generation;
    free_.push_back(index);
}

void Scene::set_poses(std::uint32_t index, const Pose& previous, const Pose& pose) {
    SceneBody& body = bodies_[index];
    if (body.previous == previous && body.pose == pose) return;
    if (!(body.pose == previous)) changes_.mark(body.bounds);
    body.previous = previous;
    body.pose = pose;
    body.bounds = merged(bounds_at(body.mesh, previous), bounds_at(body.mesh, pose));
    tree_.move(body.proxy, body.bounds);
    changes_.mark(body.bounds);
}

void Scene::set_layers(std::uint32_t index, Layers layers) {
    if (std::exchange(bodies_[index].layers, layers) != layers) changes_.mark(bodies_[index].bounds);
}

void Scene::shift(Vec3 offset) {
    for (SceneBody& body : bodies_) {
        body.pose.position += offset;
        body.previous.position += offset;
        body.bounds = moved(body.bounds, offset);
    }
    tree_.shift(offset);
    changes_.mark_everywhere();
}

Label Scene::label(std::uint32_t index, std::uint32_t face) const {
    const SceneBody& body = bodies_[index];
    const Label own = body.mesh.label(face);
    return {own.surface != Surface::unlabelled ? own.surface : body.label.surface,
            own.one_way || body.label.one_way, own.see_through || body.label.see_through,
            own.tag != 0 ? own.tag : body.label.tag};
}

void Scene::find_bodies(const Box& box, const Filter& filter, std::vector<std::uint32_t>& bodies) const {
    bodies.clear();
    const auto consider = [&](std::uint32_t index) {
        const SceneBody& body = bodies_[index];
        const bool seen = (body.layers & filter.layers) != 0 && !(filter.only_still && body.moved()) &&
                          body.mesh.tree() != nullptr;
        if (seen && overlaps(body.bounds, box)) bodies.push_back(index);
    };
    if (filter.only != no_body) return consider(filter.only);
    tree_.query([&](const Box& bounds) { return overlaps(bounds, box); }, consider);
    if (bodies.size() > 1) std::ranges::sort(bodies);
}

bool Scene::gather(const Pose& space, const Box& box, const Filter& filter, Workspace& workspace) const {
    find_bodies(moved(rotated(box, space.rotation), space.position), filter, workspace.bodies);
    FaceList& found = workspace.found;
    found.count = 0;
    bool one_way = false;
    for (const std::uint32_t index : workspace.bodies) {
        const std::size_t first = found.count;
        gather_body(index, space, box, found);
        if (!bodies_[index].has_one_way()) continue;
        one_way = true;
        for (std::size_t row = first; row < found.count; ++row) {
            if (!label(index, found.word(FaceList::face_column, row)).one_way) continue;
            found.set_word(FaceList::body_column, row, index | FaceGroup::one_way_bit);
        }
    }
    return one_way;
}

void Scene::gather_body(std::uint32_t index, const Pose& space, const Box& box, FaceList& found) const {
    const SceneBody& body = bodies_[index];
    const bool turned = !(body.pose.rotation == space.rotation);
    const Pose in_mesh{to_local(body.pose, space.position),
                       turned ? inverse(body.pose.rotation) * space.rotation : Quat{}};
    const Box mesh_box = with_float_margin(moved(rotated(box, in_mesh.rotation), in_mesh.position));

    GatherQuery query{to_floats(mesh_box.low),
                      to_floats(mesh_box.high),
                      to_floats(box.low),
                      to_floats(box.high),
                      to_floats(in_mesh.position),
                      {},
                      {},
                      turned,
                      index};
    query.origin_rest = to_floats(in_mesh.position - to_doubles(query.origin));
    if (turned) {
        query.rotation = {to_floats(rotate(in_mesh.rotation, unit_x)),
                          to_floats(rotate(in_mesh.rotation, unit_y)),
                          to_floats(rotate(in_mesh.rotation, unit_z))};
    }
    const MeshTree& mesh = *body.mesh.tree();
    gambol::gather(instruction_set_, mesh.small, query, found);
    if (mesh.large.count == 0) return;

    const std::size_t first_large = found.count;
    gambol::gather(instruction_set_, mesh.large, query, found);
    cut_large_faces(mesh, in_mesh, box, index, first_large, found);
}

std::optional<Hit> Scene::cast(const Cast& cast) const {
    // Rounding must not let the tree hide a face that lies on the side of its box.
    constexpr double box_slack = 1e-5;
    std::optional<Hit> first;
    Vec3 end = cast.to;
    const auto in_reach = [&](const Box& bounds) {
        return segment_meets(grown(bounds, cast.radius + box_slack), cast.from, end);
    };
    tree_.query(in_reach, [&](std::uint32_t index) {
        const std::optional<Hit> hit = cast_at(index, cast);
        if (!hit ||
            (first && std::pair(first->distance, first->body.index) < std::pair(hit->distance, index)))
            return;
        first = hit;
        end = move_toward(cast.from, cast.to, hit->distance);
    });
    return first;
}

std::optional<Hit> Scene::cast_at(std::uint32_t index, const Cast& cast) const {
    const SceneBody& body = bodies_[index];
    if ((body.layers & cast.layers) == 0 || body.mesh.tree() == nullptr) return {};
    if (passes_through(cast, body.label)) return {};
    Cast local = cast;
    const bool turned = !(body.pose.rotation == Quat{});
    local.from = turned ? to_local(body.pose, cast.from) : cast.from - body.pose.position;
    local.to = turned ? to_local(body.pose, cast.to) : cast.to - body.pose.position;
    const std::optional<Hit> hit = cast_against(instruction_set_, *body.mesh.tree(), local);
    if (!hit) return {};
    return Hit{hit->distance,
               to_world(body.pose, hit->point),
               rotate(body.pose.rotation, hit->normal),
               hit->back,
               handle(index),
               hit->face,
               label(index, hit->face)};
}

}  // namespace gambol
