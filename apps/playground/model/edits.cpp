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

Reading::Reading(const Moveset& moveset) : moveset_(moveset) {
    for (const Module& module : moveset.modules()) {
        std::vector<Value>& values = values_.emplace_back();
        values.reserve(module->fields.size());
        for (const auto& field : module->fields) {
            const std::string name = full_name(module, field.property);
            const bool is_button = field.property.kind == PropertyKind::button;
            values.push_back(is_button ? Value(*moveset.get_text(name)) : Value(*moveset.get(name)));
        }
    }
}

const std::vector<Reading::Value>& Reading::values_of(const Module& module) const {
    return values_[std::ranges::find(moveset_.modules(), module) - moveset_.modules().begin()];
}

Edits edits_between(const Reading& from, const Reading& to) {
    Edits edits;
    const auto compare = [&](const Module& module, const Reading& base) {
        const std::vector<Reading::Value>&before = base.values_of(module), &after = to.values_of(module);
        for (std::size_t index = 0; index < after.size(); ++index) {
            if (before[index] == after[index]) continue;
            const std::string name = full_name(module, module->fields[index].property);
            edits.settings.push_back({module, name, *to.moveset().get_text(name)});
        }
    };
    for (const Module& module : from.moveset().modules()) {
        if (!holds(to.moveset(), module)) edits.removed.push_back(module);
    }
    for (const Module& module : to.moveset().modules()) {
        if (holds(from.moveset(), module)) {
            compare(module, from);
            continue;
        }
        edits.added.push_back(module);
        if (Moveset defaults; defaults.add(module)) compare(module, defaults);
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
