// Walking and flying, a piece at a time.
#include <algorithm>
#include <utility>

#include "motor/deflection.hpp"
#include "motor/motor.hpp"
#include "motor/stance.hpp"

namespace gambol {
namespace {

/// Bounds the work of one move. The rest of a longer one is lost: 230 m, for a body of radius 0.3 m.
constexpr double most_pieces = 1024;

/// A flight of more pieces first asks whether any body is near its path at all.
constexpr double pieces_worth_a_look = 4;

/// More planes than this means that they are not closing in on a place. A shorter piece does better.
constexpr int most_planes = 8;
constexpr int most_halvings = 3;

/// A body is pressed down by this share of its radius, to learn whether it could fall.
constexpr double press_in_radii = 0.05;

/// A body that goes less far than this, in metres, has only taken up the slack of its contacts.
constexpr double slack = 4 * contact_tolerance;

/// A crease goes on holding a body until it is this much steeper, in the Y of a normal, than one that catches
/// it.
constexpr double crease_hysteresis = 0.08;

/// A walk leaves a wedge for the air only if obstacles let it go this share of its way.
constexpr double least_escape = 0.2;

/// A piece of a move that was found clear.
struct Piece {
    Vec3 move;  ///< As far as obstacles allowed it, before the feet found their height.
    double height;
    Footing footing;
};

/// A body may rest up to the tolerance inside a wall. It eases out, since a sudden push would make it rock.
double eased_offset(const Obstacle& obstacle, const Vec3& move, bool last_resort) {
    constexpr double easing = contact_tolerance / 20;  // A little over what floats round by.
    const double tried = dot(obstacle.normal, move);
    const double offset = tried + obstacle.depth;
    const double depth_at_start = offset * obstacle.contact.depth / obstacle.depth;
    if (offset <= 0) return offset;
    // The start is clear, so a plane that shuts it out was taken from beyond a curve.
    if (depth_at_start > 1.5 * contact_tolerance)
        return last_resort ? std::max(0.0, tried + 2 * plane_tolerance) : offset;
    return std::max(depth_at_start > contact_tolerance / 2 ? easing * offset / depth_at_start : 0,
                    tried + 2 * plane_tolerance);
}

}  // namespace

/// One call of Motor::move.
class Move {
public:
    Move(Motor& motor, const MoveRequest& request, const Survey* survey)
        : around_(motor.around_),
          hull_(*motor.hull_),
          rotation_(*motor.rotation_),
          placement_(*motor.placement_),
          request_(request),
          terms_(terms_of(hull_, request.options, request.keep_momentum)),
          first_survey_(survey),
          walking_(request.walking) {}

    void run(Outcome& outcome) {
        outcome_ = &outcome;
        const Vec3 whole = walking_ ? horizontal(request_.displacement) : request_.displacement;
        around_.expect(whole);
        if (walking_ && whole == Vec3{}) return stand_still();

        const double pieces = hull_.pieces_in(whole);
        if (pieces > pieces_worth_a_look && !walking_ && cross_open_air(whole)) return;
        Vec3 wish = pieces > 1 ? whole / pieces : whole;
        rise_ = wish.y;
        double done = 0;
        for (bool moving = true; moving && done < std::min(pieces, most_pieces); ++done) {
            wish.y = walking_ ? 0 : rise_;
            moving = advance(wish, 0);
        }
        if (done < pieces) lose(wish * (pieces - done));
        // A walk that a wall has stopped dead has not looked at its ground.
        const Footing& footing = placement_.footing;
        const bool may_be_gone = footing.support == Support::floor || !around_.scene().holds(footing.body);
        if (walking_ && outcome.travel == Vec3{} && may_be_gone) stand_still();
    }

private:
    /// A body that has fallen out of the level is soon very fast, and must not cost more and more.
    bool cross_open_air(const Vec3& move) {
        const Vec3 from = placement_.position;
        const Vec3 to = from + rotate(rotation_, move);
        const Box swept = grown({lower(from, to), upper(from, to)}, 2.0 * hull_.height);
        if (request_.fences != nullptr || !around_.bodies_in(swept).empty()) return false;
        placement_ = {to, {}};
        outcome_->travel = move;
        return true;
    }

    void begin_piece() { from_ = around_.enter(placement_.position, rotation_); }

    /// False if the body could not move at all.
    bool advance(const Vec3& wish, int halvings) {
        begin_piece();
        last_resort_ = halvings == most_halvings;
        const bool walked = walking_;
        std::optional<Piece> piece =
            walked ? stride(horizontal(wish)) : glide(wish, std::max(wish.y, 0.0), slide_in(wish));
        if (!piece && halvings < most_halvings) {
            if (advance(wish * 0.5, halvings + 1)) return advance(wish * 0.5, halvings + 1);
            lose(wish * 0.5);
            return false;
        }
        // Whatever stops the sideways part must not hold a body up.
        if (!piece && !walked) piece = glide({0, wish.y, 0}, std::max(wish.y, 0.0));
        if (!piece || piece->move != wish) lose(piece ? wish - piece->move : wish);
        const bool moved = piece && take(*piece);

        // A walk ends only where a flight would not at once land again, and a flight that is stopped has
        // landed.
        const bool may_be_held =
            walked ? !request_.options.snap && rise_ <= 0 : wish.y < 0 && (!moved || piece->move.y >= 0);
        if (!placement_.grounded() && may_be_held) hold_on(true);
        return moved;
    }

    /// The piece's share of the slide.
    Vec3 slide_in(const Vec3& wish) const {
        return wish.y < 0 && request_.displacement.y < 0 ? request_.slide * (wish.y / request_.displacement.y)
                                                         : Vec3{};
    }

    void lose(const Vec3& part) {
        outcome_->lost += walking_ ? horizontal(part) : part;
        outcome_->obstructed = true;
    }

    bool take(const Piece& piece) {
        const Vec3 travel{piece.move.x, piece.height - from_.y, piece.move.z};
        if (walking_ && !piece.footing.grounded()) rise_ = travel.y;
        outcome_->touched_down |= piece.footing.grounded() && !request_.walking;
        outcome_->travel += travel;
        walking_ = piece.footing.grounded();
        placement_.footing = piece.footing;
        if (travel == Vec3{}) return false;
        placement_.position = around_.leave({from_.x + travel.x, piece.height, from_.z + travel.z});
        return true;
    }

    /// A body at rest keeps its place to the bit for as long as anything supports it there.
    void stand_still() {
        begin_piece();
        Obstacle obstacle;
        const Stance stance =
            stance_at(walking_trial(around_, hull_, terms_, placement_.footing, from_, {}, 0), obstacle);
        if (stance.blocked || stance.height > from_.y + slack) return;
        // A stride reaches further down for its floor than a body at rest does.
        const bool rides = placement_.footing.support == Support::step && !stance.footing.grounded();
        if (rides && around_.contact(hull_, from_, Seek::support, slack).found()) return;
        take({{}, stance.height < from_.y - slack ? stance.height : from_.y, stance.footing});
        if (!placement_.grounded()) hold_on(false);
    }

    /// Grounds the body where it is, if it could not fall from there.
    void hold_on(bool may_rise) {
        begin_piece();
        const std::optional<Piece> piece = press({}, 0);
        if (piece && piece->footing.grounded()) {
            const bool rises = may_rise && horizontal(piece->move) == Vec3{} && piece->height > from_.y;
            take({{}, rises ? piece->height : from_.y, piece->footing});
        } else if (!piece || piece->move.y > -slack) {
            take({{}, from_.y, {{{0, 1, 0}, last_met_.body, last_met_.face}, Support::wedge}});
        }
    }

    /// A flight along the ground's plane that bears down on it, and reports nothing.
    std::optional<Piece> press(const Vec3& wish, double climb) {
        const Outcome before = *outcome_;
        const double depth = press_in_radii * hull_.radius + length(wish) * terms_.slope;
        const std::optional<Piece> piece = glide({wish.x, climb - depth, wish.z}, std::max(climb, 0.0));
        *outcome_ = before;
        return piece;
    }

    /// Walks along the crease that holds the body, if it still does.
    std::optional<Piece> follow_crease(const Vec3& wish) {
        std::optional<Piece> piece = press(wish, climb_along(placement_.footing, wish));
        if (!piece || !piece->footing.grounded()) return {};
        piece->move.y = 0;
        if (length(piece->move) > length(wish) + contact_tolerance) return {};
        const bool advances =
            dot(piece->move, wish) > 0 && length(piece->move) > std::min(slack, length(wish) / 2);
        return advances ? piece : std::nullopt;
    }

    std::optional<Piece> stride(const Vec3& wish) {
        if (placement_.footing.support == Support::wedge) {
            if (const std::optional<Piece> piece = follow_crease(wish)) return piece;
        }
        Planes planes;
        add_fences(planes);
        std::optional<Vec3> move = planes.size() > 0 ? planes.slide(wish) : wish;
        for (int count = 0; move && count < most_planes; ++count) {
            if (*move == Vec3{}) return Piece{{}, from_.y, placement_.footing};
            Obstacle obstacle;
            const Stance stance = stance_at(walking_trial(around_, hull_, terms_, placement_.footing, from_,
                                                          *move, last_resort_ ? 0 : length(wish)),
                                            obstacle);
            if (!stance.blocked) {
                // Squeezing a little way out of a wedge would only drop the body back into it.
                const bool squeezes = placement_.footing.support == Support::wedge &&
                                      !stance.footing.grounded() &&
                                      length(*move) < least_escape * length(wish);
                return squeezes ? Piece{{}, from_.y, placement_.footing}
                                : Piece{*move, stance.height, stance.footing};
            }
            if (!add_obstacle(obstacle, *move, wish, planes)) break;
            move = planes.slide(wish);
        }
        return {};
    }

    /// No obstacle lifts the body above `level`.
    std::optional<Piece> glide(const Vec3& wish, double level, const Vec3& slide = {}) {
        const double walkable =
            terms_.walkable - (placement_.footing.support == Support::wedge ? crease_hysteresis : 0);
        Planes planes;
        add_fences(planes);
        std::optional<Deflection> way =
            planes.allow(wish) ? Deflection{wish} : deflect(planes, wish, level, slide, walkable);
        for (int count = 0; way && count < most_planes; ++count) {
            Obstacle obstacle;
            const Stance stance = stance_at(flying_trial(hull_, terms_, from_, way->move, wish), obstacle);
            if (!stance.blocked) {
                outcome_->slide = way->fall;
                return flown(*way, stance, wish);
            }
            if (!add_obstacle(obstacle, way->move, wish, planes)) break;
            way = deflect(planes, wish, level, slide, walkable);
        }
        return {};
    }

    Piece flown(const Deflection& way, const Stance& stance, const Vec3& wish) const {
        const double height = from_.y + way.move.y;
        if (!stance.footing.grounded()) {
            if (!way.wedged) return {way.move, height, {}};
            return {way.move,
                    height,
                    {{to_floats(way.ground_normal), last_met_.body, last_met_.face}, Support::wedge}};
        }
        // A body on its way up passes over a step, and does not land on it.
        const bool leaving = wish.y > 0 && dot(to_doubles(stance.footing.normal), wish) > 0;
        return leaving ? Piece{way.move, std::max(stance.height, height), {}}
                       : Piece{way.move, stance.height, stance.footing};
    }

    GAMBOL_INLINE Stance stance_at(const Trial& trial, Obstacle& obstacle) {
        if (first_survey_ != nullptr)
            return find_stance(around_, hull_, terms_, trial, *std::exchange(first_survey_, nullptr),
                               obstacle);
        Survey survey;
        around_.survey(hull_, column_of(hull_, terms_, trial), survey);
        return find_stance(around_, hull_, terms_, trial, survey, obstacle);
    }

    void add_fences(Planes& planes) const {
        if (request_.fences == nullptr) return;
        for (const Plane& fence : *request_.fences)
            planes.add({fence.normal, std::min(-fence.room(outcome_->travel), 0.0)});
    }

    bool add_obstacle(const Obstacle& obstacle, const Vec3& move, const Vec3& wish, Planes& planes) {
        Outcome& outcome = *outcome_;
        const Vec3 normal = to_doubles(obstacle.contact.normal);
        const Vec3 feet{move.x, walking_ ? obstacle.height - from_.y : move.y, move.z};
        const Vec3 point = outcome.travel + feet + to_doubles(obstacle.contact.point);
        last_met_ = obstacle.key;
        if (normal.y < -upright_normal) {
            outcome.hit_overhead = true;
            outcome.overhead = obstacle.key;
            outcome.overhead_normal = normal;
            outcome.overhead_point = point;
        }
        if (normal.y > ceiling_normal &&
            (!outcome.hit_wall || dot(normal, wish) < dot(outcome.wall_normal, wish))) {
            outcome.hit_wall = true;
            outcome.wall = obstacle.key;
            outcome.wall_normal = normal;
            outcome.wall_point = point;
        }
        if (obstacle.normal == Vec3{}) return false;
        planes.add({obstacle.normal, eased_offset(obstacle, move, last_resort_)});
        return true;
    }

    Surroundings& around_;
    const Hull& hull_;
    const Quat& rotation_;
    Placement& placement_;
    const MoveRequest& request_;
    Terms terms_;
    const Survey* first_survey_;
    Outcome* outcome_ = nullptr;
    bool walking_;
    /// The piece has been halved as far as it goes. It then trusts the start over any plane, and does not
    /// sink, which may free it from a face that it leans on.
    bool last_resort_ = false;
    double rise_ = 0;  ///< Of each piece that is flown.
    Vec3 from_;        ///< The start of this piece, in local terms.
    FaceKey last_met_;
};

Outcome Motor::move(const MoveRequest& request, const Survey* survey) {
    Outcome outcome;
    Move(*this, request, survey).run(outcome);
    return outcome;
}

}  // namespace gambol
