// The states' moves: the motor's calls, with the velocity, events and leniency that go with them.
#include <algorithm>

#include "character/gravitation.hpp"
#include "character/tick.hpp"

namespace gambol {
namespace {

using enum CharacterState::Flag;

/// Each of two overlapping characters gives way at this speed, in m/s: promptly, but with no fling.
constexpr double parting_speed = 3;

/// Feet that the host puts this near the ground, in metres, are on it.
constexpr double placing_tolerance = 0.01;

/// The velocity less what obstacles took. What is left of a stopped part is exactly zero.
GAMBOL_INLINE Vec3 achieved(Vec3 velocity, const Outcome& outcome, double rate) {
    if (!outcome.obstructed) return velocity;
    Vec3 left = velocity - outcome.lost * rate;
    return outcome.travel.x == 0 && outcome.travel.z == 0 ? Vec3{0, left.y, 0} : left;
}

/// Of the planet that a flight goes along with, in the local frame.
Vec3 planet_velocity(const Stage& stage, const CharacterData& character) {
    if (!stage.gravity_in_use || !stage.bodies_move) return {};
    return turned(inverse(character.state.frame), planet_travel(stage.gravity, character)) * stage.rate;
}

}  // namespace

/// Makes the move, and passes its outcome to `finish`. That is inlined twice, so that the usual move, which
/// meets nothing, pays for none of the handling of obstacles.
template <class Finish>
GAMBOL_INLINE const Moved& Tick::move(MoveRequest request, const Finish& finish) {
    Planes fences;
    if (stage_.crowd != nullptr && is_sane(request.displacement)) {
        parting_ =
            stage_.crowd->find_fences(character_, start_, travelled_, length(request.displacement), fences);
        if (fences.size() > 0) request.fences = &fences;
    }
    std::optional<Survey> survey;
    const Footing& footing = state_.placement.footing;
    if (!state_.has(pinned | touching_wall | touching_ceiling)) {
        if (std::optional<Motor::Rise> rise = body().move_unhindered(request, survey)) {
            Outcome outcome{.travel = {request.displacement.x, rise->actual, request.displacement.z}};
            before_turn_.reset();
            if (stage_.crowd != nullptr) travelled_ += outcome.travel;
            if (request.walking) smooth_step(outcome.travel, rise->expected);
            return finish(outcome, false);
        }
    }
    if (before_turn_) {
        finish_turn();
        survey.reset();  // It names places in the cache, which that may have refilled.
    }
    const bool was_grounded = footing.grounded();
    const Outcome outcome = move_hindered({request.walking, request.displacement, request.options,
                                           request.keep_momentum, request.fences, request.slide},
                                          survey);
    return finish(outcome, footing.grounded() && !was_grounded);
}

[[gnu::noinline]] Outcome Tick::move_hindered(const MoveRequest& request,
                                              const std::optional<Survey>& survey) {
    const bool sane = is_sane(request.displacement);
    const bool stays = state_.has(pinned) || !sane;
    const Placement start = state_.placement;
    Outcome outcome = stays ? Outcome{.lost = sane ? request.displacement : Vec3{}, .obstructed = true}
                            : body().move(request, survey ? &*survey : nullptr);
    if (outcome.hit_overhead && !request.walking && request.displacement.y > 0 && leniency.corner_shift > 0) {
        slip_round_corner(start, request, outcome);
    }
    const bool stands = state_.placement.grounded();
    if (!request.walking && !stands && start.grounded()) state_.air_ticks = CharacterState::coyote_spent;
    travelled_ += outcome.travel;
    if (stands && (start.grounded() || outcome.travel.y > 0))
        smooth_step(outcome.travel, climb_along(start.footing, outcome.travel));
    if (outcome.hit_wall && stage_.scene.has_loose_bodies()) push_wall(start.position, outcome);
    if (!stays) report_contacts(outcome);
    wall_ = FaceKey{to_floats(outcome.wall_normal), outcome.wall.body, outcome.wall.face};
    ceiling_ = FaceKey{to_floats(outcome.overhead_normal), outcome.overhead.body, outcome.overhead.face};
    if (character_.explains) note_obstacles(start.position, outcome);
    if (stands && !start.grounded() && !request.options.skims)
        emit(events::landed, std::max(-to_body(velocity()).y, 0.0), ground().normal);
    if (!stands && start.grounded() && request.walking) emit(events::left_ground);
    return outcome;
}

void Tick::slip_round_corner(const Placement& start, const MoveRequest& request, Outcome& outcome) {
    const Placement bumped = std::exchange(state_.placement, start);
    if (const std::optional<Vec3> shift =
            body().way_round_corner(outcome, horizontal(request.displacement), leniency.corner_shift)) {
        const Outcome aside = body().move({false, *shift, request.options, false, request.fences});
        Outcome onward = body().move(request);
        onward.travel += aside.travel;
        onward.wall_point += aside.travel;
        if (!onward.hit_overhead) {
            outcome = onward;
            return;
        }
    }
    state_.placement = bumped;
}

void Tick::report_contacts(Outcome& outcome) {
    const Vec3 approach = to_body(velocity());
    if (outcome.hit_wall && !state_.has(touching_wall)) {
        emit(events::hit_wall, std::max(-dot(approach, outcome.wall_normal), 0.0),
             from_body(outcome.wall_normal));
    }
    bool at_wall = outcome.hit_wall;
    if (!at_wall && state_.has(touching_wall)) {
        const std::optional<Motor::NearWall> wall = body().wall_within(wall_release);
        at_wall = wall.has_value();
        // A body that slides down a steep face presses on it too lightly to meet it on every tick.
        if (wall && (state_.slide_x != 0 || state_.slide_z != 0)) {
            outcome.hit_wall = true;
            outcome.wall = wall->face;
            outcome.wall_point = outcome.travel + to_doubles(wall->point);
            outcome.wall_normal = to_doubles(wall->face.normal);
            if (outcome.wall_normal.y > upright_normal) outcome.slide = outcome.wall_normal;
        }
    }
    state_.set(touching_wall, at_wall);

    if (outcome.hit_ceiling() && !state_.has(touching_ceiling)) {
        emit(events::hit_ceiling, std::max(-dot(approach, outcome.overhead_normal), 0.0),
             from_body(outcome.overhead_normal));
    }
    state_.set(touching_ceiling, outcome.hit_ceiling());
}

/// The drawn body lags behind any rise or drop that the slopes at the two ends do not explain.
GAMBOL_INLINE void Tick::smooth_step(Vec3 travel, double first_climb) {
    if (std::abs(travel.y - first_climb) <= contact_tolerance) return;
    const double last_climb = climb_along(state_.placement.footing, travel);
    const double step =
        travel.y - std::clamp(travel.y, std::min(first_climb, last_climb), std::max(first_climb, last_climb));
    const double most = character_.hull.step + character_.hull.radius;
    float& offset = character_.trail.next_step_offset;
    offset = static_cast<float>(std::clamp(offset - step, -most, most));
}

GAMBOL_INLINE const Moved& Tick::moved_from(const Outcome& outcome, bool landed) {
    last_move_.travel = from_body(outcome.travel);
    last_move_.grounded = state_.placement.grounded();
    last_move_.landed = landed;
    last_move_.hit_wall = outcome.hit_wall;
    last_move_.hit_ceiling = outcome.hit_ceiling();
    last_move_.wall_normal = outcome.hit_wall ? from_body(outcome.wall_normal) : Vec3{};
    return last_move_;
}

void Tick::inherit_platform_velocity() {
    const Vec3 kept = planet_velocity(stage_, character_);
    const Vec3 share = (platform_velocity() - kept) * leniency.platform_inertia;
    set_velocity(velocity() + share);
    inherited_ += share;
    state_.platform_velocity = to_floats(kept);
}

void Tick::part_from_neighbours() {
    if (parting_ == Vec3{} || state_.has(pinned)) return;
    nudge(move_toward({}, parting_, parting_speed * dt_));
}

/// A move that is not the body's own, and so reports nothing. Returns how far it went.
Vec3 Tick::nudge(Vec3 shift) {
    Planes fences;
    if (stage_.crowd != nullptr)
        stage_.crowd->find_fences(character_, start_, travelled_, length(shift), fences);
    // Its own next move finds out, and reports, whether this changed the ground.
    const Footing footing = state_.placement.footing;
    const Vec3 travel = body().move({footing.grounded(), shift, {}, false, &fences}).travel;
    if (grounded() != footing.grounded()) state_.placement.footing = footing;
    return travel;
}

void Tick::find_ground() {
    if (to_body(velocity()).y <= 0) body().move({false, {}, {.landing_tolerance = placing_tolerance}});
    if (grounded()) state_.air_ticks = 0;
    character_.cache.release_workspace();
}

/// The velocity after a flight that met something.
[[gnu::noinline]] Vec3 Tick::velocity_after_contact(const Vec3& wish, const Outcome& outcome) {
    Vec3 result = achieved(wish, outcome, stage_.rate);
    if (outcome.hit_ceiling()) result.y = std::min(result.y, 0.0);
    if (state_.placement.grounded()) {
        // Whatever part of its speed matches a platform's is the platform's from now on.
        const Vec3 carried = velocity_of(state_.placement.footing.body);
        const Vec3 across = horizontal(to_body(carried - platform_velocity()));
        if (across != Vec3{})
            result -= across * std::clamp(dot(result, across) / length_squared(across), 0.0, 1.0);
        state_.platform_velocity = to_floats(carried);
        result.y = climb_along(state_.placement.footing, result);
    } else if (outcome.touched_down) {
        result.y = 0;
    } else if (result.y < 0) {
        const Vec3 outward = normalized(horizontal(outcome.slide));
        const Float3 slide = to_floats(outward * std::max(dot(result, outward), 0.0));
        state_.slide_x = slide[0] + 0.0F;
        state_.slide_z = slide[2] + 0.0F;
    }
    return result;
}

// ---- The Actor's calls

const Moved& Actor::walk(Vec3 displacement, const MoveOptions& options) {
    Tick& self = tick();
    return self.move({true, horizontal(self.to_body(displacement)), options},
                     [&](const Outcome& outcome, bool landed) -> const Moved& {
                         return self.moved_from(outcome, landed);
                     });
}

const Moved& Actor::fly(Vec3 displacement, const MoveOptions& options) {
    Tick& self = tick();
    return self.move({false, self.to_body(displacement), options},
                     [&](const Outcome& outcome, bool landed) -> const Moved& {
                         return self.moved_from(outcome, landed);
                     });
}

[[gnu::flatten]] const Moved& Actor::move_on_ground(bool keep_momentum, const MoveOptions& options) {
    Tick& self = tick();
    CharacterState& state = self.state_;
    Vec3 wish = horizontal(self.to_body(velocity()));
    if (self.grip_ > 0) [[unlikely]]
        wish = move_toward(*self.gripped_, wish, self.grip_);
    const double parting_climb =
        keep_momentum ? std::max(climb_along(state.placement.footing, wish), 0.0) : 0;
    state.slide_x = state.slide_z = 0;
    return self.move({true, wish * dt_, options, keep_momentum},
                     [&](const Outcome& outcome, bool landed) -> const Moved& {
                         Vec3 result = achieved(wish, outcome, self.stage_.rate);
                         const bool stands = state.placement.grounded();
                         result.y = stands ? climb_along(state.placement.footing, result) : parting_climb;
                         set_velocity(self.from_body(result));
                         if (!stands) self.inherit_platform_velocity();
                         return self.moved_from(outcome, landed);
                     });
}

[[gnu::flatten]] const Moved& Actor::move_in_air(double mean_lift, const MoveOptions& options) {
    Tick& self = tick();
    CharacterState& state = self.state_;
    Vec3 wish = self.to_body(velocity());
    Vec3 displacement = (wish + self.to_body(Vec3{0, mean_lift, 0} - self.inherited_)) * dt_;
    return self.move(
        {false, displacement, options, false, nullptr, Vec3{state.slide_x, 0, state.slide_z} * dt_},
        [&](const Outcome& outcome, bool landed) -> const Moved& {
            state.slide_x = state.slide_z = 0;
            const bool met = outcome.obstructed || outcome.touched_down || outcome.hit_wall;
            set_velocity(self.from_body(met ? self.velocity_after_contact(Vec3{wish}, outcome) : wish));
            return self.moved_from(outcome, landed);
        });
}

void Actor::launch(Vec3 velocity) {
    CharacterState& state = tick().state_;
    set_velocity(velocity);
    tick().inherit_platform_velocity();
    state.placement.footing = {};
    state.air_ticks = CharacterState::coyote_spent;
    state.slide_x = state.slide_z = 0;
}

std::optional<Touch> Actor::last_wall() const {
    return last_move_.hit_wall ? std::optional(tick().local_touch(*tick().wall_)) : std::nullopt;
}

std::optional<Touch> Actor::last_ceiling() const {
    return last_move_.hit_ceiling ? std::optional(tick().local_touch(*tick().ceiling_)) : std::nullopt;
}

}  // namespace gambol
