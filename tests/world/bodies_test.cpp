// Bodies, layers, labels and the origin; and the calls that the world refuses.
#include "game.hpp"

namespace gambol {
namespace {

Cast down_at(double x, double z) { return {{x, 50, z}, {x, -50, z}}; }

void expect_no_such_body(World& world, Body body) {
    const Snapshot before = saved(world);
    const char* const words = "body is not in this world";
    EXPECT_REFUSED(world.remove_body(body), words);
    EXPECT_REFUSED(world.move_body(body, {}), words);
    EXPECT_REFUSED(world.teleport_body(body, {}), words);
    EXPECT_REFUSED(world.set_layers(body, 0), words);
    EXPECT_REFUSED(world.pose(body), words);
    EXPECT_EQ(saved(world), before);
}

void expect_no_such_character(World& world, Character character, const Snapshot& good) {
    const Snapshot before = saved(world);
    Snapshot untouched = good;
    std::array<Motion, 2> path;
    const std::array refusals{refusal(world.remove_character(character)),
                              refusal(world.set_input(character, east)),
                              refusal(world.motion(character)),
                              refusal(world.report(character)),
                              refusal(world.pose(character)),
                              refusal(world.step_alone(character)),
                              refusal(world.teleport(character, unit_y)),
                              refusal(world.launch(character, unit_y)),
                              refusal(world.knock_back(character, unit_y, 1)),
                              refusal(world.force_state(character, "hop")),
                              refusal(world.lock_input(character, true)),
                              refusal(world.walk_to(character, unit_x)),
                              refusal(world.add_root_motion(character, unit_x)),
                              refusal(world.enable_module(character, "hop", false)),
                              refusal(world.scale_property(character, "drive.speed", 2)),
                              refusal(world.set_moveset(character, plain())),
                              refusal(world.set_up(character, unit_x)),
                              refusal(world.set_layers(character, 0, 0)),
                              refusal(world.save(character, untouched)),
                              refusal(world.restore(character, good)),
                              refusal(world.predict(character, path))};
    EXPECT_THAT(refusals, testing::Each(testing::HasSubstr("character is not in this world")));
    EXPECT_EQ(saved(world), before);
    EXPECT_EQ(untouched, good);
}

TEST(Handles, OfBodiesAreRefusedWhenDefaultStaleOrMadeUp) {
    Game game;
    const Body old = game.add_block({5, 0, 5}, {6, 1, 6});
    ASSERT_ACCEPTED(game.world.remove_body(old));
    expect_no_such_body(game.world, old);
    expect_no_such_body(game.world, {old.index, old.generation + 1});
    const Body heir = game.add_block({5, 0, 5}, {6, 2, 6});
    for (const Body body : {Body{}, old, Body{999, 1}}) expect_no_such_body(game.world, body);
    EXPECT_EQ(game.world.cast(down_at(5.5, 5.5))->value().body, heir);
}

TEST(Handles, OfCharactersAreRefusedWhenDefaultStaleOrMadeUp) {
    Game game;
    Snapshot good;
    ASSERT_ACCEPTED(game.world.save(game.hero, good));
    const Character old = *game.world.add_character({.moveset = plain()});
    ASSERT_ACCEPTED(game.world.remove_character(old));
    expect_no_such_character(game.world, old, good);
    ASSERT_ACCEPTED(game.world.add_character({.moveset = plain()}));
    for (const Character character : {Character{}, old, Character{999, 1}}) {
        expect_no_such_character(game.world, character, good);
    }
}

std::vector<std::string> refusals_for_bodies(World& world, Body body, double bad) {
    const Vec3 wrong{0, bad, 0};
    const Mesh mesh = *Mesh::box({1, 1, 1});
    return {refusal(world.add_body({.mesh = mesh, .position = wrong})),
            refusal(world.add_body({.mesh = mesh, .rotation = {0, bad, 0, 1}})),
            refusal(world.add_body({.mesh = mesh, .platform = {.travel = wrong}})),
            refusal(world.add_body({.mesh = mesh, .platform = {.period = bad}})),
            refusal(world.add_body({.mesh = mesh, .platform = {.spin = bad}})),
            refusal(world.move_body(body, {wrong})),
            refusal(world.move_body(body, {{}, {bad, 0, 0, 1}})),
            refusal(world.teleport_body(body, {wrong})),
            refusal(world.cast({wrong, {}})),
            refusal(world.cast({{}, wrong})),
            refusal(world.cast({{}, unit_x, bad})),
            refusal(world.shift_origin(wrong))};
}

std::vector<std::string> refusals_for_characters(World& world, Character hero, double bad) {
    const Vec3 wrong{0, bad, 0};
    return {refusal(world.add_character({.moveset = plain(), .position = wrong})),
            refusal(world.add_character({.moveset = plain(), .facing = bad})),
            refusal(world.add_character({.moveset = plain(), .velocity = wrong})),
            refusal(world.add_character({.moveset = plain(), .up = wrong})),
            refusal(world.teleport(hero, wrong)),
            refusal(world.teleport(hero, unit_x, bad)),
            refusal(world.launch(hero, wrong)),
            refusal(world.knock_back(hero, wrong, 1)),
            refusal(world.knock_back(hero, unit_y, bad)),
            refusal(world.walk_to(hero, wrong)),
            refusal(world.walk_to(hero, unit_x, bad)),
            refusal(world.add_root_motion(hero, wrong)),
            refusal(world.add_root_motion(hero, unit_x, bad)),
            refusal(world.scale_property(hero, "drive.speed", bad)),
            refusal(world.set_up(hero, wrong))};
}

TEST(BadNumbers, AreRefusedAndChangeNothing) {
    Game game;
    const Snapshot before = saved(game.world);
    for (const double bad : {not_a_number, infinity, -infinity, 1e300}) {
        const auto all_explained = testing::Each(testing::HasSubstr("expected"));
        EXPECT_THAT(refusals_for_bodies(game.world, game.floor, bad), all_explained) << bad;
        EXPECT_THAT(refusals_for_characters(game.world, game.hero, bad), all_explained) << bad;
    }
    EXPECT_REFUSED(game.world.cast({{}, unit_x, -1}), "radius");
    EXPECT_REFUSED(game.world.move_body(game.floor, {{}, {0, 0, 0, 0}}), "unit quaternion");
    EXPECT_REFUSED(game.world.set_up(game.hero, {}), "not zero");
    EXPECT_EQ(saved(game.world), before);
    EXPECT_EQ(game.world.cast(down_at(0, 0))->value().body, game.floor);
}

TEST(BadNumbers, InInputsAndFramesAreRefusedAndChangeNothing) {
    Game game;
    const Snapshot before = saved(game.world);
    std::array<Motion, 2> path;
    for (const double bad : {not_a_number, infinity, -infinity}) {
        for (const Input& input : {Input{.move = {bad, 0}, .jump = true}, Input{.look = {0, bad}},
                                   Input{.view_heading = bad}, Input{.view_pitch = bad}}) {
            EXPECT_REFUSED(game.world.set_input(game.hero, input), "finite");
            EXPECT_REFUSED(game.world.predict(game.hero, path, std::span(&input, 1)), "finite");
        }
        EXPECT_REFUSED(game.world.advance(bad), "frame's length");
    }
    EXPECT_REFUSED(game.world.advance(-0.001), "frame's length");
    EXPECT_EQ(saved(game.world), before);
}

TEST(BadSettings, AreRefusedAndChangeNothing) {
    World world;
    EXPECT_REFUSED(world.add_character({}), "ground-movement");
    EXPECT_REFUSED(world.add_character({.moveset = plain(), .state = "hopp"}), "hop");
    EXPECT_EQ(world.hash(), World().hash());
    for (const double rate : {-1.0, 0.5, 1e6, not_a_number}) {
        EXPECT_REFUSED(World({.rate = rate}).add_character({.moveset = plain()}), "rate");
        EXPECT_REFUSED(World({.rate = rate}).advance(0.1), "rate");
    }
}

TEST(Bodies, AddedWhileRunningBlockAndRemovedDoNot) {
    Game game;
    game.run(10, east);
    const Body wall = game.add_block({1.5, 0, -5}, {2, 4, 5});
    game.run(30, east);
    EXPECT_NEAR(game.feet().x, 1.2, gap);
    ASSERT_ACCEPTED(game.world.remove_body(wall));
    game.run(30, east);
    EXPECT_NEAR(game.feet().x, 4.2, gap);
}

TEST(Bodies, TakenFromUnderACharacterLetItFall) {
    const std::array<Status (*)(Game&), 3> ways{
        [](Game& game) { return game.world.remove_body(game.floor); },
        [](Game& game) { return game.world.set_layers(game.floor, 0); },
        [](Game& game) {
            return game.world.teleport_body(game.floor, {{1000, -0.5, 0}});
        }};
    for (const auto take_away : ways) {
        Game game;
        game.run(5);
        ASSERT_ACCEPTED(take_away(game));
        game.run(31);
        EXPECT_THAT(game.feet(), is_near({0, -2.5, 0}, 0.2));
        EXPECT_FALSE(game.report().grounded);
    }
}

TEST(Bodies, ThatTakeARemovedOnesPlaceDoNotInheritItsRiders) {
    Game game;
    game.run(5);
    ASSERT_ACCEPTED(game.world.remove_body(game.floor));
    BodySettings passing = block({-1, -1, 0.5}, {1, 2, 1});
    passing.platform = {.travel = {6, 0, 0}};
    const Body heir = *game.world.add_body(passing);
    EXPECT_NE(game.report().ground.body, heir);
    game.run(10);
    EXPECT_EQ(horizontal(game.feet()), Vec3{});
}

TEST(Bodies, AddedAtACharactersFeetLiftItOut) {
    Game game;
    game.run(5);
    const Body slab = game.add_block({-3, -0.5, -3}, {3, 0.2, 3});
    game.run(5);
    EXPECT_THAT(game.feet(), is_near({0, 0.2, 0}, gap));
    EXPECT_EQ(game.report().ground.body, slab);
}

TEST(Bodies, MayShareAMeshThatOutlivesItsHandle) {
    Game game;
    {
        const Mesh plank = *Mesh::box({2, 0.2, 8});
        for (int i = 0; i < 10; ++i) {
            ASSERT_ACCEPTED(game.world.add_body(
                {plank, {5.0 + 2 * i, 0.1 + 0.2 * i, 0}, rotation_about(unit_y, 180 * i)}));
        }
    }
    game.run(230, east);
    EXPECT_THAT(game.feet(), is_near({23, 2, 0}, 0.1));
}

TEST(Bodies, MayHaveNoTriangles) {
    Game game;
    const Body empty = *game.world.add_body({.platform = {.travel = unit_x}});
    game.run(10, east);
    EXPECT_THAT(game.feet(), is_near({1, 0, 0}));
    EXPECT_EQ(game.world.cast(down_at(0, 0))->value().body, game.floor);
    EXPECT_TRUE(game.world.remove_body(empty));
}

TEST(Bodies, AreFoundWhereverChangesLeaveThem) {
    World world;
    const Mesh cube = *Mesh::box({1, 1, 1});
    Dice dice(1);
    std::vector<Body> bodies;
    std::vector<Vec3> places;
    for (int i = 0; i < 20'000; ++i) {  // In sorted order, which unbalances a naive tree.
        places.push_back({2.0 * i, 0, 0});
        bodies.push_back(*world.add_body({cube, places.back()}));
    }
    for (int change = 0; change < 20'000; ++change) {
        const std::uint32_t i = dice.below(bodies.size());
        places[i] = {2.0 * i, dice.between(-9, 9), dice.between(-300, 300)};
        if (change % 3 == 0) {
            ASSERT_TRUE(world.remove_body(bodies[i]));
            bodies[i] = *world.add_body({cube, places[i]});
        } else {
            ASSERT_TRUE(change % 3 == 1 ? world.move_body(bodies[i], {places[i]})
                                        : world.teleport_body(bodies[i], {places[i]}));
        }
        if (change % 100 == 99) world.step();
    }
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Hit hit = world.cast(down_at(places[i].x, places[i].z))->value();
        ASSERT_EQ(hit.body, bodies[i]);
        ASSERT_NEAR(hit.point.y, places[i].y + 0.5, 1e-9);
    }
}

TEST(Bodies, AreHitInTheirOwnPoseAndNearestFirst) {
    Game game;
    game.add_block({20, 0, -5}, {21, 4, 5});
    const Body turned =
        *game.world.add_body({*Mesh::box({2, 4, 20}), {10, 2, 0}, rotation_about(unit_y, 60)});
    const Hit hit = game.world.cast({{-1, 1, 0}, {30, 1, 0}})->value();
    EXPECT_EQ(hit.body, turned);
    EXPECT_THAT(hit.point, is_near({8, 1, 0}));
    EXPECT_THAT(hit.normal, is_near({-0.5, 0, std::sqrt(0.75)}));
}

TEST(HeightFields, AreWalkedOnAndFallenThroughAtHoles) {
    Game game;
    const std::vector<float> heights{0, 1, 2, 3, 0, 1, 2, 3};
    const std::vector<Label> labels{{.tag = 10}, {.tag = 11}, {.tag = 12}};
    const std::vector<std::size_t> holes{2};
    ASSERT_ACCEPTED(game.world.add_body({*Mesh::from_heights({heights, 4, 4, labels, holes}), {1, 0, -2}}));
    game.run(70, east);
    EXPECT_THAT(game.feet(), is_near({7, 1.5, 0}, gap));
    EXPECT_THAT(game.report().ground.normal, is_near(normalized(Vec3{-1, 4, 0}), 1e-6));
    EXPECT_EQ(game.report().ground.label.tag, 11U);
    game.run(70, east);
    EXPECT_EQ(game.report().ground.body, game.floor);
}

TEST(Layers, DecideWhatStopsACharacterAndACast) {
    constexpr Layers glass = 1U << 31U;
    Game game({.moveset = plain(), .collides_with = level_layer});
    BodySettings settings = block({1, 0, -5}, {2, 4, 5});
    settings.layers = glass;
    const Body pane = *game.world.add_body(settings);
    EXPECT_FALSE(*game.world.cast({.from = unit_y, .to = {9, 1, 0}, .layers = ~glass}));
    EXPECT_EQ(game.world.cast({.from = unit_y, .to = {9, 1, 0}, .layers = glass})->value().body, pane);
    game.run(30, east);
    EXPECT_NEAR(game.feet().x, 3, 1e-9);

    const Input west{.move = {-1, 0}};
    ASSERT_ACCEPTED(game.world.set_layers(game.hero, character_layer, level_layer | glass));
    game.run(30, west);
    EXPECT_NEAR(game.feet().x, 2.3, gap);
    ASSERT_ACCEPTED(game.world.set_layers(pane, 4));
    game.run(30, west);
    EXPECT_NEAR(game.feet().x, -0.7, gap);
}

TEST(Layers, DecideWhetherCharactersCollide) {
    Game game;
    const Character other = *game.world.add_character({.moveset = plain(), .position = {2, 0, 0}});
    game.run(40, east);
    EXPECT_NEAR(game.feet().x, 4, 1e-9);
    ASSERT_ACCEPTED(game.world.set_layers(game.hero, character_layer, all_layers));
    game.run(40, {.move = {-1, 0}});
    EXPECT_NEAR(game.feet().x, 2.6, gap);
    ASSERT_ACCEPTED(game.world.remove_character(other));
    game.run(10, {.move = {-1, 0}});
    EXPECT_NEAR(game.feet().x, 1.6, gap);
}

TEST(Labels, OfFacesAreFilledInByTheBodyUnderfootAndInHits) {
    Game game;
    const std::vector<float> heights(8);
    const std::vector<Label> labels{{}, {.surface = Surface::very_slippery}, {.tag = 7}};
    const Mesh mesh = *Mesh::from_heights({heights, 4, 2, labels});
    const Body strip = *game.world.add_body(
        {.mesh = mesh, .position = {1, 0.1, -1}, .label = {Surface::slippery, false, false, 99}});
    for (const Label& expected :
         {Label{Surface::slippery, false, false, 99}, Label{Surface::very_slippery, false, false, 99},
          Label{Surface::slippery, false, false, 7}}) {
        game.run(20, east);
        const Hit hit = game.world.cast(down_at(game.feet().x, 0))->value();
        EXPECT_EQ(hit.label, expected);
        EXPECT_EQ(game.report().ground.label, expected);
        EXPECT_EQ(game.report().ground.body, strip);
    }
}

TEST(Labels, MakeAWholeBodyOneWay) {
    Game game;
    BodySettings shelf = block({-2, 1.1, -2}, {2, 1.2, 2});
    shelf.position.x = 5;
    shelf.label.one_way = true;
    const Body body = *game.world.add_body(shelf);
    EXPECT_EQ(game.world.cast(down_at(5, 0))->value().body, body);
    EXPECT_EQ(game.world.cast({.from = {5, 9, 0}, .to = {5, -9, 0}, .hits_one_way = false})->value().body,
              game.floor);
    game.run(50, east);
    game.run(1);
    game.run(60, {.jump = true});
    EXPECT_THAT(game.feet(), is_near({5, 1.2, 0}, gap));
}

TEST(Origin, ShiftsEverythingAndChangesNoMotion) {
    const Vec3 offset{4096, -512, 1000};
    Game still, shifted;
    for (Game* game : {&still, &shifted}) {
        BodySettings ferry = block({1, 0, -2}, {9, 0.2, 2});
        ferry.platform = {.travel = {0, 0, 1}, .spin = 5};
        ASSERT_ACCEPTED(game->world.add_body(ferry));
        game->run(20, east);
        game->run(1);
        ASSERT_ACCEPTED(game->world.walk_to(game->hero, Vec3{12, 0, 0}));
        ASSERT_ACCEPTED(game->world.move_body(game->floor, {{0, -0.6, 0}}));
    }
    ASSERT_ACCEPTED(shifted.world.shift_origin(offset));
    for (int frame = 0; frame < 400; ++frame) {
        ASSERT_THAT(shifted.world.pose(shifted.hero)->position + offset,
                    is_near(still.world.pose(still.hero)->position, 1e-4));
        ASSERT_TRUE(still.world.advance(0.01) && shifted.world.advance(0.01));
    }
    EXPECT_THAT(shifted.feet() + offset, is_near({12, -0.1, 0}, 0.05));
    EXPECT_THAT(shifted.world.cast({unit_y - offset, -unit_y - offset})->value().point + offset,
                is_near({0, -0.1, 0}));
}

}  // namespace
}  // namespace gambol
