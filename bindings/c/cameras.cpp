// Cameras, and their volumes.
#include "worlds.hpp"

namespace gambol::c {

void pair(auto& both, Is<gambol_shot> auto& plain, auto& shot) { pair_shot(both, plain, shot); }

void pair(auto& both, Is<gambol_subject> auto& plain, auto& subject) {
    both(plain.position, subject.position);
    both(plain.velocity, subject.velocity);
    both(plain.ahead, subject.ahead);
    both(plain.up, subject.up);
    both(plain.height, subject.height);
    both(plain.grounded, subject.grounded);
    both(plain.layers, subject.layers);
}

void pair(auto& both, Is<gambol_camera_change> auto& plain, auto& change) {
    both(plain.property, change.property);
    both(plain.value, change.value);
}

void pair(auto& both, Is<gambol_camera_volume_settings> auto& plain, auto& volume) {
    both(plain.size, volume.size);
    pair_place(both, plain, volume);
    both(plain.priority, volume.priority);
    both(plain.blend, volume.blend);
    both.list("changes", plain.changes, plain.change_count, volume.changes);
    both.optional(plain.has_eye, plain.eye, volume.eye);
}

}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_default_shot(gambol_world world, gambol_shot* shot) {
    return give_default<Shot>(GAMBOL_NEEDS(shot), world, shot);
}

gambol_result gambol_default_view(gambol_world world, gambol_view* view) {
    return give_default<View>(GAMBOL_NEEDS(view), world, view);
}

gambol_result gambol_default_subject(gambol_world world, gambol_subject* subject) {
    return give_default<Subject>(GAMBOL_NEEDS(subject), world, subject);
}

gambol_result gambol_default_camera_volume_settings(gambol_camera_volume_settings* settings) {
    return give_default<CameraVolumeSettings>(GAMBOL_NEEDS(settings), 0, settings);
}

gambol_result gambol_add_camera(gambol_world world, gambol_character character, gambol_camera* camera) {
    return change_world(GAMBOL_NEEDS(camera), world, [&](Call& call, World& native) {
        const auto followed = read<Character>(call, character);
        if (call) give(call, *camera, native.add_camera(followed));
    });
}

gambol_result gambol_add_subject_camera(gambol_world world, const gambol_subject* subject,
                                        gambol_moveset settings, gambol_camera* camera) {
    return change_world(GAMBOL_NEEDS(subject, camera), world, [&](Call& call, World& native) {
        const auto moveset = read<Moveset>(call, settings);
        if (call) give(call, *camera, native.add_camera(take<Subject>(call, *subject), moveset));
    });
}

gambol_result gambol_remove_camera(gambol_world world, gambol_camera camera) {
    return tell(GAMBOL_CALL, world, &World::remove_camera, camera);
}

gambol_result gambol_follow_character(gambol_world world, gambol_camera camera, gambol_character character) {
    Status (World::*const method)(Camera, Character) = &World::follow;
    return change_world(GAMBOL_CALL, world, [&](Call& call, World& native) {
        attempt(call, native, method, read<Camera>(call, camera), read<Character>(call, character));
    });
}

gambol_result gambol_follow_subject(gambol_world world, gambol_camera camera, const gambol_subject* subject) {
    Status (World::*const method)(Camera, const Subject&) = &World::follow;
    return hand(GAMBOL_NEEDS(subject), world, method, camera, subject);
}

gambol_result gambol_set_camera_input(gambol_world world, gambol_camera camera, const gambol_input* input) {
    Status (World::*const method)(Camera, const Input&) = &World::set_input;
    return hand(GAMBOL_NEEDS(input), world, method, camera, input);
}

gambol_result gambol_set_camera_moveset(gambol_world world, gambol_camera camera, gambol_moveset settings) {
    Status (World::*const method)(Camera, const Moveset&) = &World::set_moveset;
    return change_world(GAMBOL_CALL, world, [&](Call& call, World& native) {
        attempt(call, native, method, read<Camera>(call, camera), read<Moveset>(call, settings));
    });
}

gambol_result gambol_direct_camera(gambol_world world, gambol_camera camera, const gambol_shot* shot,
                                   double seconds) {
    return change_world(GAMBOL_CALL, world, [&](Call& call, World& native) {
        attempt(call, native, &World::direct, read<Camera>(call, camera),
                shot != nullptr ? std::optional(take<Shot>(call, *shot)) : std::nullopt, seconds);
    });
}

gambol_result gambol_cut_camera(gambol_world world, gambol_camera camera) {
    return tell(GAMBOL_CALL, world, &World::cut, camera);
}

gambol_result gambol_shake_camera(gambol_world world, gambol_camera camera, double strength) {
    return tell(GAMBOL_CALL, world, &World::shake, camera, strength);
}

gambol_result gambol_get_view(gambol_world world, gambol_camera camera, gambol_view* view) {
    return ask(GAMBOL_NEEDS(view), world, &World::view, camera, view);
}

gambol_result gambol_add_camera_volume(gambol_world world, const gambol_camera_volume_settings* settings,
                                       gambol_camera_volume* volume) {
    return add(GAMBOL_NEEDS(settings, volume), world, &World::add_camera_volume, settings, volume);
}

gambol_result gambol_remove_camera_volume(gambol_world world, gambol_camera_volume volume) {
    return tell(GAMBOL_CALL, world, &World::remove_camera_volume, volume);
}
