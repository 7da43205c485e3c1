// Where the files of a level come from: the disk, or a recording. Every reader of levels goes through here.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gambol/level.hpp"

namespace gambol {

/// The files of one load.
class SourceStore {
public:
    /// Reads the disk.
    explicit SourceStore(const LevelOptions& options) : options_(options) {}
    /// Finds files among these by name, and never touches the disk.
    explicit SourceStore(std::span<const Source> held) : held_(held) {}

    /// Those that were read, in that order.
    std::vector<Source> take() { return std::move(kept_); }

private:
    friend class SourceFile;

    LevelOptions options_{};
    std::optional<std::span<const Source>> held_;
    std::vector<Source> kept_;
    std::vector<std::string> absolute_names_;
};

/// A file of a store, which may not exist.
class SourceFile {
public:
    /// A level's own file.
    SourceFile(SourceStore& store, const std::filesystem::path& path);

    /// The file that this one names.
    SourceFile beside(const std::string& written) const;

    /// For messages, and for its extension.
    const std::filesystem::path& path() const { return source_.path; }
    const std::string& name() const { return source_.name; }

    std::span<const ObjectType> object_types() const { return store_->options_.object_types; }

    /// False for a pipe or a device too.
    bool exists() const;
    Result<std::string> read(std::size_t most_bytes) const;

private:
    SourceFile(SourceStore& store, Source source) : store_(&store), source_(std::move(source)) {}

    const Source* held() const;
    void note_attempt() const;

    SourceStore* store_;
    Source source_;
};

/// The sources, with their text changed to name each other by relative paths alone.
Result<std::vector<Source>> without_absolute_names(std::vector<Source> sources);

/// The level whose own file is the first of these. It reads nothing else.
Result<Level> level_from(std::span<const Source> sources);

}  // namespace gambol
