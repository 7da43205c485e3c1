#include "camera/scenery.hpp"

namespace gambol {
namespace {

/// A corner takes three pushes, and a wedge more as it gets sharper. One that takes more than this is a gap.
constexpr int most_pushes = 16;

}  // namespace

std::optional<Vec3> Scenery::clear_place(Vec3 point, bool of_see_through) const {
    const double room = radius + 2 * camera_skin;
    for (int push = 0; push < most_pushes; ++push) {
        const std::optional<Hit> touch = scene.cast({.from = point,
                                                     .to = point,
                                                     .radius = room,
                                                     .layers = layers,
                                                     .hits_see_through = of_see_through});
        if (!touch) return point;
        point = touch->point + touch->normal * (room + camera_skin);
    }
    return {};
}

}  // namespace gambol
