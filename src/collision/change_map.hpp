// Remembers where and when the scene last changed, so that a moving platform spoils only the caches near it.
#pragma once

#include <cstdint>
#include <vector>

#include "gambol/math.hpp"

namespace gambol {

class ChangeMap {
public:
    /// Grows with every change.
    std::uint64_t stamp() const { return stamp_; }

    void mark(const Box& box);
    /// For a change that moves no face.
    void mark_nowhere() { ++stamp_; }
    void mark_everywhere() { everywhere_ = ++stamp_; }

    /// Never misses a change in the box, but may report one that was elsewhere.
    bool changed_since(std::uint64_t stamp, const Box& box) const;

private:
    static constexpr std::size_t slot_count = 8192;

    template <class Visit>
    static bool for_each_slot(const Box& box, const Visit& visit);

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(slot_count);
    std::uint64_t stamp_ = 1, everywhere_ = 1;
};

}  // namespace gambol
