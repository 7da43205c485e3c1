// The strokes that objects' looks are made of.
#pragma once

#include "figure/looks.hpp"

namespace gambol::playground {

namespace paint {
inline constexpr std::uint32_t white = 0xffffff, cream = 0xfff1d0, ink = 0x2b1e30, iron = 0x4a5068,
                               gold = 0xffc21a, wood = 0xa8622f, pale_wood = 0xe3a55c, red = 0xf03a3f,
                               orange = 0xff8a1e, sky = 0x6fdcff, violet = 0x8a55e0, teal = 0x19b8a6,
                               pink = 0xff86ac, steel = 0xc3ccdc;
}

/// A look is drawn in metres, at its type's usual size, with +Z ahead. All of it is then scaled to fit.
struct Sketch : Showing {
    std::vector<Part>& parts;
    const ObjectFacts& facts;
    double radius, height;  ///< Before that scaling, for a look that stretches.

    double wave(double rate, double lag = 0) const { return sine(360 * (seconds * rate - lag)); }
    /// From 0 up to 1, over and over.
    double cycle(double rate, double lead = 0) const { return std::fmod(seconds * rate + lead, 1); }

    Part& egg(Vec3 centre, Vec3 radii, std::uint32_t colour) const {
        return parts.emplace_back(
            Part{centre, {unit_x * radii.x, unit_y * radii.y, unit_z * radii.z}, {}, colour});
    }
    Part& ball(Vec3 centre, double size, std::uint32_t colour) const {
        return egg(centre, {size, size, size}, colour);
    }
    Part& stick(Vec3 from, Vec3 to, double size, std::uint32_t colour) const {
        return parts.emplace_back(rod(from, to, size, colour));
    }
    /// Round at its root, and nearly a point at its tip.
    Part& spike(Vec3 root, Vec3 tip, double size, std::uint32_t colour) const {
        Part& part = stick(root, tip, size, colour);
        part.taper = 0.15F;
        return part;
    }
    /// A cylinder with nearly flat ends.
    Part& drum(Vec3 from, Vec3 to, double size, std::uint32_t colour) const {
        Part& part = stick(from, to, size, colour);
        part.axes[1] = part.axes[1] * 0.08;
        return part;
    }
    /// Upright and across Z, with these half sizes.
    Part& board(Vec3 centre, Vec3 half, std::uint32_t colour) const {
        Part& part = egg(centre, {half.x, 0.02, half.z}, colour);
        part.reach = unit_y * half.y;
        return part;
    }
    /// A pair, of which `left` is one.
    void eyes(Vec3 left, double size) const {
        if (distant) return;
        for (const double side : {1.0, -1.0}) {
            const Vec3 centre{left.x * side, left.y, left.z};
            ball(centre, size, paint::white).glow = 0.5F;
            ball(centre + unit_z * (0.6 * size), 0.55 * size, paint::ink);
        }
    }
    /// A pair that patter.
    void feet(double apart, double size, std::uint32_t colour) const {
        for (const double side : {1.0, -1.0})
            egg({apart * side, 0.5 * size, size * (0.4 + side * wave(2))}, {size, 0.6 * size, 1.4 * size},
                colour);
    }
    /// Turns the parts from the `first` on about their origin, and moves that to `to.position`.
    void move(std::size_t first, const Pose& to) const { carry(std::span(parts).subspan(first), {}, to); }
};

namespace look {

using Maker = void(const Sketch& sketch);
Maker coin, ring, gold_ring, prize, cap, shell, barrel, power_up;
Maker flag, cage, well, door, cannon, bollard, tornado, whirlpool, wind, flame, pole, crate, sign, spring,
    spikes;
Maker dart, clam, boar, spark, beetle, frog, snowman, bee, cactus, owl, snail, hedgehog, robot;

}  // namespace look
}  // namespace gambol::playground
