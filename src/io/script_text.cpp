// Writing an input script.
#include <fmt/format.h>

#include <algorithm>

#include "gambol/script.hpp"
#include "io/words.hpp"

namespace gambol {

std::string script_text(const Script& script, const Moveset& moveset) {
    const bool looks =
        std::ranges::any_of(script.rows, [](const auto& row) { return row.input.look != Vec2{}; });
    std::string text = fmt::format(
        "tick,move_x,move_z,{}{}{}{}\n", fmt::join(moveset.buttons(), ","), looks ? ",look_x,look_y" : "",
        script.has_turn ? ",turn_x,turn_y,recentre" : "", script.has_view ? ",view_heading,view_pitch" : "");
    const auto append = [&](std::initializer_list<double> numbers) {
        for (const double number : numbers) append_number(text += ',', number);
    };
    for (const auto& [tick, input] : script.rows) {
        text += fmt::format_int(tick).c_str();
        append({input.move.x, input.move.y});
        for (std::size_t button = 0; button < moveset.buttons().size(); ++button)
            append({static_cast<double>(input.held() >> button & 1U)});
        if (looks) append({input.look.x, input.look.y});
        if (script.has_turn) append({input.turn.x, input.turn.y, input.recentre ? 1.0 : 0.0});
        if (script.has_view) append({input.view_heading, input.view_pitch});
        text += '\n';
    }
    return text;
}

}  // namespace gambol
