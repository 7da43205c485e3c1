#include "model/watcher.hpp"

#include <utility>

namespace gambol::playground {

namespace fs = std::filesystem;

Watcher::Stamp Watcher::stamp_of(const fs::path& file) {
    std::error_code missing;  // A missing file has a stamp too: the values that these calls fail with.
    return {fs::last_write_time(file, missing), fs::file_size(file, missing)};
}

void Watcher::watch(std::span<const fs::path> files) {
    const std::map<fs::path, Stamp> known = std::exchange(stamps_, {});
    changed_ = false;
    for (const fs::path& file : files) stamps_[file] = known.contains(file) ? known.at(file) : stamp_of(file);
}

bool Watcher::poll() {
    bool settled = true;
    for (auto& [file, stamp] : stamps_) {
        const Stamp now = stamp_of(file);
        settled &= std::exchange(stamp, now) == now;
    }
    return std::exchange(changed_, !settled) && settled;
}

}  // namespace gambol::playground
