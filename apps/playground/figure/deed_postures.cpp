// Postures of blows, of falling over and getting up, and of dealing with objects.
#include "figure/clips.hpp"

namespace gambol::playground::posture {
namespace {

/// Fists up, and one foot ahead.
Posture on_guard() {
    return {.hips = {0, 0.29, 0},
            .torso = {10, 0, 0},
            .head = {-8, 0, 0},
            .ankles = {{{0.11, ankle_height, 0.11}, {0.11, ankle_height, -0.12}}},
            .hands = both(Vec3{0.02, 0, 0.17}),
            .eyes = 0.7};
}

Posture on_its_back(const Moment& now) {
    return {.hips = {0, 0.16, 0.17},
            .torso = {-88, 0, 0},
            .head = {8, 18 * now.wave(1), 0},
            .ankles = {{{0.15, 0.09, 0.45}, {0.13, 0.26, 0.42}}},
            .toes = both(-80.0),
            .hands = both(Vec3{0.22, 0.08, -0.08}),
            .ears = 10,
            .eyes = 0,
            .mouth = 0.8,
            .wind = {1.5, 1.6, -1}};
}

/// Up through a squat, as a share goes from 0 to 1.
Posture risen(const Posture& from, const Moment& now, double share) {
    return mixed(mixed(from, landing(now), ramp(share, 0.15, 0.7)), {}, ramp(share, 0.65, 1));
}

}  // namespace

/// With the right fist, and then the left.
Posture punching(const Moment& now) {
    const Posture jab{.hips = {0, 0.27, 0.07},
                      .torso = {20, 42, 0},
                      .head = {-18, -38, 0},
                      .ankles = {{{0.1, ankle_height, 0.2}, {0.1, 0.07, -0.2}}},
                      .toes = {0, 45},
                      .hands = {{{0.06, -0.08, 0.02}, {0.17, 0.12, 0.27}}},
                      .ears = 25,
                      .eyes = 0.6,
                      .mouth = 0.8};
    const Posture posture = mixed(on_guard(), jab, ramp(now.progress, 0, 0.2) - ramp(now.progress, 0.6, 1));
    return now.blow > 0 ? mirrored(posture) : posture;
}

Posture kicking(const Moment& now) {
    const Posture kick{.hips = {0, 0.34, 0.02},
                       .torso = {-32, -15, 0},
                       .head = {26, 12, 0},
                       .ankles = {{{0.07, ankle_height, -0.03}, {0.06, 0.52, 0.34}}},
                       .toes = {0, -95},
                       .hands = {{{0.12, 0.04, 0.18}, {0.2, -0.05, -0.12}}},
                       .ears = 40,
                       .mouth = 1};
    return mixed(on_guard(), kick, ramp(now.progress, 0, 0.12) - ramp(now.progress, 0.55, 0.9));
}

/// On its hands, with one leg out along the floor.
Posture sweeping(const Moment& now) {
    const Posture sweep{.hips = {0, 0.15, 0.04},
                        .torso = {-35, 0, -30},
                        .head = {30, 0, 20},
                        .ankles = {{{0.12, ankle_height, 0.05}, {0.1, 0.09, 0.42}}},
                        .toes = {0, -70},
                        .hands = {{{0.12, -0.2, -0.1}, {0.2, 0.1, 0.05}}},
                        .ears = 45,
                        .mouth = 0.8,
                        .wind = {2, 1, -1}};
    return mixed(crouching(now), sweep, ramp(now.progress, 0, 0.1) - ramp(now.progress, 0.7, 1));
}

/// Sitting up, with its feet ahead and its arms in the air.
Posture tobogganing(const Moment& now) {
    const double wobble = now.wave(2.5);
    return {.hips = {0, 0.08, -0.06},
            .torso = {-10, 0, 4 * wobble},
            .head = {6, 0, -4 * wobble},
            .ankles = both(Vec3{0.13, 0.1, 0.23}),
            .toes = both(-70.0),
            .hands = both(Vec3{0.17, 0.19, 0.05}),
            .ears = 45,
            .mouth = 1,
            .wind = {0, 1.2, -2}};
}

Posture belly_sliding(const Moment& now) {
    const double wobble = now.wave(3);
    return {.hips = {0, 0.16, -0.2},
            .torso = {88, 0, 0},
            .head = {-66, 0, 0},
            .ankles = {{{0.1, 0.2 + 0.04 * wobble, -0.48}, {0.1, 0.2 - 0.04 * wobble, -0.48}}},
            .toes = both(160.0),
            .hands = both(Vec3{0.07, 0.24, 0.1}),
            .ears = 30,
            .mouth = 0.7,
            .wind = {0, 1, -2.5}};
}

/// Lying back, behind one straight leg.
Posture feet_first(const Moment& /*now*/) {
    return {.hips = {0, 0.14, 0.08},
            .torso = {-58, 0, 0},
            .head = {48, 0, 0},
            .ankles = {{{0.12, 0.07, 0.2}, {0.06, 0.2, 0.44}}},
            .toes = {-20, -85},
            .hands = {{{0.16, -0.1, -0.14}, {0.15, 0.15, 0.1}}},
            .ears = 35,
            .mouth = 1,
            .wind = {0, 1.2, -2.5}};
}

Posture getting_up(const Moment& now) {
    Posture sitting = tobogganing(now);
    sitting.hands = both(Vec3{0.1, -0.2, -0.1});
    sitting.wind = {};
    return risen(sitting, now, now.progress);
}

/// From its belly, by way of all fours.
Posture pushing_up(const Moment& now) {
    return risen(mixed(belly_sliding(now), crouching(now), ramp(now.progress, 0, 0.4)), now,
                 2 * now.progress - 1);
}

/// It lies flat at half way.
Posture knocked_down(const Moment& now) {
    return risen(mixed(reeling(now), on_its_back(now), ramp(now.progress, 0, 0.2)), now,
                 (now.progress - 0.6) / 0.4);
}

Posture lifting(const Moment& now) { return mixed({}, landing(now), sine(180 * now.progress)); }

/// Hopping, with one fist high.
Posture cheering(const Moment& now) {
    const double hop = 0.07 * std::abs(now.wave(1));
    return {.hips = {0, 0.33 + hop, 0},
            .torso = {-8, 0, -8},
            .head = {-18, 0, -8},
            .ankles = {{{0.09, ankle_height + hop, 0}, {0.13, 0.22 + hop, 0.12}}},
            .toes = {300 * hop, 30},
            .hands = {{{0.22, 0.1, 0.04}, {0.14, 0.34, 0.06}}},
            .ears = 55,
            .eyes = 0.15,
            .mouth = 1};
}

/// Both hands at its brim.
Posture donning(const Moment& now) {
    return {.head = {8, 0, 6 * now.wave(2)}, .hands = both(Vec3{0.06, 0.3, 0.08}), .ears = -25, .eyes = 0.2};
}

/// Leaning in, with a hand at its chin.
Posture reading(const Moment& now) {
    return {.torso = {12, 0, 0},
            .head = {4 * now.wave(0.8), 10 * now.wave(0.4), 10},
            .hands = {{{0, -0.17, -0.15}, {-0.08, 0.07, 0.2}}},
            .ears = 25};
}

/// Side on, on top of a shell.
Posture surfing(const Moment& now) {
    const double wobble = now.wave(1.5);
    return {.hips = {0, 0.47, 0},
            .torso = {10, -60, 0},
            .head = {-8, 55, 0},
            .ankles = {{{0.03, 0.26, 0.14}, {0.03, 0.26, -0.16}}},
            .hands = {{{0.25, 0.05 * wobble, 0}, {0.25, -0.05 * wobble, 0}}},
            .ears = 30,
            .mouth = 0.8,
            .wind = {0, 1, -2.5}};
}

}  // namespace gambol::playground::posture
