// The keys of a gravity field. Each shape reads only its own, so any other is refused.
#include <fmt/format.h>

#include <algorithm>

#include "gambol/wording.hpp"
#include "io/level_parts.hpp"
#include "math/keyframes.hpp"

namespace gambol {
namespace {

using enum FieldShape;

bool is_one_of(FieldShape shape, std::initializer_list<FieldShape> shapes) {
    return std::ranges::count(shapes, shape) > 0;
}

/// The defaults that make the shape fill an object of a glTF.
void fit(FieldSettings& field, const Extent& object) {
    set_pose(field, object.pose);
    field.size = object.size;
    field.radius = std::max(object.size.x, object.size.z) / 2;
    // A flat object suits the shapes that have no height.
    if (is_one_of(field.shape, {parallel_cylinder, segment, cone})) field.height = object.size.y;
    if (!is_one_of(field.shape, {parallel_box, cube})) field.size = FieldSettings{}.size;
    const double ball = std::max(field.radius, object.size.y / 2);
    if (field.shape == parallel || (field.shape == point && !object.has_mesh)) {
        // An Empty that was never scaled says nothing of its range.
        if (object.has_mesh || !alike(object.size / object.scale, FieldSettings{}.size)) field.range = ball;
    } else if (field.shape == point) {
        field.offset = ball;
    } else if (field.shape == torus && object.has_mesh) {
        field.offset = std::min(object.size.y, field.radius) / 2;
        field.radius -= field.offset;
    }
    if (field.radius == 0) field.radius = FieldSettings{}.radius;
    if (is_one_of(field.shape, {parallel_cylinder, segment, cone}))
        field.position -= rotate(field.rotation, unit_y) * (field.height / 2);
}

Quat turned_up_to(Vec3 up) { return rotation_between(unit_y, up, unit_x); }

/// A level file's position and rotation, or the plainer forms that some shapes have.
void read_place(LevelKeys& keys, FieldSettings& field) {
    set_pose(field, keys.pose());
    if (is_one_of(field.shape, {parallel, parallel_box, parallel_cylinder}) && keys.has("direction")) {
        keys.not_with("direction", {"rotation"});
        field.rotation = turned_up_to(-keys.direction("direction", -unit_y));
    }
    if (field.shape != segment) return;
    keys.only_with("from", {"to"});
    keys.only_with("to", {"from"});
    keys.not_with("to", {"position", "rotation", "height"});
    if (!keys.has("to")) return;
    field.position = keys.offset("from");
    const Vec3 along = keys.offset("to") - field.position;
    field.height = length(along);
    field.rotation = turned_up_to(normalized(along, unit_y));
}

void read_sizes(LevelKeys& keys, FieldSettings& field) {
    const auto reads = [&](std::initializer_list<FieldShape> shapes) { return is_one_of(field.shape, shapes); };
    if (reads({parallel_cylinder, disk, torus, cone})) field.radius = keys.length("radius", field.radius);
    if (reads({parallel_cylinder, segment, cone})) field.height = keys.length("height", field.height);
    if (reads({parallel_box, cube})) {
        keys.not_with("size", {"box"});
        for (const std::string_view key : {"size", "box"}) {
            if (keys.has(key)) field.size = keys.offset(key);
        }
    }
    if (reads({torus})) field.width = keys.length("width", field.width, 0);
    if (reads({cone})) field.cut = keys.number("cut", field.cut, 0, 1);
    if (reads({segment, disk})) field.sector = keys.number("sector", field.sector, 0, 360);
    if (reads({wire})) field.points = keys.points("points");
    if (reads({parallel, parallel_box, parallel_cylinder}))
        field.base_distance = keys.length("base_distance", field.base_distance, 0);
    if (!reads({parallel_box, parallel_cylinder}) && keys.has("range")) field.range = keys.length("range", 0, 0);
    field.offset = keys.length("offset", field.offset, 0);
}

void read_parts(LevelKeys& keys, FieldSettings& field) {
    const auto reads = [&](std::initializer_list<FieldShape> shapes) { return is_one_of(field.shape, shapes); };
    if (reads({segment, cone})) field.bottom_cap = keys.flag("bottom_cap", true);
    if (reads({segment})) field.top_cap = keys.flag("top_cap", true);
    if (reads({torus})) field.inner_edge = keys.flag("inner_edge", true);
    if (reads({disk, torus})) {
        field.both_sides = keys.flag("both_sides", true);
        field.outer_edge = keys.flag("outer_edge", true);
    }
    if (reads({parallel_box})) {
        if (const auto axis = keys.choice("measured_axis", "axis", {"x", "y", "z"}))
            field.measured_axis = static_cast<int>(*axis);
    }
    if (reads({cube}) && keys.has("faces")) {
        const std::uint32_t faces = keys.choices("faces", "face", {"-x", "+x", "-y", "+y", "-z", "+z"});
        for (std::size_t face = 0; face < field.faces.size(); ++face) field.faces[face] = (faces >> face & 1U) != 0;
    }
}

}  // namespace

const std::vector<std::string>& field_shape_names() {
    static const std::vector<std::string> names{"parallel", "parallel_box", "parallel_cylinder", "point", "segment",
                                                "disk", "torus", "cube", "cone", "wire"};
    return names;
}

std::optional<LevelField> read_field(LevelKeys& keys, std::string_view key, const Extent* object) {
    const std::optional<std::size_t> shape = keys.choice(key, "field shape", field_shape_names());
    if (!shape) {
        keys.refuse(key, fmt::format("a field needs a shape: {}", list_of(field_shape_names())));
        return {};
    }
    LevelField field{{.shape = static_cast<FieldShape>(*shape)}};
    if (object != nullptr) {
        fit(field, *object);
    } else {
        read_place(keys, field);
        field.scale = keys.number("scale", 1, least_amount, most_amount);
    }
    read_sizes(keys, field);
    read_parts(keys, field);
    field.priority = keys.priority();
    field.inverse = keys.flag("inverse");
    field.active = keys.flag("active", true);
    field.light = keys.flag("light");
    field.categories = keys.bits("categories", normal_category);
    field.owner = keys.tag("owner");
    return field;
}

}  // namespace gambol
