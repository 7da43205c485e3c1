// A moveset that has passed its checks, laid out for the tick. Immutable, and shared by its characters.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/module.hpp"
#include "gambol/moveset.hpp"
#include "math/word_limits.hpp"

namespace gambol {

struct Program {
    /// Where a module's tuning and memory start in their blocks, and its bit in a character's switches.
    struct Place {
        std::uint32_t tuning = 0, memory = 0;
        std::uint8_t module = 0;
        std::uint8_t family = 0;  ///< From 1; modules that name none share one.
    };
    struct State {
        ModuleDefinition::Question can_start = nullptr;
        ModuleDefinition::Hook enter = nullptr, run = nullptr, leave = nullptr;
        Place place;
        int priority = 0, running_priority = 0;
        std::uint16_t trigger = 0;  ///< The button's bit, or 0.
        Traits traits = 0;
        const StateSettings* settings = nullptr;
        ModuleDefinition::Progress progress = nullptr;
    };
    struct Modifier {
        ModuleDefinition::Hook hook = nullptr;
        Place place;
    };
    /// What a tick asks and runs, besides its state.
    struct Schedule {
        std::vector<std::uint16_t>
            candidates;  ///< The states with can_start, by falling priority, then name.
        std::vector<std::uint16_t> untriggered;  ///< Those of them that need no press.
        std::vector<Modifier> before, after;
    };
    /// The module that fills a role.
    struct Holder {
        const ModuleDefinition* module = nullptr;
        Place place;
        std::uint16_t state = 0;  ///< Its first, for the movement roles.
    };
    /// A number in the tuning block.
    struct Number {
        const Property* property = nullptr;
        std::uint32_t offset = 0;
    };

    std::vector<Module> modules;  ///< `motor` is first, so the tuning block starts with MotorSettings.
    std::vector<Place> places;    ///< One for each module.
    std::vector<std::byte> tuning, memory;
    std::vector<WordLimits> memory_limits;  ///< What a snapshot may put in each word of the memory.
    std::vector<State> states;              ///< In the order of the modules.
    /// The first leaves out the modules that react to features of a level, and is for a level with none.
    Schedule bare, whole;
    Features reacts_to = 0;
    Holder ground, air;
    Holder gravity;  ///< The air's, unless another module has the role.
    std::optional<Place> surface_gravity;
    std::optional<std::uint32_t> vitals;     ///< Where a VitalState is in the memory.
    std::optional<std::uint32_t> side_view;  ///< And a SideView.
    Scale scale;
    std::vector<std::string> buttons;
    /// Of the modules' names, their states' names, the sizes of their memory, and the buttons. Not of tuning.
    std::uint64_t fingerprint = 0;

    const Schedule& schedule_for(Features features) const {
        return (features & reacts_to) != 0 ? whole : bare;
    }

    // These name the nearest valid ones when they fail.
    Result<std::uint16_t> find_state(std::string_view name) const;
    Result<std::uint8_t> find_module(std::string_view name) const;
    Result<Number> find_number(std::string_view property) const;
};

/// The `motor` module, whose tuning is MotorSettings.
const Module& motor_module();
/// The module whose tuning is SurfaceGravitySettings.
const Module& surface_gravity_module();
/// From the start of a program's tuning.
MotorSettings body_in(std::span<const std::byte> tuning);
/// Whether `motor.scale` multiplies it.
bool is_scaled(const Property& property);
/// Multiplies those of a module's numbers.
void scale_lengths(const ModuleDefinition& module, std::byte* tuning, double factor);
/// Refuses sizes that make no body, such as a radius of over half the height.
Status check_body(const MotorSettings& settings);

}  // namespace gambol
