// Levels and format samples made by other people. They are not part of the project, and are read in place.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

/// The folder that GAMBOL_LEVELS names.
inline std::filesystem::path real_levels() {
    const char* folder = std::getenv("GAMBOL_LEVELS");
    return folder != nullptr ? folder : "";
}

/// Skips the test without that folder, except in CI, where it fails.
#define REQUIRE_REAL_LEVELS()                                                                       \
    if (!std::filesystem::is_directory(real_levels())) {                                            \
        if (std::getenv("CI") != nullptr) FAIL() << "set GAMBOL_LEVELS to the real levels' folder"; \
        GTEST_SKIP() << "set GAMBOL_LEVELS to the real levels' folder";                             \
    }
