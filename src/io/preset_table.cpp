#include "io/preset_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "character/definition.hpp"
#include "gambol/wording.hpp"
#include "io/file.hpp"
#include "presets/preset_keys.hpp"

namespace gambol {
namespace {

/// A list of names becomes "a, b".
Result<std::string> value_text(const toml::node& value, std::string_view property) {
    const toml::array* list = value.as_array();
    if (list == nullptr) return text_of(value, property);
    std::string text;
    for (const toml::node& name : *list) {
        if (!name.is_string()) return text_of(value, property);
        text += name.as_string()->get() + ", ";
    }
    return text;
}

bool takes_a_list(const Moveset& moveset, std::string_view property) {
    const auto index = locate_field(moveset.modules(), property);
    return !index ||
           moveset.modules()[index->module]->fields[index->field].property.kind > PropertyKind::button;
}

Status set_property(Moveset& moveset, std::string_view owner, const TomlEntry& entry) {
    const std::string property = fmt::format("{}.{}", owner, entry.key);
    if (!moveset.get(property) && std::ranges::count(top_level_keys(), entry.key) > 0) {
        return Error{
            fmt::format("'{}' is not a property of {}; move it above the first [module]", entry.key, owner)};
    }
    const Result<std::string> text = takes_a_list(moveset, property) ? value_text(*entry.value, property)
                                                                     : text_of(*entry.value, property);
    return text ? moveset.set(property, *text) : text.error();
}

/// A module with parts has a table for each, and these wait for the list that names them.
Status set_properties(Moveset& moveset, const std::string& owner, const toml::table& table, bool has_parts) {
    const auto is_part = [&](const TomlEntry& entry) { return has_parts && entry.value->is_table(); };
    std::vector<TomlEntry> entries = entries_of(table);
    std::stable_partition(entries.begin(), entries.end(), std::not_fn(is_part));
    for (const TomlEntry& entry : entries) {
        if (is_part(entry)) {
            const std::string part = fmt::format("{}.{}", owner, entry.key);
            if (Status status = set_properties(moveset, part, *entry.value->as_table(), false); !status)
                return status;
        } else if (const Status status = set_property(moveset, owner, entry); !status) {
            return error_at(*entry.value, status.error().message);
        }
    }
    return {};
}

Status set_scale(Moveset& moveset, const TomlEntry& entry) {
    const Result<std::string> text = text_of(*entry.value, entry.key);
    return text ? set_scale_key(moveset, entry.key, *text) : text.error();
}

}  // namespace

Assembly::Assembly(const Moveset& base, std::span<const Module> own, std::string name)
    : moveset_(base), own_(own), name_(std::move(name)) {
    note(name_);
}

Status Assembly::apply(const toml::table& document) {
    if (const toml::node* names = document.get("remove")) {
        if (Status status = remove(*names); !status) return status;
    }
    for (const TomlEntry& entry : entries_of(document)) {
        if (Status status = apply(entry); !status) return status;
    }
    return {};
}

Result<Moveset> Assembly::finish(const PresetEdit& edit) {
    if (const Status status = edit ? edit(moveset_) : Status(); !status) return status.error();
    note(name_);
    const Status status = moveset_.check();
    if (status) return moveset_;
    return error_in(blamed_, status.error().message);
}

Status Assembly::remove(const toml::node& names) {
    if (const auto* name = names.as_string()) {
        const Status status = moveset_.remove(lower_case(name->get()));
        if (!status) return error_at(names, "remove: " + status.error().message);
        note(place_of(names));
        return {};
    }
    if (!names.is_array()) return error_at(names, "remove: expected modules' names, such as [\"jump\"]");
    for (const toml::node& name : *names.as_array()) {
        if (Status status = remove(name); !status) return status;
    }
    return {};
}

Status Assembly::apply(const TomlEntry& entry) {
    if (entry.key == "format" || entry.key == "extends" || entry.key == "remove") return {};
    if (is_scale_key(entry.key)) {
        const Status status = set_scale(moveset_, entry);
        return status ? status : error_at(*entry.value, status.error().message);
    }
    const Result<Module> module = find_module(entry.key, own_);
    if (const toml::table* table = entry.value->as_table()) {
        return module ? add(*module, *table) : error_at(*table, module.error().message);
    }
    if (module)
        return error_at(*entry.value, fmt::format("{0} is a module; expected the table [{0}]", entry.key));
    return error_at(*entry.value, unknown_name("key", entry.key, top_level_keys()) +
                                      " (a property goes below its [module])");
}

Status Assembly::add(const Module& module, const toml::table& table) {
    if (const Status status = moveset_.add(module); !status) return error_at(table, status.error().message);
    if (Status status = set_properties(moveset_, module->name, table, module->parts.most > 0); !status)
        return status;
    note(place_of(table));
    return {};
}

/// Blames `place` if the list has a new fault. The first clause of a message tells one from another.
void Assembly::note(const std::string& place) {
    const Status status = moveset_.check();
    const std::string message = status ? "" : status.error().message;
    std::string fault = message.substr(0, message.find_first_of(",;"));
    if (fault != fault_) blamed_ = place;
    fault_ = std::move(fault);
}

}  // namespace gambol
