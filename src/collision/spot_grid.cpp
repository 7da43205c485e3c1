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

/// A cache reaches this much further than its question, in metres, and has this share of that ahead of it.
constexpr double cache_margin = 0.75, cache_lead = 0.8;
/// A cache that found too many things to hold is left empty for this many questions.
constexpr std::uint32_t cache_rest = 32;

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

GAMBOL_INLINE double slack_of(double cell_size, const Spindle& spindle) {
    return cell_rounding * (cell_size + spindle.radius + spindle.half_height);
}

GAMBOL_INLINE bool lies_within(Vec3 offset, Vec3 up, double radius, double half_height) {
    const double height = dot(offset, up);
    return radius >= 0 && length_squared(offset - up * height) <= radius * radius &&
           std::abs(height) <= half_height;
}

GAMBOL_INLINE Vec3 centre_of(const SpotBlock& spots, std::size_t lane) {
    return {spots.centre[0][lane], spots.centre[1][lane], spots.centre[2][lane]};
}

GAMBOL_INLINE void set_spot(SpotBlock& spots, std::size_t lane, std::uint32_t item, const Spindle& spindle) {
    const Float3 centre = to_floats(spindle.centre);
    for (std::size_t axis = 0; axis < centre.size(); ++axis) spots.centre[axis][lane] = centre[axis];
    spots.radius[lane] = static_cast<float>(spindle.radius);
    spots.half_height[lane] = static_cast<float>(spindle.half_height);
    spots.item[lane] = item;
}

GAMBOL_INLINE bool meets(const SpotBlock& spots, std::size_t lane, const Spindle& spindle, Vec3 up) {
    return lies_within(centre_of(spots, lane) - spindle.centre, up, spindle.radius + spots.radius[lane],
                       spindle.half_height + spots.half_height[lane]);
}

/// Calls `visit(lane)` for each of `lanes` that meets the cylinder. Taking each at first to be as large as
/// any leaves most of their own sizes unread, and most of a block's memory with them.
template <class Visit>
GAMBOL_INLINE void for_each_met(InstructionSet set, const SpotBlock& spots, std::uint32_t lanes,
                                double widest, double tallest, const Spindle& spindle, Vec3 up,
                                const Visit& visit) {
    const SpotQuery query{to_floats(spindle.centre), to_floats(up),
                          static_cast<float>(spindle.radius + widest),
                          static_cast<float>(spindle.half_height + tallest)};
    for (lanes &= cull_spots(set, spots, query); lanes != 0; lanes &= lanes - 1) {
        const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
        if (meets(spots, lane, spindle, up)) visit(lane);
    }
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
    ++stamp_;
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
    set_spot(blocks_[place / group_size], place % group_size, item,
             {spindle.centre - corner_of(cell, cell_size(level)), spindle.radius, spindle.half_height});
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

/// From the corner of the block's cell, and larger by what floats may round.
GAMBOL_INLINE Spindle SpotGrid::seen_from(std::uint32_t block, const Spindle& spindle) const {
    const double size = cell_size(heads_[block].level), slack = slack_of(size, spindle);
    return {spindle.centre - corner_of(heads_[block].cell, size), spindle.radius + slack,
            spindle.half_height + slack};
}

template <class Visit>
GAMBOL_INLINE void SpotGrid::for_each_block(const Spindle& spindle, Vec3 up, const Visit& visit) const {
    for (std::uint32_t rest = used_levels_; rest != 0; rest &= rest - 1) {
        const auto level = static_cast<std::size_t>(std::countr_zero(rest));
        const Level& largest = levels_[level];
        const double slack = 2 * slack_of(cell_size(level), spindle);
        const Vec3 extent = extent_of(spindle.radius + largest.radius + slack,
                                      spindle.half_height + largest.half_height + slack, up);
        const Box box{upper(spindle.centre - extent, largest.bounds.low),
                      lower(spindle.centre + extent, largest.bounds.high)};
        if (box.low.x > box.high.x || box.low.y > box.high.y || box.low.z > box.high.z) continue;
        const double cells_per_metre = 1 / cell_size(level);
        const Cell low = cell_of(box.low, cells_per_metre), high = cell_of(box.high, cells_per_metre);
        // A query that is wider than the level's things are many goes through them all.
        if (cells_between(low, high) > static_cast<double>(heads_.size()) + group_size) {
            for (std::uint32_t block = 0; block < heads_.size(); ++block) {
                if (heads_[block].count > 0 && heads_[block].level == level) visit(block);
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
                if (same(heads_[block].cell, cell) && heads_[block].level == level) visit(block);
            }
        });
    }
}

/// Calls `visit(spots, lane, seen)`, where `seen` is the cylinder in that block's terms.
template <class Visit>
GAMBOL_INLINE void SpotGrid::for_each_spot(const Spindle& spindle, Vec3 up, const Visit& visit) const {
    for_each_block(spindle, up, [&](std::uint32_t block) {
        const Level& largest = levels_[heads_[block].level];
        const Spindle seen = seen_from(block, spindle);
        const double slack = seen.radius - spindle.radius;
        for_each_met(set_, blocks_[block], (1U << heads_[block].count) - 1, largest.radius + slack,
                     largest.half_height + slack, seen, up,
                     [&](std::size_t lane) { visit(blocks_[block], lane, seen); });
    });
}

void SpotGrid::find(const Spindle& spindle, Vec3 up, std::vector<std::uint32_t>& items) const {
    for_each_spot(spindle, up, [&](const SpotBlock& spots, std::size_t lane, const Spindle& /*seen*/) {
        items.push_back(spots.item[lane]);
    });
}

/// False if it cannot hold all that is near, or is unlikely to last.
bool SpotGrid::refill(SpotCache& cache, const Spindle& spindle, Vec3 up) const {
    const Vec3 lead = normalized(spindle.centre - cache.region.centre) * (cache_lead * cache_margin);
    const bool is_steady = cache.stamp == stamp_ && cache.up == up;
    cache.stamp = stamp_;
    cache.up = up;
    cache.region = {spindle.centre};
    if (cache.rest > 0) --cache.rest;
    if (!is_steady || cache.rest > 0) return false;

    const Spindle region{spindle.centre + lead, spindle.radius + cache_margin,
                         spindle.half_height + cache_margin};
    std::size_t count = 0;
    cache.widest = cache.tallest = 0;
    for_each_spot(region, up, [&](const SpotBlock& spots, std::size_t lane, const Spindle& seen) {
        const std::size_t own = count++ % group_size;
        const double slack = 2 * (seen.radius - region.radius);
        set_spot(cache.spots, own, spots.item[lane],
                 {centre_of(spots, lane) - seen.centre, spots.radius[lane] + slack,
                  spots.half_height[lane] + slack});
        cache.widest = std::max(cache.widest, cache.spots.radius[own]);
        cache.tallest = std::max(cache.tallest, cache.spots.half_height[own]);
    });
    if (count > group_size) {
        cache.rest = cache_rest;
        return false;
    }
    cache.region = region;
    cache.lanes = (1U << count) - 1;
    return true;
}

void SpotGrid::find(const Spindle& spindle, Vec3 up, SpotCache& cache,
                    std::vector<std::uint32_t>& items) const {
    const Spindle& region = cache.region;
    const bool serves = cache.stamp == stamp_ && cache.up == up &&
                        lies_within(spindle.centre - region.centre, up, region.radius - spindle.radius,
                                    region.half_height - spindle.half_height);
    if (!serves && !refill(cache, spindle, up)) return find(spindle, up, items);
    if (cache.lanes == 0) return;
    const Spindle seen{spindle.centre - region.centre, spindle.radius, spindle.half_height};
    for_each_met(set_, cache.spots, cache.lanes, cache.widest, cache.tallest, seen, up,
                 [&](std::size_t lane) {
                     // The grid has the last word, so that no answer depends on where the cache was filled.
                     const std::uint32_t item = cache.spots.item[lane], place = places_[item];
                     if (place == none) {
                         cache.lanes &= ~(1U << lane);
                     } else if (meets(blocks_[place / group_size], place % group_size,
                                      seen_from(place / group_size, spindle), up)) {
                         items.push_back(item);
                     }
                 });
}

}  // namespace gambol
