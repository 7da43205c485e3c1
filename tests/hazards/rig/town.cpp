#include "hazards/rig/town.hpp"

namespace gambol::hazards {

Faces town_of_blocks(double most_tilt, double height, double spread) {
    Random random(1);
    Faces faces = sheet(40) + walls({{-20, -20}, {-20, 20}, {20, 20}, {20, -20}, {-20, -20}}, 0, 40);
    for (int count = 0; count < 60; ++count) {
        const Vec3 half = Vec3{1.5, 1.6, 1.5} + random.within({1.45, 1.5, 1.45});
        const double degrees = random.chance(0.5) ? 0 : random.between(0, most_tilt);
        const Quat tilt = rotation_about(normalized(random.within({1, 1, 1})), degrees);
        faces = std::move(faces) +
                placed(block(-half, half), {random.within({19, spread, 19}) + unit_y * height, tilt});
    }
    return faces;
}

}  // namespace gambol::hazards
