// Tests that run under caps on memory and time, which only a blow-up would reach.
#pragma once

#include <fmt/core.h>
#include <sys/resource.h>

#include <string>

#include "gambol/level.hpp"
#include "support/matchers.hpp"
#include "support/scratch.hpp"

namespace gambol {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

class Capped : public testing::Test {
protected:
    Capped();
    ~Capped() override;

    Result<Level> load(const std::string& name, std::string_view bytes) const {
        return load_level(files.write(name, bytes));
    }
    Result<Level> level(const std::string& tables) const {
        return load("level.toml", "format = 1\n" + tables);
    }
    /// A file of zeros that takes no room.
    std::filesystem::path hollow(const std::string& name, std::size_t size) const;

    Scratch files;

private:
    rlimit memory_{}, time_{};
};

/// `count` copies, in each of which # is its number, from 1.
std::string repeated(std::size_t count, std::string_view pattern);

}  // namespace gambol
