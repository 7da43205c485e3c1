// Editing movesets, and describing them.
#include "shared_pairs.hpp"

namespace gambol::c {

void pair(auto& both, Is<gambol_scale> auto& plain, auto& scale) {
    both(plain.rate, scale.rate);
    both(plain.pinned, scale.pinned);
    both(plain.length_unit, scale.length_unit);
}

namespace {

template <class Lambda>
gambol_result edit(const Entry& entry, gambol_moveset moveset, const Lambda& work) {
    return use<Moveset>(entry, moveset, Access::change, work);
}

/// Gives a list with an item for each field, or each state, of every module.
template <class Part, class Plain>
void describe_all(Call& call, const Moveset& moveset, std::vector<Part> ModuleDefinition::*parts,
                  Plain (*describe)(const Moveset&, const Module&, const Part&), Plain* items,
                  std::uint32_t capacity, std::uint32_t* count) {
    std::size_t total = 0;
    for (const Module& module : moveset.modules()) total += ((*module).*parts).size();
    if (!call.has_room(items, capacity, count, total)) return;
    for (const Module& module : moveset.modules()) {
        for (const Part& part : (*module).*parts) *items++ = describe(moveset, module, part);
    }
}

gambol_property_info describe_property(const Moveset& moveset, const Module& module,
                                       const ModuleDefinition::Field& field) {
    const Property& property = field.property;
    const std::string name = module->name + '.' + property.name;
    std::string choices;
    if (property.kind == PropertyKind::choice) {
        for (const std::string& choice : property.choices) choices += (choices.empty() ? "" : ",") + choice;
    }
    return {.module = lasting(module->name),
            .name = lasting(name),
            .meaning = lasting(property.meaning),
            .symbol = lasting(symbol(property)),
            .choices = lasting(choices),
            .kind = static_cast<gambol_property_kind>(property.kind),
            .unit = static_cast<gambol_unit>(property.unit),
            .value = *moveset.get(name),
            .initial = property.initial,
            .lowest = property.lowest,
            .highest = property.highest};
}

gambol_state_info describe_state(const Moveset& moveset, const Module& module,
                                 const ModuleDefinition::State& state) {
    const StateSettings& settings = state.settings;
    return {.module = lasting(module->name),
            .name = lasting(settings.name),
            .button = lasting(moveset.button_for(module, settings.trigger)),
            .priority = settings.priority,
            .traits = settings.traits,
            .animation = static_cast<gambol_animation>(settings.animation)};
}

void give_modules(Call& call, std::span<const Module> modules, gambol_module_info* items,
                  std::uint32_t capacity, std::uint32_t* count) {
    if (!call.has_room(items, capacity, count, modules.size())) return;
    for (const Module& module : modules)
        *items++ = {lasting(module->name), lasting(module->summary), lasting(module->family)};
}

}  // namespace
}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_list_presets(const char* names[], uint32_t capacity, uint32_t* count) {
    return run(GAMBOL_NEEDS(count),
               [&](Call& call) { give_list(call, built_in_presets(), names, capacity, count); });
}

gambol_result gambol_list_modules(gambol_module_info modules[], uint32_t capacity, uint32_t* count) {
    return run(GAMBOL_NEEDS(count),
               [&](Call& call) { give_modules(call, built_in_modules(), modules, capacity, count); });
}

gambol_result gambol_create_moveset(const char* preset, gambol_moveset* moveset) {
    return run(GAMBOL_NEEDS(moveset), [&](Call& call) {
        give_new<Moveset>(call, preset != nullptr ? gambol::preset(preset) : Moveset(), moveset);
    });
}

gambol_result gambol_copy_moveset(gambol_moveset moveset, gambol_moveset* copy) {
    return run(GAMBOL_NEEDS(copy),
               [&](Call& call) { give_new<Moveset>(call, copy_of<Moveset>(call, moveset), copy); });
}

gambol_result gambol_destroy_moveset(gambol_moveset moveset) {
    return destroy(GAMBOL_CALL, moveset, Kind::moveset);
}

gambol_result gambol_moveset_add(gambol_moveset moveset, const char* module) {
    return edit(GAMBOL_NEEDS(module), moveset, [&](Call& call, Moveset& native) {
        if (const Result<Module> found = find_module(module); call.accept(found))
            call.accept(native.add(*found));
    });
}

gambol_result gambol_moveset_add_custom(gambol_moveset moveset, gambol_module module) {
    return edit(GAMBOL_CALL, moveset, [&](Call& call, Moveset& native) {
        if (const auto found = copy_of<Module>(call, module)) call.accept(native.add(found));
    });
}

gambol_result gambol_moveset_remove(gambol_moveset moveset, const char* module) {
    return edit(GAMBOL_NEEDS(module), moveset,
                [&](Call& call, Moveset& native) { call.accept(native.remove(module)); });
}

gambol_result gambol_moveset_set(gambol_moveset moveset, const char* property, double value) {
    return edit(GAMBOL_NEEDS(property), moveset,
                [&](Call& call, Moveset& native) { call.accept(native.set(property, value)); });
}

gambol_result gambol_moveset_set_text(gambol_moveset moveset, const char* property, const char* value) {
    return edit(GAMBOL_NEEDS(property, value), moveset,
                [&](Call& call, Moveset& native) { call.accept(native.set(property, value)); });
}

gambol_result gambol_moveset_get(gambol_moveset moveset, const char* property, double* value) {
    return run(GAMBOL_NEEDS(property, value),
               [&](Call& call) { give(call, *value, copy_of<Moveset>(call, moveset).get(property)); });
}

gambol_result gambol_moveset_get_text(gambol_moveset moveset, const char* property, char text[],
                                      uint32_t capacity, uint32_t* count) {
    return run(GAMBOL_NEEDS(property, count), [&](Call& call) {
        call.give_text(copy_of<Moveset>(call, moveset).get_text(property), text, capacity, count);
    });
}

gambol_result gambol_moveset_set_scale(gambol_moveset moveset, const gambol_scale* scale) {
    return edit(GAMBOL_NEEDS(scale), moveset, [&](Call& call, Moveset& native) {
        call.accept(native.set_scale(read<Scale>(call, *scale)));
    });
}

gambol_result gambol_moveset_get_scale(gambol_moveset moveset, gambol_scale* scale) {
    return run(GAMBOL_NEEDS(scale),
               [&](Call& call) { give(call, *scale, copy_of<Moveset>(call, moveset).scale()); });
}

gambol_result gambol_moveset_check(gambol_moveset moveset) {
    return run(GAMBOL_CALL, [&](Call& call) { call.accept(copy_of<Moveset>(call, moveset).check()); });
}

gambol_result gambol_moveset_modules(gambol_moveset moveset, gambol_module_info modules[], uint32_t capacity,
                                     uint32_t* count) {
    return run(GAMBOL_NEEDS(count), [&](Call& call) {
        give_modules(call, copy_of<Moveset>(call, moveset).modules(), modules, capacity, count);
    });
}

gambol_result gambol_moveset_properties(gambol_moveset moveset, gambol_property_info properties[],
                                        uint32_t capacity, uint32_t* count) {
    return run(GAMBOL_NEEDS(count), [&](Call& call) {
        describe_all(call, copy_of<Moveset>(call, moveset), &ModuleDefinition::fields, describe_property,
                     properties, capacity, count);
    });
}

gambol_result gambol_moveset_states(gambol_moveset moveset, gambol_state_info states[], uint32_t capacity,
                                    uint32_t* count) {
    return run(GAMBOL_NEEDS(count), [&](Call& call) {
        describe_all(call, copy_of<Moveset>(call, moveset), &ModuleDefinition::states, describe_state, states,
                     capacity, count);
    });
}

gambol_result gambol_moveset_buttons(gambol_moveset moveset, const char* names[], uint32_t capacity,
                                     uint32_t* count) {
    return run(GAMBOL_NEEDS(count), [&](Call& call) {
        give_list(call, copy_of<Moveset>(call, moveset).buttons(), names, capacity, count);
    });
}

gambol_result gambol_moveset_button(gambol_moveset moveset, const char* name, uint32_t* index) {
    return run(GAMBOL_NEEDS(name, index), [&](Call& call) {
        const Result<Button> button = copy_of<Moveset>(call, moveset).button(name);
        if (call.accept(button)) *index = button->index;
    });
}
