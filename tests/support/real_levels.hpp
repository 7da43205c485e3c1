// Levels and format samples made by other people. They are not part of the project, and are read in place.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <filesystem>

/// The folder that GAMBOL_LEVELS names.
inline std::filesystem::path real_levels() {
    const char* folder = std::getenv("GAMBOL_LEVELS");
    return folder != nullptr ? folder : "";
}

inline constexpr std::array real_level_files{"nav_test.obj", "dungeon.obj", "undulating.obj", "zdm2.glb"};

/// For a suite whose parameter is a file's name.
#define ON_EACH_REAL_LEVEL(Suite)                                                                  \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(real_level_files), [](const auto& level) { \
        return std::filesystem::path(level.param).stem().string();                                 \
    })

/// Skips the test without that folder, except in CI, where it fails.
#define REQUIRE_REAL_LEVELS()                                                                       \
    if (!std::filesystem::is_directory(real_levels())) {                                            \
        if (std::getenv("CI") != nullptr) FAIL() << "set GAMBOL_LEVELS to the real levels' folder"; \
        GTEST_SKIP() << "set GAMBOL_LEVELS to the real levels' folder";                             \
    }
