// All that a search knows. Outings only read it, and what they bring back is added between rounds, in order.
// So no result depends on threads.
#pragma once

#include <deque>
#include <limits>

#include "cell_set.hpp"
#include "player.hpp"

namespace gambol::exploring {

inline constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// A stretch of play, which goes on from the end of another.
struct Leg {
    std::uint64_t seed = 0;
    std::uint32_t before = none;
    std::uint16_t ticks = 0;
    Style style = Style::strolls;
};

/// A moment that outings can set off from: the quickest known of those that are much alike.
struct Camp {
    Snapshot snapshot{};  ///< Empty once it is dropped for lack of memory.
    Vec3 position{}, last_stood{};
    Vec3 brink{};             ///< Where it last was as high as that: in a fall, about where the ground ended.
    std::uint64_t place = 0;  ///< The key of the ground that it is on, or left last.
    std::uint32_t leg = none, ticks = 0;
    std::uint16_t failures = 0;  ///< Outings from it that found nothing new.
    std::uint8_t prizes = 0;     ///< Stars, keys and doors: each may open more of the level.
    bool grounded = false;       ///< Or in water, or on a ladder.
    bool checked_in = false;     ///< At a checkpoint, since it last came to a place.
};

struct Incident {
    enum class Kind : std::uint8_t { arrival, exit, wedge, crossing, object };
    Kind kind = Kind::arrival;
    Camp moment{};  ///< Only a wedge's has a snapshot.
    std::uint32_t object = none;
};

/// The character has got from one place to another, or out of play.
struct Link {
    static constexpr std::uint64_t out_of_play = 2;  ///< No cell's key is even.
    std::uint64_t from = 0, to = 0;

    std::uint64_t key() const { return mixed(from + mixed(to)) | 1U; }
};

struct Archive {
    CellSet cells;
    std::deque<Leg> legs;
    std::deque<Camp> camps;
    KeyTable<std::uint32_t> camp_of;
    KeyTable<Link> links;
    std::vector<Incident> incidents;
    KeyTable<std::uint32_t> incident_of;
    std::vector<bool> reached;  ///< For each of the level's objects.
    std::size_t snapshot_bytes = 0;

    /// A table that doubles holds its old array for a moment, beside one of twice the size.
    std::size_t bytes() const {
        constexpr std::size_t queued = 32;
        const std::size_t largest = std::max(camp_of.bytes(), links.bytes());
        return cells.bytes() + camp_of.bytes() + links.bytes() + 2 * largest + incident_of.bytes() +
               snapshot_bytes + legs.size() * sizeof(Leg) + camps.size() * (sizeof(Camp) + queued) +
               incidents.capacity() * sizeof(Incident);
    }
};

}  // namespace gambol::exploring
