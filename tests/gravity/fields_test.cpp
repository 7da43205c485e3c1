// Each shape of field, and how fields blend. The figures are worked out from the shapes.
#include "gravity/space.hpp"

namespace gambol::hazards {
namespace {

using enum FieldShape;

constexpr Vec3 none{}, down{0, -1, 0};
Vec3 along(double x, double y, double z) { return normalized(Vec3{x, y, z}); }

struct Sample {
    Vec3 point, direction;
    double distance = 0;
};

Pull pull_of(const FieldSettings& field, Vec3 point) {
    World world;
    world.set_ordinary_gravity(false);
    *world.add_field(field);
    return *world.gravity_at(point);
}

/// A rival that counts as a little nearer takes the point, and one a little further does not.
void expect_distance(const FieldSettings& field, Vec3 point, double distance) {
    for (const double nudge : {-1e-6, 1e-6}) {
        World world;
        const Field own = *world.add_field(field);
        *world.add_field({.shape = parallel, .base_distance = distance + nudge});
        EXPECT_EQ(world.gravity_at(point)->planet.field() == own, nudge > 0);
    }
}

/// As given, and then moved, turned, scaled and inverted.
void expect_field(FieldSettings field, std::initializer_list<Sample> samples) {
    for (int pass = 0; pass < 2; ++pass) {
        const Pose pose{field.position, field.rotation};
        for (const auto& [own, direction, distance] : samples) {
            SCOPED_TRACE(fmt::format("pass {}, at {}", pass, own));
            const Vec3 point = to_world(pose, own * field.scale);
            const Pull pull = pull_of(field, point);
            EXPECT_THAT(pull.direction,
                        is_near(rotate(field.rotation, field.inverse ? -direction : direction)));
            EXPECT_EQ(static_cast<bool>(pull.planet), direction != none);
            if (distance > 0) expect_distance(field, point, distance * field.scale);
        }
        field.position = {100, -20, 7};
        field.rotation = rotation_about(along(1, 2, 3), 115);
        field.scale = 2.5;
        field.inverse = true;
    }
}

TEST(Fields, Parallel) {
    expect_field({.shape = parallel}, {{{500, -3, 9}, down, 20}});
    expect_field({.shape = parallel, .range = 5, .base_distance = 3},
                 {{{3, 3.9, 0}, down, 3}, {{3, 4.1, 0}, none}});
}

TEST(Fields, ParallelBox) {
    expect_field(
        {.shape = parallel_box, .range = 0.1, .size = {2, 4, 6}},
        {{{0.9, -1.9, 2.9}, down, 20}, {{1.1, 0, 0}, none}, {{0, 2.1, 0}, none}, {{0, 0, -3.1}, none}});
    expect_field({.shape = parallel_box, .size = {2, 4, 6}, .measured_axis = 2}, {{{0.5, 1, -2}, down, 22}});
}

TEST(Fields, ParallelCylinder) {
    expect_field({.shape = parallel_cylinder, .radius = 6, .height = 3},
                 {{{3, 0.1, 4}, down, 25}, {{3, -0.1, 4}, none}, {{3, 3.1, 4}, none}, {{4.5, 1, 4.5}, none}});
}

TEST(Fields, Point) {
    expect_field({}, {{{3, 4, 0}, {-0.6, -0.8, 0}, 5}});
    expect_field({.range = 2, .offset = 4}, {{{3, 4, 0}, {-0.6, -0.8, 0}, 1}, {{0, 0, 6.1}, none}});
}

TEST(Fields, Segment) {
    expect_field(
        {.shape = segment, .height = 10},
        {{{3, 7, 4}, {-0.6, 0, -0.8}, 5}, {{3, 14, 0}, {-0.6, -0.8, 0}, 5}, {{0, -2, 0}, unit_y, 2}});
    expect_field({.shape = segment, .height = 10, .top_cap = false},
                 {{{3, 10.1, 0}, none}, {{0, -2, 0}, unit_y}});
    expect_field({.shape = segment, .height = 10, .bottom_cap = false},
                 {{{0, 12, 0}, down}, {{3, -0.1, 0}, none}});
    expect_field({.shape = segment, .height = 10, .sector = 90},
                 {{{3, 5, 4}, {-0.6, 0, -0.8}}, {{3, 5, -4}, none}, {{-3, 5, 4}, none}});
}

TEST(Fields, Disk) {
    expect_field({.shape = disk, .radius = 5},
                 {{{1, 2, 3}, down, 2}, {{1, -2, 3}, unit_y, 2}, {{8, 4, 0}, {-0.6, -0.8, 0}, 5}});
    expect_field({.shape = disk, .radius = 5, .both_sides = false}, {{{1, 2, 3}, down}, {{1, -2, 3}, none}});
    expect_field({.shape = disk, .radius = 5, .outer_edge = false}, {{{1, 2, 3}, down}, {{8, 4, 0}, none}});
    expect_field({.shape = disk, .radius = 5, .sector = 180}, {{{1, 2, -3}, down}, {{-1, 2, 3}, none}});
}

TEST(Fields, Torus) {
    expect_field({.shape = torus, .radius = 10, .width = 4}, {{{8, 2, 0}, down, 2},
                                                              {{0, -2, 7}, unit_y, 2},
                                                              {{13, 4, 0}, {-0.6, -0.8, 0}, 5},
                                                              {{3, 4, 0}, {0.6, -0.8, 0}, 5}});
    expect_field({.shape = torus, .radius = 10}, {{{0, 4, 7}, {0, -0.8, 0.6}, 5}});
    expect_field({.shape = torus, .radius = 10, .inner_edge = false},
                 {{{7, 0, 0}, none}, {{12, 0, 0}, -unit_x}});
    expect_field({.shape = torus, .radius = 10, .outer_edge = false},
                 {{{7, 0, 0}, unit_x}, {{12, 0, 0}, none}});
    expect_field({.shape = torus, .radius = 10, .both_sides = false}, {{{7, -1, 0}, none}});
    EXPECT_THAT(pull_of({.shape = torus, .radius = 3}, {0, 4, 0}).direction, is_near({0, -0.8, 0.6}));
}

TEST(Fields, Cube) {
    expect_field({.shape = cube, .size = {2, 4, 6}}, {{{0, 5, 1}, down, 3},
                                                      {{4, 6, 0}, {-0.6, -0.8, 0}, 5},
                                                      {{-2, -4, 5}, along(1, 2, -2), 3},
                                                      {{0.5, 0, 0}, none}});
    expect_field(
        {.shape = cube, .faces = {true, false, true, true, true, true}},
        {{{2, 0, 0}, none}, {{2, 2, 0}, none}, {{2, 2, 2}, none}, {{-2, 0, 0}, unit_x}, {{0.9, 2, 0}, down}});
}

TEST(Fields, Cone) {
    expect_field({.shape = cone, .radius = 3, .height = 4}, {{{5.5, 5, 0}, {-0.8, -0.6, 0}, 5},
                                                             {{0, 2, 1.4}, {0, -0.6, -0.8}},
                                                             {{0.3, 4.4, 0}, {-0.6, -0.8, 0}, 0.5},
                                                             {{1, -2, 1}, unit_y, 2},
                                                             {{6, -4, 0}, {-0.6, 0.8, 0}, 5}});
    expect_field({.shape = cone, .radius = 3, .height = 4, .bottom_cap = false}, {{{1, -2, 1}, none}});
    expect_field({.shape = cone, .radius = 3, .height = 4, .cut = 0.5},
                 {{{1, 5, 0}, down, 3}, {{4.5, 6, 0}, {-0.6, -0.8, 0}, 5}});
}

TEST(Fields, Wire) {
    expect_field({.shape = wire, .range = 6, .points = {{0, 0, 0}, {10, 0, 0}, {10, 0, 0}, {10, 0, 10}}},
                 {{{4, 3, 0}, down, 3},
                  {{13, 4, 5}, {-0.6, -0.8, 0}, 5},
                  {{-5, 0, 0}, unit_x, 5},
                  {{10, 0, 17}, none}});
    EXPECT_EQ(pull_of({.shape = wire, .points = {{0, 0, 0}, {10, 0, 0}, {10, 0, 10}}}, {8, 0, 2}).direction,
              -unit_z)
        << "a tie goes to the earlier segment";
}

TEST(Blending, NearerFieldsWeighMoreAndPriorityDecides) {
    for (const int priority : {0, 1}) {
        World world;
        const Field first = *world.add_field({});
        const Field second = *world.add_field({.position = {12, 3, 0}, .priority = priority});
        const Pull pull = *world.gravity_at({4, 3, 0});
        EXPECT_THAT(pull.direction, is_near(priority == 0 ? Vec3{-0.5636, -0.8260, 0} : unit_x, 1e-4));
        EXPECT_EQ(pull.planet.field(), priority == 0 ? first : second);
        EXPECT_EQ(pull.planet.body(), Body{});
    }
}

TEST(Blending, OrdinaryGravityIsBelowEveryPriorityAndTiesGoToTheFirst) {
    World world;
    const Field first =
        *world.add_field({.position = {-3, 4, 0}, .range = 6, .priority = -1000, .light = true});
    *world.add_field({.position = {3, 4, 0}, .priority = -1000, .categories = 3, .owner = 7});
    EXPECT_THAT(world.gravity_at({})->direction, is_near(unit_y));
    EXPECT_EQ(world.gravity_at({})->planet.field(), first);
    EXPECT_TRUE(world.gravity_at({})->light);
    EXPECT_THAT(world.gravity_at({}, {.fields = {.categories = 2}})->direction, is_near({0.6, 0.8, 0}));
    EXPECT_THAT(world.gravity_at({}, {.fields = {.ignored_owner = 7}})->direction, is_near({-0.6, 0.8, 0}));
    ASSERT_ACCEPTED(world.enable_field(first, false));
    EXPECT_EQ(world.gravity_at({}, {.fields = {.ignored_owner = 7}})->direction, down);
}

TEST(Blending, AThousandFieldsGiveTheSumOfThoseInRange) {
    Random random(4);
    World world;
    std::vector<Vec3> centres;
    for (int index = 0; index < 1000; ++index) {
        const Field field = *world.add_field({.range = 15});
        ASSERT_ACCEPTED(world.move_field(field, {centres.emplace_back(random.within({60, 60, 60}))}));
    }
    for (int sample = 0; sample < 300; ++sample) {
        const Vec3 point = random.within({70, 70, 70});
        Vec3 sum;
        for (const Vec3 centre : centres) {
            const double distance = length(centre - point);
            if (distance < 15) sum += (centre - point) / (distance * distance * distance);
        }
        ASSERT_THAT(world.gravity_at(point)->direction, is_near(normalized(sum, down)));
    }
}

TEST(Fields, MoveAndTurnWithTheirCarrierAndGoWithIt) {
    World world({.rate = 60});
    const Body carrier = *world.add_body({.platform = {.travel = {20, 0, 0}, .period = 4, .spin = 90}});
    const Field field = *world.add_field({.position = {0, 0, 5}, .carrier = carrier, .range = 2});
    for (int tick = 0; tick < 60; ++tick) world.step();
    EXPECT_THAT(world.pose(field)->position, is_near({15, 0, 0}));
    EXPECT_THAT(world.gravity_at({15, 0, 1})->direction, is_near(-unit_z));
    EXPECT_EQ(world.gravity_at({0, 0, 6})->direction, down);
    ASSERT_ACCEPTED(world.remove_body(carrier));
    EXPECT_EQ(world.gravity_at({15, 0, 1})->direction, down);
    EXPECT_REFUSED(world.remove_field(field), "not in this world");
}

TEST(Fields, ImpossibleOnesAreRefusedByName) {
    World world;
    EXPECT_REFUSED(world.add_field({.range = -1}), "range");
    EXPECT_REFUSED(world.add_field({.scale = 0}), "scale");
    EXPECT_REFUSED(world.add_field({.position = {infinity, 0, 0}}), "position");
    EXPECT_REFUSED(world.add_field({.carrier = {3, 1}}), "carrier");
    EXPECT_REFUSED(world.add_field({.shape = torus, .radius = 2, .width = 3}), "width");
    EXPECT_REFUSED(world.add_field({.shape = cube, .size = {1, 0, 1}}), "size");
    EXPECT_REFUSED(world.add_field({.shape = cone, .cut = 1}), "cut");
    EXPECT_REFUSED(world.add_field({.shape = wire, .points = {{}}}), "points");
    EXPECT_REFUSED(world.add_field({.shape = parallel_box, .measured_axis = 3}), "measured_axis");
    EXPECT_REFUSED(world.gravity_at({not_a_number, 0, 0}), "point");
}

}  // namespace
}  // namespace gambol::hazards
