// Where the files of a level come from: the disk, or a recording. Every reader of levels goes through here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "gambol/level.hpp"

namespace gambol {

using Bytes = std::shared_ptr<const std::string>;

/// A file's text, and the bytes that hold it.
struct SourceText {
    Bytes bytes;
    std::string_view text;
};

/// The files of one load.
class SourceStore {
public:
    /// Reads the disk.
    explicit SourceStore(const LevelOptions& options);
    /// Finds files among these by name, and never touches the disk.
    explicit SourceStore(std::span<const Source> held);

    /// Those that were read, in that order.
    std::vector<Source> take() { return std::move(kept_); }

private:
    friend class SourceFile;

    LevelOptions options_{};
    bool uses_disk_ = true;
    /// By path on the disk, or else by name. Null for one that was read once and let go.
    std::map<std::string, Bytes> bytes_;
    std::vector<Source> kept_;
    std::set<std::pair<std::string, std::string>> kept_names_;  ///< Each with its path.
    std::set<std::filesystem::path> attempts_;
    std::map<std::string, std::size_t> absolute_names_;  ///< Numbered from 1.
    std::uint64_t spent_ = 0;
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
    Result<Bytes> read(std::size_t most_bytes) const;
    /// It spends the text's size.
    Result<SourceText> read_text(std::size_t most_bytes) const;
    /// Counts bytes that are parsed or unpacked, against one limit for the whole load. Each file has limits
    /// of its own, but a level can name many files, and one at many scales.
    Status spend(std::size_t bytes) const;

private:
    SourceFile(SourceStore& store, Source source) : store_(&store), source_(std::move(source)) {}

    Result<Bytes> read_disk(std::size_t most_bytes) const;
    void note_attempt() const;

    SourceStore* store_;
    Source source_;
    bool is_named_ = false;  ///< By another file.
};

/// The sources, with their text changed to name each other by relative paths alone.
Result<std::vector<Source>> without_absolute_names(std::vector<Source> sources);

/// The level whose own file is the first of these. It reads nothing else.
Result<Level> level_from(std::span<const Source> sources);

}  // namespace gambol
