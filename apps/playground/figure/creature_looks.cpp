// The looks of enemies, and of the owl. Whatever must not be landed on has spikes on top.
#include "figure/sketch.hpp"

namespace gambol::playground::look {

using namespace paint;

namespace {

/// Spread evenly over the upper `cover` of a ball.
void bristle(const Sketch& sketch, Vec3 centre, double reach, int count, double cover, std::uint32_t colour) {
    constexpr double golden_angle = 137.508;
    for (int spike = 0; spike < count; ++spike) {
        const double y = 1 - 2 * cover * (spike + 0.5) / count;
        const Vec3 out = direction(golden_angle * spike) * std::sqrt(1 - y * y) + unit_y * y;
        sketch.spike(centre + out * (0.45 * reach), centre + out * reach, 0.17 * reach, colour);
    }
}

void wings(const Sketch& sketch, Vec3 root, double span, double rate, std::uint32_t colour) {
    const double lift = 20 + 25 * sketch.wave(rate);
    for (const double side : {1.0, -1.0}) {
        const std::size_t first = sketch.parts.size();
        sketch.egg(unit_x * (side * span / 2), Vec3{0.5, 0.07, 0.27} * span, colour);
        sketch.move(first, {{root.x * side, root.y, root.z}, rotation_about(unit_z, side * lift)});
    }
}

}  // namespace

void dart(const Sketch& sketch) {
    sketch.spike({0, -0.25, -0.3}, {0, -0.25, 0.9}, 0.3, red);
    sketch.drum({0, -0.25, -0.35}, {0, -0.25, -0.2}, 0.32, cream);
    sketch.spike({0, -0.25, -0.55}, {0, -0.25, -1.1 - 0.1 * sketch.wave(6)}, 0.18, gold).glow = 1;
    wings(sketch, {0.2, -0.25, -0.3}, 0.5, 0, iron);
}

void clam(const Sketch& sketch) {
    sketch.egg({0, 0.16, 0}, {1.1, 0.22, 0.95}, violet);
    sketch.egg({0, 0.28, 0}, {0.9, 0.14, 0.78}, pink);
    sketch.ball({0, 0.5, 0.3}, 0.2, white).shine = 0.4F;
    const std::size_t first = sketch.parts.size();
    sketch.egg({0, 0.08, 0.85}, {1.1, 0.22, 0.95}, violet);
    for (int tooth = -2; tooth <= 2; ++tooth) {
        const Vec3 root = direction(28 * tooth) * 0.85 + unit_z * 0.85;
        sketch.spike(root, root - unit_y * 0.3, 0.1, cream);
    }
    sketch.move(first, {{0, 0.3, -0.85}, rotation_about(unit_x, -26 - 12 * sketch.wave(0.5))});
}

/// A kettle on two wheels, with a key that winds down on its back. Its top is smooth, since it can be landed
/// on.
void robot(const Sketch& sketch) {
    sketch.egg({0, 0.6, 0}, {0.44, 0.42, 0.44}, violet).shine = 0.3F;
    sketch.drum({0, 0.48, 0}, {0, 0.54, 0}, 0.46, steel).shine = 0.5F;
    sketch.egg({0, 1.02, 0}, {0.2, 0.09, 0.2}, red).glow = static_cast<float>(0.6 + 0.4 * sketch.wave(1.5));
    sketch.egg({0, 0.74, 0.27}, {0.3, 0.15, 0.18}, ink);
    for (const double side : {1.0, -1.0}) {
        sketch.ball({0.12 * side, 0.75, 0.4}, 0.065, gold).glow = 1;
        sketch.drum({0.42 * side, 0.28, 0}, {0.56 * side, 0.28, 0}, 0.28, ink);
        sketch.egg({0.57 * side, 0.28, 0}, {0.05, 0.14, 0.14}, steel);
        const Vec3 wing{sketch.wave(0.5), sketch.wave(0.5, 0.25), 0};
        sketch.ball(Vec3{0, 0.68, -0.6} + wing * (0.11 * side), 0.085, gold);
    }
    sketch.stick({0, 0.68, -0.4}, {0, 0.68, -0.6}, 0.04, gold);
}

void boar(const Sketch& sketch) {
    sketch.egg({0, 0.65, 0}, {0.6, 0.54, 0.64}, 0x7a4a3a);
    sketch.drum({0, 0.55, 0.5}, {0, 0.55, 0.74}, 0.19, pink);
    for (const double side : {1.0, -1.0}) {
        sketch.spike({0.25 * side, 0.42, 0.55}, {0.38 * side, 0.75, 0.8}, 0.08, cream);
        sketch.spike({0.33 * side, 1, 0.15}, {0.5 * side, 1.28, 0.15}, 0.14, ink);
    }
    sketch.eyes({0.2, 0.86, 0.5}, 0.1);
    sketch.feet(0.3, 0.18, ink);
}

void spark(const Sketch& sketch) {
    const Vec3 centre{0, -0.1, 0};
    sketch.ball(centre, 0.26, 0xfff9a8).glow = 1;
    for (int bolt = 0; bolt < 7; ++bolt) {
        const double turn = 137.5 * (bolt + std::floor(12 * sketch.seconds));
        const Vec3 out = direction(turn) * cosine(25 * bolt - 75) + unit_y * sine(25 * bolt - 75);
        const Vec3 kink = centre + out * 0.42 + direction(turn + 90) * 0.13;
        sketch.stick(centre, kink, 0.03, sky).glow = 1;
        sketch.spike(kink, centre + out * 0.65, 0.035, sky).glow = 1;
    }
}

void beetle(const Sketch& sketch) {
    sketch.egg({0, 0.3, -0.06}, {0.48, 0.32, 0.52}, red);
    sketch.ball({0, 0.28, 0.4}, 0.24, ink);
    sketch.eyes({0.11, 0.37, 0.56}, 0.09);
    sketch.feet(0.36, 0.13, ink);
    if (sketch.distant) return;
    for (int spot = 0; spot < 5; ++spot)
        sketch.egg(direction(72 * spot + 36) * 0.27 + Vec3{0, 0.5, -0.06}, {0.1, 0.075, 0.1}, ink);
}

void frog(const Sketch& sketch) {
    const double breath = 0.02 * sketch.wave(1);
    sketch.egg({0, 0.26, 0}, {0.46, 0.27 + breath, 0.44}, teal);
    sketch.egg({0, 0.18, 0.14}, {0.36, 0.17, 0.34 + breath}, cream);
    sketch.eyes({0.2, 0.52, 0.2}, 0.13);
    sketch.feet(0.45, 0.15, orange);
}

void snowman(const Sketch& sketch) {
    sketch.ball({0, 0.5, 0}, 0.58, white);
    sketch.ball({0, 1.25, 0}, 0.38, white);
    sketch.egg({0, 0.98, 0}, {0.4, 0.1, 0.4}, teal);
    sketch.spike({0, 1.22, 0.33}, {0, 1.2, 0.72}, 0.08, orange);
    sketch.spike({0, 1.55, 0}, {0, 2, 0}, 0.22, sky);
    sketch.eyes({0.14, 1.36, 0.3}, 0.07);
}

void bee(const Sketch& sketch) {
    const Vec3 centre{0, 0.42 + 0.04 * sketch.wave(1), 0};
    sketch.egg(centre, {0.4, 0.38, 0.55}, gold);
    for (const double z : {-0.25, 0.05})
        sketch.drum(centre + unit_z * (z - 0.05), centre + unit_z * (z + 0.05), z < 0 ? 0.37 : 0.41, ink);
    sketch.eyes(centre + Vec3{0.15, 0.1, 0.44}, 0.11);
    wings(sketch, centre + Vec3{0.2, 0.28, 0}, 0.7, 5, 0xdff6ff);
}

void cactus(const Sketch& sketch) {
    constexpr std::uint32_t green = 0x1f9a50;
    sketch.stick({0, 0.3, 0}, {0, 1.05, 0}, 0.4, green);
    for (const double side : {1.0, -1.0}) {
        const Vec3 elbow{0.72 * side, 0.6 + 0.12 * side, 0};
        sketch.stick({0, elbow.y, 0}, elbow, 0.16, green);
        sketch.stick(elbow, elbow + unit_y * 0.4, 0.16, green);
    }
    bristle(sketch, {0, 1.05, 0}, 0.62, 12, 0.7, cream);
    bristle(sketch, {0, 0.4, 0}, 0.6, 10, 0.7, cream);
}

/// It is drawn high, clear of the head of whoever hangs from it.
void owl(const Sketch& sketch) {
    const std::size_t first = sketch.parts.size();
    sketch.egg({0, 0.5, 0}, {0.34, 0.42, 0.32}, wood);
    sketch.egg({0, 0.38, 0.1}, {0.26, 0.28, 0.25}, cream);
    sketch.eyes({0.14, 0.68, 0.22}, 0.13);
    sketch.spike({0, 0.58, 0.3}, {0, 0.48, 0.43}, 0.05, gold);
    for (const double side : {1.0, -1.0})
        sketch.spike({0.18 * side, 0.8, 0}, {0.3 * side, 1.05, 0}, 0.09, wood);
    wings(sketch, {0.25, 0.55, -0.03}, 0.9, 1.5, pale_wood);
    sketch.move(first, {unit_y * 0.35});
}

void snail(const Sketch& sketch) {
    constexpr std::uint32_t flesh = 0xc8e060;
    sketch.egg({0, 0.1, 0}, {0.26, 0.12, 0.62 + 0.04 * sketch.wave(1)}, flesh);
    sketch.stick({0, 0.15, 0.42}, {0, 0.42, 0.52}, 0.15, flesh);
    for (const double side : {1.0, -1.0})
        sketch.stick({0.05 * side, 0.45, 0.52}, {0.13 * side, 0.72, 0.56}, 0.03, flesh);
    sketch.eyes({0.13, 0.74, 0.56}, 0.08);
    const std::size_t first = sketch.parts.size();
    shell(sketch);
    sketch.move(first, {{0, 0.12, -0.1}, rotation_about(unit_x, -10)});
}

void hedgehog(const Sketch& sketch) {
    sketch.egg({0, 0.26, 0}, {0.42, 0.3, 0.45}, violet);
    sketch.spike({0, 0.22, 0.3}, {0, 0.16, 0.72}, 0.2, cream);
    sketch.ball({0, 0.17, 0.73}, 0.06, ink);
    sketch.eyes({0.12, 0.34, 0.44}, 0.07);
    bristle(sketch, {0, 0.22, -0.08}, 0.66, 16, 0.42, 0xe6d6ff);
}

}  // namespace gambol::playground::look
