// The tool's `play`. The playground is another program, so that the tool needs none of its libraries.
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "commands.hpp"

namespace gambol::tool {

Status play(const PlayOptions& options) {
    std::error_code unknown;
    std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
    if (unknown) program = options.typed[0];
    program.replace_filename("gambol-play");
    execvp(program.c_str(), options.typed);

    const std::error_code cause(errno, std::generic_category());
    if (cause != std::errc::no_such_file_or_directory)
        return Error{fmt::format("cannot start {}: {}", program.string(), cause.message())};
    return Error{fmt::format(
        "the playground, {}, was not built; install SDL2, Dear ImGui, epoxy and stb (on Debian: libsdl2-dev "
        "libimgui-dev libepoxy-dev libstb-dev pkgconf), and run make again",
        program.string())};
}

}  // namespace gambol::tool
