// How to do each move of a moveset, for the controls card.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gambol/moveset.hpp"

namespace gambol::playground {

struct Move {
    /// A word, or a button to press.
    struct Step {
        std::string word{};
        std::optional<Button> button{};
    };
    std::string name;
    std::vector<Step> steps;
};

/// With the buttons that its modules are bound to. A module with no recipe here is listed by the button that
/// triggers it.
std::vector<Move> moves_of(const Moveset& moveset);

}  // namespace gambol::playground
