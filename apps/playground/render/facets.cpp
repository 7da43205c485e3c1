#include "render/facets.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace gambol::playground {
namespace {

constexpr std::size_t faces_in_a_piece = 1024;
// Faces whose normals are further apart than this cosine, 30 degrees, meet in a crease.
constexpr double crease_cosine = 0.866;
// Faces within this cosine, about a degree, are halves of one flat face.
constexpr double flat_cosine = 0.9998;
// In metres. A corner this far outside a crease's line is on it, but for rounding.
constexpr double rounding = 1e-3;
// In metres: further than any crease's shading reaches.
constexpr float no_crease = 1e4F;
constexpr std::uint32_t none = ~std::uint32_t{0};

Vec3 normal_of(const Triangle& corners) {
    return normalized(cross(corners[1] - corners[0], corners[2] - corners[0]), unit_y);
}

std::uint64_t hash_of(Vec3 point) {
    std::uint64_t hash = 0;
    for (const double coordinate : {point.x, point.y, point.z}) {
        // Adding zero makes the two zeros one.
        hash = (hash ^ std::bit_cast<std::uint64_t>(coordinate + 0.0)) * 0x9e3779b97f4a7c15U;
        hash = (hash ^ (hash >> 32U)) * 0xd6e8feb86659fd93U;
        hash ^= hash >> 29U;
    }
    return hash;
}

/// For edge 3 * face + corner, which runs to the next corner: the face across it.
std::vector<std::uint32_t> find_neighbours(const Mesh& mesh) {
    // An open table of the last edge to have had each hash. Sorting them, or a std::unordered_map, takes
    // several times as long as all the rest of showing a mesh.
    struct Slot {
        std::uint32_t check = 0, edge = none;
    };
    std::vector<Slot> slots(std::bit_ceil(4 * mesh.triangle_count()));
    const std::size_t mask = slots.size() - 1;
    std::vector<std::uint32_t> neighbours(3 * mesh.triangle_count(), none);
    for (std::uint32_t face = 0; face < mesh.triangle_count(); ++face) {
        const auto [a, b, c] = mesh.triangle(face);
        const std::array ends{hash_of(a), hash_of(b), hash_of(c)};
        for (std::uint32_t corner = 0; corner < 3; ++corner) {
            const std::uint64_t hash = ends[corner] + ends[(corner + 1) % 3];
            const Slot own{static_cast<std::uint32_t>(hash >> 32U), 3 * face + corner};
            std::size_t place = hash & mask;
            while (slots[place].edge != none && slots[place].check != own.check) place = (place + 1) & mask;
            const std::uint32_t twin = std::exchange(slots[place], own).edge;
            if (twin == none) continue;
            neighbours[twin] = face;
            neighbours[own.edge] = twin / 3;
        }
    }
    return neighbours;
}

/// A mesh, with what its faces ask of each other.
struct Sheet {
    explicit Sheet(const Mesh& given) : mesh(given), neighbours(find_neighbours(given)) {
        normals.reserve(mesh.triangle_count());
        for (std::uint32_t face = 0; face < mesh.triangle_count(); ++face)
            normals.push_back(normal_of(mesh.triangle(face)));
    }

    const Mesh& mesh;
    std::vector<std::uint32_t> neighbours;
    std::vector<Vec3> normals;
};

/// Works out the three vertices of one face.
class Facet {
public:
    Facet(const Sheet& sheet, std::uint32_t face, Vec3 centre)
        : sheet_(sheet), corners_(sheet.mesh.triangle(face)), normal_(sheet.normals[face]) {
        const Float4 normal = floats(normal_, label_code(sheet.mesh.label(face)));
        for (std::size_t corner = 0; corner < 3; ++corner)
            vertices[corner] = {floats(corners_[corner] - centre, no_crease),
                                normal,
                                {no_crease, no_crease, no_crease, no_crease}};
        // The other half of a quad has creases that run up to this half's corners.
        for (const std::uint32_t half : add_creases_of(face))
            if (half != none) add_creases_of(half);
    }

    std::array<Vertex, 3> vertices{};

private:
    /// Returns the neighbours that lie in the same plane.
    std::array<std::uint32_t, 3> add_creases_of(std::uint32_t face) {
        std::array<std::uint32_t, 3> flat{none, none, none};
        for (std::size_t edge = 0; edge < 3; ++edge) {
            // An open edge may be a seam where faces meet without sharing corners, so it is not marked.
            const std::uint32_t neighbour = sheet_.neighbours[std::size_t{3} * face + edge];
            if (neighbour == none) continue;
            const Vec3 beyond = sheet_.normals[neighbour];
            const double agreement = dot(beyond, normal_);
            if (agreement > flat_cosine) flat[edge] = neighbour;
            if (agreement >= crease_cosine) continue;
            const Triangle corners = sheet_.mesh.triangle(face);
            add_crease(corners[edge], corners[(edge + 1) % 3], beyond);
        }
        return flat;
    }

    void add_crease(Vec3 from, Vec3 to, Vec3 beyond) {
        const Vec3 inward = normalized(cross(normal_, to - from));
        const auto distance = [&](Vec3 point) { return dot(point - from, inward); };
        if (creases_ == 4 || std::ranges::any_of(corners_, [&](Vec3 a) { return distance(a) < -rounding; }))
            return;
        const bool hollow = dot(beyond, inward) > 0, brink = !hollow && beyond.y > crease_cosine;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const auto away = static_cast<float>(std::max(distance(corners_[corner]), 0.0));
            vertices[corner].creases[creases_] = hollow ? -away : away;
            if (brink) vertices[corner].position[3] = away;
        }
        ++creases_;
    }

    const Sheet& sheet_;
    Triangle corners_;
    Vec3 normal_;
    std::size_t creases_ = 0;
};

Box bounds_of(const Mesh& mesh, std::span<const std::uint32_t> faces) {
    Box box{mesh.triangle(faces[0])[0], mesh.triangle(faces[0])[0]};
    for (const std::uint32_t face : faces) {
        for (const Vec3 a : mesh.triangle(face)) {
            box.low = {std::min(box.low.x, a.x), std::min(box.low.y, a.y), std::min(box.low.z, a.z)};
            box.high = {std::max(box.high.x, a.x), std::max(box.high.y, a.y), std::max(box.high.z, a.z)};
        }
    }
    return box;
}

}  // namespace

float label_code(const Label& label, bool moving, bool decoration) {
    return static_cast<float>(static_cast<int>(label.surface) + (label.one_way ? 8 : 0) + (moving ? 16 : 0) +
                              (decoration ? 32 : 0));
}

std::vector<Piece> add_facets(std::vector<Vertex>& vertices, const Mesh& mesh) {
    const Sheet sheet(mesh);
    // A large mesh gets its room at once, and many small ones still share each doubling.
    if (3 * mesh.triangle_count() > vertices.capacity())
        vertices.reserve(vertices.size() + 3 * mesh.triangle_count());
    // A mesh numbers its faces along its tree, so those with close numbers lie close together.
    std::vector<std::uint32_t> faces(mesh.triangle_count());
    std::iota(faces.begin(), faces.end(), 0);
    const auto glass = std::stable_partition(
        faces.begin(), faces.end(), [&](std::uint32_t face) { return !mesh.label(face).see_through; });
    std::vector<Piece> pieces;
    for (auto next = faces.begin(); next != faces.end();) {
        const auto left = static_cast<std::size_t>((next < glass ? glass : faces.end()) - next);
        const std::span run(next, std::min(left, faces_in_a_piece));
        const Box box = bounds_of(mesh, run);
        pieces.push_back({lerp(box.low, box.high, 0.5), length(box.high - box.low) / 2,
                          static_cast<GLint>(vertices.size()), static_cast<GLsizei>(3 * run.size()),
                          next >= glass});
        for (const std::uint32_t face : run) {
            const Facet facet(sheet, face, pieces.back().centre);
            vertices.insert(vertices.end(), facet.vertices.begin(), facet.vertices.end());
        }
        next += std::ssize(run);
    }
    return pieces;
}

}  // namespace gambol::playground
