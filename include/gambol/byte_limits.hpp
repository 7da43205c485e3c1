// What the bytes of a block of plain memory may hold, worked out from the types of its members. Restoring
// checks a snapshot against it. For the library's own use.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace gambol::detail {

/// A byte's limit is the most that it may be, or 0 for anything. These three are for the top byte of a
/// number, and leave out its sign. The first keeps a count from overflowing. The others allow less than 2^49
/// and 2^33, far beyond any place or speed, so that products stay finite.
inline constexpr std::uint8_t whole_limit = 0x3F, double_limit = 0x42, float_limit = 0x4F;

/// Turns into any member that has no members of its own to fill, with that member's limits as its bytes.
struct LimitOfAny {
    template <class Member>
    requires(!std::is_aggregate_v<Member>) constexpr operator Member() const {
        std::array<std::uint8_t, sizeof(Member)> limits{};
        if constexpr (std::is_same_v<Member, bool>) {
            limits[0] = 1;
        } else if constexpr (requires { last_of(Member{}); }) {  // An enum that is used as an index has one.
            limits[0] = static_cast<std::uint8_t>(last_of(Member{}));
        } else if constexpr (std::is_same_v<Member, float>) {
            limits.back() = float_limit;
        } else if constexpr (std::is_same_v<Member, double> || std::is_class_v<Member>) {
            // A class that hides its members may hold only doubles, and counts that are not negative.
            for (std::size_t top = 7; top < limits.size(); top += 8) limits[top] = double_limit;
        } else if constexpr (std::is_signed_v<Member> && sizeof(Member) >= sizeof(int)) {
            limits.back() = whole_limit;
        }
        return std::bit_cast<Member>(limits);
    }
};

// With no inner braces, one list fills every struct and array within a block.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-braces"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
template <class Block, class... Members>
constexpr std::array<std::uint8_t, sizeof(Block)> byte_limits() {
    if constexpr (requires { Block{Members{}..., LimitOfAny{}}; }) {
        return byte_limits<Block, Members..., LimitOfAny>();
    } else {
        return std::bit_cast<std::array<std::uint8_t, sizeof(Block)>>(Block{Members{}...});
    }
}
#pragma GCC diagnostic pop

template <class Block>
inline constexpr auto limits_of = byte_limits<Block>();

}  // namespace gambol::detail
