// Shapes that are turned about their Y axis, as on a lathe.
#include <fmt/core.h>

#include <algorithm>
#include <numbers>

#include "collision/mesh_builder.hpp"
#include "math/float_mode.hpp"

namespace gambol {
namespace {

/// How far the side of a circle's polygon may lie inside it, in metres.
constexpr double circle_tolerance = 0.005;
/// The most keep a torus to 32,768 triangles, and hold the tolerance up to a radius of 16 m.
constexpr double fewest_sides = 16, most_sides = 128;

/// A multiple of four, so that a circle reaches its radius along both axes.
std::uint32_t sides_for(double radius) {
    const double sides = std::numbers::pi * std::sqrt(radius / (2 * circle_tolerance));
    return 4 * static_cast<std::uint32_t>(std::ceil(std::clamp(sides, fewest_sides, most_sides) / 4));
}

/// Of points (distance from the axis, height). It is closed, and runs counter-clockwise round the solid.
using Outline = std::vector<Vec2>;

/// The triangles that would meet the axis along an edge have no area, and so are left out.
Result<Mesh> turned(const Outline& outline) {
    const std::uint32_t sides = sides_for(std::ranges::max(outline, {}, &Vec2::x).x);
    const auto rings = static_cast<std::uint32_t>(outline.size());
    MeshBuilder builder;
    for (std::uint32_t ring = 0; ring < rings; ++ring) {
        const std::uint32_t here = ring * sides, above = (ring + 1) % rings * sides;
        for (std::uint32_t side = 0; side < sides; ++side) {
            builder.add_vertex(direction(360.0 * side / sides) * outline[ring].x + unit_y * outline[ring].y);
            const std::uint32_t next = (side + 1) % sides;
            builder.add_quad(here + side, here + next, above + next, above + side);
        }
    }
    return builder.finish();
}

/// Angles are from the bottom of the circle. Both ends are included.
void add_arc(Outline& outline, double centre, double radius, double from, double to) {
    const auto steps = static_cast<int>(std::ceil(sides_for(radius) * std::abs(to - from) / 360));
    for (int step = 0; step <= steps; ++step) {
        const double angle = step == steps ? to : from + (to - from) * step / steps;
        outline.push_back({centre + radius * sine(angle), -radius * cosine(angle)});
    }
}

Status check_sizes(std::string_view shape, double radius, double height) {
    if (is_size(radius) && is_size(height)) return {};
    return Error{fmt::format("{}: radius {} and height {}; expected more than 0 and at most {:g} m", shape,
                             radius, height, largest_coordinate)};
}

}  // namespace

Result<Mesh> Mesh::cylinder(double radius, double height) {
    const StandardFloatMode mode;
    if (const Status valid = check_sizes("cylinder", radius, height); !valid) return valid.error();
    return turned({{0, -height / 2}, {radius, -height / 2}, {radius, height / 2}, {0, height / 2}});
}

Result<Mesh> Mesh::cone(double radius, double height) {
    const StandardFloatMode mode;
    if (const Status valid = check_sizes("cone", radius, height); !valid) return valid.error();
    return turned({{0, -height / 2}, {radius, -height / 2}, {0, height / 2}});
}

Result<Mesh> Mesh::torus(double radius, double tube) {
    const StandardFloatMode mode;
    if (!is_size(radius) || !is_size(tube) || tube >= radius) {
        return Error{
            fmt::format("torus: radius {} and tube {}; expected 0 < tube < radius, and at most {:g} m",
                        radius, tube, largest_coordinate)};
    }
    Outline outline;
    add_arc(outline, radius, tube, 0, 360);
    return turned(outline);
}

Result<Mesh> Mesh::hollow_sphere(double radius, double thickness, double opening) {
    const StandardFloatMode mode;
    const double inner = radius - thickness;
    const bool fits = is_size(radius) && is_size(thickness) && opening >= 0 && opening < inner;
    if (!fits) {
        return Error{
            fmt::format("hollow sphere: radius {}, thickness {} and opening {}; expected a thickness of more "
                        "than 0, and an opening from 0 to less than the radius of the hollow",
                        radius, thickness, opening)};
    }
    const auto rim = [&](double of) {
        return 180 - arc_tangent(opening, std::sqrt(of * of - opening * opening));
    };
    Outline outline;
    add_arc(outline, 0, radius, 0, rim(radius));
    add_arc(outline, 0, inner, rim(inner), 0);
    return turned(outline);
}

}  // namespace gambol
