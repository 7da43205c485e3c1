// What the code that plays keyframes shares with the code that reads them.
#pragma once

#include "gambol/platform.hpp"
#include "math/poses.hpp"

namespace gambol {

/// The same but for the rounding of an exporter's floats: within a millimetre, or a hundredth of a degree.
GAMBOL_INLINE bool alike(Vec3 a, Vec3 b) {
    constexpr double distance = 1e-3;
    return length(a - b) <= distance;
}
GAMBOL_INLINE bool alike(Quat a, Quat b) {
    constexpr double half_angle = 1e-4;
    const Quat turn = inverse(a) * b;
    return length(Vec3{turn.x, turn.y, turn.z}) <= half_angle;
}

template <class Value>
std::size_t values_per_time(const Keyframes<Value>& keys) {
    return keys.interpolation == Interpolation::cubic ? 3 : 1;
}

/// Whether an entry of `values` is a rate, and not a value.
template <class Value>
bool is_rate(const Keyframes<Value>& keys, std::size_t entry) {
    return keys.interpolation == Interpolation::cubic && entry % 3 != 1;
}

template <class Value>
const Value& value_at(const Keyframes<Value>& keys, std::size_t key) {
    return keys.values[keys.interpolation == Interpolation::cubic ? 3 * key + 1 : key];
}

}  // namespace gambol
