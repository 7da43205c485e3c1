// Fields, and loose bodies.
#include "worlds.hpp"

namespace gambol::c {

void pair(auto& both, Is<gambol_field_settings> auto& plain, auto& field) {
    both(plain.shape, field.shape);
    pair_place(both, plain, field);
    both(plain.scale, field.scale);
    both(plain.carrier, field.carrier);
    both.optional(plain.has_range, plain.range, field.range);
    both(plain.offset, field.offset);
    both(plain.priority, field.priority);
    both(plain.inverse, field.inverse);
    both(plain.active, field.active);
    both(plain.light, field.light);
    both(plain.categories, field.categories);
    both(plain.owner, field.owner);
    both(plain.radius, field.radius);
    both(plain.height, field.height);
    both(plain.size, field.size);
    both(plain.width, field.width);
    both(plain.cut, field.cut);
    both(plain.sector, field.sector);
    both(plain.base_distance, field.base_distance);
    both.optional(plain.has_measured_axis, plain.measured_axis, field.measured_axis);
    both(plain.bottom_cap, field.bottom_cap);
    both(plain.top_cap, field.top_cap);
    both(plain.both_sides, field.both_sides);
    both(plain.inner_edge, field.inner_edge);
    both(plain.outer_edge, field.outer_edge);
    for (std::size_t face = 0; face < field.faces.size(); ++face) both(plain.faces[face], field.faces[face]);
    both.list("points", plain.points, plain.point_count, field.points);
}

void pair(auto& both, Is<gambol_gravity_query> auto& plain, auto& query) {
    both(plain.categories, query.fields.categories);
    both(plain.ignored_owner, query.fields.ignored_owner);
    both(plain.surfaces, query.surfaces);
    both(plain.layers, query.layers);
}

void pair(auto& both, Is<gambol_pull> auto& plain, auto& pull) {
    both(plain.direction, pull.direction);
    both(plain.planet, pull.planet);
    both(plain.light, pull.light);
}

void pair(auto& both, Is<gambol_loose_body> auto& plain, auto& body) {
    both(plain.position, body.position);
    both(plain.velocity, body.velocity);
    both(plain.radius, body.radius);
    both(plain.gravity, body.gravity);
    both(plain.terminal_speed, body.terminal_speed);
    both(plain.drag, body.drag);
    both(plain.bounce, body.bounce);
    both(plain.grip, body.grip);
    both(plain.feels, body.feels);
    both(plain.up, body.up);
    both(plain.planet, body.planet);
    both(plain.resting_on, body.resting_on);
    both(plain.resting_at, body.resting_at);
}

}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_default_field_settings(gambol_world world, gambol_field_settings* settings) {
    return give_default<FieldSettings>(GAMBOL_NEEDS(settings), world, settings);
}

gambol_result gambol_default_gravity_query(gambol_gravity_query* query) {
    return give_default<GravityQuery>(GAMBOL_NEEDS(query), 0, query);
}

gambol_result gambol_default_loose_body(gambol_world world, gambol_loose_body* body) {
    return give_default<LooseBody>(GAMBOL_NEEDS(body), world, body);
}

gambol_result gambol_add_field(gambol_world world, const gambol_field_settings* settings,
                               gambol_field* field) {
    return add(GAMBOL_NEEDS(settings, field), world, &World::add_field, settings, field);
}

gambol_result gambol_remove_field(gambol_world world, gambol_field field) {
    return tell(GAMBOL_CALL, world, &World::remove_field, field);
}

gambol_result gambol_move_field(gambol_world world, gambol_field field, const gambol_pose* pose,
                                double scale) {
    return hand(GAMBOL_NEEDS(pose), world, &World::move_field, field, pose, scale);
}

gambol_result gambol_enable_field(gambol_world world, gambol_field field, bool active) {
    return tell(GAMBOL_CALL, world, &World::enable_field, field, active);
}

gambol_result gambol_get_field_pose(gambol_world world, gambol_field field, gambol_pose* pose) {
    return ask<Pose, Field>(GAMBOL_NEEDS(pose), world, &World::pose, field, pose);
}

gambol_result gambol_set_ordinary_gravity(gambol_world world, bool on) {
    return change_world(GAMBOL_CALL, world,
                        [&](Call& /*call*/, World& native) { native.set_ordinary_gravity(on); });
}

gambol_result gambol_gravity_at(gambol_world world, const gambol_vec3* point,
                                const gambol_gravity_query* query, gambol_pull* pull) {
    return read_world(GAMBOL_NEEDS(point, pull), world, [&](Call& call, const World& native) {
        const GravityQuery felt = query != nullptr ? read<GravityQuery>(call, *query) : GravityQuery{};
        give(call, *pull, native.gravity_at(take_point(call, *point), felt));
    });
}

gambol_result gambol_move_loose(gambol_world world, gambol_loose_body* body, double seconds, bool* hit) {
    return read_world(GAMBOL_NEEDS(body), world, [&](Call& call, const World& native) {
        auto loose = take<LooseBody>(call, *body);
        give_if_wanted(call, hit, native.move_loose(loose, seconds));
        if (call) give(call, *body, loose);
    });
}
