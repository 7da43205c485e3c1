// Postures in which something other than the ground holds it up: a wall, a ledge, a ladder, a pole or water.
#include "figure/clips.hpp"

namespace gambol::playground::posture {

Posture hanging(const Moment& now) {
    const double sway = now.wave(0.6);
    return {.hips = {0, 0.42, 0.01 * sway},
            .torso = {3, 0, 0},
            .head = {-28, 0, 0},
            .ankles = {{{0.06, 0.12, 0.04 * sway}, {0.06, 0.14, -0.05 - 0.04 * sway}}},
            .toes = both(55.0),
            .hands = both(Vec3{0.07, 0.15, 0.21}),
            .ears = -18,
            .at_wall = 1};
}

/// A heave on both arms, a knee over the top, and up.
Posture clambering(const Moment& now) {
    const Posture heaving{.hips = {0, 0.3, -0.02},
                          .torso = {48, 0, 0},
                          .head = {-34, 0, 0},
                          .ankles = {{{0.17, 0.24, 0.14}, {0.07, 0.05, -0.1}}},
                          .toes = {10, 70},
                          .hands = both(Vec3{0.05, -0.12, 0.2}),
                          .eyes = 0.4,
                          .at_wall = 0.9};
    return mixed(mixed(hanging(now), heaving, ramp(now.progress, 0, 0.35)), landing(now),
                 ramp(now.progress, 0.65, 1));
}

/// Side on, with a hand and a foot dragging on the wall, and looking at where it would jump to.
Posture wall_sliding(const Moment& now) {
    return {.hips = {0, 0.33, -0.03},
            .torso = {-6, 55, 0},
            .head = {6, 55, 0},
            .ankles = {{{0.1, 0.1, 0.03}, {0.05, 0.25, 0.15}}},
            .toes = {40, -65},
            .hands = {{{0.19, -0.08, 0}, {0.12, 0.21 + 0.01 * now.wave(9), 0.06}}},
            .ears = 30,
            .mouth = 0.5,
            .wind = {0, 2.5, -0.5},
            .at_wall = 1};
}

/// Hand over hand, as fast as it climbs.
Posture scaling(const Moment& now) {
    const double reach = sine(360 * now.rungs), lift = cosine(360 * now.rungs);
    Posture posture{.hips = {0, 0.33, -0.02}, .torso = {6, 0, 5 * reach}, .head = {-22, 0, 0}, .at_wall = 1};
    for (std::size_t side = 0; side < 2; ++side) {
        const double way = side == 0 ? 1 : -1, away = 0.04 * std::max(way * lift, 0.0);
        posture.hands[side] = {0.03, 0.1 + 0.1 * way * reach, 0.2 - away};
        posture.ankles[side] = {0.08, 0.15 - 0.09 * way * reach, 0.12};
    }
    return posture;
}

/// High in the motor's body, so that its head is out of the water in which that floats.
Posture swimming(const Moment& now) {
    const double kick = now.wave(2.4), reach = now.wave(0.8), sweep = now.wave(0.8, 0.25);
    return {.hips = {0, 0.61 + 0.015 * sweep, -0.16},
            .torso = {66, 0, 0},
            .head = {-55, 0, 0},
            .ankles = {{{0.07, 0.52 + 0.09 * kick, -0.42}, {0.07, 0.52 - 0.09 * kick, -0.42}}},
            .toes = {130 + 25 * kick, 130 - 25 * kick},
            .hands = both(Vec3{0.11 + 0.1 * sweep, 0.05 + 0.14 * reach, 0.11}),
            .ears = 12 * sweep,
            .wind = {0, 1, -0.9},
            .turn = {-now.climb, 0, 0}};
}

/// Both arms sweep back from ahead, as the legs kick like a frog's.
Posture stroking(const Moment& now) {
    Posture posture = swimming(now);
    const double sweep = 170 * ramp(now.progress, 0, 0.7), drawn_up = sine(180 * ramp(now.progress, 0, 0.8));
    posture.hands = both(Vec3{0.04 + 0.22 * sine(sweep), 0.23 * cosine(sweep), 0.08});
    posture.ankles = both(Vec3{0.05 + 0.15 * drawn_up, 0.5, -0.44 + 0.15 * drawn_up});
    return posture;
}

Posture treading(const Moment& now) {
    const double pedal = now.wave(1.2);
    const Posture upright{.hips = {0, 0.42, -0.04},
                          .torso = {16, 0, 0},
                          .head = {-12, 0, 0},
                          .ankles = {{{0.1, 0.2 + 0.06 * pedal, -0.03}, {0.1, 0.2 - 0.06 * pedal, -0.03}}},
                          .toes = both(50.0),
                          .hands = both(Vec3{0.22, -0.03, 0.09 * now.wave(0.8)}),
                          .wind = {0, 0.9, -0.5}};
    return mixed(upright, swimming(now), 0.6 * now.walking);
}

/// Wrapped round a pole that runs up the motor's axis, and shinning as fast as it climbs.
Posture hugging(const Moment& now) {
    const double reach = sine(720 * now.rungs);
    return {.hips = {0, 0.33, -0.24},
            .torso = {4, 0, 0},
            .head = {-20, 25, 0},
            .ankles = both(Vec3{0.06, 0.22 - 0.06 * reach, -0.01}),
            .toes = both(20.0),
            .hands = {{{-0.08, 0.07 + 0.07 * reach, 0.24}, {-0.08, -0.03 - 0.07 * reach, 0.24}}}};
}

/// It swings up from the pole's side as the progress goes to 1.
Posture handstanding(const Moment& now) {
    // The height of its hands, before it turns over.
    constexpr double reach = 0.89;
    const double sway = now.wave(0.7);
    const Posture inverted{.hips = {0, 0.3, -0.04},
                           .head = {-65, 0, 0},
                           .ankles = both(Vec3{0.13 + 0.03 * sway, 0.02, -0.06}),
                           .toes = both(80.0),
                           .hands = both(Vec3{-0.1, 0.34, 0.05}),
                           .ears = 50,
                           .mouth = 0.6,
                           .wind = {0, 2, -0.3},
                           .pivot = (reach - handstand_drop) / 2,
                           .turn = {180, 0, 3 * sway}};
    return mixed(hugging(now), inverted, ramp(now.progress, 0, 1));
}

/// By both hands, from what is overhead.
Posture dangling(const Moment& now) {
    Posture posture = hanging(now);
    posture.hips.y = 0.2;
    for (Vec3& ankle : posture.ankles) ankle.y -= 0.22;
    posture.hands = both(Vec3{0.02, 0.3, 0.1});
    posture.at_wall = 0;
    return posture;
}

}  // namespace gambol::playground::posture
