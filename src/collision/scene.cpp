#include "collision/scene.hpp"

#include "collision/large_faces.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

/// Widens a box by more than floats can round it, so that culling with them drops nothing.
GAMBOL_INLINE Box with_float_margin(const Box& box) {
    constexpr double rounding = 1e-6;
    const Vec3 reach = upper(absolute(box.low), absolute(box.high));
    return grown(box, rounding * (gather_extent + std::max({reach.x, reach.y, reach.z})));
}

}  // namespace

Body Scene::add(const Mesh& mesh, const Pose& pose, Layers layers, const Label& label, bool planet) {
    if (free_.empty()) {
        free_.push_back(next_index_);
        next_index_ += host_ != nullptr ? 2 : 1;  // The odd ones are the host's.
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();
    const std::uint32_t generation = index < bodies_.size() ? bodies_[index].generation + 1 : 1;
    take_in(index, {.mesh = mesh,
                    .pose = pose,
                    .layers = layers,
                    .label = label,
                    .planet = planet,
                    .generation = generation,
                    .own_bounds = mesh.bounds()});
    return handle(index);
}

void Scene::add(const HostBody& given) {
    const Body body = body_of(given.id);
    take_in(body.index, {.pose = given.pose,
                         .layers = given.layers,
                         .label = given.label,
                         .generation = body.generation,
                         .own_bounds = given.bounds,
                         .hosted = true,
                         .has_face_labels = given.has_face_labels,
                         .mass = given.mass});
    set_effects(body.index, given.conveyor, given.bounce);
    has_loose_bodies_ |= given.mass > 0;
}

void Scene::take_in(std::uint32_t index, SceneBody body) {
    body.previous = body.pose;
    body.bounds = box_at(body.own_bounds, body.pose);
    // One with no faces only carries things, as a patrol's does, and no query need ever come across it.
    if (body.has_faces()) body.proxy = tree_.insert(body.bounds, index);
    has_one_way_ |= body.has_one_way();
    has_see_through_ |=
        body.label.see_through || (body.mesh.tree() != nullptr && body.mesh.tree()->has_see_through);
    changes_.mark(body.bounds);
    if (bodies_.size() <= index) bodies_.resize(index + 1);
    bodies_[index] = std::move(body);
}

void Scene::remove(std::uint32_t index) {
    SceneBody& body = bodies_[index];
    changes_.mark(body.bounds);
    if (body.has_faces()) tree_.remove(body.proxy);
    zones_.remove_carried(index);
    body.mesh = {};
    body.has_face_labels = false;
    ++body.generation;
    if (!body.hosted) free_.push_back(index);
}

void Scene::set_poses(std::uint32_t index, const Pose& previous, const Pose& pose) {
    SceneBody& body = bodies_[index];
    if (body.previous == previous && body.pose == pose) return;
    if (body.has_faces() && !(body.pose == previous)) changes_.mark(body.bounds);
    body.previous = previous;
    body.pose = pose;
    zones_.follow(index, pose);
    if (!body.has_faces()) return changes_.mark_nowhere();
    body.bounds = merged(box_at(body.own_bounds, previous), box_at(body.own_bounds, pose));
    tree_.move(body.proxy, body.bounds);
    changes_.mark(body.bounds);
}

void Scene::set_layers(std::uint32_t index, Layers layers) {
    if (std::exchange(bodies_[index].layers, layers) != layers) changes_.mark(bodies_[index].bounds);
}

void Scene::set_effects(std::uint32_t index, Vec3 conveyor, double bounce) {
    bodies_[index].conveyor = conveyor;
    bodies_[index].bounce = bounce;
    if (conveyor != Vec3{}) features_ |= conveyor_feature;
    if (bounce > 0) features_ |= bounce_feature;
}

Zone Scene::add_zone(const ZoneSettings& settings) {
    features_ |= feature_of(settings.kind);
    return zones_.add(settings, space_of(settings.carrier));
}

void Scene::move_zone(Zone zone, const Pose& pose) {
    zones_.move(zone, pose, space_of(zones_.find(zone)->settings.carrier));
}

void Scene::shift(Vec3 offset) {
    for (SceneBody& body : bodies_) {
        body.pose.position += offset;
        body.previous.position += offset;
        body.bounds = moved(body.bounds, offset);
    }
    tree_.shift(offset);
    zones_.shift(offset);
    // A carried zone is always just where its carrier puts it, or a rollback would change its rounding.
    for (std::uint32_t index = 0; index < bodies_.size(); ++index) zones_.follow(index, bodies_[index].pose);
    changes_.mark_everywhere();
}

Label Scene::label(std::uint32_t index, std::uint32_t face) const {
    const SceneBody& body = bodies_[index];
    return filled_in(
        body.has_face_labels ? host_->label(host_id(handle(index)), face) : body.mesh.label(face),
        body.label);
}

void Scene::find_bodies(const Box& box, const Filter& filter, std::vector<std::uint32_t>& bodies) const {
    bodies.clear();
    const auto consider = [&](std::uint32_t index) {
        const SceneBody& body = bodies_[index];
        const bool seen =
            (body.layers & filter.layers) != 0 && !(filter.only_still && body.moved()) && body.has_faces();
        if (seen && overlaps(body.bounds, box)) bodies.push_back(index);
    };
    if (filter.only != no_body) return consider(filter.only);
    tree_.query([&](const Box& bounds) { return overlaps(bounds, box); }, consider);
    if (bodies.size() > 1) std::ranges::sort(bodies);
}

/// A box of a turned space, as seen from the world or from a mesh.
struct Scene::Window {
    GAMBOL_INLINE Window(const Quat& turn, const Box& box) : rotation(turn), turned(!(turn == Quat{})) {
        if (turned) axes = columns_of(turn);
        bounds = turned ? rotated(box, axes) : box;
    }

    Quat rotation;
    bool turned;
    std::array<Vec3, 3> axes;
    Box bounds;  ///< From the space's origin.
};

/// `origin` is that of the box's space, in the mesh's.
GAMBOL_INLINE void Scene::gather_body(std::uint32_t index, const Window& window, Vec3 origin, const Box& box,
                                      Workspace& workspace) const {
    FaceList& found = workspace.found;
    const Box mesh_box = with_float_margin(moved(window.bounds, origin));
    if (bodies_[index].hosted) [[unlikely]] {
        return workspace.host_faces.gather(*host_, handle(index), mesh_box, {origin, window.rotation}, box,
                                           found);
    }
    const Float3 rounded_origin = to_floats(origin);
    const GatherQuery query{to_floats(mesh_box.low),
                            to_floats(mesh_box.high),
                            to_floats(box.low),
                            to_floats(box.high),
                            rounded_origin,
                            to_floats(origin - to_doubles(rounded_origin)),
                            {to_floats(window.axes[0]), to_floats(window.axes[1]), to_floats(window.axes[2])},
                            window.turned,
                            index};
    const MeshTree& mesh = *bodies_[index].mesh.tree();
    gambol::gather(instruction_set_, mesh.small, query, found);
    if (mesh.large.count == 0) return;

    const std::size_t first_large = found.count;
    gambol::gather(instruction_set_, mesh.large, query, found);
    cut_large_faces(mesh, {origin, window.rotation}, box, index, first_large, found);
}

bool Scene::gather(const Pose& space, const Box& box, const Filter& filter, Workspace& workspace) const {
    const Window window(space.rotation, box);
    find_bodies(moved(window.bounds, space.position), filter, workspace.bodies);
    FaceList& found = workspace.found;
    found.count = 0;
    bool one_way = false;
    for (const std::uint32_t index : workspace.bodies) {
        const std::size_t first = found.count;
        if (const Pose& pose = bodies_[index].pose; pose.rotation == Quat{}) {
            gather_body(index, window, space.position - pose.position, box, workspace);
        } else {
            const Quat turn =
                pose.rotation == space.rotation ? Quat{} : inverse(pose.rotation) * space.rotation;
            gather_body(index, Window(turn, box), to_local(pose, space.position), box, workspace);
        }
        if (!bodies_[index].has_one_way()) continue;
        one_way = true;
        for (std::size_t row = first; row < found.count; ++row) {
            if (!label(index, found.word(FaceList::face_column, row)).one_way) continue;
            found.set_word(FaceList::body_column, row, index | FaceGroup::one_way_bit);
        }
    }
    return one_way;
}

}  // namespace gambol
