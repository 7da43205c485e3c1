// The worlds that snapshots are taken of and given to. Between them they hold all that a snapshot can.
#pragma once

#include <memory>

#include "gambol/script.hpp"
#include "gambol/world.hpp"
#include "world/list_host.hpp"

namespace gambol::fuzz {

struct Scene {
    /// One for each preset in its own level, and then some in the yard.
    static std::size_t count();
    explicit Scene(std::size_t index);

    const Moveset& moveset;
    const Script& tour;  ///< Empty if its level has none.
    std::unique_ptr<ListHost> host;
    World world;
    Character hero, rival;
    Camera camera, drone;  ///< They follow the hero, and a subject of the host's.
};

/// What a peer that knows the format does after it has changed a snapshot.
Snapshot sealed(std::string_view content, bool of_a_character);
std::string unsealed(const Snapshot& snapshot);

}  // namespace gambol::fuzz
