// The pages of modules, and their index.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "gambol/description.hpp"
#include "gambol/wording.hpp"
#include "io/markdown.hpp"
#include "io/module_words.hpp"

namespace gambol {
namespace {

using markdown::code;
using markdown::escaped;
using markdown::table_head;
using markdown::table_row;
using Fields = std::vector<ModuleDefinition::Field>;

constexpr std::string_view notice = "<!-- Generated from declarations. To change it, change them. -->\n";

std::string joined(const std::vector<std::string>& items, std::string_view between = ", ") {
    return fmt::format("{}", fmt::join(items, between));
}

std::string section(std::string_view title, std::string_view body) {
    if (body.empty()) return {};
    return fmt::format("\n## {}\n\n{}\n", title, body.substr(0, body.find_last_not_of('\n') + 1));
}

/// Names with what is said of them. Those of which the same is said share a row.
class Groups {
public:
    void add(std::string name, const std::string& said) {
        const auto same = std::ranges::find(rows_, said, &Row::said);
        (same != rows_.end() ? *same : rows_.emplace_back(Row{{}, said})).names.push_back(std::move(name));
    }
    /// Empty if there are none.
    std::string table(std::string_view names, std::string_view said) const {
        std::string text = rows_.empty() ? "" : table_head({names, said});
        for (const Row& row : rows_) text += table_row({joined(row.names), row.said});
        return text;
    }

private:
    struct Row {
        std::vector<std::string> names;
        std::string said;
    };
    std::vector<Row> rows_;
};

std::string kind_of(const ModuleDefinition& module) {
    std::vector<std::string> roles;
    for (const Role role : module.roles) roles.emplace_back(name_of(role));
    if (!roles.empty()) return "Role: " + joined(roles);
    if (!module.states.empty()) return "Move";
    return module.before != nullptr || module.after != nullptr ? "Modifier" : "Settings";
}

/// Exact if that is short, as a copied game's figures are. A sixth of a second is not.
std::string number_text(double number) {
    constexpr std::size_t longest = 10;
    const std::string exact = fmt::format("{}", number);
    return exact.size() <= longest ? exact : fmt::format("{:.4g}", number);
}

/// `text` is the value as a moveset gives it.
std::string value_text(const Property& property, double number, const std::string& text) {
    return escaped(property.kind == PropertyKind::number ? with_unit(number_text(number), property) : text);
}

/// Of the properties whose names start with `prefix`, those that a preset has changed.
std::string changes(const Moveset& moveset, const std::string& prefix, const Fields& fields) {
    std::vector<std::string> found;
    for (const auto& [property, offset] : fields) {
        const std::string name = prefix + property.name, text = *moveset.get_text(name);
        if (text.empty() || text == default_text(property)) continue;
        found.push_back(code(property.name) + " = " + value_text(property, *moveset.get(name), text));
    }
    return found.empty() ? "None" : joined(found, "; ");
}

/// What each unit of a copied game comes to.
std::string game_units(const ModuleDefinition& module) {
    std::map<std::string, std::string> sizes;
    for (const Fields* fields : {&module.fields, &module.parts.fields}) {
        for (const auto& [property, offset] : *fields) {
            const auto& [own, size] = property.game_unit;
            if (!own.empty()) sizes[own] = fmt::format("{} = {:.6g} {}", own, size, symbol(property.unit));
        }
    }
    std::vector<std::string> all;
    for (const auto& [own, size] : sizes) all.push_back(escaped(size));
    return all.empty() ? "" : fmt::format("Its own units: {}.\n\n", joined(all, "; "));
}

class Page {
public:
    /// `alone` holds the module with its defaults.
    Page(Module module, const Moveset& alone, const Manual& manual)
        : module_(std::move(module)), alone_(alone), manual_(manual) {}

    std::string text() const {
        const std::string parts = properties(module_->parts.fields);
        return fmt::format("{}# {}\n\n", notice, code(module_->name)) + paragraphs(module_->summary) +
               facts() + section("How it works", paragraphs(module_->story.workings)) +
               section("States", states()) + section("Presets", presets()) +
               section("Properties", game_units(*module_) + properties(module_->fields)) +
               section("Properties of each part", parts);
    }

private:
    bool is_own(std::string_view name) const {
        const auto names_field = [&](const auto& field) { return field.property.name == name; };
        const auto names_state = [&](const auto& state) { return state.settings.name == name; };
        return name == module_->name || std::ranges::any_of(module_->fields, names_field) ||
               std::ranges::any_of(module_->parts.fields, names_field) ||
               std::ranges::any_of(module_->states, names_state);
    }

    /// A module, or one's property.
    std::string linked(std::string_view name) const {
        const std::string_view owner = name.substr(0, name.find('.'));
        const auto is_owner = [&](const Module& other) { return other && other->name == owner; };
        return std::ranges::any_of(manual_.modules, is_owner) ? fmt::format("[{}]({}.md)", code(name), owner)
                                                              : code(name);
    }

    markdown::NameStyle style() const {
        return [this](std::string_view name) { return is_own(name) ? code(name) : linked(name); };
    }
    std::string line(std::string_view text) const { return markdown::line(text, style()); }
    std::string paragraphs(std::string_view text) const { return markdown::paragraphs(text, style()); }

    std::string facts() const {
        std::vector<std::string> needs;
        for (const auto& need : module_->needs) needs.push_back(linked(need.module->name));
        const auto any = [](std::string_view title, const std::string& fact) {
            return fact.empty() ? "" : table_row({title, fact});
        };
        return table_head({"Kind", kind_of(*module_)}) + any("Origin", line(module_->story.origin)) +
               any("Family", code(module_->family)) + any("Needs", joined(needs)) +
               table_row({"Priority", priorities()}) + table_row({"Body facing", facings()});
    }

    /// A state that is never asked to start has only the one at which it runs.
    static int priority_of(const ModuleDefinition::State& state) {
        const StateSettings& settings = state.settings;
        return state.can_start != nullptr ? settings.priority
                                          : settings.running_priority.value_or(settings.priority);
    }

    std::string priorities() const {
        std::set<int> all;
        for (const auto& state : module_->states) all.insert(priority_of(state));
        return all.empty() ? "None: it has no states" : fmt::format("{}", fmt::join(all, ", "));
    }

    std::string facings() const {
        if ((module_->facings & any_facing) == any_facing) return "Any";
        const Fields& motor = alone_.modules().front()->fields;
        const auto is_facing = [](const auto& field) { return field.property.name == "facing"; };
        const std::vector<std::string>& choices = std::ranges::find_if(motor, is_facing)->property.choices;
        std::vector<std::string> allowed;
        for (std::size_t choice = 0; choice < choices.size(); ++choice) {
            if ((module_->facings >> choice & 1U) != 0) allowed.push_back(code(choices[choice]));
        }
        return fmt::format("{} must be {}", linked("motor.facing"), list_of(allowed));
    }

    std::string start_of(const ModuleDefinition::State& state) const {
        const std::string& trigger = state.settings.trigger;
        if (!trigger.empty()) return "On a press of " + escaped(alone_.button_for(module_, trigger));
        if (state.can_start != nullptr) return "By itself";
        const bool moves_body =
            std::ranges::any_of(module_->roles, [](Role role) { return role != Role::gravity; });
        return moves_body && &state == &module_->states.front() ? "When no other runs"
                                                                : "When handed over to";
    }

    std::string states() const {
        if (module_->states.empty()) return {};
        std::string text = table_head({"State", "Starts", "Priority", "Traits"});
        Groups demonstrations;
        for (const auto& state : module_->states) {
            const StateSettings& settings = state.settings;
            const int first = priority_of(state), running = settings.running_priority.value_or(first);
            const std::string then = running == first ? "" : fmt::format("; {} once it runs", running);
            text += table_row({code(settings.name), start_of(state), fmt::format("{}{}", first, then),
                               joined(trait_names(settings.traits))});
            if (!settings.demonstration.empty())
                demonstrations.add(code(settings.name),
                                   escaped(demonstration_text(alone_, module_, settings)));
        }
        return text + '\n' + demonstrations.table("To see", "From rest, hold");
    }

    std::string presets() const {
        if (manual_.presets.empty()) return {};
        const std::string prefix = module_->name + '.';
        Groups users, parts;
        for (const auto& [name, moveset] : manual_.presets) {
            const auto is_this = [&](const Module& held) { return same_module(held, module_); };
            const std::span<const Module> modules = moveset.modules();
            const auto held = std::ranges::find_if(modules, is_this);
            if (held == modules.end()) continue;
            users.add(code(name), changes(moveset, prefix, module_->fields));
            for (const std::string& part : (*held)->parts.names)
                parts.add(fmt::format("{} in {}", code(part), code(name)),
                          changes(moveset, fmt::format("{}{}.", prefix, part), module_->parts.fields));
        }
        constexpr std::string_view changed = "Changes from the defaults";
        const std::string table = users.table("Preset", changed);
        if (table.empty())
            return fmt::format("None has it. In a preset file, `[{}]` adds it.", module_->name);
        return table + '\n' + parts.table("Part", changed);
    }

    std::string properties(const Fields& fields) const {
        std::string text = fields.empty() ? "" : table_head({"Property", "Default", "Range", "Meaning"});
        for (const auto& [property, offset] : fields) {
            text += table_row({code(property.name),
                               value_text(property, property.initial, default_text(property)),
                               range_text(property), line(property.meaning)});
        }
        return text;
    }

    Module module_;
    const Moveset& alone_;
    const Manual& manual_;
};

}  // namespace

Manual built_in_manual() {
    Manual manual{.modules = {built_in_modules().begin(), built_in_modules().end()}};
    for (const std::string_view name : built_in_presets())
        manual.presets.push_back({std::string(name), *preset(name)});
    return manual;
}

Result<std::string> module_page(const Module& module, const Manual& manual) {
    const Module& declared = module && module->origin ? module->origin : module;
    Moveset alone;
    if (const Status status = alone.add(declared); !status) return status.error();
    return Page(declared, alone, manual).text();
}

std::string module_index(const Manual& manual) {
    std::map<std::string, std::map<std::string, std::string>> families;
    for (const Module& module : manual.modules) {
        if (!module) continue;
        const std::string link = fmt::format("[{}]({}.md)", code(module->name), escaped(module->name));
        families[module->family][module->name] =
            table_row({link, kind_of(*module), markdown::line(module->summary, code)});
    }
    std::string text =
        fmt::format("{}# Modules\n\n", notice) + table_head({"Kind", "What such a module has"}) +
        table_row({"Role", "A job that only one module of a moveset fills"}) +
        table_row({"Move", "States. One runs at a time, until one of its priority or higher starts"}) +
        table_row({"Modifier", "No states, but hooks that run before or after whichever state does"}) +
        table_row({"Settings", "Only properties, which the rest of gambol reads"});
    for (const auto& [family, rows] : families) {
        std::string table = table_head({"Module", "Kind", "What it does"});
        for (const auto& [name, row] : rows) table += row;
        text += section(family.empty() ? "In no family" : fmt::format("The {} family", code(family)), table);
    }
    return text;
}

}  // namespace gambol
