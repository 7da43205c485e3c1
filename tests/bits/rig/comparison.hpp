// Two ways to hold a recording to its bits. A stored hash shows that something has changed, and a run beside
// another build's snapshots shows on which tick and in which field.
#pragma once

#include <iosfwd>
#include <string>

#include "recording.hpp"

namespace bits {

/// Takes a world after each tick.
class Digest {
public:
    void add(const gambol::World& world) { sum_ = sum_ * odd_factor + world.hash(); }
    /// As the file of stored hashes has it.
    std::string line(std::string_view recording) const;

private:
    static constexpr std::uint64_t odd_factor = 0x9E3779B97F4A7C15;
    std::uint64_t sum_ = 0;
};

/// Whether the file has this line.
gambol::Status check_stored(const std::string& line, const std::string& path);

/// Writes the snapshot of every tick, each after its size.
void write_snapshots(std::string_view recording, std::ostream& snapshots);

/// Takes a world after each tick, and compares it with the next of those.
class Comparison {
public:
    Comparison(std::string_view recording, std::istream& snapshots)
        : recording_(recording), snapshots_(&snapshots) {}

    void add(const gambol::World& world);
    /// Names the recording, the first tick that differed, and the field.
    const gambol::Status& outcome() const { return outcome_; }

private:
    std::string_view recording_;
    std::istream* snapshots_;
    gambol::Snapshot snapshot_;
    gambol::Status outcome_;
};

/// Plays a recording, and holds it to both.
gambol::Status check(std::string_view recording, const gambol::WorldSettings& settings,
                     std::istream& snapshots, const std::string& hashes_path);

/// Runs every other task on a second thread, last first.
void on_two_threads(std::size_t count, const std::function<void(std::size_t)>& task);

}  // namespace bits
