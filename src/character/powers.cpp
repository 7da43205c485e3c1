// The names of powers.
#include <algorithm>

#include "gambol/power.hpp"
#include "gambol/wording.hpp"
#include "properties/text.hpp"

namespace gambol {

Result<Powers> powers_named(std::string_view names) {
    std::string listed(names);
    std::ranges::replace(listed, '+', ',');
    unsigned powers = 0;
    for (const std::string& name : names_in(listed)) {
        // NOLINTNEXTLINE(*-qualified-auto): an array's iterator is no pointer in Emscripten or MSVC.
        const auto found = std::ranges::find(power_names, name);
        if (found == power_names.end())
            return Error{unknown_name("power", name, {power_names.begin(), power_names.end()})};
        powers |= 1U << (found - power_names.begin());
    }
    return static_cast<Powers>(powers);
}

std::string names_of(Powers powers) {
    std::string text;
    for (std::size_t bit = 0; bit < power_names.size(); ++bit) {
        if ((powers >> bit & 1U) != 0) text.append(text.empty() ? "" : "+").append(power_names[bit]);
    }
    return text;
}

}  // namespace gambol
