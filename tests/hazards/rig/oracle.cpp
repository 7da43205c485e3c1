#include "hazards/rig/oracle.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace gambol::hazards {
namespace {

/// An overlap that is only a touch: twice what the motor allows itself.
constexpr double touch = 2e-4;
/// A face this close to the slope limit, in the cosine, may count as walkable.
constexpr double slope_doubt = 2e-4;
constexpr double cells_for_each_face = 4;

Vec3 lowest(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
Vec3 highest(Vec3 a, Vec3 b) { return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}; }

bool apart(const Box& a, const Box& b) {
    return a.low.x > b.high.x || a.high.x < b.low.x || a.low.z > b.high.z || a.high.z < b.low.z ||
           a.low.y > b.high.y || a.high.y < b.low.y;
}

template <class Visit>
bool any_cell(const std::array<int, 3>& low, const std::array<int, 3>& high, Visit visit) {
    for (int z = low[2]; z <= high[2]; ++z) {
        for (int y = low[1]; y <= high[1]; ++y) {
            for (int x = low[0]; x <= high[0]; ++x) {
                if (visit(std::array{x, y, z})) return true;
            }
        }
    }
    return false;
}

/// Whether a point lies over the face.
bool covers(const Triangle& face, Vec3 normal, Vec3 point) {
    const auto inside = [&](Vec3 a, Vec3 b) { return dot(cross(b - a, point - a), normal) >= 0; };
    return inside(face[0], face[1]) && inside(face[1], face[2]) && inside(face[2], face[0]);
}

std::optional<double> pierce(const Triangle& face, Vec3 normal, Vec3 from, Vec3 to) {
    const double before = dot(from - face[0], normal), after = dot(to - face[0], normal);
    if ((before > 0) == (after > 0)) return {};
    const double share = before / (before - after);
    return covers(face, normal, lerp(from, to, share)) ? std::optional(share) : std::nullopt;
}

/// A point of a face, and the square of its distance from a segment.
struct Nearest {
    Vec3 point{};
    double squared = std::numeric_limits<double>::infinity();
};

Nearest nearest_on_edge(Vec3 a, Vec3 b, Vec3 from, Vec3 to) {
    const Vec3 edge = b - a, axis = to - from, offset = a - from;
    const double edge_size = dot(edge, edge), axis_size = dot(axis, axis), both = dot(edge, axis);
    const auto share = [](double part, double whole) {
        return whole > 0 ? std::clamp(part / whole, 0.0, 1.0) : 0.0;
    };
    const double guess =
        share(both * dot(axis, offset) - axis_size * dot(edge, offset), edge_size * axis_size - both * both);
    const Vec3 on_axis = from + axis * share(dot(offset + edge * guess, axis), axis_size);
    const Vec3 point = a + edge * share(dot(on_axis - a, edge), edge_size);
    return {point, length_squared(point - on_axis)};
}

Nearest nearest(const Triangle& face, Vec3 normal, Vec3 from, Vec3 to) {
    if (const auto share = pierce(face, normal, from, to)) return {lerp(from, to, *share), 0};
    Nearest best;
    const auto keep = [&](const Nearest& other) { best = other.squared < best.squared ? other : best; };
    for (const Vec3 end : {from, to}) {
        const double above = dot(end - face[0], normal);
        if (covers(face, normal, end)) keep({end - normal * above, above * above});
    }
    for (std::size_t edge = 0; edge < 3; ++edge) {
        keep(nearest_on_edge(face[edge], face[(edge + 1) % 3], from, to));
    }
    return best;
}

}  // namespace

double Figure::radius() const { return std::min(build.radius, (height - build.step) / 2); }

Oracle::Oracle(const Faces& faces) {
    Box all{};
    for (const Triangle& face : faces) {
        if (normal_of(face) == Vec3{}) continue;
        const Box box{lowest(face[0], lowest(face[1], face[2])), highest(face[0], highest(face[1], face[2]))};
        all = faces_.empty() ? box : Box{lowest(all.low, box.low), highest(all.high, box.high)};
        faces_.push_back({face, normal_of(face)});
        entries_.push_back({box, {}});
    }
    origin_ = all.low;
    const Vec3 extent = (all.high - all.low);
    const auto count = [&](double span) { return std::floor(span / cell_size_) + 1; };
    const double most_cells = cells_for_each_face * static_cast<double>(faces_.size()) + 1;
    while (count(extent.x) * count(extent.y) * count(extent.z) > most_cells) cell_size_ *= 1.25;
    size_ = {static_cast<int>(count(extent.x)), static_cast<int>(count(extent.y)),
             static_cast<int>(count(extent.z))};
    cells_.resize(index_of({0, 0, size_[2]}));
    for (std::uint32_t index = 0; index < entries_.size(); ++index) {
        Entry& entry = entries_[index];
        entry.first_cell = cell_of(entry.bounds.low);
        any_cell(entry.first_cell, cell_of(entry.bounds.high), [&](const Cell& cell) {
            cells_[index_of(cell)].push_back(index);
            return false;
        });
    }
}

Oracle::Cell Oracle::cell_of(Vec3 point) const {
    const Vec3 scaled = (point - origin_) / cell_size_;
    const auto within = [](double value, int count) {
        return static_cast<int>(std::clamp(value, 0.0, count - 1.0));
    };
    return {within(scaled.x, size_[0]), within(scaled.y, size_[1]), within(scaled.z, size_[2])};
}

std::size_t Oracle::index_of(const Cell& cell) const {
    const int index = (cell[2] * size_[1] + cell[1]) * size_[0] + cell[0];
    return static_cast<std::size_t>(index);
}

template <class Visit>
bool Oracle::any_near(Vec3 from, Vec3 to, double reach, Visit visit) const {
    const Vec3 margin{reach, reach, reach};
    const Box box{lowest(from, to) - margin, highest(from, to) + margin};
    const Cell first = cell_of(box.low);
    return any_cell(first, cell_of(box.high), [&](const Cell& cell) {
        return std::ranges::any_of(cells_[index_of(cell)], [&](std::uint32_t index) {
            const Entry& entry = entries_[index];
            if (apart(entry.bounds, box)) return false;
            // A face belongs to the first cell that it shares with the box.
            for (std::size_t axis = 0; axis < 3; ++axis) {
                if (cell[axis] != std::max(first[axis], entry.first_cell[axis])) return false;
            }
            const Face& face = faces_[index];
            const double before = dot(from - face.corners[0], face.normal);
            const double after = dot(to - face.corners[0], face.normal);
            return std::min(before, after) <= reach && std::max(before, after) >= -reach && visit(face);
        });
    });
}

double Oracle::overlap(const Figure& figure) const {
    const double radius = figure.radius(), waist = figure.build.step + radius;
    const Vec3 low = figure.at(waist), high = figure.at(figure.height - radius);
    const double limit = cosine(figure.build.slope_limit), limit_sine = std::sqrt(1 - limit * limit);
    double deepest = 0;
    any_near(low, high, radius, [&](const Face& face) {
        const Nearest found = nearest(face.corners, face.normal, low, high);
        double depth = radius - std::sqrt(found.squared);
        if (std::abs(dot(face.normal, figure.up)) >= limit - slope_doubt) {
            const double lift = dot(found.point - figure.feet, figure.up);
            depth = std::min(depth, lift * limit - length(found.point - figure.at(lift)) * limit_sine);
        }
        deepest = std::max(deepest, depth);
        return false;
    });
    any_near(figure.feet, low, 0, [&](const Face& face) {
        const double level = std::abs(dot(face.normal, figure.up));
        const double lift = pierce(face.corners, face.normal, figure.feet, low).value_or(0) * waist;
        deepest = std::max(deepest, level >= limit ? lift : lift * level);
        return false;
    });
    return deepest;
}

std::optional<double> Oracle::crossing(Vec3 from, Vec3 to) const {
    std::optional<double> first;
    any_near(from, to, 0, [&](const Face& face) {
        const auto share = pierce(face.corners, face.normal, from, to);
        if (share && (!first || *share < *first)) first = share;
        return false;
    });
    return first;
}

bool Oracle::connected(Vec3 from, Vec3 to, double longest, double clearance) const {
    // A search over a lattice fine enough to thread any opening of that clearance, nearest to the goal first.
    constexpr std::array<Cell, 6> sides{
        {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    const auto point_of = [&](const Cell& node) {
        return from + (unit_x * node[0] + unit_y * node[1] + unit_z * node[2]) * clearance;
    };
    if (!crossing(from, to)) return true;
    std::multimap<double, Cell> open{{0, Cell{}}};
    std::set<Cell> seen{Cell{}};
    while (!open.empty()) {
        const Cell node = open.extract(open.begin()).mapped();
        for (const Cell& side : sides) {
            const Cell next{node[0] + side[0], node[1] + side[1], node[2] + side[2]};
            const Vec3 point = point_of(next);
            const double left = length(to - point);
            if (length(point - from) + left > longest + 2 * clearance) continue;
            if (seen.contains(next) || crossing(point_of(node), point)) continue;
            if (left < 2 * clearance && !crossing(point, to)) return true;
            seen.insert(next);
            open.emplace(left, next);
        }
    }
    return false;
}

bool Oracle::near_legs(const Figure& figure, double steepest) const {
    const Build& build = figure.build;
    const Vec3 low = figure.at(-build.step), high = figure.at(build.step + build.radius);
    const double reach = build.radius + touch, least = cosine(steepest) - slope_doubt;
    return any_near(low, high, reach, [&](const Face& face) {
        return std::abs(dot(face.normal, figure.up)) >= least &&
               nearest(face.corners, face.normal, low, high).squared <= reach * reach;
    });
}

bool Oracle::overhead(const Figure& figure, double margin) const {
    const Vec3 head = figure.at(figure.height - figure.build.radius);
    const double reach = figure.build.radius + margin + touch;
    return any_near(head, head, reach, [&](const Face& face) {
        const Nearest found = nearest(face.corners, face.normal, head, head);
        return found.squared <= reach * reach && dot(found.point - head, figure.up) > touch;
    });
}

bool Oracle::touches(Vec3 from, Vec3 to, double reach) const {
    return any_near(from, to, reach, [&](const Face& face) {
        return nearest(face.corners, face.normal, from, to).squared < reach * reach;
    });
}

bool Oracle::clear(const Figure& figure) const {
    const double radius = figure.build.radius, head = std::max(radius, figure.height - radius);
    const double waist =
        std::min({radius / cosine(figure.build.slope_limit), figure.build.step + radius, head});
    if (touches(figure.at(waist), figure.at(head), radius - touch)) return false;
    // Ever smaller spheres stand in for the cone.
    return std::ranges::none_of(std::array{0.8, 0.6, 0.45, 0.3, 0.2, 0.1}, [&](double scale) {
        return touches(figure.at(waist * scale), figure.at(waist * scale), radius * scale - touch);
    });
}

std::optional<Vec3> Oracle::floor_near(const Figure& figure) const {
    const Vec3 high = figure.at(figure.build.step), low = figure.at(-figure.build.step);
    const auto first = crossing(high, low);
    if (!first) return {};
    const bool walkable = any_near(high, low, 0, [&](const Face& face) {
        return pierce(face.corners, face.normal, high, low) == first &&
               std::abs(dot(face.normal, figure.up)) >= cosine(figure.build.slope_limit);
    });
    return walkable ? std::optional(lerp(high, low, *first)) : std::nullopt;
}

bool Oracle::way_ahead(const Figure& figure, Vec3 drive) const {
    // Short enough that a post met head on is not simply rounded.
    const Vec3 stride = normalized(drive) * (figure.build.radius / 10);
    for (int angle = -80; angle <= 80; angle += 20) {
        // A clear place beyond a bump is no way ahead.
        const bool passable = std::ranges::all_of(std::array{0.25, 0.5, 1.0}, [&](double share) {
            Figure moved = figure;
            moved.feet += rotate(rotation_about(figure.up, angle), stride * share);
            const auto floor = floor_near(moved);
            moved.feet = floor.value_or(moved.feet);
            return floor && clear(moved);
        });
        if (passable) return true;
    }
    return false;
}

}  // namespace gambol::hazards
