// Reading preset files. Part of gambol::io.
#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "gambol/moveset.hpp"

namespace gambol {

/// A last change to a preset that is being loaded. Its error becomes that of the load.
using PresetEdit = std::function<Status(Moveset&)>;

/// A built-in preset's name, or the path of a preset file, which may name the `own` modules as well as the
/// built-in ones. The result passes Moveset::check(). That is asked once, after every file of the chain and
/// then `edit`, so one may leave a gap for the next to fill.
Result<Moveset> load_preset(const std::filesystem::path& name_or_path, std::span<const Module> own = {},
                            const PresetEdit& edit = {});

}  // namespace gambol
