// Random play, judged by geometry that shares no code with the motor.
#pragma once

#include "hazards/rig/stage.hpp"
#include "sm64/sm64.hpp"

namespace gambol {

/// Faces, with the oracle that knows them.
struct Ground {
    explicit Ground(hazards::Faces given) : faces(std::move(given)), stage(faces, {}) {}

    hazards::Faces faces;
    hazards::Stage stage;
};

/// A walled yard of blocks, some tilted.
const Ground& town();

inline hazards::Build build_of(const MotorSettings& body) {
    return {"", body.height, body.radius, body.step_height, body.slope_limit};
}

Input random_input(hazards::Random& random);

struct Tally {
    int walks = 0;  ///< Ticks of walking, and
    int snags = 0;  ///< those that stayed put although there was a way ahead.
    int climbs = 0;
    double longest_move = 0;  ///< In metres.
};

/// Plays at random, never in a solid or through a face. With a `top_speed`, in units a tick, the body is now
/// and then thrown backward at up to that.
Tally wander(const Moveset& moveset, const Ground& ground, int episodes, double top_speed = 0);

}  // namespace gambol
