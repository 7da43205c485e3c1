#include "figure/body.hpp"

#include <algorithm>

#include "figure/postures.hpp"

namespace gambol::playground {
namespace {

constexpr std::uint32_t wool = 0xfffaf0, skin = 0xf2bf94, limb = 0x5b4058, dark = 0x2b1e30, blush = 0xf58f8f,
                        white = 0xffffff, scarf = 0xf03a3f, scarf_stripe = 0xffd451, boot = 0x2f6fe0,
                        straw = 0xffc93c, mist = 0x9fe8ff;

constexpr double leg_bone = 0.15, arm_bone = 0.115;
// The radius, in heights, that the shape is drawn for.
constexpr double drawn_radius = 0.3 / 1.6;
// In heights: how far ahead of its axis the postures at a wall touch it.
constexpr double wall_touch = 0.21;

/// From a Posture's three angles.
Quat turned(Vec3 angles) {
    return rotation_about(unit_z, angles.z) * rotation_about(unit_x, angles.x) *
           rotation_about(unit_y, angles.y);
}

Pose attached(const Pose& parent, Vec3 offset, Quat rotation = {}) {
    return {to_world(parent, offset), parent.rotation * rotation};
}

Vec3 mirrored(Vec3 left, double side) { return {left.x * side, left.y, left.z}; }

/// The knee or elbow between two bones of one length, bent toward `hint`.
Vec3 middle_joint(Vec3 root, Vec3 end, double bone, Vec3 hint) {
    const Vec3 along = normalized(end - root, -unit_y);
    const double bend = std::sqrt(std::max(0.0, bone * bone - length_squared(end - root) / 4));
    return lerp(root, end, 0.5) + normalized(hint - along * dot(hint, along)) * bend;
}

/// Builds a lamb one unit high.
class Builder {
public:
    Builder(std::vector<Part>& parts, const Bearing& bearing, const Posture& posture, double girth)
        : parts_(parts),
          bearing_(bearing),
          posture_(posture),
          girth_(girth),
          torso_{posture.hips, turned(posture.torso)},
          head_(attached(attached(torso_, {0, 0.3, 0.005}, turned(posture.head)), {0, 0.135, 0.015})) {}

    void add_outfit(Outfit outfit) {
        if (!outfit.capped) return;
        add_cap(parts_, attached(head_, {0, 0.17, -0.02}, turned({-14, 0, 8})), 1, outfit.powers,
                bearing_.wave(2.5));
    }

    void build() {
        add_torso();
        add_head();
        add_scarf();
        for (const std::size_t index : {0U, 1U}) {
            const double side = index == 0 ? 1 : -1;
            add_leg(index, side);
            add_arm(index, side);
            add_eye(side);
            add_ear(side);
        }
    }

private:
    Part& add_egg(const Pose& on, Vec3 offset, Vec3 radii, std::uint32_t colour) {
        const Quat turn = on.rotation;
        return parts_.emplace_back(Part{
            to_world(on, offset),
            {rotate(turn, unit_x * radii.x), rotate(turn, unit_y * radii.y), rotate(turn, unit_z * radii.z)},
            {},
            colour});
    }

    void add_ball(const Pose& on, Vec3 offset, double radius, std::uint32_t colour) {
        add_egg(on, offset, {radius, radius, radius}, colour);
    }

    void add_bone(Vec3 from, Vec3 to, Vec3 radii, std::uint32_t colour) {
        const Quat turn = rotation_between(unit_y, normalized(to - from, unit_y), unit_x);
        add_egg({lerp(from, to, 0.5), turn}, {}, radii, colour).reach = (to - from) / 2;
    }

    /// Curls spread evenly over an egg, from its top down to a share of its height.
    void add_fleece(const Pose& on, Vec3 radii, int curls, double cover, double curl_radius) {
        constexpr double golden_angle = 137.508;
        add_egg(on, {}, radii, wool);
        for (int curl = 0; curl < curls; ++curl) {
            const double y = 1 - 2 * cover * (curl + 0.5) / curls;
            const Vec3 out = direction(golden_angle * curl) * std::sqrt(1 - y * y);
            add_ball(on, Vec3{out.x * radii.x, y * radii.y, out.z * radii.z} * 0.8,
                     curl_radius * (1 + 0.12 * sine(curl * 100)), wool);
        }
    }

    void add_torso() {
        add_fleece(attached(torso_, {0, 0.105, 0}), {0.16 * girth_, 0.155, 0.148 * girth_}, 26, 1, 0.068);
        const Quat wag = turned({0.6 * posture_.ears + 20, 22 * bearing_.wave(1.5), 0});
        const Pose tail = attached(torso_, {0, 0.04, -0.15 * girth_}, wag);
        add_egg(tail, {0, 0, -0.055}, {0.042, 0.042, 0.06}, wool);
    }

    void add_head() {
        add_egg(head_, {}, {0.15, 0.135, 0.14}, skin).kind = Part::Kind::head;
        add_egg(head_, {0, -0.045, 0.09}, {0.088, 0.068, 0.08}, skin);
        add_egg(head_, {0, -0.018, 0.163}, {0.024, 0.015, 0.014}, limb);
        add_egg(head_, {0, -0.068, 0.15}, {0.028, 0.005 + 0.017 * posture_.mouth, 0.018}, dark);
        add_fleece(attached(head_, {0, 0.04, -0.035}, turned({-48, 0, 0})), {0.135, 0.125, 0.135}, 15, 0.55,
                   0.056);
        add_ball(head_, {0, 0.135, 0.07}, 0.052, wool);
    }

    void add_eye(double side) {
        const Pose eye = attached(head_, {0.064 * side, 0.028, 0.118}, turned({-8, 27 * side, 0}));
        const double open = posture_.eyes;
        add_egg(eye, {}, {0.03 - 0.005 * open, 0.006 + 0.031 * open, 0.014}, dark);
        add_ball(eye, {0.007, 0.014 * open, 0.008}, 0.001 + 0.008 * open, white);
        add_egg(attached(head_, {0.105 * side, -0.035, 0.087}, turned({12, 48 * side, 0})), {},
                {0.028, 0.02, 0.01}, blush);
    }

    void add_ear(double side) {
        const double lift = std::clamp(posture_.ears - 16, -70.0, 60.0), sweep = 30 * bearing_.pace - 6;
        const Quat turn = rotation_about(unit_y, sweep * side) * rotation_about(unit_z, lift * side);
        const Pose ear = attached(head_, {0.135 * side, 0.04, -0.005}, turn);
        add_egg(ear, {0.085 * side, 0, 0}, {0.1, 0.046, 0.024}, limb);
        add_egg(ear, {0.095 * side, 0, 0.012}, {0.07, 0.029, 0.016}, blush);
    }

    void add_leg(std::size_t index, double side) {
        const Vec3 hip = posture_.hips + Vec3{0.065 * side * girth_, 0, 0};
        const Vec3 ankle = mirrored(posture_.ankles[index], side * girth_);
        const Pose foot{ankle, rotation_about(unit_x, posture_.toes[index])};
        const Vec3 ahead = cross(ankle - hip, unit_x);
        const Vec3 knee = middle_joint(hip, ankle, leg_bone, normalized(ahead) + unit_x * (0.25 * side));
        add_bone(hip, knee, {0.034, 0.034, 0.034}, limb);
        add_bone(knee, ankle, {0.029, 0.029, 0.029}, limb);
        add_bone(lerp(ankle, knee, 0.3), lerp(ankle, knee, 0.05), {0.042, 0.025, 0.042}, boot);
        add_egg(foot, {0, 0, 0.028}, {0.053, ankle_height, 0.082}, boot).kind =
            index == 0 ? Part::Kind::left_foot : Part::Kind::right_foot;
    }

    void add_arm(std::size_t index, double side) {
        const Pose shoulder = attached(torso_, {0.14 * side * girth_, 0.215, 0});
        const Vec3 hand = to_world(shoulder, mirrored(posture_.hands[index], side));
        const Vec3 elbow =
            middle_joint(shoulder.position, hand, arm_bone, rotate(torso_.rotation, {0.6 * side, -0.3, -1}));
        add_ball(shoulder, {}, 0.055, wool);
        add_bone(shoulder.position, elbow, {0.028, 0.028, 0.028}, limb);
        add_bone(elbow, hand, {0.026, 0.026, 0.026}, limb);
        add_ball({hand}, {}, 0.041, skin);
    }

    /// Its two ends lie on the back until the wind lifts them, and ripple more toward their tips.
    void add_scarf() {
        add_egg(torso_, {0, 0.295, 0}, {0.135, 0.047, 0.135}, scarf);
        const Vec3 back = rotate(torso_.rotation, -unit_z), knot = to_world(torso_, {0, 0.29, -0.15});
        add_ball({knot}, {}, 0.04, scarf);
        const double gust = std::min(length(posture_.wind) / 2.5, 1.0);
        for (const int links : {5, 4}) {
            const double side = links == 5 ? 1 : -1;
            Vec3 from = knot;
            for (int link = 0; link < links; ++link) {
                const double lag = 0.2 * link + 0.2 * side, ripple = gust * (0.2 + 0.12 * link);
                Vec3 along = normalized(posture_.wind - unit_y) +
                             Vec3{0.22 * side + 0.5 * ripple * bearing_.wave(2.5, lag),
                                  ripple * bearing_.wave(4, lag), 0};
                along += back * std::max(0.0, 1.05 * girth_ / (1 + link * link) - dot(along, back));
                const Vec3 to = from + normalized(along, back) * (0.048 + 0.045 * gust);
                add_ribbon(from, to, link == links - 2 ? scarf_stripe : scarf);
                from = to;
            }
        }
    }

    /// Broad from side to side, whichever way it trails.
    void add_ribbon(Vec3 from, Vec3 to, std::uint32_t colour) {
        const Vec3 along = normalized(to - from), face = normalized(cross(unit_x, along), unit_z);
        parts_.push_back({lerp(from, to, 0.5),
                          {cross(along, face) * 0.042, along * 0.018, face * 0.02},
                          (to - from) / 2,
                          colour});
    }

    std::vector<Part>& parts_;
    const Bearing& bearing_;
    const Posture& posture_;
    double girth_;
    Pose torso_, head_;
};

/// Each part stays as light or as dark as it was, so that a face still reads.
void turn_to_metal(std::span<Part> parts) {
    for (Part& part : parts) {
        const std::uint32_t green = part.colour >> 8U & 0xffU;
        part.colour = 0x283444 + 0x010101 * (green / 2);
        part.shine = 1;
    }
}

/// A fan of feathers on each side of a cap.
void add_wings(std::vector<Part>& parts, double height, double flap) {
    for (const double side : {1.0, -1.0}) {
        const Vec3 root = Vec3{0.1 * side, 0.04, -0.01} * height;
        for (int feather = 0; feather < 4; ++feather) {
            const double lift = 58 - 17 * feather + 16 * flap, span = (0.16 - 0.018 * feather) * height;
            const Vec3 along = normalized(Vec3{side * cosine(lift), sine(lift), -0.45});
            Part vane = rod(root + along * span, root + along * (1.01 * span), 0.036 * height, white);
            vane.axes[1] = along * span;
            vane.glow = 0.3F;
            parts.push_back(vane);
        }
    }
}

/// What is squashed bulges, but not along Z, where a planted foot would slide.
void resize(std::span<Part> parts, double height, double stretch) {
    const Vec3 scale = Vec3{1 / std::sqrt(std::max(stretch, 0.6)), stretch, 1} * height;
    const auto scaled = [&](Vec3 a) { return Vec3{a.x * scale.x, a.y * scale.y, a.z * scale.z}; };
    for (Part& part : parts) {
        part.centre = scaled(part.centre);
        part.reach = scaled(part.reach);
        for (Vec3& axis : part.axes) axis = scaled(axis);
    }
}

}  // namespace

void carry(std::span<Part> parts, Vec3 pivot, const Pose& to) {
    for (Part& part : parts) {
        part.centre = to_world(to, part.centre - pivot);
        part.reach = rotate(to.rotation, part.reach);
        for (Vec3& axis : part.axes) axis = rotate(to.rotation, axis);
    }
}

Part rod(Vec3 from, Vec3 to, double radius, std::uint32_t colour) {
    const Quat turn = rotation_between(unit_y, normalized(to - from, unit_y), unit_x);
    return {lerp(from, to, 0.5),
            {rotate(turn, unit_x * radius), rotate(turn, unit_y * radius), rotate(turn, unit_z * radius)},
            (to - from) / 2,
            colour};
}

void add_cap(std::vector<Part>& parts, const Pose& pose, double height, Powers shown, double flap) {
    const std::size_t first = parts.size();
    const auto add = [&](Vec3 centre, double radius, double thickness, std::uint32_t colour) {
        parts.push_back(
            {centre * height,
             {unit_x * (radius * height), unit_y * (thickness * height), unit_z * (radius * height)},
             {},
             colour});
    };
    const std::uint32_t cloth = (shown & powers::vanish_cap) != 0 ? mist : straw;
    add({}, 0.19, 0.018, cloth);
    add({0, 0.022, 0}, 0.122, 0.035, boot);
    add({0, 0.04, 0}, 0.105, 0.058, cloth);
    add({0.115, 0.035, 0.03}, 0.03, 0.03, scarf);
    if ((shown & powers::metal_cap) != 0) turn_to_metal(std::span(parts).subspan(first));
    if ((shown & powers::wing_cap) != 0) add_wings(parts, height, flap);
    carry(std::span(parts).subspan(first), {}, pose);
}

void build_body(std::vector<Part>& parts, const Bearing& bearing, double height, double radius,
                Outfit outfit) {
    const std::size_t first = parts.size();
    const Posture posture = posture_of(bearing, height);
    Builder builder(parts, bearing, posture, std::clamp(std::sqrt(radius / height / drawn_radius), 0.7, 1.5));
    builder.build();
    const std::size_t lamb = parts.size() - first;
    builder.add_outfit(outfit);
    const std::span body = std::span(parts).subspan(first);
    if ((outfit.powers & powers::metal_cap) != 0) turn_to_metal(body.first(lamb));

    // On the ground it keeps within the motor's body. At full height, a jump may stretch it a little beyond.
    double top = 0;
    for (const Part& part : body.first(lamb)) top = std::max(top, part.centre.y + part.extent(unit_y));
    const double room = bearing.height > 0 ? bearing.height / height : 1;
    const double ceiling = room + power(room, 8) * std::max(0.0F, bearing.stretch);
    resize(body, height, std::min(1.0 + bearing.stretch, ceiling / top) * (1 - 0.6 * bearing.flat));

    const Vec3 pivot = unit_y * (posture.pivot * height);
    carry(body, pivot,
          {pivot + unit_z * (posture.at_wall * (radius - wall_touch * height)),
           turned(posture.turn + Vec3{bearing.tumble, bearing.twirl, bearing.cartwheel})});
}

}  // namespace gambol::playground
