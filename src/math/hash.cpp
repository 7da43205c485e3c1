#include "math/hash.hpp"

#include <bit>
#include <cstring>

namespace gambol {
namespace {

// Odd, so that multiplying loses nothing: the fractions of the golden ratio and of the root of 3.
constexpr std::uint64_t word_factor = 0x9E3779B97F4A7C15;
constexpr std::uint64_t state_factor = 0xBB67AE8584CAA73B;

/// One-to-one in each argument, so a change to a single word always changes the hash.
std::uint64_t absorb(std::uint64_t state, std::uint64_t word) {
    return (std::rotl(state, 29) ^ std::rotl(word * word_factor, 32)) * state_factor;
}

std::uint64_t word_at(const std::byte* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// Takes four words at a time from the front of `bytes`, in chains that need not wait for each other.
std::uint64_t absorb_rows(std::uint64_t state, std::span<const std::byte>& bytes) {
    constexpr std::size_t row = 32;
    if (bytes.size() < 2 * row) return state;
    std::uint64_t second = 0, third = 0, fourth = 0;
    for (; bytes.size() >= row; bytes = bytes.subspan(row)) {
        state = absorb(state, word_at(bytes.data()));
        second = absorb(second, word_at(bytes.data() + 8));
        third = absorb(third, word_at(bytes.data() + 16));
        fourth = absorb(fourth, word_at(bytes.data() + 24));
    }
    return absorb(absorb(absorb(state, second), third), fourth);
}

}  // namespace

std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed) {
    std::uint64_t state = absorb_rows(absorb(seed, bytes.size() + 1), bytes);
    std::uint64_t word = 0;
    for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word))
        state = absorb(state, word_at(bytes.data()));
    for (const std::byte byte : bytes) word = word << 8U | std::to_integer<std::uint64_t>(byte);
    state = absorb(state, word);
    return state ^ state >> 32U;
}

}  // namespace gambol
