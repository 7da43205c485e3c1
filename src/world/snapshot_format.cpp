#include "world/snapshot_format.hpp"

#include <fmt/format.h>

#include "gambol/gambol.hpp"
#include "math/hash.hpp"

namespace gambol::snapshots {
namespace {

/// Seeded by the version and the kind, so that it also refuses any other.
std::uint64_t checksum(std::span<const std::byte> content, Kind kind) {
    static const std::uint64_t seed = hash_bytes(std::as_bytes(std::span(std::string_view(version()))));
    return hash_bytes(content, seed + static_cast<std::uint64_t>(kind));
}

}  // namespace

void seal(Snapshot& snapshot, Kind kind) {
    const std::uint64_t sum = checksum(snapshot, kind);
    snapshot.insert(snapshot.end(), bytes_of(sum).begin(), bytes_of(sum).end());
}

Error damaged(Kind kind) {
    return {fmt::format("the snapshot is not a {}'s from gambol {}, or it was cut short or altered",
                        kind == Kind::world ? "world" : "character", version())};
}

Result<Reader> open(std::span<const std::byte> snapshot, Kind kind) {
    if (snapshot.size() < sizeof(std::uint64_t)) return damaged(kind);
    const std::span<const std::byte> content = snapshot.first(snapshot.size() - sizeof(std::uint64_t));
    if (Reader(snapshot.subspan(content.size())).read<std::uint64_t>() != checksum(content, kind))
        return damaged(kind);
    return Reader(content);
}

}  // namespace gambol::snapshots
