// Walking and flying.
#include <algorithm>

#include "motor/motor.hpp"

namespace gambol {
namespace {

/// Bounds the work of one move. The rest of a longer one is lost: 230 m, for a body of radius 0.3 m.
constexpr double most_pieces = 1024;

/// A flight of more pieces first asks whether any body is near its path at all.
constexpr double pieces_worth_a_look = 4;

/// More planes than this means that they are not closing in on a place. A shorter piece does better.
constexpr int most_planes = 8;
constexpr int most_halvings = 3;

/// A flight that ends this share of a step below a ledge still gets on it.
constexpr double ledge_catch_in_steps = 0.5;

/// A wedged body is pressed down by this share of its radius, to learn whether it is wedged still.
constexpr double wedge_press_in_radii = 0.05;

/// Planes that leave a falling body this share of its fall have stopped it.
constexpr double stopped_fall = 0.01;

/// A crease must be this much less steep than the limit, in the Y of a normal, because the cone's own side
/// is exactly that steep.
constexpr double crease_margin = 0.01;

Terms terms_of(const Hull& hull, const MoveOptions& options) {
    const auto hold = static_cast<float>(std::clamp(options.ledge_hold.value_or(hull.ledge_hold), 0.0, 1.0));
    // Even feet that are a point bridge a crack between two faces.
    Terms terms{hull.walkable, hull.floor.slope,
                std::max(hold * hull.wall.radius, static_cast<float>(contact_tolerance))};
    if (options.slope_limit && cosine(*options.slope_limit) > hull.floor.cosine) {
        terms.walkable = static_cast<float>(cosine(*options.slope_limit) - slope_tolerance);
        terms.slope = static_cast<float>(std::abs(sine(*options.slope_limit)) / cosine(*options.slope_limit));
    }
    return terms;
}

/// The planes as a body meets them that goes sideways at `height` above its start.
Planes upright_at(const Planes& planes, double height) {
    Planes upright;
    for (const Plane& plane : planes) {
        const double across = length(horizontal(plane.normal));
        if (plane.normal.y < -upright_normal || across < upright_normal) continue;
        upright.add({horizontal(plane.normal) / across, (plane.offset - plane.normal.y * height) / across});
    }
    return upright;
}

/// A piece of a move that was found clear.
struct Piece {
    Vec3 move;  ///< As far as obstacles allowed it, before the feet found their height.
    double height;
    Footing footing;
};

}  // namespace

/// One call of walk or fly.
class Move {
public:
    Move(Motor& motor, const MoveRequest& request, bool walking)
        : motor_(motor),
          hull_(*motor.hull_),
          placement_(*motor.placement_),
          request_(request),
          terms_(terms_of(hull_, request.options)),
          walking_(walking) {}

    Outcome run() {
        const Vec3 whole = walking_ ? horizontal(request_.displacement) : request_.displacement;
        motor_.around_.expect(whole);
        if (walking_ && whole == Vec3{}) {
            stand_still();
            return outcome_;
        }
        const double pieces = pieces_in(whole);
        if (pieces > pieces_worth_a_look && !walking_ && cross_open_air(whole)) return outcome_;
        Vec3 wish = pieces > 1 ? whole / pieces : whole;
        rise_ = wish.y;
        double done = 0;
        for (bool moving = true; moving && done < std::min(pieces, most_pieces); ++done) {
            wish.y = walking_ ? 0 : rise_;
            moving = advance(wish, 0);
        }
        if (done < pieces) lose(wish * (pieces - done));
        return outcome_;
    }

private:
    double pieces_in(Vec3 move) const {
        const double across = move.x * move.x + move.z * move.z;
        const double whole = across + move.y * move.y;
        const double stride = hull_.longest_stride;
        const double longest = hull_.longest_move;
        if (across <= stride * stride && whole <= longest * longest) return 1;
        return std::ceil(std::max(std::sqrt(across) / stride, std::sqrt(whole) / longest));
    }

    /// A body that has fallen out of the level is soon very fast, and must not cost more and more.
    bool cross_open_air(Vec3 move) {
        const Vec3 from = placement_.position;
        const Vec3 to = from + rotate(motor_.rotation_, move);
        const Box swept = grown({lower(from, to), upper(from, to)}, 2.0 * hull_.height);
        if (request_.fences != nullptr || motor_.around_.any_body_in(swept)) return false;
        placement_ = {to, {}};
        outcome_.travel = move;
        return true;
    }

    /// False if the body could not move at all.
    bool advance(Vec3 wish, int halvings) {
        from_ = motor_.around_.enter(placement_.position, motor_.rotation_);
        std::optional<Piece> piece = walking_ ? stride(horizontal(wish)) : glide(wish, std::max(wish.y, 0.0));
        if (!piece && halvings < most_halvings) {
            if (advance(wish * 0.5, halvings + 1)) return advance(wish * 0.5, halvings + 1);
            lose(wish * 0.5);
            return false;
        }
        // Whatever stops the sideways part must not hold a body up.
        if (!piece && !walking_) piece = glide({0, wish.y, 0}, std::max(wish.y, 0.0));
        if (!piece) {
            lose(wish);
            return false;
        }
        if (piece->move != wish) lose(wish - piece->move);
        return take(*piece);
    }

    void lose(Vec3 part) {
        outcome_.lost += walking_ ? horizontal(part) : part;
        outcome_.obstructed = true;
    }

    bool take(const Piece& piece) {
        const Vec3 travel{piece.move.x, piece.height - from_.y, piece.move.z};
        const bool grounded = piece.footing.support != Support::none;
        if (walking_ && !grounded) rise_ = travel.y;
        outcome_.landed |= grounded && !walking_;
        outcome_.travel += travel;
        walking_ = grounded;
        placement_.footing = piece.footing;
        if (travel == Vec3{}) return false;
        placement_.position = motor_.around_.leave({from_.x + travel.x, piece.height, from_.z + travel.z});
        return true;
    }

    /// A body at rest keeps its place to the bit for as long as anything supports it there.
    void stand_still() {
        from_ = motor_.around_.enter(placement_.position, motor_.rotation_);
        Obstacle obstacle;
        const Stance stance = find_stance(motor_.around_, hull_, terms_, walking_trial({}, 0), obstacle);
        if (stance.blocked || stance.height > from_.y + 2 * contact_tolerance) return;
        if (stance.footing.support == Support::none && placement_.footing.support == Support::wedge &&
            press_into_wedge({}))
            return;
        take({{}, stance.height < from_.y - 2 * contact_tolerance ? stance.height : from_.y, stance.footing});
    }

    Trial walking_trial(Vec3 move, double sinking) const {
        const Footing& footing = placement_.footing;
        const bool on_slope = footing.support == Support::floor && footing.normal[1] >= terms_.walkable;
        const double climb = on_slope ? dot(gradient_of(footing.normal), move) : 0;
        // On a step there is no plane to say how the ground goes on.
 const bool on_step = footing.support == Support::step;
 const double snap = request_.options.snap
                                ? std::clamp(*request_.options.snap, 0.0, double{hull_.height})
                                : on_step ? hull_.snap + sinking : std::max<double>(hull_.snap, sinking);
        const double top = from_.y + std::max(hull_.step + std::max(climb, 0.0), sinking) + contact_tolerance;
        // Holding at the lip of a ramp would waste the momentum.
        const bool launches = request_.keep_momentum && climb > contact_tolerance;
        const Vec3 at{from_.x + move.x, from_.y + (launches ? climb : std::min(climb, 0.0)),
                      from_.z + move.z};
        return {from_,
                at,
                std::min(at.y, from_.y) - snap - contact_tolerance,
                top,
                launches ? nowhere : top,
                sinking, on_one_way(), on_step ? from_.y - footing.above_base : nowhere};
    }

    Trial flying_trial(Vec3 move) const {
        const Vec3 at = from_ + move;
        const double high = std::max(at.y, from_.y) + contact_tolerance;
        const double reach =
            std::clamp(request_.options.landing_tolerance, contact_tolerance, double{hull_.height});
        return {from_,
                at,
                at.y - reach,
                high + hull_.step,
                move.y > 0 ? nowhere : high + ledge_catch_in_steps * hull_.step,
                {},
                false};
    }

    bool on_one_way() const {
        const Footing& footing = placement_.footing;
        const Scene& scene = motor_.around_.scene();
        return motor_.around_.sees_one_way() && footing.body != no_body &&
               scene.label(footing.body, footing.face).one_way;
    }

    std::optional<Piece> stride(Vec3 wish) {
        if (placement_.footing.support == Support::wedge) {
            if (const std::optional<Piece> piece = press_into_wedge(wish)) return piece;
        }
        const double sinking = length(wish) * terms_.slope;
        Planes planes;
        add_fences(planes);
        std::optional<Vec3> move = planes.size() > 0 ? planes.slide(wish) : wish;
        for (int count = 0; move && count < most_planes; ++count) {
            if (*move == Vec3{}) return Piece{{}, from_.y, placement_.footing};
            Obstacle obstacle;
            const Stance stance =
                find_stance(motor_.around_, hull_, terms_, walking_trial(*move, sinking), obstacle);
            if (!stance.blocked) return Piece{*move, stance.height, stance.footing};
            if (!add_obstacle(obstacle, *move, wish, planes)) break;
            move = planes.slide(wish);
        }
        return {};
    }

    /// Walks along the crease that holds the body, if it still does.
    std::optional<Piece> press_into_wedge(Vec3 wish) {
        const Outcome before = outcome_;
        const double climb = dot(gradient_of(placement_.footing.normal), wish);
        const double press = wedge_press_in_radii * hull_.wall.radius + length(wish) * terms_.slope;
        std::optional<Piece> piece = glide({wish.x, climb - press, wish.z}, std::max(climb, 0.0));
        outcome_ = before;
        if (!piece || piece->footing.support == Support::none) return {};
        piece->move.y = 0;
        // Sinking in the same place is only the slack of the planes.
        if (length_squared(piece->move) < contact_tolerance * contact_tolerance &&
            std::abs(piece->height - from_.y) < 4 * contact_tolerance) {
            return Piece{{}, from_.y, piece->footing};
        }
        return piece;
    }

    /// `level` is how high the wish would take the body anyway. No obstacle lifts it further.
    std::optional<Piece> glide(Vec3 wish, double level) {
        Planes planes;
        add_fences(planes);
        FaceKey last;
        Footing wedge;
        std::optional<Vec3> move = planes.size() > 0 ? deflect(planes, wish, level, wedge) : wish;
        for (int count = 0; move && count < most_planes; ++count) {
            Obstacle obstacle;
            const Trial trial = flying_trial(*move);
            const Stance stance = find_stance(motor_.around_, hull_, terms_, trial, obstacle);
            if (!stance.blocked) {
                if (stance.footing.support == Support::none)
                    return Piece{*move, trial.at.y, {{wedge.normal, last.body, last.face}, wedge.support}};
                // A body on its way up passes over a step, and does not land on it.
                const bool leaving = wish.y > 0 && dot(to_doubles(stance.footing.normal), wish) > 0;
                return leaving ? Piece{*move, std::max(stance.height, trial.at.y), {}}
                               : Piece{*move, stance.height, stance.footing};
            }
            if (!add_obstacle(obstacle, *move, wish, planes)) break;
            last = obstacle.key;
            move = deflect(planes, wish, level, wedge);
        }
        return {};
    }

    /// The sideways part is stopped first, as if by upright walls, so that driving at a steep face never
    /// lifts.
    std::optional<Vec3> deflect(const Planes& planes, Vec3 wish, double level, Footing& wedge) const {
        const Vec3 sideways = upright_at(planes, level).slide(horizontal(wish)).value_or(Vec3{});
        std::optional<Vec3> move = planes.slide({sideways.x, wish.y, sideways.z});
        wedge = {};
        if (!move || wish.y >= level) return move;

        const Planes touched = planes.touched_by(*move);
        const Vec3 fall = touched.nearest(-unit_y).value_or(Vec3{});
        const double speed = length(fall);
        if (speed < stopped_fall) {
            wedge.support = Support::wedge;
        } else if (const Vec3 crease = fall / speed;
                   touched.size() > 1 && length(horizontal(crease)) > terms_.walkable + crease_margin) {
            wedge = {{to_floats(normalized(unit_y - crease * crease.y))}, Support::wedge};
            // A crease is ground like any other, so a fall does not creep down it.
            const Vec3 along = horizontal(crease);
            const Vec3 steady = *move + crease * (dot(sideways - *move, along) / length_squared(along));
            if (planes.allow(steady)) move = steady;
        }
        return move;
    }

    void add_fences(Planes& planes) const {
        if (request_.fences == nullptr) return;
        for (const Plane& fence : *request_.fences)
            planes.add({fence.normal, std::min(-fence.room(outcome_.travel), 0.0)});
    }

    bool add_obstacle(const Obstacle& obstacle, Vec3 move, Vec3 wish, Planes& planes) {
        const Vec3 normal = to_doubles(obstacle.contact.normal);
        if (normal.y < -upright_normal) {
            outcome_.hit_overhead = true;
            outcome_.overhead_normal = normal;
            outcome_.overhead_point = outcome_.travel + move + to_doubles(obstacle.contact.point);
        }
        if (normal.y > ceiling_normal &&
            (!outcome_.hit_wall || dot(normal, wish) < dot(outcome_.wall_normal, wish))) {
            outcome_.hit_wall = true;
            outcome_.wall_normal = normal;
        }
        if (obstacle.normal == Vec3{}) return false;
        // A body that rests a little inside a wall stays as deep as it is.
        const double offset = dot(obstacle.normal, move) + obstacle.depth;
        planes.add({obstacle.normal, offset <= contact_tolerance / 2 ? std::min(offset, 0.0) : offset});
        return true;
    }

    Motor& motor_;
    const Hull& hull_;
    Placement& placement_;
    const MoveRequest& request_;
    Terms terms_;
    bool walking_;
    double rise_ = 0;  ///< Of each piece that is flown.
    Vec3 from_;        ///< The start of this piece, in local terms.
    Outcome outcome_;
};

Outcome Motor::walk(const MoveRequest& request) { return Move(*this, request, true).run(); }

Outcome Motor::fly(const MoveRequest& request) { return Move(*this, request, false).run(); }

}  // namespace gambol
