// Why a character did what it did during a tick, for debugging and tuning.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gambol/actor.hpp"

namespace gambol {

/// What came of a state that can start by itself.
enum class Verdict : std::uint8_t {
    no_press,      ///< Its trigger was not pressed.
    switched_off,  ///< Its module is.
    running,       ///< It was the state already.
    outranked,     ///< It was not asked, as a state of higher priority was running or had started.
    no,
    not_yet,  ///< Its press stays in the buffer.
    started,
};

/// Why a state was entered.
enum class Cause : std::uint8_t { won, handed_over, fell_back, forced };

/// From World::explanation. It owns its names, so a copy outlives the moveset.
struct Explanation {
    struct Candidate {
        std::string state;
        int priority = 0;
        Verdict verdict = Verdict::no;
    };
    struct Switch {
        std::string from, to;
        Cause cause = Cause::won;
    };
    struct Contact {
        enum class Kind : std::uint8_t { ground, wall, ceiling };
        Kind kind = Kind::ground;
        Vec3 point{};  ///< In the world, as the normal is.
        Touch touch{};
    };

    std::string state;  ///< With which the tick began,
    int priority = 0;   ///< and what another needed to interrupt it.
    std::vector<Candidate>
        candidates;  ///< By falling priority. None if the host forced a state or gave root motion.
    std::vector<Switch> switches;  ///< In the order in which they happened.
    std::vector<Contact> contacts;
    std::string gravity_rule{};  ///< The one that acted, if any did.
};

}  // namespace gambol
