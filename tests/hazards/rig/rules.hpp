// The rules that hold on every tick of every scene.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hazards/rig/stage.hpp"

namespace gambol::hazards {

/// The test character's.
inline constexpr double gravity = 20, jump_speed = 8, jump_apex = 1.6;

/// A tick's input. The drive is the horizontal velocity asked for.
struct Control {
    Vec3 drive{};
    bool jump = false, crouch = false;
    bool operator==(const Control&) const = default;
};

/// A character after a tick, in the scene's space.
struct Sample {
    Control control{};
    Vec3 position{}, velocity{}, move{}, up{}, forward{}, ground_normal{};
    Quat frame{};
    double height = 0;
    bool grounded = false;
    bool interrupted = false;  ///< The host stepped in after this tick.
    std::string_view state{};
    int wall_hits = 0, ceiling_hits = 0;
    bool crushed = false, stuck = false;
    std::optional<double> landing{};  ///< The speed of the fall, on the tick that ends it.
};

using Path = std::vector<Sample>;

struct Fault {
    std::string kind, detail;
};

/// What the rules need to know besides the path.
struct Circumstances {
    const Stage* stage = nullptr;
    double dt = 0;
    /// The test character asks for exactly its drive. Any other moveset is only held to loose bounds.
    bool plain = true;
    double push_speed = 0;  ///< How fast a solid or another character may move the body.
    bool excused = false;   ///< The scene forces an overlap.
    std::vector<Pose> parts_before{}, parts_after{};
};

/// Judges the last tick of a path, and returns its gravest fault.
std::optional<Fault> judge(std::span<const Sample> path, const Circumstances& circumstances);

/// Whether the last tick was driven and stayed put, although the oracle finds a way ahead.
bool snagged(const Sample& last, const Stage& stage);

}  // namespace gambol::hazards
