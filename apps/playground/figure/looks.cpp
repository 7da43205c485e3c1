// The table of looks, and those of the things that are picked up.
#include <algorithm>
#include <unordered_map>

#include "figure/sketch.hpp"

namespace gambol::playground {
namespace look {

using namespace paint;

namespace {

void star(const Sketch& sketch) {
    for (int point = 0; point < 5; ++point) {
        const Vec3 out{sine(72 * point), cosine(72 * point), 0};
        Part& ray = sketch.spike({}, out * 0.68, 0.32, 0xffd92e);
        ray.axes = {cross(out, unit_z) * 0.32, out * 0.3, unit_z * 0.17};
        ray.glow = 0.65F;
        sketch.ball(out * -(0.6 + 0.4 * sketch.cycle(0.8)), 0.06 * (1 - sketch.cycle(0.8)) + 0.005, white)
            .glow = 1;
    }
}

void key(const Sketch& sketch) {
    sketch.drum({0, 0.35, -0.05}, {0, 0.35, 0.05}, 0.27, gold).shine = 0.5F;
    sketch.egg({0, 0.35, 0}, {0.13, 0.13, 0.11}, red);
    sketch.stick({0, 0.1, 0}, {0, -0.55, 0}, 0.07, gold);
    for (const double y : {-0.5, -0.3}) sketch.stick({0, y, 0}, {0.24, y, 0}, 0.06, gold);
}

}  // namespace

/// Gold for one, red for a few, and blue and larger from five.
void coin(const Sketch& sketch) {
    const int value = sketch.facts.value;
    const double size = value >= 5 ? 0.42 : 0.32;
    const std::uint32_t rim = value >= 5 ? 0x2f7bff : value > 1 ? red : 0xffb000;
    const std::uint32_t face = value >= 5 ? 0xa5dcff : value > 1 ? 0xffa39a : 0xffe866;
    const Vec3 centre = unit_y * (size + 0.08), across = direction(200 * sketch.seconds);
    sketch.drum(centre - across * 0.03, centre + across * 0.03, size, rim).glow = 0.6F;
    if (!sketch.distant)
        sketch.drum(centre - across * 0.05, centre + across * 0.05, 0.66 * size, face).glow = 0.7F;
}

void ring(const Sketch& sketch) {
    constexpr int beads = 14;
    const auto at = [&](int bead) {
        return Vec3{sine(360.0 * bead / beads), cosine(360.0 * bead / beads), 0} *
               (0.75 + 0.04 * sketch.wave(1));
    };
    for (int bead = 0; bead < beads; ++bead)
        sketch.stick(at(bead), at(bead + 1), 0.08, bead % 2 == 0 ? white : sky).glow = 0.6F;
}

void gold_ring(const Sketch& sketch) {
    constexpr double radius = 0.265, thickness = 0.055;
    const int links = sketch.distant ? 8 : 16;
    const Vec3 across = direction(200 * sketch.seconds);
    const auto at = [&](int link) {
        const double angle = 360.0 * link / links;
        return (across * sine(angle) + unit_y * cosine(angle)) * radius + unit_y * (radius + thickness);
    };
    for (int link = 0; link < links; ++link) {
        Part& part = sketch.stick(at(link), at(link + 1), thickness, gold);
        part.shine = 0.5F;
        part.glow = 0.4F;
    }
}

/// A box with a gem on each side.
void power_up(const Sketch& sketch) {
    constexpr double half = 0.44, foot = 0.1, top = 1.08, edge = 0.07, middle = (foot + top) / 2;
    Part& lid = sketch.stick({0, top, -half}, {0, top, half}, 1, cream);
    lid.axes = {unit_x * half, unit_z * 0.02, unit_y * -0.07};
    for (int side = 0; side < 4; ++side) {
        const std::size_t first = sketch.parts.size();
        sketch.board({0, middle, half}, {half, middle - foot, 0.03}, teal).glow = 0.4F;
        sketch.stick({half, edge, half}, {half, top, half}, edge, cream);
        for (const double y : {foot, top}) sketch.stick({-half, y, half}, {half, y, half}, edge, cream);
        for (const double way : {1.0, -1.0}) {
            const Vec3 centre{0, middle, half + 0.02};
            Part& gem =
                sketch.spike(centre, centre + unit_y * (way * (0.3 + 0.03 * sketch.wave(1))), 1, gold);
            gem.axes = {unit_x * (0.2 * way), unit_y * (0.02 * way), unit_z * 0.07};
            gem.glow = 0.8F;
        }
        sketch.move(first, {{}, rotation_about(unit_y, 90 * side)});
    }
}

void prize(const Sketch& sketch) {
    const std::size_t first = sketch.parts.size();
    sketch.facts.has(object_traits::key) ? key(sketch) : star(sketch);
    sketch.move(first,
                {unit_y * (0.65 + 0.06 * sketch.wave(0.5)), rotation_about(unit_y, 120 * sketch.seconds)});
}

void cap(const Sketch& sketch) {
    const Quat turn = rotation_about(unit_y, 70 * sketch.seconds) * rotation_about(unit_x, 18);
    add_cap(sketch.parts, {unit_y * (0.4 + 0.05 * sketch.wave(0.6)), turn}, 2.6, sketch.facts.power,
            sketch.wave(2));
}

/// A snail's: whorls that wind up to a point.
void shell(const Sketch& sketch) {
    sketch.egg({0, 0.16, 0}, {0.48, 0.16, 0.48}, orange);
    sketch.egg({0.02, 0.27, 0}, {0.37, 0.13, 0.37}, cream);
    sketch.egg({0, 0.36, 0.02}, {0.25, 0.11, 0.25}, orange);
    sketch.egg({-0.01, 0.44, 0}, {0.12, 0.07, 0.12}, cream);
}

/// One that grabs, or is a boss, has eyes and arms.
void barrel(const Sketch& sketch) {
    sketch.drum({0, 0.03, 0}, {0, 0.85, 0}, 0.32, pale_wood);
    sketch.egg({0, 0.44, 0}, {0.4, 0.44, 0.4}, wood);
    for (const double y : {0.2, 0.66}) sketch.drum({0, y - 0.02, 0}, {0, y + 0.02, 0}, 0.375, iron);
    if (!sketch.facts.has(object_traits::grabber | object_traits::boss)) return;
    sketch.eyes({0.13, 0.5, 0.35}, 0.09);
    for (const double side : {1.0, -1.0})
        sketch.stick({0.38 * side, 0.45, 0}, {0.55 * side, 0.7 + 0.1 * sketch.wave(1), 0.35}, 0.08, red);
}

}  // namespace look

namespace {

struct Look {
    look::Maker* draw = nullptr;
    double shadow = 0;  ///< Its radius, in metres at the usual size.
    ObjectShape usual{};
};

const Look* look_of(std::string_view type) {
    using namespace look;
    static const auto table = [] {
        std::unordered_map<std::string_view, Look> looks{{"checkpoint", {flag}},
                                                         {"coin", {coin, 0.26}},
                                                         {"water_ring", {ring}},
                                                         {"star_or_key", {prize, 0.5}},
                                                         {"haunted_cage", {cage}},
                                                         {"warp", {well}},
                                                         {"warp_door", {door}},
                                                         {"door", {door}},
                                                         {"cannon_base", {cannon}},
                                                         {"barrier", {bollard}},
                                                         {"tornado", {tornado}},
                                                         {"whirlpool", {whirlpool}},
                                                         {"strong_wind", {wind}},
                                                         {"flame", {flame}},
                                                         {"bullet", {dart, 0.4}},
                                                         {"clam_or_big_fish", {clam, 1.2}},
                                                         {"bully", {boar, 0.7}},
                                                         {"shock", {spark, 0.3}},
                                                         {"bounce_top_second_slot", {frog, 0.58}},
                                                         {"snowman_projectile", {snowman, 0.65}},
                                                         {"bounce_top_bottom", {bee, 0.45}},
                                                         {"bounce_top", {beetle, 0.6}},
                                                         {"damage", {cactus, 0.55}},
                                                         {"pole", {pole}},
                                                         {"owl", {owl, 0.45}},
                                                         {"breakable_block", {crate}},
                                                         {"koopa", {snail, 0.55}},
                                                         {"shell", {shell, 0.55}},
                                                         {"spiny", {hedgehog, 0.6}},
                                                         {"cap", {cap, 0.45}},
                                                         {"grabbable", {barrel, 0.5}},
                                                         {"text", {sign, 0.4}},
                                                         {"ring", {gold_ring, 0.2}},
                                                         {"spring", {spring}},
                                                         {"spikes", {spikes}},
                                                         {"enemy", {robot, 0.55}},
                                                         {"power_up", {power_up, 0.6}}};
        for (const ObjectType& known : built_in_object_types()) {
            if (looks.contains(known.name)) looks.at(known.name).usual = known.shape;
        }
        return looks;
    }();
    const auto found = table.find(type);
    return found != table.end() ? &found->second : nullptr;
}

}  // namespace

double add_look(std::vector<Part>& parts, const ObjectReport& object, const Showing& showing) {
    const Look* look = look_of(object.type);
    if (look == nullptr) return 0;
    const ObjectShape& shape = object.facts.shape;
    const double scale = std::min(shape.radius / look->usual.radius, shape.height / look->usual.height);
    if (!(scale > 0)) return 0;
    const std::size_t first = parts.size();
    look->draw({showing, parts, object.facts, shape.radius / scale, shape.height / scale});
    const std::span drawn = std::span(parts).subspan(first);
    for (Part& part : drawn) {
        part.centre = part.centre * scale;
        part.reach = part.reach * scale;
        for (Vec3& axis : part.axes) axis = axis * scale;
    }
    carry(drawn, {}, object.pose);
    return look->shadow * scale;
}

}  // namespace gambol::playground
