// A physics engine that holds the scenes in gambol's place, so that they test its adapter.
#pragma once

#include <memory>
#include <span>

#include "gambol/host.hpp"

namespace gambol::hazards {

class Engine {
public:
    virtual ~Engine() = default;

    virtual HostWorld& host() = 0;
    /// Before a tick. Bodies are numbered as they were given.
    virtual void move(std::size_t body, const Pose& pose) = 0;
};

/// A program sets this before its tests run. Of each body, an engine takes the mesh, the pose and `one_way`.
inline std::unique_ptr<Engine> (*make_engine)(std::span<const BodySettings> bodies) = nullptr;

}  // namespace gambol::hazards
