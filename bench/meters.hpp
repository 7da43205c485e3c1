// Readings of the whole process. The difference of two is what happened between them.
#pragma once

#include <chrono>
#include <cstdint>

namespace gambol::bench {

/// Processor time, of all threads.
double cpu_ns();

inline double wall_ns() {
    static const auto start = std::chrono::steady_clock::now();
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

/// The heap in use. Always 0 without glibc.
double heap_bytes();

/// Calls of operator new.
std::uint64_t allocations();

}  // namespace gambol::bench
