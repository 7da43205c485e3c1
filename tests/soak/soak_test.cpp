// Seeded random play under the rules of every tick. Each episode has a seed of its own, so that
// GAMBOL_RUN="episode 12," replays one alone.
#include "gambol/level.hpp"
#include "hazards/rig/fixture.hpp"
#include "support/real_levels.hpp"

namespace gambol::hazards {
namespace {

constexpr std::size_t episode_ticks = 500;
/// Episodes end early at a fault or a fall. This bounds their number.
constexpr std::size_t shortest_mean_episode = 50;
/// The share of ticks on which a body may stay put although there is a way ahead.
constexpr double most_snags = 0.0002;
constexpr int snags_shown = 6;
constexpr double top_speed = 256;

/// Holds a random control for a random time.
void play_a_while(Trial& trial, Random& random, bool plain) {
    if (random.chance(0.03)) {
        const double speed = random.chance(0.3) ? random.between(30, 300) : random.between(2, 20);
        trial.launch(normalized(random.within({1, 1, 1})) * speed);
        return trial.hold({}, random.between(0.05, 0.5));
    }
    const bool dash = plain && random.chance(0.04);
    const double walk = random.chance(0.2) ? random.between(0.1, 1.5) : random.between(1.5, 10);
    const double speed = dash ? random.between(20, top_speed) : walk;
    // Levels are mostly built along their axes, where ties are.
    const double angle =
        random.chance(0.2) ? 45.0 * static_cast<double>(random.below(8)) : random.between(0, 360);
    const Control control{random.chance(0.15) ? Vec3{} : direction(angle) * speed, random.chance(0.25),
                          random.chance(0.1)};
    trial.hold(control, dash ? random.between(0.02, 0.1) : random.between(0.05, 1.5));
}

class Soak : public Hazard {
protected:
    /// Half of the episodes are the test character's, and a quarter have the modern moves.
    void wander(const Faces& faces, const std::string& name, std::size_t ticks, std::uint64_t seed = 0) {
        Stage stage(faces, {}, name);
        const double lowest = stage.bodies[0].mesh.bounds().low.y;
        const std::size_t goal = ticks_ + ticks;
        for (std::size_t episode = 0; ticks_ < goal && episode < ticks / shortest_mean_episode; ++episode) {
            Random random(seed * ticks + episode);
            stage.build =
                random.chance(0.5) ? test_character : builds.at(1 + random.below(builds.size() - 1));
            stage.description = fmt::format("{} body, {}", stage.build.name, name);
            const bool plain = random.chance(0.75);
            const Start start{.position = find_start(faces, stage.fixed, stage.build, random),
                              .note = fmt::format("{}, episode {}", plain ? "plain" : "modern", episode),
                              .preset = plain ? "plain" : "modern",
                              .top_speed = plain ? top_speed : 8};
            const Path path = play(stage, start, [&](Trial& trial) {
                // A start inside a solid is no place to play.
                trial.excuse(
                    true);  // The oracle's cone is a row of spheres, so a start may overlap a little.
                if (trial.tick().stuck) return;
                trial.excuse(false);
                while (trial.path().size() < episode_ticks && trial.now().position.y > lowest) {
                    play_a_while(trial, random, plain);
                }
            });
            ticks_ += path.size();
            if (plain) count_snags(path, stage, start.note);
        }
    }

    void TearDown() override {
        Hazard::TearDown();
        if (ticks_ == 0) return;
        fmt::print("{} ticks; {} of the {} plain ones snagged\n", ticks_, snags_, plain_ticks_);
        EXPECT_LE(static_cast<double>(snags_), most_snags * static_cast<double>(plain_ticks_))
            << snag_reproductions_;
    }

    void wander_level(const char* file) {
        const auto mesh = load_mesh(real_levels() / file);
        ASSERT_TRUE(mesh) << mesh.error().message;
        wander(faces_of(*mesh), file, 1'000'000);
    }

private:
    void count_snags(const Path& path, const Stage& stage, const std::string& note) {
        plain_ticks_ += path.size();
        bool snag = false, shown = false;
        for (std::size_t tick = 1; tick < path.size(); ++tick) {
            const Sample &before = path[tick - 1], &after = path[tick];
            const bool same =
                before.move == Vec3{} && after.move == Vec3{} && before.control == after.control;
            if (!same) snag = snagged(after, stage);
            if (!snag) continue;
            ++snags_;
            if (std::exchange(shown, true) || ++snagged_episodes_ > snags_shown) continue;
            snag_reproductions_ += fmt::format("    snag: {}; {}\n{}", stage.description, note,
                                               describe(std::span(path).first(tick + 1), 2));
        }
    }

    std::size_t ticks_ = 0, plain_ticks_ = 0, snags_ = 0;
    int snagged_episodes_ = 0;
    std::string snag_reproductions_;
};

/// A floor with a wall round it, to keep the body among the clutter.
Faces yard() { return sheet(14) + walls({{-7, -7}, {-7, 7}, {7, 7}, {7, -7}, {-7, -7}}, 0, 8); }

Faces triangle_soup(Random& random) {
    Faces faces = yard();
    const double size = random.between(0.3, 2.5);
    for (int count = 0; count < 80 / size; ++count) {
        const Vec3 centre = random.within({7, 1.2, 7}) + unit_y * 0.6,
                   reach{size, size * random.between(0.1, 1), size};
        faces.push_back(
            {centre + random.within(reach), centre + random.within(reach), centre + random.within(reach)});
    }
    return faces;
}

Faces box_pile(Random& random) {
    Faces faces = yard();
    const double tumble = random.chance(0.3) ? 0 : random.between(0, 60);
    for (int count = 0; count < 60; ++count) {
        const Vec3 half = Vec3{0.65, 0.42, 0.65} + random.within({0.6, 0.4, 0.6});
        const Quat rotation = rotation_about(normalized(random.within({1, 1, 1})), tumble);
        faces = std::move(faces) +
                placed(block(-half, half), {random.within({7, 1, 7}) + unit_y * 0.2, rotation});
    }
    return faces;
}

TEST_F(Soak, TriangleSoups) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Random random(seed);
        wander(triangle_soup(random), fmt::format("soup {}", seed), 10'000, seed);
    }
}

TEST_F(Soak, BoxPiles) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Random random(seed);
        wander(box_pile(random), fmt::format("pile {}", seed), 10'000, seed);
    }
}

class RealSoak : public Soak, public testing::WithParamInterface<const char*> {};

TEST_P(RealSoak, AMillionTicks) {
    REQUIRE_REAL_LEVELS();
    wander_level(GetParam());
}

ON_EACH_REAL_LEVEL(RealSoak);

}  // namespace
}  // namespace gambol::hazards
