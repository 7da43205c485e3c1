// The workload's loop and its measurements, written once for every controller.
#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <limits>

#include "meters.hpp"
#include "roll.hpp"
#include "workload.hpp"

namespace gambol::bench {

struct Feet {
    Vec3 position;
    bool grounded;
};

/// A level with characters in it, numbered as they are added.
template <class Type>
concept Controller = requires(Type controller, std::size_t character, Vec3 position, Vec2 stick, bool jump) {
    controller.add(position);
    controller.set_input(character, stick, jump);  // It holds until the next call.
    controller.step();
    controller.step_alone(character);
    { controller.feet(character) } -> std::same_as<Feet>;
    controller.respawn(character, position);
    { controller.save_and_restore(character) } -> std::same_as<std::size_t>;  // The snapshot's size.
};

/// The player of one run, and its tallies.
struct Wanderer {
    Vec3 position{};
    Vec2 stick{};
    double metres = 0;
    std::uint32_t seed = 0, grounded_ticks = 0, respawns = 0;
    std::uint8_t ticks_to_turn = 0;
    bool jump = false;

    /// Chooses the next tick's input.
    void steer(Controller auto& controller, std::size_t character) {
        const bool turns = ticks_to_turn == 0;
        if (turns) {
            const Vec3 way = direction(360 * roll(seed));
            stick = {way.x, way.z};
            ticks_to_turn = static_cast<std::uint8_t>(15 + 76 * roll(seed));
        }
        --ticks_to_turn;
        const bool jumps = roll(seed) < 1.0 / 120;
        if (turns || jumps != jump) controller.set_input(character, stick, jumps);
        jump = jumps;
    }
};

/// One pass of the workload, over a controller that has no characters yet.
template <Controller Characters>
class Wander {
public:
    explicit Wander(const Workload& workload) : workload_(&workload) {
        for (const Vec3 start : workload.starts) {
            wanderers_.push_back(
                {.position = start, .seed = static_cast<std::uint32_t>(wanderers_.size() + 1)});
        }
    }

    void add_characters(Characters& characters) {
        characters_ = &characters;
        for (std::size_t run = 0; run < workload_->character_count(); ++run)
            characters.add(workload_->starts[run]);
    }

    /// Plays every tick of every run, as a game would.
    void play() {
        if (workload_->mode == Mode::solo) {
            play_in_turn([&](std::size_t /*character*/) { characters_->step(); });
        } else {
            play_together([&] { characters_->step(); });
        }
    }

    /// Plays them a character at a time, and lowers each of `times` to what that tick took.
    void time_ticks(std::vector<float>& times) {
        auto time = times.begin();
        const auto timed_step = [&](std::size_t character) {
            const double start = wall_ns();
            characters_->step_alone(character);
            *time = std::min(*time, static_cast<float>(wall_ns() - start));
            ++time;
        };
        if (workload_->mode == Mode::solo) {
            play_in_turn(timed_step);
        } else {
            play_together([&] {
                for (std::size_t run = 0; run < wanderers_.size(); ++run) timed_step(run);
            });
        }
    }

    const std::vector<Wanderer>& wanderers() const { return wanderers_; }
    /// The process's count when half of the work was done, and the buffers had grown.
    std::uint64_t allocations_halfway() const { return allocations_halfway_; }

private:
    /// Enough work to be worth handing to a thread.
    static constexpr std::size_t runs_in_a_task = 512;

    void play_in_turn(const auto& step) {
        for (std::size_t run = 0; run < wanderers_.size(); ++run) {
            if (run == wanderers_.size() / 2) allocations_halfway_ = allocations();
            characters_->respawn(0, workload_->starts[run]);
            for (int tick = 0; tick < workload_->ticks; ++tick) {
                wanderers_[run].steer(*characters_, 0);
                step(0);
                follow(run, 0);
            }
        }
    }

    void play_together(const auto& step) {
        const std::function<void(std::size_t)> between_ticks = [this](std::size_t task) {
            const std::size_t end = std::min(wanderers_.size(), (task + 1) * runs_in_a_task);
            for (std::size_t run = task * runs_in_a_task; run < end; ++run) {
                follow(run, run);
                wanderers_[run].steer(*characters_, run);
            }
        };
        const std::size_t tasks = (wanderers_.size() + runs_in_a_task - 1) / runs_in_a_task;
        for (std::size_t run = 0; run < wanderers_.size(); ++run) wanderers_[run].steer(*characters_, run);
        for (int tick = 0; tick < workload_->ticks; ++tick) {
            if (tick == workload_->ticks / 2) allocations_halfway_ = allocations();
            step();
            if (workload_->parallel_for) {
                workload_->parallel_for(tasks, between_ticks);
            } else {
                for (std::size_t task = 0; task < tasks; ++task) between_ticks(task);
            }
        }
    }

    /// Tallies the last tick, and brings back a character that has fallen off.
    void follow(std::size_t run, std::size_t character) {
        Wanderer& wanderer = wanderers_[run];
        Feet feet = characters_->feet(character);
        Vec3 travel = feet.position - wanderer.position;
        wanderer.metres += std::sqrt(travel.x * travel.x + travel.z * travel.z);
        wanderer.grounded_ticks += feet.grounded ? 1 : 0;
        wanderer.position = feet.position;
        if (feet.position.y < workload_->respawn_height) {
            wanderer.position = workload_->starts[run];
            characters_->respawn(character, wanderer.position);
            ++wanderer.respawns;
        }
    }

    const Workload* workload_;
    Characters* characters_ = nullptr;
    std::vector<Wanderer> wanderers_;
    std::uint64_t allocations_halfway_ = 0;
};

/// Fills in grounded, metres, respawns and overlaps.
void tally(const Workload& workload, std::vector<Wanderer> wanderers, Figures& figures);

void measure_snapshots(const Workload& workload, Controller auto& characters, Figures& figures) {
    constexpr std::size_t least_samples = 100'000;  // So that the clock's resolution does not show.
    const std::size_t count = workload.character_count();
    const std::size_t rounds = least_samples / count + 1;
    std::size_t bytes = 0;
    const double start = cpu_ns();
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t character = 0; character < count; ++character)
            bytes += characters.save_and_restore(character);
    }
    figures.save_restore_ns = (cpu_ns() - start) / static_cast<double>(rounds * count);
    figures.snapshot_bytes = static_cast<double>(bytes) / static_cast<double>(rounds * count);
}

/// Each tick counts at the lesser of two passes, which leaves out the system's interruptions.
void measure_tails(const Workload& workload, const auto& build, Figures& figures) {
    std::vector<float> times(workload.character_ticks(), std::numeric_limits<float>::max());
    for (int pass = 0; pass < 2; ++pass) {
        auto characters = build();
        Wander<decltype(characters)> wander(workload);
        wander.add_characters(characters);
        wander.time_ticks(times);
    }
    const auto percentile = times.begin() + std::ssize(times) * 99 / 100;
    std::ranges::nth_element(times, percentile);
    figures.p99_ns = *percentile;
    figures.max_ns = *std::max_element(percentile, times.end());
}

/// `build` returns a Controller that holds the workload's mesh.
Figures measure(const Workload& workload, const auto& build) {
    Figures figures;
    Wander<decltype(build())> wander(workload);

    const double empty_heap = heap_bytes();
    const double build_start = cpu_ns();
    auto characters = build();
    figures.build_ms = (cpu_ns() - build_start) / 1e6;
    figures.level_bytes = heap_bytes() - empty_heap;

    wander.add_characters(characters);
    const double cpu_start = cpu_ns();
    const double wall_start = wall_ns();
    wander.play();
    figures.wall_ns = (wall_ns() - wall_start) / static_cast<double>(workload.character_ticks());
    figures.ns = (cpu_ns() - cpu_start) / static_cast<double>(workload.character_ticks());
    figures.allocations = allocations() - wander.allocations_halfway();
    figures.character_bytes =
        (heap_bytes() - empty_heap - figures.level_bytes) / static_cast<double>(workload.character_count());

    tally(workload, wander.wanderers(), figures);
    measure_snapshots(workload, characters, figures);
    if (workload.tails) measure_tails(workload, build, figures);
    return figures;
}

}  // namespace gambol::bench
