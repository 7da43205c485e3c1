// A character meeting an object. A type of your own is a function of one, as the built-in types are:
//
//     void meet_heart(gambol::Meeting& meeting) {
//         meeting.heal(3);
//         meeting.collect();
//     }
//     world.add_object_type({.name = "heart", .order = 1.5, .meet = meet_heart});
//
// It runs inside the character's tick, so it may keep nothing and touch nothing else.
#pragma once

#include "gambol/actor.hpp"

namespace gambol {

/// How the character comes at the object.
enum class Attack : std::uint8_t { none, punch, kick, sweep, pound, fast, from_above, from_below };

class Meeting {
public:
    Meeting(const Meeting&) = delete;
    Meeting& operator=(const Meeting&) = delete;

    Actor& actor;
    const ObjectView& object;
    /// It has touched the object, and missed the cylinder that hurts.
    const bool graze;

    /// The facing that points at the object.
    double bearing() const;
    /// Whether that is within this many degrees of the character's.
    bool is_ahead(double degrees) const;
    Attack attack() const;
    /// As it was before any of this tick's meetings.
    bool is_invulnerable() const;
    /// Not invulnerable, with no vanish cap, and not on a graze.
    bool is_harmable() const;

    /// Nobody meets a marked object until its mark is cleared.
    void mark();
    /// No later type is met on this tick. A change of state does the same.
    void stop();
    /// Marks it, with the `collected` event. An automatic one then vanishes.
    void collect();
    /// Marks it, with the `attacked` event, and recoils from a blow. An automatic one is then defeated.
    void strike(Attack attack);
    /// If the character is harmable: marks it, takes the object's value in wedges, and is knocked back.
    bool hurt();
    void kill();
    void heal(double wedges);
    void add_coins(int coins);
    /// Off the object's top.
    void bounce();
    /// Out of the object's cylinder, and this many metres further.
    void push_out(double pad);
    /// Drops what is held, and leaves what is ridden.
    void let_go();
    /// An event about the object. Both texts must outlive the world, as literals do.
    void emit(std::string_view name, double value = 0, std::string_view detail = {}, Vec3 direction = {});

protected:
    Meeting(Actor& acting, const ObjectView& met, bool grazing)
        : actor(acting), object(met), graze(grazing) {}
    ~Meeting() = default;
};

}  // namespace gambol
