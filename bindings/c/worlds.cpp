#include "worlds.hpp"

#include "callback.hpp"

namespace gambol::c {

void pair(auto& both, Is<gambol_conventions> auto& plain, auto& conventions) {
    both(plain.up, conventions.up);
    both(plain.forward, conventions.forward);
    both(plain.left_handed, conventions.left_handed);
    both(plain.unit, conventions.unit);
}

namespace {

struct Job {
    const std::function<void(std::size_t)>& task;
    std::size_t count;
    std::atomic<bool>& broken;
};

/// An exception must not reach the host's threads.
void run_task(void* opaque, std::uint32_t index) {
    const Job& job = *static_cast<const Job*>(opaque);
    Call call(GAMBOL_CALL);
    if (index < job.count && !guard(call, [&] { job.task(index); })) job.broken = true;
}

ParallelFor parallel_for_of(const gambol_world_settings& settings, std::atomic<bool>& broken) {
    if (settings.parallel_for == nullptr) return {};
    return [spread = settings.parallel_for, context = settings.parallel_context, &broken](
               std::size_t count, const std::function<void(std::size_t)>& task) {
        Job job{task, count, broken};
        spread(context, static_cast<std::uint32_t>(count), run_task, &job);
    };
}

HostWorld* host_of(Session& session) {
    if (!session.has_host) return nullptr;
    if (session.space.inward.changes_nothing()) return &session.host;
    return &session.converted_host;
}

Status check(const gambol_world_settings& settings) {
    const gambol_host& host = settings.host;
    const bool has_any = host.find_bodies != nullptr || host.find_triangles != nullptr ||
                         host.label != nullptr || host.push != nullptr;
    if (has_any && (host.find_bodies == nullptr || host.find_triangles == nullptr))
        return Error{"the host lacks a callback; expected both find_bodies and find_triangles"};
    // A world looks at its rate and its longest frame only when it runs.
    const Result<int> trial = World({settings.rate, settings.longest_frame}).advance(0);
    return trial ? Status() : trial.error();
}

void work_on(Call& call, Session& session, Use use, Work<Call&, Session&> work) {
    call.set_space(session.space);
    if (!session.broken && !guard(call, [&] { work(call, session); }) && use != Use::read)
        session.broken = true;
    if (session.broken)
        call.fail(GAMBOL_NO_MEMORY,
                  "the world ran out of memory or met an exception, and can only be destroyed");
}

/// The call that is calling back still holds the world, and lends it to a tick hook alone.
void use_from(const Callback& callback, Call& call, Use use, Work<Call&, Session&> work) {
    auto* session = callback.purpose() == Callback::Purpose::tick_hook
                        ? static_cast<Session*>(callback.target())
                        : nullptr;
    if (session == nullptr || !session->lent)
        return call.fail(GAMBOL_BUSY,
                         "the world is in use: a host's callback or a module's hook cannot call it");
    if (use == Use::run)
        return call.fail(GAMBOL_BUSY, "it was called from a tick hook; expected it between frames");
    session->lent = false;
    work_on(call, *session, use, work);
    session->lent = true;
}

}  // namespace

Session::Session(const gambol_world_settings& settings, const Conversion& inward)
    : space{inward, inward.reversed()},
      has_host(settings.host.find_bodies != nullptr),
      host(settings.host, handle),
      converted_host(host, inward),
      world({.rate = settings.rate,
             .longest_frame = settings.longest_frame,
             .parallel_for = parallel_for_of(settings, broken),
             .instruction_set = text_of(settings.instruction_set),
             .host = host_of(*this)}) {}

void use_world(Call& call, gambol_world world, Use use, Work<Call&, Session&> work) {
    if (const Callback* callback = Callback::from(world)) return use_from(*callback, call, use, work);
    const Hold hold(call, world, Kind::world, use == Use::read ? Access::read : Access::change);
    if (hold) work_on(call, hold.as<Session>(), use, work);
}

gambol_result use_world(const Entry& entry, gambol_world world, Use use, Work<Call&, Session&> work) {
    Call call(entry);
    if (call) guard(call, [&] { use_world(call, world, use, work); });
    return call.result();
}

void peek_world(Call& call, gambol_world world, Work<const Session&> work) {
    peek(call, world, Kind::world,
         [&](const Thing& thing) { work(static_cast<const Kept<Session>&>(thing).value); });
}

gambol_result in_space_of(const Entry& entry, gambol_world world, Work<Call&> work) {
    Space space;
    return run(entry, [&](Call& call) {
        if (world != 0) peek_world(call, world, [&](const Session& session) { space = session.space; });
        call.set_space(space);
        if (call) work(call);
    });
}

}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_named_conventions(const char* name, gambol_conventions* conventions) {
    return run(GAMBOL_NEEDS(name, conventions),
               [&](Call& call) { give(call, *conventions, Conventions::named(name)); });
}

gambol_result gambol_default_world_settings(gambol_world_settings* settings) {
    return run(GAMBOL_NEEDS(settings), [&](Call& /*call*/) {
        const WorldSettings usual;
        *settings = {};
        settings->rate = usual.rate;
        settings->longest_frame = usual.longest_frame;
        settings->instruction_set = "";
        write(settings->conventions, Conventions{});
    });
}

gambol_result gambol_create_world(const gambol_world_settings* settings, gambol_world* world) {
    return run(GAMBOL_NEEDS(world), [&](Call& call) {
        gambol_world_settings given;
        gambol_default_world_settings(&given);
        if (settings != nullptr) given = *settings;
        const Result<Conversion> inward = read<Conventions>(call, given.conventions).inward();
        if (!call.accept(inward) || !call.accept(check(given))) return;
        auto kept = std::make_unique<Kept<Session>>(given, *inward);
        Session& session = kept->value;
        add_thing(call, Kind::world, std::move(kept), &session.handle);
        if (call) *world = session.handle;
    });
}

gambol_result gambol_destroy_world(gambol_world world) { return destroy(GAMBOL_CALL, world, Kind::world); }

gambol_result gambol_shift_origin(gambol_world world, const gambol_vec3* offset) {
    return change_world(GAMBOL_NEEDS(offset), world, [&](Call& call, World& native) {
        call.accept(native.shift_origin(take_point(call, *offset)));
    });
}

gambol_result gambol_native_world(gambol_world world, void** native) {
    // NOLINTNEXTLINE(bugprone-multi-level-implicit-pointer-conversion): it is only compared with null.
    return change_world(GAMBOL_NEEDS(native), world, [&](Call& /*call*/, World& held) { *native = &held; });
}
