// Height fields, boxes, spheres and rocks, as triangles.
#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "collision/mesh_builder.hpp"
#include "math/float_mode.hpp"
#include "math/hash.hpp"

namespace gambol {
namespace {

/// How far a sphere's facets may lie below its surface, in metres.
constexpr double sphere_tolerance = 0.002;
/// With an icosahedron's edges cut in n, the deepest facet lies under this share of the radius, over n^2.
constexpr double facet_depth = 0.3;
/// Keeps a sphere to 81,920 triangles, which hold the tolerance up to a radius of 27 m.
constexpr double most_edge_cuts = 64;
/// Beyond this a rock is all spikes.
constexpr double most_lumpiness = 0.5;

Status check_grid(const HeightField& field) {
    const std::size_t samples = field.heights.size();
    if (field.columns < 2 || samples % field.columns != 0 || samples / field.columns < 2) {
        return Error{
            fmt::format("height field: {} heights in {} columns; expected whole rows, at least 2 by 2",
                        samples, field.columns)};
    }
    const std::size_t rows = samples / field.columns;
    const std::size_t cells = (field.columns - 1) * (rows - 1);
    if (cells > most_triangles_in_a_mesh / 2) {
        return Error{fmt::format("height field: {} cells; expected at most {}, so split it into several",
                                 cells, most_triangles_in_a_mesh / 2)};
    }
    if (!is_size(field.spacing * static_cast<double>(std::max(field.columns, rows) - 1))) {
        return Error{
            fmt::format("height field: spacing {}; expected more than 0, and sides of at most {:g} m",
                        field.spacing, largest_coordinate)};
    }
    return {};
}

Status check_cells(const HeightField& field, std::size_t cells) {
    if (!field.labels.empty() && field.labels.size() != cells) {
        return Error{fmt::format("height field: {} labels; expected none, or one for each of the {} cells",
                                 field.labels.size(), cells)};
    }
    for (const std::size_t hole : field.holes) {
        if (hole < cells) continue;
        return Error{fmt::format("height field: a hole in cell {}; expected a cell below {}", hole, cells)};
    }
    for (std::size_t i = 0; i < field.heights.size(); ++i) {
        if (std::abs(field.heights[i]) <= largest_coordinate) continue;
        return Error{
            fmt::format("height field: sample ({}, {}) is {}; expected a finite number within {:g} m of 0",
                        i % field.columns, i / field.columns, field.heights[i], largest_coordinate)};
    }
    return {};
}

/// Cuts each edge of a face in `cuts`, and lifts the grid onto the sphere. On an edge one weight is 0, so
/// the two faces that share it get the same bits.
void add_sphere_face(MeshBuilder& builder, const Triangle& face, std::uint32_t cuts, double radius) {
    for (std::uint32_t row = 0; row <= cuts; ++row) {
        for (std::uint32_t column = 0; column <= row; ++column) {
            const std::uint32_t here = builder.vertex_count();
            const Vec3 point = face[0] * (cuts - row) + face[1] * (row - column) + face[2] * column;
            builder.add_vertex(normalized(point) * radius);
            if (column == 0) continue;
            const std::uint32_t above = here - row - 1;
            builder.add_triangle(above, here - 1, here);
            if (column < row) builder.add_triangle(above, here, above + 1);
        }
    }
}

MeshBuilder ball(std::uint32_t cuts, double radius) {
    // Between its poles an icosahedron has ten corners, 36 degrees apart, that zigzag round the equator.
    const auto corner = [](int i) {
        return (direction(36.0 * i) * 2 + (i % 2 == 0 ? unit_y : -unit_y)) / std::sqrt(5.0);
    };
    MeshBuilder builder;
    for (int i = 0; i < 10; i += 2) {
        add_sphere_face(builder, {unit_y, corner(i), corner(i + 2)}, cuts, radius);
        add_sphere_face(builder, {corner(i), corner(i + 1), corner(i + 2)}, cuts, radius);
        add_sphere_face(builder, {corner(i + 1), corner(i + 3), corner(i + 2)}, cuts, radius);
        add_sphere_face(builder, {-unit_y, corner(i + 3), corner(i + 1)}, cuts, radius);
    }
    return builder;
}

}  // namespace

Result<Mesh> Mesh::from_heights(const HeightField& field) {
    const StandardFloatMode mode;
    if (const Status status = check_grid(field); !status) return status.error();
    const auto columns = static_cast<std::uint32_t>(field.columns);
    const auto rows = static_cast<std::uint32_t>(field.heights.size() / columns);
    const std::uint32_t cells = (columns - 1) * (rows - 1);
    if (const Status status = check_cells(field, cells); !status) return status.error();

    MeshBuilder builder;
    builder.positions.reserve(3 * field.heights.size());
    builder.indices.reserve(std::size_t{6} * cells);
    for (std::uint32_t j = 0; j < rows; ++j) {
        for (std::uint32_t i = 0; i < columns; ++i) {
            builder.add_vertex({i * field.spacing, field.heights[j * columns + i], j * field.spacing});
        }
    }
    std::vector<bool> open(cells);
    for (const std::size_t hole : field.holes) open[hole] = true;
    for (std::uint32_t cell = 0; cell < cells; ++cell) {
        if (open[cell]) continue;
        const std::uint32_t first = cell + cell / (columns - 1);
        builder.add_quad(first, first + columns, first + columns + 1, first + 1);
        if (!field.labels.empty()) builder.labels.insert(builder.labels.end(), 2, field.labels[cell]);
    }
    return builder.finish();
}

Result<Mesh> Mesh::box(Vec3 size) {
    const StandardFloatMode mode;
    if (!is_size(size.x) || !is_size(size.y) || !is_size(size.z)) {
        return Error{fmt::format("box: size ({}, {}, {}); expected sides of more than 0 and at most {:g} m",
                                 size.x, size.y, size.z, largest_coordinate)};
    }
    MeshBuilder builder;
    for (const double z : {-size.z, size.z}) {
        for (const double y : {-size.y, size.y}) {
            for (const double x : {-size.x, size.x}) builder.add_vertex(Vec3{x, y, z} * 0.5);
        }
    }
    builder.add_quad(0, 4, 6, 2);
    builder.add_quad(1, 3, 7, 5);
    builder.add_quad(0, 1, 5, 4);
    builder.add_quad(2, 6, 7, 3);
    builder.add_quad(0, 2, 3, 1);
    builder.add_quad(4, 5, 7, 6);
    return builder.finish();
}

Result<Mesh> Mesh::sphere(double radius) {
    const StandardFloatMode mode;
    if (!is_size(radius)) {
        return Error{fmt::format("sphere: radius {}; expected more than 0 and at most {:g} m", radius,
                                 largest_coordinate)};
    }
    const auto cuts = static_cast<std::uint32_t>(
        std::min(std::ceil(std::sqrt(facet_depth * radius / sphere_tolerance)), most_edge_cuts));
    return ball(cuts, radius).finish();
}

Result<Mesh> Mesh::rock(double radius, std::uint32_t seed, double lumpiness) {
    const StandardFloatMode mode;
    if (!is_size(radius) || !(lumpiness >= 0 && lumpiness <= most_lumpiness)) {
        return Error{fmt::format(
            "rock: radius {} and lumpiness {}; expected more than 0 and at most {:g} m, and 0 to {}", radius,
            lumpiness, largest_coordinate, most_lumpiness)};
    }
    MeshBuilder builder = ball(2, 1);
    for (std::size_t first = 0; first < builder.positions.size(); first += 3) {
        const std::span<float> corner = std::span(builder.positions).subspan(first, 3);
        // The corner's own bits choose its lump, so that all its faces agree. Adding 0 turns -0 into 0.
        for (float& coordinate : corner) coordinate += 0.0F;
        const double chance = static_cast<double>(hash_bytes(std::as_bytes(corner), seed) >> 32U) * 0x1p-32;
        const double distance = radius * (1 + lumpiness * (2 * chance - 1));
        for (float& coordinate : corner) coordinate = static_cast<float>(coordinate * distance);
    }
    return builder.finish();
}

}  // namespace gambol
