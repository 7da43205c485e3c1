// The workbench's files: opening them, and reloading them when they change.
#include <fmt/format.h>

#include <fstream>

#include "gambol/preset_file.hpp"
#include "model/workbench.hpp"

namespace gambol::playground {
namespace {

bool has_extension(const fs::path& file, std::string_view extension) {
    return std::ranges::equal(file.extension().string(), extension, {},
                              [](unsigned char letter) { return std::tolower(letter); });
}

/// Of a TOML file that loads as neither a level nor a preset. Only levels have arrays of tables.
bool is_meant_as_a_level(const fs::path& file) {
    std::error_code unknown;
    if (!fs::is_regular_file(file, unknown)) return false;
    std::ifstream stream(file);
    for (std::string word; stream >> word;) {
        if (word.starts_with("[[") || word == "spawn") return true;
    }
    return false;
}

}  // namespace

void Workbench::follow_preset() {
    std::vector<fs::path> files;
    if (!tuning_.preset().empty()) std::ignore = load_preset(tuning_.preset(), {}, {}, &files);
    preset_watcher_.watch(files);
    problems.erase(Topic::preset);
}

void Workbench::adopt(Tuning tuning) {
    // A recording may have been made at another rate than its moveset's.
    const Scale scale = tuning.good().scale();
    const bool same_rate =
        scale.rate == (scale.pinned ? session().recording().rate : tuning_.good().scale().rate);
    tuning_ = std::move(tuning);
    if (!same_rate) check(Topic::play, restart(session().recording().level, true));
    edit(tuning_.draft());
}

void Workbench::open_preset(const fs::path& preset, const Step& then) {
    guard("changing the preset", [=, this] {
        const Result<Moveset> loaded = load_preset(preset);
        if (!check(Topic::opening, loaded ? Status() : loaded.error())) return;
        const Moveset moveset = with_playground_modules(*loaded);
        adopt({preset, moveset, moveset});
        follow_preset();
        tell("Playing with " + preset.filename().string());
        if (then) then();
    });
}

void Workbench::reload_preset() {
    std::vector<fs::path> files;
    const Result<Moveset> loaded = load_preset(tuning_.preset(), {}, {}, &files);
    preset_watcher_.watch(files);
    if (!check(Topic::preset, loaded ? Status() : loaded.error())) return;

    const Moveset moveset = with_playground_modules(*loaded);
    const bool same_rate = moveset.scale().rate == tuning_.loaded().scale().rate;
    if (same_rate && edits_between(tuning_.loaded(), moveset).count() == 0) return;
    Tuning rebased = tuning_;
    rebased.rebase(moveset);
    adopt(std::move(rebased));
    tell(fmt::format("Reloaded {}{}", tuning_.preset().filename().string(),
                     tuning_.unsaved() > 0 ? ", and kept your unsaved changes on top" : ""));
}

Status Workbench::take_level(const fs::path& level, bool in_place, std::vector<fs::path>& files) {
    const Result<Level> loaded = load_level(level, {.files = &files});
    if (!loaded) return loaded.error();
    if (Status status = restart(*loaded, in_place); !status)
        return Error{level.string() + ": " + status.error().message};
    level_ = level;
    level_watcher_.watch(files);
    problems.erase(Topic::level);
    tell(fmt::format("{} {}", in_place ? "Reloaded" : "Opened", level.filename().string()));
    return {};
}

void Workbench::open_level(const fs::path& level) {
    std::vector<fs::path> files;
    check(Topic::opening, take_level(level, false, files));
}

Status Workbench::open_recording(const fs::path& file) {
    Result<Recording> recording = load_recording(file);
    if (!recording) return recording.error();
    // A step is copied about, and a recording is large. At most one of the copies runs.
    guard("opening the recording", [this, file, loaded = std::make_shared<Recording>(*std::move(recording))] {
        const Recording::Place start = loaded->start;
        if (Status status = begin(std::move(*loaded), start); !status) {
            problems[Topic::opening] = file.string() + ": " + status.error().message;
            return;
        }
        tuning_ = {{}, session().tuning(), session().tuning()};
        edit(tuning_.draft());
        follow_preset();
        level_.clear();
        level_watcher_.watch({});
        problems.erase(Topic::level);
    });
    return {};
}

Status Workbench::open_script(const fs::path& file) {
    Result<Script> script = load_script(file, tuning_.good());
    if (!script) return script.error();
    Recording recording;
    recording.level = session().recording().level;
    recording.moveset = tuning_.good();
    recording.rate = session().recording().rate;
    recording.start = transport_->home();
    recording.ticks = script->rows.empty() ? 0 : script->rows.back().tick;
    recording.script = *std::move(script);
    const Status status = begin(std::move(recording), Recording::Place(transport_->home()));
    return status ? status : Error{file.string() + ": " + status.error().message};
}

Status Workbench::open_toml(const fs::path& file, std::vector<fs::path>& files) {
    const Result<Moveset> preset = load_preset(file, {}, {}, &files);
    if (preset) {
        open_preset(file);
        return {};
    }
    Status level = take_level(file, false, files);
    return level || is_meant_as_a_level(file) ? level : preset.error();
}

void Workbench::open(const fs::path& file) {
    problems.erase(Topic::opening);
    std::vector<fs::path> files{file};
    const Status status = is_recording_file(file)        ? open_recording(file)
                          : has_extension(file, ".csv")  ? open_script(file)
                          : has_extension(file, ".toml") ? open_toml(file, files)
                                                         : take_level(file, false, files);
    if (status) files.clear();
    if (!status) problems[Topic::opening] = status.error().message;
    refused_watcher_.watch(files);
    refused_ = file;
}

void Workbench::look_at_files() {
    if (preset_watcher_.poll()) reload_preset();
    if (level_watcher_.poll()) {
        std::vector<fs::path> files;
        if (!check(Topic::level, take_level(fs::path(level_), true, files))) level_watcher_.watch(files);
    }
    // A file that was refused opens once it is mended, unless its error has been dismissed.
    if (refused_watcher_.poll() && problems.contains(Topic::opening)) open(fs::path(refused_));
}

}  // namespace gambol::playground
