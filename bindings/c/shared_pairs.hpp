// The structs that calls of several topics share.
#pragma once

#include "pairing.hpp"

namespace gambol::c {

void pair(auto& both, Is<gambol_vec2> auto& plain, auto& vector) {
    both(plain.x, vector.x);
    both(plain.y, vector.y);
}

void pair(auto& both, Is<gambol_vec3> auto& plain, auto& vector) {
    both(plain.x, vector.x);
    both(plain.y, vector.y);
    both(plain.z, vector.z);
}

void pair(auto& both, Is<gambol_quat> auto& plain, auto& rotation) {
    both(plain.x, rotation.x);
    both(plain.y, rotation.y);
    both(plain.z, rotation.z);
    both(plain.w, rotation.w);
}

/// Also for settings that have a position and a rotation.
void pair_place(auto& both, auto& plain, auto& value) {
    both(plain.position, value.position);
    both(plain.rotation, value.rotation);
}

void pair(auto& both, Is<gambol_pose> auto& plain, auto& pose) { pair_place(both, plain, pose); }

void pair(auto& both, Is<gambol_box> auto& plain, auto& box) {
    both(plain.low, box.low);
    both(plain.high, box.high);
}

void pair(auto& both, Is<gambol_label> auto& plain, auto& label) {
    both(plain.surface, label.surface);
    both(plain.one_way, label.one_way);
    both(plain.see_through, label.see_through);
    both(plain.tag, label.tag);
}

/// Also for a hit.
void pair_face(auto& both, auto& plain, auto& touch) {
    both(plain.normal, touch.normal);
    both(plain.body, touch.body);
    both(plain.face, touch.face);
    both(plain.label, touch.label);
}

void pair(auto& both, Is<gambol_touch> auto& plain, auto& touch) { pair_face(both, plain, touch); }

void pair(auto& both, Is<gambol_cast> auto& plain, auto& cast) {
    both(plain.from, cast.from);
    both(plain.to, cast.to);
    both(plain.radius, cast.radius);
    both(plain.layers, cast.layers);
    both(plain.hits_one_way, cast.hits_one_way);
    both(plain.hits_see_through, cast.hits_see_through);
}

inline void pair(Writer& both, gambol_hit& plain, const Hit& hit) {
    plain.found = true;
    both(plain.back, hit.back);
    both(plain.distance, hit.distance);
    both(plain.point, hit.point);
    pair_face(both, plain, hit);
}

inline void give_hit(Call& call, gambol_hit& plain, const std::optional<Hit>& hit) {
    plain = {};
    if (hit) give(call, plain, *hit);
}

inline void pair(Writer& both, gambol_planet& plain, const Planet& planet) {
    both(plain.body, planet.body());
    both(plain.field, planet.field());
    plain.piece = planet.piece != Planet::of_field ? planet.piece : 0;
}

inline void pair(Reader& both, const gambol_planet& plain, Planet& planet) {
    const auto body = read<Body>(both.call(), plain.body);
    const auto field = read<Field>(both.call(), plain.field);
    planet = plain.field != 0 ? Planet{field.index, field.generation, Planet::of_field}
                              : Planet{body.index, body.generation, plain.piece};
}

void pair(auto& both, Is<gambol_input> auto& plain, auto& input) {
    both(plain.move, input.move);
    both(plain.look, input.look);
    both(plain.turn, input.turn);
    both(plain.view_heading, input.view_heading);
    both(plain.view_pitch, input.view_pitch);
    both(plain.recentre, input.recentre);
    if constexpr (Is<std::remove_reference_t<decltype(both)>, Writer>) {
        both(plain.buttons, input.held());
    } else {
        both(plain.buttons, input.buttons);
    }
}

/// Also for a report.
void pair_motion(auto& both, auto& plain, auto& motion) {
    both(plain.position, motion.position);
    both(plain.velocity, motion.velocity);
    both(plain.facing, motion.facing);
    both(plain.grounded, motion.grounded);
}

void pair(auto& both, Is<gambol_motion> auto& plain, auto& motion) { pair_motion(both, plain, motion); }

/// Also for a view.
void pair_shot(auto& both, auto& plain, auto& shot) {
    both(plain.position, shot.position);
    both(plain.forward, shot.forward);
    both(plain.up, shot.up);
    both(plain.field_of_view, shot.field_of_view);
}

void pair(auto& both, Is<gambol_view> auto& plain, auto& view) {
    pair_shot(both, plain, view);
    both(plain.near_plane, view.near_plane);
    both(plain.pivot, view.pivot);
    both(plain.reference_up, view.reference_up);
    both(plain.fade, view.fade);
    both(plain.shake, view.shake);
    both(plain.rig, view.rig);
    both(plain.cuts, view.cuts);
    both(plain.handovers, view.handovers);
}

/// A button by its index.
Button take_button(Call& call, std::uint32_t index);

}  // namespace gambol::c
