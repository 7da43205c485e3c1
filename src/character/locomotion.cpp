// The states' moves: the motor's calls, with the velocity, events and leniency that go with them.
#include <algorithm>

#include "character/tick.hpp"

namespace gambol {
namespace {

using enum CharacterState::Flag;

/// A wall that was touched counts as touched until it is this far away, in metres, so that a light touch
/// does not come and go.
constexpr double wall_release = 20 * contact_tolerance;

/// Each of two overlapping characters gives way at this speed, in m/s: promptly, but with no fling.
constexpr double parting_speed = 3;

/// Feet that the host puts this near the ground, in metres, are on it.
constexpr double placing_tolerance = 0.01;

/// Refuses a displacement that is not a number, or that no world could hold.
bool is_sane(Vec3 displacement) {
    return length_squared(displacement) <= largest_coordinate * largest_coordinate;
}

/// The velocity less what obstacles took. What is left of a stopped part is exactly zero.
Vec3 achieved(Vec3 velocity, const Outcome& outcome, double rate) {
    if (!outcome.obstructed) return velocity;
    const Vec3 left = velocity - outcome.lost * rate;
    return outcome.travel.x == 0 && outcome.travel.z == 0 ? Vec3{0, left.y, 0} : left;
}

}  // namespace

Outcome Tick::move(bool walking, MoveRequest request) {
    if (state_.has(pinned) || !is_sane(request.displacement)) {
        Outcome stopped;
        stopped.obstructed = true;
        stopped.lost = is_sane(request.displacement) ? request.displacement : Vec3{};
        return stopped;
    }
    Planes fences;
    if (stage_.crowd != nullptr) {
        const double reach = length(travelled_) + length(request.displacement);
        const Neighbours neighbours = stage_.crowd->neighbours(character_, start_, reach);
        for (const Plane& fence : neighbours.fences) fences.add({fence.normal, -fence.room(travelled_)});
        if (fences.size() > 0) request.fences = &fences;
        parting_ = neighbours.parting;
    }

    const Placement start = state_.placement;
    Outcome outcome = walking ? body().walk(request) : body().fly(request);
    if (outcome.hit_overhead && !walking && request.displacement.y > 0 && leniency.corner_shift > 0)
        slip_round_corner(start, request, outcome);
    if (!walking && !state_.placement.grounded() && start.grounded())
        state_.air_ticks = CharacterState::coyote_spent;
    travelled_ += outcome.travel;
    outcome.landed = !start.grounded() && state_.placement.grounded();
    if (state_.placement.grounded()) smooth_step(outcome, start.footing);
    if (outcome.obstructed || state_.has(touching_wall | touching_ceiling) ||
        start.grounded() != state_.placement.grounded()) {
        report_contacts(outcome, walking && start.grounded());
    }
    return outcome;
}

void Tick::slip_round_corner(const Placement& start, const MoveRequest& request, Outcome& outcome) {
    const Placement bumped = std::exchange(state_.placement, start);
    if (const std::optional<Vec3> shift =
            body().way_round_corner(outcome, horizontal(request.displacement), leniency.corner_shift)) {
        const Outcome aside = body().fly({*shift, request.options, false, request.fences});
        Outcome onward = body().fly(request);
        onward.travel += aside.travel;
        if (!onward.hit_overhead) {
            outcome = onward;
            return;
        }
    }
    state_.placement = bumped;
}

void Tick::report_contacts(Outcome& outcome, bool walked) {
    const Vec3 approach = to_body(velocity());
    if (outcome.hit_wall && !state_.has(touching_wall)) {
        emit(events::hit_wall, std::max(-dot(approach, outcome.wall_normal), 0.0),
             from_body(outcome.wall_normal));
    }
    bool at_wall = outcome.hit_wall;
    if (!at_wall && state_.has(touching_wall)) {
        const std::optional<FaceKey> wall = body().wall_within(wall_release);
        at_wall = wall.has_value();
        // A body that slides down a steep face presses on it too lightly to meet it on every tick.
        if (wall && (state_.slide_x != 0 || state_.slide_z != 0)) {
            outcome.hit_wall = true;
            outcome.wall_normal = to_doubles(wall->normal);
        }
    }
    state_.set(touching_wall, at_wall);

    const bool at_ceiling = outcome.hit_overhead && outcome.overhead_normal.y <= ceiling_normal;
    if (at_ceiling && !state_.has(touching_ceiling)) {
        emit(events::hit_ceiling, std::max(-dot(approach, outcome.overhead_normal), 0.0),
             from_body(outcome.overhead_normal));
    }
    state_.set(touching_ceiling, at_ceiling);

    if (outcome.landed) emit(events::landed, std::max(-approach.y, 0.0), ground().normal);
    if (walked && !grounded()) emit(events::left_ground);
}

/// The drawn body lags behind any rise or drop that the slopes at the two ends do not explain.
void Tick::smooth_step(const Outcome& outcome, const Footing& before) {
    const double rise = outcome.travel.y;
    if (rise == 0 || (outcome.landed && rise < 0)) return;
    const Footing& after = state_.placement.footing;
    if (before.support == Support::floor && after.support == Support::floor && before.face == after.face &&
        before.body == after.body)
        return;
    const double first = climb_along(before, outcome.travel);
    const double second = climb_along(after, outcome.travel);
    const double step = rise - std::clamp(rise, std::min(first, second), std::max(first, second));
    const double most = character_.hull.step + character_.hull.wall.radius;
    float& offset = character_.trail.next_step_offset;
    offset = static_cast<float>(std::clamp(offset - step, -most, most));
}

Moved Tick::moved_from(const Outcome& outcome) {
    return last_move_ = {from_body(outcome.travel),
                         state_.placement.grounded(),
                         outcome.landed,
                         outcome.hit_wall,
                         outcome.hit_overhead && outcome.overhead_normal.y <= ceiling_normal,
                         from_body(outcome.wall_normal)};
}

void Tick::inherit_platform_velocity() {
    const Vec3 share = platform_velocity() * leniency.platform_inertia;
    set_velocity(velocity() + share);
    inherited_ += share;
    state_.platform_velocity = {};
}

void Tick::part_from_neighbours() {
    if (parting_ == Vec3{} || state_.has(pinned)) return;
    const Vec3 shift = move_toward({}, parting_, parting_speed * dt_);
    const Neighbours neighbours =
        stage_.crowd->neighbours(character_, start_, length(travelled_) + length(shift));
    Planes fences;
    for (const Plane& fence : neighbours.fences) fences.add({fence.normal, -fence.room(travelled_)});
    // Its own next move finds out, and reports, whether this changed the ground.
    const Footing footing = state_.placement.footing;
    const MoveOptions options;
    grounded() ? body().walk({shift, options, false, &fences}) : body().fly({shift, options, false, &fences});
    if (grounded() != (footing.support != Support::none)) state_.placement.footing = footing;
}

void Tick::find_ground() {
    if (to_body(velocity()).y <= 0) body().fly({{}, {.landing_tolerance = placing_tolerance}});
    if (grounded()) state_.air_ticks = 0;
    character_.cache.release_workspace();
}

// ---- The Actor's calls

Moved Actor::walk(Vec3 displacement, const MoveOptions& options) {
    return tick().moved_from(tick().move(true, {tick().to_body(displacement), options}));
}

Moved Actor::fly(Vec3 displacement, const MoveOptions& options) {
    return tick().moved_from(tick().move(false, {tick().to_body(displacement), options}));
}

Moved Actor::move_on_ground(bool keep_momentum, const MoveOptions& options) {
    Tick& self = tick();
    CharacterState& state = self.state_;
    const Footing before = state.placement.footing;
    const Vec3 wish = horizontal(self.to_body(velocity()));
    state.slide_x = state.slide_z = 0;
    const Outcome outcome = self.move(true, {wish * dt_, options, keep_momentum});

    Vec3 result = achieved(wish, outcome, self.stage_.rate);
    const bool stands = state.placement.grounded();
    result.y = stands          ? climb_along(state.placement.footing, result)
               : keep_momentum ? std::max(climb_along(before, result), 0.0)
                               : 0;
    set_velocity(self.from_body(result));
    if (!stands) self.inherit_platform_velocity();
    return self.moved_from(outcome);
}

Moved Actor::move_in_air(double mean_lift, const MoveOptions& options) {
    Tick& self = tick();
    CharacterState& state = self.state_;
    Vec3 wish = self.to_body(velocity());
    // Steering into a steep face cannot take away the speed of sliding down it.
    if (const Vec3 slide{state.slide_x, 0, state.slide_z}; slide != Vec3{} && wish.y < 0) {
        wish += slide * std::max(1 - dot(wish, slide) / length_squared(slide), 0.0);
    }
    const Outcome outcome =
        self.move(false, {(wish + self.to_body(unit_y * mean_lift - self.inherited_)) * dt_, options});

    Vec3 result = achieved(wish, outcome, self.stage_.rate);
    if (outcome.hit_overhead)
        result -= outcome.overhead_normal * std::min(dot(result, outcome.overhead_normal), 0.0);
    state.slide_x = state.slide_z = 0;
    if (state.placement.grounded()) {
        // Whatever part of its speed matches a platform's is the platform's from now on.
        const Vec3 carried = self.velocity_of_ground();
        const Vec3 across = horizontal(self.to_body(carried));
        if (across != Vec3{})
            result -= across * std::clamp(dot(result, across) / length_squared(across), 0.0, 1.0);
        state.platform_velocity = to_floats(carried);
        result.y = climb_along(state.placement.footing, result);
    } else if (outcome.hit_wall && outcome.wall_normal.y > upright_normal && result.y < 0) {
        const Vec3 outward = normalized(horizontal(outcome.wall_normal));
        const Float3 slide = to_floats(outward * std::max(dot(result, outward), 0.0));
        state.slide_x = slide[0] + 0.0F;
        state.slide_z = slide[2] + 0.0F;
    }
    set_velocity(self.from_body(result));
    return self.moved_from(outcome);
}

void Actor::launch(Vec3 velocity) {
    CharacterState& state = tick().state_;
    set_velocity(velocity);
    tick().inherit_platform_velocity();
    state.placement.footing = {};
    state.air_ticks = CharacterState::coyote_spent;
    state.slide_x = state.slide_z = 0;
}

void Actor::set_grounded(bool grounded) {
    Footing& footing = tick().state_.placement.footing;
    footing = grounded ? Footing{footing, Support::held} : Footing{};
}

bool Actor::fits(Vec3 offset) const { return is_sane(offset) && tick().body().fits(tick().to_body(offset)); }

bool Actor::place(Vec3 offset) {
    if (!fits(offset)) return false;
    tick().state_.placement.position += rotate(tick().state_.frame, offset);
    return true;
}

bool Actor::resize(double height) {
    CharacterData& character = tick().character_;
    if (!(height > 0)) return false;
    // Much lower, and the body would be too narrow to take steps of any use.
    constexpr double lowest_share = 0.05;
    height = std::clamp(height, lowest_share * motor().height, motor().height);
    if (height == character.height()) return true;
    const Hull hull(motor(), height);
    
    if (height > character.height() &&
        !tick().body().fits_as(hull))
        return false;
    character.state.lowered_to = height < motor().height ? height : 0;
    character.hull = hull;
    return true;
}

std::optional<Touch> Actor::nearby_wall() const {
    const double reach =
        leniency.wall_reach > wall_release ? std::min(leniency.wall_reach, height()) : wall_release;
    const std::optional<FaceKey> wall = tick().body().wall_within(reach);
    return wall ? std::optional(tick().local_touch(*wall)) : std::nullopt;
}

std::optional<Hit> Actor::cast(const Cast& cast) const {
    if (!is_sane(cast.from) || !is_sane(cast.to) || !(cast.radius >= 0 && cast.radius <= largest_coordinate))
        return {};
    const Pose space = frame();
    const Layers layers = cast.layers & tick().state_.collides_with;
    std::optional<Hit> hit = tick().stage_.scene.cast(
        {to_world(space, cast.from), to_world(space, cast.to), cast.radius, layers, cast.hits_one_way});
    if (hit) {
        hit->point = to_local(space, hit->point);
        hit->normal = rotate(inverse(space.rotation), hit->normal);
    }
    return hit;
}

void Actor::set_body_up(Vec3 up) {
    CharacterData& character = tick().character_;
    if (!is_sane(up) || up == Vec3{}) return;
    const Quat lean = rotation_between(unit_y, normalized(up), unit_z);
    if (lean == character.overrides.lean) return;
    Float3& normal = character.state.placement.footing.normal;
    if (grounded()) normal = to_floats(rotate(inverse(lean), tick().from_body(to_doubles(normal))));
    character.overrides.lean = lean;
    character.note_overrides();
    character.state.set(reshaped, !tick().body().push_out(character.hull.wall.radius));
}

void Actor::turn_frame(Vec3 up) {
    CharacterData& character = tick().character_;
    if (!is_sane(up) || up == Vec3{} || normalized(up) == unit_y) return;
    character.turn_frame(normalized(up));
    character.state.set(reshaped, !tick().body().push_out(character.hull.wall.radius));
}

}  // namespace gambol
