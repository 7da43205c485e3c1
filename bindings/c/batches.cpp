// Calls on many characters or casts at once, and the single forms of those that share their code.
#include <limits>

#include "worlds.hpp"

namespace gambol::c {
namespace {

/// Runs `work(call, world, index)` for each item, up to the first that fails. With none, arrays may be null.
template <class Lambda>
gambol_result for_each(const Entry& entry, gambol_world world, Use use, std::uint32_t count,
                       const Lambda& work) {
    const Entry needing_nothing{entry.function, "", {}};
    return use_world(count > 0 ? entry : needing_nothing, world, use, [&](Call& call, Session& session) {
        for (std::uint32_t index = 0; index < count && call; ++index) {
            call.set_item(index);
            work(call, session.world, index);
        }
    });
}

void set_input(Call& call, World& world, gambol_character character, const Input& input) {
    const auto native = read<Character>(call, character);
    if (call) call.accept(world.set_input(native, input));
}

void teleport(Call& call, World& world, gambol_character character, const gambol_vec3& position,
              const double* facing) {
    attempt(call, world, &World::teleport, read<Character>(call, character), take_point(call, position),
            facing != nullptr ? std::optional(call.in().facing(*facing)) : std::nullopt);
}

/// As a step does, it fails if the host gives a bad answer.
std::optional<Hit> first_hit(Call& call, const World& world, const Cast& cast) {
    Status left_out;
    const Result<std::optional<Hit>> found = world.cast(cast, &left_out);
    return call.accept(found) && call.accept(left_out) ? *found : std::nullopt;
}

void find_hit(Call& call, const World& world, const gambol_cast& cast, gambol_hit& hit) {
    const std::optional<Hit> found = first_hit(call, world, take<Cast>(call, cast));
    if (call) give_hit(call, hit, found);
}

}  // namespace
}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_set_inputs(gambol_world world, const gambol_character characters[],
                                const gambol_input inputs[], uint32_t count) {
    return for_each(GAMBOL_NEEDS(characters, inputs), world, Use::change, count,
                    [&](Call& call, World& native, std::uint32_t at) {
                        set_input(call, native, characters[at], take<Input>(call, inputs[at]));
                    });
}

gambol_result gambol_set_sticks(gambol_world world, const gambol_character characters[],
                                const gambol_vec2 sticks[], const uint32_t buttons[], uint32_t count) {
    return for_each(GAMBOL_NEEDS(characters, sticks), world, Use::change, count,
                    [&](Call& call, World& native, std::uint32_t at) {
                        set_input(
                            call, native, characters[at],
                            {.move = call.in().stick(read<Vec2>(call, sticks[at])),
                             .buttons = read<std::uint16_t>(call, buttons != nullptr ? buttons[at] : 0)});
                    });
}

gambol_result gambol_get_motions(gambol_world world, const gambol_character characters[],
                                 gambol_motion motions[], uint32_t count) {
    return for_each(GAMBOL_NEEDS(characters, motions), world, Use::read, count,
                    [&](Call& call, const World& native, std::uint32_t at) {
                        give(call, motions[at], native.motion(read<Character>(call, characters[at])));
                    });
}

gambol_result gambol_get_positions(gambol_world world, const gambol_character characters[],
                                   gambol_vec3 positions[], bool grounded[], uint32_t count) {
    return for_each(GAMBOL_NEEDS(characters, positions), world, Use::read, count,
                    [&](Call& call, const World& native, std::uint32_t at) {
                        const Result<Motion> motion = native.motion(read<Character>(call, characters[at]));
                        if (!call.accept(motion)) return;
                        write(positions[at], call.out().point(motion->position));
                        if (grounded != nullptr) grounded[at] = motion->grounded;
                    });
}

gambol_result gambol_get_poses(gambol_world world, const gambol_character characters[], gambol_pose poses[],
                               uint32_t count) {
    return for_each(GAMBOL_NEEDS(characters, poses), world, Use::read, count,
                    [&](Call& call, const World& native, std::uint32_t at) {
                        give(call, poses[at], native.pose(read<Character>(call, characters[at])));
                    });
}

gambol_result gambol_teleport(gambol_world world, gambol_character character, const gambol_vec3* position,
                              const double* facing) {
    return change_world(GAMBOL_NEEDS(position), world, [&](Call& call, World& native) {
        teleport(call, native, character, *position, facing);
    });
}

gambol_result gambol_teleport_all(gambol_world world, const gambol_character characters[],
                                  const gambol_vec3 positions[], const double facings[], uint32_t count) {
    return for_each(GAMBOL_NEEDS(characters, positions), world, Use::change, count,
                    [&](Call& call, World& native, std::uint32_t at) {
                        teleport(call, native, characters[at], positions[at],
                                 facings != nullptr ? &facings[at] : nullptr);
                    });
}

gambol_result gambol_default_cast(gambol_cast* cast) {
    return give_default<Cast>(GAMBOL_NEEDS(cast), 0, cast);
}

gambol_result gambol_find_hit(gambol_world world, const gambol_cast* cast, gambol_hit* hit) {
    return read_world(GAMBOL_NEEDS(cast, hit), world,
                      [&](Call& call, const World& native) { find_hit(call, native, *cast, *hit); });
}

gambol_result gambol_find_hits(gambol_world world, const gambol_cast casts[], gambol_hit hits[],
                               uint32_t count) {
    return for_each(GAMBOL_NEEDS(casts, hits), world, Use::read, count,
                    [&](Call& call, const World& native, std::uint32_t at) {
                        find_hit(call, native, casts[at], hits[at]);
                    });
}

gambol_result gambol_cast_rays(gambol_world world, const gambol_vec3 from[], const gambol_vec3 to[],
                               uint32_t layers, double distances[], uint32_t count) {
    const auto cast_ray = [&](Call& call, const World& native, std::uint32_t at) {
        const std::optional<Hit> hit =
            first_hit(call, native,
                      {.from = take_point(call, from[at]), .to = take_point(call, to[at]), .layers = layers});
        if (!call) return;
        distances[at] = hit ? call.out().length(hit->distance) : std::numeric_limits<double>::infinity();
    };
    return for_each(GAMBOL_NEEDS(from, to, distances), world, Use::read, count, cast_ray);
}
