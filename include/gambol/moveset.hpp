// A list of modules with their property values: what makes one character feel unlike another.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/input.hpp"
#include "gambol/module.hpp"
#include "gambol/result.hpp"

namespace gambol {

inline constexpr std::size_t most_modules = 64;
inline constexpr double lowest_rate = 1, highest_rate = 1000;
inline constexpr double shortest_length_unit = 1e-6, longest_length_unit = 1000;  ///< In metres.

/// The clock and the ruler that a moveset was made for.
struct Scale {
    double rate = 60;        ///< Ticks a second.
    bool pinned = false;     ///< Refuses any other rate, as a copy of a game must.
    double length_unit = 1;  ///< Metres in one of the game's own units.
};

struct Program;

/// A value: copies are cheap, and changing one leaves the others alone. It always holds the `motor` module.
/// It may be unfinished while it is edited; check() says whether a character can use it.
class Moveset {
public:
    Moveset();
    // Moving copies, so that no moveset is ever left hollow.
    Moveset(const Moveset&) = default;
    Moveset& operator=(const Moveset&) = default;

    /// Adds a module with its defaults, and any that it needs, or refuses a malformed one. Adding the same
    /// one again changes nothing.
    [[nodiscard]] Status add(const Module& module);
    [[nodiscard]] Status remove(std::string_view module);
    bool holds(const Module& module) const;

    /// `property` is "module.property". A number is in the property's unit.
    [[nodiscard]] Status set(std::string_view property, double value);
    /// From text: "20", "20 m/s^2", "true", a choice, a button's name, or a list such as "jump, fall".
    /// In a list of parts, "..." stands for those already there that it does not name.
    [[nodiscard]] Status set(std::string_view property, std::string_view value);
    /// A number, 0 or 1 for a flag, the index of a choice or a button, or the length of a list.
    Result<double> get(std::string_view property) const;
    /// As text that set() reads back to the same value.
    Result<std::string> get_text(std::string_view property) const;

    [[nodiscard]] Status set_scale(const Scale& scale);
    Scale scale() const;
    /// The body, at `motor.scale`.
    MotorSettings body() const;

    /// Refuses a list that cannot work, naming both sides.
    [[nodiscard]] Status check() const;

    /// `motor`, then the others by name, which is also the order of their hooks. Valid until the next edit.
    std::span<const Module> modules() const;
    /// In the order of their indices: jump, crouch, action, then the modules' own.
    std::span<const std::string> buttons() const;
    Result<Button> button(std::string_view name) const;

    /// The name of the button that a trigger or a cue of one of its modules stands for.
    std::string button_for(const Module& module, std::string_view property) const;

    /// The input of each tick of a state's demonstration.
    Result<std::vector<Input>> demonstration(std::string_view state, double rate) const;

    /// For the library's own use. Null unless check() passes.
    std::shared_ptr<const Program> program() const;

private:
    struct Content;
    std::shared_ptr<const Content> content_;
};

std::span<const Module> built_in_modules();
/// The module of that name, among the built-in ones and then `own`.
Result<Module> find_module(std::string_view name, std::span<const Module> own = {});

std::span<const std::string_view> built_in_presets();
/// A built-in preset.
Result<Moveset> preset(std::string_view name);

}  // namespace gambol
