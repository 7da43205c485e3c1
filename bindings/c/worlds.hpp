// A world behind its handle, and the ways in which a call reaches it.
#pragma once

#include <atomic>

#include "hosts.hpp"
#include "shared_pairs.hpp"

namespace gambol::c {

/// A world, with what C needs beside it.
struct Session {
    Session(const gambol_world_settings& settings, const Conversion& inward);

    gambol_world handle = 0;
    const Space space;
    const bool has_host;
    /// An exception has passed through a change, which may be half made.
    std::atomic<bool> broken = false;
    CallbackHost host;
    ConvertedHost converted_host;
    World world;

    Snapshot snapshot;  ///< Kept, so that saving allocates nothing.
    /// A tick hook is running, and has no call under way.
    bool lent = false;
};

template <>
inline constexpr Kind kind_of<Session> = Kind::world;

enum class Use : std::uint8_t {
    read,
    change,
    run,  ///< A change that a tick hook may not make.
};

/// The call takes on the world's conventions.
void use_world(Call& call, gambol_world world, Use use, Work<Call&, Session&> work);
gambol_result use_world(const Entry& entry, gambol_world world, Use use, Work<Call&, Session&> work);

/// For its constant parts alone, whoever is using it.
void peek_world(Call& call, gambol_world world, Work<const Session&> work);
/// For a call that needs only the conventions of a world, which may be 0.
gambol_result in_space_of(const Entry& entry, gambol_world world, Work<Call&> work);

template <class Lambda>
gambol_result read_world(const Entry& entry, gambol_world world, const Lambda& work) {
    return use_world(entry, world, Use::read,
                     [&](Call& call, const Session& session) { work(call, session.world); });
}

template <class Lambda>
gambol_result change_world(const Entry& entry, gambol_world world, const Lambda& work) {
    return use_world(entry, world, Use::change,
                     [&](Call& call, Session& session) { work(call, session.world); });
}

/// Calls a method of the world, unless reading its arguments has failed.
template <class Method, class... Arguments>
void attempt(Call& call, World& world, Method method, const Arguments&... arguments) {
    if (call) call.accept((world.*method)(arguments...));
}

/// Gives what a method says of one thing in the world.
template <class Value, class Handle, class Plain>
gambol_result ask(const Entry& entry, gambol_world world, Result<Value> (World::*method)(Handle) const,
                  std::uint64_t handle, Plain* plain) {
    return read_world(entry, world, [&](Call& call, const World& native) {
        give(call, *plain, (native.*method)(read<Handle>(call, handle)));
    });
}

/// Calls a method on one thing in the world, with arguments that need no conversion.
template <class Handle, class... Parameters, class... Arguments>
gambol_result tell(const Entry& entry, gambol_world world, Status (World::*method)(Handle, Parameters...),
                   std::uint64_t handle, Arguments... arguments) {
    return change_world(entry, world, [&](Call& call, World& native) {
        attempt(call, native, method, read<Handle>(call, handle), arguments...);
    });
}

/// The same, with a struct of C's first.
template <class Handle, class Value, class... Parameters, class Plain, class... Arguments>
gambol_result hand(const Entry& entry, gambol_world world,
                   Status (World::*method)(Handle, const Value&, Parameters...), std::uint64_t handle,
                   const Plain* plain, Arguments... arguments) {
    return change_world(entry, world, [&](Call& call, World& native) {
        attempt(call, native, method, read<Handle>(call, handle), take<Value>(call, *plain), arguments...);
    });
}

template <class Handle, class Settings, class Plain>
gambol_result add(const Entry& entry, gambol_world world, Result<Handle> (World::*method)(const Settings&),
                  const Plain* plain, auto* handle) {
    return change_world(entry, world, [&](Call& call, World& native) {
        const auto settings = take<Settings>(call, *plain);
        if (call) give(call, *handle, (native.*method)(settings));
    });
}

template <class Value, class Plain>
gambol_result give_default(const Entry& entry, gambol_world world, Plain* plain) {
    return in_space_of(entry, world, [&](Call& call) { give(call, *plain = {}, Value{}); });
}

}  // namespace gambol::c
