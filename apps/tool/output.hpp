// Where a command's result goes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gambol/write_file.hpp"

namespace gambol::tool {

/// Once an Output has an unfinished file, the signals that end a run wait until this is destroyed. Make it
/// before any Output that opens a file, so that the file is removed first.
struct HeldSignals {
    HeldSignals() = default;
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals();

    /// Fails if one is waiting.
    static Status check();
};

/// Standard output, until open() is called.
class Output {
public:
    /// "-" keeps standard output.
    Status open(const std::string& path);
    Status write(std::string_view text);
    Status finish();

private:
    std::optional<FileWriter> file_;
};

/// Writes to standard output.
Status print(std::string_view text);

}  // namespace gambol::tool
