#include "render/noise.hpp"

#include <algorithm>
#include <vector>

namespace gambol::playground {
namespace {

constexpr int side = 512;
constexpr std::size_t texel_count = std::size_t{side} * side;

/// From 0 to 1, on a lattice that repeats after so many cells.
double lattice(int x, int y, int cells) {
    auto hash = static_cast<std::uint32_t>(x % cells + 131 * (y % cells) + 7919 * cells);
    for (int round = 0; round < 3; ++round) hash = (hash ^ (hash >> 15U)) * 0x2c1b3c6dU;
    return (hash >> 8U) / double{1U << 24U};
}

/// Adds noise on a lattice of so many cells a side.
void add_octave(std::vector<double>& densities, int cells, double strength) {
    const int cell = side / cells;
    const auto eased = [&](int at) {
        const double share = static_cast<double>(at % cell) / cell;
        return share * share * (3 - 2 * share);
    };
    // The shifts keep the octaves' lattices from lining up.
    std::vector<std::array<double, side>> rows(cells);
    for (int row = 0; row < cells; ++row) {
        for (int x = 0, at = 3 * cells + 5; x < side; ++x, ++at)
            rows[row][x] =
                std::lerp(lattice(at / cell, row, cells), lattice(at / cell + 1, row, cells), eased(at));
    }
    for (int y = 0, at = 5 * cells + 3; y < side; ++y, ++at) {
        const auto &low = rows[at / cell % cells], &high = rows[(at / cell + 1) % cells];
        const double share = eased(at);
        for (int x = 0; x < side; ++x)
            densities[y * side + x] += strength * (low[x] + (high[x] - low[x]) * share - 0.5);
    }
}

}  // namespace

GlObject make_noise(int unit) {
    GlObject texture = make_texture(unit);
    std::vector<double> densities(texel_count, 0.5);
    double strength = 0.52;
    for (int cells = 8; cells <= side / 4; cells *= 2, strength /= 2) add_octave(densities, cells, strength);
    const auto density = [&](int x, int y) { return densities[y % side * side + x % side]; };
    std::vector<float> texels;
    texels.reserve(2 * texel_count);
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
