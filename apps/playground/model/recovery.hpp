// Keeps a copy of unsaved tuning on disk, so that it outlives a crash, and finds the copies of earlier runs.
#pragma once

#include <future>
#include <optional>

#include "model/tuning.hpp"

namespace gambol::playground {

class Recovery {
public:
    /// With no folder it keeps and finds nothing.
    explicit Recovery(fs::path folder);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    ~Recovery();

    const fs::path& file() const { return file_; }
    /// Writes this run's copy, or removes it if nothing is unsaved. It never waits for the disk, so a failure
    /// comes from a later call.
    Status keep(const Tuning& tuning);
    /// The same, but it is done on return.
    Status keep_now(const Tuning& tuning);
    /// Removes this run's copy.
    void forget();

    /// The newest copy of a run that has ended.
    std::optional<fs::path> orphan() const;
    /// The tuning of a copy, with its edits unsaved once more.
    static Result<Tuning> read(const fs::path& copy);

private:
    Status finish();

    fs::path folder_, file_;
    int lock_file_ = -1;
    std::optional<Moveset> kept_;
    std::future<Status> writing_;
};

}  // namespace gambol::playground
