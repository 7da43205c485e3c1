// Which compiled copy of the kernels a world runs.
#pragma once

#include <cstddef>
#include <string_view>

namespace gambol {

struct InstructionSet {
    /// The one of that name among instruction_sets(), or else the best.
    explicit InstructionSet(std::string_view name);

    std::size_t index = 0;  ///< Into the tables that HWY_EXPORT makes.
};

}  // namespace gambol
