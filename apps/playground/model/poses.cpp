#include "model/poses.hpp"

#include <algorithm>

namespace gambol::playground {
namespace {

struct Take {
    std::vector<Figure> frames;
    bool grounded = false;
};

/// The floor and the wall that a demonstration asks for.
Status build_set(World& world, const StateSettings& state) {
    constexpr double side = 400, wall_distance = 3;
    const Quat tilt = rotation_about(unit_x, -state.demonstration_slope);
    const Mesh block = *Mesh::box({side, side, side});
    Result<Body> added =
        world.add_body({.mesh = block, .position = rotate(tilt, unit_y * (-side / 2)), .rotation = tilt});
    if (added && state.demonstration_wall > 0)
        added = world.add_body(
            {.mesh = block, .position = {0, state.demonstration_wall - side / 2, wall_distance + side / 2}});
    return added ? Status() : added.error();
}

/// The longest stretch of a state in its demonstration.
Result<Take> demonstrate(const Moveset& moveset, const StateSettings& state) {
    World world({.rate = moveset.scale().rate});
    if (Status status = build_set(world, state); !status) return status.error();
    const Result<Character> hero = world.add_character({.moveset = moveset});
    if (!hero) return hero.error();
    const Result<std::vector<Input>> inputs = moveset.demonstration(state.name, world.rate());
    Take longest, take;
    Figure figure;
    for (const Input& input : inputs ? *inputs : std::vector<Input>{}) {
        world.set_input(*hero, input);
        world.step();
        const AnimationState now = *world.animation(*hero);
        figure.update(now, world.events(), 1 / world.rate());
        if (now.state != state.name) take = {};
        if (now.state == state.name) take.frames.push_back(figure);
        if (take.frames.size() > longest.frames.size()) longest = {take.frames, now.grounded};
    }
    return longest;
}

/// Some states hold still at one point of their clip, so a mime keeps near that.
double telling_part(Animation animation, double progress) {
    if (animation == Animation::knocked_down) return progress / 2;
    return animation == Animation::handstand ? std::min(0.5 + progress, 1.0) : progress;
}

/// It rises and then falls, as a jump would.
Take mime(const StateSettings& state, double height) {
    constexpr int frames = 60;
    constexpr double speed = 4;
    const double level_speed =
        state.animation == Animation::fly || state.animation == Animation::swim ? speed : 0;
    Take take;
    Figure figure;
    for (int frame = -frames; frame < frames; ++frame) {
        const double progress = std::max(1.0 * frame / frames, 0.0);
        figure.update({.state = state.name,
                       .animation = state.animation,
                       .seconds = progress,
                       .progress = telling_part(state.animation, progress),
                       .ground_speed = state.animation == Animation::run ? speed : level_speed,
                       .vertical_speed = speed * (2 - 3 * progress),
                       .stride_phase = progress,
                       .stride_length = height,
                       .height = height},
                      {}, 1.0 / frames);
        if (frame >= 0) take.frames.push_back(figure);
    }
    return take;
}

}  // namespace

Result<std::vector<Poses>> poses_of(const Moveset& moveset) {
    std::vector<Poses> all;
    for (const Module& module : moveset.modules()) {
        for (const auto& state : module->states) {
            Result<Take> take = demonstrate(moveset, state.settings);
            if (!take) return take.error();
            if (take->frames.empty()) take = mime(state.settings, moveset.body().height);
            Poses poses{state.settings.name, state.settings.animation, take->grounded};
            // In sixteenths, and uneven so that a turn that repeats is seen from different sides.
            constexpr std::array<std::size_t, 4> moments{2, 5, 9, 15};
            for (std::size_t index = 0; index < moments.size(); ++index)
                poses.figures[index] = take->frames[take->frames.size() * moments[index] / 16];
            all.push_back(std::move(poses));
        }
    }
    std::ranges::stable_sort(all, {}, &Poses::animation);
    return all;
}

}  // namespace gambol::playground
