#include "collision/host_faces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "collision/large_faces.hpp"
#include "collision/triangle.hpp"
#include "math/box.hpp"
#include "math/limits.hpp"

namespace gambol {
namespace {

using Words = std::array<std::uint32_t, sizeof(HostTriangle) / sizeof(std::uint32_t)>;

/// Above a mountain's mass in kg, and any speed that a world takes.
constexpr double largest_figure = 1e15;

/// Sorting by this is quick, and leaves neighbours near each other, which keeps a group's bounds small.
std::uint32_t rank_of(const HostTriangle& triangle) {
    const auto bits =
        std::bit_cast<std::uint32_t>(triangle.corners[0] + triangle.corners[3] + triangle.corners[6]);
    return (bits >> 31) != 0 ? ~bits : bits | 1U << 31;
}

const char* fault_of(const HostBody& body) {
    if (body.id.index >= most_host_bodies) return "its index is too high; expected one below 1048576";
    if (!within(body.pose.position, largest_coordinate))
        return "its position is not finite, or is too far out";
    if (!is_nearly_unit(body.pose.rotation)) return "its rotation is not a unit quaternion";
    if (!within(body.bounds.low, largest_coordinate) || !within(body.bounds.high, largest_coordinate) ||
        !overlaps(body.bounds, body.bounds))
        return "its bounds are not finite, or are too large or inside out";
    if (!(body.mass >= 0 && body.bounce >= 0) || !within({body.mass, body.bounce, 0}, largest_figure) ||
        !within(body.conveyor, largest_figure))
        return "its mass, bounce or conveyor is negative or not finite";
    return body.label.surface > Surface::lava ? "its surface is none of Surface's values" : nullptr;
}

}  // namespace

bool comes_before(const HostTriangle& a, const HostTriangle& b) {
    return std::bit_cast<Words>(a) < std::bit_cast<Words>(b);
}

std::optional<Triangle> usable(const HostTriangle& triangle) {
    const std::array<float, 9>& at = triangle.corners;
    const auto [a, b, c] =
        longest_edge_first({at[0], at[1], at[2]}, {at[3], at[4], at[5]}, {at[6], at[7], at[8]});
    const double longest = length(b - a);
    if (!(longest <= 4 * largest_coordinate) || !has_area(a, b, c, longest)) return {};
    return Triangle{a, b, c};
}

bool meets(const HostTriangle& triangle, const Float3& low, const Float3& high) {
    unsigned apart = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const float a = triangle.corners[axis], b = triangle.corners[3 + axis],
                    c = triangle.corners[6 + axis];
        apart |= unsigned{std::min({a, b, c}) > high[axis]} | unsigned{std::max({a, b, c}) < low[axis]};
    }
    return apart == 0;
}

Status make_usable(HostBody& body) {
    if (const char* fault = fault_of(body))
        return Error{fmt::format("the host's body {} was left out: {}", body.id.index, fault)};
    body.pose.rotation = normalized(body.pose.rotation);
    body.id = host_id(body_of(body.id));
    return {};
}

void HostFaces::gather(const HostWorld& host, Body body, const Box& own_box, const Pose& space,
                       const Box& box, FaceList& found) {
    triangles_.clear();
    triangles_.reserve(usual_count);
    order_.clear();
    order_.reserve(usual_count);
    const Float3 low = to_floats(own_box.low), high = to_floats(own_box.high);
    SinkOf sink(std::type_identity<HostTriangle>{}, [&](const HostTriangle& triangle) {
        if (!meets(triangle, low, high)) return;
        order_.push_back(std::uint64_t{rank_of(triangle)} << 32 | triangles_.size());
        triangles_.push_back(triangle);
    });
    host.find_triangles(host_id(body), own_box, sink);

    const auto triangle_at = [&](std::uint64_t place) -> const HostTriangle& {
        return triangles_[static_cast<std::uint32_t>(place)];
    };
    std::ranges::sort(order_, [&](std::uint64_t a, std::uint64_t b) {
        return (a ^ b) >> 32 != 0 ? a < b : comes_before(triangle_at(a), triangle_at(b));
    });
    const bool turned = !(space.rotation == Quat{});
    for (const std::uint64_t place : order_) {
        std::optional<Triangle> face = usable(triangle_at(place));
        if (!face) continue;
        auto& [a, b, c] = *face;
        for (Vec3& corner : *face) corner = turned ? to_local(space, corner) : corner - space.position;
        if (length_squared(b - a) > longest_small_edge * longest_small_edge) {
            add_pieces(*face, box, triangle_at(place).face, body.index, found);
        } else if (overlaps(box_round(a, b, c), box)) {
            found.add(*face, triangle_at(place).face, body.index);
        }
    }
}

}  // namespace gambol
