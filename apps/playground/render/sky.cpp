#include "render/sky.hpp"

#include <algorithm>
#include <vector>

#include "render/programs.hpp"

namespace gambol::playground {
namespace {

constexpr int side = 256;

/// From 0 to 1, on a lattice that repeats after so many cells.
double lattice(int x, int y, int cells) {
    auto hash = static_cast<std::uint32_t>(x % cells + 131 * (y % cells) + 7919 * cells);
    for (int round = 0; round < 3; ++round) hash = (hash ^ (hash >> 15U)) * 0x2c1b3c6dU;
    return (hash >> 8U) / double{1U << 24U};
}

double noise(int x, int y, int cells) {
    const int cell = side / cells, left = x / cell, low = y / cell;
    const auto eased = [&](int at) {
        const double share = static_cast<double>(at % cell) / cell;
        return share * share * (3 - 2 * share);
    };
    const auto along = [&](int row) {
        return std::lerp(lattice(left, row, cells), lattice(left + 1, row, cells), eased(x));
    };
    return std::lerp(along(low), along(low + 1), eased(y));
}

double density(int x, int y) {
    return 0.5 * noise(x, y, 8) + 0.27 * noise(x + 5, y + 3, 16) + 0.15 * noise(x + 2, y + 5, 32) +
           0.08 * noise(x, y, 64);
}

}  // namespace

Sky::Sky() : array_(make_vertex_array()), clouds_(make_texture(cloud_unit)) {
    // The density, and how much it thins toward the sun, which lights that side.
    std::vector<std::uint8_t> texels;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double here = density(x, y), lit = 0.5 + 3 * (here - density(x + 2, y + side - 3));
            for (const double value : {here, std::clamp(lit, 0.0, 1.0)})
                texels.push_back(static_cast<std::uint8_t>(255 * value));
        }
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG8, side, side, 0, GL_RG, GL_UNSIGNED_BYTE, texels.data());
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, wrap, GL_REPEAT);
}

void Sky::draw() const {
    bind_texture(cloud_unit, clouds_);
    glBindVertexArray(array_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace gambol::playground
