#include "camera/tuning.hpp"

#include <algorithm>

#include "character/definition.hpp"
#include "character/program.hpp"
#include "properties/values.hpp"

namespace gambol {
namespace {

struct CameraModule : CameraTuning {
    using Self = CameraModule;

    static void declare_framing(Declaration<Self>& module) {
        module.choice(&Self::rig, "rig", {"follow", "side_on", "fixed", "first_person"},
                      "How the camera is placed: on an arm that the player turns, at a set heading, at a set "
                      "point, or in the head.");
        module.property(&Self::distance, {"distance", Unit::none, 6, 0.5, 100,
                                          "The length of the arm, in heights of the character."});
        module.property(&Self::pivot_height, {"pivot_height", Unit::none, 0.75, 0.1, 1,
                                              "The point that is kept in sight, in heights above the feet."});
        module.property(&Self::field_of_view, {"field_of_view", Unit::angle, 55, 5, 120,
                                               "From the bottom of the picture to its top."});
        module.property(&Self::near_plane,
                        {"near_plane", Unit::length, 0.1, 0.001, 5,
                         "Where the game starts to draw. The camera keeps it out of walls."});
        module.property(&Self::pitch, {"pitch", Unit::angle, 20, -steepest_pitch, steepest_pitch,
                                       "How far the camera looks down, until the player tilts it."});
        module.property(&Self::lowest_pitch,
                        {"lowest_pitch", Unit::angle, -30, -steepest_pitch, steepest_pitch,
                         "The furthest that the player can tilt the view up."});
        module.property(&Self::highest_pitch,
                        {"highest_pitch", Unit::angle, 80, -steepest_pitch, steepest_pitch,
                         "The furthest that the player can tilt the view down."});
        module.property(&Self::low_distance_share, {"low_distance_share", Unit::none, 0.45, 0.1, 1,
                                                    "The share of the arm left at the lowest pitch."});
        module.property(&Self::high_distance_share, {"high_distance_share", Unit::none, 1.15, 1, 4,
                                                     "What the arm grows to at the highest pitch."});
        module.property(&Self::low_field_of_view,
                        {"low_field_of_view", Unit::angle, 10, 0, 45,
                         "How much wider the view is at the lowest pitch, to show more sky."});
    }

    static void declare_following(Declaration<Self>& module) {
        module.property(&Self::across_half_life,
                        {"across_half_life", Unit::time, 0.08, 0, 10,
                         "How long the camera takes to make up half its lag along the ground."});
        module.property(&Self::along_half_life, {"along_half_life", Unit::time, 0.2, 0, 10,
                                                 "The same, up and down: longer smooths stairs and bumps."});
        module.property(&Self::look_ahead, {"look_ahead", Unit::time, 0.2, 0, 10,
                                            "The camera aims at where the run will be after this long."});
        module.property(&Self::look_ahead_limit, {"look_ahead_limit", Unit::none, 1, 0, 20,
                                                  "The furthest that it aims ahead, in heights."});
        module.property(&Self::band_below,
                        {"band_below", Unit::none, 0.25, 0, 20,
                         "How far a fall goes below its take-off before the camera follows, in heights."});
        module.property(
            &Self::band_above,
            {"band_above", Unit::none, 2, 0, 20,
             "How high a jump goes before the camera follows, in heights. Lower jumps do not bob."});
        module.choice(&Self::up, "up", {"follow", "fixed", "view"},
                      "What the picture is level against: the character's up, the up that it began with, or "
                      "one that turns only as the view does, so that the character may be upside down.");
        module.property(&Self::up_half_life,
                        {"up_half_life", Unit::time, 0.15, 0, 10,
                         "How long the camera takes to make half of a turn of gravity."});
        module.property(&Self::up_rate, {"up_rate", Unit::turn_rate, 180, 0, 10'000,
                                         "The fastest that it turns with gravity."});
        module.property(&Self::turn_rate_limit,
                        {"turn_rate_limit", Unit::turn_rate, 260, 1, 10'000,
                         "The fastest that it turns by itself, for all reasons together."});
        module.property(&Self::auto_yaw_rate,
                        {"auto_yaw_rate", Unit::turn_rate, 60, 0, 10'000,
                         "How fast it swings behind a run across the view. 0 leaves turning to the player."});
        module.property(&Self::auto_yaw_delay,
                        {"auto_yaw_delay", Unit::time, 1.5, 0, 600,
                         "How long it waits to do so after the player has turned it."});
        module.property(&Self::auto_yaw_speed, {"auto_yaw_speed", Unit::speed, 6, 0.01, 1000,
                                                "The run at which that swing reaches its full rate."});
    }

    static void declare_looking(Declaration<Self>& module) {
        module.property(&Self::yaw_rate, {"yaw_rate", Unit::turn_rate, 180, 0, 10'000,
                                          "How fast a full look stick turns the view."});
        module.property(&Self::pitch_rate, {"pitch_rate", Unit::turn_rate, 120, 0, 10'000,
                                            "How fast a full look stick tilts it."});
        module.property(&Self::look_dead_zone, {"look_dead_zone", Unit::none, 0.15, 0, 0.9,
                                                "A smaller push of the look stick is ignored."});
        module.property(&Self::look_curve, {"look_curve", Unit::none, 2, 0.25, 8,
                                            "Higher gives finer aim near the middle of the look stick."});
        module.flag(&Self::invert_x, "invert_x", false, "The look stick turns the view the other way.");
        module.flag(&Self::invert_y, "invert_y", false, "The look stick tilts the view the other way.");
        module.property(&Self::recentre_time, {"recentre_time", Unit::time, 0.4, 0, 10,
                                               "How long a press of recentre takes to swing it behind."});
    }

    static void declare_collision(Declaration<Self>& module) {
        module.flag(&Self::collides, "collides", true,
                    "Whether the level stops the camera. Off suits a side view through an open wall.");
        module.property(&Self::collision_radius,
                        {"collision_radius", Unit::length, 0.25, 0.001, 10,
                         "How far it stays from walls, or further if the near plane needs that."});
        module.property(
            &Self::sight_time,
            {"sight_time", Unit::time, 0.2, 0, 10,
             "How long something may hide the character before the camera moves in front of it."});
        module.property(&Self::return_delay, {"return_delay", Unit::time, 0.2, 0, 10,
                                              "How long it waits before it backs out again."});
        module.property(&Self::return_half_life, {"return_half_life", Unit::time, 0.2, 0, 10,
                                                  "How long it then takes to go half the way."});
        module.property(&Self::return_speed,
                        {"return_speed", Unit::speed, 14, 0.01, 10'000, "The fastest that it backs out."});
        module.property(&Self::slope_limit,
                        {"slope_limit", Unit::angle, 50, 0, 80,
                         "The steepest ground behind it that it rises over. Any steeper shortens the arm."});
    }

    static void declare_other_rigs(Declaration<Self>& module) {
        module.property(&Self::heading, {"heading", Unit::angle, 180, -360, 360,
                                         "The facing along which the side-on rig looks. At 180, +X is to the "
                                         "right. The plane module overrides it."});
        module.property(&Self::side_pitch, {"side_pitch", Unit::angle, 8, -steepest_pitch, steepest_pitch,
                                            "How far the side-on rig looks down."});
        module.flag(&Self::tracks, "tracks", true,
                    "The fixed rig turns to watch the character. Off, it looks as the side-on rig does.");
        module.property(&Self::eye_height, {"eye_height", Unit::none, 0.9, 0.1, 1,
                                            "Where the first-person rig sits, in heights above the feet."});
        module.property(&Self::shake,
                        {"shake", Unit::angle, 2, 0, 30, "The strongest shake. 0 keeps the picture still."});
        module.property(&Self::shake_speed, {"shake_speed", Unit::speed, 25, 0.01, 10'000,
                                             "A landing from a faster fall shakes it."});
    }

    static void declare(Declaration<Self>& module) {
        module.story(
            "The cameras of third-person, side-on and first-person games, with gambol's own rules.",
            "It changes nothing in the character. A camera from `World::add_camera` reads these settings, "
            "and a camera volume overrides any of them while the body is inside. Without the module, the "
            "defaults hold.\n\n"
            "Choose the `rig` first. `distance`, `pitch` and `field_of_view` frame the picture, the "
            "half-lives set how far it lags, and `band_above` is the height of jump that it sits out. "
            "Lengths in heights of the character keep the picture the same when the body is resized.");
        declare_framing(module);
        declare_following(module);
        declare_looking(module);
        declare_collision(module);
        declare_other_rigs(module);
    }
};

}  // namespace

const Module& camera_module() {
    static const Module module =
        make_module<CameraModule>("camera", "The settings of a camera that follows the character.");
    return module;
}

CameraTuning camera_tuning(const Moveset& moveset) {
    const bool has_own = std::ranges::count(moveset.modules(), camera_module()) > 0;
    CameraTuning tuning{};
    for (const ModuleDefinition::Field& field : camera_module()->fields)
        write_field(&tuning, field,
                    has_own ? *moveset.get("camera." + field.property.name) : field.property.initial);
    scale_lengths(*camera_module(), reinterpret_cast<std::byte*>(&tuning), moveset.body().scale);
    return tuning;
}

Result<CameraChange> camera_change(std::string_view property, std::string_view value) {
    const std::string name = "camera." + std::string(property);
    const Result<FieldIndex> index = locate_field({&camera_module(), 1}, name);
    if (!index) return index.error();
    const Result<double> number = read_value(camera_module()->fields[index->field].property, name, value);
    if (!number) return number.error();
    return CameraChange{index->field, *number};
}

CameraTuning changed(CameraTuning tuning, std::span<const CameraChange> changes) {
    for (const auto& [field, value] : changes) write_field(&tuning, camera_module()->fields[field], value);
    return tuning;
}

}  // namespace gambol
