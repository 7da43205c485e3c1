// Gravity in any direction: fields, planets, and loose things that fall toward them. A source of gravity
// gives only a direction. Its strength belongs to whatever falls.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "gambol/collision.hpp"

namespace gambol {

/// Names a field of one world. A default or stale handle is refused.
struct Field {
    std::uint32_t index = 0, generation = 0;
    bool operator==(const Field&) const = default;
};

/// Each is in the field's own space, about its +Y. The comments name the settings that it reads.
enum class FieldShape : std::uint8_t {
    parallel,           ///< Along -Y, within `range` of its centre. base_distance.
    parallel_box,       ///< Along -Y, within a box. size, base_distance, measured_axis.
    parallel_cylinder,  ///< Along -Y, from its base up. radius, height, base_distance.
    point,              ///< Toward its centre.
    segment,            ///< Toward its axis, from its base up. height, bottom_cap, top_cap, sector.
    disk,               ///< radius, both_sides, outer_edge, sector.
    torus,  ///< A flat ring, or with no width a circle. radius, width, both_sides and the two edges.
    cube,   ///< Toward a box, from outside it. size, faces.
    cone,   ///< With its tip up. radius, height, bottom_cap, cut.
    wire,   ///< Toward a line through `points`.
};

/// A bit for each kind of thing that a field can be meant for.
using Categories = std::uint32_t;
inline constexpr Categories normal_category = 1;

inline constexpr std::size_t most_wire_points = 1000;

struct FieldSettings {
    FieldShape shape = FieldShape::point;
    Vec3 position{};  ///< In the carrier's space, if it has one, as the rotation is.
    Quat rotation{};
    double scale = 1;  ///< Multiplies every length below.
    Body carrier{};    ///< A body that it moves and turns with. It goes when that body does.

    /// It applies up to this far beyond `offset`; with none, everywhere. A parallel box or cylinder ignores
    /// it.
    std::optional<double> range{};
    double offset = 0;  ///< Usually the planet's radius, so that range and weight count from its surface.
    int priority = 0;   ///< Only the highest that applies at a point counts. Equals blend by their nearness.
    bool inverse = false;
    bool active = true;
    bool light = false;  ///< Things fall in it at 4/7 of their terminal speed.
    Categories categories = normal_category;
    std::uint32_t owner = 0;  ///< The host's own number for what makes it, which can then ignore it.

    double radius = 1, height = 1;
    Vec3 size{2, 2, 2};         ///< The whole size.
    double width = 0;           ///< Of the ring, inward from `radius`.
    double cut = 0;             ///< The share of the cone's height that is taken off its tip.
    double sector = 360;        ///< Degrees that it applies in, from +Z toward +X.
    double base_distance = 20;  ///< How far away a parallel field counts as being, when it blends.
    /// 0, 1 or 2: the distance from the box's middle along X, Y or Z is added to that.
    std::optional<int> measured_axis{};
    bool bottom_cap = true, top_cap = true;  ///< Whether it applies beyond each end.
    bool both_sides = true;                  ///< Otherwise only on the side of +Y.
    bool inner_edge = true, outer_edge = true;
    std::array<bool, 6> faces{true, true, true, true, true, true};  ///< -X, +X, -Y, +Y, -Z, +Z.
    std::vector<Vec3> points{};
};

/// What pulls hardest: a field, a body, or a connected piece of a body. The default is none.
struct Planet {
    static constexpr std::uint32_t of_field = ~std::uint32_t{0};
    std::uint32_t index = 0, generation = 0;
    std::uint32_t piece = 0;  ///< Of the body's mesh, where pieces are planets of their own; or `of_field`.

    explicit operator bool() const { return generation != 0; }
    /// A default handle, if it is not one of these.
    Body body() const { return piece != of_field ? Body{index, generation} : Body{}; }
    Field field() const { return piece == of_field ? Field{index, generation} : Field{}; }
    bool operator==(const Planet&) const = default;
};

/// Which fields a thing feels.
struct FieldFilter {
    Categories categories = normal_category;
    std::uint32_t ignored_owner = 0;  ///< 0 ignores none.
    bool operator==(const FieldFilter&) const = default;
};

/// Which sources a query feels.
struct GravityQuery {
    FieldFilter fields{};
    /// Whether the nearest point of a planet's surface pulls too, at priority 0, in place of ordinary
    /// gravity.
    bool surfaces = true;
    Layers layers = all_layers;  ///< Of those planets.
};

/// Gravity at a point.
struct Pull {
    Vec3 direction{};  ///< Unit, and down. Zero where nothing pulls, or where the pulls cancel.
    Planet planet{};
    bool light = false;
};

/// A ball that falls, bounces and comes to rest on the level, and then rides on what it has stuck to. It is
/// the host's own plain value, which World::move_loose moves. Nothing collides with it.
struct LooseBody {
    Vec3 position{};  ///< Its centre.
    Vec3 velocity{};
    double radius = 0.25;
    double gravity = 20, terminal_speed = 50;
    double drag = 0.25;   ///< The share of its speed across up that a second takes. With none, it can orbit.
    double bounce = 0.3;  ///< The share of its speed into a face with which it leaves.
    double grip = 0.3;    ///< The share of its speed along a face that each bounce takes.
    GravityQuery feels{};

    Vec3 up = unit_y;
    Planet planet{};
    /// What it has stuck to, if anything. It comes loose when that goes, or when it is given a velocity.
    Body resting_on{};
    Vec3 resting_at{};  ///< In that body's space.
};

}  // namespace gambol
