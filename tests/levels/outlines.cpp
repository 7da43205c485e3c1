// The 2D shapes of a level file, and paths.
#include "gambol/outline.hpp"
#include "levels/played.hpp"
#include "support/matchers.hpp"

namespace gambol {
namespace {

class OutlineBodies : public WithFiles {
protected:
    Result<Level> load(const std::string& body) const {
        return load_level(write("level.toml", "format = 1\n[[body]]\n" + body));
    }
};

TEST_F(OutlineBodies, AreReadWithTheirDepthsAndPaths) {
    const Level level = *load(R"(polygon = [[0, 0], [4, 0], [4, 3]]
        [[body]]
        polyline = [[0, 0], [1, 1], [2, 2]]
        depth = 6
        path = 1
        [[body]]
        box = [1, 1, 1]
        path = 2)");
    EXPECT_EQ(level.bodies[0].mesh.triangle_count(), 8);
    EXPECT_EQ(level.bodies[0].mesh.bounds().high, (Vec3{4, 3, 1}));
    EXPECT_EQ(level.bodies[0].layers, level_layer);
    EXPECT_EQ(level.bodies[1].mesh.triangle_count(), 2);
    EXPECT_EQ(level.bodies[1].mesh.bounds().low, (Vec3{0, 0, -3}));
    EXPECT_EQ(level.bodies[1].layers, first_path_layer);
    EXPECT_EQ(level.bodies[2].layers, second_path_layer);
}

TEST_F(OutlineBodies, AreRefusedByLineAndCause) {
    EXPECT_REFUSED(load("polygon = [[0, 0], [1, 1]]"), ":3: polygon must be 3 or more points");
    EXPECT_REFUSED(load("polyline = [[0, 0, 0], [1, 1, 0]]"), ":3: polyline must be 2 or more points of two");
    EXPECT_REFUSED(load("polygon = [[0, 0], [1, 1], [2, 2]]"), ":3: the polygon has no area");
    EXPECT_REFUSED(load("sphere = 1\ndepth = 2"), ":4: depth goes only with");
    EXPECT_REFUSED(load("sphere = 1\npath = 3"), ":4: path must be a whole number from 1 to 2");
    EXPECT_REFUSED(load("sphere = 1\npath = 1\nlayers = [0]"), "path does not go with layers");
    EXPECT_REFUSED(load("sphere = 1\npath = 1\ncollision = false"), "path needs a body with collision");
}

TEST_F(OutlineBodies, ACharacterInsideAPolygonIsStuck) {
    for (const std::string shape : {"polygon", "polyline"}) {
        Played played(*load(shape + " = [[-9, 0], [9, 0], [9, 9], [-9, 9], [-9, 0]]"));
        const Character hero =
            *played.world.add_character({.moveset = *preset("plain"), .position = {1, 2, 0}});
        played.world.step();
        EXPECT_EQ(played.world.report(hero)->stuck, shape == "polygon");
    }
}

}  // namespace
}  // namespace gambol
