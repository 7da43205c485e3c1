// Random play on real levels. Film judges every tick by its own geometry.
#include "camera/film.hpp"
#include "gambol/level.hpp"
#include "support/real_levels.hpp"

namespace gambol::hazards {
namespace {

void play_a_while(Film& film, Random& random) {
    const Vec3 move = direction(random.between(0, 360)) * (random.chance(0.15) ? 0 : random.between(0.2, 2));
    const Vec3 look = random.chance(0.4) ? random.within({1.2, 1.2, 0}) : Vec3{};
    if (random.chance(0.02))
        film.world.launch(film.hero, normalized(random.within({1, 1, 1})) * random.between(5, 80));
    if (random.chance(0.05)) film.tick({.turn = {random.between(-180, 180), random.between(-60, 60)}});
    film.roll(random.between(0.05, 1.2), {.move = {move.x, move.z},
                                          .look = {look.x, look.y},
                                          .jump = random.chance(0.3),
                                          .crouch = random.chance(0.1),
                                          .recentre = random.chance(0.05)});
}

Moveset random_moveset(Random& random) {
    const std::array rigs{"side_on", "fixed", "first_person"};
    const char* rig = random.chance(0.85) ? "follow" : rigs.at(random.below(rigs.size()));
    return tuned(random.chance(0.7) ? "modern" : "plain", {{"camera.rig", rig}});
}

void soak(const char* file) {
    const Faces faces = faces_of(*load_mesh(real_levels() / file));
    const Oracle oracle(faces);
    const Mesh mesh = mesh_of(faces);
    std::size_t ticks = 0, shortened = 0;
    for (std::uint64_t episode = 0; ticks < 300'000 && !testing::Test::HasFailure(); ++episode) {
        SCOPED_TRACE(fmt::format("episode {}", episode));
        Random random(episode);
        World world({.rate = std::array{30.0, 60.0, 60.0, 120.0}.at(random.below(4))});
        *world.add_body({.mesh = mesh});
        const Vec3 start = find_start(faces, oracle, test_character, random);
        Film film(oracle, std::move(world),
                  {.moveset = random_moveset(random), .position = start, .facing = random.between(0, 360)});
        while (film.frames.size() < 1000 && film.now().report.position.y > mesh.bounds().low.y)
            play_a_while(film, random);
        ticks += film.frames.size();
        shortened += std::ranges::count_if(film.frames, [](const Frame& frame) {
            return frame.view.rig == Rig::follow && frame.distance() < 0.4 * arm;
        });
    }
    EXPECT_GT(shortened, ticks / 100) << "the level must get in the way";
}

class RealLevels : public testing::TestWithParam<const char*> {};

TEST_P(RealLevels, TheCameraKeepsItsRulesThroughRandomPlay) {
    REQUIRE_REAL_LEVELS();
    soak(GetParam());
}

ON_EACH_REAL_LEVEL(RealLevels);

}  // namespace
}  // namespace gambol::hazards
