// Meshes from 2D outlines.
#include <algorithm>

#include "gambol/outline.hpp"
#include "gambol/world.hpp"
#include "support/dice.hpp"
#include "support/matchers.hpp"

namespace gambol {
namespace {

Outline block(double x, double y, double width, double height, Label label = {}) {
    return {{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}, true, label};
}

struct Measures {
    std::size_t sides = 0;  ///< Of two triangles each.
    double perimeter = 0, front_area = 0, volume = 0;
};

/// Of a mesh 2 m deep.
Measures measure(const Mesh& mesh) {
    Measures found;
    for (std::uint32_t face = 0; face < mesh.triangle_count(); ++face) {
        const auto [a, b, c] = mesh.triangle(face);
        const Vec3 area = cross(b - a, c - a) / 2;
        found.volume += dot(a, area) / 3;
        if (a.z == 1 && b.z == 1 && c.z == 1) found.front_area += area.z;
        if (a.z == b.z && b.z == c.z) continue;
        ++found.sides;
        found.perimeter += length(area) / 2;
    }
    found.sides /= 2;
    return found;
}

void expect_solid(const std::vector<Outline>& outlines, std::size_t sides, double perimeter, double area) {
    const Measures found = measure(*extrude(outlines));
    EXPECT_EQ(found.sides, sides);
    EXPECT_NEAR(found.perimeter, perimeter, 0.002);
    EXPECT_NEAR(found.front_area, area, 0.002);
    EXPECT_NEAR(found.volume, 2 * area, 0.004);
}

struct Placed {
    explicit Placed(const std::vector<Outline>& outlines) {
        std::ignore = *world.add_body({.mesh = *extrude(outlines)});
    }
    std::optional<Hit> ray(Vec3 from, Vec3 to) const { return *world.cast({from, to}); }
    World world;
};

TEST(Outlines, APolygonIsASolidWhicheverWayItWinds) {
    Outline ell{{{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 2}, {0, 2}}, true};
    expect_solid({ell}, 6, 10, 4);
    std::ranges::reverse(ell.points);
    ell.points.push_back(ell.points.front());
    expect_solid({ell}, 6, 10, 4);
    EXPECT_EQ(extrude({&ell, 1}, 5)->bounds().low, (Vec3{0, 0, -2.5}));
    expect_solid({{{{0, 0}, {8, 6}, {8, 0}, {0, 6}}, true}}, 6, 32, 24);
}

TEST(Outlines, SolidsThatTouchAreOne) {
    expect_solid({block(0, 0, 1, 1), block(1, 0, 1, 1), block(2, 0, 1, 1)}, 4, 8, 3);
    expect_solid({block(0, 0, 3, 1), block(1, 1, 1, 1)}, 8, 10, 4);
    expect_solid({block(0, 0, 2, 2), block(1, 1, 2, 2)}, 8, 12, 7);
    expect_solid({block(0, 0, 2, 1), block(1, 0, 2, 1), block(1, 0, 2, 1)}, 4, 8, 3);
    expect_solid({block(0, 0, 3, 3), block(1, 1, 1, 1)}, 4, 12, 9);
    expect_solid({block(0, 0, 1, 1), block(1, 1, 1, 1)}, 8, 8, 2);
    expect_solid({block(0, 0, 3, 1), block(0, 2, 3, 1), block(0, 1, 1, 1), block(2, 0, 1, 3)}, 8, 16, 8);
    expect_solid({block(0, 0, 1, 1), block(1.0003, 0.0003, 1, 1)}, 4, 6, 2);
    expect_solid({block(0, 0, 1, 1), block(1.002, 0, 1, 1)}, 8, 8, 2);
}

TEST(Outlines, LabelsPartARunAndTheLaterWins) {
    const Placed placed({block(0, 0, 3, 1, {.tag = 1}), block(1, 0, 1, 1, {.tag = 2})});
    for (const auto& [x, tag] : {std::pair{0.5, 1U}, {1.5, 2U}, {2.5, 1U}})
        EXPECT_EQ(placed.ray({x, 2, 0}, {x, 0, 0})->label.tag, tag);
    EXPECT_EQ(placed.ray({0.5, 0.5, 0}, {9, 0.5, 0})->point.x, 3);
}

TEST(Outlines, AOneWaySolidHasNoUndersideAndOpensNoWall) {
    const Placed placed({block(0, 0, 1, 1, {.one_way = true}), block(1, 0, 1, 1)});
    EXPECT_NEAR(placed.ray({0.5, -1, 0}, {0.5, 2, 0})->point.y, 1, 1e-9);
    const Cast sideways{.from = {-1, 0.5, 0}, .to = {3, 0.5, 0}, .hits_one_way = false};
    EXPECT_NEAR((*placed.world.cast(sideways))->point.x, 1, 1e-9);
}

TEST(Outlines, LinesThatContinueEachOtherAreOneFace) {
    const std::vector<Outline> lines{
        {{{0, 0}, {1, 0.3}, {2, 0.6}}}, {{{3, 0.9}, {2, 0.6}}}, {{{0, 0}, {1, 0.3}}}};
    EXPECT_EQ(extrude(lines)->triangle_count(), 2);
    EXPECT_FALSE(Placed({lines[0]}).ray({1, 2, 0}, {1, -1, 0})->back);
    EXPECT_TRUE(Placed({lines[1]}).ray({2.5, 2, 0}, {2.5, -1, 0})->back);
}

TEST(Outlines, AFineCurveStaysACurve) {
    Outline disc{.closed = true};
    for (int step = 0; step < 3600; ++step)
        disc.points.push_back({5 * cosine(step / 10.0), 5 * sine(step / 10.0)});
    const Placed placed({disc});
    for (const Vec2 point : disc.points)
        ASSERT_NEAR(placed.ray({}, {2 * point.x, 2 * point.y, 0})->distance, 5, outline_tolerance / 2 + 1e-6);
}

bool covers(const Outline& triangle, Vec3 point) {
    int sides = 0;
    for (std::size_t at = 0; at < 3; ++at) {
        const Vec2 a = triangle.points[at], b = triangle.points[(at + 1) % 3];
        const double side = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
        if (side != 0) sides += side > 0 ? 1 : -1;
    }
    return std::abs(sides) == 3;
}

/// Corners on a coarse grid share edges and lines, and shaking them tries the tolerance.
std::vector<Outline> heap_of_triangles(Dice& dice, double shake) {
    std::vector<Outline> heap(2 + dice.below(20), {.closed = true});
    const auto coordinate = [&] {
        const double whole = dice.below(7);
        return whole + dice.between(-shake, shake);
    };
    for (Outline& triangle : heap) {
        for (int corner = 0; corner < 3; ++corner) triangle.points.push_back({coordinate(), coordinate()});
    }
    return heap;
}

TEST(Outlines, AnyHeapOfTrianglesBecomesItsUnion) {
    Dice dice(7);
    for (std::size_t trial = 0; trial < 400; ++trial) {
        const std::vector<Outline> heap =
            heap_of_triangles(dice, std::array{0.0, 0.0004, 0.002, 0.5}[trial % 4]);
        const auto covered = [&](Vec3 point) {
            return std::ranges::any_of(heap,
                                       [&](const Outline& triangle) { return covers(triangle, point); });
        };
        const Placed placed(heap);
        for (int probe = 0; probe < 50; ++probe) {
            const Vec3 point{dice.between(0, 6), dice.between(0, 6), 0}, way = dice.unit();
            const bool inside = covered(point);
            const auto differs = [&](Vec3 offset) { return covered(point + offset * 0.005) != inside; };
            if (std::ranges::any_of(std::array{unit_x, -unit_x, unit_y, -unit_y}, differs)) continue;
            ASSERT_EQ(placed.ray(point, point + unit_z * 2).has_value(), inside) << trial;
            // From inside every ray meets the back of a face, and from outside none does.
            const std::optional<Hit> hit = placed.ray(point, point + way * 20);
            ASSERT_EQ(hit && hit->back, inside) << trial;
        }
        const Measures found = measure(*extrude(heap));
        ASSERT_NEAR(found.volume, 2 * found.front_area, 0.001) << trial;
    }
}

TEST(Outlines, RefuseWhatCannotBe) {
    EXPECT_EQ(extrude({})->triangle_count(), 0);
    EXPECT_REFUSED(extrude(std::array{block(0, 0, 1, 1)}, 0), "depth 0");
    EXPECT_REFUSED(extrude(std::array{block(0, 0, 1, 1), block(0, not_a_number, 1, 1)}),
                   "outline 1: a point is");
    EXPECT_REFUSED(extrude(std::array{Outline{{{0, 0}, {1, 1}}, true}}), "at least 3 points");
    std::vector<Outline> lattice;
    for (int bar = 0; bar < 1000; ++bar)
        lattice.insert(lattice.end(), {block(bar, -1, 0.5, 1002), block(-1, bar, 1002, 0.5)});
    EXPECT_REFUSED(extrude(lattice), "too many edges meet or cross near");
}

}  // namespace
}  // namespace gambol
