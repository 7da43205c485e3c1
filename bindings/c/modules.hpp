// A module whose hooks are C callbacks.
#pragma once

#include "shared_pairs.hpp"

namespace gambol::c {

/// Its tuning is a pointer to it, then a cell for each property, and then one for each link.
struct CustomModule : ModuleDefinition {
    static constexpr std::size_t cell_size = 8;

    gambol_module_settings callbacks{};                  ///< Only its context and its hooks are kept good.
    std::vector<gambol_state_settings> state_callbacks;  ///< Likewise.
};

/// What a gambol_actor stands for.
struct Turn {
    const CustomModule& module;
    const std::byte* tuning;
    const Actor& actor;
    Actor* changeable;  ///< Null while a state is only being asked whether it can start.

    /// One of the module's own states or its links. Otherwise the call fails.
    StateLink link(Call& call, std::string_view state) const;
};

}  // namespace gambol::c
