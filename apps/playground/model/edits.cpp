#include "model/edits.hpp"

#include <algorithm>
#include <tuple>

namespace gambol::playground {

namespace {

/// `base` has the same parts as `to`, and so the same fields.
void add_values(Edits& edits, const Module& module, const Reading& base, const Reading& to) {
    const std::vector<Reading::Value>&before = base.values_of(module), &after = to.values_of(module);
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (before[index] == after[index]) continue;
        const std::string name = full_name(module, module->fields[index].property);
        edits.settings.push_back({declared(module), name, *to.moveset().get_text(name)});
    }
}

void add_settings(Edits& edits, const Module& module, const Reading& base, const Reading& to) {
    if (base.own(module)->parts.names == module->parts.names) return add_values(edits, module, base, to);
    const std::string list = full_name(module, *list_of_parts(module));
    edits.settings.push_back({declared(module), list, *to.moveset().get_text(list)});
    add_values(edits, module, with_edits(base.moveset(), {.settings = {edits.settings.back()}}), to);
}

}  // namespace

const Module& declared(const Module& module) { return module->origin ? module->origin : module; }

const Property* list_of_parts(const Module& module) {
    for (const auto& field : module->fields) {
        if (field.property.kind == PropertyKind::parts) return &field.property;
    }
    return nullptr;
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
            values.push_back(is_named(field.property.kind) ? Value(*moveset.get_text(name))
                                                           : Value(*moveset.get(name)));
        }
    }
}

const Module& Reading::own(const Module& module) const {
    return *std::ranges::find(moveset_.modules(), declared(module), declared);
}

const std::vector<Reading::Value>& Reading::values_of(const Module& module) const {
    return values_[&own(module) - moveset_.modules().data()];
}

Edits edits_between(const Reading& from, const Reading& to) {
    Edits edits;
    for (const Module& module : from.moveset().modules()) {
        if (!to.moveset().holds(module)) edits.removed.push_back(declared(module));
    }
    for (const Module& module : to.moveset().modules()) {
        if (from.moveset().holds(module)) {
            add_settings(edits, module, from, to);
            continue;
        }
        edits.added.push_back(declared(module));
        if (Moveset defaults; defaults.add(module)) add_settings(edits, module, defaults, to);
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
        if (!same_module(other, module) &&
            std::ranges::find_first_of(other->roles, module->roles) != other->roles.end())
            found.push_back(other);
    }
    return found;
}

}  // namespace gambol::playground
