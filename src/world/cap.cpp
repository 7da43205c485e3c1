#include "gambol/cap.hpp"

#include <algorithm>

#include "math/float_mode.hpp"
#include "math/nearest.hpp"

namespace gambol {
namespace {

/// In heights of the body: where it leaves the hand, and how far it stays from a wall.
constexpr double hand_height = 0.6, clearance = 0.15;

const Event* last_throw(const World& world, Character character) {
    const std::span<const Event> all = world.events();
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Event& event) {
        return event.tick == world.tick() && event.character == character && event.name == events::cap_thrown;
    });
    return found == all.rend() ? nullptr : &*found;
}

/// Round a planet, it keeps its height.
void follow_gravity(Cap& cap, const World& world, const Report& thrower) {
    if (!thrower.planet) return;
    const Result<Pull> pull = world.gravity_at(cap.position, {.surfaces = thrower.planet.body() != Body{}});
    if (!pull || dot(pull->direction, cap.up) >= 0) return;
    cap.ahead = rotate(rotation_between(cap.up, -pull->direction, cap.ahead), cap.ahead);
    cap.up = -pull->direction;
}

/// It slows evenly to a stop.
void leave(Cap& cap, const World& world, const Report& thrower, double dt) {
    const auto left = [&](double seconds) {
        const double share = seconds < cap.out_time ? 1 - seconds / cap.out_time : 0;
        return cap.reach * share * share;
    };
    const double step =
        cap.seconds == 0 && cap.out_time <= 0 ? cap.reach : left(cap.seconds) - left(cap.seconds + dt);
    const auto hit = world.cast({.from = cap.position,
                                 .to = cap.position + cap.ahead * step,
                                 .radius = clearance * thrower.height,
                                 .hits_one_way = false});
    const bool stopped = hit && *hit;
    cap.position += cap.ahead * (stopped ? (*hit)->distance : step);
    follow_gravity(cap, world, thrower);
    if (stopped || cap.seconds + dt >= cap.out_time) cap.phase = Cap::Phase::hovering;
}

/// One that a wall has stopped within the thrower's reach is not touched until it has had its time to leave.
void hover(Cap& cap, Vec3 feet, Vec3 head, bool held) {
    const double waited = cap.seconds - cap.out_time;
    cap.touched = waited >= 0 &&
                  length(nearest_on_segment(feet, head, cap.position) - cap.position) < cap.touch_distance;
    if (cap.touched || waited >= (held ? cap.held_time : cap.hover_time)) cap.phase = Cap::Phase::returning;
}

}  // namespace

Status move_cap(Cap& cap, const World& world, Character character, bool held) {
    const Result<Report> thrower = world.report(character);
    if (!thrower) return thrower.error();
    const StandardFloatMode mode;
    const double dt = 1 / world.rate();
    const Vec3 head = thrower->position + thrower->up * thrower->height;
    cap.touched = false;
    if (const Event* thrown = last_throw(world, character)) {
        cap.phase = Cap::Phase::leaving;
        cap.seconds = 0;
        cap.position = lerp(thrower->position, head, hand_height);
        cap.ahead = thrown->direction;
        cap.up = thrower->up;
    }
    switch (cap.phase) {
        case Cap::Phase::worn:
            return {};
        case Cap::Phase::leaving:
            leave(cap, world, *thrower, dt);
            break;
        case Cap::Phase::hovering:
            hover(cap, thrower->position, head, held);
            break;
        case Cap::Phase::returning:
            // It closes on the head at its own speed, however fast that flees.
            cap.position =
                move_toward(cap.position, head, (cap.return_speed + length(thrower->velocity)) * dt);
            if (cap.position == head) cap.phase = Cap::Phase::worn;
            break;
    }
    cap.seconds += dt;
    return {};
}

}  // namespace gambol
