// Each named convention, against figures worked out by hand.
#include "gambol/conventions.hpp"
#include "yard.hpp"

namespace gambol {
namespace {

/// A floor, and a walk of one second to the right of forward, at 6 m/s.
struct Case {
    const char* name;
    double metre;
    gambol_vec3 floor_size, floor_position;
    Vec3 up, forward;
    gambol_vec2 stick;
    Vec3 end;
    double facing;
    Vec3 turn;  ///< The axis of the quarter turn that the body has then made.
};

const std::array<Case, 6> cases{{
    {"gambol", 1, {40, 1, 40}, {0, -0.5, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0}, {-6, 0, 0}, 270, {0, -1, 0}},
    {"unity", 1, {40, 1, 40}, {0, -0.5, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0}, {6, 0, 0}, 90, {0, 1, 0}},
    {"unreal", 100, {4000, 4000, 100}, {0, 0, -50}, {0, 0, 1}, {1, 0, 0}, {0, 1}, {0, 600, 0}, 90, {0, 0, 1}},
    {"blender", 1, {40, 40, 1}, {0, 0, -0.5}, {0, 0, 1}, {0, -1, 0}, {-1, 0}, {-6, 0, 0}, 270, {0, 0, -1}},
    {"godot", 1, {40, 1, 40}, {0, -0.5, 0}, {0, 1, 0}, {0, 0, -1}, {1, 0}, {6, 0, 0}, 270, {0, -1, 0}},
    {"pixels",
     32,
     {1280, 32, 1280},
     {0, 16, 0},
     {0, -1, 0},
     {0, 0, -1},
     {-1, 0},
     {-192, 0, 0},
     270,
     {0, 1, 0}},
}};

void PrintTo(const Case& host, std::ostream* out) {
    *out << host.name;
}  // NOLINT(readability-identifier-naming)

gambol_vec3 plain(Vec3 a) { return {a.x, a.y, a.z}; }

class Named : public testing::TestWithParam<Case> {
protected:
    const Case& host = GetParam();
    const Yard yard{usual_world(host.name)};
    const gambol_body floor = yard.add_box(host.floor_size, host.floor_position);
    const gambol_character hero = yard.add_character();
    const double tolerance = 1e-5 * host.metre;
};

INSTANTIATE_TEST_SUITE_P(Conventions, Named, testing::ValuesIn(cases), testing::PrintToStringParamName());

TEST_P(Named, WalksToItsRight) {
    yard.steer(hero, host.stick);
    yard.run(60);
    const gambol_report report = yard.report(hero);
    EXPECT_THAT(vec(report.position), is_near(host.end, tolerance));
    EXPECT_THAT(vec(report.velocity), is_near(host.end, tolerance));
    EXPECT_THAT(vec(report.up), is_near(host.up));
    EXPECT_THAT(vec(report.ground.normal), is_near(host.up));
    EXPECT_NEAR(report.facing, host.facing, 1e-9);
    EXPECT_NEAR(report.height, 1.6 * host.metre, tolerance);

    const auto [x, y, z, w] = got<gambol_pose>(gambol_get_pose, yard.world, hero).rotation;
    EXPECT_THAT((Vec3{x, y, z} / w), is_near(host.turn));
    EXPECT_THAT(rotate({x, y, z, w}, host.forward), is_near(normalized(host.end)));
}

// 8 m/s against 20 m/s^2 peaks at 1.6 m, after 0.4 s.
TEST_P(Named, JumpsAlongItsUp) {
    yard.steer(hero, {}, GAMBOL_JUMP);
    EXPECT_NEAR(event_named(yard.run(24), "jumped").value, 8 * host.metre, tolerance);
    EXPECT_THAT(yard.position(hero), is_near(host.up * (1.6 * host.metre), tolerance));
    const gambol_event landed = event_named(yard.run(30), "landed");
    EXPECT_NEAR(landed.value, 8 * host.metre, 0.4 * host.metre);
    EXPECT_THAT(vec(landed.direction), is_near(host.up));
}

TEST_P(Named, TheStickFollowsTheCamera) {
    const auto camera = got<gambol_camera>(gambol_add_camera, yard.world, hero);
    const auto controls = got<gambol_controls>(gambol_create_controls, yard.world, yard.moveset);
    const auto view = got<gambol_view>(gambol_get_view, yard.world, camera);
    EXPECT_THAT(vec(view.forward), is_near(host.forward * cosine(20) - host.up * sine(20), 1e-6));
    EXPECT_NEAR(view.near_plane, 0.1 * host.metre, tolerance);

    ok(gambol_controls_set_key(controls, GAMBOL_KEY_RIGHT, true));
    const auto input = got<gambol_input>(gambol_controls_next, controls, &view, nullptr, 1.0 / 60);
    EXPECT_NEAR(input.move.x, host.stick.x, 1e-6);
    EXPECT_NEAR(input.move.y, host.stick.y, 1e-6);
    ok(gambol_controls_drive(controls, yard.world, hero, camera, 1.0 / 60));
    yard.run(1);
    EXPECT_THAT(vec(yard.report(hero).velocity), is_near(host.end, tolerance));
    ok(gambol_destroy_controls(controls));
}

// Three samples by two, 2 m apart, that rise by 1 m along each column and 3 m along the row.
TEST_P(Named, AHeightFieldRunsAlongTheLevelAxes) {
    std::array<float, 6> samples{5, 6, 7, 8, 9, 10};
    for (float& sample : samples) sample *= static_cast<float>(host.metre);
    const gambol_heights heights{samples.data(), 6, 3, 2 * host.metre, nullptr, 0, nullptr, 0};
    yard.add(got<gambol_mesh>(gambol_create_height_field, yard.world, &heights), yard.usual_body());
    const Vec3 place = (host.up.y != 0 ? Vec3{3, 0, 0.5} : Vec3{3, 0.5, 0}) * host.metre;
    const gambol_hit hit = yard.cast(plain(place + host.up * (20 * host.metre)), plain(place));
    EXPECT_NEAR(hit.distance, (20 - 5 - 1.5 - 0.75) * host.metre, tolerance);
    EXPECT_FALSE(hit.back);
}

// A line that is 2 m up, from 1 m to 3 m along the axis that is neither up nor forward.
TEST_P(Named, AnOutlinesFrontIsOnTop) {
    const Vec3 side = host.forward.x != 0 ? unit_y : unit_x;
    const double height = 2 * host.metre * (host.up.y + host.up.z);
    const std::array<gambol_vec2, 2> points{{{host.metre, height}, {3 * host.metre, height}}};
    const gambol_outline line{points.data(), 2, false, {}};
    yard.add(got<gambol_mesh>(gambol_create_extrusion, yard.world, &line, 1U, 0.0), yard.usual_body());
    const Vec3 place = (side * 2 + host.forward * 0.9) * host.metre;
    const gambol_hit hit = yard.cast(plain(place + host.up * (5 * host.metre)), plain(place));
    EXPECT_NEAR(hit.distance, 3 * host.metre, tolerance);
    EXPECT_FALSE(hit.back);
}

TEST_P(Named, AMeshComesBackAsItWasGiven) {
    const std::array<float, 9> positions{100, 200, 300, 400, 200, 300, 100, 700, 900};
    const std::array<std::uint32_t, 3> indices{0, 1, 2};
    const gambol_label label{GAMBOL_SURFACE_SLIPPERY, true, false, 77};
    const gambol_triangles triangles{positions.data(), 9, indices.data(), 3, &label, 1};
    const auto mesh = got<gambol_mesh>(gambol_create_mesh, yard.world, &triangles);
    const gambol_face face = listed<gambol_face>(gambol_mesh_faces, yard.world, mesh).at(0);
    EXPECT_THAT(cross(vec(face.b) - vec(face.a), vec(face.c) - vec(face.a)),
                is_near({0, -180'000, 150'000}, 1));
    EXPECT_EQ(face.label.tag, 77);
    const auto bounds = got<gambol_box>(gambol_mesh_bounds, yard.world, mesh);
    EXPECT_THAT(vec(bounds.low), is_near({100, 200, 300}, 1e-3));
    EXPECT_THAT(vec(bounds.high), is_near({400, 700, 900}, 1e-3));
    yard.add(mesh, yard.usual_body());
    EXPECT_FALSE(yard.cast({150, 300, 2000}, {150, 300, 300}).back);
}

TEST(Conventions, ConvertTheStructsOfCpp) {
    const Conversion in = *Conventions::unreal().inward();
    const Conversion out = *Conventions::unreal().outward();
    EXPECT_THAT(in.point({100, 200, 300}), is_near({-2, 3, 1}));
    EXPECT_THAT(in.size({100, 200, 300}), is_near({2, 3, 1}));
    EXPECT_EQ(in.facing(30), 330);
    EXPECT_EQ(out(Event{.name = events::pushed, .value = 2}).value, 200);
    EXPECT_EQ(out(Event{.name = events::collected, .value = 2}).value, 2);

    // A 2D game's right is a facing of 90, as it is in gambol.
    EXPECT_THAT(Conventions::pixels(16).inward()->point({32, 48, 0}), is_near({2, -3, 0}));
    EXPECT_EQ(Conventions::pixels(16).inward()->facing(90), 90);
    EXPECT_TRUE(Conventions{}.inward()->changes_nothing());
}

TEST(Conventions, RefuseWhatMakesNoSense) {
    EXPECT_REFUSED((Conventions{.up = Axis::minus_z}.inward()), "two different axes");
    EXPECT_REFUSED((Conventions{.unit = 0}.outward()), "unit is 0");
    EXPECT_REFUSED(Conventions::pixels(0).inward(), "unit is inf");
    EXPECT_REFUSED(Conventions::named("unrael"), "unreal");
}

}  // namespace
}  // namespace gambol
