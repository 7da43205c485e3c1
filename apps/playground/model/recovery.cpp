#include "model/recovery.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <charconv>
#include <fstream>

#include "gambol/preset_file.hpp"
#include "gambol/write_file.hpp"

namespace gambol::playground {
namespace {

// A copy extends nothing, so that it loads whatever has become of its preset. A first comment names that.
constexpr std::string_view heading = "# Unsaved tuning of ";

Status write_copy(const Moveset& draft, const fs::path& preset, const fs::path& file) {
    const Result<std::string> text = preset_text(draft, {}, file);
    if (!text) return text.error();
    std::error_code unknown;
    fs::create_directories(file.parent_path(), unknown);
    std::string name = fs::is_regular_file(preset, unknown) ? fs::absolute(preset, unknown) : preset;
    std::erase_if(name, [](unsigned char letter) { return letter < ' '; });
    return write_file(file, fmt::format("{}{}\n{}", heading, name, *text));
}

/// Each playground locks the byte at its process's number, until it ends in any way. The number alone says
/// too little: a dead process keeps it until it is reaped, and then any program may get it.
struct flock lock_of(pid_t process) {
    struct flock lock {};
    lock.l_type = F_WRLCK;
    lock.l_start = process;
    lock.l_len = 1;
    return lock;
}

/// A copy is named "<time>-<process>.toml".
bool is_of_another_playground(const fs::path& copy, int lock_file) {
    const std::string name = copy.stem().string();
    pid_t process = 0;
    std::from_chars(name.data() + (name.find('-') + 1), name.data() + name.size(), process);
    struct flock lock = lock_of(process);
    return fcntl(lock_file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}  // namespace

Recovery::Recovery(fs::path folder) : folder_(std::move(folder)) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    if (folder_.empty()) return;
    file_ = folder_ / fmt::format("{:020}-{}.toml", now.count(), getpid());
    // With no lock, a copy is at worst offered while its playground still runs.
    lock_file_ = open((folder_.string() + ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    const struct flock lock = lock_of(getpid());
    fcntl(lock_file_, F_SETLK, &lock);
}

Recovery::~Recovery() {
    if (lock_file_ >= 0) close(lock_file_);
}

Status Recovery::finish() { return writing_.valid() ? writing_.get() : Status(); }

Status Recovery::keep(const Tuning& tuning) {
    if (file_.empty()) return {};
    if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return {};
    Status status = finish();
    if (tuning.unsaved() == 0) {
        if (kept_) forget();
    } else if (!kept_ || kept_->modules().data() != tuning.draft().modules().data()) {
        // Copies of a moveset share their list until one is edited.
        kept_ = tuning.draft();
        writing_ = std::async(std::launch::async, write_copy, tuning.draft(), tuning.preset(), file_);
    }
    return status;
}

Status Recovery::keep_now(const Tuning& tuning) {
    finish();
    if (tuning.unsaved() == 0) {
        forget();
        return {};
    }
    if (file_.empty()) return Error{"there is no folder for the playground's own files"};
    kept_ = tuning.draft();
    return write_copy(tuning.draft(), tuning.preset(), file_);
}

void Recovery::forget() {
    finish();
    kept_.reset();
    std::error_code unknown;
    fs::remove(file_, unknown);
}

std::optional<fs::path> Recovery::orphan() const {
    std::optional<fs::path> newest;
    std::error_code unknown;
    for (const fs::path& copy : fs::directory_iterator(folder_, unknown)) {
        if (copy.extension() == ".toml" && copy != file_ && copy > newest &&
            !is_of_another_playground(copy, lock_file_))
            newest = copy;
    }
    return newest;
}

Result<Tuning> Recovery::read(const fs::path& copy) {
    // A draft that clashes fails the load's check, but has by then been shown to the edit.
    std::optional<Moveset> draft;
    const Result<Moveset> checked = load_preset(copy, {}, [&](Moveset& moveset) {
        draft = moveset;
        return Status();
    });
    if (!draft) return checked.error();

    std::string line;
    std::getline(std::ifstream(copy), line);
    fs::path name = line.starts_with(heading) ? line.substr(heading.size()) : "";
    if (!load_preset(name)) name = "modern";
    const Moveset loaded = with_playground_modules(*load_preset(name));
    Tuning tuning(name, loaded, loaded);
    tuning.edit(*draft);
    return tuning;
}

}  // namespace gambol::playground
