// A snapshot is the plain memory of the world, piece after piece, and then a checksum.
#pragma once

#include <cstring>

#include "world/content.hpp"

namespace gambol::snapshots {

static_assert(std::endian::native == std::endian::little, "Snapshots and hashes are of little-endian bytes");

enum class Kind : std::uint8_t { world, character };

struct WorldHeader {
    std::uint64_t tick = 0;
    double rate = 0;
    Vec3 origin;
    std::uint32_t bodies = 0, fields = 0;
    std::uint32_t characters = 0, hosted = 0;
    std::uint32_t objects = 0, object_serial = 0;
};

struct SavedCamera {
    Camera handle;
    Character followed;
    Target subject;
    CameraState state;
};

static_assert(detail::PlainMemory<ObjectState> && detail::PlainMemory<ObjectFacts> &&
              detail::PlainMemory<VitalState> && detail::PlainMemory<SavedCamera> &&
              detail::PlainMemory<WorldHeader> && detail::PlainMemory<Fields::Record> &&
              detail::PlainMemory<Movers::Record> && detail::PlainMemory<HostRecord>);

template <class Value>
std::span<const std::byte> bytes_of(const Value& value) {
    return std::as_bytes(std::span(&value, 1));
}
template <class Item>
std::span<const std::byte> bytes_of(const std::vector<Item>& list) {
    return std::as_bytes(std::span(list));
}

/// In the order in which a snapshot holds them. Each record starts with its index, and they rise.
enum class Part : std::uint8_t { header, hosted, body, field, object, character, camera, end };

/// Whose a piece is.
struct Owner {
    Part part = Part::header;
    std::uint32_t index = 0;
    const Program* program = nullptr;  ///< A character's.

    bool operator==(const Owner&) const = default;
};

/// What comes before a character's state.
struct Fingerprint {
    std::uint64_t of_modules = 0;
};

inline bool is_of_the_level(const ObjectState& state) { return state.handle.generation == 1; }

template <class Visit>
void walk_character(const CharacterData& character, Owner owner, Visit& visit) {
    visit(owner, Fingerprint{character.program->fingerprint});
    visit(owner, character.state);
    visit(owner, character.memory);
    if (character.state.has(CharacterState::overridden)) visit(owner, character.overrides);
    if (character.state.has(CharacterState::gravitates)) visit(owner, character.gravity_memory);
    if (!character.scales.empty()) visit(owner, character.scales);
}

/// `World::Content` is private, hence the template.
template <class Content>
WorldHeader header_of(const Content& world) {
    const auto count = [](std::size_t size) { return static_cast<std::uint32_t>(size); };
    return {.tick = world.tick,
            .rate = world.rate(),
            .origin = world.origin,
            .bodies = count(world.movers.changed().size()),
            .fields = count(world.gravity.fields.changed().size()),
            .characters = count(world.characters.size() - world.free_indices.size()),
            .hosted = count(world.hosted.records().size()),
            .objects = world.objects.changed_count(),
            .object_serial = world.objects.serial()};
}

/// Calls `visit(owner, piece)` for all that a snapshot holds, in order.
template <class Content, class Visit>
void walk_world(const Content& world, Visit& visit) {
    visit(Owner{}, header_of(world));
    for (const HostRecord& record : world.hosted.records())
        visit(Owner{Part::hosted, record.nature.id.index}, record);
    for (const std::uint32_t body : world.movers.changed())
        visit(Owner{Part::body, body}, world.movers.record(body));
    for (const std::uint32_t field : world.gravity.fields.changed())
        visit(Owner{Part::field, field}, world.gravity.fields.record(field));
    world.objects.visit_changed([&](const Objects::Entry& entry) {
        const Owner owner{Part::object, entry.state.handle.index};
        visit(owner, entry.state);
        if (!is_of_the_level(entry.state)) visit(owner, entry.facts);
    });
    for (const auto& character : world.characters) {
        if (!character) continue;
        const Owner owner{Part::character, character->handle.index, character->program};
        visit(owner, std::uint64_t{owner.index});
        walk_character(*character, owner, visit);
    }
    for (const auto& camera : world.cameras.all()) {
        if (!camera) continue;
        visit(Owner{Part::camera, camera->handle.index},
              SavedCamera{camera->handle, camera->followed, camera->subject, camera->data.state});
    }
}

/// Reads past the end as zeros, and remembers that it did.
class Reader {
public:
    explicit Reader(std::span<const std::byte> bytes) : rest_(bytes) {}

    std::span<const std::byte> take(std::size_t size) {
        overran_ |= size > rest_.size();
        const std::span<const std::byte> piece = rest_.first(overran_ ? 0 : size);
        rest_ = rest_.subspan(piece.size());
        return piece;
    }
    template <class Value>
    Value read() {
        Value value{};
        if (const auto piece = take(sizeof(Value)); !piece.empty())
            std::memcpy(&value, piece.data(), sizeof(Value));
        return value;
    }
    bool overran() const { return overran_; }
    bool at_end() const { return rest_.empty(); }
    std::size_t left() const { return rest_.size(); }

private:
    std::span<const std::byte> rest_;
    bool overran_ = false;
};

/// Appends the checksum.
void seal(Snapshot& snapshot, Kind kind);
/// What comes before the checksum, if that is right.
Result<Reader> open(std::span<const std::byte> snapshot, Kind kind);
Error damaged(Kind kind);

}  // namespace gambol::snapshots
