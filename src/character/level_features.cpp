// The calls with which modules find zones, and with which floors act on the body.
#include <algorithm>

#include "character/tick.hpp"
#include "math/poses.hpp"

namespace gambol {
namespace {

/// Water zones this near each other, in metres, are one water. A level's floats leave such gaps.
constexpr double seam = 0.005;

/// Going to and fro between a convex zone and the body's axis closes in on their nearest points.
constexpr int nearing_rounds = 3;

double distance_to_axis(const PlacedZone& zone, Vec3 foot, Vec3 up, double height) {
    const auto on_axis = [&](Vec3 point) {
        return foot + up * std::clamp(dot(point - foot, up), 0.0, height);
    };
    Vec3 near = zone.pose.position;
    for (int round = 0; round < nearing_rounds; ++round) near = zone.nearest(on_axis(near));
    return length(near - on_axis(near));
}

/// The water on a line along up.
struct WaterLine {
    const Zones& zones;
    Vec3 feet, up;
    double margin;

    /// Calls `visit(handle, stretch)` for each zone that reaches between two heights.
    template <class Visit>
    void visit_between(double low, double high, const Visit& visit) const {
        const Vec3 from = feet + up * low;
        const Vec3 to = feet + up * high;
        const Box box = grown({lower(from, to), upper(from, to)}, 2 * (margin + seam));
        zones.visit_near(ZoneKind::water, box, [&](Zone handle, const PlacedZone& zone) {
            std::optional<Stretch> wet = zone.stretch(feet, up, 0);
            if (!wet) {
                wet = zone.stretch(feet, up, margin + seam);
                if (wet) wet = {wet->low + margin + seam, wet->high - margin - seam};
            }
            if (wet && wet->low <= high + seam && wet->high >= low - seam) visit(handle, *wet);
        });
    }

    /// Follows zones that are stacked on each other to their ends.
    Stretch extended(Stretch whole) const {
        for (Stretch known{whole.high, whole.low}; known.low != whole.low || known.high != whole.high;) {
            known = whole;
            const auto join = [&](Zone /*handle*/, Stretch wet) {
                whole = {std::min(whole.low, wet.low), std::max(whole.high, wet.high)};
            };
            visit_between(known.high, known.high, join);
            visit_between(known.low, known.low, join);
        }
        return whole;
    }
};

}  // namespace

std::optional<ZoneView> Actor::touched_zone(ZoneKind kind, double margin, Zone other_than) const {
    const Scene& scene = tick().stage_.scene;
    if (kind > ZoneKind::path || (scene.features() & feature_of(kind)) == 0) return {};
    const double radius = tick().character_.hull.radius;
    const Vec3 up = turned(tick().character_.body_rotation(), unit_y);
    const Vec3 foot = frame().position + up * radius;
    const double axis = std::max(height() - 2 * radius, 0.0);
    const Vec3 head = foot + up * axis;
    // Feet that stand on a zone touch it, whatever the rounding.
    double nearest = radius + margin + contact_tolerance;
    Zone found;
    scene.zones().visit_near(kind, grown({lower(foot, head), upper(foot, head)}, nearest),
                             [&](Zone handle, const PlacedZone& zone) {
                                 const double distance = distance_to_axis(zone, foot, up, axis);
                                 if (handle == other_than || !(distance <= nearest)) return;
                                 if (distance == nearest && found != Zone{} && found.index < handle.index)
                                     return;
                                 nearest = distance;
                                 found = handle;
                             });
    return zone(found);
}

std::optional<ZoneView> Actor::zone(Zone zone) const {
    const Scene& scene = tick().stage_.scene;
    const PlacedZone* placed = scene.zones().find(zone);
    if (placed == nullptr) return {};
    const ZoneSettings& settings = placed->settings;
    ZoneView view{zone, &settings, seen_from(frame(), placed->pose), tick().velocity_of(settings.carrier)};
    const bool aimed = settings.target_body == Body{} || scene.holds(settings.target_body);
    if (settings.kind == ZoneKind::launch_pad && aimed) {
        const Pose space = scene.space_of(settings.target_body);
        view.target = seen_from(frame(), {to_world(space, settings.target), space.rotation});
    }
    return view;
}

std::optional<Water> Actor::water(double margin) const {
    const Scene& scene = tick().stage_.scene;
    if ((scene.features() & water_feature) == 0 || !(margin >= 0 && margin <= largest_coordinate)) return {};
    const WaterLine line{scene.zones(), frame().position, turned(frame().rotation, unit_y), margin};
    Zone found;
    Stretch wettest;
    double most = 0;
    line.visit_between(0, motor().height, [&](Zone handle, Stretch wet) {
        const double held = std::min(wet.high, motor().height) - std::max(wet.low, 0.0);
        if (held < most || (held == most && found.index <= handle.index)) return;
        found = handle;
        wettest = wet;
        most = held;
    });
    if (found == Zone{}) return {};
    const Stretch whole = line.extended(wettest);
    const ZoneView view = *zone(found);
    return Water{whole.high, whole.low, rotate(view.pose.rotation, view.settings->current) + view.velocity,
                 found};
}

FloorEffects Actor::floor_effects() const {
    const Scene& scene = tick().stage_.scene;
    const Body floor = tick().state_.placement.footing.body;
    if (!grounded() || !scene.holds(floor)) return {};
    const SceneBody& body = scene[floor.index];
    if (body.conveyor == Vec3{}) return {.bounce = body.bounce};
    return {rotate(inverse(frame().rotation) * body.pose.rotation, body.conveyor), body.bounce};
}

void Actor::convey(Vec3 velocity) {
    Tick& self = tick();
    if (!grounded() || !is_sane(velocity) || self.state_.has(CharacterState::pinned)) return;
    const Vec3 travel = self.nudge(horizontal(self.to_body(velocity)) * dt_);
    self.travelled_ += travel;
    self.state_.platform_velocity = to_floats(platform_velocity() + self.from_body(travel) / dt_);
}

void Actor::limit_grip(double acceleration) {
    tick().grip_ = acceleration * dt_;
    tick().gripped_ = horizontal(tick().to_body(velocity()));
}

bool Actor::ground_minds_surfaces() const { return tick().character_.program->ground.module->minds_surfaces; }

}  // namespace gambol
