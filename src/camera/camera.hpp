// One camera: the state that snapshots hold, its tick, and the view that comes of it.
#pragma once

#include "camera/aim.hpp"
#include "camera/boom.hpp"
#include "camera/relief.hpp"
#include "camera/volumes.hpp"
#include "gambol/input.hpp"

namespace gambol {

/// Plain bytes with no padding. What every tick reads comes first.
struct CameraState {
    LookInput input;
    Orbit orbit;
    Aim aim;
    Relief relief;
    Boom boom;
    Placing wanted;                                ///< Before the level stopped it.
    Vec3 position;                                 ///< After.
    double height = 0, speed = 0, fall_speed = 0;  ///< The subject's.
    double shake = 0;
    CameraVolume volume;
    double volume_blend = 0;  ///< Kept here, as the volume may be gone by the time that it is left.
    std::uint32_t cuts = 0, handovers = 0;
    Layers layers = 0;
    std::int16_t rig = 0;
    std::uint8_t just_cut = 0;  ///< No tick has run since, so the subject may yet be moved to find room.
    std::uint8_t directed = 0;  ///< The host's shot is on show.

    Blend rig_blend, host_blend;
    Vec3 eye;  ///< The fixed rig's.
    Placing host_shot;
};

static_assert(detail::PlainMemory<CameraState>);

/// The world as a camera sees it.
struct CameraStage {
    const Scene& scene;
    const Volumes& volumes;
    double dt;
};

class CameraData {
public:
    enum class Cut : std::uint8_t {
        in_place,     ///< Only the rig has changed.
        same_angle,   ///< The subject is somewhere else.
        from_behind,  ///< It also faces another way.
    };

    // camera.cpp

    /// Takes the settings that volumes then change. The next tick uses them.
    void retune(const CameraTuning& tuning);
    /// `input` must be finite.
    void take_input(const Input& input);
    void restore(const CameraState& saved, const CameraStage& stage);
    void shift(Vec3 offset);
    /// Puts it where it would come to rest.
    void cut(const CameraStage& stage, const Target& target, Cut kind);
    void tick(const CameraStage& stage, const Target& target);

    // view.cpp

    void direct(const Scene& scene, const std::optional<Shot>& shot, double seconds);
    /// `share` is how far from the tick before the last to the last.
    View view(const Scene& scene, double share) const;

    CameraState state;

private:
    /// What frames between two ticks start from. No tick reads it.
    struct Trail {
        Placing placing;
        Vec3 pivot;
        double shake = 0, host_blend = 0;
    };

    // camera.cpp
    std::optional<double> choose_rig(const CameraStage& stage, const Target& target);
    void notice_teleport(const CameraStage& stage, const Target& target);
    void settle(const CameraStage& stage, const Target& target, Cut kind);
    void blend_rigs(const Placing& wanted, Vec3 pivot, double seconds, const Allowance& allowance);
    void keep_clear(const Scene& scene, const Target& target, Vec3 pivot);
    void keep_off_see_through(const Scenery& level);
    void note(const Target& target);

    // rigs.cpp
    void derive(const CameraStage& stage);
    std::optional<double> change_rig(const CameraStage& stage, CameraVolume next);
    void settle_rig(const CameraStage& stage, const Target& target, Cut kind);
    void run_rig(const Scene& scene, const Target& target, bool is_new, Allowance& allowance);
    void turn_set_rig(const Target& target, Allowance& allowance);
    Placing place(const Target& target);
    Vec3 pivot_of(const Target& target) const;
    Relief::Arm arm_of(const Target& target) const {
        return {pivot_of(target), state.orbit.frame, lens_.distance * target.height};
    }

    // view.cpp
    Placing shown(const Scene& scene, Vec3 pivot, double share) const;

    Scenery scenery(const Scene& scene, double field_of_view) const {
        return {scene, state.layers, lens_.radius_for(field_of_view)};
    }
    Placing placing() const {
        return {state.position, state.wanted.frame, state.wanted.pitch, state.wanted.field_of_view};
    }
    void cut_trail() { trail_ = {placing(), state.boom.pivot, state.shake, state.host_blend.left}; }

    Trail trail_;
    Lens lens_{};
    CameraTuning tuning_{};
};

}  // namespace gambol
