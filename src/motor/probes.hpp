// The motor's questions about the faces round it, each a SIMD kernel. Positions are floats in the
// cache's space, where up is +Y. Ties go to the first face, so the answers depend on no vector width.
#pragma once

#include <cstdint>
#include <limits>

#include "collision/face_cache.hpp"
#include "motor/hull.hpp"

namespace gambol {

inline constexpr float nowhere = -std::numeric_limits<float>::max();

/// A vertical line, and the heights on it that matter.
struct Column {
    float x, z;
    float bottom, top;  ///< Floors are sought between these.
    float lowest;       ///< The feet will be on a floor at this height or above,
    float highest;      ///< or, if there is none, between `lowest` and this.
    float walkable;     ///< The least Y of a floor's normal.
    /// A one-way face is a floor only if its plane passes below this point, from which the feet come.
    Float3 from;
};

enum class Finding : std::uint8_t {
    on_floor,     ///< The floor is at `lowest` or above, and nothing else touches a body on it.
    in_the_air,   ///< There is no such floor, no ledge, and nothing touches the body.
    by_ledge,     ///< The same, except that there may be a ledge.
    look_closer,  ///< Something may touch the body.
};

/// The highest floor under an axis.
struct Floor {
    float floor;         ///< Its height, or `nowhere`.
    std::uint32_t face;  ///< Its place in the cache.
};

struct Survey : Floor {
    Finding finding;
    bool ledge_near;  ///< find_ledge may find one that is over a step above the floor.
};

// The kernels write their answers in place: returning them costs a stall as long as a short kernel.
void find_floor(InstructionSet set, const Faces& faces, const Column& column, Floor& answer);
void survey(InstructionSet set, const Faces& faces, const Hull& hull, const Column& column, Survey& answer);

struct Ledge {
    Float3 point;  ///< From the axis, at its own height, which is `nowhere` if there is none.
    std::uint32_t face;
};

/// The nearest point of a floor within `reach` of the axis, from `lowest` to `top`.
Ledge find_ledge(InstructionSet set, const Faces& faces, const Column& column, float reach);

enum class Seek : std::uint8_t {
    support,  ///< The deepest overlap, or else what the body would first meet on its way down.
    wall,     ///< The nearest thing beside it.
};

struct Contact {
    float depth;    ///< Negative for a gap, or `nowhere` if nothing is in reach.
    Float3 normal;  ///< Out of the face, toward the body.
    Float3 point;   ///< From the feet.
    std::uint32_t face;
    bool on_edge;

    bool found() const { return depth != nowhere; }
    bool overlaps() const { return depth > static_cast<float>(contact_tolerance); }
};

/// Normals that lean further down than this belong to ceilings, and the others that are not floors to walls.
inline constexpr float ceiling_normal = -0.7F;

/// Normals with less Y than this are upright: they neither hold a body up nor hold it down.
inline constexpr float upright_normal = 0.01F;

/// Looks `reach` below the body or beside it, as `seek` says. One-way faces are never contacts.
void find_contact(InstructionSet set, const Faces& faces, const Hull& hull, const Float3& feet, Seek seek,
                  float reach, Contact& contact);

}  // namespace gambol
