// Taking a snapshot, or only its hash.
#include "math/hash.hpp"
#include "world/snapshot_format.hpp"

namespace gambol {
namespace {

using namespace snapshots;

auto appender(Snapshot& snapshot) {
    snapshot.clear();
    return [&snapshot](Owner /*owner*/, const auto& piece) {
        const std::span<const std::byte> bytes = bytes_of(piece);
        snapshot.insert(snapshot.end(), bytes.begin(), bytes.end());
    };
}

}  // namespace

void World::save(Snapshot& snapshot) const {
    const auto append = appender(snapshot);
    walk_world(*content_, append);
    seal(snapshot, Kind::world);
}

Status World::save(Character character, Snapshot& snapshot) const {
    const CharacterData* data = content_->find(character);
    if (data == nullptr) return stale_character();
    const auto append = appender(snapshot);
    walk_character(*data, {}, append);
    if (const CameraEntry* camera = content_->cameras.of(character.index)) append({}, camera->data.state);
    if (content_->origin != Vec3{}) append({}, content_->origin);
    seal(snapshot, Kind::character);
    return {};
}

std::uint64_t World::hash() const {
    std::uint64_t hash = 0;
    const auto absorb = [&](Owner /*owner*/, const auto& piece) { hash = hash_bytes(bytes_of(piece), hash); };
    walk_world(*content_, absorb);
    return hash;
}

}  // namespace gambol
