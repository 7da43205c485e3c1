// A camera's tick: choose the rig, run it, blend, and keep out of the level.
#include "camera/camera.hpp"

namespace gambol {
namespace {

/// A subject that moves this many heights in a tick, beyond what its speed explains, was teleported.
constexpr double teleport_distance = 4;
/// Straight after a cut, this much is enough: it is the subject finding room where it was put.
constexpr double settling_distance = 0.01;

/// A volume is left only this many heights beyond its edge.
constexpr double volume_margin = 0.2;

/// In degrees. A blend that turns by less does not lead a held stick astray.
constexpr double slight_turn = 5;

/// The strongest shake dies away in this many seconds.
constexpr double shake_time = 0.6;

/// With no room beside a see-through face, the camera looks for some at this many places toward the pivot.
constexpr int places_tried = 8;

}  // namespace

void CameraData::retune(const CameraTuning& tuning) {
    tuning_ = tuning;
    lens_.dt = 0;
}

void CameraData::take_input(const Input& input) {
    LookInput& look = state.input;
    look.stick = input.look;
    // The limits keep any sum of calls finite.
    if (input.turn != Vec2{}) {
        look.turn = {angle_difference(-look.turn.x, angle_difference(0, input.turn.x)),
                     std::clamp(look.turn.y + input.turn.y, -360.0, 360.0)};
    }
    if (input.recentre && look.recentre_held == 0) look.recentre_pressed = 1;
    look.recentre_held = input.recentre ? 1 : 0;
}

void CameraData::restore(const CameraState& saved, const CameraStage& stage) {
    const bool same_lens = saved.volume == state.volume && lens_.dt == stage.dt;
    state = saved;
    if (!same_lens) derive(stage);
    cut_trail();
}

void CameraData::shift(Vec3 offset) {
    for (Vec3* point :
         {&state.aim.goal, &state.aim.feet, &state.boom.position, &state.boom.pivot, &state.wanted.position,
          &state.position, &state.eye, &state.host_shot.position, &trail_.placing.position, &trail_.pivot})
        *point += offset;
}

/// If the rig or the volume changes, this gives the seconds that the change takes.
GAMBOL_INLINE std::optional<double> CameraData::choose_rig(const CameraStage& stage, const Target& target) {
    Vec3 middle = target.feet + target.body_up * (target.body_height / 2);
    const CameraVolume next = stage.volumes.at(middle, state.volume, volume_margin * target.height);
    if (next == state.volume && lens_.dt == stage.dt && state.rig == lens_.rig) return {};
    return change_rig(stage, next);
}

void CameraData::cut(const CameraStage& stage, const Target& target, Cut kind) {
    choose_rig(stage, target);
    if (state.directed == 0) ++state.cuts;
    state.just_cut = 1;
    settle(stage, target, kind);
}

void CameraData::settle(const CameraStage& stage, const Target& target, Cut kind) {
    state.layers = target.layers;
    state.rig_blend = {};
    if (state.directed == 0) state.host_blend = {};
    settle_rig(stage, target, kind);
    state.wanted = place(target);
    const Scenery level = scenery(stage.scene, state.wanted.field_of_view);
    state.boom.reach_freely(pivot_of(target), state.wanted.position);
    if (lens_.collides) state.boom.settle(level, pivot_of(target), state.wanted.position, target.buried != 0);
    keep_off_see_through(level);
    state.fall_speed = 0;
    note(target);
    cut_trail();
}

void CameraData::tick(const CameraStage& stage, const Target& target) {
    cut_trail();
    notice_teleport(stage, target);
    state.layers = target.layers;
    const std::optional<double> change = choose_rig(stage, target);
    if (change == 0) cut(stage, target, Cut::in_place);
    state.just_cut = 0;

    Allowance allowance{lens_.turn_rate_limit * stage.dt};
    run_rig(stage.scene, target, change.has_value(), allowance);
    Vec3 pivot = pivot_of(target);
    blend_rigs(place(target), pivot, change.value_or(0), allowance);
    keep_clear(stage.scene, target, pivot);

    if (state.host_blend.left > 0) state.host_blend.advance(stage.dt);
    if (state.shake > 0) state.shake = std::max(state.shake - stage.dt / shake_time, 0.0);
    note(target);
}

void CameraData::notice_teleport(const CameraStage& stage, const Target& target) {
    const double slack = (state.just_cut != 0 ? settling_distance : teleport_distance) * target.height;
    const double travel_squared = length_squared(target.feet - state.aim.feet);
    if (travel_squared <= slack * slack) return;
    const double reach = slack + 2 * stage.dt * std::max(state.speed, length(target.velocity));
    if (travel_squared > reach * reach) cut(stage, target, Cut::same_angle);
}

/// Starts a blend of this many seconds, if that is more than 0.
void CameraData::blend_rigs(const Placing& wanted, Vec3 pivot, double seconds, const Allowance& allowance) {
    Blend& blend = state.rig_blend;
    if (seconds > 0) {
        state.wanted.position += pivot - state.boom.pivot;
        blend = Blend(state.wanted, wanted, pivot, seconds);
        if (blend.angle > slight_turn) ++state.handovers;
    } else if (blend.left > 0) {
        blend.advance_gently(lens_.dt, allowance.left);
    }
    state.wanted = blend.left > 0 ? blend.applied(wanted, pivot, blend.left) : wanted;
}

void CameraData::keep_clear(const Scene& scene, const Target& target, Vec3 pivot) {
    const Scenery level = scenery(scene, state.wanted.field_of_view);
    if (!lens_.collides) state.boom.reach_freely(pivot, state.wanted.position);
    const bool leapt =
        lens_.collides && state.boom.extend(lens_, level, pivot, state.wanted.position, target.buried != 0);
    keep_off_see_through(level);
    if (leapt) {
        trail_.placing = placing();
        trail_.placing.position += trail_.pivot - state.boom.pivot;
    }
}

/// The boom looks through such faces, and so may leave the camera in one.
void CameraData::keep_off_see_through(const Scenery& level) {
    state.position = state.boom.position;
    if (!level.scene.has_see_through() || !lens_.collides) return;
    std::optional<Vec3> clear;
    for (int place = 0; !clear && place <= places_tried; ++place)
        clear = level.clear_place(lerp(state.position, state.boom.pivot, 1.0 * place / places_tried), true);
    state.position = clear.value_or(state.position);
}

void CameraData::note(const Target& target) {
    if (target.grounded != 0 && state.fall_speed > lens_.shake_speed)
        state.shake = std::min(state.shake + state.fall_speed / (2 * lens_.shake_speed), 1.0);
    state.height = target.height;
    state.speed = length(target.velocity);
    state.fall_speed = target.grounded != 0 ? 0 : -dot(target.velocity, target.up);
}

}  // namespace gambol
