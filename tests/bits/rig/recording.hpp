// A fixed stretch of play for each preset, which every build of the library must give the same bits for.
#pragma once

#include <functional>
#include <gambol/gambol.hpp>
#include <iosfwd>
#include <string_view>
#include <vector>

namespace bits {

/// Up to this tick the host steps in. From there to the last it only gives input.
inline constexpr std::uint64_t directed_ticks = 480, last_tick = 600;

/// The recording that adds a module of the host's own to a preset.
inline constexpr std::string_view with_own_module = "own_module";

/// One for each preset, and that one.
std::vector<std::string_view> recordings();
gambol::Moveset moveset_of(std::string_view recording);

using AfterTick = std::function<void(gambol::World& world, std::span<const gambol::Character> cast)>;

/// `script` takes the calls that build the world, and then those of the ticks after the directed ones.
void play(std::string_view recording, const gambol::WorldSettings& settings, const AfterTick& after_tick,
          std::ostream* script = nullptr);

}  // namespace bits
