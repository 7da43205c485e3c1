// What gambol explore says.
#pragma once

#include "commands.hpp"
#include "gambol/explore.hpp"
#include "gambol/recording.hpp"

namespace gambol::tool {

/// A file's name for each finding.
std::vector<std::string> script_names(const Exploration& found);
/// The comment with which a finding's script starts.
std::string script_heading(const Discovery& finding, const Recording& start);

std::string exploration_text(const ExploreOptions& options, const Recording& start, const Exploration& found,
                             double seconds, bool interrupted);

}  // namespace gambol::tool
