// The fixture of every test that plays runs.
#pragma once

#include <gtest/gtest.h>

#include "hazards/rig/trial.hpp"

namespace gambol::hazards {

class Hazard : public testing::Test, protected Findings {
protected:
    void TearDown() override {
        if (const std::string faults = summary(); !faults.empty()) ADD_FAILURE() << faults;
    }
};

/// Names a run that drives at this speed, this many degrees from +Z toward +X.
inline std::string aimed(double speed, double angle = 0) {
    return fmt::format("speed {}, aim {}", speed, angle);
}

inline Control drive(double speed, double angle = 0) { return {direction(angle) * speed}; }
inline Control jumping(Control control = {}) { return {control.drive, true, control.crouch}; }
inline Control crouching(Control control = {}) { return {control.drive, control.jump, true}; }

inline bool on_ground(const Sample& sample) { return sample.grounded; }

inline double highest_point(const Path& path) {
    double highest = path.front().position.y;
    for (const Sample& sample : path) highest = std::max(highest, sample.position.y);
    return highest;
}

/// The horizontal speed of the last tick.
inline double pace(const Trial& trial) { return length(horizontal(trial.now().move)) / trial.dt(); }

/// Drives a distance on the ground, and must cover 95 to 101% of it, within 2 degrees of the aim.
inline void walk_unhindered(Trial& trial, double speed, double angle, double distance) {
    const Vec3 from = trial.now().position;
    const double began = trial.time();
    trial.hold(drive(speed, angle), distance / speed + trial.dt(), require_grounded);
    const Vec3 covered = horizontal(trial.now().position - from);
    require_between(length(covered) / (speed * (trial.time() - began)), 0.95, 1.01, "the share covered");
    require_at_most(angle_between(covered, direction(angle)), 2, "the deflection");
}

}  // namespace gambol::hazards
