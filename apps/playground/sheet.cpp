#include "sheet.hpp"

#include <imgui.h>

#include <cmath>

#include "model/poses.hpp"
#include "ui/theme.hpp"

namespace gambol::playground {
namespace {

/// In heights of the figure: a state's cell, the step from pose to pose, and the feet's place above the
/// label.
constexpr Vec2 cell{4.7, 1.62};
constexpr double pose_step = 1.08, footing = 0.36;
/// The figures are seen from this many heights away, so that all are seen alike.
constexpr double view_distance = 110;
/// They face right, and this many degrees toward the viewer.
constexpr double turn_to_viewer = 25;

bool is_at_a_wall(const Poses& poses) {
    return poses.animation == Animation::wall_slide || poses.animation == Animation::ladder ||
           (poses.animation == Animation::hang && poses.state != "riding_owl");
}

/// What a pose stands on or holds, from the side.
void add_support(std::vector<Part>& props, const Poses& poses, Vec3 feet, double radius) {
    constexpr double thickness = 0.018, ledge = 0.7;
    constexpr std::uint32_t colour = 0x49648a;
    if (is_at_a_wall(poses)) {
        const Vec3 foot = feet - unit_x * (radius + thickness);
        props.push_back(
            rod(foot, foot + unit_y * (poses.animation == Animation::hang ? ledge : 1), thickness, colour));
    } else if (poses.animation == Animation::pole) {
        props.push_back(rod(feet, feet + unit_y, thickness, colour));
    } else if (poses.grounded) {
        const Vec3 middle = feet - unit_y * thickness, half = unit_x * (pose_step / 2);
        props.push_back(rod(middle - half, middle + half, thickness, colour));
    }
}

}  // namespace

Status draw_sheet(Window& window, const Moveset& moveset) {
    const Result<std::vector<Poses>> all = poses_of(moveset);
    if (!all) return all.error();
    window.begin_interface(1);
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const auto rows_for = [&](std::size_t columns) { return (all->size() + columns - 1) / columns; };
    const auto pixels_for = [&](std::size_t columns) {
        return std::min(size.x / (cell.x * static_cast<double>(columns)),
                        size.y / (cell.y * static_cast<double>(rows_for(columns))));
    };
    std::size_t columns = 1;
    while (pixels_for(columns + 1) >= pixels_for(columns)) ++columns;
    const double pixels = pixels_for(columns);
    const Vec2 whole{size.x / pixels, size.y / pixels};
    const Vec2 spacing{whole.x / static_cast<double>(columns),
                       whole.y / static_cast<double>(rows_for(columns))};

    // The view is along +Z, where the sun lights what it sees, so the picture's right is -X.
    const double height = moveset.body().height, radius = moveset.body().radius / height;
    std::vector<DrawnFigure> figures;
    std::vector<Part> props;
    for (std::size_t index = 0; index < all->size(); ++index) {
        const Poses& poses = (*all)[index];
        const std::size_t row = index / columns;
        const Vec2 base{spacing.x * (static_cast<double>(index % columns) + 0.5),
                        spacing.y * static_cast<double>(row + 1)};
        ImGui::GetBackgroundDrawList()->AddText(
            {static_cast<float>(base.x * pixels) - width_of(poses.state) / 2,
             static_cast<float>((base.y - footing + 0.05) * pixels)},
            ink::panel, poses.state.c_str());
        Vec3 feet{whole.x / 2 - base.x + 1.5 * pose_step, whole.y / 2 - base.y + footing, 0};
        if (poses.animation == Animation::handstand) feet.y += handstand_drop;
        const double facing = -90 - (is_at_a_wall(poses) ? 0 : turn_to_viewer);
        for (const Figure& figure : poses.figures) {
            figures.push_back({figure.scaled(1 / height),
                               {feet, rotation_about(unit_y, facing)},
                               1,
                               radius,
                               0,
                               false,
                               {poses.animation == Animation::toss && &figure == poses.figures.data()}});
            add_support(props, poses, feet, radius);
            if (poses.animation == Animation::toss && &figure != poses.figures.data())
                add_cap(props, {feet + Vec3{-0.56, 0.62, 0}, rotation_about(unit_x, -20)}, 1);
            feet.x -= pose_step;
        }
    }
    ImGui::Render();

    View view{{unit_z * -view_distance, unit_z, unit_y, 2 * arc_tangent(whole.y / 2, view_distance)},
              view_distance / 2};
    window.draw({.view = view, .figures = figures, .props = props, .sky = Sky::plain},
                {0, 0, size.x, size.y});
    return {};
}

}  // namespace gambol::playground
