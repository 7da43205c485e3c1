// The workbench's life: starting, running and ending sessions.
#include "model/workbench.hpp"

#include <fmt/format.h>

#include "gambol/preset_file.hpp"
#include "gambol/write_file.hpp"

namespace gambol::playground {
namespace {

/// Seconds between looks at the files on disk.
constexpr double look_interval = 0.15;
constexpr double notice_seconds = 6;
constexpr std::size_t most_notices = 4;

}  // namespace

fs::path unused_path(const fs::path& path) {
    fs::path free = path;
    std::error_code unknown;
    for (int number = 2; fs::exists(free, unknown); ++number)
        free.replace_filename(
            fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
    return free;
}

Workbench::Workbench(Setup& setup, const Moveset& loaded, const Moveset& moveset)
    : tuning_(setup.preset, loaded, moveset),
      level_(setup.level),
      own_folder_(setup.own_folder),
      record_(setup.record),
      recovery_(own_folder_.empty() ? own_folder_ : own_folder_ / "unsaved") {}

Result<std::unique_ptr<Workbench>> Workbench::create(Setup setup) {
    Recording& recording = setup.recording;
    Moveset loaded = last_moveset(recording), moveset = loaded;
    if (!setup.preset.empty()) {
        moveset = recording.moveset = with_playground_modules(recording.moveset);
        // The preset alone may leave a gap that --set fills.
        const Result<Moveset> alone = load_preset(setup.preset);
        loaded = alone ? with_playground_modules(*alone) : moveset;
    }
    std::unique_ptr<Workbench> bench(new Workbench(setup, loaded, moveset));

    std::vector<fs::path> files;
    for (const Source& source : recording.level.sources) {
        if (!source.path.empty()) files.push_back(source.path);
    }
    bench->level_watcher_.watch(files);
    const Recording::Place home = recording.start;
    if (Status status = bench->begin(std::move(recording), home); !status) return status.error();
    bench->follow_preset();
    return bench;
}

void Workbench::tell(std::string text) {
    if (notices.size() == most_notices) notices.erase(notices.begin());
    notices.push_back({std::move(text), notice_seconds});
}

bool Workbench::check(Topic topic, const Status& status) {
    if (status) {
        problems.erase(topic);
    } else {
        problems[topic] = status.error().message;
    }
    return static_cast<bool>(status);
}

Status Workbench::begin(Recording recording, const Recording::Place& home) {
    Result<Session> next = Session::start(std::move(recording));
    if (!next) return next.error();
    check(Topic::play, next->departure() ? Status(Error{*next->departure()}) : Status());

    // A recording has one level and one rate, so play that is to be kept goes in a file of its own.
    if (transport_ && session().end() > 0 && (!record_.empty() || session().is_full())) {
        const fs::path name = record_.empty() ? own_folder_ / "play.gambol" : record_;
        const Status saved = write_recording(unused_path(fs::path(name).replace_extension("earlier.gambol")));
        if (!saved) check(Topic::play, saved);
    }
    transport_.emplace(*std::move(next), home);
    controls.retune(session().tuning(), session().recording().rate);
    for (const std::string& doubt : session().recording().level.doubts) tell(doubt);
    check(Topic::ghosts, ghosts_.restart(session()));
    ++generation_;
    coverage.reset();
    return {};
}

Status Workbench::restart(const Level& level, bool in_place) {
    Recording recording;
    recording.level = level;
    recording.moveset = tuning_.good();
    recording.rate = recording.moveset.scale().rate;

    Recording::Place home = transport_->home();
    if (!in_place) {
        const Result<Vec3> spawn = find_spawn(level, recording.moveset);
        if (!spawn) return spawn.error();
        home = {*spawn, level.facing};
    } else if (level.spawn && level.spawn != session().recording().level.spawn) {
        home.position = *level.spawn;
    }
    const Report& now = session().report();
    recording.start = in_place ? Recording::Place{now.position, now.facing} : home;
    if (in_place && !now.grounded) recording.velocity = now.velocity;

    const bool paused = in_place && transport_->mode() == Mode::paused;
    if (Status status = begin(std::move(recording), home); !status) return status;
    if (paused) transport_->pause();
    return {};
}

void Workbench::edit(const Moveset& draft) {
    tuning_.edit(draft);
    transport_->retune(tuning_.good_reading());
    controls.retune(tuning_.good(), session().recording().rate);
}

void Workbench::update(double seconds) {
    std::erase_if(notices, [=](Notice& notice) { return (notice.seconds_left -= seconds) <= 0; });
    if (since_look_ += seconds; since_look_ >= look_interval) {
        since_look_ = 0;
        if (Status status = recovery_.keep(tuning_); !status)
            problems[Topic::recovery] = "Unsaved tuning would not outlive a crash: " + status.error().message;
        if (!dialog) look_at_files();
    }
    if (dialog) return;

    if (transport_->mode() == Mode::playing && session().is_full()) {
        if (Status status = restart(session().recording().level, true); !status) check(Topic::play, status);
    }
    if (Status status = transport_->update(seconds * speed, controls); !status) check(Topic::play, status);
    if (Status status = ghosts_.follow(session()); !status) check(Topic::ghosts, status);
}

Status Workbench::add_ghost(const fs::path& preset) {
    Status status = ghosts_.add(preset, session());
    if (status && transport_->mode() == Mode::playing && session().tick() > 0) ghosts_.gather(session());
    return status;
}

void Workbench::toggle_ghost(const fs::path& preset) {
    if (ghosts_.has(preset)) return ghosts_.remove(preset);
    check(Topic::ghosts, add_ghost(preset));
}

void Workbench::gather_ghosts() {
    if (ghosts_.all().empty()) return;
    ghosts_.gather(session());
    if (transport_->mode() == Mode::paused) tell("The ghosts come here on the next tick");
}

Status Workbench::write_recording(const fs::path& path) {
    const Result<std::string> text = recording_text(session().recording());
    if (!text) return text.error();
    if (Status status = write_file(path, *text); !status) return status;
    tell("Saved the recording as " + path.string());
    return {};
}

Result<std::string> Workbench::close() {
    std::string note;
    Status kept;
    if (discarded_) {
        recovery_.forget();
    } else if (kept = recovery_.keep_now(tuning_); kept && tuning_.unsaved() > 0) {
        note = fmt::format("the unsaved tuning is in {}, and the next start offers it",
                           recovery_.file().string());
    }
    const Status recorded = record_.empty() ? Status() : write_recording(record_);
    if (!kept) {
        std::string lost = "the unsaved tuning could not be kept: " + kept.error().message + "\nIt was:";
        for (const auto& setting : tuning_.changes().settings)
            lost += fmt::format(" --set={}={}", setting.property, setting.value);
        return Error{lost};
    }
    if (!recorded) return Error{"--record: " + recorded.error().message + (note.empty() ? "" : "; " + note)};
    return note;
}

}  // namespace gambol::playground
