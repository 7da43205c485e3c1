#include "figure/postures.hpp"

#include "figure/clips.hpp"

namespace gambol::playground {
namespace {

/// What goes on top of any clip. It leaves the feet where they are.
void embellish(Posture& posture, const Bearing& bearing) {
    posture.torso += {0.7 * bearing.lean_forward - 24 * bearing.bump, 0, bearing.lean_right};
    posture.hips += Vec3{-0.003 * bearing.lean_right, 0, -0.05 * bearing.bump};
    posture.head += {-0.4 * bearing.lean_forward, 0.08 * bearing.turning, -0.4 * bearing.lean_right};
    for (Vec3& hand : posture.hands) hand = lerp(hand, {0.06, 0.06, 0.2}, bearing.bump);
    const double toss = 1 - bearing.toss, throwing = ramp(toss, 0, 0.1) - ramp(toss, 0.7, 1);
    const double swing = ramp(toss, 0.05, 0.45);
    posture.torso.y += throwing * (45 - 85 * swing);
    posture.head.y -= throwing * (30 - 62 * swing);
    posture.hands[1] = lerp(posture.hands[1], lerp({-0.1, 0.12, 0.18}, {0.17, 0.05, 0.2}, swing), throwing);
    for (Vec3& hand : posture.hands) hand = lerp(hand, {0.03, -0.02, 0.25}, bearing.carrying);
    posture.torso.x -= 12 * bearing.carrying;
    posture.ears += bearing.flop;
    posture.wind += {0.006 * bearing.turning * bearing.pace, 0.8 * bearing.pace, -3 * bearing.pace};
    const double blink = ramp(bearing.wave(0.3, 0.4), 0.985, 0.997);
    posture.eyes *= (1 - blink) * (1 - ramp(bearing.bump, 0.15, 0.4));
}

}  // namespace

Posture mixed(Posture posture, const Posture& other, double share) {
    for (const auto member :
         {&Posture::hips, &Posture::torso, &Posture::head, &Posture::wind, &Posture::turn})
        posture.*member = lerp(posture.*member, other.*member, share);
    for (const auto member :
         {&Posture::ears, &Posture::eyes, &Posture::mouth, &Posture::pivot, &Posture::at_wall})
        posture.*member = std::lerp(posture.*member, other.*member, share);
    for (std::size_t side = 0; side < 2; ++side) {
        posture.ankles[side] = lerp(posture.ankles[side], other.ankles[side], share);
        posture.hands[side] = lerp(posture.hands[side], other.hands[side], share);
        posture.toes[side] = std::lerp(posture.toes[side], other.toes[side], share);
    }
    return posture;
}

Posture mirrored(Posture posture) {
    std::swap(posture.ankles[0], posture.ankles[1]);
    std::swap(posture.toes[0], posture.toes[1]);
    std::swap(posture.hands[0], posture.hands[1]);
    for (Vec3* angles : {&posture.torso, &posture.head}) *angles = {angles->x, -angles->y, -angles->z};
    return posture;
}

Posture posture_of(const Bearing& bearing, double height) {
    // Less weight than this moves no joint by a visible amount.
    constexpr double faintest_weight = 1e-5;
    Posture posture;
    double total = 0;
    for (const Layer& layer : bearing.layers) {
        if (layer.weight < faintest_weight) continue;
        total += layer.weight;
        const Posture own = clips()[layer.clip].posture({bearing, layer.progress, height});
        posture = mixed(posture, own, layer.weight / total);
    }
    embellish(posture, bearing);
    return posture;
}

}  // namespace gambol::playground
