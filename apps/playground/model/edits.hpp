// Comparing and editing movesets.
#pragma once

#include <string>
#include <vector>

#include "gambol/moveset.hpp"

namespace gambol::playground {

/// What turns one moveset into another.
struct Edits {
    struct Setting {
        Module module;
        std::string property, value;
    };
    std::vector<Module> removed{}, added{};
    std::vector<Setting> settings{};

    std::size_t count() const { return removed.size() + added.size() + settings.size(); }
};

bool holds(const Moveset& moveset, const Module& module);
/// "module.property".
std::string full_name(const Module& module, const Property& property);

Edits edits_between(const Moveset& from, const Moveset& to);
/// Makes the edits on any moveset. A module that it lacks is added for the sake of its settings.
Moveset with_edits(Moveset moveset, const Edits& edits);
/// Adds the modules that the playground reads, whose defaults would otherwise be out of the inspector's
/// reach.
Moveset with_playground_modules(const Moveset& moveset);

/// The other modules of the moveset that fill a role that this one fills.
std::vector<Module> rivals(const Moveset& moveset, const Module& module);

}  // namespace gambol::playground
