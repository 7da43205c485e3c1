// Loose triangles to make meshes from.
#pragma once

#include <vector>

#include "gambol/collision.hpp"
#include "support/dice.hpp"

namespace gambol {

/// Each triangle is tagged with its number.
struct Soup {
    std::vector<float> positions;
    std::vector<std::uint32_t> indices;
    std::vector<Label> labels;

    void add(const Triangle& triangle) {
        labels.push_back({.tag = static_cast<std::uint32_t>(labels.size())});
        for (const Vec3& corner : triangle) {
            indices.push_back(static_cast<std::uint32_t>(indices.size()));
            for (const double value : {corner.x, corner.y, corner.z})
                positions.push_back(static_cast<float>(value));
        }
    }
    /// As rounded to floats.
    Triangle triangle(std::size_t number) const {
        const float* p = &positions[9 * number];
        return {Vec3{p[0], p[1], p[2]}, Vec3{p[3], p[4], p[5]}, Vec3{p[6], p[7], p[8]}};
    }
    Mesh mesh() const { return *Mesh::from_triangles(positions, indices, labels); }
};

/// Mostly small triangles within 20 m of `centre`, with a few of tens and of hundreds of metres.
inline Soup mixed_soup(Dice& dice, std::size_t count, Vec3 centre = {}) {
    Soup soup;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 place = centre + dice.within(20);
        const double size = i % 200 == 7 ? 200 : i % 40 == 3 ? 15 : 1.5;
        soup.add({place + dice.within(size), place + dice.within(size), place + dice.within(size)});
    }
    return soup;
}

}  // namespace gambol
