#include "gambol/moveset.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "character/definition.hpp"
#include "character/recipe.hpp"
#include "gambol/wording.hpp"
#include "properties/text.hpp"
#include "properties/values.hpp"

namespace gambol {
namespace {

using Values = std::vector<Recipe::Value>;

void set_value(Recipe& recipe, FieldIndex index, Recipe::Value value) {
    auto values = std::make_shared<Values>(*recipe.values[index.module]);
    (*values)[index.field] = std::move(value);
    recipe.values[index.module] = std::move(values);
}

/// Lists the buttons that the properties are bound to, and gives each property its button's index.
void number_buttons(Recipe& recipe) {
    recipe.buttons = {"jump", "crouch", "action"};
    for (std::size_t module = 0; module < recipe.modules.size(); ++module) {
        const auto& fields = recipe.modules[module]->fields;
        for (std::size_t field = 0; field < fields.size(); ++field) {
            if (fields[field].property.kind != PropertyKind::button) continue;
            const Recipe::Value& value = recipe.value(module, field);
            const auto known = std::ranges::find(recipe.buttons, value.names.front());
            const auto number = static_cast<double>(known - recipe.buttons.begin());
            if (known == recipe.buttons.end()) recipe.buttons.push_back(value.names.front());
            if (value.number != number) set_value(recipe, {module, field}, {number, value.names});
        }
    }
}

Values defaults_of(const ModuleDefinition& module) {
    Values defaults;
    for (const auto& [property, offset] : module.fields)
        defaults.push_back(
            {property.initial, is_named(property.kind) ? property.choices : std::vector<std::string>()});
    return defaults;
}

void insert(Recipe& recipe, std::ptrdiff_t index, const Module& module) {
    recipe.modules.insert(recipe.modules.begin() + index, module);
    recipe.values.insert(recipe.values.begin() + index, std::make_shared<Values>(defaults_of(*module)));
}

Recipe::Value list_value(std::vector<std::string> names) {
    return {static_cast<double>(names.size()), std::move(names)};
}

/// Parts that stay keep their values.
Recipe with_module(Recipe recipe, FieldIndex list, const Module& module) {
    Values values = defaults_of(*module);
    const auto& old_fields = recipe.modules[list.module]->fields;
    for (std::size_t old = 0; old < old_fields.size(); ++old) {
        const auto kept = std::ranges::find(
            module->fields, old_fields[old].property.name,
            [](const auto& field) -> const auto& { return field.property.name; });
        if (kept != module->fields.end())
            values[kept - module->fields.begin()] = recipe.value(list.module, old);
    }
    values[list.field] = list_value(module->parts.names);
    recipe.modules[list.module] = module;
    recipe.values[list.module] = std::make_shared<Values>(std::move(values));
    return recipe;
}

const Property& property_at(const Recipe& recipe, FieldIndex index) {
    return recipe.modules[index.module]->fields[index.field].property;
}

Recipe with_value(Recipe recipe, FieldIndex index, Recipe::Value value) {
    set_value(recipe, index, std::move(value));
    return recipe;
}

Result<Recipe> with_names(const Recipe& recipe, FieldIndex index, std::string_view place,
                          std::string_view text) {
    const PropertyKind kind = property_at(recipe, index).kind;
    if (kind == PropertyKind::parts) {
        const Result<Module> module = with_parts(recipe.modules[index.module], place, names_in(text));
        if (!module) return module.error();
        return with_module(recipe, index, *module);
    }
    if (kind == PropertyKind::states) return with_value(recipe, index, list_value(names_in(text)));
    const std::string button = lower_case(trimmed(text));
    if (Status status = check_button_name(place, button); !status) return status.error();
    return with_value(recipe, index, {0, {button}});
}

Status check_rate(double rate) {
    if (rate >= lowest_rate && rate <= highest_rate) return {};
    return Error{fmt::format("rate: {} is out of range; expected {} to {} ticks a second", rate, lowest_rate,
                             highest_rate)};
}

}  // namespace

/// Never changes, but for the program, which is laid out on first use so that a run of edits stays cheap.
struct Moveset::Content {
    using Outcome = Result<std::shared_ptr<const Program>>;

    explicit Content(Recipe edited) : recipe(std::move(edited)) { number_buttons(recipe); }

    const Outcome& program() const {
        std::call_once(once_, [this] {
            const Status status = check_recipe(recipe);
            outcome_ = status ? lay_out(recipe) : Outcome(status.error());
        });
        return outcome_;
    }

    Recipe recipe;

private:
    mutable std::once_flag once_;
    mutable Outcome outcome_ = Error{};
};

Moveset::Moveset() {
    static const auto motor_alone = [] {
        Recipe recipe;
        insert(recipe, 0, motor_module());
        return std::make_shared<const Content>(std::move(recipe));
    }();
    content_ = motor_alone;
}

Status Moveset::add(const Module& module) {
    if (module && module->origin) return add(module->origin);
    if (Status status = check_definition(module); !status) return status;
    if (holds(module)) return {};
    if (std::ranges::count(modules(), module->name, &ModuleDefinition::name) > 0) {
        return Error{fmt::format(
            "the moveset has another module named {}; remove it first, or rename this one", module->name)};
    }
    Moveset ready = *this;
    for (const auto& need : module->needs) {
        if (Status status = ready.add(need.module); !status) return status;
    }
    if (ready.modules().size() == most_modules) {
        return Error{fmt::format("{} is one module too many; a moveset can have at most {}", module->name,
                                 most_modules)};
    }
    *this = ready;
    const auto next =
        std::ranges::upper_bound(modules().subspan(1), module->name, {}, &ModuleDefinition::name);
    Recipe recipe = content_->recipe;
    insert(recipe, next - modules().begin(), module);
    content_ = std::make_shared<const Content>(std::move(recipe));
    return {};
}

bool Moveset::holds(const Module& module) const {
    return module &&
           std::ranges::any_of(modules(), [&](const Module& own) { return same_module(own, module); });
}

Status Moveset::remove(std::string_view module) {
    const auto index = locate_module(modules(), module);
    if (!index) return index.error();
    if (*index == 0)
        return Error{"motor cannot be removed, as every character has a body; any other module can"};
    Recipe recipe = content_->recipe;
    recipe.modules.erase(recipe.modules.begin() + static_cast<std::ptrdiff_t>(*index));
    recipe.values.erase(recipe.values.begin() + static_cast<std::ptrdiff_t>(*index));
    content_ = std::make_shared<const Content>(std::move(recipe));
    return {};
}

Status Moveset::set(std::string_view property, double value) {
    const auto index = locate_field(modules(), property);
    if (!index) return index.error();
    const Property& declared = property_at(content_->recipe, *index);
    if (is_named(declared.kind)) {
        return Error{
            fmt::format("{}: {} is a number; expected {}", property, value,
                        declared.kind == PropertyKind::button ? "the name of a button" : "a list of names")};
    }
    const auto checked = checked_value(declared, property, value);
    if (!checked) return checked.error();
    content_ = std::make_shared<const Content>(with_value(content_->recipe, *index, {*checked}));
    return {};
}

Status Moveset::set(std::string_view property, std::string_view value) {
    const auto index = locate_field(modules(), property);
    if (!index) return index.error();
    const Property& declared = property_at(content_->recipe, *index);
    if (!is_named(declared.kind)) {
        const auto number = read_value(declared, property, value);
        return number ? set(property, *number) : number.error();
    }
    Result<Recipe> recipe = with_names(content_->recipe, *index, property, value);
    if (!recipe) return recipe.error();
    content_ = std::make_shared<const Content>(*std::move(recipe));
    return {};
}

Result<double> Moveset::get(std::string_view property) const {
    const auto index = locate_field(modules(), property);
    if (!index) return index.error();
    return content_->recipe.value(index->module, index->field).number;
}

Result<std::string> Moveset::get_text(std::string_view property) const {
    const auto index = locate_field(modules(), property);
    if (!index) return index.error();
    const Recipe::Value& value = content_->recipe.value(index->module, index->field);
    const Property& declared = property_at(content_->recipe, *index);
    return is_named(declared.kind) ? fmt::format("{}", fmt::join(value.names, ", "))
                                   : write_value(declared, value.number);
}

Status Moveset::set_scale(const Scale& scale) {
    if (Status status = check_rate(scale.rate); !status) return status;
    if (!(scale.length_unit >= shortest_length_unit && scale.length_unit <= longest_length_unit)) {
        return Error{fmt::format("length_unit: {} is out of range; expected {} to {} m", scale.length_unit,
                                 shortest_length_unit, longest_length_unit)};
    }
    Recipe recipe = content_->recipe;
    recipe.scale = scale;
    content_ = std::make_shared<const Content>(std::move(recipe));
    return {};
}

Scale Moveset::scale() const { return content_->recipe.scale; }

MotorSettings Moveset::body() const {
    std::vector<std::byte> tuning = motor_module()->tuning;
    for (std::size_t field = 0; field < motor_module()->fields.size(); ++field)
        write_field(tuning.data(), motor_module()->fields[field], content_->recipe.value(0, field).number);
    scale_lengths(*motor_module(), tuning.data(), body_in(tuning).scale);
    return body_in(tuning);
}

std::string Moveset::button_for(const Module& module, std::string_view property) const {
    const Result<std::size_t> index = locate_module(modules(), module ? module->name : "");
    const std::optional<Button> bound = index ? content_->recipe.binding(*index, property) : std::nullopt;
    return bound ? buttons()[bound->index] : std::string(property);
}

Status Moveset::check() const { return content_->program() ? Status() : content_->program().error(); }

std::span<const Module> Moveset::modules() const { return content_->recipe.modules; }

std::span<const std::string> Moveset::buttons() const { return content_->recipe.buttons; }

Result<Button> Moveset::button(std::string_view name) const {
    const std::vector<std::string>& names = content_->recipe.buttons;
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return Error{unknown_name("button", name, names)};
    if (found - names.begin() >= most_buttons) return check().error();
    return Button{static_cast<std::uint8_t>(found - names.begin())};
}

Result<std::vector<Input>> Moveset::demonstration(std::string_view state, double rate) const {
    if (const Status status = check(); !status) return status.error();
    if (const Status status = check_rate(rate); !status) return status.error();
    const auto index = program()->find_state(state);
    if (!index) return index.error();

    const Program::State& shown = program()->states[*index];
    std::vector<Input> inputs;
    for (const Cue& cue : shown.settings->demonstration) {
        Input input{.move = cue.move};
        for (const std::string& name : cue.buttons) {
            const Result<Button> held = button(button_for(modules()[shown.place.module], name));
            if (!held)
                return Error{fmt::format("the demonstration of '{}': {}", state, held.error().message)};
            input.hold(*held);
        }
        const double ticks = std::max(std::floor(cue.seconds * rate + 0.5), 1.0);
        inputs.insert(inputs.end(), static_cast<std::size_t>(ticks), input);
    }
    return inputs;
}

std::shared_ptr<const Program> Moveset::program() const {
    return content_->program() ? *content_->program() : nullptr;
}

}  // namespace gambol
