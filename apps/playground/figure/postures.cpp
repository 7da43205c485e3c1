#include "figure/postures.hpp"

#include <algorithm>

namespace gambol::playground {
namespace {

/// Moves every joint of `posture` this share of the way to `other`.
Posture mixed(Posture posture, const Posture& other, double share) {
    for (const auto member : {&Posture::hips, &Posture::torso, &Posture::head, &Posture::wind})
        posture.*member = lerp(posture.*member, other.*member, share);
    for (const auto member : {&Posture::ears, &Posture::eyes, &Posture::mouth})
        posture.*member = std::lerp(posture.*member, other.*member, share);
    for (std::size_t side = 0; side < 2; ++side) {
        posture.ankles[side] = lerp(posture.ankles[side], other.ankles[side], share);
        posture.hands[side] = lerp(posture.hands[side], other.hands[side], share);
        posture.toes[side] = std::lerp(posture.toes[side], other.toes[side], share);
    }
    return posture;
}

/// 0 up to `low` and 1 from `high`, and smooth between.
double ramp(double value, double low, double high) {
    const double share = std::clamp((value - low) / (high - low), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

template <class Value>
std::array<Value, 2> both(Value value) {
    return {value, value};
}

/// A planted foot goes back just as fast as the body goes on. The legs are short, so a long stride is mostly
/// flight.
void stride(Posture& posture, const Bearing& bearing, double height, double longest_contact, double lift) {
    constexpr double walking_duty = 0.55;
    const double length = bearing.stride_length / height;
    const double duty = length * walking_duty > longest_contact ? longest_contact / length : walking_duty;
    const double contact = length * duty;
    for (std::size_t side = 0; side < 2; ++side) {
        const double phase = std::fmod(bearing.phase + 0.5 * static_cast<double>(side), 1.0);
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

Posture standing(const Bearing& bearing) {
    const double breath = bearing.wave(0.4);
    const double glance = ramp(bearing.wave(0.1, 0.3), 0.6, 0.9) - ramp(-bearing.wave(0.1, 0.3), 0.6, 0.9);
    return {.hips = {0, 0.33 + 0.005 * breath, 0},
            .torso = {-1.5 * breath, 5 * glance, 0},
            .head = {2 * bearing.wave(0.4, 0.15), 28 * glance, 5 * glance},
            .hands = both(Vec3{0.1 + 0.008 * breath, -0.2, 0.03}),
            .ears = 4 * bearing.wave(0.4, 0.25),
            .wind = {0.1 * bearing.wave(0.2), 0, -0.15}};
}

Posture upright(const Bearing& bearing, double height) {
    const double run = ramp(bearing.pace, 0.15, 0.8), swing = cosine(360 * (bearing.phase + 0.04));
    const double bounce = -cosine(720 * (bearing.phase - 0.06));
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
    stride(posture, bearing, height, 0.34, 0.05 + 0.13 * run);
    return mixed(standing(bearing), posture, bearing.walking);
}

/// On all fours, as lambs are.
Posture crouching(const Bearing& bearing, double height) {
    const Posture still{.hips = {0, 0.17 + 0.003 * bearing.wave(0.5), -0.16},
                        .torso = {72, 0, 0},
                        .head = {-62, 0, 0},
                        .ankles = both(Vec3{0.13, ankle_height, -0.1}),
                        .hands = both(Vec3{0.02, -0.03, 0.19}),
                        .ears = -14};
    Posture posture = still;
    const double swing = cosine(360 * bearing.phase);
    posture.torso.z = 6 * swing;
    posture.hands[0].y -= 0.09 * swing;
    posture.hands[1].y += 0.09 * swing;
    stride(posture, bearing, height, 0.3, 0.05);
    for (Vec3& ankle : posture.ankles) ankle.z -= 0.12;
    return mixed(still, posture, bearing.walking);
}

Posture sliding(const Bearing& bearing) {
    const double wobble = bearing.wave(2.5);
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

/// A leap with one knee and the other fist up, a tuck at the top, and a flail as the fall gathers speed.
Posture airborne(const Bearing& bearing) {
    Posture leap{.hips = {0, 0.35, 0},
                 .torso = {4, -14.0 * bearing.lead, 0},
                 .head = {-14, 12.0 * bearing.lead, 0},
                 .ankles = {{{0.13, 0.25, 0.15}, {0.1, 0.08, -0.13}}},
                 .toes = {15, 70},
                 .hands = {{{0.14, -0.12, -0.14}, {0.15, 0.16, 0.09}}},
                 .mouth = 0.8};
    if (bearing.lead < 0) {
        std::swap(leap.ankles[0], leap.ankles[1]);
        std::swap(leap.toes[0], leap.toes[1]);
        std::swap(leap.hands[0], leap.hands[1]);
    }
    const Posture tuck{
        .hips = {0, 0.36, 0},
        .torso = {12, 0, 0},
        .head = {-10, 0, 0},
        .ankles = {{{0.12, 0.22, 0.04 + 0.07 * bearing.lead}, {0.12, 0.22, 0.04 - 0.07 * bearing.lead}}},
        .toes = both(30.0),
        .hands = both(Vec3{0.23, 0.04, 0}),
        .mouth = 0.6};
    const double kick = bearing.wave(3.5), circle = bearing.wave(3.5, 0.25);
    const Posture flail{
        .torso = {-4, 0, 0},
        .head = {16, 0, 0},
        .ankles = {{{0.11, 0.09 + 0.04 * circle, 0.09 * kick}, {0.11, 0.09 - 0.04 * circle, -0.09 * kick}}},
        .toes = both(20.0),
        .hands = {{{0.19, 0.12 + 0.05 * kick, 0.07 * circle}, {0.19, 0.12 - 0.05 * kick, -0.07 * circle}}},
        .mouth = 1};
    Posture posture =
        mixed(mixed(tuck, leap, ramp(bearing.rising, 0.5, 4.5)), flail, ramp(-bearing.rising, 2, 8));
    posture.wind.y = std::clamp(0.7 - 0.2 * bearing.rising, -0.3, 3.0);
    return posture;
}

Posture landing() {
    return {.hips = {0, 0.2, -0.05},
            .torso = {32, 0, 0},
            .head = {-16, 0, 0},
            .ankles = both(Vec3{0.14, ankle_height, 0}),
            .hands = both(Vec3{0.2, -0.1, 0.06}),
            .ears = -25,
            .eyes = 0.5};
}

Posture rolling() {
    return {.hips = {0, 0.24, -0.16},
            .torso = {75, 0, 0},
            .head = {50, 0, 0},
            .ankles = both(Vec3{0.09, 0.09, -0.07}),
            .toes = both(70.0),
            .hands = both(Vec3{0, -0.12, 0.14}),
            .ears = -35,
            .eyes = 0};
}

Posture diving() {
    return {.hips = {0, 0.27, -0.2},
            .torso = {92, 0, 0},
            .head = {-58, 0, 0},
            .ankles = both(Vec3{0.06, 0.33, -0.5}),
            .toes = both(150.0),
            .hands = both(Vec3{0.01, 0.23, 0.1}),
            .mouth = 0.7,
            .wind = {0, 1, -3}};
}

Posture hanging(const Bearing& bearing) {
    const double sway = bearing.wave(0.6);
    return {.hips = {0, 0.42, 0.01 * sway},
            .torso = {3, 0, 0},
            .head = {-28, 0, 0},
            .ankles = {{{0.06, 0.12, 0.04 * sway}, {0.06, 0.14, -0.05 - 0.04 * sway}}},
            .toes = both(55.0),
            .hands = both(Vec3{0.05, 0.28, 0.13}),
            .ears = -18};
}

Posture swimming(const Bearing& bearing) {
    const double kick = bearing.wave(2.4), reach = bearing.wave(0.8), sweep = bearing.wave(0.8, 0.25);
    return {.hips = {0, 0.38 + 0.015 * sweep, -0.16},
            .torso = {66, 0, 0},
            .head = {-55, 0, 0},
            .ankles = {{{0.07, 0.28 + 0.09 * kick, -0.42}, {0.07, 0.28 - 0.09 * kick, -0.42}}},
            .toes = {130 + 25 * kick, 130 - 25 * kick},
            .hands = both(Vec3{0.11 + 0.1 * sweep, 0.05 + 0.14 * reach, 0.11}),
            .ears = 12 * sweep,
            .wind = {0, 1, -0.9}};
}

Posture flying(const Bearing& bearing) {
    const double flap = bearing.wave(2);
    return {.hips = {0, 0.42 - 0.015 * flap, -0.14},
            .torso = {55, 0, 0},
            .head = {-50, 0, 0},
            .ankles = {{{0.05, 0.27, -0.4}, {0.05, 0.38, -0.34}}},
            .toes = both(125.0),
            .hands = both(Vec3{0.27, 0.04 + 0.04 * flap, -0.03 - 0.07 * flap}),
            .ears = 25 + 28 * bearing.wave(2, 0.15),
            .mouth = 0.6,
            .wind = {0, 1.3, -3}};
}

Posture reeling(const Bearing& bearing) {
    return {.hips = {0, 0.33, -0.04},
            .torso = {-30, 0, 0},
            .head = {-8, 14 * bearing.wave(3), 12 * bearing.wave(3, 0.25)},
            .ankles = {{{0.13, 0.27, 0.22}, {0.11, 0.09, 0.12}}},
            .toes = {-60, -30},
            .hands = {{{0.15, 0.1, 0.15}, {0.18, -0.02, 0.14}}},
            .ears = 50,
            .eyes = 0,
            .mouth = 1};
}

Posture posture_for(Animation animation, const Bearing& bearing, double height) {
    switch (animation) {
        case Animation::idle:
        case Animation::run:
            return upright(bearing, height);
        case Animation::crouch:
            return crouching(bearing, height);
        case Animation::slide:
            return sliding(bearing);
        case Animation::rise:
        case Animation::fall:
            return airborne(bearing);
        case Animation::land:
            return landing();
        case Animation::roll:
            return rolling();
        case Animation::dive:
            return diving();
        case Animation::hang:
            return hanging(bearing);
        case Animation::swim:
            return swimming(bearing);
        case Animation::fly:
            return flying(bearing);
        case Animation::hurt:
            return reeling(bearing);
    }
    return {};
}

/// What goes on top of any animation. It leaves the feet where they are.
void embellish(Posture& posture, const Bearing& bearing) {
    posture.torso += {0.7 * bearing.lean_forward - 24 * bearing.bump, 0, bearing.lean_right};
    posture.hips += Vec3{-0.003 * bearing.lean_right, 0, -0.05 * bearing.bump};
    posture.head += {-0.4 * bearing.lean_forward, 0.08 * bearing.turning, -0.4 * bearing.lean_right};
    for (Vec3& hand : posture.hands) hand = lerp(hand, {0.06, 0.06, 0.2}, bearing.bump);
    posture.ears += bearing.flop;
    posture.wind += {0.006 * bearing.turning * bearing.pace, 0.8 * bearing.pace, -3 * bearing.pace};
    const double blink = ramp(bearing.wave(0.3, 0.4), 0.985, 0.997);
    posture.eyes *= (1 - blink) * (1 - ramp(bearing.bump, 0.15, 0.4));
}

}  // namespace

Posture posture_of(const Bearing& bearing, double height) {
    // Less weight than this moves no joint by a visible amount.
    constexpr double faintest_weight = 1e-5;
    Posture posture;
    double total = 0;
    for (std::size_t index = 0; index < animation_count; ++index) {
        const double weight = bearing.weights[index];
        if (weight < faintest_weight) continue;
        total += weight;
        posture = mixed(posture, posture_for(static_cast<Animation>(index), bearing, height), weight / total);
    }
    embellish(posture, bearing);
    return posture;
}

}  // namespace gambol::playground
