// Files that the tests write, and measures of what is read from them.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <string>

#include "gambol/level.hpp"
#include "support/matchers.hpp"
#include "support/scratch.hpp"

/// A folder that lasts as long as the test.
class WithFiles : public testing::Test {
protected:
    std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        return files_.write(name, bytes);
    }

private:
    Scratch files_;
};

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

inline void expect_near(gambol::Vec3 found, gambol::Vec3 wanted, double tolerance = 1e-5) {
    EXPECT_LE(gambol::length(found - wanted), tolerance) << found.x << ", " << found.y << ", " << found.z;
}

struct Figures {
    std::size_t triangles = 0;
    gambol::Box bounds{{1e30, 1e30, 1e30}, {-1e30, -1e30, -1e30}};
    double area = 0, volume = 0;
    gambol::Vec3 facing{};  ///< The sum of the normals, by area.
};

inline Figures figures_of(const gambol::MeshData& mesh) {
    Figures figures{.triangles = mesh.indices.size() / 3};
    auto& [low, high] = figures.bounds;
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
        gambol::Triangle corners;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::size_t first = 3 * std::size_t{mesh.indices.at(at + corner)};
            const gambol::Vec3 point{mesh.positions.at(first), mesh.positions.at(first + 1),
                                     mesh.positions.at(first + 2)};
            low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
            corners[corner] = point;
        }
        const gambol::Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]) / 2;
        figures.area += length(normal);
        figures.facing += normal;
        figures.volume += dot(corners[0], normal) / 3;
    }
    return figures;
}
