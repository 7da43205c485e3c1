#include "io/tiled_things.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "math/box.hpp"

namespace gambol {
namespace {

/// Each is kept whole until the map's end.
constexpr std::size_t most_objects = 200'000;

/// The middle of its lower side.
Vec3 foot_of(const TiledThing& thing) { return thing.frame({thing.size.x / 2, thing.size.y, 0}); }

/// Degrees about Z. A thing that is flipped downward is on its head.
double tilt_of(const TiledThing& thing) { return arc_tangent(thing.frame.y.x, -thing.frame.y.y); }

toml::array array_of(Vec3 vector) { return toml::array{vector.x, vector.y, vector.z}; }

}  // namespace

void TiledThings::add_shape(const TiledShape& shape, const TiledFrame& frame, const Solidity& outer,
                            const TiledFields& owner) {
    count_corners(corners_, shape, file_, owner);
    if (owner.failed()) return;
    const Solidity solidity = shape.solidity.within(outer);
    if (!solidity.collides.value_or(true)) return;
    Outline outline{.closed = shape.closed, .label = solidity.label.over({})};
    outline.points.reserve(shape.points.size());
    for (const Vec3 point : shape.points) {
        const Vec3 placed = frame(point) * scale_;
        outline.points.push_back({placed.x, placed.y});
    }
    // Turning Y up mirrors every frame once. A line that was flipped as well keeps its front.
    if (!frame.mirrors()) std::ranges::reverse(outline.points);
    outlines_[solidity.path.value_or(level_layer)].push_back(std::move(outline));
}

void TiledThings::add_node(const TiledThing& thing) {
    if (thing.name.empty() && thing.class_name.empty() && thing.properties.extras.empty()) return;
    LevelNode node{.name = thing.name,
                   .pose = {foot_of(thing) * scale_, rotation_about(unit_z, tilt_of(thing))},
                   .extras = thing.properties.extras};
    if (!thing.class_name.empty()) node.extras.emplace("class", extra_text(thing.class_name));
    if (thing.size != Vec3{}) {
        for (const Vec3 corner : rectangle(thing.size).points) {
            const Vec3 point = thing.frame(corner) * scale_, half = unit_z * (depth_ * scale_ / 2);
            const Box edge{point - half, point + half};
            node.bounds = merged(node.bounds.value_or(edge), edge);
        }
    }
    ++name_counts_[thing.name];
    thing.fields.note(builder_.add(std::move(node)));
}

void TiledThings::add_spawn(const TiledThing& thing) {
    Level& level = builder_.level();
    if (level.spawn) thing.fields.refuse("another object is the spawn; keep one");
    LevelKeys keys = thing.properties.keys();
    level.spawn = foot_of(thing) * scale_;
    level.facing =
        keys.number("facing", heading(thing.frame.x.x < 0 ? -unit_x : unit_x), -most_amount, most_amount);
    thing.fields.note(keys.finish("spawn setting"));
    add_node(thing);
}

void TiledThings::add_object(TiledThing thing, const ObjectType& type) {
    if (objects_.size() == most_objects)
        return thing.fields.refuse(
            fmt::format("the map has too many objects; the limit is {}", most_objects));
    const std::size_t node = builder_.level().nodes.size();
    add_node(thing);
    objects_.push_back({std::move(thing), &type, node});
}

/// Writes what Tiled says of an object as the keys of a level file.
void TiledThings::state_place(TiledThing& thing, const ObjectType& type) const {
    toml::table& table = thing.properties.table;
    for (const char* key : {"type", "name", "position", "rotation", "carrier"}) {
        if (thing.properties.prefixed[key])
            thing.fields.refuse(
                fmt::format("{}{} is not for a Tiled object; remove it", setting_prefix, key));
        table.erase(key);
    }
    table.insert("type", type.name);
    if (tilt_of(thing) != 0) table.insert("rotation", array_of(unit_z * tilt_of(thing)));
    Vec3 position = foot_of(thing);
    if (thing.size.x > 0 && thing.size.y > 0) {
        if (type.is_volume && !table.contains("radius") && !table.contains("height")) {
            table.insert("box", array_of({thing.size.x * length(thing.frame.x),
                                          thing.size.y * length(thing.frame.y), depth_}));
            position = thing.frame(thing.size / 2);
        } else {
            const double down =
                table["down"].value_or(type.shape.down / scale_) * table["scale"].value_or(1.0);
            position -= normalized(thing.frame.y) * down;
        }
    }
    table.insert("position", array_of(position));
}

void TiledThings::make_object(Waiting& waiting) {
    TiledThing& thing = waiting.thing;
    state_place(thing, *waiting.type);
    LevelKeys keys = thing.properties.keys(scale_);
    thing.fields.note(add_object_table(keys, builder_));
    if (thing.fields.failed()) return;
    Level& level = builder_.level();
    // A saved game knows an object by its name, and Tiled's need not differ.
    if (name_counts_[thing.name] == 1) level.objects.back().name = thing.name;
    level.nodes[waiting.node].object = level.objects.size() - 1;
    level.nodes[waiting.node].body = level.objects.back().carrier_index;
}

void TiledThings::finish(const TiledFields& map) {
    std::size_t triangles = 0;
    for (auto& [layers, outlines] : outlines_) {
        if (map.failed()) return;
        const Result<Mesh> mesh = extrude(std::exchange(outlines, {}), depth_ * scale_);
        if (!mesh) return map.note(mesh.error());
        triangles += mesh->triangle_count();
        if (triangles > most_triangles_in_a_file) return map.note(too_many_triangles());
        map.note(builder_.add(LevelBody{{.mesh = *mesh, .layers = layers}}));
    }
    for (; !objects_.empty() && !map.failed(); objects_.pop_front()) make_object(objects_.front());
    if (triangles == 0)
        builder_.level().doubts.push_back(
            map.about("no tile or object is solid, so there is nothing to stand on"));
}

}  // namespace gambol
