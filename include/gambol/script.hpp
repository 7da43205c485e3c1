// Input scripts: CSV files that say what the player holds on each tick. Part of gambol::io.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/input.hpp"
#include "gambol/moveset.hpp"

namespace gambol {

struct Script {
    struct Row {
        std::uint64_t tick = 1;  ///< Counts from 1.
        Input input{};           ///< Holds until the next row. Its `turn` is made on each of those ticks.
    };
    std::vector<Row> rows;  ///< By rising tick.
    bool has_turn = false;  ///< It has a column for `turn` or `recentre`.
    bool has_view = false;  ///< It has a column for the view.

    /// What is held during a tick. Nothing is before the first row.
    Input at(std::uint64_t tick) const;
};

/// Reads a script, or a trace as one. The moveset's buttons are the ones that it may have columns for.
Result<Script> load_script(const std::filesystem::path& path, const Moveset& moveset);
/// The same from a stream. `name` stands for it in messages.
Result<Script> read_script(std::istream& stream, std::string_view name, const Moveset& moveset);
/// The text of a script's file, which reads back to the same bits. It leaves out the camera's columns unless
/// the script uses them.
std::string script_text(const Script& script, const Moveset& moveset);

}  // namespace gambol
