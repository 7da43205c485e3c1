// Floors, slopes, steps and ledges. Angles that the test character meets scale with each body's slope limit.
#include "hazards/rig/fixture.hpp"

namespace gambol::hazards {
namespace {

constexpr std::array grid_angles{0.0, 17.0, 45.0};
constexpr std::array other_ups{unit_x, Vec3{0, -1, 0},
                               Vec3{0.5773502691896258, 0.5773502691896258, 0.5773502691896258}};

class Ground : public Hazard {
protected:
    std::vector<Path> cross_floor(const Stage& stage) {
        std::vector<Path> paths;
        for (const double speed : {8.0, 0.3, 60.0}) {
            for (const double angle : grid_angles) {
                paths.push_back(play(stage, {.note = aimed(speed, angle)}, [&](Trial& trial) {
                    trial.hold(drive(speed, angle), std::min(2.0, 16 / speed), [](const Sample& sample) {
                        require_grounded(sample);
                        require(sample.wall_hits == 0, "met a wall");
                        require_near(sample.position.y, 0, 0.0005, "the height");
                    });
                    require_near(length(trial.now().position), speed * trial.time(), 0.01, "the distance");
                }));
            }
        }
        return paths;
    }

    std::vector<Path> rest_in_corner(const Variant& variant, double opening) {
        const Vec3 end = direction(180 - opening / 2) * 20;
        const Stage stage(wide_floor() + walls({{end.x, end.z}, {0, 0}, {-end.x, end.z}}), variant,
                          fmt::format("corner {}", opening));
        const double radius = variant.build.radius, distance = 5 * std::max(1.0, radius / 0.3);
        std::vector<Path> paths;
        for (const double speed : {6.0, 1.5, 40.0}) {
            for (const double angle : {0.0, 10.0}) {
                const Start start{.position = direction(angle) * -distance, .note = aimed(speed, angle)};
                paths.push_back(play(stage, start, [&](Trial& trial) {
                    trial.hold(drive(speed, angle), std::max(3.0, 18 / speed));
                    trial.require_still(drive(speed, angle));
                    require_between(length(trial.now().position), (radius - 0.01) / sine(opening / 2),
                                    (radius + 0.02) / sine(opening / 2), "the distance from the apex");
                    trial.tick(drive(-speed, angle));
                    require_near(pace(trial), speed, 0.05 * speed, "the speed of the first reversed tick");
                }));
            }
        }
        return paths;
    }

    std::vector<Path> rest_on_slope(const Variant& variant, double slope) {
        const Stage stage(incline(slope, 20), variant, fmt::format("slope {}", slope));
        const Path stood = play(stage, {}, [](Trial& trial) {
            trial.hold({}, 60, [](const Sample& sample) {
                require_grounded(sample);
                require_at_most(length(sample.position), 0.001, "the creep");
            });
        });
        const Path dropped = play(stage, {.position = {0, 2, 0}}, [](Trial& trial) {
            trial.until({}, 1, on_ground);
            require_at_most(length(horizontal(trial.now().position)), 0.02, "the slip on landing");
            trial.require_still();
        });
        return {stood, dropped};
    }

    void walk_stairs(const Variant& variant) {
        const double rise = 0.6 * variant.build.step, far = 12 * 0.28 + 1;
        const Stage stage(profile(staircase(12, rise, 0.28, 4), 20), variant);
        for (const double speed : {0.5, 3.0, 8.0, 25.0}) {
            for (const double angle : {0.0, 60.0, 180.0, 120.0}) {
                const bool up = angle < 90;
                const Start start{.position = up ? Vec3{-5, 0, -1} : Vec3{-5, 12 * rise, far},
                                  .note = aimed(speed, angle)};
                play(stage, start, [&](Trial& trial) {
                    walk_unhindered(trial, speed, angle, (far + 1) / std::abs(cosine(angle)));
                    require_near(trial.now().position.y, up ? 12 * rise : 0, 0.02, "the height at the end");
                });
            }
        }
    }

    /// The far runs must also meet their own figures.
    void compare(const Variant& variant, const std::vector<Path>& far, const std::vector<Path>& near) {
        const Stage stage(wide_floor(), variant, "against the unmoved run");
        for (std::size_t index = 0; index < far.size(); ++index) {
            play(stage, {.note = fmt::format("run {}", index)},
                 [&](Trial&) { require_same_path(far[index], near[index], 0.03); });
        }
    }
};

std::array<double, 3> walkable_slopes(const Build& build) { return {5, 25, build.slope_limit - 1}; }

Faces degenerate_faces() {
    Faces faces;
    for (const double angle : grid_angles) {
        const Vec3 along = direction(angle), across = direction(angle + 90);
        for (int index = 0; index < 100; ++index) {
            const Vec3 at = along * (0.16 * index);
            const Triangle twin{at, at + along, at + across};
            faces = std::move(faces) + Faces{{at, at, at + across},
                                             {at, at + along * 0.5, at + along},
                                             {at - across * 2.5, at + along * 0.00001, at + across * 2.5},
                                             {at, at + along * 0.0005, at + across * 0.0005},
                                             twin,
                                             twin};
        }
    }
    return faces;
}

TEST_F(Ground, SeamsInAFloorAreNotFelt) {
    std::vector<Solid> boxes;
    for (int row = -20; row < 20; ++row) {
        for (int column = -20; column < 20; ++column) {
            const Vec3 corner = unit_x * column - unit_y + unit_z * row;
            boxes.push_back({block(corner, corner + Vec3{1, 1, 1})});
        }
    }
    for (const Variant& variant : uncut_sweep()) {
        cross_floor(Stage(sheet(40, 0, 80), variant, "squares"));
        cross_floor(Stage(boxes, variant, "boxes"));
    }
    for (const Variant& variant : sweep()) cross_floor(Stage(sheet(40), variant));
}

TEST_F(Ground, CornersHoldStill) {
    for (const Variant& variant : sweep()) {
        for (const double opening : {30.0, 90.0, 120.0}) rest_in_corner(variant, opening);
    }
}

TEST_F(Ground, AGullyIsGround) {
    for (const Variant& variant : sweep()) {
        for (const double slope : {variant.build.slope_limit + 15, variant.build.slope_limit + 2}) {
            const double side = 8 / tangent(slope);
            const Stage stage(profile({{-side, 8}, {0, 0}, {side, 8}}, 20), variant,
                              fmt::format("slope {}", slope));
            const double clear = variant.build.radius / cosine(slope) + 0.2 * tangent(slope);
            play(stage, {.position = {-5, std::max(2.0, clear), 0.2}}, [](Trial& trial) {
                trial.hold({}, 1.5);
                require_grounded(trial.now());
                require_at_most(length(trial.now().velocity), 0.01, "the speed at rest");
                trial.require_still();
                trial.hold({}, 0.5);
                const Vec3 rest = trial.now().position;
                trial.hold(jumping(), 0.4);
                require_near(trial.now().position.y - rest.y, jump_apex, 0.05, "the jump");
                trial.until({}, 1, on_ground);
                trial.hold(drive(4, 90), 2);
                require_near(trial.now().position.x - rest.x, 8, 0.4, "the distance along the crease");
            });
        }
    }
}

TEST_F(Ground, NoCreepOnSlopes) {
    for (const Variant& variant : sweep()) {
        for (const double slope : walkable_slopes(variant.build)) rest_on_slope(variant, slope);
    }
}

TEST_F(Ground, TheFootOfASteepSlopeIsAWall) {
    for (const Variant& variant : sweep()) {
        for (const double slope : {variant.build.slope_limit + 10, variant.build.slope_limit + 1, 85.0}) {
            const Stage stage(profile({{-10, 0}, {0, 0}, {4 / tangent(slope), 4}}, 100), variant,
                              fmt::format("slope {}", slope));
            for (const double speed : {6.0, 1.5, 30.0}) {
                for (const double angle : {0.0, 45.0}) {
                    play(stage, {.position = {-45, 0, -2}, .note = aimed(speed, angle)}, [&](Trial& trial) {
                        trial.hold(drive(speed, angle), 2, require_grounded);
                        if (angle == 0) trial.require_still(drive(speed));
                        trial.hold(drive(speed, angle), 2, [&](const Sample& sample) {
                            require_grounded(sample);
                            require_near(pace(trial), speed * sine(angle), 0.02 * speed * sine(45),
                                         "the speed along the foot");
                        });
                        require_at_most(highest_point(trial.path()), 0.02, "the climb");
                    });
                }
            }
        }
    }
}

TEST_F(Ground, ACrestDoesNotLaunch) {
    for (const Variant& variant : sweep()) {
        const double ramp = 3 / tangent(variant.build.slope_limit * 30 / 45);
        const Stage stage(
            profile({{-4, 0}, {0, 0}, {ramp, 3}, {ramp + 2, 3}, {2 * ramp + 2, 0}, {2 * ramp + 8, 0}}, 40),
            variant);
        for (const double speed : {10.0, 2.0, 40.0}) {
            for (const double angle : {0.0, 35.0}) {
                const Start start{.position = {-10, 0, -1}, .note = aimed(speed, angle)};
                play(stage, start, [&](Trial& trial) {
                    trial.hold(drive(speed, angle), (2 * ramp + 4) / cosine(angle) / speed,
                               [&](const Sample& sample) {
                                   require_grounded(sample);
                                   require_near(pace(trial), speed, 0.02 * speed, "the speed");
                               });
                    require_between(highest_point(trial.path()), 2.98, 3.02, "the highest point");
                });
                play(stage, start, [&](Trial& trial) {
                    trial.until(drive(speed, angle), 10,
                                [](const Sample& sample) { return sample.position.y >= 1.5; });
                    const double stopped = trial.now().position.y;
                    trial.hold({}, 1, require_grounded);
                    require_at_most(highest_point(trial.path()) - stopped, 0.01, "the rise after stopping");
                });
            }
        }
    }
}

void leave_lip(Trial& trial, double speed, bool keep_momentum) {
    const auto keeps_pace_until = [&](bool grounded) {
        trial.until(drive(speed), 3, [&](const Sample& sample) {
            require_near(pace(trial), speed, 0.02 * speed, "the speed");
            return sample.grounded == grounded;
        });
    };
    keeps_pace_until(false);
    const double leaving = trial.now().velocity.y, climb = speed * tangent(20);
    keeps_pace_until(true);
    const double peak = highest_point(trial.path()) - 2;
    if (!keep_momentum) return require_at_most(peak, 0.02, "the peak without momentum");
    require_near(leaving, climb, 0.3, "the speed of the rise");
    require_near(peak, climb * climb / (2 * gravity), 0.06 * std::max(1.0, speed / 9.4), "the peak");
}

TEST_F(Ground, ARampsLipGivesItsClimb) {
    const double lip = 2 / tangent(20);
    for (const Variant& variant : sweep()) {
        const Stage stage(profile({{-4, 0}, {0, 0}, {lip, 2}, {lip, 0}, {50, 0}}, 10), variant);
        for (const double speed : {9.4, 6.0, 20.0}) {
            for (const bool keep : {true, false}) {
                for (const double distance : {1.0, 1.05, 1.1}) {
                    play(stage, {.position = {0, 0, -distance}, .note = aimed(speed), .keep_momentum = keep},
                         [&](Trial& trial) { leave_lip(trial, speed, keep); });
                }
            }
        }
    }
}

TEST_F(Ground, StairsDoNotHinder) {
    for (const Variant& variant : sweep()) walk_stairs(variant);
}

TEST_F(Ground, TheStepLimitIgnoresSpeedAndRate) {
    for (const Variant& variant : sweep()) {
        const Build& build = variant.build;
        for (const double kerb : {build.step - 0.02, build.step + 0.04}) {
            const Stage stage(profile(staircase(1, kerb, 0, 45), 10), variant, fmt::format("kerb {}", kerb));
            for (const double speed : {0.2, 8.0}) {
                for (const double rate : {30.0, 60.0, 240.0, 360.0}) {
                    play(stage, {.position = {0, 0, -build.radius}, .note = aimed(speed), .rate = rate},
                         [&](Trial& trial) {
                             trial.hold(drive(speed), 5);
                             if (kerb > build.step)
                                 return require_at_most(highest_point(trial.path()), 0.02, "the climb");
                             require_at_least(trial.now().position.z, 0, "the way onto the kerb");
                             require_near(trial.now().position.y, kerb, 0.001, "the height on the kerb");
                         });
                }
            }
        }
    }
}

/// Whether the body stays on the box.
bool settle_at_edge(Trial& trial) {
    trial.hold({}, 2);
    require_grounded(trial.now());
    if (std::abs(trial.now().position.y) <= 0.01) return false;
    require_near(trial.now().position.y, 2, 0.05, "the height on the edge");
    require_at_most(angle_between(trial.now().ground_normal, unit_y), 1, "the tilt of the ground's normal");
    trial.require_still();
    return true;
}

TEST_F(Ground, AnEdgeIsStoodOnOrFallenFrom) {
    for (const Variant& variant : sweep()) {
        const Stage stage(wide_floor() + block({-3, 0, -4}, {3, 2, 0}), variant);
        bool fell = false;
        for (int place = -30; place <= 35; ++place) {
            play(stage, {.position = {0, 2, variant.build.radius * place / 30}}, [&](Trial& trial) {
                const bool stands = settle_at_edge(trial);
                require(stands || place > 0, "fell from inside the edge");
                require(!stands || !fell, "a second changeover");
                require(!stands || place < 35, "stands beyond its radius");
                fell = !stands;
            });
        }
    }
}

TEST_F(Ground, DegenerateFacesAreHarmless) {
    for (const Variant& variant : uncut_sweep())
        cross_floor(Stage(sheet(40, 0, 80) + degenerate_faces(), variant));
}

TEST_F(Ground, FarFromTheOriginIsTheSame) {
    for (const Variant& near : uncut_sweep()) {
        for (const Cut cut : {Cut::coarse, Cut::separate}) {
            const Variant far{near.build, near.heading, cut, unit_y, {4000, 200, -4000}};
            const auto crossed = cross_floor(Stage(sheet(40), near));
            compare(far, cross_floor(Stage(sheet(40, 0, cut == Cut::coarse ? 80 : 4), far)), crossed);
            for (const double opening : {30.0, 120.0}) {
                compare(far, rest_in_corner(far, opening), rest_in_corner(near, opening));
            }
            for (const double slope : walkable_slopes(near.build)) {
                compare(far, rest_on_slope(far, slope), rest_on_slope(near, slope));
            }
        }
        const Pose across_the_paths{{0, 0, 4}, rotation_about(unit_y, 60)};
        compare(near, cross_floor(Stage(placed(sheet(4000), across_the_paths), near, "two faces")),
                cross_floor(Stage(sheet(40), near)));
    }
}

TEST_F(Ground, CornersAndStairsUnderAnyUp) {
    for (Variant variant : uncut_sweep()) {
        for (const Vec3 up : other_ups) {
            variant.up = up;
            for (const double opening : {30.0, 120.0}) rest_in_corner(variant, opening);
            walk_stairs(variant);
        }
    }
}

}  // namespace
}  // namespace gambol::hazards
