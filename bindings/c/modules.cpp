#include "modules.hpp"

#include <fmt/format.h>

#include <cstring>
#include <utility>

#include "callback.hpp"
#include "gambol/wording.hpp"

namespace gambol::c {
namespace {

/// Every snapshot of a character holds it, so more is surely a mistake.
constexpr std::uint32_t most_memory = 1U << 16;

template <class Value>
Value value_at(const void* tuning, std::size_t offset) {
    Value value;
    std::memcpy(static_cast<void*>(&value), static_cast<const std::byte*>(tuning) + offset, sizeof value);
    return value;
}

const CustomModule& module_of(const void* tuning) {
    return *static_cast<const CustomModule*>(value_at<const void*>(tuning, 0));
}

double number_of(const void* tuning, const ModuleDefinition::Field& field) {
    const PropertyKind kind = field.property.kind;
    if (kind == PropertyKind::number) return value_at<double>(tuning, field.offset);
    if (kind == PropertyKind::choice) return value_at<int>(tuning, field.offset);
    return value_at<std::uint8_t>(tuning, field.offset);  // A flag, or a button's index.
}

/// Not inlined, since every state's hooks come here.
template <class Function>
[[gnu::noinline]] auto call_back(Function function, void* context, const void* tuning, void* memory,
                                 const Actor& actor, Actor* changeable) {
    const CustomModule& module = module_of(tuning);
    std::array<double, GAMBOL_MOST_CUSTOM_PROPERTIES> properties;
    for (std::size_t at = 0; at < module.fields.size(); ++at)
        properties[at] = number_of(tuning, module.fields[at]);
    Turn turn{module, static_cast<const std::byte*>(tuning), actor, changeable};
    const Callback callback(Callback::Purpose::module_hook, &turn);
    return function(context, callback.handle(), properties.data(), memory);
}

template <gambol_hook gambol_module_settings::*Hook>
void run_modifier(const void* tuning, void* memory, Actor& actor) {
    const gambol_module_settings& callbacks = module_of(tuning).callbacks;
    call_back(callbacks.*Hook, callbacks.context, tuning, memory, actor, &actor);
}

// A hook is not told which state it is for, so each place in the list has functions of its own.
template <std::size_t State, gambol_hook gambol_state_settings::*Hook>
void run_state(const void* tuning, void* memory, Actor& actor) {
    const gambol_state_settings& callbacks = module_of(tuning).state_callbacks[State];
    call_back(callbacks.*Hook, callbacks.context, tuning, memory, actor, &actor);
}

template <std::size_t State>
Answer ask_state(const void* tuning, void* memory, const Actor& actor) {
    const gambol_state_settings& callbacks = module_of(tuning).state_callbacks[State];
    const gambol_answer answer =
        call_back(callbacks.can_start, callbacks.context, tuning, memory, actor, nullptr);
    return answer == GAMBOL_ANSWER_YES       ? Answer::yes
           : answer == GAMBOL_ANSWER_NOT_YET ? Answer::not_yet
                                             : Answer::no;
}

struct StateHooks {
    ModuleDefinition::Question can_start;
    ModuleDefinition::Hook enter, run, leave;
};

template <std::size_t... State>
constexpr auto hooks_for(std::index_sequence<State...> /*states*/) {
    return std::array{StateHooks{ask_state<State>, run_state<State, &gambol_state_settings::enter>,
                                 run_state<State, &gambol_state_settings::run>,
                                 run_state<State, &gambol_state_settings::leave>}...};
}

constexpr auto state_hooks = hooks_for(std::make_index_sequence<GAMBOL_MOST_CUSTOM_STATES>());

std::vector<std::string> split_names(std::string_view text) {
    std::vector<std::string> names;
    for (std::size_t start = 0; (start = text.find_first_not_of(", ", start)) != std::string_view::npos;)
        start += names.emplace_back(text.substr(start, text.find_first_of(", ", start) - start)).size();
    return names;
}

/// Gives its offset.
std::size_t add_cell(CustomModule& module) {
    module.tuning.resize(module.tuning.size() + CustomModule::cell_size);
    return module.tuning.size() - CustomModule::cell_size;
}

void add_property(Call& call, CustomModule& module, const gambol_property_settings& given) {
    Property property{.name = std::string(text_of(given.name)),
                      .unit = read<Unit>(call, given.unit),
                      .initial = given.initial,
                      .lowest = given.lowest,
                      .highest = given.highest,
                      .meaning = std::string(text_of(given.meaning)),
                      .kind = read<PropertyKind>(call, given.kind),
                      .choices = split_names(text_of(given.choices))};
    if (property.kind != PropertyKind::number) property.lowest = property.highest = 0;
    if (property.kind == PropertyKind::flag) property.highest = 1;
    if (property.kind == PropertyKind::choice)
        property.highest = static_cast<double>(property.choices.size()) - 1;
    module.fields.push_back({std::move(property), add_cell(module)});
}

void add_state(Call& call, CustomModule& module, const gambol_state_settings& given) {
    const StateHooks& hooks = state_hooks[module.states.size()];
    ModuleDefinition::State& state = module.states.emplace_back();
    Reader both(call);
    both(given.name, state.settings.name);
    both(given.trigger, state.settings.trigger);
    both(given.priority, state.settings.priority);
    both.optional(given.has_running_priority, given.running_priority, state.settings.running_priority);
    both(given.traits, state.settings.traits);
    both(given.animation, state.settings.animation);
    if (given.can_start != nullptr) state.can_start = hooks.can_start;
    if (given.enter != nullptr) state.enter = hooks.enter;
    if (given.run != nullptr) state.run = hooks.run;
    if (given.leave != nullptr) state.leave = hooks.leave;
    module.state_callbacks.push_back(given);
    if (given.context == nullptr) module.state_callbacks.back().context = module.callbacks.context;
    module.links.push_back({state.settings.name, add_cell(module)});
}

Status check_limit(const char* what, std::uint32_t count, std::uint32_t most) {
    if (count <= most) return {};
    return Error{fmt::format("the module's {} is {}; the limit is {}", what, count, most)};
}

Module make_custom_module(Call& call, const gambol_module_settings& given) {
    call.accept(check_limit("property_count", given.property_count, GAMBOL_MOST_CUSTOM_PROPERTIES));
    call.accept(check_limit("state_count", given.state_count, GAMBOL_MOST_CUSTOM_STATES));
    if (!call.accept(check_limit("memory_size", given.memory_size, most_memory))) return {};

    auto module = std::make_shared<CustomModule>();
    module->name = text_of(given.name);
    module->summary = text_of(given.summary);
    module->memory.resize(given.memory_size);
    module->callbacks = given;
    if (given.before != nullptr) module->before = run_modifier<&gambol_module_settings::before>;
    if (given.after != nullptr) module->after = run_modifier<&gambol_module_settings::after>;

    const void* const self = module.get();
    add_cell(*module);
    std::memcpy(module->tuning.data(), static_cast<const void*>(&self), sizeof self);
    for (const auto& property : call.array("properties", given.properties, given.property_count))
        add_property(call, *module, property);
    for (const auto& state : call.array("states", given.states, given.state_count))
        add_state(call, *module, state);
    for (const std::string& state : split_names(text_of(given.links)))
        module->links.push_back({state, add_cell(*module)});
    return module;
}

/// A moveset refuses one that is malformed.
void give_module(Call& call, const Module& module, gambol_module* handle) {
    if (call && call.accept(Moveset().add(module))) give_new<Module>(call, module, handle);
}

}  // namespace

StateLink Turn::link(Call& call, std::string_view state) const {
    const auto found = std::ranges::find(module.links, state, &ModuleDefinition::Link::state);
    if (found != module.links.end()) return value_at<StateLink>(tuning, found->offset);
    std::vector<std::string> names;
    for (const ModuleDefinition::Link& known : module.links) names.push_back(known.state);
    call.fail(GAMBOL_INVALID, unknown_name("state", state, names) + " (or list it in the module's links)");
    return {};
}

}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_create_module(const gambol_module_settings* settings, gambol_module* module) {
    return run(GAMBOL_NEEDS(settings, module),
               [&](Call& call) { give_module(call, make_custom_module(call, *settings), module); });
}

gambol_result gambol_create_native_module(const void* native, gambol_module* module) {
    return run(GAMBOL_NEEDS(native, module),
               [&](Call& call) { give_module(call, *static_cast<const Module*>(native), module); });
}

gambol_result gambol_destroy_module(gambol_module module) {
    return destroy(GAMBOL_CALL, module, Kind::module);
}
