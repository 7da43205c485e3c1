#include "collision/cast_path.hpp"

#include <algorithm>

#include "math/box.hpp"
#include "math/nearest.hpp"

namespace gambol {
namespace {

/// A cast that starts or ends this near a face, in metres, touches it. It covers rounding 1,000 km out.
constexpr double touch_tolerance = 1e-9;
/// A normal whose cosine with the face's is this near 0 is beside the face, and not behind it.
constexpr double side_tolerance = 1e-9;

struct Contact {
    double distance;
    std::optional<Vec3> to_centre;  ///< From the point touched; none if that is along the face's normal.
};

/// Twice the area that the path and an edge span, seen along the path. Rounding never flips its sign.
double winding(Vec3 a, Vec3 b) { return a.x * b.y - a.y * b.x; }

bool all_on_one_side(double a, double b, double c) {
    return (a >= 0 && b >= 0 && c >= 0) || (a <= 0 && b <= 0 && c <= 0);
}

/// Where the endless path brings the sphere onto the inside of the face. `normal` opposes the path.
std::optional<Contact> meet_face(const Triangle& corners, Vec3 normal, double radius) {
    if (normal.z == 0) return {};
    const Vec3 lift = normal * radius;
    const Vec3 a = corners[0] + lift, b = corners[1] + lift, c = corners[2] + lift;
    if (!all_on_one_side(winding(a, b), winding(b, c), winding(c, a))) return {};
    // Seen edge on, the windings and the division are all rounding, so the triangle's box has the last word.
    const Box box = box_round(a, b, c);
    if (box.low.x > 0 || box.high.x < 0 || box.low.y > 0 || box.high.y < 0) return {};
    return Contact{std::clamp(dot(a, normal) / normal.z, box.low.z, box.high.z), {}};
}

/// Where the endless path brings the sphere onto an edge or its ends.
std::optional<Contact> meet_edge(Vec3 start, Vec3 end, double radius) {
    const Vec3 edge = end - start;
    const double seen_squared = edge.x * edge.x + edge.y * edge.y;
    double share = edge.z > 0 ? 0 : 1;
    if (seen_squared > 0) {
        const double aside = winding(start, edge);
        const double spare = radius * radius * seen_squared - aside * aside;
        if (spare < 0) return {};
        const double lead = edge.z * std::sqrt(spare / length_squared(edge));
        share = std::clamp(-(start.x * edge.x + start.y * edge.y + lead) / seen_squared, 0.0, 1.0);
    }
    const Vec3 point = share == 1 ? end : start + edge * share;
    const double depth_squared = radius * radius - point.x * point.x - point.y * point.y;
    if (depth_squared < 0) return {};
    const double depth = std::sqrt(depth_squared);
    return Contact{point.z - depth, Vec3{-point.x, -point.y, -depth}};
}

std::optional<Contact> meet_edges(const Triangle& corners, double radius) {
    std::optional<Contact> first;
    for (std::size_t i = 0; i < 3; ++i) {
        const auto contact = meet_edge(corners[i], corners[(i + 1) % 3], radius);
        if (contact && (!first || contact->distance < first->distance)) first = contact;
    }
    return first;
}

/// The contact of a sphere that starts on or in the triangle.
std::optional<Contact> meet_at_start(const Triangle& corners, Vec3 normal, double radius) {
    const double reach = radius + touch_tolerance;
    if (std::abs(dot(corners[0], normal)) > reach) return {};
    const Vec3 nearest = nearest_on_triangle(corners, normal, {});
    return length_squared(nearest) <= reach * reach ? std::optional(Contact{0, -nearest}) : std::nullopt;
}

std::optional<Contact> first_contact(const Triangle& corners, Vec3 normal, double radius,
                                     double path_length) {
    std::optional<Contact> contact;
    if (radius > 0) contact = meet_at_start(corners, normal, radius);
    if (!contact) contact = meet_face(corners, normal, radius);
    if (!contact && radius > 0) contact = meet_edges(corners, radius);
    if (!contact || contact->distance < -touch_tolerance ||
        contact->distance > path_length + touch_tolerance) {
        return {};
    }
    contact->distance = contact->distance > 0 ? std::min(contact->distance, path_length) : 0;
    return contact;
}

}  // namespace

CastPath::CastPath(const Cast& cast)
    : from_(cast.from),
      along_(normalized(cast.to - cast.from, -unit_y)),
      length_(length(cast.to - cast.from)),
      radius_(cast.radius) {
    right_ = normalized(cross(std::abs(along_.y) < 0.5 ? unit_y : unit_x, along_));
    up_ = cross(along_, right_);
}

std::optional<Hit> CastPath::meet(const Triangle& triangle) const {
    const auto& [a, b, c] = triangle;
    const Triangle corners{to_path(a - from_), to_path(b - from_), to_path(c - from_)};
    const Vec3 front = front_of(triangle);
    const Vec3 opposing = dot(front, along_) > 0 ? Vec3{} - front : front;
    const auto contact = first_contact(corners, to_path(opposing), radius_, length_);
    if (!contact) return {};

    const Vec3 to_centre = contact->to_centre ? from_path(*contact->to_centre) : opposing * radius_;
    const double gap = length(to_centre);
    const Vec3 normal = contact->to_centre && gap > touch_tolerance ? to_centre / gap : opposing;
    return Hit{.distance = contact->distance,
               .point = from_ + along_ * contact->distance - to_centre,
               .normal = normal,
               .back = dot(normal, front) < -side_tolerance};
}

}  // namespace gambol
