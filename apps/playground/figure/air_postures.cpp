// Postures in the air.
#include "figure/clips.hpp"

namespace gambol::playground::posture {
namespace {

Posture curled() {
    return {.hips = {0, 0.4, -0.1},
            .torso = {42, 0, 0},
            .head = {26, 0, 0},
            .ankles = both(Vec3{0.09, 0.27, 0.06}),
            .toes = both(60.0),
            .hands = both(Vec3{0.01, -0.17, 0.15}),
            .ears = -20,
            .eyes = 0,
            .wind = {0, 0.5, -2}};
}

/// Arms and legs spread wide.
Posture star() {
    return {.head = {-8, 0, 0},
            .ankles = both(Vec3{0.2, 0.1, 0}),
            .toes = both(45.0),
            .hands = both(Vec3{0.2, 0.15, 0}),
            .ears = 45,
            .mouth = 1};
}

}  // namespace

/// A leap with one knee and the other fist up, a tuck at the top, and a flail as the fall gathers speed.
Posture airborne(const Moment& now) {
    const Posture leap{.hips = {0, 0.35, 0},
                       .torso = {4, -14, 0},
                       .head = {-14, 12, 0},
                       .ankles = {{{0.13, 0.25, 0.15}, {0.1, 0.08, -0.13}}},
                       .toes = {15, 70},
                       .hands = {{{0.14, -0.12, -0.14}, {0.15, 0.16, 0.09}}},
                       .mouth = 0.8};
    const Posture tuck{
        .hips = {0, 0.36, 0},
        .torso = {12, 0, 0},
        .head = {-10, 0, 0},
        .ankles = {{{0.12, 0.22, 0.04 + 0.07 * now.lead}, {0.12, 0.22, 0.04 - 0.07 * now.lead}}},
        .toes = both(30.0),
        .hands = both(Vec3{0.23, 0.04, 0}),
        .mouth = 0.6};
    const double kick = now.wave(3.5), circle = now.wave(3.5, 0.25);
    const Posture flail{
        .torso = {-4, 0, 0},
        .head = {16, 0, 0},
        .ankles = {{{0.11, 0.09 + 0.04 * circle, 0.09 * kick}, {0.11, 0.09 - 0.04 * circle, -0.09 * kick}}},
        .toes = both(20.0),
        .hands = {{{0.19, 0.12 + 0.05 * kick, 0.07 * circle}, {0.19, 0.12 - 0.05 * kick, -0.07 * circle}}},
        .mouth = 1};
    Posture posture = mixed(mixed(tuck, now.lead < 0 ? mirrored(leap) : leap, ramp(now.rising, 0.5, 4.5)),
                            flail, ramp(-now.rising, 2, 8));
    posture.wind.y = std::clamp(0.7 - 0.2 * now.rising, -0.3, 3.0);
    return posture;
}

/// The splits, with both arms thrown up.
Posture soaring(const Moment& now) {
    const Posture split{.hips = {0, 0.33, 0},
                        .torso = {-8, 0, 0},
                        .head = {-16, 0, 0},
                        .ankles = {{{0.08, 0.3, 0.3}, {0.08, 0.27, -0.3}}},
                        .toes = {-20, 140},
                        .hands = both(Vec3{0.19, 0.19, 0.03}),
                        .ears = 30,
                        .mouth = 1};
    return mixed(split, airborne(now), ramp(-now.rising, 1, 8));
}

/// Pushing off with both feet from what is behind it.
Posture kicking_off(const Moment& now) {
    const Posture kick{.hips = {0, 0.36, -0.04},
                       .torso = {30, 0, 0},
                       .head = {-40, 0, 0},
                       .ankles = {{{0.09, 0.17, -0.28}, {0.09, 0.25, -0.25}}},
                       .toes = both(100.0),
                       .hands = {{{0.12, 0.22, 0.1}, {0.14, -0.14, -0.13}}},
                       .mouth = 0.8,
                       .wind = {0, 0, -2}};
    return mixed(kick, airborne(now), ramp(now.progress, 0.55, 1));
}

/// Leapfrog: the hands push down between the legs.
Posture vaulting(const Moment& now) {
    const Posture vault{.hips = {0, 0.3, -0.05},
                        .torso = {30, 0, 0},
                        .head = {-24, 0, 0},
                        .ankles = both(Vec3{0.24, 0.27, 0.13}),
                        .toes = both(-25.0),
                        .hands = both(Vec3{-0.07, -0.19, 0.2}),
                        .ears = 30,
                        .mouth = 1};
    return mixed(vault, airborne(now), ramp(now.progress, 0.7, 1));
}

Posture somersaulting(const Moment& now) { return mixed(curled(), star(), ramp(now.progress, 0.65, 0.85)); }

/// Laid out, with its back arched.
Posture arching(const Moment& now) {
    const Posture arch{.hips = {0, 0.35, 0.07},
                       .torso = {-24, 0, 0},
                       .head = {-24, 0, 0},
                       .ankles = both(Vec3{0.05, 0.11, -0.11}),
                       .toes = both(95.0),
                       .hands = both(Vec3{0.18, 0.19, -0.03}),
                       .ears = 20,
                       .mouth = 0.7};
    return mixed(arch, airborne(now), ramp(now.progress, 0.75, 1));
}

Posture cartwheeling(const Moment& now) { return mixed(star(), airborne(now), ramp(now.progress, 0.8, 1)); }

/// On one toe, with its arms and ears flung out.
Posture twirling(const Moment& /*now*/) {
    return {.head = {-10, 0, 0},
            .ankles = {{{0.03, 0.06, 0}, {0.06, 0.19, -0.07}}},
            .toes = {60, 90},
            .hands = both(Vec3{0.26, 0.03, 0}),
            .ears = 30,
            .mouth = 0.7,
            .wind = {-2.5, 1, -1.5}};
}

/// Straight as an arrow, with one fist up.
Posture corkscrewing(const Moment& /*now*/) {
    return {.head = {-22, 0, 0},
            .ankles = both(Vec3{0.04, 0.05, 0}),
            .toes = both(75.0),
            .hands = {{{0.04, -0.22, 0}, {0.11, 0.27, 0.05}}},
            .ears = -30,
            .mouth = 0.7,
            .wind = {-1.5, 0, -0.5}};
}

/// A stride through the air, and then both feet ahead for the landing.
Posture leaping(const Moment& now) {
    const Posture reaching{.hips = {0, 0.33, -0.06},
                           .torso = {48, 0, 0},
                           .head = {-46, 0, 0},
                           .ankles = {{{0.08, 0.24, 0.18}, {0.08, 0.26, -0.35}}},
                           .toes = {0, 130},
                           .hands = both(Vec3{0.13, 0.2, 0.1}),
                           .mouth = 0.8};
    const Posture piked{.hips = {0, 0.22, -0.08},
                        .torso = {14, 0, 0},
                        .head = {-8, 0, 0},
                        .ankles = both(Vec3{0.09, 0.22, 0.23}),
                        .toes = both(-60.0),
                        .hands = both(Vec3{0.14, 0, -0.2}),
                        .ears = 25,
                        .mouth = 1};
    return mixed(reaching, piked, ramp(now.progress, 0.25, 0.6));
}

/// Curled up for the turn, and then seat first.
Posture pounding(const Moment& now) {
    const Posture dropping{.hips = {0, 0.12, -0.04},
                           .torso = {8, 0, 0},
                           .head = {14, 0, 0},
                           .ankles = both(Vec3{0.16, 0.24, 0.2}),
                           .toes = both(-60.0),
                           .hands = both(Vec3{0.17, 0.19, 0}),
                           .ears = 60,
                           .eyes = 0.4,
                           .mouth = 1,
                           .wind = {0, 4, 0}};
    return mixed(curled(), dropping, ramp(now.progress, 0.7, 1));
}

/// Hovering with its knees up. The throw itself goes on top of any clip.
Posture tossing(const Moment& /*now*/) {
    return {.torso = {8, 0, 0},
            .ankles = {{{0.13, 0.22, 0.12}, {0.13, 0.16, -0.15}}},
            .toes = {20, 90},
            .hands = {{{0.2, 0, -0.12}, {0.17, 0.05, 0.2}}},
            .mouth = 0.7};
}

Posture diving(const Moment& /*now*/) {
    return {.hips = {0, 0.27, -0.2},
            .torso = {92, 0, 0},
            .head = {-58, 0, 0},
            .ankles = both(Vec3{0.06, 0.33, -0.5}),
            .toes = both(150.0),
            .hands = both(Vec3{0.01, 0.23, 0.1}),
            .mouth = 0.7,
            .wind = {0, 1, -3}};
}

/// Spread flat on the air.
Posture gliding(const Moment& now) {
    const double rock = now.wave(0.7);
    return {.hips = {0, 0.42, -0.16},
            .torso = {70, 0, 5 * rock},
            .head = {-60, 0, 0},
            .ankles = both(Vec3{0.18, 0.4, -0.41}),
            .toes = both(135.0),
            .hands = both(Vec3{0.28, 0.05, -0.05}),
            .ears = 25 + 6 * now.wave(5),
            .mouth = 0.4,
            .wind = {0, 2, -2}};
}

/// One fist ahead, and pointing the way that it goes.
Posture flying(const Moment& now) {
    const double pitch = std::clamp(84.0 - now.climb, 10.0, 160.0);
    const Vec3 along{0, cosine(pitch), sine(pitch)}, hips = Vec3{0, 0.5, 0} - along * 0.18;
    return {.hips = hips,
            .torso = {pitch, 0, 0},
            .head = {-std::min(0.7 * pitch, 65.0), 0, 0},
            .ankles = {hips + unit_x * 0.05 - along * 0.29, hips + unit_x * 0.06 - along * 0.2},
            .toes = both(65 + pitch),
            .hands = {{{0.08, -0.21, -0.04}, {0.1, 0.27, 0.13}}},
            .ears = 10 + 10 * now.wave(6),
            .mouth = 0.8,
            .wind = unit_y - along * 4,
            .turn = {0, 0, std::clamp(-0.3 * now.turning, -40.0, 40.0)}};
}

/// Clutching its seat, and running on the air.
Posture scalded(const Moment& now) {
    const double kick = now.wave(5);
    return {.hips = {0, 0.36, 0.06},
            .torso = {-18, 0, 0},
            .head = {-18, 0, 0},
            .ankles = {{{0.1, 0.2 + 0.08 * kick, 0.2}, {0.1, 0.2 - 0.08 * kick, 0.2}}},
            .hands = both(Vec3{-0.02, -0.19, -0.17}),
            .ears = 70,
            .mouth = 1};
}

Posture jolted(const Moment& now) {
    Posture posture = star();
    posture.ears = 80;
    posture.eyes = 0;
    posture.turn.z = 9 * now.wave(7);
    return posture;
}

Posture reeling(const Moment& now) {
    return {.hips = {0, 0.33, -0.04},
            .torso = {-30, 0, 0},
            .head = {-8, 14 * now.wave(3), 12 * now.wave(3, 0.25)},
            .ankles = {{{0.13, 0.27, 0.22}, {0.11, 0.09, 0.12}}},
            .toes = {-60, -30},
            .hands = {{{0.15, 0.1, 0.15}, {0.18, -0.02, 0.14}}},
            .ears = 50,
            .eyes = 0,
            .mouth = 1};
}

}  // namespace gambol::playground::posture
