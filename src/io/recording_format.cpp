#include "io/recording_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace gambol {
namespace {

double cell_of(bool flag) { return flag ? 1 : 0; }

}  // namespace

std::size_t weight_of(const Moveset& moveset) {
    // No built-in preset has this much text in its lists and buttons.
    constexpr std::size_t bytes_per_weight = 4096;
    std::size_t bytes = 0;
    for (const Module& module : moveset.modules()) {
        for (const auto& field : module->fields) {
            if (field.property.kind >= PropertyKind::button)
                bytes += moveset.get_text(module->name + '.' + field.property.name)->size();
        }
    }
    return 1 + bytes / bytes_per_weight;
}

Error too_many_changes() {
    return {fmt::format(
        "the recording changes its moveset too often; the limit is {} times, or fewer with long lists",
        most_moveset_changes)};
}

std::array<double, 13> cells_of(const Input& input) {
    return {input.move.x,
            input.move.y,
            input.view_heading,
            input.view_pitch,
            input.turn.x,
            input.turn.y,
            input.look.x,
            input.look.y,
            cell_of(input.jump),
            cell_of(input.crouch),
            cell_of(input.action),
            cell_of(input.recentre),
            static_cast<double>(input.buttons)};
}

Result<Input> input_from(std::span<const double> cells) {
    const std::span<const double> flags = cells.subspan(8, 4);
    if (std::ranges::any_of(flags, [](double flag) { return flag != 0 && flag != 1; })) {
        return Error{"jump, crouch, action and recentre must each be 0 or 1"};
    }
    const double buttons = cells[12];
    if (buttons < 0 || buttons > std::numeric_limits<std::uint16_t>::max() ||
        buttons != std::floor(buttons)) {
        return Error{"buttons must be a whole number from 0 to 65535"};
    }
    return Input{.move = {cells[0], cells[1]},
                 .look = {cells[6], cells[7]},
                 .jump = flags[0] != 0,
                 .crouch = flags[1] != 0,
                 .action = flags[2] != 0,
                 .buttons = static_cast<std::uint16_t>(buttons),
                 .view_heading = cells[2],
                 .view_pitch = cells[3],
                 .turn = {cells[4], cells[5]},
                 .recentre = flags[3] != 0};
}

std::array<double, 8> cells_of(const Motion& motion) {
    const auto& [position, velocity, facing, grounded] = motion;
    return {position.x, position.y, position.z, velocity.x,
            velocity.y, velocity.z, facing,     cell_of(grounded)};
}

Motion motion_from(std::span<const double> cells) {
    return {{cells[0], cells[1], cells[2]}, {cells[3], cells[4], cells[5]}, cells[6], cells[7] != 0};
}

}  // namespace gambol
