// The shapes of Tiled's objects, in its pixels: x is to the right, y is down, and z is 0.
#pragma once

#include <optional>
#include <vector>

#include "io/tiled_fields.hpp"

namespace gambol {

/// Where a thing's own origin and axes lie.
struct TiledFrame {
    Vec3 origin{}, x = unit_x, y = unit_y;

    Vec3 along(Vec3 offset) const { return x * offset.x + y * offset.y; }
    Vec3 operator()(Vec3 point) const { return origin + along(point); }
    /// A frame that is given in this one.
    TiledFrame operator*(const TiledFrame& inner) const {
        return {(*this)(inner.origin), along(inner.x), along(inner.y)};
    }
    bool mirrors() const { return cross(x, y).z < 0; }
};

/// What the properties of a map, a layer, a tile or a shape say about collision.
struct Solidity {
    StatedLabel label{};
    std::optional<Layers> path{};
    std::optional<bool> collides{};

    bool is_stated() const { return label.surface || label.one_way || label.see_through || path || collides; }
    /// What this leaves out is taken from `outer`.
    Solidity within(const Solidity& outer) const;
};

Solidity read_solidity(LevelKeys& keys);
/// Refuses any other setting, as one of an "unknown <kind> setting".
Solidity read_solidity(const TiledFields& owner, const TiledProperties& properties, std::string_view kind);

struct TiledShape {
    std::vector<Vec3> points;
    bool closed = true;
    Solidity solidity{};
};

/// Adds those of a shape to `corners`, and refuses its owner if they are then too many.
void count_corners(std::size_t& corners, const TiledShape& shape, const SourceFile& map,
                   const TiledFields& owner);

/// An object's place and rotation.
TiledFrame frame_of(const TiledFields& object);
TiledShape rectangle(Vec3 size);
/// In the object's own frame. None for a point, a text or a shape with no size.
std::optional<TiledShape> shape_of(const TiledFields& object);

}  // namespace gambol
