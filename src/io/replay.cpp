// Playing a recording.
#include <fmt/format.h>

#include <algorithm>

#include "gambol/gambol.hpp"
#include "gambol/recording.hpp"
#include "io/recording_format.hpp"

namespace gambol {
namespace {

Level with_surface(Level level, Surface surface) {
    for (BodySettings& body : level.bodies) {
        if (body.label.surface == Surface::unlabelled) body.label.surface = surface;
    }
    return level;
}

Status apply(const Recording::Change& change, Replay& replay) {
    if (change.moveset) {
        if (Status status = replay.world.set_moveset(replay.character, *change.moveset); !status)
            return status;
    }
    if (!change.teleport) return {};
    return replay.world.teleport(replay.character, change.teleport->position, change.teleport->facing);
}

}  // namespace

Result<Replay> start_replay(const Recording& recording, bool with_camera) {
    World world({.rate = recording.rate});
    Result<LevelHandles> added = add_level(world, with_surface(recording.level, recording.surface));
    if (!added) return added.error();
    const Result<Character> character = world.add_character({.moveset = recording.moveset,
                                                             .position = recording.start.position,
                                                             .facing = recording.start.facing,
                                                             .velocity = recording.velocity,
                                                             .state = recording.state,
                                                             .powers = recording.powers});
    if (!character) return character.error();
    const Result<Camera> camera = with_camera ? world.add_camera(*character) : Camera{};
    if (!camera) return camera.error();
    return Replay{
        std::move(world),        std::move(added->bodies), *character, *camera, std::move(added->fields),
        std::move(added->zones), std::move(added->objects)};
}

Status prepare_tick(const Recording& recording, Replay& replay) {
    const std::uint64_t tick = replay.world.tick() + 1;
    auto change = std::ranges::lower_bound(recording.changes, tick, {}, &Recording::Change::tick);
    for (; change != recording.changes.end() && change->tick == tick; ++change) {
        if (const Status status = apply(*change, replay); !status) {
            return error_in(fmt::format("the change before tick {}", tick), status.error().message);
        }
    }
    return replay.world.set_input(replay.character, recording.script.at(tick));
}

std::optional<std::string> departure(const Recording& recording, const Replay& replay) {
    const std::uint64_t tick = replay.world.tick();
    const auto check = std::ranges::lower_bound(recording.checks, tick, {}, &Recording::Check::tick);
    if (check == recording.checks.end() || check->tick != tick) return {};
    const Result<Motion> motion = replay.world.motion(replay.character);
    if (!motion) return motion.error().message;
    if (cells_of(*motion) == cells_of(check->motion)) return {};
    return fmt::format(
        "the replay departs from the recording between ticks {} and {}, and is then {:.3g} m and {:.3g} m/s "
        "from it; it was recorded by gambol {}, and this is {}",
        check == recording.checks.begin() ? 1 : std::prev(check)->tick + 1, tick,
        length(motion->position - check->motion.position), length(motion->velocity - check->motion.velocity),
        in_quotes(recording.version), in_quotes(version()));
}

}  // namespace gambol
