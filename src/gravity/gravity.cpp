#include "gravity/gravity.hpp"

#include "math/turned.hpp"

namespace gambol {
namespace {

/// A search starts this far out, in metres, and widens by this factor, so that it meets few planets at a
/// time.
constexpr double first_search = 16, search_growth = 4;

}  // namespace

void Gravity::add_body(std::uint32_t index) {
    if (shells_.size() <= index) shells_.resize(index + 1);
    if ((*scene_)[index].mesh.tree() == nullptr) return;
    ++bodies_;
    labelled_ += (*scene_)[index].planet ? 1 : 0;
    if (all_prepared_ || (labelled_prepared_ && (*scene_)[index].planet)) prepare(index);
}

void Gravity::remove_body(std::uint32_t index) {
    const SceneBody& body = (*scene_)[index];
    fields.remove_carried_by(scene_->handle(index));
    if (body.mesh.tree() != nullptr) {
        --bodies_;
        labelled_ -= body.planet ? 1 : 0;
    }
    count_walkers(0);
    if (shells_[index].use_count() == 1) shared_shells_.erase(body.mesh.tree());
    shells_[index].reset();
}

void Gravity::count_walkers(int change) {
    walkers_ += change;
    if (walkers_ == 0 || all_prepared_ || (labelled_prepared_ && !pieces_are_planets())) return;
    labelled_prepared_ = true;
    all_prepared_ = pieces_are_planets();
    for (std::uint32_t index = 0; index < shells_.size(); ++index) {
        if (counts(index)) prepare(index);
    }
}

void Gravity::prepare(std::uint32_t index) {
    const MeshTree* mesh = (*scene_)[index].mesh.tree();
    shells_[index] = shared_shells_[mesh].lock();
    if (!shells_[index]) shared_shells_[mesh] = shells_[index] = std::make_shared<const Shell>(*mesh);
}

Planet Gravity::planet_of(Body body, std::uint32_t face) const {
    if (!scene_->holds(body) || !counts(body.index)) return {};
    // A snapshot of another level may have put a character on a face that this mesh lacks.
    if (face >= (*scene_)[body.index].mesh.triangle_count()) return {};
    return {body.index, body.generation, is_in_pieces(body.index) ? shells_[body.index]->pieces[face] : 0};
}

/// The faces of a planet within its body; nothing if it is no longer one.
std::optional<FaceSet> Gravity::piece_of(Planet planet) const {
    if (!scene_->holds(planet.body()) || !counts(planet.index)) return {};
    return is_in_pieces(planet.index) ? FaceSet{shells_[planet.index]->pieces.data(), planet.piece}
                                      : FaceSet{};
}

std::optional<Spot> Gravity::spot_of(const std::optional<Hit>& hit) const {
    return hit ? std::optional(Spot{*hit, planet_of(hit->body, hit->face)}) : std::nullopt;
}

std::optional<Spot> Gravity::probe(Vec3 from, Vec3 to, Layers layers, Planet only) const {
    const Cast ray{from, to, 0, layers};
    if (!only) return spot_of(scene_->cast(ray, !pieces_are_planets()));
    const std::optional<FaceSet> piece = piece_of(only);
    return piece ? spot_of(scene_->cast_at(only.index, ray, *piece)) : std::nullopt;
}

std::optional<Spot> Gravity::nearest(Vec3 point, double reach, Layers layers, Planet only) const {
    if (!only) return spot_of(scene_->nearest(point, reach, layers, !pieces_are_planets()));
    const std::optional<FaceSet> piece = piece_of(only);
    return piece ? spot_of(scene_->nearest_at(only.index, point, reach, layers, *piece)) : std::nullopt;
}

std::optional<Spot> Gravity::search(Vec3 point, Layers layers) const {
    std::optional<Spot> spot;
    for (double reach = first_search; !spot && reach < 8 * search_growth * largest_coordinate;
         reach *= search_growth)
        spot = nearest(point, reach, layers);
    return spot;
}

Patch Gravity::patch_at(const Hit& hit, Vec3 travel) const {
    const SceneBody& body = (*scene_)[hit.body.index];
    const std::array<Float3, 3>& normals = shells_[hit.body.index]->normals[hit.face];
    const Quat& turn = body.pose.rotation;
    Vec3 base = to_doubles(normals[0]);
    if (normals[0] == normals[1] && normals[0] == normals[2]) {
        // The floats are all but unit, so one step of Newton's method makes them so.
        Vec3 flat = turned(turn, base * (1.5 - length_squared(base) / 2));
        return {dot(flat, hit.normal) < 0 ? -flat : flat, {}};
    }
    auto [a, b, c] = body.mesh.tree()->triangle(hit.face);
    Vec3 to_second = to_doubles(normals[1]) - base, to_third = to_doubles(normals[2]) - base;

    // An offset's shares of the two edges are its dot products with these.
    Vec3 area = cross(b - a, c - a);
    Vec3 dual = area * (1 / length_squared(area));
    Vec3 second = cross(c - a, dual), third = cross(dual, b - a);
    const auto change = [&](Vec3 offset) {
        return to_second * dot(offset, second) + to_third * dot(offset, third);
    };

    const Quat back = inverse(turn);
    const double side = dot(area, turned(back, hit.normal)) < 0 ? -1 : 1;
    Vec3 normal = base + change(turned(back, hit.point - body.pose.position) - a);
    return {turned(turn, normal * (side / length(normal))),
            turned(turn, change(turned(back, travel)) * side)};
}

Pull Gravity::pull_at(Vec3 point, const GravityQuery& query) const {
    Tally tally = fields.at(point, query.fields);
    const bool feels_planets = query.surfaces && has_planets();
    if (feels_planets && tally.admits(0)) {
        if (const std::optional<Spot> spot = search(point, query.layers)) {
            tally.add(0, -spot->hit.normal, spot->hit.distance, spot->planet);
        }
    }
    return tally.empty() && ordinary && !feels_planets ? Pull{.direction = {0, -1, 0}} : tally.pull();
}

}  // namespace gambol
