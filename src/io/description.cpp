// A moveset's modules, as plain text.
#include "gambol/description.hpp"

#include <fmt/format.h>

#include "io/module_words.hpp"

namespace gambol {
namespace {

std::string describe_state(const Moveset& moveset, const Module& module, const StateSettings& state) {
    std::string text = fmt::format("  state {}: priority {}", state.name, state.priority);
    for (const std::string& trait : trait_names(state.traits)) text += ", " + trait;
    if (!state.trigger.empty()) text += ", on a press of " + moveset.button_for(module, state.trigger);
    if (!state.demonstration.empty())
        text += fmt::format("\n      Demonstration: {}.", demonstration_text(moveset, module, state));
    return text + '\n';
}

std::string describe_property(const Moveset& moveset, const Module& module, const Property& property) {
    const std::string name = module->name + '.' + property.name;
    return fmt::format("  {} = {}  (default {}{} {})\n      {}\n", name,
                       with_unit(*moveset.get_text(name), property), default_text(property),
                       property.kind == PropertyKind::number ? ", range" : ";",
                       with_unit(range_text(property), property), property.meaning);
}

}  // namespace

std::string describe_modules(const Moveset& moveset) {
    std::string text;
    for (const Module& module : moveset.modules()) {
        text += fmt::format("\n[{}] {}\n", module->name, module->summary);
        for (const Role role : module->roles) text += fmt::format("  role: {}\n", name_of(role));
        for (const auto& need : module->needs) text += fmt::format("  needs: {}\n", need.module->name);
        for (const auto& state : module->states) text += describe_state(moveset, module, state.settings);
        for (const auto& field : module->fields) text += describe_property(moveset, module, field.property);
    }
    return text;
}

}  // namespace gambol
