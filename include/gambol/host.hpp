// A physics engine's own world as the source of collision. gambol keeps none of its triangles: it asks for
// those near a character, as it needs them. So a character feels the same in every engine.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "gambol/collision.hpp"

namespace gambol {

inline constexpr std::uint32_t most_host_bodies = 1U << 20;

/// The host's name for one of its bodies. Peers that are to agree must use the same ones.
struct HostId {
    std::uint32_t index = 0;       ///< Below most_host_bodies. Memory grows with the highest, so reuse them.
    std::uint32_t generation = 0;  ///< Tells apart bodies that have had the same index. 31 bits count.
    bool operator==(const HostId&) const = default;
};

/// What stands for a body of the host's in reports, hits and events.
inline Body body_of(HostId id) { return {2 * id.index + 1, 2 * id.generation + 1}; }
/// In a world that has a host: whether a body is the host's, and if so, which.
inline bool is_hosted(Body body) { return body.index % 2 == 1; }
inline HostId host_id(Body body) { return {body.index / 2, body.generation / 2}; }

struct HostBody {
    HostId id{};
    Pose pose{};
    Box bounds{};  ///< Of its triangles, in its own space.
    /// Must change when its triangles or their labels do. Peers need not agree on it.
    std::uint32_t stamp = 0;
    Layers layers = level_layer;
    Label label{};                 ///< Fills in what a face's own label leaves at its default.
    bool has_face_labels = false;  ///< HostWorld::label is asked only if so.
    double mass = 0;               ///< In kg, if characters can push it.
    Vec3 conveyor{};               ///< These two are as in BodySettings.
    double bounce = 0;
};

struct HostTriangle {
    /// In its body's space: x, y, z of each, counter-clockwise seen from outside.
    std::array<float, 9> corners{};
    /// The host's own number for it, or for its material. Reports give it back.
    std::uint32_t face = 0;
};

/// Takes a host's answer, in any order and in as many pieces as suit it.
template <class Item>
class Sink {
public:
    virtual void take(std::span<const Item> items) = 0;

protected:
    ~Sink() = default;
};

/// See WorldSettings::host. No call may throw, or call the world. The const ones come from any thread on
/// which ticks run. An answer may hold more than was asked for, but no item twice.
class HostWorld {
public:
    virtual ~HostWorld() = default;

    /// The bodies whose bounds meet a box of the world.
    virtual void find_bodies(const Box& box, Sink<HostBody>& sink) const = 0;
    /// Those of a body that meet a box of its own space; none if it has gone. A triangle's figures must not
    /// depend on the box. find_bodies may be waiting for its sink while this is called.
    virtual void find_triangles(HostId body, const Box& box, Sink<HostTriangle>& sink) const = 0;
    virtual Label label(HostId /*body*/, std::uint32_t /*face*/) const { return {}; }
    /// After a tick, a character gives a body that has a mass this impulse, in N s, at a point of the world.
    virtual void push(HostId /*body*/, Vec3 /*point*/, Vec3 /*impulse*/) {}
};

}  // namespace gambol
