// Collects the triangles of a shape.
#pragma once

#include <vector>

#include "gambol/collision.hpp"

namespace gambol {

struct MeshBuilder {
    std::vector<float> positions;
    std::vector<std::uint32_t> indices;
    std::vector<Label> labels;

    std::uint32_t vertex_count() const { return static_cast<std::uint32_t>(positions.size() / 3); }
    void add_vertex(Vec3 point) {
        for (const double value : {point.x, point.y, point.z}) positions.push_back(static_cast<float>(value));
    }
    void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        for (const std::uint32_t index : {a, b, c}) indices.push_back(index);
    }
    void add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
        add_triangle(a, b, c);
        add_triangle(a, c, d);
    }
    Result<Mesh> finish() const { return Mesh::from_triangles(positions, indices, labels); }
};

inline bool is_size(double value) { return value > 0 && value <= largest_coordinate; }

}  // namespace gambol
