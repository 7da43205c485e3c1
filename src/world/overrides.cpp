// The calls with which the host steps in. Each only leaves a note in the character's state, so that it is in
// snapshots, and so that modules' hooks run in ticks alone.
#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <limits>

#include "character/gravitation.hpp"
#include "math/float_mode.hpp"
#include "world/content.hpp"

namespace gambol {
namespace {

using enum CharacterState::Flag;

/// A turn of up by more than this, as a cosine, would swing the head through the floor if made about the
/// feet.
constexpr double abrupt_turn = 0.7;

/// The longest that a knock-back can ignore the input, in seconds: what its counter holds at the highest
/// rate.
constexpr double longest_knock_back = 60;

constexpr double largest_factor = 1e6;

void take_off(CharacterState& state, Vec3 world_velocity) {
    state.kinematics.velocity = turned(inverse(state.frame), world_velocity);
    state.placement.footing = {};
    state.platform_velocity = {};
    state.slide_x = state.slide_z = 0;
    state.air_ticks = CharacterState::coyote_spent;
    state.writer = CharacterState::host;
    state.set(falls_back, true);
    state.set(launched, false);
}

bool is_needed(const Program& program, std::uint8_t module) {
    const auto needs_it = [&](const Module& other) {
        return std::ranges::count(other->needs, program.modules[module], &ModuleDefinition::Need::module) > 0;
    };
    return !program.modules[module]->roles.empty() || std::ranges::any_of(program.modules, needs_it);
}

/// Turns a leaning body about its middle, for a moveset that may not know how. It then finds room.
void stand_upright(CharacterData& data) {
    const Vec3 swing = rotate(data.leaning_rotation, unit_y) - rotate(data.state.frame, unit_y);
    data.state.placement = {data.state.placement.position + swing * (data.height() / 2), {}};
    data.state.set(placed, true);
    data.overrides.lean = {};
}

}  // namespace

void World::Content::place(CharacterData& data, Vec3 position, std::optional<double> facing) const {
    CharacterState& state = data.state;
    take_off(state, {});
    data.overrides.lean = {};
    data.note_overrides();
    state.placement.position = position;
    if (facing) state.kinematics.facing = wrap_angle(*facing);
    state.set(pinned | crushed | enclosed | touching_wall | touching_ceiling, false);
    state.set(placed, true);
    // Laps of a planet leave the reference frame turned about up, which would turn the facing
    // too.
    if (facing && state.has(gravitates)) {
        state.frame = rotation_between(unit_y, data.gravity_memory.ordinary_up, unit_z);
        data.note_overrides();
    }
    align_with(gravity, data);
    data.cut_trail();
    if (CameraEntry* camera = cameras.of(data.handle.index)) {
        camera->data.cut(camera_stage(), target_of(data),
                         facing ? CameraData::Cut::from_behind : CameraData::Cut::same_angle);
    }
}

Status World::teleport(Character character, Vec3 position, std::optional<double> facing) {
    return edit(content_->find(character),
                {check_position("the position", position),
                 check_number("the facing", facing.value_or(0), -largest_angle, largest_angle)},
                [&](CharacterData& data) { content_->place(data, position, facing); });
}

Status World::launch(Character character, Vec3 velocity) {
    return edit(content_->find(character), {check_velocity("the velocity", velocity)},
                [&](CharacterData& data) {
                    take_off(data.state, velocity);
                    data.state.set(launched, true);
                });
}

Status World::knock_back(Character character, Vec3 velocity, double seconds) {
    return edit(content_->find(character),
                {check_velocity("the velocity", velocity),
                 check_number("the knock-back's time", seconds, 0, longest_knock_back)},
                [&](CharacterData& data) {
                    take_off(data.state, velocity);
                    data.state.set(launched, true);
                    data.state.controls.locked_ticks =
                        static_cast<std::uint16_t>(std::round(seconds * rate()));
                });
}

Status World::force_state(Character character, std::string_view state) {
    return edit(content_->find(character), {}, [&](CharacterData& data) -> Status {
        const Result<std::uint16_t> index = data.program->find_state(state);
        if (!index) return index.error();
        const std::uint8_t module = data.program->states[*index].place.module;
        if ((data.overrides.switched_off >> module & 1U) != 0) {
            return Error{fmt::format("state '{}' belongs to module '{}', which is switched off", state,
                                     data.program->modules[module]->name)};
        }
        data.state.forced = *index;
        return {};
    });
}

Status World::lock_input(Character character, bool locked) {
    return edit(content_->find(character), {},
                [&](CharacterData& data) { data.state.set(input_locked, locked); });
}

Status World::walk_to(Character character, std::optional<Vec3> point, double stick) {
    constexpr double least_stick = 0.001;  // Any less would never arrive.
    return edit(content_->find(character),
                {check_position("the point", point.value_or(Vec3{})),
                 check_number("the stick", stick, least_stick, 1)},
                [&](CharacterData& data) {
                    data.overrides.goal = point.value_or(Vec3{});
                    data.overrides.goal_stick = point ? stick : 0;
                    data.note_overrides();
                });
}

Status World::add_root_motion(Character character, Vec3 displacement, double turn) {
    return edit(content_->find(character),
                {check_position("the root motion", displacement),
                 check_number("the turn", turn, -largest_angle, largest_angle)},
                [&](CharacterData& data) {
                    Overrides& overrides = data.overrides;
                    overrides.root_motion +=
                        rotate(rotation_about(unit_y, overrides.root_turn), displacement);
                    overrides.root_turn += turn;
                    overrides.root_driven = 1;
                    data.note_overrides();
                });
}

Status World::enable_module(Character character, std::string_view module, bool enabled) {
    return edit(content_->find(character), {}, [&](CharacterData& data) -> Status {
        const Result<std::uint8_t> index = data.program->find_module(module);
        if (!index) return index.error();
        if (!enabled && (*index == 0 || is_needed(*data.program, *index))) {
            return Error{fmt::format(
                "module '{}' cannot be switched off, since a character needs it; change the moveset instead",
                module)};
        }
        if (!enabled && data.state.lowered_to > 0) data.state.set(regrows, true);
        const std::uint64_t bit = std::uint64_t{1} << *index;
        data.overrides.switched_off =
            enabled ? data.overrides.switched_off & ~bit : data.overrides.switched_off | bit;
        data.note_overrides();
        return {};
    });
}

Status World::scale_property(Character character, std::string_view property, double factor) {
    return edit(
        content_->find(character), {check_number("the factor", factor, 0, largest_factor)},
        [&](CharacterData& data) -> Status {
            const Result<Program::Number> number = data.program->find_number(property);
            if (!number) return number.error();
            std::vector<PropertyScale> scales = data.scales;
            std::erase_if(scales, [&](const PropertyScale& scale) { return scale.offset == number->offset; });
            if (factor != 1)
                scales.insert(std::ranges::upper_bound(scales, number->offset, {}, &PropertyScale::offset),
                              {number->offset, factor});
            if (const auto tuning = scaled_tuning(*data.program, scales); !tuning) return tuning.error();
            const double height = data.height();
            data.scales = std::move(scales);
            data.retune(height);
            content_->retune_camera(data);
            return {};
        });
}

Status World::set_moveset(Character character, const Moveset& moveset) {
    return edit(content_->find(character), {}, [&](CharacterData& data) -> Status {
        const Result<std::shared_ptr<const Program>> program = program_for(moveset, rate());
        if (!program) return program.error();
        if ((*program)->fingerprint == data.program->fingerprint) {
            if (const auto tuning = scaled_tuning(**program, data.scales); !tuning) return tuning.error();
        } else {
            CharacterState& state = data.state;
            const VitalState fresh{.home = state.placement.position, .home_facing = state.kinematics.facing};
            const VitalState vitals = data.vitals() != nullptr ? *data.vitals() : fresh;
            data.memory = (*program)->memory;
            if ((*program)->vitals) {
                std::memcpy(&data.memory[*(*program)->vitals], &vitals, sizeof vitals);
            } else {
                state.worn = 0;
            }
            data.scales.clear();
            if (data.leans) stand_upright(data);
            data.overrides.switched_off = 0;
            data.note_overrides();
            state.state = (state.placement.grounded() ? (*program)->ground : (*program)->air).state;
            state.forced = StateLink::missing;
            state.set(regrows, state.lowered_to > 0);
            state.writer = CharacterState::host;
            state.set(falls_back, true);
        }
        const double height = data.height();
        content_->gravity.count_walkers(((*program)->surface_gravity ? 1 : 0) -
                                        (data.program->surface_gravity ? 1 : 0));
        data.program_owner = *program;
        data.program = program->get();
        data.retune(height);
        content_->retune_camera(data);
        return {};
    });
}

Status World::set_up(Character character, Vec3 up) {
    return edit(content_->find(character), {check_direction("up", up)}, [&](CharacterData& data) {
        CharacterState& state = data.state;
        const Vec3 old_up = rotate(state.frame, unit_y);
        const Vec3 new_up = normalized(up);
        if (state.has(gravitates)) {
            data.gravity_memory.ordinary_up = new_up;
            if (data.gravity_memory.planet) return;
        }
        // Giving the same up on every tick must not stir the frame by rounding.
        constexpr double same_up = 1e-24;
        if (length_squared(new_up - old_up) < same_up) return;
        data.turn_frame(rotate(inverse(state.frame), new_up));
        state.set(reshaped, true);
        if (dot(old_up, new_up) >= abrupt_turn) return;
        state.placement.position += (old_up - new_up) * (data.height() / 2);
        // A flight that is under way goes on, in the turned frame.
        if (state.placement.grounded()) take_off(state, turned(state.frame, state.kinematics.velocity));
        data.cut_trail();
    });
}

Status World::grant(Character character, Powers powers) {
    return edit(content_->find(character), {}, [&](CharacterData& data) { data.state.granted = powers; });
}

Status World::set_layers(Character character, Layers layers, Layers collides_with) {
    return edit(content_->find(character), {}, [&](CharacterData& data) {
        data.state.layers = layers;
        data.state.collides_with = collides_with;
        data.cache.clear();
        data.may_overlap = true;
        content_->crowded.reset();
    });
}

}  // namespace gambol
