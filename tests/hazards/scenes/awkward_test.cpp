// Awkward geometry: fins, lips, odd kerbs, narrow ways, gratings, and steep ground that looks like steps.
#include "hazards/rig/fixture.hpp"

namespace gambol::hazards {
namespace {

constexpr std::array speeds{0.3, 2.0, 6.0, 15.0, 50.0};

class Awkward : public Hazard {
protected:
    /// Drives from a place at every speed, straight along +Z and obliquely.
    void approach(const Stage& stage, Vec3 from,
                  const std::function<void(Trial&, double speed, double angle)>& script) {
        for (const double speed : speeds) {
            for (const double angle : {0.0, 50.0}) {
                play(stage, {.position = from, .note = aimed(speed, angle)},
                     [&](Trial& trial) { script(trial, speed, angle); });
            }
        }
    }

    /// Something at z = 0 must be crossed as if it were not there, for this far along Z.
    void cross(const Stage& stage, Vec3 from, double distance) {
        approach(stage, from, [&](Trial& trial, double speed, double angle) {
            walk_unhindered(trial, speed, angle, distance / cosine(angle));
        });
    }

    /// Something at z = 0 must stop the body, with its feet on the floor.
    void be_stopped(const Stage& stage) {
        approach(stage, {-5, 0, -1}, [&](Trial& trial, double speed, double angle) {
            trial.hold(drive(speed, angle), std::min(6.0, 12 / speed), [](const Sample& sample) {
                require_grounded(sample);
                require_at_most(sample.position.y, 0.02, "the climb");
                require_at_most(sample.position.z, 0.02, "the way past the foot");
            });
            if (angle == 0) trial.require_still(drive(speed));
        });
    }
};

TEST_F(Awkward, AHairlineCrackInASlopeIsNotFelt) {
    const double rise = 9 * tangent(25);
    const auto half = [&](double left, double right) {
        return quad({left, -rise, -9}, {left, rise, 9}, {right, rise, 9}, {right, -rise, -9});
    };
    for (const Variant& variant : uncut_sweep()) {
        play(Stage(half(-9, -0.0001) + half(0.0001, 9), variant), {.position = {0, 2, 0}}, [](Trial& trial) {
            trial.until({}, 1, on_ground);
            require_near(trial.now().position.y, 0, 0.001, "the height of the landing");
            for (const double speed : {3.0, -0.3}) {
                trial.hold(drive(speed), 1, [](const Sample& sample) {
                    require_grounded(sample);
                    require_near(sample.position.y, sample.position.z * tangent(25), 0.001, "the height");
                });
            }
        });
    }
}

TEST_F(Awkward, TheFeetGoOverALowFin) {
    for (const Variant& variant : sweep()) {
        for (const double height : {variant.build.step / 2, variant.build.step - 0.02}) {
            const Stage stage(wide_floor() + walls({{-9, 0}, {9, 0}}, 0, height), variant,
                              fmt::format("fin {}", height));
            cross(stage, {0, 0, -1}, 2);
            play(stage, {.position = {0, 0, -1}, .note = "creeping"}, [&](Trial& trial) {
                trial.hold(drive(0.2), 10);
                require_near(highest_point(trial.path()), height, 0.01, "the height over the fin");
            });
        }
    }
}

TEST_F(Awkward, AFinAboveStepHeightIsAWall) {
    for (const Variant& variant : sweep()) {
        be_stopped(Stage(wide_floor() + walls({{-9, 0}, {9, 0}}, 0, variant.build.step + 0.04), variant));
    }
}

TEST_F(Awkward, TheFeetStayOutOfALowSteepRidge) {
    for (const Variant& variant : sweep()) {
        for (const double slope : {variant.build.slope_limit + 5, 80.0}) {
            const double height = variant.build.step - 0.02, side = height / tangent(slope);
            const Stage stage(wide_floor() + profile({{-side, 0}, {0, height}, {side, 0}}, 18), variant,
                              fmt::format("slope {}", slope));
            cross(stage, {0, 0, -1.5}, 3);
            for (int place = -4; place <= 4; ++place) {
                play(stage, {.position = {0, 1, side * place / 3}}, [](Trial& trial) {
                    trial.hold({}, 1.5);
                    require_grounded(trial.now());
                    trial.require_still();
                });
            }
        }
    }
}

TEST_F(Awkward, DrivingAtASteepSlopeDoesNotSlowTheSlide) {
    for (const Variant& variant : sweep()) {
        for (const double slope : {variant.build.slope_limit + 15, variant.build.slope_limit + 2, 85.0}) {
            const Stage stage(incline(slope, 60), variant, fmt::format("slope {}", slope));
            const Vec3 from{0, variant.build.radius * tangent(slope), 0};
            const Path idle = play(stage, {.position = from}, [](Trial& trial) { trial.hold({}, 1.3); });
            for (const double speed : speeds) {
                // Driving takes up the gap that a free fall would cross, so only the speed is compared.
                play(stage, {.position = from, .note = aimed(speed)}, [&](Trial& trial) {
                    trial.hold(drive(speed), 1.3,
                               [](const Sample& sample) { require(!sample.grounded, "stood on it"); });
                    const double free = idle.empty() ? 0 : -idle.back().move.y;
                    require_at_least(-trial.now().move.y, 0.95 * free, "the drop in a tick");
                });
            }
        }
    }
}

TEST_F(Awkward, ALipOnASlopeIsAStep) {
    for (const Variant& variant : sweep()) {
        const double limit = variant.build.slope_limit, lip = std::min(0.1, variant.build.step / 2);
        for (const double slope : {limit - 20, limit - 10, limit - 5}) {
            for (const double grade : {tangent(slope), -tangent(slope)}) {
                for (const double rise : {lip, -lip}) {
                    const Faces faces =
                        profile({{-4, -4 * grade}, {0, 0}, {0, rise}, {4, 4 * grade + rise}}, 18);
                    cross(Stage(faces, variant, fmt::format("grade {}, lip {}", grade, rise)),
                          {0, -1.5 * grade, -1.5}, 3);
                }
            }
        }
    }
}

Faces leaning_kerb(double height, double lean) {
    return profile({{-4, 0}, {0, 0}, {height / tangent(lean), height}, {6, height}}, 20);
}

TEST_F(Awkward, ALeaningRiserIsJudgedByItsHeight) {
    for (const Variant& variant : sweep()) {
        const Build& build = variant.build;
        for (const double lean : {build.slope_limit + 5, 75.0, 88.0, 110.0}) {
            const std::string note = fmt::format("lean {}", lean);
            cross(Stage(leaning_kerb(build.step - 0.02, lean), variant, "low, " + note), {0, 0, -1}, 3);
            be_stopped(Stage(leaning_kerb(build.step + 0.04, lean), variant, "high, " + note));
        }
    }
}

TEST_F(Awkward, ABevelledKerbIsAStep) {
    for (const Variant& variant : sweep()) {
        const double height = variant.build.step - 0.02;
        for (const double bevel : {0.01, height / 2}) {
            for (const int facets : {1, 4}) {
                std::vector<Vec2> points = arc({bevel, height - bevel}, bevel, 180, 90, facets);
                points.insert(points.begin(), {{-4, 0}, {0, 0}});
                points.push_back({6, height});
                cross(
                    Stage(profile(points, 18), variant, fmt::format("bevel {} of {} facets", bevel, facets)),
                    {0, 0, -1}, 3);
            }
        }
    }
}

TEST_F(Awkward, SteepStairsAreWalkedBothWays) {
    for (const Variant& variant : sweep()) {
        for (const double pitch : {40.0, 50.0}) {
            const double rise = variant.build.step - 0.02, tread = rise / tangent(pitch), flight = 10 * tread;
            const std::string note = fmt::format("pitch {}", pitch);
            const Faces stairs = profile(staircase(10, rise, tread, 4), 30);
            cross(Stage(stairs, variant, "up, " + note), {0, 0, -1}, flight + 2);
            cross(Stage(placed(stairs, {unit_z * flight, rotation_about(unit_y, 180)}), variant,
                        "down, " + note),
                  {0, 10 * rise, -1}, flight + 2);
        }
    }
}

Faces doorway(double width, double height) {
    return wide_floor() + block({-9, 0, 0}, {-width / 2, 4, 0.4}) + block({width / 2, 0, 0}, {9, 4, 0.4}) +
           block({-width / 2, height, 0}, {width / 2, 4, 0.4});
}

TEST_F(Awkward, ADoorwayLetsThroughWhatFits) {
    for (const Variant& variant : sweep()) {
        const Build& build = variant.build;
        for (const double spare : {0.05, 0.004, -0.03}) {
            const Stage stage(doorway(2 * build.radius + spare, build.height + std::abs(spare)), variant,
                              fmt::format("spare {}", spare));
            for (const double speed : speeds) {
                for (const double offset : {0.0, 0.1, 0.5}) {
                    play(stage, {.position = {offset * build.radius, 0, -1}, .note = aimed(speed)},
                         [&](Trial& trial) {
                             trial.hold(drive(speed), 6 / speed, require_grounded);
                             if (spare > 0)
                                 return require_at_least(trial.now().position.z, 3, "the way through");
                             require_at_most(trial.now().position.z, 0, "the way into too narrow a door");
                             trial.require_still(drive(speed));
                         });
                }
            }
        }
    }
}

TEST_F(Awkward, PostsAndOutsideCornersAreSlidRound) {
    const std::array obstacles{std::pair{"needle", walls(arc({0, 0.005}, 0.005, -90, 270, 3))},
                               std::pair{"post", walls(arc({0, 0.2}, 0.2, -90, 270, 12))},
                               std::pair{"corner", block({-4, 0, 0}, {0, 4, 2})},
                               std::pair{"end of a sheet", walls({{0, 0}, {0, 2}})}};
    for (const Variant& variant : sweep()) {
        for (const auto& [name, faces] : obstacles) {
            const Stage stage(wide_floor() + faces, variant, name);
            for (const double speed : speeds) {
                for (const double offset : {0.2, 0.6, 0.99}) {
                    play(stage, {.position = {offset * variant.build.radius, 0, -1}, .note = aimed(speed)},
                         [&](Trial& trial) {
                             trial.hold(drive(speed), 6 / speed, [&](const Sample& sample) {
                                 require_grounded(sample);
                                 require_at_least(pace(trial), 0.05 * speed, "the speed round it");
                             });
                             require_at_least(trial.now().position.z, 3, "the way past");
                         });
                }
            }
        }
    }
}

TEST_F(Awkward, ALowSlopingCeilingIsAWall) {
    for (const Variant& variant : sweep()) {
        const Build& build = variant.build;
        for (const double slope : {3.0, 20.0, 45.0, 70.0}) {
            // The ceiling touches the head of a body at z = 0.
            const Vec3 touch{0, build.height - build.radius + build.radius / cosine(slope), 0};
            const Stage stage(wide_floor() + placed(incline(-slope, 30), {touch}), variant,
                              fmt::format("slope {}", slope));
            approach(stage, {-5, 0, -1}, [&](Trial& trial, double speed, double angle) {
                trial.hold(drive(speed, angle), std::min(6.0, 12 / speed), require_grounded);
                require_between(trial.now().position.z * sine(slope), -0.02, 0.01, "the depth of the head");
                require_near(trial.now().position.y, 0, 0.001, "the height");
                require_near(pace(trial), speed * sine(angle), 0.01 * speed, "the speed along it");
                if (angle == 0) trial.require_still(drive(speed));
                trial.hold(jumping(drive(speed, angle)), 0.1);
                trial.until({-direction(angle)}, 1, on_ground);
                walk_unhindered(trial, speed, 180, 1);
            });
        }
    }
}

TEST_F(Awkward, ACurvedWallIsFollowedWithoutAStall) {
    for (const Variant& variant : sweep()) {
        for (const double lean : {0.0, 12.0}) {
            const Pose tilt{{}, rotation_about(unit_z, lean)};
            const Stage stage(placed(sheet(12) + walls(arc({}, 3, 0, 360, 60)), tilt), variant,
                              fmt::format("tilt {}", lean));
            for (const double speed : speeds) {
                play(stage, {.position = {0, 0, 2}, .note = aimed(speed)}, [&](Trial& trial) {
                    for (int tick = 0; tick < 300; ++tick) {
                        require_grounded(trial.tick(drive(speed, heading(trial.now().position) + 60)));
                        require_at_least(pace(trial), 0.5 * speed, "the speed along the wall");
                    }
                    trial.hold(drive(8, 77), 8);
                    trial.require_still(drive(8, 77));
                });
            }
        }
    }
}

TEST_F(Awkward, ANarrowingLeaningPassageHoldsStill) {
    for (const Variant& variant : sweep()) {
        for (const double lean : {-20.0, 0.0, 15.0}) {
            for (const double opening : {4.0, 25.0}) {
                const double length = 3 / tangent(opening / 2);
                const Faces side =
                    placed(walls({{0, -length}, {0, 9}}, -1, 4), {{}, rotation_about(unit_z, lean)});
                const Faces faces = wide_floor() + placed(side, {{}, rotation_about(unit_y, opening / 2)}) +
                                    placed(side, {{}, rotation_about(unit_y, -opening / 2)});
                const Stage stage(faces, variant, fmt::format("lean {}, opening {}", lean, opening));
                for (const double speed : {6.0, 50.0}) {
                    play(stage, {.position = {0, 0, -0.7 * length}, .note = aimed(speed, 1)},
                         [&](Trial& trial) {
                             trial.hold(drive(speed, 1), length / speed + 1, require_grounded);
                             trial.require_still(drive(speed, 1));
                             require_at_most(highest_point(trial.path()), 0.02, "the climb");
                             walk_unhindered(trial, speed, 180, 1);
                         });
                }
            }
        }
    }
}

TEST_F(Awkward, AGratingIsAFloor) {
    for (const Variant& variant : sweep()) {
        for (const double share : {0.3, 1.0, 1.7}) {
            const double gap = share * variant.build.radius, bar = 0.03;
            Faces faces = block({-9, -1, -3}, {9, 0, 0});
            double end = 0;
            for (; end < 1.5; end += gap + bar)
                faces = std::move(faces) + block({-9, -0.1, end + gap}, {9, 0, end + gap + bar});
            const Stage stage(faces + block({-9, -1, end}, {9, 0, end + 4}), variant,
                              fmt::format("gap {}", gap));
            cross(stage, {0, 0, -1}, end + 2);
            play(stage, {.position = {-4, 1, gap / 2}, .note = "along a gap"}, [](Trial& trial) {
                trial.until({}, 1, on_ground);
                trial.require_still();
                walk_unhindered(trial, 4, 90, 8);
            });
        }
    }
}

TEST_F(Awkward, AGapWiderThanTheBodyIsFallenThrough) {
    for (const Variant& variant : sweep()) {
        const double side = variant.build.radius + 0.03;
        const Stage stage(wide_floor() + block({-9, 3, -4}, {9, 4, -side}) + block({-9, 3, side}, {9, 4, 4}),
                          variant);
        for (const double offset : {0.0, 0.02, 0.03 + 0.05 * variant.build.radius}) {
            play(stage, {.position = {0, 4.5, offset}}, [](Trial& trial) {
                trial.until({}, 1.5, on_ground);
                require_near(trial.now().position.y, 0, 0.001, "the height on landing");
            });
        }
    }
}

TEST_F(Awkward, AStepAcrossAGapIsMeasuredFromTheNearSide) {
    for (const Variant& variant : sweep()) {
        const double rise = 0.8 * variant.build.step, gap = 0.7 * variant.build.radius;
        const Stage stage(
            wide_floor() + block({-30, 0, -9}, {30, rise, 0}) + block({-30, 0, gap}, {30, 2 * rise, 30}),
            variant);
        approach(stage, {0, rise, -1}, [&](Trial& trial, double speed, double angle) {
            walk_unhindered(trial, speed, angle, 4);
            require_near(trial.now().position.y, 2 * rise, 0.001, "the height beyond the gap");
        });
    }
}

TEST_F(Awkward, ADropOfAboutAStepIsWalkedOff) {
    for (const Variant& variant : sweep()) {
        for (const double share : {0.98, 1.001, 1.02, 1.2}) {
            const double drop = share * variant.build.step;
            const Stage stage(wide_floor() + placed(block({-30, -1, -9}, {30, 0, 0}),
                                                    {unit_y * drop, rotation_about(unit_x, 1)}),
                              variant, fmt::format("drop {}", drop));
            approach(stage, {0, drop + tangent(1), -1}, [&](Trial& trial, double speed, double angle) {
                trial.hold(drive(speed, angle), 4 / speed);
                require_between(trial.now().position.z + 1, 0.95 * 4 * cosine(angle), 5,
                                "the way past the edge");
            });
        }
    }
}

/// Facets of this length, each at a random slope within the range.
Faces crag(double facet, double gentlest, double steepest) {
    Random random(5);
    std::vector<Vec2> points{{-4, 0}, {0, 0}};
    while (points.back().y < 4) {
        const double slope = random.between(gentlest, steepest);
        points.push_back({points.back().x + facet * cosine(slope), points.back().y + facet * sine(slope)});
    }
    return profile(points, 40);
}

TEST_F(Awkward, AFineOrBumpySteepSlopeIsNeverClimbed) {
    for (const Variant& variant : uncut_sweep()) {
        const double gentlest = variant.build.slope_limit + 2;
        for (const double facet : {0.03, 0.2}) {
            for (const double steepest : {gentlest, gentlest + 10, 90.0}) {
                const Stage stage(crag(facet, gentlest, steepest), variant,
                                  fmt::format("facets of {} up to {}", facet, steepest));
                approach(stage, {-18, 0, -1}, [&](Trial& trial, double speed, double angle) {
                    trial.hold(drive(speed, angle), std::min(6.0, 12 / speed), require_grounded);
                    require_at_most(highest_point(trial.path()), 0.02, "the climb");
                    for (int jump = 0; jump < 3; ++jump) {
                        trial.tick(jumping(drive(speed)));
                        trial.until(drive(speed), 2, on_ground);
                        require_at_most(trial.now().position.y, 0.02, "the height on landing");
                    }
                    require_at_most(highest_point(trial.path()), jump_apex + 0.02, "the highest jump");
                });
            }
        }
    }
}

TEST_F(Awkward, TheCutChangesNoPath) {
    const Faces course =
        profile({{-9, 0}, {0, 0}, {0, 0.08}, {1, 0.08}, {3, 0.8}, {4, 0.8}, {4, 0}, {7, 0}, {8, 4}}, 18) +
        walls({{-3, -3}, {3, 2}, {1, 8}}) + block({-3, 2.4, 4}, {0, 3, 7});
    for (const Variant& whole : uncut_sweep()) {
        const Stage reference(course, whole);
        for (const Cut cut : {Cut::fine, Cut::separate, Cut::flipped}) {
            const Stage stage(course, {whole.build, whole.heading, cut});
            for (const double speed : speeds) {
                const auto tour = [&](Trial& trial) {
                    for (const double angle : {5.0, -20.0, 30.0, 170.0}) {
                        trial.hold(drive(speed, angle), 4 / speed);
                        trial.hold(jumping(), 0.1);
                    }
                };
                const Start start{.position = {1, 0, -3}, .note = aimed(speed)};
                const Path path = play(reference, start, tour);
                play(stage, start, [&](Trial& trial) {
                    tour(trial);
                    require_same_path(trial.path(), path, 0.01);
                });
            }
        }
    }
}

}  // namespace
}  // namespace gambol::hazards
