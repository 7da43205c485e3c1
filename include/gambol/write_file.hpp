// Writing so that every failure is reported, and none harms a file that was already there.
// Part of gambol::io.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "gambol/result.hpp"

namespace gambol {

/// Writes beside the file, and then renames. A symbolic link is followed, and permissions are kept.
/// Devices and pipes are written directly. An error names the path and the cause.
[[nodiscard]] Status write_file(const std::filesystem::path& path, std::string_view bytes);

/// The same, a piece at a time. Nothing replaces the old file until finish() succeeds, and a failure abandons
/// the new one.
class FileWriter {
public:
    FileWriter() = default;
    FileWriter(const FileWriter&) = delete;
    FileWriter& operator=(const FileWriter&) = delete;
    ~FileWriter() { abandon(); }

    [[nodiscard]] Status open(const std::filesystem::path& path);
    [[nodiscard]] Status write(std::string_view bytes);
    [[nodiscard]] Status finish();
    /// Removes an unfinished file.
    void abandon();

private:
    Status open_beside(const std::filesystem::path& target);
    Error give_up(std::error_code cause);

    std::FILE* file_ = nullptr;
    std::filesystem::path path_, target_, draft_;
};

}  // namespace gambol
