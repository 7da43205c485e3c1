// The body's properties, as the module that every moveset starts with.
#include <fmt/format.h>

#include <cstring>

#include "character/program.hpp"
#include "motor/hull.hpp"

namespace gambol {
namespace {

struct MotorModule : MotorSettings {
    static void declare(Declaration<MotorModule>& module) {
        module.story("gambol's own: a capsule that stands on a cone.",
                     "Every moveset has it, and every state moves the body through it. It walks up anything "
                     "lower than `step_height`, stands on ground up to `slope_limit`, follows a drop of up "
                     "to `ground_snap`, and slides along whatever else it meets. It has no speed of its own: "
                     "those are the other modules'.\n\n"
                     "`facing` says what turns the body, and some modules work with only one of its choices. "
                     "To fit a character to a level of other proportions, change `scale` alone.");
        module.property(&MotorModule::height,
                        {"height", Unit::length, 1.6, 0.1, 20, "From the feet to the top of the head."});
        module.property(&MotorModule::crouch_height, {"crouch_height", Unit::length, 0.9, 0.05, 20,
                                                      "The lowest gap that a crouching body gets through."});
        module.flag(
            &MotorModule::crouch_narrows, "crouch_narrows", true,
            "Whether a crouch that is low for the radius narrows the body. Off, it keeps its width, and "
            "rises more abruptly over high steps.");
        module.property(&MotorModule::radius,
                        {"radius", Unit::length, 0.3, 0.02, 10, "How far the body's axis stays from walls."});
        module.property(&MotorModule::step_height,
                        {"step_height", Unit::length, 0.3, 0, 10,
                         "The highest kerb or stair that is walked up without a jump."});
        module.property(&MotorModule::slope_limit,
                        {"slope_limit", Unit::angle, 45, 0, steepest_floor,
                         "The steepest ground that can be stood on. Anything steeper is a wall."});
        module.property(&MotorModule::ground_snap, {"ground_snap", Unit::length, 0.3, 0, 10,
                                                    "The deepest drop that is walked down without a fall."});
        module.property(&MotorModule::ledge_hold,
                        {"ledge_hold", Unit::none, 0.9, 0, 0.95,
                         "How far past a ledge the feet still hold, as a share of the radius."});
        module.choice(&MotorModule::facing, "facing", {"states", "movement", "view"},
                      "What turns the body: its states, the stick's direction, or the camera's.");
        module.property(&MotorModule::turn_rate,
                        {"turn_rate", Unit::turn_rate, 720, 0, 100'000,
                         "How fast the body turns toward the stick, with facing by movement."});
        module.flag(&MotorModule::lean_steers, "lean_steers", false,
                    "Whether the stick and the camera turn with a body that runs up a wall or round a loop.");
        module.property(
            &MotorModule::mass,
            {"mass", Unit::none, 70, 0, 1e6,
             "In kg: how hard the body barges into a physics engine's loose bodies, and weighs on "
             "them."});
        module.property(&MotorModule::push_force,
                        {"push_force", Unit::none, 600, 0, 1e7,
                         "In newtons: how hard it keeps pushing such a body, and holds out against one."});
        module.property(&MotorModule::scale,
                        {"scale", Unit::none, 1, 0.05, 20,
                         "Resizes the whole character: its body, and every length, speed and acceleration of "
                         "its moves and camera. Times and angles stay."});
    }
};

}  // namespace

const Module& motor_module() {
    static const Module module =
        make_module<MotorModule>("motor", "The body: its size, and what it can walk on.");
    return module;
}

MotorSettings body_in(std::span<const std::byte> tuning) {
    MotorSettings body{};
    std::memcpy(&body, tuning.data(), sizeof body);
    return body;
}

bool is_scaled(const Property& property) {
    const Unit unit = property.unit;
    return (unit == Unit::length || unit == Unit::speed || unit == Unit::acceleration) &&
           property.game_unit.symbol.empty();
}

void scale_lengths(const ModuleDefinition& module, std::byte* tuning, double factor) {
    for (const auto& [property, offset] : module.fields) {
        if (!is_scaled(property)) continue;
        double value = 0;
        std::memcpy(&value, tuning + offset, sizeof value);
        value *= factor;
        std::memcpy(tuning + offset, &value, sizeof value);
    }
}

Status check_body(const MotorSettings& settings) {
    if (2 * settings.radius > settings.height) {
        return Error{
            fmt::format("motor.radius of {} m does not fit motor.height of {} m; the radius can be at most "
                        "half the height",
                        settings.radius, settings.height)};
    }
    if (settings.step_height > settings.height - settings.radius) {
        return Error{
            fmt::format("motor.step_height of {} m reaches the head; it can be at most motor.height less "
                        "motor.radius, {:g} m",
                        settings.step_height, settings.height - settings.radius)};
    }
    return {};
}

}  // namespace gambol
