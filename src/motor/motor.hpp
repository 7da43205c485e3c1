// Moves a body through triangles, with any up. It knows nothing of velocity, jumps or games.
//
// A move is cut into pieces too short to cross a face. For each, the motor tries the place wished for, and
// while something is in the way it adds that thing's plane and tries the nearest place that all planes allow.
// Only a place that was found clear is ever taken.
#pragma once

#include <optional>

#include "motor/planes.hpp"
#include "motor/stance.hpp"

namespace gambol {

/// What a body is standing on, and where.
struct Placement {
    Vec3 position;  ///< The feet, in the world.
    Footing footing;
    std::uint32_t unused = 0;  ///< In place of padding, since snapshots hold these bytes.

    bool grounded() const { return footing.support != Support::none; }
};

/// What came of a move. Vectors are in the body's frame, where its up is +Y.
struct Outcome {
    Vec3 travel;
    Vec3 lost;  ///< The part of the move that obstacles took. Steps and snaps are not in it.
    bool obstructed = false, landed = false;
    bool hit_wall = false, hit_overhead = false;
    Vec3 wall_normal;      ///< Of the wall met most squarely.
    Vec3 overhead_normal;  ///< Of the last contact that faced down, and
    Vec3 overhead_point;   ///< where it was, from the feet.
};

struct MoveRequest {
    Vec3 displacement;
    const MoveOptions& options;
    /// Off the top of a ramp, go on at its slope.
    bool keep_momentum = false;
    /// Further limits on the whole move, from other characters.
    const Planes* fences = nullptr;
};

class Motor {
public:
    /// `rotation` takes the body's frame to the world.
    Motor(const Surroundings& around, const Hull& hull, const Quat& rotation, Placement& placement)
        : around_(around), hull_(&hull), rotation_(rotation), placement_(&placement) {}

    /// Follows the ground. With no displacement, it only checks that the ground is still there.
    Outcome walk(const MoveRequest& request);
    Outcome fly(const MoveRequest& request);

    bool fits_as(const Hull& hull);
    bool fits(Vec3 offset) { return !contact_at(*hull_, offset).overlaps(); }
    /// The nearest wall within `reach`, with the normal at the contact.
    std::optional<FaceKey> wall_within(double reach);

    /// Ends any overlap by the shortest shift, unless that is longer than `limit`. True if there is none now.
    bool push_out(double limit);
    /// For a body put anywhere at all: tries harder, and keeps out of the inside of solids.
    bool find_room();
    /// Whether nearly every way out leads to the back of a face.
    bool enclosed(Vec3 offset = {}) const;

    /// The shortest sideways shift, up to `limit`, that lets the head rise past what a flight met overhead.
    /// It never goes against `motion`.
    std::optional<Vec3> way_round_corner(const Outcome& flight, Vec3 motion, double limit);

private:
    friend class Move;

    Contact contact_at(const Hull& hull, Vec3 offset);

    Surroundings around_;
    const Hull* hull_;
    Quat rotation_;
    Placement* placement_;
};

}  // namespace gambol
