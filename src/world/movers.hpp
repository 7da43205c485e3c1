// The motion of bodies from tick to tick. A tick's cost follows the bodies that move in it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "collision/scene.hpp"

namespace gambol {

/// A frame that is a whole number of ticks long may seem longer or shorter by this many, from rounding.
inline constexpr double tick_rounding = 1e-9;

/// How one body moves. Plain bytes with no padding.
struct Course {
    enum class Mode : std::uint64_t { still, platform, posed };

    Mode mode = Mode::still;
    Pose goal;               ///< Where a platform set off from, or the pose that the host gave.
    std::uint64_t born = 0;  ///< The tick at which a platform set off.
    double due = 0;          ///< Ticks until the host's pose is reached; 0 until its frame's length is known.
};

class Movers {
public:
    /// A body as a snapshot holds it.
    struct Record {
        Body body;
        std::uint64_t layers = 0;
        Pose pose;
        Course course;

        void shift(Vec3 offset) {
            pose.position += offset;
            course.goal.position += offset;
        }
    };

    explicit Movers(Scene& scene) : scene_(&scene) {}

    void add(std::uint32_t index, const Platform& platform, std::uint64_t tick);
    void remove(std::uint32_t index);
    void send(std::uint32_t index, const Pose& goal);
    void teleport(std::uint32_t index, const Pose& pose, std::uint64_t tick);
    void set_layers(std::uint32_t index, Layers layers);
    /// Takes it off every layer, or puts it back on those that it was added to.
    void set_solid(std::uint32_t index, bool solid) {
        set_layers(index, solid ? entries_[index].home_layers : 0);
    }
    void shift(Vec3 offset);

    /// The poses given since the last frame are for this many ticks after the last tick.
    void begin_frame(double ticks);
    /// Gives each moving body its pose for this tick.
    void step(std::uint64_t tick, double rate);

    /// The bodies that may differ from how they were added, by rising index.
    std::span<const std::uint32_t> changed() const { return changed_; }
    Record record(std::uint32_t index) const {
        return {scene_->handle(index), (*scene_)[index].layers, (*scene_)[index].pose,
                entries_[index].course};
    }
    /// Runs `work`, which restores a snapshot's records. Every other body that is not a platform goes back to
    /// where it was added.
    template <class Work>
    void rewind(const Work& work) {
        changed_before_.swap(changed_);
        changed_.clear();
        work();
        send_home_the_rest();
    }
    void restore(const Record& record);

    /// Runs `work`, which may call step(), and then undoes all motion.
    template <class Work>
    void look_ahead(const Work& work) {
        keep_active();
        work();
        restore_active();
    }

private:
    struct Entry {
        Course course;
        Pose home;
        Layers home_layers = 0;
        bool active = false;
        /// As it was added, if it moves by itself. It never changes, so snapshots leave it out.
        std::unique_ptr<const Mount> motion;

        Pose pose_after(double seconds) const;
    };
    struct Kept {
        Record record;
        Pose previous;
    };

    void activate(std::uint32_t index);
    void set_off(std::uint32_t index, const Pose& start, std::uint64_t tick);
    void step_platform(std::uint32_t index, std::uint64_t tick, double rate);
    void send_home_the_rest();
    void keep_active();
    void restore_active();

    Scene* scene_;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> active_, changed_, changed_before_;
    std::vector<Kept> kept_;
};

}  // namespace gambol
