// The limits of <gambol/byte_limits.hpp>, in a form that checks eight bytes at once with no branch.
#pragma once

#include <cstring>
#include <span>
#include <utility>

#include "gambol/byte_limits.hpp"
#include "gambol/math.hpp"

namespace gambol {

class WordLimits {
public:
    static constexpr std::size_t size = 8;

    constexpr WordLimits() = default;
    /// Of the first eight, or all if there are fewer.
    explicit constexpr WordLimits(std::span<const std::uint8_t> limits) {
        for (std::size_t at = 0; at < size && at < limits.size(); ++at) {
            if (limits[at] == 0) continue;
            headroom_ |= (std::uint64_t{0x7F} - limits[at]) << 8 * at;
            if (limits[at] == detail::whole_limit) signed_ |= std::uint64_t{0x80} << 8 * at;
            if (limits[at] < detail::whole_limit) unsigned_ |= std::uint64_t{0x80} << 8 * at;
        }
    }

    /// Not zero if a byte is over its limit. Adding the headroom then carries into that byte's top bit.
    GAMBOL_INLINE std::uint64_t excess(const std::byte* bytes) const {
        constexpr std::uint64_t tops = 0x8080808080808080;
        std::uint64_t word = 0;
        std::memcpy(&word, bytes, size);
        return ((((word & ~tops) + headroom_) ^ (word & signed_)) | (word & unsigned_)) & tops;
    }

private:
    std::uint64_t headroom_ = 0, signed_ = 0, unsigned_ = 0;
};

/// Leaves out the words before `First`.
template <std::size_t First = 0, class Block>
bool within_limits(const Block& block) {
    static_assert(sizeof(Block) % WordLimits::size == 0);
    const auto excess = [&]<std::size_t Start>() {
        constexpr WordLimits limits(std::span(detail::limits_of<Block>).subspan(Start));
        return limits.excess(reinterpret_cast<const std::byte*>(&block) + Start);
    };
    return [&]<std::size_t... Word>(std::index_sequence<Word...> /*words*/) {
        return (excess.template operator()<(First + Word) * WordLimits::size>() | ...) == 0;
    }
    (std::make_index_sequence<sizeof(Block) / WordLimits::size - First>());
}

/// `bytes` has a word for each of `limits`.
inline bool within_limits(std::span<const std::byte> bytes, std::span<const WordLimits> limits) {
    std::uint64_t excess = 0;
    for (std::size_t word = 0; word < limits.size(); ++word)
        excess |= limits[word].excess(&bytes[word * WordLimits::size]);
    return excess == 0;
}

}  // namespace gambol
