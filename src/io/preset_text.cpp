// Writing a moveset as the differences from another.
#include <fmt/format.h>

#include <algorithm>

#include "io/preset_table.hpp"
#include "properties/text.hpp"

namespace gambol {
namespace {

/// `text` is from Moveset::get_text().
std::string value_text(const Property& property, const std::string& text) {
    if (property.kind == PropertyKind::flag) return text;
    if (property.kind > PropertyKind::button) {
        std::vector<std::string> names = names_in(text);
        for (std::string& name : names) name = toml_string(name);
        return fmt::format("[{}]", fmt::join(names, ", "));
    }
    if (property.kind != PropertyKind::number) return toml_string(text);
    if (!symbol(property).empty()) return fmt::format("\"{} {}\"", text, symbol(property));
    // TOML's whole numbers go no further than 64 bits, but past 1e16 this text has an exponent.
    return text;
}

std::string removals(const Moveset& moveset, const Moveset& base) {
    std::vector<std::string> names;
    for (const Module& module : base.modules()) {
        if (!moveset.holds(module)) names.push_back(toml_string(module->name));
    }
    return names.empty() ? "" : fmt::format("remove = [{}]\n", fmt::join(names, ", "));
}

std::string scale_keys(Scale scale, Scale base, bool all) {
    std::string text;
    if (all || scale.rate != base.rate) text += fmt::format("rate = {}\n", scale.rate);
    if (all || scale.pinned != base.pinned) text += fmt::format("pinned_rate = {}\n", scale.pinned);
    if (all || scale.length_unit != base.length_unit) {
        text += fmt::format("length_unit = \"{} m\"\n", scale.length_unit);
    }
    return text;
}

/// Those of a module's properties that differ from `known`; all of them if that is null.
std::string properties(const Module& module, const Moveset& moveset, Moveset* known) {
    std::string text;
    for (const auto& field : module->fields) {
        const std::string name = module->name + '.' + field.property.name;
        const std::string value = *moveset.get_text(name);
        if (known != nullptr && value == *known->get_text(name)) continue;
        text += fmt::format("{} = {}\n", field.property.name, value_text(field.property, value));
        if (known != nullptr && field.property.kind == PropertyKind::parts)
            std::ignore = known->set(name, value);
    }
    return text;
}

}  // namespace

Result<std::string> moveset_table(const Moveset& moveset, const Moveset& base, Omit omit,
                                  std::string_view prefix) {
    std::string text =
        removals(moveset, base) + scale_keys(moveset.scale(), base.scale(), omit == Omit::nothing);
    for (const Module& module : moveset.modules()) {
        if (const Result<Module> built_in = find_module(module->name);
            built_in && !same_module(*built_in, module)) {
            return Error{fmt::format(
                "the module {} has the name of a built-in one, which a file would mean instead; rename it",
                module->name)};
        }
        const bool inherited = base.holds(module);
        Moveset known = inherited ? base : Moveset();
        if (Status added = known.add(module); !added) return added.error();
        const bool all = omit == Omit::nothing || (omit == Omit::inherited && !inherited);
        const std::string lines = properties(module, moveset, all ? nullptr : &known);
        if (!inherited || !lines.empty()) text += fmt::format("\n[{}{}]\n{}", prefix, module->name, lines);
    }
    return text;
}

}  // namespace gambol
