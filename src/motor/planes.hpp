// The solver: the nearest move that a few planes allow.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "motor/hull.hpp"

namespace gambol {

/// Planes come from floats, so two that hold a body exactly may seem to leave it this much too little room.
inline constexpr double plane_tolerance = contact_tolerance / 4;

/// Allows the moves with dot(normal, move) >= offset.
struct Plane {
    Vec3 normal;
    double offset;

    double room(Vec3 move) const { return dot(normal, move) - offset; }
};

class Planes {
public:
    /// Six neighbours, and more walls than any corner has.
    static constexpr std::size_t capacity = 14;

    // Most moves add no plane, so the array is left as it is.
    Planes() {}  // NOLINT(*-use-equals-default, *-member-init)

    void add(const Plane& plane) {
        if (count_ < capacity) planes_[count_++] = plane;
    }
    std::size_t size() const { return count_; }
    const Plane* begin() const { return planes_.data(); }
    const Plane* end() const { return planes_.data() + count_; }

    bool allow(const Vec3& move) const;
    /// Nothing if they allow no move at all.
    std::optional<Vec3> nearest(const Vec3& wish) const;
    /// The nearest move that is no longer than the wish and does not oppose it, so that a body neither gains
    /// speed nor rocks in a corner. Nothing if the planes leave none.
    std::optional<Vec3> slide(const Vec3& wish) const;
    /// Those that the move ends on, put through the origin.
    Planes touched_by(const Vec3& move) const;

private:
    std::optional<Vec3> nearest_on(std::size_t plane, const Vec3& wish) const;
    std::optional<Vec3> nearest_on(std::size_t first, std::size_t second, const Vec3& wish) const;

    union {
        std::array<Plane, capacity> planes_;
    };
    std::size_t count_ = 0;
};

}  // namespace gambol
