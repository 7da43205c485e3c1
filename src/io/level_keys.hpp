// Typed values from one table of a level file or a recording.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/collision.hpp"
#include "io/toml.hpp"

namespace gambol {

/// A key that is missing gives its default. So does a bad one, and the first such error is kept.
class LevelKeys {
public:
    explicit LevelKeys(const toml::table& table) : table_(table) {}

    bool has(std::string_view key) const { return table_.contains(key); }
    const Status& status() const { return status_; }
    /// Records an error at the line of a key that the table has.
    void refuse(std::string_view key, std::string_view cause);

    double number(std::string_view key, double fallback, double lowest, double highest);
    /// By default 0.
    std::int64_t whole_number(std::string_view key, std::int64_t lowest, std::int64_t highest);
    /// Three coordinates; by default zeros.
    Vec3 vector(std::string_view key);
    /// Three angles: about Z, then X, then Y, so that the turn about Y is a facing whatever the tilt.
    Quat rotation(std::string_view key);
    bool flag(std::string_view key);
    std::string text(std::string_view key, std::string_view fallback);
    /// By default unlabelled.
    Surface surface(std::string_view key);
    /// A list of bit numbers, as a mask.
    std::uint32_t bits(std::string_view key, std::uint32_t fallback);
    /// Rows of coordinates, all as long as the first, one after the other. Empty rows are passed over.
    std::vector<float> rows(std::string_view key, std::size_t& columns);

private:
    void expect(const toml::node& value, std::string_view key, std::string_view wanted);

    const toml::table& table_;
    Status status_;
};

}  // namespace gambol
