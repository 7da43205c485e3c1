// The looks of the objects that stay where they are.
#include <algorithm>

#include "figure/sketch.hpp"

namespace gambol::playground::look {

using namespace paint;

namespace {

/// Streamers that wind up a funnel, which widens to `widest` at the object's top.
void funnel(const Sketch& sketch, double widest, std::array<std::uint32_t, 3> colours) {
    constexpr int links = 26;
    constexpr double winding = 760;
    for (std::size_t streamer = 0; streamer < 2 * colours.size(); ++streamer) {
        const auto at = [&](int link) {
            const double rise = 1.0 * link / links,
                         round = 60.0 * static_cast<double>(streamer) + winding * rise;
            const Vec3 sway =
                Vec3{sketch.wave(0.3, rise), 0, sketch.wave(0.3, rise + 0.25)} * (0.1 * widest * rise);
            return direction(round + 330 * sketch.seconds) *
                       (widest * (0.08 + 0.92 * rise * (0.4 + 0.6 * rise))) +
                   sway + unit_y * (rise * sketch.height);
        };
        for (int link = 0; link < links; ++link) {
            const double girth = widest * (0.012 + 0.035 * sine(170.0 * link / links));
            sketch.stick(at(link), at(link + 1), girth, colours.at(streamer % colours.size())).glow = 0.45F;
        }
    }
}

void speaker(const Sketch& sketch) {
    sketch.egg({0, 0.45, 0}, {0.38, 0.45, 0.36}, pink);
    sketch.ball({0, 0.98, 0.03}, 0.28, pink);
    for (const double side : {1.0, -1.0}) sketch.egg({0.13 * side, 1.42, 0}, {0.08, 0.28, 0.05}, cream);
    sketch.eyes({0.11, 1.03, 0.24}, 0.07);
}

void speech_bubble(const Sketch& sketch, double height) {
    const Vec3 centre = unit_y * (height + 0.04 * sketch.wave(0.6));
    sketch.egg(centre, {0.36, 0.24, 0.12}, white).glow = 0.6F;
    sketch.spike(centre, centre + Vec3{0.16, -0.36, 0}, 0.1, white).glow = 0.6F;
    for (const double x : {-0.15, 0.0, 0.15}) sketch.egg(centre + unit_x * x, {0.045, 0.045, 0.135}, ink);
}

}  // namespace

/// Its pennant is low and grey until it is reached.
void flag(const Sketch& sketch) {
    const Vec3 foot{-0.7, -sketch.facts.box.y / 2, 0};
    sketch.egg(foot, {0.28, 0.14, 0.28}, iron);
    sketch.stick(foot, foot + unit_y * 2.3, 0.04, cream);
    sketch.ball(foot + unit_y * 2.35, 0.1, gold);
    const Vec3 hoist = foot + unit_y * (sketch.active ? 1.95 : 1.2),
               way = direction(90 + 14 * sketch.wave(1.2));
    Part& pennant = sketch.spike(hoist, hoist + way * 0.95, 1, sketch.active ? 0x22d060 : 0x9aa3b8);
    pennant.axes = {unit_y * 0.3, way * 0.03, cross(unit_y, way) * 0.03};
    pennant.glow = 0.5F;
}

void cage(const Sketch& sketch) {
    constexpr int bars = 10;
    sketch.drum({}, {0, 0.15, 0}, 1.1, iron);
    for (int bar = 0; bar < bars; ++bar) {
        const Vec3 out = direction(360.0 * bar / bars);
        sketch.stick(out, out + unit_y * 2.2, 0.045, ink);
        sketch.stick(out + unit_y * 2.2, unit_y * 2.9, 0.045, ink);
    }
    sketch.spike({0, 1.1 + 0.15 * sketch.wave(0.5), 0}, {0.15 * sketch.wave(1), 1.9, 0}, 0.35, 0xc9b0ff)
        .glow = 1;
}

/// A well of light, or for a teleporter a plate.
void well(const Sketch& sketch) {
    const double top = sketch.facts.has(object_traits::teleporter) ? 0.03 : 0.4;
    sketch.drum({}, {0, top, 0}, 0.64, violet);
    sketch.drum({0, 0.8 * top, 0}, {0, top, 0}, 0.74, cream);
    sketch.drum({0, 0.8 * top, 0}, {0, top + 0.04, 0}, 0.56, sky).glow = 1;
    for (int mote = 0; mote < 6; ++mote) {
        const double age = sketch.cycle(0.5, mote / 6.0);
        sketch.ball(direction(137.5 * mote) * 0.4 + unit_y * (top + 1.3 * age), 0.005 + 0.08 * (1 - age), sky)
            .glow = 1;
    }
}

void door(const Sketch& sketch) {
    constexpr double half = 0.75, top = 2.2;
    for (const double side : {half, -half}) sketch.drum({side, 0, 0}, {side, top, 0}, 0.13, cream);
    sketch.stick({-half - 0.1, top, 0}, {half + 0.1, top, 0}, 0.16, cream);
    const std::size_t first = sketch.parts.size();
    sketch.board({half, top / 2, 0}, {half, top / 2, 0.08}, sketch.facts.has_target ? violet : wood);
    sketch.egg({1.6 * half, 1, 0}, {0.07, 0.07, 0.17}, gold);
    if (sketch.facts.value > 0) sketch.egg({half, 1.55, 0}, {0.22, 0.22, 0.13}, gold).glow = 0.5F;
    sketch.move(first, {unit_x * -half, rotation_about(unit_y, sketch.active ? 100 : 0)});
}

void cannon(const Sketch& sketch) {
    sketch.drum({}, {0, 0.15, 0}, 1.4, pale_wood);
    const std::size_t first = sketch.parts.size();
    const Vec3 pivot{0, 1.05, 0}, way{0, sine(sketch.aim.y), cosine(sketch.aim.y)};
    for (const double side : {1.0, -1.0}) {
        sketch.drum({0.68 * side, 0.85, 0}, {0.84 * side, 0.85, 0}, 0.7, red);
        sketch.ball({0.86 * side, 0.85, 0}, 0.17, gold);
    }
    Part& barrel = sketch.stick(pivot, pivot + way * 1.5, 0.66, iron);
    barrel.taper = 0.72F;
    barrel.shine = 0.4F;
    sketch.drum(pivot + way * 1.7, pivot + way * 1.98, 0.58, gold);
    sketch.drum(pivot + way * 1.8, pivot + way * 2.02, 0.44, ink);
    sketch.move(first, {{}, rotation_about(unit_y, sketch.aim.x)});
}

void bollard(const Sketch& sketch) {
    constexpr int bands = 5;
    for (int band = 0; band < bands; ++band) {
        sketch.drum(unit_y * (sketch.height * band / bands), unit_y * (sketch.height * (band + 1) / bands),
                    sketch.radius * (0.95 - 0.02 * band), band % 2 == 0 ? iron : gold);
    }
}

void tornado(const Sketch& sketch) { funnel(sketch, 0.7 * sketch.radius, {cream, 0xe8c88f, white}); }
void whirlpool(const Sketch& sketch) { funnel(sketch, sketch.radius, {sky, 0x2f7bff, white}); }

void wind(const Sketch& sketch) {
    constexpr int streaks = 9;
    for (int streak = 0; streak < streaks; ++streak) {
        const double age = sketch.cycle(1.2, 0.382 * streak);
        const Vec3 middle{0.8 * sketch.radius * sine(137.5 * streak),
                          sketch.height * (streak + 0.5) / streaks, sketch.radius * (2 * age - 1)};
        sketch.egg(middle, Vec3{0.04, 0.04, 0.6} * (0.05 + sine(180 * age)), white).glow = 1;
    }
}

void flame(const Sketch& sketch) {
    sketch.spike({}, {0.1 * sketch.wave(2), 0.85 + 0.1 * sketch.wave(3), 0}, 0.3, 0xff4a14).glow = 1;
    for (int tongue = 0; tongue < 4; ++tongue) {
        const Vec3 out = direction(90 * tongue + 45);
        const double tall = 0.42 + 0.12 * sketch.wave(4, 0.37 * tongue);
        sketch.spike(out * 0.18, out * 0.24 + unit_y * tall, 0.17, tongue % 2 == 0 ? gold : orange).glow = 1;
    }
}

void pole(const Sketch& sketch) {
    const int bands = static_cast<int>(std::clamp(sketch.height / 0.6, 1.0, 40.0));
    for (int band = 0; band < bands; ++band) {
        sketch.drum(unit_y * (sketch.height * band / bands), unit_y * (sketch.height * (band + 1) / bands),
                    0.085, band % 2 == 0 ? teal : cream);
    }
    sketch.egg({}, {0.3, 0.12, 0.3}, iron);
    sketch.egg(unit_y * (sketch.height - 0.06), {0.16, 0.1, 0.16}, gold);
}

/// Planks and battens, round the solid that a level gives it.
void crate(const Sketch& sketch) {
    constexpr double batten = 0.09, usual_gap = 0.4;
    const double reach = sketch.radius * 2 / 3 * std::sqrt(2.0), top = sketch.height - usual_gap;
    const double half = reach / std::sqrt(2.0) + 0.01;
    Part& lid = sketch.stick({0, top, -half}, {0, top, half}, 1, pale_wood);
    lid.axes = {unit_x * half, unit_z * 0.02, unit_y * -0.05};
    for (int side = 0; side < 4; ++side) {
        const std::size_t planks = sketch.parts.size();
        sketch.board({0, top / 2, half}, {half, top / 2, 0.04}, pale_wood);
        sketch.move(planks, {{}, rotation_about(unit_y, 90 * side)});
        const Vec3 from = direction(45 + 90 * side) * reach, to = direction(135 + 90 * side) * reach,
                   up = unit_y * top;
        sketch.stick(from, from + up, batten, wood);
        sketch.stick(from, to, batten, wood);
        sketch.stick(from + up, to + up, batten, wood);
        sketch.stick(from, to + up, 0.8 * batten, wood);
        sketch.stick(from + up, to, 0.8 * batten, wood);
    }
}

/// Yellow, or red from a strength of 16.
void spring(const Sketch& sketch) {
    constexpr int strong = 16, links = 30;
    constexpr double winding = 3 * 360;
    const auto at = [](int link) {
        return direction(winding * link / links) * 0.34 + unit_y * (0.1 + 0.38 * link / links);
    };
    sketch.drum({0, 0.03, 0}, {0, 0.08, 0}, 0.52, iron);
    for (int link = 0; link < links; ++link) sketch.stick(at(link), at(link + 1), 0.04, steel).shine = 0.6F;
    sketch.drum({0, 0.5, 0}, {0, 0.58, 0}, 0.62, sketch.facts.value >= strong ? red : 0xffd92e).glow = 0.4F;
    sketch.egg({0, 0.61, 0}, {0.28, 0.035, 0.28}, white).glow = 0.4F;
}

void spikes(const Sketch& sketch) {
    constexpr int round_the_middle = 6;
    sketch.drum({0, 0.04, 0}, {0, 0.16, 0}, 0.64, iron);
    for (int spike = 0; spike <= round_the_middle; ++spike) {
        const Vec3 root = direction(360.0 * spike / round_the_middle) * (spike == 0 ? 0 : 0.41);
        Part& part =
            sketch.spike(root + unit_y * 0.2, root + unit_y * (spike == 0 ? 1.27 : 1.12), 0.18, steel);
        part.axes[1] = part.axes[1] * 0.2;
        part.taper = 0.04F;
        part.shine = 0.6F;
    }
}

/// A signpost, a rabbit that talks, or bare words.
void sign(const Sketch& sketch) {
    if (sketch.facts.has(object_traits::speaker)) {
        speaker(sketch);
        return speech_bubble(sketch, 2.1);
    }
    if (!sketch.facts.has(object_traits::sign)) return speech_bubble(sketch, 0.9);
    sketch.stick({0, 0, -0.08}, {0, 1.35, -0.08}, 0.07, wood);
    sketch.board({0, 0.95, 0}, {0.62, 0.3, 0.07}, pale_wood);
    for (const double y : {0.8, 0.95, 1.1})
        sketch.stick({-0.36, y, 0.06}, {y < 0.9 ? 0.1 : 0.36, y, 0.06}, 0.025, ink);
}

}  // namespace gambol::playground::look
