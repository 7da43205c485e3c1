#include "character/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "character/definition.hpp"
#include "gambol/wording.hpp"

namespace gambol {
namespace {

std::set<std::string_view> state_names(std::initializer_list<std::span<const Module>> lists) {
    std::set<std::string_view> names;
    for (const std::span<const Module> modules : lists) {
        for (const Module& module : modules) {
            for (const auto& state : module->states) names.insert(state.settings.name);
        }
    }
    return names;
}

Status check_role(const Recipe& recipe, Role role) {
    std::vector<std::string> holders;
    for (const Module& module : recipe.modules) {
        if (std::ranges::count(module->roles, role) > 0) holders.push_back(module->name);
    }
    if (holders.size() > 1) {
        return Error{fmt::format("{} and {} both fill {}; remove one of them", holders[0], holders[1],
                                 role_name(role))};
    }
    if (!holders.empty() || role == Role::gravity) return {};

    std::vector<std::string> names;
    for (const Module& module : recipe.modules) names.push_back(module->name);
    return Error{fmt::format("{} is empty, as it is not filled by {}; add a module that fills it",
                             role_name(role), list_of(names))};
}

Status check_roles(const Recipe& recipe) {
    for (const Role role : {Role::ground_movement, Role::air_movement, Role::gravity}) {
        if (Status status = check_role(recipe, role); !status) return status;
    }
    return {};
}

Status check_facing(const Recipe& recipe) {
    const std::size_t field = locate_field(recipe.modules, "motor.facing")->field;
    const std::vector<std::string>& choices = motor_module()->fields[field].property.choices;
    const auto chosen = static_cast<std::size_t>(recipe.value(0, field).number);
    for (const Module& module : recipe.modules) {
        const auto works_with = [&](std::size_t choice) { return (module->facings >> choice & 1U) != 0; };
        if (works_with(chosen)) continue;
        std::vector<std::string> wanted;
        for (std::size_t choice = 0; choice < choices.size(); ++choice) {
            if (works_with(choice)) wanted.push_back('"' + choices[choice] + '"');
        }
        return Error{fmt::format("{} does not work with motor.facing = \"{}\"; set motor.facing to {}",
                                 module->name, choices[chosen], list_of(wanted))};
    }
    return {};
}

Status check_states(const Recipe& recipe) {
    std::map<std::string_view, std::string_view> owners;
    for (const Module& module : recipe.modules) {
        for (const auto& state : module->states) {
            const auto [owner, fresh] = owners.emplace(state.settings.name, module->name);
            if (fresh) continue;
            return Error{fmt::format("{} and {} both have a state named '{}'; remove one of them",
                                     owner->second, module->name, state.settings.name)};
        }
    }
    if (owners.size() <= most_states) return {};
    return Error{
        fmt::format("the modules have {} states; a moveset can have at most {}", owners.size(), most_states)};
}

Status check_shared_blocks(const Recipe& recipe) {
    struct User {
        std::string_view module;
        std::size_t size;
    };
    std::map<std::string_view, User> users;
    for (const Module& module : recipe.modules) {
        for (const auto& block : module->shared) {
            const User& first =
                users.emplace(block.name, User{module->name, block.initial.size()}).first->second;
            if (first.size == block.initial.size()) continue;
            return Error{fmt::format("{} shares '{}' as {} bytes, and {} as {}; both must use the same type",
                                     first.module, block.name, first.size, module->name,
                                     block.initial.size())};
        }
    }
    return {};
}

Status check_needs(const Recipe& recipe) {
    for (const Module& module : recipe.modules) {
        for (const auto& need : module->needs) {
            if (std::ranges::count(recipe.modules, need.module) > 0) continue;
            return Error{
                fmt::format("{0} needs {1}; keep {1}, or remove {0} too", module->name, need.module->name)};
        }
    }
    return {};
}

/// A list may name the state of a move that was removed, but not one that was mistyped.
Status check_listed_states(const Recipe& recipe) {
    std::set<std::string_view> known;
    for (std::size_t module = 0; module < recipe.modules.size(); ++module) {
        const ModuleDefinition& owner = *recipe.modules[module];
        for (std::size_t field = 0; field < owner.fields.size(); ++field) {
            if (owner.fields[field].property.kind != PropertyKind::states) continue;
            if (known.empty()) known = state_names({recipe.modules, built_in_modules()});
            for (const std::string& name : recipe.value(module, field).names) {
                if (known.contains(name)) continue;
                return Error{fmt::format("{}.{}: {}", owner.name, owner.fields[field].property.name,
                                         unknown_name("state", name, {known.begin(), known.end()}))};
            }
        }
    }
    return {};
}

Status check_buttons(const Recipe& recipe) {
    if (recipe.buttons.size() <= most_buttons) return {};
    return Error{
        fmt::format("the modules use {} buttons, and '{}' is the first too many; a moveset can have at "
                    "most {}, so bind some to the same one",
                    recipe.buttons.size(), recipe.buttons[most_buttons], most_buttons)};
}

}  // namespace

std::optional<Button> Recipe::binding(std::size_t module, std::string_view property) const {
    const ModuleDefinition::Field* const field = button_field(*modules[module], property);
    if (field == nullptr) {
        for (const auto& need : modules[module]->needs) {
            const Result<std::size_t> other = locate_module(modules, need.module->name);
            if (const std::optional<Button> bound = other ? binding(*other, property) : std::nullopt)
                return bound;
        }
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(field - modules[module]->fields.data());
    return Button{static_cast<std::uint8_t>(value(module, index).number)};
}

Status check_recipe(const Recipe& recipe) {
    for (const auto check : {check_roles, check_needs, check_facing, check_states, check_listed_states,
                             check_shared_blocks, check_buttons}) {
        if (Status status = check(recipe); !status) return status;
    }
    return {};
}

}  // namespace gambol
