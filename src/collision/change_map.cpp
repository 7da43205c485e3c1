#include "collision/change_map.hpp"

#include "math/grid.hpp"

namespace gambol {
namespace {

/// Cells of 8 m: a character's cache or a usual platform spans a few.
constexpr double cells_per_metre = 0.125;

/// Past this, visiting cells would cost more than the caches that it saves.
constexpr double most_cells = 512;

}  // namespace

/// False, with nothing visited, if the box is too large.
template <class Visit>
bool ChangeMap::for_each_slot(const Box& box, const Visit& visit) {
    const Cell low = cell_of(box.low, cells_per_metre);
    const Cell high = cell_of(box.high, cells_per_metre);
    if (cells_between(low, high) > most_cells) return false;
    for (std::int64_t z = low[2]; z <= high[2]; ++z) {
        for (std::int64_t y = low[1]; y <= high[1]; ++y) {
            for (std::int64_t x = low[0]; x <= high[0]; ++x) visit(hash_of({x, y, z}) % slot_count);
        }
    }
    return true;
}

void ChangeMap::mark(const Box& box) {
    ++stamp_;
    if (!for_each_slot(box, [&](std::size_t slot) { slots_[slot] = stamp_; })) mark_everywhere();
}

bool ChangeMap::changed_since(std::uint64_t stamp, const Box& box) const {
    bool changed = everywhere_ > stamp;
    return !for_each_slot(box, [&](std::size_t slot) { changed |= slots_[slot] > stamp; }) || changed;
}

}  // namespace gambol
