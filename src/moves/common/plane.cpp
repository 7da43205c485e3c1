// Keeps any moveset to a plane, or to a level's curved path, for a side-on game.
#include "character/side_view.hpp"
#include "moves/common/moves.hpp"

namespace gambol {
namespace {

/// In metres. A body this near to its plane is on it.
constexpr double on_plane = 2e-4;
constexpr int most_shoves = 3;

/// A path as the character sees it, with its feet at the origin.
class Path {
public:
    explicit Path(const ZoneView& zone) : pose_(zone.pose), points_(zone.settings->points) {}

    struct Place {
        std::size_t segment = 0;
        double share = 0;  ///< Beyond 0 to 1 if the feet are past the segment's ends.
        Vec3 point{};
    };

    std::size_t segments() const { return points_.size() - 1; }

    /// Goes along from a segment for as long as the next is nearer, so a path may cross itself.
    Place follow(std::size_t segment) const {
        Place best = place_on(std::min(segment, segments() - 1));
        for (const int step : {1, -1}) {
            while (const std::optional<std::size_t> next = beside(best.segment, step)) {
                const Place place = place_on(*next);
                if (length_squared(horizontal(place.point)) >= length_squared(horizontal(best.point))) break;
                best = place;
            }
        }
        return best;
    }

    /// Height counts here, to choose among the storeys of a spiral.
    Place find() const {
        Place best = place_on(0);
        for (std::size_t segment = 1; segment < segments(); ++segment) {
            if (const Place place = place_on(segment);
                length_squared(place.point) < length_squared(best.point))
                best = place;
        }
        return follow(best.segment);
    }

    bool is_beyond(const Place& place) const {
        return (place.share < 0 && !beside(place.segment, -1)) ||
               (place.share > 1 && !beside(place.segment, 1));
    }

    /// It turns evenly from the middle of one segment to that of the next.
    double heading_at(const Place& place) const {
        const double share = std::clamp(place.share, 0.0, 1.0) - 0.5;
        const Vec3 own = run_of(place.segment);
        const Vec3 other = run_of(beside(place.segment, share < 0 ? -1 : 1).value_or(place.segment));
        // A long straight stays straight until it is as near to the corner as the short side is long.
        const double bend = std::min(length(own), length(other)) / 2,
                     to_corner = (0.5 - std::abs(share)) * length(own);
        const double blend = std::max(1 - to_corner / bend, 0.0) / 2;
        return wrap_angle(heading(own) + angle_difference(heading(own), heading(other)) * blend);
    }

private:
    Vec3 run_of(std::size_t segment) const {
        return horizontal(rotate(pose_.rotation, points_[segment + 1] - points_[segment]));
    }

    std::optional<std::size_t> beside(std::size_t segment, int step) const {
        const bool at_end = step > 0 ? segment + 1 == segments() : segment == 0;
        if (!at_end) return step > 0 ? segment + 1 : segment - 1;
        if (points_.front() != points_.back()) return {};
        return step > 0 ? 0 : segments() - 1;
    }

    Place place_on(std::size_t segment) const {
        const Vec3 from = to_world(pose_, points_[segment]), to = to_world(pose_, points_[segment + 1]);
        const double squared = length_squared(horizontal(to - from));
        const double share = squared > 0 ? -dot(from, horizontal(to - from)) / squared : 0;
        return {segment, share, lerp(from, to, std::clamp(share, 0.0, 1.0))};
    }

    Pose pose_;
    const std::vector<Vec3>& points_;
};

struct Plane {
    double right, reach;
    Shared<SideView> view;

    struct Memory {
        Vec3 start{};      ///< The feet as this tick began, in the world.
        double drift = 0;  ///< How far they are in front of the plane, where something has kept them.
        Zone path{};
        std::uint64_t segment = 0;
    };

    /// The heading of the path that holds the character, if one does. It also notes how far off it the feet
    /// are.
    std::optional<double> follow_path(const Actor& actor, Memory& memory) const {
        const auto take = [&](const std::optional<ZoneView>& zone, bool goes_on) -> std::optional<double> {
            // After a snapshot of another level, the one in its memory may be of any kind.
            if (!zone || zone->settings->kind != ZoneKind::path) return {};
            const Path path(*zone);
            const Path::Place place = zone->zone == memory.path ? path.follow(memory.segment) : path.find();
            const double along = path.heading_at(place),
                         aside = dot(place.point, cross(direction(along), unit_y));
            const bool beyond = path.is_beyond(place);
            if (beyond ? !goes_on || std::abs(aside) > reach : length(horizontal(place.point)) > reach)
                return {};
            memory = {memory.start, -aside, zone->zone, place.segment};
            return along;
        };
        const std::optional<ZoneView> own = actor.zone(memory.path);
        std::optional<double> along = take(own, false);
        if (along) return along;
        if (const std::optional<ZoneView> other = actor.touched_zone(ZoneKind::path, 0, memory.path)) {
            along = take(other, false);
            if (!along && !own) along = take(actor.touched_zone(ZoneKind::path, 0, other->zone), false);
        }
        // Past its ends, a path goes straight on until another takes over.
        if (!along) along = take(own, true);
        if (!along && std::exchange(memory.path, {}) != Zone{}) memory.drift = 0;
        return along;
    }

    /// States that read the stick as on a screen keep it.
    static bool climbs(const Actor& actor) {
        const Animation look = actor.animation();
        return look == Animation::pole || look == Animation::handstand || look == Animation::fly;
    }

    void begin_tick(Actor& actor, Memory& memory) const {
        SideView& told = actor.memory(view);
        memory.start = actor.frame().position;
        const double along = follow_path(actor, memory).value_or(wrap_angle(right));
        if (std::exchange(told.has_right, 1) != 0 && along != told.right) {
            const double turn = angle_difference(told.right, along);
            actor.set_velocity(rotate(rotation_about(unit_y, turn), actor.velocity()));
            actor.set_facing(actor.facing() + turn);
        }
        told.right = along;

        const Vec3 way = direction(along);
        const Intent& intent = actor.intent();
        const Vec2 stick = !intent.moving() ? Vec2{}
                           : intent.guided  ? Vec2{dot(intent.move, way), 0}
                                            : intent.on_screen();
        actor.side_on = SideOn{along, way, stick.y};
        if (intent.moving() && !climbs(actor)) actor.point_stick(*actor.side_on, stick.x);
    }

    static void end_tick(Actor& actor, Memory& memory) {
        const Vec3 front = cross(actor.side_on->way, unit_y);
        const auto note_move = [&] {
            const Pose frame = actor.frame();
            const Vec3 travel = -to_local(frame, std::exchange(memory.start, frame.position));
            memory.drift += dot(travel, front);
            return travel;
        };
        const double farthest = length(note_move()) + std::abs(memory.drift);
        Vec3 back = front * -memory.drift;
        for (int shoves = 0; shoves < most_shoves && std::abs(memory.drift) > on_plane; ++shoves) {
            actor.shove(move_toward({}, back, farthest));
            // A slanted wall has led it off the plane, and the way back is along that wall.
            const Vec3 travel = note_move();
            if (dot(travel, front) * memory.drift >= 0) break;
            back = travel * (-memory.drift / dot(travel, front));
        }
        memory.start = {};
        actor.set_velocity(actor.velocity() - front * dot(actor.velocity(), front));
    }

    static void declare(Declaration<Plane>& module) {
        module.story(
            "Side-scrolling games, and the curved tracks of 2.5D ones.",
            "Before each tick it points the stick along the plane, by its left and right. After the tick it "
            "puts the body back on the plane, and takes away any velocity across it. So no move needs code "
            "of its own for a side-on game, and the side-on camera faces the plane.\n\n"
            "A path of the level that comes within `reach` takes the plane's place, and turns the velocity "
            "and the facing as it curves. Away from any path, `right` gives the way.");
        module.property(&Plane::right,
                        {"right", Unit::angle, 90, -360, 360,
                         "The facing that is right on the screen, away from any path. At 90 it is +X."});
        module.property(&Plane::reach, {"reach", Unit::length, 1, 0, 100,
                                        "A path takes hold of a character this near to it."});
        module.share(&Plane::view, side_view_block);
        module.before<&Plane::begin_tick>();
        module.after<&Plane::end_tick>();
    }
};

}  // namespace

Module plane_module() {
    return make_module<Plane>(
        "plane", "Keeps the character to the upright plane that it starts in, or to a path: a side-on game.");
}

}  // namespace gambol
