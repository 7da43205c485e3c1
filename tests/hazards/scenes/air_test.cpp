// Walls, ceilings, falls and jumps, and bodies that start where they should not be.
#include "hazards/rig/fixture.hpp"

namespace gambol::hazards {
namespace {

using Air = Hazard;

/// Jumps, and returns the time until it lands.
double leap(Trial& trial, const Control& control = {}) { return trial.until(jumping(control), 2, on_ground); }

/// Ticks are compared as times, which round.
double ticks(const Trial& trial, double count) { return count * trial.dt() + 1e-9; }

TEST_F(Air, SlidingAlongAWallIsEven) {
    std::vector<Vec2> panels;
    for (int joint = -2; joint <= 28; ++joint) panels.push_back({0, static_cast<double>(joint)});
    for (const Variant& variant : sweep()) {
        const Stage stage(wide_floor() + walls(panels), variant);
        for (const double speed : {6.0, 0.5, 40.0}) {
            for (const double angle : {5.0, 30.0, 60.0, 85.0}) {
                // A body at rest may lie a touch inside the wall.
                for (const double depth : {0.0, 0.0001}) {
                    play(stage,
                         {.position = {depth - variant.build.radius, 0, 0}, .note = aimed(speed, angle)},
                         [&](Trial& trial) {
                             trial.hold(drive(speed, angle), 2 * trial.dt());
                             trial.hold(drive(speed, angle), std::min(3.0, 18 / speed),
                                        [&](const Sample& sample) {
                                            require_near(sample.move.z / trial.dt() / (speed * cosine(angle)),
                                                         1, 0.01, "the share of the speed along the wall");
                                        });
                         });
                }
            }
        }
    }
}

TEST_F(Air, AFallIsNotCutShort) {
    for (const Variant& variant : sweep()) {
        const Stage stage(wide_floor(), variant);
        for (const double height : {3.0, 0.7, 25.0}) {
            play(stage, {.position = {0, height, 0}}, [&](Trial& trial) {
                require_near(trial.until({}, 2, on_ground), std::sqrt(2 * height / gravity), ticks(trial, 1),
                             "the fall's time");
                require_near(trial.now().landing.value_or(0), std::sqrt(2 * height * gravity), 0.4,
                             "the impact");
            });
        }
    }
}

TEST_F(Air, LeavingALedgeIsFreeFall) {
    for (const Variant& variant : sweep()) {
        const Stage stage(wide_floor() + block({-20, 0, -4}, {20, 1, 0}), variant);
        for (const double speed : {4.0, 0.5, 20.0}) {
            for (const double angle : {0.0, 60.0}) {
                play(stage, {.position = {0, 1, -1}, .note = aimed(speed, angle)}, [&](Trial& trial) {
                    double fall = 0;
                    trial.until(drive(speed, angle), 10, [&](const Sample& sample) {
                        if (fall == 0)
                            require_at_most(-sample.velocity.y, 0.34, "the first speed of the fall");
                        if (!sample.grounded || fall > 0) fall += gravity * trial.dt();
                        require_at_most(-sample.move.y, fall * trial.dt() + 0.0005, "the drop in a tick");
                        return sample.grounded && fall > 0;
                    });
                    require_near(trial.now().position.y, 0, 0.001, "the height on landing");
                });
            }
        }
    }
}

TEST_F(Air, SeamsInAWallAreNotGround) {
    Faces faces = wide_floor();
    for (int strip = 0; strip < 16; ++strip) {
        faces = std::move(faces) + walls({{-2, 0}, {20, 0}}, 0.25 * strip, 0.25 * (strip + 1));
    }
    for (const Variant& variant : sweep()) {
        const Stage stage(faces, variant);
        for (const double speed : {4.0, 0.3, 20.0}) {
            for (const double angle : {0.0, 45.0}) {
                play(stage, {.position = {0, 0, -variant.build.radius}, .note = aimed(speed, angle)},
                     [&](Trial& trial) {
                         trial.hold(drive(speed, angle), 0.1);
                         require_near(leap(trial, drive(speed, angle)), 0.8, ticks(trial, 2),
                                      "the jump's time");
                         require_near(highest_point(trial.path()), jump_apex, 0.02, "the apex");
                     });
            }
        }
    }
}

void bump_ceiling(Trial& trial, double speed, double room) {
    int hits = 0;
    const double flight = trial.until(jumping(drive(speed)), 1, [&](const Sample& sample) {
        hits += sample.ceiling_hits;
        if (hits > 0) require_at_most(sample.velocity.y, 1e-6, "the upward speed after the hit");
        require_near(pace(trial), speed, 0.01 * speed, "the speed");
        return sample.grounded;
    });
    const double rise = (jump_speed - std::sqrt(jump_speed * jump_speed - 2 * gravity * room)) / gravity;
    require_near(flight, rise + std::sqrt(2 * room / gravity), ticks(trial, 2), "the jump's time");
    require_near(hits, 1, 0, "the number of hits");
}

TEST_F(Air, ACeilingDoesNotHold) {
    for (const Variant& variant : sweep()) {
        for (const double room : {0.6, 0.05, 1.3}) {
            const Stage stage(wide_floor() + sheet(60, variant.build.height + room), variant,
                              fmt::format("room {}", room));
            for (const double speed : {5.0, 0.5, 30.0}) {
                play(stage, {.note = aimed(speed)}, [&](Trial& trial) { bump_ceiling(trial, speed, room); });
            }
        }
    }
}

TEST_F(Air, StandingUpWaitsForRoom) {
    for (const Variant& variant : sweep()) {
        const Build& build = variant.build;
        const Stage stage(wide_floor() + block({-3, build.crouch_height() + 0.1, 0}, {3, 3, 4}), variant);
        for (const double speed : {2.0, 0.5, 12.0}) {
            play(stage, {.position = {0, 0, -1}, .note = aimed(speed)}, [&](Trial& trial) {
                const double latest = build.radius + std::max(0.1, 2 * speed * trial.dt());
                while (trial.now().position.z < 6) {
                    const Sample& sample =
                        trial.tick({.drive = unit_z * speed, .crouch = trial.now().position.z < 2});
                    require_near(sample.position.y, 0, 0.02, "the height of the feet");
                    require_near(pace(trial), speed, 0.01 * speed, "the speed");
                    const bool crouched = sample.height < build.crouch_height() + 1e-6;
                    const double past = sample.position.z - 4;
                    require(crouched || past >= build.radius - 0.01, "stood up too soon");
                    require(!crouched || past < latest, "stood up too late");
                }
            });
        }
    }
}

/// A sheet through the origin, and the unit vector along which a body comes at its front.
struct Target {
    const char* name;
    Faces faces;
    Vec3 normal, approach;
};

void charge(Trial& trial, const Target& target, double speed) {
    const Control control{horizontal(target.approach) * speed};
    bool reported = false;
    trial.hold(control, 0.3, [&](const Sample& sample) {
        require_at_least(dot(sample.position, target.normal), -0.01, "the distance in front of the sheet");
        const double advance = dot(sample.move, target.approach);
        if (reported) require_at_most(advance, 0.02, "the advance after the contact was reported");
        reported = reported || sample.wall_hits > 0 || sample.landing;
        require(reported || advance > speed * trial.dt() - 0.01, "the contact was not reported on its tick");
    });
    require(reported, "never got there");
}

TEST_F(Air, NothingTunnels) {
    const std::array targets{
        Target{"wall", wide_floor() + walls({{-9, 0}, {9, 0}}), -unit_z, unit_z},
        Target{"floor", sheet(18), unit_y, -unit_y},
        Target{"slope", wide_floor() + incline(80, 18), {0, cosine(80), -sine(80)}, unit_z}};
    for (const Variant& variant : sweep()) {
        for (const Target& target : targets) {
            const Stage stage(target.faces, variant, target.name);
            for (const double speed : {50.0, 300.0, 5000.0}) {
                for (int place = 0; place < 20; ++place) {
                    const Start start{.position = target.approach * -(5 + 5.0 * place / 19),
                                      .velocity = target.approach * speed,
                                      .note = aimed(speed),
                                      .top_speed = speed};
                    play(stage, start, [&](Trial& trial) { charge(trial, target, speed); });
                }
            }
        }
    }
}

/// Must be free within 5 ticks, by about the shortest way, and no faster for it.
void get_free(Trial& trial, Vec3 from, Vec3 shortest) {
    trial.excuse(true);
    trial.hold({}, 5 * trial.dt(), [&](const Sample& sample) {
        require_at_most(length(sample.position - from), length(shortest) + 0.05, "the way out");
        require_at_most(length(sample.velocity), 0.01, "the speed gained");
    });
    require_at_least(dot(trial.now().position - from, normalized(shortest)), length(shortest) - 0.01,
                     "the way out");
    trial.excuse(false);
    trial.require_still();
}

TEST_F(Air, AnOverlapIsLeftTheShortestWay) {
    for (const Variant& variant : sweep()) {
        const Build& build = variant.build;
        const Stage slab(block({-5, -2, -5}, {5, 0, 5}), variant, "slab");
        const Stage wall(wide_floor() + walls({{-9, 0}, {9, 0}}), variant, "wall");
        for (const double share : {1.0, 0.1}) {
            const double depth = share * 0.5 * build.height / 1.6, reach = share * build.radius * 2 / 3;
            const Vec3 sunk{0.3, -depth, 0.1}, pressed{0, 0, reach - build.radius};
            play(slab, {.position = sunk}, [&](Trial& trial) { get_free(trial, sunk, unit_y * depth); });
            play(wall, {.position = pressed},
                 [&](Trial& trial) { get_free(trial, pressed, unit_z * -reach); });
        }
    }
}

TEST_F(Air, ABodyInsideASolidIsFreedOrReported) {
    for (const Variant& variant : sweep()) {
        // Only the winding tells a solid from a room.
        if (variant.cut == Cut::flipped) continue;
        const Stage stage(block({-2, -2, -2}, {2, 2, 2}), variant);
        play(stage, {.position = {0, -variant.build.height / 2, 0}}, [](Trial& trial) {
            trial.excuse(true);
            bool dealt_with = false;
            trial.hold({}, 5 * trial.dt(), [&](const Sample& sample) {
                const Vec3 at = sample.position;
                dealt_with |=
                    sample.stuck || std::max({std::abs(at.x), std::abs(at.y), std::abs(at.z)}) > 1.99;
            });
            require(dealt_with, "neither freed nor reported");
        });
    }
}

TEST_F(Air, AJumpIgnoresTheRate) {
    for (const Variant& variant : sweep()) {
        const Stage stage(wide_floor(), variant);
        for (const double rate : {30.0, 60.0, 120.0, 240.0}) {
            for (const double speed : {6.0, 0.5, 40.0}) {
                play(stage, {.note = aimed(speed), .rate = rate}, [&](Trial& trial) {
                    // It ends exactly on a tick, which rounding must not make the next one.
                    require_near(leap(trial, drive(speed)), 0.8, ticks(trial, 0), "the jump's time");
                    require_near(highest_point(trial.path()), jump_apex, 0.01, "the apex");
                    require_near(trial.now().position.z, 0.8 * speed, speed * trial.dt(), "the length");
                });
            }
        }
    }
}

std::vector<Solid> one_way_sheet(double height) {
    return {{wide_floor()}, {.faces = sheet(4, height), .one_way = true}};
}

TEST_F(Air, AOneWaySheetDoesNotBlockFromTheSide) {
    for (const Variant& variant : sweep()) {
        for (const double height : {1.2, variant.build.step + 0.05, variant.build.height - 0.05}) {
            const Stage stage(one_way_sheet(height), variant, fmt::format("sheet at {}", height));
            for (const double speed : {3.0, 0.5, 30.0}) {
                play(stage, {.position = {0, 0, -3}, .note = aimed(speed)}, [&](Trial& trial) {
                    trial.hold(drive(speed), 6 / speed, [&](const Sample& sample) {
                        require_near(pace(trial), speed, 0.01 * speed, "the speed");
                        require_near(sample.position.y, 0, 0.001, "the height");
                    });
                });
            }
        }
    }
}

TEST_F(Air, AOneWaySheetCatchesOnlyFeetFromAbove) {
    for (const Variant& variant : sweep()) {
        for (const double height : {1.2, 1.8, 1.55, 1.65}) {
            play(Stage(one_way_sheet(height), variant, fmt::format("sheet at {}", height)), {},
                 [&](Trial& trial) {
                     trial.until(jumping(), 1, [&](const Sample& sample) {
                         const double arc = (jump_speed - gravity * trial.time() / 2) * trial.time();
                         if (!sample.grounded)
                             require_near(sample.position.y, arc, 0.001, "the height on the arc");
                         return sample.grounded;
                     });
                     require_near(highest_point(trial.path()), jump_apex, 0.02, "the apex");
                     require_near(trial.now().position.y, height < jump_apex ? height : 0, 0.001,
                                  "the height on landing");
                     trial.require_still();
                 });
        }
    }
}

}  // namespace
}  // namespace gambol::hazards
