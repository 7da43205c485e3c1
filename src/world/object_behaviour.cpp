// What objects do by themselves. They read the tick's events, just as a host that gave them behaviour would.
#include "gravity/loose.hpp"
#include "world/content.hpp"

namespace gambol {
namespace {

using enum ObjectState::Flag;

/// What is carried is this far up the body and ahead of it, in its heights and radii.
constexpr double carrying_height = 0.45, carrying_reach = 1.2;

/// A loose object is a ball of at most this radius, in metres, and bounces a little.
constexpr double loose_radius = 0.3, loose_bounce = 0.2;
/// A shoved one hops, by this share of its speed, and so skips along and does not stick at once.
constexpr double shove_hop = 0.25;

/// Scattered rings, in seconds, m/s and m/s^2. They fly in circles of 16, each half as fast as the last.
constexpr double ring_delay = 64 / 60.0, ring_life = 256 / 60.0, ring_speed = 9.6, ring_gravity = 13.5,
                 ring_bounce = 0.75;
constexpr int rings_in_a_circle = 16;

/// Side on they fan out to each side in turn, from the top. With no `right`, they rise in a cone.
Vec3 scattering_velocity(int ring, Vec3 up, Vec3 right, const Quat& frame) {
    const int place = ring % rings_in_a_circle, pair = place / 2, circle = ring / rings_in_a_circle;
    const double speed = ring_speed / (1 + circle), step = 360.0 / rings_in_a_circle;
    if (right == Vec3{}) return normalized(rotate(frame, direction(place * step)) + up * 2) * speed;
    const double angle = (pair + 0.5) * step;
    return (up * cosine(angle) + right * (sine(angle) * (place % 2 == 0 ? -1 : 1))) * speed;
}

void set_loose(ObjectState& state, const Pose& in_world, Vec3 velocity) {
    state.pose = in_world;
    state.velocity = velocity;
    state.holder = {};
    state.set(ridden, false);
    state.set(loose | detached, true);
}

Pose pose_held_by(const CharacterData& holder, bool is_ridden) {
    const Quat rotation = holder.body_rotation() * rotation_about(unit_y, holder.state.kinematics.facing);
    const Vec3 offset{0, carrying_height * holder.height(), carrying_reach * holder.motor().radius};
    return {holder.state.placement.position + (is_ridden ? Vec3{} : rotate(rotation, offset)), rotation};
}

}  // namespace

void World::Content::respawn(CharacterData& character) const {
    VitalState& vitals = *character.vitals();
    vitals = {.coins = vitals.coins,
              .stars = vitals.stars,
              .keys = vitals.keys,
              .unlocked = vitals.unlocked,
              .checkpoint = vitals.checkpoint,
              .home = vitals.home,
              .home_facing = vitals.home_facing};
    character.state.worn = 0;
    // A checkpoint on a platform has moved on since it was touched.
    if (const Objects::Entry* checkpoint = objects.find(vitals.checkpoint)) {
        const Pose pose = objects.world_pose(*checkpoint);
        vitals.home = pose.position;
        vitals.home_facing = heading(rotate(pose.rotation, unit_z));
    }
    place(character, vitals.home, vitals.home_facing);
    // The next tick ends the state properly. One that has nothing to do then need not be seen meanwhile.
    if (character.current().leave == nullptr) character.state.state = character.program->air.state;
}

void World::Content::react_to(const Event& event, const Objects::Entry& entry) {
    const std::uint32_t index = event.object.index;
    const Pose pose = objects.world_pose(entry);
    const ObjectFacts facts = entry.facts;
    CharacterData& character = *find(event.character);
    if (event.name == events::picked_up) {
        return objects.edit(index, [&](ObjectState& state) {
            state = {state.handle,
                     pose,
                     {},
                     event.character,
                     marked | detached | (event.value != 0 ? ridden : 0U)};
        });
    }
    if (!facts.automatic) {
        if (event.name == events::released)
            objects.edit(index, [](ObjectState& state) { state.holder = {}; });
        return;
    }

    const bool is_bully = objects.types[facts.type].name == "bully";
    // A shell that stayed would be under its rider's feet, and ridden again at once.
    const bool vanishes = event.name == events::collected || (event.name == events::attacked && !is_bully) ||
                          (event.name == events::released && entry.state.has(ridden));
    if ((vanishes || event.name == events::opened) && scene.holds(facts.body))
        movers.set_solid(facts.body.index, false);
    if (vanishes) return objects.edit(index, [](ObjectState& state) { state.set(gone, true); });
    if (event.name == events::released || event.name == events::shoved) {
        const Vec3 hop =
            event.name == events::shoved ? rotate(character.state.frame, unit_y) * shove_hop : Vec3{};
        objects.edit(index, [&](ObjectState& state) {
            set_loose(state, pose, (event.direction + hop) * event.value);
        });
    }
    if (event.name == events::warp && facts.has_target) {
        place(character, facts.target, {});
        if (const Result<std::uint16_t> state = character.program->find_state("emerging"))
            character.state.forced = *state;
    }
    // What is thrown stays marked until it rests, or it would push its thrower away.
    if (entry.state.holder == Character{} && event.name != events::released) objects.set_mark(index, false);
}

void World::Content::scatter_rings(const Event& event) {
    const CharacterData& character = *find(event.character);
    const Quat& frame = character.state.frame;
    const Vec3 up = rotate(frame, unit_y);
    const Pose pose{event.position + up * (character.height() / 4), frame};
    for (int ring = 0; ring < event.value; ++ring) {
        const Result<Object> added = add_object({.type = "ring",
                                                 .position = pose.position,
                                                 .scale = character.motor().scale,
                                                 .traits = object_traits::scattered,
                                                 .automatic = true});
        if (!added) return;
        objects.edit(added->index, [&](ObjectState& state) {
            set_loose(state, pose,
                      scattering_velocity(ring, up, event.direction, frame) * character.motor().scale);
            state.set(marked, true);
        });
    }
}

void World::Content::react(std::size_t first_event) {
    for (const Event& event : std::span(events).subspan(first_event)) {
        if (event.name == events::respawned && find(event.character)->vitals() != nullptr)
            respawn(*find(event.character));
        if (event.name == events::scattered) scatter_rings(event);
        if (!event.object || event.object.index >= objects.all().size()) continue;
        if (event.name == events::star_earned) {
            // Its coin may be gone by now, and is still known.
            const Vec3 up = rotate(find(event.character)->state.frame, unit_y);
            if (objects.all()[event.object.index].facts.automatic) {
                std::ignore = add_object({.type = "star",
                                          .position = event.position + up * event.value,
                                          .traits = object_traits::no_exit,
                                          .automatic = true});
            }
        } else if (const Objects::Entry* entry = objects.find(event.object)) {
            react_to(event, *entry);
        }
    }
}

void World::Content::move_objects() {
    for (const std::uint32_t index : objects.active()) {
        const ObjectFacts& facts = objects.all()[index].facts;
        objects.edit(index, [&](ObjectState& state) {
            if (state.holder != Character{}) {
                const CharacterData* holder = find(state.holder);
                const VitalState* vitals = holder != nullptr ? holder->vitals() : nullptr;
                if (vitals != nullptr && vitals->held == state.handle) {
                    state.pose = pose_held_by(*holder, state.has(ridden));
                    return;
                }
                // Its holder was removed, or came back to life without it.
                set_loose(state, state.pose, {});
                state.set(marked, false);
                state.set(loose, facts.automatic);
                return;
            }
            const double radius = std::min(facts.shape.radius, loose_radius);
            const Vec3 up = rotate(state.pose.rotation, unit_y);
            LooseBody ball{.position = state.pose.position + up * radius,
                           .velocity = state.velocity,
                           .radius = radius,
                           .bounce = loose_bounce,
                           .up = up};
            const bool fades = facts.has(object_traits::scattered);
            if (fades)
                ball = {.position = ball.position,
                        .velocity = ball.velocity,
                        .radius = radius,
                        .gravity = ring_gravity,
                        .drag = 0,
                        .bounce = ring_bounce,
                        .grip = 0,
                        .up = up};
            gambol::move_loose(gravity, rate(), ball, 1 / rate());
            state.pose = {ball.position - ball.up * radius,
                          normalized(rotation_between(up, ball.up, unit_z) * state.pose.rotation)};
            state.set(loose, ball.resting_on == Body{});
            state.set(marked, state.has(marked) && state.has(loose));
            state.velocity = state.has(loose) ? ball.velocity : Vec3{};
            state.set(gone, !check_position("", state.pose.position));
            if (!fades) return;
            const double age = ++state.age / rate();
            state.set(loose, true);
            state.set(marked, age < ring_delay);
            state.set(gone, state.has(gone) || age >= ring_life);
        });
    }
}

}  // namespace gambol
