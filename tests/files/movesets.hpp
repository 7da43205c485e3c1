// Comparing movesets, and making odd ones.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <map>
#include <string>

#include "gambol/moveset.hpp"
#include "support/dice.hpp"

namespace gambol {

/// Every module, property and part of the scale, with the bits of its value.
inline std::map<std::string, std::string> contents(const Moveset& moveset) {
    const auto bits = [](double number) { return std::to_string(std::bit_cast<std::uint64_t>(number)); };
    std::map<std::string, std::string> values{{"rate", bits(moveset.scale().rate)},
                                              {"pinned_rate", moveset.scale().pinned ? "true" : "false"},
                                              {"length_unit", bits(moveset.scale().length_unit)}};
    for (const Module& module : moveset.modules()) {
        values[module->name];
        for (const auto& field : module->fields) {
            const std::string name = module->name + '.' + field.property.name;
            values[name] = *moveset.get_text(name) + ' ' + bits(*moveset.get(name));
        }
    }
    return values;
}

inline Status set_at_random(Moveset& moveset, const Module& module, Dice& dice) {
    const Property& property = module->fields[dice.below(module->fields.size())].property;
    const std::string name = module->name + '.' + property.name;
    if (property.kind == PropertyKind::button)
        return moveset.set(name, dice.below(2) == 0 ? "leap" : "action");
    if (property.kind != PropertyKind::number) {
        return moveset.set(name, dice.below(static_cast<std::size_t>(property.highest) + 1));
    }
    const std::array values{property.lowest, property.highest,
                            std::nextafter(property.lowest, property.highest),
                            dice.between(property.lowest, property.highest) / 3 + property.lowest * 2 / 3};
    return moveset.set(name, values[dice.below(values.size())]);
}

/// After some edits of every kind. Those that leave it unable to work are undone.
inline Moveset edited(Moveset moveset, Dice& dice) {
    for (int edit = 0; edit < 30; ++edit) {
        Moveset next = moveset;
        const Module module = next.modules()[dice.below(next.modules().size())];
        const std::uint32_t kind = dice.below(12);
        Status status;
        if (kind == 0) status = next.remove(module->name);
        if (kind == 1) status = next.add(built_in_modules()[dice.below(built_in_modules().size())]);
        if (kind == 2) status = next.set_scale({dice.between(1, 1000), false, dice.between(0.001, 3) / 7});
        if (kind > 2 && !module->fields.empty()) status = set_at_random(next, module, dice);
        if (status && next.check()) moveset = next;
    }
    return moveset;
}

}  // namespace gambol
