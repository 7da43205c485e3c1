#include "capped.hpp"

#include <algorithm>
#include <ctime>

namespace gambol {
namespace {

/// The slowest test takes a few seconds.
constexpr rlim_t most_seconds = 30, most_bytes = 1024 * megabyte;

rlimit lower(decltype(RLIMIT_AS) resource, rlim_t cap) {
    rlimit before{};
    EXPECT_EQ(getrlimit(resource, &before), 0);
    const rlimit lowered{GAMBOL_CAPS ? std::min(cap, before.rlim_cur) : before.rlim_cur, before.rlim_max};
    EXPECT_EQ(setrlimit(resource, &lowered), 0);
    return before;
}

}  // namespace

Capped::Capped()
    : memory_(lower(RLIMIT_AS, most_bytes)),
      time_(lower(RLIMIT_CPU, static_cast<rlim_t>(std::clock() / CLOCKS_PER_SEC) + most_seconds)) {}

Capped::~Capped() {
    setrlimit(RLIMIT_AS, &memory_);
    setrlimit(RLIMIT_CPU, &time_);
}

std::filesystem::path Capped::hollow(const std::string& name, std::size_t size) const {
    std::filesystem::path path = files.write(name, "");
    std::filesystem::resize_file(path, size);
    return path;
}

std::string repeated(std::size_t count, std::string_view pattern) {
    std::string text;
    for (std::size_t number = 1; number <= count; ++number) {
        for (const char letter : pattern) {
            if (letter == '#') {
                text += std::to_string(number);
            } else {
                text += letter;
            }
        }
    }
    return text;
}

}  // namespace gambol
