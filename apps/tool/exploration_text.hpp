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
/// Whether a file has the name and the heading of such a script.
bool is_a_finding(const std::filesystem::path& path);

std::string map_text(const CoverageMap& map);
std::string exploration_text(const ExploreOptions& options, const Recording& start, const Exploration& found,
                             double seconds, bool interrupted);

}  // namespace gambol::tool
