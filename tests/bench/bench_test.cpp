#include "bench.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <sstream>

#include "support/real_levels.hpp"
#include "support/scratch.hpp"

namespace gambol::bench {
namespace {

using testing::HasSubstr;
using Keys = std::map<std::string, std::string>;

Keys keys_of(const Settings& settings) {
    Keys keys;
    std::istringstream line(*run(settings));
    for (std::string pair; line >> pair;)
        keys[pair.substr(0, pair.find('='))] = pair.substr(pair.find('=') + 1);
    return keys;
}

double number(const Keys& keys, const std::string& key) { return std::stod(keys.at(key)); }

std::string error_of(const Settings& settings) {
    const Result<std::string> line = run(settings);
    return line ? "no error" : line.error().message;
}

class Bench : public testing::Test {
protected:
    /// A level file of one box.
    Settings on_box(const std::string& size) const {
        const std::string text = "format = 1\n[[body]]\nbox = " + size + "\nposition = [0, 3, 0]\n";
        return {.moveset = *preset("plain"),
                .level = scratch_.write("box.toml", text).string(),
                .characters = 200};
    }

    Settings on_mesh(const std::string& text) const {
        return {.moveset = *preset("plain"), .level = scratch_.write("mesh.obj", text).string()};
    }

private:
    Scratch scratch_;
};

TEST_F(Bench, DoesWhatJoltDoesInTheDungeon) {
    REQUIRE_REAL_LEVELS();
    const Keys keys =
        keys_of({.moveset = *preset("plain"), .level = (real_levels() / "dungeon.obj").string()});
    EXPECT_EQ(keys.at("first_start"), "-2.240,10.148,-19.722");
    EXPECT_EQ(keys.at("triangles"), "10133");
    EXPECT_NEAR(number(keys, "grounded"), 0.686, 0.05);
    EXPECT_NEAR(number(keys, "metres"), 46.9, 4.69);
    EXPECT_LE(number(keys, "snapshot_bytes"), 256);
    EXPECT_LE(number(keys, "character_bytes"), 6000);
    EXPECT_EQ(keys.at("allocations"), "0");
}

// At 6 m/s for 10 s. A jump takes 48 ticks, and the wait for the next 120.
TEST_F(Bench, CoversSixtyMetresOfOpenFloorInEveryMode) {
    Settings settings = on_box("[5000, 1, 5000]");
    for (const char* mode : {"solo", "many", "crowd"}) {
        settings.mode = mode;
        const Keys keys = keys_of(settings);
        EXPECT_NEAR(number(keys, "metres"), 60, 0.1) << mode;
        EXPECT_NEAR(number(keys, "grounded"), 120.0 / 168, 0.03) << mode;
        EXPECT_THAT(keys.at("first_start"), HasSubstr(",3.650,")) << mode;
    }
}

TEST_F(Bench, DoesTheSameWorkThroughC) {
    Settings settings = on_box("[30, 1, 30]");
    settings.moveset = *preset("modern");
    settings.through = "c";
    settings.characters = 40;
    for (const char* mode : {"solo", "many", "crowd"}) {
        settings.mode = mode;
        const Keys keys = keys_of(settings);
        EXPECT_GT(number(keys, "respawns"), 0) << mode;
        for (const std::string key : {"grounded", "metres", "respawns", "overlaps", "snapshot_bytes"})
            EXPECT_EQ(keys.at("c_" + key), keys.at(key)) << mode << ' ' << key;
    }
    settings.threads = 2;
    EXPECT_THAT(error_of(settings), HasSubstr("--through"));
}

TEST_F(Bench, WritesTheWorkloadForOtherLanguages) {
    Settings settings = on_mesh("v 0 2 0\nv 0 2 9\nv 9 2 0\nf 1 2 3\n");
    settings.characters = 5;
    settings.workload_path = settings.level + ".workload";
    EXPECT_EQ(*run(settings), "triangles=1 characters=5 ticks=600\n");

    struct {
        std::array<char, 8> title;
        std::array<std::uint32_t, 4> counts;
        double respawn_height;
        std::array<Vec3, 5> starts;
        std::array<float, 9> positions;
        std::array<std::uint32_t, 3> indices;
    } file{};
    ASSERT_EQ(std::filesystem::file_size(*settings.workload_path), sizeof file);
    std::ifstream(*settings.workload_path, std::ios::binary)
        .read(reinterpret_cast<char*>(&file), sizeof file);
    EXPECT_EQ(std::string(file.title.data(), file.title.size()), "gambolw1");
    EXPECT_THAT(file.counts, testing::ElementsAre(5, 9, 3, 600));
    EXPECT_EQ(file.respawn_height, 1);
    EXPECT_NEAR(file.starts[4].y, 2.15, 1e-9);
    EXPECT_THAT(file.positions, testing::ElementsAre(0, 2, 0, 0, 2, 9, 9, 2, 0));
    EXPECT_THAT(file.indices, testing::ElementsAre(0, 1, 2));
}

TEST_F(Bench, RespawnsWithoutCountingTheWayBack) {
    const Keys keys = keys_of(on_box("[4, 1, 4]"));
    EXPECT_GT(number(keys, "respawns"), 200);
    EXPECT_NEAR(number(keys, "metres"), 60, 1);
}

TEST_F(Bench, OnlyACrowdKeepsApart) {
    Settings settings = on_box("[30, 1, 30]");
    settings.characters = 400;
    settings.ticks = 30;
    const double ignoring = number(keys_of(settings), "overlaps");
    settings.mode = "crowd";
    EXPECT_GT(ignoring, 30);
    EXPECT_LT(number(keys_of(settings), "overlaps"), 10);
}

TEST_F(Bench, ThreadsAndTailsChangeNoOutcome) {
    Settings settings = on_box("[40, 1, 40]");
    settings.characters = 1500;
    settings.ticks = 90;
    const Keys plain = keys_of(settings);
    settings.threads = 3;
    settings.tails = true;
    const Keys threaded = keys_of(settings);
    for (const char* key : {"grounded", "metres", "respawns", "overlaps"}) {
        EXPECT_EQ(plain.at(key), threaded.at(key)) << key;
    }
    EXPECT_GT(number(threaded, "p99_ns"), 0);
    EXPECT_GE(number(threaded, "max_ns"), number(threaded, "p99_ns"));
}

TEST_F(Bench, RefusesBadSettings) {
    const Moveset plain = *preset("plain");
    EXPECT_THAT(error_of({.moveset = plain, .mode = "crwod"}), HasSubstr("crowd"));
    EXPECT_THAT(error_of({.moveset = plain, .threads = 0}), HasSubstr("--threads: 0 is out of range"));
    EXPECT_THAT(error_of({.moveset = plain, .characters = -1}), HasSubstr("expected 1 to 100000"));
    EXPECT_THAT(error_of({.moveset = plain, .tails = true, .ticks = 1'000'000}), HasSubstr("too many ticks"));
    EXPECT_THAT(error_of({.moveset = plain, .threads = 2, .peer = "jolt"}), HasSubstr("--peer"));
    EXPECT_THAT(error_of({.moveset = plain, .instruction_set = "abacus"}), HasSubstr("abacus"));
    EXPECT_THAT(error_of({.moveset = plain, .level = "missing.obj"}), HasSubstr("missing.obj"));
}

TEST_F(Bench, RefusesALevelWithNoPlaceToStart) {
    EXPECT_THAT(error_of(on_mesh("v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n")), HasSubstr("no place to start"));
    EXPECT_THAT(error_of(on_mesh("v 0 0 0\nv 0 0 9\nv 9 0 0\nv 0 1 0\nv 0 1 9\nv 9 1 0\nf 1 2 3\nf 6 5 4\n")),
                HasSubstr("no place to start"));
}

}  // namespace
}  // namespace gambol::bench
