// Adding characters, reading them, and the host's overrides.
#include "worlds.hpp"

namespace gambol::c {

void pair(auto& both, Is<gambol_character_settings> auto& plain, auto& settings) {
    both(plain.moveset, settings.moveset);
    both(plain.position, settings.position);
    both(plain.facing, settings.facing);
    both(plain.velocity, settings.velocity);
    both(plain.up, settings.up);
    both(plain.state, settings.state);
    both(plain.layers, settings.layers);
    both(plain.collides_with, settings.collides_with);
    both(plain.powers, settings.powers);
}

void pair(Writer& both, gambol_report& plain, const Report& report) {
    pair_motion(both, plain, report);
    both(plain.crushed, report.crushed);
    both(plain.stuck, report.stuck);
    both(plain.frame, report.frame);
    both(plain.up, report.up);
    both(plain.ground, report.ground);
    both(plain.height, report.height);
    both(plain.state, report.state);
    both(plain.state_ticks, report.state_ticks);
    both(plain.traits, report.traits);
    both(plain.animation, report.animation);
    both(plain.powers, report.powers);
    both(plain.planet, report.planet);
}

void pair(Writer& both, gambol_animation_state& plain, const AnimationState& state) {
    both(plain.state, state.state);
    both(plain.animation, state.animation);
    both(plain.grounded, state.grounded);
    both(plain.seconds, state.seconds);
    both(plain.progress, state.progress);
    both(plain.ground_speed, state.ground_speed);
    both(plain.run_share, state.run_share);
    both(plain.vertical_speed, state.vertical_speed);
    both(plain.turn_rate, state.turn_rate);
    both(plain.lean, state.lean);
    both(plain.stride_phase, state.stride_phase);
    both(plain.stride_length, state.stride_length);
    both(plain.height, state.height);
    both(plain.scale, state.scale);
    both(plain.surface, state.surface);
    both.optional(plain.has_ground_distance, plain.ground_distance, state.ground_distance);
}

namespace {

/// Calls a method with the character, and then with what each of `arguments` makes of the call.
template <class Method, class... Arguments>
gambol_result step_in(const Entry& entry, gambol_world world, Method method, gambol_character character,
                      const Arguments&... arguments) {
    return change_world(entry, world, [&](Call& call, World& native) {
        attempt(call, native, method, read<Character>(call, character), arguments(call)...);
    });
}

auto as_point(const gambol_vec3* point) {
    return [point](const Call& call) { return take_point(call, *point); };
}

auto as_it_is(double value) {
    return [value](const Call& /*call*/) { return value; };
}

}  // namespace
}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_default_character_settings(gambol_world world, gambol_character_settings* settings) {
    return give_default<CharacterSettings>(GAMBOL_NEEDS(settings), world, settings);
}

gambol_result gambol_default_input(gambol_input* input) {
    return give_default<Input>(GAMBOL_NEEDS(input), 0, input);
}

gambol_result gambol_add_character(gambol_world world, const gambol_character_settings* settings,
                                   gambol_character* character) {
    return add(GAMBOL_NEEDS(settings, character), world, &World::add_character, settings, character);
}

gambol_result gambol_remove_character(gambol_world world, gambol_character character) {
    return tell(GAMBOL_CALL, world, &World::remove_character, character);
}

gambol_result gambol_set_input(gambol_world world, gambol_character character, const gambol_input* input) {
    Status (World::*const method)(Character, const Input&) = &World::set_input;
    return hand(GAMBOL_NEEDS(input), world, method, character, input);
}

gambol_result gambol_report_touch(gambol_world world, gambol_character character, const char* touch) {
    return tell(GAMBOL_NEEDS(touch), world, &World::report_touch, character, touch);
}

gambol_result gambol_get_motion(gambol_world world, gambol_character character, gambol_motion* motion) {
    return ask(GAMBOL_NEEDS(motion), world, &World::motion, character, motion);
}

gambol_result gambol_get_report(gambol_world world, gambol_character character, gambol_report* report) {
    return ask<Report, Character>(GAMBOL_NEEDS(report), world, &World::report, character, report);
}

gambol_result gambol_get_pose(gambol_world world, gambol_character character, gambol_pose* pose) {
    return ask<Pose, Character>(GAMBOL_NEEDS(pose), world, &World::pose, character, pose);
}

gambol_result gambol_get_animation(gambol_world world, gambol_character character,
                                   gambol_animation_state* animation) {
    return ask(GAMBOL_NEEDS(animation), world, &World::animation, character, animation);
}

gambol_result gambol_predict(gambol_world world, gambol_character character, const gambol_input inputs[],
                             uint32_t input_count, gambol_motion path[], uint32_t path_count) {
    return change_world(GAMBOL_CALL, world, [&](Call& call, World& native) {
        std::vector<Input> given;
        for (const gambol_input& input : call.array("inputs", inputs, input_count))
            given.push_back(take<Input>(call, input));
        std::vector<Motion> motions(call.array("path", path, path_count).size());
        attempt(call, native, &World::predict, read<Character>(call, character), std::span(motions), given);
        for (std::size_t at = 0; call && at < motions.size(); ++at) give(call, path[at], motions[at]);
    });
}

gambol_result gambol_launch(gambol_world world, gambol_character character, const gambol_vec3* velocity) {
    return step_in(GAMBOL_NEEDS(velocity), world, &World::launch, character, as_point(velocity));
}

gambol_result gambol_knock_back(gambol_world world, gambol_character character, const gambol_vec3* velocity,
                                double seconds) {
    return step_in(GAMBOL_NEEDS(velocity), world, &World::knock_back, character, as_point(velocity),
                   as_it_is(seconds));
}

gambol_result gambol_force_state(gambol_world world, gambol_character character, const char* state) {
    return tell(GAMBOL_NEEDS(state), world, &World::force_state, character, state);
}

gambol_result gambol_lock_input(gambol_world world, gambol_character character, bool locked) {
    return tell(GAMBOL_CALL, world, &World::lock_input, character, locked);
}

gambol_result gambol_walk_to(gambol_world world, gambol_character character, const gambol_vec3* point,
                             double stick) {
    const auto goal = [&](const Call& call) {
        return point != nullptr ? std::optional(take_point(call, *point)) : std::nullopt;
    };
    return step_in(GAMBOL_CALL, world, &World::walk_to, character, goal, as_it_is(stick));
}

gambol_result gambol_add_root_motion(gambol_world world, gambol_character character,
                                     const gambol_vec3* displacement, double turn) {
    return step_in(GAMBOL_NEEDS(displacement), world, &World::add_root_motion, character,
                   as_point(displacement), [&](const Call& call) { return call.in().turn(turn); });
}

gambol_result gambol_enable_module(gambol_world world, gambol_character character, const char* module,
                                   bool enabled) {
    return tell(GAMBOL_NEEDS(module), world, &World::enable_module, character, module, enabled);
}

gambol_result gambol_scale_property(gambol_world world, gambol_character character, const char* property,
                                    double factor) {
    return tell(GAMBOL_NEEDS(property), world, &World::scale_property, character, property, factor);
}

gambol_result gambol_set_moveset(gambol_world world, gambol_character character, gambol_moveset moveset) {
    Status (World::*const method)(Character, const Moveset&) = &World::set_moveset;
    return step_in(GAMBOL_CALL, world, method, character,
                   [&](Call& call) { return copy_of<Moveset>(call, moveset); });
}

gambol_result gambol_set_up(gambol_world world, gambol_character character, const gambol_vec3* up) {
    return step_in(GAMBOL_NEEDS(up), world, &World::set_up, character,
                   [&](const Call& call) { return call.in().direction(vector_of(*up)); });
}

gambol_result gambol_grant(gambol_world world, gambol_character character, gambol_powers powers) {
    return step_in(GAMBOL_CALL, world, &World::grant, character,
                   [&](Call& call) { return read<Powers>(call, powers); });
}

gambol_result gambol_set_field_filter(gambol_world world, gambol_character character, uint32_t categories,
                                      uint32_t ignored_owner) {
    return tell(GAMBOL_CALL, world, &World::set_field_filter, character,
                FieldFilter{categories, ignored_owner});
}

gambol_result gambol_set_layers(gambol_world world, gambol_character character, uint32_t layers,
                                uint32_t collides_with) {
    Status (World::*const method)(Character, Layers, Layers) = &World::set_layers;
    return tell(GAMBOL_CALL, world, method, character, layers, collides_with);
}
