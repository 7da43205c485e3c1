// Checking a module's definition by itself, and finding things in definitions by name.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "gambol/module.hpp"
#include "gambol/result.hpp"

namespace gambol {

/// Refuses a definition that no moveset could use.
Status check_definition(const Module& module);
/// Refuses a name that could not be a button's column in an input script. The error starts with `place`.
Status check_button_name(std::string_view place, std::string_view name);

/// "the ground-movement role", and so on.
std::string_view role_name(Role role);

/// The index of a module. These name the nearest valid ones when they fail.
Result<std::size_t> locate_module(std::span<const Module> modules, std::string_view name);

struct FieldIndex {
    std::size_t module = 0, field = 0;
};
/// From "module.property".
Result<FieldIndex> locate_field(std::span<const Module> modules, std::string_view property);

/// The module with these parts, where "..." stands for its others. An error starts with `place`.
Result<Module> with_parts(const Module& module, std::string_view place, std::vector<std::string> names);

/// Puts a checked value into a module's tuning, in the type of its field.
void write_field(void* tuning, const ModuleDefinition::Field& field, double value);

/// The button property of that name, or null.
const ModuleDefinition::Field* button_field(const ModuleDefinition& module, std::string_view name);

}  // namespace gambol
