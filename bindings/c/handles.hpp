// Handles, and the table of the things that callers own.
#pragma once

#include <memory>

#include "call.hpp"

namespace gambol::c {

/// In the order of the header's typedefs.
enum class Kind : std::uint8_t {
    none,
    world,
    mesh,
    moveset,
    module,
    controls,
    level,
    body,
    zone,
    field,
    object,
    character,
    camera,
    camera_volume,
    sink,
    actor,
};

template <class Value>
inline constexpr Kind kind_of = Kind::none;
template <>
inline constexpr Kind kind_of<Mesh> = Kind::mesh;
template <>
inline constexpr Kind kind_of<Moveset> = Kind::moveset;
template <>
inline constexpr Kind kind_of<Module> = Kind::module;
template <>
inline constexpr Kind kind_of<Body> = Kind::body;
template <>
inline constexpr Kind kind_of<Zone> = Kind::zone;
template <>
inline constexpr Kind kind_of<Field> = Kind::field;
template <>
inline constexpr Kind kind_of<Object> = Kind::object;
template <>
inline constexpr Kind kind_of<Character> = Kind::character;
template <>
inline constexpr Kind kind_of<Camera> = Kind::camera;
template <>
inline constexpr Kind kind_of<CameraVolume> = Kind::camera_volume;

// From the top, a handle has 32 bits of generation, 4 of kind and 28 of index.
inline constexpr int index_bits = 28;
inline constexpr std::uint32_t index_mask = (1U << index_bits) - 1;

inline std::uint64_t make_handle(Kind kind, std::uint32_t index, std::uint32_t generation) {
    return std::uint64_t{generation} << 32 | static_cast<std::uint32_t>(kind) << index_bits | index;
}
inline Kind kind_in(std::uint64_t handle) {
    return static_cast<Kind>(static_cast<std::uint32_t>(handle) >> index_bits);
}
inline std::uint32_t index_in(std::uint64_t handle) {
    return static_cast<std::uint32_t>(handle) & index_mask;
}
inline std::uint32_t generation_in(std::uint64_t handle) { return static_cast<std::uint32_t>(handle >> 32); }

/// Fails the call, saying why the handle is not a living one of this kind.
void refuse_handle(Call& call, std::uint64_t handle, Kind expected);

struct Thing {
    virtual ~Thing() = default;
};

template <class Value>
struct Kept final : Thing {
    template <class... Arguments>
    explicit Kept(Arguments&&... arguments) : value(std::forward<Arguments>(arguments)...) {}
    Value value;
};

/// Any number may read a thing at once, or one may change it.
enum class Access : std::uint8_t { read, change };

struct Slot;

/// Keeps a thing from being destroyed, or used in a way that clashes. It never waits: it fails the call.
class Hold {
public:
    Hold(Call& call, std::uint64_t handle, Kind kind, Access access);
    ~Hold();
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;

    explicit operator bool() const { return thing_ != nullptr; }
    template <class Value>
    Value& as() const {
        return static_cast<Kept<Value>*>(thing_)->value;
    }

private:
    Slot* slot_ = nullptr;
    Thing* thing_ = nullptr;
    Access access_;
};

void add_thing(Call& call, Kind kind, std::unique_ptr<Thing> thing, std::uint64_t* handle);
gambol_result destroy(const Entry& entry, std::uint64_t handle, Kind kind);
/// For the parts of a thing that never change, whoever holds it.
void peek(Call& call, std::uint64_t handle, Kind kind, Work<const Thing&> work);

/// Hands a new thing to the caller.
template <class Value>
void give_new(Call& call, Result<Value> made, std::uint64_t* handle) {
    if (call.accept(made))
        add_thing(call, kind_of<Value>, std::make_unique<Kept<Value>>(*std::move(made)), handle);
}

/// For a thing whose copies are cheap. The default, if the call fails.
template <class Value>
Value copy_of(Call& call, std::uint64_t handle) {
    const Hold hold(call, handle, kind_of<Value>, Access::read);
    return hold ? hold.as<Value>() : Value{};
}

/// Runs `work(call, value)` while it holds the thing.
template <class Value, class Lambda>
gambol_result use(const Entry& entry, std::uint64_t handle, Access access, const Lambda& work) {
    return run(entry, [&](Call& call) {
        if (const Hold hold(call, handle, kind_of<Value>, access); hold) work(call, hold.as<Value>());
    });
}

}  // namespace gambol::c
