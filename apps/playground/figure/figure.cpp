// How the figure follows its character from tick to tick.
#include "figure/figure.hpp"

#include <algorithm>
#include <cmath>

#include "figure/body.hpp"
#include "figure/clips.hpp"

namespace gambol::playground {
namespace {

constexpr double puff_seconds = 0.4, scrape_interval = 0.07, toss_seconds = 0.35;
// The values of `struck`, and the seconds that each kind of blow takes to draw.
constexpr float kick_blow = 4, sweep_blow = 5;
constexpr double punch_seconds = 0.5, kick_seconds = 0.85;
// In m/s. Slower than this, the feet come to rest side by side.
constexpr double creep = 0.05;
// In m/s. A landing or a bump at this speed has its full effect.
constexpr double hard_impact = 16;
// In seconds. The springs are stable up to about twice this step.
constexpr double longest_spring_step = 1.0 / 60;

/// Outputs can be as wild as the tuning is, and the figure must stay in one piece.
float within(double value, double low, double high) {
    return static_cast<float>(std::clamp(is_finite(value) ? value : 0, low, high));
}

void ease(float& value, double target, double half_life, double dt) {
    value = static_cast<float>(target + (value - target) * std::exp2(-dt / half_life));
}

/// A spring that overshoots a little. `stiffness` is in radians a second.
void spring(float& value, float& rate, double target, double stiffness, double dt) {
    constexpr double damping_ratio = 0.42;
    const int steps = static_cast<int>(std::ceil(dt / longest_spring_step));
    for (int step = 0; step < steps; ++step) {
        const double pull = stiffness * (stiffness * (target - value) - 2 * damping_ratio * rate);
        rate += static_cast<float>(pull * dt / steps);
        value += static_cast<float>(rate * dt / steps);
    }
}

float wrapped(double value, double period) {
    return static_cast<float>(value - period * std::floor(value / period));
}

/// A new clip takes the place of the faintest.
void blend_toward(Bearing& bearing, std::uint8_t clip, float progress, double dt) {
    constexpr double half_life = 0.035;
    auto playing = std::ranges::find(bearing.layers, clip, &Layer::clip);
    if (playing == bearing.layers.end()) {
        playing = std::ranges::min_element(bearing.layers, {}, &Layer::weight);
        *playing = {clip};
    }
    playing->progress = progress;
    for (Layer& layer : bearing.layers) ease(layer.weight, &layer == &*playing ? 1 : 0, half_life, dt);
}

void follow_motion(Bearing& bearing, const AnimationState& state, double dt) {
    bearing.clock = wrapped(bearing.clock + dt, Bearing::clock_period);
    bearing.phase = within(state.stride_phase, 0, 1);
    if (state.ground_speed > creep) bearing.stride_length = within(state.stride_length, 0, 1000);
    ease(bearing.walking, state.ground_speed > creep ? 1 : 0, 0.04, dt);
    ease(bearing.pace, within(state.run_share, 0, 1.2), 0.05, dt);
    // The fall's speed is kept through a landing, while the air's posture fades.
    if (!state.grounded) ease(bearing.rising, within(state.vertical_speed, -30, 30), 0.02, dt);
    ease(bearing.lean_right, within(state.lean.x, -30, 30), 0.03, dt);
    ease(bearing.lean_forward, within(state.lean.y, -30, 30), 0.03, dt);
    ease(bearing.turning, within(state.turn_rate, -360, 360), 0.08, dt);
    ease(bearing.bump, 0, 0.1, dt);
    bearing.toss = within(bearing.toss - dt / toss_seconds, 0, 1);
    // In metres, for both hands.
    constexpr double climbing_stride = 1.6;
    bearing.rungs = wrapped(bearing.rungs + within(state.vertical_speed, -30, 30) * dt / climbing_stride, 1);
    const float height = within(state.height, 0, 1000);
    if (bearing.height == 0) bearing.height = height;
    ease(bearing.height, height, 0.02, dt);
}

void follow_plight(Bearing& bearing, const AnimationState& state, bool carries, double dt) {
    // In m/s. A path that is slower than this hardly tilts the body.
    constexpr double drift = 1.5;
    const double across = within(state.ground_speed, 0, 1000) + drift;
    ease(bearing.climb, arc_tangent(within(state.vertical_speed, -1000, 1000), across), 0.07, dt);
    ease(bearing.carrying, carries ? 1 : 0, 0.05, dt);
    bearing.squashed = within(bearing.squashed - dt, 0, Bearing::clock_period);
    ease(bearing.flat, bearing.squashed > 0 ? 1 : 0, 0.04, dt);
}

/// One state holds a whole run of blows, so its events say which to draw.
AnimationState with_blow(AnimationState state, const Bearing& bearing) {
    if (state.animation != Animation::punch) return state;
    if (bearing.blow == kick_blow) state.animation = Animation::kick;
    if (bearing.blow == sweep_blow) state.animation = Animation::sweep;
    state.progress = bearing.blow_age / (state.animation == Animation::punch ? punch_seconds : kick_seconds);
    return state;
}

void follow_springs(Bearing& bearing, const AnimationState& state, double dt) {
    const double rising = state.grounded ? 0 : bearing.rising;
    spring(bearing.stretch, bearing.stretch_rate, std::min(std::abs(rising) * 0.008, 0.1), 24, dt);
    const double jog = state.grounded ? 26 * bearing.pace * sine(720 * bearing.phase) : 0;
    spring(bearing.flop, bearing.flop_rate, std::clamp(-5 * rising, -35.0, 60.0) + jog, 20, dt);
}

/// A stunt that is cut short turns on until the figure is upright.
void follow_stunt(Bearing& bearing, Vec3 degrees, double dt) {
    // In degrees a second: faster than any stunt, so that it only smooths a change of clip.
    constexpr double catching_up = 1800;
    for (const auto& [angle, target] : {std::pair{&bearing.tumble, degrees.x},
                                        {&bearing.twirl, degrees.y},
                                        {&bearing.cartwheel, degrees.z}})
        *angle = static_cast<float>(turn_toward(*angle, target, catching_up * dt));
}

}  // namespace

double Part::extent(Vec3 along) const {
    return std::abs(dot(reach, along)) +
           length({dot(axes[0], along), dot(axes[1], along), dot(axes[2], along)});
}

void Figure::update(const AnimationState& state, std::span<const Event> events, double dt, Vec3 feet,
                    bool holds) {
    dt = within(dt, 0, 1);
    for (Puff& puff : puffs_) puff.age = within(puff.age + dt, 0, puff_seconds);
    for (const Event& event : events) react(event);
    bearing_.blow_age = within(bearing_.blow_age + dt, 0, 1);
    const AnimationState shown = with_blow(state, bearing_);
    const std::uint8_t clip = clip_for(shown);
    const double seconds = clips()[clip].seconds;
    const float progress = within(seconds > 0 ? state.seconds / seconds : shown.progress, 0, 1);
    blend_toward(bearing_, clip, progress, dt);
    follow_motion(bearing_, state, dt);
    follow_plight(bearing_, state, holds && clips()[clip].posture != posture::surfing, dt);
    follow_springs(bearing_, state, dt);
    follow_stunt(bearing_, clips()[clip].stunt.degrees_at(progress), dt);
    if (clips()[clip].scrapes && (puffs_[0].size == 0 || puffs_[0].age > scrape_interval))
        raise_dust(feet, 0.3);
}

void Figure::react(const Event& event) {
    const float force = within(event.value / hard_impact, 0, 1);
    if (event.name == events::jumped || event.name == events::bounced) {
        bearing_.stretch_rate = 5;
        bearing_.lead = bearing_.phase < 0.5F ? -1 : 1;
        bearing_.rising = within(event.value, 0, 30);
        raise_dust(event.position, 0.7);
    } else if (event.name == events::landed) {
        bearing_.stretch = 0;
        bearing_.stretch_rate = -15 * force;
        bearing_.flop_rate = -1500 * force;
        raise_dust(event.position, 0.4 + force);
    } else if (event.name == events::pounded) {
        raise_dust(event.position, 1.8);
    } else if (event.name == events::splashed) {
        raise_dust(event.position, 0.6 + force);
    } else if (event.name == events::cap_thrown) {
        bearing_.toss = 1;
    } else if (event.name == events::struck) {
        bearing_.blow = within(event.value, 0, sweep_blow);
        bearing_.blow_age = 0;
    } else if (event.name == events::squashed) {
        bearing_.squashed = within(event.value, 0, Bearing::clock_period);
    } else if (event.name == events::hit_ceiling) {
        bearing_.stretch_rate = -12 * force;
    } else if (event.name == events::hit_wall) {
        bearing_.bump = std::max(bearing_.bump, within(1.6 * force, 0, 1));
        bearing_.flop_rate = 1200 * force;
    } else if (event.name == events::step && bearing_.pace > 0.5F) {
        raise_dust(event.position, 0.4 * bearing_.pace);
    }
}

void Figure::raise_dust(Vec3 position, double size) {
    if (!is_finite(position)) return;
    std::shift_right(puffs_.begin(), puffs_.end(), 1);
    puffs_[0] = {position, 0, static_cast<float>(size)};
}

void Figure::add_body(std::vector<Part>& parts, double height, double radius, Outfit outfit) const {
    build_body(parts, bearing_, height, radius, outfit);
}

void Figure::add_dust(std::vector<Part>& parts, const Pose& pose, double height) const {
    for (const Puff& puff : puffs_) {
        const double life = puff.age / puff_seconds;
        if (puff.size == 0 || puff.age >= static_cast<float>(puff_seconds)) continue;
        // A ring of balls that bursts out, swells and shrinks away.
        const double burst = 1 - power(1 - life, 3), size = puff.size * height;
        const int balls = 2 + static_cast<int>(6 * puff.size);
        for (int ball = 0; ball < balls; ++ball) {
            const double uneven = 1 + 0.3 * sine(137.5 * ball);
            const double girth = (0.075 * height + 0.05 * size) * uneven * burst * (1 - life * life);
            const Vec3 out = rotate(pose.rotation, unit_y) * (girth * 0.5 + 0.1 * height * life * uneven);
            const Vec3 round = direction(360.0 * ball / balls + 97 * puff.position.x + 61 * puff.position.z);
            const Vec3 centre =
                to_local(pose, puff.position + out) + round * (0.36 * size * puff.size * burst);
            if (girth > 0)
                parts.push_back({centre, {unit_x * girth, unit_y * girth, unit_z * girth}, {}, 0xfffdf4});
        }
    }
}

Figure Figure::scaled(double factor) const {
    Figure other;
    other.bearing_ = bearing_;
    other.bearing_.height *= static_cast<float>(factor);
    other.bearing_.stride_length *= static_cast<float>(factor);
    return other;
}

Figure interpolate(const Figure& from, const Figure& to, double share) {
    Figure between = to;
    const Bearing &start = from.bearing_, &end = to.bearing_;
    Bearing& bearing = between.bearing_;
    const auto mix = [&](float first, float last) {
        return static_cast<float>(last + (first - last) * (1 - share));
    };
    const auto mix_round = [&](float Bearing::*member, double period) {
        return wrapped(end.*member + std::remainder(start.*member - end.*member, period) * (1 - share),
                       period);
    };
    for (std::size_t index = 0; index < end.layers.size(); ++index) {
        const Layer &first = start.layers[index], &last = end.layers[index];
        const bool same = first.clip == last.clip;
        bearing.layers[index].weight = mix(same ? first.weight : 0, last.weight);
        if (same && first.progress < last.progress)
            bearing.layers[index].progress = mix(first.progress, last.progress);
    }
    for (const auto member :
         {&Bearing::stride_length, &Bearing::walking, &Bearing::pace, &Bearing::rising, &Bearing::lean_right,
          &Bearing::lean_forward, &Bearing::turning, &Bearing::stretch, &Bearing::flop, &Bearing::bump,
          &Bearing::climb, &Bearing::carrying, &Bearing::flat})
        bearing.*member = mix(start.*member, end.*member);
    if (start.height > 0) bearing.height = mix(start.height, end.height);
    bearing.clock = mix_round(&Bearing::clock, Bearing::clock_period);
    bearing.phase = mix_round(&Bearing::phase, 1);
    bearing.rungs = mix_round(&Bearing::rungs, 1);
    if (end.toss < start.toss) bearing.toss = mix(start.toss, end.toss);
    for (const auto member : {&Bearing::tumble, &Bearing::twirl, &Bearing::cartwheel})
        bearing.*member = mix_round(member, 360);

    const double since = wrapped(end.clock - start.clock, Bearing::clock_period) * (1 - share);
    for (Figure::Puff& puff : between.puffs_)
        if (puff.age < static_cast<float>(puff_seconds)) puff.age = within(puff.age - since, 0, puff_seconds);
    return between;
}

}  // namespace gambol::playground
