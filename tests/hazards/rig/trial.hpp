// A character on a stage, judged on every tick. A run ends at its first fault, by throwing it.
#pragma once

#include <functional>
#include <map>

#include "gambol/world.hpp"
#include "hazards/rig/engine.hpp"
#include "hazards/rig/rules.hpp"

namespace gambol::hazards {

struct Start {
    Vec3 position{}, velocity{};
    std::string note{};  ///< Names the run's own parameters in a failure's message.
    double rate = 60;
    std::string_view preset = "plain";
    double top_speed = 64;  ///< The drive of a full stick.
    bool keep_momentum = false;
    Module module{};                  ///< Added to the preset.
    std::optional<Vec3> companion{};  ///< Where a second character starts, which the first collides with.
};

/// A world with a stage and its characters in it.
struct Production {
    Production(const Stage& stage, const Start& start, std::string_view instruction_set = {});

    /// Drives a character; the control is in the scene's space.
    void control(std::size_t character, const Control& control);

    /// Runs a tick.
    void step();

    struct Save {
        Snapshot world, stagehand;
    };
    void save(Save& save) const;
    Status restore(const Save& save);

    /// The world that `bodies` are in.
    World& scenery() { return engine ? *stagehand : world; }
    const World& scenery() const { return engine ? *stagehand : world; }

    std::unique_ptr<Engine> engine;    ///< Null for gambol's own collision.
    std::unique_ptr<World> stagehand;  ///< Works out where the engine's bodies are to go.
    World world;
    std::vector<Body> bodies;
    std::vector<Pose> engine_poses;
    std::vector<Character> characters;
    Quat scene_rotation;
    double top_speed;
};

class Trial {
public:
    Trial(const Stage& stage, const Start& start);

    const Sample& tick(const Control& control = {}, const Control& companion_control = {});
    /// Holds a control, and calls `each` after every tick.
    void hold(const Control& control, double seconds, const std::function<void(const Sample&)>& each = {});
    /// Holds a control until `done`, which must come within the time. Returns how long it took.
    double until(const Control& control, double seconds, const std::function<bool(const Sample&)>& done);
    /// For 2 s every position lies within 0.001 of the first, and neither state nor grounded flag changes.
    void require_still(const Control& control = {});

    void launch(Vec3 velocity);
    void set_up(Vec3 up);
    /// Takes one of Stage::parts to this offset during the next tick.
    void move_solid(std::size_t part, Vec3 offset);
    /// While the scene forces an overlap, outputs need only be finite and repeatable.
    void excuse(bool excused) { circumstances_.excused = excused; }

    const Sample& now() const { return paths_.front().back(); }
    const Sample& companion() const { return paths_.back().back(); }
    /// The start, and then a sample for each tick.
    const Path& path() const { return paths_.front(); }
    double dt() const { return circumstances_.dt; }
    double time() const { return static_cast<double>(path().size() - 1) * dt(); }

private:
    Sample observe(std::size_t character) const;
    std::vector<Pose> part_poses() const;
    void intervene(const std::function<Status(World&, Character)>& call);

    const Stage* stage_;
    /// The twin repeats every call, on other kernels where the processor has them.
    Production production_, twin_;
    Circumstances circumstances_;
    std::vector<Path> paths_;
};

void require(bool holds, std::string_view what);
void require_between(double value, double low, double high, std::string_view what);
void require_near(double value, double expected, double tolerance, std::string_view what);
void require_at_most(double value, double limit, std::string_view what);
void require_at_least(double value, double limit, std::string_view what);
void require_grounded(const Sample& sample);
/// Compares as many ticks as both have.
void require_same_path(const Path& path, const Path& reference, double tolerance);

/// Plays runs, and gathers their faults by kind. With GAMBOL_RUN in the environment, only the runs whose
/// description contains its text are played, and all their ticks are printed.
class Findings {
public:
    /// Returns the path, which ends at the fault if there was one.
    Path play(const Stage& stage, const Start& start, const std::function<void(Trial&)>& script);
    /// Counts, with the first few reproductions of each kind. Empty if nothing went wrong.
    std::string summary() const;

private:
    struct Kind {
        int count = 0;
        std::map<std::string_view, int> by_build;
        std::string reproductions;
    };
    std::map<std::string, Kind> kinds_;
    int runs_ = 0;
};

/// The last ticks of a path, with full precision.
std::string describe(std::span<const Sample> path, std::size_t ticks);

}  // namespace gambol::hazards
