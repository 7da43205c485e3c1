// The arithmetic of a host's conventions.
#include "gambol/conventions.hpp"

#include <algorithm>

#include "collision/mesh_builder.hpp"
#include "gambol/wording.hpp"
#include "world/content.hpp"

namespace gambol {
namespace {

std::uint8_t index_of(Axis axis) { return static_cast<std::uint8_t>(axis) / 2; }
bool is_negative(Axis axis) { return static_cast<std::uint8_t>(axis) % 2 == 1; }

/// Zero stays positive, so that a converted scene has the same hash as one in gambol's own conventions.
double negated_if(bool negate, double value) { return negate ? 0 - value : value; }

Status check(const Conventions& conventions) {
    if (std::max(conventions.up, conventions.forward) > Axis::minus_z ||
        index_of(conventions.up) == index_of(conventions.forward)) {
        return Error{"the conventions' up and forward: expected two different axes of X, Y and Z"};
    }
    return check_number("the conventions' unit", conventions.unit, shortest_length_unit, longest_length_unit);
}

}  // namespace

Result<Conventions> Conventions::named(std::string_view name) {
    const std::vector<std::string> names{"gambol", "unity", "unreal", "blender", "godot", "pixels"};
    const std::array all{Conventions{}, unity(), unreal(), blender(), godot(), pixels()};
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return Error{unknown_name("convention", name, names)};
    return all[static_cast<std::size_t>(found - names.begin())];
}

Result<Conversion> Conventions::inward() const {
    if (const Status valid = check(*this); !valid) return valid.error();
    Conversion inward;
    inward.sources_ = {static_cast<std::uint8_t>(3 - index_of(up) - index_of(forward)), index_of(up),
                       index_of(forward)};
    inward.negated_ = {false, is_negative(up), is_negative(forward)};
    // The third axis points whichever way gives the handedness.
    inward.find_handedness();
    inward.negated_[0] = inward.mirrors_ != left_handed;
    inward.mirrors_ = left_handed;
    inward.times_ = unit;
    inward.changes_nothing_ = *this == Conventions{};
    return inward;
}

Result<Conversion> Conventions::outward() const {
    const Result<Conversion> conversion = inward();
    return conversion ? conversion->reversed() : conversion;
}

void Conversion::find_handedness() {
    const bool swaps_two = (sources_[0] + 1) % 3 != sources_[1];
    mirrors_ = swaps_two != (std::ranges::count(negated_, true) % 2 == 1);
}

Conversion Conversion::reversed() const {
    Conversion back = *this;
    for (std::uint8_t axis = 0; axis < 3; ++axis) {
        back.sources_[sources_[axis]] = axis;
        back.negated_[sources_[axis]] = negated_[axis];
    }
    back.up_ = sources_[up_];
    std::swap(back.times_, back.over_);
    return back;
}

Conversion Conversion::across(std::size_t axis) const {
    const std::size_t first = axis == 0 ? 1 : 0;
    const std::size_t second = axis == 2 ? 1 : 2;
    Conversion plane = *this;
    plane.sources_ = {0, 1, 2};
    if (sources_[first] > sources_[second]) plane.sources_ = {2, 1, 0};
    plane.negated_ = {negated_[first], false, negated_[second]};
    plane.find_handedness();
    return plane;
}

double Conversion::scaled(double length) const { return length * times_ / over_; }
Vec3 Conversion::scaled(Vec3 vector) const { return vector * times_ / over_; }

Vec3 Conversion::turned(Vec3 vector) const {
    const std::array given{vector.x, vector.y, vector.z};
    const auto along = [&](std::size_t axis) { return negated_if(negated_[axis], given[sources_[axis]]); };
    return {along(0), along(1), along(2)};
}

Vec2 Conversion::turned(Vec2 stick) const {
    const Vec3 level = across(up_).turned(Vec3{stick.x, 0, stick.y});
    return {level.x, level.z};
}

/// What is not a number is left for the world to refuse.
double Conversion::mirrored(double facing) { return is_finite(facing) ? wrap_angle(0 - facing) : facing; }

double Conversion::turn(double degrees) const { return negated_if(mirrors_, degrees); }

Vec3 Conversion::axis(Vec3 axis) const { return mirrors_ ? Vec3{} - turned(axis) : direction(axis); }

Vec3 Conversion::size(Vec3 size) const {
    Conversion unsigned_axes = *this;
    unsigned_axes.negated_ = {};
    return unsigned_axes.point(size);
}

void Conversion::apply(Quat& rotation) const {
    const auto [x, y, z] = axis({rotation.x, rotation.y, rotation.z});
    rotation = {x, y, z, rotation.w};
}

void Conversion::apply(Pose& pose) const {
    pose.position = point(pose.position);
    apply(pose.rotation);
}

/// A box that is inside out stays so.
void Conversion::apply(Box& box) const {
    box = {point(box.low), point(box.high)};
    if (negated_[0]) std::swap(box.low.x, box.high.x);
    if (negated_[1]) std::swap(box.low.y, box.high.y);
    if (negated_[2]) std::swap(box.low.z, box.high.z);
}

Triangle Conversion::triangle(const Triangle& triangle) const {
    return {point(triangle[0]), point(triangle[mirrors_ ? 2 : 1]), point(triangle[mirrors_ ? 1 : 2])};
}

Result<Mesh> Conversion::mesh(std::span<const float> positions, std::span<const std::uint32_t> indices,
                              std::span<const Label> labels) const {
    const bool is_ragged = positions.size() % 3 != 0 || indices.size() % 3 != 0;
    if (changes_nothing_ || is_ragged) return Mesh::from_triangles(positions, indices, labels);
    MeshBuilder builder;
    for (std::size_t at = 0; at < positions.size(); at += 3)
        builder.add_vertex(point({positions[at], positions[at + 1], positions[at + 2]}));
    builder.indices.assign(indices.begin(), indices.end());
    for (std::size_t at = 0; mirrors_ && at < indices.size(); at += 3)
        std::swap(builder.indices[at + 1], builder.indices[at + 2]);
    return Mesh::from_triangles(builder.positions, builder.indices, labels);
}

Result<Mesh> Conversion::mesh(const HeightField& field) const {
    Result<Mesh> grid = Mesh::from_heights(field);
    if (changes_nothing_ || !grid) return grid;
    const Conversion level = across(up_);
    MeshBuilder builder;
    for (std::uint32_t face = 0; face < grid->triangle_count(); ++face) {
        for (const Vec3 corner : level.triangle(grid->triangle(face))) builder.add_vertex(corner);
        builder.add_triangle(3 * face, 3 * face + 1, 3 * face + 2);
        builder.labels.push_back(grid->label(face));
    }
    return builder.finish();
}

Result<Mesh> Conversion::mesh(std::span<const Outline> outlines, double depth) const {
    if (changes_nothing_) return extrude(outlines, depth);
    const Conversion side = across(2);
    std::vector<Outline> converted(outlines.begin(), outlines.end());
    for (Outline& outline : converted) {
        for (Vec2& corner : outline.points) {
            const Vec3 place = side.point({corner.x, 0, corner.y});
            corner = {place.x, place.z};
        }
        if (negated_[0]) std::ranges::reverse(outline.points);
    }
    return extrude(converted, length(depth));
}

}  // namespace gambol
