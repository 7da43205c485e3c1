// A moveset as it is edited, and the step that makes a Program of it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "character/program.hpp"

namespace gambol {

struct Recipe {
    struct Value {
        double number = 0;  ///< For a button, its index, and for a list its length.
        std::vector<std::string> names{};
    };

    /// `motor`, then the others by name, so that nothing depends on the order in which they were added.
    std::vector<Module> modules;
    /// For each module, one for each of its fields. Copies share them, so that an edit copies one module's.
    std::vector<std::shared_ptr<const std::vector<Value>>> values;
    std::vector<std::string> buttons;
    Scale scale;

    const Value& value(std::size_t module, std::size_t field) const { return (*values[module])[field]; }
    /// The button that a module's property of this name is bound to, if it or one that it needs has one.
    std::optional<Button> binding(std::size_t module, std::string_view property) const;
};

/// Refuses modules that cannot work together, naming both sides.
Status check_recipe(const Recipe& recipe);

/// For a recipe that has passed check_recipe(). Fails if the motor's values make no body.
Result<std::shared_ptr<const Program>> lay_out(const Recipe& recipe);

}  // namespace gambol
