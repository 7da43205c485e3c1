#include "character/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "character/definition.hpp"
#include "character/recipe.hpp"
#include "character/side_view.hpp"
#include "character/vital_state.hpp"
#include "gambol/wording.hpp"
#include "math/hash.hpp"

namespace gambol {
namespace {

/// Returns where the bytes start. Zeros follow them, up to the next aligned place.
std::uint32_t append(std::vector<std::byte>& block, const std::vector<std::byte>& bytes) {
    const std::size_t start = block.size();
    block.insert(block.end(), bytes.begin(), bytes.end());
    block.resize((block.size() + detail::block_alignment - 1) / detail::block_alignment *
                 detail::block_alignment);
    return static_cast<std::uint32_t>(start);
}

void limit_memory(Program& program, std::uint32_t start, std::span<const std::uint8_t> limits) {
    program.memory_limits.resize(program.memory.size() / WordLimits::size);
    for (std::size_t at = 0; at < limits.size(); at += WordLimits::size)
        program.memory_limits[(start + at) / WordLimits::size] = WordLimits(limits.subspan(at));
}

template <class Field>
void write_tuning(Program& program, const Program::Place& place, std::size_t offset, Field value) {
    std::memcpy(program.tuning.data() + place.tuning + offset, &value, sizeof value);
}

void write_properties(Program& program, const Recipe& recipe, const Program::Place& place) {
    const auto& fields = recipe.modules[place.module]->fields;
    for (std::size_t index = 0; index < fields.size(); ++index)
        write_field(program.tuning.data() + place.tuning, fields[index],
                    recipe.value(place.module, index).number);
}

/// One more than the index of the first module of the same family.
std::uint8_t family_of(const Recipe& recipe, const ModuleDefinition& module) {
    const auto first = std::ranges::find(recipe.modules, module.family, &ModuleDefinition::family);
    return static_cast<std::uint8_t>(first - recipe.modules.begin() + 1);
}

void add_states(Program& program, const Recipe& recipe, const Program::Place& place) {
    const ModuleDefinition& module = *recipe.modules[place.module];
    for (const auto& state : module.states) {
        const std::optional<Button> trigger = recipe.binding(place.module, state.settings.trigger);
        if (state.can_start != nullptr) {
            program.whole.candidates.push_back(static_cast<std::uint16_t>(program.states.size()));
        }
        program.states.push_back(
            {.can_start = state.can_start,
             .enter = state.enter,
             .run = state.run,
             .leave = state.leave,
             .place = place,
             .priority = state.settings.priority,
             .running_priority = state.settings.running_priority.value_or(state.settings.priority),
             .trigger = static_cast<std::uint16_t>(trigger ? 1U << trigger->index : 0U),
             .traits = state.settings.traits,
             .settings = &state.settings,
             .progress = state.progress});
    }
}

void add_module(Program& program, const Recipe& recipe, std::size_t index) {
    const ModuleDefinition& module = *recipe.modules[index];
    const Program::Place place{append(program.tuning, module.tuning), append(program.memory, module.memory),
                               static_cast<std::uint8_t>(index), family_of(recipe, module)};
    program.places.push_back(place);
    limit_memory(program, place.memory, module.memory_limits);
    if (recipe.modules[index] == surface_gravity_module()) program.surface_gravity = place;
    write_properties(program, recipe, place);
    scale_lengths(module, program.tuning.data() + place.tuning, body_in(program.tuning).scale);

    const Program::Holder holder{&module, place, static_cast<std::uint16_t>(program.states.size())};
    for (const Role role : module.roles) {
        if (role == Role::ground_movement) program.ground = holder;
        if (role == Role::air_movement) program.air = holder;
        if (role == Role::gravity) program.gravity = holder;
    }
    add_states(program, recipe, place);
    if (module.before != nullptr) program.whole.before.push_back({module.before, place});
    if (module.after != nullptr) program.whole.after.push_back({module.after, place});
}

/// The index of a state, or StateLink::missing.
std::uint16_t state_named(const Program& program, std::string_view name) {
    for (std::size_t index = 0; index < program.states.size(); ++index) {
        if (program.states[index].settings->name == name) return static_cast<std::uint16_t>(index);
    }
    return StateLink::missing;
}

StateLink link_from(const Program& program, const ModuleDefinition::Link& link) {
    const std::uint16_t index = state_named(program, link.state);
    const bool foreign = !link.family.empty() && index != StateLink::missing &&
                         program.modules[program.states[index].place.module]->family != link.family;
    return {foreign ? StateLink::missing : index};
}

StateSet set_of(const Program& program, const std::vector<std::string>& names) {
    StateSet set{.listed = !names.empty()};
    for (const std::string& name : names) {
        if (const std::uint16_t index = state_named(program, name); index != StateLink::missing)
            set.bits[index / 64] |= std::uint64_t{1} << index % 64;
    }
    return set;
}

/// Fills in the fields with which modules reach each other's states, tuning and memory.
void connect_modules(Program& program, const Recipe& recipe) {
    std::map<std::string_view, std::uint32_t> blocks;
    for (const Program::Place& place : program.places) {
        const ModuleDefinition& module = *program.modules[place.module];
        for (const auto& link : module.links)
            write_tuning(program, place, link.offset, link_from(program, link));
        for (std::size_t index = 0; index < module.fields.size(); ++index) {
            const auto& [property, offset] = module.fields[index];
            if (property.kind == PropertyKind::states)
                write_tuning(program, place, offset,
                             set_of(program, recipe.value(place.module, index).names));
        }
        for (const auto& need : module.needs) {
            const Program::Place& other = program.places[*locate_module(program.modules, need.module->name)];
            write_tuning(program, place, need.offset,
                         static_cast<std::int32_t>(other.tuning - place.tuning - need.offset));
        }
        for (const auto& block : module.shared) {
            if (!blocks.contains(block.name)) blocks[block.name] = append(program.memory, block.initial);
            limit_memory(program, blocks[block.name], block.limits);
            write_tuning(program, place, block.offset, Shared<std::byte>{blocks[block.name]});
            if (block.name == vitals_block && block.initial.size() == sizeof(VitalState))
                program.vitals = blocks[block.name];
            if (block.name == side_view_block && block.initial.size() == sizeof(SideView))
                program.side_view = blocks[block.name];
        }
    }
}

void rank_candidates(Program& program) {
    std::ranges::sort(program.whole.candidates, [&](std::uint16_t left, std::uint16_t right) {
        const Program::State& first = program.states[left];
        const Program::State& second = program.states[right];
        if (first.priority != second.priority) return first.priority > second.priority;
        return first.settings->name < second.settings->name;
    });
    for (const std::uint16_t index : program.whole.candidates) {
        if (program.states[index].trigger == 0) program.whole.untriggered.push_back(index);
    }
}

void find_bare_schedule(Program& program) {
    for (const Module& module : program.modules) program.reacts_to |= module->reacts_to;
    const auto reacts = [&](const Program::Place& place) {
        return program.modules[place.module]->reacts_to != 0;
    };
    const auto modifier_reacts = [&](const Program::Modifier& modifier) { return reacts(modifier.place); };
    program.bare = program.whole;
    const auto state_reacts = [&](std::uint16_t state) { return reacts(program.states[state].place); };
    std::erase_if(program.bare.candidates, state_reacts);
    std::erase_if(program.bare.untriggered, state_reacts);
    std::erase_if(program.bare.before, modifier_reacts);
    std::erase_if(program.bare.after, modifier_reacts);
}

std::uint64_t fingerprint_of(const Recipe& recipe) {
    std::string outline = fmt::format("{};", fmt::join(recipe.buttons, ","));
    for (const Module& module : recipe.modules) {
        outline += fmt::format("{}:{}", module->name, module->memory.size());
        for (const auto& state : module->states) outline += "," + state.settings.name;
        for (const auto& block : module->shared)
            outline += fmt::format(",{}:{}", block.name, block.initial.size());
        outline += ';';
    }
    return hash_bytes(std::as_bytes(std::span(outline)));
}

}  // namespace

Result<std::shared_ptr<const Program>> lay_out(const Recipe& recipe) {
    Program program;
    program.modules = recipe.modules;
    program.scale = recipe.scale;
    program.buttons = recipe.buttons;
    program.fingerprint = fingerprint_of(recipe);
    for (std::size_t index = 0; index < recipe.modules.size(); ++index) add_module(program, recipe, index);
    if (program.gravity.module == nullptr) program.gravity = program.air;
    connect_modules(program, recipe);
    rank_candidates(program);
    find_bare_schedule(program);

    if (const Status status = check_body(body_in(program.tuning)); !status) return status.error();
    return std::make_shared<const Program>(std::move(program));
}

Result<std::uint16_t> Program::find_state(std::string_view name) const {
    if (const std::uint16_t index = state_named(*this, name); index != StateLink::missing) return index;
    std::vector<std::string> names;
    for (const State& state : states) names.push_back(state.settings->name);
    return Error{unknown_name("state", name, names)};
}

Result<std::uint8_t> Program::find_module(std::string_view name) const {
    const auto index = locate_module(modules, name);
    if (!index) return index.error();
    return static_cast<std::uint8_t>(*index);
}

Result<Program::Number> Program::find_number(std::string_view property) const {
    const auto found = locate_field(modules, property);
    if (!found) return found.error();
    const ModuleDefinition::Field& field = modules[found->module]->fields[found->field];
    if (field.property.kind != PropertyKind::number) {
        return Error{fmt::format("{} is a flag, a choice or a name; expected a number property", property)};
    }
    return Number{&field.property, static_cast<std::uint32_t>(places[found->module].tuning + field.offset)};
}

}  // namespace gambol
