// The play so far: a recording, and a world that can be put at any tick of it. Every tick, played or
// replayed, goes through prepare_tick, so the window and `gambol run` cannot differ.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "figure/figure.hpp"
#include "gambol/cap.hpp"
#include "gambol/controls.hpp"
#include "gambol/recording.hpp"

namespace gambol::playground {

/// A number of ticks, or the tick that comes after that many.
using Ticks = std::uint64_t;

/// The little that is kept of every tick, for plots and paths.
struct Sample {
    Vec3 position{};
    float speed = 0;                        ///< Across up.
    float height = 0;                       ///< Along +Y, or above the ground where up can be any way.
    std::array<std::int8_t, 3> rough_up{};  ///< In 127ths.
    std::uint16_t state = 0;                ///< An index of Session::states().
    bool grounded : 1 = false;
    bool firm : 1 = false;  ///< On ground that never moves.
    bool teleported : 1 = false;

    Vec3 up() const { return Vec3{1.0 * rough_up[0], 1.0 * rough_up[1], 1.0 * rough_up[2]} / 127; }
};

/// What it takes to draw the character.
struct Appearance {
    Figure figure{};
    Pose pose{};
    View view{};
    std::optional<Cap> cap{};        ///< If the moveset can throw one.
    std::optional<Vitals> vitals{};  ///< If it has health.
    Powers powers = 0;
    bool among_objects = false;  ///< Only then has it a cap to lose.
};

/// What the events up to a tick have said of objects.
struct Tidings {
    Object checkpoint{};
    Object engaged{};  ///< The last to catch the character, open for it or speak to it,
    int dialog = 0;    ///< and the value of the last dialog.
    Ticks last_about_an_object = 0;
    int stars = 0;
    std::optional<Ticks> star_won{};  ///< When the last of those was.
};

/// A stretch of the recorded inputs, under another tuning.
struct Trial {
    Ticks first = 0;
    std::vector<Sample> samples;  ///< From the first tick, which the old path shares.
    Appearance ghost;             ///< At the session's tick.
};

class Session {
public:
    /// Some 230 MB, and over four hours at 60 ticks a second.
    static constexpr Ticks longest = 1'000'000;
    /// A seek replays at most this many ticks, until the snapshots outgrow their memory.
    static constexpr Ticks keyframe_interval = 30;
    /// In bytes. The longest play fits, unless hundreds of things in the level move.
    static constexpr std::size_t usual_snapshot_memory = std::size_t{128} << 20U;

    /// Runs the ticks that the recording already has, and goes back to tick 0.
    static Result<Session> start(Recording recording, std::size_t snapshot_memory = usual_snapshot_memory);

    const Recording& recording() const { return recording_; }
    Ticks tick() const { return replay_.world.tick(); }
    Ticks end() const { return recording_.ticks; }
    Ticks ticks_in(double seconds) const;
    /// Another second of play would make it too long to open again.
    bool is_full() const { return tick() + ticks_in(1) > longest; }
    /// Counts the times that play has gone on from before the end.
    std::uint64_t takes() const { return takes_; }
    std::size_t snapshot_bytes() const { return snapshot_bytes_; }
    /// After a tick from 0 to end().
    const Sample& sample(Ticks tick) const { return samples_[tick]; }
    const std::vector<std::string>& states() const { return states_; }
    /// The first sign that a loaded recording no longer plays as it did.
    const std::optional<std::string>& departure() const { return departure_; }

    // ---- At the present tick

    const Moveset& moveset() const { return moveset_; }
    const Report& report() const { return report_; }
    /// Empty at tick 0.
    const Explanation& explanation() const { return explanation_; }
    const Tidings& tidings() const { return tidings_; }
    /// If the moveset has health.
    std::optional<Vitals> vitals() const;
    const Replay& replay() const { return replay_; }
    const World& world() const { return replay_.world; }
    const std::vector<Body>& bodies() const { return replay_.bodies; }
    /// Its place in the level's list.
    LevelIndex place_of(Body body) const;
    Appearance appearance() const;
    /// The time that is drawn.
    double seconds() const;
    /// The ticks that have passed where the character is drawn, which may be between two.
    double moment() const { return static_cast<double>(tick()) - 1 + share_of_tick(); }
    /// The level has planets or fields; the character has `surface_gravity`; either.
    bool has_own_gravity() const { return has_own_gravity_; }
    bool feels_surfaces() const { return feels_surfaces_; }
    bool has_any_up() const { return has_own_gravity_ || feels_surfaces_; }
    /// For the character, if anything would pull it there.
    std::optional<Vec3> up_at(Vec3 point) const;
    /// Where the input that is held leads.
    Status predict(std::span<Motion> path) { return replay_.world.predict(replay_.character, path); }

    // ---- Going on. A played tick cuts off whatever was recorded after it.

    /// For played ticks, wherever on the timeline they start.
    void retune(const Moveset& tuning) { tuning_ = tuning; }
    const Moveset& tuning() const { return tuning_; }
    /// Before the next played tick.
    void teleport(const std::optional<Recording::Place>& place) { teleport_ = place; }
    Status play(double seconds, Controls& controls);
    Status play_tick(Controls& controls);
    Status play_tick(const Input& input);
    void cut_future();
    /// The next recorded tick.
    Status replay_tick();
    /// Replays, as far as the end.
    Status watch(double seconds);
    Status seek(Ticks target);

    /// Replays from about `first` to `last` under `tuning`, and leaves the session as it was.
    Result<Trial> try_tuning(const Moveset& tuning, Ticks first, Ticks last);

private:
    struct Keyframe {
        Snapshot snapshot;
        Moveset moveset;
        Figure figure;
        Cap cap;
        Tidings tidings;
    };

    Session(Recording recording, Replay replay, std::size_t snapshot_memory);

    Keyframe keyframe() const;
    void add_keyframe();
    void keep_keyframes(std::size_t count);
    void adopt(const Moveset& moveset);
    double share_of_tick() const;
    Status restore(const Keyframe& keyframe);
    Input input_from(Controls& controls) const;
    void record(Input input, double retuning_wait);
    void finish_tick(const Recording& source);
    Sample take_sample(const Recording& source, const Sample& last);
    Status step_world(const Recording& source);
    Status run_tick(const Recording& source);
    Status advance(double seconds, Controls* controls);
    void look();

    Recording recording_;
    Replay replay_;
    std::unordered_map<std::uint32_t, std::size_t> places_;  ///< By the index of a body's handle.
    std::deque<Sample> samples_;
    std::deque<Keyframe> keyframes_;
    Ticks spacing_ = keyframe_interval;  ///< Of those.
    std::size_t snapshot_bytes_ = 0, snapshot_memory_;
    /// Of the tick before `sought_`. Each frame of a dragged slider comes back there.
    std::optional<Keyframe> before_sought_;
    Ticks sought_ = 0;
    std::uint64_t takes_ = 0;
    std::vector<std::string> states_;
    std::optional<std::string> departure_;

    Moveset moveset_, tuning_;
    std::optional<Recording::Place> teleport_;
    Figure figure_, earlier_figure_;
    Cap cap_, earlier_cap_;
    Tidings tidings_;
    std::optional<Button> throw_button_;
    bool has_own_gravity_ = false, feels_surfaces_ = false, has_health_ = false;
    double backlog_ = 0;  ///< In ticks, as World::advance counts it.
    bool between_ticks_ = false;
    Report report_;
    Explanation explanation_;
};

/// The changes before the ticks from `first` to `last`.
std::span<const Recording::Change> changes_in(const Recording& recording, Ticks first, Ticks last);
/// The one that a tick runs under.
const Moveset& moveset_at(const Recording& recording, Ticks tick);
/// The one that a recording ends with.
inline Moveset last_moveset(const Recording& recording) { return moveset_at(recording, recording.ticks); }

}  // namespace gambol::playground
