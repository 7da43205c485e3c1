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

/// Lists the buttons that the properties are bound to, and gives each property its button's index.
void number_buttons(Recipe& recipe) {
    recipe.buttons = {"jump", "crouch", "action"};
    for (auto& values : recipe.values) {
        for (Recipe::Value& value : values) {
            if (value.button.empty()) continue;
            const auto known = std::ranges::find(recipe.buttons, value.button);
            value.number = static_cast<double>(known - recipe.buttons.begin());
            if (known == recipe.buttons.end()) recipe.buttons.push_back(value.button);
        }
    }
}

void insert(Recipe& recipe, std::ptrdiff_t index, const Module& module) {
    std::vector<Recipe::Value> defaults;
    for (const auto& [property, offset] : module->fields) {
        const bool is_button = property.kind == PropertyKind::button;
        defaults.push_back({property.initial, is_button ? property.choices.front() : std::string()});
    }
    recipe.modules.insert(recipe.modules.begin() + index, module);
    recipe.values.insert(recipe.values.begin() + index, std::move(defaults));
}

const Property& property_at(const Recipe& recipe, FieldIndex index) {
    return recipe.modules[index.module]->fields[index.field].property;
}

Recipe with_value(Recipe recipe, FieldIndex index, Recipe::Value value) {
    recipe.values[index.module][index.field] = std::move(value);
    return recipe;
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
    if (Status status = check_definition(module); !status) return status;
    if (const auto same_name = locate_module(modules(), module->name)) {
        if (modules()[*same_name] == module) return {};
        return Error{fmt::format(
            "the moveset has another module named {}; remove it first, or rename this one", module->name)};
    }
    if (modules().size() == most_modules) {
        return Error{fmt::format("{} is one module too many; a moveset can have at most {}", module->name,
                                 most_modules)};
    }
    const auto next =
        std::ranges::upper_bound(modules().subspan(1), module->name, {}, &ModuleDefinition::name);
    Recipe recipe = content_->recipe;
    insert(recipe, next - modules().begin(), module);
    content_ = std::make_shared<const Content>(std::move(recipe));
    return {};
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
    if (declared.kind == PropertyKind::button) {
        return Error{fmt::format("{}: {} is a number; expected the name of a button", property, value)};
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
    if (declared.kind != PropertyKind::button) {
        const auto number = read_value(declared, property, value);
        return number ? set(property, *number) : number.error();
    }
    const std::string button = lower_case(trimmed(value));
    if (Status status = check_button_name(property, button); !status) return status;
    content_ = std::make_shared<const Content>(with_value(content_->recipe, *index, {0, button}));
    return {};
}

Result<double> Moveset::get(std::string_view property) const {
    const auto index = locate_field(modules(), property);
    if (!index) return index.error();
    return content_->recipe.values[index->module][index->field].number;
}

Result<std::string> Moveset::get_text(std::string_view property) const {
    const auto index = locate_field(modules(), property);
    if (!index) return index.error();
    const Recipe::Value& value = content_->recipe.values[index->module][index->field];
    if (!value.button.empty()) return value.button;
    return write_value(property_at(content_->recipe, *index), value.number);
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
            const std::optional<Button> bound = content_->recipe.binding(shown.place.module, name);
            const Result<Button> held = bound ? *bound : button(name);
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
