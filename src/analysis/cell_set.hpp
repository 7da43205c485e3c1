// Cells of 1 m, a bit each, in bricks of 4 by 4 by 4.
#pragma once

#include <algorithm>
#include <bit>

#include "gambol/explore.hpp"
#include "key_table.hpp"

namespace gambol::exploring {

/// Never 0. Cells far from each other share one only by a chance of 1 in 2^63.
inline std::uint64_t key_of(const GridCell& cell, std::uint64_t salt = 0) {
    const auto word = [&](std::size_t axis) { return std::uint64_t{static_cast<std::uint32_t>(cell[axis])}; };
    return mixed(mixed(word(0) << 32 | word(2)) + word(1) + (salt << 32)) | 1U;
}

/// The cube of 2^shift cells that holds one.
inline GridCell coarse(const GridCell& cell, int shift) {
    return {cell[0] >> shift, cell[1] >> shift, cell[2] >> shift};
}

class CellSet {
public:
    bool holds(const GridCell& cell) const {
        const Brick* brick = bricks_.find(key_of(coarse(cell, 2)));
        return brick != nullptr && (brick->cells & bit_of(cell)) != 0;
    }

    /// True if it is new.
    bool add(const GridCell& cell) {
        std::uint64_t& cells = bricks_.insert(key_of(coarse(cell, 2)), {coarse(cell, 2), 0}).first.cells;
        const bool is_new = (std::exchange(cells, cells | bit_of(cell)) & bit_of(cell)) == 0;
        count_ += is_new ? 1 : 0;
        return is_new;
    }

    std::vector<GridCell> sorted() const {
        std::vector<GridCell> all;
        all.reserve(count_);
        bricks_.for_each([&](std::uint64_t /*key*/, const Brick& brick) {
            for (std::uint64_t left = brick.cells; left != 0; left &= left - 1) {
                const int bit = std::countr_zero(left);
                all.push_back({4 * brick.place[0] + (bit & 3), 4 * brick.place[1] + (bit >> 2 & 3),
                               4 * brick.place[2] + (bit >> 4)});
            }
        });
        std::ranges::sort(all);
        return all;
    }

    std::size_t size() const { return count_; }
    /// With the list that it will be turned into.
    std::size_t bytes() const { return bricks_.bytes() + count_ * sizeof(GridCell); }

private:
    struct Brick {
        GridCell place{};
        std::uint64_t cells = 0;
    };

    static std::uint64_t bit_of(const GridCell& cell) {
        return std::uint64_t{1} << ((cell[0] & 3) | (cell[1] & 3) << 2 | (cell[2] & 3) << 4);
    }

    KeyTable<Brick> bricks_;
    std::size_t count_ = 0;
};

}  // namespace gambol::exploring
