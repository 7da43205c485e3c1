#include "collision/spot_grid.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "collision/gather.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

/// In metres. Each level's cells are four times as wide as the last one's.
constexpr double smallest_cell = 4;

/// Floats round a place within a cell by far less than this share of it.
constexpr double cell_rounding = 1e-3;

/// This many blocks stay near the processor by themselves.
constexpr std::size_t cached_blocks = 512;

double cell_size(std::size_t level) {
    return smallest_cell * static_cast<double>(std::uint64_t{1} << 2 * level);
}

/// Comparing arrays calls memcmp.
GAMBOL_INLINE bool same(const Cell& a, const Cell& b) { return a[0] == b[0] && a[1] == b[1] && a[2] == b[2]; }

Vec3 corner_of(const Cell& cell, double size) {
    return Vec3{static_cast<double>(cell[0]), static_cast<double>(cell[1]), static_cast<double>(cell[2])} *
           size;
}

/// The box round a cylinder is within this of its centre, along each axis.
Vec3 extent_of(double radius, double half_height, Vec3 up) {
    if (up == unit_y) return {radius, half_height, radius};
    return absolute(up) * half_height + Vec3{radius, radius, radius};
}

}  // namespace

std::size_t SpotGrid::slot_of(const Cell& cell, std::size_t level) const {
    return (hash_of(cell) + level * (table_.size() / levels)) & (table_.size() - 1);
}

void SpotGrid::link(std::uint32_t block) {
    Head& head = heads_[block];
    head.next = std::exchange(table_[slot_of(head.cell, head.level)], block);
}

void SpotGrid::release(std::uint32_t block) {
    Head& head = heads_[block];
    std::uint32_t* link = &table_[slot_of(head.cell, head.level)];
    while (*link != block) link = &heads_[*link].next;
    *link = std::exchange(head.next, std::exchange(first_free_, block));
    if (--levels_[head.level].blocks == 0) used_levels_ &= ~(1U << head.level);
}

std::uint32_t SpotGrid::block_with_room(const Cell& cell, std::uint16_t level) {
    for (auto block = table_.empty() ? none : table_[slot_of(cell, level)]; block != none;
         block = heads_[block].next) {
        const Head& head = heads_[block];
        if (same(head.cell, cell) && head.level == level && head.count < group_size) return block;
    }
    if (first_free_ == none) {
        first_free_ = static_cast<std::uint32_t>(heads_.size());
        heads_.emplace_back();
        blocks_.emplace_back();
    }
    if (table_.size() < 2 * heads_.size()) {
        table_.assign(std::bit_ceil(4 * heads_.size()), none);
        for (std::uint32_t block = 0; block < heads_.size(); ++block) {
            if (heads_[block].count > 0) link(block);
        }
    }
    const std::uint32_t block = std::exchange(first_free_, heads_[first_free_].next);
    heads_[block] = {cell, none, level, 0};
    link(block);
    ++levels_[level].blocks;
    used_levels_ |= 1U << level;
    return block;
}

void SpotGrid::put(std::uint32_t item, const Spindle& spindle) {
    const double size = std::max(spindle.radius, spindle.half_height);
    std::uint16_t level = 0;
    while (level + 1U < levels && size > cell_size(level) / 4) ++level;
    levels_[level].radius = std::max(levels_[level].radius, spindle.radius);
    levels_[level].half_height = std::max(levels_[level].half_height, spindle.half_height);
    const Box spot{spindle.centre, spindle.centre};
    levels_[level].bounds = levels_[level].blocks > 0 ? merged(levels_[level].bounds, spot) : spot;
    const Cell cell = cell_of(spindle.centre, 1 / cell_size(level));

    if (places_.size() <= item) places_.resize(item + 1, none);
    std::uint32_t& place = places_[item];
    if (place == none || !same(heads_[place / group_size].cell, cell) ||
        heads_[place / group_size].level != level) {
        remove(item);
        const std::uint32_t block = block_with_room(cell, level);
        place = block * std::uint32_t{group_size} + heads_[block].count++;
    }
    SpotBlock& block = blocks_[place / group_size];
    const std::size_t lane = place % group_size;
    const Float3 centre = to_floats(spindle.centre - corner_of(cell, cell_size(level)));
    for (std::size_t axis = 0; axis < centre.size(); ++axis) block.centre[axis][lane] = centre[axis];
    block.radius[lane] = static_cast<float>(spindle.radius);
    block.half_height[lane] = static_cast<float>(spindle.half_height);
    block.item[lane] = item;
}

void SpotGrid::remove(std::uint32_t item) {
    if (item >= places_.size() || places_[item] == none) return;
    const std::uint32_t place = places_[item];
    const std::uint32_t index = place / group_size;
    SpotBlock& block = blocks_[index];
    const std::size_t lane = place % group_size, last = --heads_[index].count;
    for (Lanes& axis : block.centre) axis[lane] = axis[last];
    block.radius[lane] = block.radius[last];
    block.half_height[lane] = block.half_height[last];
    places_[block.item[lane] = block.item[last]] = place;
    places_[item] = none;
    if (last == 0) release(index);
}

GAMBOL_INLINE void SpotGrid::search(std::uint32_t block, const Spindle& spindle, Vec3 up,
                                    std::vector<std::uint32_t>& items) const {
    const Head& head = heads_[block];
    const double size = cell_size(head.level);
    const double slack = cell_rounding * (size + spindle.radius + spindle.half_height);
    const Vec3 centre = spindle.centre - corner_of(head.cell, size);
    const double radius = spindle.radius + slack, half_height = spindle.half_height + slack;
    // Taking each to be as large as any leaves their own sizes unread, and most of a block's memory with
    // them.
    const Level& largest = levels_[head.level];
    const SpotQuery query{to_floats(centre), to_floats(up),
                          static_cast<float>(radius + largest.radius + slack),
                          static_cast<float>(half_height + largest.half_height + slack)};
    const SpotBlock& spots = blocks_[block];
    for (std::uint32_t lanes = cull_spots(set_, spots, query) & ((1U << head.count) - 1); lanes != 0;
         lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        const Vec3 offset =
            Vec3{spots.centre[0][lane], spots.centre[1][lane], spots.centre[2][lane]} - centre;
        const double height = dot(offset, up), reach = radius + spots.radius[lane];
        if (length_squared(offset - up * height) <= reach * reach &&
            std::abs(height) <= half_height + spots.half_height[lane])
            items.push_back(spots.item[lane]);
    }
}

void SpotGrid::find(const Spindle& spindle, Vec3 up, std::vector<std::uint32_t>& items) const {
    for (std::uint32_t rest = used_levels_; rest != 0; rest &= rest - 1) {
        const auto level = static_cast<std::size_t>(std::countr_zero(rest));
        const Level& largest = levels_[level];
        const Vec3 extent =
            extent_of(spindle.radius + largest.radius, spindle.half_height + largest.half_height, up) *
            (1 + cell_rounding);
        const Box box{upper(spindle.centre - extent, largest.bounds.low),
                      lower(spindle.centre + extent, largest.bounds.high)};
        if (box.low.x > box.high.x || box.low.y > box.high.y || box.low.z > box.high.z) continue;
        const double cells_per_metre = 1 / cell_size(level);
        const Cell low = cell_of(box.low, cells_per_metre), high = cell_of(box.high, cells_per_metre);
        // A query that is wider than the level's things are many goes through them all.
        if (cells_between(low, high) > static_cast<double>(heads_.size()) + group_size) {
            for (std::uint32_t block = 0; block < heads_.size(); ++block) {
                if (heads_[block].count > 0 && heads_[block].level == level)
                    search(block, spindle, up, items);
            }
            continue;
        }
        // In a large level the blocks are far from the processor. Asking for all first overlaps the waits.
        if (largest.blocks > cached_blocks) {
            for_each_cell(low, high, [&](const Cell& cell) {
                const std::uint32_t block = table_[slot_of(cell, level)];
                if (block == none) return;
                hwy::Prefetch(&heads_[block]);
                for (const Lanes& axis : blocks_[block].centre) hwy::Prefetch(axis.data());
            });
        }
        for_each_cell(low, high, [&](const Cell& cell) {
            for (std::uint32_t block = table_[slot_of(cell, level)]; block != none;
                 block = heads_[block].next) {
                if (same(heads_[block].cell, cell) && heads_[block].level == level)
                    search(block, spindle, up, items);
            }
        });
    }
}

}  // namespace gambol
