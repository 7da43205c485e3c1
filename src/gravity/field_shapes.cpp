#include "gravity/field_shapes.hpp"

#include "math/box.hpp"
#include "math/nearest.hpp"

namespace gambol {
namespace {

using Answer = std::optional<ShapePull>;

constexpr Vec3 down{0, -1, 0};

ShapePull toward(Vec3 nearest, Vec3 point) {
    const double distance = length(nearest - point);
    return {distance > 0 ? (nearest - point) / distance : Vec3{}, distance};
}

/// A point as the shapes that are round about Y see it.
struct Radial {
    explicit Radial(Vec3 point)
        : distance(length(horizontal(point))),
          outward(distance > 0 ? horizontal(point) / distance : unit_z) {}

    double distance;
    Vec3 outward;  ///< On the axis, any fixed direction will do.
};

bool in_sector(const FieldSettings& field, Vec3 point) {
    return field.sector >= 360 || heading(point) <= field.sector;
}

Answer parallel_box(const FieldSettings& field, Vec3 point) {
    if (!contains({field.size / -2, field.size / 2}, {point, point})) return {};
    const std::array parts{point.x, point.y, point.z};
    return ShapePull{down,
                     field.base_distance + (field.measured_axis ? std::abs(parts[*field.measured_axis]) : 0)};
}

Answer parallel_cylinder(const FieldSettings& field, Vec3 point) {
    const double aside = length(horizontal(point));
    if (point.y < 0 || point.y > field.height || aside > field.radius) return {};
    return ShapePull{down, field.base_distance + aside};
}

Answer segment(const FieldSettings& field, Vec3 point) {
    if ((point.y < 0 && !field.bottom_cap) || (point.y > field.height && !field.top_cap) ||
        !in_sector(field, point))
        return {};
    return toward(unit_y * std::clamp(point.y, 0.0, field.height), point);
}

/// A disk is a ring with no hole.
Answer ring(const FieldSettings& field, double inner_radius, Vec3 point) {
    if (point.y < 0 && !field.both_sides) return {};
    const Radial radial(point);
    if (radial.distance > field.radius)
        return field.outer_edge ? Answer(toward(radial.outward * field.radius, point)) : Answer();
    if (radial.distance < inner_radius)
        return field.inner_edge ? Answer(toward(radial.outward * inner_radius, point)) : Answer();
    return ShapePull{point.y < 0 ? unit_y : down, std::abs(point.y)};
}

Answer cube(const FieldSettings& field, Vec3 point) {
    const Vec3 nearest = upper(lower(point, field.size / 2), field.size / -2);
    if (nearest == point) return {};
    const std::array beyond{point.x - nearest.x, point.y - nearest.y, point.z - nearest.z};
    for (std::size_t axis = 0; axis < beyond.size(); ++axis) {
        if (beyond[axis] != 0 && !field.faces[2 * axis + (beyond[axis] > 0 ? 1 : 0)]) return {};
    }
    return toward(nearest, point);
}

Answer cone(const FieldSettings& field, Vec3 point) {
    const Radial radial(point);
    if (point.y < 0) {
        if (!field.bottom_cap) return {};
        return toward(radial.outward * std::min(radial.distance, field.radius), point);
    }
    const double top = field.height * (1 - field.cut), top_radius = field.radius * field.cut;
    if (point.y >= top && radial.distance <= top_radius) return ShapePull{down, point.y - top};
    const Vec3 foot = radial.outward * field.radius;
    const Vec3 normal = normalized(radial.outward * field.height + unit_y * field.radius);
    if (dot(point - foot, normal) <= 0 && point.y <= top) return ShapePull{-normal, 0};
    return toward(nearest_on_segment(foot, radial.outward * top_radius + unit_y * top, point), point);
}

Answer wire(const FieldSettings& field, Vec3 point) {
    Vec3 nearest = field.points.front();
    for (std::size_t index = 1; index < field.points.size(); ++index) {
        const Vec3 other = nearest_on_segment(field.points[index - 1], field.points[index], point);
        if (length_squared(other - point) < length_squared(nearest - point)) nearest = other;
    }
    return toward(nearest, point);
}

Answer within_range(const FieldSettings& field, const Answer& pull) {
    return pull && (!field.range || pull->distance < *field.range + field.offset) ? pull : Answer();
}

/// Round the thing that it pulls toward, or for a parallel field round its own volume.
Box core_of(const FieldSettings& field) {
    const double radius = field.radius;
    switch (field.shape) {
        case FieldShape::parallel_box:
        case FieldShape::cube:
            return {field.size / -2, field.size / 2};
        case FieldShape::parallel_cylinder:
        case FieldShape::cone:
            return {{-radius, 0, -radius}, {radius, field.height, radius}};
        case FieldShape::segment:
            return {{}, unit_y * field.height};
        case FieldShape::disk:
        case FieldShape::torus:
            return {{-radius, 0, -radius}, {radius, 0, radius}};
        case FieldShape::wire: {
            Box box{field.points.front(), field.points.front()};
            for (const Vec3 point : field.points) box = merged(box, {point, point});
            return box;
        }
        default:
            return {};
    }
}

}  // namespace

std::optional<ShapePull> pull_of(const FieldSettings& field, Vec3 point) {
    switch (field.shape) {
        case FieldShape::parallel:
            return !field.range || length(point) < *field.range ? Answer({down, field.base_distance})
                                                                : Answer();
        case FieldShape::parallel_box:
            return parallel_box(field, point);
        case FieldShape::parallel_cylinder:
            return parallel_cylinder(field, point);
        case FieldShape::point:
            return within_range(field, toward({}, point));
        case FieldShape::segment:
            return within_range(field, segment(field, point));
        case FieldShape::disk:
            return in_sector(field, point) ? within_range(field, ring(field, 0, point)) : Answer();
        case FieldShape::torus:
            return within_range(field, ring(field, field.radius - field.width, point));
        case FieldShape::cube:
            return within_range(field, cube(field, point));
        case FieldShape::cone:
            return within_range(field, cone(field, point));
        case FieldShape::wire:
            return within_range(field, wire(field, point));
    }
    return {};
}

std::optional<Box> bounds_of(const FieldSettings& field) {
    if (field.shape == FieldShape::parallel_box || field.shape == FieldShape::parallel_cylinder)
        return core_of(field);
    if (!field.range) return {};
    return grown(core_of(field), *field.range + field.offset);
}

}  // namespace gambol
