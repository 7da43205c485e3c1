#include "output.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <csignal>
#include <system_error>

namespace gambol::tool {
namespace {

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

Status standard_output_status(bool written) {
    if (written) return {};
    return Error{fmt::format("cannot write standard output: {}", std::generic_category().message(errno))};
}

}  // namespace

Output::~Output() {
    file_.reset();
    if (held_signal != 0) {
        std::signal(held_signal, SIG_DFL);
        std::raise(held_signal);
    }
}

Status Output::open(const std::string& path) {
    if (path == "-" || path == "/dev/stdout") return {};
    // A pipe or a device leaves nothing to remove, and may keep the run waiting.
    std::error_code unknown;
    if (!std::filesystem::is_other(path, unknown)) hold_signals();
    return file_.emplace().open(path);
}

Status Output::write(std::string_view text) {
    if (held_signal != 0) return Error{"interrupted"};
    if (file_) return file_->write(text);
    return standard_output_status(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

Status Output::finish() { return file_ ? file_->finish() : standard_output_status(std::fflush(stdout) == 0); }

void warn(std::string_view doubt) { fmt::print(stderr, "gambol: warning: {}\n", doubt); }

Status print(std::string_view text) {
    Output output;
    const Status status = output.write(text);
    return status ? output.finish() : status;
}

}  // namespace gambol::tool
