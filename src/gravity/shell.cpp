#include "gravity/shell.hpp"

#include <bit>
#include <numeric>

#include "math/grid.hpp"
#include "math/nearest.hpp"

namespace gambol {
namespace {

/// Corners this near each other, in metres, are one vertex.
constexpr double weld_distance = 1e-4;
/// Cells are wide enough that the places within that distance are nearly always in one.
constexpr double cells_per_metre = 1 / (41 * weld_distance);

/// The cosine of 45 degrees, less a float's rounding, so that a bend of exactly that is still smoothed.
constexpr double sharpest_bend = 0.70710;

/// A vertex with more faces than this, as a fan's hub can be, gives each its own normal, since comparing
/// every pair would take too long. Such faces are slivers.
constexpr std::size_t most_faces_at_a_vertex = 2048;

constexpr std::uint32_t none = ~std::uint32_t{0};

/// Gives each place the number of an earlier one that is near enough, or else a new number.
class Welder {
public:
    explicit Welder(std::size_t faces) : heads_(std::bit_ceil(2 * faces), none) {}

    std::uint32_t vertex_at(Vec3 place) {
        constexpr Vec3 reach{weld_distance, weld_distance, weld_distance};
        const Cell low = cell_of(place - reach, cells_per_metre),
                   high = cell_of(place + reach, cells_per_metre);
        for (std::int64_t z = low[2]; z <= high[2]; ++z) {
            for (std::int64_t y = low[1]; y <= high[1]; ++y) {
                for (std::int64_t x = low[0]; x <= high[0]; ++x) {
                    if (const std::uint32_t found = find({x, y, z}, place); found != none) return found;
                }
            }
        }
        const auto vertex = static_cast<std::uint32_t>(vertices_.size());
        vertices_.push_back({to_floats(place), std::exchange(head(cell_of(place, cells_per_metre)), vertex)});
        return vertex;
    }
    std::size_t count() const { return vertices_.size(); }

private:
    struct Vertex {
        Float3 place;
        std::uint32_t next;
    };

    std::uint32_t& head(const Cell& cell) { return heads_[hash_of(cell) & (heads_.size() - 1)]; }
    std::uint32_t find(const Cell& cell, Vec3 place) {
        std::uint32_t vertex = head(cell);
        while (vertex != none &&
               length_squared(to_doubles(vertices_[vertex].place) - place) > weld_distance * weld_distance)
            vertex = vertices_[vertex].next;
        return vertex;
    }

    std::vector<std::uint32_t> heads_;
    std::vector<Vertex> vertices_;
};

/// The corners at each vertex, where corner k of face n is number 3 n + k.
struct Rings {
    Rings(const std::vector<std::uint32_t>& vertex_of, std::size_t vertices)
        : ends(vertices), corners(vertex_of.size()) {
        for (const std::uint32_t vertex : vertex_of) ++ends[vertex];
        std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0U);
        for (std::uint32_t corner = 0; corner < vertex_of.size(); ++corner)
            corners[ends[vertex_of[corner]]++] = corner;
    }
    std::span<const std::uint32_t> at(std::size_t vertex) const {
        return {corners.data() + (vertex > 0 ? ends[vertex - 1] : 0), corners.data() + ends[vertex]};
    }

    std::vector<std::uint32_t> ends, corners;
};

std::vector<std::uint32_t> pieces_of(const std::vector<std::uint32_t>& vertex_of, const Rings& rings) {
    std::vector<std::uint32_t> pieces(vertex_of.size() / 3, none), pending;
    std::vector<bool> visited(rings.ends.size());
    std::uint32_t count = 0;
    for (std::uint32_t first = 0; first < pieces.size(); ++first) {
        if (pieces[first] != none) continue;
        for (pending = {vertex_of[std::size_t{3} * first]}; !pending.empty();) {
            const std::uint32_t vertex = pending.back();
            pending.pop_back();
            for (const std::uint32_t corner : rings.at(vertex)) {
                pieces[corner / 3] = count;
                for (const std::uint32_t other : std::span(vertex_of).subspan(corner - corner % 3, 3)) {
                    if (!visited[other]) pending.push_back(other);
                    visited[other] = true;
                }
            }
        }
        ++count;
    }
    return count > 1 ? pieces : std::vector<std::uint32_t>();
}

struct Corner {
    Vec3 front;
    double angle;
};

Corner corner_of(const MeshTree& mesh, std::uint32_t corner) {
    const Triangle face = mesh.triangle(corner / 3);
    const Vec3 tip = face[corner % 3];
    return {front_of(face), angle_between(face[(corner + 1) % 3] - tip, face[(corner + 2) % 3] - tip)};
}

Vec3 smoothed(Vec3 front, const std::vector<Corner>& ring) {
    if (ring.size() > most_faces_at_a_vertex) return front;
    Vec3 sum;
    for (const Corner& other : ring) {
        if (dot(other.front, front) >= sharpest_bend) sum += other.front * other.angle;
    }
    return normalized(sum, front);
}

}  // namespace

Shell::Shell(const MeshTree& mesh) : normals(mesh.small.count + mesh.large.count) {
    Welder welder(normals.size());
    std::vector<std::uint32_t> vertex_of;
    vertex_of.reserve(3 * normals.size());
    for (std::uint32_t face = 0; face < normals.size(); ++face) {
        for (const Vec3 corner : mesh.triangle(face)) vertex_of.push_back(welder.vertex_at(corner));
    }
    const Rings rings(vertex_of, welder.count());
    pieces = pieces_of(vertex_of, rings);

    std::vector<Corner> ring;
    for (std::size_t vertex = 0; vertex < welder.count(); ++vertex) {
        const std::span<const std::uint32_t> corners = rings.at(vertex);
        ring.clear();
        for (const std::uint32_t corner : corners) ring.push_back(corner_of(mesh, corner));
        for (std::size_t place = 0; place < corners.size(); ++place)
            normals[corners[place] / 3][corners[place] % 3] = to_floats(smoothed(ring[place].front, ring));
    }
}

}  // namespace gambol
