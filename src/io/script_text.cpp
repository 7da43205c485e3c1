// Writing an input script.
#include <fmt/format.h>

#include <algorithm>

#include "gambol/script.hpp"

namespace gambol {

std::string script_text(const Script& script, const Moveset& moveset) {
    const bool looks =
        std::ranges::any_of(script.rows, [](const auto& row) { return row.input.look != Vec2{}; });
    std::string text = fmt::format(
        "tick,move_x,move_z,{}{}{}{}\n", fmt::join(moveset.buttons(), ","), looks ? ",look_x,look_y" : "",
        script.has_turn ? ",turn_x,turn_y,recentre" : "", script.has_view ? ",view_heading,view_pitch" : "");
    for (const auto& [tick, input] : script.rows) {
        text += fmt::format("{},{},{}", tick, input.move.x, input.move.y);
        for (std::size_t button = 0; button < moveset.buttons().size(); ++button)
            text += (input.held() >> button & 1U) != 0 ? ",1" : ",0";
        if (looks) text += fmt::format(",{},{}", input.look.x, input.look.y);
        if (script.has_turn) text += fmt::format(",{},{},{:d}", input.turn.x, input.turn.y, input.recentre);
        if (script.has_view) text += fmt::format(",{},{}", input.view_heading, input.view_pitch);
        text += '\n';
    }
    return text;
}

}  // namespace gambol
