// Stands in for a host's job system.
#pragma once

#include <atomic>
#include <numeric>
#include <thread>

#include "gambol/world.hpp"
#include "support/dice.hpp"

namespace gambol {

/// Runs the tasks in a shuffled order on threads that first call `prepare`.
inline ParallelFor on_threads(
    int count, void (*prepare)() = [] {}) {
    return [count, prepare, dice = Dice(1)](std::size_t tasks, const auto& task) mutable {
        std::vector<std::size_t> order(tasks);
        std::iota(order.begin(), order.end(), 0);
        for (std::size_t i = 0; i < tasks; ++i) std::swap(order[i], order[dice.below(tasks)]);
        std::atomic<std::size_t> next{0};
        std::vector<std::thread> threads;
        while (std::ssize(threads) < count) {
            threads.emplace_back([&] {
                prepare();
                for (std::size_t i = next++; i < tasks; i = next++) task(order[i]);
            });
        }
        for (std::thread& thread : threads) thread.join();
    };
}

}  // namespace gambol
