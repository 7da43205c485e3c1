// The moves apart from their preset, among other families, at other sizes and rates, and round a planet.
#include <gambol/preset_file.hpp>

#include "sm64/wandering.hpp"
#include "support/scratch.hpp"

namespace gambol {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

std::vector<Module> moves() {
    std::vector<Module> own;
    const Moveset whole = sm64();
    for (const Module& module : whole.modules()) {
        if (module->family == "sm64" && module->roles.empty() && module->name != "sm64_basics")
            own.push_back(module);
    }
    return own;
}

TEST(Sm64Mixing, ScaleResizesEveryPath) {
    for (const double scale : {0.5, 1.3, 4.0}) {
        for (int seed = 0; seed < 10; ++seed) {
            const auto scene = [](double size) {
                return std::vector{level_floor(), wall_at(6 * size, 3 * size)};
            };
            Player usual({}, scene(1));
            Player scaled({}, scene(scale), sm64({{"motor.scale", scale}}));
            hazards::Random random(seed);
            Input input;
            for (int tick = 0; tick < 200; ++tick) {
                if (random.chance(0.15)) input = random_input(random);
                ASSERT_EQ(scaled.run(1, input).state, usual.run(1, input).state) << seed << ", tick " << tick;
                ASSERT_THAT(scaled.feet() / scale, Near(usual.feet(), 0.5)) << seed << ", tick " << tick;
            }
        }
    }
}

TEST(Sm64Mixing, ThePresetRefusesOtherRates) {
    World world({.rate = 60});
    const Result<Character> character = world.add_character({.moveset = sm64()});
    ASSERT_FALSE(character);
    EXPECT_THAT(character.error().message, AllOf(HasSubstr("30"), HasSubstr("60")));
}

TEST(Sm64Mixing, TheLongJumpAloneWorksInModernAtAnyRate) {
    const Scratch scratch;
    const Moveset moveset =
        *load_preset(scratch.write("mix.toml", "format = 1\nextends = \"modern\"\n[sm64_long_jump]"));
    for (const int rate : {30, 60, 144}) {
        SCOPED_TRACE(rate);
        MoveRig rig({.moveset = moveset}, {level_floor()}, rate);
        const double start = rig.run(rate, forward).position.z;
        EXPECT_EQ(rig.run(1, {.move = {0, 1}, .jump = true, .crouch = true}).state, "long_jump");
        const int ticks = 1 + rig.land(forward);
        // 30 up and 2 a tick down, with gravity after the move; and 48 forward.
        EXPECT_NEAR(rig.peak / cm, 225 + 15 * 30.0 / rate, 0.5);
        EXPECT_NEAR(ticks, rate + 1, 1);
        EXPECT_NEAR((rig.now().position.z - start) / ticks * rate, 48 * pace, 0.1);
        EXPECT_EQ(rig.run(rate, forward).state, "run");
        EXPECT_EQ(rig.run(1, forward_jumping).state, "jump");
    }
}

TEST(Sm64Mixing, VectorAirSteersItsJumps) {
    const Moveset moveset = swapped(sm64(), "heading_air", "vector_air");
    Player mixed({}, {level_floor()}, moveset), usual;
    for (Player* player : {&mixed, &usual}) {
        player->run(1, jumping);
        player->land({.move = {1, 0}, .jump = true});
        EXPECT_NEAR(player->peak / cm, 242, fine);
        EXPECT_EQ(player->now().state, "land");
    }
    EXPECT_THAT(usual.velocity(), Near(Vec3{10, usual.velocity().y, 0}, fine));
    EXPECT_GT(mixed.velocity().x, 20);
    wander(moveset, town(), 20);
}

TEST(Sm64Mixing, HeadingAirSteersOdysseysJumps) {
    const Moveset moveset = swapped(*preset("odyssey"), "vector_air", "heading_air");
    MoveRig rig({.moveset = moveset});
    rig.run(1, jumping);
    const Report flying = rig.run(15, {.move = {1, 0}, .jump = true});
    EXPECT_EQ(flying.facing, 0);
    EXPECT_NEAR(flying.velocity.x, 10 * pace, 1e-6);
    rig.land();
    EXPECT_EQ(rig.run(60).state, "idle");
    for (const char* state : {"second_jump", "backflip", "side_flip", "long_jump", "ground_pound", "dive"}) {
        MoveRig shown({.moveset = moveset});
        for (const Input& input : *moveset.demonstration(state, 60)) shown.run(1, input);
        EXPECT_THAT(shown.states, Contains(state));
    }
}

TEST(Sm64Mixing, EachMoveCanBeBorrowedOrSaysWhatItClashesWith) {
    const std::map<std::string, std::string> clashes{
        {"sm64_jump", "jump"}, {"sm64_crouch", "crouch"}, {"sm64_swim", "swim"}};
    for (const Module& module : moves()) {
        SCOPED_TRACE(module->name);
        Moveset moveset = with(modern(), module);
        if (const auto clash = clashes.find(module->name); clash != clashes.end()) {
            EXPECT_THAT(refusal(moveset.check()),
                        testing::AnyOf(testing::StartsWith(clash->second + " and " + module->name),
                                       testing::StartsWith(module->name + " and " + clash->second)));
            moveset = without(moveset, clash->second);
        }
        ASSERT_ACCEPTED(moveset.check());
        wander(moveset, town(), 3);
        // No state holds the body for good, whatever else is missing.
        for (const auto& state : module->states) {
            if (state.settings.name == "ledge_hang") continue;
            MoveRig rig({.moveset = moveset, .position = {0, 2, 0}, .state = state.settings.name});
            EXPECT_EQ(rig.run(600).state, "idle") << state.settings.name;
        }
    }
}

TEST(Sm64Mixing, ABorrowedMoveStartsFromTheOtherFamilysStates) {
    const Input run_crouch_jump{.move = {0, 1}, .jump = true, .crouch = true};
    const Input run_act{.move = {0, 1}, .action = true};
    using Stretch = std::pair<int, Input>;
    const auto reaches = [](const char* module, const char* state, const std::vector<Stretch>& script) {
        MoveRig rig({.moveset = with(modern(), *find_module(module))}, {level_floor(), wall_at(30, 20)});
        for (const auto& [ticks, input] : script) rig.run(ticks, input);
        EXPECT_THAT(rig.states, Contains(state));
        EXPECT_EQ(rig.run(600).state, "idle") << state;
    };
    reaches("sm64_backflip", "backflip", {{5, crouching}, {1, {.jump = true, .crouch = true}}});
    reaches("sm64_side_flip", "side_flip", {{60, forward}, {1, {.move = {0, -1}, .jump = true}}});
    reaches("sm64_long_jump", "long_jump", {{60, forward}, {1, run_crouch_jump}});
    reaches("sm64_turn_around", "turn_around", {{60, forward}, {5, backward}});
    reaches("sm64_punch", "punch", {{1, acting}});
    reaches("sm64_punch", "run_punch", {{60, forward}, {1, run_act}});
    reaches("sm64_dive", "dive", {{60, forward}, {1, run_act}});
    reaches("sm64_jump_kick", "jump_kick", {{5, jumping}, {1, acting}});
    reaches("sm64_ground_pound", "pound_impact", {{15, jumping}, {90, crouching}});
    reaches("sm64_crouch_slide", "crouch_slide", {{60, forward}, {1, crouching}});
    reaches("sm64_slide_kick", "slide_kick", {{60, forward}, {1, {.crouch = true, .action = true}}});
    reaches("sm64_crawl", "crawl", {{60, {.move = {0, 1}, .crouch = true}}});
    reaches("sm64_wall_kick", "wall_kick",
            {{240, forward}, {10, forward_jumping}, {2, forward}, {1, jumping}});
}

TEST(Sm64Mixing, AClashNamesBothSides) {
    const auto adding = [](const Moveset& base, const char* module) {
        return refusal(with(base, *find_module(module)).check());
    };
    EXPECT_THAT(adding(sm64(), "vector_air"), HasSubstr("heading_air and vector_air"));
    EXPECT_THAT(adding(modern(), "sm64_walk"), HasSubstr("run and sm64_walk"));
    EXPECT_THAT(adding(*preset("odyssey"), "sm64_long_jump"), HasSubstr("long_jump and sm64_long_jump"));
    EXPECT_THAT(adding(*preset("arena"), "sm64_dive"), AllOf(HasSubstr("sm64_"), HasSubstr("motor.facing")));
    EXPECT_THAT(refusal(without(sm64(), "sm64_basics").check()), HasSubstr("needs sm64_basics"));
}

TEST(Sm64Mixing, AnyMoveCanBeRemoved) {
    const Moveset whole = sm64();
    for (const Module& module : whole.modules().subspan(1)) {
        SCOPED_TRACE(module->name);
        const Moveset rest = without(whole, module->name);
        const bool vital = module->name == "sm64_basics" || module->name == "sm64_walk" ||
                           module->name == "heading_air" || module->name == "health" ||
                           module->name == "interactions";
        ASSERT_EQ(static_cast<bool>(rest.check()), !vital);
        if (!vital) wander(rest, town(), 8);
    }
}

TEST(Sm64Mixing, NoStateOutlastsTheHostsOverride) {
    const Moveset moveset = sm64();
    for (const Module& module : moveset.modules()) {
        for (const auto& state : module->states) {
            const std::string& name = state.settings.name;
            for (const double height : {0, 500}) {
                Player forced({.position = {0, height, 0}}, {level_floor()}, moveset);
                require(forced.world.force_state(forced.hero, name));
                EXPECT_THAT(forced.run(240).state, testing::AnyOf("idle", "wall_rest"))
                    << name << ' ' << height;
                EXPECT_NEAR(forced.feet().y, 0, fine) << name;
            }
        }
    }
}

TEST(Sm64Mixing, OnlyStatesThatTakeMoreThanAFloorAndAWallLackADemonstration) {
    const Moveset moveset = sm64();
    std::vector<std::string> unshown;
    for (const Module& module : moveset.modules()) {
        for (const auto& state : module->states) {
            const bool dry = (state.settings.traits & submerged) == 0;
            if (module->family == "sm64" && dry && state.settings.demonstration.empty())
                unshown.push_back(state.settings.name);
        }
    }
    EXPECT_THAT(unshown, testing::UnorderedElementsAre(
                             "blown", "cannon_shot", "cage_spin", "star_drop", "lava_boost", "pole_jump",
                             "butt_slide_fall", "water_jump", "twirl", "twirl_land", "wing_jump", "fly"));
}

// ---- Round a planet

constexpr double planet_radius = 25;

MoveRig on_planet(Vec3 up) {
    static const Mesh ball = *Mesh::sphere(planet_radius);
    return MoveRig(
        {.moveset = with(sm64(), *find_module("surface_gravity")), .position = up * planet_radius, .up = up},
        {{.mesh = ball, .planet = true}}, 30);
}

TEST(Sm64Mixing, ItRunsRightRoundAPlanet) {
    MoveRig rig = on_planet(unit_y);
    rig.run(5);
    const int ticks = rig.run_until([](const Report& now) { return now.up.y < -0.999; }, forward) +
                      rig.run_until([](const Report& now) { return now.up.y > 0.999; }, forward);
    EXPECT_NEAR(ticks * 31.7 * cm, 2 * std::numbers::pi * planet_radius, 6);
    EXPECT_EQ(std::ranges::count(rig.states, "walk"), 1);
}

TEST(Sm64Mixing, EveryMoveWorksOnAnySideOfAPlanet) {
    const Moveset moveset = sm64();
    for (const Module& module : moveset.modules()) {
        for (const auto& state : module->states) {
            const StateSettings& shown = state.settings;
            if (module->reacts_to != 0 || shown.demonstration_wall > 0 || shown.demonstration_slope != 0)
                continue;
            for (const Vec3 up : {-unit_y, normalized(Vec3{3, 1, -2})}) {
                MoveRig rig = on_planet(up);
                rig.run(30);
                if (shown.demonstration.empty()) require(rig.world.force_state(rig.hero, shown.name));
                for (const Input& input : *moveset.demonstration(shown.name, 30)) rig.run(1, input);
                if (!shown.demonstration.empty()) {
                    EXPECT_THAT(rig.states, Contains(shown.name));
                }
                const Report end = rig.run(240);
                EXPECT_EQ(end.state, "idle") << shown.name;
                EXPECT_THAT(end.position, Near(end.up * planet_radius, 0.5)) << shown.name;
            }
        }
    }
}

}  // namespace
}  // namespace gambol
