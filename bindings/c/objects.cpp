// Objects, and the cap.
#include "worlds.hpp"

namespace gambol::c {

/// What an object's settings and its facts have alike.
void pair_nature(auto& both, auto& plain, auto& object) {
    both(plain.carrier, object.carrier);
    both(plain.traits, object.traits);
    both(plain.power, object.power);
    both(plain.tag, object.tag);
    both(plain.automatic, object.automatic);
    both(plain.body, object.body);
}

void pair(auto& both, Is<gambol_object_settings> auto& plain, auto& object) {
    both(plain.type, object.type);
    both(plain.name, object.name);
    pair_place(both, plain, object);
    pair_nature(both, plain, object);
    both.optional(plain.has_radius, plain.radius, object.radius);
    both.optional(plain.has_height, plain.height, object.height);
    both.optional(plain.has_hurt_radius, plain.hurt_radius, object.hurt_radius);
    both.optional(plain.has_hurt_height, plain.hurt_height, object.hurt_height);
    both.optional(plain.has_down, plain.down, object.down);
    both.optional(plain.has_box, plain.box, object.box);
    both.optional(plain.has_value, plain.value, object.value);
    both.optional(plain.has_target, plain.target, object.target);
    both(plain.scale, object.scale);
}

void pair(Writer& both, gambol_object_report& plain, const ObjectReport& report) {
    const ObjectFacts& facts = report.facts;
    both(plain.type, report.type);
    both(plain.name, report.name);
    both(plain.pose, report.pose);
    both(plain.marked, report.marked);
    both(plain.held, report.held);
    pair_nature(both, plain, facts);
    both(plain.radius, facts.shape.radius);
    both(plain.height, facts.shape.height);
    both(plain.hurt_radius, facts.shape.hurt_radius);
    both(plain.hurt_height, facts.shape.hurt_height);
    both(plain.down, facts.shape.down);
    both(plain.box, facts.box);
    both(plain.value, facts.value);
    both(plain.has_target, facts.has_target);
    both(plain.target, facts.target);
}

void pair(auto& both, Is<gambol_cap> auto& plain, auto& cap) {
    both(plain.reach, cap.reach);
    both(plain.out_time, cap.out_time);
    both(plain.hover_time, cap.hover_time);
    both(plain.held_time, cap.held_time);
    both(plain.return_speed, cap.return_speed);
    both(plain.touch_distance, cap.touch_distance);
    both(plain.phase, cap.phase);
    both(plain.touched, cap.touched);
    both(plain.seconds, cap.seconds);
    both(plain.position, cap.position);
    both(plain.ahead, cap.ahead);
    both(plain.up, cap.up);
}

}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_list_object_types(const char* names[], uint32_t capacity, uint32_t* count) {
    return run(GAMBOL_NEEDS(count), [&](Call& call) {
        if (!call.has_room(static_cast<void*>(names), capacity, count, built_in_object_types().size()))
            return;
        for (const ObjectType& type : built_in_object_types()) *names++ = lasting(type.name);
    });
}

gambol_result gambol_default_object_settings(gambol_object_settings* settings) {
    return give_default<ObjectSettings>(GAMBOL_NEEDS(settings), 0, settings);
}

gambol_result gambol_add_object(gambol_world world, const gambol_object_settings* settings,
                                gambol_object* object) {
    return add(GAMBOL_NEEDS(settings, object), world, &World::add_object, settings, object);
}

gambol_result gambol_remove_object(gambol_world world, gambol_object object) {
    return tell(GAMBOL_CALL, world, &World::remove_object, object);
}

gambol_result gambol_move_object(gambol_world world, gambol_object object, const gambol_pose* pose,
                                 const gambol_vec3* velocity) {
    return change_world(GAMBOL_NEEDS(pose), world, [&](Call& call, World& native) {
        attempt(call, native, &World::move_object, read<Object>(call, object), take<Pose>(call, *pose),
                velocity != nullptr ? take_point(call, *velocity) : Vec3{});
    });
}

gambol_result gambol_clear_mark(gambol_world world, gambol_object object) {
    return tell(GAMBOL_CALL, world, &World::clear_mark, object);
}

gambol_result gambol_get_object_report(gambol_world world, gambol_object object,
                                       gambol_object_report* report) {
    return ask<ObjectReport, Object>(GAMBOL_NEEDS(report), world, &World::report, object, report);
}

gambol_result gambol_list_objects(gambol_world world, gambol_object objects[], uint32_t capacity,
                                  uint32_t* count) {
    return read_world(GAMBOL_NEEDS(count), world, [&](Call& call, const World& native) {
        std::vector<Object> all;
        native.list_objects(all);
        give_list(call, all, objects, capacity, count);
    });
}

gambol_result gambol_default_cap(gambol_world world, gambol_cap* cap) {
    return give_default<Cap>(GAMBOL_NEEDS(cap), world, cap);
}

gambol_result gambol_move_cap(gambol_world world, gambol_character character, gambol_cap* cap, bool held) {
    return read_world(GAMBOL_NEEDS(cap), world, [&](Call& call, const World& native) {
        auto moved = take<Cap>(call, *cap);
        if (call.accept(move_cap(moved, native, read<Character>(call, character), held)))
            give(call, *cap, moved);
    });
}
