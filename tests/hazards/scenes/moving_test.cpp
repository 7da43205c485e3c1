// Platforms, other characters, and an up that turns.
#include <numbers>

#include "hazards/rig/fixture.hpp"

namespace gambol::hazards {
namespace {

using Moving = Hazard;

/// Turns the frame to the ground after each move.
struct Cling {
    static void follow_ground(Actor& actor) {
        if (!actor.grounded()) return;
        actor.turn_frame(actor.ground().normal);
        // The climb that the velocity had is now the frame's.
        actor.set_velocity(horizontal(actor.velocity()));
    }
    static void declare(Declaration<Cling>& module) { module.after<&follow_ground>(); }
};

/// Holds the stick as it is, while the frame turns beneath it.
class Straight {
public:
    Straight(const Trial& trial, Vec3 drive) : stick_(rotate(inverse(trial.now().frame), drive)) {}
    const Sample& tick(Trial& trial) const { return trial.tick({rotate(trial.now().frame, stick_)}); }

private:
    Vec3 stick_;
};

void lap_drum(Trial& trial, double speed) {
    const Straight straight(trial, unit_z * speed);
    const auto to_axis = [](Vec3 at) { return Vec3{0, 3 - at.y, -at.z}; };
    const double lap = 2 * std::numbers::pi * 3 / speed;
    double turned = 0;
    while (turned < 5 * 360) {
        const Sample& sample = straight.tick(trial);
        turned += angle_between(to_axis(sample.position), to_axis(sample.position - sample.move));
        require_grounded(sample);
        require_near(length(sample.velocity), speed, 0.01 * speed, "the speed");
        require_at_most(angle_between(sample.up, to_axis(sample.position)), 15, "the lean from the axis");
        require_at_most(trial.time(), 6 * lap, "the time for five laps");
    }
    require_near(trial.time() * 360 / turned, lap, 0.03 * lap, "the time of a lap");
}

TEST_F(Moving, ALoopKeepsItsSpeed) {
    const Module cling = make_module<Cling>("cling", "Makes the ground's normal its up.");
    for (const Variant& variant : sweep()) {
        const Stage stage(profile(arc({0, 3}, 3, 3.75, 363.75, 48), 4), variant);
        for (const double speed : {15.0, 40.0, 4.0}) {
            play(stage, {.position = {0, 3 - 3 * cosine(3.75), 0}, .note = aimed(speed), .module = cling},
                 [&](Trial& trial) { lap_drum(trial, speed); });
        }
    }
}

Solid shuttle(Vec3 velocity) {
    return {.faces = block({-2, -0.5, -2}, {2, 0, 2}),
            .platform = {.travel = velocity, .period = 2},
            .speed = length(velocity)};
}

TEST_F(Moving, ARiderKeepsItsPlace) {
    for (const Variant& variant : sweep()) {
        for (const Vec3 velocity : {unit_x * 10, unit_y * 6, unit_y * -40, Vec3{0.3, 0.2, -0.1}}) {
            const Vec3 place{0.5, 0, -1};
            play(Stage({shuttle(velocity)}, variant, fmt::format("platform {}", velocity)),
                 {.position = place}, [&](Trial& trial) {
                     trial.hold({}, 20, [&](const Sample& sample) {
                         const Vec3 platform = velocity * (1 - std::abs(std::fmod(trial.time(), 2) - 1));
                         require_grounded(sample);
                         require_at_most(length(sample.position - platform - place), 0.0005, "the slip");
                     });
                 });
        }
    }
}

TEST_F(Moving, AJumpInheritsThePlatformsVelocityOnce) {
    for (const Variant& variant : sweep()) {
        for (const double speed : {10.0, 1.0, 40.0}) {
            play(Stage({shuttle(unit_x * speed)}, variant, fmt::format("platform {}", speed)), {},
                 [&](Trial& trial) {
                     trial.hold({}, 0.1);
                     require(!trial.tick(jumping()).grounded, "did not jump");
                     require_near(trial.now().velocity.x, speed, 0.1, "the velocity inherited");
                     trial.hold({}, 0.85, [&](const Sample& sample) {
                         require_near(sample.velocity.x, speed, 0.1, "the velocity after the jump");
                         require_near(sample.position.x, speed * trial.time(), 0.1,
                                      "the place over the platform");
                     });
                     require_grounded(trial.now());
                 });
        }
    }
}

TEST_F(Moving, ARiderTurnsWithADisc) {
    const std::vector<Vec2> rim = arc({}, 5, 360, 0, 24);
    Faces disc;
    for (std::size_t index = 1; index < rim.size(); ++index) {
        disc.push_back({Vec3{}, {rim[index - 1].x, 0, rim[index - 1].y}, {rim[index].x, 0, rim[index].y}});
    }
    for (const Variant& variant : sweep()) {
        for (const double spin : {90.0, -400.0}) {
            const Solid solid{.faces = disc,
                              .platform = {.spin = spin},
                              .speed = 5 * std::abs(spin) * std::numbers::pi / 180};
            play(Stage({solid}, variant, fmt::format("spin {}", spin)), {.position = {4, 0, 0}},
                 [&](Trial& trial) {
                     const Sample first = trial.now();
                     trial.hold({}, 60, [&](const Sample& sample) {
                         const Quat back = rotation_about(unit_y, -spin * trial.time());
                         require_at_most(length(rotate(back, sample.position) - first.position), 0.01,
                                         "the slip");
                         require_at_most(angle_between(rotate(back, sample.forward), first.forward), 0.1,
                                         "the slip of the facing");
                     });
                 });
        }
    }
}

/// The slab's underside starts 0.9 above the head, and goes down to an eighth of the body's height.
void endure_crush(Trial& trial, double height, double speed) {
    const double top = height + 0.9;
    double underside = top;
    std::optional<double> first_crush;
    const auto move_slab = [&](double target) {
        const double before = underside;
        underside = move_toward(underside, target, speed * trial.dt());
        trial.excuse(std::min(before, underside) < height);
        trial.move_solid(0, unit_y * (underside - top));
        const Sample& sample = trial.tick();
        if (sample.crushed && !first_crush) first_crush = underside;
        require_at_least(sample.position.y, -0.01, "the height of the feet");
        require_at_most(length(horizontal(sample.position)), 0.05, "the way sideways");
    };
    while (underside > height / 8) move_slab(height / 8);
    for (int tick = 0; tick < 60; ++tick) move_slab(height / 8);
    while (underside < top) move_slab(top);
    require_between(first_crush.value_or(0), height - std::max(0.05, speed * trial.dt() + 0.01),
                    height + 0.04, "the underside at the first crush");
    require_near(trial.now().position.y, 0, 0.001, "the height afterwards");
    require_near(trial.now().height, height, 1e-6, "the body's height afterwards");
    trial.require_still();
    walk_unhindered(trial, 4, 0, 4);
}

TEST_F(Moving, ACrushIsReportedAndSurvived) {
    for (const Variant& variant : sweep()) {
        const double height = variant.build.height;
        for (const double speed : {1.0, 0.2, 8.0}) {
            const Solid slab{.faces = block({-3, height + 0.9, -3}, {3, height + 1.4, 3}), .speed = speed};
            play(Stage({{wide_floor()}, slab}, variant, fmt::format("slab {}", speed)), {},
                 [&](Trial& trial) { endure_crush(trial, height, speed); });
        }
    }
}

double separation(const Trial& trial) {
    return length(horizontal(trial.companion().position - trial.now().position));
}

TEST_F(Moving, CharactersStopEachOther) {
    for (const Variant& variant : sweep()) {
        const Stage stage(wide_floor(), variant);
        for (const double speed : {4.0, 1.0, 40.0}) {
            play(stage, {.position = {0, 0, -2}, .note = aimed(speed), .companion = Vec3{0, 0, 2}},
                 [&](Trial& trial) {
                     while (trial.time() < 2) {
                         trial.tick(drive(speed), drive(-speed));
                         require_at_least(separation(trial), 2 * variant.build.radius - 0.02,
                                          "the separation");
                     }
                     const Vec3 stopped = trial.now().position;
                     while (trial.time() < 3) {
                         trial.tick({}, drive(speed));
                         require_at_most(length(trial.now().position - stopped), 0.02,
                                         "the drift of the one that stopped");
                     }
                     require_at_least(separation(trial), speed, "the separation after backing away");
                 });
        }
    }
}

TEST_F(Moving, CharactersInOnePlacePartGently) {
    for (const Variant& variant : sweep()) {
        play(Stage(wide_floor(), variant), {.companion = Vec3{}}, [&](Trial& trial) {
            trial.hold({}, 1, [&](const Sample& first) {
                for (const Sample& sample : {first, trial.companion()}) {
                    require_grounded(sample);
                    require_at_most(std::max(length(sample.move) / trial.dt(), length(sample.velocity)), 5,
                                    "the speed");
                }
            });
            require_at_least(separation(trial), 2 * variant.build.radius - 0.02, "the separation");
        });
    }
}

TEST_F(Moving, ARisingOneWaySheetCarries) {
    for (const Variant& variant : sweep()) {
        for (const double speed : {3.0, 0.2, 30.0}) {
            const Solid lift{sheet(4), true, {.travel = unit_y * (2 * speed), .period = 4}, speed};
            play(Stage({lift}, variant, fmt::format("lift {}", speed)), {}, [&](Trial& trial) {
                trial.hold({}, 2, require_grounded);
                require_near(trial.now().position.y, 2 * speed, 0.001, "the height");
            });
        }
    }
}

void circle_globe(Trial& trial, double speed, double angle) {
    const Straight straight(trial, direction(angle) * speed);
    for (double turned = 0; turned < 3 * 360;) {
        const Sample before = trial.now();
        trial.set_up(normalized(before.position));
        const Sample& sample = straight.tick(trial);
        turned += angle_between(before.position, sample.position);
        require_grounded(sample);
        require_at_most(angle_between(sample.up, sample.position), 2, "the lean from radial");
        require_near(dot(sample.position, direction(angle + 90)), 0, 0.3, "the drift from the plane");
        require_at_most(trial.time(), 100 / speed, "the time for three laps");
        // At first the body turns to face the stick.
        if (trial.time() > 0.5) require_at_most(angle_between(before.forward, sample.forward), 3, "the turn");
    }
}

TEST_F(Moving, AGlobeIsWalkedRound) {
    for (const Variant& variant : sweep()) {
        const Stage stage(globe(5, 3), variant);
        for (const auto& [speed, angle] : {Vec2{6, 0}, {6, 17}, {9, 90}}) {
            play(stage, {.position = {0, 5, 0}, .note = aimed(speed, angle)},
                 [&, speed = speed, angle = angle](Trial& trial) { circle_globe(trial, speed, angle); });
        }
    }
}

}  // namespace
}  // namespace gambol::hazards
