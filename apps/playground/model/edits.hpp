// Comparing and editing movesets.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "gambol/moveset.hpp"

namespace gambol::playground {

/// What turns one moveset into another. Its modules are as declared, and a list of parts comes before their
/// values.
struct Edits {
    struct Setting {
        Module module;
        std::string property, value;
    };
    std::vector<Module> removed{}, added{};
    std::vector<Setting> settings{};

    std::size_t count() const { return removed.size() + added.size() + settings.size(); }
};

/// A moveset with its values read out. Finding each by name is most of the cost of a comparison, so what is
/// compared on every frame is read once.
class Reading {
public:
    /// Lists go by their text. So does a button, since its number depends on the other buttons.
    using Value = std::variant<double, std::string>;

    Reading(const Moveset& moveset);

    const Moveset& moveset() const { return moveset_; }
    /// The moveset's own definition of a module that it holds.
    const Module& own(const Module& module) const;
    /// In the order of the fields of that.
    const std::vector<Value>& values_of(const Module& module) const;

private:
    Moveset moveset_;
    std::vector<std::vector<Value>> values_;
};

/// A module with parts is a fresh definition after each change of its list. This one stays the same.
const Module& declared(const Module& module);
/// Its list of parts, or null.
const Property* list_of_parts(const Module& module);
/// "module.property".
std::string full_name(const Module& module, const Property& property);

Edits edits_between(const Reading& from, const Reading& to);
/// Makes the edits on any moveset. A module that it lacks is added for the sake of its settings.
Moveset with_edits(Moveset moveset, const Edits& edits);
/// Adds the modules that the playground reads, whose defaults would otherwise be out of the inspector's
/// reach.
Moveset with_playground_modules(const Moveset& moveset);

/// The other modules of the moveset that fill a role that this one fills.
std::vector<Module> rivals(const Moveset& moveset, const Module& module);

}  // namespace gambol::playground
