// Typed values from one table of a level file or a recording, or from the custom properties of a glTF's
// object.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/collision.hpp"
#include "io/toml.hpp"

namespace gambol {

/// Bounds on sizes, scales and times, wide enough for any level and narrow enough to keep products finite.
inline constexpr double least_amount = 1e-6, most_amount = 1e6;

/// A key that is missing gives its default. So does a bad one, and the first such error is kept. The keys
/// that are asked for are the valid ones, so their names must outlive this.
class LevelKeys {
public:
    explicit LevelKeys(const toml::table& table) : table_(table) {}
    /// For custom properties, less the `prefix` that messages put back. Lengths are multiplied by `scale`.
    LevelKeys(const toml::table& table, std::string_view prefix, double scale)
        : table_(table), prefix_(prefix), scale_(scale) {}

    const toml::table& table() const { return table_; }
    /// As its author wrote it.
    std::string written(std::string_view key) const { return std::string(prefix_) += key; }
    const toml::node* find(std::string_view key);
    bool has(std::string_view key) { return find(key) != nullptr; }
    bool has_text(std::string_view key) { return has(key) && find(key)->is_string(); }

    /// Lets a key pass though nothing asks for it.
    void allow(std::string_view key) { allowed_.insert(key); }

    const Status& status() const { return status_; }
    /// The first key that nothing asked for, as an "unknown <kind>", or else the status.
    Status finish(std::string_view kind) const;
    /// Records an error at the line of a key, or of the table if it lacks that key.
    void refuse(std::string_view key, std::string_view cause);
    /// Records an error that already names its place.
    void note(const Status& status);
    /// Refuses any of the `keys` unless the table has the `other` too.
    void only_with(std::string_view other, std::initializer_list<std::string_view> keys);
    void not_with(std::string_view other, std::initializer_list<std::string_view> keys);

    double number(std::string_view key, double fallback, double lowest, double highest);
    double length(std::string_view key, double fallback, double lowest = least_amount);
    /// By default 0.
    std::int64_t whole_number(std::string_view key, std::int64_t lowest, std::int64_t highest);
    /// The host's own number; by default 0.
    std::uint32_t tag(std::string_view key);
    int priority();
    /// Three coordinates; by default zeros.
    Vec3 vector(std::string_view key);
    /// A vector of lengths.
    Vec3 offset(std::string_view key) { return vector(key) * scale_; }
    /// A unit vector.
    Vec3 direction(std::string_view key, Vec3 fallback);
    /// Three angles: about Z, then X, then Y, so that the turn about Y is a facing whatever the tilt.
    Quat rotation(std::string_view key);
    /// `position` and `rotation`.
    Pose pose() { return {offset("position"), rotation("rotation")}; }
    bool flag(std::string_view key, bool fallback = false);
    std::string text(std::string_view key, std::string_view fallback);
    /// The index of a name, in any letter case. `kind` is what the names are of.
    std::optional<std::size_t> choice(std::string_view key, std::string_view kind,
                                      const std::vector<std::string>& names);
    /// A list of such names, or one text with commas between them, as a mask.
    std::uint32_t choices(std::string_view key, std::string_view kind, const std::vector<std::string>& names);
    /// By default unlabelled.
    Surface surface(std::string_view key);
    /// A list of bit numbers, as a mask.
    std::uint32_t bits(std::string_view key, std::uint32_t fallback);
    /// Rows of coordinates, all as long as the first, one after the other. Empty rows are passed over.
    std::vector<double> rows(std::string_view key, std::size_t& columns);
    /// Rows of three lengths, or all of them in one row.
    std::vector<Vec3> points(std::string_view key);

private:
    void expect(const toml::node& value, std::string_view key, std::string_view wanted);
    std::optional<std::size_t> index_of(std::string_view name, std::string_view key, std::string_view kind,
                                        const std::vector<std::string>& names);

    const toml::table& table_;
    std::string_view prefix_;
    double scale_ = 1;
    std::vector<std::string_view> asked_;
    std::set<std::string_view> allowed_;
    Status status_;
};

}  // namespace gambol
