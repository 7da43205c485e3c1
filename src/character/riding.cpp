// What the world does to a character before it acts: platforms carry it, bodies push it, and overlaps end.
#include "character/gravitation.hpp"
#include "character/tick.hpp"

namespace gambol {
namespace {

using enum CharacterState::Flag;

/// A pinned body is let go only where it stands, in metres, or it would pop through whatever crushes it.
constexpr double release_shift = 0.02;

/// After a rollback this refills the cache, which should then reach ahead for the moves that follow.
bool end_overlap(CharacterData& character, const Stage& stage, Vec3 travel) {
    Surroundings around(stage.scene, {character.state.collides_with}, character.cache, stage.workspace);
    if (character.may_overlap) around.expect(travel);
    return Motor(around, character.hull, character.body_rotation(), character.state.placement)
        .push_out(character.hull.radius);
}

}  // namespace

Vec3 carried_by(const SceneBody& body, Vec3 point) {
    if (body.pose.rotation == body.previous.rotation)
        return point + (body.pose.position - body.previous.position);
    return to_world(body.pose, to_local(body.previous, point));
}

Box box_round(const CharacterData& character) {
    const double half_height = character.hull.height / 2;
    const Vec3 centre =
        character.state.placement.position + turned(character.body_rotation(), unit_y * half_height);
    return grown({centre, centre}, half_height + character.hull.radius);
}

void Tick::meet_changes() {
    // Its gravity may have been added after it was.
    if (state_.has(placed) && !(state_.has(gravitates) && character_.gravity_memory.planet))
        align_with(stage_.gravity, character_);
    const bool changed = character_.cache.notice_changes(stage_.scene, box_round(character_));
    // A pinned body stays where it is, so that the room that it lost comes back to it.
    if (stage_.bodies_move && !state_.has(pinned)) {
        ride();
        if (changed) take_pushes(character_.trail.carrier);
    }
    const bool carried = character_.trail.carrier != no_body;
    if (changed || carried || character_.may_overlap || state_.has(placed | reshaped | pinned | enclosed))
        recover();
    character_.may_overlap = false;
}

void Tick::ride() {
    Vec3& position = state_.placement.position;
    const auto carry_to = [&](Vec3 to) {
        const Vec3 from = position;
        position = sweep(from, to, {.layers = state_.collides_with, .only_still = true});
        state_.platform_velocity = to_floats(turned(inverse(state_.frame), position - from) * stage_.rate);
    };
    if (!grounded()) {
        // After a teleport, its planet is still the one that it left.
        const Vec3 travel = state_.has(placed) ? Vec3{} : planet_travel(stage_.gravity, character_);
        if (travel != Vec3{}) carry_to(position + travel);
        return;
    }
    const std::uint32_t carrier = state_.placement.footing.body.index;
    if (!stage_.scene.holds(state_.placement.footing.body) || !stage_.scene[carrier].moved()) return;
    const SceneBody& platform = stage_.scene[carrier];
    // The host may have put the body somewhere else since the character stood on it.
    if (!overlaps(platform.bounds, box_round(character_))) return;

    carry_to(carried_by(platform, position));
    character_.trail.carrier = carrier;
    if (platform.pose.rotation == platform.previous.rotation) return;
    const Quat turn =
        inverse(state_.frame) * platform.pose.rotation * inverse(platform.previous.rotation) * state_.frame;
    set_facing(facing() + 2 * arc_tangent(turn.y, turn.w));
}

// Seen from a moving body, it is the character that moves. So the character is first taken along with the
// body, and then swept back against it alone. Whatever stops that is the push, at any speed.
void Tick::take_pushes(std::uint32_t carrier) {
    std::vector<std::uint32_t>& pushers = stage_.workspace.pushers;
    const Box here = box_round(character_);
    stage_.scene.find_bodies(merged(here, moved(here, start_ - state_.placement.position)),
                             {state_.collides_with}, pushers);
    Vec3& position = state_.placement.position;
    for (const std::uint32_t pusher : pushers) {
        if (pusher == carrier || !stage_.scene[pusher].moved()) continue;
        const Vec3 pushed = sweep(carried_by(stage_.scene[pusher], start_), position, {.only = pusher});
        if (pushed == position) continue;
        const Vec3 before = position;
        position = sweep(before, pushed, {.layers = state_.collides_with, .only_still = true});
        if (stage_.scene[pusher].mass > 0) resist(pusher, pushed - before, position - before);
    }
}

/// Where the body would get to. Exactly `to`, if nothing is in the way.
Vec3 Tick::sweep(Vec3 from, Vec3 to, const Filter& filter) const {
    FaceCache cache;
    Placement placement{from, {}};
    const Quat rotation = character_.body_rotation();
    Motor({stage_.scene, filter, cache, stage_.workspace}, character_.hull, rotation, placement)
        .move({false, turned(inverse(rotation), to - from), {.snap = 0}});
    return length_squared(placement.position - to) <= 4 * contact_tolerance * contact_tolerance
               ? to
               : placement.position;
}

void Tick::recover() {
    const bool was_stuck = state_.has(pinned | enclosed);
    bool is_brief = false;  // It is pinned by what it will push off.
    if (state_.has(placed)) {
        duck_if_needed();
        state_.set(pinned, !body().find_room());
        state_.set(crushed, false);
        state_.set(enclosed, body().enclosed());
        if (state_.has(falls_back)) find_ground();
    } else if (state_.has(pinned)) {
        const Vec3 position = state_.placement.position;
        const bool free = body().push_out(state_.has(crushed) ? release_shift : character_.hull.radius) &&
                          !(state_.has(crushed) && body().swallowed());
        if (free) state_.set(pinned | crushed, false);
        if (!free) state_.placement.position = position;
    } else if (!end_overlap(character_, stage_, to_body(velocity() * dt_))) {
        const bool crush = stage_.bodies_move && near_crusher();
        state_.set(pinned, true);
        state_.set(crushed, crush);
        if (crush) emit(events::crushed);
        is_brief =
            stage_.bodies_move && std::ranges::any_of(stage_.workspace.pushers,
                                                      [&](std::uint32_t index) { return is_light(index); });
    }
    if (was_stuck && state_.has(enclosed)) state_.set(enclosed, body().enclosed());
    if (!was_stuck && state_.has(pinned | enclosed) && !state_.has(crushed) && !is_brief) emit(events::stuck);
    state_.set(placed | reshaped, false);
}

/// A body that is put under a low roof crouches there, and is not pushed through it.
void Tick::duck_if_needed() {
    const double low = motor().crouch_height;
    if (low < height() && body().is_too_tall_for(Hull(motor(), low))) state_.set(regrows, resize(low));
}

bool Tick::near_crusher() const {
    std::vector<std::uint32_t>& bodies = stage_.workspace.pushers;
    stage_.scene.find_bodies(box_round(character_), {state_.collides_with}, bodies);
    return std::ranges::any_of(
        bodies, [&](std::uint32_t index) { return stage_.scene[index].moved() && !is_light(index); });
}

Vec3 Tick::velocity_of(Body carrier) const {
    if (!stage_.bodies_move || !stage_.scene.holds(carrier) || !stage_.scene[carrier.index].moved())
        return {};
    const Vec3 position = state_.placement.position;
    return turned(inverse(state_.frame), carried_by(stage_.scene[carrier.index], position) - position) *
           stage_.rate;
}

}  // namespace gambol
