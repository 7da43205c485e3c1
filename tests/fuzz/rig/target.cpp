#include "fuzz/rig/target.hpp"

#include <fstream>
#include <set>
#include <sstream>

namespace gambol::fuzz {

std::vector<Target> all_targets() {
    std::vector<Target> all;
    for (const auto& some : {level_targets(), text_targets(), snapshot_targets()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

std::string project_file(const std::filesystem::path& path) {
    const std::ifstream stream(GAMBOL_SOURCE_DIR / path, std::ios::binary);
    require(stream.is_open(), path.string() + " is there");
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return bytes.str();
}

Seeds project_files(const std::filesystem::path& folder, std::string_view extension) {
    std::set<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::directory_iterator(GAMBOL_SOURCE_DIR / folder)) {
        if (entry.path().extension() == extension) paths.insert(entry.path());
    }
    Seeds files;
    for (const auto& path : paths) files.push_back(project_file(path));
    return files;
}

}  // namespace gambol::fuzz
