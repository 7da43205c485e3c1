#include "starts.hpp"

#include <algorithm>
#include <cmath>

#include "ground.hpp"
#include "roll.hpp"

namespace gambol::bench {
namespace {

constexpr double least_floor_normal = 0.75;
/// The box that must be clear: its half size, and its centre above the ground.
constexpr Vec3 room{0.35, 0.65, 0.35}, room_lift{0, 1.15, 0};
constexpr Vec3 feet_lift{0, 0.15, 0};
/// Candidates are tested in batches, each in one pass over the triangles. A level is given up after
/// `most_batches`, when under about 1% of its floor has room.
constexpr std::size_t least_batch = 2000, most_batches = 100;

Vec3 area_normal(const Triangle& triangle) {
    return cross(triangle[1] - triangle[0], triangle[2] - triangle[0]) / 2;
}

/// Picks points evenly over the area of a mesh's floors.
class FloorSampler {
public:
    explicit FloorSampler(const MeshData& mesh) : mesh_(&mesh) {
        double total = 0;
        for (std::size_t face = 0; face < triangle_count(mesh); ++face) {
            const Vec3 normal = area_normal(triangle_of(mesh, face));
            if (normalized(normal).y > least_floor_normal) floors_.push_back({total += length(normal), face});
        }
    }

    bool empty() const { return floors_.empty(); }

    Vec3 next() {
        const double area = roll(seed_) * floors_.back().running_area;
        const auto floor = std::ranges::upper_bound(floors_, area, {}, &Floor::running_area);
        const auto [a, b, c] = triangle_of(*mesh_, floor->face);
        double u = roll(seed_);
        double v = roll(seed_);
        if (u + v > 1) {
            u = 1 - u;
            v = 1 - v;
        }
        return a + u * (b - a) + v * (c - a);
    }

private:
    struct Floor {
        double running_area;
        std::size_t face;
    };

    const MeshData* mesh_;
    std::vector<Floor> floors_;
    std::uint32_t seed_ = 0;
};

/// The room's centres from which it reaches the triangle's bounds.
Box reach_of(const Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    const Vec3 low{std::min({a.x, b.x, c.x}), std::min({a.y, b.y, c.y}), std::min({a.z, b.z, c.z})};
    const Vec3 high{std::max({a.x, b.x, c.x}), std::max({a.y, b.y, c.y}), std::max({a.z, b.z, c.z})};
    return {low - room, high + room};
}

bool plane_cuts_room(const Triangle& triangle, Vec3 centre) {
    const Vec3 normal = area_normal(triangle);
    return std::abs(dot(normal, centre - triangle[0])) <=
           dot(room, {std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)});
}

/// For each point, whether a triangle's bounds and plane both cut the room above it.
std::vector<bool> find_blocked(const MeshData& mesh, const std::vector<Vec3>& points) {
    struct Room {
        Vec3 centre;
        std::size_t point;
    };
    const auto along_x = [](const Room& each) { return each.centre.x; };
    std::vector<Room> rooms;
    rooms.reserve(points.size());
    for (const Vec3 point : points) rooms.push_back({point + room_lift, rooms.size()});
    std::ranges::sort(rooms, {}, along_x);

    std::vector<bool> blocked(points.size());
    for (std::size_t face = 0; face < triangle_count(mesh); ++face) {
        const Triangle triangle = triangle_of(mesh, face);
        const auto [low, high] = reach_of(triangle);
        auto near = std::ranges::lower_bound(rooms, low.x, {}, along_x);
        for (; near != rooms.end() && near->centre.x <= high.x; ++near) {
            const Vec3 centre = near->centre;
            if (centre.z < low.z || centre.z > high.z || centre.y < low.y || centre.y > high.y) continue;
            if (plane_cuts_room(triangle, centre)) blocked[near->point] = true;
        }
    }
    return blocked;
}

}  // namespace

std::vector<Vec3> choose_starts(const MeshData& mesh, std::size_t count) {
    FloorSampler sampler(mesh);
    if (sampler.empty()) return {};
    std::vector<Vec3> starts;
    std::vector<Vec3> candidates(std::max(count, least_batch));
    for (std::size_t batch = 0; batch < most_batches; ++batch) {
        for (Vec3& candidate : candidates) candidate = sampler.next();
        const std::vector<bool> blocked = find_blocked(mesh, candidates);
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            if (!blocked[index]) starts.push_back(candidates[index] + feet_lift);
            if (starts.size() == count) return starts;
        }
    }
    return {};
}

}  // namespace gambol::bench
