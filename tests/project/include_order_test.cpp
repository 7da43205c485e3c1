// Each folder under src/ is a room, and includes only itself and the rooms before it.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Room {
    int floor = 0;  ///< Rooms on one floor never include each other.
    std::string folder;
    std::vector<std::string> public_headers{};
};

const std::vector<Room> rooms{
    {0, "math", {"byte_limits.hpp", "math.hpp", "platform.hpp", "result.hpp", "wording.hpp"}},
    {1, "properties", {"property.hpp"}},
    {2, "collision", {"collision.hpp", "host.hpp", "outline.hpp", "zone.hpp"}},
    {3, "motor", {"motor.hpp"}},
    {4, "gravity", {"gravity.hpp"}},
    {5,
     "character",
     {"actor.hpp", "animation.hpp", "event.hpp", "explanation.hpp", "input.hpp", "module.hpp", "moveset.hpp",
      "object.hpp", "power.hpp", "vitals.hpp"}},
    {6, "moves/common", {"launch_arc.hpp"}},
    {7, "moves/modern"},
    {7, "moves/sm64"},
    {7, "moves/sonic"},
    {8, "interactions", {"meeting.hpp"}},
    {9, "camera", {"camera.hpp", "controls.hpp"}},
    {10, "presets"},  // The list of all the rooms' modules, and the presets.
    {11, "world", {"cap.hpp", "conventions.hpp", "gambol.h", "gambol.hpp", "world.hpp"}},
    {12,
     "io",
     {"description.hpp", "in_memory.hpp", "level.hpp", "preset_file.hpp", "recording.hpp", "script.hpp",
      "trace.hpp", "write_file.hpp"}},
    {13, "analysis", {"abyss.hpp", "explore.hpp", "measure.hpp"}},
};

/// The text of each source file, by its path from the project's root.
using Sources = std::map<fs::path, std::string>;

bool is_private(const fs::path& file) { return *file.begin() == "src"; }
bool is_library(const fs::path& file) { return is_private(file) || *file.begin() == "include"; }

const Room* room_of(const fs::path& file) {
    const auto found = std::ranges::find_if(rooms, [&](const Room& room) {
        if (is_private(file)) return file.parent_path() == "src" / fs::path(room.folder);
        return std::ranges::count(room.public_headers, file.filename().string()) > 0;
    });
    return found != rooms.end() ? &*found : nullptr;
}

std::vector<std::string> included_names(const std::string& text) {
    std::vector<std::string> names;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::erase(line, ' ');
        if (!line.starts_with("#include\"") && !line.starts_with("#include<")) continue;
        const std::size_t start = line.find_first_of("\"<") + 1;
        names.push_back(line.substr(start, line.find_first_of("\">", start) - start));
    }
    return names;
}

/// The project's own files that `file` includes.
std::vector<fs::path> included_files(const Sources& sources, const fs::path& file) {
    std::vector<fs::path> files;
    for (const std::string& name : included_names(sources.at(file))) {
        for (const fs::path& folder :
             {file.parent_path(), fs::path("include"), fs::path("src"), fs::path()}) {
            const fs::path candidate = (folder / name).lexically_normal();
            if (!sources.contains(candidate)) continue;
            files.push_back(candidate);
            break;
        }
    }
    return files;
}

bool may_include(const fs::path& file, const fs::path& header) {
    if (is_private(header) && !is_private(file)) return false;
    if (!is_library(file)) return true;
    const Room* from = room_of(file);
    const Room* to = is_library(header) ? room_of(header) : nullptr;
    return from != nullptr && to != nullptr && (to == from || to->floor < from->floor);
}

std::vector<std::string> faults(const Sources& sources) {
    std::vector<std::string> found;
    for (const auto& [file, text] : sources) {
        if (is_library(file) && room_of(file) == nullptr) found.push_back(file.string() + " is in no room");
        for (const fs::path& header : included_files(sources, file)) {
            if (!may_include(file, header))
                found.push_back(file.string() + " may not include " + header.string());
        }
    }
    return found;
}

Sources project_sources() {
    Sources sources;
    const fs::path root = GAMBOL_SOURCE_DIR;
    for (const char* folder : {"include", "src", "apps", "bench", "examples", "tests"}) {
        for (const fs::path& file : fs::recursive_directory_iterator(root / folder)) {
            if (file.extension() != ".cpp" && file.extension() != ".hpp" && file.extension() != ".h")
                continue;
            sources[file.lexically_relative(root)] =
                (std::stringstream() << std::ifstream(file).rdbuf()).str();
        }
    }
    return sources;
}

std::vector<std::string> faults_of(const fs::path& file, const std::string& name) {
    return faults({{file, "#include " + name},
                   {"include/gambol/world.hpp", ""},
                   {"src/motor/hull.hpp", ""},
                   {"src/moves/common/jump.hpp", ""},
                   {"src/moves/sonic/roll.hpp", ""},
                   {"bench/bench.hpp", ""}});
}

TEST(IncludeOrder, HoldsForTheProject) {
    const Sources sources = project_sources();
    EXPECT_THAT(included_files(sources, "include/gambol/gambol.hpp"),
                testing::Contains(fs::path("include/gambol/world.hpp")));
    EXPECT_THAT(faults(sources), IsEmpty());
}

TEST(IncludeOrder, AllowsEarlierRoomsAndPublicHeaders) {
    EXPECT_THAT(faults_of("src/character/tick.cpp", "\"motor/hull.hpp\""), IsEmpty());
    EXPECT_THAT(faults_of("src/moves/sonic/dash.cpp", "\"moves/common/jump.hpp\""), IsEmpty());
    EXPECT_THAT(faults_of("src/moves/sonic/dash.cpp", "\"roll.hpp\""), IsEmpty());
    EXPECT_THAT(faults_of("apps/tool/main.cpp", "<gambol/world.hpp>"), IsEmpty());
}

TEST(IncludeOrder, CatchesEachKindOfFault) {
    const auto one_fault = ElementsAre(HasSubstr("may not include"));
    EXPECT_THAT(faults_of("src/math/box.cpp", "\"motor/hull.hpp\""), one_fault);
    EXPECT_THAT(faults_of("src/math/box.cpp", "\"../motor/hull.hpp\""), one_fault);
    EXPECT_THAT(faults_of("src/motor/walk.cpp", "<gambol/world.hpp>"), one_fault);
    EXPECT_THAT(faults_of("src/moves/modern/run.cpp", "\"moves/sonic/roll.hpp\""), one_fault);
    EXPECT_THAT(faults_of("src/io/trace.cpp", "\"bench/bench.hpp\""), one_fault);
    EXPECT_THAT(faults_of("include/gambol/math.hpp", "\"gambol/world.hpp\""), one_fault);
    EXPECT_THAT(faults_of("include/gambol/actor.hpp", "\"motor/hull.hpp\""), one_fault);
    EXPECT_THAT(faults_of("tests/world/cast.cpp", "\"../../src/motor/hull.hpp\""), one_fault);
    EXPECT_THAT(faults_of("src/attic/old.cpp", "<vector>"), ElementsAre(HasSubstr("in no room")));
    EXPECT_THAT(faults_of("include/gambol/new.hpp", "<vector>"), ElementsAre(HasSubstr("in no room")));
}

}  // namespace
