// The keys above a preset's first module, which built-in presets and preset files read alike.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gambol/moveset.hpp"

namespace gambol {

const std::vector<std::string>& top_level_keys();

/// Whether a top-level key sets a part of the moveset's Scale.
bool is_scale_key(std::string_view key);
/// `key` must be such a key.
Status set_scale_key(Moveset& moveset, std::string_view key, std::string_view text);

}  // namespace gambol
