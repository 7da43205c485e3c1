// Only the outlines are worked out here. Where a field applies, and which way it pulls, is asked of a world
// that holds it alone.
#include "model/field_lines.hpp"

#include <algorithm>

#include "gambol/world.hpp"

namespace gambol::playground {
namespace {

/// Degrees between the points of a curve, and between the curves of a cage.
constexpr int fine_step = 9, coarse_step = 45;
/// Degrees by which a normal is tipped each way, to find both ends of a flat side.
constexpr double tip = 0.01;
/// Metres beyond its offset at which a field with no end has its arrows.
constexpr double nominal_range = 4;
/// The share of the reach by which a point is moved, to tell which side of the cage the field is on.
constexpr double margin = 0.02;
/// A longer wire gets rings at only this many of its pieces.
constexpr std::size_t most_wire_pieces = 48;

/// A point of the core's surface, and the way out from there.
struct Spoke {
    Vec3 root, out;
};
using Curve = std::vector<Spoke>;

/// Round a convex outline in the XY plane, from one angle of its normal to another.
Curve curve_round(std::span<const Vec3> corners, int from, int to, int step) {
    Curve curve;
    for (int angle = from; angle <= to; angle += step) {
        for (const double tipped : {std::max<double>(angle - tip, from), std::min<double>(angle + tip, to)}) {
            const Vec3 way{cosine(tipped), sine(tipped), 0};
            const Vec3 root = std::ranges::max(corners, {}, [&](Vec3 corner) { return dot(corner, way); });
            const Vec3 out{cosine(angle), sine(angle), 0};
            if (curve.empty() || curve.back().root != root || curve.back().out != out)
                curve.push_back({root, out});
        }
    }
    return curve;
}

Curve placed(Curve curve, const Pose& pose) {
    for (Spoke& spoke : curve) spoke = {to_world(pose, spoke.root), rotate(pose.rotation, spoke.out)};
    return curve;
}

/// Half of the section of a shape that is round about Y.
std::vector<Vec3> section_of(const FieldSettings& field) {
    const Vec3 rim = unit_x * field.radius, top = unit_y * field.height;
    switch (field.shape) {
        case FieldShape::parallel_cylinder:
            return {{}, rim, rim + top, top};
        case FieldShape::segment:
            return {{}, top};
        case FieldShape::disk:
            return {{}, rim};
        case FieldShape::torus:
            return {rim, unit_x * (field.radius - field.width)};
        case FieldShape::cone:
            return {{}, rim, lerp(top, rim, field.cut), top * (1 - field.cut)};
        default:
            return {Vec3{}};
    }
}

class Tracer {
public:
    explicit Tracer(const FieldSettings& field)
        : field_(field),
          is_volume_(field.shape == FieldShape::parallel_box || field.shape == FieldShape::parallel_cylinder),
          is_parallel_(is_volume_ || field.shape == FieldShape::parallel),
          reach_(is_volume_ ? 0 : field.range.value_or(nominal_range) + (is_parallel_ ? 0 : field.offset)) {
        world_.set_ordinary_gravity(false);
        std::ignore = world_.add_field(field);
        lines_.arrow_length =
            is_volume_ ? 1.2 : std::clamp(0.4 * field.range.value_or(nominal_range), 0.4, 1.6);
    }

    FieldLines trace() {
        if (field_.shape == FieldShape::cube || field_.shape == FieldShape::parallel_box) {
            trace_box();
        } else if (field_.shape == FieldShape::wire) {
            trace_wire();
        } else {
            trace_round(section_of(field_), {});
        }
        if (is_parallel_) fill_with_arrows();
        return std::move(lines_);
    }

private:
    Pull pull_at(Vec3 point) const {
        const Result<Pull> pull = world_.gravity_at(point, {.surfaces = false});
        return pull ? *pull : Pull{};
    }

    /// Caps, sectors, faces and the joints of a wire all leave parts of an outline out.
    bool is_on_cage(const Spoke& spoke) const {
        if (is_volume_) return true;
        return pull_at(spoke.root + spoke.out * (reach_ * (1 - margin))).planet &&
               !(field_.range && pull_at(spoke.root + spoke.out * (reach_ * (1 + margin))).planet);
    }

    void add_curve(const Curve& curve) {
        for (std::size_t index = 1; index < curve.size(); ++index) {
            const Spoke &from = curve[index - 1], &to = curve[index];
            const std::array ends{from.root + from.out * reach_, to.root + to.out * reach_};
            extent_ = {std::max(extent_.x, std::abs(ends[1].x)), std::max(extent_.y, std::abs(ends[1].y)),
                       std::max(extent_.z, std::abs(ends[1].z))};
            lines_.radius = std::max({lines_.radius, length(ends[0]), length(ends[1])});
            if (!is_on_cage({lerp(from.root, to.root, 0.5), normalized(from.out + to.out)})) continue;
            if ((is_volume_ || field_.range) && ends[0] != ends[1]) lines_.cage.push_back(ends);
            if (!is_volume_ && from.root != to.root) lines_.core.push_back({from.root, to.root});
        }
    }

    void add_arrow(Vec3 middle) {
        const Vec3 way = pull_at(middle).direction;
        const auto crowds = [&](const auto& other) {
            return length(other.middle - middle) < 1.5 * lines_.arrow_length;
        };
        if (way != Vec3{} && std::ranges::none_of(lines_.arrows, crowds))
            lines_.arrows.push_back({middle, way});
    }

    /// A field that pushes usually reaches into the walls of what it fills, so its arrows are further in.
    void add_arrows(const Curve& curve) {
        if (is_parallel_) return;
        const double out = field_.inverse ? 0.6 * reach_ : reach_ - lines_.arrow_length;
        for (const Spoke& spoke : curve) add_arrow(spoke.root + spoke.out * out);
    }

    void trace_round(std::span<const Vec3> section, const Pose& pose) {
        const bool is_ring = field_.shape == FieldShape::torus;
        const int last = is_ring ? 270 : 90;
        Curve meridian = curve_round(section, -90, last, fine_step);
        if (!is_ring) {
            meridian.insert(meridian.begin(), {unit_y * meridian.front().root.y, -unit_y});
            meridian.push_back({unit_y * meridian.back().root.y, unit_y});
        }
        const Curve spokes = curve_round(section, -90, last, coarse_step);
        const auto turned = [&](double angle) {
            return Pose{pose.position, pose.rotation * rotation_about(unit_y, angle)};
        };
        for (int angle = 0; angle < 360; angle += coarse_step) {
            add_curve(placed(meridian, turned(angle)));
            add_arrows(placed(spokes, turned(angle)));
        }
        for (std::size_t index = 0; index < spokes.size(); ++index) {
            if (is_volume_ && index > 0 && spokes[index].root == spokes[index - 1].root) continue;
            Curve parallel;
            for (int angle = 0; angle <= 360; angle += fine_step)
                parallel.push_back(placed({spokes[index]}, turned(angle)).front());
            add_curve(parallel);
        }
    }

    /// A loop round each end of each axis.
    void trace_box() {
        for (const Quat turn : {Quat{}, rotation_about(unit_x, 90), rotation_about(unit_y, 90)}) {
            const Vec3 half = rotate(inverse(turn), field_.size / 2);
            for (const double end : {-half.z, half.z}) {
                const std::array<Vec3, 4> corners{{{half.x, half.y, end},
                                                   {-half.x, half.y, end},
                                                   {-half.x, -half.y, end},
                                                   {half.x, -half.y, end}}};
                add_curve(placed(curve_round(corners, 0, 360 + fine_step, fine_step), {{}, turn}));
                add_arrows(placed(curve_round(corners, 45, 315, 2 * coarse_step), {{}, turn}));
                add_arrows(placed({{unit_z * end, normalized(unit_z * end)}}, {{}, turn}));
            }
        }
    }

    void trace_wire() {
        const std::vector<Vec3>& points = field_.points;
        if (points.size() == 1) trace_round(std::array{Vec3{}}, {points[0]});
        for (std::size_t index = 1; index < points.size(); index += 1 + points.size() / most_wire_pieces) {
            const Vec3 piece = points[index] - points[index - 1];
            trace_round(std::array{Vec3{}, unit_y * length(piece)},
                        {points[index - 1], rotation_between(unit_y, normalized(piece, unit_y), unit_x)});
        }
        lines_.core.clear();
        for (std::size_t index = 1; index < points.size(); ++index)
            lines_.core.push_back({points[index - 1], points[index]});
    }

    void fill_with_arrows() {
        const bool stands = field_.shape == FieldShape::parallel_cylinder;
        for (const double x : {-0.6, 0.0, 0.6})
            for (const double y : {-0.6, 0.0, 0.6})
                for (const double z : {-0.6, 0.0, 0.6})
                    add_arrow({x * extent_.x, (stands ? (y + 1) / 2 : y) * extent_.y, z * extent_.z});
    }

    const FieldSettings& field_;
    bool is_volume_, is_parallel_;
    double reach_;
    World world_;
    Vec3 extent_{};
    FieldLines lines_;
};

}  // namespace

FieldLines lines_of(const FieldSettings& field) {
    FieldSettings own = field;
    own.position = {};
    own.rotation = {};
    own.carrier = {};
    own.scale = 1;
    own.categories = normal_category;
    FieldLines lines = Tracer(own).trace();
    for (auto* list : {&lines.cage, &lines.core})
        for (auto& [from, to] : *list) std::tie(from, to) = std::pair{from * field.scale, to * field.scale};
    for (FieldLines::Arrow& arrow : lines.arrows) arrow.middle = arrow.middle * field.scale;
    lines.arrow_length *= field.scale;
    lines.radius *= field.scale;
    return lines;
}

}  // namespace gambol::playground
