// Going back to a snapshot. All of it is checked before any of it is applied.
#include <fmt/format.h>

#include <algorithm>

#include "math/float_mode.hpp"
#include "math/limits.hpp"
#include "world/snapshot_checks.hpp"

namespace gambol {
namespace {

using namespace snapshots;

/// A snapshot's objects may leave this many more places empty than the world has. Each takes memory.
constexpr std::size_t most_empty_places = std::size_t{1} << 18;

Error impossible(std::string_view whose, std::uint32_t index) {
    return {fmt::format("the snapshot gives {} {} figures that no world could have saved", whose, index)};
}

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

    bool is_possible(const Objects& objects, std::size_t saved_count) const {
        return is_sound(state) &&
               state.handle.index < objects.all().size() + saved_count + most_empty_places &&
               (is_of_the_level(state) || is_sound(facts, objects.types[facts.type]));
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
    /// Nothing if they are as the character has them, which saves working out its tuning again.
    std::optional<std::vector<PropertyScale>> scales;

    SavedCharacter(Reader& reader, const CharacterData& character)
        : fingerprint(reader.read<std::uint64_t>()),
          state(reader.read<CharacterState>()),
          memory(reader.take(character.memory.size())) {
        if (state.has(CharacterState::overridden)) overrides = reader.read<Overrides>();
        if (state.has(CharacterState::gravitates)) gravity = reader.take(sizeof(GravityMemory));
        const std::span<const std::byte> saved = reader.take(state.scale_count * sizeof(PropertyScale));
        if (std::ranges::equal(saved, bytes_of(character.scales))) return;
        scales.emplace();
        for (Reader list(saved); !list.at_end();) scales->push_back(list.read<PropertyScale>());
    }

    bool is_possible(const Program& program) const {
        return is_sound(state) && state.state < program.states.size() &&
               within_limits(memory, program.memory_limits) &&
               (!program.vitals || is_sound(Reader(memory.subspan(*program.vitals)).read<VitalState>())) &&
               (!state.has(CharacterState::overridden) || is_sound(overrides)) &&
               (gravity.empty() || is_sound(Reader(gravity).read<GravityMemory>())) &&
               (!scales || is_sound(*scales));
    }

    /// `reader` is the one that it came from.
    Status check(const CharacterData& character, const Reader& reader, Kind kind) const {
        const Program& program = *character.program;
        if (fingerprint != program.fingerprint)
            return Error{"the snapshot is of a character with another list of modules"};
        if (reader.overran()) return damaged(kind);
        if (!is_possible(program)) return impossible("character", character.handle.index);
        if (!scales || scales->empty()) return {};
        const auto tuning = scaled_tuning(program, *scales);
        return tuning ? Status{} : tuning.error();
    }

    /// True if its layers changed.
    bool apply(CharacterData& character, Vec3 shift) {
        const CharacterState& old = character.state;
        const bool relayered = old.layers != state.layers || old.collides_with != state.collides_with;
        const bool reshaped = old.lowered_to != state.lowered_to || scales;
        if (!(old.controls.move == state.controls.move))
            character.stick_heading = heading({state.controls.move.x, 0, state.controls.move.y});
        character.state = state;
        // GCC 12's std::ranges::copy would take it a byte at a time.
        std::copy_n(memory.data(), memory.size(), character.memory.data());
        character.overrides = overrides;
        if (!gravity.empty()) character.gravity_memory = Reader(gravity).read<GravityMemory>();
        if (character.leans || state.has(CharacterState::overridden)) character.note_overrides();
        if (scales) character.scales = *std::move(scales);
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

// These checks take a part from the reader. One that overruns ends at once, and the caller reports it.

Status check_bodies(const Scene& scene, const WorldHeader& header, Reader& reader) {
    if (header.hosted > 0 && !scene.has_host())
        return Error{"the snapshot has bodies of a host's, and the world has no host"};
    const std::vector<HostRecord> hosted = read_hosted(reader, header.hosted);
    if (!are_usable(hosted)) return damaged(Kind::world);
    for (const HostRecord& record : hosted) {
        if (!is_sound(record)) return impossible("the host's body", record.nature.id.index);
    }
    for (std::uint64_t count = 0; count < header.bodies; ++count) {
        const auto record = reader.read<Movers::Record>();
        if (reader.overran()) break;
        if (!scene.owns(record.body) && !is_among(hosted, record.body))
            return Error{
                fmt::format("the snapshot moves body {}, which this world lacks", record.body.index)};
        if (!is_sound(record)) return impossible("body", record.body.index);
    }
    return {};
}

Status check_fields(const Fields& fields, const WorldHeader& header, Reader& reader) {
    for (std::uint32_t count = 0; count < header.fields; ++count) {
        const auto record = reader.read<Fields::Record>();
        if (reader.overran()) break;
        const std::uint32_t index = record.field.index;
        if (!fields.holds(record.field))
            return Error{fmt::format("the snapshot changes field {}, which this world lacks", index)};
        if (!is_sound(record)) return impossible("field", index);
    }
    return {};
}

Status check_objects(const Objects& objects, const WorldHeader& header, Reader& reader) {
    const std::size_t most = std::min<std::size_t>(header.objects, reader.left() / sizeof(ObjectState));
    for (std::uint32_t count = 0; count < header.objects; ++count) {
        const SavedObject object(reader);
        if (reader.overran()) break;
        const std::uint32_t index = object.state.handle.index;
        if (!object.fits(objects))
            return Error{fmt::format(
                "the snapshot has an object {}, which does not fit this world's level or types", index)};
        if (!object.is_possible(objects, most)) return impossible("object", index);
    }
    return {};
}

Status check_cameras(Reader& reader) {
    if (reader.overran() || reader.left() % sizeof(SavedCamera) != 0) return damaged(Kind::world);
    for (std::uint64_t least_index = 0; !reader.at_end();) {
        const auto camera = reader.read<SavedCamera>();
        const std::uint32_t index = camera.handle.index;
        if (index < least_index || !is_sound(camera)) return impossible("camera", index);
        least_index = index + std::uint64_t{1};
    }
    return {};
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
    if (!is_sound(header)) return damaged(Kind::world);
    if (Status fits = check_bodies(world.scene, header, reader); !fits) return fits;
    if (Status fits = check_fields(world.gravity.fields, header, reader); !fits) return fits;
    if (Status fits = check_objects(world.objects, header, reader); !fits) return fits;
    if (reader.overran()) return damaged(Kind::world);
    for (const auto& character : world.characters) {
        if (!character) continue;
        if (reader.read<std::uint64_t>() != character->handle.index)
            return Error{"the snapshot has other characters than the world"};
        const SavedCharacter saved(reader, *character);
        if (Status fits = saved.check(*character, reader, Kind::world); !fits) return fits;
    }
    return check_cameras(reader);
}

/// A camera that only one side has is left alone, so that a server needs none.
template <class Content>
void restore_cameras(Content& world, Reader reader, Vec3 shift) {
    for (Reader first = reader; !first.at_end();) {
        const auto saved = first.read<SavedCamera>();
        CameraEntry* camera = world.cameras.find(saved.handle);
        if (camera == nullptr || camera->followed == saved.followed) continue;
        // It needs a subject, should the character that it is to follow be missing or taken.
        if (const CharacterData* old = world.find(camera->followed)) camera->subject = target_of(*old);
        world.cameras.detach(*camera);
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
    const bool rescaled = saved.scales.has_value();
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
    const Vec3 origin = reader->at_end() ? Vec3{} : reader->read<Vec3>();
    if (Status fits = saved.check(*data, *reader, Kind::character); !fits) return fits;
    if (!reader->at_end() || !within(origin, largest_coordinate)) return damaged(Kind::character);
    if (!saved_camera.at_end() && !is_sound(Reader(saved_camera).read<CameraState>()))
        return impossible("the camera of character", character.index);
    const Vec3 shift = origin - world.origin;
    restore_character(world, std::move(saved), *data, shift);
    CameraEntry* camera = world.cameras.of(character.index);
    if (camera == nullptr || saved_camera.at_end()) return {};
    camera->data.restore(saved_camera.read<CameraState>(), world.camera_stage());
    if (shift != Vec3{}) camera->shift(shift);
    return {};
}

}  // namespace gambol
