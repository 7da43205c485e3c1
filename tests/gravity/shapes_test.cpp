// Random play on planets of awkward shapes, judged by the oracle's own geometry.
#include "gravity/space.hpp"

namespace gambol::hazards {
namespace {

Faces inside_out(Faces faces) {
    for (Triangle& face : faces) std::swap(face[1], face[2]);
    return faces;
}

/// A side view, of points (distance from Y, height), swept round Y.
Faces revolved(const std::vector<Vec2>& outline, int facets) {
    Faces faces;
    for (int facet = 0; facet < facets; ++facet) {
        const auto at = [&](std::size_t point, int turn) {
            return direction(360.0 * (facet + turn) / facets) * outline[point].x + unit_y * outline[point].y;
        };
        for (std::size_t point = 1; point < outline.size(); ++point)
            faces = std::move(faces) + quad(at(point - 1, 0), at(point - 1, 1), at(point, 1), at(point, 0));
    }
    return faces;
}

Faces lumpy(Faces faces, double roughness) {
    for (Triangle& face : faces) {
        for (Vec3& corner : face)
            corner = corner * (1 + roughness * sine(97 * corner.x + 61 * corner.y) * cosine(83 * corner.z));
    }
    return faces;
}

struct Shape {
    const char* name;
    Faces (*faces)();
    Vec3 start;
    double least_spread;  ///< Degrees that up must come to differ by, so that the play went round it.
};

const std::array shapes{
    Shape{"Doughnut",
          [] {
              return revolved(arc({8, 0}, 3, 0, 360, 12), 20);
          },
          {8, 3.1, 0},
          150},
    Shape{"Bowl",
          [] {
              return revolved({{0, -3}, {7, -3}, {9, 4}, {7.5, 4}, {4, 0}, {0, 0}}, 12);
          },
          {0, 0, 0},
          150},
    Shape{"Rock", [] { return lumpy(globe(7, 1), 0.2); }, {0, 9, 0}, 150},
    Shape{"Hollow", [] { return inside_out(globe(12, 2)) + globe(13, 2); }, {0, -11, 0}, 150},
    Shape{"InsideOneSkin", [] { return globe(12, 2); }, {0, -11, 0}, 150},
    Shape{"Slab",
          [] {
              return block({-6, -0.1, -6}, {6, 0, 6});
          },
          {0, 0, 0},
          170},
    Shape{"Sheet", [] { return sheet(12); }, {0, 0, 0}, 170},
    Shape{"Elbow",
          [] {
              return block({-8, -3, -3}, {8, 0, 3}) + block({5, 0, -3}, {8, 12, 3});
          },
          {0, 0, 0},
          150},
    Shape{"Pebble", [] { return globe(1, 2); }, {0, 1, 0}, 150},
    Shape{"Tetrahedron",
          [] {
              return revolved({{0, -3}, {8, -3}, {0, 8}}, 3);
          },
          {0, -3.1, 0},
          100}};

class Shapes : public testing::TestWithParam<Shape> {};
INSTANTIATE_TEST_SUITE_P(, Shapes, testing::ValuesIn(shapes),
                         [](const auto& test) { return test.param.name; });

void judge(const Space& space, const Oracle& oracle) {
    int in_the_air = 0;
    for (std::size_t tick = 1; tick < space.path.size(); ++tick) {
        const Report &before = space.path[tick - 1], &after = space.path[tick];
        const auto centre = [](const Report& report) {
            return report.position + report.up * (report.height / 2);
        };
        const auto where = [&] {
            return fmt::format("tick {}, {} at {}, up {}", tick, after.state, after.position, after.up);
        };
        ASSERT_FALSE(oracle.crossing(centre(before), centre(after))) << where();
        ASSERT_FALSE(oracle.crossing(after.position + after.up * 0.02,
                                     after.position + after.up * (after.height - 0.02)))
            << where();
        ASSERT_FALSE(after.crushed) << where();
        in_the_air = after.grounded ? 0 : in_the_air + 1;
        ASSERT_LT(in_the_air, 240) << where();
    }
    EXPECT_LE(space.fastest_turn(), 12 + 1e-6);
    EXPECT_TRUE(space.changes.empty());
}

TEST_P(Shapes, RandomPlayStaysOnItAndOutOfItAndComesToRest) {
    Faces faces = GetParam().faces();
    const Mesh mesh = make_mesh(faces);
    const Oracle oracle(faces);
    double spread = 0;
    for (int episode = 0; episode < 30 && !HasFailure(); ++episode) {
        SCOPED_TRACE(episode);
        Random random(episode);
        Space space;
        space.add_planet(mesh);
        space.enter({.moveset = walker(std::array{"galaxy", "modern", "galaxy", "plain"}.at(episode % 4)),
                     .position = GetParam().start});
        while (space.path.size() < 1500) {
            Input input = random.chance(0.1) ? Input{} : toward(random.between(0, 360));
            input.jump = random.chance(0.3);
            input.crouch = random.chance(0.08);
            input.action = random.chance(0.08);
            space.run(static_cast<int>(random.between(3, 80)), input);
        }
        space.run(420);
        judge(space, oracle);
        EXPECT_TRUE(space.now().grounded);
        EXPECT_LT(space.fastest_turn(space.path.size() - 30), 0.01)
            << fmt::format("at {}, up {}", space.now().position, space.now().up);
        for (const Report& report : space.path)
            spread = std::max(spread, angle_between(report.up, space.path[0].up));
    }
    EXPECT_GT(spread, GetParam().least_spread);
}

}  // namespace
}  // namespace gambol::hazards
