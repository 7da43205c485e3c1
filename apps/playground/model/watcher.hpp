// Notices that files have changed. It goes by their paths, so it follows an editor that saves by renaming.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>

namespace gambol::playground {

class Watcher {
public:
    /// A file that was watched already keeps its history, so a change made during a load is not missed.
    void watch(std::span<const std::filesystem::path> files);
    /// True once for each change, at the first call that finds the files as the last one did. So a file that
    /// is still being written is left alone.
    bool poll();

private:
    struct Stamp {
        std::filesystem::file_time_type time{};
        std::uintmax_t size = 0;
        bool operator==(const Stamp&) const = default;
    };
    static Stamp stamp_of(const std::filesystem::path& file);

    std::map<std::filesystem::path, Stamp> stamps_;
    bool changed_ = false;
};

}  // namespace gambol::playground
