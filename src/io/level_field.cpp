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

const std::string& name_of(FieldShape shape) { return field_shape_names()[static_cast<std::size_t>(shape)]; }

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

/// Whether the shape is one of those that have the key. If not, the key is refused.
bool takes(LevelKeys& keys, FieldShape shape, std::string_view key,
           std::initializer_list<FieldShape> shapes) {
    if (is_one_of(shape, shapes)) return true;
    // Asking for a key that is absent would list it among the valid ones.
    if (!keys.table().contains(key) || !keys.has(key)) return false;
    std::vector<std::string> names;
    for (const FieldShape other : shapes) names.push_back(name_of(other));
    keys.refuse(key, fmt::format("a {} field has no {}; remove it, or use the shape {}", name_of(shape), key,
                                 list_of(names)));
    return false;
}

void read_sizes(LevelKeys& keys, FieldSettings& field) {
    const auto reads = [&](std::string_view key, std::initializer_list<FieldShape> shapes) {
        return takes(keys, field.shape, key, shapes) && keys.has(key);
    };
    if (reads("radius", {parallel_cylinder, disk, torus, cone})) field.radius = keys.length("radius", 0);
    if (reads("height", {parallel_cylinder, segment, cone})) field.height = keys.length("height", 0);
    for (const std::string_view key : {"size", "box"}) {
        if (!reads(key, {parallel_box, cube})) continue;
        keys.not_with("size", {"box"});
        field.size = keys.offset(key);
    }
    if (reads("width", {torus})) field.width = keys.length("width", 0, 0);
    if (reads("cut", {cone})) field.cut = keys.number("cut", 0, 0, 1);
    if (reads("sector", {segment, disk})) field.sector = keys.number("sector", 0, 0, 360);
    if (reads("points", {wire})) field.points = keys.points("points");
    if (reads("base_distance", {parallel, parallel_box, parallel_cylinder}))
        field.base_distance = keys.length("base_distance", 0, 0);
    if (reads("range", {parallel, point, segment, disk, torus, cube, cone, wire}))
        field.range = keys.length("range", 0, 0);
    field.offset = keys.length("offset", field.offset, 0);
}

void read_parts(LevelKeys& keys, FieldSettings& field) {
    const auto read_flag = [&](bool& flag, std::string_view key, std::initializer_list<FieldShape> shapes) {
        if (takes(keys, field.shape, key, shapes)) flag = keys.flag(key, true);
    };
    read_flag(field.bottom_cap, "bottom_cap", {segment, cone});
    read_flag(field.top_cap, "top_cap", {segment});
    read_flag(field.inner_edge, "inner_edge", {torus});
    read_flag(field.both_sides, "both_sides", {disk, torus});
    read_flag(field.outer_edge, "outer_edge", {disk, torus});
    if (takes(keys, field.shape, "measured_axis", {parallel_box})) {
        if (const auto axis = keys.choice("measured_axis", "axis", {"x", "y", "z"}))
            field.measured_axis = static_cast<int>(*axis);
    }
    if (takes(keys, field.shape, "faces", {cube}) && keys.has("faces")) {
        const std::uint32_t faces = keys.choices("faces", "face", {"-x", "+x", "-y", "+y", "-z", "+z"});
        for (std::size_t face = 0; face < field.faces.size(); ++face)
            field.faces[face] = (faces >> face & 1U) != 0;
    }
}

}  // namespace

const std::vector<std::string>& field_shape_names() {
    static const std::vector<std::string> names{
        "parallel", "parallel_box", "parallel_cylinder", "point", "segment", "disk", "torus", "cube",
        "cone",     "wire"};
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
