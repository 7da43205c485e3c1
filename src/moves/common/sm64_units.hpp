// Super Mario 64's units and angles, for its moves and for the modules that take its rules to any moveset.
// A unit is a centimetre, a tick is a thirtieth of a second, and a turn is 65,536 steps.
#pragma once

#include <algorithm>
#include <cstdint>

#include "moves/common/figures.hpp"

namespace gambol::sm64 {

inline constexpr double rate = 30, unit = 0.01;

/// In steps. The game's roundings decide where a long run ends up, so they are kept.
using Angle = int;
inline constexpr Angle quarter_turn = 16384, half_turn = 32768;
inline constexpr double degrees_in_a_step = 180.0 / half_turn;

inline Angle wrapped(std::int64_t angle) { return static_cast<std::int16_t>(angle); }
inline Angle added(Angle angle, double steps) {
    return wrapped(static_cast<std::int64_t>(wrapped(angle) + steps));
}
/// The size of the short turn between two angles.
inline int apart(Angle a, Angle b) { return std::abs(wrapped(a - b)); }
double sine_of(Angle angle);
inline double cosine_of(Angle angle) { return sine_of(angle + quarter_turn); }
inline Vec3 along(Angle angle) { return {sine_of(angle), 0, cosine_of(angle)}; }
/// The angle along which this level vector points.
Angle heading_of(double x, double z);
inline Angle heading_of(Vec3 a) { return heading_of(a.x, a.z); }

namespace measure {
inline constexpr Measure distance{Unit::length, "units", unit, 0, 100'000};
inline constexpr Measure speed{Unit::speed, "units/tick", unit* rate, 0, 10'000};
inline constexpr Measure velocity{Unit::speed, "units/tick", unit* rate, -10'000, 10'000};
inline constexpr Measure gain{Unit::acceleration, "units/tick^2", unit* rate* rate, 0, 1000};
inline constexpr Measure ticks{Unit::time, "ticks", 1 / rate, 0, 100'000};
inline constexpr Measure angle{Unit::angle, "steps", degrees_in_a_step, 0, half_turn};
inline constexpr Measure turning{Unit::turn_rate, "steps/tick", degrees_in_a_step* rate, 0, half_turn};
inline constexpr Measure share{Unit::none, "", 1, 0, 1};
inline constexpr Measure number{Unit::none, "", 1, 0, 10'000};
/// For figures that are divided by.
inline constexpr Measure some_ticks{ticks.unit, ticks.symbol, ticks.size, 1, ticks.highest};
inline constexpr Measure divisor{Unit::none, "", 1, 1, 100'000};
}  // namespace measure

/// A character as the game would see it. It keeps nothing: the shared state is the truth.
class Senses {
public:
    explicit Senses(const Actor& actor)
        : pace(actor.dt() * rate),
          actor_(actor),
          unit_(unit * actor.motor().scale),
          speed_unit_(unit_ * rate) {}

    /// The share of one of the game's ticks that one of ours is.
    const double pace;
    /// What a factor for each of the game's ticks comes to in one of ours.
    double paced(double factor) const { return pace == 1 ? factor : power(factor, pace); }
    /// The game's ticks in this state, counting this one.
    double count() const { return (actor_.state_ticks() + 1) * pace; }
    bool is_first_tick() const { return actor_.state_ticks() == 0; }

    double metres(double units) const { return units * unit_; }
    double units(double metres) const { return metres / unit_; }
    double metres_a_second(double speed) const { return speed * speed_unit_; }

    Angle facing() const {
        return wrapped(static_cast<int>(actor_.facing() * (2 / degrees_in_a_step) + 1) / 2);
    }
    Vec3 ahead() const { return along(facing()); }
    /// The horizontal velocity.
    Vec3 level() const { return horizontal(actor_.velocity()) / speed_unit_; }
    double speed_along(Vec3 way) const { return on_grid(dot(actor_.velocity(), way) / speed_unit_); }
    double speed_ahead() const { return speed_along(ahead()); }
    double rise() const { return on_grid(actor_.velocity().y / speed_unit_); }

    bool steers() const { return actor_.intent().moving(); }
    /// The square of the stick's length.
    double strength() const { return length_squared(actor_.intent().move); }
    /// Where the stick points, or with none the facing.
    Angle want() const { return steers() ? heading_of(actor_.intent().move) : facing(); }
    /// The turn from the facing to there.
    Angle off() const { return wrapped(want() - facing()); }
    /// The stick as on a screen, from -64 to 64.
    Vec2 on_screen() const {
        constexpr double full = 64;
        const Vec2 stick = actor_.intent().on_screen();
        return {stick.x * full, stick.y * full};
    }

private:
    const Actor& actor_;
    double unit_, speed_unit_;
};

/// The same, with writing.
class Limbs : public Senses {
public:
    explicit Limbs(Actor& acting) : Senses(acting), actor(acting) {}

    Actor& actor;

    void face(Angle angle) { actor.set_facing(static_cast<std::uint16_t>(angle) * degrees_in_a_step); }
    /// By a rate for each of the game's ticks.
    void turn(double steps) { face(added(facing(), steps * pace)); }
    void turn_to_stick(double steps) { face(added(facing(), move_toward(0, off(), steps * pace))); }
    void turn_round() { face(facing() + half_turn); }
    void set_level(Vec3 level) {
        actor.set_velocity({metres_a_second(level.x), actor.velocity().y, metres_a_second(level.z)});
    }
    void set_rise(double rise) {
        actor.set_velocity({actor.velocity().x, metres_a_second(rise), actor.velocity().z});
    }
};

/// As move_toward, with a step for each way.
inline double approach(double value, double target, double up, double down) {
    return move_toward(value, target, value < target ? up : down);
}

}  // namespace gambol::sm64
