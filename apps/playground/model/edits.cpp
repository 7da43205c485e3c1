#include "model/edits.hpp"

#include <algorithm>
#include <tuple>

namespace gambol::playground {

bool holds(const Moveset& moveset, const Module& module) {
    return std::ranges::count(moveset.modules(), module) > 0;
}

std::string full_name(const Module& module, const Property& property) {
    return module->name + '.' + property.name;
}

Edits edits_between(const Moveset& from, const Moveset& to) {
    Edits edits;
    for (const Module& module : from.modules()) {
        if (!holds(to, module)) edits.removed.push_back(module);
    }
    for (const Module& module : to.modules()) {
        Moveset before = from;
        if (!holds(from, module)) {
            edits.added.push_back(module);
            before = {};
            if (!before.add(module)) continue;
        }
        for (const auto& field : module->fields) {
            const std::string name = full_name(module, field.property);
            // A button's number depends on the other buttons.
            const bool same = field.property.kind == PropertyKind::button
                                  ? *to.get_text(name) == *before.get_text(name)
                                  : *to.get(name) == *before.get(name);
            if (!same) edits.settings.push_back({module, name, *to.get_text(name)});
        }
    }
    return edits;
}

// The edits came from a moveset, so a refusal means only that one is made already.
Moveset with_edits(Moveset moveset, const Edits& edits) {
    for (const Module& module : edits.removed) std::ignore = moveset.remove(module->name);
    for (const Module& module : edits.added) std::ignore = moveset.add(module);
    for (const auto& [module, property, value] : edits.settings) {
        if (moveset.add(module)) std::ignore = moveset.set(property, value);
    }
    return moveset;
}

Moveset with_playground_modules(const Moveset& moveset) {
    Edits edits;
    for (const char* name : {"animation", "camera", "controls"}) edits.added.push_back(*find_module(name));
    return with_edits(moveset, edits);
}

std::vector<Module> rivals(const Moveset& moveset, const Module& module) {
    std::vector<Module> found;
    for (const Module& other : moveset.modules()) {
        if (other != module && std::ranges::find_first_of(other->roles, module->roles) != other->roles.end())
            found.push_back(other);
    }
    return found;
}

}  // namespace gambol::playground
