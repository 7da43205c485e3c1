// Where a command's result goes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gambol/write_file.hpp"

namespace gambol::tool {

/// Standard output, or a file that not even a signal leaves half written.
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
    std::optional<FileWriter> file_;
};

/// Writes to standard output.
Status print(std::string_view text);
/// Writes to standard error.
void warn(std::string_view doubt);

}  // namespace gambol::tool
