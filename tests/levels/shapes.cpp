// The shapes that need no mesh file.
#include <map>
#include <numbers>
#include <set>

#include "levels/files.hpp"

namespace gambol {
namespace {

constexpr double pi = std::numbers::pi;

/// It is the solid's volume only if the faces wind outward. Each edge must be met once in each direction.
double closed_volume(const Mesh& mesh) {
    std::map<std::array<double, 6>, int> edges;
    double volume = 0;
    for (std::uint32_t face = 0; face < mesh.triangle_count(); ++face) {
        const Triangle corners = mesh.triangle(face);
        volume += dot(corners[0], cross(corners[1], corners[2])) / 6;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vec3 from = corners[corner], to = corners[(corner + 1) % 3];
            edges[{from.x, from.y, from.z, to.x, to.y, to.z}] += 1;
            edges[{to.x, to.y, to.z, from.x, from.y, from.z}] += 2;
        }
    }
    EXPECT_TRUE(std::ranges::all_of(edges, [](const auto& edge) { return edge.second == 3; }));
    return volume;
}

TEST(Shapes, AreClosedAndHaveTheirVolumes) {
    const auto bored_ball = [](double radius, double hole) {
        const double rise = std::sqrt(radius * radius - hole * hole);
        return 2 * pi / 3 * (radius * radius * radius + rise * rise * rise);
    };
    const std::vector<std::pair<Mesh, double>> shapes{
        {*Mesh::cylinder(3, 5), pi * 9 * 5},
        {*Mesh::cone(3, 5), pi * 9 * 5 / 3},
        {*Mesh::torus(7.3, 2.1), 2 * pi * 7.3 * pi * 2.1 * 2.1},
        {*Mesh::hollow_sphere(6, 1, 0), 4 * pi / 3 * (216 - 125)},
        {*Mesh::hollow_sphere(6, 1, 4), bored_ball(6, 4) - bored_ball(5, 4)}};
    for (const auto& [mesh, volume] : shapes) EXPECT_NEAR(closed_volume(mesh) / volume, 1, 0.01);
}

TEST(Shapes, RocksAreClosedAndFollowTheirSeeds) {
    std::set<double> volumes;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const Mesh rock = *Mesh::rock(4, seed, 0.25);
        ASSERT_EQ(rock.triangle_count(), 80);
        for (std::uint32_t face = 0; face < 80; ++face) EXPECT_NEAR(length(rock.triangle(face)[0]), 4, 1);
        EXPECT_EQ(closed_volume(rock), closed_volume(*Mesh::rock(4, seed, 0.25)));
        volumes.insert(closed_volume(rock));
    }
    EXPECT_EQ(volumes.size(), 20);
    EXPECT_GT(*volumes.begin(), 4 * pi / 3 * 27);
}

TEST(Shapes, RefuseWhatCannotBe) {
    EXPECT_THAT(refusal(Mesh::torus(2, 2)), testing::HasSubstr("tube < radius"));
    EXPECT_FALSE(Mesh::hollow_sphere(5, 1, 4));
    EXPECT_FALSE(Mesh::hollow_sphere(5, 5, 0));
    EXPECT_FALSE(Mesh::cone(1, std::nan("")));
    EXPECT_FALSE(Mesh::rock(1, 0, 0.6));
}

}  // namespace
}  // namespace gambol
