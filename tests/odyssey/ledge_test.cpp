// Ledges in awkward geometry, judged by the hazard rig's oracle.
#include "hazards/rig/stage.hpp"
#include "odyssey/odyssey.hpp"

namespace gambol {
namespace {

using hazards::Faces;

constexpr double top = 10, face = 2;

Faces cliff(double depth = 9) { return hazards::block({-9, 0, face}, {9, top, face + depth}); }

/// The cliff, with a top that rises away from its edge.
Faces sloped_cliff(double degrees) {
    Faces faces = cliff(3);
    for (Triangle& triangle : faces) {
        for (Vec3& corner : triangle) {
            if (corner.y > top / 2) corner.y += (corner.z - face) * std::tan(degrees * degree);
        }
    }
    return faces;
}

struct Attempt {
    bool caught = false, climbed = false;
};

/// Falls against the face with the stick toward it, and must never be in a solid or pass through one.
Attempt attempt(const Faces& faces, hazards::Cut cut = hazards::Cut::coarse, Vec3 start = {0, top - 1.2, 1},
                double facing = 0) {
    const hazards::Stage stage(faces, {.build = hazards::builds[1], .cut = cut});
    Player player({.moveset = odyssey(), .position = start, .facing = facing}, stage.bodies);
    Attempt result;
    for (int tick = 0; tick < 90 && !result.climbed; ++tick) {
        const Vec3 before = player.now().position;
        const Report now = player.run(1, {.move = stick_at(facing)});
        EXPECT_LT(stage.fixed.overlap({stage.build, now.position}), 0.01) << now.state;
        EXPECT_FALSE(stage.fixed.crossing(before + unit_y, now.position + unit_y));
        result.caught = result.caught || now.state == "ledge_hang";
        result.climbed =
            now.grounded && now.state.find("ledge") == std::string_view::npos && now.position.y > top - 0.5;
    }
    EXPECT_EQ(result.caught, result.climbed);
    return result;
}

Player hanging(const std::vector<BodySettings>& bodies = {level_floor(), wall_at(face, top)}) {
    Player player(bodies, {0, top - 2, face - body_radius - 0.05});
    EXPECT_EQ(player.run(10).state, "ledge_hang");
    return player;
}

TEST(Ledges, AreClimbedHoweverTheMeshIsCut) {
    using enum hazards::Cut;
    for (const hazards::Cut cut : {coarse, fine, separate, flipped}) {
        for (const double facing : {0, 40})
            EXPECT_TRUE(attempt(cliff(), cut, {0, top - 1.2, 1.1}, facing).climbed);
    }
}

TEST(Ledges, AreCaughtWithinReach) {
    for (const double miss : {-0.02, 0.02}) {
        Player player({wall_at(face, top)}, {0, top - 2.03 / 2 - 120 * cm - miss, face - body_radius});
        EXPECT_EQ(player.run(1).state, miss < 0 ? "ledge_hang" : "wall_slide");
    }
}

TEST(Ledges, NeedAGentleTop) {
    for (const double degrees : {-42, -20, 20, 42})
        EXPECT_TRUE(attempt(sloped_cliff(degrees)).climbed) << degrees;
    for (const double degrees : {-45, 45, 58}) EXPECT_FALSE(attempt(sloped_cliff(degrees)).caught) << degrees;
}

TEST(Ledges, MayBeThin) {
    for (const double depth : {0.03, 0.1, 0.4}) EXPECT_TRUE(attempt(cliff(depth)).climbed) << depth;
    EXPECT_TRUE(
        attempt(hazards::block({-9, top - 0.1, face}, {9, top, 9}), {}, {0, top - 0.8, 1.25}).climbed);
}

TEST(Ledges, NeedRoomToStand) {
    using hazards::operator+;
    for (const double room : {0.3, 1.0, 1.9, 2.1}) {
        for (const double eave : {0.0, 0.5}) {
            const Faces roof = hazards::block({-9, top + room, face - eave}, {9, 2 * top, 9});
            EXPECT_EQ(attempt(cliff() + roof, {}, {0, top - 2, 1.25}).climbed, room > 2.03) << room;
        }
    }
    for (const double shelf : {0.0, 0.3, 0.6, 0.8})
        EXPECT_EQ(attempt(cliff() + hazards::block({-9, top, face + shelf}, {9, 20, 9})).climbed,
                  shelf > body_radius)
            << shelf;
}

TEST(Ledges, AreClimbedAtCorners) {
    using hazards::operator+;
    EXPECT_TRUE(attempt(cliff(), {}, {-9.6, top - 1.2, face - 0.6}, 45).climbed);
    for (const double side : {top, 2 * top})
        EXPECT_TRUE(
            attempt(cliff() + hazards::block({0.75, 0, -9}, {9, side, face}), {}, {0, top - 1.2, 1.25})
                .climbed);
}

TEST(Ledges, AreNeverOneWayFacesAlone) {
    BodySettings shelf = wall_at(face, top);
    shelf.label.one_way = true;
    Player player({level_floor(), shelf}, {0, top - 1.5, 1.2});
    player.land(forward);
    EXPECT_THAT(player.states, testing::Not(testing::Contains("ledge_hang")));
}

TEST(Ledges, HoldStillUntilLeft) {
    Player player = hanging();
    const Vec3 place = player.now().position;
    EXPECT_EQ(player.run(300).position, place);

    player.run(1, jumping);
    EXPECT_NEAR(player.velocity().y, 18.5, 1e-6);
    player.land();
    EXPECT_NEAR((player.peak - place.y) / cm, 123.5, 0.01);
    EXPECT_NEAR(player.run(30).position.y, top, 1e-4);

    for (const Input& input : {crouching, backward}) {
        Player dropping = hanging();
        dropping.run(1, input);
        dropping.land();
        EXPECT_EQ(dropping.now().position.y, 0);
    }
}

TEST(Ledges, CarryTheBodyOnAPlatform) {
    for (const Platform& motion :
         {Platform{.travel = {6, 3, 0}, .period = 4}, {.travel = {0, -2, 1}, .period = 4}, {.spin = 40}}) {
        BodySettings tower = block({-2, 0, face}, {2, top, face + 4});
        tower.platform = motion;
        Player player({}, {0, top - 2, face - body_radius - 0.05});
        const Body body = *player.world.add_body(tower);
        const auto place = [&] { return to_local(*player.world.pose(body), player.now().position); };
        ASSERT_EQ(player.run(20).state, "ledge_hang");
        const Vec3 held = place();
        EXPECT_EQ(player.run(200).state, "ledge_hang");
        EXPECT_THAT(place(), Near(held, 0.002));
        player.until("ledge_climb", {.move = stick_at(player.now().facing + 10)});
        player.until("idle");
        EXPECT_NEAR(place().y, top / 2, 1e-3);
        EXPECT_NEAR(place().x, held.x, 0.01);
    }
}

TEST(Ledges, AreLostWithTheirBodyOrTheWayUp) {
    Player player({level_floor()}, {0, top - 2, face - body_radius});
    const Body wall = *player.world.add_body(wall_at(face, top));
    ASSERT_EQ(player.run(10).state, "ledge_hang");
    require(player.world.remove_body(wall));
    EXPECT_FALSE(player.run(1).grounded);

    Player blocked = hanging();
    blocked.until("ledge_climb", forward);
    static_cast<void>(*blocked.world.add_body(block({-9, top, face}, {9, 20, face + 0.01})));
    blocked.run(200, forward);
    EXPECT_LE(blocked.now().position.z, face - body_radius + 1e-3);
    EXPECT_EQ(blocked.now().position.y, 0);
}

}  // namespace
}  // namespace gambol
