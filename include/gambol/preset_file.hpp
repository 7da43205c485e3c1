// Reading and writing preset files. Part of gambol::io.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "gambol/moveset.hpp"

namespace gambol {

/// A last change to a preset that is being loaded. Its error becomes that of the load.
using PresetEdit = std::function<Status(Moveset&)>;

/// A built-in preset's name, or the path of a preset file, which may name the `own` modules as well as the
/// built-in ones. The result passes Moveset::check(). That is asked once, after every file of the chain and
/// then `edit`, so one may leave a gap for the next to fill.
/// `files` gets the path of every file that the load read or tried to read, even if it fails: those to watch.
Result<Moveset> load_preset(const std::filesystem::path& name_or_path, std::span<const Module> own = {},
                            const PresetEdit& edit = {}, std::vector<std::filesystem::path>* files = nullptr);

/// What a preset file extends, as load_preset() takes it. Empty if it extends nothing or is built in.
Result<std::filesystem::path> preset_base(const std::filesystem::path& name_or_path);

/// The text of a preset file that is to be saved at `path`: it extends `base`, holds just what differs, and
/// reads back to the same bits. `base` is as load_preset() takes it, or empty for none. If `path` is `base`
/// or a file that `base` extends, the text extends what that file does now, and never itself.
Result<std::string> preset_text(const Moveset& moveset, const std::filesystem::path& base,
                                const std::filesystem::path& path, std::span<const Module> own = {});

}  // namespace gambol
