#include "gambol/write_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

namespace gambol {
namespace {

namespace fs = std::filesystem;

// As many as Linux follows.
constexpr int most_links = 40;

std::error_code last_error() { return {errno, std::generic_category()}; }

Error failure(const fs::path& path, std::error_code cause) {
    return {fmt::format("cannot write {}: {}", path.string(), cause.message())};
}

Error not_open(const fs::path& path) {
    return failure(path, std::make_error_code(std::errc::bad_file_descriptor));
}

/// Whether it names an open descriptor, as /dev/fd/3 does. Renaming would leave its holder with the old file.
bool is_descriptor(const fs::path& path) {
    std::error_code unknown;
    const std::string folder = fs::canonical(path.parent_path(), unknown).string();
    return folder == "/dev/fd" || (folder.starts_with("/proc/") && folder.ends_with("/fd"));
}

/// The file that a path names or would make, past any links. Empty for what cannot be replaced by renaming.
fs::path file_behind(fs::path path) {
    std::error_code unknown;
    for (int links = 0; links < most_links && !is_descriptor(path); ++links) {
        const fs::file_type type = fs::symlink_status(path, unknown).type();
        if (type == fs::file_type::regular || type == fs::file_type::not_found) return path;
        if (type != fs::file_type::symlink) break;
        path = path.parent_path() / fs::read_symlink(path, unknown);
    }
    return {};
}

}  // namespace

Status write_file(const fs::path& path, std::string_view bytes) {
    FileWriter writer;
    if (Status status = writer.open(path); !status) return status;
    if (Status status = writer.write(bytes); !status) return status;
    return writer.finish();
}

Status FileWriter::open(const fs::path& path) {
    abandon();
    path_ = path;
    if (const fs::path target = file_behind(path); !target.empty()) return open_beside(target);
    file_ = std::fopen(path.string().c_str(), "ab");
    return file_ != nullptr ? Status() : failure(path_, last_error());
}

Status FileWriter::open_beside(const fs::path& target) {
    std::error_code unknown;
    const fs::file_status old = fs::status(target, unknown);
    if (fs::exists(old)) {
        // Renaming would replace even a file that is protected from writing.
        std::FILE* const probe = std::fopen(target.string().c_str(), "ab");
        if (probe == nullptr || std::fclose(probe) != 0) return failure(path_, last_error());
    }
    const fs::path draft = target.parent_path() / fmt::format(".gambol-{:08x}.tmp", std::random_device()());
    file_ = std::fopen(draft.string().c_str(), "wbx");
    if (file_ == nullptr) return failure(path_, last_error());
    target_ = target;
    draft_ = draft;
    if (fs::exists(old)) fs::permissions(draft_, old.permissions(), unknown);
    return {};
}

Status FileWriter::write(std::string_view bytes) {
    if (file_ == nullptr) return not_open(path_);
    if (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file_) == bytes.size()) return {};
    return give_up(last_error());
}

Status FileWriter::finish() {
    if (file_ == nullptr) return not_open(path_);
    if (std::fclose(std::exchange(file_, nullptr)) != 0) return give_up(last_error());
    if (draft_.empty()) return {};
    std::error_code cause;
    fs::rename(draft_, target_, cause);
    if (cause) return give_up(cause);
    draft_.clear();
    return {};
}

void FileWriter::abandon() {
    if (file_ != nullptr) static_cast<void>(std::fclose(std::exchange(file_, nullptr)));
    std::error_code unknown;
    if (!draft_.empty()) fs::remove(std::exchange(draft_, {}), unknown);
}

Error FileWriter::give_up(std::error_code cause) {
    abandon();
    return failure(path_, cause);
}

}  // namespace gambol
