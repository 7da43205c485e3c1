// The loop, its events, and snapshots.
#include "callback.hpp"
#include "worlds.hpp"

namespace gambol::c {

void pair(Writer& both, gambol_event& plain, const Event& event) {
    both(plain.name, event.name);
    both(plain.detail, event.detail);
    both(plain.character, event.character);
    both(plain.tick, event.tick);
    both(plain.position, event.position);
    both(plain.direction, event.direction);
    both(plain.value, event.value);
    both(plain.from, event.from);
    both(plain.to, event.to);
    both(plain.object, event.object);
    both(plain.body, event.body);
}

namespace {

struct Lender {
    Session& session;
    const gambol_tick_hooks& hooks;

    void lend_to(gambol_tick_hook hook) const {
        if (hook == nullptr) return;
        const Callback callback(Callback::Purpose::tick_hook, &session, session.handle);
        session.lent = true;
        hook(hooks.context, session.handle);
        session.lent = false;
    }
};

void report_host(Call& call, const Session& session) {
    if (session.has_host) call.accept(session.world.host_fault());
}

std::span<const std::byte> take_bytes(Call& call, const std::uint8_t* bytes, std::uint32_t count) {
    return std::as_bytes(call.array("bytes", bytes, count));
}

}  // namespace
}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_advance(gambol_world world, double frame_seconds, const gambol_tick_hooks* hooks,
                             uint32_t* ticks) {
    return use_world(GAMBOL_CALL, world, Use::run, [&](Call& call, Session& session) {
        const gambol_tick_hooks given = hooks != nullptr ? *hooks : gambol_tick_hooks{};
        const Lender lender{session, given};
        const TickHooks lending{[&lender] { lender.lend_to(lender.hooks.before); },
                                [&lender] { lender.lend_to(lender.hooks.after); }};
        give_if_wanted(call, ticks, session.world.advance(frame_seconds, lending));
        report_host(call, session);
    });
}

gambol_result gambol_step(gambol_world world) {
    return use_world(GAMBOL_CALL, world, Use::run, [](Call& call, Session& session) {
        session.world.step();
        report_host(call, session);
    });
}

gambol_result gambol_step_alone(gambol_world world, gambol_character character) {
    return tell(GAMBOL_CALL, world, &World::step_alone, character);
}

gambol_result gambol_get_events(gambol_world world, gambol_event events[], uint32_t capacity,
                                uint32_t* count) {
    return read_world(GAMBOL_NEEDS(count), world, [&](Call& call, const World& native) {
        give_list(call, native.events(), events, capacity, count);
    });
}

gambol_result gambol_get_tick(gambol_world world, uint64_t* tick) {
    return read_world(GAMBOL_NEEDS(tick), world,
                      [&](Call& /*call*/, const World& native) { *tick = native.tick(); });
}

gambol_result gambol_get_rate(gambol_world world, double* rate) {
    return read_world(GAMBOL_NEEDS(rate), world,
                      [&](Call& /*call*/, const World& native) { *rate = native.rate(); });
}

gambol_result gambol_save(gambol_world world, uint8_t bytes[], uint32_t capacity, uint32_t* count) {
    return use_world(GAMBOL_NEEDS(count), world, Use::change, [&](Call& call, Session& session) {
        session.world.save(session.snapshot);
        call.give_bytes(session.snapshot, bytes, capacity, count);
    });
}

gambol_result gambol_restore(gambol_world world, const uint8_t bytes[], uint32_t count) {
    return use_world(GAMBOL_CALL, world, Use::run, [&](Call& call, Session& session) {
        call.accept(session.world.restore(take_bytes(call, bytes, count)));
    });
}

gambol_result gambol_save_character(gambol_world world, gambol_character character, uint8_t bytes[],
                                    uint32_t capacity, uint32_t* count) {
    return use_world(GAMBOL_NEEDS(count), world, Use::change, [&](Call& call, Session& session) {
        if (call.accept(session.world.save(read<Character>(call, character), session.snapshot)))
            call.give_bytes(session.snapshot, bytes, capacity, count);
    });
}

gambol_result gambol_restore_character(gambol_world world, gambol_character character, const uint8_t bytes[],
                                       uint32_t count) {
    Status (World::*const method)(Character, std::span<const std::byte>) = &World::restore;
    return change_world(GAMBOL_CALL, world, [&](Call& call, World& native) {
        attempt(call, native, method, read<Character>(call, character), take_bytes(call, bytes, count));
    });
}

gambol_result gambol_get_hash(gambol_world world, uint64_t* hash) {
    return read_world(GAMBOL_NEEDS(hash), world,
                      [&](Call& /*call*/, const World& native) { *hash = native.hash(); });
}

gambol_result gambol_get_difference(gambol_world world, const uint8_t bytes[], uint32_t byte_count,
                                    char text[], uint32_t capacity, uint32_t* count) {
    return read_world(GAMBOL_NEEDS(count), world, [&](Call& call, const World& native) {
        call.give_text(native.difference(take_bytes(call, bytes, byte_count)), text, capacity, count);
    });
}
