// Going back to a snapshot. All of it is checked before any of it is applied.
#include <fmt/format.h>

#include <algorithm>

#include "math/float_mode.hpp"
#include "world/snapshot_format.hpp"

namespace gambol {
namespace {

using namespace snapshots;

/// An object's part of a snapshot.
struct SavedObject {
    ObjectState state;
    ObjectFacts facts;

    explicit SavedObject(Reader& reader)
        : state(reader.read<ObjectState>()),
          facts(is_of_the_level(state) ? ObjectFacts{} : reader.read<ObjectFacts>()) {}

    bool fits(const Objects& objects) const {
        if (is_of_the_level(state)) return state.handle.index < objects.level_count();
        return state.handle.index >= objects.level_count() && facts.type < objects.types.size();
    }

    void apply(Objects& objects, Vec3 shift) {
        const ObjectFacts& own = is_of_the_level(state) ? objects.all()[state.handle.index].facts : facts;
        if (own.carrier == Body{} || state.has(ObjectState::detached)) state.pose.position += shift;
        facts.target += shift;
        objects.restore(state, facts);
    }
};

/// A character's part of a snapshot.
struct SavedCharacter {
    std::uint64_t fingerprint;
    CharacterState state;
    std::span<const std::byte> memory;
    Overrides overrides;
    std::span<const std::byte> gravity;
    std::vector<PropertyScale> scales;

    SavedCharacter(Reader& reader, const CharacterData& character)
        : fingerprint(reader.read<std::uint64_t>()),
          state(reader.read<CharacterState>()),
          memory(reader.take(character.memory.size())) {
        if (state.has(CharacterState::overridden)) overrides = reader.read<Overrides>();
        if (state.has(CharacterState::gravitates)) gravity = reader.take(sizeof(GravityMemory));
        while (scales.size() < state.scale_count && !reader.overran())
            scales.push_back(reader.read<PropertyScale>());
    }

    Status check(const CharacterData& character) const {
        const Program& program = *character.program;
        if (fingerprint != program.fingerprint || state.state >= program.states.size()) {
            return Error{"the snapshot is of a character with another list of modules"};
        }
        if (scales.empty()) return {};
        const auto tuning = scaled_tuning(program, scales);
        return tuning ? Status{} : tuning.error();
    }

    /// True if its layers changed.
    bool apply(CharacterData& character, Vec3 shift) {
        const CharacterState& old = character.state;
        const bool relayered = old.layers != state.layers || old.collides_with != state.collides_with;
        const bool reshaped =
            old.lowered_to != state.lowered_to || !scales.empty() || !character.scales.empty();
        if (!(old.controls.move == state.controls.move))
            character.stick_heading = heading({state.controls.move.x, 0, state.controls.move.y});
        character.state = state;
        // GCC 12's std::ranges::copy would take it a byte at a time.
        std::copy_n(memory.data(), memory.size(), character.memory.data());
        character.overrides = overrides;
        if (!gravity.empty()) character.gravity_memory = Reader(gravity).read<GravityMemory>();
        if (character.leans || state.has(CharacterState::overridden)) character.note_overrides();
        character.scales = std::move(scales);
        if (reshaped) character.derive();
        if (relayered) character.cache.clear();
        if (shift != Vec3{}) character.shift(shift);
        character.may_overlap = true;
        character.cut_trail();
        return relayered;
    }
};

std::vector<HostRecord> read_hosted(Reader& reader, std::uint32_t count) {
    std::vector<HostRecord> records;
    while (records.size() < count && !reader.overran()) records.push_back(reader.read<HostRecord>());
    return records;
}

template <class Content>
Status check_world(const Content& world, Reader reader) {
    const auto header = reader.read<WorldHeader>();
    const std::size_t characters = world.characters.size() - world.free_indices.size();
    if (header.rate != world.rate())
        return Error{fmt::format("the snapshot is at {} ticks a second, and the world at {}", header.rate,
                                 world.rate())};
    if (header.characters != characters)
        return Error{
            fmt::format("the snapshot has {} characters, and the world {}", header.characters, characters)};
    if (header.hosted > 0 && !world.scene.has_host())
        return Error{"the snapshot has bodies of a host's, and the world has no host"};
    const std::vector<HostRecord> hosted = read_hosted(reader, header.hosted);
    if (!are_usable(hosted)) return damaged(Kind::world);
    for (std::uint64_t count = 0; count < header.bodies && !reader.overran(); ++count) {
        const Body body = reader.read<Movers::Record>().body;
        if (!world.scene.owns(body) && !is_among(hosted, body))
            return Error{fmt::format("the snapshot moves body {}, which this world lacks", body.index)};
    }
    for (std::uint32_t count = 0; count < header.fields && !reader.overran(); ++count) {
        const Field field = reader.read<Fields::Record>().field;
        if (!world.gravity.fields.holds(field))
            return Error{fmt::format("the snapshot changes field {}, which this world lacks", field.index)};
    }
    for (std::uint32_t count = 0; count < header.objects && !reader.overran(); ++count) {
        if (const SavedObject object(reader); !reader.overran() && !object.fits(world.objects))
            return Error{
                fmt::format("the snapshot has an object {}, which does not fit this world's level or types",
                            object.state.handle.index)};
    }
    for (const auto& character : world.characters) {
        if (!character) continue;
        if (reader.read<std::uint64_t>() != character->handle.index)
            return Error{"the snapshot has other characters than the world"};
        if (Status fits = SavedCharacter(reader, *character).check(*character); !fits) return fits;
    }
    return reader.overran() || reader.left() % sizeof(SavedCamera) != 0 ? damaged(Kind::world) : Status{};
}

/// A camera that only one side has is left alone, so that a server needs none.
template <class Content>
void restore_cameras(Content& world, Reader reader, Vec3 shift) {
    for (Reader first = reader; !first.at_end();) {
        const auto saved = first.read<SavedCamera>();
        CameraEntry* camera = world.cameras.find(saved.handle);
        if (camera != nullptr && camera->followed != saved.followed) world.cameras.detach(*camera);
    }
    while (!reader.at_end()) {
        const auto saved = reader.read<SavedCamera>();
        CameraEntry* camera = world.cameras.find(saved.handle);
        if (camera == nullptr) continue;
        const CharacterData* character = world.find(saved.followed);
        if (character != nullptr && world.cameras.of(saved.followed.index) == nullptr)
            world.cameras.attach(*camera, *character);
        if (saved.followed == Character{}) camera->subject = saved.subject;
        camera->data.restore(saved.state, world.camera_stage());
        if (shift != Vec3{}) camera->shift(shift);
    }
}

/// Its camera's tuning changes only with its scaled properties.
template <class Content>
void restore_character(Content& world, SavedCharacter saved, CharacterData& character, Vec3 shift) {
    const bool rescaled = !saved.scales.empty() || !character.scales.empty();
    if (saved.apply(character, shift)) world.crowded.reset();
    if (rescaled) world.retune_camera(character);
}

}  // namespace

Status World::restore(std::span<const std::byte> snapshot) {
    Content& world = *content_;
    if (world.advancing) return called_in_hook("restore()");
    const StandardFloatMode mode;
    Result<Reader> reader = open(snapshot, Kind::world);
    if (!reader) return reader.error();
    if (Status fits = check_world(world, *reader); !fits) return fits;

    const auto header = reader->read<WorldHeader>();
    const Vec3 shift = header.origin - world.origin;
    world.tick = header.tick;
    world.events.clear();
    world.hosted.restore(read_hosted(*reader, header.hosted), shift);
    world.movers.rewind([&] {
        for (std::uint64_t count = 0; count < header.bodies; ++count) {
            auto record = reader->read<Movers::Record>();
            if (shift != Vec3{}) record.shift(shift);
            world.movers.restore(record);
        }
    });
    Fields& fields = world.gravity.fields;
    fields.rewind(world.scene, [&] {
        for (std::uint32_t count = 0; count < header.fields; ++count) {
            auto record = reader->read<Fields::Record>();
            if (shift != Vec3{} && fields.carrier(record.field.index) == Body{})
                record.pose.position += shift;
            fields.set(world.scene, record);
        }
    });
    world.objects.rewind(header.object_serial, [&] {
        for (std::uint32_t count = 0; count < header.objects; ++count)
            SavedObject(*reader).apply(world.objects, shift);
    });
    if (header.objects > 0) world.scene.note_features(object_feature);
    world.follow_bodies();
    for (const auto& character : world.characters) {
        if (!character) continue;
        reader->read<std::uint64_t>();
        restore_character(world, SavedCharacter(*reader, *character), *character, shift);
    }
    restore_cameras(world, *reader, shift);
    return {};
}

Status World::restore(Character character, std::span<const std::byte> snapshot) {
    Content& world = *content_;
    CharacterData* data = world.find(character);
    if (data == nullptr) return stale_character();
    const StandardFloatMode mode;
    Result<Reader> reader = open(snapshot, Kind::character);
    if (!reader) return reader.error();
    SavedCharacter saved(*reader, *data);
    Reader saved_camera(reader->take(reader->left() >= sizeof(CameraState) ? sizeof(CameraState) : 0));
    const Vec3 shift = (reader->at_end() ? Vec3{} : reader->read<Vec3>()) - world.origin;
    if (Status fits = saved.check(*data); !fits) return fits;
    if (reader->overran() || !reader->at_end()) return damaged(Kind::character);
    restore_character(world, std::move(saved), *data, shift);
    CameraEntry* camera = world.cameras.of(character.index);
    if (camera == nullptr || saved_camera.at_end()) return {};
    camera->data.restore(saved_camera.read<CameraState>(), world.camera_stage());
    if (shift != Vec3{}) camera->shift(shift);
    return {};
}

}  // namespace gambol
