// An X server of the test's own, and programs that run on it.
#pragma once

#include <gmock/gmock.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <functional>
#include <optional>
#include <string>
#include <thread>
#include <vector>

/// Tries a condition until it holds. The limit is only so that a failure ends.
inline bool eventually(const std::function<bool()>& holds) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(90);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return true;
}

/// A shell command, which is ended with this object if it has not ended by itself.
class Process {
public:
    explicit Process(std::string command) {
        std::string shell = "sh", option = "-c";
        const std::array<char*, 4> arguments{shell.data(), option.data(), command.data(), nullptr};
        if (posix_spawnp(&id_, "sh", nullptr, nullptr, arguments.data(), environ) != 0) code_ = -1;
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { end(SIGTERM); }

    /// Its exit code once it has ended, or -1 if a signal ended it.
    std::optional<int> code(int options = WNOHANG) {
        if (int status = 0; !code_ && waitpid(id_, &status, options) == id_)
            code_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        return code_;
    }
    int wait() { return code(0).value_or(-1); }
    int end(int signal) {
        if (!code()) kill(id_, signal);
        return wait();
    }

private:
    pid_t id_ = 0;
    std::optional<int> code_;
};

/// Sets DISPLAY for as long as it lives.
class Screen {
public:
    Screen() {
        // The server picks a free number, and writes it once it is ready.
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) return;
        server_.emplace(
            "exec Xvfb -displayfd 1 -screen 0 1000x640x24 -nolisten tcp -noreset 2>/dev/null >/dev/fd/" +
            std::to_string(ends[1]));
        close(ends[1]);
        for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) number_ += digit;
        close(ends[0]);
        unsetenv("WAYLAND_DISPLAY");
        unsetenv("SDL_VIDEODRIVER");
        setenv("DISPLAY", (':' + number_).c_str(), 1);
    }
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen() { unsetenv("DISPLAY"); }

    bool is_up() const { return !number_.empty(); }

private:
    std::optional<Process> server_;
    std::string number_;
};
