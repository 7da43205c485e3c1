// Modules in words, from their declarations alone: as plain text, and as pages of a manual.
// Part of gambol::io.
#pragma once

#include <string>
#include <vector>

#include "gambol/moveset.hpp"

namespace gambol {

/// Plain text: each module with its states, and its properties with the values that they have here.
std::string describe_modules(const Moveset& moveset);

/// What a set of pages covers. A module's page is to be saved as NAME.md, beside the others.
struct Manual {
    struct Preset {
        std::string name;
        Moveset moveset;
    };
    std::vector<Module> modules{};  ///< Pages link to these, and to no others.
    std::vector<Preset> presets{};  ///< A page lists those that hold its module.
};

/// Every built-in module and preset.
Manual built_in_manual();

/// A page in Markdown, or the error with which a moveset would refuse the module.
/// A declaration's text stays plain text, except that a blank line in a story starts a paragraph, and a
/// `name` in backticks is shown as code, with a link if it is another module or one's property.
Result<std::string> module_page(const Module& module, const Manual& manual = {});

/// A page in Markdown that lists the manual's modules, by family.
std::string module_index(const Manual& manual);

}  // namespace gambol
