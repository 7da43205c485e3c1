// Postures on the ground.
#include "figure/clips.hpp"

namespace gambol::playground::posture {
namespace {

/// A planted foot goes back just as fast as the body goes on. The legs are short, so a long stride is mostly
/// flight.
void stride(Posture& posture, const Moment& now, double longest_contact, double lift) {
    constexpr double walking_duty = 0.55;
    const double length = now.stride_length / now.standing_height;
    const double duty = length * walking_duty > longest_contact ? longest_contact / length : walking_duty;
    const double contact = length * duty;
    for (std::size_t side = 0; side < 2; ++side) {
        const double phase = std::fmod(now.phase + 0.5 * static_cast<double>(side), 1.0);
        Vec3& ankle = posture.ankles[side];
        if (phase < duty) {
            ankle.z = contact / 2 - length * phase;
            continue;
        }
        // The heel kicks up behind, and then the foot reaches out ahead.
        const double swing = (phase - duty) / (1 - duty);
        ankle.z = -contact / 2 * cosine(180 * swing) - 0.8 * lift * sine(360 * swing);
        ankle.y += lift * power(sine(180 * swing), 0.6) * (1.2 - 0.5 * swing);
        posture.toes[side] = lift * (230 * sine(360 * swing) + 160 * sine(180 * swing));
    }
}

Posture standing(const Moment& now) {
    const double breath = now.wave(0.4);
    const double glance = ramp(now.wave(0.1, 0.3), 0.6, 0.9) - ramp(-now.wave(0.1, 0.3), 0.6, 0.9);
    return {.hips = {0, 0.33 + 0.005 * breath, 0},
            .torso = {-1.5 * breath, 5 * glance, 0},
            .head = {2 * now.wave(0.4, 0.15), 28 * glance, 5 * glance},
            .hands = both(Vec3{0.1 + 0.008 * breath, -0.2, 0.03}),
            .ears = 4 * now.wave(0.4, 0.25),
            .wind = {0.1 * now.wave(0.2), 0, -0.15}};
}

}  // namespace

Posture upright(const Moment& now) {
    const double run = ramp(now.pace, 0.15, 0.8), swing = cosine(360 * (now.phase + 0.04));
    const double bounce = -cosine(720 * (now.phase - 0.06));
    Posture posture{.hips = {0, 0.305 + 0.01 * run + (0.008 + 0.027 * run) * bounce, 0.03 * run},
                    .torso = {4 + 14 * run, (7 + 9 * run) * swing, 0},
                    .head = {-3 - 12 * run, -(6 + 7 * run) * swing, 0},
                    .ankles = both(Vec3{0.07, ankle_height, 0}),
                    .mouth = 0.5 * run};
    for (std::size_t side = 0; side < 2; ++side) {
        const double ahead = side == 0 ? -swing : swing;
        posture.hands[side] =
            lerp({0.09, -0.19, 0.02 + 0.1 * ahead}, {0.11, -0.09 + 0.05 * ahead, 0.01 + 0.18 * ahead}, run);
    }
    stride(posture, now, 0.34, 0.05 + 0.13 * run);
    return mixed(standing(now), posture, now.walking);
}

/// On all fours, as lambs are.
Posture crouching(const Moment& now) {
    const Posture still{.hips = {0, 0.17 + 0.003 * now.wave(0.5), -0.16},
                        .torso = {72, 0, 0},
                        .head = {-62, 0, 0},
                        .ankles = both(Vec3{0.13, ankle_height, -0.1}),
                        .hands = both(Vec3{0.02, -0.03, 0.19}),
                        .ears = -14};
    Posture posture = still;
    const double swing = cosine(360 * now.phase);
    posture.torso.z = 6 * swing;
    posture.hands[0].y -= 0.09 * swing;
    posture.hands[1].y += 0.09 * swing;
    stride(posture, now, 0.3, 0.05);
    for (Vec3& ankle : posture.ankles) ankle.z -= 0.12;
    return mixed(still, posture, now.walking);
}

/// Lower than a crouch, with its nose to the floor.
Posture crawling(const Moment& now) {
    Posture posture = crouching(now);
    posture.hips += {0, 0.02, -0.05};
    posture.torso.x = 92;
    posture.head.x = -68;
    for (Vec3& hand : posture.hands) hand += {0.03, 0.06, -0.04};
    for (Vec3& ankle : posture.ankles) ankle.z -= 0.24;
    posture.toes = both(90.0);
    return posture;
}

/// Running with its hands on its seat.
Posture fleeing(const Moment& now) {
    Posture posture = upright(now);
    posture.torso.x = -16;
    posture.hands = both(Vec3{-0.02, -0.19, -0.17});
    posture.ears = 60;
    posture.mouth = 1;
    return posture;
}

Posture sliding(const Moment& now) {
    const double wobble = now.wave(2.5);
    return {.hips = {0, 0.17, -0.05},
            .torso = {-28, 0, 5 * wobble},
            .head = {24, 0, -4 * wobble},
            .ankles = {{{0.12, 0.09, 0.24}, {0.12, 0.06, 0.19}}},
            .toes = both(-55.0),
            .hands = {{{0.2, 0.07 + 0.06 * wobble, 0}, {0.2, 0.07 - 0.06 * wobble, 0}}},
            .ears = 35,
            .mouth = 1,
            .wind = {0, 1.2, -1.5}};
}

Posture landing(const Moment& /*now*/) {
    return {.hips = {0, 0.2, -0.05},
            .torso = {32, 0, 0},
            .head = {-16, 0, 0},
            .ankles = both(Vec3{0.14, ankle_height, 0}),
            .hands = both(Vec3{0.2, -0.1, 0.06}),
            .ears = -25,
            .eyes = 0.5};
}

Posture rolling(const Moment& /*now*/) {
    return {.hips = {0, 0.24, -0.16},
            .torso = {75, 0, 0},
            .head = {50, 0, 0},
            .ankles = both(Vec3{0.09, 0.09, -0.07}),
            .toes = both(70.0),
            .hands = both(Vec3{0, -0.12, 0.14}),
            .ears = -35,
            .eyes = 0,
            .pivot = 0.29};
}

/// Low on its heels, with its arms out for balance.
Posture skating(const Moment& now) {
    const double wobble = now.wave(3);
    return {.hips = {0, 0.15, -0.08},
            .torso = {42, 0, 4 * wobble},
            .head = {-40, 0, 0},
            .ankles = {{{0.12, ankle_height, 0.13}, {0.13, ankle_height, -0.06}}},
            .hands = both(Vec3{0.17, -0.04, -0.16}),
            .ears = 25,
            .mouth = 0.6,
            .wind = {0, 1, -2.5}};
}

/// Leaning back on one heel, and looking round at where it wants to go.
Posture skidding(const Moment& now) {
    return {.hips = {0, 0.25, -0.08},
            .torso = {-30, 30, 0},
            .head = {16, 20 + 30 * now.progress, 0},
            .ankles = {{{0.11, ankle_height, 0.02}, {0.09, 0.07, 0.17}}},
            .toes = {0, -50},
            .hands = {{{0.2, 0.1, -0.06}, {0.16, 0.04, 0.16}}},
            .ears = 40,
            .mouth = 1,
            .wind = {0, 0.4, 5}};
}

/// Sitting where it came down, until it gathers itself.
Posture seated(const Moment& now) {
    const Posture sat{.hips = {0, 0.08, -0.03},
                      .torso = {6, 0, 0},
                      .head = {6, 0, 0},
                      .ankles = both(Vec3{0.17, 0.07, 0.23}),
                      .toes = both(-70.0),
                      .hands = both(Vec3{0.17, -0.17, -0.05}),
                      .ears = -30,
                      .eyes = 0};
    return mixed(sat, landing(now), ramp(now.progress, 0.55, 1));
}

Posture dashing(const Moment& now) {
    return {.hips = {0, 0.31, -0.08},
            .torso = {58, 0, 0},
            .head = {-52, 0, 0},
            .ankles = {{{0.07, 0.17, 0.09}, {0.07, 0.2, -0.36}}},
            .toes = {40, 120},
            .hands = both(Vec3{0.09, -0.16, -0.17}),
            .ears = 20 + 8 * now.wave(8),
            .eyes = 0.55,
            .wind = {0, 1, -6}};
}

}  // namespace gambol::playground::posture
