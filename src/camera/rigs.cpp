// The rigs: which one applies, and where each wants the camera before the level has its say.
#include "camera/camera.hpp"

namespace gambol {
namespace {

/// Seconds that a change of `camera.rig` takes, where no volume says.
constexpr double retuning_blend = 0.5;

/// An allowance that any turn fits in.
constexpr Allowance at_once{360};

bool is_turned_by_player(Rig rig) { return rig == Rig::follow || rig == Rig::first_person; }

}  // namespace

void CameraData::derive(const CameraStage& stage) {
    const Volume* volume = stage.volumes.find(state.volume);
    lens_ = volume != nullptr ? Lens(changed(tuning_, volume->changes), volume->pose.rotation, stage.dt)
                              : Lens(tuning_, {}, stage.dt);
}

std::optional<double> CameraData::change_rig(const CameraStage& stage, CameraVolume next) {
    std::optional<double> seconds;
    const Volume* entered = stage.volumes.find(next);
    if (next != state.volume) {
        // Dropping back to a volume that lay beneath it is leaving the higher one.
        const Volume* left = stage.volumes.find(state.volume);
        const bool leaves = entered == nullptr || (left != nullptr && left->priority > entered->priority);
        seconds = leaves ? state.volume_blend : entered->blend;
        state.volume = next;
        state.volume_blend = entered != nullptr ? entered->blend : 0;
    }
    derive(stage);
    if (state.rig != lens_.rig) {
        state.rig = static_cast<std::int16_t>(lens_.rig);
        ++state.handovers;
        state.orbit.tilt = 0;
        state.relief = {};
        seconds = seconds.value_or(retuning_blend);
    }
    if (seconds) state.eye = entered != nullptr ? entered->eye.value_or(state.position) : state.position;
    return seconds;
}

void CameraData::settle_rig(const CameraStage& stage, const Target& target, Cut kind) {
    state.orbit.settle(lens_, target);
    if (kind == Cut::from_behind) state.orbit.put_behind(lens_, target);
    state.aim.settle(lens_, target);
    state.relief = {};

    // A fixed rig with no eye of its own stands where the follow rig would.
    const Volume* volume = stage.volumes.find(state.volume);
    if (kind != Cut::in_place && (volume == nullptr || !volume->eye)) {
        const Vec3 forward = axes_of(lens_, state.orbit.frame, tuning_.pitch).forward;
        state.eye = state.aim.point() - forward * (lens_.distance * target.height);
    }
    Allowance allowance = at_once;
    if (!is_turned_by_player(lens_.kind())) turn_set_rig(target, allowance);
    if (lens_.kind() == Rig::follow && lens_.collides)
        state.relief.settle(lens_, scenery(stage.scene, lens_.field_of_view), target, arm_of(target));
}

/// A rig that `is_new` takes its angle at once, and leaves the turn to the blend.
void CameraData::run_rig(const Scene& scene, const Target& target, bool is_new, Allowance& allowance) {
    Vec3 last_aim = state.aim.point();
    state.aim.follow(lens_, target);
    state.orbit.follow_up(lens_, target, allowance);
    if (is_turned_by_player(lens_.kind()) && state.directed == 0) {
        state.orbit.look(lens_, target, state.input);
        state.orbit.swing(lens_, target, state.aim.run, allowance);
    }
    state.input.turn = {};
    state.input.recentre_pressed = 0;

    if (lens_.kind() == Rig::follow) {
        const Relief::Arm arm = arm_of(target);
        state.relief.feel(lens_, scenery(scene, lens_.field_of_view), target, arm, state.boom.is_hemmed_in());
        state.relief.ease(lens_, target, state.aim.point() - last_aim, arm.length, allowance);
    } else if (lens_.kind() != Rig::first_person) {
        Allowance whole = at_once;
        turn_set_rig(target, is_new ? whole : allowance);
    }
}

void CameraData::turn_set_rig(const Target& target, Allowance& allowance) {
    if (lens_.kind() == Rig::fixed && lens_.tracks) {
        state.orbit.look_along(lens_, state.aim.point() - state.eye, allowance);
    } else {
        const bool faces_plane = lens_.kind() == Rig::side_on && target.side_forward != Vec3{};
        state.orbit.turn_to(faces_plane ? target.side_forward : lens_.side_forward, allowance);
        state.orbit.tilt = 0;
    }
}

Placing CameraData::place(const Target& target) {
    const Quat& frame = state.orbit.frame;
    const double tilted = state.orbit.pitch(lens_);
    if (lens_.kind() == Rig::first_person) return {state.aim.point(), frame, tilted, lens_.field_of_view};
    if (lens_.kind() == Rig::fixed) {
        const double pitch = lens_.pitch + state.orbit.tilt;
        const double distance = length(state.aim.point() - state.eye);
        state.aim.keep_in_picture(target, axes_of(lens_, frame, pitch), distance, lens_.spread);
        return {state.eye, frame, pitch, lens_.field_of_view};
    }
    const double pitch = std::clamp(tilted + state.relief.pitch, lens_.lowest_pitch, lens_.highest_pitch);
    const double field_of_view = lens_.field_of_view_at(tilted);
    const double distance = lens_.distance_at(tilted) * target.height;
    Axes axes = axes_of(lens_, frame, pitch);
    if (lens_.kind() == Rig::side_on && target.centre != Vec3{}) {
        state.aim.lag = target.feet + target.centre - state.aim.goal;
    } else {
        state.aim.keep_in_picture(target, axes, distance, lens_.spread_of(field_of_view));
    }
    return {state.aim.point() - axes.forward * distance, frame, pitch, field_of_view};
}

/// Within the body, and far enough below its top that the sphere is clear wherever the body is.
Vec3 CameraData::pivot_of(const Target& target) const {
    const double highest =
        std::max(target.body_height - lens_.radius - 2 * camera_skin, target.body_height / 2);
    return target.feet + target.body_up * std::min(lens_.pivot_height * target.body_height, highest);
}

}  // namespace gambol
