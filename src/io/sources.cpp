#include "io/sources.hpp"

#include <fmt/format.h>

#include "io/file.hpp"

namespace gambol {
namespace {

namespace fs = std::filesystem;

/// Room for one glTF that is at each of its own limits.
constexpr std::uint64_t most_spent = std::uint64_t{4096} * megabyte;

/// A file that is named by an absolute path is kept as elsewhere/<number>/<its name>.
constexpr std::string_view stand_in_folder = "elsewhere/";

/// From an absolute path to its stand-in, both with their quotes.
using StandIns = std::map<std::string, std::string, std::less<>>;

/// On any system, since the level may have been written on another.
bool is_absolute(std::string_view name) {
    return name.starts_with('/') || name.starts_with('\\') || name.find(':') == 1;
}

/// As TOML and JSON write a path: in single quotes as it is, or in double ones with escapes.
void add_stand_in(StandIns& stand_ins, const Source& named) {
    const std::string stand_in = named.name.substr(named.name.rfind(stand_in_folder));
    std::string escaped;
    for (const char letter : named.absolute_name) escaped.append(letter == '\\' ? 2 : 1, letter);
    stand_ins.emplace("'" + named.absolute_name + "'", "'" + stand_in + "'");
    stand_ins.emplace('"' + escaped + '"', '"' + stand_in + '"');
}

std::string with_stand_ins(std::string_view text, const StandIns& stand_ins) {
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '"' && text[at] != '\'') continue;
        const std::size_t last = text.find(text[at], at + 1);
        if (last == std::string_view::npos) continue;
        const auto found = stand_ins.find(text.substr(at, last + 1 - at));
        if (found == stand_ins.end()) continue;
        result.append(text.substr(copied, at - copied)).append(found->second);
        at = last;
        copied = last + 1;
    }
    return result.append(text.substr(copied));
}

}  // namespace

SourceStore::SourceStore(const LevelOptions& options) : options_(options) {
    if (options.files != nullptr) attempts_.insert(options.files->begin(), options.files->end());
}

SourceStore::SourceStore(std::span<const Source> held) : uses_disk_(false) {
    for (const Source& source : held) bytes_.emplace(source.name, source.bytes);
}

SourceFile::SourceFile(SourceStore& store, const fs::path& path)
    : SourceFile(store, Source{path, utf8_of(path.filename())}) {}

SourceFile SourceFile::beside(const std::string& written) const {
    SourceFile next(*store_, Source{path_from(path().parent_path(), written)});
    std::string relative = written;
    if (is_absolute(written) && store_->uses_disk_) {
        auto& numbers = store_->absolute_names_;
        const std::size_t number = numbers.try_emplace(written, numbers.size() + 1).first->second;
        next.source_.absolute_name = written;
        relative = fmt::format("{}{}/{}", stand_in_folder, number, utf8_of(next.path().filename()));
    }
    next.source_.name = utf8_of(path_from(path_from({}, name()).parent_path(), relative).lexically_normal());
    next.is_named_ = true;
    return next;
}

bool SourceFile::exists() const {
    if (!store_->uses_disk_) return store_->bytes_.contains(name());
    note_attempt();
    std::error_code unknown;
    return fs::is_regular_file(path(), unknown);
}

Result<Bytes> SourceFile::read(std::size_t most_bytes) const {
    if (!store_->uses_disk_ && !exists()) return error_in(name(), "the recording does not hold this file");
    Result<Bytes> bytes = store_->uses_disk_ ? read_disk(most_bytes) : store_->bytes_[name()];
    if (bytes && (*bytes)->size() > most_bytes) return too_large(name(), most_bytes);
    return bytes;
}

Result<Bytes> SourceFile::read_disk(std::size_t most_bytes) const {
    note_attempt();
    std::error_code unknown;
    // Reading one could wait for ever.
    if (is_named_ && fs::is_other(path(), unknown)) return not_a_plain_file(path());

    // A file that is kept is read once, so that all its uses agree with what is kept.
    const bool keeps = store_->options_.keep_sources;
    const auto [known, is_new] = store_->bytes_.try_emplace(utf8_of(path().lexically_normal()));
    Bytes bytes = known->second;
    if (bytes == nullptr) {
        Result<std::string> content = read_bytes(path(), most_bytes);
        if (!content) return content.error();
        bytes = std::make_shared<const std::string>(*std::move(content));
        if (keeps || !is_new) known->second = bytes;
    }
    if (keeps && store_->kept_names_.emplace(name(), known->first).second)
        store_->kept_.emplace_back(source_).bytes = bytes;
    return bytes;
}

Result<SourceText> SourceFile::read_text(std::size_t most_bytes) const {
    const Result<Bytes> bytes = read(most_bytes);
    const Result<std::string_view> text = bytes ? text_in(**bytes, path().string()) : bytes.error();
    if (!text) return text.error();
    if (const Status spent = spend(text->size()); !spent)
        return error_in(path().string(), spent.error().message);
    return SourceText{*bytes, *text};
}

Status SourceFile::spend(std::size_t bytes) const {
    store_->spent_ += bytes;
    if (store_->spent_ <= most_spent) return {};
    return Error{fmt::format(
        "the level has too much to read and unpack, as a file counts once for each scale; the limit is {} MB",
        most_spent / megabyte)};
}

void SourceFile::note_attempt() const {
    if (store_->options_.files != nullptr && store_->attempts_.insert(path()).second)
        store_->options_.files->push_back(path());
}

Result<std::vector<Source>> without_absolute_names(std::vector<Source> sources) {
    std::set<std::string_view> names;
    StandIns stand_ins;
    for (const Source& named : sources) {
        if (!names.insert(named.name).second) {
            return Error{
                fmt::format("two of the level's files would both be kept as {}; rename one", named.name)};
        }
        if (!named.absolute_name.empty()) add_stand_in(stand_ins, named);
    }
    if (stand_ins.empty()) return sources;
    for (Source& source : sources) {
        if (is_binary(*source.bytes)) continue;
        source.bytes = std::make_shared<const std::string>(with_stand_ins(*source.bytes, stand_ins));
    }
    // A path that was spelt with other escapes, or is inside a GLB, is still there and now leads nowhere.
    const Result<Level> level = level_from(sources);
    if (level) return sources;
    return Error{fmt::format("{}; name it by a relative path in the level", level.error().message)};
}

}  // namespace gambol
