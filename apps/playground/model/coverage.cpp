#include "model/coverage.hpp"

#include <algorithm>

namespace gambol::playground {
namespace {

/// In metres.
constexpr int sight = 32;
constexpr double arm = 0.2, lift = 0.03, post_height = 5;
/// It stands out against floors, which are green.
constexpr Colour cross_colour{0.05F, 0.2F, 0.9F, 1};

Colour colour_of(const MapColour& colour) {
    const auto part = [&](std::size_t index) { return static_cast<float>(colour.at(index)) / 255; };
    return {part(0), part(1), part(2), 1};
}

}  // namespace

Coverage::Coverage(const Level& level, Exploration found) : marks_(marks_of(level, found)) {
    cells_ = std::move(found.cells);
}

void Coverage::add_lines(const World& world, const View& view, float scale, std::vector<Line>& lines) const {
    const std::int32_t across = cell_at(view.position)[0];
    auto cell =
        std::ranges::lower_bound(cells_, across - sight, {}, [](const GridCell& each) { return each[0]; });
    for (; cell != cells_.end() && (*cell)[0] <= across + sight; ++cell) {
        const Vec3 middle{(*cell)[0] + 0.5, (*cell)[1] + 0.5, (*cell)[2] + 0.5};
        const Vec3 away = middle - view.position;
        if (length_squared(away) > sight * sight || dot(away, view.forward) < -1) continue;
        // A cell that was stood in only at its edge has no ground under its middle.
        const Result<std::optional<Hit>> hit =
            world.cast({middle + unit_y * (0.5 - lift), middle - unit_y * (0.5 + lift)});
        if (!hit || !*hit) continue;
        const auto [point, normal] = std::pair((*hit)->point, (*hit)->normal);
        for (const Vec3 axis : {unit_x, unit_z}) {
            const Vec3 way = normalized(cross(axis, normal)) * arm, centre = point + normal * lift;
            lines.push_back({centre - way, centre + way, cross_colour, 3 * scale, 0});
        }
    }
    for (const MapMark& mark : marks_)
        lines.push_back(
            {mark.position, mark.position + unit_y * post_height, colour_of(mark.colour), 6 * scale});
}

}  // namespace gambol::playground
