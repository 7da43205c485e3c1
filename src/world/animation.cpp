// What a game animates a character by. It is worked out when asked, so it costs a tick nothing.
#include "moves/common/animation.hpp"

#include <algorithm>

#include "math/float_mode.hpp"
#include "world/content.hpp"

namespace gambol {
namespace {

/// Ground further down than this, in metres, counts as none.
constexpr double deepest_drop = 10'000;

/// Casts start this far above the feet, and this far in from an edge, in metres, so that rounding cannot
/// make them miss.
constexpr double cast_margin = 10 * contact_tolerance;

/// A fall's clip is over at the speed of a drop of this many heights.
constexpr double full_fall = 2;

/// A top speed of less than this, in m/s, counts as none, since a share of it could overflow.
constexpr double slowest_run = 1e-9;

/// In seconds: the clips of states that have no better measure.
constexpr double looping_clip = 1, single_clip = 0.5;

/// The first face below the feet, with its distance from their level. Feet that are past an edge may yet
/// land on it.
std::optional<Hit> ground_below(const Scene& scene, const CharacterData& character) {
    const Vec3 up = turned(character.state.frame, unit_y);
    const Vec3 feet = character.state.placement.position;
    const auto cast_down = [&](Vec3 from, double radius, double depth = deepest_drop) {
        std::optional<Hit> hit = scene.cast(
            {from + up * (radius + cast_margin), from - up * depth, radius, character.state.collides_with});
        if (hit) hit->distance = std::max(dot(feet - hit->point, up), 0.0);
        return hit;
    };
    const std::optional<Hit> under = cast_down(feet, 0);
    // Only what is over a step higher counts: the near side of a slope is higher too, but not by that.
    const double depth = under ? under->distance - character.hull.step : deepest_drop;
    if (depth <= 0) return under;
    const std::optional<Hit> near =
        cast_down(feet, double{character.hull.ledge_hold} * character.hull.radius, depth);
    if (!near || (under && under->distance - near->distance <= character.hull.step)) return under;

    const Vec3 aside = near->point - feet - up * dot(near->point - feet, up);
    const std::optional<Hit> ledge = cast_down(feet + aside + normalized(aside) * cast_margin, 0);
    const bool holds = ledge && dot(ledge->normal, up) >= character.hull.walkable;
    return holds && (!under || ledge->distance < under->distance) ? ledge : under;
}

void read_ground(const Scene& scene, const CharacterData& character, AnimationState& state) {
    if (state.grounded) {
        state.surface = touch_of(scene, character.state.placement.footing).label;
        state.ground_distance = 0;
    } else if (const std::optional<Hit> ground = ground_below(scene, character)) {
        state.surface = ground->label;
        state.ground_distance = ground->distance;
    }
}

void read_module(const CharacterData& character, AnimationState& state) {
    const Program& program = *character.program;
    const auto index = static_cast<std::size_t>(std::ranges::find(program.modules, animation_module()) -
                                                program.modules.begin());
    if (index == program.modules.size() || (character.overrides.switched_off >> index & 1U) != 0) return;
    const Program::Place& place = program.places[index];
    read_animation_module(character.tuning + place.tuning, character.memory.data() + place.memory,
                          character.state.kinematics.facing, state);
}

double usual_progress(const AnimationState& state, double gravity) {
    switch (state.animation) {
        case Animation::run:
        case Animation::crouch:
        case Animation::crawl:
            return state.stride_phase;
        case Animation::rise:
            return state.vertical_speed > 0 ? state.seconds / (state.seconds + state.vertical_speed / gravity)
                                            : 1;
        case Animation::fall:
            return -state.vertical_speed / std::sqrt(2 * gravity * full_fall * state.height);
        case Animation::land:
        case Animation::roll:
        case Animation::dive:
        case Animation::skid:
        case Animation::leap:
        case Animation::toss:
        case Animation::climb:
        case Animation::dash:
        case Animation::hurt:
            return state.seconds / single_clip;
        default:
            return std::fmod(state.seconds / looping_clip, 1);
    }
}

double progress_of(CharacterData& character, const AnimationState& state) {
    const Program::State& current = character.current();
    const double progress = current.progress != nullptr
                                ? current.progress(character.tuning + current.place.tuning,
                                                   character.memory.data() + current.place.memory, state)
                                : usual_progress(state, character.gravity());
    return progress > 0 ? std::min(progress, 1.0) : 0;
}

}  // namespace

Result<AnimationState> World::animation(Character character) const {
    CharacterData* data = content_->find(character);
    if (data == nullptr) return stale_character();
    const StandardFloatMode mode;
    const StateSettings& settings = *data->current().settings;
    const Vec3 velocity = turned(inverse(data->overrides.lean), data->state.kinematics.velocity);
    const double speed = length(horizontal(velocity));
    AnimationState state{.state = settings.name,
                         .animation = data->animation(),
                         .seconds = data->state.state_ticks / rate(),
                         .grounded = data->state.placement.grounded(),
                         .ground_speed = speed,
                         .run_share = data->run_speed() > slowest_run ? speed / data->run_speed() : 0,
                         .vertical_speed = velocity.y,
                         .height = data->height(),
                         .scale = data->motor().scale};
    read_module(*data, state);
    read_ground(content_->scene, *data, state);
    state.progress = progress_of(*data, state);
    return state;
}

}  // namespace gambol
