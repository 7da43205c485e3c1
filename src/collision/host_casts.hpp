// Casts against a host's body. They use its triangles alone, so every engine gives the same hit.
#pragma once

#include <optional>

#include "gambol/host.hpp"

namespace gambol {

/// The cast and the hit are in the world. Layers are the caller's.
std::optional<Hit> cast_against(const HostWorld& host, const HostBody& body, const Cast& cast);

}  // namespace gambol
