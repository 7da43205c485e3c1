// Rolling 8 characters back 10 ticks and replaying, against those 80 character-ticks alone.
#include <algorithm>
#include <array>
#include <numeric>

#include "support.hpp"

namespace gambol::bench {
namespace {

constexpr std::size_t players = 8, depth = 10;

using Inputs = std::array<std::array<Input, players>, depth>;

/// Each holds a heading for about a second, and jumps about every other second.
void choose_next(Inputs& inputs, std::uint32_t& seed) {
    std::array<Input, players> held = inputs.back();
    for (std::array<Input, players>& of_tick : inputs) {
        for (Input& input : held) {
            if (input.move == Vec2{} || roll(seed) < 1.0 / 52) {
                const Vec3 way = direction(360 * roll(seed));
                input.move = {way.x, way.z};
            }
            input.jump = roll(seed) < 1.0 / 120;
        }
        of_tick = held;
    }
}

class Match {
public:
    Match(const Mesh& ground, std::string_view moveset) : start_(ground.bounds().high / 2 + unit_y) {
        *world.add_body({.mesh = ground});
        for (Character& player : cast_)
            player = *world.add_character({.moveset = *preset(moveset), .position = start_});
    }

    void bring_back_strays() {
        constexpr double furthest = 100;  // In metres: well inside the ground.
        for (const Character player : cast_) {
            if (length(world.motion(player)->position - start_) > furthest)
                require(world.teleport(player, start_));
        }
    }

    /// With `history`, it saves before every tick but the first, whose snapshot a rollback already has.
    void play(const Inputs& inputs, std::span<Snapshot> history = {}) {
        for (std::size_t tick = 0; tick < depth; ++tick) {
            if (tick > 0 && !history.empty()) world.save(history[tick]);
            for (std::size_t player = 0; player < players; ++player)
                require(world.set_input(cast_[player], inputs[tick][player]));
            world.step();
        }
    }

    World world;

private:
    Vec3 start_;
    std::array<Character, players> cast_;
};

template <class Work>
double seconds_of(const Work& work) {
    const double start = wall_ns();
    work();
    return (wall_ns() - start) / 1e9;
}

/// The mean, without those that took several times the median, which the system interrupted.
double typical(std::vector<double> seconds) {
    std::ranges::sort(seconds);
    seconds.erase(std::ranges::upper_bound(seconds, 4 * seconds[seconds.size() / 2]), seconds.end());
    return std::accumulate(seconds.begin(), seconds.end(), 0.0) / static_cast<double>(seconds.size());
}

/// One world only goes forward. The other plays each stretch with a wrong guess, that the inputs hold, and
/// then rolls back and plays what the first does. The time is the second's, and `ratio` is to the first's.
void roll_back(benchmark::State& state, std::string_view moveset, bool saves_each_tick) {
    static const Mesh ground = hills(200'000);
    Match straight(ground, moveset), rolling(ground, moveset);
    std::array<Snapshot, depth> history;
    Inputs inputs{}, guess;
    const auto go_forward = [&] { straight.play(inputs); };
    const auto replay = [&] {
        require(rolling.world.restore(history.front()));
        rolling.play(inputs, saves_each_tick ? history : std::span<Snapshot>());
    };
    std::vector<double> forward, replays;
    std::uint32_t seed = 0;
    for (bool replay_first = false; state.KeepRunning(); replay_first = !replay_first) {
        straight.bring_back_strays();
        rolling.bring_back_strays();
        rolling.world.save(history.front());
        guess.fill(inputs.back());
        rolling.play(guess);
        choose_next(inputs, seed);

        // Whichever is second finds the processor's caches and predictions ready, so they take turns.
        if (!replay_first) forward.push_back(seconds_of(go_forward));
        replays.push_back(seconds_of(replay));
        if (replay_first) forward.push_back(seconds_of(go_forward));
        state.SetIterationTime(replays.back());
    }
    if (straight.world.hash() != rolling.world.hash()) abort_with({"a rollback changed the outcome"});
    state.counters["ratio"] = typical(replays) / typical(forward);
}

[[maybe_unused]] const bool registered = [] {
    for (const std::string name : {"plain", "modern", "odyssey"}) {
        benchmark::RegisterBenchmark(("rollback/" + name).c_str(), roll_back, name, false)->UseManualTime();
        benchmark::RegisterBenchmark(("rollback_with_saves/" + name).c_str(), roll_back, name, true)
            ->UseManualTime();
    }
    return true;
}();

}  // namespace
}  // namespace gambol::bench
