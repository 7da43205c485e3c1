// Making meshes and shapes.
#include <algorithm>
#include <cfenv>
#include <map>
#include <set>

#include "soup.hpp"
#include "support/matchers.hpp"

namespace gambol {
namespace {

std::vector<Triangle> triangles_of(const Mesh& mesh) {
    std::vector<Triangle> triangles;
    for (std::uint32_t face = 0; face < mesh.triangle_count(); ++face)
        triangles.push_back(mesh.triangle(face));
    return triangles;
}

/// Positive if the faces are counter-clockwise from outside.
double volume_of(const Mesh& mesh) {
    double volume = 0;
    for (const auto& [a, b, c] : triangles_of(mesh)) volume += dot(a, cross(b, c)) / 6;
    return volume;
}

/// Whether every edge is run once each way, to the bit.
bool is_closed(const Mesh& mesh) {
    std::multiset<std::array<double, 6>> edges;
    for (const Triangle& triangle : triangles_of(mesh)) {
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 a = triangle[i], b = triangle[(i + 1) % 3];
            edges.insert({a.x, a.y, a.z, b.x, b.y, b.z});
        }
    }
    return std::ranges::all_of(edges, [&](const auto& e) {
        return edges.count({e[3], e[4], e[5], e[0], e[1], e[2]}) == 1;
    });
}

TEST(Mesh, KeepsEveryTriangleWithItsWindingAndLabel) {
    Dice dice(1);
    for (const std::size_t count : {1, 15, 16, 17, 255, 256, 257, 4097, 5000}) {
        const Soup soup = mixed_soup(dice, count);
        const Mesh mesh = soup.mesh();
        ASSERT_EQ(mesh.triangle_count(), count);
        std::set<std::uint32_t> tags;
        for (std::uint32_t face = 0; face < count; ++face) {
            const auto [a, b, c] = soup.triangle(mesh.label(face).tag);
            ASSERT_THAT(mesh.triangle(face),
                        testing::AnyOf(Triangle{a, b, c}, Triangle{b, c, a}, Triangle{c, a, b}));
            tags.insert(mesh.label(face).tag);
        }
        EXPECT_EQ(tags.size(), count);
    }
}

TEST(Mesh, TakesManyCopiesOfOneTriangle) {
    Soup soup;
    for (int i = 0; i < 50'000; ++i) soup.add({Vec3{}, unit_z, unit_x});
    EXPECT_EQ(soup.mesh().triangle_count(), 50'000U);
}

TEST(Mesh, LeavesOutFacesWithNoAreaButKeepsSliversAndSpecks) {
    Soup soup;
    soup.add({Vec3{9, 9, 9}, Vec3{9, 9, 9}, unit_x});
    soup.add({Vec3{}, Vec3{1, 1, 1}, Vec3{7, 7, 7}});
    soup.add({Vec3{}, Vec3{5, 0, 0}, Vec3{2, 0, 0.00001}});
    soup.add({Vec3{}, Vec3{0, -0.0005, 0}, Vec3{0.0005, 0, 0}});
    const Mesh mesh = soup.mesh();
    ASSERT_EQ(mesh.triangle_count(), 2U);
    EXPECT_THAT((std::array{mesh.label(0).tag, mesh.label(1).tag}), testing::UnorderedElementsAre(2, 3));
    EXPECT_THAT(mesh.bounds().low, is_near({0, -0.0005, 0}));
    EXPECT_THAT(mesh.bounds().high, is_near({5, 0, 0.00001}));
}

TEST(Mesh, MayBeEmpty) {
    Soup flat;
    flat.add({unit_x, unit_x, unit_x});
    for (const Mesh& mesh : {Mesh{}, Soup{}.mesh(), flat.mesh()}) {
        EXPECT_EQ(mesh.triangle_count(), 0U);
        EXPECT_EQ(mesh.triangle(0), Triangle{});
        EXPECT_EQ(mesh.label(0), Label{});
    }
}

TEST(Mesh, RefusesBadTrianglesByPlace) {
    using Indices = std::vector<std::uint32_t>;
    std::vector<float> positions{0, 0, 0, 1, 0, 0, 0, 0, 1};
    const Indices indices{0, 1, 2};
    EXPECT_REFUSED(Mesh::from_triangles(std::span(positions).first(8), indices), "8 position numbers");
    EXPECT_REFUSED(Mesh::from_triangles(positions, Indices{0, 1}), "2 indices");
    EXPECT_REFUSED(Mesh::from_triangles(positions, Indices{0, 1, 2, 0, 3, 1}), "triangle 1 uses vertex 3");
    EXPECT_REFUSED(Mesh::from_triangles(positions, indices, std::vector<Label>(2)), "2 labels");
    EXPECT_REFUSED(Mesh::from_triangles(positions, indices, std::vector{Label{static_cast<Surface>(9)}}),
                   "surface 9");
    for (const double value : {not_a_number, -infinity, 2e9}) {
        positions[7] = static_cast<float>(value);
        EXPECT_REFUSED(Mesh::from_triangles(positions, indices), "vertex 2 has y");
    }
}

TEST(Shapes, ABoxIsClosedAndFacesOutward) {
    const Mesh box = *Mesh::box({2, 3, 5});
    EXPECT_EQ(box.triangle_count(), 12U);
    EXPECT_TRUE(is_closed(box));
    EXPECT_NEAR(volume_of(box), 30, 1e-12);
    EXPECT_EQ(box.bounds().low, (Vec3{-1, -1.5, -2.5}));
}

TEST(Shapes, ASphereIsClosedAndAsRoundAsStated) {
    for (const double radius : {0.005, 0.1, 1.0, 5.0, 27.0, 1000.0}) {
        const Mesh sphere = *Mesh::sphere(radius);
        double deepest = 0;
        for (const auto& [a, b, c] : triangles_of(sphere)) {
            ASSERT_NEAR(length(a), radius, 1e-7 * radius);
            deepest = std::max(deepest, radius - dot(a, normalized(cross(b - a, c - a))));
        }
        EXPECT_LE(deepest, std::max(0.002, radius / 13'500)) << radius;
        EXPECT_GE(deepest, 0.001) << "needless triangles at radius " << radius;
        EXPECT_EQ(sphere.bounds().high.y, static_cast<float>(radius));
        EXPECT_EQ(sphere.bounds().low.y, -static_cast<float>(radius));
        EXPECT_TRUE(radius > 5 || is_closed(sphere)) << radius;
    }
}

TEST(Shapes, DoNotDependOnTheThreadsRounding) {
    const auto shapes = [] {
        return std::array{triangles_of(*Mesh::sphere(0.7)), triangles_of(*Mesh::box({0.7, 0.7, 0.7})),
                          triangles_of(*Mesh::from_heights({std::vector<float>(100), 10, 0.7}))};
    };
    std::fesetround(FE_UPWARD);
    const auto upward = shapes();
    std::fesetround(FE_TONEAREST);
    EXPECT_TRUE(upward == shapes());
}

TEST(Shapes, RefuseSizesThatAreNotPositiveAndFinite) {
    for (const double size : {0.0, -1.0, not_a_number, infinity, 2e9}) {
        EXPECT_REFUSED(Mesh::box({1, size, 1}), "box: size");
        EXPECT_REFUSED(Mesh::sphere(size), "sphere: radius");
    }
}

TEST(HeightField, HasTwoUpwardTrianglesInEachCellThatIsNotAHole) {
    const std::vector<float> heights{0, 1, 2, 3, 10, 11, 12, 13, 20, 21, 22, 23};
    std::vector<Label> labels(6);
    for (std::uint32_t cell = 0; cell < 6; ++cell) labels[cell].tag = cell;
    const std::vector<std::size_t> holes{4, 4};
    const Mesh mesh = *Mesh::from_heights({heights, 4, 2, labels, holes});

    std::map<std::uint32_t, double> areas;
    for (std::uint32_t face = 0; face < mesh.triangle_count(); ++face) {
        const auto [a, b, c] = mesh.triangle(face);
        const Vec3 centre = (a + b + c) / 3;
        EXPECT_NEAR(centre.y, centre.x / 2 + centre.z * 5, 1e-12);
        EXPECT_EQ(mesh.label(face).tag, std::floor(centre.x / 2) + 3 * std::floor(centre.z / 2));
        areas[mesh.label(face).tag] += cross(b - a, c - a).y / 2;
    }
    EXPECT_EQ(areas, (std::map<std::uint32_t, double>{{0, 4}, {1, 4}, {2, 4}, {3, 4}, {5, 4}}));
}

TEST(HeightField, RefusesBadGridsByPlace) {
    std::vector<float> heights(6);
    for (const std::size_t columns : {0, 1, 4, 6})
        EXPECT_REFUSED(Mesh::from_heights({heights, columns}), "6 heights");
    for (const double spacing : {0.0, -1.0, not_a_number, 1e9}) {
        EXPECT_REFUSED(Mesh::from_heights({heights, 3, spacing}), "spacing");
    }
    EXPECT_REFUSED(Mesh::from_heights({heights, 3, 1, std::vector<Label>(6)}), "each of the 2 cells");
    EXPECT_REFUSED(Mesh::from_heights({heights, 3, 1, {}, std::vector<std::size_t>{2}}), "hole in cell 2");
    heights[5] = static_cast<float>(not_a_number);
    EXPECT_REFUSED(Mesh::from_heights({heights, 3}), "sample (2, 1)");
}

}  // namespace
}  // namespace gambol
