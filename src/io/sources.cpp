#include "io/sources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/file.hpp"

namespace gambol {
namespace {

namespace fs = std::filesystem;

/// A file that is named by an absolute path is kept as elsewhere/<number>/<its name>.
constexpr std::string_view stand_in_folder = "elsewhere/";

/// On any system, since the level may have been written on another.
bool is_absolute(std::string_view name) {
    return name.starts_with('/') || name.starts_with('\\') || name.find(':') == 1;
}

template <class Value>
std::size_t index_after_adding(std::vector<Value>& list, const Value& value) {
    const auto index = static_cast<std::size_t>(std::ranges::find(list, value) - list.begin());
    if (index == list.size()) list.push_back(value);
    return index;
}

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
        text.replace(at, old.size(), fresh);
    }
    return text;
}

/// Replaces a path as TOML and JSON write it: in single quotes as it is, or in double ones with escapes.
std::string with_stand_in(std::string text, const Source& named) {
    const std::string stand_in = named.name.substr(named.name.rfind(stand_in_folder));
    text = replaced(std::move(text), "'" + named.absolute_name + "'", "'" + stand_in + "'");
    return replaced(std::move(text), '"' + replaced(named.absolute_name, "\\", "\\\\") + '"',
                    '"' + stand_in + '"');
}

}  // namespace

SourceFile::SourceFile(SourceStore& store, const fs::path& path)
    : SourceFile(store, Source{path, utf8_of(path.filename())}) {}

SourceFile SourceFile::beside(const std::string& written) const {
    Source next{path_from(path().parent_path(), written)};
    std::string relative = written;
    if (is_absolute(written) && !store_->held_) {
        next.absolute_name = written;
        relative =
            fmt::format("{}{}/{}", stand_in_folder, index_after_adding(store_->absolute_names_, written) + 1,
                        utf8_of(next.path.filename()));
    }
    next.name = utf8_of(path_from(path_from({}, name()).parent_path(), relative).lexically_normal());
    return {*store_, std::move(next)};
}

bool SourceFile::exists() const {
    if (store_->held_) return held() != nullptr;
    note_attempt();
    std::error_code unknown;
    return fs::is_regular_file(path(), unknown);
}

Result<std::string> SourceFile::read(std::size_t most_bytes) const {
    if (store_->held_) {
        if (held() == nullptr) return error_in(name(), "the recording does not hold this file");
        if (held()->bytes->size() > most_bytes) return too_large(name(), most_bytes);
        return *held()->bytes;
    }
    note_attempt();
    const auto is_this = [&](const Source& kept) {
        return kept.name == name() && kept.path.lexically_normal() == path().lexically_normal();
    };
    // A file that is used twice is read once, so that both uses agree with what is kept.
    if (const auto kept = std::ranges::find_if(store_->kept_, is_this); kept != store_->kept_.end()) {
        return *kept->bytes;
    }
    Result<std::string> bytes = read_bytes(path(), most_bytes);
    if (bytes && store_->options_.keep_sources) {
        store_->kept_.emplace_back(source_).bytes = std::make_shared<const std::string>(*bytes);
    }
    return bytes;
}

const Source* SourceFile::held() const {
    const std::span<const Source> all = store_->held_.value_or(std::span<const Source>());
    const auto found = std::ranges::find(all, name(), &Source::name);
    return found != all.end() ? &*found : nullptr;
}

void SourceFile::note_attempt() const {
    if (store_->options_.files != nullptr) index_after_adding(*store_->options_.files, path());
}

Result<std::vector<Source>> without_absolute_names(std::vector<Source> sources) {
    const Source* changed = nullptr;
    for (const Source& named : sources) {
        if (std::ranges::count(sources, named.name, &Source::name) > 1) {
            return Error{
                fmt::format("two of the level's files would both be kept as {}; rename one", named.name)};
        }
        if (named.absolute_name.empty()) continue;
        changed = &named;
        for (Source& source : sources) {
            if (is_binary(*source.bytes)) continue;
            source.bytes = std::make_shared<const std::string>(with_stand_in(*source.bytes, named));
        }
    }
    if (changed == nullptr) return sources;
    // A path that was spelt with other escapes, or is inside a GLB, is still there and now leads nowhere.
    const Result<Level> level = level_from(sources);
    if (level) return sources;
    return Error{fmt::format("{}; name it by a relative path in the level", level.error().message)};
}

}  // namespace gambol
