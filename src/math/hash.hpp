// A hash of bytes that is equal on every little-endian platform. It detects accidents, not attacks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace gambol {

/// Pass an earlier hash as `seed` to chain pieces.
std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

}  // namespace gambol
