// A balanced tree of boxes that come, move and go, each at a cost of the logarithm of their number.
#pragma once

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
    void query(const Test& test, const Visit& visit) const;
};

}  // namespace gambol
