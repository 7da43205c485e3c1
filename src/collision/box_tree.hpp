// A balanced tree of boxes that come, move and go, each at a cost of the logarithm of their number.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "math/box.hpp"

namespace gambol {

class BoxTree {
public:
    using Proxy = std::uint32_t;

    Proxy insert(const Box& box, std::uint32_t item);
    void remove(Proxy proxy);
    /// Allocates nothing. A box that moves a little stays in its place, within a margin.
    void move(Proxy proxy, const Box& box);
    /// Adds `offset` to every box.
    void shift(Vec3 offset);

    /// Calls `visit(item)` for every item whose box passes `test(box)`, and perhaps for some whose box nearly
    /// does, in no fixed order. `test` must pass any box that holds one that passes. Allocates nothing.
    template <class Test, class Visit>
    void query(const Test& test, const Visit& visit) const {
        if (root_ == none) return;
        std::array<Proxy, greatest_height + 1> pending;
        std::size_t count = 0;
        pending[count++] = root_;
        while (count > 0) {
            const Entry& entry = entries_[pending[--count]];
            if (!test(entry.box)) continue;
            if (entry.height == 0) {
                visit(entry.item);
            } else {
                for (const Proxy child : entry.children) pending[count++] = child;
            }
        }
    }

private:
    static constexpr Proxy none = ~Proxy{0};
    /// Siblings differ in height by at most 1, so 2^32 entries stand no higher than 1.44 * 32.
    static constexpr std::size_t greatest_height = 47;

    /// A leaf, which holds an item, or a branch with two children.
    struct Entry {
        Box box{};
        Proxy parent = none;  ///< For a free entry, the next free one.
        std::array<Proxy, 2> children{none, none};
        std::uint32_t item = 0;
        int height = 0;  ///< 0 for a leaf.
    };

    Proxy allocate();
    void release(Proxy entry);
    void attach(Proxy leaf);
    void detach(Proxy leaf);
    Proxy best_sibling(const Box& box) const;
    Proxy sibling(Proxy entry) const;
    /// The link that leads to `entry`: its parent's, or the root.
    Proxy& link_to(Proxy entry);
    void refit(Proxy branch);
    void exchange(Proxy first, Proxy second);
    void balance(Proxy branch);
    void tighten(Proxy branch);
    void repair_from(Proxy branch);

    std::vector<Entry> entries_;
    Proxy root_ = none, first_free_ = none;
};

}  // namespace gambol
