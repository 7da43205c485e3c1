// Declaring the figures of a game that is copied, in its own units.
#pragma once

#include <initializer_list>

#include "gambol/module.hpp"

namespace gambol {

/// Rounds to 2^-32. A speed of exactly 20 must come back from metres a second as that, since rules compare
/// with it.
inline double on_grid(double value) {
    constexpr double rounder = 0x1.8p20;
    return (value + rounder) - rounder;
}

/// What a figure counts, and the values that it may take.
struct Measure {
    Unit unit;
    const char* symbol;
    double size, lowest, highest;
};

template <class Type>
struct Figure {
    double Type::*field;
    const char* name;
    Measure measure;
    double value;
    const char* meaning;
};

Property property_of(std::string name, const Measure& measure, double value, const char* meaning);

template <class Type>
void declare_figures(Declaration<Type>& module,
                     std::initializer_list<Figure<std::type_identity_t<Type>>> figures) {
    for (const auto& [field, name, measure, value, meaning] : figures)
        module.property(field, property_of(name, measure, value, meaning));
}

/// For a struct within the tuning. `prefix` goes before each name.
template <class Type, class Group>
void declare_figures(Declaration<Type>& module, Group Type::*group, const std::string& prefix,
                     std::initializer_list<Figure<std::type_identity_t<Group>>> figures) {
    for (const auto& [field, name, measure, value, meaning] : figures)
        module.property(group, field, property_of(prefix + name, measure, value, meaning));
}

}  // namespace gambol
