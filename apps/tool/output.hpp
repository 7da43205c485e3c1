// Writing so that every failure is reported, and none harms a file that was already there.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

#include "gambol/result.hpp"

namespace gambol::tool {

/// A file is written beside its place, and renamed when it is complete. Devices and pipes are written
/// directly.
class Output {
public:
    /// Standard output, until open() is called.
    Output() = default;
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    /// Removes an unfinished file.
    ~Output();

    /// "-" keeps standard output.
    Status open(const std::string& path);
    Status write(std::string_view text);
    Status finish();

private:
    Status open_beside(const std::filesystem::path& target);
    Error failure(std::error_code cause) const;

    std::FILE* file_ = stdout;
    std::string name_ = "standard output";
    std::filesystem::path target_, draft_;
};

/// Writes to standard output.
Status print(std::string_view text);

}  // namespace gambol::tool
