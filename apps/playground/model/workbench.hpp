// All that the playground holds and does, short of a window: the tuning, the play, their files, and what the
// user is being asked or told.
#pragma once

#include <functional>
#include <map>

#include "model/coverage.hpp"
#include "model/ghosts.hpp"
#include "model/recovery.hpp"
#include "model/transport.hpp"
#include "model/watcher.hpp"

namespace gambol::playground {

struct Setup {
    Recording recording;     ///< With no ticks, to play.
    fs::path preset, level;  ///< As load_preset() and load_level() take them. Empty for a recording's.
    fs::path own_folder{};   ///< For files that the user has not named.
    fs::path record{};       ///< Where the recording goes at the end, if anywhere.
};

struct Dialog {
    struct Choice {
        std::string label;
        std::function<void(const fs::path& typed)> act{};
    };
    std::string title, text;
    std::vector<Choice> choices;        ///< The first is the default, and the last changes nothing.
    std::optional<std::string> path{};  ///< A field to type in.
    std::string error{};
};

struct Notice {
    std::string text;
    double seconds_left = 0;
};

class Workbench {
public:
    enum class Topic : std::uint8_t { preset, level, opening, play, recovery, ghosts };
    using Step = std::function<void()>;

    static Result<std::unique_ptr<Workbench>> create(Setup setup);

    Controls controls;
    double speed = 1;  ///< Of time.

    Transport& transport() { return *transport_; }
    const Transport& transport() const { return *transport_; }
    const Session& session() const { return transport_->session(); }
    const Tuning& tuning() const { return tuning_; }
    const Ghosts& ghosts() const { return ghosts_; }
    const fs::path& level() const { return level_; }
    /// Changes whenever the session is another.
    std::uint64_t generation() const { return generation_; }
    bool done() const { return done_; }

    /// Each stays until it is mended or dismissed.
    std::map<Topic, std::string> problems;
    std::vector<Notice> notices;
    /// While there is one, time stands still.
    std::optional<Dialog> dialog;
    /// It goes when the level is opened again.
    std::optional<Coverage> coverage;

    /// Once a frame.
    void update(double seconds);
    void edit(const Moveset& draft);
    /// See Tuning::exchanged.
    void exchange(const std::vector<Module>& removed, const Module& added) {
        edit(tuning_.exchanged(removed, added));
    }
    void answer(std::size_t choice);

    /// A built-in name or a file. During play, all the ghosts then gather, for a fair start.
    Status add_ghost(const fs::path& preset);
    /// Adds or removes it. A failure becomes a problem.
    void toggle_ghost(const fs::path& preset);
    void ask_for_ghost();
    void gather_ghosts();

    // These ask first if tuning or a file would be lost.
    /// A level, a preset, a recording or an input script.
    void open(const fs::path& file);
    void open_preset(const fs::path& preset, const Step& then = {});
    void open_level(const fs::path& level);
    void ask_to_open();
    void save_preset(const Step& then = {});
    void save_preset_as(const Step& then = {});
    void save_recording_as();
    /// These two ask whether to go on to the course that was made for the preset, or the other way round.
    void offer_course();
    void offer_preset();
    void offer_recovery();
    void quit();

    /// It asks nothing.
    Status write_recording(const fs::path& path);
    /// The last call. It saves the recording if the setup asked for that, and keeps any unsaved tuning. It
    /// says where that is.
    Result<std::string> close();

private:
    using Save = std::function<Status(const fs::path&)>;

    Workbench(Setup& setup, const Moveset& loaded, const Moveset& moveset);

    void tell(std::string text);
    bool check(Topic topic, const Status& status);
    void guard(const std::string& action, const Step& then);
    void ask_where(Dialog asked, const std::string& extension, const Save& save, const Step& then);

    Status begin(Recording recording, const Recording::Place& home);
    Status restart(const Level& level, bool in_place);
    Status write_preset(const fs::path& path);
    void adopt(Tuning tuning);
    void follow_preset();
    void reload_preset();
    Status take_level(const fs::path& level, bool in_place, std::vector<fs::path>& files);
    Status open_toml(const fs::path& file, std::vector<fs::path>& files);
    Status open_recording(const fs::path& file);
    Status open_script(const fs::path& file);
    void look_at_files();

    Tuning tuning_;
    std::optional<Transport> transport_;
    Ghosts ghosts_;
    fs::path level_, refused_, own_folder_, record_;
    Watcher preset_watcher_, level_watcher_, refused_watcher_;
    Recovery recovery_;
    double since_look_ = 0;
    std::uint64_t generation_ = 0;
    bool done_ = false, discarded_ = false;
};

/// The path itself if nothing is there, and else the first such of name-2, name-3 and so on.
fs::path unused_path(const fs::path& path);

}  // namespace gambol::playground
