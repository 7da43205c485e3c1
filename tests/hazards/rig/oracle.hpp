// What the geometry allows, worked out in doubles and with none of the library's collision code.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "hazards/rig/shapes.hpp"

namespace gambol::hazards {

/// A body's size and reach. It snaps down as far as it steps up.
struct Build {
    std::string_view name;
    double height, radius, step, slope_limit;

    /// In the test character's proportion.
    double crouch_height() const { return height * 0.9 / 1.6; }
};

/// A body in a place.
struct Figure {
    Build build;
    Vec3 feet{};
    Vec3 up = unit_y;
    double height = build.height;

    Vec3 at(double lift) const { return feet + up * lift; }
    /// Of the capsule that spans from step height to the top of the head.
    double radius() const;
};

class Oracle {
public:
    explicit Oracle(const Faces& faces);

    /// How deep a face reaches into the capsule, or how far the feet are beneath a face. A walkable face
    /// counts only inside the cone that rises from the feet at the slope limit.
    double overlap(const Figure& figure) const;
    /// Whether a face is within `reach` of a segment.
    bool touches(Vec3 from, Vec3 to, double reach) const;
    /// How far along a segment it first crosses a face, as a share.
    std::optional<double> crossing(Vec3 from, Vec3 to) const;
    /// Whether a way of about this length and clearance leads from one point to the other, through no face.
    bool connected(Vec3 from, Vec3 to, double longest, double clearance) const;
    /// Whether a face, tilted by at most `steepest` degrees, is within a step and a radius of the legs.
    bool near_legs(const Figure& figure, double steepest = 90) const;
    /// Whether a face is over the head, and within `margin` of it.
    bool overhead(const Figure& figure, double margin) const;
    /// Whether the capsule, and the cone beneath it, touch faces at most.
    bool clear(const Figure& figure) const;
    /// Whether a short move within 80 degrees of `drive` leaves the body clear and on a walkable face.
    bool way_ahead(const Figure& figure, Vec3 drive) const;

private:
    struct Face {
        Triangle corners;
        Vec3 normal;
    };
    using Cell = std::array<int, 3>;
    struct Entry {
        Box bounds;
        Cell first_cell;
    };

    Cell cell_of(Vec3 point) const;
    std::size_t index_of(const Cell& cell) const;
    /// Visits each face that may be within `reach` of the segment once, until `visit` returns true.
    template <class Visit>
    bool any_near(Vec3 from, Vec3 to, double reach, Visit visit) const;
    std::optional<Vec3> floor_near(const Figure& figure) const;

    std::vector<Face> faces_;
    std::vector<Entry> entries_;
    Vec3 origin_{};
    double cell_size_ = 1;
    Cell size_{};
    std::vector<std::vector<std::uint32_t>> cells_;
};

}  // namespace gambol::hazards
