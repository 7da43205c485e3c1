// A character under an up that fields change.
#include "gravity/space.hpp"

namespace gambol::hazards {
namespace {

using enum FieldShape;

/// Fills the space beyond z = 10, and pulls down a +Y that is tilted toward +X.
FieldSettings tilted_zone(double degrees) {
    return {.shape = parallel_box,
            .position = {0, 0, 510},
            .rotation = rotation_about(unit_z, -degrees),
            .size = {1000, 1000, 1000}};
}

Vec3 centre_of(const Report& report) { return report.position + report.up * (report.height / 2); }

Moveset weightless() {
    Moveset moveset = *preset("modern");
    EXPECT_TRUE(moveset.set("vector_air.gravity", 0.0));
    return moveset;
}

/// Flies until up first changes.
void drift_into_the_zone(Space& space) {
    while (space.now().up == unit_y) space.run(1);
}

TEST(Turning, AGradualChangeActsAtOnceAndCarriesTheVelocity) {
    Space space;
    *space.world.add_field(tilted_zone(71));
    space.enter({.moveset = weightless(), .velocity = {0, 3, 8}});
    drift_into_the_zone(space);
    const Vec3 up{sine(71), cosine(71), 0};
    EXPECT_THAT(space.now().up, is_near(up));
    EXPECT_THAT(space.now().velocity, is_near(up * 3 + unit_z * 8));
    EXPECT_EQ(space.now().facing, 0);
    ASSERT_EQ(space.changes.size(), 1U);
    EXPECT_FALSE(space.changes[0].from);
    EXPECT_EQ(space.changes[0].to, space.now().planet);
    EXPECT_THAT(space.changes[0].direction, is_near(up));
}

TEST(Turning, AnAbruptChangeStopsTheFallHalvesTheRestAndTurnsAboutTheCentre) {
    for (const double degrees : {73.0, 120.0, 180.0}) {
        Space space;
        *space.world.add_field(tilted_zone(degrees));
        space.enter({.moveset = weightless(), .velocity = {4, 3, 8}});
        drift_into_the_zone(space);
        const Report& before = space.path[space.path.size() - 2];
        EXPECT_THAT(space.now().up, is_near({sine(degrees), cosine(degrees), 0}));
        EXPECT_THAT(space.now().velocity, is_near({2, 0, 4}));
        EXPECT_THAT(centre_of(space.now()), is_near(centre_of(before) + Vec3{2, 0, 4} / 60));
    }
}

TEST(Turning, AnAbruptChangeHoldsForAQuarterOfASecond) {
    for (const double rate : {30.0, 60.0, 120.0}) {
        Space space{World({.rate = rate})};
        const Field zone = *space.world.add_field(tilted_zone(180));
        space.enter({.moveset = weightless(), .velocity = {0, 0, 8}});
        drift_into_the_zone(space);
        ASSERT_ACCEPTED(space.world.remove_field(zone));
        int held = 0;
        for (; space.now().up.y < 0; ++held) space.run(1);
        EXPECT_NEAR(held, rate / 4, 0.5);
        EXPECT_THAT(space.now().up, is_near(unit_y));
        EXPECT_EQ(space.changes.size(), 2U);
    }
}

TEST(Turning, WhereFeetAndCentreDisagreeTheOneNearerThePresentGravityWins) {
    // Each zone holds the centre of a standing body, and not its feet.
    for (const auto& [degrees, wins] : {std::pair{25.0, true}, {27.0, false}}) {
        Space space;
        *space.world.add_field({.shape = parallel, .priority = -1});
        space.enter({.moveset = weightless()});
        *space.world.add_field({.shape = parallel,
                                .position = {0, 0.8, 0},
                                .rotation = rotation_about(unit_z, degrees),
                                .range = 0.5});
        space.run(1);
        EXPECT_NEAR(angle_between(space.now().up, unit_y), wins ? degrees : 0, 1e-9);
    }
}

TEST(Turning, WithNoGravityAFlightKeepsItsUpAndAStandingBodyTakesTheGrounds) {
    Space space;
    space.world.set_ordinary_gravity(false);
    *space.world.add_body({.mesh = mesh_of(incline(30, 40))});
    space.enter({.moveset = *preset("modern"), .position = {0, 3, 0}});
    ASSERT_TRUE(space.land(120));
    EXPECT_EQ(space.fastest_turn(), 0);
    space.run(2);
    EXPECT_THAT(space.now().up, is_near({0, cosine(30), -sine(30)}, 1e-6));
}

TEST(Turning, ALightFieldLowersTheTerminalSpeed) {
    Space space;
    *space.world.add_field({.shape = parallel, .light = true});
    space.enter({.moveset = *preset("odyssey")});
    space.run(120);
    EXPECT_NEAR(space.now().velocity.y, -15.22, 0.01);
}

TEST(Turning, ACharacterFeelsOnlyItsOwnCategoriesAndItsOwnOrdinaryGravity) {
    Space space;
    *space.world.add_field({.shape = parallel, .inverse = true, .categories = 2});
    space.enter({.moveset = weightless(), .up = unit_x});
    space.run(2);
    EXPECT_THAT(space.now().up, is_near(unit_x));
    ASSERT_ACCEPTED(space.world.set_field_filter(space.hero, {.categories = 3}));
    ASSERT_ACCEPTED(space.world.set_up(space.hero, unit_z));
    space.run(20);
    EXPECT_THAT(space.now().up, is_near(-unit_y));
    ASSERT_ACCEPTED(space.world.set_field_filter(space.hero, {}));
    space.run(1);
    EXPECT_THAT(space.now().up, is_near(unit_z));
}

TEST(Turning, TheDrawnBodyFollowsWithALagAndNoJump) {
    Space space;
    *space.world.add_field(tilted_zone(180));
    space.enter({.moveset = weightless(), .velocity = {0, 0, 8}});
    drift_into_the_zone(space);
    double expected = 180;
    for (int tick = 0; tick < 60; ++tick, space.run(1)) {
        expected -= std::min(12.0, expected * (1 - std::pow(2, -1 / (60 * 0.07))));
        const Pose drawn = *space.world.pose(space.hero);
        const Vec3 up = rotate(drawn.rotation, unit_y);
        ASSERT_NEAR(angle_between(up, space.now().up), expected, 1e-3) << tick;
        if (expected > 90) {
            ASSERT_THAT(drawn.position + up * 0.8, is_near(centre_of(space.now())));
        }
        ASSERT_THAT(rotate(drawn.rotation, unit_z), is_near(unit_z));
    }
}

TEST(Turning, AFlipInACorridorEndsOnItsCeilingAndOneWithNoRoomWaits) {
    const Faces corridor = block({-0.45, -1, -5}, {0.45, 0, 60}) + block({-0.45, 2, -5}, {0.45, 3, 60}) +
                           walls({{-0.45, -5}, {-0.45, 60}}) + walls({{0.45, -5}, {0.45, 60}});
    for (const double degrees : {180.0, 90.0}) {
        Space space;
        *space.world.add_body({.mesh = mesh_of(corridor)});
        *space.world.add_field(tilted_zone(degrees));
        space.enter({.moveset = *preset("modern")});
        space.run(150, toward(0));
        for (const Report& report : space.path) {
            ASSERT_FALSE(report.stuck);
            for (const Vec3 end : {report.position, report.position + report.up * 1.6})
                ASSERT_TRUE(std::abs(end.x) < 0.451 && end.y > -0.001 && end.y < 2.001)
                    << testing::PrintToString(end);
        }
        if (degrees == 180) {
            EXPECT_NEAR(space.now().position.y, 2, 1e-3);
        }
    }
}

TEST(Turning, NothingIsEverNotANumber) {
    const std::vector<std::vector<FieldSettings>> cases{
        {{}},
        {{.position = {0, 0.8, 0}}},
        {{.position = {0, 0.8, 5}}, {.position = {0, 0.8, -5}}},
        {{.shape = parallel}, {.shape = parallel, .inverse = true}},
        {{.shape = parallel, .inverse = true}},
        {{.shape = segment}},
        {{.shape = disk}},
        {{.shape = torus}},
        {{.shape = cone}},
        {{.shape = cube}},
        {{.shape = parallel_cylinder}},
        {{.shape = wire, .points = {{}, {}}}}};
    for (const std::string_view name : built_in_presets()) {
        for (const auto& fields : cases) {
            for (const bool fields_first : {true, false}) {
                Space space;
                if (!fields_first) space.enter({.moveset = *preset(name)});
                if (!fields_first) space.run(1);
                for (const FieldSettings& field : fields) *space.world.add_field(field);
                if (fields_first) space.enter({.moveset = *preset(name)});
                const Camera camera = *space.world.add_camera(space.hero);
                space.run(90);
                for (const Report& report : space.path)
                    ASSERT_TRUE(is_finite(report.position + report.velocity) &&
                                std::abs(length(report.up) - 1) < 1e-9);
                ASSERT_TRUE(
                    is_finite(space.world.view(camera)->position + space.world.pose(space.hero)->position));
                ASSERT_TRUE(is_finite(space.world.gravity_at({})->direction));
            }
        }
    }
}

}  // namespace
}  // namespace gambol::hazards
