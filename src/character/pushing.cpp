// What a character does to the host's loose bodies. They never feel it as a solid, so each contact is told to
// them as an impulse.
#include <algorithm>

#include "character/tick.hpp"

namespace gambol {
namespace {

using enum CharacterState::Flag;

/// A character weighs what it would on Earth. Its own gravity is several times that, for the sake of its
/// jumps.
constexpr double earth_gravity = 9.81;

/// A loose body that pins a character is pushed off at this speed, in m/s: promptly, but with no fling.
constexpr double clearing_speed = 1;

/// A body that the character's strength would take more than this many seconds to stop can crush it.
constexpr double stopping_time = 0.5;

Vec3 centre_of(const SceneBody& body) {
    return to_world(body.pose, (body.own_bounds.low + body.own_bounds.high) * 0.5);
}

double speed_along(const SceneBody& body, Vec3 point, Vec3 way, double rate) {
    return body.moved() ? dot(carried_by(body, point) - point, way) * rate : 0;
}

/// What a character has given a body in this tick, which the body's motion does not show yet.
Vec3 impulse_so_far(const Stage& stage, const CharacterData& character, std::uint32_t index) {
    Vec3 sum;
    for (auto event = stage.events.rbegin(); event != stage.events.rend(); ++event) {
        if (event->character != character.handle || event->tick != stage.tick) break;
        if (event->body == stage.scene.handle(index)) sum += event->direction * event->value;
    }
    return sum;
}

}  // namespace

/// It brings the body up to its own pace, as far as its strength goes. The first touch also brings its
/// momentum.
void Tick::push_wall(Vec3 start, const Outcome& outcome) {
    if (pushed_wall_ || !stage_.scene.holds(outcome.wall.body)) return;
    const SceneBody& wall = stage_.scene[outcome.wall.body.index];
    // Nobody moves a cart by pushing from inside it.
    const Body ground = grounded() ? state_.placement.footing.body : Body{};
    if (wall.mass == 0 || outcome.wall.body == ground) return;
    pushed_wall_ = true;

    // Level, and as high as the body's middle, so that a crate slides and does not trip.
    const Pose space{start, character_.body_rotation()};
    const Vec3 inward = -normalized(horizontal(outcome.wall_normal));
    const double level = std::clamp(to_local(space, centre_of(wall)).y, 0.0, height());
    const Vec3 point = to_world(space, horizontal(outcome.wall_point) + unit_y * level);
    const Vec3 way = turned(space.rotation, inward);

    const double away = speed_along(wall, point, way, stage_.rate);
    const double approach = dot(to_body(velocity() + platform_velocity()), inward) - away;
    const double effort = grounded() ? std::max(dot(to_body(intent_.move), inward), 0.0) : 0;
    const double lag =
        std::max(approach, effort * run_speed() + dot(to_body(platform_velocity()), inward) - away);
    const double shared_mass = wall.mass * motor().mass / (wall.mass + motor().mass);
    const double blow = state_.has(touching_wall) ? 0 : shared_mass * std::max(approach, 0.0);
    const double impulse = std::min(wall.mass * lag, blow + effort * motor().push_force * dt_);
    push(outcome.wall.body.index, point, way, impulse);
    if (!stage_.scene.holds(ground) || stage_.scene[ground.index].mass == 0) return;
    push(ground.index, start, -way, std::min(impulse, stage_.scene[ground.index].mass * lag));
}

/// A body that moves a character meets its strength. One that cannot move it stops.
void Tick::resist(std::uint32_t pusher, Vec3 wanted, Vec3 given) {
    const SceneBody& body = stage_.scene[pusher];
    const Vec3 way = -normalized(wanted);
    const Vec3 point = centre_of(body);
    const double momentum = -body.mass * speed_along(body, point, way, stage_.rate);
    const double blocked = std::clamp(1 - dot(given, wanted) / length_squared(wanted), 0.0, 1.0);
    const double strength = motor().push_force * dt_;
    push(pusher, point, way, std::min(momentum, is_light(pusher) ? strength + blocked * momentum : strength));
}

void Tick::bear_on_loose_bodies() {
    const Vec3 feet = state_.placement.position;
    const Vec3 up = turned(state_.frame, unit_y);
    if (const Body ground = state_.placement.footing.body; grounded() && stage_.scene.holds(ground)) {
        // More than its own weight would drive a light body through the floor, or shoot it out from
        // underfoot.
        const double load = std::min(motor().mass, stage_.scene[ground.index].mass);
        push(ground.index, feet, -up, load * earth_gravity * dt_, "weight");
    }
    if (!state_.has(pinned)) return;
    const Box here = box_round(character_);
    stage_.scene.find_bodies(here, {state_.collides_with}, stage_.workspace.pushers);
    for (const std::uint32_t index : stage_.workspace.pushers) {
        const SceneBody& body = stage_.scene[index];
        if (body.mass == 0) continue;
        const Vec3 point = centre_of(body);
        const Vec3 way = normalized(point - (here.low + here.high) * 0.5, up);
        const double lag = clearing_speed - speed_along(body, point, way, stage_.rate) -
                           dot(impulse_so_far(stage_, character_, index), way) / body.mass;
        push(index, point, way,
             is_light(index) ? body.mass * lag : std::min(body.mass * lag, motor().push_force * dt_));
    }
}

/// Whether it is loose, and the character could lift it, or from the side could soon stop it.
bool Tick::is_light(std::uint32_t index) const {
    const SceneBody& body = stage_.scene[index];
    if (body.mass == 0) return false;
    const Vec3 centre = centre_of(body);
    const bool is_beside = to_local({state_.placement.position, state_.frame}, centre).y < height();
    const double momentum = body.mass * length(carried_by(body, centre) - centre) * stage_.rate;
    return body.mass * earth_gravity <= motor().push_force ||
           (is_beside && momentum <= motor().push_force * stopping_time);
}

void Tick::push(std::uint32_t index, Vec3 point, Vec3 way, double impulse, std::string_view detail) {
    if (!(impulse > 0) || !stage_.bodies_move) return;
    stage_.events.push_back({.name = events::pushed,
                             .character = character_.handle,
                             .tick = stage_.tick,
                             .position = point,
                             .direction = way,
                             .value = impulse,
                             .detail = detail,
                             .body = stage_.scene.handle(index)});
}

}  // namespace gambol
