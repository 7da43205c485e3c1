// The machine never shows in a result: its vector width, its threads and its floating-point mode. And a
// steady tick asks it for no memory.
#include <cfenv>
#include <thread>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

#include "allocations.hpp"
#include "game.hpp"
#include "support/threads.hpp"

namespace gambol {
namespace {

/// Enough for several tasks of a parallel-for.
constexpr std::size_t crowd = 300;

struct Record {
    std::vector<std::uint64_t> hashes;
    std::vector<Event> events;
};

Record record(const Moveset& moveset, WorldSettings settings) {
    Fair fair(moveset, crowd, std::move(settings));
    Record result;
    for (int tick = 0; tick < 150; ++tick) {
        fair.run(1);
        result.hashes.push_back(fair.world.hash());
        result.events.insert(result.events.end(), fair.world.events().begin(), fair.world.events().end());
    }
    return result;
}

void expect_equal(const Record& actual, const Record& expected) {
    const auto same_ticks = std::ranges::mismatch(actual.hashes, expected.hashes).in1 - actual.hashes.begin();
    EXPECT_EQ(same_ticks, std::ssize(expected.hashes));
    EXPECT_GT(expected.events.size(), crowd);
    EXPECT_TRUE(actual.events == expected.events);
}

FOR_EACH_PRESET(SameBits);

TEST_P(SameBits, WithEveryInstructionSet) {
    const Record expected = record(moveset(), {});
    ASSERT_FALSE(instruction_sets().empty());
    for (const char* name : instruction_sets()) {
        SCOPED_TRACE(name);
        expect_equal(record(moveset(), {.instruction_set = name}), expected);
    }
}

TEST_P(SameBits, OnAnyThreadsInAnyOrder) {
    const Record expected = record(moveset(), {});
    for (const int count : {1, 2, 3}) {
        SCOPED_TRACE(count);
        std::size_t most_tasks = 0;
        const auto parallel_for = [&, run = on_threads(count)](std::size_t tasks, const auto& task) {
            most_tasks = std::max(most_tasks, tasks);
            run(tasks, task);
        };
        expect_equal(record(moveset(), {.parallel_for = parallel_for}), expected);
        EXPECT_GE(most_tasks, 3U);
    }
}

TEST_P(SameBits, OnWorkersThatRoundAnotherWay) {
    expect_equal(record(moveset(), {.parallel_for = on_threads(2, [] { std::fesetround(FE_UPWARD); })}),
                 record(moveset(), {}));
}

#ifdef __SSE__
constexpr unsigned flush_denormals = 0x8040;

/// Drifts at a speed that is only a denormal, so that flushing would show at once.
Snapshot drift(const Moveset& moveset) {
    Game game({.moveset = moveset, .position = {0, 9, 0}, .velocity = {1e-310, 0, 0}});
    game.run(5);
    EXPECT_TRUE(game.world.advance(0.1));
    game.run(5, {.move = {0, 1e-310}});
    return saved(game.world);
}

TEST_P(SameBits, InAThreadThatFlushesDenormals) {
    Record flushed;
    Snapshot drifted;
    std::thread([&] {
        _mm_setcsr(_mm_getcsr() | flush_denormals);
        flushed = record(moveset(), {.parallel_for = on_threads(2)});
        drifted = drift(moveset());
        EXPECT_EQ(_mm_getcsr() & flush_denormals, flush_denormals) << "the host's mode must be put back";
    }).join();
    expect_equal(flushed, record(moveset(), {}));
    EXPECT_TRUE(drifted == drift(moveset()));
}
#endif

/// The allocations of ten seconds of play, after ten in which buffers find their size.
template <class Frame>
std::size_t steady_allocations(const Frame& frame) {
    for (int i = 0; i < 600; ++i) frame();
    const std::size_t before = allocations_so_far();
    for (int i = 0; i < 600; ++i) frame();
    return allocations_so_far() - before;
}

TEST(Allocations, AreCounted) {
    EXPECT_GE(steady_allocations([] { EXPECT_EQ(World().tick(), 0U); }), 600U);
}

FOR_EACH_PRESET(NoAllocation);

TEST_P(NoAllocation, InTheTicksOfACrowdOnPlatforms) {
    const ParallelFor in_turn = [](std::size_t tasks, const auto& task) {
        for (std::size_t i = 0; i < tasks; ++i) task(i);
    };
    for (const ParallelFor& parallel_for : {ParallelFor{}, in_turn}) {
        Fair fair(moveset(), 150, {.parallel_for = parallel_for});
        EXPECT_EQ(steady_allocations([&] { fair.run(1); }), 0U);
    }
}

TEST_P(NoAllocation, InAFrameThatDrawsCastsPredictsAndRollsBack) {
    Fair fair(moveset(), 10);
    World& world = fair.world;
    const Character hero = fair.characters[0];
    Snapshot whole, alone;
    std::array<Motion, 5> path;
    const auto frame = [&] {
        fair.play();
        world.save(whole);
        EXPECT_TRUE(world.save(hero, alone) && world.restore(hero, alone) && world.restore(whole));
        EXPECT_TRUE(world.advance(0.02) && world.report(hero) && world.predict(hero, path));
        EXPECT_TRUE(world.view(fair.cameras[0]));
        const Vec3 head = world.pose(hero)->position + unit_y * 1.5;
        EXPECT_TRUE(world.cast({head, head + Vec3{3, -1, 4}, 0.2}));
    };
    EXPECT_EQ(steady_allocations(frame), 0U);
}

}  // namespace
}  // namespace gambol
