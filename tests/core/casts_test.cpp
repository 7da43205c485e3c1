// Rays and sphere casts, against geometry worked out by hand and against a search of every triangle.
#include <algorithm>

#include "gambol/world.hpp"
#include "soup.hpp"
#include "support/matchers.hpp"

namespace gambol {
namespace {

World world_of(const Mesh& mesh, Pose pose = {}) {
    World world;
    EXPECT_TRUE(world.add_body({.mesh = mesh, .position = pose.position, .rotation = pose.rotation}));
    return world;
}

double distance_to_segment(Vec3 point, Vec3 a, Vec3 b) {
    return length(point - lerp(a, b, std::clamp(dot(point - a, b - a) / length_squared(b - a), 0.0, 1.0)));
}

double distance_to(Vec3 point, const Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    const Vec3 normal = normalized(cross(b - a, c - a));
    if (dot(cross(b - a, point - a), normal) > 0 && dot(cross(c - b, point - b), normal) > 0 &&
        dot(cross(a - c, point - c), normal) > 0) {
        return std::abs(dot(point - a, normal));
    }
    return std::min({distance_to_segment(point, a, b), distance_to_segment(point, b, c),
                     distance_to_segment(point, c, a)});
}

/// Steps along the cast by the gap that is left, which can never pass the triangle.
double march(const Cast& cast, const Triangle& triangle, double limit) {
    const Vec3 along = normalized(cast.to - cast.from);
    for (double distance = 0; distance <= limit;) {
        const double gap = distance_to(cast.from + along * distance, triangle) - cast.radius;
        if (gap < 1e-10) return distance;
        distance += gap;
    }
    return infinity;
}

double march(const Cast& cast, const Soup& soup) {
    double first = infinity;
    for (std::size_t i = 0; i < soup.labels.size(); ++i) {
        first = std::min(first, march(cast, soup.triangle(i), std::min(first, length(cast.to - cast.from))));
    }
    return first;
}

void expect_to_match_marching(const World& world, const Soup& soup, const Cast& cast, int& hits) {
    const double expected = march(cast, soup);
    const std::optional<Hit> hit = *world.cast(cast);
    ASSERT_EQ(hit.has_value(), expected != infinity);
    if (!hit) return;
    ++hits;
    ASSERT_NEAR(hit->distance, expected, 1e-6);
    ASSERT_LT(distance_to(hit->point, soup.triangle(hit->label.tag)), 1e-8);
    if (hit->distance == 0) return;
    const Vec3 along = normalized(cast.to - cast.from);
    ASSERT_THAT(hit->point + hit->normal * cast.radius, is_near(cast.from + along * hit->distance, 1e-8));
    ASSERT_LT(dot(hit->normal, along), 0);
}

TEST(Casts, MatchASearchOfEveryTriangleNearAndFarFromTheOrigin) {
    Dice dice(1);
    for (const Vec3 centre : {Vec3{}, Vec3{5000, 200, -5000}}) {
        const Soup soup = mixed_soup(dice, 700, centre);
        const World world = world_of(soup.mesh());
        int hits = 0;
        for (int i = 0; i < 900; ++i) {
            const Vec3 from = centre + dice.within(22);
            const Vec3 way = i % 5 == 0 ? unit_y * -12 : dice.within(15);
            const Cast cast{from, from + way, std::array{0.0, 0.05, 1.0}[i % 3]};
            ASSERT_NO_FATAL_FAILURE(expect_to_match_marching(world, soup, cast, hits)) << "cast " << i;
        }
        EXPECT_GT(hits, 200);
        EXPECT_LT(hits, 700);
    }
}

TEST(Casts, ReachEveryFaceOfADeepTree) {
    constexpr std::size_t side = 190;  // 71,442 triangles, which need four levels of nodes.
    const std::vector<float> heights(side * side, 2);
    const Mesh mesh = *Mesh::from_heights({heights, side, 0.5});
    const World world = world_of(mesh);
    for (std::uint32_t face = 0; face < mesh.triangle_count(); ++face) {
        const auto [a, b, c] = mesh.triangle(face);
        const Vec3 centre = (a + b + c) / 3;
        ASSERT_EQ(world.cast({centre + unit_y, centre - unit_y})->value().face, face);
    }
}

TEST(Casts, NoRaySlipsThroughAnEdgeOrACorner) {
    Dice dice(2);
    const Mesh sphere = *Mesh::sphere(2);
    for (const Pose& pose : {Pose{}, Pose{{7000, 0, -300}, dice.rotation()}}) {
        const World world = world_of(sphere, pose);
        for (std::uint32_t face = 0; face < sphere.triangle_count(); ++face) {
            const auto [a, b, c] = sphere.triangle(face);
            for (const Vec3 aim : {a, lerp(b, c, 0.5), lerp(a, b, dice.between(0, 1))}) {
                const Vec3 from = face % 2 == 0 ? Vec3{} : dice.within(1);
                const auto hit = *world.cast({to_world(pose, from), to_world(pose, lerp(from, aim, 2))});
                ASSERT_TRUE(hit && hit->back) << face;
                ASSERT_NEAR(hit->distance, length(aim - from), 1e-9);
            }
        }
    }
}

TEST(Casts, AreAccurateAcrossTheSeamOfAFloorFourKilometresWide) {
    const World world = world_of(*Mesh::from_heights({std::vector<float>(4, 200), 2, 4000}));
    Dice dice(3);
    for (int i = 0; i < 2000; ++i) {
        const double along_seam = dice.between(100, 3900);
        const Vec3 aim{along_seam, 200, along_seam};
        const Vec3 offset = direction(dice.between(0, 360)) * 40 + unit_y * dice.between(0.01, 5);
        const double radius = 0.25 * (i % 2);
        const Vec3 centre = aim + unit_y * radius;
        const Hit hit = world.cast({centre + offset, centre - offset, radius})->value();
        ASSERT_THAT(hit.point, is_near(aim, 1e-5));
        ASSERT_THAT(hit.normal, is_near(unit_y, 1e-5));
    }
}

TEST(Casts, MeetFacesEdgesAndCornersOfABox) {
    const World world = world_of(*Mesh::box({2, 2, 2}));
    const auto drop = [&](double x, double z) { return *world.cast({{x, 5, z}, {x, -5, z}, 0.5}); };
    EXPECT_EQ(drop(0.2, 0.4).value().distance, 3.5);
    EXPECT_NEAR(drop(1.3, 0).value().distance, 4 - 0.4, 1e-12);
    EXPECT_THAT(drop(1.3, 0).value().normal, is_near({0.6, 0.8, 0}));
    EXPECT_FALSE(drop(1.3, 0).value().back);
    EXPECT_THAT(drop(1.24, 1.32).value().point, is_near({1, 1, 1}));
    EXPECT_NEAR(drop(1.24, 1.32).value().distance, 4 - 0.3, 1e-12);
    EXPECT_FALSE(drop(1.501, 0));
    EXPECT_FALSE(drop(1.36, 1.36));
}

TEST(Casts, MeetAFaceFromBehindWithTheNormalTowardThem) {
    const World world = world_of(*Mesh::box({2, 2, 2}));
    for (const double radius : {0.0, 0.25}) {
        const Hit hit = world.cast({{0, 0.1, 0.3}, {4, 0.1, 0.3}, radius})->value();
        EXPECT_EQ(hit.distance, 1 - radius);
        EXPECT_EQ(hit.normal, -unit_x);
        EXPECT_TRUE(hit.back);
    }
}

TEST(Casts, IncludeBothTheirEnds) {
    const World world = world_of(*Mesh::box({2, 2, 2}));
    EXPECT_EQ(world.cast({{0, 3, 0}, {0, 1, 0}})->value().distance, 2);
    EXPECT_FALSE(*world.cast({{0, 3, 0}, {0, 1.000001, 0}}));
    EXPECT_EQ(world.cast({{0, 1, 0}, {0, 3, 0}})->value().distance, 0);
    EXPECT_FALSE(*world.cast({{0, 1.000001, 0}, {0, 3, 0}}));
}

TEST(Casts, ASphereThatStartsInAFaceMeetsItAtOnce) {
    const World world = world_of(*Mesh::box({2, 2, 2}));
    const Vec3 from{0.1, 1.2, 0.3};
    for (const Vec3 way : {Vec3{}, unit_y, -unit_y, unit_x}) {
        const Hit hit = world.cast({from, from + way, 0.25})->value();
        EXPECT_EQ(hit.distance, 0);
        EXPECT_THAT(hit.normal, is_near(unit_y));
        EXPECT_FALSE(hit.back);
    }
    EXPECT_FALSE(*world.cast({from, from, 0.19}));
}

TEST(Casts, MayBeAsLongAndWideAsTheWorld) {
    const World world = world_of(*Mesh::box({2, 2, 2}));
    EXPECT_EQ(world.cast({{0.5, 3, 0}, {0.5, -1e9, 0}})->value().distance, 2);
    EXPECT_EQ(world.cast({{0.5, 1e9, 0}, {0.5, -1e9, 0}})->value().distance, 1e9 - 1);
    EXPECT_EQ(world.cast({{0, 3, 0}, {0, 4, 0}, 1e9})->value().distance, 0);
}

TEST(Casts, TiesGoToTheLowestFace) {
    Soup soup;
    for (int i = 0; i < 300; ++i)
        soup.add({Vec3{-1.0 - i % 7, 0, -1}, Vec3{0, 0, 1.0 + i % 5}, Vec3{1, 0, -1}});
    EXPECT_EQ(world_of(soup.mesh()).cast({unit_y, -unit_y})->value().face, 0U);
}

TEST(Casts, CanPassOneWayFaces) {
    Soup soup;
    for (const double y : {0.0, 1.0}) soup.add({Vec3{-1, y, -1}, Vec3{0, y, 1}, Vec3{1, y, -1}});
    soup.labels[1].one_way = true;
    const World world = world_of(soup.mesh());
    EXPECT_EQ(world.cast({unit_y * 3, -unit_y})->value().distance, 2);
    EXPECT_EQ(world.cast({.from = unit_y * 3, .to = -unit_y, .hits_one_way = false})->value().distance, 3);
}

}  // namespace
}  // namespace gambol
