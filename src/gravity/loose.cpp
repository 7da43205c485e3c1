#include "gravity/loose.hpp"

#include "math/nearest.hpp"

namespace gambol {
namespace {

/// In seconds. Longer calls are cut into steps, so that an orbit and a bounce do not depend on the caller's
/// rate.
constexpr double longest_step = 1.0 / 60;

/// It is kept this far off a face, in metres, so that the next cast does not start in it.
constexpr double skin = 1e-3;

/// A corner takes three. Whatever is left of a step after this many is dropped.
constexpr int most_bounces = 4;

/// It sticks below this speed, in m/s, to a face whose tilt has at least this cosine.
constexpr double sticking_speed = 0.75, sticking_tilt = 0.7;

Vec3 velocity_at(const SceneBody& body, Vec3 point, double rate) {
    return body.moved() ? (point - to_world(body.previous, to_local(body.pose, point))) * rate : Vec3{};
}

void fall(const Gravity& gravity, LooseBody& ball, double dt) {
    const Pull pull = gravity.pull_at(ball.position, ball.feels);
    if (pull.direction != Vec3{}) ball.up = -pull.direction;
    ball.planet = pull.planet;
    const double rise = dot(ball.velocity, ball.up);
    const double fastest = ball.terminal_speed * (pull.light ? light_share : 1);
    ball.velocity = across(ball.velocity, ball.up) * power(1 - ball.drag, dt) +
                    ball.up * std::max(rise - ball.gravity * dt, -fastest);
}

void bounce(const SceneBody& body, const Hit& hit, double rate, LooseBody& ball) {
    ball.position = hit.point + hit.normal * (ball.radius + skin);
    const Vec3 carried = velocity_at(body, hit.point, rate);
    Vec3 relative = ball.velocity - carried;
    const double approach = -dot(relative, hit.normal);
    if (approach <= 0) return;
    relative = across(relative, hit.normal) * (1 - ball.grip) + hit.normal * (approach * ball.bounce);
    ball.velocity = carried + relative;
    if (length(relative) >= sticking_speed || dot(hit.normal, ball.up) < sticking_tilt) return;
    ball.velocity = {};
    ball.resting_on = hit.body;
    ball.resting_at = to_local(body.pose, ball.position);
}

bool travel(const Scene& scene, double rate, LooseBody& ball, double dt) {
    int bounces = 0;
    for (; bounces < most_bounces && ball.resting_on == Body{}; ++bounces) {
        const Vec3 move = ball.velocity * dt;
        const std::optional<Hit> hit = scene.cast(
            {ball.position, ball.position + move, ball.radius, ball.feels.layers, dot(move, ball.up) < 0});
        if (!hit) {
            ball.position += move;
            break;
        }
        if (hit->distance > 0) dt *= 1 - hit->distance / length(move);
        bounce(scene[hit->body.index], *hit, rate, ball);
    }
    return bounces > 0;
}

}  // namespace

bool move_loose(const Gravity& gravity, double rate, LooseBody& ball, double seconds) {
    const Scene& scene = gravity.scene();
    const bool held =
        scene.holds(ball.resting_on) && (scene[ball.resting_on.index].layers & ball.feels.layers) != 0;
    if (held) {
        const Vec3 last =
            std::exchange(ball.position, to_world(scene[ball.resting_on.index].pose, ball.resting_at));
        const Vec3 down =
            ball.position != last ? gravity.pull_at(ball.position, ball.feels).direction : Vec3{};
        if (down != Vec3{}) ball.up = -down;
    }
    if (!held || ball.velocity != Vec3{}) ball.resting_on = {};

    bool hit = false;
    const int steps = static_cast<int>(std::ceil(seconds / longest_step - 1e-9));
    for (int step = 0; step < steps && ball.resting_on == Body{}; ++step) {
        fall(gravity, ball, seconds / steps);
        hit |= travel(scene, rate, ball, seconds / steps);
    }
    return hit;
}

}  // namespace gambol
