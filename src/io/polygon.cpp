#include "io/polygon.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "io/mesh_file.hpp"

namespace gambol {
namespace {

/// A simple polygon is finished in one round. One that touches itself may need a second.
constexpr int most_rounds = 3;

/// Positive if the path from a through b to c turns left.
double turn(Vec2 a, Vec2 b, Vec2 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

/// The polygon as seen along the axis nearest to its normal, so that it runs counter-clockwise.
void flatten(const MeshData& mesh, std::span<const std::uint32_t> vertices, std::span<Vec2> points) {
    const auto offset = [&](std::size_t at) {
        return vertex(mesh, vertices[at]) - vertex(mesh, vertices[0]);
    };
    Vec3 normal;
    for (std::size_t at = 2; at < vertices.size(); ++at) normal += cross(offset(at - 1), offset(at));

    const double x = std::abs(normal.x), y = std::abs(normal.y), z = std::abs(normal.z);
    const Vec3 axis = x >= y && x >= z ? unit_x : y >= z ? unit_y : unit_z;
    const Vec3 right{axis.z, axis.x, axis.y};
    const Vec3 ahead = cross(dot(axis, normal) < 0 ? -axis : axis, right);

    for (std::size_t at = 0; at < points.size(); ++at) {
        points[at] = {dot(offset(at), right), dot(offset(at), ahead)};
    }
}

/// Most faces are, and their ears are their fan.
bool is_convex_quad(const MeshData& mesh, std::span<const std::uint32_t> vertices) {
    std::array<Vec2, 4> points;
    if (vertices.size() != points.size()) return false;
    flatten(mesh, vertices, points);
    const auto [a, b, c, d] = points;
    return turn(a, b, c) > 0 && turn(b, c, d) > 0 && turn(c, d, a) > 0 && turn(d, a, b) > 0;
}

class EarClipper {
public:
    EarClipper(MeshData& mesh, std::span<const std::uint32_t> vertices)
        : indices_(mesh.indices), left_(vertices.size()) {
        std::vector<Vec2> points(left_);
        flatten(mesh, vertices, points);
        for (std::size_t at = 0; at < left_; ++at) {
            ring_.push_back({points[at], vertices[at], (at + left_ - 1) % left_, (at + 1) % left_});
        }
        for (std::size_t at = 0; at < left_; ++at) {
            if (turn(points[ring_[at].before], points[at], points[ring_[at].after]) <= 0)
                dents_.push_back(at);
        }
        std::ranges::sort(dents_, {}, [&](std::size_t at) { return points[at].x; });
    }

    void run() {
        for (int round = 0; round < most_rounds && left_ > 3; ++round) clip_ears();
        // The last triangle, or a remainder that crosses itself and so has no right answer.
        while (left_ >= 3) clip(ring_[first_].after);
    }

private:
    struct Corner {
        Vec2 point;
        std::uint32_t vertex;
        std::size_t before, after;
        bool clipped = false;
    };

    /// Clipping an ear can only make ears of its two neighbours, so no other corner is tried again.
    void clip_ears() {
        std::vector<std::size_t> queue;
        for (std::size_t at = first_; queue.size() < left_;) queue.push_back(at = ring_[at].after);
        for (std::size_t next = 0; next < queue.size() && left_ > 3; ++next) {
            const std::size_t at = queue[next];
            if (ring_[at].clipped || !is_ear(ring_[at])) continue;
            clip(at);
            queue.insert(queue.end(), {ring_[at].after, ring_[at].before});
        }
    }

    bool is_ear(const Corner& corner) const {
        const Vec2 a = ring_[corner.before].point, b = corner.point, c = ring_[corner.after].point;
        const double bend = turn(a, b, c);
        if (bend < 0) return false;
        // A repeated corner or a spike goes at once. One along a straight edge stays, to leave no crack.
        if (bend == 0) return (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) <= 0;

        const auto [low, high] = std::minmax({a.x, b.x, c.x});
        const auto x_of = [&](std::size_t at) { return ring_[at].point.x; };
        for (auto dent = std::ranges::lower_bound(dents_, low, {}, x_of);
             dent != dents_.end() && x_of(*dent) <= high; ++dent) {
            const Vec2 point = ring_[*dent].point;
            if (ring_[*dent].clipped || point == a || point == b || point == c) continue;
            if (turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0) return false;
        }
        return true;
    }

    void clip(std::size_t at) {
        Corner& corner = ring_[at];
        indices_.insert(indices_.end(),
                        {ring_[corner.before].vertex, corner.vertex, ring_[corner.after].vertex});
        ring_[corner.before].after = corner.after;
        ring_[corner.after].before = corner.before;
        corner.clipped = true;
        if (at == first_) first_ = corner.after;
        --left_;
    }

    std::vector<std::uint32_t>& indices_;
    std::vector<Corner> ring_;
    std::vector<std::size_t> dents_;  ///< The corners that are not convex, by x. Only they can block an ear.
    std::size_t first_ = 0, left_;
};

}  // namespace

void add_polygon(MeshData& mesh, std::span<const std::uint32_t> vertices, Splitting splitting) {
    if (splitting == Splitting::ears && vertices.size() > 3 && !is_convex_quad(mesh, vertices)) {
        EarClipper(mesh, vertices).run();
        return;
    }
    for (std::size_t at = 2; at < vertices.size(); ++at) {
        mesh.indices.insert(mesh.indices.end(), {vertices[0], vertices[at - 1], vertices[at]});
    }
}

}  // namespace gambol
