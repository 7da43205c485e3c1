#include "moves/common/figures.hpp"

namespace gambol {

Property property_of(std::string name, const Measure& measure, double value, const char* meaning) {
    return {.name = std::move(name),
            .unit = measure.unit,
            .initial = value,
            .lowest = measure.lowest,
            .highest = measure.highest,
            .meaning = meaning,
            .game_unit = {measure.symbol, measure.size}};
}

}  // namespace gambol
