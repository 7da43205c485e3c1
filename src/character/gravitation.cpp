// Turning a character to the up that gravity asks for. Its facing and its velocity are in its local frame, so
// turning that carries them, and no move knows of it.
#include "character/gravitation.hpp"

#include "character/tick.hpp"
#include "math/box.hpp"
#include "math/half_life.hpp"

namespace gambol {
namespace {

using enum CharacterState::Flag;

/// The drawn body follows its up with this half-life, in seconds, and at most at this many degrees a second.
constexpr double drawn_half_life = 0.07, drawn_turn_rate = 720;

/// It has caught up when it is within this many radians.
constexpr double drawn_rest = 1e-5;

/// Ups whose difference has a smaller square than this differ only by rounding, which must not stir the
/// frame.
constexpr double same_up = 1e-24;

/// A move is at most three quarters of a radius at a time. With this much more, the axis still crosses no
/// face.
constexpr double unchecked_swing = 0.24;
/// A turn that there is no room to make at once is tried this many degrees at a time.
constexpr double turn_step = 10;

GAMBOL_INLINE Faller faller_of(const CharacterData& character, double dt) {
    const CharacterState& state = character.state;
    const Program::Place* place =
        character.program->surface_gravity ? &*character.program->surface_gravity : nullptr;
    const bool walks = place != nullptr && (character.overrides.switched_off >> place->module & 1U) == 0;
    auto [right, up, ahead] = columns_of(state.frame);
    const auto in_world = [x = right, y = up, z = ahead](Vec3 local) {
        return x * local.x + y * local.y + z * local.z;
    };
    Vec3 normal = to_doubles(state.placement.footing.normal);
    Vec3 body_up = character.leans ? rotate(character.leaning_rotation, unit_y) : up;
    return {
        .feet = state.placement.position,
        .centre = state.placement.position + body_up * (character.height() / 2),
        .up = up,
        .frame = state.frame,
        .facing = state.kinematics.facing,
        .travel = in_world(state.kinematics.velocity * dt),
        .dt = dt,
        .layers = state.collides_with,
        .grounded = state.placement.grounded(),
        .flying = (character.traits() & flying) != 0,
        .ground_normal = state.placement.footing.support != Support::floor ? up
                         : character.leans ? rotate(character.leaning_rotation, normal)
                                           : in_world(normal),
        .settings = walks ? reinterpret_cast<const SurfaceGravitySettings*>(character.tuning + place->tuning)
                          : nullptr};
}

/// The face under the feet, as a probe from the centre would hit it.
std::optional<Hit> floor_of(const CharacterData& character, const Faller& faller) {
    const Footing& footing = character.state.placement.footing;
    if (footing.support != Support::floor || character.leans) return {};
    return Hit{character.height() / 2, faller.feet, faller.ground_normal, false, footing.body,
               footing.face,           {}};
}

/// The velocity keeps its direction in the world, unless it is carried.
void turn_up(CharacterData& character, Vec3 up, bool carries) {
    CharacterState& state = character.state;
    if (carries) return character.turn_frame(rotate(inverse(state.frame), up));
    const Vec3 velocity = rotate(state.frame, state.kinematics.velocity);
    character.turn_frame(rotate(inverse(state.frame), up));
    state.kinematics.velocity = rotate(inverse(state.frame), velocity);
    state.writer = CharacterState::host;
}

/// A journey starts with a `flying` state, and lasts until one that is bound to the ground or the air. What
/// it passes on the way is no change of planet.
bool stays_in_transit(GravityMemory& memory, Traits traits) {
    const Traits travelling = memory.in_transit != 0 ? flying | ground_or_air : flying;
    memory.in_transit = (traits & travelling) != 0 ? 1 : 0;
    return memory.in_transit != 0;
}

}  // namespace

GravityMemory& gravity_memory(CharacterData& character) {
    if (!character.state.has(gravitates))
        character.gravity_memory = {.ordinary_up = rotate(character.state.frame, unit_y),
                                    .goal = {},
                                    .planet = {},
                                    .surface = {},
                                    .filter = {}};
    character.state.set(gravitates, true);
    return character.gravity_memory;
}

Planet align_with(const Gravity& gravity, CharacterData& character) {
    if (!gravity.in_use() && !character.state.has(gravitates)) return {};
    const Faller faller = faller_of(character, 0);
    const Pull pull = place_in(gravity, faller, gravity_memory(character));
    if (pull.direction != Vec3{} && length_squared(pull.direction + faller.up) > same_up) {
        character.state.placement.footing = {};
        turn_up(character, -pull.direction, false);
        character.cut_trail();
    }
    return pull.planet;
}

Vec3 planet_travel(const Gravity& gravity, const CharacterData& character) {
    if (!character.state.has(gravitates) || character.gravity_memory.in_transit != 0) return {};
    const Planet planet = character.gravity_memory.planet;
    const Body body =
        gravity.fields.holds(planet.field()) ? gravity.fields.carrier(planet.index) : planet.body();
    if (!gravity.scene().holds(body)) return {};
    const SceneBody& placed = gravity.scene()[body.index];
    return placed.pose.position - placed.previous.position;
}

[[gnu::noinline, gnu::flatten]] void Tick::gravitate() {
    GravityMemory& memory = gravity_memory(character_);
    Faller faller = faller_of(character_, dt_);
    const std::optional<Hit> floor = faller.settings != nullptr ? floor_of(character_, faller) : std::nullopt;
    faller.floor = floor ? &*floor : nullptr;
    const Attraction attraction = attract(stage_.gravity, faller, memory);

    if (attraction.abrupt) {
        set_velocity(horizontal(velocity()) / 2);
        leave_ground();
    }
    if (length_squared(attraction.up - faller.up) > same_up && !state_.has(pinned))
        turn_to(attraction, faller);
    if (state_.placement.footing.support == Support::floor &&
        state_.placement.footing.normal[1] < character_.hull.walkable - contact_tolerance) {
        set_velocity(horizontal(velocity()));
        leave_ground();
    }
    gravity_scale = attraction.strength;
    if (memory.light != 0) terminal_scale = light_share;
    ease_drawn_up(faller);
    if (stays_in_transit(memory, character_.traits()) || memory.planet == memory.reported) return;
    emit(events::planet_changed, 0, rotate(inverse(state_.frame), attraction.up));
    stage_.events.back().from = std::exchange(memory.reported, memory.planet);
    stage_.events.back().to = memory.planet;
}

void Tick::leave_ground() {
    if (!grounded()) return;
    state_.placement.footing = {};
    state_.air_ticks = CharacterState::coyote_spent;
    state_.set(falls_back, true);
    emit(events::left_ground);
}

/// On the ground the body turns about its feet, and in the air about its centre.
void Tick::begin_turn(Vec3 up, bool carries) {
    before_turn_ = {state_.placement.position, state_.placement.footing.normal, state_.frame};
    if (grounded()) return turn_up(character_, up, carries);
    const Vec3 half = unit_y * (height() / 2);
    const Vec3 centre = state_.placement.position + rotate(character_.body_rotation(), half);
    turn_up(character_, up, carries);
    state_.placement.position = centre - rotate(character_.body_rotation(), half);
}

/// Finds room for the body as it has turned, or else takes the turn back. True if it stands.
[[gnu::noinline]] bool Tick::finish_turn() {
    const BeforeTurn before = *std::exchange(before_turn_, std::nullopt);
    if (body().push_out(longest_push * character_.hull.radius)) return true;
    state_.placement.position = before.position;
    if (grounded()) state_.placement.footing.normal = before.ground_normal;
    state_.frame = before.frame;
    character_.note_overrides();
    return false;
}

bool Tick::try_turn(Vec3 up, bool carries) {
    const Vec3 before = velocity();
    begin_turn(up, carries);
    if (finish_turn()) return true;
    set_velocity(before);
    return false;
}

/// With no room to turn, the body stays as it is, and turns when it has some.
void Tick::turn_to(const Attraction& attraction, const Faller& faller) {
    // About the feet, a wide turn could swing the head clean through a wall.
    const double swing_squared = length_squared(attraction.up - faller.up) * height() * height();
    const double radius_squared = character_.hull.radius * character_.hull.radius;
    const bool is_slight = swing_squared <= radius_squared;
    // Most moves end in the clear, and so show for nothing that there was room. Any other finishes the turn
    // first.
    if (attraction.carries && swing_squared <= unchecked_swing * unchecked_swing * radius_squared)
        return begin_turn(attraction.up, true);
    if ((is_slight || !grounded()) && try_turn(attraction.up, attraction.carries)) return;
    for (Vec3 up = faller.up; up != attraction.up;) {
        const Vec3 next = eased_toward(up, attraction.up, 1, turn_step, faller);
        if (next == std::exchange(up, next) || !try_turn(up, attraction.carries)) return;
    }
}

void Tick::ease_drawn_up(const Faller& faller) {
    DrawnUp& drawn = character_.drawn_up;
    Vec3 up = columns_of(state_.frame)[1];
    drawn.before = character_.trail.up_lags ? drawn.after : faller.up;
    character_.trail.up_lags = length_squared(drawn.before - up) > drawn_rest * drawn_rest;
    if (!character_.trail.up_lags) return;
    drawn.frame_up_before = faller.up;
    // A half turn was about the facing, so the drawn body rolls round that too.
    drawn.after = eased_toward(drawn.before, up, 1 - left_after(dt_, drawn_half_life), drawn_turn_rate * dt_,
                               faller, 0);
}

}  // namespace gambol
