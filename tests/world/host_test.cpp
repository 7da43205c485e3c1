// A host's own world as the source of collision.
#include "allocations.hpp"
#include "gambol/world.hpp"
#include "list_host.hpp"
#include "support/dice.hpp"
#include "support/matchers.hpp"
#include "support/threads.hpp"

namespace gambol {
namespace {

Mesh box(Vec3 size) { return *Mesh::box(size); }

class Hosted : public testing::Test {
protected:
    Hosted() { host.add(0, box({400, 1, 400}), {0, -0.5, 0}); }

    void start(Vec3 position = {}, std::string_view name = "plain") {
        hero = *world.add_character({.moveset = *preset(name), .position = position});
    }
    void run(int ticks, const Input& input = {}) {
        world.set_input(hero, input);
        for (; ticks > 0; --ticks) world.step();
    }
    Vec3 position() const { return world.motion(hero)->position; }

    ListHost host;
    World world{{.host = &host}};
    Character hero;
};

/// Rocks on a floor, each also in `own` if there is one.
void add_rocks(ListHost& host, World* own = nullptr) {
    Dice dice(3);
    for (std::uint32_t index = 1; index < 30; ++index) {
        const BodySettings rock{.mesh = *Mesh::rock(dice.between(0.5, 3), index, 0.3),
                                .position = horizontal(dice.within(15)),
                                .rotation = dice.rotation()};
        host.add(index * 7, rock.mesh, rock.position, rock.rotation);
        if (own != nullptr) *own->add_body(rock);
    }
}

/// The hash after a crowd with cameras has roamed.
std::uint64_t roam(ListHost& host, WorldSettings settings, int count) {
    settings.host = &host;
    World world(settings);
    Dice dice(5);
    std::vector<Character> crowd;
    for (; count > 0; --count) {
        crowd.push_back(*world.add_character(
            {.moveset = *preset("odyssey"), .position = horizontal(dice.within(15)) + unit_y * 4}));
    }
    *world.add_camera(crowd[0]);
    for (int tick = 0; tick < 100; ++tick) {
        for (const Character character : crowd) {
            const Vec3 stick = dice.within(1);
            if (tick % 25 == 0) world.set_input(character, {.move = {stick.x, stick.z}, .jump = stick.y > 0});
        }
        world.step();
    }
    return world.hash();
}

TEST_F(Hosted, TheOrderOfItsAnswersAndThreadsChangeNothing) {
    add_rocks(host);
    const std::uint64_t hash = roam(host, {}, 130);
    host.shuffle(1);
    EXPECT_EQ(roam(host, {.parallel_for = on_threads(4)}, 130), hash);
}

TEST_F(Hosted, CastsFindWhatTheyWouldInGambolsOwnWorld) {
    World own;
    *own.add_body({.mesh = box({400, 1, 400}), .position = {0, -0.5, 0}});
    add_rocks(host, &own);
    start({12, 5, 12});  // Only some of the rocks are near it.
    Dice dice(9);
    int hits = 0;
    for (int count = 0; count < 300; ++count) {
        const Cast cast{dice.within(20), dice.within(20), count % 2 == 0 ? 0 : dice.between(0, 1)};
        const std::optional<Hit> hit = *world.cast(cast), expected = *own.cast(cast);
        ASSERT_EQ(hit.has_value(), expected.has_value());
        if (!hit) continue;
        ++hits;
        EXPECT_NEAR(hit->distance, expected->distance, 1e-9);
        EXPECT_TRUE(is_hosted(hit->body));
    }
    EXPECT_GT(hits, 100);
}

TEST_F(Hosted, ItsOwnBodiesStandBesideTheHosts) {
    const Body wall = *world.add_body({.mesh = box({9, 9, 1}), .position = {0, 0, 3.5}});
    const Body second = *world.add_body({});
    EXPECT_FALSE(is_hosted(wall) || is_hosted(second));
    start();
    run(60, {.move = {0, 1}});
    EXPECT_THAT(position(), is_near({0, 0, 2.7}, 0.001));

    const Body floor = world.report(hero)->ground.body;
    EXPECT_EQ(floor, body_of({0, 0}));
    EXPECT_REFUSED(world.remove_body(floor), "the body is the host's");
    EXPECT_REFUSED(world.move_body(floor, {}), "the body is the host's");
    EXPECT_REFUSED(world.add_zone({.carrier = floor}), "the zone's carrier: the body is the host's");
}

TEST_F(Hosted, AFramesMotionIsSpreadOverItsTicks) {
    start();
    host.entries[0].body.pose.position.x = 0.3;
    std::vector<double> places;
    *world.advance(3.0 / 60, {.after = [&] { places.push_back(position().x); }});
    EXPECT_THAT(places, testing::Pointwise(testing::DoubleNear(1e-9), {0.1, 0.2, 0.3}));
}

TEST_F(Hosted, AFastCharacterMeetsAFarThinWall) {
    host.add(1, box({9, 90, 0.01}), {0, 0, 190.005});
    start();
    ASSERT_ACCEPTED(world.launch(hero, {0, 5, 4000}));
    run(10);
    EXPECT_NEAR(position().z, 189.7, 0.001);
}

TEST_F(Hosted, APredictionLooksAheadAndLeavesNoTrace) {
    host.add(1, box({9, 9, 1}), {0, 0, 30.5});
    start();
    run(1, {.move = {0, 1}});
    const std::uint64_t before = world.hash();
    std::vector<Motion> path(400);
    ASSERT_ACCEPTED(world.predict(hero, path));
    EXPECT_EQ(world.hash(), before);
    run(400, {.move = {0, 1}});
    EXPECT_EQ(path.back().position, position());
    EXPECT_NEAR(position().z, 29.7, 0.001);
}

TEST_F(Hosted, ANewStampMakesItLookAgain) {
    HostBody& shelf = host.add(1, box({4, 2, 4}), {0, 1, 0});
    start({0, 2, 0});
    run(5);
    host.entries[1].triangles.clear();
    ++shelf.stamp;
    run(60);
    EXPECT_EQ(position().y, 0);
}

TEST_F(Hosted, FacesMayBeOneWay) {
    host.add(1, box({4, 0.01, 4}), {0, 1.195, 0}).has_face_labels = true;
    host.face_label = {.one_way = true, .tag = 4};
    start();
    run(60, {.jump = true});
    EXPECT_NEAR(position().y, 1.2, 0.001);
    EXPECT_EQ(world.report(hero)->ground.label, host.face_label);
}

TEST_F(Hosted, APushIsTheFirstBlowAndThenTheForce) {
    host.add(5, box({2, 1, 2}), {0, 0.5, 2}).mass = 210;
    start();
    run(30, {.move = {0, 1}});
    ASSERT_GT(host.pushes.size(), 10U);
    EXPECT_EQ(host.pushes[0].body, (HostId{5, 0}));
    EXPECT_THAT(host.pushes[0].point, is_near({0, 0.5, 1}, 0.001));
    // 70 kg and 210 kg meet at 6 m/s, and 600 N act for a sixtieth of a second.
    EXPECT_THAT(host.pushes[0].impulse, is_near({0, 0, 52.5 * 6 + 10}, 0.01));
    EXPECT_THAT(host.pushes.back().impulse, is_near({0, 0, 10}, 0.01));
}

TEST_F(Hosted, PushesThatTheHostHasNotSeenDoNotAddUpToAFling) {
    host.add(5, box({9, 1, 2}), {0, 0.5, 1.35}).mass = 1;
    for (const double x : {-2.0, 0.0, 2.0}) {
        start({x, 0, 0});
        world.set_input(hero, {.move = {0, 1}});
    }
    *world.advance(0.1);
    Vec3 sum;
    for (const ListHost::Push& push : host.pushes) sum += push.impulse;
    EXPECT_THAT(sum, is_near({0, 0, 6}, 0.01));
}

TEST_F(Hosted, NobodyMovesACartFromInsideIt) {
    host.add(5, box({4, 1, 4}), {0, 0.5, 0}).mass = 50;
    host.add(6, box({4, 2, 1}), {0, 2, 1.5}).mass = 50;
    start({0, 1, 0});
    run(30, {.move = {0, 1}});
    ASSERT_GT(std::ranges::count(host.pushes, HostId{6, 0}, &ListHost::Push::body), 10);
    double ahead = 0;
    for (const ListHost::Push& push : host.pushes) ahead += push.impulse.z;
    EXPECT_NEAR(ahead, 0, 1e-6);
}

TEST_F(Hosted, ABodyWhoseSettingsChangeStillCarries) {
    start();
    for (int tick = 0; tick < 30; ++tick) {
        HostBody& floor = host.entries[0].body;
        floor.pose.position.x += 0.1;
        ++floor.label.tag;
        run(1);
    }
    EXPECT_THAT(position(), is_near({3, 0, 0}, 1e-6));
}

TEST_F(Hosted, ABodyThatIsPutSomewhereCarriesAndSweepsNothing) {
    HostBody& wall = host.add(1, box({4, 4, 1}), {0, 2, -3});
    start();
    run(2);
    wall.pose.position.z = 3;
    host.entries[0].body.pose.position.x = 5;
    run(2);
    EXPECT_EQ(position(), Vec3{});
}

TEST_F(Hosted, BadBodiesAndTrianglesAreLeftOut) {
    host.entries[0].triangles.push_back({{0, 1, 0, 1, 1, 0, std::numeric_limits<float>::quiet_NaN(), 1, 1}});
    host.entries[0].triangles.push_back({{0, 1, 0, 1, 1, 0, std::numeric_limits<float>::infinity(), 1, 1}});
    start();
    const std::vector<std::pair<void (*)(HostBody&), std::string>> faults{
        {[](HostBody& body) { body.pose.position.x = not_a_number; }, "body 3 was left out: its position"},
        {[](HostBody& body) { body.pose.rotation.w = 0; }, "its rotation"},
        {[](HostBody& body) { body.bounds.low.y = 50; }, "its bounds"},
        {[](HostBody& body) { body.mass = -1; }, "its mass"},
        {[](HostBody& body) { body.id.index = most_host_bodies; }, "its index"}};
    for (const auto& [spoil, words] : faults) {
        spoil(host.add(3, box({1, 1, 1}), {0, 0.5, 0}));
        run(2);
        EXPECT_REFUSED(world.host_fault(), words);
        EXPECT_FALSE(*world.cast({{0, 9, 0}, {0, 0.1, 0}}));
        EXPECT_EQ(position(), Vec3{});
    }
    host.entries.erase(3);
    run(1);
    ASSERT_ACCEPTED(world.host_fault());
}

TEST_F(Hosted, AWorldWithNoHostRefusesItsSnapshot) {
    start();
    Snapshot snapshot;
    world.save(snapshot);
    World other;
    *other.add_character({.moveset = *preset("plain")});
    EXPECT_REFUSED(other.restore(snapshot), "has no host");
}

TEST_F(Hosted, AShiftOfBothOriginsMovesNothing) {
    start({5, 0, 0});
    run(2);
    ASSERT_ACCEPTED(world.shift_origin({64, 32, 0}));
    host.entries[0].body.pose.position -= Vec3{64, 32, 0};
    run(2);
    EXPECT_EQ(position(), (Vec3{-59, -32, 0}));
}

TEST_F(Hosted, ASteadyTickAllocatesNothing) {
    add_rocks(host);
    start({0, 5, 0}, "modern");
    const auto lap = [&] {
        world.teleport(hero, {0, 5, -25});
        run(300, {.move = {0, 1}});
    };
    lap();
    lap();
    const std::size_t before = allocations_so_far();
    lap();
    EXPECT_EQ(allocations_so_far(), before);
}

}  // namespace
}  // namespace gambol
