// What the hooks of a custom module can do.
#include <fmt/format.h>

#include "callback.hpp"
#include "modules.hpp"

namespace gambol::c {

void pair(Writer& both, gambol_moved& plain, const Moved& moved) {
    both(plain.travel, moved.travel);
    both(plain.grounded, moved.grounded);
    both(plain.landed, moved.landed);
    both(plain.hit_wall, moved.hit_wall);
    both(plain.hit_ceiling, moved.hit_ceiling);
    both(plain.wall_normal, moved.wall_normal);
}

void pair(Writer& both, gambol_actor_state& plain, const Actor& actor) {
    plain = {};
    for (std::uint8_t index = 0; index < most_buttons; ++index) {
        if (actor.held({index})) plain.held |= 1U << index;
        if (actor.pressed({index})) plain.pressed |= 1U << index;
    }
    both(plain.dt, actor.dt());
    both(plain.state_ticks, actor.state_ticks());
    both(plain.move, actor.intent().move);
    both(plain.heading, actor.intent().heading);
    both(plain.view_heading, actor.intent().view_heading);
    both(plain.view_pitch, actor.intent().view_pitch);
    both(plain.velocity, actor.velocity());
    both(plain.facing, actor.facing());
    both(plain.frame, actor.frame());
    both(plain.ground, actor.ground());
    both(plain.grounded, actor.grounded());
    both(plain.may_jump, actor.may_jump());
    both(plain.height, actor.height());
    both(plain.run_speed, actor.run_speed());
    both(plain.gravity, actor.gravity());
    both(plain.traits, actor.traits());
}

namespace {

gambol_result look(const Entry& entry, gambol_actor actor, Work<Call&, const Turn&> work) {
    return run(entry, [&](Call& call) {
        if (const void* turn = Callback::target_of(call, actor, Callback::Purpose::module_hook))
            work(call, *static_cast<const Turn*>(turn));
    });
}

/// Null, if the call fails.
Actor* changeable(Call& call, const Turn& turn) {
    if (turn.changeable == nullptr) call.fail(GAMBOL_INVALID, "can_start may only read the actor");
    return call ? turn.changeable : nullptr;
}

gambol_result act(const Entry& entry, gambol_actor actor, Work<Call&, Actor&> work) {
    return look(entry, actor, [&](Call& call, const Turn& turn) {
        if (Actor* native = changeable(call, turn)) work(call, *native);
    });
}

gambol_result simply(const Entry& entry, gambol_actor actor, void (Actor::*method)()) {
    return act(entry, actor, [&](Call& /*call*/, Actor& native) { (native.*method)(); });
}

/// The library trusts a C++ module's numbers, but here a bad one is an error.
bool check_numbers(Call& call, const char* what, std::initializer_list<double> numbers) {
    for (const double number : numbers) {
        if (std::abs(number) <= highest_speed) continue;
        call.fail(GAMBOL_INVALID, fmt::format("{} has {}; expected finite numbers of at most {:g}", what,
                                              number, highest_speed));
    }
    return static_cast<bool>(call);
}

gambol_result with_velocity(const Entry& entry, gambol_actor actor, void (Actor::*method)(Vec3),
                            const gambol_vec3* velocity) {
    return act(entry, actor, [&](Call& call, Actor& native) {
        if (check_numbers(call, "the velocity", {velocity->x, velocity->y, velocity->z}))
            (native.*method)(vector_of(*velocity));
    });
}

}  // namespace
}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_actor_get_state(gambol_actor actor, gambol_actor_state* state) {
    return look(GAMBOL_NEEDS(state), actor,
                [&](Call& /*call*/, const Turn& turn) { write(*state, turn.actor); });
}

gambol_result gambol_actor_in_state(gambol_actor actor, const char* state, bool* in_state) {
    return look(GAMBOL_NEEDS(state, in_state), actor, [&](Call& call, const Turn& turn) {
        *in_state = turn.actor.in_state(turn.link(call, state));
    });
}

gambol_result gambol_actor_cast(gambol_actor actor, const gambol_cast* cast, gambol_hit* hit) {
    return look(GAMBOL_NEEDS(cast, hit), actor, [&](Call& call, const Turn& turn) {
        give_hit(call, *hit, turn.actor.cast(read<Cast>(call, *cast)));
    });
}

gambol_result gambol_actor_nearby_wall(gambol_actor actor, bool* found, gambol_touch* wall) {
    return look(GAMBOL_NEEDS(found, wall), actor, [&](Call& /*call*/, const Turn& turn) {
        Writer().optional(*found, *wall, turn.actor.nearby_wall());
    });
}

gambol_result gambol_actor_fits(gambol_actor actor, const gambol_vec3* offset, bool* fits) {
    return look(GAMBOL_NEEDS(offset, fits), actor,
                [&](Call& /*call*/, const Turn& turn) { *fits = turn.actor.fits(vector_of(*offset)); });
}

gambol_result gambol_actor_consume(gambol_actor actor, uint32_t button) {
    return act(GAMBOL_CALL, actor, [&](Call& call, Actor& native) {
        if (const Button pressed = take_button(call, button); call) native.consume(pressed);
    });
}

gambol_result gambol_actor_set_velocity(gambol_actor actor, const gambol_vec3* velocity) {
    return with_velocity(GAMBOL_NEEDS(velocity), actor, &Actor::set_velocity, velocity);
}

gambol_result gambol_actor_launch(gambol_actor actor, const gambol_vec3* velocity) {
    return with_velocity(GAMBOL_NEEDS(velocity), actor, &Actor::launch, velocity);
}

gambol_result gambol_actor_set_facing(gambol_actor actor, double facing) {
    return act(GAMBOL_CALL, actor, [&](Call& call, Actor& native) {
        if (check_numbers(call, "the facing", {facing})) native.set_facing(facing);
    });
}

gambol_result gambol_actor_scale_gravity(gambol_actor actor, double factor) {
    return act(GAMBOL_CALL, actor, [&](Call& call, Actor& native) {
        if (check_numbers(call, "the factor", {factor})) native.gravity_scale *= factor;
    });
}

gambol_result gambol_actor_move_on_ground(gambol_actor actor, gambol_moved* moved) {
    return act(GAMBOL_CALL, actor,
               [&](Call& call, Actor& native) { give_if_wanted(call, moved, native.move_on_ground()); });
}

gambol_result gambol_actor_move_in_air(gambol_actor actor, gambol_moved* moved) {
    return act(GAMBOL_CALL, actor,
               [&](Call& call, Actor& native) { give_if_wanted(call, moved, native.move_in_air()); });
}

gambol_result gambol_actor_place(gambol_actor actor, const gambol_vec3* offset, bool* done) {
    return act(GAMBOL_NEEDS(offset), actor, [&](Call& call, Actor& native) {
        give_if_wanted(call, done, native.place(vector_of(*offset)));
    });
}

gambol_result gambol_actor_resize(gambol_actor actor, double height, bool* done) {
    return act(GAMBOL_CALL, actor,
               [&](Call& call, Actor& native) { give_if_wanted(call, done, native.resize(height)); });
}

gambol_result gambol_actor_regrow(gambol_actor actor) { return simply(GAMBOL_CALL, actor, &Actor::regrow); }

gambol_result gambol_actor_begin_flight(gambol_actor actor) {
    return act(GAMBOL_CALL, actor, [](Call& /*call*/, Actor& native) { native.begin_flight(); });
}

gambol_result gambol_actor_continue_flight(gambol_actor actor) {
    return simply(GAMBOL_CALL, actor, &Actor::continue_flight);
}

gambol_result gambol_actor_steer(gambol_actor actor) { return simply(GAMBOL_CALL, actor, &Actor::steer); }

gambol_result gambol_actor_apply_gravity(gambol_actor actor) {
    return simply(GAMBOL_CALL, actor, &Actor::apply_gravity);
}

gambol_result gambol_actor_hand_over(gambol_actor actor, const char* state, bool now, bool* done) {
    return look(GAMBOL_NEEDS(state), actor, [&](Call& call, const Turn& turn) {
        const StateLink next = turn.link(call, state);
        if (Actor* native = changeable(call, turn))
            give_if_wanted(call, done, now ? native->hand_over_now(next) : native->hand_over(next));
    });
}

gambol_result gambol_actor_finish(gambol_actor actor, bool now) {
    return simply(GAMBOL_CALL, actor, now ? &Actor::finish_now : &Actor::finish);
}

gambol_result gambol_actor_hurt(gambol_actor actor, double wedges) {
    return act(GAMBOL_CALL, actor, [&](Call& call, Actor& native) {
        if (check_numbers(call, "the harm", {wedges})) native.hurt(wedges);
    });
}

gambol_result gambol_actor_emit(gambol_actor actor, const char* name, double value,
                                const gambol_vec3* direction) {
    return act(GAMBOL_NEEDS(name), actor, [&](Call& /*call*/, Actor& native) {
        native.emit(lasting(name), value, direction != nullptr ? vector_of(*direction) : Vec3{});
    });
}
