#include "hazards/rig/stage.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

#include "hazards/rig/engine.hpp"

namespace gambol::hazards {
namespace {

constexpr std::array cut_names{"coarse", "fine", "separate", "flipped"};

/// Shorter than any build's step or radius, where a face is small enough to get there.
constexpr double finest_edge = 0.08;
constexpr std::size_t most_fine_pieces = 6000;
/// Neighbouring pieces go to different bodies.
constexpr std::size_t separate_bodies = 7;

/// The faces of each body.
std::vector<Faces> cut_up(const Faces& faces, Cut cut) {
    if (cut == Cut::coarse) return {faces};
    if (cut == Cut::fine) {
        const auto depth = static_cast<int>(std::bit_width(most_fine_pieces / faces.size() / 2));
        return {divided(faces, depth, finest_edge)};
    }
    Faces pieces = divided(faces, 2, finest_edge);
    if (cut == Cut::flipped) {
        for (std::size_t index = 0; index < pieces.size(); index += 2) {
            std::swap(pieces[index][0], pieces[index][1]);
        }
        return {pieces};
    }
    std::vector<Faces> shares(std::min(separate_bodies, pieces.size()));
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        shares[index % shares.size()].push_back(pieces[index]);
    }
    return shares;
}

std::vector<Variant> for_each_build(std::initializer_list<std::pair<double, Cut>> placements) {
    std::vector<Variant> variants;
    for (std::size_t build = 0; build < builds.size(); ++build) {
        for (std::size_t place = 0; place < placements.size(); ++place) {
            const auto& [heading, cut] = placements.begin()[place];
            const bool thinned = make_engine != nullptr && place != (build + 1) % placements.size();
            if (!thinned || std::getenv("GAMBOL_WHOLE_SWEEP") != nullptr)
                variants.push_back({builds.at(build), heading, cut});
        }
    }
    return variants;
}

}  // namespace

Mesh make_mesh(Faces& faces) {
    std::vector<float> positions;
    for (const Triangle& face : faces) {
        for (const Vec3 corner : face) {
            for (const double value : {corner.x, corner.y, corner.z}) {
                positions.push_back(static_cast<float>(value));
            }
        }
    }
    std::vector<std::uint32_t> indices(faces.size() * 3);
    std::iota(indices.begin(), indices.end(), 0U);
    for (const std::size_t index : indices) {
        faces[index / 3][index % 3] = {positions[index * 3], positions[index * 3 + 1],
                                       positions[index * 3 + 2]};
    }
    return *Mesh::from_triangles(positions, indices);
}

Mesh mesh_of(Faces faces) { return make_mesh(faces); }

Faces faces_of(const MeshData& mesh) {
    Faces faces(mesh.indices.size() / 3);
    for (std::size_t index = 0; index < mesh.indices.size(); ++index) {
        const auto corner = std::span(mesh.positions).subspan(std::size_t{3} * mesh.indices[index]);
        faces[index / 3].at(index % 3) = {corner[0], corner[1], corner[2]};
    }
    return faces;
}

Vec3 find_start(const Faces& faces, const Oracle& oracle, const Build& build, Random& random) {
    while (true) {
        const Triangle& face = faces[random.below(faces.size())];
        if (normal_of(face).y < 0.5) continue;
        const Vec3 point = lerp(lerp(face[0], face[1], random.between(0, 1)), face[2], random.between(0, 1));
        const Figure figure{build, point + unit_y * random.between(0.01, 0.5)};
        if (oracle.clear(figure) && oracle.overlap(figure) == 0) return figure.feet;
    }
}

std::vector<Variant> sweep() {
    return for_each_build(
        {{0, Cut::coarse}, {203.7, Cut::coarse}, {17, Cut::fine}, {135, Cut::separate}, {270, Cut::flipped}});
}

std::vector<Variant> uncut_sweep() { return for_each_build({{0, Cut::coarse}, {203.7, Cut::coarse}}); }

Stage::Stage(const std::vector<Solid>& solids, const Variant& variant, const std::string& note)
    : build(variant.build),
      pose{variant.origin,
           rotation_between(unit_y, variant.up, unit_x) * rotation_about(unit_y, variant.heading)},
      description(fmt::format("{} body, heading {}, {} cut", build.name, variant.heading,
                              cut_names.at(static_cast<std::size_t>(variant.cut)))) {
    if (variant.up != unit_y) description += fmt::format(", up {}", variant.up);
    if (variant.origin != Vec3{}) description += fmt::format(", origin {}", variant.origin);
    if (!note.empty()) description += ", " + note;
    Faces fixed_faces;
    for (const Solid& solid : solids) {
        const std::size_t first = bodies.size();
        const Faces faces = add_bodies(solid, variant.cut);
        speed = std::max(speed, solid.speed);
        if (solid.speed > 0 || solid.one_way) {
            parts.push_back({Oracle(faces), solid.one_way, first, bodies.size() - first});
        } else {
            fixed_faces = std::move(fixed_faces) + faces;
        }
    }
    fixed = Oracle(fixed_faces);
}

/// Returns the faces as they were rounded, in the scene's space.
Faces Stage::add_bodies(const Solid& solid, Cut cut) {
    // A level is placed either by its vertices or by its bodies' poses; the sweep has both.
    const bool by_pose = cut == Cut::separate || solid.speed > 0 || solid.one_way;
    const Pose body = by_pose ? pose : Pose{}, baked = by_pose ? Pose{} : pose;
    const Pose unbaked{to_local(baked, {}), inverse(baked.rotation)};
    Platform platform = solid.platform;
    platform.travel = rotate(pose.rotation, platform.travel);
    Faces rounded;
    for (const Faces& share : cut_up(solid.faces, cut)) {
        Faces faces = placed(share, baked);
        bodies.push_back({.mesh = make_mesh(faces),
                          .position = body.position,
                          .rotation = body.rotation,
                          .label = {.one_way = solid.one_way},
                          .platform = platform});
        rounded = std::move(rounded) + placed(faces, unbaked);
    }
    return rounded;
}

}  // namespace gambol::hazards
