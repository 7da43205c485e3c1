#include "character/character.hpp"

#include <algorithm>
#include <cstring>

namespace gambol {
namespace {

const Property* number_at(const Program& program, std::uint64_t offset) {
    for (std::size_t module = 0; module < program.modules.size(); ++module) {
        for (const ModuleDefinition::Field& field : program.modules[module]->fields) {
            const bool here = program.places[module].tuning + field.offset == offset;
            if (here && field.property.kind == PropertyKind::number) return &field.property;
        }
    }
    return nullptr;
}

/// For a product of unit rotations, which only rounding keeps from being one: a step of Newton's method.
GAMBOL_INLINE Quat renormalized(Quat q) {
    const double scale = 1.5 - (q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w) / 2;
    return {q.x * scale, q.y * scale, q.z * scale, q.w * scale};
}

/// Scaled down first, so that no length overflows.
Vec2 within_unit_circle(Vec2 stick) {
    if (stick.x * stick.x + stick.y * stick.y <= 1) return {stick.x + 0.0, stick.y + 0.0};
    const Vec3 unit = normalized(Vec3{stick.x, 0, stick.y} / std::max(std::abs(stick.x), std::abs(stick.y)));
    return {unit.x + 0.0, unit.z + 0.0};
}

}  // namespace

void CharacterData::take_input(const Input& input) {
    PendingInput& controls = state.controls;
    if (const Vec2 move = within_unit_circle(input.move); !(move == controls.move)) {
        controls.move = move;
        stick_heading = heading({move.x, 0, move.y});
    }
    controls.view_heading = static_cast<float>(wrap_angle(input.view_heading));
    controls.view_pitch = static_cast<float>(std::clamp(input.view_pitch, -90.0, 90.0));
    controls.taps |= input.held() & ~controls.held;
    controls.held = input.held();
}

void CharacterData::note_overrides() {
    state.set(CharacterState::overridden, !(overrides == Overrides{}));
    leans = !(overrides.lean == Quat{});
    if (leans) leaning_rotation = state.frame * overrides.lean;
}

void CharacterData::derive() {
    if (!scales.empty()) own_tuning = *scaled_tuning(*program, scales);
    tuning = scales.empty() ? program->tuning.data() : own_tuning.data();
    state.scale_count = static_cast<std::uint16_t>(scales.size());
    hull = Hull(motor(), height());
    may_overlap = true;
}

void CharacterData::retune(double old_height) {
    derive();
    if (height() <= old_height) return;
    state.lowered_to = old_height;
    state.set(CharacterState::regrows, true);
    derive();
}

void CharacterData::turn_frame(Vec3 up) {
    Quat turn = rotation_between(unit_y, up, up.y < 0 ? direction(state.kinematics.facing) : unit_z);
    state.frame = renormalized(state.frame * turn);
    if (leans) note_overrides();
    Float3& normal = state.placement.footing.normal;
    if (!state.placement.grounded() || leans) return;
    normal = to_floats(rotate(inverse(turn), to_doubles(normal)));
    state.kinematics.velocity.y = climb_along(state.placement.footing, state.kinematics.velocity);
}

void CharacterData::shift(Vec3 offset) {
    state.placement.position += offset;
    trail.position += offset;
    if (VitalState* kept = vitals()) kept->home += offset;
    if (overrides.goal_stick > 0) overrides.goal += offset;
}

Touch touch_of(const Scene& scene, const FaceKey& key) {
    if (!scene.holds(key.body)) return {to_doubles(key.normal)};
    return {to_doubles(key.normal), key.body, key.face, scene.label(key.body.index, key.face)};
}

Result<std::vector<std::byte>> scaled_tuning(const Program& program, std::span<const PropertyScale> scales) {
    std::vector<std::byte> tuning = program.tuning;
    const double old_size = body_in(tuning).scale;
    for (const PropertyScale& scale : scales) {
        const Property* property = number_at(program, scale.offset);
        if (property == nullptr) return Error{"a scaled property is not among this moveset's"};
        double value = 0;
        std::memcpy(&value, &tuning[scale.offset], sizeof value);
        const double size = is_scaled(*property) ? old_size : 1;
        value = std::clamp(value * scale.factor, property->lowest * size, property->highest * size);
        std::memcpy(&tuning[scale.offset], &value, sizeof value);
    }
    const double growth = body_in(tuning).scale / old_size;
    for (const Program::Place& place : program.places)
        scale_lengths(*program.modules[place.module], tuning.data() + place.tuning, growth);
    if (const Status fits = check_body(body_in(tuning)); !fits) return fits.error();
    return tuning;
}

}  // namespace gambol
