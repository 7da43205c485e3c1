// Levels whose answers are known from their sizes. `plain` jumps 1.6 m high and 4.8 m far.
#include "gambol/explore.hpp"

#include <sstream>

#include "gambol/recording.hpp"
#include "support/matchers.hpp"

namespace gambol {
namespace {

using Kind = Discovery::Kind;
using Ending = Exploration::Ending;

void add_block(Level& level, Vec3 low, Vec3 high, const Platform& platform = {}) {
    level.bodies.push_back(
        {{.mesh = *Mesh::box(high - low), .position = (low + high) / 2, .platform = platform}});
}

/// Walls round x from 0 to `length`, and z from 0 to 6, with no floor.
Level walled(double length) {
    Level level;
    level.spawn = {1, 0, 3};
    add_block(level, {-1, -9, -1}, {0, 30, 7});
    add_block(level, {length, -9, -1}, {length + 1, 30, 7});
    add_block(level, {-1, -9, -1}, {length, 30, 0});
    add_block(level, {-1, -9, 6}, {length, 30, 7});
    return level;
}

void add_floor(Level& level, double from, double to, double height = 0) {
    add_block(level, {from, -9, 0}, {to, height, 6});
}

void add_coin(Level& level, Vec3 position) {
    level.objects.push_back({{.type = "coin", .position = position, .automatic = true}});
}

Exploration search(const Level& level, const ExploreSettings& settings, std::string_view name = "plain") {
    return *explore(level, *preset(name), settings);
}

std::vector<Discovery> of_kind(const Exploration& found, Kind kind) {
    std::vector<Discovery> findings = found.findings;
    std::erase_if(findings, [&](const Discovery& finding) { return finding.kind != kind; });
    return findings;
}

/// Where the feet end, by way of the script's text.
Vec3 replayed(const Level& level, const Script& script, const Moveset& moveset = *preset("plain")) {
    std::istringstream text(script_text(script, moveset));
    Recording recording;
    recording.level = level;
    recording.moveset = moveset;
    recording.rate = moveset.scale().rate;
    recording.start.position = *level.spawn;
    recording.script = *read_script(text, "the script", moveset);
    Replay replay = *start_replay(recording);
    while (replay.world.tick() < recording.script.rows.back().tick) {
        EXPECT_TRUE(prepare_tick(recording, replay));
        replay.world.step();
    }
    return replay.world.motion(replay.character)->position;
}

TEST(Explore, ItStandsOnAllThatAJumpReachesAndNothingHigher) {
    Level level = walled(12);
    add_floor(level, 0, 6);
    add_floor(level, 6, 9, 1.5);
    add_floor(level, 9, 12, 4.5);
    add_coin(level, {7, 3.5, 3});
    add_coin(level, {11, 4.5, 3});
    const Exploration found = search(level, {.ticks = 100'000});
    for (int x = 0; x < 12; ++x) {
        const int height = x < 6 ? 0 : x < 9 ? 1 : 4;
        for (int z = 0; z < 6; ++z)
            EXPECT_EQ(std::ranges::binary_search(found.cells, GridCell{x, height, z}), x < 9) << x;
    }
    EXPECT_THAT(found.unreached_objects, testing::ElementsAre(1));
    ASSERT_EQ(found.findings.size(), 1U);
    EXPECT_EQ(found.findings[0].object, 0U);
    EXPECT_EQ(replayed(level, found.findings[0].script), found.findings[0].position);
}

TEST(Explore, AHoleIsAWayOut) {
    Level level = walled(12);
    add_floor(level, 0, 8);
    add_floor(level, 10, 12);
    const Exploration found = search(level, {.ticks = 100'000});
    ASSERT_EQ(found.findings.size(), 1U);
    EXPECT_EQ(found.findings[0].kind, Kind::exit);
    EXPECT_NEAR(found.findings[0].position.x, 9, 1);
    EXPECT_LT(replayed(level, found.findings[0].script).y, -20);
}

TEST(Explore, APitIsATrapOnlyIfItIsTooDeep) {
    for (const double depth : {1.4, 3.0}) {
        Level level = walled(12);
        add_floor(level, 0, 8);
        add_floor(level, 8, 12, -depth);
        const Exploration found = search(level, {.ticks = depth > 2 ? 900'000U : 100'000U});
        EXPECT_EQ(found.open_questions, 0U);
        const std::vector<Discovery> traps = of_kind(found, Kind::trap);
        ASSERT_EQ(traps.size(), depth > 2 ? 1U : 0U);
        if (traps.empty()) continue;
        EXPECT_EQ(traps[0].cells, 24U);
        EXPECT_EQ(found.trapped_cells.size(), 24U);
        EXPECT_NEAR(replayed(level, traps[0].script).y, -depth, 0.001);
    }
}

TEST(Explore, APitIsOneSuspectUntilThereIsTimeToSearchIt) {
    Level level = walled(12);
    add_floor(level, 0, 8);
    add_floor(level, 8, 12, -3);
    const Exploration found = search(level, {.ticks = 200'000});
    EXPECT_EQ(found.open_questions, 1U);
    ASSERT_EQ(found.findings.size(), 1U);
    EXPECT_EQ(found.findings[0].kind, Kind::suspect);
    EXPECT_NEAR(replayed(level, found.findings[0].script).y, -3, 0.001);
}

TEST(Explore, ADropToACheckpointIsNoTrap) {
    Level level = walled(12);
    add_floor(level, 0, 8);
    add_floor(level, 8, 12, -6);
    // It covers the landing, so it is always entered in the air.
    level.objects.push_back({{.type = "checkpoint", .position = {10, -4, 3}}});
    level.objects.back().box = Vec3{4, 4, 6};
    Moveset moveset = *preset("plain");
    ASSERT_ACCEPTED(moveset.add(*find_module("interactions")));
    const Exploration found = *explore(level, moveset, {.ticks = 200'000});
    EXPECT_EQ(found.open_questions, 0U);
    EXPECT_THAT(of_kind(found, Kind::trap), testing::IsEmpty());
}

TEST(Explore, AWellThatCannotBeClimbedOutOfIsSuspected) {
    Level level = walled(12);
    add_floor(level, 0, 8, 6);
    add_floor(level, 8, 12, -8);
    level.spawn = {1, 6, 3};
    level.zones.push_back({{.kind = ZoneKind::water, .position = {10, -4, 3}, .size = {4, 8, 6}}});
    const Exploration found = search(level, {.ticks = 500'000}, "modern");
    EXPECT_TRUE(std::ranges::binary_search(found.cells, GridCell{10, -4, 3}));
    ASSERT_EQ(of_kind(found, Kind::suspect).size(), 1U);
    EXPECT_LT(found.findings[0].position.y, 0);
}

TEST(Explore, ComingNearAPointIsNotArriving) {
    Level level = walled(12);
    add_floor(level, 0, 8);
    add_floor(level, 8, 12, 2.2);
    add_block(level, {4, 0, 0}, {4.1, 30, 2});
    add_block(level, {0, 0, 2}, {4.1, 30, 2.1});
    // On a ledge that is too high, and behind a thin wall.
    for (const Vec3 goal : {Vec3{8.1, 2.2, 3}, Vec3{3.9, 0, 1}}) {
        const Exploration found = search(level, {.to = goal, .ticks = 100'000});
        EXPECT_EQ(found.ending, Ending::out_of_ticks);
        EXPECT_LT(length(*found.nearest - goal), arrival_reach);
    }
    EXPECT_EQ(search(level, {.to = Vec3{6, 2.2, 3}, .ticks = 100'000}).ending, Ending::arrived);
}

TEST(Explore, ARouteToAnObjectEndsOnTouchingIt) {
    Level level = walled(12);
    add_floor(level, 0, 12);
    add_coin(level, {10, 3, 3});
    add_coin(level, {10, 3.6, 3});
    level.nodes = {{.name = "low", .pose = {{10, 3, 3}}, .object = 0}, {.name = "high", .object = 1}};
    // The head gets to 1.6 + 1.8 m.
    const Exploration found = search(level, {.ticks = 100'000, .to_node = "low"});
    ASSERT_EQ(found.ending, Ending::arrived);
    EXPECT_GE(replayed(level, found.findings[0].script).y, 3 - 1.8);
    EXPECT_EQ(search(level, {.ticks = 100'000, .to_node = "high"}).ending, Ending::out_of_ticks);
    EXPECT_REFUSED(explore(level, *preset("plain"), {.ticks = 1, .to_node = "hihg"}), "high");
}

TEST(Explore, ARouteToACoinEndsOnCollectingIt) {
    Level level = walled(12);
    add_floor(level, 0, 12);
    // `sm64` is 0.5 m wide to walls, but reaches only 0.37 m for objects, and a coin 1 m.
    add_block(level, {7.08, 0, 2.08}, {8.92, 30, 3.92});
    add_coin(level, {8, 0, 3});
    add_coin(level, {4, 0, 3});
    level.nodes = {{.name = "sealed", .object = 0}, {.name = "free", .object = 1}};
    EXPECT_EQ(search(level, {.ticks = 50'000, .to_node = "sealed"}, "sm64").ending, Ending::out_of_ticks);
    EXPECT_EQ(search(level, {.ticks = 50'000, .to_node = "free"}, "sm64").ending, Ending::arrived);
}

TEST(Explore, ARouteToAMeshEndsOnItWhereverItHasMoved) {
    for (const double top : {1.2, 2.2}) {
        Level level = walled(24);
        add_floor(level, 0, 24);
        const Box deck{{20, top - 0.2, 2}, {22, top, 4}};
        add_block(level, deck.low, deck.high, {.travel = {-16, 0, 0}, .period = 8});
        level.nodes = {{.name = "ferry", .bounds = deck, .body = level.bodies.size() - 1}};
        const Exploration found = search(level, {.ticks = 200'000, .to_node = "ferry"});
        ASSERT_EQ(found.ending, top < 1.6 ? Ending::arrived : Ending::out_of_ticks);
        if (top < 1.6) {
            EXPECT_NEAR(replayed(level, found.findings[0].script).y, top, 0.001);
        }
    }
}

TEST(Explore, EachFamilyFindsARouteThatReplays) {
    Level level = walled(24);
    add_floor(level, 0, 8);
    add_floor(level, 10, 16, 1);
    add_floor(level, 18, 24, 2);
    const Vec3 goal{22, 2, 3};
    for (const std::string_view name : {"modern", "odyssey", "sm64", "sonic3", "momentum", "arena"}) {
        const Exploration found = search(level, {.to = goal, .ticks = 2'000'000}, name);
        ASSERT_EQ(found.ending, Ending::arrived) << name;
        EXPECT_THAT(replayed(level, found.findings[0].script, *preset(name)), is_near(goal, 1)) << name;
    }
}

TEST(Explore, ARouteMayWaitForALift) {
    Level level = walled(12);
    add_floor(level, 0, 9);
    add_floor(level, 9, 12, 8);
    add_block(level, {6, 7.5, 0}, {9, 8, 6}, {.travel = {0, -8, 0}, .period = 16});
    const Exploration found = search(level, {.to = Vec3{11, 8, 3}, .ticks = 3'000'000});
    ASSERT_EQ(found.ending, Ending::arrived);
    EXPECT_THAT(replayed(level, found.findings[0].script), is_near({11, 8, 3}, 1));
}

struct Rocket {
    Button button;

    Answer can_start(const Actor& actor) const { return actor.grounded() ? Answer::yes : Answer::no; }
    static void run(Actor& actor) {
        actor.launch({0, 20, 0});
        actor.finish_now();
    }
    static void declare(Declaration<Rocket>& module) {
        module.button(&Rocket::button, "button", "fire", "Sets it off.");
        module.state<&Rocket::run>({.name = "rocket", .priority = 50, .trigger = "button"})
            .can_start<&Rocket::can_start>();
    }
};

TEST(Explore, AGamesOwnModuleOpensARouteThatWasNotFound) {
    Level level = walled(8);
    add_floor(level, 0, 5);
    add_floor(level, 5, 8, 8);
    const ExploreSettings settings{.to = Vec3{7, 8, 3}, .ticks = 100'000};
    const Exploration without = search(level, settings);
    EXPECT_EQ(without.ending, Ending::out_of_ticks);
    EXPECT_THAT(*without.nearest, is_near({4.7, 1.6, 3}, 0.3));

    Moveset moveset = *preset("plain");
    ASSERT_ACCEPTED(moveset.add(make_module<Rocket>("rocket", "Goes up.")));
    const Exploration with = *explore(level, moveset, settings);
    ASSERT_EQ(with.ending, Ending::arrived);
    EXPECT_THAT(replayed(level, with.findings[0].script, moveset), is_near({7, 8, 3}, 1));
}

TEST(Explore, TheSeedDecidesAndThreadsDoNot) {
    const Level level = *load_level("coins");
    const auto outcome = [&](std::uint64_t seed, unsigned threads) {
        const Exploration found = search(level, {.seed = seed, .ticks = 40'000, .threads = threads}, "sm64");
        std::string scripts;
        for (const Discovery& finding : found.findings)
            scripts += script_text(finding.script, *preset("sm64"));
        return std::tuple(found.ticks, found.cells, scripts);
    };
    EXPECT_EQ(outcome(1, 1), outcome(1, 3));
    EXPECT_NE(outcome(1, 1), outcome(2, 1));
}

TEST(Explore, ItStaysWithinItsMemoryAndStopsWhenTold) {
    Level level;
    add_block(level, {-200, -1, -200}, {200, 0, 200});
    constexpr std::size_t memory = 8 << 20;
    std::size_t most = 0;
    int drops = 0;
    std::size_t last = 0;
    const auto watch = [&](const ExploreProgress& progress) {
        most = std::max(most, progress.bytes);
        drops += progress.bytes < std::exchange(last, progress.bytes) ? 1 : 0;
        return drops < 2;
    };
    const Exploration found = search(level, {.memory = memory, .goes_on = watch});
    EXPECT_THAT(found.ending, testing::AnyOf(Ending::stopped, Ending::out_of_memory));
    EXPECT_LE(most, memory);
    EXPECT_GT(found.cells.size(), 5000U);
}

struct Blink {
    static void before(Actor& actor) {
        if (actor.pressed(crouch_button)) actor.place({2, 0, 0});
    }
    static void declare(Declaration<Blink>& module) { module.before<&Blink::before>(); }
};

TEST(Explore, AnAuditSeesAModuleThatGoesThroughWalls) {
    Level level = walled(6);
    add_floor(level, 0, 6);
    const ExploreSettings settings{.ticks = 30'000, .audits = true};
    EXPECT_THAT(of_kind(search(level, settings), Kind::crossing), testing::IsEmpty());
    Moveset moveset = *preset("plain");
    ASSERT_ACCEPTED(moveset.add(make_module<Blink>("blink", "Skips ahead.")));
    EXPECT_THAT(of_kind(*explore(level, moveset, settings), Kind::crossing),
                testing::Not(testing::IsEmpty()));
}

TEST(Explore, TheMapShowsWhereItStood) {
    Level level = walled(12);
    add_floor(level, 0, 6);
    add_floor(level, 6, 12, 5);
    const CoverageMap map = *draw_coverage(level, search(level, {.ticks = 30'000}));
    const auto greenness = [&](double x, double z) {
        // The level starts at -1, inside a margin of 2 m.
        const auto pixel = [&](double metres) {
            return static_cast<std::size_t>((metres + 3) / map.metres_a_pixel);
        };
        const std::size_t first = 3 * (pixel(z) * static_cast<std::size_t>(map.width) + pixel(x));
        return map.pixels[first + 1] - map.pixels[first];
    };
    EXPECT_GT(greenness(4, 3), 50);
    EXPECT_EQ(greenness(9, 3), 0);
}

TEST(Explore, BadSettingsAreRefused) {
    const Level level = walled(4);
    const Moveset plain = *preset("plain");
    EXPECT_REFUSED(explore(level, plain, {.to = Vec3{not_a_number, 0, 0}, .ticks = 1}), "not finite");
    EXPECT_REFUSED(explore(level, plain, {.at = Vec3{infinity, 0, 0}}), "position");
    EXPECT_REFUSED(explore(level, plain, {.to = Vec3{}}), "may never end");
    EXPECT_REFUSED(explore(level, plain, {.memory = 100}), "expected at least");
    EXPECT_FALSE(explore(level, Moveset{}));
}

}  // namespace
}  // namespace gambol
