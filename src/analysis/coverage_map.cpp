// A picture of where an exploration got to.
#include <algorithm>
#include <cmath>
#include <limits>

#include "gambol/abyss.hpp"
#include "gambol/explore.hpp"

namespace gambol {
namespace {

using Colour = MapColour;

constexpr Colour empty{24, 26, 33}, ground{205, 205, 210}, stood{70, 205, 120}, stood_beneath{80, 150, 215};
constexpr Colour trapped{225, 115, 115};
constexpr Colour start_mark{255, 255, 255}, exit_mark{255, 150, 40}, trap_mark{235, 45, 60},
    crossing_mark{200, 80, 255}, route_mark{60, 230, 255}, unreached_mark{255, 225, 60},
    suspect_mark{255, 150, 200};

/// In pixels, but for the margin, which is in metres.
constexpr int longest_side = 1600, mark_radius = 5;
constexpr double margin = 2, finest_pixel = 1.0 / 16;
/// Play that strays from a plane by no more than this many cells is side-on.
constexpr int side_on_depth = 2;

constexpr double never = std::numeric_limits<double>::infinity();

/// What a pixel shows of the level.
struct Sight {
    double distance = never, shade = 0.6;
};

Colour shaded(Colour colour, double shade) {
    for (std::uint8_t& part : colour) part = static_cast<std::uint8_t>(std::min(part * shade, 255.0));
    return colour;
}

class Painter {
public:
    Painter(const Box& bounds, bool from_the_side)
        : down_(from_the_side ? -unit_y : unit_z), inward_(from_the_side ? -unit_z : -unit_y) {
        const auto extent = [&](Vec3 axis) {
            return std::minmax({dot(bounds.low, axis), dot(bounds.high, axis)});
        };
        const auto [left, right] = extent(unit_x);
        const auto [top, bottom] = extent(down_);
        const auto [front, back] = extent(inward_);
        corner_ = unit_x * std::floor(left - margin) + down_ * std::floor(top - margin) +
                  inward_ * (front - margin);
        depth_ = back - front + 2 * margin;
        map.from_the_side = from_the_side;
        map.corner = {corner_.x, from_the_side ? corner_.y : corner_.z};
        map.metres_a_pixel = finest_pixel;
        while (std::max(right - left, bottom - top) + 3 * margin > longest_side * map.metres_a_pixel)
            map.metres_a_pixel *= 2;
        map.width = pixel_of(right + margin - corner_.x) + 1;
        map.height = pixel_of(bottom + margin - dot(corner_, down_)) + 1;
        map.pixels.resize(std::size_t{3} * map.width * map.height);
    }

    void draw_level(const World& world) {
        for (int row = 0; row < map.height; ++row) {
            for (int column = 0; column < map.width; ++column) {
                const Vec3 from =
                    corner_ + (unit_x * (column + 0.5) + down_ * (row + 0.5)) * map.metres_a_pixel;
                // From the side, an outline's faces are seen on edge, and only a thick ray meets them.
                const Result<std::optional<Hit>> hit =
                    world.cast({from, from + inward_ * depth_, map.from_the_side ? map.metres_a_pixel : 0});
                sights_.push_back(hit && *hit ? sight_of(**hit) : Sight{});
                paint(place_of(column, row), hit && *hit ? shaded(ground, sights_.back().shade) : empty);
            }
        }
    }

    /// Colours the ground of a cell where it shows. If it shows nowhere, it is beneath something, or was a
    /// platform's.
    void draw_cell(const GridCell& cell, const Colour& colour, const Colour& hidden_colour) {
        const Vec3 middle = Vec3{cell[0] + 0.5, cell[1] + 0.5, cell[2] + 0.5} - corner_;
        // A cell on a slope may be this many metres below the ground at its far corner.
        constexpr double slope_allowance = 2;
        const auto is_ground = [&](std::size_t place) { return sights_[place].distance != never; };
        const auto shows = [&](std::size_t place) {
            return map.from_the_side ||
                   (is_ground(place) && dot(middle, inward_) <= sights_[place].distance + slope_allowance);
        };
        const std::vector<std::size_t> places = places_round(middle, 1);
        const bool is_shown = std::ranges::any_of(places, shows);
        // Feet may also stand a little beyond an edge.
        const bool floats = !is_shown && std::ranges::none_of(places_round(middle, 2), is_ground);
        for (const std::size_t place : places) {
            if (floats || (is_shown ? shows(place) : is_ground(place)))
                paint(place, shaded(is_shown || floats ? colour : hidden_colour, sights_[place].shade));
        }
    }

    void mark(Vec3 point, const Colour& colour) {
        const int column = pixel_of(point.x - corner_.x), row = pixel_of(dot(point - corner_, down_));
        constexpr int outer = mark_radius + 2;
        for (int y = -outer; y <= outer; ++y) {
            for (int x = -outer; x <= outer; ++x) {
                const int distance = x * x + y * y;
                if (distance < outer * outer && holds(column + x, row + y))
                    paint(place_of(column + x, row + y),
                          distance < mark_radius * mark_radius ? colour : empty);
            }
        }
    }

    CoverageMap map;

private:
    int pixel_of(double metres) const {
        return static_cast<int>(std::clamp(std::floor(metres / map.metres_a_pixel), -1e6, 1e6));
    }
    bool holds(int column, int row) const {
        return column >= 0 && column < map.width && row >= 0 && row < map.height;
    }
    std::size_t place_of(int column, int row) const {
        return static_cast<std::size_t>(row) * map.width + column;
    }

    Sight sight_of(const Hit& hit) const {
        const double light = std::abs(dot(hit.normal, normalized(-inward_ * 2 - down_ - unit_x)));
        return {hit.distance,
                map.from_the_side ? 0.75 : (0.45 + 0.65 * light) * (1 - 0.45 * hit.distance / depth_)};
    }

    /// The pixels of a square with sides of this many metres.
    std::vector<std::size_t> places_round(Vec3 middle, double metres) const {
        const int left = pixel_of(middle.x - metres / 2), top = pixel_of(dot(middle, down_) - metres / 2);
        const int side = std::max(pixel_of(metres), 1);
        std::vector<std::size_t> places;
        for (int pixel = 0; pixel < side * side; ++pixel) {
            const int column = left + pixel % side, row = top + pixel / side;
            if (holds(column, row)) places.push_back(place_of(column, row));
        }
        return places;
    }

    void paint(std::size_t place, const Colour& colour) { std::ranges::copy(colour, &map.pixels[3 * place]); }

    Vec3 down_, inward_, corner_;
    double depth_ = 0;
    std::vector<Sight> sights_;
};

Vec3 place_at_start(const Level& level, const LevelObject& object) {
    if (!object.carrier_index || *object.carrier_index >= level.bodies.size()) return object.position;
    const LevelBody& carrier = level.bodies[*object.carrier_index];
    return to_world({carrier.position, carrier.rotation}, object.position);
}

bool is_side_on(std::span<const GridCell> cells) {
    if (cells.empty()) return false;
    const auto [near, far] = std::ranges::minmax(cells, {}, [](const GridCell& cell) { return cell[2]; });
    return far[2] - near[2] < side_on_depth && cells.back()[0] - cells.front()[0] > side_on_depth;
}

}  // namespace

std::vector<MapMark> marks_of(const Level& level, const Exploration& exploration) {
    std::vector<MapMark> marks;
    for (const std::size_t index : exploration.unreached_objects) {
        if (index < level.objects.size())
            marks.push_back({place_at_start(level, level.objects[index]), unreached_mark});
    }
    constexpr std::array colours{route_mark, exit_mark, trap_mark, crossing_mark, empty, suspect_mark};
    for (const Discovery& finding : exploration.findings) {
        if (finding.kind != Discovery::Kind::object)
            marks.push_back({finding.position, colours.at(static_cast<std::size_t>(finding.kind))});
    }
    return marks;
}

Result<CoverageMap> draw_coverage(const Level& level, const Exploration& exploration) {
    World world;
    const Result<LevelHandles> handles = add_level(world, level);
    if (!handles) return handles.error();
    Painter painter(Abyss(level, exploration.start).bounds(), is_side_on(exploration.cells));
    painter.draw_level(world);
    // Cells rise, so the highest is drawn last.
    for (const GridCell& cell : exploration.cells) painter.draw_cell(cell, stood, stood_beneath);
    for (const GridCell& cell : exploration.trapped_cells) painter.draw_cell(cell, trapped, trapped);
    for (const MapMark& mark : marks_of(level, exploration)) painter.mark(mark.position, mark.colour);
    painter.mark(exploration.start, start_mark);
    return std::move(painter.map);
}

}  // namespace gambol
