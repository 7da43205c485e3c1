// Levels and presets with no disk, for sending to another process. Part of gambol::io.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gambol/level.hpp"

namespace gambol {

/// Every file that the level was read from, in one block.
Result<std::string> pack_level(const Level& level);
Result<Level> unpack_level(std::string_view bytes);

/// As load_preset(), from the text of a file. It may extend only a built-in preset.
Result<Moveset> parse_preset(std::string_view text, std::span<const Module> own = {});

}  // namespace gambol
