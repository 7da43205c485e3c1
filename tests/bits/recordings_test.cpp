// Every recording gives its stored hash with every instruction set, on one thread and on two.
#include <set>
#include <sstream>

#include "bits/rig/comparison.hpp"
#include "support/matchers.hpp"

namespace gambol {
namespace {

const std::string hashes_path = GAMBOL_SOURCE_DIR "/tests/bits/hashes.txt";

std::stringstream snapshots_of(std::string_view recording) {
    std::stringstream snapshots;
    bits::write_snapshots(recording, snapshots);
    return snapshots;
}

class Recordings : public testing::TestWithParam<std::string_view> {};
INSTANTIATE_TEST_SUITE_P(All, Recordings, testing::ValuesIn(bits::recordings()), [](const auto& test) {
    std::string name(test.param);
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST_P(Recordings, GiveTheStoredHashAtEveryWidthOnOneThreadAndTwo) {
    std::stringstream snapshots = snapshots_of(GetParam());
    std::size_t tasks = 0;
    const ParallelFor counted = [&](std::size_t count, const auto& task) {
        tasks = count;
        bits::on_two_threads(count, task);
    };
    for (const char* instruction_set : instruction_sets()) {
        for (const ParallelFor& threads : {ParallelFor(), counted}) {
            snapshots.seekg(0);
            const WorldSettings settings{.parallel_for = threads, .instruction_set = instruction_set};
            EXPECT_EQ(refusal(bits::check(GetParam(), settings, snapshots, hashes_path)), "accepted")
                << instruction_set << (threads ? ", on two threads" : "");
        }
    }
    EXPECT_EQ(tasks, 2U);
}

TEST_P(Recordings, ReachMostStatesAndMeetObjects) {
    std::set<std::string> states;
    std::set<std::uint32_t> objects;
    bits::play(GetParam(), {}, [&](const World& world, std::span<const Character> cast) {
        for (const Character character : cast) states.emplace(world.report(character)->state);
        for (const Event& event : world.events()) {
            if (event.object) objects.insert(event.object.index);
        }
    });
    const Moveset moveset = bits::moveset_of(GetParam());
    std::size_t declared = 0;
    for (const Module& module : moveset.modules()) declared += module->states.size();
    EXPECT_GE(states.size(), declared * 3 / 5);
    EXPECT_GE(objects.size(), moveset.holds(*find_module("interactions")) ? 25U : 0U);
}

TEST(Mismatch, NamesTheRecordingTheFirstTickAndTheField) {
    std::stringstream snapshots = snapshots_of("sm64");
    bits::Comparison comparison("sm64", snapshots);
    bits::play("sm64", {}, [&](World& world, std::span<const Character> cast) {
        if (world.tick() == 123) {
            ASSERT_ACCEPTED(world.grant(cast[1], powers::wing_cap));
        }
        comparison.add(world);
    });
    EXPECT_EQ(refusal(comparison.outcome()), "sm64, tick 123: character 13: granted powers");
}

TEST(Mismatch, IsFoundInSnapshotsThatEndEarly) {
    std::stringstream snapshots(snapshots_of("plain").str().substr(0, 100'000));
    EXPECT_REFUSED(bits::check("plain", {}, snapshots, hashes_path), "cut short");
}

TEST(Mismatch, WithTheStoredHashSaysHowToRewriteIt) {
    EXPECT_REFUSED(bits::check_stored(bits::Digest().line("plain"), hashes_path), "store_hashes");
}

}  // namespace
}  // namespace gambol
