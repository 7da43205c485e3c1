#include "output.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <csignal>
#include <random>
#include <utility>

namespace gambol::tool {
namespace {

namespace fs = std::filesystem;

// As many as Linux follows.
constexpr int most_links = 40;

volatile std::sig_atomic_t held_signal = 0;

/// Holds back the signals that end a run, so that its unfinished file can be removed first.
void hold_signals() {
    for (const int number : {SIGINT, SIGTERM}) {
        if (std::signal(number, [](int caught) { held_signal = caught; }) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
#ifdef SIGXFSZ
    // A file past the size that the system allows is then an ordinary write error.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

std::error_code last_error() { return {errno, std::generic_category()}; }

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

Output::~Output() {
    if (file_ != nullptr && file_ != stdout) static_cast<void>(std::fclose(file_));
    std::error_code unknown;
    if (!draft_.empty()) fs::remove(draft_, unknown);
    if (held_signal != 0) {
        std::signal(held_signal, SIG_DFL);
        std::raise(held_signal);
    }
}

Status Output::open(const std::string& path) {
    if (path == "-" || path == "/dev/stdout") return {};
    name_ = path;
    if (const fs::path target = file_behind(path); !target.empty()) return open_beside(target);
    file_ = std::fopen(path.c_str(), "ab");
    return file_ != nullptr ? Status() : failure(last_error());
}

Status Output::open_beside(const fs::path& target) {
    std::error_code unknown;
    const fs::file_status old = fs::status(target, unknown);
    if (fs::exists(old)) {
        // Renaming would replace even a file that is protected from writing.
        std::FILE* const probe = std::fopen(target.string().c_str(), "ab");
        if (probe == nullptr || std::fclose(probe) != 0) return failure(last_error());
    }
    hold_signals();
    const fs::path draft = target.parent_path() / fmt::format(".gambol-{:08x}.tmp", std::random_device()());
    file_ = std::fopen(draft.string().c_str(), "wbx");
    if (file_ == nullptr) return failure(last_error());
    target_ = target;
    draft_ = draft;
    if (fs::exists(old)) fs::permissions(draft_, old.permissions(), unknown);
    return {};
}

Status Output::write(std::string_view text) {
    if (held_signal != 0) return failure(std::make_error_code(std::errc::interrupted));
    return std::fwrite(text.data(), 1, text.size(), file_) == text.size() ? Status() : failure(last_error());
}

Status Output::finish() {
    const int outcome = file_ == stdout ? std::fflush(file_) : std::fclose(std::exchange(file_, nullptr));
    if (outcome != 0) return failure(last_error());
    if (draft_.empty()) return {};
    std::error_code cause;
    fs::rename(draft_, target_, cause);
    if (cause) return failure(cause);
    draft_.clear();
    return {};
}

Error Output::failure(std::error_code cause) const {
    return {fmt::format("cannot write {}: {}", name_, cause.message())};
}

Status print(std::string_view text) {
    Output output;
    const Status status = output.write(text);
    return status ? output.finish() : status;
}

}  // namespace gambol::tool
