// Finding the header of an input script, and what each of its columns means.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/moveset.hpp"
#include "io/csv.hpp"

namespace gambol {

struct ScriptColumn {
    enum class Kind : std::uint8_t {
        tick,
        move_x,
        move_z,
        look_x,
        look_y,
        turn_x,
        turn_y,
        recentre,
        view_heading,
        view_pitch,
        button,
        ignored,
        unnamed
    };
    std::string name{};
    Kind kind = Kind::unnamed;
    Button button{};
};

struct ScriptHeader {
    char separator = ',';
    std::vector<ScriptColumn> columns{};
    std::size_t tick_column = 0;
};

/// Moves `lines` past any title rows to the header. An error is about the line where they then stand.
Result<ScriptHeader> read_header(CsvLines& lines, const Moveset& moveset);

}  // namespace gambol
