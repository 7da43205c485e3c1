// Frames, snapshots and refused input, which need the world itself and not only a character's path.
#include <bit>
#include <limits>

#include "hazards/rig/fixture.hpp"

namespace gambol::hazards {
namespace {

using Loop = Hazard;

constexpr double slow_rate = 30;

/// All that a tick leaves to be seen, as bits.
struct Outcome {
    explicit Outcome(const Production& production)
        : hash(production.world.hash()),
          events(production.world.events().begin(), production.world.events().end()) {
        for (const Character character : production.characters) {
            const Report report = *production.world.report(character);
            for (const Vec3 a : {report.position, report.velocity, report.up, report.ground.normal,
                                 Vec3{report.facing, report.height, report.grounded ? 1.0 : 0.0}}) {
                for (const double value : {a.x, a.y, a.z})
                    bits.push_back(std::bit_cast<std::uint64_t>(value));
            }
            states.emplace_back(report.state, report.state_ticks);
        }
    }
    bool operator==(const Outcome&) const = default;

    std::uint64_t hash;
    std::vector<Event> events;
    std::vector<std::uint64_t> bits;
    std::vector<std::pair<std::string, int>> states;
};

Vec3 drawn(const Production& production) { return production.world.pose(production.characters[0])->position; }

/// Draws frames for 4 s, while `trial` takes the same input one tick at a time.
void draw_frames(Trial& trial, const Stage& stage, double speed, const std::function<double()>& next_frame) {
    Production framed(stage, {.rate = slow_rate});
    for (double time = 0; time < 4;) {
        const double frame = next_frame();
        const Control control{unit_z * speed, time > 2 && time < 2.2};
        const Vec3 before = drawn(framed);
        framed.control(0, control);
        for (int due = *framed.world.advance(frame); due > 0; --due) trial.tick(control);
        const Vec3 position = framed.world.motion(framed.characters[0])->position;
        require(to_local(stage.pose, position) == trial.now().position, "frames changed the bits");
        if (time > 2 / slow_rate && time < 2) {
            require_near(length(drawn(framed) - before) / frame, speed, 0.01 * speed, "the speed as drawn");
        }
        time += frame;
    }
    require_near(highest_point(trial.path()), jump_apex, 0.01, "the apex");
}

TEST_F(Loop, FramesChangeNothingAndAreSmooth) {
    for (const Variant& variant : uncut_sweep()) {
        const Stage stage(wide_floor(), variant);
        for (const double speed : {6.0, 0.5, 20.0}) {
            for (const double frames : {24.0, 60.0, 144.0, 0.0}) {
                Random random(21);
                const auto next_frame = [&] { return frames > 0 ? 1 / frames : random.between(0.002, 0.05); };
                play(stage, {.note = fmt::format("{}, {} frames/s", aimed(speed), frames), .rate = slow_rate},
                     [&](Trial& trial) { draw_frames(trial, stage, speed, next_frame); });
            }
        }
    }
}

TEST_F(Loop, APressBetweenTicksJumpsOnce) {
    const Stage stage(wide_floor(), {});
    for (int wait = 0; wait < 3; ++wait) {
        Production production(stage, {.rate = slow_rate});
        World& world = production.world;
        production.control(0, drive(6));
        while (world.tick() < 10) ASSERT_TRUE(world.advance(1.0 / 144));
        int jumps = 0;
        for (int frame = 0; frame < 300; ++frame) {
            production.control(0, {unit_z * 6, frame == wait});
            const int ticks = *world.advance(1.0 / 144);
            ASSERT_TRUE(frame != wait || ticks == 0);
            for (const Event& event : world.events()) jumps += event.name == events::jumped ? 1 : 0;
        }
        EXPECT_EQ(jumps, 1) << "pressed " << wait << " frames after a tick";
    }
}

TEST_F(Loop, NoFrameIsDrawnWithinATeleport) {
    const Stage stage(wide_floor(), {});
    for (int frames = 20; frames < 26; ++frames) {
        Production production(stage, {.rate = slow_rate});
        production.control(0, drive(6));
        for (int frame = 0; frame < frames; ++frame) ASSERT_TRUE(production.world.advance(1.0 / 144));
        ASSERT_TRUE(production.world.teleport(production.characters[0], drawn(production) + unit_x * 20));
        for (int frame = 0; frame < 20; ++frame) {
            const double across = drawn(production).x;
            EXPECT_TRUE(across == 20 || (across == 0 && frame < 5)) << across << " on frame " << frame;
            ASSERT_TRUE(production.world.advance(1.0 / 144));
        }
    }
}

constexpr int recorded_ticks = 600;

/// To and fro, with jumps and crouches; a companion does the opposite.
Control script(int tick, std::size_t character, double speed) {
    const double sign = (tick / 110 + static_cast<int>(character)) % 2 == 0 ? 1 : -1;
    return {unit_z * (tick % 110 < 90 ? sign * speed : 0), (tick + 40 * character) % 97 < 3,
            tick % 150 > 135};
}

void step(Production& production, int tick, double speed) {
    for (std::size_t index = 0; index < production.characters.size(); ++index) {
        production.control(index, script(tick, index, speed));
    }
    production.step();
}

void replay_saves(const Stage& stage, const Start& start, double speed, int stride) {
    Production first(stage, start);
    std::vector<Production::Save> saves(recorded_ticks);
    std::vector<Outcome> outcomes;
    for (int tick = 0; tick < recorded_ticks; ++tick) {
        first.save(saves[static_cast<std::size_t>(tick)]);
        step(first, tick, speed);
        outcomes.emplace_back(first);
    }
    for (int saved = 0; saved < recorded_ticks; saved += stride) {
        Production fresh(stage, start);
        for (Production* production : {&first, &fresh}) {
            require(static_cast<bool>(production->restore(saves[static_cast<std::size_t>(saved)])),
                    "a save was refused");
            for (int tick = saved; tick < recorded_ticks; ++tick) {
                step(*production, tick, speed);
                if (Outcome(*production) == outcomes[static_cast<std::size_t>(tick)]) continue;
                throw Fault{"the replay differs",
                            fmt::format("on tick {} from the save of tick {}, in {} world", tick, saved,
                                        production == &fresh ? "a new" : "the same")};
            }
        }
    }
}

TEST_F(Loop, EverySaveReplaysToTheSameBits) {
    const auto platform = [](Platform motion) {
        return Solid{block({-2, -0.5, -2}, {2, 0, 2}), false, std::move(motion), 10};
    };
    const Solid below{sheet(200, -1)};
    for (const Variant& variant : uncut_sweep()) {
        const bool every_save = variant.build.name == test_character.name && variant.heading == 0;
        const auto replay = [&](const Stage& stage, const Start& start, double speed) {
            play(stage, start, [&](Trial& trial) {
                replay_saves(stage, start, speed, every_save ? 1 : 59);
                for (int tick = 0; tick < recorded_ticks; ++tick)
                    trial.tick(script(tick, 0, speed), script(tick, 1, speed));
            });
        };
        replay(Stage(profile(staircase(12, 0.6 * variant.build.step, 0.28, 9), 20), variant, "stairs"),
               {.position = {0, 0, -1}}, 3);
        replay(Stage({below, platform({.travel = unit_x * 10})}, variant, "shuttle"), {}, 0.5);
        replay(Stage({below, platform({.travel = unit_y * 6})}, variant, "lift"), {}, 0.5);
        replay(Stage(wide_floor(), variant, "pair"), {.position = {0, 0, -2}, .companion = Vec3{0, 0, 2}}, 4);
    }
}

TEST_F(Loop, BadInputIsRefusedAndChangesNothing) {
    const Stage stage(wide_floor(), {});
    Production tried(stage, {}), untouched(stage, {});
    World& world = tried.world;
    const Character hero = tried.characters[0];
    tried.control(0, jumping(drive(6)));
    untouched.control(0, jumping(drive(6)));
    constexpr double infinity = std::numeric_limits<double>::infinity();
    for (const double bad : {std::numeric_limits<double>::quiet_NaN(), infinity, -infinity}) {
        EXPECT_FALSE(world.set_input(hero, {.move = {bad, 0}}));
        EXPECT_FALSE(world.set_input(hero, {.look = {0, bad}}));
        EXPECT_FALSE(world.set_input(hero, {.view_heading = bad}));
        EXPECT_FALSE(world.advance(bad));
        EXPECT_FALSE(world.advance(-0.01));
        EXPECT_FALSE(world.teleport(hero, {0, bad, 0}));
        EXPECT_FALSE(world.launch(hero, {0, 0, bad}));
        EXPECT_FALSE(world.set_up(hero, {bad, 1, 0}));
        EXPECT_FALSE(tried.scenery().move_body(tried.bodies[0], {.position = {bad, 0, 0}}));
        ASSERT_EQ(*world.advance(0.11), *untouched.world.advance(0.11));
        EXPECT_TRUE(Outcome(tried) == Outcome(untouched)) << bad;
    }
}

TEST_F(Loop, TheHighestSpeedStaysInAClosedRoom) {
    for (const Variant& variant : sweep()) {
        Random random(7);
        play(Stage(walls(arc({}, 4, 0, 360, 7)) + sheet(10) + sheet(10, 4), variant), {}, [&](Trial& trial) {
            // Such a launch explains any move, and the room is the judge of where the body may be.
            trial.excuse(true);
            for (int launch = 0; launch < 20; ++launch) {
                trial.launch(normalized(random.within({1, 1, 1})) * (0.999 * highest_speed));
                trial.hold({}, 3 * trial.dt(), [&](const Sample& sample) {
                    require_at_most(length(horizontal(sample.position)), 4 - variant.build.radius,
                                    "the way from the middle");
                    require_between(sample.position.y, -0.01, 4.01 - variant.build.height, "the height");
                });
            }
        });
    }
}

}  // namespace
}  // namespace gambol::hazards
