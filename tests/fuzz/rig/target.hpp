// The targets of fuzzing. Each gives bytes to one reader, uses what it accepts, and checks what comes of
// that.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/result.hpp"
#include "support/dice.hpp"

namespace gambol::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
    std::string_view name;
    /// Inputs that it accepts, made from the project's own files.
    Seeds (*seeds)();
    /// Makes one change of a kind that gets past the reader's syntax. `other` is an input to borrow from.
    void (*mutate)(std::string& bytes, std::string_view other, Dice& dice);
    /// True if the reader accepted them. Throws if a promise is broken.
    bool (*run)(std::string_view bytes);
};

std::vector<Target> level_targets();
std::vector<Target> text_targets();
std::vector<Target> snapshot_targets();
std::vector<Target> all_targets();

inline void require(bool holds, std::string_view promise) {
    if (!holds) throw std::logic_error("expected that " + std::string(promise));
}

/// For a Status or a Result that must be good.
template <class Outcome>
void require(const Outcome& outcome, std::string_view promise) {
    if (!outcome) require(false, std::string(promise) + "; " + outcome.error().message);
}

template <class Value>
Result<Value> required(Result<Value> result, std::string_view promise) {
    require(result, promise);
    return result;
}

/// For one that may be bad, so long as it says why.
template <class Outcome>
bool accepted(const Outcome& outcome) {
    require(outcome || !outcome.error().message.empty(), "a refusal gives its cause");
    return static_cast<bool>(outcome);
}

/// These take a path from the project's root.
std::string project_file(const std::filesystem::path& path);
Seeds project_files(const std::filesystem::path& folder, std::string_view extension);

}  // namespace gambol::fuzz
