#include "render/noise.hpp"

#include <algorithm>
#include <vector>

namespace gambol::playground {
namespace {

constexpr int side = 512;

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
    double sum = 0.5, strength = 0.52;
    for (int cells = 8; cells <= side / 4; cells *= 2) {
        // The shift keeps the octaves' lattices from lining up.
        sum += strength * (noise(x + 3 * cells + 5, y + 5 * cells + 3, cells) - 0.5);
        strength *= 0.5;
    }
    return sum;
}

}  // namespace

GlObject make_noise(int unit) {
    GlObject texture = make_texture(unit);
    std::vector<float> texels;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double here = density(x, y), lit = 0.5 + 3 * (here - density(x + 4, y + side - 5));
            for (const double value : {here, std::clamp(lit, 0.0, 1.0)})
                texels.push_back(static_cast<float>(value));
        }
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG16, side, side, 0, GL_RG, GL_FLOAT, texels.data());
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, wrap, GL_REPEAT);
    return texture;
}

}  // namespace gambol::playground
