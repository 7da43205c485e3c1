// A host's own axes and unit of length, converted at the edge. Inside, gambol is right-handed, in metres,
// with +Y up and +Z forward.
//
//     const Conversion in = *Conventions::unreal().inward(), out = in.reversed();
//     const Character hero = *world.add_character(in(settings));
//     const Report report = out(*world.report(hero));
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "gambol/cap.hpp"
#include "gambol/outline.hpp"
#include "gambol/world.hpp"

namespace gambol {

enum class Axis : std::uint8_t { plus_x, minus_x, plus_y, minus_y, plus_z, minus_z };

/// Takes figures from one side of the edge to the other. The spaces of bodies, zones and characters are
/// converted just as the world's is. By default it changes nothing.
class Conversion {
public:
    Conversion reversed() const;
    bool changes_nothing() const { return changes_nothing_; }
    /// Whether one side is left-handed.
    bool mirrors() const { return mirrors_; }

    /// Also a speed or an acceleration.
    double length(double length) const { return changes_nothing_ ? length : scaled(length); }
    /// Also a displacement or a velocity.
    Vec3 point(Vec3 point) const { return changes_nothing_ ? point : scaled(turned(point)); }
    Vec3 direction(Vec3 direction) const { return changes_nothing_ ? direction : turned(direction); }
    /// One that something turns about.
    Vec3 axis(Vec3 axis) const;
    /// A box's whole size.
    Vec3 size(Vec3 size) const;
    /// 0 is forward, and it grows as the angle does in the quaternion (up * sin(angle / 2), cos(angle / 2)).
    double facing(double facing) const { return mirrors_ ? mirrored(facing) : facing; }
    /// A change of facing, or its rate.
    double turn(double degrees) const;
    /// Along the two level axes, in x, y, z order.
    Vec2 stick(Vec2 stick) const { return changes_nothing_ ? stick : turned(stick); }

    /// A rotation, a pose, a box, or any struct that the world takes or gives. Not the mesh of a body's
    /// settings: that is converted once, as it is made.
    template <class Value>
    Value operator()(Value value) const {
        if (!changes_nothing_) apply(value);
        return value;
    }

    /// On either side, (b - a) x (c - a) points out of a triangle. So mirroring swaps two of its corners.
    Triangle triangle(const Triangle& triangle) const;
    Result<Mesh> mesh(std::span<const float> positions, std::span<const std::uint32_t> indices,
                      std::span<const Label> labels = {}) const;
    /// For an inward one. Columns and rows run along the two level axes, and heights are up.
    Result<Mesh> mesh(const HeightField& field) const;
    /// For an inward one. Points are on the two axes other than forward. An open line's front is on top if it
    /// runs the positive way along the level one.
    Result<Mesh> mesh(std::span<const Outline> outlines, double depth) const;

    // In place.
    void apply(Quat& rotation) const;
    void apply(Pose& pose) const;
    void apply(Box& box) const;
    void apply(Track& track) const;
    void apply(Platform& platform) const;
    void apply(BodySettings& settings) const;
    void apply(HostBody& body) const;
    void apply(HostTriangle& triangle) const;
    void apply(Cast& cast) const;
    void apply(Hit& hit) const;
    void apply(ZoneSettings& settings) const;
    void apply(FieldSettings& settings) const;
    void apply(Pull& pull) const;
    void apply(LooseBody& body) const;
    void apply(ObjectSettings& settings) const;
    void apply(ObjectReport& report) const;
    void apply(CharacterSettings& settings) const;
    void apply(Input& input) const;
    void apply(Motion& motion) const;
    void apply(Report& report) const;
    void apply(AnimationState& state) const;
    /// Its value too, if a built-in event's is a length, a speed or an impulse.
    void apply(Event& event) const;
    void apply(Cap& cap) const;
    void apply(Shot& shot) const;
    void apply(View& view) const;
    void apply(Subject& subject) const;
    void apply(CameraVolumeSettings& settings) const;

private:
    friend struct Conventions;

    double scaled(double length) const;
    Vec3 scaled(Vec3 vector) const;
    Vec3 turned(Vec3 vector) const;
    Vec2 turned(Vec2 stick) const;
    static double mirrored(double facing);
    /// The same for the plane across one of the result's axes, as if it were both sides' X-Z plane.
    Conversion across(std::size_t axis) const;
    void find_handedness();

    /// Each axis of the result is one of the argument's, perhaps negated.
    std::array<std::uint8_t, 3> sources_{0, 1, 2};
    std::array<bool, 3> negated_{};
    std::uint8_t up_ = 1;  ///< Of the result.
    bool mirrors_ = false, changes_nothing_ = true;
    /// One of these is 1. A reciprocal would round once more.
    double times_ = 1, over_ = 1;
};

struct Conventions {
    Axis up = Axis::plus_y;
    Axis forward = Axis::plus_z;  ///< Where a facing of 0 points.
    bool left_handed = false;
    double unit = 1;  ///< Metres in one of the host's units.

    static Conventions unity() { return {Axis::plus_y, Axis::plus_z, true}; }
    static Conventions unreal() { return {Axis::plus_z, Axis::plus_x, true, 0.01}; }
    static Conventions blender() { return {Axis::plus_z, Axis::minus_y}; }
    static Conventions godot() { return {Axis::plus_y, Axis::minus_z}; }
    /// For a 2D game: x is right, y is down and z is into the screen, with this many pixels to a metre.
    static Conventions pixels(double size = 32) { return {Axis::minus_y, Axis::minus_z, false, 1 / size}; }
    /// One of those five, or "gambol".
    static Result<Conventions> named(std::string_view name);

    /// From the host's figures to gambol's, and back. They refuse conventions that make no sense.
    Result<Conversion> inward() const;
    Result<Conversion> outward() const;

    bool operator==(const Conventions&) const = default;
};

/// Lets a HostWorld work in the host's own conventions: give the world this in its place.
class ConvertedHost final : public HostWorld {
public:
    ConvertedHost(HostWorld& host, const Conversion& inward);

    void find_bodies(const Box& box, Sink<HostBody>& sink) const override;
    void find_triangles(HostId body, const Box& box, Sink<HostTriangle>& sink) const override;
    Label label(HostId body, std::uint32_t face) const override;
    void push(HostId body, Vec3 point, Vec3 impulse) override;

private:
    HostWorld* host_;
    Conversion inward_, outward_;
};

}  // namespace gambol
