// The ground on which moves are measured. All here is in the lane's space, where +Z and the stick's y are
// ahead, whichever way a side-on moveset runs in the world.
#pragma once

#include "gambol/measure.hpp"
#include "gambol/world.hpp"

namespace gambol::measuring {

inline constexpr Vec2 ahead{0, 1};
/// In m/s. Anything slower is at rest, since some braking only ever comes near to 0.
inline constexpr double creep = 1e-3;

/// The character after a tick.
struct Sample {
    Vec3 position{};
    bool grounded = true;
    std::string_view state{};
    Traits traits = 0;
    int state_ticks = 0;  ///< 0 if the tick was all the last state's.
};

class Lane {
public:
    static Result<Lane> lay(const Moveset& moveset);

    /// `sense` is 1 for an obstacle ahead and -1 for one behind, and places count that way from the start.
    void make_level();
    void make_gap(double sense, double near_edge, double far_edge);
    void make_ledge(double sense, double face, double height);

    /// Puts the character at the start, at rest and facing ahead.
    Sample restart() { return restore(start_); }
    Sample step(Input input);
    /// While this is on, ticks are slower, and has_entered() sees a state that began and ended in the last
    /// one.
    void watch(bool on) { world_.explain(hero_, on); }
    bool has_entered(std::string_view state) const;
    Snapshot save() const;
    Sample restore(const Snapshot& snapshot);

    bool is_side_on() const { return side_on_; }
    const MotorSettings& body() const { return body_; }
    double rate() const { return world_.rate(); }
    /// At least 1.
    std::size_t ticks_in(double seconds) const;
    double seconds_in(std::size_t ticks) const { return static_cast<double>(ticks) / rate(); }
    /// Along the ground, between the samples of two ticks in a row.
    double speed(const Sample& from, const Sample& to) const;

private:
    explicit Lane(const Moveset& moveset);

    Status build(const Moveset& moveset);
    void find_the_way();
    void put(Body block, double middle, double top);
    Sample sample() const;

    World world_;
    MotorSettings body_;
    Character hero_;
    Body floor_, other_;
    Snapshot start_;
    Quat to_world_;
    bool side_on_ = false;
    bool runs_by_x_ = false;  ///< It is the stick's x that moves the character.
};

struct Run {
    RunFigures figures{};
    std::size_t run_up_ticks = 0;  ///< Of the stick, from rest, to be well into a run and at its fastest.
};

Run measure_run(Lane& lane);

}  // namespace gambol::measuring
