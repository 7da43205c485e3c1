// A host's world as a struct of callbacks.
#include <functional>

#include "yard.hpp"

namespace gambol {
namespace {

/// In Unreal's conventions: a floor at z = 0, and a loose panel that stands across +X, 2 m ahead.
struct Engine {
    static constexpr std::uint32_t floor = 4, panel = 9, generation = 3;

    gambol_world_settings settings() {
        gambol_world_settings world = usual_world("unreal");
        world.host = {this, find_bodies, find_triangles, label, push};
        return world;
    }

    static void find_bodies(void* context, const gambol_box* box, gambol_sink sink) {
        Engine& engine = *static_cast<Engine*>(context);
        engine.last_box = *box;
        engine.last_sink = sink;
        if (engine.meddle) engine.meddle(sink);
        std::array<gambol_host_body, 2> bodies{};
        for (gambol_host_body& body : bodies) {
            ok(gambol_default_host_body(&body));
            body.generation = generation;
        }
        bodies[0].index = engine.floor_index;
        bodies[0].bounds = {{-900, -900, 0}, {1800, 1800, 0}};
        bodies[0].label.surface = engine.surface;
        bodies[0].has_face_labels = true;
        bodies[1].index = panel;
        bodies[1].pose.position = {200, 0, 0};
        bodies[1].bounds = {{0, -900, -100}, {0, 900, 900}};
        bodies[1].mass = 20;
        ok(gambol_give_bodies(sink, bodies.data(), 2));
    }

    static void find_triangles(void* /*context*/, std::uint32_t index, std::uint32_t /*generation*/,
                               const gambol_box* /*box*/, gambol_sink sink) {
        const gambol_host_triangle level{{-900, -900, 0, 1800, -900, 0, -900, 1800, 0}, 41};
        const gambol_host_triangle upright{{0, -900, -100, 0, 0, 900, 0, 900, -100}, 42};
        ok(gambol_give_triangles(sink, index == panel ? &upright : &level, 1));
    }

    static void label(void* /*context*/, std::uint32_t /*index*/, std::uint32_t /*generation*/,
                      std::uint32_t face, gambol_label* label) {
        label->tag = 1000 + face;
    }

    static void push(void* context, std::uint32_t index, std::uint32_t /*generation*/,
                     const gambol_vec3* point, const gambol_vec3* impulse) {
        Engine& engine = *static_cast<Engine*>(context);
        if (index == panel) engine.pushes.emplace_back(vec(*point), vec(*impulse));
        if (engine.on_push) engine.on_push();
    }

    std::uint32_t floor_index = floor;
    gambol_surface surface = GAMBOL_SURFACE_NORMAL;
    gambol_box last_box{};
    gambol_sink last_sink = 0;
    std::vector<std::pair<Vec3, Vec3>> pushes;
    std::function<void(gambol_sink)> meddle;
    std::function<void()> on_push;
};

TEST(Host, IsAskedAndAnswersInItsOwnConventions) {
    Engine engine;
    const Yard yard(engine.settings());
    const gambol_character hero = yard.add_character({0, 300, 50});
    yard.run(30);
    const gambol_report report = yard.report(hero);
    EXPECT_THAT(vec(report.position), is_near({0, 300, 0}, 1e-3));
    EXPECT_EQ(report.ground.body, got<gambol_body>(gambol_body_of_host, Engine::floor, Engine::generation));
    EXPECT_EQ(report.ground.face, 41);
    EXPECT_EQ(report.ground.label.tag, 1041);

    const gambol_hit hit = yard.cast({10, 20, 70}, {10, 20, -30});
    EXPECT_NEAR(hit.distance, 70, 1e-3);
    EXPECT_FALSE(hit.back);
    EXPECT_THAT(vec(engine.last_box.high), is_near({10, 20, 70}, 5));
    EXPECT_GE(engine.last_box.high.y, engine.last_box.low.y);

    bool hosted = false;
    std::uint32_t index = 0;
    std::uint32_t generation = 0;
    ok(gambol_host_of_body(yard.world, hit.body, &hosted, &index, &generation));
    EXPECT_EQ(std::tuple(hosted, index, generation), std::tuple(true, Engine::floor, Engine::generation));
    ok(gambol_host_of_body(yard.world, yard.add_box({1, 1, 1}, {}), &hosted, &index, &generation));
    EXPECT_FALSE(hosted);
}

TEST(Host, IsToldOfPushes) {
    Engine engine;
    const Yard yard(engine.settings());
    const gambol_character hero = yard.add_character();
    engine.on_push = [&] { fails(gambol_remove_character(yard.world, hero), GAMBOL_BUSY, "in use"); };
    yard.steer(hero, {1, 0});
    const gambol_event pushed = event_named(yard.run(40), "pushed");
    EXPECT_NEAR(yard.position(hero).x, 170, 0.1);
    EXPECT_EQ(pushed.body, got<gambol_body>(gambol_body_of_host, Engine::panel, Engine::generation));
    const auto [point, impulse] = engine.pushes.at(0);
    EXPECT_NEAR(point.x, 200, 0.1);
    EXPECT_THAT(impulse, is_near({pushed.value, 0, 0}, 1e-3));
    // Between 1 kg and all its own 70, at 600 cm/s.
    EXPECT_THAT(pushed.value, testing::AllOf(testing::Gt(600), testing::Lt(70 * 600)));
}

TEST(Host, CannotCallItsWorldOrKeepASink) {
    Engine engine;
    const Yard yard(engine.settings());
    int calls = 0;
    engine.meddle = [&](gambol_sink sink) {
        std::uint64_t tick = 0;
        fails(gambol_get_tick(yard.world, &tick), GAMBOL_BUSY, "callback");
        fails(gambol_step(yard.world), GAMBOL_BUSY, "callback");
        fails(gambol_destroy_world(yard.world), GAMBOL_BUSY, "in use");
        fails(gambol_give_triangles(sink, nullptr, 0), GAMBOL_STALE, "only in its own callback");
        fails(gambol_give_bodies(sink, nullptr, 1), GAMBOL_INVALID, "null");
        ++calls;
    };
    yard.add_character();
    yard.run(1);
    const int while_changing = std::exchange(calls, 0);
    yard.cast({0, 0, 9}, {});
    EXPECT_GT(while_changing, 0);
    EXPECT_GT(calls, 0);
    fails(gambol_give_bodies(engine.last_sink, nullptr, 0), GAMBOL_STALE, "only in its own callback");
}

TEST(Host, ABadAnswerFailsTheStepThatItSpoilt) {
    Engine engine;
    const Yard yard(engine.settings());
    yard.add_character();
    engine.surface = -256;
    fails(gambol_step(yard.world), GAMBOL_INVALID, "surface");
    engine.surface = GAMBOL_SURFACE_NORMAL;
    engine.floor_index = GAMBOL_MOST_HOST_BODIES;
    fails(gambol_step(yard.world), GAMBOL_INVALID, "1048576");
    engine.floor_index = Engine::floor;
    ok(gambol_step(yard.world));
    EXPECT_EQ(got<std::uint64_t>(gambol_get_tick, yard.world), 3);

    gambol_world_settings settings = engine.settings();
    settings.host.find_triangles = nullptr;
    gambol_world world = 0;
    fails(gambol_create_world(&settings, &world), GAMBOL_INVALID, "find_triangles");
}

TEST(Host, ABadAnswerFailsTheCastThatItSpoilt) {
    Engine engine;
    const Yard yard(engine.settings());
    const gambol_cast down{{0, 0, 100}, {0, 0, -100}, 0, GAMBOL_ALL_LAYERS, true, true};
    gambol_hit hit{};
    double distance = 0;
    engine.floor_index = GAMBOL_MOST_HOST_BODIES;
    fails(gambol_find_hit(yard.world, &down, &hit), GAMBOL_INVALID, "body 1048576 was left out");
    fails(gambol_cast_rays(yard.world, &down.from, &down.to, down.layers, &distance, 1), GAMBOL_INVALID,
          "item 0");
    engine.floor_index = Engine::floor;
    ok(gambol_cast_rays(yard.world, &down.from, &down.to, down.layers, &distance, 1));
    EXPECT_NEAR(distance, 100, 1e-3);
}

}  // namespace
}  // namespace gambol
