// The moves apart from their preset, at other rates, under the host's overrides, and in random play.
#include <gambol/level.hpp>

#include "hazards/rig/stage.hpp"
#include "hazards/rig/town.hpp"
#include "odyssey/odyssey.hpp"
#include "support/real_levels.hpp"

namespace gambol {
namespace {

using hazards::Faces;
using hazards::Random;

/// The modules that `modern` lacks, and that fill no role.
std::vector<Module> moves() {
    const Moveset whole = odyssey();
    const Moveset base = modern();
    std::vector<Module> own;
    for (const Module& module : whole.modules()) {
        const bool shared = std::ranges::count(base.modules(), module->name, &ModuleDefinition::name) > 0;
        if (!shared && module->roles.empty()) own.push_back(module);
    }
    return own;
}

Input random_input(Random& random, const Moveset& moveset) {
    Input input{.move = random.chance(0.15) ? Vec2{} : stick_at(random.between(0, 360)),
                .jump = random.chance(0.4),
                .crouch = random.chance(0.2),
                .action = random.chance(0.15)};
    for (const char* touch : {"stomp", "cap"}) {
        if (const auto button = moveset.button(touch); button && random.chance(0.02)) input.hold(*button);
    }
    return input;
}

/// Plays at random, never in a solid or through one, and then must come to rest. Returns the climbs made.
std::ptrdiff_t wander(const Moveset& moveset, const Faces& faces, int episodes, double rate = 60) {
    const hazards::Stage stage(faces, {.build = hazards::builds[1]});
    const double lowest = stage.bodies[0].mesh.bounds().low.y;
    std::ptrdiff_t climbs = 0;
    for (int episode = 0; episode < episodes; ++episode) {
        Random random(episode);
        Player player({.moveset = moveset, .position = find_start(faces, stage.fixed, stage.build, random)},
                      stage.bodies, rate);
        if (player.run(1).stuck) continue;
        Input input;
        for (int tick = 0; tick < 10 * rate && player.now().position.y > lowest; ++tick) {
            if (random.chance(3 / rate)) input = random_input(random, moveset);
            const Vec3 before = player.now().position;
            const Report now = player.run(1, input);
            const bool clear = stage.fixed.overlap({stage.build, now.position, unit_y, now.height}) < 0.02;
            const bool crossed = stage.fixed.crossing(before + unit_y, now.position + unit_y).has_value();
            if (clear && !(crossed && length(now.position - before) < body_radius) && !now.stuck) continue;
            ADD_FAILURE() << "episode " << episode << ", tick " << tick << ", " << now.state;
            return climbs;
        }
        const Report end = player.run(static_cast<int>(8 * rate));
        if (end.position.y > lowest) {
            EXPECT_THAT(end.state, testing::AnyOf("idle", "crouch", "ledge_hang")) << "episode " << episode;
        }
        climbs += std::ranges::count(player.states, "ledge_climb");
    }
    return climbs;
}

Faces town() { return hazards::town_of_blocks(30, 3, 2.5); }

TEST(OdysseyMixing, RandomPlayStaysClearAtAnyRate) {
    for (const double rate : {20, 60, 240}) EXPECT_GT(wander(odyssey(), town(), 100, rate), 0) << rate;
}

TEST(OdysseyMixing, RandomPlayStaysClearOfRealLevels) {
    REQUIRE_REAL_LEVELS();
    for (const char* file : real_level_files) {
        SCOPED_TRACE(file);
        wander(odyssey(), hazards::faces_of(*load_mesh(real_levels() / file)), 150);
    }
}

TEST(OdysseyMixing, AnyMoveCanBeRemoved) {
    for (const Module& module : moves()) {
        SCOPED_TRACE(module->name);
        wander(without(odyssey(), module->name), town(), 10);
    }
}

TEST(OdysseyMixing, EachMoveWorksAloneInOtherPresets) {
    ASSERT_EQ(moves().size(), 18);
    for (const Module& module : moves()) {
        for (const Moveset& base : {modern(), plain()}) {
            const Moveset moveset = with(base, module);
            if (!moveset.check()) {
                EXPECT_EQ(module->name, "ledge_grab");
                continue;
            }
            for (const auto& state : module->states) {
                if (state.settings.name == "pound_stomp") continue;  // It takes a pound too.
                Player player({.moveset = moveset}, scene_for(state.settings));
                for (const Input& input : *moveset.demonstration(state.settings.name, 60))
                    player.run(1, input);
                EXPECT_THAT(player.states, testing::Contains(state.settings.name)) << base.modules().size();
            }
        }
    }
}

TEST(OdysseyMixing, NoStateOutlastsTheHostsOverride) {
    const Moveset moveset = odyssey();
    for (const Module& module : moveset.modules()) {
        for (const auto& state : module->states) {
            const std::string& name = state.settings.name;
            for (const double height : {0, 5}) {
                Player started({.moveset = moveset, .position = {0, height, 0}, .state = name},
                               {level_floor()});
                EXPECT_EQ(started.run(240).state, "idle") << name;
                Player forced({level_floor()}, {0, height, 0});
                require(forced.world.force_state(forced.hero, name));
                EXPECT_EQ(forced.run(240).state, "idle") << name;
            }
            Player thrown({.moveset = moveset}, scene_for(state.settings));
            for (const Input& input : *moveset.demonstration(name, 60)) {
                if (thrown.run(1, input).state == name) break;
            }
            require(thrown.world.teleport(thrown.hero, {0, 20, -20}));
            require(thrown.world.launch(thrown.hero, {30, 0, 0}));
            EXPECT_THAT(thrown.run(1).velocity, Near(Vec3{30, -68.5 / 60, 0}, 1e-6)) << name;
        }
    }
}

TEST(OdysseyMixing, HeightsHoldAtOtherRates) {
    for (const double rate : {30, 144, 1000}) {
        Player player({.moveset = odyssey()}, {level_floor()}, rate);
        const Flight flight = player.fly(crouch_jumping);
        // The exact parabola peaks at 512, and a tick's gravity comes before its move.
        EXPECT_NEAR(flight.apex, 512 - 16 * 60 / rate, 0.5);
        EXPECT_NEAR(flight.ticks / rate, 64.0 / 60, 1.5 / rate);
    }
}

}  // namespace
}  // namespace gambol
