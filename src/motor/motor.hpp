// Moves a body through triangles, with any up. It knows nothing of velocity, jumps or games.
//
// A move is cut into pieces too short to cross a face. For each, the motor tries the place wished for, and
// while something is in the way it adds that thing's plane and tries the nearest place that all planes allow.
// Only a place that was found clear is ever taken.
#pragma once

#include <optional>

#include "motor/planes.hpp"
#include "motor/trial.hpp"

namespace gambol {

/// Where a body is, and what it is standing on.
struct Placement {
    Vec3 position;  ///< The feet, in the world.
    Footing footing;

    bool grounded() const { return footing.grounded(); }
};

/// What came of a move. Vectors are in the body's frame, where its up is +Y.
struct Outcome {
    Vec3 travel{};
    Vec3 lost{};  ///< The part of the move that obstacles took. Steps and snaps are not in it.
    bool obstructed = false;
    bool touched_down = false;  ///< A flight met the ground, which it may have left again.
    bool hit_wall = false, hit_overhead = false;
    Vec3 wall_normal{};      ///< Of the wall met most squarely, and
    Vec3 wall_point{};       ///< where it was met, from the start.
    Vec3 slide{};            ///< The way that steep faces last turned a fall, or nothing.
    Vec3 overhead_normal{};  ///< Of the last contact that faced down, and
    Vec3 overhead_point{};   ///< where it was, from the start.

    FaceKey wall{}, overhead{};

    bool hit_ceiling() const { return hit_overhead && overhead_normal.y <= ceiling_normal; }
};

struct MoveRequest {
    /// A walk follows the ground for the horizontal part. With none, it only checks that the ground is still
    /// there. A flight that lands walks the rest.
    bool walking;
    Vec3 displacement;
    const MoveOptions& options;
    bool keep_momentum = false;
    /// Further limits on the whole move, from other characters.
    const Planes* fences = nullptr;
    /// How far a steep face has been carrying a falling body sideways. While the body is still against it,
    /// steering cannot take that away.
    Vec3 slide{};
};

class Motor {
public:
    /// `rotation` takes the body's frame to the world.
    Motor(const Surroundings& around, const Hull& hull, const Quat& rotation, Placement& placement)
        : around_(around), hull_(&hull), rotation_(&rotation), placement_(&placement) {}

    /// `survey` is what move_unhindered left, if it was tried.
    Outcome move(const MoveRequest& request, const Survey* survey = nullptr);

    struct Rise {
        double actual;
        double expected;  ///< From the slope of the floor that the move began on.
    };

    /// Most moves are one piece, or a short fall, that meets nothing and stays on a floor or in the air. This
    /// is move() for those alone. It gives the rise, or else changes nothing and may leave a survey.
    GAMBOL_INLINE std::optional<Rise> move_unhindered(const MoveRequest& request,
                                                      std::optional<Survey>& survey);

    bool fits(Vec3 offset) { return !contact_at(*hull_, offset).overlaps(); }
    bool fits_as(const Hull& hull);
    /// Whether the body overlaps a roof that a lower hull clears.
    bool is_too_tall_for(const Hull& lower);
    struct NearWall {
        FaceKey face;  ///< With the normal at the contact.
        Float3 point;  ///< From the feet.
    };
    /// The nearest wall within `reach`. `travel` is the move that will follow, for the cache to allow for.
    std::optional<NearWall> wall_within(double reach, Vec3 travel = {});

    /// Ends any overlap by the shortest shift, unless that is longer than `limit`. True if there is none now.
    bool push_out(double limit);
    /// For a body put anywhere at all: tries harder, and keeps out of the inside of solids.
    bool find_room();
    /// Whether every way out leads to the back of a face.
    bool enclosed(Vec3 offset = {}) const;
    /// The same for any one body, whatever else reaches into it.
    bool swallowed() const;

    /// The shortest sideways shift, up to `limit`, that lets the head rise past what a flight met overhead.
    /// It never goes against `motion`.
    std::optional<Vec3> way_round_corner(const Outcome& flight, Vec3 motion, double limit);

private:
    friend class Move;

    Contact contact_at(const Hull& hull, Vec3 offset);
    Vec3 centre_at(const Vec3& offset) const;
    template <class FirstHit>
    bool closed_all_round(const Vec3& centre, const FirstHit& first_hit) const;

    Surroundings around_;
    const Hull* hull_;
    const Quat* rotation_;
    Placement* placement_;
};

std::optional<Motor::Rise> Motor::move_unhindered(const MoveRequest& request, std::optional<Survey>& survey) {
    Vec3 move = request.displacement;
    Footing& footing = placement_->footing;
    const bool usual =
        request.walking ? footing.support == Support::floor && move != Vec3{} : !footing.grounded();
    const bool whole = hull_->is_one_piece(move);
    if (!usual || !(whole || (!request.walking && hull_->is_short_fall(move)))) return {};
    if (request.fences != nullptr && !request.fences->allow(move)) return {};

    around_.expect(move);
    Vec3 from = around_.enter(placement_->position, *rotation_);
    Terms terms = terms_of(*hull_, request.options, request.keep_momentum);
    // The stride matters only if its slope could outreach a step or a snap. Waiting for its root is slow.
    const float slack = std::min(hull_->step, hull_->snap);
    const bool is_short = 2 * length_squared(move) * terms.slope * terms.slope < slack * slack;
    Trial trial = request.walking ? walking_trial(around_, *hull_, terms, footing, from, move,
                                                  is_short ? 0 : length(move))
                                  : flying_trial(*hull_, terms, from, move, move);
    around_.survey(*hull_, column_of(*hull_, terms, trial), survey.emplace());
    if (survey->finding != (request.walking ? Finding::on_floor : Finding::in_the_air)) {
        if (!whole) survey.reset();  // It is not of the first piece.
        return {};
    }

    const double height = request.walking ? survey->floor : trial.at.y;
    if (request.walking) around_.read_key(survey->face, footing);
    placement_->position = around_.leave({trial.at.x, height, trial.at.z});
    return Rise{height - from.y, trial.climb};
}

}  // namespace gambol
