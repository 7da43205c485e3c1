// Many small things, found by where they are. Moving one costs the same however many there are.
//
// A thing is kept in the one cell that holds its centre, on the level whose cells are wide enough for it.
#pragma once

#include <vector>

#include "collision/mesh_tree.hpp"
#include "math/grid.hpp"

namespace gambol {

/// A cylinder about a centre, along the up of whoever asks.
struct Spindle {
    Vec3 centre;
    double radius = 0, half_height = 0;
};

/// Up to 16 things of one cell, from its low corner.
struct alignas(64) SpotBlock {
    std::array<Lanes, 3> centre;
    Lanes radius, half_height;
    std::array<std::uint32_t, group_size> item;
};

struct SpotQuery {
    std::array<float, 3> centre, up;
    float radius, half_height;
};

/// A bit for each lane whose centre is in the query's cylinder.
std::uint32_t cull_spots(InstructionSet set, const SpotBlock& block, const SpotQuery& query);

/// What lies round one asker, who moves a little between questions. It changes no answer.
struct SpotCache {
    SpotBlock spots{};  ///< From the region's centre.
    Spindle region;     ///< With no radius while it holds nothing.
    Vec3 up;
    float widest = 0, tallest = 0;  ///< Of the spots' radii and half heights.
    std::uint32_t lanes = 0;        ///< A bit for each spot.
    std::uint32_t rest = 0;         ///< Questions to go until it is worth filling again.
    std::uint64_t stamp = 0;
};

class SpotGrid {
public:
    explicit SpotGrid(InstructionSet set) : set_(set) {}

    /// Adds the item, or moves it.
    void put(std::uint32_t item, const Spindle& spindle);
    /// Does nothing if it is not there.
    void remove(std::uint32_t item);
    bool empty() const { return used_levels_ == 0; }

    /// Appends those that meet the cylinder, and some that nearly do, in no fixed order.
    void find(const Spindle& spindle, Vec3 up, std::vector<std::uint32_t>& items) const;
    /// The same. While nothing is put in the grid, most calls read only the cache.
    void find(const Spindle& spindle, Vec3 up, SpotCache& cache, std::vector<std::uint32_t>& items) const;

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    static constexpr std::size_t levels = 12;

    struct Head {
        Cell cell{};
        std::uint32_t next = none;  ///< In its slot of the table, or among the free.
        std::uint16_t level = 0, count = 0;
    };
    struct Level {
        std::size_t blocks = 0;
        double radius = 0, half_height = 0;  ///< The largest that any of its things has had.
        Box bounds{};                        ///< Of the centres that they have had, since it was last empty.
    };

    std::size_t slot_of(const Cell& cell, std::size_t level) const;
    std::uint32_t block_with_room(const Cell& cell, std::uint16_t level);
    void link(std::uint32_t block);
    void release(std::uint32_t block);
    Spindle seen_from(std::uint32_t block, const Spindle& spindle) const;
    template <class Visit>
    void for_each_block(const Spindle& spindle, Vec3 up, const Visit& visit) const;
    template <class Visit>
    void for_each_spot(const Spindle& spindle, Vec3 up, const Visit& visit) const;
    bool refill(SpotCache& cache, const Spindle& spindle, Vec3 up) const;

    InstructionSet set_;
    std::vector<std::uint32_t> table_;
    std::vector<Head> heads_;
    std::vector<SpotBlock> blocks_;
    std::vector<std::uint32_t> places_;  ///< By item: 16 times its block, plus its lane.
    std::uint32_t first_free_ = none;
    std::array<Level, levels> levels_{};
    std::uint32_t used_levels_ = 0;  ///< A bit each.
    std::uint64_t stamp_ = 0;        ///< Counts the calls of put.
};

}  // namespace gambol
